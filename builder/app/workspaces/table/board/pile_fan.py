"""A pile fanned out beside where it lies: each disk whole, with its own tokens, its pins and its fate."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import font
from builder.app.workspaces.table.board import badges
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.label_placer import LabelPlacer
from builder.app.workspaces.table.board.notes import PLATE_COLOUR, paint_leader
from builder.art.palette import BLOOD, GOLD, PARCHMENT, WHITE, lighter, mix
from builder.battles.assist.round_end import Fate
from builder.battles.assist.threat_notes import FATES
from builder.battles.timeline import BattleTimeline
from builder.model.battle import DiskState

# The heights of a row, from the best to the most cramped.
_ROW_HEIGHTS = (50, 38, 28)
# A smaller card within this many pixels of the pile is better than a larger one further off.
_NEAR = 220
_HEADING, _WIDEST_WORDS = 20, 170
_MUTED = mix(PARCHMENT, PLATE_COLOUR, 0.3)
_ENEMY_PIN = lighter(BLOOD, 0.3)


@dataclass(frozen=True)
class PileFan:
    """The card for a `pile`, which is given from the top down."""

    pile: Sequence[DiskState]
    fates: Mapping[int, Fate]
    timeline: BattleTimeline
    sprites: DiskSprites

    def _pins(self) -> list[tuple[int, int]]:
        """Each pin, as the rows of its upper and lower disk."""
        rows = {disk.number: row for row, disk in enumerate(self.pile)}
        return [
            (rows[disk.number], rows[lower]) for disk in self.pile for lower in disk.pins if lower in rows
        ]

    def _status(self, disk: DiskState) -> str:
        if disk.number in self.fates:
            return FATES[self.fates[disk.number]]
        pairs = [(self.pile[upper], self.pile[lower]) for upper, lower in self._pins()]
        engaged = any(disk in pair and not self._are_allies(*pair) for pair in pairs)
        if engaged:
            return "Survives the melee" if self.timeline.session else "Engaged"
        return "Pinned by an ally" if any(lower is disk for _, lower in pairs) else "On top of an ally"

    def _are_allies(self, one: DiskState, other: DiskState) -> bool:
        return self.timeline.are_allies(one.owner, other.owner)

    @property
    def _gutter(self) -> int:
        """The room on the left for the arrows."""
        return 20 + 7 * min(4, max((lower - upper for upper, lower in self._pins()), default=1))

    def _size(self, row: int, *, has_words: bool) -> QSizeF:
        height = _HEADING + row * len(self.pile) + 6
        if not has_words:
            return QSizeF(self._gutter + row + 6, height)
        names, bold, plain = self.timeline.names, QFontMetricsF(font(12, bold=True)), QFontMetricsF(font(11))
        widths = [bold.horizontalAdvance(names.disk(disk.number).name) for disk in self.pile]
        widths += [plain.horizontalAdvance(self._status(disk)) for disk in self.pile]
        words = round(min(_WIDEST_WORDS, max(widths))) + 14
        return QSizeF(self._gutter + row + 4 + words, height)

    def paint(self, painter: QPainter, placer: LabelPlacer, near: QPointF, radius: float) -> QRectF | None:
        """Returns where, if anywhere. On a crowded field it leaves its words to the details panel."""
        for has_words, within, row in product((True, False), (_NEAR, math.inf), _ROW_HEIGHTS):
            if area := placer.place(self._size(row, has_words=has_words), near, within):
                break
        else:
            return None
        paint_leader(painter, area, near, radius)
        told = [(self.timeline.names.disk(disk.number).name, self._status(disk), disk) for disk in self.pile]
        draw_cached(painter, area, ("fan", *told), partial(self._paint_card, row=row, has_words=has_words))
        for place, disk in enumerate(self.pile):
            centre = area.topLeft() + self._centre(place, row)
            self.sprites.draw_sized(painter, disk, centre, row / 2 - 4)
            if fate := self.fates.get(disk.number):
                badges.paint_fate(painter, centre + QPointF(0, row / 2 - 9), 16, fate)
        return area

    def _centre(self, place: int, row: int) -> QPointF:
        return QPointF(self._gutter + row / 2, _HEADING + row * (place + 0.5))

    def _paint_card(self, painter: QPainter, area: QRectF, *, row: int, has_words: bool) -> None:
        draw_rounded_rect(painter, area, PLATE_COLOUR, GOLD, 8)
        heading = QRectF(10, 3, area.width() - 14, _HEADING - 4)
        title = "From the top. An arrow is a pin." if has_words else "Top"
        draw_text(painter, heading, title, font(10), _MUTED, LEFT)
        for place, disk in enumerate(self.pile if has_words else ()):
            centre = self._centre(place, row)
            words = QRectF(centre.x() + row / 2 + 6, centre.y() - 14, 0, 15)
            words.setRight(area.right() - 4)
            name, fate = self.timeline.names.disk(disk.number).name, self.fates.get(disk.number)
            draw_text(painter, words, name, font(12, bold=True), WHITE, LEFT)
            ink = lighter(BLOOD, 0.55) if fate is Fate.FALLS else GOLD if fate else _MUTED
            draw_text(painter, words.translated(0, 13), self._status(disk), font(11), ink, LEFT)
        for upper, lower in self._pins():
            self._paint_pin(painter, upper, lower, row)

    def _paint_pin(self, painter: QPainter, upper: int, lower: int, row: int) -> None:
        """An arrow that curves down the gutter: solid between enemies, and dotted between allies."""
        is_friendly = self._are_allies(self.pile[upper], self.pile[lower])
        start = QPointF(self._gutter, self._centre(upper, row).y() + row * 0.14)
        end = QPointF(self._gutter, self._centre(lower, row).y() - row * 0.14)
        out = QPointF(14 + 9 * min(4, lower - upper), 0)
        path = QPainterPath(start)
        path.cubicTo(start - out, end - out, end - QPointF(5, 0))
        colour = PARCHMENT if is_friendly else _ENEMY_PIN
        painter.strokePath(
            path, QPen(QColor(colour), 2, Qt.PenStyle.DotLine if is_friendly else Qt.PenStyle.SolidLine)
        )
        badges.paint_arrow_head(painter, end + QPointF(2, 0), 0, 10, colour)
