"""The replay's timeline, with a mark for each round."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.painting import plate, write
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, row
from builder.app.workspaces.table.controller import Match
from builder.battles.frames import round_marks

PAUSE = "M8 5v14M16 5v14"
_INSET = 12


class Track(QAbstractSlider):
    def __init__(self) -> None:
        super().__init__()
        self.rounds: dict[int, int] = {}
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setAccessibleName("Timeline")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(34)

    def x_of(self, step: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * step / max(1, self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(round((event.position().x() - _INSET) / (self.width() - 2 * _INSET) * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, here = colours(), self.x_of(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, QRectF(_INSET, 20, self.width() - 2 * _INSET, 7), theme.line, None, 3)
            plate(painter, QRectF(_INSET, 20, here - _INSET, 7), theme.accent, None, 3)
            for number, step in self.rounds.items():
                x = self.x_of(step)
                painter.fillRect(QRectF(x - 1, 15, 2, 16), QColor(theme.text))
                write(painter, QRectF(x - 16, 0, 32, 14), f"R{number}", font(11, bold=True), theme.muted)
            painter.setPen(QColor(theme.text if self.hasFocus() else theme.panel))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(here, 23.5), 7, 7)


class Timeline(QWidget):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match, self.track = match, Track()
        self.roll = button("", match.roll, glyph="play", role="quiet", hint="Play or pause")
        steps = [
            button("", run, glyph=glyph, role="quiet", hint=hint)
            for run, glyph, hint in (
                (partial(self._by_round, -1), "M12 6l-6 6l6 6M19 6l-6 6l6 6", "Previous round"),
                (partial(self._by_step, -1), "M15 6l-6 6l6 6", "Step back"),
                (partial(self._by_step, 1), "M9 6l6 6l-6 6", "Step on"),
                (partial(self._by_round, 1), "M12 6l6 6l-6 6M5 6l6 6l-6 6", "Next round"),
            )
        ]
        for each in (*steps, self.roll):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(*steps[:2], self.roll, *steps[2:], (self.track, 1), spacing=0))
        self.track.valueChanged.connect(match.go_to)

    def refresh(self) -> None:
        match, track = self.match, self.track
        self.setVisible(match.reviewing or match.frame.clock.phase == "over")
        if not self.isHidden():
            track.blockSignals(True)
            track.setMaximum(match.reel.last)
            track.setValue(match.shown)
            track.blockSignals(False)
            track.rounds = round_marks(match.reel.steps)
            track.update()
            self.roll.setIcon(icon(PAUSE if match.rolling else "play"))

    def _by_step(self, way: int) -> None:
        self.match.go_to(self.match.shown + way)

    def _by_round(self, way: int) -> None:
        here, stops = self.match.shown, [0, *self.track.rounds.values(), self.match.reel.last]
        self.match.go_to(min((s for s in stops if (s - here) * way > 0), key=lambda s: s * way, default=here))
