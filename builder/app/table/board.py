"""The field with the disks on it, and the marks of the tool in hand."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen, QPolygonF

from builder.app.field import sprites
from builder.app.field.scene import paint_zone
from builder.app.field.view import FieldView
from builder.app.pictures import Pictures, draw_centred, stamp
from builder.app.session import Session
from builder.app.table import spectacle
from builder.app.table.counters import Counters, halo
from builder.app.table.match import Match
from builder.app.table.tool import CHOSEN, READY, TARGET, Intent, Marks, Pointer, Tool
from builder.art.palette import BLOOD, INK, PARCHMENT, SEAT_COLOURS, WHITE, readable_on
from builder.model.battle import DiskState

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_KEY_STEP_PIXELS = 10
_LEAST_SHOWING_PIXELS = 4


class Board(FieldView):
    """The arrow keys move the pointer too, and Enter clicks. `outcomes` are added to the intent's words."""

    pointed = Signal()

    def __init__(self, session: Session, match: Match, pictures: Pictures, tool: Tool) -> None:
        super().__init__(session)
        self.match, self.pictures, self.tool = match, pictures, tool
        self.counters = Counters(pictures)
        self.space_pans = False
        self.marks, self.intent = Marks(), Intent()
        self.outcomes: Sequence[str] = ()
        self.pointed_out: Sequence[int] = ()
        self.pointer: Pointer | None = None
        self._by_keys = False
        match.playback.ticked.connect(self.update)
        match.playback.beat_began.connect(self._follow_play)

    def _follow_play(self) -> None:
        """For a field that is zoomed in."""
        beat = self.match.playback.beat
        if beat and beat.event.disk >= 0 and beat.disks[beat.event.disk].place == "field":
            self.reveal(beat.event.x, beat.event.y)

    def show_marks(self, marks: Marks) -> None:
        if (marks.rings, marks.boxes, marks.dots) != (self.marks.rings, self.marks.boxes, self.marks.dots):
            self.redraw()
        self.marks = marks
        self.update()

    def point_out(self, disks: Sequence[int]) -> None:
        self.pointed_out = disks
        self.update()

    @property
    def disks(self) -> Sequence[DiskState]:
        beat = self.match.playback.beat
        return beat.disks if beat else self.match.frame.disks

    def _laid(self) -> list[DiskState]:
        return sorted((disk for disk in self.disks if disk.place == "field"), key=lambda disk: disk.height)

    # Input

    def point_at(self, x: float, y: float, shift: bool = False) -> Pointer:
        radii = self.counters.radii
        under = [d.number for d in reversed(self._laid()) if math.dist((d.x, d.y), (x, y)) <= radii[d.id]]
        self.pointer = Pointer(x, y, tuple(under), shift)
        return self.pointer

    def _follow(self, x: float, y: float, event: QMouseEvent) -> Pointer:
        self._by_keys = False
        return self.point_at(x, y, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def moved(self, x: float, y: float, event: QMouseEvent) -> None:
        self._follow(x, y, event)
        self.pointed.emit()

    def pressed(self, x: float, y: float, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.RightButton:
            return self.tool.key("Esc")
        return self.tool.press(self._follow(x, y, event))

    def released(self, x: float, y: float, event: QMouseEvent) -> None:
        self.tool.release(self._follow(x, y, event))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.pointed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = QKeySequence(event.key()).toString()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        pointer = self.pointer or self.centre_of_interest()
        if key in _ARROWS and self.match.reviewing:
            self.match.go_to(self.match.shown + sum(_ARROWS[key]))
        elif key in _ARROWS:
            (dx, dy), step = _ARROWS[key], (2 if shift else _KEY_STEP_PIXELS) / self.lens.scale
            self._by_keys = True
            self.reveal(*self.point_at(pointer.x + dx * step, pointer.y + dy * step)[:2])
            self.pointed.emit()
        elif key in ("Return", "Enter"):
            self.tool.press(pointer)
            self.tool.release(pointer)
        elif key == "Space":
            self.match.roll() if self.match.reviewing else self.match.skip()
        elif not self.tool.key("Shift+" * shift + key):
            super().keyPressEvent(event)

    def centre_of_interest(self) -> Pointer:
        """The chosen disk, or else the pointer, or else the disk that was put down last."""
        laid = self._laid()
        chosen = [disk for disk in laid if self.marks.lit.get(disk.number) == CHOSEN]
        if chosen or (laid and not self.pointer):
            disk = (chosen or laid)[-1]
            return Pointer(disk.x, disk.y)
        return self.pointer or Pointer(self.field.width / 2, self.field.height / 2)

    # Painting

    def paint_under(self, painter: QPainter) -> None:
        lens = self.lens
        painter.save()
        painter.setClipRect(lens.area(0, 0, self.field.width, self.field.height))
        for ring in self.marks.rings:
            colour = QColor(ring.colour)
            painter.setPen(Qt.PenStyle.NoPen)
            colour.setAlpha(34)
            painter.setBrush(colour)
            painter.drawEllipse(
                lens.pixel(ring.x, ring.y), ring.radius * lens.scale, ring.radius * lens.scale
            )
        painter.restore()

    def paint_over(self, painter: QPainter) -> None:
        self.counters.begin_frame(self.lens.scale, self.devicePixelRatioF())
        playback = self.match.playback
        beat, laid = playback.beat, self._laid()
        self._paint_marks(painter)
        lit = (
            self.marks.lit | dict.fromkeys(self.intent.lit, CHOSEN) | dict.fromkeys(self.pointed_out, CHOSEN)
        )
        if beat:
            lit = dict.fromkeys(beat.fighters, TARGET) | {beat.event.disk: CHOSEN}
        moving = beat.event.disk if beat and beat.event.kind in spectacle.MOVING else None
        for disk in laid:
            if disk.number != moving:
                self.counters.draw(painter, disk, self.lens.pixel(disk.x, disk.y))
                self._paint_halo(painter, disk, lit.get(disk.number))
        self._paint_pins(painter, [disk for disk in laid if disk.number != moving])
        for disk in laid:
            # Through whatever lies on it.
            if disk.number in self.pointed_out:
                self._paint_halo(painter, disk, CHOSEN)
        if beat:
            spectacle.paint_beat(painter, self, beat, playback.progress)
        else:
            self._paint_intent(painter)
        if self.counters.has_stale:
            self.update()

    def _paint_halo(self, painter: QPainter, disk: DiskState, colour: str | None) -> None:
        if colour:
            radius = round(self.counters.radii[disk.id] * self.lens.scale)
            draw_centred(
                painter, self.lens.pixel(disk.x, disk.y), halo(radius, colour, self.devicePixelRatioF())
            )

    def _paint_marks(self, painter: QPainter) -> None:
        lens = self.lens
        painter.save()
        painter.setClipRect(lens.area(0, 0, self.field.width, self.field.height))
        for box in self.marks.boxes:
            painter.setPen(QPen(QColor(READY), 2))
            painter.setBrush(QColor(255, 226, 122, 60))
            painter.drawRect(lens.area(box.left, box.top, box.right, box.bottom))
        for dot in self.marks.dots:
            painter.fillRect(
                QRectF(lens.pixel(*dot) - QPointF(2, 2), lens.pixel(*dot) + QPointF(2, 2)).toRect(), READY
            )
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place, ring in enumerate(self.marks.rings):
            centre, radius = lens.pixel(ring.x, ring.y), ring.radius * lens.scale
            painter.setPen(QPen(QColor(ring.colour), 1))
            painter.drawEllipse(centre, radius, radius)
            inwards = math.atan2(self.field.height / 2 - ring.y, self.field.width / 2 - ring.x) + place * 0.5
            spot = centre + QPointF(math.cos(inwards), math.sin(inwards)) * radius
            sprites.draw_caption(painter, ring.title, spot, 10, ring.colour, INK)
        painter.restore()

    def _paint_pins(self, painter: QPainter, laid: list[DiskState]) -> None:
        """An arrow on each pin points from the upper disk to the lower. It is red between enemies."""
        disks, radii, seats = self.disks, self.counters.radii, self.match.reel.scenario.seats
        for upper in laid:
            self._paint_hidden(painter, upper)
            for lower in (disks[number] for number in upper.pins if disks[number].place == "field"):
                angle = math.atan2(lower.y - upper.y, lower.x - upper.x)
                out, team = radii[upper.id], seats[upper.owner].team
                spot = self.lens.pixel(upper.x + out * math.cos(angle), upper.y + out * math.sin(angle))
                allied = upper.owner == lower.owner or (team is not None and team == seats[lower.owner].team)
                _paint_pin(painter, spot, round(math.degrees(angle) / 15) * 15, allied)

    def _paint_hidden(self, painter: QPainter, upper: DiskState) -> None:
        """A disk that hardly shows under this one gets a tag in its seat's colour."""
        radii, scale = self.counters.radii, self.lens.scale
        for lower in (self.disks[number] for number in upper.pins):
            showing = math.dist(lower[4:6], upper[4:6]) + radii[lower.id] - radii[upper.id]
            if lower.place == "field" and showing * scale < _LEAST_SHOWING_PIXELS:
                colour, corner = SEAT_COLOURS[lower.owner], radii[upper.id] * scale
                spot = self.lens.pixel(upper.x, upper.y) - QPointF(0, corner + 3)
                sprites.draw_caption(painter, "1 below", spot, 9, colour, readable_on(colour))

    def _paint_intent(self, painter: QPainter) -> None:
        intent, lens = self.intent, self.lens
        colour = QColor(TARGET if intent.why else WHITE)
        painter.setOpacity(0.45 if intent.why else 0.85)
        if intent.piece:
            sprites.draw_piece(painter, intent.piece, lens.pixel(intent.piece.x, intent.piece.y), lens.scale)
        if intent.zone:
            paint_zone(painter, intent.zone, lens)
        for place, ghost in enumerate(intent.ghosts, 1):
            painter.setOpacity(0.85 if place == len(intent.ghosts) and not intent.why else 0.4)
            self.counters.draw(
                painter, DiskState(0, ghost.disk.id, ghost.seat, "field"), lens.pixel(ghost.x, ghost.y)
            )
        painter.setOpacity(1)
        painter.setPen(QPen(colour, 1.5, Qt.PenStyle.DashLine))
        painter.drawPolyline(QPolygonF([lens.pixel(*point) for point in intent.trail]))
        if self.pointer:
            spot = lens.pixel(self.pointer.x, self.pointer.y)
            if self._by_keys:
                sprites.draw_caption(painter, "+", spot, 10)
            lines = [intent.why] if intent.why else [intent.words, *self.outcomes[:4]]
            spectacle.paint_note(painter, QRectF(self.rect()), spot, [*filter(None, lines)], bool(intent.why))


def _paint_pin(painter: QPainter, spot: QPointF, degrees: int, allied: bool) -> None:
    def paint(fresh: QPainter, area: QRectF) -> None:
        fresh.translate(area.center())
        fresh.rotate(degrees)
        fresh.setPen(QPen(QColor(INK if allied else WHITE), 1.2))
        fresh.setBrush(QColor(PARCHMENT if allied else BLOOD))
        size = 4.5 if allied else 5.5
        corners = ((1, 0), (-0.7, 0.85), (-0.3, 0), (-0.7, -0.85))
        fresh.drawPolygon(QPolygonF([QPointF(x * size, y * size) for x, y in corners]))

    stamp(painter, QRectF(round(spot.x()) - 9, round(spot.y()) - 9, 18, 18), ("pin", degrees, allied), paint)
