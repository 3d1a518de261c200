"""Seeded games between bots, for the tests and the benchmarks."""

from hashlib import sha256
from random import Random

from builder.army.random_army import random_army
from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.game import new_game, step
from builder.engine.matchup import Matchup
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle
from tests.engine.invariants import random_game


def mirror_match(names, seed, race=None):
    """A game between equal armies, its bots and the first bot's seat. Seeds 2n and 2n + 1 swap seats."""
    catalogue = shipped_catalogue()
    army = random_army(catalogue, Random(seed // 2), race=race)
    seat = seed % 2
    bots = [make_bot(names[(each - seat) % 2], seed, each) for each in range(2)]
    return new_game(Matchup(catalogue, pitched_battle(2), [army, army]), seed), bots, seat


def duel(names, seed):
    """Whether the first bot wins."""
    game, bots, seat = mirror_match(names, seed)
    return play_out(game, bots).winner == seat


def idle_under_allies(game, bots):
    """Plays round 1, and returns the disks that lay unused under their own side with activations to spare."""
    state = game.state
    unspent = [sum(card.activations for card in player.cards) for player in state.players]
    while state.phase in ("set-up", "activation") and not state.outcome:
        if decision := state.decision:
            action = bots[decision.player].decide(game)
            if decision.kind == "turn" and action.kind in ("activate", "place"):
                unspent[decision.player] -= 1
            game.answer(action)
        else:
            step(state)
    return [
        disk
        for disk in state.field
        if {state.disks[upper].team for upper in disk.pinned_by} == {disk.team}
        and not disk.activated
        and unspent[disk.owner]
        and not state.outcome
    ]


def fingerprints():
    """A digest of every event of each of some varied games, the last of them with a few strong decisions."""
    digests = []
    for seed in range(40):
        game = random_game(shipped_catalogue(), seed)
        while game.decision:
            strong = seed == 39 and game.state.actions_taken % 25 == 0
            name = "strong" if strong else "random" if seed % 4 == 0 else "quick"
            game.apply(make_bot(name, seed, game.decision.player).decide(game))
        story = [(repr(event), event.x, event.y) for event in game.take_events()]
        digests.append(sha256(repr(story).encode()).hexdigest()[:8])
    return digests
