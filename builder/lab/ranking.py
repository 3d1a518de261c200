"""Ranking versions of a list in the same games, and choosing which regiments to field."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

from builder.army import edits
from builder.lab.intervals import Gain, Rate
from builder.lab.optimiser.variations import Variations
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import ProgressCallback
from builder.lab.trials import Trial, distinct_names, with_army
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.packs.pairing import catalogue_for


def ways_to_field(army: Army, catalogue: Catalogue) -> list[Army]:
    """The list as it is written and then, if it has a reserve, with that in place of each regiment.

    The command cards are then cut down or filled up to suit the heroes who take the field.
    """
    catalogue = catalogue_for(army, catalogue)
    regiments = (*army.regiments, army.reserve) if army.reserve else ()
    disks = [catalogue.disks.get(disk) for regiment in regiments for disk in regiment.disks]
    if not (regiments and all(disks) and all(regiment.hero for regiment in regiments)):
        return [army]
    swapped = (
        edits.swap_regiments(army, n, len(army.regiments)) for n in reversed(range(len(army.regiments)))
    )
    return [army, *(Variations(each, catalogue, Random(0)).with_legal_hand(each) for each in swapped)]


def told_apart(armies: Sequence[Army], sources: Sequence[str]) -> list[Army]:
    """Versions of a list often share its name. Each of those gets its source added, such as a file name."""
    names = [army.name for army in armies]
    return [
        army
        if army.name and names.count(army.name) == 1
        else army.but(name=f"{army.name[:120]} ({source[:70]})" if army.name else source[:200])
        for army, source in zip(armies, sources, strict=True)
    ]


class Placing(NamedTuple):
    """A list's place in a ranking. `version` numbers its trial, and `behind` is the leader's gain over it."""

    version: int
    name: str
    army: Army
    rate: Rate
    behind: Gain


class Fielding(NamedTuple):
    """The best way to field a list against one opponent, and its `lead` over the next best."""

    opponent: int
    version: int
    rate: Rate
    lead: Gain


class Ranking:
    """Some lists, each of which plays all the trial's games in its subject's place.

    `with_reserves`, a list that has one plays them in each way that it can be fielded, and is ranked as
    it is written.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        trial: Trial,
        armies: Sequence[Army],
        games: int,
        *,
        detail: bool = False,
        with_reserves: bool = True,
    ) -> None:
        self.armies, self.names = tuple(armies), distinct_names([army.name for army in armies])
        # The lists as written come first. `ways` has, for each list, the versions that are its line-ups.
        self.versions, self.ways = list(armies), list[list[int]]()
        for number, army in enumerate(armies):
            others = ways_to_field(army, catalogue)[1:] if with_reserves else []
            self.ways.append([number, *range(len(self.versions), len(self.versions) + len(others))])
            self.versions += others
        trials = [with_army(trial, army) for army in self.versions]
        self.simulation = Simulation(catalogue, trials, games, detail=detail)

    @property
    def catalogue(self) -> Catalogue:
        return self.simulation.catalogue

    @property
    def done(self) -> int:
        return self.simulation.done

    @property
    def total(self) -> int:
        return self.simulation.total

    @property
    def stopped(self) -> str:
        return self.simulation.stopped

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "Ranking":
        self.simulation.run(executor, on_progress)
        return self

    def rate(self, version: int, opponent: int | None = None) -> Rate:
        return self.simulation.entrant_rate(self.simulation.trials[0].subject, version, opponent)

    def ranked_rates(self, versions: Iterable[int]) -> dict[int, Rate]:
        """Best first. The first and last rates allow for the luck of coming so among those that are close."""
        rates = dict(sorted(((n, self.rate(n)) for n in versions), key=lambda pair: -pair[1].value))
        best, worst = next(iter(rates)), next(reversed(rates))

        def close_to(version: int) -> int:
            return sum(self.simulation.gain(version, other).side == 0 for other in rates)

        rates[best] = rates[best]._replace(best_of=close_to(best))
        rates[worst] = rates[worst]._replace(worst_of=close_to(worst))
        return rates

    @property
    def placings(self) -> list[Placing]:
        """Best first."""
        rates = self.ranked_rates(range(len(self.armies)))
        leader = next(iter(rates))
        return [
            Placing(n, self.names[n], self.armies[n], rate, self.simulation.gain(leader, n))
            for n, rate in rates.items()
        ]

    def fieldings(self, number: int) -> list[Fielding]:
        """For each opponent that it has met, if that list has a choice of regiments.

        The games against one opponent are few. So the way that is best against all of them is chosen, unless
        another beats it there by more than luck.
        """
        ways, found = self.ways[number], []
        usual = max(ways, key=lambda version: self.rate(version).value)
        for opponent in dict.fromkeys(fixture.opponent for fixture in self.simulation.trials[0].fixtures):
            rates = {version: self.rate(version, opponent) for version in ways}
            order = sorted(ways, key=lambda version: -rates[version].value)
            chosen = order[0] if self.simulation.gain(order[0], usual, opponent).side > 0 else usual
            order.remove(chosen)
            if order and rates[chosen].games:
                lead = self.simulation.gain(chosen, order[0], opponent)
                found.append(Fielding(opponent, chosen, rates[chosen], lead))
        return found
