"""The rules of army building, one function each, giving a fault or None.

Each takes the figures that it judges, so the checks pass what the army has and previews what it would have.
"""

from collections.abc import Set

from builder.army.collection import Component, Shortage, available
from builder.army.house_designs import is_house_design
from builder.army.resolved_army import ResolvedArmy, ResolvedRegiment, UnitTotals
from builder.english.nouns import race_adjective, race_name
from builder.english.words import counted, with_article
from builder.model.catalogue import CORE_BOX
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk
from builder.model.report import SHORTAGE, Fault, Place
from builder.model.vocabulary.terms import Faction


def regiment_count(resolved: ResolvedArmy) -> Fault | None:
    have, agreed = len(resolved.fielded), resolved.agreed_regiments
    if agreed is None or have == agreed:
        return None if have else Fault("regiment-count", "The army has no regiments: add one")
    terms = "a tournament list has" if resolved.army.format == "tournament" else "the agreed number is"
    advice = f"add {agreed - have}" if have < agreed else f"remove {have - agreed}"
    return Fault("regiment-count", f"The army has {counted(have, 'regiment')} and {terms} {agreed}: {advice}")


def points(
    resolved: ResolvedArmy, regiment: ResolvedRegiment, hero: Disk | None, totals: UnitTotals
) -> Fault | None:
    if hero is None or (over := totals.spent - resolved.budget(hero)) <= 0:
        return None
    message = f"{regiment.label} is {counted(over, 'point')} over: drop or swap a unit"
    return Fault("points", message, Place("regiment", regiment.index))


def elite(resolved: ResolvedArmy, regiment: ResolvedRegiment, totals: UnitTotals) -> Fault | None:
    most = resolved.catalogue.rules.elites
    if totals.elites <= most:
        return None
    message = (
        f"{regiment.label} has {counted(totals.elites, 'elite unit')} and may have {most or 'none'}: "
        f"drop or move {totals.elites - most}"
    )
    return Fault("elite", message, Place("regiment", regiment.index))


def small_units(regiment: ResolvedRegiment, totals: UnitTotals) -> Fault | None:
    if (short := totals.bigger - totals.small) <= 0:
        return None
    message = (
        f"{regiment.label} has more medium and large units ({totals.bigger}) "
        f"than small ones ({totals.small}): add {counted(short, 'small unit')}, or drop a bigger one"
    )
    return Fault("small-units", message, Place("regiment", regiment.index))


def race(resolved: ResolvedArmy, hero: Disk | None, unit: Disk, place: Place) -> Fault | None:
    if hero is None or unit.race == hero.race:
        return None
    message = (
        f"{hero.name} leads only {race_adjective(hero.race, resolved.catalogue)} units: "
        f"drop {unit.name}, or move it to {_regiment_of(resolved, unit.race)}"
    )
    return Fault("race", message, place)


def copies(
    resolved: ResolvedArmy, regiment: ResolvedRegiment, unit: Disk, count: int, place: Place
) -> Fault | None:
    most = unit.most_copies or resolved.catalogue.rules.copies(unit.recruiting_size)
    if count <= most:
        return None
    kind = "that unit" if unit.most_copies else f"a {unit.recruiting_size} unit"
    message = (
        f"{regiment.label} has {count} × {unit.name} and may have {most or 'none'} of {kind}: "
        f"drop or move {count - most}"
    )
    return Fault("copies", message, place)


def faction(resolved: ResolvedArmy, hero: Disk, other: Disk, place: Place) -> Fault | None:
    own, wanted = resolved.faction_of(hero.race), resolved.faction_of(other.race)
    if own is None or wanted is None or own == wanted:
        return None
    message = (
        f"{hero.name} fights for {own.title()} and {other.name} for {wanted.title()}: "
        "choose heroes of one faction"
    )
    return Fault("faction", message, place)


def unique(disk: Disk, count: int, place: Place) -> Fault | None:
    if not disk.unique or count <= 1:
        return None
    return Fault("unique", f"{disk.name} is unique but is in the army {count} times: keep one", place)


def card_count(resolved: ResolvedArmy, count: int) -> Fault | None:
    allowed = resolved.cards_allowed
    if count == allowed or not resolved.heroes_known:
        return None
    if count < allowed:
        advice = f"pick {allowed - count} more"
    elif len(resolved.heroes) < len(resolved.fielded):
        advice = f"give each regiment a hero, or drop {count - allowed}"
    else:
        advice = f"drop {count - allowed}"
    message = f"The army has {counted(count, 'command card')} and its heroes command {allowed}: {advice}"
    return Fault("card-count", message, Place("command"))


def card_duplicate(resolved: ResolvedArmy, card: CommandCard, count: int, place: Place) -> Fault | None:
    if count <= 1 or resolved.catalogue.rules.duplicate_cards:
        return None
    return Fault("card-duplicate", f"{card.name} is in the army {count} times: keep one", place)


def card_restricted(
    resolved: ResolvedArmy, card: CommandCard, races: Set[str], factions: Set[Faction], place: Place
) -> Fault | None:
    if not resolved.heroes_known:
        return None
    if card.race and card.race not in races:
        needs = _regiment_of(resolved, card.race)
    elif card.faction and card.faction not in factions:
        needs = with_article(f"{card.faction.title()} army")
    else:
        return None
    return Fault("card-restricted", f"{card.name} needs {needs}: swap it for another card", place)


def deployment_count(resolved: ResolvedArmy, count: int) -> Fault | None:
    wanted = len(resolved.fielded)
    if count in (0, wanted):
        return None
    advice = f"pick {wanted - count} more, or none at all" if count < wanted else f"drop {count - wanted}"
    message = f"The army has {counted(count, 'deployment card')} for {counted(wanted, 'regiment')}: {advice}"
    return Fault("deployment", message, Place("deployment"))


def deployment_duplicate(card: DeploymentCard, count: int, place: Place) -> Fault | None:
    if count <= 1 or card.id == PLAIN_ZONE:
        return None
    message = f"{card.name} is in the army {count} times: keep one, and take another card or a plain zone"
    return Fault("deployment", message, place)


def house_card(resolved: ResolvedArmy, card: DeploymentCard, place: Place) -> Fault | None:
    if resolved.army.format != "tournament" or not is_house_design(card):
        return None
    message = (
        f"{card.name} is a house design, and a tournament takes only published cards: "
        "swap it for another card or a plain zone"
    )
    return Fault("house-card", message, place)


def shortage(resolved: ResolvedArmy, entry: Component, needed: int, place: Place) -> Fault | None:
    """A warning and never an error, since not owning something breaks no rule."""
    if resolved.collection is None:
        return None
    have = available(entry, resolved.army.deployment_cards, resolved.catalogue, resolved.collection)
    return Fault(SHORTAGE, Shortage(entry, needed, have).message, place) if needed > have else None


def core_format(resolved: ResolvedArmy, entry: Component, place: Place) -> Fault | None:
    """A core army is of one core race, and wholly from the core box."""
    if resolved.army.format != "core":
        return None
    catalogue = resolved.catalogue
    own = None if isinstance(entry, DeploymentCard) else entry.race
    if (box := catalogue.box_of(entry)) != CORE_BOX:
        why = f"comes in {catalogue.packs[box].name}, not in the core box"
    elif own and resolved.core_race and own != resolved.core_race:
        why = f"is not part of the core {race_adjective(resolved.core_race, catalogue)} army"
    else:
        return None
    return Fault("format", f"{entry.name} {why}: swap it, or change to the open format", place)


def core_race(resolved: ResolvedArmy) -> Fault | None:
    chosen, races = resolved.army.core_race, resolved.catalogue.races
    if resolved.army.format != "core" or chosen is None or (chosen in races and races[chosen].core):
        return None
    name = race_name(chosen, resolved.catalogue)
    return Fault("format", f"The core box has no army of {name}: choose a core army, or the open format")


def command_card(resolved: ResolvedArmy, card: CommandCard, count: int) -> tuple[Fault | None, ...]:
    """All the rules about having this many of one command card."""
    place = Place("command", None, card.id)
    return (
        card_duplicate(resolved, card, count, place),
        card_restricted(resolved, card, resolved.races, resolved.factions, place),
        core_format(resolved, card, place),
    )


def deployment_card(resolved: ResolvedArmy, card: DeploymentCard, count: int) -> tuple[Fault | None, ...]:
    """All the rules about having this many of one deployment card."""
    place = Place("deployment", None, card.id)
    return (
        deployment_duplicate(card, count, place),
        core_format(resolved, card, place),
        house_card(resolved, card, place),
    )


def _regiment_of(resolved: ResolvedArmy, race_id: str) -> str:
    return with_article(f"{race_adjective(race_id, resolved.catalogue)} regiment")
