"""The tools that add something to the field."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from builder.app.ui.field.scene import paint_things
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, Pointer, Tool, handle, stroke
from builder.model.scenario import Label, Marker, Scenario, Zone
from builder.scenarios import terrain
from builder.scenarios.items import XY, Item, Ref, with_new
from builder.scenarios.layout import scenario_layout

if TYPE_CHECKING:
    from builder.app.workspaces.designer.canvas import Canvas

_CLOSE_WITHIN = 9
_TOKEN_RADIUS = 15


class Stamp(Tool):
    """Carries something from the palette, and shows where it would land."""

    name = "Place"
    hint = "Click to place it, with Shift to place several. Esc puts it back."

    def __init__(self, canvas: "Canvas", item: Item) -> None:
        super().__init__(canvas)
        self.item = item

    def _landing(self, at: Pointer) -> tuple[Item, int]:
        plan, (x, y) = self.workspace.plan, self.canvas.snapped(at.x, at.y, at.free)
        seat = plan.nearest_seat(x, y) if isinstance(self.item, Zone) else self.workspace.seat
        return plan.put_at(self.item, seat, x, y), seat

    def release(self, at: Pointer) -> None:
        landing = self._landing(at)
        if not at.adds:
            self.canvas.put_down()
        self.workspace.add("placing", lambda: with_new(self.workspace.document, [landing]))

    def paint(self, painter: QPainter) -> None:
        canvas, plan = self.canvas, self.workspace.plan
        if not canvas.has_pointer:
            return
        seats = tuple(seat.but(zones=(), disks=()) for seat in plan.scenario.seats)
        bare = plan.scenario.but(seats=seats, pieces=(), markers=(), labels=())
        ghost, _ = with_new(bare, [self._landing(canvas.pointer)])
        painter.setOpacity(0.8)
        paint_things(painter, scenario_layout(ghost, plan.catalogue), canvas.lens, canvas.pictures)
        painter.setOpacity(1)


class _Namer(Tool):
    """Adds something that has words, and lets them be typed at once."""

    def _add(self, what: str, make: Callable[[], tuple[Scenario, list[Ref]]]) -> None:
        self.canvas.put_down()
        if self.workspace.add(what, make):
            self.workspace.edit_selected()


class AddLabel(_Namer):
    name, key, glyph = "Label", "T", glyphs.LABEL
    hint = "Click where the words should stand, then type them."

    def release(self, at: Pointer) -> None:
        x, y = self.canvas.on_field(at)
        label = Label(id="label", text="Label", x=x, y=y)
        self._add("new label", lambda: with_new(self.workspace.document, [(label, 0)]))


class AddMarker(_Namer):
    name, key, glyph = "Marker or area", "M", glyphs.MARKER
    hint = "Click for an objective marker, or drag out an area."
    _marker: Marker | None = None

    def press(self, at: Pointer) -> None:
        x, y = self.canvas.on_field(at)
        name = f"Objective {len(self.workspace.document.markers) + 1}"
        self._marker = Marker(id="marker", name=name, x=x, y=y, radius=_TOKEN_RADIUS)

    def move(self, at: Pointer) -> None:
        if marker := self._marker:
            reach = QLineF(marker.x, marker.y, at.x, at.y).length()
            radius, _ = self.canvas.snapped(reach, 0, at.free, share=0.5)
            self._marker = marker.but(radius=min(1500, max(_TOKEN_RADIUS, radius)))

    def release(self, at: Pointer) -> None:
        if marker := self._marker:
            self._marker = None
            self._add("new marker", lambda: with_new(self.workspace.document, [(marker, 0)]))

    def cancel(self) -> bool:
        busy, self._marker = self._marker is not None, None
        return busy

    def paint(self, painter: QPainter) -> None:
        if marker := self._marker:
            centre, radius = (
                self.canvas.lens.pixel(marker.x, marker.y),
                marker.radius * self.canvas.lens.scale,
            )
            stroke(painter, HIGHLIGHT, dashed=True, wash=60)
            painter.drawEllipse(centre, radius, radius)
            self.note(painter, f"{self.length(2 * marker.radius)} across", centre)


class DrawTerrain(_Namer):
    name, key, glyph = "Draw terrain", "P", glyphs.OUTLINE
    hint = "Click each corner. Click the first again, or press Enter, to finish. Backspace takes one back."
    _corners: tuple[XY, ...] = ()

    def _is_at(self, corner: XY, at: Pointer) -> bool:
        return QLineF(*corner, at.x, at.y).length() * self.canvas.lens.scale <= _CLOSE_WITHIN

    def release(self, at: Pointer) -> None:
        corners, corner = self._corners, self.canvas.on_field(at)
        if len(corners) > 2 and (self._is_at(corners[0], at) or self._is_at(corners[-1], at)):
            self._finish()
        elif corner not in corners:
            self._corners = (*corners, corner)

    def key_pressed(self, key: int) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._corners:
            self._finish()
        elif key == Qt.Key.Key_Backspace:
            self._corners = self._corners[:-1]
        else:
            return False
        return True

    def _finish(self) -> None:
        corners, workspace = self._corners, self.workspace
        if why := terrain.outline_refusal(corners):
            workspace.say(why)
        else:
            self._add("drawing", lambda: terrain.with_drawn(workspace.document, workspace.catalogue, corners))

    def cancel(self) -> bool:
        busy, self._corners = bool(self._corners), ()
        return busy

    def paint(self, painter: QPainter) -> None:
        canvas = self.canvas
        corners = [*self._corners, *[canvas.on_field(canvas.pointer)] * canvas.has_pointer]
        pixels = [canvas.lens.pixel(*corner) for corner in corners]
        crossed = len(set(corners)) == len(corners) > 3 and terrain.outline_refusal(corners)
        stroke(painter, "#ff7a6b" if crossed else HIGHLIGHT, wash=60)
        painter.drawPolygon(QPolygonF(pixels))
        for number, pixel in enumerate(pixels):
            handle(painter, pixel, 4 if number else 6)
        if self._corners and canvas.has_pointer:
            self.note(painter, self.length(QLineF(*corners[-2], *corners[-1]).length()), pixels[-1])
