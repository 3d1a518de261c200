"""What is owned, on the command line."""

import json
import shlex
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.library.user_library import Library
from builder.model.collection import Collection

TRADED_CARD = "Army: Traded card\nLuthor Huss\nHuntsmen\nCards: Grim Resolve, Rally\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("traded.txt").write_text(TRADED_CARD)

    def run(line, code=0):
        ended, said = main(shlex.split(line)), capsys.readouterr()
        assert ended == code, said
        return json.loads(said.out) if "--json" in line else said.out + said.err

    return run


def test_a_list_that_is_not_owned_is_legal_with_its_shortages_apart(run):
    result = run("validate traded.txt --boxes core --json")
    assert result["legal"] and not result["errors"]
    assert [each["message"] for each in result["shortages"]] == ["Grim Resolve: 1 needed, none owned"]
    said = run("validate traded.txt --boxes core")
    assert "Traded card: legal, with 1 shortage" in said and "shortage: Grim Resolve" in said
    assert "breaks the rules" not in run("print traded.txt --boxes core -o roster.html")
    page = Path("roster.html").read_text(encoding="utf-8")
    assert ">Legal<" in page and "Grim Resolve: 1 needed, none owned" in page


def test_a_traded_card_is_within_one_box_once_it_is_added(run):
    assert not run("validate traded.txt --boxes core --single 'grim resolve' --json")["shortages"]
    Library().update_settings(collection=Collection(command_cards={"grim-resolve": 1}))
    assert not run("validate traded.txt --collection --json")["shortages"]
    (lost,) = run("validate traded.txt --single Rally=-1 --json")["shortages"]
    assert lost["message"].startswith("Rally")


@pytest.mark.parametrize(("single", "why"), [("Gnomes", "name of no disk"), ("Rally=lots", "whole number")])
def test_a_single_that_makes_no_sense_is_a_wrong_call(run, single, why):
    assert why in run(f"validate traded.txt --single {single}", 2)


def test_a_house_design_is_named_and_fails_a_tournament(run):
    Path("house.txt").write_text(f"{TRADED_CARD}Deployment: Earthworks")
    assert run("validate house.txt --json")["house_designs"] == ["Earthworks"]
    errors = run("validate house.txt --format tournament --json", 1)["errors"]
    assert "house-card" in [error["code"] for error in errors]


def test_regiments_are_listed_for_a_seats_handicap(run):
    for handicap, points in (("8", 41), ("-9", 24)):
        listed = run(f"regiments karl --exact --handicap {handicap} --json")
        assert {regiment["points"] for regiment in listed} == {points}
