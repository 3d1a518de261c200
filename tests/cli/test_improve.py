import json
import shutil
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.lab.optimiser.search import Improvement
from builder.library.examples import example_files
from builder.library.user_library import Library
from builder.model.collection import Collection

IMPROVE = "improve open.army.json --against warband-orcs.army.json --games 200 --seed 1 --jobs 1 --json"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in example_files("army"):
        shutil.copy(path, tmp_path)
    army = json.loads(Path("warband-empire.army.json").read_bytes()) | {"format": "open", "core_race": None}
    Path("open.army.json").write_text(json.dumps(army))

    def run(line, code=0):
        ended, said = main(line.split()), capsys.readouterr()
        assert ended == code, said
        return json.loads(said.out)

    return run


def test_it_keeps_to_a_collection_that_was_entered_and_names_the_boxes(run):
    assert Library().entered_collection is None
    Library().update_settings(collection=Collection(), use_collection=False)
    assert {tuple(each["boxes"].items()) for each in run(IMPROVE)["proposals"]} == {(("core", 1),)}


def test_a_stopped_search_leaves_earlier_results_alone(run, monkeypatch):
    play_round = Improvement._try

    def stop_after_one_round(search, *rest):
        if search.proposals:
            raise KeyboardInterrupt
        return play_round(search, *rest)

    monkeypatch.setattr(Improvement, "_try", stop_after_one_round)
    earlier = [Path("better.army.json"), Path("stopped-better.army.json"), Path("report.csv")]
    for path in earlier:
        path.write_text("earlier")
    value = run(f"{IMPROVE} -o better.army.json --report report.csv", 130)
    assert [path.read_text() for path in earlier] == ["earlier"] * 3
    assert value["output"] == "stopped-2-better.army.json"
    assert run("validate stopped-2-better.army.json --json")["legal"]
    assert "Proposal 1" in Path("stopped-report.csv").read_text(encoding="utf-8")
