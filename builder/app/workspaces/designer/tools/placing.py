"""The tools that add something to the field."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from builder.app.ui.field.scene import paint_things
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.model import Pointer
from builder.app.workspaces.designer.shapes import TOKEN_RADIUS
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, CanvasTool, draw_handle, stroke
from builder.model.scenario import Label, Marker, Scenario
from builder.scenarios import terrain
from builder.scenarios.items import XY, ItemRef, with_new
from builder.scenarios.layout import scenario_layout

_CLOSE_WITHIN = 9


class PlaceTool(CanvasTool):
    """The tool that carries an item from the palette, and shows where it would land."""

    name = "Place"
    hint = "Click to place it, with Shift to place several. Esc puts it back."

    def release(self, at: Pointer) -> None:
        if self.model.carried:
            self.model.place(self.model.carried, at)

    def paint(self, painter: QPainter) -> None:
        model = self.model
        if not (model.has_pointer and model.carried):
            return
        seats = tuple(seat.but(zones=(), disks=()) for seat in model.document.seats)
        bare = model.document.but(seats=seats, pieces=(), markers=(), labels=())
        ghost, _ = with_new(bare, [model.landing(model.carried, model.pointer)])
        painter.setOpacity(0.8)
        paint_things(painter, scenario_layout(ghost, model.catalogue), self.camera, model.pictures)
        painter.setOpacity(1)


class _NamedItemTool(CanvasTool):
    """A tool that adds something that has words, and lets them be typed at once."""

    def _add(self, what: str, make: Callable[[], tuple[Scenario, list[ItemRef]]]) -> None:
        self.model.set_tool("select")
        if self.model.add_items(what, make):
            self.model.edit_selection()


class LabelTool(_NamedItemTool):
    """The tool that adds a label."""

    name, key, glyph = "Label", "T", glyphs.LABEL
    hint = "Click where the words should stand, then type them."

    def release(self, at: Pointer) -> None:
        x, y = self.model.on_field(at)
        label = Label(id="label", text="Label", x=x, y=y)
        self._add("new label", lambda: with_new(self.model.document, [(label, 0)]))


class MarkerTool(_NamedItemTool):
    """The tool that adds an objective marker or an area."""

    name, key, glyph = "Marker or area", "M", glyphs.MARKER
    hint = "Click for an objective marker, or drag out an area."
    _marker: Marker | None = None

    def press(self, at: Pointer) -> None:
        x, y = self.model.on_field(at)
        name = f"Objective {len(self.model.document.markers) + 1}"
        self._marker = Marker(id="marker", name=name, x=x, y=y, radius=TOKEN_RADIUS)

    def move(self, at: Pointer) -> None:
        if marker := self._marker:
            reach = QLineF(marker.x, marker.y, at.x, at.y).length()
            radius, _ = self.model.snapped(reach, 0, at.free, share=0.5)
            self._marker = marker.but(radius=min(1500, max(TOKEN_RADIUS, radius)))

    def release(self, at: Pointer) -> None:
        if marker := self._marker:
            self._marker = None
            self._add("new marker", lambda: with_new(self.model.document, [(marker, 0)]))

    def cancel(self) -> bool:
        busy, self._marker = self._marker is not None, None
        return busy

    def paint(self, painter: QPainter) -> None:
        if marker := self._marker:
            centre, radius = (
                self.camera.pixel(marker.x, marker.y),
                marker.radius * self.camera.scale,
            )
            stroke(painter, HIGHLIGHT, dashed=True, wash=60)
            painter.drawEllipse(centre, radius, radius)
            self.draw_note(painter, f"{self.format_length(2 * marker.radius)} across", centre)


class DrawTerrainTool(_NamedItemTool):
    """The tool that draws a piece of terrain, corner by corner."""

    name, key, glyph = "Draw terrain", "P", glyphs.OUTLINE
    hint = "Click each corner. Click the first again, or press Enter, to finish. Backspace takes one back."
    _corners: tuple[XY, ...] = ()

    def _is_at(self, corner: XY, at: Pointer) -> bool:
        return QLineF(*corner, at.x, at.y).length() * self.camera.scale <= _CLOSE_WITHIN

    def release(self, at: Pointer) -> None:
        corners, corner = self._corners, self.model.on_field(at)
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
        corners, model = self._corners, self.model
        if why := terrain.outline_refusal(corners):
            model.announce(why)
        else:
            self._add("drawing", lambda: terrain.with_drawn(model.document, model.catalogue, corners))

    def cancel(self) -> bool:
        busy, self._corners = bool(self._corners), ()
        return busy

    def paint(self, painter: QPainter) -> None:
        model, corners = self.model, list(self._corners)
        if model.has_pointer:
            corners.append(model.on_field(model.pointer))
        pixels = [self.camera.pixel(*corner) for corner in corners]
        crossed = len(set(corners)) == len(corners) > 3 and terrain.outline_refusal(corners)
        stroke(painter, "#ff7a6b" if crossed else HIGHLIGHT, wash=60)
        painter.drawPolygon(QPolygonF(pixels))
        for number, pixel in enumerate(pixels):
            draw_handle(painter, pixel, 4 if number else 6)
        if self._corners and model.has_pointer:
            self.draw_note(
                painter, self.format_length(QLineF(*corners[-2], *corners[-1]).length()), pixels[-1]
            )
