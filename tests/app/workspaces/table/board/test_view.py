"""The board by itself, with a controller and no panel."""

import pytest
from PySide6.QtTest import QTest

from builder.app.ui.session import AppSession
from builder.app.workspaces.table.board.view import BoardView
from builder.app.workspaces.table.model.tool import TableTool
from builder.library.user_library import Library
from tests.app.driving import LEFT, press, wait_for
from tests.app.workspaces.table.models import SKIRMISH, controller_for, first_turn, sandbox_with


@pytest.fixture
def board_for(show_alone, pictures):
    def board_for(controller):
        board = show_alone(BoardView(controller, pictures, AppSession(Library())), controller, (700, 700))
        board.setFocus()
        return board

    return board_for


def test_any_tool_is_told_what_is_clicked_and_typed(board_for):
    heard = []

    class Listener(TableTool):
        def press(self, pointer):
            heard.append(pointer.disks)
            return True

        def press_key(self, key):
            heard.append(key)
            return True

    session = sandbox_with((0, "karl-franz", 400, 400), (1, "orc-boyz", 420, 400))
    board = board_for(controller_for(session, lambda _: Listener()))
    QTest.mouseClick(board, LEFT, pos=board.camera.pixel(410, 400).toPoint())
    press("R", "Esc")
    assert heard == [(1, 0), "R", "Esc"]


def test_a_charge_is_made_by_keys_and_drawn(board_for):
    controller = controller_for(first_turn(*SKIRMISH))
    board = board_for(controller)
    wait_for(lambda: board.is_sharp)
    before = board.grab().toImage()
    press("N", "T")
    assert controller.hover.preview.text == "4 flips, pinning Orc Boyz" and board.grab().toImage() != before
    press("Return")
    assert controller.playback.frame.disks[0].y < 460


def test_the_board_zooms_to_the_selection_when_asked(board_for):
    controller = controller_for(first_turn(*SKIRMISH))
    board = board_for(controller)
    controller.tool.select(1)
    controller.requests.zoom_to_selection.emit()
    assert board.camera.point(board.rect().toRectF().center()) == pytest.approx((700, 800))
