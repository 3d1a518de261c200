"""The tools that add something to the field."""

from collections.abc import Callable

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from builder.app.ui.field.scene import paint_things
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.model import Pointer
from builder.app.workspaces.designer.shapes import TOKEN_RADIUS
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, CanvasTool, stroke
from builder.model.scenario import Label, Marker, ObjectiveToken, Scenario
from builder.scenarios.items import ItemRef, fresh_name, with_new
from builder.scenarios.layout import scenario_layout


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
        bare = model.document.but(seats=seats, pieces=(), markers=(), labels=(), tokens=(), neutral_disks=())
        ghost, _ = with_new(bare, [model.landing(model.carried, model.pointer)])
        painter.setOpacity(0.8)
        paint_things(painter, scenario_layout(ghost, model.catalogue), self.camera, model.pictures)
        painter.setOpacity(1)


class NamedItemTool(CanvasTool):
    """A tool that adds something that has words, and lets them be typed at once."""

    def _add(self, what: str, make: Callable[[], tuple[Scenario, list[ItemRef]]]) -> None:
        if self.model.add_items(what, make):
            self.model.set_tool("select")
            self.model.edit_selection()


class LabelTool(NamedItemTool):
    """The tool that adds a label."""

    name, key, glyph = "Label", "T", glyphs.LABEL
    hint = "Click where the words should stand, then type them."

    def release(self, at: Pointer) -> None:
        x, y = self.model.on_field(at)
        label = Label(id="label", text="Label", x=x, y=y)
        self._add("new label", lambda: with_new(self.model.document, [(label, 0)]))


class TokenTool(NamedItemTool):
    """The tool that adds something to be carried."""

    name, key, glyph = "Token to carry", "K", glyphs.TOKEN
    hint = "Click where it lies, then type its name, such as “the toll chest”."

    def release(self, at: Pointer) -> None:
        x, y = self.model.on_field(at)
        name = fresh_name("the chest", [each.name for each in self.model.document.tokens])
        token = ObjectiveToken(id="token", name=name, x=x, y=y)
        self._add("new token", lambda: with_new(self.model.document, [(token, 0)]))


class MarkerTool(NamedItemTool):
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
