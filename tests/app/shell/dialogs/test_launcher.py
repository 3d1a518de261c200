import platform
import plistlib
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest
from PySide6.QtCore import QFileInfo
from PySide6.QtGui import QImage

from builder.app.shell.dialogs import launcher
from tests.app.driving import dialogs, menu


def entry(path):
    parser = ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    return parser["Desktop Entry"]


def test_it_is_added_only_when_asked_for_and_can_be_removed(window, tmp_path, monkeypatch):
    path = tmp_path / "applications" / "app.desktop"
    monkeypatch.setattr(launcher, "_for_this_system", lambda: (path, launcher.write_desktop_entry))
    for answer, there in (("Cancel", False), ("Add it", True), ("Renew it", True), ("Remove it", False)):
        with dialogs(answer):
            menu(window, "Help", "Add to my applications")
        assert path.exists() == there
        assert not there or QImage(entry(path)["Icon"]).width() == 256


@pytest.mark.skipif(sys.platform == "win32", reason="Its paths are written with backslashes")
def test_an_awkward_path_is_quoted_as_desktop_entries_require(qapp, tmp_path):
    launcher.write_desktop_entry(tmp_path / "a.desktop", Path('/my 100% "$1"/python'), tmp_path)
    assert (
        entry(tmp_path / "a.desktop")["Exec"]
        == r'"/my 100%% \\"\\$1\\"/python" -P -m builder.cli.windowed %F'
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX shell")
def test_the_macos_bundle_starts_python_wherever_that_is(qapp, tmp_path):
    python = tmp_path / "Ann's python"
    python.write_text('#!/bin/sh\necho "$@"\n')
    python.chmod(0o755)
    launcher.write_bundle(tmp_path / "A.app", python, tmp_path)
    contents = tmp_path / "A.app" / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert info["LSArchitecturePriority"] == [platform.machine()]
    said = subprocess.check_output([contents / "MacOS" / info["CFBundleExecutable"]], text=True)
    assert tuple(said.split()) == launcher.ARGUMENTS


@pytest.mark.skipif(sys.platform != "win32", reason="It needs the Windows shell")
def test_the_windows_shortcut_names_the_program_its_arguments_and_its_icon(qapp, tmp_path):
    path = tmp_path / "Иван" / "A.lnk"
    launcher.write_shortcut(path, Path(sys.executable), tmp_path)
    assert Path(QFileInfo(path).symLinkTarget()).parent == Path(sys.executable).parent
    for text in (" ".join(launcher.ARGUMENTS), str(tmp_path / "launcher.ico")):
        assert text.encode("utf-16-le") in path.read_bytes()
