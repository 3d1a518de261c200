"""Stories for made-up battles: each function gives a two-seat scenario one plot, with sensible numbers."""

from builder.model.scenario import Marker, ObjectiveToken, StartingDisk, Wave
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter

_NAME = "the prize"
_PRIZE = Filter(names=(_NAME,))


def _with_goals(scenario, *goals):
    return scenario.but(seats=[s.but(goals=g) for s, g in zip(scenario.seats, goals, strict=True)])


def _somewhere(scenario, rng, low=0.4, high=0.6):
    return {
        "x": round(scenario.width * rng.uniform(0.2, 0.8)),
        "y": round(scenario.height * rng.uniform(low, high)),
    }


def _sturdy_unit(catalogue, rng):
    fit = [d for d in catalogue.disks.values() if not (d.is_hero or d.is_launched) and d.toughness >= 4]
    return rng.choice([disk.id for disk in fit if disk.movement in (4, 5)])


def plunder(scenario, catalogue, rng):
    """Both sides want tokens, to bring home or to keep."""
    tokens = [ObjectiveToken(id=f"token-{n}", **_somewhere(scenario, rng)) for n in range(rng.randint(1, 3))]
    home = Goal(kind="deliver", place="own-zone", points=rng.randint(2, 4))
    goal = rng.choice((home, home, Goal(kind="carry", points=3), Goal(kind="carry", each_round=True)))
    return _with_goals(scenario, (goal,), (goal,)).but(tokens=tokens)


def escort(scenario, catalogue, rng):
    """One side must get a named disk away, and the other wins by an event if it falls."""
    runner = StartingDisk(
        id="prize", disk=_sturdy_unit(catalogue, rng), name=_NAME, **_somewhere(scenario, rng, 0.74, 0.8)
    )
    away = Goal(kind="escape", disks=_PRIZE, place="edge", sudden_death=1)
    keeper, hunter = scenario.seats
    falls = {"when": "falls", "disks": _PRIZE, "then": [{"do": "victory", "to": "opponents"}]}
    hunter = hunter.but(goals=(), hidden_until=rng.choice((None, 1, 2)))
    return scenario.but(
        seats=(keeper.but(disks=(runner,), goals=(away,)), hunter), events=[falls], kills_score=True
    )


def breakthrough(scenario, catalogue, rng):
    """One side scores for each disk that leaves by the far edge."""
    away = Goal(kind="escape", place="edge", points=2, sudden_death=rng.choice((None, 3, 4)))
    return _with_goals(scenario, (away,), ()).but(kills_score=True)


def beacon(scenario, catalogue, rng):
    """An event gives points for reaching a place or for being there, and enough of them may win."""
    marker = Marker(id="beacon", radius=40, **_somewhere(scenario, rng))
    area, when = Area(place="marker", spot=marker.id), rng.choice(("enters", "round-ends", "round-starts"))
    award = {"do": "points", "points": rng.randint(2, 4)}
    events = [{"when": when, "area": area, "repeats": when != "enters", "then": [award]}]
    if rng.random() < 0.4:
        events.append({"when": "score", "points": rng.randint(6, 10), "then": [{"do": "victory"}]})
    return _with_goals(scenario, (), ()).but(markers=(marker,), events=events)


def monster(scenario, catalogue, rng):
    """A neutral disk is worth points to whoever destroys it, and one side has a flank attack to come."""
    beast = StartingDisk(
        id="prize", disk=_sturdy_unit(catalogue, rng), name=_NAME, **_somewhere(scenario, rng)
    )
    bounty = (Goal(kind="destroy", disks=_PRIZE, points=rng.randint(2, 4)),)
    first, second = _with_goals(scenario, bounty, bounty).seats
    flank = Area(place="edge", edge=rng.choice(("west", "east")))
    wave = Wave(round=rng.randint(2, 3), disks=(_sturdy_unit(catalogue, rng),), entry=flank)
    return scenario.but(seats=(first, second.but(waves=(*second.waves, wave))), neutral_disks=(beast,))


PLOTS = (plunder, escort, breakthrough, beacon, monster)
