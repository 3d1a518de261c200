"""The lab's experiments: what each asks for, and how it is run. Nothing here touches a widget."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from builder.app.shell.jobs import Job
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.optimiser.search import USUAL_BUDGET, Improvement
from builder.lab.reports import simulation_report
from builder.lab.reports.findings import Findings
from builder.lab.reports.improvement_report import improvement_findings
from builder.lab.reports.odds_tables import odds_data, odds_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import Trial, gauntlet, with_army
from builder.lab.workers import Workers
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Place
from builder.model.scenario import Scenario

_REPORT_SECONDS = 0.2


@dataclass(frozen=True)
class Experiment:
    """`asks` names the parts of the form that it shows. `games` are the numbers to choose from."""

    title: str
    action: str
    headline: str
    invitation: str
    asks: tuple[str, ...]
    games: tuple[int, ...] = (20, 200, 1000, 4000, 20_000, 100_000)
    usual_games: int = 1000


RATES = Experiment(
    "Win rates",
    "Play the games",
    "Is this list any good?",
    "Choose an army, tick one opponent or a whole gauntlet, and press “Play the games”. You will see "
    "how often it wins, what each disk and card brings, and a typical win and loss to watch.",
    ("army", "opponents", "scenario", "play"),
)
COMPARE = Experiment(
    "Compare",
    "Compare them",
    "Which version is better?",
    "Choose two versions of a list. Both play the same opponents on the same seeds. To make a second "
    "version, use File > Duplicate in the army's tab, or set an edited list against its saved file.",
    ("army", "second", "opponents", "scenario", "play"),
)
ODDS = Experiment(
    "Odds",
    "Work out the odds",
    "Who should charge whom?",
    "Choose two armies, for the exact odds of every charge and volley between their disks.",
    ("army", "enemy"),
)
IMPROVE = Experiment(
    "Improve my army",
    "Search for better lists",
    "Could this list be better?",
    "Tick the opponents that you expect, and lock what you want to keep. The search tries hundreds of legal "
    "changes of heroes, units and cards, and measures the best few again on fresh seeds.",
    ("army", "opponents", "collection", "scenario", "play"),
    (USUAL_BUDGET // 11, USUAL_BUDGET, 4 * USUAL_BUDGET),
    USUAL_BUDGET,
)
FAIRNESS = Experiment(
    "Scenario fairness",
    "Test the scenario",
    "Is this scenario fair?",
    "Choose a scenario. Armies and the initiative go round the seats, to show how often each seat wins, "
    "which objectives are scored, and where disks fall.",
    ("scenario", "panel", "play"),
    (80, 400, 2000, 8000, 40_000),
    2000,
)
EXPERIMENTS = (RATES, COMPARE, ODDS, IMPROVE, FAIRNESS)
# The fields of an order that each part of the form fills in.
_FILLED_BY = {
    "army": ("army",),
    "second": ("other",),
    "enemy": ("other",),
    "opponents": ("opponents",),
    "panel": ("opponents", "swap_initiative"),
    "collection": ("collection", "locked"),
    "scenario": ("scenario",),
    "play": ("bots", "games", "seed"),
}


@dataclass(frozen=True)
class Order:
    """What the form said. `other` is version B, or the enemy in a table of odds."""

    catalogue: Catalogue
    army: Army
    other: Army
    opponents: list[Army]
    scenario: Scenario
    bots: tuple[str, str]
    games: int
    seed: int
    locked: frozenset[Place]
    collection: Collection | None
    swap_initiative: bool

    def differs(self, other: "Order", experiment: Experiment) -> bool:
        """In anything that the experiment asks for."""
        return any(
            getattr(self, name) != getattr(other, name)
            for part in experiment.asks
            for name in _FILLED_BY[part]
        )


class Run:
    """The UI thread may read `work` and `findings` once the job has ended, even if it was cancelled."""

    def __init__(self, experiment: Experiment, order: Order) -> None:
        self.experiment, self.order = experiment, order
        self.catalogue = order.catalogue
        self.work: Simulation | Improvement | None = None
        self.findings: Findings | None = None

    def carry_out(self, job: Job) -> None:
        order = self.order
        if self.experiment is ODDS:
            self.catalogue = odds_data(order.army, order.other, order.catalogue).catalogue
            self.findings = odds_findings(order.army, order.other, order.catalogue, lambda: job.report(0, 0))
            return
        with Workers() as workers:
            work, report = self._prepare()
            self.work, self.catalogue, due = work, work.catalogue, 0.0

            def pulse() -> None:
                nonlocal due
                if job.cancelled or monotonic() > due:
                    job.report(work.done, work.total, report() if work.done else None)
                    due = monotonic() + _REPORT_SECONDS

            try:
                work.run(workers, pulse)
            finally:
                self.findings = report()

    def _prepare(self) -> tuple[Simulation | Improvement, Callable[[], Findings]]:
        order, trials = self.order, self._trials()
        if self.experiment is IMPROVE:
            search = Improvement(order.catalogue, trials[0], order.games, order.collection, order.locked)
            return search, lambda: improvement_findings(search)
        simulation = Simulation(order.catalogue, trials, order.games, detail=True)
        report = {
            COMPARE: simulation_report.comparison_findings,
            FAIRNESS: simulation_report.fairness_findings,
        }
        return simulation, lambda: report.get(self.experiment, simulation_report.gauntlet_findings)(
            simulation
        )

    def _trials(self) -> list[Trial]:
        order = self.order
        if self.experiment is FAIRNESS:
            return [
                fairness_trial(
                    order.scenario,
                    order.catalogue,
                    order.seed,
                    order.opponents,
                    order.bots[:1],
                    swap_fixed_initiative=order.swap_initiative,
                )
            ]
        trial = gauntlet(order.scenario, order.army, order.opponents, order.seed, order.bots)
        return [trial, with_army(trial, order.other)] if self.experiment is COMPARE else [trial]
