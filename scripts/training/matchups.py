"""Made-up battles to learn from: random armies, home-made disks, rules settings and generated scenarios.

No example army or shipped scenario is used, so those can measure what was learnt.
"""

from functools import cache
from random import Random

from builder.army.random_army import random_army
from builder.engine.matchup import Matchup
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.components import TerrainCard
from builder.model.scenario import Marker, Piece, Seat, StartingDisk, Wave, pitched_battle
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.scenarios.generator import generate
from scripts.training.stories import PLOTS

SWITCHES = (
    "wound_must_exceed",
    "kills_score",
    "disks_block_sight",
    "empowered_until_wounded",
    "melee_untyped",
)
HEROES, UNITS = Filter(traits=("hero",)), Filter(not_traits=("hero",))


@cache
def varied_catalogue(number):
    """The shipped catalogue with other settings, and with half its disks made over."""
    rng, shipped = Random(f"catalogue {number}"), shipped_catalogue()
    changes = {name: not getattr(shipped.rules, name) for name in SWITCHES if rng.random() < 0.15}
    changes |= {"rounds": rng.choice((4, 5, 5, 6)), "small_diameter": rng.choice((44, 48, 48, 52))}
    changes |= {"long_range": rng.choice((250, 305, 350)), "hit_faces": rng.choice((1, 1, 2))}
    keywords = [keyword for disk in shipped.disks.values() for keyword in disk.keywords]

    def home_made(disk):
        stats = {stat: getattr(disk, stat) for stat in ("movement", "attack", "counter", "toughness")}
        changed = {stat: max(1, value + rng.choice((-1, 0, 1, 2))) for stat, value in stats.items() if value}
        return disk.but(**changed, keywords=disk.keywords or (rng.choice(keywords),))

    packs = [
        pack.but(disks=[home_made(disk) if rng.random() < 0.5 else disk for disk in pack.disks])
        for pack in shipped.packs.values()
    ]
    return Catalogue(packs, shipped.rules.but(**changes))


def any_goal(rng):
    kind = rng.choice(("hold", "hold", "hold", "reach", "destroy", "survive"))
    goal = Goal(kind=kind, points=rng.choice((1, 1, 2, 3)))
    if kind == "hold":
        goal = goal.but(place=rng.choice(("marker", "marker", "terrain", "centre", "enemy-zone")))
    if kind in ("hold", "reach"):
        each_round = rng.random() < 0.55
        sudden = rng.randint(3, 5) if each_round else rng.randint(2, 3)
        return goal.but(each_round=each_round, sudden_death=sudden if rng.random() < 0.35 else None)
    if kind == "destroy" and rng.random() < 0.4:
        return goal.but(disks=UNITS, sudden_death=rng.randint(3, 5))
    return goal.but(
        disks=HEROES,
        points=rng.randint(2, 5),
        sudden_death=rng.choice((None, 1, 2)) if kind == "destroy" else None,
    )


def with_special_disk(scenario, catalogue, rng):
    """One side has a disk to get across the field or to keep alive, and the other must destroy it."""
    runs = rng.random() < 0.55
    fit = [d for d in catalogue.disks.values() if not (d.is_hero or d.is_launched) and d.toughness >= 4]
    disk = rng.choice([d for d in fit if not runs or d.movement in (4, 5)])
    named, (keeper, hunter) = Filter(disks=(disk.id,)), scenario.seats
    x, y = scenario.width * rng.uniform(0.3, 0.7), scenario.height * rng.uniform(0.74, 0.86)
    goal = Goal(kind="reach" if runs else "survive", disks=named, points=rng.randint(1, 3))
    keeper = keeper.but(
        disks=(StartingDisk(id="disk-1", disk=disk.id, x=round(x), y=round(y)),),
        goals=(goal.but(sudden_death=1 if runs or rng.random() < 0.5 else None),),
    )
    hunt = Goal(kind="destroy", disks=named, points=rng.randint(0, 3), sudden_death=1)
    return scenario.but(seats=(keeper, hunter.but(goals=(hunt,))))


def with_river(scenario, rng):
    """An impassable river across the field, with one gap in it."""
    gap, half, depth = scenario.width * rng.uniform(0.25, 0.75), rng.uniform(60, 110), rng.uniform(15, 40)
    cards, pieces = [], []
    for name, left, right in (("west", 0, gap - half), ("east", gap + half, scenario.width)):
        length = round((right - left) / 2)
        outline = [(-length, -depth), (length, -depth), (length, depth), (-length, depth)]
        side = {"name": "River", "keywords": ["impassable"]}
        cards.append(TerrainCard(id=name, name="River", outline=outline, sides=[side]))
        pieces.append(Piece(id=name, card=name, x=round((left + right) / 2), y=scenario.height / 2 - 20))
    return scenario.but(own_terrain=cards, pieces=(*scenario.pieces, *pieces))


def generated_scenario(catalogue, rng, plot=None):
    """Two seats with goals of any kind, which are alike for both in about half of the scenarios.

    A quarter have a story instead, and so does any that is given its `plot`.
    """
    width, height = rng.choice(((914, 914), (914, 914), (914, 760), (700, 700), (1100, 914)))
    regiments = rng.choice(((2, 2), (2, 2), (2, 2), (1, 1), (2, 1), (1, 2), (3, 2)))
    shared = any_goal(rng) if rng.random() < 0.65 else None
    seats = [
        Seat(
            edge=edge,
            regiments=count,
            goals=(shared or any_goal(rng),),
            waves=(Wave(round=rng.randint(2, 3), regiment=count - 1),) if count > min(regiments) else (),
            head_start=rng.choice((0, 0, 0, 0, 0, 1, 2)),
        )
        for edge, count in zip(("south", "north"), regiments, strict=True)
    ]
    markers = [
        Marker(
            id=f"marker-{number}",
            x=round(width * rng.uniform(0.12, 0.88)),
            y=round(height * rng.uniform(0.35, 0.65)),
            radius=rng.choice((15, 30, 50)),
        )
        for number in range(rng.randint(1, 4))
    ]
    scenario = pitched_battle(2).but(
        seats=seats,
        width=width,
        height=height,
        rounds=rng.choice((4, 4, 5, 5, 6)),
        markers=markers,
        objective_mode="fixed",
        ability_mode="off",
        kills_score=rng.random() < 0.5,
    )
    if plot or rng.random() < 0.25:
        scenario = (plot or rng.choice(PLOTS))(scenario, catalogue, rng)
    elif rng.random() < 0.35:
        scenario = with_special_disk(scenario, catalogue, rng)
    scenario = generate(scenario, catalogue, "open", rng.randrange(10**6))
    return with_river(scenario, rng) if rng.random() < 0.15 else scenario


def crowded_scenario(rng):
    """Three or four seats, sometimes in teams, and sometimes with one open goal for all."""
    scenario = pitched_battle(rng.choice((3, 4, 4)))
    seats = scenario.seats
    if len(seats) == 4 and rng.random() < 0.5:
        seats = [seat.but(team=1 + number % 2) for number, seat in enumerate(seats)]
    if rng.random() < 0.6:
        return scenario.but(seats=seats)
    goal = Goal(kind="hold", place=rng.choice(("centre", "enemy-zone")), each_round=True, points=2)
    seats = [seat.but(goals=(goal,)) for seat in seats]
    return scenario.but(seats=seats, objective_mode="fixed", kills_score=rng.random() < 0.5)


def race(scenario, catalogue, rng):
    """A plot in which one side wins at once by getting a disk or two across the field. The other may too."""
    run = Goal(kind="reach", sudden_death=rng.choice((1, 1, 2)))
    goals = rng.sample([(run,), rng.choice(((run,), (), (any_goal(rng),)))], 2)
    return scenario.but(seats=[seat.but(goals=own) for seat, own in zip(scenario.seats, goals, strict=True)])


def made_up_matchup(name, crowded=False, equal_armies=False, plot=None):
    """The battle with this name, which is its seed. Half of those with no `plot` are pitched battles."""
    rng = Random(name)
    catalogue = varied_catalogue(rng.randrange(12)) if rng.random() < 0.25 else shipped_catalogue()
    if plot:
        scenario = generated_scenario(catalogue, rng, plot)
    elif crowded:
        scenario = crowded_scenario(rng)
    else:
        scenario = pitched_battle(2) if rng.random() < 0.5 else generated_scenario(catalogue, rng)
    usual = rng.choice((1, 2) if crowded else (1, 2, 2, 2, 2, 2, 2, 3))
    armies = [
        random_army(catalogue, rng, regiments=seat.regiments or usual, house_designs=rng.random() < 0.4)
        for seat in scenario.seats
    ]
    if equal_armies and len({len(army.regiments) for army in armies}) == 1:
        armies = [armies[0]] * len(armies)
    return Matchup(catalogue, scenario, armies)
