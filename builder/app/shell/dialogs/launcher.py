"""A launcher in the user's own list of applications, which needs no administrator's rights."""

import os
import platform
import plistlib
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from shutil import rmtree

from PySide6.QtCore import QBuffer, QStandardPaths

from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.dialogs import APP_ID, APP_NAME, CANCEL
from builder.app.ui.pictures import render
from builder.art.icons import app_icon_svg
from builder.formats.atomic import write_atomically
from builder.formats.documents import READABLE_SUFFIXES
from builder.formats.errors import cause_of

# -P keeps a folder called "builder", where the launcher happens to start, from standing in for the app.
ARGUMENTS = ("-P", "-m", "builder.cli.windowed")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _icon(kind: str) -> bytes:
    render(app_icon_svg(), 256, 256, 1).save(buffer := QBuffer(), kind)
    return bytes(buffer.data().data())


def _desktop_value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")


def write_desktop_entry(path: Path, python: Path, icons: Path) -> None:
    icon = icons / "launcher.png"
    _write(icon, _icon("PNG"))
    program = "".join(f"\\{c}" if c in '"`$\\' else c for c in str(python)).replace("%", "%%")
    entry = {
        "Type": "Application",
        "Name": APP_NAME,
        "Comment": "An unofficial companion for Warhammer: Diskwars",
        "Exec": f'"{program}" {" ".join(ARGUMENTS)} %F',
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": APP_NAME,
    }
    lines = ["[Desktop Entry]", *(f"{key}={_desktop_value(value)}" for key, value in entry.items()), ""]
    _write(path, os.fsencode("\n".join(lines)))


def write_bundle(path: Path, python: Path, icons: Path) -> None:
    """A macOS application holds its own icon."""
    contents = path / "Contents"
    info = {
        "CFBundleName": APP_NAME,
        "CFBundleIdentifier": f"local.{APP_ID}",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": APP_ID,
        "CFBundleIconFile": "launcher.icns",
        "NSHighResolutionCapable": True,
        # macOS cannot see which processor a script is for, and would ask to install Rosetta.
        "LSArchitecturePriority": [platform.machine()],
        # Offered under Open With, without taking these files from other programs.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Diskwars file",
                "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in READABLE_SUFFIXES],
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Alternate",
            }
        ],
    }
    _write(contents / "Info.plist", plistlib.dumps(info))
    _write(contents / "Resources" / "launcher.icns", _icon("ICNS"))
    script = contents / "MacOS" / APP_ID
    _write(script, os.fsencode(f"#!/bin/sh\nexec {shlex.join([str(python), *ARGUMENTS])}\n"))
    script.chmod(0o755)


def write_shortcut(path: Path, python: Path, icons: Path) -> None:
    icon = icons / "launcher.ico"
    _write(icon, _icon("ICO"))
    path.parent.mkdir(parents=True, exist_ok=True)
    # pythonw opens no console. Nor does the installer's program, which has no pythonw beside it.
    windowed = python.with_name("pythonw.exe")
    if sys.platform == "win32":
        from builder.app.desktop.windows_shell import save_shortcut

        save_shortcut(path, windowed if windowed.exists() else python, " ".join(ARGUMENTS), icon)


def _for_this_system() -> tuple[Path, Callable[[Path, Path, Path], None]]:
    """Where the launcher goes, and what writes it."""
    if sys.platform == "darwin":
        return Path.home() / "Applications" / f"{APP_NAME}.app", write_bundle
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation))
    if sys.platform == "win32":
        return folder / f"{APP_NAME}.lnk", write_shortcut
    return folder / f"{APP_ID}.desktop", write_desktop_entry


def offer_launcher(window: Shell) -> None:
    path, write = _for_this_system()
    if path.exists():
        headline, answers = f"{APP_NAME} is among your applications.", ["Renew it", "Remove it"]
        detail = f"Renew its launcher if you have moved the app or installed it again. It is {path}"
    else:
        headline, answers = f"Add {APP_NAME} to your applications?", ["Add it"]
        detail = f"You can then start it without a terminal, or pin it. The launcher goes in {path.parent}"
    answer = dialogs.ask(window, headline, detail, *answers, CANCEL, glyph="battle")
    try:
        if answer == "Remove it":
            (rmtree if path.is_dir() else Path.unlink)(path)
            window.current.say("The launcher is removed.")
        elif answer != CANCEL:
            write(path, Path(sys.executable), window.session.library.folder.absolute())
            window.current.say(f"{APP_NAME} is now among your applications.")
    except OSError as error:
        dialogs.tell(window, "The launcher could not be changed.", cause_of(error))
