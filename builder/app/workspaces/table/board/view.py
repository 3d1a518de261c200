"""The field with the disks on it, and the marks of the tool in hand."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen, QPolygonF

from builder.app.session import Session
from builder.app.ui.field import sprites
from builder.app.ui.field.frame_budget import FRAME_SHARE_SECONDS
from builder.app.ui.field.scene import paint_box, paint_zone
from builder.app.ui.field.view import FieldView
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import colours
from builder.app.workspaces.table.board import animation_painter, markings
from builder.app.workspaces.table.board.disk_sprites import Counters
from builder.app.workspaces.table.controller import Match
from builder.app.workspaces.table.tools.base import CHOSEN, TARGET, Intent, Marks, Pointer, Tool
from builder.art.palette import WHITE
from builder.engine.core.geometry import Polygon, placed_outline
from builder.engine.core.pieces import NOBODY
from builder.model.battle import DiskState
from builder.scenarios.layout import MapPiece

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_KEY_STEP_PIXELS = 10
_NOTE_CLEARANCE = 45  # millimetres
_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def _outline(piece: MapPiece) -> Polygon:
    return placed_outline(piece.card.outline, *piece[1:])


class Board(FieldView):
    """The arrow keys move the pointer too, and Enter clicks. `outcomes` are added to the intent's words."""

    pointed = Signal()
    keys_taken = Signal()  # the keyboard has taken over from the mouse

    def __init__(self, session: Session, match: Match, pictures: Pictures, tool: Tool) -> None:
        super().__init__(session)
        self.match, self.pictures, self.tool = match, pictures, tool
        self.counters = Counters(pictures)
        self.space_pans, self.drawing_seconds = False, FRAME_SHARE_SECONDS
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
        if replace(marks, lit=self.marks.lit) != self.marks:
            self.redraw()
        self.marks = marks
        self.update()

    def point_out(self, disks: Sequence[int]) -> None:
        if tuple(disks) != tuple(self.pointed_out):
            self.pointed_out = disks
            self.update()

    # Input

    def point_at(self, x: float, y: float, shift: bool = False) -> Pointer:
        radii, laid = self.counters.radii, self.match.seen.field
        under = [d.number for d in reversed(laid) if math.dist((d.x, d.y), (x, y)) <= radii[d.id]]
        pieces = [n for n, piece in enumerate(self.field.pieces) if _outline(piece).contains(x, y)]
        self.pointer = Pointer(x, y, tuple(under), shift, max(pieces, default=NOBODY))
        return self.pointer

    def take_keys(self, by_keys: bool) -> None:
        """Takes the focus and, for someone at the keyboard, shows the pointer."""
        self.setFocus()
        if by_keys:
            self._key_to(*(self.pointer or self.centre_of_interest())[:2])

    def lead_to(self, x: float, y: float) -> None:
        """Shows a place, and takes the pointer there unless the mouse has it."""
        if self._by_keys or self.pointer is None:
            self._key_to(x, y)
        else:
            self.reveal(x, y)

    def _key_to(self, x: float, y: float) -> None:
        if not self._by_keys:
            self._by_keys = True
            self.keys_taken.emit()
        x, y = min(max(0, x), self.field.width), min(max(0, y), self.field.height)
        self.point_at(x, y)
        self.reveal(x, y)
        self.pointed.emit()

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
        if not self._by_keys:
            self.pointer = None
            self.pointed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _TABBED:
            self.take_keys(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit()

    @property
    def is_keyed(self) -> bool:
        return self._by_keys and self.hasFocus()

    @property
    def live_pointer(self) -> Pointer | None:
        """The keys' pointer keeps its place while the focus is elsewhere, but points at nothing."""
        if self.pointer is None or (self._by_keys and not self.hasFocus()):
            return None
        return self.point_at(self.pointer.x, self.pointer.y, self.pointer.shift)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = QKeySequence(event.key()).toString()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        pointer = self.pointer or self.centre_of_interest()
        if key in _ARROWS and self.match.reviewing:
            self.match.go_to(self.match.shown + sum(_ARROWS[key]))
        elif key in _ARROWS:
            (dx, dy), step = _ARROWS[key], (2 if shift else _KEY_STEP_PIXELS) / self.lens.scale
            self._key_to(pointer.x + dx * step, pointer.y + dy * step)
        elif key == "T" and (stops := list(dict.fromkeys(self.tool.stops()))):
            after = stops.index(pointer[:2]) + 1 if pointer[:2] in stops else 0
            self._key_to(*stops[after % len(stops)])
        elif key in ("Return", "Enter"):
            self.tool.press(pointer)
            self.tool.release(pointer)
        elif key == "Space":
            self.match.roll() if self.match.reviewing else self.match.skip()
        elif not self.tool.key("Shift+" * shift + key):
            super().keyPressEvent(event)

    def centre_of_interest(self) -> Pointer:
        """The chosen disk, or else the pointer, or else the disk that was put down last."""
        laid = self.match.seen.field
        chosen = [disk for disk in laid if self.marks.lit.get(disk.number) == CHOSEN]
        if chosen or (laid and not self.pointer):
            disk = (chosen or laid)[-1]
            return Pointer(disk.x, disk.y)
        return self.pointer or Pointer(self.field.width / 2, self.field.height / 2)

    # Painting

    def paint_under(self, painter: QPainter) -> None:
        markings.paint_reach(painter, self.marks, self.field, self.lens)

    def paint_on(self, painter: QPainter) -> None:
        markings.paint_marks(painter, self.marks, self.field, self.lens)

    def paint_over(self, painter: QPainter) -> None:
        self.counters.begin_frame(self.lens.scale, self.devicePixelRatioF(), self.allowance)
        beat = self.match.playback.beat
        lit = self.marks.lit | dict.fromkeys([*self.intent.lit, *self.pointed_out], CHOSEN)
        if beat:
            lit = dict.fromkeys(beat.fighters, TARGET) | {beat.event.disk: CHOSEN}
        moving = beat.event.disk if beat and beat.event.kind in animation_painter.MOVING else None
        laid = [disk for disk in self.match.seen.field if disk.number != moving]
        for disk in laid:
            self.counters.draw(painter, disk, self.lens.pixel(disk.x, disk.y), lit.get(disk.number))
        covered = {number for disk in laid for number in disk.pins if lit.get(number) == CHOSEN and not beat}
        for disk in (disk for disk in laid if disk.number in covered):
            self.counters.draw_halo(painter, disk, self.lens.pixel(disk.x, disk.y), CHOSEN)
        markings.paint_pins(painter, laid, self.counters.radii, self.match.reel.scenario.seats, self.lens)
        markings.paint_ring_titles(painter, self.marks, self.field, self.lens)
        if beat:
            animation_painter.paint_beat(painter, self, beat, self.match.playback.progress)
        else:
            self._paint_intent(painter)
        if self.is_keyed:
            paint_box(painter, QRectF(self.rect()), None, QColor(colours().accent), 2)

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
        if self.pointer and (self.hasFocus() or not self._by_keys):
            spot = lens.pixel(self.pointer.x, self.pointer.y)
            if self._by_keys:
                markings.paint_cross(painter, spot)
            lines = [intent.why] if intent.why else [*intent.words.splitlines(), *self.outcomes[:4]]
            clear = round(max(34, _NOTE_CLEARANCE * lens.scale))
            animation_painter.paint_note(
                painter, QRectF(self.rect()), spot, clear, [*filter(None, lines)], bool(intent.why)
            )
