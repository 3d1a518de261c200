"""Games and actions a second on one core, beside the yardstick, Catanatron 3.2.1.

    python -m benchmarks.engine_speed
    DISKWARS_ENGINE=source python -m benchmarks.engine_speed

The yardstick runs in an environment of its own, which uv makes. Times are CPU time, and include each game's
set-up. Every game has other random legal armies, of every race, with terrain and scenario cards.
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import product
from random import Random

from builder.army.random_army import random_army
from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine import COMPILED
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

YARDSTICK = """
import json, time
from catanatron import Color, Game, RandomPlayer
start, actions = time.process_time(), 0
for seed in range(1, 201):
    game = Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=seed)
    game.play()
    actions += len(game.state.actions)
seconds = time.process_time() - start
print(json.dumps([200 / seconds, actions / seconds]))
"""


def yardstick():
    command = ["uv", "run", "--quiet", "--no-project", "--isolated", "--python", sys.executable]
    return json.loads(
        subprocess.check_output([*command, "--with", "catanatron==3.2.1", "python", "-c", YARDSTICK])
    )


def rates(bot, players, regiments, games):
    catalogue, rng = shipped_catalogue(), Random(f"{players} {regiments}")
    seconds = actions = 0
    for seed in range(games):
        armies = [random_army(catalogue, rng, regiments=regiments) for _ in range(players)]
        matchup = Matchup(catalogue, pitched_battle(players), armies)
        start = time.process_time()
        game = new_game(matchup, seed)
        play_out(game, [make_bot(bot, seed, seat) for seat in range(players)])
        seconds += time.process_time() - start
        actions += game.state.actions_taken
    return games / seconds, actions / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300 if COMPILED else 60, help="for each row")
    games = parser.parse_args().games
    their_games, their_actions = yardstick()
    print(f"Catanatron: {their_games:.1f} games/s, {their_actions:,.0f} actions/s")
    print("Engine:", "compiled" if COMPILED else "source")
    for bot, players, regiments in product(("quick", "random"), (2, 3, 4), (1, 2, 3)):
        per_second, actions = rates(bot, players, regiments, games)
        print(
            f"{bot:7}{players} players x {regiments} regiments:{per_second:8.1f} games/s "
            f"({per_second / their_games:5.2f} x){actions:10,.0f} actions/s ({actions / their_actions:.2f} x)"
        )


if __name__ == "__main__":
    main()
