"""Open the app, with any files given. If the app is open already, they become tabs in its window.

A folder is checked as the entries of an event.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.cli.console import WrongCall

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--new-window", action="store_true", help="even if the app is open already")


def run(args: Namespace) -> int:
    for path in args.files:
        if not (path.is_file() or path.is_dir()):
            raise WrongCall(f"There is no file or folder called {path}.")
    # Without a screen, Qt aborts the process.
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise WrongCall("There is no screen to open the app on. The other commands need none: see --help.")
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise WrongCall(f"Qt cannot start ({error}). Install the app again, or use scripts/run.") from error
    from builder.app.main import run as run_app

    return run_app(args.files, new_window=args.new_window)
