"""The lab's speed, its use of a second core, its memory, and what `improve` gains.

python benchmarks/lab.py speed
python benchmarks/lab.py memory
python benchmarks/lab.py improve [SEED [LIST...]]
"""

import os
import sys
import tracemalloc
from random import Random
from time import perf_counter

from builder.army.random_army import random_army
from builder.formats.documents import read_document
from builder.lab.optimiser.search import Improvement
from builder.lab.reports.findings import format_gain
from builder.lab.simulation import Simulation
from builder.lab.trials import gauntlet
from builder.lab.workers import Workers
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle

CATALOGUE = shipped_catalogue()


def timed(work, workers):
    """Wall and CPU seconds, from starting the workers to their end. Windows leaves out their CPU time."""
    wall, cpu = perf_counter(), sum(os.times()[:4])
    with Workers(workers) as pool:
        work.run(pool)
    return perf_counter() - wall, sum(os.times()[:4]) - cpu


def every_race():
    """Each race's random two-regiment army against every other's."""
    rng = Random(1)
    armies = [random_army(CATALOGUE, rng, race=race) for race in CATALOGUE.races]
    trials = [gauntlet(pitched_battle(2), army, armies, 1) for army in armies]
    return trials[0]._replace(fixtures=tuple(fixture for trial in trials for fixture in trial.fixtures))


def speed():
    trial = every_race()
    for games, detail in ((1000, False), (1000, True), (4000, False)):
        runs = {workers: Simulation(CATALOGUE, [trial], games, detail=detail) for workers in (1, 2)}
        times = {workers: timed(run, workers) for workers, run in runs.items()}
        assert runs[1].trial_totals == runs[2].trial_totals
        figures = ", ".join(f"{n} workers {wall:.2f} s ({cpu:.2f} s CPU)" for n, (wall, cpu) in times.items())
        print(f"{games} games{' in detail' * detail}: {figures}; {times[1][0] / times[2][0]:.2f} times")


def memory():
    trial = every_race()
    for games in (1000, 10_000):
        tracemalloc.start()
        with Workers(2) as pool:
            Simulation(CATALOGUE, [trial], games, detail=True).run(pool)
            worker = pool.submit(sys.getallocatedblocks).result()
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        print(f"{games} games: parent's peak {peak:.1f} MB, worker {worker:,} blocks")
        tracemalloc.stop()


def improve(seed="100", *lists):
    """A list is a race, for a random one from one of each box, or `example-RACE`. It meets the examples.

    The best proposal and the list are then judged in games of another seed, which `improve` never saw.
    """
    examples = {p.name.split(".")[0]: read_document(p, CATALOGUE).document for p in example_files("army")}
    opponents = [army for army in examples.values() if len(army.regiments) == 2]
    for name in lists or CATALOGUE.races:
        if name.startswith("example-"):
            army = examples[name.removeprefix("example-")]
        else:
            rng = Random(f"{seed} {name}")
            army = random_army(CATALOGUE, rng, race=name, collection=Collection.one_of_each_box())
        search = Improvement(CATALOGUE, gauntlet(pitched_battle(2), army, opponents, int(seed)))
        wall, cpu = timed(search, 2)
        versions = army, search.proposals[0].army
        judged = Simulation(
            CATALOGUE, [gauntlet(pitched_battle(2), a, opponents, 987654) for a in versions], 2000
        )
        timed(judged, 2)
        rates = f"{judged.entrant_rate(0, 0).value:.1%} becomes {judged.entrant_rate(0, 1).value:.1%}"
        claim = f"it claimed {format_gain(search.proposals[0].gain.value)}"
        print(f"{name:18} {rates} ({claim}) in {wall:.0f} s ({cpu:.1f} s CPU)", flush=True)


if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["speed"]
    {"speed": speed, "memory": memory, "improve": improve}[name](*arguments)
