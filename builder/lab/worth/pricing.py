"""One disk's fair points, from pairs of games in which it is weighed against published units."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from builder.lab.intervals import Z
from builder.lab.worth.dealing import ArmyDealer, points_spent, unit_places, without_units
from builder.lab.worth.figures import FairPoints
from builder.lab.worth.games import POINTS_DO_NOT_HELP, GamesProgress, Sampling, Unmeasurable, advantage
from builder.lab.worth.proving_ground import proving_ground, usual_recruitment
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.pack import Pack

PRICE_GAMES = 5600
LEAST_GAMES = 800
# The shares of the games that find what a point buys, and that each rough estimate takes.
_RATE_SHARE, _ROUGH_SHARE = 0.08, 0.04
_ROUGH_ESTIMATES, _LEAST_FOR_RATE = 2, 100
# About this many points' worth of the disk is fielded: more says more, but is less like a real army.
_STAKE = 22
_MOST_COPIES = 3
_FIRST_COST, _LEAST_COST, _MOST_COST = 8, 3, 45
# A hero recruits the usual points unless it is further than this from an even match.
_HERO_LEEWAY = 10
_ON_TRIAL = "disk-on-trial"


class Weighing(NamedTuple):
    """Two games, whose `difference` is what some `copies` of the disk add, less what `points` of units do."""

    difference: float
    copies: int
    points: int


def _lightened(army: Army, points: float, catalogue: Catalogue, rng: Random) -> tuple[Army, int]:
    """Less random units that cost about that much, and what they cost."""
    places, taken, cost = unit_places(army), [], 0
    for regiment, number in rng.sample(places, len(places)):
        if cost + _FIRST_COST / 2 > points:
            break
        taken.append((regiment, number))
        cost += catalogue.disks[army.regiments[regiment].units[number]].points
    return without_units(army, taken), cost


def _weigh_points(dealer: ArmyDealer, rng: Random, seat: int) -> Weighing:
    """Each army in turn goes short."""
    catalogue, seed = dealer.catalogue, rng.getrandbits(31)
    one, other = dealer.published_army(rng), dealer.published_army(rng)
    (short, cost), (other_short, other_cost) = (
        _lightened(army, _STAKE, catalogue, rng) for army in (one, other)
    )
    ahead, behind = (
        advantage(catalogue, one, other_short, seat, seed),
        advantage(catalogue, short, other, seat, seed),
    )
    return Weighing(ahead - behind, 0, cost + other_cost)


def _weigh_unit(dealer: ArmyDealer, rng: Random, seat: int) -> Weighing:
    """Two armies meet whole, and again with one less the unit and the other less as many points."""
    catalogue, seed = dealer.catalogue, rng.getrandbits(31)
    unit, other = catalogue.disks[_ON_TRIAL], dealer.published_army(rng)
    heroes = dealer.line_up(rng.choice(dealer.heroes_of(unit.race) or dealer.heroes), rng)
    room = [index for index, hero in enumerate(heroes) for _ in range(dealer.copies_allowed(unit, hero))]
    wanted = int(min(_MOST_COPIES, max(1, _STAKE / unit.points)) + rng.random())
    # A unit whose race has no hero yet is lent one.
    hosts = rng.sample(room, min(len(room), 1 if unit.unique else wanted)) or [0]
    regiments = [
        dealer.regiment(hero, rng, [unit] * hosts.count(index), without=unit.original_id)
        for index, hero in enumerate(heroes)
    ]
    army = dealer.army(regiments, rng)
    short = without_units(army, [(index, n) for index in range(2) for n in range(hosts.count(index))])
    other_short, cost = _lightened(other, unit.points * len(hosts), catalogue, rng)
    whole, less = (
        advantage(catalogue, army, other, seat, seed),
        advantage(catalogue, short, other_short, seat, seed),
    )
    return Weighing(whole - less, len(hosts), cost)


def _weigh_hero(dealer: ArmyDealer, rng: Random, _seat: int) -> Weighing:
    """The hero leads both regiments, once in each seat. Average armies would come out level."""
    catalogue, difference, points = dealer.catalogue, 0.0, 0
    for seat in range(2):
        army = dealer.army([dealer.regiment(catalogue.disks[_ON_TRIAL], rng) for _ in range(2)], rng)
        other = dealer.published_army(rng)
        difference += advantage(catalogue, army, other, seat, rng.getrandbits(31))
        points += points_spent(other.regiments, catalogue) - points_spent(army.regiments, catalogue)
    return Weighing(difference, 4, points)


class _Estimate(NamedTuple):
    """A mean, with its standard error."""

    value: float
    error: float


def _ratio(tops: Sequence[float], bottoms: Sequence[int]) -> _Estimate:
    value = fmean(tops) / fmean(bottoms)
    spread = stdev(top - value * bottom for top, bottom in zip(tops, bottoms, strict=True))
    return _Estimate(value, spread / sqrt(len(tops)) / fmean(bottoms))


def _rate(weighings: Sequence[Weighing]) -> _Estimate:
    """What one point of published units adds."""
    differences, _, points = zip(*weighings, strict=True)
    if not any(points) or (rate := _ratio(differences, points)).value <= Z * rate.error:
        raise Unmeasurable(POINTS_DO_NOT_HELP)
    return rate


def _points_for_one(weighings: Sequence[Weighing], rate: _Estimate) -> _Estimate:
    """The rate only converts what is left over, so its error hardly tells when the two sides balance."""
    differences, copies, _ = zip(*weighings, strict=True)
    points = _ratio([each.difference / rate.value + each.points for each in weighings], copies)
    left_over = fmean(differences) / fmean(copies) / rate.value
    return _Estimate(points.value, hypot(points.error, left_over * rate.error / rate.value))


def _trial_points(disk: Disk, estimate: float | None) -> int:
    """The points that the disk is fielded at, so that the games are close."""
    if not disk.is_hero:
        return _FIRST_COST if estimate is None else min(_MOST_COST, max(_LEAST_COST, round(estimate)))
    edge = estimate or 0.0
    beyond = edge - min(_HERO_LEEWAY, max(-_HERO_LEEWAY, edge))
    return min(99, max(1, round(usual_recruitment() - beyond)))


def measure_price(
    disk: Disk,
    catalogue: Catalogue,
    executor: Executor,
    games: int = PRICE_GAMES,
    seed: int = 0,
    on_progress: GamesProgress = lambda done, total: None,
) -> FairPoints:
    """It does not depend on the disk's printed points. Raises `Unmeasurable` or `SimulationStopped`."""
    ground, pairs, played = proving_ground(catalogue, disk), max(LEAST_GAMES, games) // 2, 0

    def report(done: int) -> None:
        on_progress(2 * (played + done), 2 * pairs)

    def weigh(draw: Callable[[ArmyDealer, Random, int], Weighing], count: int, points: int) -> list[Weighing]:
        nonlocal played
        trial = disk.without_looks().but(id=_ON_TRIAL, variant_of=disk.original_id, points=points)
        data = ground.with_packs(Pack(id=_ON_TRIAL, name="", disks=(trial,)))
        weighings = Sampling(draw, data, f"price {seed} {played}", _ON_TRIAL).run(count, executor, report)
        played += count
        return weighings

    rate = _rate(weigh(_weigh_points, max(_LEAST_FOR_RATE, round(pairs * _RATE_SHARE)), 1))
    weigh_disk, estimate = partial(weigh, _weigh_hero if disk.is_hero else _weigh_unit), None
    for _ in range(_ROUGH_ESTIMATES):
        estimate = _points_for_one(
            weigh_disk(round(pairs * _ROUGH_SHARE), _trial_points(disk, estimate)), rate
        ).value
    found = _points_for_one(weigh_disk(pairs - played, _trial_points(disk, estimate)), rate)
    fair = usual_recruitment() - found.value if disk.is_hero else found.value
    return FairPoints(points=round(fair, 2), margin=round(Z * found.error, 2), games=2 * pairs)
