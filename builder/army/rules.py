"""The rules of army building, one function each, giving a fault or None.

Each takes the figures that it judges, so the checks pass what the army has and previews what it would have.
"""

from collections.abc import Set

from builder.army.collection import owned, shortage_message
from builder.army.resolved_army import Muster, MusteredRegiment, Tally
from builder.english.nouns import race_adjective, race_name
from builder.english.words import counted, with_article
from builder.model.catalogue import CORE_BOX
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk
from builder.model.report import Fault, Place
from builder.model.terms import Faction


def regiment_count(muster: Muster) -> Fault | None:
    have, agreed = len(muster.fielded), muster.agreed_regiments
    if agreed is None or have == agreed:
        return None if have else Fault("regiment-count", "The army has no regiments: add one")
    terms = "a tournament list has" if muster.army.format == "tournament" else "the agreed number is"
    advice = f"add {agreed - have}" if have < agreed else f"remove {have - agreed}"
    return Fault("regiment-count", f"The army has {counted(have, 'regiment')} and {terms} {agreed}: {advice}")


def points(muster: Muster, regiment: MusteredRegiment, hero: Disk | None, tally: Tally) -> Fault | None:
    if hero is None or (over := tally.spent - muster.budget(hero)) <= 0:
        return None
    message = f"{regiment.label} is {counted(over, 'point')} over: drop or swap a unit"
    return Fault("points", message, Place("regiment", regiment.index))


def elite(muster: Muster, regiment: MusteredRegiment, tally: Tally) -> Fault | None:
    most = muster.catalogue.rules.elites
    if tally.elites <= most:
        return None
    message = (
        f"{regiment.label} has {counted(tally.elites, 'elite unit')} and may have {most or 'none'}: "
        f"drop or move {tally.elites - most}"
    )
    return Fault("elite", message, Place("regiment", regiment.index))


def small_units(regiment: MusteredRegiment, tally: Tally) -> Fault | None:
    if (short := tally.bigger - tally.small) <= 0:
        return None
    message = (
        f"{regiment.label} has more medium and large units ({tally.bigger}) than small ones ({tally.small}): "
        f"add {counted(short, 'small unit')}, or drop a bigger one"
    )
    return Fault("small-units", message, Place("regiment", regiment.index))


def race(muster: Muster, hero: Disk | None, unit: Disk, place: Place) -> Fault | None:
    if hero is None or unit.race == hero.race:
        return None
    message = (
        f"{hero.name} leads only {race_adjective(hero.race, muster.catalogue)} units: "
        f"drop {unit.name}, or move it to {_regiment_of(muster, unit.race)}"
    )
    return Fault("race", message, place)


def copies(muster: Muster, regiment: MusteredRegiment, unit: Disk, count: int, place: Place) -> Fault | None:
    most = muster.catalogue.rules.copies(unit.size)
    if count <= most:
        return None
    message = (
        f"{regiment.label} has {count} × {unit.name} and may have {most or 'none'} of a {unit.size} unit: "
        f"drop or move {count - most}"
    )
    return Fault("copies", message, place)


def faction(muster: Muster, hero: Disk, other: Disk, place: Place) -> Fault | None:
    own, wanted = muster.faction_of(hero.race), muster.faction_of(other.race)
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


def card_count(muster: Muster, count: int) -> Fault | None:
    allowed = muster.cards_allowed
    if count == allowed or not muster.heroes_known:
        return None
    if count < allowed:
        advice = f"pick {allowed - count} more"
    elif len(muster.heroes) < len(muster.fielded):
        advice = f"give each regiment a hero, or drop {count - allowed}"
    else:
        advice = f"drop {count - allowed}"
    message = f"The army has {counted(count, 'command card')} and its heroes command {allowed}: {advice}"
    return Fault("card-count", message, Place("command"))


def card_duplicate(muster: Muster, card: CommandCard, count: int, place: Place) -> Fault | None:
    if count <= 1 or muster.catalogue.rules.duplicate_cards:
        return None
    return Fault("card-duplicate", f"{card.name} is in the army {count} times: keep one", place)


def card_restricted(
    muster: Muster, card: CommandCard, races: Set[str], factions: Set[Faction], place: Place
) -> Fault | None:
    if not muster.heroes_known:
        return None
    if card.race and card.race not in races:
        needs = _regiment_of(muster, card.race)
    elif card.faction and card.faction not in factions:
        needs = with_article(f"{card.faction.title()} army")
    else:
        return None
    return Fault("card-restricted", f"{card.name} needs {needs}: swap it for another card", place)


def deployment_count(muster: Muster, count: int) -> Fault | None:
    wanted = len(muster.fielded)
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


def collection(muster: Muster, entry: Disk | CommandCard, needed: int, place: Place) -> Fault | None:
    if muster.collection is None or needed <= (have := owned(entry, muster.catalogue, muster.collection)):
        return None
    return Fault("collection", shortage_message(entry, needed, have), place)


def core_format(muster: Muster, entry: Disk | CommandCard | DeploymentCard, place: Place) -> Fault | None:
    """A core army is of one core race, and wholly from the core box."""
    if muster.army.format != "core":
        return None
    catalogue = muster.catalogue
    own = None if isinstance(entry, DeploymentCard) else entry.race
    if (box := catalogue.box_of(entry)) != CORE_BOX:
        why = f"comes in {catalogue.packs[box].name}, not in the core box"
    elif own and muster.core_race and own != muster.core_race:
        why = f"is not part of the core {race_adjective(muster.core_race, catalogue)} army"
    else:
        return None
    return Fault("format", f"{entry.name} {why}: swap it, or change to the open format", place)


def core_race(muster: Muster) -> Fault | None:
    chosen, races = muster.army.core_race, muster.catalogue.races
    if muster.army.format != "core" or chosen is None or (chosen in races and races[chosen].core):
        return None
    name = race_name(chosen, muster.catalogue)
    return Fault("format", f"The core box has no army of {name}: choose a core army, or the open format")


def command_card(muster: Muster, card: CommandCard, count: int) -> tuple[Fault | None, ...]:
    """All the rules about having this many of one command card."""
    place = Place("command", None, card.id)
    return (
        card_duplicate(muster, card, count, place),
        card_restricted(muster, card, muster.races, muster.factions, place),
        core_format(muster, card, place),
        collection(muster, card, count, place),
    )


def deployment_card(muster: Muster, card: DeploymentCard, count: int) -> tuple[Fault | None, ...]:
    """All the rules about having this many of one deployment card."""
    place = Place("deployment", None, card.id)
    return deployment_duplicate(card, count, place), core_format(muster, card, place)


def _regiment_of(muster: Muster, race_id: str) -> str:
    return with_article(f"{race_adjective(race_id, muster.catalogue)} regiment")
