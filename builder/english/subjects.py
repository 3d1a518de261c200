"""Phrases for the disks that a selector means."""

from typing import NamedTuple

from builder.english.amounts import within
from builder.english.nouns import Noun, being, disk_noun, own_names, state_phrase
from builder.english.words import head_words, join, sounds_plural
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.selectors import Filter, Selector


class Referents(NamedTuple):
    """What an ability's words can point at. `this` is None when no one disk has or uses the ability.

    `among` narrows the selection to the disks of the trigger: "activated with this card".
    """

    catalogue: Catalogue
    this: str | None = "this disk"
    it: str | None = None
    among: str = ""


class Subject(NamedTuple):
    """The phrase for the disks that a sentence is about.

    `plural` decides the verb. `several` decides the pronoun: “each disk gains”, but “empower them”.
    """

    text: str
    plural: bool = False
    several: bool = False

    def verb(self, singular: str, plural: str | None = None) -> str:
        return (plural or singular.removesuffix("s")) if self.plural else singular

    def again(self, *, acting: bool) -> "Subject":
        """The pronoun for a second mention, as the subject of a verb if `acting`."""
        if not self.several:
            return Subject("it")
        return Subject("each of them", several=True) if acting else Subject("them", plural=True, several=True)


def subject(select: Selector, referents: Referents) -> Subject:
    chosen = _chosen(select, referents)
    if select.spread is None:
        return chosen
    them = "any of them" if chosen.several else "it"
    if select.spread == "siege":
        others = "every other disk"
    elif select.spread == "engaged":
        others = f"each disk engaged with {them}"
    else:
        others = f"each disk {within(select.spread)} of {them}"
    return Subject(f"{chosen.text} and {others}", plural=True, several=True)


def selector_noun(select: Selector, referents: Referents) -> Noun:
    """The kind of disk and where it is, with no number: "Orc disks within short range"."""
    where = select.where
    yours = where is not None and where.side == "ally" and select.among != "field"
    noun = disk_noun(where.but(side="any") if where and yours else where, referents.catalogue)
    centre = referents.it if select.around == "it" else referents.this
    places = [referents.among]
    if select.among != "field":
        pile = "reserve" if select.among == "reserve" else "casualty pile"
        place = f"in {'your' if yours else 'any'} {pile}"
        return Noun(*(f"{form} {place}" for form in noun))
    if centre and select.engaged:
        places.append(f"engaged with {centre}")
    if centre and select.within not in (None, "siege"):
        plain = centre == "this disk"
        places.append(f"within {select.within} range" + ("" if plain else f" of {centre}"))
    if select.on_terrain:
        places.append("on this terrain")
    other = "other" if select.other and centre else ""
    return Noun(*(" ".join(filter(None, (other, form, join(filter(None, places))))) for form in noun))


def one_of(noun: Noun) -> str:
    """One of a group: "a hero", "another hero"."""
    return f"an{noun.one}" if noun.one.startswith("other ") else noun.indefinite


def filter_phrase(where: Filter, catalogue: Catalogue) -> str:
    """What follows "is": "empowered", "a small hero and pinning an enemy"."""
    sort = where.but(states=())
    parts = [] if sort == Filter() and where.states else [disk_noun(sort, catalogue).indefinite]
    return join((*parts, *map(state_phrase, dict.fromkeys(where.states))))


def _chosen(select: Selector, referents: Referents) -> Subject:
    if select.pick == "it" or (select.pick == "self" and referents.this):
        disk = (referents.it if select.pick == "it" else referents.this) or "the other disk involved (if any)"
        return Subject(
            f"{disk} (if it is {filter_phrase(select.where, referents.catalogue)})" if select.where else disk
        )
    names = own_names(select.where)
    if names and select == Selector(pick="each", where=select.where) and not referents.among:
        plural = len(names) > 1 or sounds_plural(head_words(names[0])[-1:])
        return Subject(join(names) + being(select.where), plural, plural)
    noun = selector_noun(select, referents)
    if select.pick in ("self", "each"):
        return Subject(f"each {noun.one}", several=True)
    if select.pick == "target":
        noun = Noun(*map(_targeted, noun))
    if select.count == "any":
        return Subject(f"any number of {noun.many}", plural=True, several=True)
    if select.count > 1:
        return Subject(
            f"{'up to ' if select.up_to else ''}{select.count} {noun.many}", plural=True, several=True
        )
    if select.up_to:
        return Subject(f"up to one {noun.one}")
    return Subject(f"one {noun.one}" if referents.among else one_of(noun))


def _targeted(phrase: str) -> str:
    return phrase.replace("other ", "other target ", 1) if phrase.startswith("other ") else f"target {phrase}"
