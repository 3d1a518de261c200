"""What each disk and card adds to a list, fitted to the games played so far.

It is a Bayesian linear regression. A game tells something of every disk and card in the list, so a few
thousand games say as much as many more spent on racing whole lists.
"""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from random import Random

from builder.lab.cholesky import Cholesky
from builder.lab.simulation.totals import GameTotals
from builder.model.army import Army
from builder.model.catalogue import Catalogue

# Values are in standard deviations of one game's merit. In an even match, 0.1 is about 4 wins in 100.
Values = dict[str, float]
# How far from nothing an untried disk or card's value is expected to be.
PRIOR_SPREAD = 0.13
# How far a list's true value is expected to be from the sum of its parts.
_MISFIT = 0.05
# Each point of lead in the score counts as this much of a win. It tells lists apart sooner than wins alone.
_LEAD = 0.15
# No id has a space in it.
_ANY_LIST, _POINTS = "any list", "points spent"
_POINTS_SCALE = 0.25
_ANY_LIST_SCALE = 30


def features(army: Army, catalogue: Catalogue) -> dict[str, float]:
    """The copies of each disk and card, by id. The points spent stand for what any unit brings."""
    disks = [disk for regiment in army.regiments for disk in regiment.disks]
    spent = sum(catalogue.disks[unit].points for regiment in army.regiments for unit in regiment.units)
    return {**Counter([*disks, *army.command_cards, *army.deployment_cards]), _POINTS: spent * _POINTS_SCALE}


def value_of(army: Army, values: Mapping[str, float], catalogue: Catalogue) -> float:
    return sum(values.get(name, 0) * amount for name, amount in features(army, catalogue).items())


def _rounded(values: Values) -> Values:
    """Python's `sum` differs in its last digits between releases, which must not change a choice."""
    return {name: round(value, 5) for name, value in values.items()}


class ValueModel:
    """The fit. `values` are its best guesses, and `sample` gives others that the games leave room for."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.values: Values = {}
        self._catalogue = catalogue
        self._columns: dict[str, int] = {}
        # The normal equations' lower triangle and right side, and that triangle's Cholesky factor.
        self._gram: list[list[float]] = []
        self._moments: list[float] = []
        self._factor = Cholesky([], 0)
        self._squares = self._freedom = 0.0

    def add(self, army: Army, totals: GameTotals) -> None:
        if not totals.games:
            return
        merits = [(won + _LEAD * lead, games) for (won, lead), games in sorted(totals.margins.items())]
        mean = sum(merit * games for merit, games in merits) / totals.games
        self._squares += sum((merit - mean) ** 2 * games for merit, games in merits)
        self._freedom += totals.games - 1
        weight = 1 / (1 / totals.games + _MISFIT**2)
        named = {_ANY_LIST: _ANY_LIST_SCALE} | features(army, self._catalogue)
        row = sorted((self._column(name), amount) for name, amount in named.items())
        for place, (column, amount) in enumerate(row):
            self._moments[column] += weight * amount * mean
            for other, its_amount in row[: place + 1]:
                self._gram[column][other] += weight * amount * its_amount

    def _column(self, name: str) -> int:
        if name not in self._columns:
            self._columns[name] = len(self._columns)
            self._gram.append([0.0] * len(self._columns))
            self._moments.append(0.0)
        return self._columns[name]

    def fade(self, share: float) -> None:
        """Keeps that share of what is known, so that the fit follows the search to better lists."""
        self._gram = [[share * each for each in row] for row in self._gram]
        self._moments = [share * each for each in self._moments]

    def fit(self) -> None:
        noise = sqrt((self._squares + 1) / (self._freedom + 1))
        self._factor = Cholesky(self._gram, PRIOR_SPREAD**-2)
        halfway = self._factor.forward([moment / noise for moment in self._moments])
        self.values = _rounded(self._back_substituted(halfway))

    def sample(self, rng: Random) -> Values:
        errors = self._back_substituted([rng.gauss(0, 1) for _ in self._factor.rows])
        return _rounded({name: self.values[name] + error for name, error in errors.items()})

    def _back_substituted(self, right_side: list[float]) -> Values:
        return dict(zip(self._columns, self._factor.backward(right_side), strict=False))
