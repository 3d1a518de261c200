"""How often one bot beats another with equal armies and seats swapped, and how long it thinks.

    python -m benchmarks.bot_strength strong quick --games 400 --jobs 2

Pairs of games go to each race in turn, the core races twice as often. Times are CPU time.
"""

import argparse
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles

from builder.model.catalogue import shipped_catalogue
from tests.bots.matches import mirror_match

RACES = [race.id for race in shipped_catalogue().races.values() for _ in range(1 + race.core)]


def play(names, seed):
    race = RACES[seed // 2 % len(RACES)]
    game, bots, seat = mirror_match(names, seed, race)
    thinking = []
    while game.decision:
        player, kind, start = game.decision.player, game.decision.kind, time.process_time()
        action = bots[player].decide(game)
        if player == seat:
            thinking.append((kind, time.process_time() - start))
        game.apply(action)
    return race, game.outcome.winner == seat, thinking


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs=2, metavar="BOT")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    wins, times = defaultdict(list), defaultdict(list)
    with ProcessPoolExecutor(given.jobs) as pool:
        for race, won, thinking in pool.map(partial(play, given.names), range(given.games), chunksize=4):
            for key in (race, "all races"):
                wins[key].append(won)
            for kind, seconds in thinking:
                times["every decision"].append(seconds)
                if kind in ("turn", "command"):
                    times["cards and turns"].append(seconds)
    for race, results in wins.items():
        print(f"{race:16}{fmean(results):7.1%} of {len(results)}")
    for what, seconds in times.items():
        slow = quantiles(seconds, n=100)[98]
        print(f"{what}: mean {fmean(seconds) * 1000:.2f} ms, 99th percentile {slow * 1000:.1f} ms")


if __name__ == "__main__":
    main()
