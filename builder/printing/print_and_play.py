"""Disks, cards, terrain, tokens and a ruler at true size, to cut out and play with."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import get_args

from builder.army.summary import pick_list
from builder.art.icons import die_svg, token_svg
from builder.art.ruler import ruler_svgs
from builder.english.glossary import terms_used
from builder.english.notes import is_cut_short
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import CommandCard, Disk, Entry
from builder.model.pack import Pack
from builder.model.vocabulary.terms import Face
from builder.printing.cut_outs import MAX_PIECES, Component, CutOut, check_limit, lay_out, pieces_of
from builder.printing.options import PrintOptions
from builder.printing.templating import render

# Enough for two armies of two regiments: name, the number shown, how many.
_TOKENS: tuple[tuple[str, int | None, int], ...] = (
    ("activation", None, 24),
    ("wound", None, 8),
    ("damage", 1, 10),
    ("damage", 3, 6),
    ("empowered", None, 6),
    ("battle-ability", None, 4),
    ("poison", None, 3),
    ("reanimated", None, 3),
)
# A generous guess at the room that keywords take, in millimetres, since a sheet cannot run over.
_HEADING_HEIGHT, _LINE_HEIGHT, _LETTERS_A_LINE = 14, 4, 30


@dataclass(frozen=True)
class Selection:
    """What to print: an entry once for each copy. `missing` are ids that could not be drawn."""

    title: str = "Print and play"
    entries: tuple[Component, ...] = ()
    tokens: bool = False
    ruler: bool = False
    missing: tuple[str, ...] = ()


def army_selection(armies: Iterable[Army], catalogue: Catalogue) -> Selection:
    """All that the armies need to be on the table together."""
    entries: list[Component] = []
    names, missing = [], []
    for army in armies:
        picks = [pick for box in pick_list(army, catalogue) for pick in box.picks]
        entries += [pick.entry for pick in picks for _ in range(pick.copies)]
        regiments = (*army.regiments, army.reserve) if army.reserve else army.regiments
        listed = [*(disk for r in regiments for disk in r.disks), *army.command_cards, *army.deployment_cards]
        found = {pick.entry.id for pick in picks}
        missing += [entry for entry in listed if entry not in found]
        names += [army.name] if army.name else []
    title = ", ".join(names) or Selection.title
    return Selection(title, tuple(entries), tokens=True, ruler=True, missing=tuple(dict.fromkeys(missing)))


def pack_selection(pack: Pack) -> Selection:
    """The whole box, with as many of each as it holds, and at least one."""
    counted: tuple[Disk | CommandCard, ...] = (*pack.disks, *pack.command_cards)
    copies = (entry for entry in counted for _ in range(max(1, entry.copies)))
    entries = (*copies, *pack.deployment_cards, *pack.scenario_cards, *pack.terrain)
    return Selection(pack.name, entries, tokens=True, ruler=True)


def piece_selection(entry: Entry) -> Selection:
    """One copy, to replace a lost piece."""
    pieces = pack_selection(Pack(id="piece", name="").holding([entry])).entries
    return Selection(entry.name, pieces[:1])


def _pieces(selection: Selection, catalogue: Catalogue, options: PrintOptions) -> Iterator[CutOut]:
    low_ink = options.saves_ink
    drawn = {entry: pieces_of(entry, catalogue, low_ink=low_ink) for entry in set(selection.entries)}
    for entry in selection.entries:
        yield from drawn[entry]
    if selection.ruler:
        yield from map(CutOut.of, ruler_svgs(catalogue.rules, options.unit, low_ink=low_ink))
    if selection.tokens:
        for name, value, count in _TOKENS:
            token = token_svg(name, value, low_ink=low_ink)
            yield from [CutOut.of(token, token)] * count
        for face in get_args(Face):
            yield from [CutOut.of(die_svg(face))] * getattr(catalogue.rules, f"{face}_faces")


def print_and_play_html(selection: Selection, catalogue: Catalogue, options: PrintOptions) -> str:
    """The sheets to cut out. With `options.backs`, each is followed by its back, turned on the long edge."""
    check_limit(len(selection.entries), MAX_PIECES, "pieces")
    sheets = lay_out(_pieces(selection, catalogue, options), options.paper)
    # Each home-made or corrected piece carries its own mark, but nothing shows that a size was changed.
    house_rules = catalogue.has_house_rules
    # A disk's note is on its back, and a race has no piece.
    disks = [entry for entry in selection.entries if isinstance(entry, Disk)]
    races = [catalogue.races[disk.race] for disk in disks if disk.race in catalogue.races]
    noted = [*races, *filter(is_cut_short, selection.entries), *(() if options.backs else disks)]
    # No rulebook explains a new keyword.
    new = [given.keyword for disk in dict.fromkeys(disks) for given in disk.new_keywords]
    terms = terms_used(new, catalogue, options.unit)
    lines = sum(ceil(len(f"{term.name} {term.text}") / _LETTERS_A_LINE) for term in terms)
    needed = _HEADING_HEIGHT + lines * _LINE_HEIGHT
    return render(
        "print_and_play.html",
        options,
        selection=selection,
        sheets=sheets,
        house_rules=house_rules,
        noted=noted,
        terms=terms,
        terms_fit=bool(sheets) and sheets[-1].used_height + needed <= sheets[-1].height,
    )


def packs_html(
    packs: Iterable[Pack], catalogue: Catalogue, options: PrintOptions, collection: Collection | None = None
) -> str:
    """Everything in these packs, whether or not they are in the catalogue, with one set of tokens."""
    packs = list(packs)
    entries = tuple(entry for pack in packs for entry in pack_selection(pack).entries)
    selection = Selection(", ".join(pack.name for pack in packs), entries, tokens=True, ruler=True)
    return print_and_play_html(selection, catalogue.with_packs(*packs), options)
