"""The sheet from which a real table is set up, and the game-night pack that adds the rosters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from builder.art.field import field_svg
from builder.art.palette import SEAT_COLOURS
from builder.english.components import card_lines, origin_label, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.goals import describe_goal
from builder.english.lengths import Unit, format_length
from builder.english.words import counted
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Entry, TerrainCard, TerrainSide
from builder.model.rules import RANGE_SETTINGS
from builder.model.scenario import Marker, Scenario, Zone
from builder.model.vocabulary.goals import Goal
from builder.packs.notices import box_notices, document_notices
from builder.packs.pairing import catalogue_for
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_context, sharing_a_box
from builder.printing.table_aid import table_aid
from builder.printing.templating import render, render_body
from builder.scenarios import descriptions
from builder.scenarios.checks import find_faults
from builder.scenarios.items import FieldPlan
from builder.scenarios.layout import scenario_layout, seat_name
from builder.scenarios.seating import army_in_seat, check_seat, default_seats
from builder.scenarios.seats import is_shared
from builder.scenarios.terrain import size_of

_HOLDING = "A side holds a place when it has an unpinned disk on any part of it, and no other side has."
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
    if card in scenario.own_terrain:
        return "make your own, " + " × ".join(format_length(length, unit) for length in size_of(card))
    return "".join(f"back: {other.name}" for other in card.sides if other is not side)


def _goals(scenario: Scenario, seat: int, *, secret: bool) -> list[Goal]:
    goals = scenario.seats[seat].goals if scenario.objective_mode == "fixed" else ()
    return [goal for goal in goals if goal.secret == secret]


def _seat_context(
    scenario: Scenario, number: int, catalogue: Catalogue, letters: dict[Goal, str], unit: Unit
) -> dict[str, Any]:
    shown, hidden = (_goals(scenario, number, secret=secret) for secret in (False, True))
    score_lines = [_ScoreLine("Kills", True)] if descriptions.points_per_kill(scenario, catalogue) else []
    score_lines += [
        _ScoreLine(letters[goal], goal.kind == "destroy" or (goal.each_round and goal.kind != "survive"))
        for goal in shown
        if goal.points
    ]
    has_slips = any(_goals(scenario, seat, secret=True) for seat in range(len(scenario.seats)))
    if has_slips or scenario.objective_mode == "setup":
        score_lines.append(_ScoreLine("Secret", False))
    return {
        "name": seat_name(scenario, number),
        "edge": scenario.seats[number].edge,
        "colour": SEAT_COLOURS[number],
        "lines": descriptions.seat_lines(scenario, number, catalogue),
        "goals": [
            (letters[goal], describe_goal(goal, catalogue, scenario))
            for goal in shown
            if not is_shared(scenario, goal)
        ],
        "meanings": _explain_goal_words(hidden),
        "zones": descriptions.zones_line(scenario, number, catalogue, unit),
        "secrets": [describe_goal(goal, catalogue, scenario) for goal in hidden],
        "score_lines": score_lines or [_ScoreLine("", False)],
    }


def _place_rows(plan: FieldPlan, options: PrintOptions) -> list[dict[str, str]]:
    """Markers and starting disks, each measured from the west and north edges."""
    rows = []
    for ref, item in plan.items.items():
        if isinstance(item, Marker):
            what = f"marker, {format_length(2 * item.radius, options.unit)} across"
        elif ref.kind == "disks":
            what = f"disk, for {seat_name(plan.scenario, ref.seat)}"
        else:
            continue
        west, north = (format_length(length, options.unit) for length in plan.centre(ref))
        rows.append({"name": plan.name(ref), "what": what, "west": west, "north": north})
    return rows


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
    seats = [_seat_context(scenario, seat, catalogue, letters, options.unit) for seat in numbers]
    sides = Counter((piece.card, piece.face) for piece in layout.pieces)
    zones = dict.fromkeys(item.card for item in plan.items.values() if isinstance(item, Zone))
    zone_cards = [card for zone in zones if (card := catalogue.deployment_card(zone))]
    ability_card = catalogue.scenario_cards.get(scenario.ability_card or "")
    # The glossary looks into components, so the special rules are handed over as one.
    rules = TerrainSide(name="", abilities=scenario.special_rules)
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
        "map": field_svg(layout, catalogue, unit=options.unit, low_ink=options.saves_ink, numbered=True),
        "map_width": (112 if options.paper == "a4" else 104)
        * min(1, (layout.width + 100) / (layout.height + 100)),
        "pieces": layout.pieces,
        "places": _place_rows(plan, options),
        "has_starters": bool(layout.disks),
        "set_up": descriptions.set_up_lines(scenario),
        "scenario_cards": [ability_card] if ability_card and scenario.ability_mode == "fixed" else [],
        "special": descriptions.special_lines(scenario, catalogue),
        "seats": seats,
        "goals": [
            (letters[g], describe_goal(g, catalogue, scenario)) for g in ordered if is_shared(scenario, g)
        ],
        "scoring": descriptions.scoring_line(scenario, catalogue),
        "holding": _explain_goal_words(shown),
        "has_slips": any(seat["secrets"] for seat in seats),
        "ranges": [(band, catalogue.rules.reach(band)) for band in ("short", "medium", "long")],
        "rounds": scenario.rounds or catalogue.rules.rounds,
        "terrain": [
            _CardInUse(
                side.name,
                copies,
                _terrain_hint(card, side, scenario, options.unit),
                terrain_lines(side, catalogue) or ["No effect."],
                card,
            )
            for (card, side), copies in sides.items()
        ],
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
        "terms": terms_used([*(side for _, side in sides), *zone_cards, rules], catalogue, options.unit),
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
