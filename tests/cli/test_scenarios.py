import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from builder.cli.main import main
from builder.formats.documents import write_document
from builder.library.examples import example_files
from builder.model.pack import Pack
from tests.scenarios.drafts import draft, piece

GUN, SAMPLES = "last-gun.scenario.json", Path(__file__).parents[1] / "formats" / "samples"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in (*example_files(), *SAMPLES.glob("*.json")):
        shutil.copy(path, tmp_path)

    def run(line, code=0):
        assert main(line.split()) == code
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else out + err

    return run


def test_validate_judges_a_scenario(run, catalogue):
    assert run(f"validate {GUN} --json")["seats"] == ["Garrison", "Besiegers"]
    write_document(Path("bad.scenario.json"), draft(pieces=(piece(5, 400),)), catalogue)
    assert [error["code"] for error in run("validate bad.scenario.json --json", 1)["errors"]] == ["off-field"]


def test_validate_judges_an_army_for_a_seat(run, catalogue):
    write_document(Path("odds.scenario.json"), draft({"regiments": 1}), catalogue)
    line = "validate orcs.army.json --scenario odds.scenario.json"
    assert run(f"{line} --json")["seats"] == ["North"]
    assert "regiment-count" in run(f"{line} --seat 1", 1)
    assert "from 1 to 2" in run(f"{line} --seat 3", 2)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (GUN, ["Gallows Hill", "Score by round"]),
        (f"{GUN} empire.army.json orcs.army.json", ["Score by round", "Seat: Besiegers", "Grimgor"]),
        ("orcs.army.json --print-and-play", ["must measure"]),
        ("club.pack.json", ["must measure"]),
        ("skirmish.battle.json", ["Round"]),
    ],
)
def test_print_takes_every_kind(run, files, words):
    run(f"print {files} -o out.html")
    assert all(word in Path("out.html").read_text(encoding="utf-8") for word in words)


def test_a_scenario_is_played_and_listed(run):
    assert run(f"battle empire.army.json orcs.army.json --scenario {GUN} --bots quick --json")["rounds"] <= 4
    special = run("catalogue --json")["scenario_cards"][-1]
    assert (special["name"], special["origin"]) == ("The Last Gun", "house")


def test_the_map_is_saved_as_a_picture(run):
    run(f"convert {GUN} -o map.svg")
    assert ElementTree.parse("map.svg").getroot().tag.endswith("svg")
    # In a process of its own, where no window has made Qt's application.
    program = "import sys; from builder.cli.main import main; sys.exit(main(sys.argv[1:]))"
    subprocess.run([sys.executable, "-c", program, "convert", GUN, "-o", "map.png"], check=True)
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")
    assert "scenario" in run("convert orcs.army.json -o map.png", 2)


def test_validate_says_when_a_scenario_rests_on_corrected_data(run, catalogue):
    lake = catalogue.terrain["lake-hill"]
    pack = Pack(id="mine", name="Mine", terrain=(lake.but(outline=lake.outline[1:]),))
    write_document(
        Path("own.scenario.json"), draft(pieces=(piece(400, 400, lake.id),), packs=(pack,)), catalogue
    )
    (notice, *_) = run("validate own.scenario.json --json")["notices"]
    assert notice in run("validate own.scenario.json") and notice in run(f"validate own.scenario.json {GUN}")
    assert run(f"validate {GUN} --json")["notices"] == []
