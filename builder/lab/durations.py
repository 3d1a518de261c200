"""How long an experiment will take, and how long it has left."""

from builder.compiled import in_use
from builder.english.words import counted
from builder.lab.balancing.check import FairnessCheck, usual_strong_games
from builder.lab.campaign_runs import CampaignRuns
from builder.lab.experiments import (
    CampaignExperiment,
    ExperimentWork,
    FairnessExperiment,
    GameExperiment,
    RankingExperiment,
)
from builder.lab.optimiser.search import Improvement
from builder.lab.ranking import Ranking
from builder.processes.pool import default_worker_count
from builder.scenarios.editing.seats import open_seats

# One core's seconds for a game of four regiments in all. They are first guesses, until a run has been timed.
_FIRST_GUESSES = {"strong": 0.9}
_FIRST_GUESS = 0.0021
_FROM_SOURCE = 27
_GROWTH_WITH_REGIMENTS = 1.3
# Making a game's share of a random army, in the same seconds.
_RECRUITING = 0.0023
_START_SECONDS = 0.4
_LEAST_TIMED = 1.0


def about(seconds: float) -> str:
    """A length of time, no more exactly than it is known."""
    if seconds < 3:
        return "a moment"
    if seconds < 55:
        return f"about {counted(round(seconds) if seconds < 15 else 5 * round(seconds / 5), 'second')}"
    if seconds < 90 * 60:
        return f"about {counted(round(seconds / 60), 'minute')}"
    hours = round(seconds / 3600)
    return f"about {counted(hours, 'hour')}" if hours < 48 else f"about {counted(round(hours / 24), 'day')}"


def time_left(done: int, total: int, seconds: float) -> str:
    """From the pace so far. It is empty until there is one."""
    return f"{about(seconds * (total - done) / done)} left" if done and seconds >= _LEAST_TIMED else ""


def _size(experiment: GameExperiment) -> float:
    """How many games of four regiments one of its games is worth."""
    scenario = experiment.settings.scenario
    armies = experiment.armies if isinstance(experiment, FairnessExperiment) else experiment.opponents
    usual = sum(len(army.regiments) for army in armies) / len(armies) if armies else 2
    regiments = sum(
        len(seat.army.regiments) if seat.army else seat.regiments or usual for seat in scenario.seats
    )
    return float((max(1, regiments) / 4) ** _GROWTH_WITH_REGIMENTS)


def _games(experiment: GameExperiment) -> int:
    if not isinstance(experiment, RankingExperiment):
        return experiment.settings.games
    ways = (1 + len(army.regiments) if army.reserve else 1 for army in experiment.armies)
    return experiment.settings.games * sum(ways)


def _recruiting_seconds(experiment: GameExperiment) -> float:
    is_random = isinstance(experiment, FairnessExperiment) and not experiment.armies
    return _RECRUITING * _size(experiment) if is_random and open_seats(experiment.settings.scenario) else 0


class DurationEstimates:
    """Guesses that follow the pace of the runs that this computer has made, with whichever bots."""

    def __init__(self) -> None:
        self._workers, self._slowness = default_worker_count(), 1 if in_use() else _FROM_SOURCE
        self._timed: dict[frozenset[str], float] = {}
        self._campaigns: dict[tuple[str, str], float] = {}

    def _seconds(self, experiment: GameExperiment, bots: tuple[str, ...], games: int) -> float:
        guess = self._slowness * sum(_FIRST_GUESSES.get(bot, _FIRST_GUESS) for bot in bots) / len(bots)
        each = self._timed.get(frozenset(bots), guess) * _size(experiment) + _recruiting_seconds(experiment)
        return _START_SECONDS + games * each / self._workers

    def _campaign_seconds(self, experiment: CampaignExperiment) -> float:
        """Until it has been timed, as if every chapter were played, at four regiments."""
        guess = self._slowness * _FIRST_GUESSES.get(experiment.bot, _FIRST_GUESS)
        each = self._campaigns.get(
            (experiment.campaign.name, experiment.bot), guess * len(experiment.campaign.chapters)
        )
        return _START_SECONDS + experiment.runs * each / self._workers

    def in_words(self, experiment: GameExperiment | CampaignExperiment) -> str:
        if isinstance(experiment, CampaignExperiment):
            return f"It will take {about(self._campaign_seconds(experiment))}."
        bots, games = experiment.settings.bots, _games(experiment)
        words = f"It will take {about(self._seconds(experiment, bots, games))}."
        if isinstance(experiment, FairnessExperiment) and (strong := usual_strong_games(games, set(bots))):
            words += f" Strong bots then check it in {about(self._seconds(experiment, ('strong',), strong))}."
        return words

    def learn(self, experiment: GameExperiment | CampaignExperiment, work: ExperimentWork) -> None:
        """From a run that is over."""
        if isinstance(work, CampaignRuns):
            if work.totals.seconds >= _LEAST_TIMED:
                self._campaigns[work.campaign.name, work.bots[0]] = work.totals.seconds / work.done
            return
        assert not isinstance(experiment, CampaignExperiment)
        if isinstance(work, FairnessCheck):
            simulations = [work.main, work.strong]
        elif isinstance(work, Ranking):
            simulations = [work.simulation]
        else:
            simulations = [work.check if isinstance(work, Improvement) else work]
        for played in simulations:
            if played.done and played.busy_seconds >= _LEAST_TIMED:
                each = played.busy_seconds / played.done / len(played.trials) - _recruiting_seconds(
                    experiment
                )
                self._timed[frozenset(played.trials[0].fixtures[0].bots)] = max(0, each) / _size(experiment)
