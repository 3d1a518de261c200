import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.library.examples import example_files
from builder.library.user_library import Library
from builder.model.house_rules import HouseRules

PAIR = "dwarfs.army.json orcs.army.json"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in example_files("army"):
        shutil.copy(path, tmp_path)
    Path("illegal.txt").write_text("Grom the Paunch: River Troll, Rock Lobber\nCards: Push")

    def run(line, code=0):
        ended, said = main(line.split()), capsys.readouterr()
        assert ended == code, said
        return json.loads(said.out) if "--json" in line else said

    return run


def test_simulate_gives_its_keys_and_a_seed_that_battle_plays_again(run):
    value = run(f"simulate {PAIR} --games 12 --seed 1 --jobs 2 --json")
    assert sum(value["wins"]) == value["games"] == 12
    assert all(
        low < wins / 12 < high for wins, (low, high) in zip(value["wins"], value["intervals"], strict=True)
    )
    assert value["actions"] > 1000
    assert value["seconds"] > 0
    for result, game in value["typical"].items():
        files = " ".join(PAIR.split()[army] for army in game["seating"])
        winner = run(f"battle {files} --seed {game['seed']} --json")["winner"]
        assert (game["seating"][winner] == 0) == (result == "win")


def test_a_gauntlet_under_house_rules_is_exported(run):
    Library().update_settings(
        rule_sets=(HouseRules(name="Short", changes={"rounds": 2}),), house_rules="Short"
    )
    said = run("simulate orcs.army.json --against *.army.json --games 10 --jobs 1 -o a.csv -o a.pdf").out
    assert "against 12 opponents" in Path("a.csv").read_text(encoding="utf-8")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")
    assert all(words in said for words in ("quick bots", "Short", "Round 2"))
    assert "Round 3" not in said


def test_a_folder_of_opponents_may_hold_scenarios(run):
    run("examples armies")
    value = run("simulate orcs.army.json --against armies --games 2 --jobs 1 --json")
    assert len(value["names"]) == 1 + len(example_files("army"))


def test_results_are_saved_though_nothing_reads_them(run, monkeypatch):
    def gone(*_):
        raise OSError("nothing is reading")

    monkeypatch.setattr("builder.cli.lab_output.say", gone)
    run(f"simulate {PAIR} --games 2 --jobs 1 -o games.csv", 2)
    run("improve orcs.army.json --against dwarfs.army.json --games 200 --jobs 1 -o better.txt", 2)
    assert "Win rates" in Path("games.csv").read_text("utf-8")
    assert "Regiment 2" in Path("better.txt").read_text("utf-8")


def test_compare_and_fairness(run):
    same = run(f"simulate {PAIR} --compare dwarfs.army.json --games 4 --jobs 1 --json")
    assert same["compared"]["gain"] == 0
    fair = run(f"simulate {PAIR} --fairness --games 4 --jobs 1 --json")
    assert fair["names"] == ["South", "North"]
    assert "Objectives" in [table["title"] for table in fair["tables"]]


def test_improve_saves_a_legal_list_with_its_locks(run):
    line = "improve empire.army.json --against orcs.army.json --games 200 --seed 1 --lock steam-tank"
    value = run(f"{line} --lock volkmar -o better.army.json --json")
    assert len(value["proposals"]) == 3
    assert not any("drop Steam Tank" in line for each in value["proposals"] for line in each["changes"])
    assert not any("of Volkmar" in line for each in value["proposals"] for line in each["changes"])
    assert "Steam Tank" in run("validate better.army.json --json")["regiments"][0]["units"]


@pytest.mark.parametrize(
    ("line", "code", "why"),
    [
        ("simulate orcs.army.json", 2, "two to four armies"),
        (f"simulate {PAIR} --games 0", 2, "whole number"),
        (f"simulate {PAIR} -o out.xls", 2, "must end in"),
        (f"simulate {PAIR} -o nowhere/out.csv", 2, "no folder"),
        (f"simulate {PAIR} --against orcs.army.json", 2, "one army"),
        ("simulate illegal.txt orcs.army.json", 1, "--allow-illegal"),
        ("improve orcs.army.json --against orcs.army.json -o orcs.army.json", 2, "also an input"),
        ("improve orcs.army.json --against orcs.army.json --lock teclis", 2, "not in the list"),
        ("improve orcs.army.json --against orcs.army.json --lock boyz", 2, "could be"),
        ("improve orcs.army.json --against orcs.army.json -o a.scenario.json", 2, "must end in"),
    ],
)
def test_a_wrong_call_says_why(run, line, code, why):
    assert why in run(f"{line} --jobs 1", code).err


@pytest.mark.skipif(os.name != "posix", reason="uses a pseudo-terminal")
def test_ctrl_c_reports_the_games_so_far(run):
    terminal, its_end = os.openpty()
    script = "import sys; from builder.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", script, *f"simulate {PAIR} --games 1000000 --json".split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=its_end, start_new_session=True) as process:
        while os.read(terminal, 4096).rpartition(b"\r")[2][:1] not in list(map(str.encode, "123456789")):
            pass
        os.killpg(process.pid, signal.SIGINT)
        value = json.loads(process.stdout.read())
    os.close(terminal)
    os.close(its_end)
    assert process.returncode == 130
    assert 0 < value["games"] == sum(value["wins"]) < 1_000_000
