"""Any valid use of the vocabulary gives whole, grammatical sentences."""

import re
from contextlib import suppress
from random import Random
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from pydantic import BaseModel, ValidationError

from builder.english.abilities import describe, describe_ranged
from builder.english.goals import describe_goal
from builder.english.words import short_points
from builder.model.vocabulary import abilities
from builder.model.vocabulary.goals import Goal

HOLDERS = {
    "disk": abilities.DISK_TRIGGERS,
    "command": abilities.COMMAND_TRIGGERS,
    "deployment": abilities.DEPLOYMENT_TRIGGERS,
    "scenario": abilities.STANDING_TRIGGERS,
    "terrain": abilities.STANDING_TRIGGERS,
}
IDS = {"tags": ["boyz", "archer"], "disks": ["teclis", "lost-disk"], "not_races": ["chaos", "elves"]}
BLUNDERS = re.compile(
    r"None|[{}\[\]_]|  | [,.:)]|[,.:(][,.:]|\(\)|(?<![-\w])(\w+) \1(?![-\w])"
    r"|\b[Aa] [aeioAEIO]|\b[Aa]n [^aeiouAEIOU]"
    r"|\b[Aa]n? other\b|\b1 (points|dice|disks|times)\b"
    r"|(?<!of )(?<!with )\b[Ii]t (gain|take|lose|deal|have|are)\b"
    r"|\bthey (gains|takes|loses|has)\b|\. [a-z0-9]|\b(and|or|to|of|with)[,.]"
)


def invent(kind, rng, about="", **fixed):
    """A random value of a type, so that new words in the vocabulary are tried without being listed here."""
    origin, options = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return invent(options[0], rng, about)
    if origin is Literal:
        return rng.choice(options)
    if origin in (Union, UnionType):
        return invent(rng.choice(options), rng, about)
    if origin is tuple:
        return tuple(invent(options[0], rng, about) for _ in range(rng.choice([1, 1, 2, 3])))
    while issubclass(kind, BaseModel):
        fields = {
            name: invent(field.annotation, rng, name)
            for name, field in kind.model_fields.items()
            if field.is_required() or rng.random() < (0.8 if name in ("select", "pick") else 0.2)
        }
        with suppress(ValidationError):
            return kind(**fields | fixed)
    samples = {bool: [True], int: [-2, 0, 1, 2, 6], str: IDS.get(about, ["orcs", "empire", "ice-trolls"])}
    return rng.choice(samples.get(kind, [None]))


def assert_well_formed(text):
    assert text[0].isupper() and text.endswith("."), text
    assert text.count("(") == text.count(")"), text
    assert not BLUNDERS.search(text), (BLUNDERS.search(text), text)


@pytest.mark.parametrize("holder", HOLDERS)
def test_abilities(catalogue, holder):
    rng = Random(holder)
    for _ in range(400):
        ability = invent(abilities.Ability, rng, when=rng.choice(HOLDERS[holder]))
        assert_well_formed(describe(ability, catalogue, holder))


def test_no_sentence_starts_with_a_figure(catalogue):
    select, effects = {"pick": "target", "count": 2}, [{"do": "keyword", "name": "flying"}]
    assert describe(abilities.Ability(when="focus", select=select, effects=effects), catalogue).startswith(
        "Focus: Two "
    )


def test_ranged_attacks_and_goals(catalogue):
    rng = Random(0)
    for _ in range(400):
        assert_well_formed(describe_ranged(invent(abilities.RangedAttack, rng)))
        assert_well_formed(describe_goal(invent(Goal, rng), catalogue))


def test_another_sides_goal_never_says_you(catalogue):
    rng = Random(1)
    for _ in range(400):
        told = describe_goal(invent(Goal, rng), catalogue, is_own=False)
        assert_well_formed(told)
        assert not {"you", "your", "yours"} & set(told.lower().split())


def test_one_point_is_singular():
    assert [short_points(each) for each in (0, 1, 2)] == ["0 pts", "1 pt", "2 pts"]
    assert short_points(1, copies=3) == "3 × 1 pt"
