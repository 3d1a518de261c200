import errno
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from builder.formats.documents import read_document
from builder.formats.errors import Unreadable
from builder.library.documents.edits import duplicate_document, rename_document, send_document
from builder.library.documents.folder import documents_in
from builder.library.documents.logbook import change_logbook, read_logbook


def tag(folder, path, *tags):
    change_logbook(folder, path, lambda logbook: logbook.but(tags=tags))


def tags_of(folder, path):
    return read_logbook(folder.logbook_of(path)).tags


def test_names_that_any_system_takes_for_one_get_separate_files(add):
    names = [add(name).name for name in ("Señor", "SEÑOR", "Sen\u0303or", "Señor?")]
    assert [name[-13:] for name in names[1:]] == [f"({number}).army.json" for number in (2, 3, 4)]


@pytest.mark.parametrize(
    "name",
    ["../../up", "a/b\\c:d*?", "CON", "nul.x", "...", "", " .hidden", "😀" * 200, "a\0b\n", "x.battle y"],
)
def test_any_name_is_kept_whole_in_a_file_that_is_listed(folder, add, catalogue, name):
    paths = [add(name), add(name)]
    assert {Path(entry) for entry in documents_in(folder.usual)} == set(paths) and len(set(paths)) == 2
    for path in paths:
        back = folder.put_back(folder.delete(path))
        assert read_document(back, catalogue).document.name == name and back.name.endswith(".army.json")


def test_a_name_that_the_drive_refuses_gives_way_to_a_plain_one(add, monkeypatch):
    touch = Path.touch

    def ascii_only(path, **options):
        if not path.name.isascii():
            raise OSError(errno.EILSEQ, "Illegal byte sequence")
        touch(path, **options)

    monkeypatch.setattr(Path, "touch", ascii_only)
    assert add("Señor").name == "army.army.json"


def test_savers_at_the_same_moment_never_share_a_file(folder):
    with ThreadPoolExecutor(8) as pool:
        paths = list(
            pool.map(lambda n: folder.add("Host", "army", lambda p: p.write_text(str(n))), range(24))
        )
    assert [path.read_text() for path in paths] == list(map(str, range(24)))


def test_a_failed_save_leaves_no_empty_file(folder):
    with pytest.raises(ZeroDivisionError):
        folder.add("Host", "army", lambda path: 1 / 0)
    assert documents_in(folder.usual) == []


def test_a_deleted_list_comes_back_with_its_logbook_beside_a_newer_namesake(folder, add, catalogue):
    first = add("Host", notes="first")
    tag(folder, first, "old")
    deleted = folder.delete(first)
    second = add("Host", notes="second")
    back = folder.put_back(deleted)
    assert [read_document(path, catalogue).document.notes for path in (back, second)] == ["first", "second"]
    assert (tags_of(folder, back), tags_of(folder, second)) == (("old",), ())


def test_only_a_deleted_document_can_be_erased(folder, add):
    with pytest.raises(ValueError, match="only a deleted"):
        folder.erase(path := add("Host"))
    tag(folder, path, "old")
    folder.erase(folder.delete(path))
    assert not [each for each in folder.usual.rglob("*") if each.is_file()]


def test_a_logbook_that_lost_its_file_does_not_pass_to_a_new_list(folder, add):
    tag(folder, path := add("Host"), "old")
    path.unlink()
    assert tags_of(folder, add("Host")) == ()


def test_while_the_chosen_folder_is_away_lists_are_saved_here(folder, add, tmp_path):
    folder.library.update_settings(lists_folder=str(tmp_path / "unplugged"))
    assert folder.is_away and add("Host").parent == folder.usual
    assert not (tmp_path / "unplugged").exists()


def test_renaming_takes_the_logbook_along_and_spares_a_namesake(folder, add, catalogue):
    other, path = add("Taken", notes="other"), add("Host")
    tag(folder, path, "club")
    renamed = rename_document(folder, path, "Taken")
    assert read_document(renamed, catalogue).document.name == "Taken" and not path.exists()
    assert tags_of(folder, renamed) == ("club",) and read_document(other, catalogue).document.notes == "other"


def test_a_typed_list_is_never_written_to_but_can_be_duplicated(folder, tmp_path, catalogue):
    (typed := tmp_path / "list.txt").write_text("Karl Franz\n2x Talabheim Greatswords")
    with pytest.raises(Unreadable, match="Duplicate it"):
        rename_document(folder, typed, "Mine")
    tag(folder, typed, "club")
    copy = duplicate_document(folder, typed, "Mine")
    assert read_document(copy, catalogue).document.name == "Mine" and tags_of(folder, copy) == ("club",)


def test_sent_copies_stand_alone_and_tell_nothing_of_the_logbook(folder, add, tmp_path, catalogue):
    tag(folder, path := add("Host"), "secret")
    sent = [send_document(folder, path, "Host", tmp_path) for _ in range(2)]
    assert set(tmp_path.iterdir()) == set(sent) and "secret" not in sent[1].read_text()
    assert read_document(sent[0], catalogue).document.self_contained
