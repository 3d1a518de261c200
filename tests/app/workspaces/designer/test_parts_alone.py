"""The model needs no widget, and each tool, panel and dialog needs only the model."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.field.scene import Camera
from builder.app.ui.session import AppSession
from builder.app.workspaces.designer import commands
from builder.app.workspaces.designer.canvas import Canvas
from builder.app.workspaces.designer.dialogs.game_night import GameNightDialog
from builder.app.workspaces.designer.model import DesignerModel, Pointer, Snapping
from builder.app.workspaces.designer.panels.field_page import FieldPage
from builder.app.workspaces.designer.panels.header import ScenarioHeader
from builder.app.workspaces.designer.panels.palette import ItemPalette
from builder.app.workspaces.designer.panels.rules_page import ScenarioRulesPage
from builder.app.workspaces.designer.panels.seat_page import SeatPage
from builder.app.workspaces.designer.panels.sidebar import DesignerSidebar
from builder.app.workspaces.designer.panels.story_page import StoryPage
from builder.app.workspaces.designer.panels.terrain_generator import GeneratorBar
from builder.app.workspaces.designer.panels.tool_bar import HintBar, ToolBar
from builder.app.workspaces.designer.panels.victory_page import VictoryPage
from builder.app.workspaces.designer.tools.toolbox import TOOLS
from builder.library.user_library import Library
from builder.model.army import Army
from builder.scenarios.items import ItemRef
from tests.app.driving import activate, choose, click, click_button, drag, press, words
from tests.app.workspaces.designer.hands import control, enter, from_menu
from tests.scenarios.drafts import draft, piece

ROCKS = piece(200, 300)
ROCKS_REF = ItemRef("pieces", ROCKS.id)


@pytest.fixture
def model(qapp):
    made = DesignerModel(AppSession(Library()), draft(pieces=(ROCKS,)))
    yield made
    made.close()


@pytest.fixture
def armies(model):
    return DocumentChooser(model.session, Army)


@pytest.fixture
def show(qtbot, model):
    shown = []

    def show(widget):
        shown.append(widget)
        widget.resize(500, 600)
        widget.show()
        activate(widget)
        return widget

    yield show
    for widget in shown:
        widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def use(model, name):
    """A tool, in a view of one pixel to the millimetre."""
    return TOOLS[name](model, lambda: Camera(1, 0, 0))


def pull(tool, start, end):
    tool.press(Pointer(*start, held=True))
    tool.move(Pointer(*end, held=True))
    tool.release(Pointer(*end))


def test_the_model_edits_selects_and_checks_without_making_a_widget(model):
    widgets = set(QApplication.allWidgets())
    model.select([ROCKS_REF])
    commands.duplicate(model)
    model.check()
    (overlap,) = (each for each in model.findings if each.refs)
    model.show_page("rules")
    model.go_to(overlap)
    assert len(model.selection) == 2 and model.page == "field"
    model.history.undo()
    assert model.selection == (ROCKS_REF,) and set(QApplication.allWidgets()) <= widgets


def test_the_select_tool_drags_in_one_step_to_the_grid(model):
    model.set_snapping(Snapping(to_grid=True, grid_step=5))
    pull(use(model, "select"), (200, 300), (318, 512))
    assert model.plan.centre(ROCKS_REF) == (300, 500) and model.history.count() == 1


def test_the_placing_tools_add_and_hand_back(model):
    model.set_tool("marker")
    pull(use(model, "marker"), (500, 500), (560, 500))
    assert model.document.markers[0].radius == 60 and model.tool == "select"
    drawing = use(model, "draw")
    for corner in ((600, 100), (800, 100), (800, 250), (600, 100)):
        drawing.release(Pointer(*corner))
    assert len(model.document.own_terrain[0].outline) == 3


def test_the_ruler_reads_in_the_users_unit(model):
    model.session.update_settings(unit="in")
    pull(ruler := use(model, "ruler"), (0, 100), (254, 100))
    assert ruler.reading.startswith("10")


def test_the_canvas(model, show):
    canvas = show(Canvas(model))
    drag(canvas, canvas.camera.pixel(200, 300).toPoint(), canvas, canvas.camera.pixel(600, 300).toPoint())
    assert model.plan.centre(ROCKS_REF) == pytest.approx((600, 300), abs=3)
    model.history.undo()
    assert canvas.field.pieces[0].x == 200


def test_the_bars(model, show):
    hints, tools = show(HintBar(model)), show(ToolBar(model))
    click_button(tools, "Sight")
    click(tools.grid)
    choose(hints.disk, "Steam Tank")
    assert (model.tool, model.grid_mm, model.measured_disk.id) == ("sight", 10, "steam-tank")
    model.set_tool("ruler")
    assert tools.buttons["ruler"].isChecked() and not hints.disk.isVisible()


def test_the_palette(model, show):
    show(ItemPalette(model)).grid.setFocus()
    press("Right", "Return")
    assert len(model.document.pieces) == 2 and model.plan.centre(model.selection[0]) == (457, 457)


def test_the_generator(model, show):
    click_button(show(GeneratorBar(model)), "Another")
    assert len(model.document.pieces) > 1


def test_the_field_page(model, show):
    page = show(FieldPage(model))
    model.select([ROCKS_REF])
    enter(page, "From west", "7,5")
    assert model.document.pieces[0].x == 75
    commands.nudge(model, 10, 0)
    assert control(page, "From west").text() == "8.5 cm"


def test_the_header_and_the_story_page(model, show):
    enter(show(ScenarioHeader(model)), "Scenario name", "Fords")
    enter(story := show(StoryPage(model)), "Credit", "Ours")
    assert (model.title, model.document.credit) == ("Fords", "Ours")
    model.history.undo()
    assert story.credit.text() == ""


def test_the_seat_page(model, armies, show):
    model.show_page("seats")
    page = show(SeatPage(model, armies))
    model.set_seat(1)
    from_menu(control(page, "Fixed army"), "An example", "Chaos")
    assert [seat.army for seat in model.document.seats] == [None, armies.examples[0].document]


def test_the_victory_and_rules_pages(model, show):
    model.show_page("victory")
    from_menu(control(show(VictoryPage(model)), "Add a victory condition"), "Hold the centre")
    opened = model.opened_card
    model.show_page("rules")
    enter(show(ScenarioRulesPage(model)), "Rounds", "3")
    assert (len(model.document.seats[1].goals), opened, model.document.rounds) == (1, 0, 3)


def test_the_sidebar_follows_the_page_and_the_findings(model, armies, show):
    sidebar = show(DesignerSidebar(model, armies))
    model.select([ROCKS_REF])
    commands.duplicate(model)
    model.check()
    model.show_page("story")
    assert "1 fault to mend" in words(sidebar) and control(sidebar, "Briefing")


def test_game_night(model, armies, show):
    printed = []
    dialog = show(GameNightDialog(None, model, armies, lambda _armies, seats: printed.append(seats)))
    click_button(dialog, "A random army for North")
    click_button(dialog, "Print the pack…")
    assert printed == [[1]]
