import json

import pytest
from pydantic import ValidationError

from builder.battles.frames import frames_of, round_ends, round_marks
from builder.battles.recording import frame_of
from builder.battles.session import Diverged, Session
from builder.engine.actions import DONE, Action, Refused
from builder.engine.matchup import Matchup
from builder.engine.specs.components import Unplayable
from builder.formats.documents import read_document
from builder.formats.json.documents import to_json
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.battle import Battle, Contestant
from builder.model.catalogue import Catalogue
from builder.model.scenario import Seat, pitched_battle
from builder.scenarios.seating import check_seat, seat_armies, without_options


def reopened(session):
    return Battle.model_validate(json.loads(to_json(session.record())))


@pytest.fixture(scope="module")
def armies(catalogue):
    return [read_document(path, catalogue).document for path in example_files("army")[:2]]


@pytest.mark.parametrize(("seed", "players"), [(2, 2), (3, 3), (4, 4)])
def test_a_saved_battle_replays_and_shows_every_position(play, seed, players):
    seen = []
    session = play(seed, players, lambda session: seen.append(frame_of(session.game)))
    battle = reopened(session)
    assert battle == session.record() == Session.resume(battle).record()
    assert frames_of(battle.steps) == [*seen, frame_of(session.game)]
    assert battle.result.scores == session.game.outcome.scores


def test_the_game_at_any_step(played):
    for step in range(0, played.last_step + 1, 7):
        assert frame_of(played.game_at(step)) == played.frames[step]
    with pytest.raises(IndexError):
        played.game_at(-1)


@pytest.mark.parametrize("step", [0, 15, 16, 17, 100])
def test_taking_over_leaves_the_battle_alone_and_rolls_the_same_dice(played, step):
    before = played.record()
    branch = played.take_over(step)
    assert branch.record().result is None
    for later in played.steps[step + 1 :]:
        branch.apply(Action(*later.action))
    assert branch.record() == before == played.record()
    assert frame_of(branch.game_at(120)) == played.frames[120]


def test_a_resumed_game_goes_on_as_the_unbroken_one_despite_hints(catalogue, armies):
    whole = Session(Matchup(catalogue, pitched_battle(2), armies), 9, [Contestant(bot="random")] * 2)
    whole.play_bots()
    resumed = Session.resume(reopened(whole.take_over(60)), current=catalogue)
    resumed.bot_action("random")
    resumed.play_bots()
    assert resumed.record() == whole.record()


def test_a_refusal_changes_nothing(table):
    session = table((0, "orc-boyz", 100, 100))
    before = session.record()
    for action in (DONE, Action("edit-move", 0, x=200, y=200, angle=1e9)):
        with pytest.raises(Refused):
            session.apply(action)
    assert session.record() == before
    assert frame_of(session.game) == session.frames[-1]


def test_a_battle_keeps_its_own_disks_when_the_data_changes(table, catalogue):
    session = table((0, "orc-boyz", 100, 100), (1, "teclis", 400, 400))
    session.apply(DONE)
    changed = catalogue.packs["core"].but(id="errata", disks=(catalogue.disks["orc-boyz"].but(attack=9),))
    current = Catalogue([*catalogue.packs.values(), changed], catalogue.rules.but(rounds=1))
    battle = reopened(session)
    assert {disk.id for disk in battle.pack.disks} == {"orc-boyz", "teclis"}
    resumed = Session.resume(battle, current=current)
    assert resumed.catalogue.disks["orc-boyz"] == catalogue.disks["orc-boyz"]
    resumed.apply(Action.edit_add("river-troll", 0, 700, 700))
    assert Session.resume(reopened(resumed)).frames[-1].disks[2].id == "river-troll"


def test_a_battle_that_plays_differently_says_where_and_can_be_taken_over_before(played):
    battle = played.record()
    steps = list(battle.steps)
    steps[50] = steps[50].but(scores=(9, 9))
    battle = battle.but(steps=steps)
    with pytest.raises(Diverged, match="from step 50") as caught:
        Session.resume(battle)
    assert Session.resume(battle, caught.value.step - 1).last_step == 49
    steps[50] = steps[50].but(action=("nonsense",))
    with pytest.raises(Diverged, match="now refused"):
        Session.resume(battle.but(steps=steps))


@pytest.mark.parametrize(
    "damage",
    [
        {"events": [["wound", 0, 999]]},
        {"disks": [[0, "no-such-disk", 0, "field"]]},
        {"disks": [[500, "orc-boyz", 0, "field"]]},
        {"terrain": [["nowhere", 0, 1, 1]]},
        {"scores": [1]},
        {"player": 3},
        {"action": None},
    ],
)
def test_a_record_that_makes_no_sense_is_refused(played, damage):
    battle = played.record()
    with pytest.raises(ValidationError, match="step 1 "):
        battle.but(steps=(battle.steps[0], battle.steps[1].but(**damage)))


def test_round_marks(played):
    marks, ends = round_marks(played.steps), round_ends(played.steps)
    assert [played.frames[marks[n]].clock.round for n in (1, 2)] == [1, 2]
    assert played.frames[marks[2] - 1].clock.round == 1
    assert (ends[1], max(ends.values())) == (marks[2], played.last_step)


def test_seating(catalogue, armies):
    fixed = Army(name="Garrison")
    scenario = pitched_battle(2).but(seats=(Seat(edge="south", army=fixed), Seat(edge="north", handicap=-20)))
    assert seat_armies(scenario, armies[:1]) == (fixed, armies[0])
    with pytest.raises(Unplayable, match="needs 1 army, not 2"):
        seat_armies(scenario, armies)
    assert {fault.code for fault in check_seat(scenario, 1, armies[0], catalogue).errors} == {"points"}
    crowded = scenario.but(seats=(Seat(edge="south", regiments=7), Seat(edge="north")))
    assert [fault.code for fault in check_seat(crowded, 0, armies[0], catalogue).errors] == ["regiment-count"]
    bare = without_options(scenario.but(objective_mode="fixed"), terrain=False, scenario_cards=False)
    assert (bare.terrain_mode, bare.ability_mode, bare.objective_mode) == ("off", "off", "fixed")
