"""How often the first seat wins each chapter of the shipped campaign, as written and with its own armies.

python benchmarks/campaigns.py [GAMES] [BOT] [SEED]
"""

import sys

from builder.formats.documents import read_document
from builder.lab.reports.findings import format_interval
from builder.lab.simulation import Simulation
from builder.lab.trials import contest
from builder.lab.workers import Workers
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue


def main(games=2000, bot="quick", seed=0):
    catalogue = shipped_catalogue()
    with Workers() as workers:
        for path in example_files("campaign"):
            for chapter in read_document(path, catalogue).document.chapters:
                armies = [seat.army for seat in chapter.scenario.seats]
                trial = contest(chapter.scenario, armies, [bot] * len(armies), int(seed))
                played = Simulation(catalogue, [trial], int(games)).run(workers)
                rate, failed = played.entrant_rate(0), len(played.trial_totals[0].failures)
                print(
                    f"{chapter.title}: {rate.value:.1%} ({format_interval(rate)}), {failed} failed",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
