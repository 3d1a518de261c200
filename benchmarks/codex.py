"""Opening the codex, typing a filter and moving through its table, with three boxes and ten times as much.

Run `python -m benchmarks.codex`. It uses the display if there is one, and a library of its own.
"""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.app_speed import install_large_pack, report, timed


def time_codex(size):
    from builder.app.garbage_collector import GarbageCollector
    from builder.app.shell import jobs
    from tests.app.driving import dispose, open_window, press, type_text

    window = open_window()
    GarbageCollector(window)
    report(f"{size}: open the codex", [timed(lambda: press("Ctrl+Shift+X"))])
    keys = []
    for text in ("attack>4 flying", "orcs -hero", "troll") * 3:
        keys += [timed(lambda letter=letter: type_text(letter)) for letter in text]
        press("Escape")
    report(f"{size}: type a letter of a filter", keys)
    press("Down")
    report(f"{size}: go to the next disk", [timed(lambda: press("Down")) for _ in range(60)])
    jobs.stop_all()
    dispose(window)


def main():
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    for size in ("Three boxes", "Ten times"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DISKWARS_HOME"] = home
            if size == "Ten times":
                install_large_pack(Path(home))
            time_codex(size)
    app.quit()


if __name__ == "__main__":
    main()
