"""The button for one lesson or puzzle, or for the first game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from builder.app.ui.painted_button import CREAM, PaintedButton
from builder.app.ui.painting import LEFT, draw_backdrop, draw_badge, draw_text
from builder.app.ui.pictures import Pictures, cached, draw_centred
from builder.app.ui.theme import colours, font
from builder.art.icons import icon_svg
from builder.model.components import Disk


class TileText(NamedTuple):
    """What a tile says. A puzzle's has no summary, so that it gives nothing away."""

    number: str
    title: str
    summary: str = ""


class CourseTile(PaintedButton):
    """A number and a title beside a disk, or one of the game's symbols. It has a tick once done."""

    def __init__(
        self, text: TileText, picture: Disk | str, pictures: Pictures, run: Callable[[], object]
    ) -> None:
        super().__init__(text.title, "", run)
        self._text, self._picture, self._pictures = text, picture, pictures
        self.is_done = self.is_next = False
        self.setFixedHeight(80 if text.summary else 54)

    def sizeHint(self) -> QSize:
        return QSize(150, self.height())

    def show_progress(self, *, is_done: bool, is_next: bool) -> None:
        self.is_done, self.is_next = is_done, is_next
        self.setAccessibleDescription("Done" if is_done else "Next" if is_next else "")
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        theme, text = colours(), self._text
        draw_backdrop(painter, area, lit=self.hasFocus() or self.underMouse())
        size = area.height() - 14
        picture = QRectF(8, 7, size, size)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.felt))
        painter.drawRoundedRect(picture, 7, 7)
        draw_centred(painter, picture.center(), self._pixmap(size))
        left = picture.right() + 9
        width = area.width() - left - 8
        state = " · DONE" if self.is_done else " · NEXT" if self.is_next else ""
        ink = theme.good if self.is_done else theme.accent if self.is_next else theme.muted
        draw_text(painter, QRectF(left, 7, width, 14), text.number + state, font(10, bold=True), ink, LEFT)
        heading = font(16 if text.summary else 14, bold=True, serif=True)
        draw_text(painter, QRectF(left, 21, width, 22), text.title, heading, theme.text, LEFT)
        draw_text(painter, QRectF(left, 43, width, 30), text.summary, font(11), theme.muted, LEFT, lines=2)
        if self.is_done:
            draw_badge(painter, QPointF(area.right() - 16, 16), theme.good, icon="check")

    def _pixmap(self, room: float) -> QPixmap:
        picture, ratio = self._picture, self.devicePixelRatioF()
        if isinstance(picture, Disk):
            return self._pictures.face(picture, room - 4, room - 4, ratio)
        return cached(f"course|{picture}", lambda: icon_svg(picture, CREAM), room * 0.6, room * 0.6, ratio)
