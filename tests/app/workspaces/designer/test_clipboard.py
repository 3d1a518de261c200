from pathlib import Path

import pytest

from builder.model.scenario import Marker
from builder.model.vocabulary.goals import Goal
from tests.app.driving import press
from tests.app.workspaces.designer.hands import faults, tap
from tests.scenarios.drafts import draft, piece, zone

THE_WELL = Path(__file__).parent / "samples" / "cut-paste.scenario.json"


def holding(place, spot, **changes):
    goals = {"goals": (Goal(kind="hold", place=place, spot=spot, points=7),)}
    return draft(goals, goals, objective_mode="fixed", **changes)


@pytest.fixture
def well(window):
    window.open_paths([THE_WELL])
    tap(window.current, (457, 457))
    return window.current


def test_a_marker_that_is_cut_and_pasted_is_still_what_its_goals_name(well):
    before = well.document
    press("Ctrl+X")
    assert faults(well)
    press("Ctrl+V")
    assert well.document == before and not faults(well)
    press("Ctrl+V")
    assert [marker.id for marker in well.document.markers] == ["marker-1", "marker-2"]


def test_it_is_even_after_other_edits_to_the_field_and_its_goals(well):
    press("Ctrl+X", "M")
    tap(well, (100, 100))
    seats = tuple(seat.but(goals=(seat.goals[0].but(points=5),)) for seat in well.document.seats)
    well.edit("points", well.document.but(seats=seats))
    press("Esc", "Ctrl+V")
    assert {marker.id: marker.name for marker in well.document.markers}["marker-1"] == "Well"


def test_it_is_after_the_scenario_was_saved_and_opened_again(window, well):
    press("Ctrl+X")
    reopened = window.open_document(well.document)
    press("Ctrl+V")
    assert reopened.document.markers[0].id == "marker-1"


def test_so_is_terrain(window):
    wood = piece(300, 300)
    designer = window.open_document(before := holding("terrain", wood.id, pieces=(wood,)))
    press("Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert designer.document.pieces == before.pieces


def test_a_marker_from_another_scenario_does_not_take_a_lost_ones_place(window, well):
    press("Ctrl+C")
    other = window.open_document(holding("marker", "marker-1", markers=(Marker(id="ford", x=99, y=99),)))
    press("Ctrl+V")
    assert [marker.id for marker in other.document.markers] == ["ford", "marker-2"]


def test_what_has_no_seat_here_is_left_out_and_that_is_said(window):
    three = draft()
    west = three.seats[0].but(edge="west", zones=(zone(200),))
    window.open_document(three.but(seats=(*three.seats, west)))
    press("Ctrl+A", "Ctrl+C")
    window.open_document(draft())
    press("Ctrl+V")
    assert "left out" in window.statusBar().currentMessage()
