import json
import shutil
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.formats.documents import read_document, write_document
from builder.library.examples import example_files
from builder.model.scenario import Seat, pitched_battle

SAMPLE = Path(__file__).parents[1] / "formats" / "samples" / "skirmish.battle.json"
BATTLE = "battle empire.army.json orcs.army.json --bots random --seed 4"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in (*example_files("army"), SAMPLE):
        shutil.copy(path, tmp_path)
    Path("illegal.txt").write_text("Grom the Paunch: River Troll, Rock Lobber\nCards: Push")

    def run(line, code=0):
        ended = main(line.split())
        said = capsys.readouterr()
        assert ended == code, said
        return said

    return run


def test_a_battle_is_repeatable_and_replays_to_the_same_end(run):
    played = json.loads(run(f"{BATTLE} -o game.battle.json --json").out)
    assert played["winner"] in (0, 1) and len(played["scores"]) == 2 and 1 <= played["rounds"] <= 5
    assert json.loads(run(f"{BATTLE} --json").out) == played
    replayed = run("replay game.battle.json --json")
    assert (json.loads(replayed.out), replayed.err) == (played, "")
    assert run("replay game.battle.json").out == run(f"{BATTLE} --log").out


def test_terrain_and_scenario_cards_are_optional(run):
    full, bare = (run(f"{BATTLE} --log {more}").out for more in ("", "--no-terrain --no-scenario-cards"))
    for words in (" places the ", "secret objective", "scenario card"):
        assert words in full and words not in bare


def test_an_illegal_army_plays_only_when_allowed(run):
    line = "battle empire.army.json illegal.txt --bots random --seed 1 --json"
    refused = run(line, 1)
    assert not refused.out and "[small-units]" in refused.err
    assert "winner" in json.loads(run(f"{line} --allow-illegal").out)


def test_a_scenario_brings_its_own_army(run, catalogue):
    orcs = read_document(Path("orcs.army.json"), catalogue).document
    seats = (Seat(edge="south", army=orcs, head_start=50), Seat(edge="north"))
    write_document(Path("s.scenario.json"), pitched_battle(2).but(seats=seats), catalogue)
    said = run("battle empire.army.json --scenario s.scenario.json --bots random --seed 1 --json")
    assert json.loads(said.out)["scores"][0] >= 50
    assert "needs 1 army, not 2" in run(f"{BATTLE} --scenario s.scenario.json", 2).err


def test_a_changed_battle_is_still_told_with_a_warning(run):
    fields = json.loads(SAMPLE.read_text("utf-8"))
    fields["rules"]["resistance"] = 0
    Path("old.battle.json").write_text(json.dumps(fields))
    said = run("replay old.battle.json")
    assert "no longer plays as it was recorded" in said.err
    assert "Knights Panther flip onto Orc Boyz, and deal 3 damage on impact." in said.out


def test_an_unfinished_battle_has_no_winner_and_keeps_its_secrets(run, catalogue):
    run(f"{BATTLE} -o game.battle.json")
    battle = read_document(Path("game.battle.json"), catalogue).document
    write_document(Path("half.battle.json"), battle.but(steps=battle.steps[:60], result=None), catalogue)
    assert json.loads(run("replay half.battle.json --json").out)["winner"] is None
    assert run("replay half.battle.json").out.count("dealt a secret objective.") == 2


def test_odds(run):
    odds = json.loads(run("odds charge knightspanther orc-boys --json").out)
    assert (odds["attacker_destroyed"], odds["defender_destroyed"]) == (0, 1)
    assert "25.9%" in run("odds shoot crossbowmen troll").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("battle empire.army.json", "two to four armies"),
        (f"{BATTLE} --bots clever", "not one of the bots"),
        (f"{BATTLE} --bots random,random,random", "3 bots for 2 seats"),
        (f"{BATTLE} -o orcs.army.json", "also an input"),
        (f"{BATTLE} -o game.txt", ".battle.json"),
        ("battle skirmish.battle.json orcs.army.json", "a battle, not an army"),
        ("replay orcs.army.json", "an army, not a battle"),
        ("odds shoot orc-boyz teclis", "no ranged attack"),
        ("odds charge nobody teclis", "not a known disk"),
    ],
)
def test_wrong_calls(run, line, cause):
    assert cause in run(line, 2).err
