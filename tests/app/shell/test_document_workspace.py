import errno
import subprocess
import sys

import pytest

from builder.formats.documents import read_document, write_document
from builder.model.army import Army
from tests.app.driving import (
    click,
    click_button,
    dialogs,
    dispose,
    open_window,
    press,
    settle,
    type_text,
    wait_for,
    words,
)


def rename(workspace, name):
    click(workspace.header.name)
    press("Ctrl+A")
    type_text(name)


@pytest.fixture
def saved(window, tmp_path, catalogue):
    path = tmp_path / "saved.army.json"
    write_document(path, Army(name="Saved"), catalogue)
    window.open_paths([path])
    return window.current


def name_in(workspace):
    return read_document(workspace.path, workspace.catalogue).document.name


def test_typing_is_one_step_and_undo_works_from_any_field(army):
    blank = army.document
    rename(army, "Host")
    click(army.sheet.notes.text.viewport())
    type_text("Hold the hill")
    press("Ctrl+Z")
    assert (army.document.name, army.sheet.notes.text.toPlainText()) == ("Host", "")
    press("Ctrl+F", "Ctrl+Z")
    assert army.document == blank and not army.modified
    press("Ctrl+Y", "Ctrl+Shift+Z")
    assert (army.header.name.text(), army.document.notes) == ("Host", "Hold the hill")


def test_a_gesture_is_one_step_and_a_cancelled_one_is_none(army):
    for gesture, end in (("ab", army.document_model.end_gesture), ("cd", army.document_model.cancel_gesture)):
        for name in gesture:
            army.edit("drag", army.document.but(name=name), merge="drag")
        end()
    assert (army.document.name, army.history.count()) == ("b", 1)


def test_closing_asks_before_losing_changes(window, saved, catalogue):
    rename(saved, "Changed")
    with dialogs("Cancel"):
        press("Ctrl+Q")
    assert window.isVisible() and window.isWindowModified()
    path = saved.path
    with dialogs("Save"):
        press("Ctrl+W")
    assert window.documents() == []
    assert read_document(path, catalogue).document.name == "Changed"


def test_discarded_work_is_not_recovered(window, army):
    rename(army, "Gone")
    army.save_draft()
    with dialogs("Discard"):
        press("Ctrl+W")
    window.recover()
    assert window.documents() == []


def test_an_outside_change_is_noticed_and_loading_it_can_be_undone(saved, catalogue):
    write_document(saved.path, Army(name="Theirs"), catalogue)
    wait_for(lambda: "changed outside" in words(saved))
    click_button(saved, "Load that version")
    assert saved.title == "Theirs" and not saved.modified
    press("Ctrl+Z")
    assert saved.title == "Saved" and saved.modified


def test_an_outside_change_is_never_overwritten_silently(saved, catalogue):
    rename(saved, "Mine")
    write_document(saved.path, Army(name="Theirs"), catalogue)
    with dialogs("Cancel"):
        press("Ctrl+S")
    assert name_in(saved) == "Theirs"
    with dialogs("Overwrite"):
        press("Ctrl+S")
    assert name_in(saved) == "Mine"


def test_adding_the_ending_never_overwrites_silently(saved, tmp_path):
    press("Ctrl+N")
    with dialogs(tmp_path / "saved", "Cancel") as said:
        press("Ctrl+Shift+S")
    assert "already exists" in said[1] and name_in(saved) == "Saved"


def test_a_full_disk_is_named_until_the_work_is_saved(saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    rename(saved, "Changed")
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        saved.save_draft()
    settle()
    assert "safe from a crash (No space left on device). Save it soon." in words(saved)
    press("Ctrl+S")
    assert "crash" not in words(saved)


def test_a_failed_save_says_so_and_keeps_the_work(saved):
    rename(saved, "Mine")
    saved.path.unlink()
    saved.path.mkdir()
    with dialogs("Overwrite", "OK") as said:
        press("Ctrl+S")
    assert "could not be saved" in said[1] and saved.modified


EDIT_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from builder.app.main import launch
from tests.app.driving import activate, press, type_text, wait_for

app = QApplication([])
window = launch([Path(sys.argv[1])])
activate(window)
type_text("teclis")
press("Return")
wait_for(lambda: any(window.session.library.folder.glob("recovery/*.draft")))
print("edited", flush=True)
app.exec()
"""


def test_unsaved_work_outlives_a_kill_and_is_left_alone_until_then(window, tmp_path, catalogue, request):
    path = tmp_path / "killed.army.json"
    write_document(path, Army(name="Killed"), catalogue)
    command = [sys.executable, "-c", EDIT_AND_WAIT, str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=request.config.rootpath) as other:
        try:
            assert other.stdout.readline() == "edited\n"
            window.recover()
            assert window.documents() == []
        finally:
            other.kill()
    window.recover()
    (recovered,) = window.documents()
    assert recovered.modified and recovered.path == path.resolve()
    assert recovered.document.regiments[0].hero == "teclis"

    second = open_window()
    second.recover()
    assert second.documents() == []
    dispose(second)

    click_button(recovered, "Save")
    assert read_document(path, catalogue).document == recovered.document
    assert list(window.session.library.folder.glob("recovery/*")) == []


def test_a_damaged_draft_is_named_and_kept(window):
    draft = window.session.library.folder / "recovery" / "torn.draft"
    draft.parent.mkdir()
    draft.write_text("{")
    window.recover()
    wait_for(lambda: "torn.draft: It is cut short" in words(window))
    assert draft.exists() and window.documents() == []
