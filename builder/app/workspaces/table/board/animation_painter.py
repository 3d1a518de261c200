"""Paints a keyframe: disks that flip and fall, shots, blows, dice, and the cards as they are shown."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import draw_caption
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import cached, draw_cached, draw_centred
from builder.app.ui.theme import font
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.label_placer import LabelPlacer
from builder.app.workspaces.table.board.notes import (
    PLATE_COLOUR,
    FieldLabel,
    paint_labels,
    paint_story,
    place_labels,
)
from builder.app.workspaces.table.model.overlays import READY, TARGET
from builder.art.cards import card_back_svg
from builder.art.icons import die_svg
from builder.art.palette import (
    BLOOD,
    GOLD,
    INK,
    PARCHMENT,
    SEAT_COLOURS,
    WHITE,
    darker,
    readable_on,
    seat_colour,
)
from builder.battles.keyframes import Keyframe
from builder.battles.narration.prompts import why_first
from builder.battles.timeline import BattleTimeline
from builder.model.battle import DiskState, EventRecord

# The kinds of event whose disk is painted here, and not by the board.
MOVING = ("flip", "place", "casualty", "leaves")
_BOLT_COLOURS = {"shoot": READY, "magic": "#c9a0ff", "scatter": READY, "strike": TARGET}
_CALLOUTS = {
    "damage": "{amount} damage", "wound": "Wounded", "casualty": "Destroyed", "saved": "Saved",
    "blocked": "{amount} blocked", "pass": "Passes", "unstable": "Fails", "leaves": "Away",
}  # fmt: skip
_DIE_PIXELS, _MOST_DICE = 42, 9


@dataclass(frozen=True)
class AnimationPainter:
    """Paints one frame of animation over a board that fills `room`."""

    painter: QPainter
    room: QRectF
    camera: Camera
    sprites: DiskSprites
    timeline: BattleTimeline
    placer: LabelPlacer

    def paint(self, keyframe: Keyframe, progress: float) -> None:
        if keyframe.event.kind == "turn-order":
            self._paint_cards(keyframe, progress)
        elif keyframe.event.kind == "story":
            paint_story(self.painter, self.placer, keyframe.event.text)
        elif keyframe.event.kind == "round":
            _paint_banner(self.painter, self.room.center(), keyframe.caption, 34)
        else:
            if keyframe.event.disk >= 0:
                self._paint_disk_event(keyframe, progress)
            if keyframe.caption:
                self._paint_caption(keyframe)

    def _paint_disk_event(self, keyframe: Keyframe, progress: float) -> None:
        painter, event, camera = self.painter, keyframe.event, self.camera
        disk = keyframe.disks[event.disk]
        spot = camera.pixel(disk.x, disk.y)
        if event.kind == "flip":
            self._paint_flip(disk, event, progress)
        elif event.kind in MOVING and disk.place == "field":
            painter.setOpacity(progress if event.kind == "place" else 1 - progress)
            self.sprites.draw(painter, disk, spot)
            painter.setOpacity(1)
        elif event.kind in _BOLT_COLOURS:
            other = keyframe.disks[event.other]
            _paint_bolt(painter, spot, camera.pixel(other.x, other.y), _BOLT_COLOURS[event.kind], progress)
        if event.kind in _CALLOUTS and disk.place == "field":
            fill = BLOOD if event.kind in ("damage", "wound", "casualty") else INK
            callout = _CALLOUTS[event.kind].format(amount=event.amount)
            label = FieldLabel(callout, spot, self.sprites.radii[disk.id] * camera.scale, fill, 13)
            paint_labels(painter, place_labels([label], self.placer))

    def _paint_caption(self, keyframe: Keyframe) -> None:
        """The caption and the dice, in a gap among the disks, away from what is happening."""
        room, event = self.room, keyframe.event
        targets = [each.other for each in (*keyframe.rolled, event) if each.kind in ("die", "shoot")]
        number = targets[0] if targets else event.disk
        disk = keyframe.disks[number] if number >= 0 else None
        is_high = disk is not None and self.camera.pixel(disk.x, disk.y).y() < room.height() * 0.4
        dice = min(len(keyframe.rolled), _MOST_DICE) * (_DIE_PIXELS + 14)
        size = QSizeF(max(dice, _banner_width(keyframe.caption, 14, room.width())), 102 if dice else 30)
        area = self.placer.place_anyhow(
            size, QPointF(room.center().x(), room.height() - 58 if is_high else 58)
        )
        top = QPointF(area.center().x(), area.top() + 14)
        _paint_banner(self.painter, top, keyframe.caption, 14, room.width())
        _paint_dice(self.painter, top + QPointF(0, 46), keyframe.rolled)

    def _paint_flip(self, disk: DiskState, to: EventRecord, progress: float) -> None:
        """A disk that goes end over end about the point of its rim that leads, so is edge on half way."""
        painter, start, end = self.painter, self.camera.pixel(disk.x, disk.y), self.camera.pixel(to.x, to.y)
        turned = math.pi * progress
        flat, lift = abs(math.cos(turned)), math.sin(turned)
        radius = self.sprites.radii[disk.id] * self.camera.scale
        heading = math.degrees(math.atan2(end.y() - start.y(), end.x() - start.x()))
        painter.save()
        painter.translate(start + (end - start) * (0.5 - math.cos(turned) / 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, round(70 * lift)))
        painter.drawEllipse(QPointF(6, 9) * lift, radius * 0.9, radius * 0.9)
        painter.rotate(heading)
        painter.setBrush(QColor(darker(seat_colour(disk.owner), 0.35)))
        painter.drawEllipse(QPointF(), radius * flat + 2.5 * lift, radius * (1 + 0.25 * lift))
        painter.scale(max(0.02, flat), 1 + 0.25 * lift)
        painter.rotate(-heading)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.sprites.draw(painter, disk, QPointF())
        painter.restore()

    def _paint_cards(self, keyframe: Keyframe, progress: float) -> None:
        """The command cards, which all turn over together. The one that goes first steps forward."""
        painter, room, timeline = self.painter, self.room, self.timeline
        ratio = painter.device().devicePixelRatioF()
        painter.fillRect(room.toRect(), QColor(0, 0, 0, 120))
        slot = min(220.0, (room.width() - 20) / max(1, len(keyframe.shown)))
        turned = min(1.0, progress * 7)
        cards = {shown.player: timeline.card_named(shown.player, shown.text) for shown in keyframe.shown}
        for place, (seat, card) in enumerate(cards.items()):
            raised = 18 * min(1.0, max(0.0, progress * 10 - 2)) if seat == keyframe.event.player else 0
            spot = room.center() + QPointF((place - (len(cards) - 1) / 2) * slot, -30 - raised)
            if card is None or turned < 0.5:
                face = cached("command-back", card_back_svg, slot - 14, 2 * slot, ratio)
            else:
                face = self.sprites.pictures.face(card, slot - 14, 2 * slot, ratio)
            painter.save()
            painter.translate(spot.toPoint())
            painter.scale(max(0.02, abs(math.cos(math.pi * turned))), 1)
            draw_centred(painter, QPointF(), face)
            painter.restore()
            above = spot - QPointF(0, face.deviceIndependentSize().height() / 2 + 14)
            colour = SEAT_COLOURS[seat]
            draw_caption(
                painter, timeline.names.player(seat).name[:24], above, 12, colour, readable_on(colour)
            )
        if turned == 1:
            below = room.center() + QPointF(0, slot * 0.7)
            _paint_banner(painter, below, keyframe.caption, 14)
            first = cards.get(keyframe.event.player)
            if first and keyframe.event.text == "strategy":
                others = [card.strategy for card in cards.values() if card]
                _paint_banner(painter, below + QPointF(0, 34), why_first(first.strategy, others), 14)


def _banner_width(text: str, size: int, room: float) -> float:
    face = font(size, bold=True, serif=size > 20)
    return min(room - 8, math.ceil(QFontMetricsF(face).horizontalAdvance(text)) + 2 * size)


def _paint_banner(painter: QPainter, centre: QPointF, text: str, size: int, room: float = 0) -> None:
    face, width = font(size, bold=True, serif=size > 20), _banner_width(text, size, room or 2 * centre.x())

    def paint(fresh: QPainter, whole: QRectF) -> None:
        draw_rounded_rect(fresh, whole, PLATE_COLOUR, GOLD, 8)
        draw_text(fresh, whole.adjusted(4, 0, -4, 0), text, face, PARCHMENT)

    area = QRectF(round(centre.x() - width / 2), round(centre.y() - size), round(width), 2 * size + 2)
    draw_cached(painter, area, ("banner", text, size), paint)


def _paint_bolt(painter: QPainter, start: QPointF, end: QPointF, colour: str, progress: float) -> None:
    tip = start + (end - start) * min(1.0, progress * 1.6)
    for shade, width in ((INK, 6), (colour, 3)):
        painter.setPen(QPen(QColor(shade), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(start, tip)
    painter.setBrush(QColor(WHITE))
    painter.drawEllipse(tip, 5, 5)


def _paint_dice(painter: QPainter, centre: QPointF, rolled: tuple[EventRecord, ...]) -> None:
    ratio, rolled, size = painter.device().devicePixelRatioF(), rolled[-_MOST_DICE:], _DIE_PIXELS
    for place, die in enumerate(rolled):
        spot = centre + QPointF((place - (len(rolled) - 1) / 2) * (size + 14), 0)
        if die.kind == "die":
            face = cached(f"die|{die.text}", partial(die_svg, die.text), size, size, ratio)  # type: ignore[arg-type]
            draw_centred(painter, spot, face)
        else:
            area = QRectF(spot.x() - size / 2, spot.y() - size / 2, size, size)
            draw_rounded_rect(painter, area, PARCHMENT, INK)
            draw_text(painter, area, str(die.amount), font(26, bold=True), INK)
        name = die.text if die.kind == "die" else "d6"
        draw_caption(painter, name, spot + QPointF(0, 29), 10, PLATE_COLOUR, WHITE)
