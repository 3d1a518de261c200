"""Every published disk's worth at once, by a regression over games between random armies."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from math import sqrt
from random import Random
from typing import NamedTuple

from builder.lab.cholesky import Cholesky, dot
from builder.lab.intervals import Z
from builder.lab.worth.dealing import ArmyDealer, unit_places, without_units
from builder.lab.worth.figures import FairPoints
from builder.lab.worth.games import POINTS_DO_NOT_HELP, GamesProgress, Sampling, Unmeasurable, advantage
from builder.lab.worth.proving_ground import proving_ground, usual_recruitment
from builder.model.army import Army
from builder.model.catalogue import Catalogue

TABLE_GAMES = 24_000
# Full armies all cost much the same, so only those that go short show what a point buys.
_MOST_LEFT_OUT = 2
# Every army has two heroes, so only their differences are known. This settles their level.
_RIDGE = 0.01
# No id has a space in it.
_FIRST_SEAT = "first seat"

Weights = dict[str, float]


class TableGame(NamedTuple):
    """The `regiments` that were dealt, the first army's `surplus` of each disk, and its `advantage`."""

    regiments: tuple[tuple[str, ...], ...]
    surplus: dict[str, int]
    advantage: float


def _some_left_out(army: Army, rng: Random) -> Army:
    places = unit_places(army)
    return without_units(army, rng.sample(places, min(len(places), rng.randint(0, _MOST_LEFT_OUT))))


def _table_game(dealer: ArmyDealer, rng: Random, _seat: int) -> TableGame:
    dealt = dealer.published_army(rng), dealer.published_army(rng)
    one, other = (_some_left_out(army, rng) for army in dealt)
    surplus = Counter(disk for regiment in one.regiments for disk in regiment.disks)
    surplus.subtract(disk for regiment in other.regiments for disk in regiment.disks)
    return TableGame(
        tuple(regiment.disks for army in dealt for regiment in army.regiments),
        {_FIRST_SEAT: 1, **surplus},
        advantage(dealer.catalogue, one, other, 0, rng.getrandbits(31)),
    )


def play_table_games(
    catalogue: Catalogue, executor: Executor, games: int, seed: int, on_progress: GamesProgress
) -> list[TableGame]:
    sampling = Sampling(_table_game, proving_ground(catalogue), f"table {seed}")
    return sampling.run(games, executor, lambda done: on_progress(done, games))


def measure_table(
    catalogue: Catalogue,
    executor: Executor,
    games: int = TABLE_GAMES,
    seed: int = 0,
    on_progress: GamesProgress = lambda done, total: None,
) -> dict[str, FairPoints]:
    """By id, for each disk that some army could field. Raises `Unmeasurable` or `SimulationStopped`."""
    return fit_table(
        play_table_games(catalogue, executor, games, seed, on_progress), proving_ground(catalogue)
    )


class _Regression:
    """Least squares of the games' results on their disks."""

    def __init__(self, games: Sequence[TableGame]) -> None:
        self.fielded = Counter(disk for game in games for disk, count in game.surplus.items() if count)
        self._names = sorted(self.fielded)
        columns = {name: place for place, name in enumerate(self._names)}
        gram, moments = [[0.0] * (place + 1) for place in columns.values()], [0.0] * len(columns)
        for game in games:
            row = sorted((columns[disk], count) for disk, count in game.surplus.items() if count)
            for place, (column, count) in enumerate(row):
                moments[column] += count * game.advantage
                sums = gram[column]
                for other, its_count in row[: place + 1]:
                    sums[other] += count * its_count
        self._factor = Cholesky(gram, _RIDGE)
        halfway = self._factor.forward(moments)
        self._effects = dict(zip(self._names, self._factor.backward(halfway), strict=True))
        unexplained = sum(game.advantage**2 for game in games) - dot(halfway, halfway)
        self._variance = max(0.0, unexplained) / max(1, len(games) - len(columns))

    def effect(self, weights: Mapping[str, float]) -> float:
        return sum(self._effects.get(disk, 0.0) * weight for disk, weight in weights.items())

    def margin(self, weights: Mapping[str, float]) -> float:
        whitened = self._factor.forward([weights.get(name, 0.0) for name in self._names])
        return Z * sqrt(self._variance * dot(whitened, whitened))


def _less(one: Mapping[str, float], other: Mapping[str, float], times: float = 1) -> Weights:
    return {key: one.get(key, 0.0) - times * other.get(key, 0.0) for key in (*one, *other)}


def _average(regiments: Sequence[tuple[str, ...]]) -> Weights:
    counts = Counter(disk for regiment in regiments for disk in regiment)
    return {disk: count / len(regiments) for disk, count in counts.items()}


def fit_table(games: Sequence[TableGame], catalogue: Catalogue) -> dict[str, FairPoints]:
    """One point is what the units of the average regiment add, over what they cost."""
    fit, disks = _Regression(games), catalogue.disks
    led: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for game in games:
        for regiment in game.regiments:
            led[regiment[0]].append(regiment)

    def cost(weights: Weights) -> float:
        return sum(disks[key].points * weight for key, weight in weights.items() if not disks[key].is_hero)

    usual = _average([regiment for regiments in led.values() for regiment in regiments])
    one_point = {key: weight / cost(usual) for key, weight in usual.items() if not disks[key].is_hero}
    rate = fit.effect(one_point)
    if rate <= fit.margin(one_point):
        raise Unmeasurable(POINTS_DO_NOT_HELP)

    table = {}
    for disk in disks.values():
        if disk.id in fit.fielded:
            weights = _less(_average(led[disk.id]), usual) if disk.is_hero else {disk.id: 1.0}
            points = fit.effect(weights) / rate
            # The delta method: the rate is uncertain too.
            margin = fit.margin(_less(weights, one_point, points)) / rate
            fair = usual_recruitment() + cost(weights) - points if disk.is_hero else points
            table[disk.id] = FairPoints(points=round(fair, 2), margin=round(margin, 2), games=len(games))
    return table
