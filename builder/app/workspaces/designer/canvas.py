"""The field as a place to edit: it hands the mouse and keys to the tool in use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPolygonF,
)
from PySide6.QtWidgets import QToolTip

from builder.app.ui.field import sprites
from builder.app.ui.field.frame_budget import FRAME_SHARE_SECONDS
from builder.app.ui.field.view import FieldView
from builder.app.ui.menus import pop_up
from builder.app.ui.painting import badge, plate
from builder.app.ui.theme import DARK, colours
from builder.app.ui.widgets import tip
from builder.app.workspaces.designer import commands
from builder.app.workspaces.designer.tools.base import Pointer, Tool, stroke
from builder.app.workspaces.designer.tools.crosshair import ARROWS, ENTER, Crosshair
from builder.app.workspaces.designer.tools.measuring import Reach, Ruler, Sight
from builder.app.workspaces.designer.tools.placing import AddLabel, AddMarker, DrawTerrain
from builder.app.workspaces.designer.tools.selecting import Select
from builder.art.palette import INK, PARCHMENT
from builder.english.components import terrain_lines
from builder.english.lengths import MILLIMETRES
from builder.model.components import Disk
from builder.model.scenario import Label, Piece, Scenario, Zone
from builder.scenarios import arranging
from builder.scenarios.items import XY, Ref
from builder.scenarios.layout import MapDisk, map_piece

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace

ANGLE_STEP = 15
# In pixels.
_NEAR = 3
_LEAST_GRID_GAP = 9
_MOST_FAULTS_SHOWN = 20
_Held = Qt.KeyboardModifier


class Canvas(FieldView):
    """`grid` is the snapping step in the user's unit, or 0 for none."""

    tool_changed = Signal()
    pointer_moved = Signal()

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace.session)
        self.workspace = workspace
        self.drawing_seconds = FRAME_SHARE_SECONDS
        self.grid = 0.0
        self.snaps_angles = True
        self.pointer = Pointer(0, 0)
        self.has_pointer = False
        self.is_dragging = False
        self._button_down = self._tabbed_to = False
        self.crosshair = Crosshair(self)
        self.tools = [kind(self) for kind in (Select, DrawTerrain, AddMarker, AddLabel, Ruler, Sight, Reach)]
        self.tool: Tool = self.tools[0]

    # Tools

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.crosshair.put_away()
        self.tool, self._button_down = tool, False
        self.setCursor(tool.cursor)
        self.tool_changed.emit()
        tool.chosen()
        self.update()

    def put_down(self) -> None:
        self.use(self.tools[0])

    def drag_to(self, what: str, scenario: Scenario) -> None:
        """An edit that is part of the gesture under way, so does not interrupt it."""
        self.is_dragging = True
        try:
            self.workspace.edit(what, scenario, merge="drag")
        finally:
            self.is_dragging = False

    @property
    def grid_step(self) -> float:
        return self.grid * MILLIMETRES[self.session.settings.unit]

    def snapped(self, x: float, y: float, free: bool, share: float = 1) -> XY:
        """To a `share` of the grid's step, or else to the millimetre."""
        step = self.grid_step * share if self.grid and not free else 1.0
        return round(round(x / step) * step, 2), round(round(y / step) * step, 2)

    def snapped_angle(self, degrees: float, free: bool) -> float:
        step = ANGLE_STEP if self.snaps_angles and not free else 1
        return round(degrees / step) * step

    def on_field(self, at: Pointer) -> XY:
        x, y = self.snapped(at.x, at.y, at.free)
        return min(self.field.width, max(0.0, x)), min(self.field.height, max(0.0, y))

    # Shapes

    def shape(self, ref: Ref) -> QPainterPath:
        """An item's outline, in pixels."""
        plan, lens, path = self.workspace.plan, self.lens, QPainterPath()
        item = plan.items[ref]
        if isinstance(item, Piece):
            path.addPolygon(lens.transform.map(QPolygonF([QPointF(*at) for at in plan.outline(item).points])))
            path.closeSubpath()
        elif isinstance(item, Label):
            path.addRoundedRect(sprites.caption_area(item.text, lens.pixel(item.x, item.y)), 5, 5)
        else:
            box = plan.bounds(ref)
            area = lens.area(box.left, box.top, box.right, box.bottom)
            (path.addRect if isinstance(item, Zone) else path.addEllipse)(area)
        return path

    def item_at(self, x: float, y: float) -> Ref | None:
        """The topmost, except that an area lets what lies within it be picked through it."""
        plan, near, found = self.workspace.plan, _NEAR / self.lens.scale, []
        for ref in reversed(plan.items):
            if ref.kind == "labels":
                if self.shape(ref).contains(self.lens.pixel(x, y)):
                    return ref
            elif plan.bounds(ref).distance_to(x, y) <= near and plan.gap(ref, x, y) <= near:
                if ref.kind != "markers" or QLineF(x, y, *plan.centre(ref)).length() <= 15 + near:
                    return ref
                found.append(ref)
        return next(iter(found), None)

    # Painting

    def paint_under(self, painter: QPainter) -> None:
        if not (step := self.grid_step):
            return
        while step * self.lens.scale < _LEAST_GRID_GAP:
            step *= 2
        pixel, width, height = self.lens.pixel, self.field.width, self.field.height
        lines = [QLineF(pixel(n * step, 0), pixel(n * step, height)) for n in range(1, int(width / step) + 1)]
        lines += [
            QLineF(pixel(0, n * step), pixel(width, n * step)) for n in range(1, int(height / step) + 1)
        ]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        stroke(painter, "#20ffffff", 0)
        painter.drawLines(lines)
        painter.restore()

    def paint_disk(self, painter: QPainter, disk: Disk, seat: int, at: XY) -> None:
        sprites.draw_disk(
            painter, MapDisk(disk, seat, *at), self.lens.pixel(*at), self.lens.scale, self.pictures
        )

    def paint_over(self, painter: QPainter) -> None:
        plan = self.workspace.plan
        faulty = {ref: each.is_error for each in reversed(self.workspace.findings) for ref in each.refs}
        for ref in [ref for ref in faulty if ref in plan.items][-_MOST_FAULTS_SHOWN:]:
            colour, shape = DARK.error if faulty[ref] else DARK.warning, self.shape(ref)
            stroke(painter, colour, 0)
            painter.drawPath(shape)
            badge(
                painter,
                QPointF(shape.boundingRect().center().x() + 14, shape.boundingRect().top() + 6),
                "#d43b30" if faulty[ref] else "#b97a00",
                text="!",
            )
        if not plan.items and self.tool is self.tools[0]:
            middle = self.lens.pixel(self.field.width / 2, self.field.height / 2)
            sprites.draw_caption(painter, "Drag terrain here, or press Generate", middle, 13, INK, PARCHMENT)
        self.tool.paint(painter)
        self.crosshair.paint(painter)
        if self._tabbed_to and self.hasFocus():
            plate(painter, QRectF(self.rect()), None, colours().accent, 6)

    # Input

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The field has the focus most of the time, so it shows that only to someone who came by Tab."""
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def point_at(self, x: float, y: float, event: QMouseEvent) -> Pointer:
        held = event.modifiers()
        self.crosshair.put_away()
        self.pointer = Pointer(
            x,
            y,
            adds=bool(held & _Held.ShiftModifier),
            free=bool(held & _Held.ControlModifier),
            held=self._button_down,
            double=event.type() == QEvent.Type.MouseButtonDblClick,
        )
        self.has_pointer = self.rect().contains(self.lens.pixel(x, y).toPoint())
        self.pointer_moved.emit()
        self.update()
        return self.pointer

    def pressed(self, x: float, y: float, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.LeftButton:
            self._button_down = True
            self.tool.press(self.point_at(x, y, event))
        return True

    def moved(self, x: float, y: float, event: QMouseEvent) -> None:
        self.tool.move(self.point_at(x, y, event))

    def released(self, x: float, y: float, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._button_down:
            self._button_down = False
            self.tool.release(self.point_at(x, y, event))

    def leaveEvent(self, event: QEvent) -> None:
        self.has_pointer = False
        self.pointer_moved.emit()
        self.update()

    def escape(self) -> None:
        """Each press gives up one thing: the gesture, then the tool, then the selection."""
        if not self.tool.cancel():
            if self.tool is self.tools[0]:
                self.workspace.select(())
            self.put_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        workspace, key = self.workspace, event.key()
        if key == Qt.Key.Key_Escape:
            self.escape()
        elif (self.tool is not self.tools[0] and self.crosshair.key_pressed(event)) or self.tool.key_pressed(
            key
        ):
            pass
        elif key in ARROWS and workspace.selection:
            fine = event.modifiers() & _Held.ControlModifier or not self.grid
            step = (1 if fine else self.grid_step) * (10 if event.modifiers() & _Held.ShiftModifier else 1)
            dx, dy = (step * part for part in ARROWS[key])
            moved = arranging.moved(workspace.plan, workspace.selection, dx, dy)
            workspace.edit("nudge", moved, merge=("nudge", workspace.selection))
        elif key in ARROWS:
            self.pan(QPointF(*ARROWS[key]) * -40)
        elif key == Qt.Key.Key_Backspace:
            commands.delete(workspace)
        elif key in ENTER:
            workspace.edit_selected()
        else:
            super().keyPressEvent(event)
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.tool is not self.tools[0] or self._button_down:
            self.escape()
            return
        under = self.item_at(*self.lens.point(QPointF(event.pos())))
        if event.reason() == QContextMenuEvent.Reason.Mouse and under not in self.workspace.selection:
            self.workspace.select([under] if under else [])
        pop_up(
            self,
            event.globalPos(),
            [*commands.editing(self.workspace), None, *commands.arrange(self.workspace)],
        )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(
                event.globalPos(), self._tip(self.item_at(*self.lens.point(QPointF(event.pos())))), self
            )
            return True
        return super().event(event)

    def _tip(self, ref: Ref | None) -> str:
        if ref is None:
            return ""
        plan = self.workspace.plan
        item = plan.items[ref]
        rules = (
            terrain_lines(map_piece(item, plan.cards).face, plan.catalogue) if isinstance(item, Piece) else []
        )
        faults = [each.message for each in self.workspace.findings if ref in each.refs]
        return tip(plan.name(ref), *rules, *faults[:3])
