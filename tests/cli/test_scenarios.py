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
from builder.model.scenario import Wave
from tests.scenarios.drafts import draft, piece, zone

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
    assert "scenario" in run("convert orcs.army.json -o map.svg", 2)


def test_validate_says_when_a_scenario_rests_on_corrected_data(run, catalogue):
    lake = catalogue.terrain["lake-hill"]
    pack = Pack(id="mine", name="Mine", terrain=(lake.but(outline=lake.outline[1:]),))
    write_document(
        Path("own.scenario.json"), draft(pieces=(piece(400, 400, lake.id),), packs=(pack,)), catalogue
    )
    (notice, *_) = run("validate own.scenario.json --json")["notices"]
    assert notice in run("validate own.scenario.json") and notice in run(f"validate own.scenario.json {GUN}")
    assert run(f"validate {GUN} --json")["notices"] == []


@pytest.fixture
def uphill(run, catalogue):
    """The arguments for a scenario, and for a list that is legal only with its second seat's handicap."""
    north = {"regiments": 1, "handicap": 8}
    write_document(Path("uphill.scenario.json"), draft({"regiments": 1}, north), catalogue)
    units = "2x Arrer Boyz\nBig Boss\nRiver Troll\nOrc Boyz"
    Path("north.txt").write_text(f"Grimgor Ironhide\n{units}\nCommand cards: Assault, Waaagh!", "utf-8")
    return "--scenario uphill.scenario.json --seed 1"


def test_a_list_is_tried_in_the_seat_that_it_suits(run, uphill):
    for command in ("simulate north.txt", "rank north.txt warband-orcs.army.json"):
        line = f"{command} --against warband-empire.army.json {uphill} --games 2 --jobs 1"
        said = run(line)
        assert "seat 2 (North)" in said and "breaks the rules" not in said
        assert "would be legal in seat 2" in run(f"{line} --seat 1", 1)
    assert "open seat: 1 or 2" in run(f"improve north.txt --against north.txt {uphill} --seat 3 --jobs 1", 2)


def test_a_battle_names_the_seat_that_would_do_and_its_reports_show_the_handicap(run, uphill):
    assert "would be legal in seat 2 (North)" in run(f"battle north.txt warband-empire.army.json {uphill}", 1)
    run(f"battle warband-empire.army.json north.txt {uphill} -o game.battle.json")
    run("print game.battle.json --no-review -o game.html")
    for report in (run("replay game.battle.json"), Path("game.html").read_text("utf-8")):
        assert report.count("Each hero has 8 recruitment points more than usual.") == 1


def test_a_scenario_sheet_names_what_the_collection_lacks(run, catalogue):
    massed = {"zones": (zone(457, "massed-ranks"),)}
    write_document(Path("massed.scenario.json"), draft(massed, massed), catalogue)
    run("print massed.scenario.json --boxes core -o sheet.html")
    assert "Massed Ranks: 2 needed, 1 owned" in Path("sheet.html").read_text("utf-8")


def test_a_collection_is_asked_for_what_the_scenario_puts_on_the_table(run, catalogue):
    late = {"waves": (Wave(round=2, disks=("steam-tank",)),)}
    write_document(Path("late.scenario.json"), draft(north=late), catalogue)
    line = "validate empire.army.json --scenario late.scenario.json --boxes core --single Rendezvous=-1"
    assert "Rendezvous" in run(line.replace("--scenario late.scenario.json", "")).split("shortage:")[1]
    assert not run(f"{line} --json")["shortages"]
    (shortage,) = run(f"{line} --together --json")["shortages"]
    assert "Steam Tank: 2 needed, 1 owned" in shortage["message"]
