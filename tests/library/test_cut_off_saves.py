"""Each change to the library, killed or short of room at each of its steps."""

import errno
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from builder.formats.atomic import clear_drafts, write_atomically
from builder.library.documents import edits
from builder.library.documents.folder import DocumentFolder, documents_in
from builder.library.documents.logbook import change_logbook, read_logbook
from builder.library.documents.moving import copy_documents, switch_folder
from builder.library.user_library import Library
from builder.model.pack import Pack

STEPS = ("fsync", "replace", "unlink")
HOST = '{"kind": "army", "name": "Host", "notes": "An evening\'s work"}'


def move(folder, _):
    target = folder.library.folder / "synced"
    switch_folder(folder, target, copy_documents(folder, target))


CHANGES = {
    "duplicate": lambda folder, path: edits.duplicate_document(folder, path, "Copy"),
    "rename": lambda folder, path: edits.rename_document(folder, path, "Horde"),
    "delete and put back": lambda folder, path: folder.put_back(folder.delete(path)),
    "logbook": lambda folder, path: change_logbook(folder, path, lambda book: book.but(pinned=True)),
    "move": move,
    "pack": lambda folder, _: folder.library.store(Pack(id="mine", name="Mine", note="Changed")),
    "settings": lambda folder, _: folder.library.update_settings(learned=["flip"]),
}


def filled(home):
    folder = DocumentFolder(Library(home))
    folder.library.update_settings(player="Anna")
    folder.library.store(Pack(id="mine", name="Mine"))
    path = folder.add("Host", "army", lambda new: new.write_text(HOST))
    change_logbook(folder, path, lambda book: book.but(tags=["club"]))
    return folder, path


def assert_whole_and_tidy(home):
    folder = DocumentFolder(library := Library(home))
    assert library.settings.player == "Anna" and library.packs()[-1].name == "Mine" and not library.problems
    listed = [
        Path(e) for each in folder.places for part in ("", "deleted") for e in documents_in(each / part)
    ]
    assert all("An evening's work" in path.read_text() for path in listed)
    assert ("club",) in [read_logbook(folder.logbook_of(path)).tags for path in listed]
    for path in home.rglob("*"):
        os.utime(path, (1e9, 1e9))
    folder.clear_leftovers()
    assert {path for place in folder.places for path in place.rglob("*.json")} == set(listed)
    assert not [path for place in (*folder.places, home / "packs") for path in place.rglob("*.tmp")]
    assert not list(home.glob("*.tmp"))


def before_each_step(patch, act):
    for name in STEPS:
        real = getattr(os, name)
        patch.setattr(os, name, lambda *given, real=real: (act(), real(*given))[1])


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_any_step_loses_nothing_and_what_it_leaves_is_cleared(change, tmp_path, monkeypatch):
    home, moments = tmp_path.resolve() / "home", []
    folder, path = filled(home)

    def keep_the_moment():
        kept = tmp_path / str(len(moments))
        moments.append(shutil.copytree(home, kept, ignore=shutil.ignore_patterns("*.lock")))

    with monkeypatch.context() as patch:
        before_each_step(patch, keep_the_moment)
        CHANGES[change](folder, path)
    assert len(moments) > 1
    for moment in moments:
        shutil.rmtree(home)
        assert_whole_and_tidy(moment.rename(home))


@pytest.mark.parametrize("change", CHANGES)
def test_a_failure_at_any_step_loses_nothing(change, tmp_path, monkeypatch):
    for failing in count():
        folder, path = filled(tmp_path.resolve() / str(failing))
        steps = count()

        def fail(steps=steps, failing=failing):
            if next(steps) == failing:
                raise OSError(errno.ENOSPC, "No space left")

        with monkeypatch.context() as patch, suppress(OSError):
            before_each_step(patch, fail)
            CHANGES[change](folder, path)
        assert_whole_and_tidy(folder.library.folder)
        if next(steps) <= failing:
            break


def test_a_save_clears_what_a_killed_one_left_and_nothing_else(tmp_path):
    for name in (".diskwars-0123456789ab.tmp", ".diskwars-mine.tmp"):
        (tmp_path / name).touch()
    write_atomically(tmp_path / "new", b"new")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".diskwars-mine.tmp", "new"]


def test_a_save_outlives_another_copy_of_the_app_clearing_its_draft(tmp_path, monkeypatch):
    clearings = iter([tmp_path, tmp_path])
    monkeypatch.setattr(os, "fsync", lambda _: clear_drafts(next(clearings, tmp_path / "other")))
    write_atomically(tmp_path / "new", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_an_empty_file_is_not_cleared_since_it_may_be_waiting_for_a_sync():
    folder = DocumentFolder(Library())
    (waiting := folder.in_use() / "Host.army.json").touch()
    os.utime(waiting, (1e9, 1e9))
    folder.clear_leftovers()
    assert waiting.exists()
