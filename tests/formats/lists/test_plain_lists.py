"""Clean lists of any army, legal or not, are read as they stand and raise no question."""

from collections import Counter
from random import Random

import pytest

from builder.army.random_army import random_army
from builder.formats.documents import list_reader
from builder.formats.errors import Unreadable
from builder.formats.lists.reader import read_list
from builder.model.army import Army, Regiment
from tests.formats.lists.corpus import CORPUS, contents

UNITS = ("{n}x {name}", "{n} {name}", "- {name} x{n}", "{n} x {name} ({points})", "* {name} ({n})")
HEROES = ("{name}", "{name} ({points})", "Regiment {n}: {name}", "**{name}**", "Hero: {name}")


def typed(army, catalogue, rng):
    unit_style, hero_style, part = rng.choice(UNITS), rng.choice(HEROES), rng.choice(("\n", "\n", ", "))
    lines = [rng.choice(("", "My list\n", "Army: Spring league"))]
    for number, regiment in enumerate(army.regiments, 1):
        hero = catalogue.disks[regiment.hero]
        units = [
            unit_style.format(n=n, name=catalogue.disks[unit].name, points=n * catalogue.disks[unit].points)
            for unit, n in Counter(regiment.units).items()
        ]
        units = [unit.lstrip("-* ") for unit in units] if part == ", " else units
        lines += [hero_style.format(n=number, name=hero.name, points=hero.points), part.join(units), ""]
    cards = [catalogue.command_cards[card].name for card in army.command_cards]
    return "\n".join([*lines, rng.choice(("Cards: ", "Command cards:\n", "")) + part.join(cards)])


def broken(army, catalogue, rng):
    """With one rule broken, as a player might."""
    first, *others = army.regiments
    units = [disk.id for disk in catalogue.disks.values() if not disk.is_hero]
    heroes = [disk.id for disk in catalogue.disks.values() if disk.is_hero]
    cards = army.command_cards
    return rng.choice(
        [
            army.but(regiments=[first.but(units=(*first.units, rng.choice(units))), *others]),
            army.but(regiments=[*army.regiments[:-1], Regiment(hero=rng.choice(heroes), units=first.units)]),
            army.but(command_cards=cards[1:]),
            army.but(command_cards=(*cards, rng.choice(list(catalogue.command_cards)))),
            army.but(command_cards=(cards[1], *cards[1:])),
        ]
    )


def armies(catalogue, count):
    rng = Random(5)
    for _ in range(count):
        yield random_army(catalogue, rng, regiments=rng.choice((1, 2, 2, 3)), format="open"), rng


def test_a_clean_legal_list_needs_no_question(catalogue):
    for army, rng in armies(catalogue, 60):
        army = Army(regiments=army.regiments, command_cards=army.command_cards)
        reading = read_list(text := typed(army, catalogue, rng), catalogue)
        assert (reading.obstacle(), contents(reading.armies[0])) == ("", contents(army)), text


def test_a_clean_illegal_list_is_not_mended_and_seldom_asked_about(catalogue):
    asked = 0
    for army, rng in armies(catalogue, 60):
        army = broken(Army(regiments=army.regiments, command_cards=army.command_cards), catalogue, rng)
        reading = read_list(text := typed(army, catalogue, rng), catalogue)
        asked += bool(reading.questions)
        assert reading.questions or list(map(contents, reading.armies)) == [contents(army)], text
    assert asked < 6


@pytest.mark.parametrize("seed", range(1))
def test_shuffled_pieces_of_lists_are_read_or_refused_whatever_is_answered(seed, catalogue):
    rng = Random(seed)
    texts = [text.splitlines() for _, _, text in CORPUS]
    read = 0
    for _ in range(120):
        lines = list(rng.choice(texts))
        for _ in range(rng.randint(1, 4)):
            place = rng.randrange(len(lines) + 1)
            lines[place : place + rng.randrange(2)] = [rng.choice(rng.choice(texts))[rng.choice((0, 0, 3)) :]]
        choices = {}
        try:
            reader = list_reader("\n".join(lines), catalogue)
            while reader and (questions := reader(choices).questions):
                assert questions[0].key not in choices, lines
                choices |= {question.key: rng.choice(question.options).value for question in questions}
            read += 1
        except Unreadable:
            continue
    assert read > 100
