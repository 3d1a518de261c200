"""Dealing two armies out of one collection, and finding a pair that is an even match."""

from collections.abc import Sequence
from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy, random_army
from builder.english.components import army_title
from builder.lab.intervals import Rate
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import ProgressCallback, SimulationStopped, recording_stop_reason
from builder.lab.trials import contest
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle

Pair = tuple[Army, Army]

# A pair is even if the whole interval of its win rate lies this close to a half.
EVEN_WITHIN = 0.08
_TRIES_PER_PAIR = 8


class DealBudget(NamedTuple):
    """The work of a search. Each heat is how many pairs play, and how many games each."""

    heats: tuple[tuple[int, int], ...] = ((24, 16), (10, 50), (4, 140))
    final_games: int = 600
    most_deals: int = 4


class EvenPair(NamedTuple):
    """Two armies, and how often the first won the games that were played to check them."""

    armies: Pair
    rate: Rate

    @property
    def is_even(self) -> bool:
        return all(abs(end - 0.5) <= EVEN_WITHIN for end in self.rate.interval)

    @property
    def headline(self) -> str:
        return (
            "An even match" if self.is_even else "The closest match that was found, but not shown to be even"
        )

    @property
    def evidence(self) -> str:
        low, high = self.rate.interval
        return (
            f"{self.armies[0].name} won {self.rate.value:.0%} of {self.rate.games:,} games "
            f"between quick bots (likely {low:.0%} to {high:.0%})."
        )


def box_to_deal_from(collection: Collection | None) -> Collection:
    """One core box, for a player who has entered nothing."""
    return (
        collection
        if collection and (any(collection.boxes.values()) or collection.has_singles)
        else Collection()
    )


def deal_pair(catalogue: Catalogue, collection: Collection, rng: Random, regiments: int) -> Pair:
    """Two legal armies that can be on the table at once. Raises `NoLegalArmy`."""
    for _ in range(_TRIES_PER_PAIR):
        first = random_army(catalogue, rng, regiments=regiments, collection=collection)
        try:
            second = random_army(catalogue, rng, regiments=regiments, collection=collection, sharing=[first])
        except NoLegalArmy:
            continue
        first, second = (
            army.but(name=army_title(army.but(name=""), catalogue)[:200]) for army in (first, second)
        )
        return first, second
    raise NoLegalArmy(
        "The collection has too few heroes or command cards for two armies of this size. "
        "Try fewer regiments, or enter more boxes."
    )


class PairSearch:
    """A search for an even pair. Many are dealt, the closest go through heats, and one plays a final.

    The final's games are new ones, so that luck in the heats does not flatter the result. One seed gives one
    pair, with any number of workers. `best` is the closest finalist so far.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        collection: Collection,
        seed: int,
        regiments: int = STANDARD_REGIMENTS,
        budget: DealBudget | None = None,
    ) -> None:
        self._catalogue, self._collection, self._regiments = catalogue, collection, regiments
        self._rng, self._budget = Random(seed), budget or DealBudget()
        self.best: EvenPair | None = None
        self.stopped = ""
        self.deals = self.done = 0
        # Of one deal: `done` starts again with each.
        self.total = sum(pairs * games for pairs, games in self._budget.heats) + self._budget.final_games

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "PairSearch":
        """Raises `NoLegalArmy` if the collection holds no two armies."""
        with recording_stop_reason(self):
            while self.deals < self._budget.most_deals and not (self.best and self.best.is_even):
                self.deals, self.done = self.deals + 1, 0
                field = [EvenPair(pair, Rate(0, 0)) for pair in self._deal(on_progress)]
                for count, games in self._budget.heats:
                    field = sorted(self._play(field[:count], games, executor, on_progress), key=_unevenness)
                afresh = [field[0]._replace(rate=Rate(0, 0))]
                (finalist,) = self._play(afresh, self._budget.final_games, executor, on_progress)
                self.best = min(finalist, self.best or finalist, key=_unevenness)
        return self

    def _deal(self, on_progress: ProgressCallback) -> list[Pair]:
        """In a small collection, only some deals may leave enough for a second army."""
        pairs, refusals = [], []
        for _ in range(self._budget.heats[0][0]):
            on_progress()
            try:
                pairs.append(deal_pair(self._catalogue, self._collection, self._rng, self._regiments))
            except NoLegalArmy as why:
                refusals.append(why)
        if not pairs:
            raise refusals[0]
        return pairs

    def _play(
        self, pairs: Sequence[EvenPair], games: int, executor: Executor, on_progress: ProgressCallback
    ) -> list[EvenPair]:
        """The pairs, with that many more games in their rates."""
        seed, before = self._rng.randrange(1_000_000), self.done
        trials = [contest(pitched_battle(2), pair.armies, ("quick", "quick"), seed) for pair in pairs]
        simulation = Simulation(self._catalogue, trials, games)

        def report() -> None:
            self.done = before + simulation.done * len(pairs)
            on_progress()

        if why := simulation.run(executor, report).stopped:
            raise SimulationStopped(why)
        rates = (simulation.entrant_rate(0, number) for number in range(len(pairs)))
        return [
            EvenPair(armies, Rate(old.wins + new.wins, old.games + new.games))
            for (armies, old), new in zip(pairs, rates, strict=True)
        ]


def _unevenness(pair: EvenPair) -> float:
    return abs(pair.rate.value - 0.5)
