"""Noun phrases for kinds of disk."""

from typing import NamedTuple

from builder.english.words import join, name_from_id, with_article
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.selectors import Filter, State
from builder.model.vocabulary.terms import Trait

# The traits that can stand as a noun, with their plurals. The rest go before "disk".
_TRAIT_NOUNS: dict[Trait, tuple[str, str]] = {
    "hero": ("hero", "heroes"),
    "caster": ("caster", "casters"),
    "priest": ("priest", "priests"),
    "runesmith": ("runesmith", "runesmiths"),
    "character": ("character", "characters"),
    "monster": ("monster", "monsters"),
    "war-machine": ("war machine", "war machines"),
    "monument": ("monument", "monuments"),
}
_SIDE_NOUNS = {"any": ("disk", "disks"), "ally": ("ally", "allies"), "enemy": ("enemy", "enemies")}
_SIDE_ADJECTIVES = {"any": "", "ally": "allied", "enemy": "enemy"}
_STATES_AFTER: dict[State, str] = {
    "pinning-enemy": "pinning an enemy",
    "on-rough": "on rough terrain",
    "carrying": "carrying a token",
}


class Noun(NamedTuple):
    """A noun phrase, for one and for many."""

    one: str
    many: str

    @property
    def indefinite(self) -> str:
        return with_article(self.one)


def race_name(race: str, catalogue: Catalogue) -> str:
    return catalogue.races[race].name if race in catalogue.races else name_from_id(race)


def race_adjective(race: str, catalogue: Catalogue) -> str:
    known = catalogue.races.get(race)
    return (known.adjective or known.name) if known else name_from_id(race)


def state_phrase(state: State) -> str:
    """What follows "is"."""
    return _STATES_AFTER.get(state, state.replace("-", " "))


def disk_noun(where: Filter | None, catalogue: Catalogue, *, printed_only: bool = False) -> Noun:
    """A kind of disk, such as “unpinned enemy unit”. `printed_only` leaves out the side and the states."""
    if where is None:
        return Noun(*_SIDE_NOUNS["any"])
    side = "any" if printed_only else where.side
    states = () if printed_only else tuple(dict.fromkeys(where.states))
    traits, not_traits = list(dict.fromkeys(where.traits)), list(dict.fromkeys(where.not_traits))
    trait_adjectives, side_adjective = "", _SIDE_ADJECTIVES[side]
    if traits and all(trait in _TRAIT_NOUNS for trait in traits):
        head = Noun(*(join((_TRAIT_NOUNS[trait][form] for trait in traits), "or") for form in (0, 1)))
    else:
        trait_adjectives = join((trait.replace("-", " ") for trait in traits), "or")
        head, side_adjective = Noun(*_SIDE_NOUNS[side]), ""
    if where.disks and not traits:
        head, side_adjective = Noun(*_SIDE_NOUNS["any"]), _SIDE_ADJECTIVES[side]
    before = [
        ", ".join(state.replace("not-", "non-") for state in states if state not in _STATES_AFTER),
        join(dict.fromkeys(where.sizes), "or"),
        side_adjective,
        ", ".join(f"non-{race_adjective(race, catalogue)}" for race in dict.fromkeys(where.not_races)),
        ", ".join(f"non-{trait}" for trait in not_traits),
        join((race_adjective(race, catalogue) for race in dict.fromkeys(where.races)), "or"),
        join((name_from_id(tag) for tag in dict.fromkeys(where.tags)), "or"),
        join((disk_name(disk, catalogue) for disk in dict.fromkeys(where.disks)), "or"),
        trait_adjectives,
    ]
    names = join((f"“{name}”" for name in dict.fromkeys(where.names)), "or")
    named = [f"called {names}"] if names else []
    after = join((*named, *(_STATES_AFTER[state] for state in states if state in _STATES_AFTER)))
    return Noun(*(" ".join(filter(None, (*before, noun, after))) for noun in head))


def own_names(where: Filter | None) -> list[str]:
    """The names that a scenario gives the disks of a filter, if it asks for no more than those and states."""
    if where is None or not where.names or where.but(side="any", states=(), names=()) != Filter():
        return []
    return list(dict.fromkeys(where.names))


def proper_names(where: Filter | None, catalogue: Catalogue) -> list[str]:
    """As `own_names`, or else the names of its disks if a side can have only one of each."""
    if where is None or not where.disks or where.but(side="any", states=(), disks=()) != Filter():
        return own_names(where)
    disks = [catalogue.disks.get(disk) for disk in dict.fromkeys(where.disks)]
    names = [disk.name for disk in disks if disk and disk.unique]
    return names if len(names) == len(disks) else []


def being(where: Filter | None) -> str:
    """What follows a name for a filter's states: " (if unpinned)"."""
    states = [state for state in dict.fromkeys(where.states if where else ()) if state != "neutral"]
    return f" (if {join(map(state_phrase, states))})" if states else ""


def disk_name(disk: str, catalogue: Catalogue) -> str:
    return catalogue.disks[disk].name if disk in catalogue.disks else name_from_id(disk)


def disk_names(disks: tuple[str, ...], catalogue: Catalogue) -> list[str]:
    return [
        (f"{copies} × " if (copies := disks.count(disk)) > 1 else "") + disk_name(disk, catalogue)
        for disk in dict.fromkeys(disks)
    ]
