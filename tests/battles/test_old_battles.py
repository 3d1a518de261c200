"""A battle saved by version 0.2.0 goes on under the rules that it began with.

In the unfinished sample, the Orcs stop deploying after their hero, and Black Orcs die of winning a melee.
"""

import json
from pathlib import Path

import pytest

from builder.battles.battle_pack import catalogue_of
from builder.battles.session import Diverged, Session
from builder.battles.timeline import BattleTimeline
from builder.formats.json.documents import from_json, to_json
from builder.model.catalogue import standing

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "unfinished-version-1.battle.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def battle():
    return from_json(SAMPLE)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_it_gains_the_old_readings_and_loses_nothing(sample):
    text = sample.read_text(encoding="utf-8")
    expected = json.loads(text) | {"version": 2}
    expected["rules"] |= {"zones_must_be_filled": False, "losing_bonus_wounds": True}
    assert json.loads(to_json(from_json(text))) == expected


def test_it_resumes_and_is_played_to_the_end(battle):
    session = Session.resume(battle)
    session.play_bots()
    assert session.game.outcome and tuple(session.steps[: len(battle.steps)]) == battle.steps


def test_a_move_that_its_bot_began_ends_where_it_did_in_that_version():
    session = Session.resume(
        from_json((SAMPLES / "mid-move-version-1.battle.json").read_text(encoding="utf-8"))
    )
    disk = session.game.state.disks[session.game.state.activation.disk]
    while session.game.state.activation:
        session.apply(session.bot_action())
    assert (disk.x, disk.y) == (546.236, 463.491)


@pytest.mark.parametrize("today", [{"zones_must_be_filled": True}, {"losing_bonus_wounds": False}])
def test_it_needs_each_old_reading(battle, today):
    with pytest.raises(Diverged):
        Session.resume(battle.but(rules=battle.rules.but(**today)))


def test_saved_again_it_keeps_its_rules(battle):
    text = to_json(Session.resume(battle).record())
    assert json.loads(text)["version"] == 2
    assert (from_json(text).rules, from_json(text).steps) == (battle.rules, battle.steps)


def test_the_player_is_told_of_the_old_rules_only(battle, table):
    assert ["version 0.2" in notice for notice in BattleTimeline(battle).notices] == [True]
    assert BattleTimeline(table()).notices == ()


def test_its_disks_and_terrain_are_not_taken_for_corrections(battle):
    catalogue = catalogue_of(battle)
    assert {standing(entry) for entry in catalogue.packs["battle"].entries} == {"shipped"}
    assert not any("are published" in card.note for card in catalogue.terrain.values())


def test_a_note_of_the_players_own_is_kept(battle):
    noted = [disk.but(note="Painted red.") for disk in battle.pack.disks]
    catalogue = catalogue_of(battle.but(pack=battle.pack.but(disks=noted)))
    assert {disk.note for disk in catalogue.disks.values()} == {"Painted red."}
