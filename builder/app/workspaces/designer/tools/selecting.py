"""The tool that selects, moves, turns and reshapes."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from builder.app.ui.icons import glyph
from builder.app.ui.pictures import draw_centred
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, Pointer, Tool, handle, stroke
from builder.art.palette import INK
from builder.model.scenario import Marker, Piece
from builder.scenarios import arranging, terrain
from builder.scenarios.items import XY, Plan, Ref, with_items

# In pixels.
_DRAG_FROM = 4
_GRIP = 9
_TURNER_GAP = 22
_MARKER_RADII = (5, 1500)
Drag = Callable[[Pointer], None]


class Select(Tool):
    name, key, glyph = "Select", "V", glyphs.SELECT
    hint = "Drag to move or to select. Shift adds, arrows nudge, R turns, F turns over, Esc cancels."
    cursor = Qt.CursorShape.ArrowCursor
    _drag: Drag | None = None
    _moving = False
    _hovered: Ref | None = None
    _band: QRectF | None = None
    _outline: list[XY] | None = None
    _readout = ""

    # Handles

    def _turner(self) -> QPointF | None:
        refs = [ref for ref in self.workspace.selection if ref.kind != "zones"]
        if len(refs) < 2 and not any(ref.kind == "pieces" for ref in refs):
            return None
        plan = self.workspace.plan
        top = self.canvas.lens.pixel(arranging.pivot(plan, refs)[0], plan.bounds_of(refs).top)
        return QPointF(top.x(), max(_GRIP + 2, top.y() - _TURNER_GAP))

    def _grips(self) -> list[tuple[QPointF, Drag]]:
        """For one item alone: a marker's rim, or the corners of terrain that was drawn here."""
        if len(self.workspace.selection) != 1:
            return []
        plan, ref, lens = self.workspace.plan, self.workspace.selection[0], self.canvas.lens
        item = plan.items[ref]
        if isinstance(item, Marker):
            rim = lens.pixel(item.x, item.y) + QPointF(max(14, item.radius * lens.scale), 0)
            return [(rim, partial(self._resize, ref, item))]
        if isinstance(item, Piece) and any(card.id == item.card for card in plan.scenario.own_terrain):
            corners = plan.outline(item).points
            return [(lens.pixel(*at), partial(self._reshape, corners, n)) for n, at in enumerate(corners)]
        return []

    def _handle_at(self, at: Pointer) -> Drag | None:
        pixel, handles = self.canvas.lens.pixel(at.x, at.y), self._grips()
        if (turner := self._turner()) is not None:
            handles.insert(0, (turner, self._turn))
        return next((drag for place, drag in handles if QLineF(place, pixel).length() <= _GRIP), None)

    # Gestures

    def press(self, at: Pointer) -> None:
        workspace = self.workspace
        self._start, self._before, self._moving = at, workspace.plan, False
        self._selected, self._under = workspace.selection, self.canvas.item_at(at.x, at.y)
        workspace.document_model.end_gesture()
        if drag := self._handle_at(at):
            self._drag, self._under = drag, None
        elif self._under is None:
            self._drag = self._select_by_band
            workspace.select(self._selected if at.adds else ())
        else:
            self._drag = self._move
            if self._under not in self._selected:
                workspace.select((*self._selected, self._under) if at.adds else (self._under,))

    def move(self, at: Pointer) -> None:
        if self._drag is None:
            grips = self._handle_at(at) is not None
            self._hovered = None if grips else self.canvas.item_at(at.x, at.y)
            shapes = Qt.CursorShape
            self.canvas.setCursor(
                shapes.PointingHandCursor
                if grips
                else shapes.OpenHandCursor
                if self._hovered
                else self.cursor
            )
            return
        self._moving |= math.dist(at[:2], self._start[:2]) * self.canvas.lens.scale >= _DRAG_FROM
        if self._moving:
            self._drag(at)

    def release(self, at: Pointer) -> None:
        if self._drag is None:
            return
        under, outline, clicked = self._under, self._outline, not self._moving
        self.interrupt()
        if outline:
            self._keep_outline(outline)
        elif clicked and under is not None and self._start.double:
            self.workspace.edit_selected()
        elif clicked and under in self._selected:
            self.workspace.select([ref for ref in self._selected if (ref == under) != at.adds])

    def cancel(self) -> bool:
        if self._drag is None:
            return False
        self.workspace.document_model.cancel_gesture()
        self.interrupt()
        self.workspace.select(self._selected)
        return True

    def interrupt(self) -> None:
        if self._drag is not None:
            self.workspace.document_model.end_gesture()
        self._drag = self._band = self._outline = self._hovered = None
        self._readout = ""

    def _move(self, at: Pointer) -> None:
        assert self._under is not None
        x, y = self._before.centre(self._under)
        to_x, to_y = self.canvas.snapped(x + at.x - self._start.x, y + at.y - self._start.y, at.free)
        moved = arranging.moved(self._before, self.workspace.selection, to_x - x, to_y - y)
        self.canvas.drag_to("move", moved)
        self._readout = ", ".join(map(self.length, self.workspace.plan.centre(self._under)))

    def _turn(self, at: Pointer) -> None:
        plan, refs = self._before, [ref for ref in self.workspace.selection if ref.kind != "zones"]
        x, y = arranging.pivot(plan, refs)
        by = math.degrees(math.atan2(at.y - y, at.x - x) - math.atan2(self._start.y - y, self._start.x - x))
        # One piece snaps to a round angle, and a group by a round turn.
        now = getattr(plan.items[refs[0]], "angle", 0) if len(refs) == 1 else 0
        to = self.canvas.snapped_angle(now + by, at.free)
        self.canvas.drag_to("turn", arranging.turned(plan, refs, to - now))
        self._readout = f"{to % 360:.0f}°"

    def _resize(self, ref: Ref, marker: Marker, at: Pointer) -> None:
        radius, _ = self.canvas.snapped(math.dist(at[:2], (marker.x, marker.y)), 0, at.free, share=0.5)
        radius = min(_MARKER_RADII[1], max(_MARKER_RADII[0], radius))
        self.canvas.drag_to("resize", with_items(self._before.scenario, {ref: marker.but(radius=radius)}))
        self._readout = f"{self.length(2 * radius)} across"

    def _reshape(self, corners: list[XY], number: int, at: Pointer) -> None:
        self._outline = [*corners[:number], self.canvas.on_field(at), *corners[number + 1 :]]

    def _keep_outline(self, outline: list[XY]) -> None:
        plan: Plan = self.workspace.plan
        piece = plan.items[self.workspace.selection[0]]
        if why := terrain.outline_refusal(outline):
            self.workspace.say(why)
        elif isinstance(piece, Piece):
            card = terrain.redrawn(plan.cards[piece.card], piece, outline)
            self.workspace.edit("change of outline", terrain.with_changed_card(plan.scenario, card))

    def _select_by_band(self, at: Pointer) -> None:
        lens = self.canvas.lens
        self._band = QRectF(lens.pixel(*self._start[:2]), lens.pixel(at.x, at.y)).normalized()
        caught = [ref for ref in self._before.items if self.canvas.shape(ref).intersects(self._band)]
        self.workspace.select([*(self._selected if self._start.adds else ()), *caught])

    # Painting

    def paint(self, painter: QPainter) -> None:
        canvas, selection = self.canvas, self.workspace.selection
        if self._hovered in self.workspace.plan.items and self._hovered not in selection:
            stroke(painter, "#b0ffffff", 1.5)
            painter.drawPath(canvas.shape(self._hovered))
        stroke(painter, HIGHLIGHT)
        if len(selection) > 12:
            # Qt strokes hairlines many times faster.
            stroke(painter, HIGHLIGHT, 0)
        for ref in selection:
            painter.drawPath(canvas.shape(ref))
        if self._outline:
            path = QPainterPath()
            path.addPolygon(QPolygonF([canvas.lens.pixel(*at) for at in (*self._outline, self._outline[0])]))
            stroke(painter, HIGHLIGHT, dashed=True, wash=50)
            painter.drawPath(path)
        if self._band is not None:
            stroke(painter, HIGHLIGHT, 1, dashed=True, wash=35)
            painter.drawRect(self._band)
        elif self._readout:
            self.note(painter, self._readout, canvas.lens.pixel(*canvas.pointer[:2]))
        elif not self._outline:
            self._paint_handles(painter)

    def _paint_handles(self, painter: QPainter) -> None:
        for place, _ in self._grips():
            handle(painter, place, 4)
        if (turner := self._turner()) is not None:
            stroke(painter, HIGHLIGHT, 1)
            painter.drawLine(turner, turner + QPointF(0, _TURNER_GAP))
            handle(painter, turner, _GRIP)
            draw_centred(painter, turner, glyph(glyphs.TURN, 13, self.canvas.devicePixelRatioF(), INK))
