"""Every fault of a scenario, at once."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from builder.army.collection import shortages
from builder.english.words import counted, join, possessive
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Fault, Report
from builder.model.scenario import Marker, Piece, Scenario, StartingDisk, Zone
from builder.packs.needs import missing_packs_message, why_unknown
from builder.packs.pairing import catalogue_for
from builder.scenarios.editing.terrain import crosses_itself
from builder.scenarios.faults import Finding
from builder.scenarios.generator import owned_terrain
from builder.scenarios.goal_checks import goal_findings, idle_markers
from builder.scenarios.items import FieldPlan, ItemRef, known_as
from builder.scenarios.layout import map_piece, seat_name
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.seating import check_list_for_seat
from builder.scenarios.stock import on_the_table
from builder.scenarios.story_checks.events import event_findings
from builder.scenarios.story_checks.things import thing_findings

Findings = Iterator[Finding]


def find_faults(
    scenario: Scenario,
    catalogue: Catalogue,
    collection: Collection | None = None,
    landmarks: frozenset[str] = frozenset(),
) -> list[Finding]:
    """Errors first. With a `collection`, the terrain, zone cards and disks that it lacks are warnings.

    `landmarks` are the markers that have a use though no one scores for them, as a campaign's places do.
    """
    plan = FieldPlan(scenario, catalogue_for(scenario, catalogue))
    survey = FieldSurvey(plan)
    found = [*_items(plan, survey), *_overlaps(plan), *_table(plan), *_set_aside(scenario)]
    for seat in range(len(scenario.seats)):
        found += _seat(plan, seat)
        found += _army(scenario, seat, plan.catalogue)
    found += [
        *goal_findings(survey),
        *idle_markers(survey, landmarks),
        *event_findings(survey),
        *thing_findings(survey),
    ]
    if all(f.code != "unknown" for f in found) and (lack := missing_packs_message(scenario, catalogue)):
        found.append(Finding("needs", lack, is_error=False))
    if collection:
        found += [*_terrain_shortages(plan, collection), *_other_shortages(plan, collection)]
    return sorted(found, key=lambda finding: not finding.is_error)


def _report(found: list[Finding]) -> Report:
    return Report(
        tuple(Fault(each.code, each.message) for each in found if each.is_error),
        tuple(Fault(each.code, each.message) for each in found if not each.is_error),
    )


def check_scenario(scenario: Scenario, catalogue: Catalogue, collection: Collection | None = None) -> Report:
    return _report(find_faults(scenario, catalogue, collection))


def _titled(plan: FieldPlan, ref: ItemRef) -> str:
    name = plan.name(ref)
    if ref.kind == "zones" and not name.lower().endswith("zone"):
        name += " zone"
    if ref.kind.endswith("disks") and known_as(plan.items[ref]):
        return name
    if ref.kind in ("zones", "disks"):
        return f"{possessive(seat_name(plan.scenario, ref.seat))} {name}"
    return f"The {name.removeprefix('The ')}" if ref.kind in ("pieces", "neutral_disks") else f"“{name}”"


def _unknown(plan: FieldPlan, kind: str, entry_id: str) -> str:
    return f"{why_unknown(kind, entry_id, plan.scenario, plan.catalogue)}, or remove it"


def _is_line(plan: FieldPlan, ref: ItemRef) -> bool:
    item = plan.items[ref]
    return isinstance(item, Piece) and map_piece(item, plan.cards).card.line is not None


def _items(plan: FieldPlan, survey: FieldSurvey) -> Findings:
    catalogue = plan.catalogue
    for ref, item in plan.items.items():
        if isinstance(item, Piece) and item.card not in plan.cards:
            yield Finding("unknown", _unknown(plan, "terrain card", item.card), (ref,))
        elif isinstance(item, Zone) and not catalogue.deployment_card(item.card):
            yield Finding("unknown", _unknown(plan, "deployment card", item.card), (ref,))
        elif isinstance(item, StartingDisk) and item.disk not in catalogue.disks:
            yield Finding("unknown", _unknown(plan, "disk", item.disk), (ref,))
        elif (
            isinstance(item, Piece) and _is_line(plan, ref) and crosses_itself(plan.cards[item.card].corners)
        ):
            yield Finding("line", f"{_titled(plan, ref)} crosses itself: narrow it or straighten it", (ref,))
        elif isinstance(item, Marker) or ref.kind == "labels" or _is_line(plan, ref):
            # An area may hang over the edge, as one in a corner does, and a river may run off it.
            if plan.field.distance_to(*plan.centre(ref)):
                yield Finding("off-field", f"{_titled(plan, ref)} is off the field", (ref,))
        elif not plan.field.holds(plan.bounds(ref)):
            yield Finding("off-field", f"{_titled(plan, ref)} is not wholly on the field", (ref,))
        elif (
            isinstance(item, StartingDisk) and not item.later and (why := survey.starting_refusal(ref, item))
        ):
            yield Finding("starting-disk", f"{_titled(plan, ref)} cannot start there. {why[:-1]}", (ref,))
        elif isinstance(item, Zone) and not survey.has_room(ref, "large"):
            closed = not survey.has_room(ref, "small")
            message = f"{'No' if closed else 'No large'} disk can deploy in {_titled(plan, ref)}"
            yield Finding(
                "zone-blocked", f"{message}: terrain or the enemy is in the way", (ref,), is_error=closed
            )


def _overlaps(plan: FieldPlan) -> Findings:
    zones = [ref for ref in plan.items if ref.kind == "zones"]
    blamed: set[ItemRef] = set()
    for one, other in combinations(zones, 2):
        if other not in blamed and plan.bounds(one).overlaps(plan.bounds(other)):
            blamed.add(other)
            yield Finding(
                "zone-overlap", f"{_titled(plan, other)} overlaps {_titled(plan, one)}", (other, one)
            )
    # Lines join and cross other terrain, an overlay is meant to lie on it, and a later piece may replace it.
    shapes = [
        (ref, plan.outline(item))
        for ref, item in plan.items.items()
        if isinstance(item, Piece)
        and not (item.later or _is_line(plan, ref) or map_piece(item, plan.cards).face.is_overlay)
    ]
    shapes.sort(key=lambda each: each[1].box.left)
    for place, (one, shape) in enumerate(shapes):
        for other, beside in shapes[place + 1 :]:
            if beside.box.left >= shape.box.right:
                break
            if shape.box.overlaps(beside.box) and shape.is_within(0.0, beside):
                yield Finding(
                    "overlap", f"{_titled(plan, one)} overlaps the {plan.name(other)}", (one, other)
                )
                break


def _table(plan: FieldPlan) -> Findings:
    scenario, seats = plan.scenario, plan.scenario.seats
    for number, seat in enumerate(seats):
        if any(other.edge == seat.edge for other in seats[:number]):
            yield Finding("seating", f"Two seats share the {seat.edge} edge", topic="seats", seat=number)
    if seats[0].team and len({seat.team for seat in seats}) == 1:
        yield Finding("teams", "Every seat is on the same team, so there is no one to fight", topic="seats")
    if scenario.ability_mode == "fixed" and scenario.ability_card is None:
        message = "The scenario ability is fixed, but no card is chosen"
        yield Finding("ability", message, topic="rules", is_error=False)
    elif scenario.ability_mode == "fixed" and scenario.ability_card not in plan.catalogue.scenario_cards:
        yield Finding("unknown", _unknown(plan, "scenario card", str(scenario.ability_card)), topic="rules")
    lists: list[tuple[Any, ...]] = [scenario.pieces, scenario.markers, scenario.labels, scenario.own_terrain]
    lists += [scenario.tokens, scenario.neutral_disks]
    for listed in [*lists, *(seat.zones for seat in seats), *(seat.disks for seat in seats)]:
        for name, copies in Counter(item.id for item in listed).items():
            if copies > 1:
                yield Finding(
                    "duplicate-id", f"{copies} things in the file have the id “{name}”: rename them"
                )


def _set_aside(scenario: Scenario) -> Findings:
    """What a mode keeps out of play is kept, but should not be forgotten."""
    seats = scenario.seats
    for mode, number, noun in (
        (scenario.terrain_mode, len(scenario.pieces), "terrain piece"),
        (scenario.zone_mode, sum(len(seat.zones) for seat in seats), "zone"),
        (scenario.objective_mode, sum(len(seat.goals) for seat in seats), "victory condition"),
    ):
        if number and mode != "fixed":
            message = f"{counted(number, noun)} will not be used unless that step of the set-up is fixed"
            yield Finding("set-aside", message, topic="rules", is_error=False)


def _seat(plan: FieldPlan, number: int) -> Findings:
    scenario, catalogue, seat = plan.scenario, plan.catalogue, plan.scenario.seats[number]
    name, rounds = seat_name(scenario, number), scenario.rounds or catalogue.rules.rounds

    def finding(code: str, message: str, *, is_error: bool = True) -> Finding:
        return Finding(code, message, topic="seats", seat=number, is_error=is_error)

    if scenario.zone_mode == "fixed" and not seat.zones:
        message = f"{name} has no zone: put a deployment card on the {seat.edge} edge"
        has_a_place = bool(seat.held_places) or any(not starter.later for starter in seat.disks)
        yield finding("no-zone", message, is_error=not has_a_place)
    regiments = len(seat.army.regiments) if seat.army else seat.regiments
    late = [wave.regiment for wave in seat.waves if wave.regiment is not None]
    for wave in seat.waves:
        whose = f"{possessive(name)} reinforcements for round {wave.round}"
        if wave.round > rounds:
            yield finding("reinforcements", f"{whose} never arrive: the game has {counted(rounds, 'round')}")
        if wave.regiment is None and not wave.disks:
            yield finding("reinforcements", f"{whose} are empty", is_error=False)
        if wave.regiment is not None and regiments is not None and wave.regiment >= regiments:
            only = counted(regiments, "regiment")
            yield finding("reinforcements", f"{whose} are regiment {wave.regiment + 1}, of only {only}")
        for disk in dict.fromkeys(wave.disks):
            if disk not in catalogue.disks:
                yield finding("unknown", _unknown(plan, "disk", disk))
    if len(late) > len(set(late)):
        yield finding("reinforcements", f"One of {possessive(name)} regiments arrives twice")
    absent = {*late, *(arrival.regiment for arrival in scenario.arrivals(number))}
    has_starter = any(not starter.later for starter in seat.disks)
    if regiments and absent >= set(range(regiments)) and not has_starter:
        yield finding(
            "reinforcements", f"All of {possessive(name)} regiments arrive late, so it is out at once"
        )


def _army(scenario: Scenario, seat: int, catalogue: Catalogue) -> Findings:
    if army := scenario.seats[seat].army:
        for fault in check_list_for_seat(scenario, seat, army, catalogue).errors:
            message = f"{possessive(seat_name(scenario, seat))} army: {fault.message}"
            yield Finding(fault.code, message, topic="seats", seat=seat)


def _terrain_shortages(plan: FieldPlan, collection: Collection) -> Findings:
    stock = owned_terrain(plan.catalogue, collection)
    used: dict[str, list[ItemRef]] = {}
    for ref, item in plan.items.items():
        if isinstance(item, Piece) and item.card in stock:
            used.setdefault(item.card, []).append(ref)
    for card, refs in used.items():
        if len(refs) > stock[card]:
            name = join((side.name for side in plan.cards[card].sides), "/")
            message = f"{name}: {len(refs)} needed, {stock[card] or 'none'} owned"
            yield Finding("collection", message, tuple(refs), is_error=False)


def _other_shortages(plan: FieldPlan, collection: Collection) -> Findings:
    for shortage in shortages(on_the_table(plan.scenario), plan.catalogue, collection):
        refs = tuple(
            ref
            for ref, item in plan.items.items()
            if (isinstance(item, Zone) and item.card == shortage.entry.id)
            or (isinstance(item, StartingDisk) and item.disk == shortage.entry.id)
        )
        yield Finding(
            "collection", shortage.message, refs, topic="field" if refs else "seats", is_error=False
        )
