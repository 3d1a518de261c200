import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from builder.app.ui.field.view import FieldView

Phase, Held = Qt.ScrollPhase, Qt.KeyboardModifier


@pytest.mark.parametrize(
    ("phase", "held", "zooms"),
    [
        (Phase.NoScrollPhase, Held.NoModifier, True),
        (Phase.ScrollUpdate, Held.NoModifier, False),
        (Phase.ScrollUpdate, Held.ControlModifier, True),
    ],
)
def test_the_wheel_zooms_and_two_fingers_pan(window, qtbot, phase, held, zooms):
    qtbot.addWidget(view := FieldView(window.session))
    view.fit()
    before, at = view.camera, QPointF(100, 100)
    event = QWheelEvent(at, at, QPoint(5, 20), QPoint(0, 120), Qt.MouseButton.NoButton, held, phase, False)
    QApplication.sendEvent(view, event)
    assert (view.camera.scale > before.scale) == zooms
    assert zooms or (view.camera.x, view.camera.y) == (before.x + 5, before.y + 20)
