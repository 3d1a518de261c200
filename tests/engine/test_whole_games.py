"""Seeded random games: invariants, refusals, views, repeatability and sandbox edits."""

from contextlib import suppress
from random import Random

import pytest

from builder.bots.bot import play_out
from builder.bots.random_bot import RandomBot
from builder.engine.actions import Action, Refused
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags, terrain_flags
from tests.engine.invariants import check, check_options, comparable, random_game, snapshot, steps
from tests.engine.staging import SetUp, army
from tests.engine.table import Table

KINDS = (
    "choose", "zone", "terrain", "place", "activate", "ability", "flip", "shoot", "magic", "reanimate",
    "pick", "confirm", "done", "dance", "", "edit-dance",
)  # fmt: skip
EDITS = (
    "add",
    "move",
    "remove",
    "height",
    "token",
    "terrain",
    "terrain-move",
    "terrain-remove",
    "roll",
    "melee",
)
NAMES = (
    "",
    "reserve",
    "casualties",
    "absent",
    "damage",
    "wounds",
    "activated",
    "empowered",
    "poisoned",
    "hit",
)


def bots(seed):
    return [RandomBot(random_stream(seed, f"bot {seat}")) for seat in range(4)]


@pytest.mark.parametrize("seed", range(9))
def test_invariants_hold_at_every_step(catalogue, seed):
    game = random_game(catalogue, seed)
    assert sum(1 for _ in steps(game, bots(seed), options_every=7)) > 20 and game.outcome


@pytest.mark.parametrize("seed", range(6))
def test_invariants_hold_in_a_brawl(catalogue, seed):
    """Random bots seldom meet on a whole field, so these disks start in a heap."""
    rng, seats = Random(seed), range(2 + seed % 3)
    t = Table(
        hands=[rng.sample(list(catalogue.command_cards), 4) for _ in seats],
        zones=["plain"],
        seed=seed,
        rules={"losing_bonus_wounds": seed >= 3},
    )
    t.terrain(rng.choice([side.name for card in catalogue.terrain.values() for side in card.sides]))
    for number, disk in enumerate(rng.choices(list(catalogue.disks), k=30)):
        if number < 24:
            t.add(disk, rng.uniform(270, 530), rng.uniform(270, 530), rng.choice(seats))
        else:
            t.reserve(disk, rng.choice(seats))
    assert sum(1 for _ in steps(t.start(), bots(seed), options_every=15)) and t.events("casualty")


def test_the_checks_notice_a_false_pin():
    t = Table()
    lower, upper = t.add("dummy"), t.enemy()
    upper.pins, lower.pinned_by = (lower.id,), (upper.id,)
    with pytest.raises(AssertionError):
        check(t.game)


def test_the_same_seed_gives_the_same_game(catalogue):
    def story(seed):
        game = new_game(random_game(catalogue, 1).state.matchup, seed, recording=True)
        play_out(game, bots(0))
        return [(repr(event), event.x, event.y) for event in game.take_events()]

    assert story(1) == story(1) != story(2)


@pytest.mark.parametrize("seed", range(3))
def test_any_action_is_played_or_refused_with_a_reason_and_no_change(catalogue, seed):
    game, rng, players = random_game(catalogue, seed), Random(seed), bots(seed)
    while game.decision:
        before, legal = snapshot(game), players[0].decide(game)
        for _ in range(12):
            fields = list(legal.fields())
            for index in rng.sample(range(8), rng.randint(1, 2)):
                fields[index] = rng.choice((-99, -4, -2, -1, 0, 1, 2, 7, 10**6) if index else KINDS)
            action = Action(*fields)
            if reason := game.refusal(action):
                assert reason[0].isupper() and reason.endswith(".")
                with pytest.raises(Refused):
                    game.apply(action)
            else:
                twin = game.copy()
                twin.apply(action)
                assert action.kind != "flip" or action.disk == game.decision.disk
                assert action.kind != "zone" or action.side in (0, 1)
        assert snapshot(game) == before
        game.apply(legal)
    assert game.refusal(Action("done")) == "The game is over."


@pytest.mark.parametrize("seed", range(8))
def test_sandbox_edits_never_crash_or_wedge_a_game(catalogue, seed):
    game, rng, players = random_game(catalogue, seed), Random(seed), bots(seed)
    edits = 0
    while game.decision:
        if edits < 150 and rng.random() < 0.6:
            kind = rng.choice(EDITS)
            disk = rng.choice([-1, game.decision.disk, rng.randrange(len(game.state.disks))])
            name = rng.choice(list(catalogue.disks) if kind == "add" else NAMES)
            x, y = rng.uniform(350, 550), rng.uniform(350, 550)
            with suppress(Refused):
                game.apply(
                    Action(f"edit-{kind}", disk, -1, rng.randint(-1, 2), x, y, 0, rng.randint(0, 1), name)
                )
                edits += 1
                check(game)
                if game.decision and edits % 10 == 0:
                    check_options(game)
        else:
            game.apply(players[game.decision.player].decide(game))
    assert edits > 5 and game.outcome


def test_an_edit_of_the_dice_or_terrain_cannot_name_a_disk():
    t = Table()
    disk = t.add("dummy")
    assert t.why_not("edit-roll", disk, option=1) and t.why_not("edit-terrain", disk, x=400, y=400)
    assert t.why_not("edit-terrain", x=-400, y=400)


def test_terrain_that_is_moved_or_removed_takes_its_effects_with_it():
    t = Table()
    here, there = t.add("dummy", 300, 300), t.add("dummy", 600, 600)
    t.terrain("Rocks", 100, 800)
    t.terrain("Farmstead", 300, 300)

    def stalwart():
        return [bool(profile_of(t.state, disk).flags & disk_flags.STALWART) for disk in (here, there)]

    assert stalwart() == [True, False]
    t.do("edit-terrain-move", option=1, side=1, x=600, y=600, angle=30)
    assert stalwart() == [False, True] and not here.ground and there.ground == terrain_flags.COVER
    t.do("edit-terrain-remove", option=0)
    assert stalwart() == [False, True] and there.pieces == 1
    t.do("edit-terrain-remove", option=0)
    assert stalwart() == [False, False] and not there.ground
    assert t.why_not("edit-terrain-remove", option=0) == "There is no such terrain."


def test_games_that_differ_only_in_secrets_give_the_same_view():
    t = SetUp(*[army(command_cards=["attack", "assault", "stall"])] * 2, initiative=(0, 1)).reach("command")
    one, other = t.game.copy(), t.game.copy()
    dealt = other.state.players[0].objectives[0]
    spare = next(
        c.objective for c in other.state.matchup.components.scenario_cards if c.objective is not dealt
    )
    other.state.players[0].objectives = (spare,)
    other.state.dice, other.state.shuffles = random_stream(9, "dice"), random_stream(9, "shuffles")
    other.apply(Action.edit_d6(6))
    one.apply(Action.choose(0))
    other.apply(Action.choose(2))
    assert snapshot(one.view(1)) == snapshot(other.view(1))
    assert snapshot(one.view(0)) != snapshot(other.view(0))
    assert one.view(1).state.players[1].objectives == one.state.players[1].objectives
    assert play_out(one.view(1), bots(0)).rounds
    assert all(event.secret for event in t.events("objective"))


def test_a_view_hides_the_scenario_cards_that_another_has_drawn():
    matchup = SetUp(army(), army(), initiative=(0, 1)).state.matchup
    games = [new_game(matchup, seed) for seed in range(4)]
    assert len({tuple(game.view(1).options()) for game in games}) > 1
    assert all(comparable(game.view(0)) == comparable(games[0].view(0)) for game in games)
