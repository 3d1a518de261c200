"""A bounded search for the strongest sets of units that fit a number of points."""

from collections.abc import Callable, Iterable
from heapq import heappush, heappushpop
from typing import NamedTuple

from builder.model.components import Disk

# A home-made race can have billions of regiments. This many steps take a fraction of a second.
MOST_STEPS = 300_000

# Whether a unit is useless with only these others added to the army.
IdleCheck = Callable[[Disk, Iterable[Disk]], bool]
# Worth, points unspent, and the ids of the units.
Found = tuple[float, int, tuple[str, ...]]


class UnitCandidate(NamedTuple):
    """A unit of which from `least` to `most` copies may be added."""

    unit: Disk
    least: int
    most: int
    worth: float
    needs_company: bool


class UnitSearch:
    """Branch and bound, keeping the strongest `limit` sets.

    Afterwards `cut` says that weaker sets may have been left out, and `gave_up` that stronger ones may.
    """

    def __init__(
        self,
        candidates: list[UnitCandidate],
        is_idle: IdleCheck,
        limit: int,
        most_unspent: int | None,
        least_units: int,
    ) -> None:
        # Required units come first. Then the best value comes first, which makes the bound tight.
        self._candidates = sorted(candidates, key=lambda c: (not c.least, -c.worth / c.unit.points))
        self._required = sum(bool(c.least) for c in candidates)
        self._is_idle = is_idle
        self._limit = max(1, limit)
        self._most_unspent = most_unspent
        self._least_units = least_units
        self._rows = [
            (
                c.unit.id,
                c.unit.points,
                c.most,
                c.worth,
                1 if c.unit.recruiting_size == "small" else -1,
                c.unit.is_elite,
            )
            for c in self._candidates
        ]
        self._partners: dict[tuple[int, int], bool] = {}
        self._lonely = {
            place for place, c in enumerate(self._candidates) if c.needs_company and is_idle(c.unit, ())
        }
        self._kept: list[Found] = []
        self._chosen: list[int] = []
        self._steps = 0
        self._best_value: list[float] = []
        self._sums: list[int] = []
        self._cheapest_small: list[int] = []
        self.cut = self.gave_up = False

    def run(self, left: int, spare_smalls: int, elites: int, room: int) -> None:
        """`spare_smalls` is small units less bigger ones. `elites` and `room` are how many more may join."""
        # For the candidates from each one on: the most worth a point can buy, the costs that they can add
        # up to (as the bits of a number), and the cost of the cheapest small unit.
        best, sums, cheapest = [0.0], [1], [left + 1]
        for _, cost, most, worth, balance, _ in reversed(self._rows):
            reachable = sums[-1]
            for _ in range(most):
                reachable |= reachable << cost
            best.append(max(best[-1], worth / cost))
            sums.append(reachable & ((2 << left) - 1))
            cheapest.append(min(cheapest[-1], cost) if balance > 0 else cheapest[-1])
        self._best_value, self._sums, self._cheapest_small = best[::-1], sums[::-1], cheapest[::-1]
        self._extend(0, left, spare_smalls, elites, room, 0.0, ())

    def results(self) -> list[Found]:
        return sorted(self._kept, reverse=True)

    def _extend(
        self, start: int, left: int, smalls: int, elites: int, room: int, value: float, ids: tuple[str, ...]
    ) -> None:
        slack = left if self._most_unspent is None else min(left, self._most_unspent)
        if start >= self._required and smalls >= 0 and slack == left and len(ids) >= self._least_units:
            self._keep((value - self._idle_worth(ids) if self._lonely else value, left, ids))
        wanted = ((2 << slack) - 1) << (left - slack)
        kept, rows = self._kept, self._rows
        for place in range(start, start + 1 if start < self._required else len(rows)):
            self._steps += 1
            if self._steps > MOST_STEPS:
                self.gave_up = True
                return
            if not self._sums[place] & wanted or -smalls * self._cheapest_small[place] > left:
                return
            unit, cost, most, worth, balance, elite = rows[place]
            if cost > left:
                continue
            if len(kept) == self._limit and value + left * self._best_value[place] <= kept[0][0]:
                self.cut = True
                return
            self._chosen.append(place)
            for n in range(min(most, left // cost, room, elites if elite else most), 0, -1):
                self._extend(
                    place + 1,
                    left - n * cost,
                    smalls + n * balance,
                    elites - n * elite,
                    room - n,
                    value + n * worth,
                    ids + (unit,) * n,
                )
            self._chosen.pop()

    def _keep(self, found: Found) -> None:
        if len(self._kept) < self._limit:
            heappush(self._kept, found)
        else:
            heappushpop(self._kept, found)
            self.cut = True

    def _idle_worth(self, ids: tuple[str, ...]) -> float:
        return sum(
            self._candidates[place].worth * ids.count(self._rows[place][0])
            for place in self._lonely.intersection(self._chosen)
            if not any(self._serves(other, place) for other in self._chosen)
        )

    def _serves(self, other: int, place: int) -> bool:
        if (other, place) not in self._partners:
            unit, partner = self._candidates[place].unit, self._candidates[other].unit
            self._partners[other, place] = not self._is_idle(unit, (partner,))
            # This costs about as much as that many steps.
            self._steps += 20
        return self._partners[other, place]
