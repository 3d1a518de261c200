"""Edits keep what a story names right."""

from pathlib import Path
from typing import get_args

import pytest

from builder.model.collection import Collection
from builder.model.scenario import Scenario
from builder.model.vocabulary.story import Appear, Arrive, Award, Moment, ScenarioEvent
from builder.packs.notices import document_notices, game_notices
from builder.packs.pairing import catalogue_for
from builder.scenarios.checks import find_faults
from builder.scenarios.editing import arranging, seats
from builder.scenarios.generator import generate
from builder.scenarios.items import FieldPlan, ItemRef, with_new
from builder.scenarios.mentions import mentioned, own_names
from builder.scenarios.story import event_edits, starts
from builder.scenarios.story.patterns import patterns
from tests.scenarios.drafts import draft, zone

SAMPLE = Scenario.model_validate_json(
    (Path(__file__).parent / "samples" / "pay-wagon.scenario.json").read_bytes()
)
WAGON, CHEST, BRIDGE = ItemRef("disks", "disk-1", 0), ItemRef("tokens", "chest"), ItemRef("pieces", "piece-2")


@pytest.fixture
def plan(catalogue):
    return lambda scenario=SAMPLE: FieldPlan(scenario, catalogue_for(scenario, catalogue))


def test_a_copy_takes_over_no_name_or_id(plan):
    copied, refs = arranging.duplicated(plan(), [WAGON, CHEST, BRIDGE])
    assert own_names(copied) == ["the pay wagon", "the pay wagon 2", "the deserters"]
    assert not mentioned(copied) & {ref.id for ref in refs} and copied.events == SAMPLE.events


def test_what_was_cut_is_named_again_only_when_it_is_pasted_back(plan):
    things = [WAGON, CHEST, BRIDGE]
    cut = arranging.removed(plan(), things)
    back, _ = arranging.pasted(plan(cut), plan(), things, same_scenario=True)
    assert plan(back).items == plan().items
    stranger = SAMPLE.but(events=(), named_rules=(), seats=tuple(s.but(goals=()) for s in SAMPLE.seats))
    other, refs = arranging.pasted(plan(cut), plan(stranger), things)
    assert not mentioned(cut) & {*own_names(other), *(ref.id for ref in refs)}


def test_a_scenarios_own_disk_is_pasted_with_its_data(plan):
    other, _ = arranging.pasted(plan(draft()), plan(), [WAGON])
    assert other.packs == SAMPLE.packs and own_names(other) == ["the pay wagon"]


def test_a_quarter_turn_takes_every_edge_and_thing_along(plan):
    turned = arranging.reflected(plan(), "quarter-turn")
    raiders = turned.seats[1]
    assert (raiders.waves[0].entry.edge, raiders.zones[1].edge, turned.arrivals(0)[0].entry.edge) == (
        "north",
        "south",
        "west",
    )
    assert (turned.tokens[0].x, turned.tokens[0].y, turned.neutral_disks[0].y) == (914 - 570, 330, 130)
    was, now = (plan(each).bounds(ItemRef("zones", "zone-2", 1)) for each in (SAMPLE, turned))
    assert (now.left, now.top, now.bottom) == (914 - was.bottom, was.left, was.right)


def test_the_counterpart_of_one_seats_token_is_the_other_seats(plan):
    scenario = SAMPLE.but(tokens=(SAMPLE.tokens[0].but(seats=(0,)),))
    both, _ = arranging.with_counterparts(plan(scenario), [CHEST], "half-turn")
    assert [(token.seats, token.x) for token in both.tokens] == [((0,), 330), ((1,), 914 - 330)]


def test_removing_a_seat_renumbers_the_rest_and_drops_what_was_its_alone():
    then = (Award(to=0), Award(to=2), Arrive(seat=0), Appear(hidden=(0, 1)), Appear(hidden=(0,)))
    events = tuple(ScenarioEvent(when="round-ends", seats=whose, then=then) for whose in ((0,), (0, 2), ()))
    left = seats.without_seat(seats.with_another_seat(SAMPLE).but(events=events), 0)
    assert [event.seats for event in left.events] == [(1,), ()]
    assert left.events[0].then == (Award(to=1), Appear(hidden=(0,)))
    assert "Hold the bridge" not in [rule.name for rule in left.named_rules]


def test_generating_keeps_the_piece_that_an_event_names(plan):
    laid = generate(SAMPLE, plan().catalogue, "open", 1)
    assert plan(laid).items[BRIDGE] == plan().items[BRIDGE]


@pytest.mark.parametrize(
    ("to", "edge", "along", "inset"),
    [
        ((300, 820), None, 300, 0),
        ((300, 500), None, 300, 338),
        ((30, 400), "west", 400, 0),
        ((500, 60), "north", 500, 0),
    ],
)
def test_a_zone_is_dragged_along_its_edge_into_the_open_or_to_another_edge(plan, to, edge, along, inset):
    field, ref = plan(draft()), ItemRef("zones", "zone-457", 0)
    x, y = field.centre(ref)
    moved = arranging.moved(field, [ref], to[0] - x, to[1] - y, pulled=True)
    assert moved.seats[0].zones == (zone(457).but(edge=edge, along=along, inset=inset),)


def test_every_ready_made_event_can_take_every_moment_and_outcome(plan):
    field = plan()
    for start in starts.event_starts(field):
        for when in get_args(Moment):
            event = event_edits.at_moment(start.part, when, field)
            assert [type(each) for each in event.then] == [type(each) for each in start.part.then]
            outcomes = tuple(offer.part for offer in event_edits.consequence_offers(field, event))
            assert len(event.but(then=outcomes).then) == 8


def test_a_start_that_the_scenario_has_nothing_for_says_what_it_needs(plan):
    offers = [*starts.event_starts(plan(draft())), *starts.rule_starts(plan(draft()))]
    assert (
        all(bool(each.part) != bool(each.lack) for each in offers)
        and sum(not each.part for each in offers) == 6
    )


def test_a_scenarios_own_disk_is_neither_home_made_data_nor_missing_from_the_box(catalogue):
    assert not document_notices(SAMPLE, catalogue) and not game_notices(catalogue, SAMPLE, [])
    assert not [each for each in find_faults(SAMPLE, catalogue, Collection()) if "Wagon" in each.message]
    assert document_notices(SAMPLE.but(packs=(SAMPLE.packs[0].but(id="borrowed"),)), catalogue)


def test_a_fault_names_a_plural_seat_properly(catalogue):
    scenario, _ = with_new(SAMPLE, [(zone(180), 1)])
    assert any(each.message.startswith("Raiders' Plain Zone") for each in find_faults(scenario, catalogue))


@pytest.mark.parametrize("pattern", patterns(), ids=lambda pattern: pattern.scenario.name)
def test_a_pattern_is_sound_with_one_core_box(catalogue, pattern):
    assert not find_faults(pattern.scenario, catalogue, Collection())
