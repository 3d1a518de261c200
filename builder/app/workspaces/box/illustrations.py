"""The pictures that show what a step is about."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, get_args

from builder.app.ui.pictures import entry_svg
from builder.art.icons import die_svg, token_svg
from builder.art.ruler import ruler_svgs
from builder.box.steps import BoxStep
from builder.english.glossary import glossary, terms_used
from builder.english.lengths import Unit, format_length
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, Entry
from builder.model.vocabulary.terms import Face, Size, TerrainKeyword

CARD_HEIGHT = 170
_WIDEST_DISK = 150
_DIE = 64
_RULER = (820, 70)
_MOST_EXAMPLES = 3
_MOST_FACES = 12
# For the steps about no one piece: the tokens that an owner would connect with them.
_TOKENS = {
    "wound_must_exceed": ("damage", "wound"),
    "melee_untyped": ("damage",),
    "flip": ("activation", "poison", "wound"),
}


class Illustration(NamedTuple):
    """A drawing, the room that it may fill in pixels, and the words under it."""

    svg: str
    width: float
    height: float
    caption: str = ""


def illustrations(step: BoxStep, catalogue: Catalogue, unit: Unit) -> list[Illustration]:
    """By the catalogue's rules, so that they follow a correction as it is typed."""
    rules = catalogue.rules
    match step.key:
        case "widths":
            return [
                _piece(disk, catalogue, f"{size.capitalize()}: {format_length(rules.diameter(size), unit)}")
                for size in get_args(Size)
                for disk in islice((disk for disk in catalogue.disks.values() if disk.size == size), 1)
            ]
        case "ruler":
            return [Illustration(ruler_svgs(rules, unit, whole=True)[0], *_RULER)]
        case "die" | "scatter":
            faces: list[Face] = (
                rules.battle_die[:_MOST_FACES] if step.key == "die" else ["scatter", "critical"]
            )
            return [Illustration(die_svg(face), _DIE, _DIE, face.capitalize()) for face in faces]
        case "zones" | "zones_must_be_filled":
            return [_piece(catalogue.plain_zone, catalogue, f"{format_length(rules.zone_width, unit)} wide")]
    if tokens := _TOKENS.get(step.key):
        return [Illustration(token_svg(name), _DIE, _DIE, name.capitalize()) for name in tokens]
    return [_piece(each, catalogue, each.name) for each in islice(_examples(step, catalogue), _MOST_EXAMPLES)]


def _piece(entry: Entry, catalogue: Catalogue, caption: str) -> Illustration:
    side: float = CARD_HEIGHT
    if isinstance(entry, Disk):
        rules = catalogue.rules
        side = _WIDEST_DISK * rules.diameter(entry.size) / max(map(rules.diameter, get_args(Size)))
    return Illustration(entry_svg(entry, catalogue), 1.6 * side, side, caption)


def _examples(step: BoxStep, catalogue: Catalogue) -> Iterator[Entry]:
    """The pieces that bear the step's keywords, or else some of the kind that it concerns."""
    cards = catalogue.command_cards.values()
    match step.key:
        case "steady":
            for strategy in step.terms:
                yield from islice((card for card in cards if card.strategy == strategy), 1)
        case "duplicate_cards":
            yield from [next(iter(cards))] * 2
        case "scoring" | "hold":
            yield from catalogue.scenario_cards.values()
        case "siege-range":
            for disk in catalogue.disks.values():
                if any(attack.range == "siege" for attack in disk.ranged):
                    yield disk
        case "placing-terrain":
            yield from catalogue.terrain.values()
        case _:
            wanted = {glossary(catalogue)[key] for key in step.terms}
            pieces: tuple[Entry, ...] = (*catalogue.disks.values(), *catalogue.terrain.values(), *cards)
            bearers = (
                each for each in pieces if wanted and wanted.intersection(terms_used([each], catalogue))
            )
            if first := next(bearers, None):
                yield first
                yield from bearers
            elif step.terms and step.terms[0] in get_args(TerrainKeyword):
                yield from catalogue.terrain.values()
            else:
                yield from (disk for disk in catalogue.disks.values() if disk.ranged)
