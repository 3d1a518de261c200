"""Paints a beat: disks that flip and fall, shots, blows, dice, and the cards as they are shown."""

import math
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from builder.app.ui.field.sprites import draw_caption
from builder.app.ui.painting import LEFT, plate, write
from builder.app.ui.pictures import cached, draw_centred, stamp
from builder.app.ui.theme import font
from builder.app.workspaces.table.tools.base import READY, TARGET
from builder.art.cards import card_back_svg
from builder.art.icons import die_svg
from builder.art.palette import BLOOD, GOLD, INK, PARCHMENT, SEAT_COLOURS, WHITE, darker, readable_on
from builder.battles.keyframes import Beat
from builder.battles.narration.prompts import why_first
from builder.model.battle import DiskState, Happening

if TYPE_CHECKING:
    from builder.app.workspaces.table.board.view import Board

# The kinds of beat that paint their own disk.
MOVING = ("flip", "place", "casualty")
_BOLTS = {"shoot": READY, "magic": "#c9a0ff", "scatter": READY, "strike": TARGET}
_SHOUTS = {
    "damage": "{amount} damage", "wound": "Wounded", "casualty": "Destroyed", "saved": "Saved",
    "blocked": "{amount} blocked", "pass": "Passes", "unstable": "Fails",
}  # fmt: skip
_DARK = "#1d1812"
_DIE = 42


def paint_note(
    painter: QPainter, room: QRectF, near: QPointF, clear: int, lines: list[str], refusal: bool
) -> None:
    """A few lines that are `clear` pixels from the pointer, so as not to hide the disk under it."""
    if not lines:
        return
    metrics = QFontMetricsF(font(12, bold=True))
    width = min(room.width() - 8, math.ceil(max(map(metrics.horizontalAdvance, lines))) + 18)
    area = QRectF(round(near.x() - width / 2), round(near.y()), width, 17 * len(lines) + 8)
    # Above the pointer if there is room, since a person's path mostly comes from below.
    area.translate(0, -area.height() - clear if near.y() > area.height() + clear + 6 else clear)
    area.moveLeft(max(4, min(area.left(), room.width() - width - 4)))

    def paint(fresh: QPainter, whole: QRectF) -> None:
        plate(fresh, whole, darker(BLOOD, 0.35) if refusal else _DARK, GOLD, 6)
        for place, line in enumerate(lines):
            strip = QRectF(8, 4 + 17 * place, whole.width() - 14, 17)
            write(fresh, strip, line, font(12, bold=not place), PARCHMENT, LEFT)

    stamp(painter, area, ("note", *lines, refusal), paint)


def paint_beat(painter: QPainter, board: "Board", beat: Beat, progress: float) -> None:
    event, lens = beat.event, board.lens
    room = QRectF(board.rect())
    if event.kind == "turn-order":
        _paint_reveal(painter, board, beat, progress)
        return
    if event.kind == "round":
        _banner(painter, room.center(), beat.caption, 34)
        return
    if event.disk >= 0:
        disk = beat.disks[event.disk]
        spot = lens.pixel(disk.x, disk.y)
        if event.kind == "flip":
            _paint_flip(painter, board, disk, event, progress)
        elif event.kind in MOVING and disk.place == "field":
            painter.setOpacity(progress if event.kind == "place" else 1 - progress)
            board.counters.draw(painter, disk, spot)
            painter.setOpacity(1)
        elif event.kind in _BOLTS:
            other = beat.disks[event.other]
            _paint_bolt(painter, spot, lens.pixel(other.x, other.y), _BOLTS[event.kind], progress)
        if event.kind in _SHOUTS and disk.place == "field":
            rise = board.counters.radii[disk.id] * lens.scale + 8 + 14 * progress
            fill = BLOOD if event.kind in ("damage", "wound", "casualty") else INK
            shout = _SHOUTS[event.kind].format(amount=event.amount)
            draw_caption(painter, shout, spot - QPointF(0, rise), 13, fill, WHITE)
    if beat.caption:
        # At whichever end of the field is further from what is happening.
        targets = [each.other for each in (*beat.rolled, event) if each.kind in ("die", "shoot")]
        scene = targets[0] if targets else event.disk
        is_high = scene >= 0 and lens.pixel(*beat.disks[scene][4:6]).y() < room.height() * 0.4
        y = room.height() - 58 if is_high else 58
        _banner(painter, QPointF(room.center().x(), y), beat.caption, 14)
        _paint_dice(painter, QPointF(room.center().x(), y + (46 if y < 100 else -58)), beat.rolled)


def _banner(painter: QPainter, centre: QPointF, text: str, size: int) -> None:
    face = font(size, bold=True, serif=size > 20)
    width = min(2 * centre.x() - 8, math.ceil(QFontMetricsF(face).horizontalAdvance(text)) + 2 * size)

    def paint(fresh: QPainter, whole: QRectF) -> None:
        plate(fresh, whole, _DARK, GOLD, 8)
        write(fresh, whole.adjusted(4, 0, -4, 0), text, face, PARCHMENT)

    area = QRectF(round(centre.x() - width / 2), round(centre.y() - size), round(width), 2 * size + 2)
    stamp(painter, area, ("banner", text, size), paint)


def _paint_flip(painter: QPainter, board: "Board", disk: DiskState, to: Happening, progress: float) -> None:
    """End over end about the point of its rim that leads, so that it is edge on half way."""
    start, end = board.lens.pixel(disk.x, disk.y), board.lens.pixel(to.x, to.y)
    turned = math.pi * progress
    flat, lift = abs(math.cos(turned)), math.sin(turned)
    radius = board.counters.radii[disk.id] * board.lens.scale
    heading = math.degrees(math.atan2(to.y - disk.y, to.x - disk.x))
    painter.save()
    painter.translate(start + (end - start) * (0.5 - math.cos(turned) / 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, round(70 * lift)))
    painter.drawEllipse(QPointF(6, 9) * lift, radius * 0.9, radius * 0.9)
    painter.rotate(heading)
    painter.setBrush(QColor(darker(SEAT_COLOURS[disk.owner], 0.35)))
    painter.drawEllipse(QPointF(), radius * flat + 2.5 * lift, radius * (1 + 0.25 * lift))
    painter.scale(max(0.02, flat), 1 + 0.25 * lift)
    painter.rotate(-heading)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    board.counters.draw(painter, disk, QPointF())
    painter.restore()


def _paint_bolt(painter: QPainter, start: QPointF, end: QPointF, colour: str, progress: float) -> None:
    tip = start + (end - start) * min(1.0, progress * 1.6)
    for shade, width in ((INK, 6), (colour, 3)):
        painter.setPen(QPen(QColor(shade), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(start, tip)
    painter.setBrush(QColor(WHITE))
    painter.drawEllipse(tip, 5, 5)


def _paint_dice(painter: QPainter, centre: QPointF, rolled: tuple[Happening, ...]) -> None:
    ratio, rolled = painter.device().devicePixelRatioF(), rolled[-9:]
    for place, die in enumerate(rolled):
        spot = centre + QPointF((place - (len(rolled) - 1) / 2) * (_DIE + 14), 0)
        if die.kind == "die":
            face = cached(f"die|{die.text}", partial(die_svg, die.text), _DIE, _DIE, ratio)  # type: ignore[arg-type]
            draw_centred(painter, spot, face)
        else:
            area = QRectF(spot.x() - _DIE / 2, spot.y() - _DIE / 2, _DIE, _DIE)
            plate(painter, area, PARCHMENT, INK)
            write(painter, area, str(die.amount), font(26, bold=True), INK)
        draw_caption(
            painter, die.text if die.kind == "die" else "d6", spot + QPointF(0, 29), 10, _DARK, WHITE
        )


def _paint_reveal(painter: QPainter, board: "Board", beat: Beat, progress: float) -> None:
    """All the cards turn over together, and the one that goes first steps forward."""
    reel, room, ratio = board.match.reel, QRectF(board.rect()), board.devicePixelRatioF()
    painter.fillRect(room.toRect(), QColor(0, 0, 0, 120))
    slot = min(220.0, (room.width() - 20) / max(1, len(beat.shown)))
    turned = min(1.0, progress * 7)
    cards = {shown.player: reel.card_named(shown.player, shown.text) for shown in beat.shown}
    for place, (seat, card) in enumerate(cards.items()):
        raised = 18 * min(1.0, max(0.0, progress * 10 - 2)) * (seat == beat.event.player)
        spot = room.center() + QPointF((place - (len(cards) - 1) / 2) * slot, -30 - raised)
        if card is None or turned < 0.5:
            face = cached("command-back", card_back_svg, slot - 14, 2 * slot, ratio)
        else:
            face = board.pictures.face(card, slot - 14, 2 * slot, ratio)
        painter.save()
        painter.translate(spot.toPoint())
        painter.scale(max(0.02, abs(math.cos(math.pi * turned))), 1)
        draw_centred(painter, QPointF(), face)
        painter.restore()
        above = spot - QPointF(0, face.deviceIndependentSize().height() / 2 + 14)
        colour = SEAT_COLOURS[seat]
        draw_caption(painter, reel.cast.player(seat).name[:24], above, 12, colour, readable_on(colour))
    if turned == 1:
        below = room.center() + QPointF(0, slot * 0.7)
        _banner(painter, below, beat.caption, 14)
        first = cards.get(beat.event.player)
        if first and beat.event.text == "strategy":
            others: list[str] = [card.strategy for card in cards.values() if card]
            _banner(painter, below + QPointF(0, 34), why_first(first.strategy, others), 14)
