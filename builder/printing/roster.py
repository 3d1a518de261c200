"""The roster of one army or many, in any of the three layouts, or as a page for a phone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from builder.army.checks import check_army
from builder.army.collection import boxes_owned, shortages
from builder.army.summary import Points, joint_pick_list, pick_list, regiment_points, summarise
from builder.art.disk import disk_svg, race_colour
from builder.art.palette import DEPLOYMENT_COLOUR, STAT_COLOURS, STRATEGY_COLOURS
from builder.english.components import (
    army_title,
    card_lines,
    disk_lines,
    keyword_names,
    origin_label,
    trait_names,
)
from builder.english.glossary import Term, terms_used
from builder.english.notes import note_lines
from builder.english.words import counted, join
from builder.formats.lists.writer import write_list
from builder.model.army import Army, Regiment
from builder.model.catalogue import BOXES, CORE_BOX, Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk, Race
from builder.model.rules import RANGE_SETTINGS
from builder.packs.notices import box_notices, document_notices
from builder.packs.pairing import catalogue_for, catalogue_for_counting
from builder.printing.cut_outs import lay_out, pieces_of
from builder.printing.options import PrintOptions
from builder.printing.table_aid import table_aid
from builder.printing.templating import render

Listable = Disk | CommandCard | DeploymentCard

# Past this many lines, a roster is set smaller so that it keeps to its pages.
_MAX_ROOMY_LINES = 51
_MOST_SHARES_NAMED = 4


@dataclass(frozen=True)
class RosterRow:
    """One disk or card and its copies. `entry` is None for an id that no pack has."""

    name: str
    copies: int
    entry: Listable | None = None
    origin: str = ""
    lines: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True)
class RosterRegiment:
    """A regiment as a roster shows it. `noted_races` are its disks' races that have a note."""

    label: str
    race: str
    colour: str
    points: Points
    rows: list[RosterRow]
    noted_races: list[Race]


def _row(listed: str, copies: int, entry: Listable | None, catalogue: Catalogue) -> RosterRow:
    if entry is None:
        return RosterRow(listed, copies)
    if not isinstance(entry, Disk):
        return RosterRow(entry.name, copies, entry, origin_label(entry), tuple(card_lines(entry, catalogue)))
    words = (disk_lines(entry, catalogue), trait_names(entry), keyword_names(entry, catalogue))
    return RosterRow(entry.name, copies, entry, origin_label(entry), *map(tuple, words))


def _regiment(label: str, regiment: Regiment, catalogue: Catalogue, handicap: int) -> RosterRegiment:
    hero = catalogue.disks.get(regiment.hero or "")
    race = catalogue.races.get(hero.race) if hero else None
    rows = [
        _row(disk, n, catalogue.disks.get(disk), catalogue) for disk, n in Counter(regiment.disks).items()
    ]
    colour = race_colour(race.id if race else None, catalogue)
    races = dict.fromkeys(catalogue.races.get(row.entry.race) for row in rows if isinstance(row.entry, Disk))
    noted = [each for each in races if each and note_lines(each)]
    points = regiment_points(regiment, catalogue, handicap=handicap)
    return RosterRegiment(label, race.name if race else "", colour, points, rows, noted)


def _estimate_lines(rows: list[RosterRow], terms: list[Term], remarks: list[str]) -> float:
    """Roughly how many lines they fill."""
    lines = [line for row in rows if row.entry for line in (*row.lines, *note_lines(row.entry))]
    characters = sum(map(len, lines)) + sum(len(term.text) for term in terms)
    return 1.6 * len(rows) + characters / 90 + sum(2 + len(remark) / 130 for remark in remarks)


def _format_name(army: Army, catalogue: Catalogue) -> str:
    race = catalogue.races.get(army.core_race or "")
    return f"{army.format.capitalize()} format" + (f": {race.name}" if race and army.format == "core" else "")


def roster_context(
    army: Army,
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
    *,
    handicap: int = 0,
) -> dict[str, Any]:
    """What the `roster` macro in `roster_parts.html` needs, so that other printouts can include a roster."""
    catalogue = catalogue_for(army, catalogue)
    notices = document_notices(army, catalogue)
    regiments = [_regiment(f"Regiment {i}", r, catalogue, handicap) for i, r in enumerate(army.regiments, 1)]
    if army.reserve and army.reserve.disks:
        regiments.append(_regiment("Reserve", army.reserve, catalogue, handicap))
    picks = pick_list(army, catalogue)
    unboxed = [p for box in picks if box.box is None for p in box.picks] if options.cut_outs else []
    cut_outs = [
        piece
        for p in unboxed
        for piece in pieces_of(p.entry, catalogue, low_ink=options.saves_ink) * p.copies
    ]
    commands = [
        _row(c, n, catalogue.command_cards.get(c), catalogue) for c, n in Counter(army.command_cards).items()
    ]
    zones = [
        _row(c, n, catalogue.deployment_card(c), catalogue) for c, n in Counter(army.deployment_cards).items()
    ]
    terms = terms_used([pick.entry for box in picks for pick in box.picks], catalogue, options.unit)
    rows = [*(row for regiment in regiments for row in regiment.rows), *commands, *zones]
    report = check_army(army, catalogue, collection, handicap=handicap)
    faults = [fault.message for fault in (*report.errors, *report.warnings)]
    crowded = _estimate_lines(rows, terms, [*faults, *notices, *army.notes.splitlines()]) > _MAX_ROOMY_LINES
    return {
        "army": army,
        "title": army_title(army, catalogue) or "Unnamed army",
        "player": army.player or options.player,
        "format": _format_name(army, catalogue),
        "report": report,
        "shortages": [fault.message for fault in report.shortages],
        "notices": notices,
        "box_notices": box_notices(army, catalogue),
        "ranges_assumed": catalogue.box.is_assumed(*RANGE_SETTINGS),
        "glance": summarise(army, catalogue, handicap=handicap),
        "regiments": regiments,
        "commands": commands,
        "zones": zones,
        "noted": [race for each in regiments for race in each.noted_races]
        + [r.entry for r in rows if r.entry],
        "picks": picks,
        "pickers": [],
        "plain_zone": PLAIN_ZONE,
        "catalogue": catalogue,
        "as_text": lambda: write_list(army, catalogue, "plain"),
        "aid": table_aid(catalogue),
        "terms_of": lambda entry: terms_used([entry], catalogue, options.unit),
        "deployment_colour": DEPLOYMENT_COLOUR,
        "terms": terms,
        "crowded": crowded,
        "face_size": 24 if crowded else 31,
        "cut_outs": lay_out(cut_outs, options.paper),
        "rules": catalogue.rules,
        "face": lambda disk: disk_svg(disk, catalogue, low_ink=options.saves_ink, keep_stats=True),
        "stat_colours": STAT_COLOURS,
        "strategy_colours": STRATEGY_COLOURS,
    }


def roster_html(
    armies: Iterable[Army], catalogue: Catalogue, options: PrintOptions, collection: Collection | None = None
) -> str:
    """Each army starts a new page. What a `collection` lacks for them all is named, apart from any faults."""
    rosters = [roster_context(army, catalogue, options, collection) for army in armies]
    return render_rosters(rosters, catalogue, options, collection)


def render_rosters(
    rosters: list[dict[str, Any]], catalogue: Catalogue, options: PrintOptions, collection: Collection | None
) -> str:
    """One document of these `roster_context`s."""
    rosters = sharing_a_box(rosters, catalogue, collection)
    joint = None
    if options.one_pick_list and len(rosters) > 1:
        joint = _joint_picks(rosters, catalogue, collection)
        rosters = [roster | {"picks": []} for roster in rosters]
    return render("roster.html", options, rosters=rosters, joint=joint)


def phone_page(rosters: list[dict[str, Any]], options: PrintOptions) -> str:
    """These `roster_context`s as one HTML page for a small screen. It needs no other file."""
    return render("phone.html", options, rosters=rosters)


def _joint_picks(
    rosters: list[dict[str, Any]], catalogue: Catalogue, collection: Collection | None
) -> dict[str, Any]:
    """What to take out for them all. The terrain is that of the boxes that are known to be at hand."""
    armies = [roster["army"] for roster in rosters]
    picks = joint_pick_list(armies, catalogue_for_counting(armies, catalogue))
    owned = (box for box in BOXES if collection and boxes_owned(box, catalogue, collection))
    boxes = {CORE_BOX, *owned, *(each.box for each in picks)}.intersection(BOXES)
    setting = "terrain_each_of_two" if len(armies) == 2 else "terrain_each_of_more"
    return {
        "picks": picks,
        "pickers": [roster["title"] for roster in rosters],
        "plain_zone": PLAIN_ZONE,
        "terrain": [card.name for card in catalogue.terrain.values() if catalogue.box_of(card) in boxes],
        "terrain_each": counted(getattr(catalogue.rules, setting), "piece"),
        "terrain_assumed": catalogue.box.is_assumed(setting),
    }


def sharing_a_box(
    rosters: list[dict[str, Any]], catalogue: Catalogue, collection: Collection | None
) -> list[dict[str, Any]]:
    """The rosters, each naming what it is short of if they all come out of the collection at once."""
    if collection is None or len(rosters) < 2:
        return rosters
    lines: list[list[str]] = [[] for _ in rosters]
    for shortage in shortages((roster["army"] for roster in rosters), catalogue, collection):
        users = [(number, needed) for number, needed in enumerate(shortage.by_army) if needed]
        shares = [f"{needed} in {rosters[number]['title']}" for number, needed in users[:_MOST_SHARES_NAMED]]
        if len(users) > len(shares):
            shares.append(f"the rest in {counted(len(users) - len(shares), 'more army', 'more armies')}")
        for number, _ in users:
            lines[number].append(f"{shortage.message} ({join(shares)})" if users[1:] else shortage.message)
    return [roster | {"shortages": short} for roster, short in zip(rosters, lines, strict=True)]
