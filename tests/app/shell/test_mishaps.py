"""Kills, full disks and damaged drafts, for every kind of document."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from builder.app.crash_guard import CrashGuard
from builder.app.shell.window import MainWindow
from builder.app.ui.session import AppSession
from builder.app.workspaces.plugins import PLUGINS
from builder.formats.documents import read_document
from builder.library.user_library import Library
from tests.app.driving import click_button, dialogs, dispose, press, wait_for, words
from tests.marked_up import write_marked_up

DIE_WHILE_SAVING = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from builder.app.ui.session import AppSession
from builder.app.shell.window import MainWindow
from builder.app.workspaces.plugins import PLUGINS
from builder.library.user_library import Library

app, window = QApplication([]), MainWindow(AppSession(Library()), PLUGINS)
window.open_paths([Path(name) for name in sys.argv[1:]])
for workspace in window.documents():
    if workspace.kind != "battle":
        workspace.edit("rename", workspace.document.but(name="New"))
    workspace.history.resetClean()
    workspace.save_draft()
os.fsync = lambda _: os._exit(9)
window.current.save()
"""
KINDS = ("empire", "last-gun", "finished")


@pytest.fixture
def paths(tmp_path, catalogue):
    written = write_marked_up(tmp_path.resolve(), catalogue)
    return [written[name] for name in KINDS]


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_dying_in_the_middle_of_a_save_loses_neither_version(window, paths, request):
    before = [path.read_bytes() for path in paths]
    died = subprocess.run([sys.executable, "-c", DIE_WHILE_SAVING, *paths], cwd=request.config.rootpath)
    assert died.returncode == 9 and [path.read_bytes() for path in paths] == before
    window.recover()
    assert {each.path for each in window.documents()} == set(paths)
    for each in window.documents():
        assert each.modified and (each.document.result if each.kind == "battle" else each.title == "New")


def test_a_full_disk_spoils_no_file_and_the_save_can_be_made_later(window, paths, catalogue, capsys):
    for path in paths:
        before = path.read_bytes()
        window.open_paths([path])
        window.current.history.resetClean()
        with full_disk():
            window.current.save_draft()
            with dialogs("OK") as said:
                press("Ctrl+S")
        assert "could not be saved" in said[0] and "Save it soon" in words(window.current)
        assert path.read_bytes() == before and not list(path.parent.glob("*.tmp"))
        press("Ctrl+S")
        assert not window.current.modified
        assert read_document(path, catalogue).document == window.current.document


def test_a_full_disk_spoils_no_settings(capsys):
    library = Library()
    library.update_settings(player="Anna")
    with full_disk():
        library.update_settings(recent=("long name " * 20,))
    assert library.problems and Library().settings.player == "Anna"


def test_an_error_is_told_even_if_the_log_cannot_be_written(window, diskwars_home, capsys):
    (diskwars_home / "diskwars.log").mkdir()
    with dialogs("OK") as said:
        CrashGuard(window).caught(ValueError, ValueError("boom"), None)
        wait_for(lambda: said)
    assert "could not be written" in said[0] and "boom" in capsys.readouterr().err


def test_drafts_that_make_no_sense_are_named_and_kept(window, diskwars_home):
    army = b'\n{"kind": "army"}'
    contents = [b"", bytes(range(256)), b"[" * 100_000 + army, b'{"path": 1, "fingerprint": 1}' + army]
    drafts = [diskwars_home / "recovery" / f"{number}.draft" for number in range(len(contents))]
    drafts[0].parent.mkdir()
    for draft, content in zip(drafts, contents, strict=True):
        draft.write_bytes(content)
    window.recover()
    wait_for(lambda: all(draft.name in words(window) for draft in drafts))
    assert window.documents() == []


def test_the_frozen_draft_is_recovered(window, diskwars_home):
    (diskwars_home / "recovery").mkdir()
    (diskwars_home / "recovery" / "old.draft").write_text(
        '{"path": null, "fingerprint": null}\n{"kind":"army","version":1,"name":"Kept","reserve":null}'
    )
    window.recover()
    assert window.current.title == "Kept" and window.current.modified


HOME = '{"path": null, "fingerprint": null}\n'
ARMY = '{"kind":"army","version":1,"name":"Señor"}'


def leave_drafts(home, **texts):
    (home / "recovery").mkdir()
    for name, text in texts.items():
        (home / "recovery" / f"{name}.draft").write_bytes(text if isinstance(text, bytes) else text.encode())


def test_each_damaged_draft_gives_its_cause_in_front_and_is_never_deleted(window, diskwars_home):
    damaged = {
        "empty": ("", "It is empty"),
        "newer": (HOME + ARMY.replace("1", "9"), "newer version"),
        "pack": (HOME + '{"kind":"pack","version":1,"id":"club","name":"Club"}', "It holds a pack"),
        "torn": (HOME + ARMY[:-5], "cut short"),
    }
    leave_drafts(diskwars_home, sound=HOME + ARMY, **{name: text for name, (text, _) in damaged.items()})
    window.recover()
    assert window.current.title == "Señor" and "club" not in window.session.catalogue.packs
    wait_for(lambda: "could not be recovered" in words(window.current))
    lines = dict(line.split(".draft: ") for line in words(window.current).splitlines() if ".draft: " in line)
    assert all(cause in lines[name] for name, (_, cause) in damaged.items())
    click_button(window.current, "Keep it, and stop telling me")
    kept = sorted(diskwars_home.glob("recovery/*.unread"))
    assert [file.read_text(encoding="utf-8") for file in kept] == [text for text, _ in damaged.values()]


def test_a_draft_that_an_editor_saved_again_is_recovered(window, diskwars_home):
    text = HOME + ARMY
    leave_drafts(
        diskwars_home, mac=text.replace("\n", "\r"), windows=text.replace("\n", "\r\n").encode("utf-16")
    )
    window.recover()
    assert [each.title for each in window.documents()] == ["Señor", "Señor"]


def test_a_draft_is_written_unasked_and_a_failure_is_told(window, army, diskwars_home):
    (diskwars_home / "recovery").write_text("in the way")
    press("Ctrl+R")
    wait_for(lambda: "Save it soon" in words(army))
    (diskwars_home / "recovery").unlink()
    army.edit("rename", army.document.but(name="Later"))
    wait_for(lambda: any(b"Later" in file.read_bytes() for file in diskwars_home.glob("recovery/*.draft")))


@pytest.mark.parametrize("text", ["", '{"player": "An', "[1, 2]", '{"theme": "sepia", "later": 2}'])
def test_damaged_settings_are_told_in_front_and_outlive_the_next_change(qtbot, diskwars_home, text):
    leave_drafts(diskwars_home, sound=HOME + ARMY)
    (diskwars_home / "settings.json").write_text(text)
    window = MainWindow(AppSession(Library()), PLUGINS)
    window.show()
    window.recover()
    wait_for(lambda: "settings.json" in words(window.current))
    assert window.current.title == "Señor"
    window.session.update_settings(unit="in")
    assert text in [file.read_text() for file in diskwars_home.glob("settings*.json")]
    dispose(window)


@pytest.mark.parametrize(
    "lock",
    [b"", b"\0\0garbage", f"{os.getpid()}\npython\nanother-computer\n".encode()],
    ids=["empty", "garbled", "from elsewhere"],
)
def test_a_lock_file_that_no_process_holds_does_not_hide_a_draft(window, diskwars_home, lock):
    leave_drafts(diskwars_home, sound=HOME + ARMY)
    (diskwars_home / "recovery" / "sound.lock").write_bytes(lock)
    window.recover()
    assert len(window.documents("army")) == 1
    window.recover()
    assert len(window.documents("army")) == 1


def test_a_lock_that_a_kill_left_without_its_draft_is_cleared(window, diskwars_home):
    (folder := diskwars_home / "recovery").mkdir()
    (folder / "killed.lock").touch()
    window.recover()
    assert not list(folder.iterdir()) and "could not be recovered" not in words(window)
