"""The games that worth is measured in, and sharing them out among workers."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import lru_cache
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.lab.simulation.scheduling import map_in_order
from builder.lab.worth.dealing import ArmyDealer
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle

T = TypeVar("T")
# Called with the games played and the games in all. Whatever it raises stops the work.
GamesProgress = Callable[[int, int], object]
POINTS_DO_NOT_HELP = (
    "Under these rules, more units do not clearly help our bots to win, so worth cannot be measured."
)
_BATCH = 25
# Unspent points help to win the initiative, which would be taken for part of a missing disk's worth.
_FIELD = pitched_battle(2).but(initiative=(0, 1))


class Unmeasurable(Exception):
    """The games say nothing of points. The message says why."""


def advantage(catalogue: Catalogue, one: Army, other: Army, seat: int, seed: int) -> float:
    """Plays a game with `one` in that seat, and gives a half if it wins, or else minus a half."""
    game = new_game(Matchup(catalogue, _FIELD, [other, one] if seat else [one, other]), seed)
    outcome = play_out(game, [make_bot("quick", seed, each) for each in range(2)])
    # Counting the lead in the score as well is hardly more precise, and undervalues cheap disks.
    return 0.5 if outcome.winner == seat else -0.5


class Sampling(NamedTuple, Generic[T]):
    """A way to draw samples. `draw` is a module's function of a dealer, random numbers and a seat."""

    draw: Callable[[ArmyDealer, Random, int], T]
    catalogue: Catalogue
    seed: str
    on_trial: str = ""

    def run(self, count: int, executor: Executor, on_progress: Callable[[int], object]) -> list[T]:
        """Each sample has its own random numbers, so any number of workers gives the same ones."""
        pickled, samples = pickle.dumps(self), list[T]()
        batches = ((pickled, range(first, min(count, first + _BATCH))) for first in range(0, count, _BATCH))
        drawn: Iterator[list[T]] = map_in_order(
            executor, _draw_batch, batches, lambda: on_progress(len(samples))
        )
        for batch in drawn:
            samples += batch
        return samples


@lru_cache(maxsize=2)
def _unpickled(pickled: bytes) -> tuple[Sampling[object], ArmyDealer]:
    sampling = pickle.loads(pickled)
    return sampling, ArmyDealer(sampling.catalogue, sampling.on_trial)


def _draw_batch(batch: tuple[bytes, range]) -> list[Any]:
    sampling, dealer = _unpickled(batch[0])
    return [sampling.draw(dealer, Random(f"{sampling.seed} {number}"), number % 2) for number in batch[1]]
