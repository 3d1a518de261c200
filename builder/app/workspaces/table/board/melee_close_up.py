"""An engagement close up: attackers facing defenders, and each blow filling the bar of a toughness."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from builder.app.ui.painting import CENTRE, LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import font
from builder.app.workspaces.table.board import badges
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.notes import PLATE_COLOUR
from builder.art.icons import TOKEN_COLOURS
from builder.art.palette import BLOOD, GOLD, INK, PARCHMENT, WHITE, lighter, mix
from builder.battles.keyframes import Keyframe
from builder.battles.melee_scenes import Fighter, MeleeScene
from builder.battles.narration.display_names import DisplayNames
from builder.engine.rules.melee.swift_and_slow import STEPS

_WIDTH, _HEADING, _FOOT, _ROW, _LEAST_ROW = 500, 34, 42, 88, 30
_WORDS = 112
_MUTED = mix(PARCHMENT, PLATE_COLOUR, 0.35)
_EMPTY = mix(PARCHMENT, PLATE_COLOUR, 0.8)
_MOST_SEGMENTS = 12


def _sides(scene: MeleeScene) -> list[list[Fighter]]:
    return [[each for each in scene.fighters if each.is_attacker == side] for side in (True, False)]


def close_up_size(scene: MeleeScene, room: QSizeF) -> QSizeF:
    rows = max(1, *map(len, _sides(scene)))
    row = max(_LEAST_ROW, min(_ROW, (room.height() * 0.55 - _HEADING - _FOOT) // rows))
    return QSizeF(min(_WIDTH, room.width() - 8), _HEADING + rows * row + _FOOT)


@dataclass(frozen=True)
class MeleeCloseUp:
    """The card for one keyframe of a fight."""

    keyframe: Keyframe
    scene: MeleeScene
    names: DisplayNames
    sprites: DiskSprites
    area: QRectF

    @property
    def _row(self) -> float:
        return (self.area.height() - _HEADING - _FOOT) / max(1, *map(len, _sides(self.scene)))

    @property
    def _radius(self) -> float:
        return round(self._row / 2 - 5)

    def _centres(self) -> dict[int, QPointF]:
        """Within the card. Attackers are on the left."""
        middle, centres = (self.area.height() + _HEADING - _FOOT) / 2, {}
        inset = _WORDS + 14 + self._radius
        for x, side in zip((inset, self.area.width() - inset), _sides(self.scene), strict=True):
            for place, fighter in enumerate(side):
                centres[fighter.disk] = QPointF(x, middle + (place - (len(side) - 1) / 2) * self._row)
        return centres

    def paint(self, painter: QPainter, progress: float) -> None:
        scene, keyframe = self.scene, self.keyframe
        told = [self.names.disk(each.disk).name for each in scene.fighters]
        draw_cached(painter, self.area, ("melee", scene, *told, self._caption()), self._paint_card)
        centres = {disk: self.area.topLeft() + centre for disk, centre in self._centres().items()}
        for fighter in scene.fighters:
            is_gone = fighter.result == "Destroyed"
            painter.setOpacity(0.35 if is_gone else 1)
            # The bar tells its damage, and its dimming as an activated disk would only confuse.
            disk = keyframe.disks[fighter.disk]._replace(activated=False, damage=0)
            self.sprites.draw_sized(painter, disk, centres[fighter.disk], self._radius)
        painter.setOpacity(1)
        for blow in scene.blows:
            is_new = keyframe.event.kind == "strike" and blow is scene.blows[-1]
            if blow.disk in centres and blow.target in centres:
                self._paint_blow(
                    painter,
                    centres[blow.disk],
                    centres[blow.target],
                    blow.strength,
                    progress if is_new else 1,
                )

    def _paint_blow(
        self, painter: QPainter, start: QPointF, end: QPointF, strength: int, progress: float
    ) -> None:
        # Blows that cross keep each to its own side.
        way = QLineF(start, end).unitVector()
        along = way.p2() - way.p1()
        aside = QPointF(along.y(), -along.x()) * min(13, self._radius * 0.5)
        first, last = start + along * (self._radius + 2) + aside, end - along * (self._radius + 2) + aside
        tip = first + (last - first) * min(1.0, 0.3 + progress * 1.6)
        badges.paint_arrow(painter, QLineF(first, tip), GOLD, 3)
        spot = first + (tip - first) * 0.3

        def paint(fresh: QPainter, area: QRectF) -> None:
            draw_rounded_rect(fresh, area, GOLD, INK, 12)
            draw_text(fresh, area, str(strength), font(14, bold=True), INK)

        draw_cached(
            painter, QRectF(round(spot.x() - 12), round(spot.y() - 12), 24, 24), ("blow", strength), paint
        )

    def _caption(self) -> str:
        event = self.keyframe.event
        struck = self.scene.fighter(event.disk)
        if event.kind != "damage" or struck is None:
            return self.keyframe.caption
        enough = "enough for a wound" if struck.damage >= struck.wounds_at else "not enough for a wound"
        has = self.names.disk(struck.disk).does("has")
        return f"{has} {struck.damage} damage against toughness {struck.toughness}: {enough}."

    def _paint_card(self, painter: QPainter, area: QRectF) -> None:
        draw_rounded_rect(painter, area, PLATE_COLOUR, GOLD, 10)
        heading = QRectF(12, 6, area.width() - 24, 22)
        draw_text(painter, heading, "ON TOP", font(10, bold=True), _MUTED, LEFT)
        draw_text(painter, heading, "BENEATH", font(10, bold=True), _MUTED, RIGHT)
        for place, step in enumerate(STEPS):
            pill, is_now = (
                QRectF(area.center().x() + (place - 1.5) * 68 + 2, 7, 64, 20),
                step == self.scene.step,
            )
            draw_rounded_rect(painter, pill, GOLD if is_now else None, None if is_now else _EMPTY, 10)
            draw_text(painter, pill, step.capitalize(), font(11, bold=is_now), INK if is_now else _MUTED)
        centres = self._centres()
        for fighter in self.scene.fighters:
            left = 8 if fighter.is_attacker else area.width() - _WORDS - 8
            self._paint_words(painter, fighter, left, centres[fighter.disk].y())
        foot = QRectF(10, area.bottom() - _FOOT + 4, area.width() - 20, _FOOT - 6)
        draw_text(painter, foot, self._caption(), font(12, bold=True), PARCHMENT, CENTRE, lines=2)

    def _paint_words(self, painter: QPainter, fighter: Fighter, left: float, y: float) -> None:
        align, is_roomy = RIGHT if fighter.is_attacker else LEFT, self._row >= 72
        name, bold = self.names.disk(fighter.disk).name, font(11, bold=True)
        lines = 2 if self._row >= _ROW and QFontMetricsF(bold).horizontalAdvance(name) > _WORDS else 1
        draw_text(
            painter,
            QRectF(left, y - 15 * (lines + is_roomy), _WORDS, 15),
            name,
            bold,
            WHITE,
            align,
            lines=lines,
        )
        if is_roomy:
            pace = "" if fighter.step == "normal" else f", {fighter.step}"
            strength = f"{'Attack' if fighter.is_attacker else 'Counter'} {fighter.strength}{pace}"
            draw_text(painter, QRectF(left, y - 15, _WORDS, 15), strength, font(11), GOLD, align)
            said, ink = (
                fighter.result or f"Toughness {fighter.toughness}",
                lighter(BLOOD, 0.55) if fighter.result else _MUTED,
            )
            draw_text(
                painter,
                QRectF(left, y + 17, _WORDS, 15),
                said,
                font(11, bold=bool(fighter.result)),
                ink,
                align,
            )
        _paint_bar(painter, QRectF(left, y + 1, _WORDS, 14), fighter)


def _paint_bar(painter: QPainter, bar: QRectF, fighter: Fighter) -> None:
    """A notch for each point of damage that a wound takes, filled as far as the disk has taken them."""
    full, share = fighter.wounds_at, min(1, fighter.damage / fighter.wounds_at)
    painter.fillRect(bar, QColor(_EMPTY))
    painter.fillRect(
        bar.adjusted(0, 0, bar.width() * (share - 1), 0),
        QColor(BLOOD if share == 1 else TOKEN_COLOURS["damage"]),
    )
    for notch in range(1, full if full <= _MOST_SEGMENTS else 0):
        painter.fillRect(
            QRectF(round(bar.left() + bar.width() * notch / full), bar.top(), 1, bar.height()),
            QColor(PLATE_COLOUR),
        )
    if fighter.damage:
        draw_text(painter, bar, f"{fighter.damage} damage", font(10, bold=True), WHITE)
