import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from builder.bots.bot import play_out
from builder.bots.roster import BOT_NAMES, make_bot
from builder.engine import COMPILED
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.formats.documents import read_document
from builder.model.base import data_folder
from builder.model.scenario import pitched_battle
from tests.bots.matches import duel, fingerprints, idle_under_allies
from tests.engine.invariants import random_game, snapshot, steps


def test_quick_beats_random():
    assert sum(duel(("quick", "random"), seed) for seed in range(40)) >= 37


@pytest.mark.skipif(not COMPILED, reason="takes minutes from source")
def test_strong_beats_quick():
    assert sum(duel(("strong", "quick"), seed) for seed in range(5)) >= 3


def test_gentle_is_far_from_random_and_well_short_of_quick():
    assert sum(duel(("gentle", "random"), seed) for seed in range(20)) >= 17
    assert sum(duel(("quick", "gentle"), seed) for seed in range(30)) >= 21


def example(catalogue, name):
    return read_document(data_folder() / "armies" / f"{name}.army.json", catalogue).document


def quick_bots(seed):
    return [make_bot("quick", seed, seat) for seat in range(2)]


def test_quick_bots_seldom_leave_a_disk_idle_under_its_own_side(catalogue):
    matchup = Matchup(
        catalogue, pitched_battle(2), [example(catalogue, "chaos"), example(catalogue, "dwarfs")]
    )
    games = 400 if COMPILED else 10
    idle = Counter(
        disk.spec.name
        for seed in range(games)
        for disk in idle_under_allies(new_game(matchup, seed), quick_bots(seed))
    )
    assert max(idle.values(), default=0) < 0.05 * games and not idle["Hellcannon"]


def test_quick_bots_get_the_convoy_over_the_bridge_as_strong_ones_do(catalogue):
    ambush = read_document(Path(__file__).with_name("ambush.scenario.json"), catalogue).document
    matchup = Matchup(catalogue, ambush, [example(catalogue, "empire"), example(catalogue, "warband-orcs")])
    assert sum(play_out(new_game(matchup, seed), quick_bots(seed)).winner == 0 for seed in range(40)) >= 26


@pytest.mark.parametrize("seed", range(6))
def test_quick_games_keep_the_invariants(catalogue, seed):
    game = random_game(catalogue, seed)
    bots = [make_bot("quick", seed, seat) for seat in range(len(game.state.players))]
    for _ in steps(game, bots, options_every=10):
        pass
    assert game.outcome


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_needs_only_its_view_and_no_memory_and_changes_nothing(catalogue, name):
    game = random_game(catalogue, 3)
    bots = [make_bot(name, 3, seat) for seat in range(2)]
    while game.decision and (name != "strong" or game.state.round < 2):
        seat, before = game.decision.player, snapshot(game)
        action = bots[seat].decide(game)
        assert snapshot(game) == before
        assert make_bot(name, 3, seat).decide(game.view(seat, seed=99)) == action
        game.apply(action)


def test_bots_of_other_seeds_play_other_games(catalogue):
    def ending(seed):
        game = random_game(catalogue, 0)
        play_out(game, [make_bot("quick", seed, seat) for seat in range(2)])
        return [(disk.x, disk.y) for disk in game.state.disks]

    assert ending(1) == ending(1) != ending(2)


@pytest.mark.skipif(not COMPILED and not os.environ.get("CI"), reason="the engine is not compiled")
def test_the_compiled_engine_and_its_source_play_identical_games():
    program = "from tests.bots.matches import *; print(COMPILED, fingerprints())"
    source = subprocess.run(
        [sys.executable, "-c", "from builder.engine import COMPILED; " + program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"DISKWARS_ENGINE": "source"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert COMPILED
    assert source.stdout.strip() == f"False {fingerprints()}"


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="random, gentle, quick, strong"):
        make_bot("clever", 0, 0)
