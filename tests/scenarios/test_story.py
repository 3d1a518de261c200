"""A story is checked, told in plain English, and recorded."""

from pathlib import Path
from random import Random

import pytest

from builder.army.random_army import random_army
from builder.battles.frames import frames_of
from builder.battles.narration.disk_stats import battle_stats
from builder.battles.narration.log import narrate
from builder.battles.session import Session
from builder.english.goals import describe_goal
from builder.formats.json.documents import from_json, to_json
from builder.model.battle import Contestant
from builder.model.vocabulary.goals import Goal
from builder.packs.pairing import catalogue_for
from builder.scenarios.checks import find_faults
from builder.scenarios.descriptions import seat_lines
from builder.scenarios.story_text import story_text
from tests.engine.random_stories import random_story
from tests.english.test_home_made_text import BLUNDERS
from tests.scenarios.drafts import draft, piece, slab

SAMPLE = Path(__file__).parent / "samples" / "pay-wagon.scenario.json"
WAGON = {"id": "w", "disk": "orc-boyz", "x": 400, "y": 600, "name": "the wagon"}
THE_WAGON = {"names": ["the wagon"]}
CHEST = {"id": "chest", "name": "the chest", "x": 457, "y": 457}
NOWHERE = {"place": "marker", "spot": "gone"}
POINT = {"do": "points", "to": 0}
RULE = {"ability": {"when": "always", "select": {"pick": "each"}, "effects": [{"do": "ward", "amount": 1}]}}


@pytest.fixture(scope="module")
def ambush():
    return from_json(SAMPLE.read_text(encoding="utf-8"))


def on(when="round-starts", *then, south=None, fields=(), **event):
    return draft(south, events=[{"when": when, "then": then or [POINT], **event}], **dict(fields))


def goal(south=(), fields=(), **parts):
    return draft({"goals": [parts], **dict(south)}, **dict(fields))


ERRORS = {
    "the game has 5 rounds": on(first_round=6),
    "its last round is before its first": on(first_round=3, last_round=2),
    "can never happen: its marker is no longer": on("enters", area=NOWHERE),
    "can never happen: no disk is called “the wagon”": on("falls", disks=THE_WAGON),
    "is not of the seat that it names": on("falls", disks=THE_WAGON, seats=[1], south={"disks": [WAGON]}),
    "it names seat 4, of only 2": on(seats=[3]),
    "there is no token on the field": on("picks-up"),
    "where to deliver the token": on("delivers", fields={"tokens": [CHEST]}),
    "lets a disk leave": on("leaves"),
    "nothing scores before": on("score", {"do": "victory"}, points=3, fields={"kills_score": False}),
    "say which seat scores": on("round-ends", {"do": "points"}),
    "say which seat wins": on("falls", {"do": "victory"}, disks=THE_WAGON, fields={"neutral_disks": [WAGON]}),
    "its disk is no longer on the field": on("falls", {"do": "leave", "select": {"pick": "it"}}),
    "regiment 3, of only 2": on("round-ends", {"do": "arrive", "seat": 0, "regiment": 2}),
    "no active pack has the disk “yeti”": on("round-ends", {"do": "arrive", "seat": 0, "disks": ["yeti"]}),
    "the wagon is on the field from": on(
        "round-ends", {"do": "appear", **THE_WAGON}, south={"disks": [WAGON]}
    ),
    "no disks are hidden by North": on("round-ends", {"do": "appear", "hidden": [1]}),
    "its terrain piece is no longer": on("round-ends", {"do": "terrain", "piece": "gone"}),
    "never applies: its marker": draft(named_rules=[RULE | {"area": NOWHERE}]),
    "cannot be picked up: no disk can stand": draft(
        tokens=[CHEST], own_terrain=[slab(300, 300, "impassable")], pieces=[piece(457, 457, "slab")]
    ),
    "2 disks are called": draft({"disks": [WAGON]}, neutral_disks=[WAGON | {"x": 100}]),
    "cannot be placed on an enemy": draft({"disks": [WAGON | {"name": ""}]}, neutral_disks=[WAGON]),
    "have no way on": draft({"waves": [{"round": 2, "regiment": 1, "entry": NOWHERE}]}),
    "held place cannot": draft({"held_places": [NOWHERE]}),
    "never come out": draft({"hidden_until": 9}),
    "its token is no longer": goal(kind="carry", token="gone", fields={"tokens": [CHEST]}),
    "may not pick the token up": goal(kind="deliver", fields={"tokens": [CHEST | {"seats": [1]}]}),
    "needs 2, and the most is 1": goal(kind="deliver", sudden_death=2, fields={"tokens": [CHEST]}),
    "the enemy has no disk of the kind": goal({"disks": [WAGON]}, kind="destroy", disks=THE_WAGON),
    "cannot be met: its marker is no longer": goal(kind="escape", **NOWHERE),
}
WARNINGS = {
    "does nothing yet": draft(events=[{"when": "round-ends"}]),
    "ends at once, with the round": on("round-ends", {"do": "affect", "effects": RULE["ability"]["effects"]}),
    "could set itself off": on("falls", {"do": "leave", "destroyed": True}, repeats=True),
    "ends the game as it begins": on("round-starts", {"do": "victory", "to": 0}),
    "Nobody gains by “The chest”": draft(tokens=[CHEST]),
    "never appears": draft({"disks": [WAGON | {"later": True}]}),
    "too far away": goal({"disks": [WAGON]}, {"rounds": 1}, kind="escape", place="edge", disks=THE_WAGON),
}


@pytest.mark.parametrize("words", ERRORS | WARNINGS)
def test_a_fault_is_found(catalogue, words):
    found = [each for each in find_faults((ERRORS | WARNINGS)[words], catalogue) if words in each.message]
    assert found and found[0].is_error == (words in ERRORS)


def test_the_convoy_ambush_is_sound_and_saves_as_it_is(catalogue, ambush):
    assert find_faults(ambush, catalogue) == []
    assert from_json(to_json(ambush)) == ambush


def test_a_marker_that_only_an_event_uses_is_not_idle(catalogue):
    well = {"markers": [{"id": "well", "x": 457, "y": 457}], "kills_score": False}
    scenario = on("enters", {"do": "points"}, area={"place": "marker"}, fields=well)
    assert find_faults(scenario, catalogue) == []


def test_the_convoy_ambush_in_words(catalogue, ambush):
    text = story_text(ambush, catalogue_for(ambush, catalogue))
    assert [line.text for line in text.victory[:5]] == [
        "You win at once when the pay wagon leaves by the far edge.",
        "Score 3 points for bringing the toll chest to one of your own zones.",
        "Score 3 points for destroying the pay wagon.",
        "At the end of the game, score 3 points if you carry the toll chest, or have carried it away.",
        "The first time that the pay wagon reaches the Bridge, Convoy scores 2 points.",
    ]
    assert text.events[0].text == (
        "The first time that a Convoy disk reaches the Bridge, Raiders reveal all hidden disks. "
        "Read out: “A horn sounds in the woods.”"
    )
    assert "empower each Convoy disk within medium range of the pay wagon." in text.events[2].text
    assert text.rules[2][:2] == ("Each Convoy disk on the Bridge gains +1 counter.", "Hold the bridge")


@pytest.mark.parametrize(
    ("kind", "disk", "text"),
    [
        ("reach", "warrior-priests", "for each unpinned Warrior Priests disk that you have within"),
        ("destroy", "karl-franz", "Score 1 point for destroying Karl Franz."),
        ("survive", "karl-franz", "if Karl Franz is still on the field."),
    ],
)
def test_a_goal_names_a_disk_as_a_person_would(catalogue, kind, disk, text):
    assert text in describe_goal(Goal(kind=kind, disks={"disks": [disk]}), catalogue)


def test_any_story_is_checked_and_told_in_whole_sentences(catalogue):
    for seed in range(25):
        scenario = random_story(Random(seed))
        lines = [line.text for part in story_text(scenario, catalogue) for line in part]
        lines += seat_lines(scenario, 0, catalogue)
        lines += [f"{each.message}." for each in find_faults(scenario, catalogue)]
        for line in lines:
            assert not line[0].islower() and line.endswith((".", "”")) and not BLUNDERS.search(line), line


def test_a_story_battle_is_saved_resumed_and_narrated_with_its_secrets_kept(catalogue, ambush):
    armies = [random_army(catalogue, Random(seat), regiments=2) for seat in range(2)]
    people = [Contestant(name=name, bot="quick") for name in ("Ann", "Ben")]
    session = Session.begin(catalogue, ambush, armies, 1, people)
    session.play_bots()
    battle = from_json(to_json(session.record()))
    assert Session.resume(battle).steps == session.steps
    assert frames_of(battle.steps) == session.frames
    assert len(battle_stats(battle).disks) == len(session.frames[-1].disks)
    log, own = ([line.text for line in narrate(battle.steps, session.names, seat)] for seat in (0, 1))
    assert log.count("Ben deploys in secret.") == 1 and "Ben deploys in secret." not in own
    assert any("out of hiding" in line for line in log) and any("he pay wagon" in line for line in log)
    frame = next(frame for frame in session.frames if any(disk.place == "hidden" for disk in frame.disks))
    assert [any(disk.owner == 1 for disk in frame.seen_by([seat]).field) for seat in (0, 1)] == [False, True]


def test_a_saved_story_battle_still_resumes():
    path = SAMPLE.with_name("pay-wagon.battle.json")
    session = Session.resume(from_json(path.read_text(encoding="utf-8")))
    story = session.game.state.story
    assert (story.tokens[0].place, story.points, story.hiding) == ("carried", (2, 0), 0)
