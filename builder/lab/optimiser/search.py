"""The search for a better list.

Each round plays a few games with each of many lists, fits the value of every disk and card to all the games
so far, and makes the next lists from that fit. The best list is then cut into swaps, each swap is measured,
and those worth nothing are dropped. What a search picks looks better than it is, so the proposals are
measured again in games that it never saw. Budgets are in games, so a seed always gives the same proposals.
"""

import pickle
from collections.abc import Sequence, Set
from concurrent.futures import Executor
from random import Random
from typing import Literal, NamedTuple

from builder.army.checks import check_army
from builder.army.collection import boxes_in_words, boxes_needed, components_needed, shortages
from builder.army.house_designs import is_house_design
from builder.english.words import join
from builder.lab.intervals import Gain, Rate
from builder.lab.optimiser.candidates import CandidateTask, SearchSpace, try_candidate
from builder.lab.optimiser.limits import RecruitingLimits
from builder.lab.optimiser.shares import Share, design, shares_from
from builder.lab.optimiser.swaps import Swap, lined_up, split_into_swaps, with_swaps
from builder.lab.optimiser.value_model import ValueModel, value_of
from builder.lab.optimiser.variations import places
from builder.lab.simulation import Simulation
from builder.lab.simulation.batches import Batch, pickled_trials
from builder.lab.simulation.scheduling import (
    ProgressCallback,
    check_failure_limit,
    map_in_order,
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

USUAL_BUDGET = 9_600
LEAST_BUDGET = 200
# The number of the first game that measures the proposals, and the parts of the budget after the search.
_FRESH = 1_000_000_000
_SHARES_PART, _FRESH_PART = 0.16, 0.17
_ROUNDS = 13
_GAMES_A_LIST = 20
_MOST_LISTS_A_ROUND = 200
_LONGEST_BATCH = 64
_PARENTS = 6
_MOST_LEAPS = 6
_STEPS, _LAST_STEPS = 8, 50
_MEMORY = 0.92
_SINGLE_SWAPS_TRIED, _SINGLE_SWAPS_CUT = 120, 6
# In the model's units: about a third of a win in 100, and two.
_LEAST_WORTH, _DOUBT = 0.008, 0.05

ProposalKind = Literal["whole", "short", "single"]


class IllegalList(ValueError):
    """The list to improve breaks the rules. The message gives its faults."""


class Proposal(NamedTuple):
    """A list that may be better: with every swap worth making, with the best few, or with the best one.

    `rate` and `gain` count only games that the search never saw, so none at first.
    """

    army: Army
    kind: ProposalKind
    shares: tuple[Share, ...] = ()
    rate: Rate = Rate(0, 0)
    gain: Gain = Gain(0, 0, 0)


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
        self.limits = RecruitingLimits(collection, any_boxes, house_designs)
        stock = self.limits.stock_for(self.army, catalogue)
        self._space = SearchSpace(trial, self.army, stock, frozenset(locked), handicap, house_designs)
        self._pickled = pickle.dumps(catalogue), pickle.dumps(self._space)
        self._rng = Random(trial.seed)
        self._model = ValueModel(catalogue)
        self._allows = self._space.variations(catalogue, self._rng, {}).allows
        self._tried = {self.army: None}
        self._leaders: list[Proposal] = []
        self._failures: list[GameFailure] = []
        self._searched = 0
        self._next_number = 0

    def _effort(self, usual: int) -> int:
        """Thinking is cut down with a small budget, or it would take longer than the games."""
        return max(2, min(usual, 3 * usual * self.total // USUAL_BUDGET))

    @property
    def tried(self) -> int:
        return len(self._tried) - 1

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
        """The greatest gain first."""
        if len(self.check.trials) == 1:
            return self._leaders
        measured = []
        for version, leader in enumerate(self._leaders, 1):
            rate, gain = self.check.entrant_rate(self.trial.subject, version), self.check.gain(version)
            shares = (Share(leader.shares[0].swap, gain),) if len(leader.shares) == 1 else leader.shares
            measured.append(leader._replace(shares=shares, rate=rate, gain=gain))
        # More swaps for less gain than the best one alone is no offer.
        least = max(each.gain.value for each in measured if each.kind == "single")
        measured = [each for each in measured if each.kind != "short" or each.gain.value > least]
        return sorted(measured, key=lambda each: (each.gain.side < 1, -each.gain.value, len(each.shares)))

    @property
    def best(self) -> Proposal | None:
        """The first proposal, if its gain is more than luck."""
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
        for_shares, fresh = int(self.total * _SHARES_PART), int(self.total * _FRESH_PART)
        with recording_stop_reason(self):
            self._search(executor, on_progress, self.total - for_shares - fresh)
            if self._leaders:
                swaps = self._split(self._leaders[0].army)
                self._leaders = self._propose(self._measure(swaps, executor, on_progress, for_shares))
            trials = [self.trial, *(with_army(self.trial, leader.army) for leader in self._leaders)]
            games = min(self.total - self._searched, fresh + for_shares) // len(trials)
            self.check = Simulation(self.catalogue, trials, games, first=_FRESH)
            self.stopped = self.check.run(executor, on_progress).stopped
        return self

    # Searching

    def _search(self, executor: Executor, on_progress: ProgressCallback, budget: int) -> None:
        games = min(_GAMES_A_LIST, max(2, budget // (_ROUNDS * _PARENTS)))
        games = max(games, budget // (_ROUNDS * _MOST_LISTS_A_ROUND))
        # Whole turns round the opponents and seats, where those are few, so that no list gets easier games.
        games -= games % len(self.trial.fixtures) if games > len(self.trial.fixtures) else 0
        lists = budget // games
        for number in range(_ROUNDS):
            count = lists * (number + 1) // _ROUNDS - lists * number // _ROUNDS
            self._model.fade(_MEMORY)
            self._try(self._tasks(count, games), executor, on_progress)
            if not self.tried and self._next_number >= _PARENTS * _GAMES_A_LIST:
                return
        # The last climb plays no games, and takes no chances.
        values = self._model.values
        last = [
            CandidateTask(
                *self._pickled,
                army,
                values,
                0,
                self._effort(_LAST_STEPS),
                self._rng.getrandbits(32),
                range(0),
            )
            for army in self._most_promising()[:4]
        ]
        self._try(last, executor, on_progress)

    def _most_promising(self) -> list[Army]:
        values = self._model.values
        return sorted(self._tried, key=lambda army: -self._space.promise(army, values, self.catalogue))

    def _tasks(self, count: int, games: int) -> list[CandidateTask]:
        """Each list is made for its own sample of the values, so what is in doubt gets tried."""
        rng, parents, tasks = self._rng, self._most_promising()[:_PARENTS], []
        for _ in range(count):
            leaps, steps = (
                (rng.randint(0, 1), self._effort(_STEPS)) if self.tried else (rng.randint(1, _MOST_LEAPS), 0)
            )
            parent, values, seed = rng.choice(parents), self._model.sample(rng), rng.getrandbits(32)
            tasks.append(CandidateTask(*self._pickled, parent, values, leaps, steps, seed, self._take(games)))
        return tasks

    def _take(self, games: int) -> range:
        """The numbers of some games that have not been played."""
        self._next_number += games
        return range(self._next_number - games, self._next_number)

    def _try(self, tasks: list[CandidateTask], executor: Executor, on_progress: ProgressCallback) -> None:
        for army, totals in map_in_order(executor, try_candidate, tasks, on_progress):
            self._tried[army] = None
            self._count(totals)
            self._model.add(army, totals)
        self._model.fit()
        others = (army for army in self._most_promising() if places(army) != places(self.army))
        self._leaders = [Proposal(best, "whole")] if (best := next(others, None)) else []

    def _count(self, totals: GameTotals) -> None:
        self._searched += totals.games + len(totals.failures)
        self._failures += totals.failures
        check_failure_limit(len(self._failures))

    # From the best list to the proposals

    def _split(self, army: Army) -> list[Swap]:
        # The order of the regiments matters only where one arrives late.
        if not any(seat.waves for seat in self.trial.fixtures[0].scenario.seats):
            army = lined_up(self.army, army, self.catalogue, self._allows)
        values = self._model.values
        return split_into_swaps(
            self.army, army, self.catalogue, self._allows, lambda item: values.get(item, 0)
        )

    def _with(self, swaps: Sequence[Swap]) -> Army:
        return with_swaps(self.army, swaps, self.catalogue)

    def _value(self, swaps: Sequence[Swap]) -> float:
        return round(value_of(self._with(swaps), self._model.values, self.catalogue), 6)

    def _measure(
        self, swaps: list[Swap], executor: Executor, on_progress: ProgressCallback, budget: int
    ) -> list[Share]:
        if len(swaps) == 1:
            return [Share(swaps[0], Gain(0, 0, 0))]
        rows = [tuple(map(self._with, sides)) for sides in design(swaps)]
        games, batches = max(1, budget // (2 * len(rows))), []
        for row, armies in enumerate(rows):
            trials, numbers = (
                pickled_trials([with_army(self.trial, army) for army in armies]),
                self._take(games),
            )
            parts = (numbers[at : at + _LONGEST_BATCH] for at in range(0, games, _LONGEST_BATCH))
            batches += [(row, Batch(self._pickled[0], trials, part)) for part in parts]
        sums = [(GameTotals(), GameTotals()) for _ in rows]
        played = play_batches(executor, (batch for _, batch in batches), on_progress)
        for (row, _), (both, _) in zip(batches, played, strict=True):
            for totals, more in zip(sums[row], both, strict=True):
                totals.add(more)
                self._count(more)
        for armies, pair in zip(rows, sums, strict=True):
            for army, totals in zip(armies, pair, strict=True):
                self._model.add(army, totals)
        self._model.fit()
        gains = [Gain(a.won_over.total(), b.won_over.total(), min(a.games, b.games)) for a, b in sums]
        return shares_from(swaps, gains)

    def _allowed(self, shares: Sequence[Share]) -> bool:
        return self._allows(self._with([share.swap for share in shares]))

    def _pruned(self, shares: list[Share], most_left: int) -> list[Share]:
        """Drops the swap that is missed least, while that is worth too little or there are too many."""
        while shares:
            whole, choices = self._value([share.swap for share in shares]), []
            for share in shares:
                rest = [each for each in shares if each is not share]
                # One that gained nothing when it was measured needs much more in its favour.
                doubt = _DOUBT if share.gain.games and share.gain.value <= 0 else 0
                if self._allowed(rest):
                    choices.append((whole - self._value([each.swap for each in rest]) - doubt, rest))
            worth, rest = min(choices, key=lambda choice: choice[0], default=(0, shares))
            if rest is shares or (worth >= _LEAST_WORTH and len(shares) <= most_left):
                break
            shares = rest
        return shares

    def _propose(self, shares: list[Share]) -> list[Proposal]:
        kept = self._pruned(sorted(shares, key=lambda share: -share.gain.value), len(shares))
        few = self._pruned(kept, len(kept) // 2)
        single = Share(self._best_single([share.swap for share in shares]), Gain(0, 0, 0))
        offers: list[tuple[ProposalKind, list[Share]]] = [("single", [single])]
        if 1 < len(few) < len(kept):
            offers.append(("short", few))
        if kept and [share.swap for share in kept] != [single.swap]:
            offers.append(("whole", kept))
        return [
            Proposal(self._with([share.swap for share in some]), kind, tuple(some))
            for kind, some in reversed(offers)
        ]

    def _best_single(self, swaps: list[Swap]) -> Swap:
        """It need not be one of the best list's."""
        values = self._model.values
        variations = self._space.variations(self.catalogue, self._rng, values)
        near = dict.fromkeys(variations.varied(self.army) for _ in range(self._effort(_SINGLE_SWAPS_TRIED)))
        best = sorted(near, key=lambda army: -self._space.promise(army, values, self.catalogue))
        others = [
            swap for army in filter(self._allows, best[:_SINGLE_SWAPS_CUT]) for swap in self._split(army)
        ]
        return max([*swaps, *others], key=lambda swap: self._value([swap]))
