import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from builder.lab.simulation import Simulation
from builder.lab.trials import contest
from builder.lab.workers import Workers
from builder.model.army import Regiment
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle


@pytest.fixture
def trial(examples):
    return contest(pitched_battle(2), [examples["dwarfs"], examples["orcs"]], ["quick"] * 2, 5)


def test_every_executor_plays_the_same_games_with_the_users_pack_and_rules(catalogue, examples, thread):
    giant = catalogue.disks["orc-boyz"].but(id="giant", name="Giant", attack=30)
    packs = [*catalogue.packs.values(), Pack(id="mine", name="Mine", disks=(giant,))]
    own = Catalogue(packs, catalogue.rules.but(rounds=2))
    army = examples["orcs"].but(regiments=(Regiment(hero="grom-the-paunch", units=("giant",)),))
    trial = contest(pitched_battle(3), [army, examples["dwarfs"], examples["chaos"]], ["quick"] * 3, 5)

    def played(executor):
        with executor:
            return Simulation(own, [trial], 9, detail=True).run(executor).trial_totals

    [expected] = played(thread)
    assert expected.disks[0, "giant", "copies"] == expected.games == 9
    assert {key[1] for key in expected.rounds} == {1, 2}
    spawning = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    assert played(Workers(1)) == played(Workers(3)) == played(spawning) == [expected]


def test_workers_load_the_engine_and_no_qt():
    with Workers(1) as workers:
        modules = workers.submit(eval, "list(__import__('sys').modules)").result()
    assert "builder.lab.simulation.batches" in modules
    assert not [name for name in modules if name.startswith(("PySide6", "jinja2", "weasyprint"))]


def test_a_dead_worker_stops_the_rest_and_keeps_the_games_so_far(catalogue, trial):
    simulation = Simulation(catalogue, [trial], 100_000)
    with Workers(2) as workers:
        simulation.run(workers, lambda: simulation.done > 2 and workers.processes[0].kill())
    assert "died" in simulation.stopped
    assert simulation.entrant_rate(0).games == simulation.done > 2
    assert all(process.returncode is not None for process in workers.processes)
