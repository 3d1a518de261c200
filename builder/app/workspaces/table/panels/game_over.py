"""The card that is laid over the field as a battle ends."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import LEFT, RIGHT, draw_disk_group, draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, draw_cached
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, row
from builder.app.workspaces.table.model.controller import BattleController
from builder.art.palette import GOLD, INK, PARCHMENT, SEAT_COLOURS, SILVER, darker, mix
from builder.battles.narration.disk_stats import battle_stats
from builder.battles.narration.score_breakdown import verdict
from builder.english.words import counted
from builder.model.components import Disk

_WIDTH, _BANNER, _VERDICT, _SEAT, _STAR, _BUTTONS = 440, 190, 54, 28, 34, 56
_RAYS = 18
_ENTRANCE_MS = 700


class _Standing(NamedTuple):
    """One seat's line on the card."""

    seat: int
    name: str
    points: int
    has_won: bool


class _Ending(NamedTuple):
    """What the card says."""

    title: str
    verdict: str
    standings: tuple[_Standing, ...]
    heroes: tuple[Disk, ...]
    best_disk: str
    is_defeat: bool


def _ending(controller: BattleController) -> _Ending | None:
    timeline, names = controller.timeline, controller.timeline.names
    if (result := timeline.record.result) is None:
        return None
    people, disks, models = timeline.people, timeline.frames[-1].disks, timeline.catalogue.disks
    is_defeat = bool(people) and not set(people) & set(result.winners)
    is_victory = bool(people) and set(people) <= set(result.winners)
    standings = [
        _Standing(seat, names.player(seat).name, points, seat in result.winners)
        for seat, points in enumerate(result.scores)
    ]
    winning = [models[disk.id] for disk in disks if disk.owner in result.winners]
    stats = battle_stats(timeline.record).disks
    best = max(range(len(stats)), key=lambda disk: (stats[disk].kills, stats[disk].dealt))
    deeds = f"{counted(stats[best].kills, 'kill')} and {stats[best].dealt} damage"
    return _Ending(
        "Victory" if is_victory else "Defeat" if is_defeat else "The field is won",
        verdict(result, names),
        tuple(sorted(standings, key=lambda each: (not each.has_won, -each.points))),
        tuple([disk for disk in winning if disk.is_hero] or winning)[:3],
        f"Disk of the day: {names.disk(best)}, with {deeds}" if stats[best].dealt else "",
        is_defeat,
    )


class GameOverCard(QWidget):
    """Covers its parent with who won and how, and what to do next. Esc or a click beside it puts it away."""

    def __init__(self, controller: BattleController, pictures: Pictures, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller, self.pictures = controller, pictures
        self._ending: _Ending | None = None
        self._has_been_seen = False
        self._entrance = QVariantAnimation(self)
        self._entrance.setStartValue(0.0)
        self._entrance.setEndValue(1.0)
        self._entrance.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._entrance.valueChanged.connect(lambda _: self.update())
        self._review = button("Review the battle", self._show_review, role="primary")
        again = button("Rematch", controller.requests.rematch.emit, hint="The same armies, with new dice")
        self._buttons = QWidget(self)
        self._buttons.setLayout(
            row(self._review, again, button("See the field", self.put_away), margin=(14, 10))
        )
        self.setAccessibleName("The result")
        self.hide()
        parent.installEventFilter(self)
        controller.changed.connect(self.refresh)

    def refresh(self) -> None:
        controller = self.controller
        if not controller.timeline.is_over:
            self._has_been_seen = False
        if controller.mode.is_review or controller.playback.frame.clock.phase != "over":
            self.put_away()
        elif not self._has_been_seen and (ending := _ending(controller)):
            self._has_been_seen, self._ending = True, ending
            self.setAccessibleDescription(f"{ending.title}. {ending.verdict} {ending.best_disk}")
            self._lay_out()
            self.show()
            if self.parentWidget().hasFocus():
                self.setFocus()
            self._entrance.setDuration(_ENTRANCE_MS if controller.playback.speed else 0)
            self._entrance.start()

    def put_away(self) -> None:
        if self.isVisible() and (self.hasFocus() or self.focusWidget() is not None):
            self.parentWidget().setFocus()
        self.hide()

    def _show_review(self) -> None:
        self.put_away()
        self.controller.requests.show_review.emit()

    @property
    def _card(self) -> QRectF:
        height = _BANNER + _VERDICT + _SEAT * len(self.controller.timeline.armies) + _STAR + _BUTTONS
        width = min(_WIDTH, self.width() - 8)
        return QRectF((self.width() - width) // 2, max(0, (self.height() - height) // 2), width, height)

    def _lay_out(self) -> None:
        self.setGeometry(self.parentWidget().rect())
        self._buttons.setGeometry(self._card.adjusted(0, self._card.height() - _BUTTONS, 0, 0).toRect())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisibleTo(self.parentWidget()):
            self._lay_out()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.contains(event.position()):
            self.put_away()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The field beneath is not pointed at."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._review.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (ending := self._ending) is None:
            return
        shown = float(self._entrance.currentValue()) if self._entrance.duration() else 1.0
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, round(140 * shown)))
            painter.setOpacity(min(1.0, 2.5 * shown))
            key = ("game-over", ending._replace(heroes=()), *(hero.id for hero in ending.heroes))
            card = self._card.translated(0, round(24 * (shown - 1)))
            draw_cached(painter, card, key, lambda fresh, area: self._paint_card(fresh, area, ending))

    def _paint_card(self, painter: QPainter, area: QRectF, ending: _Ending) -> None:
        theme, metal = colours(), SILVER if ending.is_defeat else GOLD
        draw_rounded_rect(painter, area, theme.panel, metal, 12)
        self._paint_banner(painter, QRectF(8, 8, area.width() - 16, _BANNER - 8), ending, metal)
        words = QRectF(16, _BANNER + 8, area.width() - 32, _VERDICT - 8)
        draw_text(painter, words, ending.verdict, font(14, bold=True), theme.text, lines=2)
        most = max(1, *(each.points for each in ending.standings))
        for place, each in enumerate(ending.standings):
            line = QRectF(20, _BANNER + _VERDICT + place * _SEAT, area.width() - 40, _SEAT - 4)
            draw_rounded_rect(painter, line, theme.sunken, None, 5)
            bar = QRectF(
                line.topLeft(), line.bottomLeft() + QPointF(max(8, line.width() * each.points / most), 0)
            )
            draw_rounded_rect(painter, bar, mix(SEAT_COLOURS[each.seat], theme.sunken, 0.55), None, 5)
            name = f"{each.name}: the winner" if each.has_won else each.name
            draw_text(
                painter, line.adjusted(12, 0, -80, 0), name, font(12, bold=each.has_won), theme.text, LEFT
            )
            draw_text(
                painter,
                line.adjusted(0, 0, -8, 0),
                counted(each.points, "point"),
                font(12, bold=True),
                theme.text,
                RIGHT,
            )
        star = QRectF(12, area.height() - _BUTTONS - _STAR + 4, area.width() - 24, _STAR)
        draw_text(painter, star, ending.best_disk, font(12), theme.muted)

    def _paint_banner(self, painter: QPainter, area: QRectF, ending: _Ending, metal: str) -> None:
        """The winners' heroes in a sunburst of their colour, over the title."""
        colour = SEAT_COLOURS[ending.standings[0].seat]
        colour = mix(colour, "#555555", 0.6) if ending.is_defeat else colour
        middle = QPointF(area.center().x(), area.top() + 66)
        draw_rounded_rect(painter, area, darker(colour, 0.68), None, 8)
        painter.save()
        painter.setClipRect(area.adjusted(2, 2, -2, -2))
        glow = QRadialGradient(middle, area.width() / 2)
        glow.setColorAt(0, QColor(mix(colour, metal, 0.5)))
        glow.setColorAt(1, QColor(darker(colour, 0.68)))
        painter.setPen(QPen(Qt.PenStyle.NoPen))
        painter.setBrush(glow)
        for ray in range(_RAYS):
            angles = (math.tau * (ray + share) / _RAYS for share in (0, 0.5))
            painter.drawPolygon(
                QPolygonF([middle, *(middle + QPointF(math.cos(a), math.sin(a)) * _WIDTH for a in angles)])
            )
        painter.restore()
        for place, hero in reversed(list(enumerate(ending.heroes))):
            side = 100 if place else 116
            shift = ((0,), (-52, 52), (0, -92, 92))[len(ending.heroes) - 1][place]
            face = QRectF(middle.x() + shift - side / 2, middle.y() - side / 2, side, side)
            draw_disk_group(painter, face, [hero], self.pictures, "battle")
        title = QRectF(area.left(), area.bottom() - 58, area.width(), 52)
        for nudge, ink in ((2, INK), (0, PARCHMENT if ending.is_defeat else metal)):
            draw_text(painter, title.translated(0, nudge), ending.title, font(38, bold=True, serif=True), ink)
