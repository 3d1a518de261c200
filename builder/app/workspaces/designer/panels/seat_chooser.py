"""The choice of the seat that is being worked on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox

from builder.app.ui.widgets import fill
from builder.app.workspaces.designer.model import DesignerModel
from builder.art.palette import SEAT_COLOURS
from builder.scenarios.layout import seat_name


def _seat_icon(seat: int) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(SEAT_COLOURS[seat]))
        painter.drawEllipse(4, 4, 24, 24)
    return QIcon(pixmap)


class SeatChooser(QComboBox):
    """A list of the seats, at the model's."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        self._model = model
        self._shown: object = None
        self.setAccessibleName("Seat")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.currentIndexChanged.connect(model.set_seat)
        model.changed.connect(self._refresh)
        model.seat_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scenario, seat = self._model.document, self._model.seat
        names = [seat_name(scenario, number) for number in range(len(scenario.seats))]
        if (names, seat) != self._shown:
            self._shown = names, seat
            fill(self, [(name, number) for number, name in enumerate(names)], seat)
            for number in range(len(names)):
                self.setItemIcon(number, _seat_icon(number))
