"""Phrases for the disks that a scenario's events and rules are about."""

from builder.english.amounts import within
from builder.english.nouns import Noun, being, disk_noun, own_names, proper_names
from builder.english.scenario_names import ScenarioNames
from builder.english.subjects import Referents, Subject, subject
from builder.english.words import head_words, join, sounds_plural
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.selectors import Filter, Selector


def _belonging(noun: Noun, whose: str) -> Noun:
    return Noun(*(f"{form} belonging to {whose}" for form in noun))


def _of_seats(noun: Noun, where: Filter | None, seats: tuple[int, ...], names: ScenarioNames) -> Noun:
    """Such as "Convoy disk" or, where a name makes a poor adjective, "disk belonging to the Orcs"."""
    if not seats:
        return noun
    owners = [names.seat(seat) for seat in dict.fromkeys(seats)]
    is_short = where is None or (where.but(traits=(), states=()) == Filter() and " " not in noun.one)
    if is_short and not any(sounds_plural(head_words(owner)[-1:]) for owner in owners):
        adjectives = join((owner.removeprefix("the ") for owner in owners), "or")
        return Noun(*(f"{adjectives} {form}" for form in noun))
    return _belonging(noun, join(owners, "or"))


def a_disk(where: Filter | None, seats: tuple[int, ...], names: ScenarioNames) -> str:
    """Any one disk that fits: "the pay wagon", "a Convoy hero"."""
    if proper := own_names(where) if seats else proper_names(where, names.catalogue):
        return join(proper, "or") + being(where)
    return _of_seats(disk_noun(where, names.catalogue), where, seats, names).indefinite


def each_disk(
    select: Selector,
    seats: tuple[int, ...],
    area: Area | None,
    names: ScenarioNames,
    it: str = "that disk",
    *,
    owner: str = "",
) -> Subject:
    """All the disks that fit. `it` is what the event's own disk is called, and `owner` whose they are."""
    referents = Referents(names.catalogue, this=it, it=it)
    on = names.on(area) if area else ""
    if select.pick == "it" or (own_names(select.where) and select.within is None):
        who = subject(select.but(other=False, pick="it" if select.pick == "it" else "each"), referents)
        whose = a_disk(None, seats, names) if seats and select.pick == "it" else ""
        return who._replace(text=f"{who.text} (if {join(filter(None, (whose, on)))})") if whose or on else who
    noun = _of_seats(disk_noun(select.where, names.catalogue), select.where, seats, names)
    noun = _belonging(noun, owner) if owner else noun
    near = f"{within(select.within)} of {it}" if select.within and select.within != "siege" else ""
    words = ("each", "other" if select.other else "", noun.one, join(filter(None, (near, on))))
    return Subject(" ".join(filter(None, words)), several=True)
