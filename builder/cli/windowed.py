"""Starts the app from the desktop, where there is no console: `python -m builder.cli.windowed [FILE…]`.

What would go to the console goes to a log, and a start that fails says so in a window. Since any library
may be what is broken, this needs none.
"""

import faulthandler
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

LOG_NAME = "console.log"
_TITLE = "Diskwars Builder"
_MOST_LOG_BYTES = 1_000_000
_ERROR_ICON = 0x10
# Programs that show a message, given after these arguments. The first that is installed is used.
_MESSAGE_PROGRAMS = (
    ("osascript", "-e", "on run {words}", "-e", f'display alert "{_TITLE}" message words', "-e", "end run"),
    ("zenity", "--error", "--no-markup", f"--title={_TITLE}", "--text"),
    ("kdialog", "--title", _TITLE, "--error"),
    ("notify-send", _TITLE),
    ("xmessage", "-center"),
)


def _log_in(folder: Path) -> Path:
    """Sends standard error there, Qt's and a crash's included."""
    path = folder / LOG_NAME
    folder.mkdir(parents=True, exist_ok=True)
    is_full = path.exists() and path.stat().st_size > _MOST_LOG_BYTES
    sys.stderr = path.open("w" if is_full else "a", buffering=1, encoding="utf-8")
    os.dup2(sys.stderr.fileno(), 2)
    # Windows reports exceptions that its own dialogs raise and handle, as if they were crashes.
    if sys.platform != "win32":
        faulthandler.enable()
    return path


def _start_log() -> Path:
    try:
        from builder.library.user_library import user_folder

        return _log_in(user_folder())
    except Exception:
        return _log_in(Path(tempfile.mkdtemp(prefix="diskwars-")))


def show_message(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
    elif command := next((each for each in _MESSAGE_PROGRAMS if shutil.which(each[0])), None):
        subprocess.run([*command, text])


def main() -> int:
    # The installer's program tells of a failure only if Python never got this far.
    os.environ["DISKWARS_STARTED"] = "1"
    log = _start_log()
    start = log.stat().st_size
    sys.argv[1:] = ["open", *(str(Path(name).absolute()) for name in sys.argv[1:])]
    try:
        from builder.cli import main as command

        code = command.main()
    except Exception:
        traceback.print_exc()
        code = 2
    if code:
        said = log.read_bytes()[start:].decode(errors="replace").strip()
        reason = said.rpartition("\n")[2].removeprefix("diskwars: ")
        show_message(f"{_TITLE} could not start.\n\n{reason}\n\nThis is written down in {log}")
    return code


if __name__ == "__main__":
    raise SystemExit(main())
