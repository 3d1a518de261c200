"""The graph of each side's chance of winning, which lies along the timeline, and its legend."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from builder.app.ui.painting import LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import tip
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.game_review import Moment, step_to_show
from builder.app.workspaces.table.review.actions import go_to
from builder.app.workspaces.table.review.moment_card import draw_moment_badge, headline_of
from builder.art.palette import SEAT_COLOURS
from builder.battles.frames import round_marks
from builder.battles.review.findings import Review, in_percent
from builder.battles.review.luck import team_name

GRAPH_HEIGHT = 104
_BADGE = 11
_new_cache_keys = count()


class ChanceGraph(QWidget):
    """A band for each team, as thick as its chance. `x_of` places a step, as the slider below does."""

    def __init__(self, controller: BattleController, x_of: Callable[[int], float]) -> None:
        super().__init__()
        self.controller, self._model, self._x_of = controller, controller.game_review, x_of
        self._cache_key = next(_new_cache_keys)
        self.setFixedHeight(GRAPH_HEIGHT)
        self.setAccessibleName("Graph of each side's chance of winning")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._model.changed.connect(self._redraw)
        self._model.chosen_changed.connect(self.update)

    def _redraw(self) -> None:
        self._cache_key = next(_new_cache_keys)
        self.update()

    def _y_of(self, level: float) -> float:
        return 2 + (self.height() - 4) * (1 - level)

    def badges(self) -> dict[Moment, QPointF]:
        """Each sits on the line, or as near to it as the others leave room for."""
        review, placed = self._model.review, dict[Moment, QPointF]()
        if review is None:
            return placed
        moments: list[Moment] = [*review.turning_points, *review.mistakes]
        for moment in moments:
            step = step_to_show(moment)
            x, y = self._x_of(step), self._y_of(review.level_near(step, moment.player))
            heights = sorted(range(_BADGE + 1, self.height() - _BADGE), key=lambda each: abs(each - y))
            near = [other.y() for other in placed.values() if abs(other.x() - x) < 2 * _BADGE]
            free = (each for each in heights if all(abs(each - other) >= 2 * _BADGE - 2 for other in near))
            placed[moment] = QPointF(x, next(free, heights[0]))
        return placed

    def _moment_at(self, spot: QPointF) -> Moment | None:
        return next((m for m, at in self.badges().items() if QLineF(at, spot).length() <= _BADGE + 1), None)

    def _step_at(self, x: float) -> int:
        last = self.controller.timeline.last
        left, right = self._x_of(0), self._x_of(last)
        return min(max(0, round((x - left) / (right - left) * last)), last)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if moment := self._moment_at(event.position()):
            go_to(self.controller, moment)
        else:
            self.controller.review(self._step_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._moment_at(event.position()) is None or self._model.chosen is None:
            self.controller.review(self._step_at(event.position().x()))

    def event(self, event: QEvent) -> bool:
        review, names = self._model.review, self.controller.timeline.names
        if not (isinstance(event, QHelpEvent) and review):
            return super().event(event)
        if moment := self._moment_at(QPointF(event.pos())):
            lines = list(headline_of(moment, self.controller))
        else:
            chances = review.chances[min(self._step_at(event.pos().x()), len(review.chances) - 1)]
            lines = [f"{team_name(team, names)}: {in_percent(chances[team[0]])}" for team in review.teams]
        QToolTip.showText(event.globalPos(), tip(*lines), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, here = colours(), self._x_of(self.controller.playback.step)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_cached(painter, QRectF(self.rect()), ("chances", self._cache_key), self._paint_graph)
            painter.setPen(QPen(QColor(theme.text), 2))
            badge = self.badges().get(self._model.chosen) if self._model.chosen else None
            if badge is None:
                painter.drawLine(QLineF(here, 0, here, self.height()))
            else:
                painter.drawEllipse(badge, _BADGE + 2, _BADGE + 2)
                painter.drawLine(QLineF(here, 0, here, badge.y() - _BADGE - 2))
                painter.drawLine(QLineF(here, badge.y() + _BADGE + 2, here, self.height()))

    def _paint_graph(self, painter: QPainter, _whole: QRectF) -> None:
        theme, review, timeline = colours(), self._model.review, self.controller.timeline
        plot = QRectF(
            QPointF(self._x_of(0), self._y_of(1)), QPointF(self._x_of(timeline.last), self._y_of(0))
        )
        draw_rounded_rect(painter, plot, theme.panel, theme.line, 0)
        if review is None:
            waiting = "The graph is on its way." if self._model.is_running else "There is no graph."
            draw_text(painter, plot, waiting, font(12), theme.muted)
            return
        self._paint_bands(painter, review)
        painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(plot.left(), plot.center().y(), plot.right(), plot.center().y()))
        for step in round_marks(timeline.steps).values():
            painter.drawLine(QLineF(self._x_of(step), plot.top(), self._x_of(step), plot.bottom()))
        for moment, centre in self.badges().items():
            draw_moment_badge(painter, centre, moment, review)

    def _paint_bands(self, painter: QPainter, review: Review) -> None:
        tops = [
            [QPointF(self._x_of(step), self._y_of(level)) for step, level in review.band(team)]
            for team in range(len(review.teams))
        ]
        below = [QPointF(point.x(), self._y_of(0)) for point in tops[0]]
        painter.setPen(Qt.PenStyle.NoPen)
        for seats, top in zip(review.teams, tops, strict=True):
            fill = QColor(SEAT_COLOURS[seats[0]])
            fill.setAlphaF(0.6)
            painter.setBrush(fill)
            painter.drawPolygon(QPolygonF([*top, *reversed(below)]))
            below = top
        painter.setPen(QPen(QColor(colours().text), 1.4))
        for top in tops[:-1]:
            painter.drawPolyline(QPolygonF(top))


class ChanceLegend(QWidget):
    """Each team's name and its chance at the step on show, in the order of the graph's bands."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller = controller
        controller.game_review.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        controller, theme, review = self.controller, colours(), self.controller.game_review.review
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_text(
                painter,
                QRectF(4, 0, self.width(), 16),
                "ROUGH CHANCE TO WIN",
                font(11, bold=True),
                theme.muted,
                LEFT,
            )
            if review is None:
                return
            step, height = controller.playback.step, (self.height() - 18) / len(review.teams)
            for place, seats in enumerate(reversed(review.teams)):
                line = QRectF(4, 18 + place * height, self.width() - 4, height - 3)
                draw_rounded_rect(
                    painter, QRectF(4, line.top(), 6, line.height()), SEAT_COLOURS[seats[0]], None, 2
                )
                chance = in_percent(review.chances[step][seats[0]]) if step < len(review.chances) else "–"
                name, face = team_name(seats, controller.timeline.names).name, font(11)
                if len(review.teams) == 2:
                    draw_text(painter, line.adjusted(11, 0, 0, -24), name, face, theme.text, LEFT)
                    big = font(19, bold=True, serif=True)
                    draw_text(painter, line.adjusted(11, 16, 0, 0), chance, big, theme.text, LEFT)
                else:
                    draw_text(painter, line.adjusted(11, 0, -38, 0), name, face, theme.text, LEFT)
                    draw_text(painter, line, chance, font(12, bold=True), theme.text, RIGHT)
