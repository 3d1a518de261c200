"""The points bar, the counter of small units, and the strip that sums the army up."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import LEFT, RIGHT, draw_backdrop, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import tip
from builder.app.workspaces.army.model import ArmyModel
from builder.army.summary import ArmySummary, Points
from builder.art.palette import STRATEGY_COLOURS, WHITE
from builder.english.words import counted
from builder.model.vocabulary.terms import Strategy

MOST_PIPS = 10


class PointsBar(QWidget):
    """A regiment's points: a segment for each unit, and whatever is over the budget in the error colour."""

    def __init__(self) -> None:
        super().__init__()
        self.points = Points(0, 0)
        self._costs: list[int] = []
        self._colour = ""
        self.setFixedHeight(18)

    @property
    def text(self) -> str:
        spent, budget = self.points
        if not budget:
            return f"{counted(spent, 'point')}, no hero" if spent else "No hero yet"
        left = self.points.left
        rest = f"{-left} over" if left < 0 else f"{left} left" if left else "all spent"
        return f"{spent} / {budget} · {rest}"

    def show_points(self, points: Points, costs: list[int], colour: str) -> None:
        if (points, costs, colour) != (self.points, self._costs, self._colour):
            self.points, self._costs, self._colour = points, costs, colour
            self.setAccessibleName(self.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (spent, budget) = colours(), self.points
        over = spent > budget > 0
        track = QRectF(0, 4, self.width() - 150, 10)
        scale = track.width() / max(spent, budget, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_cached(
                painter,
                track,
                "track",
                lambda fresh, area: draw_rounded_rect(fresh, area, theme.sunken, radius=4),
            )
            left = 0.0
            for cost in self._costs:
                draw_rounded_rect(painter, QRectF(left, 4, cost * scale - 1, 10), self._colour, radius=3)
                left += cost * scale
            if over:
                draw_rounded_rect(
                    painter, QRectF(budget * scale, 4, left - budget * scale, 10), theme.error, radius=3
                )
                painter.fillRect(QRectF(budget * scale - 1, 0, 2, 18), QColor(theme.text))
            ink = theme.error if over else theme.text if budget else theme.muted
            draw_text(
                painter, QRectF(track.right(), 0, 150, 18), self.text, font(12, bold=bool(budget)), ink, RIGHT
            )


class SmallUnitCounter(QWidget):
    """A regiment's small units against its bigger ones: a pip for each that it has, a ring for each owed."""

    def __init__(self) -> None:
        super().__init__()
        self._counts = 0, 0, False
        self.setFixedHeight(17)
        self.setToolTip(
            tip("A regiment needs a small unit for each medium or large one.", "Its hero is neither.")
        )

    @property
    def text(self) -> str:
        small, bigger, _ = self._counts
        if not small and not bigger:
            return "Each medium or large unit needs a small one"
        spare = small - bigger
        verdict = (
            f"needs {-spare} more small" if spare < 0 else f"{spare} small to spare" if spare else "even"
        )
        return f"{'✓ ' * (spare >= 0)}{small} small, {bigger} medium or large · {verdict}"

    def show_counts(self, small: int, bigger: int, *, is_at_fault: bool) -> None:
        """It `is_at_fault` once the small units that it lacks can no longer be had."""
        if (small, bigger, is_at_fault) != self._counts:
            self._counts = small, bigger, is_at_fault
            self.setAccessibleName(self.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cached(painter, QRectF(self.rect()), ("small units", self._counts), self._paint)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        theme, (small, bigger, is_at_fault) = colours(), self._counts
        ink = theme.error if is_at_fault else theme.text if small < bigger else theme.muted
        pips = min(MOST_PIPS, max(small, bigger))
        for place in range(pips):
            painter.setPen(QPen(QColor(theme.good if place < small else ink), 1.3))
            painter.setBrush(QColor(theme.good) if place < small else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(5 + 13 * place, area.center().y()), 4, 4)
        words = area.adjusted(13 * pips + 3 * bool(pips), 0, 0, 0)
        draw_text(painter, words, self.text, font(11, bold=small < bigger), ink, LEFT)


class SummaryStrip(QWidget):
    """The army's disks, activations, initiative and cards of each strategy."""

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        self._model = model
        self.summary: ArmySummary | None = None
        self.setFixedHeight(52)
        model.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (summary := self._model.state.summary) != self.summary:
            self.summary = summary
            sizes = ", ".join(f"{count} {size}" for size, count in summary.sizes.items())
            lines = (
                f"{counted(summary.disks, 'disk')}: {sizes}.",
                f"Your command cards give {counted(summary.activations, 'activation')} a round.",
                f"Unspent points add {summary.initiative} to your initiative roll.",
            )
            self.setToolTip(tip(*lines))
            self.setAccessibleName(" ".join(lines))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (summary := self.summary) is None:
            return
        theme = colours()
        short = 0 < summary.activations < summary.disks
        figures = (
            (str(summary.disks), "disk" if summary.disks == 1 else "disks", theme.text, 56),
            (str(summary.activations), "activations", theme.warning if short else theme.text, 80),
            (f"+{summary.initiative}", "initiative", theme.text, 72),
        )
        with QPainter(self) as painter:
            draw_backdrop(painter, QRectF(self.rect()))
            left = 14
            for figure, caption, ink, width in figures:
                draw_cached(
                    painter,
                    QRectF(left, 0, width, 50),
                    (figure, caption, ink),
                    partial(_figure, figure, caption, ink),
                )
                left += width
            room = max(1, min(72, (self.width() - left - 10) // len(summary.strategies)))
            left = self.width() - 10 - room * len(summary.strategies)
            for held in summary.strategies.items():
                draw_cached(painter, QRectF(left, 0, room, 50), ("strategy", held), partial(_strategy, *held))
                left += room


def _figure(figure: str, caption: str, ink: str, painter: QPainter, area: QRectF) -> None:
    draw_text(painter, QRectF(0, 5, area.width(), 27), figure, font(22, bold=True, serif=True), ink, LEFT)
    draw_text(painter, QRectF(0, 30, area.width(), 16), caption, font(11), colours().muted, LEFT)


def _strategy(strategy: Strategy, count: int, painter: QPainter, area: QRectF) -> None:
    theme, colour = colours(), STRATEGY_COLOURS[strategy]
    card = QRectF(area.width() // 2 - 9, 6, 18, 23)
    draw_rounded_rect(painter, card, colour if count else None, colour if count else theme.line, 3)
    draw_text(painter, card, str(count), font(12, bold=True), WHITE if count else theme.muted)
    draw_text(painter, QRectF(0, 30, area.width(), 16), strategy, font(11), theme.muted)
