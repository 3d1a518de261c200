"""The words on a disk, a card or a side of terrain."""

from builder.english.abilities import describe, describe_ranged
from builder.english.amounts import amount, is_short
from builder.english.goals import describe_goal
from builder.english.keywords import NUMBERED, keyword_text
from builder.english.new_keywords import given_keyword_text
from builder.english.nouns import race_name
from builder.english.subjects import Referents, selector_noun
from builder.english.words import capitalised, counted, join
from builder.model.army import Army
from builder.model.catalogue import Catalogue, standing
from builder.model.components import (
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    ScenarioCard,
    TerrainCard,
    TerrainSide,
)
from builder.model.pack import Pack
from builder.model.vocabulary.selectors import Count
from builder.model.vocabulary.terms import TerrainRule

TERRAIN_RULES: dict[TerrainRule, str] = {
    "stops-moves": "Landing here ends a disk's move, unless it has strider (our reading).",
    "no-deploying": "Only disks with flying or strider may be deployed here.",
    "enclosed": "Disks on and off this terrain cannot target each other, unless one pins the other.",
    "outpost": "Whoever controls this terrain may reinforce one disk onto it with each command card.",
    "garrisoned": "Whoever places this terrain may deploy one small or medium disk on it.",
    "overlay": (
        "A disk with its centre on this terrain ignores the terrain beneath, which blocks no sight here."
    ),
}
KIND_NAMES: dict[type[Entry], str] = {
    Race: "race",
    Disk: "disk",
    CommandCard: "command card",
    DeploymentCard: "deployment card",
    ScenarioCard: "scenario card",
    TerrainCard: "terrain",
    KeywordDefinition: "keyword",
}
_ORIGINS = {"published": "", "partly-known": "Partly assumed", "house": "House design", "checked": ""}


def army_title(army: Army, catalogue: Catalogue) -> str:
    """Its name or, with none, its first hero's, if that is known."""
    hero = catalogue.disks.get(army.regiments[0].hero or "") if army.regiments else None
    return army.name if army.name.strip() or not hero else f"{hero.name}’s army"


def trait_names(disk: Disk) -> list[str]:
    return [capitalised(trait.replace("-", " ")) for trait in disk.traits]


def keyword_names(disk: Disk, catalogue: Catalogue) -> list[str]:
    """The name of each of `disk.keywords` in order, and then its new ones. `disk_lines` explains any X."""
    names = (*map(keyword_text, disk.keywords), *map(given_keyword_text, disk.new_keywords))
    return [capitalised(name) for name in names]


def disk_lines(disk: Disk, catalogue: Catalogue) -> list[str]:
    """What any X stands for, then the ranged attacks, then the abilities."""
    lines = []
    for keyword in disk.keywords:
        if keyword.name not in NUMBERED:
            continue
        if isinstance(keyword.value, Count):
            number = f"the number of {selector_noun(keyword.value.per, Referents(catalogue)).many}"
            lines.append(f"This disk's {keyword.name} is {number}.")
        elif not is_short(keyword.value):
            lines.append(f"This disk's {keyword.name} is {amount(keyword.value)}.")
    lines += map(describe_ranged, disk.ranged)
    return lines + [describe(ability, catalogue, "disk") for ability in disk.abilities]


def disk_text(disk: Disk, catalogue: Catalogue) -> list[str]:
    """Its keywords on one line, if it has any, and then `disk_lines`."""
    keywords = ", ".join(keyword_names(disk, catalogue))
    return [*filter(None, [keywords]), *disk_lines(disk, catalogue)]


def card_lines(card: CommandCard | DeploymentCard | ScenarioCard, catalogue: Catalogue) -> list[str]:
    """The card's abilities. See also `restriction`, `zone_line` and `objective_line`."""
    if isinstance(card, CommandCard):
        return [describe(ability, catalogue, "command") for ability in card.abilities]
    if isinstance(card, DeploymentCard):
        return [describe(ability, catalogue, "deployment") for ability in card.abilities]
    return [describe(ability, catalogue, "scenario") for ability in card.abilities]


def restriction(card: CommandCard, catalogue: Catalogue) -> str:
    """Who may take a card, such as “Orcs only”, or nothing if any army may."""
    if card.race:
        return f"{race_name(card.race, catalogue)} only"
    return f"{card.faction.title()} only" if card.faction else ""


def zone_line(card: DeploymentCard) -> str:
    depth = "any depth" if card.range == "siege" else f"{card.range} range deep"
    return f"A zone for {counted(card.disks, 'disk')}, {depth}."


def objective_line(card: ScenarioCard, catalogue: Catalogue) -> str:
    return f"{card.objective_name}: {describe_goal(card.objective, catalogue)}"


def terrain_keyword_names(side: TerrainSide) -> list[str]:
    return [capitalised(keyword.replace("-", " ")) for keyword in side.keywords]


def terrain_lines(side: TerrainSide, catalogue: Catalogue) -> list[str]:
    """The keywords on one line, then the rules and abilities."""
    keywords = " ".join(f"{name}." for name in terrain_keyword_names(side))
    lines = [keywords, *(TERRAIN_RULES[rule] for rule in side.rules)]
    return [*filter(None, lines), *(describe(ability, catalogue, "terrain") for ability in side.abilities)]


def origin_label(entry: Entry) -> str:
    """Where an entry comes from, or nothing for a published one as it is shipped, or a checked one."""
    if entry.is_checked:
        return ""
    kind, origin = standing(entry), _ORIGINS[entry.origin]
    if kind == "corrected":
        return f"{origin}, corrected" if origin else "Corrected"
    return {"added": "Added by its owner", "home-made": "Home-made"}.get(kind, origin)


def contents_line(pack: Pack) -> str:
    """What a pack holds, such as “1 race and 6 disks”."""
    nouns = KIND_NAMES | {TerrainCard: "terrain card"}
    return (
        join(counted(size, noun) for kind, noun in nouns.items() if (size := len(pack.section(kind))))
        or "nothing yet"
    )


def missing_line(catalogue: Catalogue) -> str:
    count = catalogue.missing_disks()
    return f"{counted(count, 'disk')} of the core box {'is' if count == 1 else 'are'} in no public data."
