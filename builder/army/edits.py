"""Changes to an army. Each returns a new army and allows an illegal one: checks report and never block.

Regiments count from 0, and number `len(army.regiments)` is the reserve, which is made when first used.
An edit that has nothing to act on, or would pass a size limit of the file format, changes nothing.
"""

from typing import Literal

from builder.model.army import MOST_CARDS, MOST_REGIMENTS, MOST_UNITS, Army, Regiment
from builder.model.components import Disk

Format = Literal["core", "open", "tournament"]

STANDARD_REGIMENTS = 2
TOURNAMENT_REGIMENTS = 2


def new_army(
    format: Format = "open",
    core_race: str | None = None,
    regiments: int = STANDARD_REGIMENTS,
    name: str = "",
) -> Army:
    army = set_format(Army(name=name), format, core_race)
    return set_regiment_count(army, army.regiment_count or regiments)


def set_format(army: Army, format: Format, core_race: str | None = None) -> Army:
    """No disk is dropped: whatever the new format forbids is left for the checks to point out.

    A core army that names no race is taken to be of its first hero's.
    """
    changed = army.but(format=format, core_race=core_race if format == "core" else None)
    if format == "tournament":
        return changed.but(regiment_count=TOURNAMENT_REGIMENTS)
    return changed if army.reserve and army.reserve.disks else remove_reserve(changed)


def set_regiment_count(army: Army, count: int) -> Army:
    """Agrees on a number, and adds or drops empty regiments to suit. One with disks is never dropped."""
    regiments = [*army.regiments, *[Regiment()] * (count - len(army.regiments))]
    for index in reversed(range(len(regiments))):
        if len(regiments) > count and not regiments[index].disks:
            del regiments[index]
    return army.but(regiment_count=count, regiments=tuple(regiments))


def add_regiment(army: Army) -> Army:
    if len(army.regiments) == MOST_REGIMENTS:
        return army
    return army.but(regiments=(*army.regiments, Regiment()))


def remove_regiment(army: Army, regiment: int) -> Army:
    if regiment == len(army.regiments):
        return remove_reserve(army)
    return army.but(regiments=army.regiments[:regiment] + army.regiments[regiment + 1 :])


def remove_reserve(army: Army) -> Army:
    return army.but(reserve=None)


def regiment_at(army: Army, regiment: int) -> Regiment:
    if regiment == len(army.regiments):
        return army.reserve or Regiment()
    return army.regiments[regiment]


def set_regiment(army: Army, regiment: int, contents: Regiment) -> Army:
    if regiment == len(army.regiments):
        return army.but(reserve=contents)
    regiments = list(army.regiments)
    regiments[regiment] = contents
    return army.but(regiments=tuple(regiments))


def swap_regiments(army: Army, first: int, second: int) -> Army:
    swapped = set_regiment(army, first, regiment_at(army, second))
    return set_regiment(swapped, second, regiment_at(army, first))


def clear_regiment(army: Army, regiment: int) -> Army:
    return set_regiment(army, regiment, Regiment())


def set_hero(army: Army, regiment: int, hero: str | None) -> Army:
    return set_regiment(army, regiment, regiment_at(army, regiment).but(hero=hero))


def swap_heroes(army: Army, first: int, second: int) -> Army:
    swapped = set_hero(army, first, regiment_at(army, second).hero)
    return set_hero(swapped, second, regiment_at(army, first).hero)


def set_units(army: Army, regiment: int, units: tuple[str, ...]) -> Army:
    return set_regiment(army, regiment, regiment_at(army, regiment).but(units=units))


def add_unit(army: Army, regiment: int, unit: str) -> Army:
    """Puts the unit beside its other copies."""
    units = regiment_at(army, regiment).units
    if len(units) == MOST_UNITS:
        return army
    place = units.index(unit) if unit in units else len(units)
    return set_units(army, regiment, (*units[:place], unit, *units[place:]))


def add_disk(army: Army, regiment: int, disk: Disk) -> Army:
    """A hero takes the lead of the regiment, and anything else joins its units."""
    return (set_hero if disk.is_hero else add_unit)(army, regiment, disk.id)


def remove_unit(army: Army, regiment: int, unit: str) -> Army:
    """Removes one copy."""
    units = regiment_at(army, regiment).units
    return set_units(army, regiment, _without(units, unit)) if unit in units else army


def move_unit(army: Army, source: int, target: int, unit: str) -> Army:
    """Moves one copy."""
    if source == target or unit not in regiment_at(army, source).units:
        return army
    added = add_unit(army, target, unit)
    return army if added is army else remove_unit(added, source, unit)


def add_command_card(army: Army, card: str) -> Army:
    return army.but(command_cards=(*army.command_cards, card)[:MOST_CARDS])


def remove_command_card(army: Army, card: str) -> Army:
    return army.but(command_cards=_without(army.command_cards, card))


def add_deployment_card(army: Army, card: str) -> Army:
    return army.but(deployment_cards=(*army.deployment_cards, card)[:MOST_CARDS])


def remove_deployment_card(army: Army, card: str) -> Army:
    return army.but(deployment_cards=_without(army.deployment_cards, card))


def _without(ids: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    """Drops the last copy, so that the rest keep their order."""
    if unwanted not in ids:
        return ids
    place = len(ids) - 1 - ids[::-1].index(unwanted)
    return ids[:place] + ids[place + 1 :]
