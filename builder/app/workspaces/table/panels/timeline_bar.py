"""The replay's timeline, with a mark for each round."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QGridLayout, QSizePolicy, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, row
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.review.chance_graph import ChanceGraph, ChanceLegend
from builder.battles.frames import round_marks

_PAUSE_ICON = "M8 5v14M16 5v14"
_INSET = 12


class TimelineSlider(QAbstractSlider):
    """A slider over a battle's steps. `rounds` has the step at which each round starts."""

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
            draw_rounded_rect(painter, QRectF(_INSET, 20, self.width() - 2 * _INSET, 7), theme.line, None, 3)
            draw_rounded_rect(painter, QRectF(_INSET, 20, here - _INSET, 7), theme.accent, None, 3)
            for number, step in self.rounds.items():
                x = self.x_of(step)
                painter.fillRect(QRectF(x - 1, 15, 2, 16), QColor(theme.text))
                draw_text(painter, QRectF(x - 16, 0, 32, 14), f"R{number}", font(11, bold=True), theme.muted)
            painter.setPen(QColor(theme.text if self.hasFocus() else theme.panel))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(here, 23.5), 7, 7)


class TimelineBar(QWidget):
    """The slider, its buttons and an open review's graph. It shows in a replay, and after the battle."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller, self.slider = controller, TimelineSlider()
        self._play = button("", controller.toggle_replay, glyph="play", role="quiet", hint="Play or pause")
        steps = [
            button("", run, glyph=glyph, role="quiet", hint=hint)
            for run, glyph, hint in (
                (partial(self._move_by_round, -1), "M12 6l-6 6l6 6M19 6l-6 6l6 6", "Previous round"),
                (partial(self._move_by_step, -1), "M15 6l-6 6l6 6", "Step back"),
                (partial(self._move_by_step, 1), "M9 6l6 6l-6 6", "Step on"),
                (partial(self._move_by_round, 1), "M12 6l6 6l-6 6M5 6l6 6l-6 6", "Next round"),
            )
        ]
        for each in (*steps, self._play):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.graph, self._legend = ChanceGraph(controller, self.slider.x_of), ChanceLegend(controller)
        # The graph has the slider's column, so that a step has the same place in both.
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._legend, 0, 0)
        grid.addWidget(self.graph, 0, 1)
        grid.addLayout(row(*steps[:2], self._play, *steps[2:], spacing=0), 1, 0)
        grid.addWidget(self.slider, 1, 1)
        self.slider.valueChanged.connect(controller.review)
        controller.changed.connect(self.refresh)

    def refresh(self) -> None:
        controller, slider = self.controller, self.slider
        self.setVisible(controller.mode.is_review or controller.playback.frame.clock.phase == "over")
        if not self.isHidden():
            with QSignalBlocker(slider):
                slider.setMaximum(controller.timeline.last)
                slider.setValue(controller.playback.step)
            slider.rounds = round_marks(controller.timeline.steps)
            slider.update()
            for part in (self.graph, self._legend):
                part.setVisible(controller.game_review.is_open)
                part.update()
            self._play.setIcon(icon(_PAUSE_ICON if controller.mode is TableMode.REPLAYING else "play"))

    def _move_by_step(self, direction: int) -> None:
        self.controller.review(self.controller.playback.step + direction)

    def _move_by_round(self, direction: int) -> None:
        here, stops = self.controller.playback.step, [0, *self.slider.rounds.values(), self.slider.maximum()]
        ahead = [stop for stop in stops if (stop - here) * direction > 0]
        self.controller.review(min(ahead, key=lambda stop: abs(stop - here), default=here))
