"""The quick bot plays for what a scenario's story asks."""

from builder.bots.evaluation.chances import win_chances
from builder.bots.roster import make_bot
from builder.engine.core.pieces import ESCAPED
from tests.engine.invariants import steps
from tests.engine.random_stories import random_story_game
from tests.engine.table import Table, dead

MILL = {"id": "mill", "x": 750, "y": 600, "radius": 30}
AT_MILL = {"place": "marker", "spot": "mill"}
CHEST = {"id": "chest", "x": 250, "y": 600}
VICTORY = [{"do": "victory"}]


def staged(*goals, theirs=(), **fields):
    seats = [{"goals": goals}, {"goals": theirs}]
    table = Table(
        seats=seats, markers=[MILL], kills_score=False, initiative=(1, 0), bystanders=False, **fields
    )
    table.enemy("dummy", 30, 30)
    return table


def played(table, rounds=99):
    """The quick bot plays seat 0, and seat 1 passes."""
    bot, game = make_bot("quick", 0, 0), table.start()
    while game.decision and table.state.round <= rounds:
        if game.decision.player == 0:
            game.apply(bot.decide(game))
        else:
            game.apply(game.options()[-1])
    return game.outcome


def test_it_fetches_a_token_and_delivers_it():
    table = staged({"kind": "deliver", **AT_MILL, "points": 3}, tokens=[CHEST])
    table.add("boar-boyz", 450, 850)
    assert played(table).scores == (3, 0)


def test_it_hunts_the_carrier_rather_than_a_nearer_disk():
    table = staged(theirs=[{"kind": "carry", "points": 3}], tokens=[CHEST])
    table.add("boar-boyz", 450, 600)
    carrier, nearer = table.enemy("arrer-boyz", 250, 600), table.enemy("arrer-boyz", 580, 600)
    played(table, rounds=1)
    assert (dead(carrier), dead(nearer)) == (True, False)


def test_it_leaves_by_a_way_out():
    table = staged({"kind": "escape", "place": "edge", "edge": "east", "points": 2})
    runner = table.add("orc-boyz", 200, 800)
    played(table)
    assert runner.place == ESCAPED


def test_it_goes_for_a_place_whose_event_wins():
    for when in ("enters", "round-ends"):
        table = staged(events=[{"when": when, "area": AT_MILL, "then": VICTORY}])
        table.add("orc-boyz", 450, 850)
        outcome = played(table)
        assert (outcome.winner, outcome.reason) == (0, "event")


def test_it_keeps_off_a_place_whose_event_loses():
    trap = {"when": "enters", "area": AT_MILL, "then": [{"do": "victory", "to": "opponents"}]}
    table = staged({"kind": "hold", **AT_MILL}, events=[trap])
    table.add("orc-boyz", 650, 750)
    assert played(table).reason != "event"


def test_it_attacks_a_neutral_disk_only_for_a_reason():
    troll = {"id": "t", "disk": "arrer-boyz", "x": 450, "y": 600, "name": "the troll"}
    bounty = {"when": "falls", "disks": {"names": ["the troll"]}, "then": [{"do": "points", "to": 0}]}
    for events in ([], [bounty]):
        table = staged(neutral_disks=[troll], events=events)
        table.add("boar-boyz", 550, 700)
        played(table)
        assert dead(table.state.disks[0]) == bool(events)


def test_a_victory_to_come_shows_in_the_chances():
    chances = []
    for seat in (0, 1):
        table = Table(events=[{"when": "round-ends", "first_round": 2, "seats": [seat], "then": VICTORY}])
        for side in (0, 1):
            for x in (300, 400, 500):
                table.add("orc-boyz", x, 800 - 700 * side, side)
        chances.append(win_chances(table.start())[0])
    assert chances[0] > chances[1] + 0.3


def test_quick_bots_finish_random_stories(catalogue):
    for seed in range(4):
        game = random_story_game(catalogue, seed)
        bots = [make_bot("quick", seed, seat) for seat in range(len(game.state.players))]
        assert sum(1 for _ in steps(game, bots, options_every=60)) > 20
