"""The sheet from which a real table is set up, and the game-night pack that adds the rosters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any, NamedTuple

from builder.art.palette import INK, SEAT_COLOURS
from builder.english.components import card_lines, disk_text, origin_label, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.goals import describe_goal
from builder.english.lengths import Unit, format_length
from builder.english.story.set_up import marked_disk_lines
from builder.english.words import capitalised, counted, join
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Disk, Entry, TerrainCard, TerrainSide
from builder.model.rules import RANGE_SETTINGS
from builder.model.scenario import Scenario, Zone
from builder.model.vocabulary.goals import ROUND_GOALS, Goal
from builder.model.vocabulary.story import Award, ScenarioEvent
from builder.packs.notices import box_notices, document_notices
from builder.packs.pairing import catalogue_for
from builder.printing.cut_outs import lay_out
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_context, sharing_a_box
from builder.printing.scenario_cut_outs import scenario_pieces
from builder.printing.scenario_map import scenario_map
from builder.printing.table_aid import table_aid
from builder.printing.templating import render, render_body
from builder.scenarios import descriptions
from builder.scenarios.checks import find_faults
from builder.scenarios.editing.own_disks import own_disks
from builder.scenarios.editing.seats import is_shared
from builder.scenarios.editing.terrain import size_of
from builder.scenarios.items import FieldPlan
from builder.scenarios.laying import LayingRow, laying_rows
from builder.scenarios.layout import Layout, scenario_layout, seat_name
from builder.scenarios.seating import army_in_seat, check_seat, default_seats
from builder.scenarios.story_text import StoryText, story_text

_HOLDING = "A side holds a place when it has an unpinned disk on any part of it, and no other side has."
_STATS = ("movement", "attack", "counter", "toughness")
_MOST_ROWS = 30
_CENTRE = "The centre is all that lies within short range of the middle."


class _ScoreLine(NamedTuple):
    """A line of the score track. Without `each_round` it is counted once, at the end."""

    title: str
    each_round: bool


class _CardInUse(NamedTuple):
    """A terrain or deployment card as the sheet lists it. `aside` follows its name, in brackets."""

    name: str
    copies: int
    aside: str
    lines: list[str]
    entry: Entry


def _terrain_hint(card: TerrainCard, side: TerrainSide, scenario: Scenario, unit: Unit) -> str:
    """How to find a piece in the box or, if it is in no box, how large to make it."""
    if card.line and card in scenario.own_terrain:
        return "make your own"
    if card in scenario.own_terrain:
        return "make your own, " + " × ".join(format_length(length, unit) for length in size_of(card))
    return "".join(f"back: {other.name}" for other in card.sides if other is not side)


def _terrain_in_use(
    sides: Counter[tuple[TerrainCard, TerrainSide]], scenario: Scenario, catalogue: Catalogue, unit: Unit
) -> list[_CardInUse]:
    """Pieces that would be listed in the same words, such as two drawn walls, share a line."""
    listed: dict[tuple[str, ...], _CardInUse] = {}
    for (card, side), copies in sides.items():
        hint, lines = _terrain_hint(card, side, scenario, unit), terrain_lines(side, catalogue)
        key = (side.name, hint, card.note, *lines)
        copies += listed[key].copies if key in listed else 0
        listed[key] = _CardInUse(side.name, copies, hint, lines or ["No effect."], card)
    return list(listed.values())


def _goals(scenario: Scenario, seat: int, *, secret: bool) -> list[Goal]:
    goals = scenario.seats[seat].goals if scenario.objective_mode == "fixed" else ()
    return [goal for goal in goals if goal.secret == secret]


def _may_award(event: ScenarioEvent, seat: int) -> bool:
    is_for_others = bool(event.seats) and seat not in event.seats
    scorers = (each.to for each in event.then if isinstance(each, Award))
    return any(to in (seat, "opponents") or (to == "own" and not is_for_others) for to in scorers)


def _seat_context(
    scenario: Scenario, number: int, catalogue: Catalogue, letters: dict[Goal, str]
) -> dict[str, Any]:
    shown, hidden = (_goals(scenario, number, secret=secret) for secret in (False, True))
    score_lines = [_ScoreLine("Kills", True)] if descriptions.points_per_kill(scenario, catalogue) else []
    score_lines += [
        _ScoreLine(letters[goal], goal.each_round if goal.kind in ROUND_GOALS else goal.kind != "survive")
        for goal in shown
        if goal.points
    ]
    if any(_may_award(event, number) for event in scenario.events):
        score_lines.append(_ScoreLine("Events", True))
    has_slips = any(_goals(scenario, seat, secret=True) for seat in range(len(scenario.seats)))
    if has_slips or scenario.objective_mode == "setup":
        score_lines.append(_ScoreLine("Secret", False))
    return {
        "name": seat_name(scenario, number),
        "edge": scenario.seats[number].edge,
        "colour": SEAT_COLOURS[number],
        "lines": descriptions.seat_lines(scenario, number, catalogue),
        "meanings": _explain_goal_words(hidden),
        "secrets": [describe_goal(goal, catalogue, scenario) for goal in hidden],
        "head_start": scenario.seats[number].head_start,
        "score_lines": score_lines or [_ScoreLine("", False)],
    }


def _laying_columns(layout: Layout, unit: Unit) -> list[list[list[LayingRow]]]:
    """The rows in blocks of two columns, each short enough for a page, with no thing split between them."""
    things = laying_rows(layout, unit)
    height, columns = min(_MOST_ROWS, ceil(sum(map(len, things)) / 2)), [list[LayingRow]()]
    for rows in things:
        if len(columns[-1]) >= height:
            columns.append([])
        columns[-1] += rows
    return [columns[place : place + 2] for place in range(0, len(columns), 2)] if things else []


def _victory(scenario: Scenario, story: StoryText, letters: dict[Goal, str]) -> list[dict[str, Any]]:
    """Every open way to score or win, with the goals in the order of their letters."""
    goals = {line.goal: line for line in story.victory if line.goal}
    lines = []
    for line in (*map(goals.__getitem__, letters), *(line for line in story.victory[:-1] if not line.goal)):
        seats = () if line.goal and is_shared(scenario, line.goal) else line.seats
        title = line.title or join(seat_name(scenario, seat) for seat in seats)
        colour = SEAT_COLOURS[seats[0]] if seats else INK
        letter = letters[line.goal] if line.goal else ""
        lines.append({"letter": letter, "title": title, "text": line.text, "colour": colour})
    return lines


def _disk_in_use(disk: Disk, catalogue: Catalogue) -> _CardInUse:
    numbers = ("–" if (value := getattr(disk, stat)) is None else value for stat in _STATS)
    stats = join(f"{stat} {number}" for stat, number in zip(_STATS, numbers, strict=True))
    stamina = f" Stamina {disk.stamina}." if disk.stamina else ""
    lines = [f"{capitalised(stats)}.{stamina}", *disk_text(disk, catalogue)]
    return _CardInUse(disk.name, 1, f"make your own, or use any {disk.size} disk", lines, disk)


def _explain_goal_words(goals: Iterable[Goal]) -> str:
    """What the words of these goals mean."""
    places = {goal.place for goal in goals if goal.kind == "hold"}
    if not places:
        return ""
    return f"{_HOLDING} {_CENTRE}" if "centre" in places else _HOLDING


def _sheet_context(
    scenario: Scenario, catalogue: Catalogue, options: PrintOptions, collection: Collection | None
) -> dict[str, Any]:
    plan, layout = FieldPlan(scenario, catalogue), scenario_layout(scenario, catalogue)
    numbers = range(len(scenario.seats))
    shown = dict.fromkeys(goal for seat in numbers for goal in _goals(scenario, seat, secret=False))
    ordered = sorted(shown, key=lambda goal: not is_shared(scenario, goal))
    letters = {goal: chr(ord("A") + n % 26) * (n // 26 + 1) for n, goal in enumerate(ordered)}
    seats = [_seat_context(scenario, seat, catalogue, letters) for seat in numbers]
    sides = Counter((piece.card, piece.face) for piece in layout.pieces)
    zones = dict.fromkeys(item.card for item in plan.items.values() if isinstance(item, Zone))
    zone_cards = [card for zone in zones if (card := catalogue.deployment_card(zone))]
    ability_card = catalogue.scenario_cards.get(scenario.ability_card or "")
    story, made = story_text(scenario, catalogue), own_disks(scenario)
    pieces = scenario_pieces(scenario, catalogue, low_ink=options.saves_ink)
    rules = (*scenario.special_rules, *scenario.named_rules, *scenario.events)
    findings = find_faults(scenario, catalogue, collection)
    faults = (
        "A secret objective cannot be met." if finding.secret else finding.message
        for finding in findings
        if finding.is_error
    )
    open_part = scenario.but(
        seats=tuple(s.but(goals=tuple(g for g in s.goals if not g.secret)) for s in scenario.seats)
    )
    return {
        "scenario": scenario,
        "facts": descriptions.at_a_glance(scenario, catalogue, options.unit),
        "faults": list(dict.fromkeys(faults)),
        "shortages": [finding.message for finding in findings if finding.code == "collection"],
        "notices": document_notices(open_part, catalogue),
        "box_notices": box_notices(open_part, catalogue),
        "ranges_assumed": catalogue.box.is_assumed(*RANGE_SETTINGS),
        "outlines_assumed": any(card.origin == "partly-known" for card, _ in sides),
        "map": scenario_map(scenario, catalogue, options, letters),
        "map_width": (112 if options.paper == "a4" else 104)
        * min(1, (layout.width + 100) / (layout.height + 100)),
        "laying": _laying_columns(layout, options.unit),
        "has_starters": any(laid.seat >= 0 and laid.disk not in made for laid in layout.disks),
        "set_up": descriptions.set_up_lines(scenario),
        "scenario_cards": [ability_card] if ability_card and scenario.ability_mode == "fixed" else [],
        "special": story.rules,
        "events": story.events,
        "seats": seats,
        "victory": _victory(scenario, story, letters),
        "scoring": story.victory[-1].text,
        "holding": _explain_goal_words(shown),
        "has_slips": any(seat["secrets"] for seat in seats),
        "ranges": [(band, catalogue.rules.reach(band)) for band in ("short", "medium", "long")],
        "rounds": scenario.rounds or catalogue.rules.rounds,
        "terrain": _terrain_in_use(sides, scenario, catalogue, options.unit),
        "zones": [
            _CardInUse(
                card.name,
                1,
                origin_label(card).lower(),
                [zone_line(card), *card_lines(card, catalogue)],
                card,
            )
            for card in zone_cards
        ],
        "disks": [_disk_in_use(disk, catalogue) for disk in made],
        "terms": terms_used(
            [*(side for _, side in sides), *zone_cards, *rules, *made], catalogue, options.unit
        ),
        "cut_outs": lay_out(pieces if options.cut_outs else (), options.paper),
    }


def seat_roster_context(
    scenario: Scenario,
    seat: int,
    army: Army,
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
) -> dict[str, Any]:
    """A `roster_context` with the seat's handicap, number of regiments and verdict."""
    place, fielded = scenario.seats[seat], army_in_seat(scenario, seat, army)
    # Where the scenario lays the zones, the army's own cards are not played.
    if scenario.zone_mode == "fixed":
        fielded = fielded.model_copy(update={"deployment_cards": ()})
    context = roster_context(fielded, catalogue, options, collection, handicap=place.handicap)
    rules = context["rules"]
    player = " · ".join(filter(None, (context["player"], f"Seat: {seat_name(scenario, seat)}")))
    if place.handicap:
        player += (
            f" ({counted(abs(place.handicap), 'point')} {'more' if place.handicap > 0 else 'less'} a hero)"
        )
    return context | {
        "rules": rules.but(rounds=scenario.rounds or rules.rounds),
        "aid": table_aid(context["catalogue"], rounds=scenario.rounds, has_own_goals=True),
        "player": player,
        "marked": marked_disk_lines(place, catalogue),
        "report": check_seat(scenario, seat, army, catalogue, collection),
    }


def sheet_body(
    scenario: Scenario,
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
    *,
    rosters: bool,
) -> str:
    """One scenario's sheet, and perhaps its fixed armies' rosters, as part of another printout."""
    seated = _fixed_armies(scenario) if rosters else []
    sheet = _sheet(scenario, seated, catalogue, options, collection)
    return render_body("scenario.html", options, sheets=[sheet], slips=True)


def _fixed_armies(scenario: Scenario) -> list[tuple[int, Army]]:
    return [(seat, place.army) for seat, place in enumerate(scenario.seats) if place.army]


def _sheet(
    scenario: Scenario,
    seated: list[tuple[int, Army]],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
) -> dict[str, Any]:
    known = catalogue_for(scenario, catalogue)
    rosters = [seat_roster_context(scenario, *each, known, options, collection) for each in seated]
    rosters = sharing_a_box(rosters, catalogue, collection)
    return _sheet_context(scenario, known, options, collection) | {"rosters": rosters}


def scenario_html(
    scenarios: Iterable[Scenario],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
    *,
    armies: Sequence[Army] = (),
    seats: Sequence[int] = (),
    slips: bool = True,
) -> str:
    """Each scenario's sheet, its secret slips on a page apart, and the rosters of its fixed armies.

    `armies` make it a game-night pack. They take these `seats` of the first scenario, or else its
    `default_seats`.
    """
    sheets = []
    for number, scenario in enumerate(scenarios):
        seated = _fixed_armies(scenario)
        if number == 0:
            seated += zip(seats or default_seats(scenario, armies, catalogue), armies, strict=True)
        sheets.append(_sheet(scenario, seated, catalogue, options, collection))
    return render("scenario.html", options, sheets=sheets, slips=slips)
