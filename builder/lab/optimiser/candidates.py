"""Making a promising list and playing a few games with it. This is what a worker runs in a search."""

import pickle
from collections.abc import Set
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from builder.lab.optimiser.value_model import PRIOR_SPREAD, Values, value_of
from builder.lab.optimiser.variations import Variations, places
from builder.lab.simulation.batches import Batch, play_batch
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import Trial, with_army
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Place

# What a disk or card must add to be worth changing for: about a fifth of a win in 100.
_COST_OF_A_CHANGE = 0.005
_MOST_LIKING = 2.0


class SearchSpace(NamedTuple):
    """The list to improve, its games, and what may change."""

    trial: Trial
    army: Army
    stock: Collection | None
    locked: Set[Place]
    handicap: int
    house_designs: bool

    def variations(self, catalogue: Catalogue, rng: Random, values: Values) -> Variations:
        """They lean towards what has a high value."""
        made = Variations(
            self.army, catalogue, rng, self.stock, self.locked, self.handicap, self.house_designs
        )
        leanings = {
            item: max(-_MOST_LIKING, min(_MOST_LIKING, 2 * v / PRIOR_SPREAD)) for item, v in values.items()
        }
        made.liking = {item: round(exp(leaning), 3) for item, leaning in leanings.items()}
        return made

    def promise(self, army: Army, values: Values, catalogue: Catalogue) -> float:
        """Its value, less a little for each change, so that nothing is changed for nothing."""
        changes = (places(army) - places(self.army)).total()
        return round(value_of(army, values, catalogue) - _COST_OF_A_CHANGE * changes, 6)


class CandidateTask(NamedTuple):
    """A list to make and play. `catalogue` and `space` are pickled, so that a worker reads each only once.

    It starts from `parent`, makes `leaps` changes at random, and then tries `steps` more, keeping those that
    `values` favours.
    """

    catalogue: bytes
    space: bytes
    parent: Army
    values: Values
    leaps: int
    steps: int
    seed: int
    numbers: range


@lru_cache(maxsize=2)
def _unpickled(catalogue: bytes, space: bytes) -> tuple[Catalogue, SearchSpace]:
    return pickle.loads(catalogue), pickle.loads(space)


def try_candidate(task: CandidateTask) -> tuple[Army, GameTotals]:
    catalogue, space = _unpickled(task.catalogue, task.space)
    rng = Random(task.seed)
    # What has never been played may be good, and gets its chance.
    untried = (*catalogue.disks, *catalogue.command_cards, *catalogue.deployment_cards)
    values = {item: round(rng.gauss(0, PRIOR_SPREAD), 5) for item in untried if task.numbers} | task.values
    variations, army = space.variations(catalogue, rng, values), task.parent
    for _ in range(task.leaps):
        if variations.allows(changed := variations.varied(army)):
            army = changed
    best = space.promise(army, values, catalogue)
    for _ in range(task.steps):
        changed = variations.varied(army)
        if (promise := space.promise(changed, values, catalogue)) > best and variations.allows(changed):
            army, best = changed, promise
    [totals], _ = play_batch(
        Batch(task.catalogue, pickle.dumps((with_army(space.trial, army),)), task.numbers)
    )
    return army, totals
