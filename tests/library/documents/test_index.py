import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from builder.formats.documents import read_document, write_document
from builder.library.documents.index import MISSING, DocumentIndex
from builder.library.documents.logbook import change_logbook
from builder.library.documents.search import DocumentOrder, in_order, matching
from builder.library.examples import example_files
from builder.library.lab_results import LabResult, LabResults
from builder.model.pack import CORRECTIONS
from builder.model.scenario import pitched_battle
from builder.model.settings import SavedSeat

SAMPLES = Path(__file__).parents[2] / "formats" / "samples"


@pytest.fixture
def empire(catalogue):
    path = next(each for each in example_files() if each.name == "empire.army.json")
    return read_document(path, catalogue).document


def own(folder):
    """By name, as a new run would have them."""
    index = DocumentIndex(folder)
    index.scan()
    files = [each.file for each in index.documents.values() if each.whereabouts != "example"]
    for file in index.unread.keys() & files:
        index.read(file)
    index.save()
    return {index.documents[file].summary.name: index.documents[file] for file in files}


def names(documents):
    return [each.summary.name for each in documents]


def test_each_kind_is_summarised_and_strays_are_left_out(folder, add, empire):
    add("Host", empire)
    for name in ("ford.scenario.json", "skirmish.battle.json", "club.pack.json", "patrol.txt"):
        shutil.copy(SAMPLES / name, folder.usual)
    (folder.usual / "Torn.army (conflicted copy).json").write_text("{")
    found = own(folder)
    assert sorted(each.summary.kind for each in found.values()) == ["army", "army", "battle", "scenario"]
    host = found["Host"].summary
    assert (host.about, host.standing, host.faults) == (
        "Karl Franz and Volkmar the Grim",
        "66 of 69 points",
        0,
    )
    assert found["skirmish"].summary.standing == "Finished, 1 to 0"
    assert "cut short" in found["Torn (conflicted copy)"].summary.problem


def test_the_next_run_reads_only_what_has_changed(folder, add):
    paths = [add(name) for name in "ABC"]
    own(folder)
    paths[0].write_text('{"kind": "army", "name": "Changed"}')
    change_logbook(folder, paths[1], lambda logbook: logbook.but(pinned=True))
    index = DocumentIndex(folder)
    index.scan()
    assert [str(path) in index.unread for path in paths] == [True, True, False]


@pytest.mark.parametrize("text", ["", "[[1]]", "{}", "[" * 5000])
def test_a_damaged_index_is_made_again(folder, add, text):
    add("Host")
    (folder.library.folder / "lists-index.json").write_text(text)
    assert list(own(folder)) == ["Host"]


def test_the_verdict_follows_a_correction_and_a_seat(folder, add, empire, catalogue, tmp_path):
    path = add("Host", empire)
    assert own(folder)["Host"].summary.faults == 0
    hero = catalogue.disks[empire.regiments[0].hero]
    folder.library.store(CORRECTIONS.holding([hero.but(points=hero.points - 5)]))
    assert own(folder)["Host"].summary.faults == 1
    scenario = pitched_battle(2)
    scenario = scenario.but(seats=[seat.but(handicap=5) for seat in scenario.seats])
    write_document(file := tmp_path / "easy.scenario.json", scenario, catalogue)
    folder.library.update_settings(army_seats={str(path): SavedSeat(scenario=str(file), seat=0)})
    assert own(folder)["Host"].summary.faults == 0


def test_a_file_that_trips_a_check_is_listed_with_the_reason(folder, add, monkeypatch):
    add("Odd")
    with monkeypatch.context() as patch:
        patch.setattr("builder.army.checks.check_army", lambda *_: 1 / 0)
        assert "Checking it failed" in own(folder)["Odd"].summary.problem
    assert not own(folder)["Odd"].summary.problem


def test_recent_files_are_listed_once_each_even_if_missing(folder, add, tmp_path):
    recent = [SAMPLES / "patrol.army.json", tmp_path / "gone.army.json", add("Host")]
    folder.library.update_settings(recent=list(map(str, recent)))
    found = own(folder)
    assert sorted(each.whereabouts for each in found.values()) == ["elsewhere", "elsewhere", "folder"]
    assert found["gone"].summary.problem == MISSING


def test_search_and_order(folder, add, empire):
    paths = [add("List 10", empire), add("List 9"), add("Señor’s host", notes="Flank them")]
    for age, path in enumerate(paths):
        os.utime(path, (1e9 - age, 1e9 - age))
    change_logbook(folder, paths[1], lambda logbook: logbook.but(tags=["Club night"]))
    results = LabResults(folder.library.folder)

    def ordered(order):
        return names(in_order(own(folder).values(), order, results))

    def found(query, tag=""):
        return sorted(names(matching(list(own(folder).values()), query, tag)))

    assert found("SENOR'S") == found("flank") == ["Señor’s host"]
    assert found("volk empire list") == ["List 10"] and found("volk flank") == []
    assert found("#club") == found("", "club NIGHT") == ["List 9"] and found("", "club") == []
    assert ordered(DocumentOrder.LATEST) == ["List 10", "List 9", "Señor’s host"]
    assert ordered(DocumentOrder.NAME) == ["List 9", "List 10", "Señor’s host"]
    lost = LabResult(win_rate=0, interval=(0, 0.1), games=9, opponents=1, scenario="", played_on=date.today())
    results.add({read_document(paths[1], folder.library.catalogue()).document: lost})
    assert ordered(DocumentOrder.WIN_RATE)[-1] == "List 10"
    change_logbook(folder, paths[2], lambda logbook: logbook.but(pinned=True))
    assert ordered(DocumentOrder.POINTS) == ["Señor’s host", "List 10", "List 9"]
