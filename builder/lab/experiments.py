"""The lab's experiments, and running one. Each experiment is a question with all that its answer rests on."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple, assert_never

from builder.lab.balancing.fairness import fairness_trial
from builder.lab.optimiser.limits import RecruitingLimits
from builder.lab.optimiser.search import Improvement
from builder.lab.reports.findings import Findings
from builder.lab.reports.improvement_report import improvement_findings
from builder.lab.reports.odds_tables import odds_data, odds_findings
from builder.lab.reports.simulation_report import comparison_findings, fairness_findings, gauntlet_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import Trial, gauntlet, with_army
from builder.lab.workers import Workers
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.report import Place
from builder.model.scenario import Scenario

_REPORT_SECONDS = 0.2


class GameSettings(NamedTuple):
    """How an experiment's games are played. `bots` are the studied army's, and then its opponents'."""

    scenario: Scenario
    bots: tuple[str, str]
    games: int
    seed: int


@dataclass(frozen=True)
class WinRateExperiment:
    """How often an army beats each opponent."""

    army: Army
    opponents: tuple[Army, ...]
    settings: GameSettings


@dataclass(frozen=True)
class ComparisonExperiment:
    """Which of two versions of a list does better in the same games."""

    army: Army
    other_version: Army
    opponents: tuple[Army, ...]
    settings: GameSettings


@dataclass(frozen=True)
class OddsExperiment:
    """The exact odds of each disk of one army against each of another. It plays no games."""

    army: Army
    enemy: Army


@dataclass(frozen=True)
class ImprovementExperiment:
    """Which legal changes make a list win more."""

    army: Army
    opponents: tuple[Army, ...]
    settings: GameSettings
    limits: RecruitingLimits
    locked: frozenset[Place] = frozenset()


@dataclass(frozen=True)
class FairnessExperiment:
    """How often each seat of a scenario wins. With no `armies`, random ones are made."""

    armies: tuple[Army, ...]
    settings: GameSettings
    swap_fixed_initiative: bool = False


GameExperiment = WinRateExperiment | ComparisonExperiment | ImprovementExperiment | FairnessExperiment
Experiment = GameExperiment | OddsExperiment

# Called often, with the games played, the games in all and, a few times a second, the findings so far.
# Whatever it raises stops the run.
ProgressReport = Callable[[int, int, Findings | None], object]


class ExperimentRun:
    """One run of an experiment. However it ends, `findings` then has what was found so far, if anything.

    `work` is the simulation or search behind them, and `catalogue` has the disks that they picture.
    """

    def __init__(self, experiment: Experiment, library: Catalogue) -> None:
        self.experiment, self.library, self.catalogue = experiment, library, library
        self.work: Simulation | Improvement | None = None
        self.findings: Findings | None = None

    def run(
        self,
        report: ProgressReport = lambda done, total, findings: None,
        make_executor: Callable[[], AbstractContextManager[Executor]] = Workers,
    ) -> Findings:
        """Runs it on an executor of its own. Raises `Unplayable`, `IllegalList`, or what `report` does."""
        experiment, library = self.experiment, self.library
        if isinstance(experiment, OddsExperiment):
            self.catalogue = odds_data(experiment.army, experiment.enemy, library).catalogue
            self.findings = odds_findings(
                experiment.army, experiment.enemy, library, lambda: report(0, 0, None)
            )
            return self.findings
        # The workers start first, so that they load while the games are got ready.
        with make_executor() as executor:
            work, findings_so_far = _prepare(experiment, library)
            self.work, self.catalogue, due = work, work.catalogue, 0.0

            def on_progress() -> None:
                nonlocal due
                if work.done and monotonic() > due:
                    report(work.done, work.total, findings_so_far())
                    due = monotonic() + _REPORT_SECONDS
                else:
                    report(work.done, work.total, None)

            try:
                work.run(executor, on_progress)
            finally:
                self.findings = findings_so_far()
        return self.findings


def _prepare(
    experiment: GameExperiment, catalogue: Catalogue
) -> tuple[Simulation | Improvement, Callable[[], Findings]]:
    """The work that answers it, and a function that reports on that work."""
    scenario, bots, games, seed = experiment.settings

    def simulate(
        describe: Callable[[Simulation], Findings], *trials: Trial
    ) -> tuple[Simulation, Callable[[], Findings]]:
        simulation = Simulation(catalogue, trials, games, detail=True)
        return simulation, lambda: describe(simulation)

    if isinstance(experiment, FairnessExperiment):
        swap = experiment.swap_fixed_initiative
        trial = fairness_trial(
            scenario, catalogue, seed, experiment.armies, bots[:1], swap_fixed_initiative=swap
        )
        return simulate(fairness_findings, trial)
    trial = gauntlet(scenario, experiment.army, experiment.opponents, seed, bots)
    match experiment:
        case WinRateExperiment():
            return simulate(gauntlet_findings, trial)
        case ComparisonExperiment():
            return simulate(comparison_findings, trial, with_army(trial, experiment.other_version))
        case ImprovementExperiment(limits=limits):
            search = Improvement(catalogue, trial, games, locked=experiment.locked, **limits._asdict())
            return search, lambda: improvement_findings(search)
        case _:
            assert_never(experiment)
