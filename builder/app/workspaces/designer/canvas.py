"""The field as a place to edit: it draws the model, and hands the mouse and keys to the tool in use."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from builder.app.ui.field import sprites
from builder.app.ui.field.frame_budget import FRAME_SHARE_SECONDS
from builder.app.ui.field.view import FieldView
from builder.app.ui.menus import pop_up
from builder.app.ui.painting import draw_badge, draw_rounded_rect
from builder.app.ui.theme import DARK, colours
from builder.app.ui.widgets import tip
from builder.app.workspaces.designer import commands, menus
from builder.app.workspaces.designer.model import DesignerModel, Pointer
from builder.app.workspaces.designer.objectives import objectives_of, paint_objectives
from builder.app.workspaces.designer.shapes import item_at, item_shape
from builder.app.workspaces.designer.tools.base import stroke
from builder.app.workspaces.designer.tools.crosshair import ARROWS, ENTER, Crosshair
from builder.app.workspaces.designer.tools.toolbox import TOOLS
from builder.art.palette import INK, PARCHMENT
from builder.english.components import terrain_lines
from builder.model.scenario import Piece
from builder.scenarios.items import ItemRef
from builder.scenarios.layout import map_piece, scenario_layout

_LEAST_GRID_PIXELS = 9
_MOST_FAULTS_SHOWN = 20
_Held = Qt.KeyboardModifier


class Canvas(FieldView):
    """The designer's view of the field."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__(model.session)
        self.model = model
        self.drawing_seconds = FRAME_SHARE_SECONDS
        self._button_down = self._tabbed_to = False
        self.crosshair = Crosshair(model)
        self.tools = {name: kind(model, lambda: self.camera) for name, kind in TOOLS.items()}
        self.tool = self.tools[model.tool]
        model.changed.connect(self._on_scenario_changed)
        model.tool_changed.connect(self._on_tool_changed)
        model.measured_disk_changed.connect(self._on_measured_disk_changed)
        model.snapping_changed.connect(self.redraw)
        for signal in (
            model.selection_changed,
            model.findings_changed,
            model.pointer_moved,
            model.overlay_changed,
        ):
            signal.connect(self.update)
        model.reveal_requested.connect(self.reveal)
        model.field_focus_requested.connect(self.setFocus)
        self._on_scenario_changed()

    # Following the model

    def _on_scenario_changed(self) -> None:
        model = self.model
        if self.pictures.catalogue is not model.catalogue:
            self.pictures = model.pictures
            self.redraw()
        layout = scenario_layout(model.document, model.catalogue)
        self.objectives = objectives_of(model.plan, layout)
        self.show_layout(layout)
        self.update()
        if not model.is_dragging:
            self.tool.interrupt()

    def _on_tool_changed(self) -> None:
        self.tool.cancel()
        self.crosshair.hide()
        self.tool, self._button_down = self.tools[self.model.tool], False
        self.tool.activate()
        self.setCursor(self.tool.cursor)
        self.update()

    def _on_measured_disk_changed(self) -> None:
        self.tool.activate()

    # Painting

    def paint_under(self, painter: QPainter) -> None:
        if not (step := self.model.grid_mm):
            return
        while step * self.camera.scale < _LEAST_GRID_PIXELS:
            step *= 2
        pixel, width, height = self.camera.pixel, self.field.width, self.field.height
        lines = [QLineF(pixel(n * step, 0), pixel(n * step, height)) for n in range(1, int(width / step) + 1)]
        lines += [
            QLineF(pixel(0, n * step), pixel(width, n * step)) for n in range(1, int(height / step) + 1)
        ]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        stroke(painter, "#20ffffff", 0)
        painter.drawLines(lines)
        painter.restore()

    def paint_over(self, painter: QPainter) -> None:
        paint_objectives(painter, self.model.plan, self.objectives, self.camera)
        self._paint_faults(painter)
        if not self.model.plan.items and self.model.tool == "select":
            middle = self.camera.pixel(self.field.width / 2, self.field.height / 2)
            sprites.draw_caption(painter, "Drag terrain here, or press Generate", middle, 13, INK, PARCHMENT)
        self.tool.paint(painter)
        self.crosshair.paint(painter, self.camera)
        if self._tabbed_to and self.hasFocus():
            draw_rounded_rect(painter, QRectF(self.rect()), None, colours().accent, 6)

    def _paint_faults(self, painter: QPainter) -> None:
        plan = self.model.plan
        is_error = {ref: each.is_error for each in reversed(self.model.findings) for ref in each.refs}
        for ref in [ref for ref in is_error if ref in plan.items][-_MOST_FAULTS_SHOWN:]:
            shape = item_shape(plan, self.camera, ref)
            stroke(painter, DARK.error if is_error[ref] else DARK.warning, 0)
            painter.drawPath(shape)
            top = QPointF(shape.boundingRect().center().x() + 14, shape.boundingRect().top() + 6)
            draw_badge(painter, top, "#d43b30" if is_error[ref] else "#b97a00", text="!")

    # The mouse

    def _track_pointer(self, x: float, y: float, event: QMouseEvent) -> Pointer:
        held = event.modifiers()
        at = Pointer(
            x,
            y,
            adds=bool(held & _Held.ShiftModifier),
            free=bool(held & _Held.ControlModifier),
            held=self._button_down,
            double=event.type() == QEvent.Type.MouseButtonDblClick,
        )
        self.crosshair.hide()
        self.model.set_pointer(at, is_in_view=self.rect().contains(self.camera.pixel(x, y).toPoint()))
        return at

    def pressed(self, x: float, y: float, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.LeftButton:
            self._button_down = True
            self.tool.press(self._track_pointer(x, y, event))
        return True

    def moved(self, x: float, y: float, event: QMouseEvent) -> None:
        self.tool.move(self._track_pointer(x, y, event))
        if self.cursor().shape() != self.tool.cursor:
            self.setCursor(self.tool.cursor)

    def released(self, x: float, y: float, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._button_down:
            self._button_down = False
            self.tool.release(self._track_pointer(x, y, event))

    def drag_from_palette(self, event: QMouseEvent) -> Pointer:
        """Follows a drag that began in the palette, which keeps the mouse until its button is released."""
        return self._track_pointer(*self.camera.point(self.mapFromGlobal(event.globalPosition())), event)

    def drop_from_palette(self, event: QMouseEvent) -> None:
        at = self.drag_from_palette(event)
        if self.model.has_pointer:
            self.tool.release(at)
        else:
            self.model.set_tool("select")

    def leaveEvent(self, event: QEvent) -> None:
        self.model.set_pointer(self.model.pointer, is_in_view=False)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        model = self.model
        if model.tool != "select" or self._button_down:
            self._escape()
            return
        under = self._item_under(event)
        if event.reason() == QContextMenuEvent.Reason.Mouse and under not in model.selection:
            model.select([under] if under else [])
        pop_up(self, event.globalPos(), [*menus.edit_menu(model), None, *menus.arrange_menu(model)])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            ref = self._item_under(event)
            QToolTip.showText(event.globalPos(), self._tooltip(ref) if ref else "", self)
            return True
        return super().event(event)

    def _item_under(self, event: QContextMenuEvent | QHelpEvent) -> ItemRef | None:
        return item_at(self.model.plan, self.camera, *self.camera.point(QPointF(event.pos())))

    def _tooltip(self, ref: ItemRef) -> str:
        plan = self.model.plan
        item = plan.items[ref]
        rules = (
            terrain_lines(map_piece(item, plan.cards).face, plan.catalogue) if isinstance(item, Piece) else []
        )
        faults = [each.message for each in self.model.findings if ref in each.refs]
        return tip(plan.name(ref), *rules, *faults[:3])

    # The keyboard

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The field has the focus most of the time, so it shows that only to someone who came by Tab."""
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, key = self.model, event.key()
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif self._tool_takes(event):
            pass
        elif key in ARROWS and model.selection:
            step = 1 if event.modifiers() & _Held.ControlModifier else model.grid_mm or 1
            if event.modifiers() & _Held.ShiftModifier:
                step *= 10
            commands.nudge(model, ARROWS[key][0] * step, ARROWS[key][1] * step)
        elif key in ARROWS:
            self.pan(QPointF(*ARROWS[key]) * -40)
        elif key == Qt.Key.Key_Backspace:
            commands.delete(model)
        elif key in ENTER:
            model.edit_selection()
        else:
            super().keyPressEvent(event)
        self.update()

    def _tool_takes(self, event: QKeyEvent) -> bool:
        if self.model.tool != "select" and self.crosshair.key_pressed(event, self.tool):
            return True
        return self.tool.key_pressed(event.key())

    def _escape(self) -> None:
        """Each press gives up one thing: the gesture, then the tool, then the selection."""
        if not self.tool.cancel():
            if self.model.tool == "select":
                self.model.select(())
            self.model.set_tool("select")
