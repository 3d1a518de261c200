"""Whole layouts, seats and the view, through the menus and buttons that a person would use."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.model.scenario import Marker
from tests.app.driving import click_button, menu, press
from tests.app.workspaces.designer.hands import control, faults, from_menu, page, pull, tap
from tests.scenarios.drafts import draft, piece, zone


@pytest.fixture
def laid(window):
    pieces = (piece(100, 300), piece(330, 450), piece(800, 600))
    return window.open_document(draft({"zones": (zone(200),)}, pieces=pieces))


def places(designer):
    return [(each.x, each.y) for each in designer.document.pieces]


@pytest.mark.parametrize(
    ("entry", "first", "edge", "along"),
    [
        ("Mirror east to west", (814, 300), "south", 714),
        ("Mirror north to south", (100, 614), "north", 200),
        ("Turn a quarter clockwise", (614, 100), "west", 200),
        ("Turn half round", (814, 614), "north", 714),
    ],
)
def test_the_whole_layout_is_mirrored_or_turned_with_its_seats(laid, entry, first, edge, along):
    before = laid.document
    from_menu(laid.tool_bar.symmetry, "Whole layout", entry)
    seat = laid.document.seats[0]
    assert (places(laid)[0], seat.edge, seat.zones[0].along) == (first, edge, along) and not faults(laid)
    press("Ctrl+Z")
    assert laid.document == before


def test_a_selection_is_spaced_evenly(laid):
    for at in places(laid):
        tap(laid, at, Qt.KeyboardModifier.ShiftModifier)
    menu(laid.shell, "Arrange", "Align", "Space evenly, west to east")
    assert places(laid) == [(100, 300), (450, 450), (800, 600)]


def test_seats_are_added_given_counterparts_and_removed(laid):
    page(laid, "Seats")
    for _ in range(2):
        click_button(laid, "Add a seat")
    assert not control(laid, "Add a seat").isEnabled() and len(faults(laid)) == 2
    tap(laid, (200, 880))
    from_menu(control(laid, "Add counterparts"), "On all four sides")
    assert [len(seat.zones) for seat in laid.document.seats] == [1, 2, 1, 1]
    page(laid, "Seats")
    for _ in range(2):
        click_button(laid, "Remove this seat")
    assert [seat.edge for seat in laid.document.seats] == ["south", "north"]
    assert not control(laid, "Remove this seat").isEnabled()


def test_a_markers_rim_resizes_it(window):
    designer = window.open_document(draft(markers=(Marker(id="well", x=400, y=400, radius=50),)))
    tap(designer, (400, 400))
    pull(designer, (450, 400), (520, 400))
    (marker,) = designer.document.markers
    assert (marker.x, marker.y, marker.radius) == (400, 400, pytest.approx(120, abs=2.5))


def test_dragging_with_space_held_pans_and_moves_nothing(laid):
    canvas, before = laid.canvas, laid.canvas.camera
    QTest.keyPress(canvas, Qt.Key.Key_Space)
    pull(laid, (330, 450), (430, 450))
    QTest.keyRelease(canvas, Qt.Key.Key_Space)
    assert canvas.camera.x - before.x == pytest.approx(100 * before.scale, abs=1) and not laid.modified
    pull(laid, (330, 450), (430, 450))
    assert laid.modified
