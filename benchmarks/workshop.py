"""Editing a pack ten times the size of the catalogue. `app_speed` times the builder with the same pack.

Run `python -m benchmarks.workshop`. It uses the display if there is one, and a library of its own.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.app_speed import install_large_pack, report, timed

PROGRAM = [sys.executable, "-c", "import sys; from builder.cli.main import main; sys.exit(main())"]


def time_validate(size):
    from builder.library.examples import example_files

    line = [*PROGRAM, "validate", str(example_files("army")[0])]
    runs = []
    for _ in range(7):
        before = sum(os.times()[2:4])
        wall, _ = timed(lambda: subprocess.run(line, check=True, capture_output=True))
        runs.append((wall, sum(os.times()[2:4]) - before))
    report(f"{size}: diskwars validate", runs)


def time_workshop(size, pack_id):
    from builder.app.garbage_collector import GarbageCollector
    from builder.app.workspaces.workshop.starters import open_house_rules, open_workshop
    from tests.app.driving import dispose, open_window, settle

    def shown(work):
        return timed(lambda: (work(), settle()))

    window = open_window()
    GarbageCollector(window)
    report(f"{size}: open the workshop", [shown(lambda: open_workshop(window))])
    workshop = window.current
    model, editor = workshop.model, workshop.packs_page.editor
    disks = model.library.packs[pack_id].disks[:20]
    report(f"{size}: go to a disk", [shown(lambda disk=disk: model.select(pack_id, disk)) for disk in disks])
    edits, saves, box = [], [], editor.form.find_control("Attack")
    for attack in range(10, 50):
        edits.append(shown(lambda attack=attack: box.setValue(attack)))
        if attack % 4 == 0:
            saves.append(shown(model.library.save))
    report(f"{size}: edit a stat, with its preview", edits)
    choices = [shown(lambda n=n: editor.form.find_control("Size").setCurrentIndex(n % 3)) for n in range(40)]
    report(f"{size}: make a choice, which may change the form", choices)
    report(f"{size}: save, check and apply", saves)
    open_house_rules(window)
    rounds = workshop.rules_page.rows["rounds"].control
    report(f"{size}: change a rule", [shown(lambda n=n: rounds.setValue(n)) for n in range(15, 4, -1)])
    dispose(window)


def main():
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    for size, pack_id in (("Three boxes", "core"), ("Ten times", "big")):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DISKWARS_HOME"] = home
            if pack_id == "big":
                install_large_pack(Path(home))
            time_validate(size)
            time_workshop(size, pack_id)
    app.quit()


if __name__ == "__main__":
    main()
