"""The search for a better list.

Each generation varies the best lists so far and races them on the same seeds, dropping most after each heat.
Winners of a race look better than they are, so what is proposed is measured again on seeds that the search
never saw. Budgets are in games, so a seed always gives the same proposals.
"""

import pickle
from collections import Counter
from collections.abc import Set
from concurrent.futures import Executor
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from builder.army.checks import check_army
from builder.army.collection import boxes_in_words, boxes_needed, components_needed, shortages
from builder.army.house_designs import is_house_design
from builder.english.words import join
from builder.lab.intervals import Gain, Rate
from builder.lab.optimiser.limits import RecruitingLimits
from builder.lab.optimiser.variations import Variations, places
from builder.lab.simulation import Simulation
from builder.lab.simulation.batches import Batch
from builder.lab.simulation.scheduling import (
    ProgressCallback,
    check_failure_limit,
    play_batches,
    recording_stop_reason,
)
from builder.lab.simulation.totals import GameFailure, GameTotals
from builder.lab.trials import Trial, with_army
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Place
from builder.packs.pairing import as_seated, catalogue_for

USUAL_BUDGET = 44_000
LEAST_BUDGET = 200
PROPOSALS = 3
_FRESH = 1_000_000_000
_FRESH_SHARE = 1 / 6
_GENERATIONS = 6
_FIELD = 64
_HEATS = 3
_THINNING = 3
_PARENTS = 4
_LONGEST_BATCH = 64
# A point of lead is worth this much of a win. It tells lists apart in fewer games than wins alone.
_LEAD = 0.08


class IllegalList(ValueError):
    """The list to improve breaks the rules. The message gives its faults."""


class Proposal(NamedTuple):
    """A list that may be better. `rate` and `gain` count only games on fresh seeds, so none at first."""

    army: Army
    rate: Rate
    gain: Gain


def _merit(totals: GameTotals) -> float:
    total = sum(count * (won + _LEAD * lead) for (won, lead), count in sorted(totals.margins.items()))
    return total / totals.games if totals.games else -1.0


def _contents(army: Army) -> frozenset[tuple[tuple[str, str | None], int]]:
    """The same disks shared out differently between the regiments are no new list to try."""
    return frozenset(Counter((place.section, place.item) for place in places(army).elements()).items())


class Improvement:
    """The search for a better version of the trial's subject, within the `RecruitingLimits` given.

    Raises `IllegalList`, or `Unplayable` as a simulation does.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        trial: Trial,
        budget: int = USUAL_BUDGET,
        collection: Collection | None = None,
        locked: Set[Place] = frozenset(),
        *,
        any_boxes: bool = False,
        house_designs: bool = False,
    ) -> None:
        self.check = Simulation(catalogue, [trial], 0)
        self.trial, self.total = trial, max(budget, LEAST_BUDGET)
        fixture = trial.fixtures[0]
        self.army = as_seated(trial.army(trial.subject), fixture.scenario)
        self.catalogue = catalogue = catalogue_for(self.army, catalogue)
        handicap = fixture.scenario.seats[fixture.entrants.index(trial.subject)].handicap
        if errors := check_army(self.army, catalogue, handicap=handicap).errors:
            raise IllegalList(
                " ".join(["Only a legal list can be improved.", *(f"{e.message}." for e in errors)])
            )
        self.stopped = ""
        self.leaders: list[Army] = []
        self._failures: list[GameFailure] = []
        self._searched = 0
        self._next_number = 0
        self._rng = Random(trial.seed)
        self.limits = RecruitingLimits(collection, any_boxes, house_designs)
        stock = self.limits.stock_for(self.army, catalogue)
        self._variations = Variations(self.army, catalogue, self._rng, stock, locked, handicap, house_designs)
        self._seen = {_contents(self.army)}
        self._credit: dict[str, float] = {}

    @property
    def tried(self) -> int:
        return len(self._seen) - 1

    @property
    def done(self) -> int:
        return self._searched + self.check.done * len(self.check.trials)

    @property
    def failures(self) -> list[GameFailure]:
        return self._failures + [failure for totals in self.check.trial_totals for failure in totals.failures]

    @property
    def baseline(self) -> Rate:
        return self.check.entrant_rate(self.trial.subject)

    @property
    def proposals(self) -> list[Proposal]:
        """In the search's order, since ranking by the fresh games would flatter the first."""
        if len(self.check.trials) == 1:
            return [Proposal(army, Rate(0, 0), Gain(0, 0, 0)) for army in self.leaders]
        return [
            Proposal(
                army,
                self.check.entrant_rate(self.trial.subject, n),
                Gain.of(self.check.trial_totals[n].pairs),
            )
            for n, army in enumerate(self.leaders, 1)
        ]

    @property
    def best(self) -> Proposal | None:
        """The first whose gain is more than noise."""
        return next((proposal for proposal in self.proposals if proposal.gain.side > 0), None)

    def boxes_needed(self, proposal: Proposal) -> dict[str, int]:
        """By pack id. A pack that came in the army's file goes by the id that it has there."""
        carried, boxes = self.catalogue.carried, boxes_needed(proposal.army, self.catalogue)
        return {carried[box].id if box in carried else box: count for box, count in boxes.items()}

    def needs_in_words(self, proposal: Proposal) -> str:
        """The boxes that a proposal needs, the cards to print for it, and what the player lacks of it."""
        catalogue, collection = self.catalogue, self.limits.collection
        sentences = [f"Needs {boxes_in_words(boxes_needed(proposal.army, catalogue), catalogue)}."]
        held = components_needed([proposal.army], catalogue)
        if to_print := [entry.name for entry, _ in held if is_house_design(entry)]:
            sentences.append(f"House designs, in no box: {join(to_print)}.")
        if collection and (short := shortages([proposal.army], catalogue, collection)):
            sentences.append(f"Your collection lacks {join(f'{s.missing} × {s.entry.name}' for s in short)}.")
        return " ".join(sentences)

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "Improvement":
        """However it ends, `proposals` has the best lists so far."""
        fresh = int(self.total * _FRESH_SHARE)
        with recording_stop_reason(self):
            self._search(executor, on_progress, self.total - fresh)
            trials = [self.trial, *(with_army(self.trial, army) for army in self.leaders)]
            self.check = Simulation(self.catalogue, trials, fresh // len(trials), first=_FRESH)
            self.stopped = self.check.run(executor, on_progress).stopped
        return self

    def _search(self, executor: Executor, on_progress: ProgressCallback, budget: int) -> None:
        parents, each = [self.army], budget // _GENERATIONS
        size = max(_PARENTS + 2, min(_FIELD * max(1, round((budget / USUAL_BUDGET) ** 0.5)), each // 24))
        modest: list[Army] = []
        for generation in range(_GENERATIONS):
            field = parents + self._offspring(parents, size - len(parents), generation)
            if len(field) == 1:
                return
            parents = self._race(field, each, executor, on_progress)[:_PARENTS]
            ranked = [army for army in parents if army is not self.army]
            # The first generation's best is close to the list as it is, for those who want a smaller change.
            modest = modest or ranked[:1]
            self.leaders = list(dict.fromkeys([*ranked[: PROPOSALS - 1], *modest, *ranked]))[:PROPOSALS]

    def _offspring(self, parents: list[Army], count: int, generation: int) -> list[Army]:
        rng, variations, found = self._rng, self._variations, list[Army]()
        most_changes = max(1, 4 - generation)
        for _ in range(8 * count):
            army = parents[min(rng.randrange(len(parents)), rng.randrange(len(parents)))]
            if len(parents) > 1 and rng.random() < 0.3:
                army = variations.varied(variations.crossed(army, rng.choice(parents)), rng.randrange(2))
            else:
                army = variations.varied(army, rng.randint(1, most_changes + 1))
            if _contents(army) not in self._seen and variations.allows(army):
                self._seen.add(_contents(army))
                found.append(army)
                if len(found) == count:
                    break
        return found

    def _race(
        self, field: list[Army], budget: int, executor: Executor, on_progress: ProgressCallback
    ) -> list[Army]:
        """The last heat's lists, best first."""
        catalogue = pickle.dumps(self.catalogue)
        trial_totals = {army: GameTotals() for army in field}
        for heat in range(_HEATS):
            field = field[: max(_PARENTS, len(field) // _THINNING)] if heat else field
            numbers = range(self._next_number, self._next_number + max(1, budget // _HEATS // len(field)))
            self._next_number = numbers.stop
            parts = [numbers[at : at + _LONGEST_BATCH] for at in range(0, len(numbers), _LONGEST_BATCH)]
            trials = (pickle.dumps((with_army(self.trial, army),)) for army in field)
            batches = (Batch(catalogue, pickled, part) for pickled in trials for part in parts)
            for done, ([totals], _) in enumerate(play_batches(executor, batches, on_progress)):
                trial_totals[field[done // len(parts)]].add(totals)
                self._searched += totals.games + len(totals.failures)
                self._failures += totals.failures
                check_failure_limit(len(self._failures))
            if not heat:
                self._learn({army: _merit(trial_totals[army]) for army in field})
            field = sorted(field, key=lambda army: -_merit(trial_totals[army]))
        return field

    def _learn(self, merits: dict[Army, float]) -> None:
        """Leans later changes towards the disks and cards that did well across the whole field."""
        usual = fmean(merits.values())
        with_it: dict[str, list[float]] = {}
        for army, merit in merits.items():
            for item in dict.fromkeys(place.item or "" for place in places(army)):
                with_it.setdefault(item, []).append(merit - usual)
        for item, leads in with_it.items():
            without = len(merits) - len(leads)
            effect = sum(leads) / (len(leads) * without / len(merits) + 5)
            self._credit[item] = 0.8 * self._credit.get(item, 0) + effect
        self._variations.liking = {
            item: round(exp(max(-1.5, min(1.5, 8 * credit))), 3) for item, credit in self._credit.items()
        }
