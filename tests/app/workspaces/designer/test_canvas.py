import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from builder.app.ui.field.sprites import draw_piece
from builder.library.user_library import Library
from builder.scenarios.editing.terrain import size_of
from tests.app.driving import (
    LEFT,
    choose,
    click,
    click_button,
    dialogs,
    menu,
    press,
    wait_for,
)
from tests.app.workspaces.designer.hands import (
    CTRL,
    SHIFT,
    bring,
    control,
    enter,
    faults,
    from_menu,
    page,
    pixel,
    pull,
    tap,
)
from tests.scenarios.drafts import draft, piece

# A pixel is about two millimetres.
NEAR = {"abs": 2.5}


@pytest.fixture
def laid(window):
    return window.open_document(draft(pieces=(piece(200, 300), piece(600, 330, "large-woods-swamp"))))


def places(designer):
    return [(each.x, each.y) for each in designer.document.pieces]


def test_a_drag_is_one_step_and_esc_leaves_none(laid):
    before = laid.document
    pull(laid, (200, 300), (300, 500), lambda: press("Escape"))
    assert laid.document == before and not laid.history.count()
    bring(laid, "Terrain", "Hill", (400, 600), lambda: press("Escape"))
    assert laid.document == before
    pull(laid, (200, 300), (300, 500))
    assert places(laid)[0] == pytest.approx((300, 500), **NEAR) and laid.history.count() == 1


def test_undo_in_the_middle_of_a_drag_ends_it(laid):
    before = laid.document
    pull(laid, (200, 300), (300, 500), lambda: press("Ctrl+Z"))
    assert laid.document == before


def test_the_grid_snaps_unless_ctrl_is_held(laid):
    press("G")
    choose(laid.hint_bar.step, "5 cm")
    pull(laid, (200, 300), (318, 512))
    assert places(laid)[0] == (300, 500)

    def move_freely():
        at = QPointF(pixel(laid, (318, 512)))
        event = QMouseEvent(QEvent.Type.MouseMove, at, at, Qt.MouseButton.NoButton, LEFT, CTRL)
        QApplication.sendEvent(laid.canvas, event)

    pull(laid, (300, 500), (400, 400), move_freely)
    assert places(laid)[0] == pytest.approx((318, 512), **NEAR)


def test_the_handle_turns_in_steps(laid):
    tap(laid, (200, 300))
    top = laid.model.plan.bounds(laid.model.selection[0]).top - 22 / laid.canvas.camera.scale
    pull(laid, (200, top), (400, 290))
    assert laid.document.pieces[0].angle == 90 and places(laid)[0] == (200, 300)


def test_selecting_several_aligning_copying_and_deleting(laid):
    pull(laid, (30, 200), (800, 450))
    assert len(laid.model.selection) == 2
    click_button(laid, "Align: centres, in a row")
    assert len({y for _, y in places(laid)}) == 1
    tap(laid, places(laid)[0], SHIFT)
    press("Ctrl+D", "Ctrl+C", "Delete")
    assert len(places(laid)) == 2
    press("Ctrl+V")
    assert laid.document.pieces[2].card == "large-woods-swamp"
    press("Ctrl+A", "Delete")
    assert not laid.model.plan.items


def test_exact_values_are_typed_in_the_users_unit(laid):
    laid.session.update_settings(unit="in")
    tap(laid, (200, 300))
    enter(laid, "From west", "10")
    enter(laid, "Turned", "-30")
    assert (laid.document.pieces[0].x, laid.document.pieces[0].angle) == (254, 330)


def test_a_fault_leads_to_its_place(laid):
    pull(laid, (200, 300), (520, 330))
    press("Escape")
    assert faults(laid) == ["The Rocks overlaps the Large Woods"]
    listed = laid.sidebar.checks.list
    click(listed.viewport(), listed.visualItemRect(listed.item(0)).center())
    assert len(laid.model.selection) == 2


def test_the_palette_works_from_the_keyboard(designer):
    designer.item_palette.grid.setFocus()
    press("Right", "Return", "Left")
    assert places(designer) == [(456, 457)]


def test_a_corner_of_drawn_terrain_can_be_moved(designer):
    press("P")
    for corner in ((100, 100), (300, 100), (300, 300), (100, 100)):
        tap(designer, corner)
    pull(designer, (300, 300), (300, 500))
    assert size_of(designer.document.own_terrain[0]) == pytest.approx((200, 400), abs=5)


def test_a_river_is_drawn_bridged_bent_and_widened(designer):
    press("L")
    for point in ((0, 400), (450, 480), (914, 400), (914, 400)):
        tap(designer, point)
    press("Esc", "Esc", "L")
    designer.hint_bar.line_kind.setCurrentText("Bridge")
    tap(designer, (450, 400))
    tap(designer, (450, 560))
    river, bridge = designer.document.own_terrain
    assert (river.name, len(river.line.points), bridge.sides[0].is_overlay) == ("River", 3, True)
    assert not [fault for fault in faults(designer) if "River" in fault or "Bridge" in fault]
    tap(designer, (200, 445))
    pull(designer, (450, 480), (450, 520))
    enter(designer.sidebar, "Width", "10")
    plan = designer.model.plan
    shape = plan.outline(designer.document.pieces[0])
    assert shape.contains(450, 565) and not shape.contains(450, 465)
    tap(designer, (450, 500))
    assert plan.name(designer.model.selection[0]) == "Bridge"


def test_measuring_changes_nothing(laid):
    ruler, sight, reach = (laid.canvas.tools[name] for name in ("ruler", "sight", "reach"))
    press("G", "D")
    pull(laid, (100, 600), (250, 600))
    assert ruler.reading == "15 cm · medium range"
    press("S")
    tap(laid, (600, 600))
    wait_for(lambda: sight.shade.width() > 100)
    assert sight.shade.pixelColor(118, 20).alpha() and not sight.shade.pixelColor(118, 160).alpha()
    press("W")
    tap(laid, (457, 880))
    wait_for(lambda: not reach.job.running)
    on_foot = min(y for _, y in reach.rounds[1])
    laid.hint_bar.disk.setCurrentText("Ellyrian Reavers")
    wait_for(lambda: not reach.job.running)
    assert min(y for _, y in reach.rounds[1]) < on_foot - 200 and not laid.modified


def test_generating_again_and_again_is_one_step(laid):
    before = laid.document
    click_button(laid, "Generate")
    enter(laid, "Seed", "7")
    seven = laid.document
    click_button(laid, "Another")
    enter(laid, "Seed", "7")
    assert laid.document == seven != before
    press("Ctrl+Z")
    assert laid.document == before


def test_a_real_size_holds_for_every_layout_and_every_run(laid):
    def measure(dialog):
        enter(dialog, "Width", "20")
        click_button(dialog, "Use this size")

    tap(laid, (200, 300))
    with dialogs(measure):
        click_button(laid, "15.8 cm × 7.7 cm…")
    for card in (laid.canvas.field.pieces[0].card, Library().catalogue().terrain["rocks-gully"]):
        assert size_of(card) == pytest.approx((200, 77), abs=0.1)


def test_a_shared_goal_changes_for_all_until_it_is_made_one_seats(designer):
    page(designer, "Victory")
    from_menu(control(designer, "Add a victory condition"), "Hold the centre")
    choose(control(designer, "Aim"), "Reach an edge")
    assert [seat.goals[0].kind for seat in designer.document.seats] == ["reach", "reach"]
    control(designer, "The same for every seat").setFocus()
    press("Space")
    assert [len(seat.goals) for seat in designer.document.seats] == [1, 0]


def test_unknown_things_are_kept_shown_and_reported(window):
    seat = {
        "disks": ({"id": "stranger", "disk": "nobody", "x": 99, "y": 99},),
        "waves": ({"round": 2, "disks": ("nobody",)},),
    }
    designer = window.open_document(
        draft(seat, pieces=(piece(400, 400, "lava"),), ability_mode="fixed", ability_card="gone")
    )
    pull(designer, (400, 400), (500, 400))
    pull(designer, (99, 99), (99, 300))
    for title in ("Seats", "Rules"):
        page(designer, title)
    assert designer.document.pieces[0].card == "lava" and len(faults(designer)) == 4


def test_the_map_is_exported(laid, tmp_path):
    with dialogs(tmp_path / "map.png"):
        menu(laid.shell, "File", "Export the map")
    assert QImage(str(tmp_path / "map.png")).width() == 2000


def test_unsaved_work_is_recovered(laid):
    pull(laid, (200, 300), (300, 500))
    laid.save_draft()
    # As when its process dies.
    laid.autosave.draft.release()
    laid.shell.recover()
    assert laid.shell.current is not laid and laid.shell.current.document == laid.document


def test_n_steps_through_everything_on_the_field(laid):
    visited = []
    for _ in laid.model.plan.items:
        press("N")
        visited += laid.model.selection
    assert visited == list(laid.model.plan.items)


def test_terrain_is_drawn_in_the_far_corner_of_a_widget_on_a_dense_screen(laid):
    picture = QImage(800, 800, QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(2)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setViewport(0, 0, 400, 400)
        painter.setWindow(0, 0, 400, 400)
        draw_piece(painter, laid.canvas.field.pieces[0], QPointF(350, 350), 0.3)
    assert picture.pixelColor(700, 700).alpha() == 255


def test_every_tool_works_from_the_keyboard(designer):
    press("M", "Shift+Left", "Up", "Return")
    (marker,) = designer.document.markers
    assert (marker.x, marker.y) == (357, 447)
    press(
        "Esc", "Esc", "P", "Shift+Right", "Return", "Shift+Right", "Return", "Shift+Down", "Return", "Return"
    )
    (piece,) = designer.document.pieces
    assert len(designer.model.plan.outline(piece).points) == 3
    press("Esc", "Esc", "D", "Return", "Shift+Up", "Shift+Up")
    assert designer.canvas.tool.reading == "20 cm · long range"
