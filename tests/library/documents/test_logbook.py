from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from builder.formats.errors import Unreadable
from builder.library.documents.logbook import (
    Logbook,
    change_logbook,
    read_logbook,
    record_in_words,
    tags_from,
)
from builder.model.army import Army

VERSION_1 = """{
  "version": 1, "pinned": true, "tags": ["club"],
  "versions": [{"name": "First", "kept_on": "2026-03-01",
                "army": {"kind": "army", "version": 1, "notes": "x"}}],
  "games": [{"played_on": "2026-03-02", "result": "lost", "opponent": "Orcs",
             "version": "First", "notes": "1-4"},
            {"played_on": "2026-03-09", "result": "won"}]
}"""


def test_the_frozen_logbook_is_read_and_saved_whole(folder, add):
    file = folder.logbook_of(path := add("Host"))
    file.parent.mkdir()
    file.write_text(VERSION_1, encoding="utf-16")
    logbook = change_logbook(folder, path, lambda same: same)
    assert read_logbook(file) == logbook and record_in_words(logbook.games) == "1 won, 1 lost"
    assert logbook.version_of(Army(name="Renamed", notes="x")).kept_on == date(2026, 3, 1)
    assert logbook.version_of(Army()) is None


@pytest.mark.parametrize("text", [VERSION_1[:90], VERSION_1.replace('"version": 1', '"version": 2', 1)])
def test_a_logbook_that_cannot_be_read_is_never_written_over(folder, add, text):
    file = folder.logbook_of(path := add("Host"))
    file.parent.mkdir()
    file.write_text(text)
    with pytest.raises(Unreadable, match=r"Host\.army\.logbook"):
        change_logbook(folder, path, lambda logbook: logbook.but(pinned=False))
    assert file.read_text() == text


def test_changes_at_the_same_moment_are_all_kept(folder, add):
    path = add("Host")

    def keep(number):
        change_logbook(folder, path, lambda logbook: logbook.but(tags=(*logbook.tags, str(number))))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(keep, range(6)))
    assert sorted(read_logbook(folder.logbook_of(path)).tags) == list("012345")


def test_no_two_versions_share_a_name():
    logbook = Logbook()
    for name in ("Club", "Club ", ""):
        logbook = logbook.with_version(name, Army(), date(2026, 1, 1))
    assert [each.name for each in logbook.versions] == ["Club", "Club (2)", "Version 3"]


def test_tags_are_tidied():
    assert tags_from([" club  night", "", "#Club Night", "cup"]) == ("club night", "cup")
