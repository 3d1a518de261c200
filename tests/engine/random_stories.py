"""Scenarios that use the whole story vocabulary at random, with no thought for sense, to shake out faults."""

from contextlib import suppress
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from builder.army.random_army import random_army
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.scenario import MarkedDisk, ObjectiveToken, Wave, pitched_battle
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.story import NamedRule, ScenarioEvent

NAMES = ("the pay wagon", "Old Gerta", "the deserters")
DISKS = ("orc-boyz", "warrior-priests", "boar-boyz")
_WORDS = {
    "names": NAMES, "name": ("", "Dawn"), "text": ("A horn sounds.",), "disks": DISKS, "disk": DISKS,
    "spot": ("mill", "ford", "wood", "lake"), "piece": ("wood", "lake"), "token": ("chest", "flag"),
    "tokens": ("chest", "flag"), "tags": ("boyz",),
}  # fmt: skip
_NUMBERS = {"seats": (0, 1, 2), "hidden": (0, 1), "seat": (0, 1), "to": (0, 1), "regiment": (0, 1)}
_OFTEN = ("then", "select", "pick", "area", "repeats", "token")


def invent(kind, rng, about="", **fixed):
    """A random value of a type of the model, so that new words are tried without being listed here."""
    origin, options = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return invent(options[0], rng, about)
    if origin is Literal:
        return rng.choice(options)
    if origin in (Union, UnionType):
        return invent(rng.choice([each for each in options if each is not NoneType]), rng, about)
    if origin is tuple:
        return tuple(invent(options[0], rng, about) for _ in range(rng.choice([1, 1, 2, 3])))
    while issubclass(kind, BaseModel):
        fields = {
            name: invent(field.annotation, rng, name)
            for name, field in kind.model_fields.items()
            if name not in fixed and (field.is_required() or rng.random() < (0.7 if name in _OFTEN else 0.15))
        }
        with suppress(ValidationError):
            return kind(**fields | fixed)
    if kind is str:
        return rng.choice(_WORDS.get(about, ("orcs", "empire")))
    return True if kind is bool else rng.choice(_NUMBERS.get(about, (-1, 1, 2, 3, 4)))


def random_story(rng):
    players = rng.choice((2, 2, 2, 3))

    def some(kind, most, **fixed):
        return [invent(kind, rng, **fixed) for _ in range(rng.randint(0, most))]

    def placed(number, x):
        where = {"x": x, "y": rng.randint(330, 580), "later": rng.random() < 0.3}
        return {"id": f"d{number}", "disk": DISKS[number], "name": NAMES[number], **where}

    seats = [
        seat.but(
            disks=[placed(number, 330 + 90 * number)] if number < 2 else [],
            goals=some(Goal, 3, sudden_death=rng.choice((None, None, None, 3))),
            waves=some(Wave, 2, regiment=rng.choice((None, 1))),
            hidden_until=rng.choice((None, None, 1, 3)),
            held_places=some(Area, 1),
            marked_disks=some(MarkedDisk, 2),
        )
        for number, seat in enumerate(pitched_battle(players).seats)
    ]
    tokens = [
        invent(ObjectiveToken, rng, id=name, x=450, y=rng.randint(150, 750), radius=30)
        for name in _WORDS["token"]
    ]
    return pitched_battle(players).but(
        seats=seats,
        terrain_mode="fixed",
        objective_mode="fixed",
        pieces=[
            {"id": "wood", "card": "large-woods-swamp", "x": 200, "y": 450, "later": rng.random() < 0.3},
            {"id": "lake", "card": "lake-hill", "side": rng.randrange(2), "x": 740, "y": 450},
        ],
        markers=[{"id": name, "x": 450, "y": y, "radius": 80} for name, y in (("mill", 350), ("ford", 560))],
        tokens=tokens,
        neutral_disks=[placed(2, 520)],
        named_rules=some(NamedRule, 3),
        events=some(ScenarioEvent, 10),
    )


def random_story_game(catalogue, seed):
    rng = Random(f"story {seed}")
    scenario = random_story(rng)
    armies = [random_army(catalogue, rng, regiments=2) for _ in scenario.seats]
    return new_game(Matchup(catalogue, scenario, armies), seed, recording=True)
