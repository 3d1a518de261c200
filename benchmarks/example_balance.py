"""How often each example army beats the others of its size, in pitched battles between quick bots.

python -m benchmarks.example_balance [--games N] [--seed N] [--jobs N]
"""

from argparse import ArgumentParser

from benchmarks.held_out import example_armies
from builder.lab.reports.findings import format_interval
from builder.lab.simulation import Simulation
from builder.lab.trials import gauntlet
from builder.lab.workers import Workers
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle


def win_rate(name, armies, workers, games, seed):
    size = len(armies[name].regiments)
    others = [army for key, army in armies.items() if key != name and len(army.regiments) == size]
    trial = gauntlet(pitched_battle(2), armies[name], others, seed)
    return Simulation(shipped_catalogue(), [trial], games).run(workers).entrant_rate(0)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1800, help="for each army")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args, armies = parser.parse_args(), example_armies()
    with Workers(args.jobs) as workers:
        for name in armies:
            rate = win_rate(name, armies, workers, args.games, args.seed)
            print(f"{name}: {rate.value:.1%} ({format_interval(rate)})", flush=True)


if __name__ == "__main__":
    main()
