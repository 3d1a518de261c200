"""The tool that selects, moves, turns and reshapes."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from builder.app.ui.icons import glyph
from builder.app.ui.pictures import draw_centred
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.model import Pointer
from builder.app.workspaces.designer.shapes import item_at, item_shape
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, CanvasTool, draw_handle, stroke
from builder.art.palette import INK
from builder.model.scenario import Marker, Piece
from builder.model.terrain_line import TerrainLine
from builder.scenarios.editing import arranging, lines, terrain
from builder.scenarios.items import XY, FieldPlan, ItemRef, with_items
from builder.scenarios.layout import map_piece

# In pixels.
_DRAG_FROM = 4
_GRIP = 9
_ROTATION_HANDLE_GAP = 22
_MARKER_RADII = (5, 1500)
Drag = Callable[[Pointer], None]


class SelectTool(CanvasTool):
    """The tool that selects, and drags the selection or its handles."""

    name, key, glyph = "Select", "V", glyphs.SELECT
    hint = "Drag to move or to select. Shift adds, arrows nudge, R turns, F turns over, Esc cancels."
    cursor = Qt.CursorShape.ArrowCursor
    _drag: Drag | None = None
    _moving = False
    _hovered: ItemRef | None = None
    _band: QRectF | None = None
    _outline: list[XY] | None = None
    _readout = ""

    # Handles

    def _rotation_handle(self) -> QPointF | None:
        refs = [ref for ref in self.model.selection if ref.kind != "zones"]
        if len(refs) < 2 and not any(ref.kind == "pieces" for ref in refs):
            return None
        plan = self.model.plan
        top = self.camera.pixel(arranging.pivot(plan, refs)[0], plan.bounds_of(refs).top)
        return QPointF(top.x(), max(_GRIP + 2, top.y() - _ROTATION_HANDLE_GAP))

    def _grips(self) -> list[tuple[QPointF, Drag]]:
        """For one item alone: a marker's rim, or the points of terrain that was drawn here."""
        if len(self.model.selection) != 1:
            return []
        plan, ref, camera = self.model.plan, self.model.selection[0], self.camera
        item = plan.items[ref]
        if isinstance(item, Marker):
            rim = camera.pixel(item.x, item.y) + QPointF(max(14, item.radius * camera.scale), 0)
            return [(rim, partial(self._resize, ref, item))]
        if isinstance(item, Piece) and any(card.id == item.card for card in plan.scenario.own_terrain):
            corners = terrain.handles_of(map_piece(item, plan.cards))
            return [(camera.pixel(*at), partial(self._reshape, corners, n)) for n, at in enumerate(corners)]
        return []

    def _handle_at(self, at: Pointer) -> Drag | None:
        pixel, handles = self.camera.pixel(at.x, at.y), self._grips()
        if (rotator := self._rotation_handle()) is not None:
            handles.insert(0, (rotator, self._turn))
        return next((drag for place, drag in handles if QLineF(place, pixel).length() <= _GRIP), None)

    # Gestures

    def press(self, at: Pointer) -> None:
        model = self.model
        self._start, self._before, self._moving = at, model.plan, False
        self._selected, self._under = model.selection, item_at(self.model.plan, self.camera, at.x, at.y)
        model.end_gesture()
        if drag := self._handle_at(at):
            self._drag, self._under = drag, None
        elif self._under is None:
            self._drag = self._select_by_band
            model.select(self._selected if at.adds else ())
        else:
            self._drag = self._move
            if self._under not in self._selected:
                model.select((*self._selected, self._under) if at.adds else (self._under,))

    def move(self, at: Pointer) -> None:
        if self._drag is None:
            grips = self._handle_at(at) is not None
            self._hovered = None if grips else item_at(self.model.plan, self.camera, at.x, at.y)
            if grips:
                self.cursor = Qt.CursorShape.PointingHandCursor
            else:
                self.cursor = Qt.CursorShape.OpenHandCursor if self._hovered else Qt.CursorShape.ArrowCursor
            return
        self._moving |= math.dist(at[:2], self._start[:2]) * self.camera.scale >= _DRAG_FROM
        if self._moving:
            self._drag(at)

    def release(self, at: Pointer) -> None:
        if self._drag is None:
            return
        under, outline, clicked = self._under, self._outline, not self._moving
        self.interrupt()
        if outline:
            self._apply_outline(outline)
        elif clicked and under is not None and self._start.double:
            self.model.edit_selection()
        elif clicked and under in self._selected:
            self.model.select([ref for ref in self._selected if (ref == under) != at.adds])

    def cancel(self) -> bool:
        if self._drag is None:
            return False
        self.model.cancel_gesture()
        self.interrupt()
        self.model.select(self._selected)
        return True

    def interrupt(self) -> None:
        if self._drag is not None:
            self.model.end_gesture()
        self._drag = self._band = self._outline = self._hovered = None
        self._readout = ""

    def _move(self, at: Pointer) -> None:
        assert self._under is not None
        x, y = self._before.centre(self._under)
        to_x, to_y = self.model.snapped(x + at.x - self._start.x, y + at.y - self._start.y, at.free)
        moved = arranging.moved(self._before, self.model.selection, to_x - x, to_y - y, pulled=not at.free)
        self.model.drag_to("move", moved)
        self._readout = ", ".join(map(self.format_length, self.model.plan.centre(self._under)))

    def _turn(self, at: Pointer) -> None:
        plan, refs = self._before, [ref for ref in self.model.selection if ref.kind != "zones"]
        x, y = arranging.pivot(plan, refs)
        by = math.degrees(math.atan2(at.y - y, at.x - x) - math.atan2(self._start.y - y, self._start.x - x))
        # One piece snaps to a round angle, and a group by a round turn.
        now = getattr(plan.items[refs[0]], "angle", 0) if len(refs) == 1 else 0
        to = self.model.snapped_angle(now + by, at.free)
        self.model.drag_to("turn", arranging.turned(plan, refs, to - now))
        self._readout = f"{to % 360:.0f}°"

    def _resize(self, ref: ItemRef, marker: Marker, at: Pointer) -> None:
        radius, _ = self.model.snapped(math.dist(at[:2], (marker.x, marker.y)), 0, at.free, share=0.5)
        radius = min(_MARKER_RADII[1], max(_MARKER_RADII[0], radius))
        self.model.drag_to("resize", with_items(self._before.scenario, {ref: marker.but(radius=radius)}))
        self._readout = f"{self.format_length(2 * radius)} across"

    def _reshape(self, corners: list[XY], number: int, at: Pointer) -> None:
        self._outline = [*corners[:number], self.model.on_field(at), *corners[number + 1 :]]

    def _apply_outline(self, outline: list[XY]) -> None:
        plan: FieldPlan = self.model.plan
        piece = plan.items[self.model.selection[0]]
        assert isinstance(piece, Piece)
        card = plan.cards[piece.card]
        if why := self._reshaping_refusal(outline):
            self.model.announce(why)
        else:
            if card.line:
                outline = list(lines.running_off(outline, card.line.width, plan.field))
            card = terrain.redrawn(card, piece, outline)
            self.model.edit("change of outline", terrain.with_changed_card(plan.scenario, card))

    def _selected_line(self) -> TerrainLine | None:
        piece = self.model.plan.items[self.model.selection[0]]
        return self.model.plan.cards[piece.card].line if isinstance(piece, Piece) else None

    def _reshaping_refusal(self, points: list[XY]) -> str:
        line = self._selected_line()
        return lines.line_refusal(points, line.width) if line else terrain.outline_refusal(points)

    def _reshaped_outline(self, points: list[XY]) -> Sequence[XY]:
        line = self._selected_line()
        return line.but(points=points).outline if line and not self._reshaping_refusal(points) else points

    def _select_by_band(self, at: Pointer) -> None:
        camera = self.camera
        self._band = QRectF(camera.pixel(*self._start[:2]), camera.pixel(at.x, at.y)).normalized()
        caught = [
            ref
            for ref in self._before.items
            if item_shape(self.model.plan, self.camera, ref).intersects(self._band)
        ]
        self.model.select([*(self._selected if self._start.adds else ()), *caught])

    # Painting

    def paint(self, painter: QPainter) -> None:
        model, selection = self.model, self.model.selection
        if self._hovered in self.model.plan.items and self._hovered not in selection:
            stroke(painter, "#b0ffffff", 1.5)
            painter.drawPath(item_shape(self.model.plan, self.camera, self._hovered))
        stroke(painter, HIGHLIGHT)
        if len(selection) > 12:
            # Qt strokes hairlines many times faster.
            stroke(painter, HIGHLIGHT, 0)
        for ref in selection:
            painter.drawPath(item_shape(self.model.plan, self.camera, ref))
        if self._outline:
            path = QPainterPath()
            outline = self._reshaped_outline(self._outline)
            path.addPolygon(QPolygonF([self.camera.pixel(*at) for at in (*outline, outline[0])]))
            stroke(painter, HIGHLIGHT, dashed=True, wash=50)
            painter.drawPath(path)
        if self._band is not None:
            stroke(painter, HIGHLIGHT, 1, dashed=True, wash=35)
            painter.drawRect(self._band)
        elif self._readout:
            self.draw_note(painter, self._readout, self.camera.pixel(*model.pointer[:2]))
        elif not self._outline:
            self._paint_handles(painter)

    def _paint_handles(self, painter: QPainter) -> None:
        for place, _ in self._grips():
            draw_handle(painter, place, 4)
        if (rotator := self._rotation_handle()) is not None:
            stroke(painter, HIGHLIGHT, 1)
            painter.drawLine(rotator, rotator + QPointF(0, _ROTATION_HANDLE_GAP))
            draw_handle(painter, rotator, _GRIP)
            draw_centred(painter, rotator, glyph(glyphs.TURN, 13, painter.device().devicePixelRatioF(), INK))
