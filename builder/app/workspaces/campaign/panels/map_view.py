"""The map of branches. A click chooses a chapter, and dragging a shield leads that victory somewhere else."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from builder.app.ui.pictures import render
from builder.app.ui.theme import font
from builder.app.ui.widgets import tip
from builder.app.workspaces.campaign.model import CampaignModel
from builder.art.campaign_map import SEPIA, campaign_map_svg, shield_spot, side_colour
from builder.art.palette import INK, PARCHMENT
from builder.campaigns import words
from builder.campaigns.map_layout import HALF_HEIGHT, HALF_WIDTH, Road, lay_out
from builder.model.campaign import Chapter

# Pixels for each of the map's units. A map that would have to be smaller scrolls instead.
_LEAST_SCALE, _MOST_SCALE = 0.62, 1.5
_GRIP = 14
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_INVITATION = "Every campaign starts with one battle.\nPress “Add a chapter”, below."


class CampaignMapView(QWidget):
    """The map, to be put in a scroll area. `opened` asks for the chosen chapter's scenario."""

    opened = Signal()

    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName("Campaign map")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._svg, self._pixmap = "", QPixmap()
        self._dragged: Road | None = None
        self._pointer = QPointF()
        self._drawn: object = None
        self.plan = lay_out(model.document)
        model.changed.connect(self.refresh)
        model.view_changed.connect(self._show_selection)
        self.refresh()

    def refresh(self) -> None:
        """Drawing takes a while, so typing a story does not do it."""
        model, campaign = self._model, self._model.document
        self.plan = lay_out(campaign)
        drawn = (
            [(side.id, side.name) for side in campaign.sides],
            [(each.id, each.title, each.seats, each.scenario) for each in campaign.chapters],
            [(each.id, each.title, each.winner) for each in campaign.endings],
            [(road.branch.winner, road.points) for road in self.plan.roads],
            campaign.results,
            model.session.catalogue,
        )
        if drawn != self._drawn:
            self._drawn, self._svg, self._pixmap = drawn, "", QPixmap()
            self.setMinimumSize(
                QSize(int(self.plan.width * _LEAST_SCALE), int(self.plan.height * _LEAST_SCALE))
            )
            self.update()

    @property
    def _scale(self) -> float:
        return min(_MOST_SCALE, self.width() / self.plan.width, self.height() / self.plan.height)

    def pixel(self, x: float, y: float) -> QPointF:
        middle = QPointF(self.width() / 2, self.height() / 2)
        return middle + QPointF(x - self.plan.width / 2, y - self.plan.height / 2) * self._scale

    def _on_map(self, point: QPointF) -> tuple[float, float]:
        moved = point - self.pixel(0, 0)
        return moved.x() / self._scale, moved.y() / self._scale

    def _road_at(self, point: QPointF) -> Road | None:
        spot = self._on_map(point)
        road = min(self.plan.roads, key=lambda each: math.dist(shield_spot(each), spot), default=None)
        return road if road and math.dist(shield_spot(road), spot) <= _GRIP else None

    def _frame(self, stop_id: str) -> QRectF:
        x, y = self.plan.centres[stop_id]
        return QRectF(
            self.pixel(x - HALF_WIDTH - 17, y - HALF_HEIGHT - 16),
            self.pixel(x + HALF_WIDTH + 17, y + HALF_HEIGHT + 5),
        )

    def _show_selection(self) -> None:
        if stop := self._model.selected:
            self.setAccessibleDescription(words.stop_title(stop))
            area, frame = (
                self.parentWidget() and self.parentWidget().parentWidget(),
                self._frame(stop.id).toRect(),
            )
            if isinstance(area, QScrollArea):
                area.ensureVisible(frame.center().x(), frame.center().y(), frame.width(), frame.height())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        model, ratio = self._model, self.devicePixelRatioF()
        sheet = QRectF(self.pixel(0, 0), self.pixel(self.plan.width, self.plan.height))
        self._svg = self._svg or campaign_map_svg(
            model.document, self.plan, model.session.catalogue, model.standing
        )
        if self._pixmap.devicePixelRatio() != ratio or abs(self._pixmap.width() - sheet.width() * ratio) > 2:
            self._pixmap = render(self._svg, sheet.width(), sheet.height(), ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(sheet.topLeft().toPoint(), self._pixmap)
            if not model.document.chapters:
                self._paint_invitation(painter, sheet)
            elif self._dragged:
                self._paint_drag(painter, self._dragged)
            elif (stop := model.selected) and (model.page == "chapter" or self.hasFocus()):
                self._paint_corners(painter, self._frame(stop.id))

    def _paint_corners(self, painter: QPainter, frame: QRectF) -> None:
        painter.setPen(
            QPen(QColor(INK), 3 if self.hasFocus() else 1.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        )
        for x, across in ((frame.left(), 14), (frame.right(), -14)):
            for y, down in ((frame.top(), 14), (frame.bottom(), -14)):
                painter.drawPolyline([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])

    def _paint_invitation(self, painter: QPainter, sheet: QRectF) -> None:
        note = QRectF(sheet.left() + sheet.width() * 0.08, sheet.center().y() - 50, sheet.width() * 0.56, 100)
        painter.setPen(QPen(QColor(SEPIA), 1.5))
        painter.setBrush(QColor(PARCHMENT))
        painter.drawRoundedRect(note, 6, 6)
        painter.setPen(QColor(INK))
        painter.setFont(font(16, serif=True))
        painter.drawText(
            note.adjusted(8, 0, -8, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, _INVITATION
        )

    def _paint_drag(self, painter: QPainter, road: Road) -> None:
        colour = QColor(side_colour(self._model.document, road.branch.winner))
        painter.setPen(QPen(colour, 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(self.pixel(*shield_spot(road)), self._pointer)
        if target := self._drop_target():
            painter.drawRoundedRect(self._frame(target), 10, 10)

    def _drop_target(self) -> str | None:
        return None if self._road_at(self._pointer) else self.plan.stop_at(*self._on_map(self._pointer))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pointer, self._dragged = event.position(), self._road_at(event.position())
        stop = self._dragged.chapter if self._dragged else self.plan.stop_at(*self._on_map(self._pointer))
        if stop:
            at = self._model.standing.at
            is_next = not self._dragged and at is not None and stop == at.id and self._model.page != "chapter"
            self._model.select(stop, "play" if is_next else "chapter")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer, shapes = event.position(), Qt.CursorShape
        if self._dragged:
            self.update()
        elif self._road_at(self._pointer):
            self.setCursor(shapes.OpenHandCursor)
        else:
            self.setCursor(shapes.PointingHandCursor if self._drop_target() else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        road, self._dragged, self._pointer = self._dragged, None, event.position()
        if road and (target := self._drop_target()):
            self._model.link(road.chapter, road.branch, target)
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.plan.stop_at(*self._on_map(event.position())) and not self._road_at(event.position()):
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, stop = Qt.Key(event.key()), self._model.selected
        if key == Qt.Key.Key_Escape and self._dragged:
            self._dragged = None
            self.update()
        elif key in _ARROWS and stop:
            self._model.select(self._neighbour(stop.id, *_ARROWS[key]))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._model.page == "chapter":
            self._model.remove_selected()
        else:
            super().keyPressEvent(event)

    def _neighbour(self, stop_id: str, across: int, down: int) -> str:
        """The nearest stop that way, or the same one if there is none."""
        x, y = self.plan.centres[stop_id]
        offsets = {key: (cx - x, cy - y) for key, (cx, cy) in self.plan.centres.items()}
        ahead = [key for key, (dx, dy) in offsets.items() if dx * across + dy * down > 1]
        return min(ahead, key=lambda key: 9 * abs(offsets[key][0]) + abs(offsets[key][1]), default=stop_id)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(*self._hint(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def _hint(self, point: QPointF) -> list[str]:
        campaign = self._model.document
        if (road := self._road_at(point)) and isinstance(chapter := campaign.stop(road.chapter), Chapter):
            names = self._model.names
            return [
                words.branch_heading(campaign, chapter, road.branch),
                *(
                    words.carry_text(campaign, chapter, road.branch, each, names)
                    for each in road.branch.carries
                ),
                words.leads_to(campaign, road.branch),
                "Drag the shield onto a chapter or an ending, to lead it there.",
            ]
        stop = campaign.stop(self.plan.stop_at(*self._on_map(point)))
        if isinstance(stop, Chapter):
            return [
                words.stop_title(stop),
                words.fate_text(campaign, stop),
                "Double-click to open it in the designer.",
            ]
        return [words.stop_title(stop), words.ending_verdict(campaign, stop)] if stop else []
