"""A test of fairness: many games between quick bots, and then a few between strong ones."""

from concurrent.futures import Executor

from builder.lab.balancing.fairness import even_share
from builder.lab.balancing.verdict import SeatRates
from builder.lab.intervals import Rate
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import ProgressCallback
from builder.lab.trials import Trial, with_bot
from builder.model.catalogue import Catalogue

_GAMES_FOR_EACH_STRONG = 20
_LEAST_CHECKED = 200
_LEAST_STRONG, _MOST_STRONG = 24, 400
_FIRST_STRONG = 1_200_000_000


def usual_strong_games(games: int, bots: set[str]) -> int:
    """Only quick bots are checked, and only once they have played enough games to have a verdict."""
    if bots != {"quick"} or games < _LEAST_CHECKED:
        return 0
    return min(_MOST_STRONG, max(_LEAST_STRONG, games // _GAMES_FOR_EACH_STRONG))


def seat_rates(simulation: Simulation) -> tuple[Rate, ...]:
    return tuple(map(simulation.entrant_rate, range(len(simulation.trials[0].names))))


def strong_simulation(catalogue: Catalogue, trial: Trial, games: int) -> Simulation:
    """Other games of the trial, between strong bots.

    They are few, and take far longer than making armies does. So each has new ones, which tells most.
    """
    trial = trial._replace(line_ups=trial.line_ups and trial.line_ups.one_game_each())
    return Simulation(catalogue, [with_bot(trial, "strong")], games, first=_FIRST_STRONG)


class FairnessCheck:
    """The `main` games of a fairness trial, and the `strong` ones that check their verdict."""

    def __init__(
        self, catalogue: Catalogue, trial: Trial, games: int, strong_games: int | None = None
    ) -> None:
        if strong_games is None:
            strong_games = usual_strong_games(games, {bot for each in trial.fixtures for bot in each.bots})
        self.main = Simulation(catalogue, [trial], games, detail=True)
        self.strong = strong_simulation(catalogue, trial, strong_games)

    @property
    def catalogue(self) -> Catalogue:
        return self.main.catalogue

    @property
    def is_checking(self) -> bool:
        """Whether the main games are over, and the strong ones are not."""
        return self.main.done == self.main.total and self.strong.done < self.strong.total and not self.stopped

    @property
    def done(self) -> int:
        """Of the games that are being played: one count of both kinds would say nothing of the time left."""
        return (self.strong if self.is_checking else self.main).done

    @property
    def total(self) -> int:
        return (self.strong if self.is_checking else self.main).total

    @property
    def stopped(self) -> str:
        return self.main.stopped or self.strong.stopped

    @property
    def rates(self) -> SeatRates:
        """The strong bots count once they have ended, so that a passing streak never changes the verdict."""
        strong = seat_rates(self.strong) if self.strong.done and not self.is_checking else ()
        return SeatRates(even_share(self.main.trials[0].fixtures[0].scenario), seat_rates(self.main), strong)

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "FairnessCheck":
        if not self.main.run(executor, on_progress).stopped:
            self.strong.run(executor, on_progress)
        return self
