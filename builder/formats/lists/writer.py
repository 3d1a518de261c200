"""An army as text for a forum or chat. Every style pastes back to the same army."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from builder.army.checks import check_army
from builder.army.house_designs import is_house_design
from builder.english.words import join
from builder.formats.lists.names import NameIndex, Role, fold, name_index
from builder.formats.lists.syntax.lines import Line
from builder.formats.lists.syntax.markup import protect, split_bullet
from builder.formats.lists.syntax.parser import parse_line
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.report import Report
from builder.packs.needs import needs_of
from builder.packs.notices import entry_and_rules_notices
from builder.packs.references import entries_of


class _Style(NamedTuple):
    """The templates of one kind of markup."""

    title: str
    field: str
    heading: str
    item: str
    line_end: str = ""
    list_start: tuple[str, ...] = ()
    list_end: tuple[str, ...] = ()


_STYLES = {
    "plain": _Style("Army: {}", "{}: {}", "{}", "- {}"),
    # Markdown joins lines unless they end in two spaces.
    "markdown": _Style("# Army: {}", "**{}:** {}", "**{}**", "- {}", "  ", ("",)),
    "bbcode": _Style("[b]Army: {}[/b]", "[b]{}:[/b] {}", "[b]{}[/b]", "[*]{}", "", ("[list]",), ("[/list]",)),
}
_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '’!-])*")


class BuiltFor(NamedTuple):
    """The seat of a scenario that a list is built for: a sentence on it, its handicap and its verdict."""

    sentence: str
    handicap: int
    report: Report


def write_list(army: Army, catalogue: Catalogue, style: str = "plain", seat: BuiltFor | None = None) -> str:
    """The army as text, which says if it is not legal. `style` is "plain", "markdown" or "bbcode"."""
    look, index = _STYLES[style], name_index(catalogue)

    def field(label: str, value: str) -> str:
        return look.field.format(label, protect(value, style)).rstrip() + look.line_end

    def section(heading: str, ids: Iterable[str], role: Role) -> list[str]:
        items = [look.item.format(item) for item in _items(ids, role, index)]
        return [look.heading.format(heading), *([*look.list_start, *items, *look.list_end] if items else [])]

    top = [look.title.format(protect(army.name, style))] if army.name else []
    top += [field("Player", army.player)] if army.player else []
    top += [field("Format", _format(army, catalogue, index))]
    top += [field("Regiments", str(army.regiment_count))] if army.regiment_count else []
    errors = (seat.report if seat else check_army(army, catalogue)).errors
    top += [field("Not legal", " ".join(f"{error.message}.".split())) for error in errors]
    top += [field("Needs pack", pack) for pack in needs_of(army, catalogue)]
    notices = entry_and_rules_notices(entries_of([army], catalogue), catalogue)
    zones = filter(None, map(catalogue.deployment_cards.get, dict.fromkeys(army.deployment_cards)))
    if house := [card.name for card in zones if is_house_design(card)]:
        notices = [*notices, f"House designs, which are in no box: {join(house)}."]
    if seat:
        notices = [seat.sentence, *notices]
    top += [field("Rests on", " ".join(notice.split())) for notice in notices]
    blocks = [top]
    regiments = [(f"Regiment {number}", regiment) for number, regiment in enumerate(army.regiments, 1)]
    for label, regiment in regiments + ([("Reserve", army.reserve)] if army.reserve else []):
        leader = _leader(regiment, catalogue, index, seat.handicap if seat else 0)
        blocks.append(section(f"{label}: {leader}", regiment.units, "unit"))
    if army.command_cards:
        blocks.append(section("Command cards:", army.command_cards, "command"))
    if army.deployment_cards:
        blocks.append(section("Deployment cards:", army.deployment_cards, "deployment"))
    if army.notes:
        quotes = [f"> {protect(line, style)}".rstrip() + look.line_end for line in army.notes.split("\n")]
        blocks.append([field("Notes", ""), *quotes])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _format(army: Army, catalogue: Catalogue, index: NameIndex) -> str:
    if not army.core_race:
        return army.format.title()
    race = catalogue.races.get(army.core_race)
    is_clear = race and _PLAIN_NAME.fullmatch(race.name) and index.races.get(fold(race.name)) == race.id
    return f"{army.format.title()} ({race.name if race and is_clear else f'{{{army.core_race}}}'})"


def _leader(regiment: Regiment, catalogue: Catalogue, index: NameIndex, handicap: int) -> str:
    if not regiment.hero:
        return "no hero"
    name = _name(regiment.hero, "hero", index)
    if not all(disk in catalogue.disks for disk in regiment.disks):
        return name
    spent = sum(catalogue.disks[unit].points for unit in regiment.units)
    return f"{name} ({spent}/{max(0, catalogue.disks[regiment.hero].points + handicap)} points)"


def _items(ids: Iterable[str], role: Role, index: NameIndex) -> Iterable[str]:
    # Only neighbours are counted together, so that the order survives.
    for entry_id, run in groupby(ids):
        count, known = len(list(run)), index.by_key.get(f"{role}:{entry_id}")
        prefix = f"{count}x " if count > 1 or role == "unit" else ""
        points = f" ({count * known.points})" if known and known.points else ""
        yield prefix + _name(entry_id, role, index) + points


def _name(entry_id: str, role: Role, index: NameIndex) -> str:
    """The name, with the id in braces unless it is a shipped entry's own.

    Someone who lacks a home-made disk's pack must never be given the shipped disk with the nearest name.
    """
    key = f"{role}:{entry_id}"
    known, shipped = index.by_key.get(key), name_index(shipped_catalogue()).by_key.get(key)
    if not known:
        return f"{{{entry_id}}}"
    if shipped and shipped.name == known.name and index.exact(known.name) == [known]:
        return known.name
    words = " ".join(re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", known.name))
    text = f"{words} {{{entry_id}}}"
    line = Line(1, text, text=split_bullet(text)[1])
    read = [(s.label, [(m.id, m.numbers) for m in s.mentions]) for s in parse_line(line, index)]
    return text.lstrip() if read == [(None, [(entry_id, [])])] else f"{{{entry_id}}}"
