"""The tools that draw terrain, point by point."""

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.model import Pointer
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, draw_handle, stroke
from builder.app.workspaces.designer.tools.placing import NamedItemTool
from builder.model.scenario import Scenario
from builder.model.terrain_line import TerrainLine
from builder.scenarios.editing import lines, terrain
from builder.scenarios.items import XY, ItemRef

_CLOSE_WITHIN = 9
_REFUSED = "#ff7a6b"


class DrawTerrainTool(NamedItemTool):
    """The tool that draws a piece of terrain, corner by corner."""

    name, key, glyph = "Draw terrain", "P", glyphs.OUTLINE
    hint = "Click each corner. Click the first again, or press Enter, to finish. Backspace takes one back."
    _points: tuple[XY, ...] = ()

    def _is_at(self, point: XY, at: Pointer) -> bool:
        return QLineF(*point, at.x, at.y).length() * self.camera.scale <= _CLOSE_WITHIN

    def _refusal(self, points: tuple[XY, ...]) -> str:
        return terrain.outline_refusal(points)

    def _drawn(self) -> tuple[Scenario, list[ItemRef]]:
        return terrain.with_drawn(self.model.document, self.model.catalogue, self._points)

    def _sketch(self, points: tuple[XY, ...]) -> tuple[tuple[XY, ...], bool]:
        """The outline so far, and whether it is refused."""
        return points, len(points) > 3 and bool(self._refusal(points))

    def release(self, at: Pointer) -> None:
        points, point = self._points, self.model.on_field(at)
        if len(points) > 2 and (self._is_at(points[0], at) or self._is_at(points[-1], at)):
            self._finish()
        elif point not in points:
            self._points = (*points, point)

    def key_pressed(self, key: int) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._points:
            self._finish()
        elif key == Qt.Key.Key_Backspace:
            self._points = self._points[:-1]
        else:
            return False
        return True

    def _finish(self) -> None:
        if why := self._refusal(self._points):
            self.model.announce(why)
        else:
            self._add("drawing", self._drawn)

    def cancel(self) -> bool:
        busy, self._points = bool(self._points), ()
        return busy

    def paint(self, painter: QPainter) -> None:
        model, points = self.model, self._points
        if model.has_pointer and not (points and self._is_at(points[-1], model.pointer)):
            points = tuple(dict.fromkeys((*points, model.on_field(model.pointer))))
        outline, is_refused = self._sketch(points)
        stroke(painter, _REFUSED if is_refused else HIGHLIGHT, wash=60)
        painter.drawPolygon(QPolygonF([self.camera.pixel(*corner) for corner in outline]))
        for number, point in enumerate(points):
            draw_handle(painter, self.camera.pixel(*point), 4 if number else 6)
        if len(points) > max(1, len(self._points)):
            length = self.format_length(QLineF(*points[-2], *points[-1]).length())
            self.draw_note(painter, length, self.camera.pixel(*points[-1]))


class DrawLineTool(DrawTerrainTool):
    """The tool that draws a river, road, wall, bridge or ford through a few points."""

    name, key, glyph = "River, road, wall or bridge", "L", glyphs.LINE
    hint = "Click a few points, then the last again or Enter. A bridge or ford takes one click on each bank."
    uses_line_kind = True

    @property
    def _preset(self) -> lines.LinePreset:
        return lines.line_presets()[self.model.line_kind]

    def _refusal(self, points: tuple[XY, ...]) -> str:
        return lines.line_refusal(points, self._preset.width)

    def _drawn(self) -> tuple[Scenario, list[ItemRef]]:
        return lines.with_line(self.model.document, self.model.catalogue, self._points, self.model.line_kind)

    def _sketch(self, points: tuple[XY, ...]) -> tuple[tuple[XY, ...], bool]:
        if self._refusal(points):
            return points, len(points) > 1
        return TerrainLine(points=points, width=self._preset.width).outline, False

    def release(self, at: Pointer) -> None:
        is_repeated = bool(self._points) and self._is_at(self._points[-1], at)
        if not is_repeated:
            self._points = (*self._points, self.model.on_field(at))
        if len(self._points) > 1 and (is_repeated or self._preset.is_straight):
            self._finish()
