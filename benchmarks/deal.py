"""How long "Two armies from my box" takes with one core box, and whether its pairs are even in other games.

uv run benchmarks/deal.py [SEEDS]
"""

import sys
from time import perf_counter

from builder.lab.even_pair import PairSearch
from builder.lab.simulation import Simulation
from builder.lab.trials import contest
from builder.lab.workers import Workers
from builder.model.catalogue import shipped_catalogue
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle

OTHER_GAMES = 1000


def main():
    catalogue = shipped_catalogue()
    with Workers() as workers:
        for seed in range(int(sys.argv[1]) if sys.argv[1:] else 10):
            start = perf_counter()
            search = PairSearch(catalogue, Collection(), seed).run(workers)
            seconds, pair = perf_counter() - start, search.best
            trial = contest(pitched_battle(2), pair.armies, ("quick", "quick"), 1_000_000 + seed)
            again = Simulation(catalogue, [trial], OTHER_GAMES).run(workers).entrant_rate(0)
            print(
                f"seed {seed}: {seconds:.1f} s, {search.deals} deals, even: {pair.is_even}, "
                f"{pair.rate.value:.1%} in its final, {again.value:.1%} in {OTHER_GAMES} other games",
                flush=True,
            )


if __name__ == "__main__":
    main()
