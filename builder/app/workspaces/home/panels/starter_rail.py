"""The strip of felt down the left of the start page, with a button for every way into the app."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.shell.registry import Starter, call
from builder.app.shell.workspace import Shell
from builder.app.ui.icons import glyph
from builder.app.ui.painted_button import CREAM, GOLD, PaintedButton
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import column, key_name, scrolling, tip

RAIL_WIDTH = 208
TITLE_WIDTH = RAIL_WIDTH - 64
NAME_HEIGHT = 78


class RailButton(PaintedButton):
    """An icon and a title, pale on the felt."""

    def __init__(self, title: str, hint: str, icon: str, run: Callable[[], object]) -> None:
        super().__init__(title, icon, run)
        self.setToolTip(hint)
        self._lines = 1 if QFontMetrics(font(14)).horizontalAdvance(title) <= TITLE_WIDTH else 2
        self.setFixedHeight(29 if self._lines == 1 else 45)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.underMouse() or self.hasFocus():
            draw_rounded_rect(painter, area, "#22ffffff", GOLD if self.hasFocus() else None, 6)
        icon = glyph(self.icon_name, 18, self.devicePixelRatioF(), "#dcbb6c")
        draw_centred(painter, QPointF(19, area.center().y()), icon)
        words = area.adjusted(38, 4 if self._lines > 1 else 0, -4, 0)
        draw_text(painter, words, self.title, font(14), CREAM, LEFT, lines=self._lines)


class StarterRail(QWidget):
    """The app's name, over the plugins' starters and then their shortcuts."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.setFixedWidth(RAIL_WIDTH)

        def button_for(starter: Starter) -> RailButton:
            hint = tip(starter.hint, key_name(starter.keys))
            return RailButton(starter.title, hint, starter.icon, partial(call, starter.run, shell))

        hint = tip("Or drop one anywhere on this window", key_name("Ctrl+O"))
        buttons = column(
            *map(button_for, shell.registry.starters()),
            RailButton("Open a file", hint, "open", shell.choose_and_open),
            None,
            *map(button_for, shell.registry.shortcuts()),
            margin=10,
            spacing=1,
        )
        layout = column(scrolling(buttons))
        layout.setContentsMargins(0, NAME_HEIGHT, 2, 0)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        felt = QLinearGradient(area.topLeft(), area.bottomLeft())
        felt.setColorAt(0, QColor(colours().felt).lighter(120))
        felt.setColorAt(1, QColor(colours().felt).darker(130))
        with QPainter(self) as painter:
            painter.fillRect(area, felt)
            painter.fillRect(QRectF(area.right() - 2, 0, 2, area.height()), QColor(GOLD))
            painter.fillRect(QRectF(20, NAME_HEIGHT - 1, area.width() - 42, 1), QColor("#66b8923f"))
            name, width = font(19, bold=True, serif=True), area.width() - 20
            draw_text(painter, QRectF(9, 15, width, 28), "Diskwars Builder", name, CREAM)
            about = "An unofficial companion"
            draw_text(painter, QRectF(9, 43, width, 18), about, font(12), "#c3ceb8")
