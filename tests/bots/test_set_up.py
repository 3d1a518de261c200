"""How the bots lay terrain, and deploy round it."""

from collections import Counter
from random import Random

import pytest

from builder.army.random_army import random_army
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.specs import terrain_flags
from builder.model.scenario import pitched_battle
from tests.engine.table import Table


def laid_pieces(catalogue, name, players=2, games=40):
    """Each piece that bots lay in some pitched battles, with its layer and the zones."""
    for seed in range(games):
        armies = [random_army(catalogue, Random(seed + 100 * seat)) for seat in range(players)]
        game = new_game(Matchup(catalogue, pitched_battle(players), armies), seed)
        while game.state.round == 0:
            decision = game.decision
            game.apply(make_bot(name, seed, decision.player).decide(game))
            if decision.kind == "terrain":
                yield game.state.terrain[-1], decision.player, game.state.zones


def is_on_own_side(piece, seat, zones):
    return min(zones, key=lambda zone: zone.box.distance_to(piece.x, piece.y)).owner == seat


def test_it_lays_strongholds_on_its_own_side_and_hindrances_on_the_other(catalogue):
    laid = [(piece.flags, is_on_own_side(piece, *rest)) for piece, *rest in laid_pieces(catalogue, "quick")]
    strongholds = Counter(is_own for flags, is_own in laid if flags & terrain_flags.GARRISONED)
    slowing = terrain_flags.ROUGH | terrain_flags.STOPS_MOVES
    hindrances = Counter(is_own for flags, is_own in laid if flags & slowing)
    assert strongholds[True] > 3 * (1 + strongholds[False])
    assert hindrances[False] > 3 * (1 + hindrances[True])


@pytest.mark.parametrize(("name", "kinds"), [("quick", 8), ("gentle", 14)])
def test_its_fields_differ(catalogue, name, kinds):
    assert len({piece.spec.name for piece, _, _ in laid_pieces(catalogue, name)}) >= kinds


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", ["quick", "gentle"])
def test_it_lays_nothing_on_an_opponents_zone(catalogue, name, players):
    pieces = list(laid_pieces(catalogue, name, players, games=20))
    assert len(pieces) >= 20 * 3
    for piece, seat, zones in pieces:
        assert not any(zone.owner != seat and piece.shape.box.overlaps(zone.box) for zone in zones)


def test_it_brings_a_disk_on_beside_a_swamp_and_not_in_it():
    table = Table(zones=["ambush"])
    table.terrain("Swamp", 400, 620)
    orcs = table.reserve("orc-boyz")
    table.add("night-goblins", 800, 800)
    table.turn(0)
    bot = make_bot("quick", 1, 0)
    while table.state.turn == 0:
        table.game.apply(bot.decide(table.game))
    assert orcs in table.state.field
    assert not orcs.ground & terrain_flags.STOPS_MOVES
