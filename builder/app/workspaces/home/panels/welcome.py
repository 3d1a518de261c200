"""What a newcomer sees in place of their lists: three ways to begin, over the examples."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from builder.app.shell.registry import Starter, call
from builder.app.shell.workspace import Shell
from builder.app.ui.icons import glyph
from builder.app.ui.painted_button import CREAM, GOLD, PaintedButton
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, column, label, row


class FirstStepButton(PaintedButton):
    """A large card for one way to begin."""

    def __init__(self, starter: Starter, shell: Shell) -> None:
        super().__init__(starter.title, starter.icon, partial(call, starter.run, shell))
        self._hint = starter.hint
        self.setFixedHeight(124)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        look, is_lit = colours(), self.hasFocus() or self.underMouse()
        fill = look.hover if self.underMouse() else look.panel
        draw_rounded_rect(painter, area, fill, look.accent if is_lit else look.line, 12)
        centre = QPointF(60, area.center().y())
        painter.setPen(QPen(QColor(GOLD), 3))
        painter.setBrush(QColor(look.felt))
        painter.drawEllipse(centre, 38, 38)
        draw_centred(painter, centre, glyph(self.icon_name, 40, self.devicePixelRatioF(), CREAM))
        width, heading = area.width() - 128, font(21, bold=True, serif=True)
        draw_text(painter, QRectF(116, 26, width, 30), self.title, heading, look.text, LEFT)
        draw_text(painter, QRectF(116, 60, width, 40), self._hint, font(14), look.muted, LEFT, lines=2)


class WelcomePanel(QWidget):
    """The greeting, the first steps, and the heading of the examples."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.steps = [
            FirstStepButton(each, shell) for each in shell.registry.starters() if each.is_first_step
        ]
        self.folder = button("I have lists in a synced folder…", glyph="open", role="quiet")
        layout = column(
            label("Welcome to Diskwars Builder", "title"),
            label("Begin in any of these ways. Whatever you save will be waiting on this page.", "muted"),
            spacing=2,
        )
        layout.addSpacing(12)
        layout.addLayout(row(*self.steps, spacing=10))
        layout.addSpacing(14)
        layout.addLayout(row(label("Or start from an example", "heading"), None, self.folder))
        layout.setContentsMargins(5, 6, 16, 0)
        self.setLayout(layout)
