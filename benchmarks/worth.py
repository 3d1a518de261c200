"""Whether measured worth can be trusted, and how long a price takes.

python -m benchmarks.worth speed      `diskwars price`, by the clock
python -m benchmarks.worth copies     a copy of a published disk should price near its shipped figure
python -m benchmarks.worth better     a strictly better disk should not price lower
python -m benchmarks.worth coverage   how often the 95% intervals hold the truth
"""

import argparse
import subprocess
import sys
from concurrent.futures import Executor
from math import hypot
from random import Random
from statistics import fmean
from time import perf_counter

from builder.lab.workers import Workers
from builder.lab.worth.figures import FairPoints
from builder.lab.worth.pricing import LEAST_GAMES, PRICE_GAMES, measure_price
from builder.lab.worth.proving_ground import table_key
from builder.lab.worth.store import shipped_figures
from builder.lab.worth.table import TABLE_GAMES, fit_table, play_table_games
from builder.model.catalogue import shipped_catalogue
from builder.model.components import Disk

SHIPPED = shipped_catalogue()
COPIED = (
    "night-goblins", "marienburg-swordsmen", "militia-archers", "bright-wizard", "plaguebearers",
    "knights-panther", "river-troll", "bolt-thrower", "karl-franz", "teclis", "grimgor-ironhide",
)  # fmt: skip


def copy_of(key: str, **changes: object) -> Disk:
    return SHIPPED.disks[key].but(id="copy", **changes)


def shown(fair: FairPoints) -> str:
    return f"{fair.points:5.1f} ± {fair.margin:.1f}"


def speed(_workers: Executor) -> None:
    for name in ("black orcs", "karl franz"):
        started = perf_counter()
        subprocess.run([sys.executable, "-m", "builder", "price", name], check=True, capture_output=True)
        print(f"{name}: {perf_counter() - started:.1f} s for {PRICE_GAMES} games")


def copies(workers: Executor) -> None:
    table, gaps, agreed = shipped_figures().tables[table_key(SHIPPED)], [], 0
    for key in COPIED:
        price = measure_price(copy_of(key), SHIPPED, workers)
        gaps.append(abs(price.points - table[key].points))
        agreed += gaps[-1] <= hypot(price.margin, table[key].margin)
        print(f"{key:22} table {shown(table[key])}   copy {shown(price)}", flush=True)
    print(f"{agreed} of {len(gaps)} agree within their margins. The mean gap is {fmean(gaps):.1f} points.")


def better(workers: Executor) -> None:
    """Each step keeps the last one's gains. A hero's fair points should fall."""
    unit = [{}, {"toughness": 5}, {"attack": 5}, {"counter": 5}, {"stamina": 1}]
    unit.append({"movement": 7, "attack": 9, "counter": 9, "toughness": 9})
    for key, steps in (("marienburg-swordsmen", unit), ("karl-franz", [{}, {"toughness": 7}])):
        changes: dict[str, object] = {}
        for step in steps:
            changes |= step
            print(
                f"{shown(measure_price(copy_of(key, **changes), SHIPPED, workers))}  {key} {step}", flush=True
            )


def coverage(workers: Executor) -> None:
    pool, rng = play_table_games(SHIPPED, workers, TABLE_GAMES, 1, lambda done, total: None), Random(1)
    truth, held = fit_table(pool, SHIPPED), list[bool]()
    for _ in range(20):
        drawn = fit_table(rng.choices(pool, k=len(pool)), SHIPPED)
        held += [abs(fair.points - truth[key].points) <= fair.margin for key, fair in drawn.items()]
    print(f"The table, drawn again from its own games: {fmean(held):.1%} of {len(held)}")
    shipped = shipped_figures().tables[table_key(SHIPPED)]
    held = [
        abs(f.points - shipped[key].points) <= hypot(f.margin, shipped[key].margin)
        for key, f in truth.items()
    ]
    print(f"A fresh table agrees with the shipped one: {sum(held)} of {len(held)}", flush=True)
    for key in ("black-orcs", "karl-franz"):
        prices = [
            measure_price(SHIPPED.disks[key], SHIPPED, workers, LEAST_GAMES, seed) for seed in range(25)
        ]
        # Each is judged by the mean of the others, which is 24 times as many games.
        total = sum(price.points for price in prices)
        held = [abs(p.points - (total - p.points) / (len(prices) - 1)) <= p.margin for p in prices]
        print(f"Prices of {key} with other seeds: {sum(held)} of {len(held)}", flush=True)


def main() -> None:
    checks = {check.__name__: check for check in (speed, copies, better, coverage)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("check", choices=checks)
    parser.add_argument("--jobs", type=int, help="worker processes")
    args = parser.parse_args()
    with Workers(args.jobs) as workers:
        checks[args.check](workers)


if __name__ == "__main__":
    main()
