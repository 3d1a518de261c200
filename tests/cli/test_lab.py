import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.formats.documents import read_document, write_document
from builder.lab.balancing import cures
from builder.library.examples import example_files
from builder.library.user_library import Library
from builder.model.house_rules import HouseRules
from tests.scenarios.drafts import draft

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


def test_rank_tells_versions_with_one_name_apart_and_puts_the_best_first(run):
    army = json.loads(Path("orcs.army.json").read_bytes())
    bare = army | {"regiments": [{"hero": regiment["hero"]} for regiment in army["regiments"]]}
    Path("bare.army.json").write_text(json.dumps(bare))
    value = run(
        "rank bare.army.json orcs.army.json --against warband-empire.army.json --games 20 --seed 1 --json"
    )
    best, worst = value["ranking"]
    assert (best["name"], worst["name"]) == (f"{army['name']} (orcs)", f"{army['name']} (bare)")
    assert best["interval"][0] < best["win_rate"] <= best["interval"][1]
    assert worst["behind"] == pytest.approx(best["win_rate"] - worst["win_rate"]) and worst["behind"] > 0


def test_strong_bots_check_fairness_and_balance_saves_a_cure(run, monkeypatch, catalogue):
    monkeypatch.setattr("builder.lab.balancing.check.with_bot", lambda trial, bot: trial)
    monkeypatch.setattr(cures, "SEARCH_GAMES", 8)
    monkeypatch.setattr(cures, "CHECK_GAMES", 40)
    uneven = draft({"regiments": 1}, {"regiments": 1, "head_start": 6}, rounds=2)
    write_document(Path("a.scenario.json"), uneven, catalogue)
    value = run("simulate --fairness --scenario a.scenario.json --games 24 --strong-games 4 --jobs 1 --json")
    assert value["strong"]["games"] == 4 and "Strong bots" in value["verdict"]
    value = run("balance a.scenario.json --strong-games 4 --seed 1 --jobs 1 -o b.scenario.json --json")
    assert not value["results"][0]["fair"] and all(each["strong"] for each in value["results"])
    assert value["best"] and read_document(Path("b.scenario.json"), catalogue).document != uneven


def test_improve_saves_a_legal_list_with_its_locks(run):
    line = "improve empire.army.json --against orcs.army.json --games 200 --seed 1 --lock steam-tank"
    value = run(f"{line} --lock volkmar -o better.army.json --json")
    assert "single" in [each["kind"] for each in value["proposals"]]
    for share in (share for each in value["proposals"] for share in each["shares"]):
        assert "add" in share["change"] or "lead with" in share["change"]
        assert share["interval"][0] <= share["gain"] <= share["interval"][1]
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
        (f"simulate {PAIR} --strong-games 4", 2, "only with --fairness"),
        ("rank illegal.txt --against orcs.army.json", 1, "--allow-illegal"),
        ("balance orcs.army.json", 2, "scenario"),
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
