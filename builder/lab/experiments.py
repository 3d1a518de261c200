"""The lab's experiments, and running one. Each experiment is a question with all that its answer rests on."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from time import monotonic
from typing import NamedTuple, assert_never

from builder.engine.specs.components import Unplayable
from builder.lab.balancing.check import FairnessCheck
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.campaign_runs import CampaignRuns
from builder.lab.optimiser.limits import RecruitingLimits
from builder.lab.optimiser.search import Improvement
from builder.lab.ranking import Ranking
from builder.lab.reports.campaign_report import campaign_findings
from builder.lab.reports.fairness_report import fairness_findings
from builder.lab.reports.findings import Findings
from builder.lab.reports.improvement_report import improvement_findings
from builder.lab.reports.odds_tables import odds_data, odds_findings
from builder.lab.reports.ranking_report import ranking_findings
from builder.lab.reports.simulation_report import gauntlet_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import gauntlet
from builder.lab.workers import Workers
from builder.library.lab_results import LabResult
from builder.model.army import Army
from builder.model.campaign import Campaign
from builder.model.catalogue import Catalogue
from builder.model.report import Place
from builder.model.scenario import Scenario

_REPORT_SECONDS = 0.2


class GameSettings(NamedTuple):
    """How an experiment's games are played. `bots` are the studied army's, and then its opponents'.

    `seat` is the studied army's, if it is not the first that is open.
    """

    scenario: Scenario
    bots: tuple[str, str]
    games: int
    seed: int
    seat: int | None = None


@dataclass(frozen=True)
class WinRateExperiment:
    """How often an army beats each opponent."""

    army: Army
    opponents: tuple[Army, ...]
    settings: GameSettings


@dataclass(frozen=True)
class RankingExperiment:
    """Which of some lists does best in the same games."""

    armies: tuple[Army, ...]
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


@dataclass(frozen=True)
class CampaignExperiment:
    """Whether an early win decides a campaign, from that many `runs` of the whole of it."""

    campaign: Campaign
    bot: str
    runs: int
    seed: int


GameExperiment = WinRateExperiment | RankingExperiment | ImprovementExperiment | FairnessExperiment
Experiment = GameExperiment | CampaignExperiment | OddsExperiment
ExperimentWork = Simulation | Ranking | Improvement | FairnessCheck | CampaignRuns

# Called often, with the games played, the games in all and, a few times a second, the findings so far.
# Whatever it raises stops the run.
ProgressReport = Callable[[int, int, Findings | None], object]


class ExperimentRun:
    """One run of an experiment. However it ends, `findings` then has what was found so far, if anything.

    `work` is the simulation or search behind them, and `catalogue` has the disks that they picture.
    """

    def __init__(self, experiment: Experiment, library: Catalogue) -> None:
        self.experiment, self.library, self.catalogue = experiment, library, library
        self.work: ExperimentWork | None = None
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
            self.work, self.catalogue = work, work.catalogue
            due, has_begun = 0.0, False

            def on_progress() -> None:
                nonlocal due, has_begun
                has_begun = has_begun or bool(work.done)
                if has_begun and monotonic() > due:
                    report(work.done, work.total, findings_so_far())
                    due = monotonic() + _REPORT_SECONDS
                else:
                    report(work.done, work.total, None)

            try:
                work.run(executor, on_progress)
            finally:
                self.findings = findings_so_far()
        return self.findings

    def list_results(self) -> dict[Army, LabResult]:
        """The win rate of each list that was studied, if the run has played all its games."""
        experiment, work = self.experiment, self.work
        if (
            isinstance(experiment, OddsExperiment | FairnessExperiment | CampaignExperiment)
            or work is None
            or work.stopped
        ):
            return {}
        if isinstance(work, Ranking):
            rates = {each.army: each.rate for each in work.placings}
        elif isinstance(work, Improvement):
            rates = {work.trial.army(0): work.baseline} | {each.army: each.rate for each in work.proposals}
        else:
            assert isinstance(work, Simulation)
            rates = {work.trials[0].army(0): work.entrant_rate(0)}
        return {
            army: LabResult(
                win_rate=rate.value,
                interval=rate.interval,
                games=rate.games,
                opponents=len(experiment.opponents),
                scenario=experiment.settings.scenario.name,
                played_on=date.today(),
            )
            for army, rate in rates.items()
            if rate.games
        }


def _prepare(
    experiment: GameExperiment | CampaignExperiment, catalogue: Catalogue
) -> tuple[ExperimentWork, Callable[[], Findings]]:
    """The work that answers it, and a function that reports on that work."""
    if isinstance(experiment, CampaignExperiment):
        sides = [experiment.bot] * len(experiment.campaign.sides)
        runs = CampaignRuns(catalogue, experiment.campaign, experiment.runs, sides, experiment.seed)
        return runs, lambda: campaign_findings(runs)
    scenario, bots, games, seed, seat = experiment.settings
    match experiment:
        case FairnessExperiment(armies=armies, swap_fixed_initiative=swap):
            trial = fairness_trial(scenario, catalogue, seed, armies, bots[:1], swap_fixed_initiative=swap)
            check = FairnessCheck(catalogue, trial, games)
            return check, lambda: fairness_findings(check)
        case WinRateExperiment(army=army, opponents=opponents):
            trial = gauntlet(scenario, army, opponents, seed, bots, seat=seat)
            simulation = Simulation(catalogue, [trial], games, detail=True)
            return simulation, lambda: gauntlet_findings(simulation)
        case RankingExperiment(armies=armies, opponents=opponents):
            if not armies:
                raise Unplayable("Tick the lists to rank.")
            trial = gauntlet(scenario, armies[0], opponents, seed, bots, seat=seat)
            ranking = Ranking(catalogue, trial, armies, games, detail=True)
            return ranking, lambda: ranking_findings(ranking)
        case ImprovementExperiment(army=army, opponents=opponents, limits=limits):
            trial = gauntlet(scenario, army, opponents, seed, bots, seat=seat)
            search = Improvement(catalogue, trial, games, locked=experiment.locked, **limits._asdict())
            return search, lambda: improvement_findings(search)
        case _:
            assert_never(experiment)
