import os
import shutil
from pathlib import Path

import pytest

from builder.library.documents.folder import DocumentFolder, documents_in
from builder.library.documents.index import DocumentIndex
from builder.library.documents.logbook import change_logbook
from builder.library.documents.moving import copy_documents, switch_folder
from builder.library.user_library import Library


def listed():
    """What a fresh start of the app would show."""
    index = DocumentIndex(DocumentFolder(Library()))
    index.scan()
    for file in [file for file in index.unread if index.documents[file].whereabouts != "example"]:
        index.read(file)
    own = [each for each in index.documents.values() if each.whereabouts != "example"]
    return sorted((each.summary.name, each.tags, each.whereabouts, each.saved_at) for each in own)


def move(folder, target):
    return switch_folder(folder, target, copy_documents(folder, target))


@pytest.fixture
def before(folder, add):
    for name in "ABC":
        os.utime(path := add(name), (1e9, 1e9))
        change_logbook(folder, path, lambda logbook, name=name: logbook.but(tags=[name]))
    folder.delete(path)
    return listed()


def test_everything_moves_with_its_date_and_back(folder, before, tmp_path):
    (folder.usual / "other.json").write_text("not ours")
    assert len(move(folder, tmp_path)) == 3 and listed() == before
    assert [each.name for each in folder.usual.rglob("*") if each.is_file()] == ["other.json"]
    assert move(folder, tmp_path) == {} and listed() == before
    move(folder, folder.usual)
    assert listed() == before and Library().settings.lists_folder == ""


@pytest.mark.parametrize("writes", range(6))
def test_a_move_that_stops_at_any_write_loses_and_doubles_nothing(
    folder, before, tmp_path, monkeypatch, writes
):
    allowed = iter(range(writes))

    def fill_up(_):
        if next(allowed, None) is None:
            raise OSError("No space left")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", fill_up)
        move(folder, tmp_path)
    assert listed() == before
    move(folder, tmp_path)
    assert listed() == before


def test_what_is_there_already_is_kept(folder, before, tmp_path):
    (tmp_path / "A.army.json").write_text('{"kind": "army", "name": "Theirs"}')
    move(folder, tmp_path)
    assert listed()[:3] == before and listed()[3][:2] == ("Theirs", ())


def test_nothing_is_removed_if_the_new_folder_vanishes_part_way(folder, before, tmp_path):
    copies = copy_documents(folder, tmp_path / "stick")
    shutil.rmtree(tmp_path / "stick")
    assert switch_folder(folder, tmp_path / "stick", copies) == {} and listed() == before


def test_nothing_is_removed_if_the_setting_cannot_be_saved(folder, before, tmp_path):
    (folder.library.folder / "settings.lock").mkdir()
    with pytest.raises(OSError, match="would be forgotten"):
        move(folder, tmp_path)
    assert listed() == before and folder.chosen == folder.usual


def test_what_another_copy_of_the_app_saves_meanwhile_stays_listed(folder, before, add, tmp_path):
    move(folder, tmp_path / "one")
    copies = copy_documents(folder, tmp_path / "two")
    (folder.chosen / "A.army.json").write_text('{"kind": "army", "name": "A, changed"}')
    add("New")
    switch_folder(folder, tmp_path / "two", copies)
    assert [each[0] for each in listed()] == ["A", "A, changed", "B", "C", "New"]
    assert {Path(each).name for each in documents_in(tmp_path / "one")} == {"A.army.json", "New.army.json"}
