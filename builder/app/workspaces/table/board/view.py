"""The field with the disks on it, and the marks of the tool in hand."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QImage, QKeyEvent, QKeySequence, QMouseEvent, QPainter

from builder.app.ui.field.frame_budget import FRAME_SHARE_SECONDS
from builder.app.ui.field.scene import paint_box
from builder.app.ui.field.view import FieldView
from builder.app.ui.pictures import Pictures
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours
from builder.app.workspaces.table.board import markings, preview_painter
from builder.app.workspaces.table.board.board_painter import BoardPainter
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.objective_painter import paint_objectives, paint_spent_zones
from builder.app.workspaces.table.board.reach_picture import paint_reach, reach_picture
from builder.app.workspaces.table.model.aids.sliced_task import SlicedTask
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.field_layout import spent_zones
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.overlays import CHOSEN, BoardMarks
from builder.app.workspaces.table.model.panel_items import TileSpec
from builder.app.workspaces.table.model.tool import BoardPointer
from builder.battles.assist.objective_marks import ObjectiveMarks
from builder.battles.assist.threats import DiskReach
from builder.scenarios.layout import MapZone

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_KEY_STEP_PIXELS, _FINE_STEP_PIXELS = 10, 2
_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class BoardView(FieldView):
    """Draws the battle, and hands the mouse and keys to the tool. The arrows move the pointer too."""

    def __init__(self, controller: BattleController, pictures: Pictures, session: AppSession) -> None:
        super().__init__(session)
        self.controller, self.pictures = controller, pictures
        self.sprites = DiskSprites(pictures)
        self.space_pans, self.drawing_seconds = False, FRAME_SHARE_SECONDS
        self.painter = BoardPainter(controller, self.sprites)
        self.marks, self._objectives = BoardMarks(), ObjectiveMarks()
        self._spent_zones: list[MapZone] = []
        self._reach: DiskReach | None = None
        self._reach_picture: QImage | None = None
        self._drawing_reach = SlicedTask(self)
        # The keys' pointer keeps its place while the focus is elsewhere, but then points at nothing.
        self.pointer: BoardPointer | None = None
        self._is_pointer_keyed = False
        self._key_help_shown = ""
        self._outcomes: list[str] = []
        self._playback, self._hover = controller.playback, controller.hover
        controller.tool_changed.connect(self._on_tool_changed)
        controller.hover.changed.connect(self.update)
        controller.danger.changed.connect(self._on_danger_changed)
        controller.odds.changed.connect(self._on_odds_changed)
        controller.playback.ticked.connect(self.update)
        controller.playback.keyframe_started.connect(self._follow_animation)
        controller.requests.show_point.connect(self._show_point)
        controller.requests.zoom_to_selection.connect(self._zoom_to_selection)
        controller.requests.focus_board.connect(self._take_focus)
        controller.requests.drop_tile.connect(self._drop_tile)

    @property
    def is_sharp(self) -> bool:
        return super().is_sharp and not (self.controller.danger.is_busy or self._drawing_reach.is_busy)

    def _on_tool_changed(self) -> None:
        controller = self.controller
        spent = spent_zones(controller.layout, self._playback.frame)
        zones = tuple(zone for zone in controller.layout.zones if zone not in spent)
        # The flags' names are labels here, which keep clear of the disks.
        flags = tuple(marker.but(name="") for marker in controller.layout.markers)
        self.show_layout(replace(controller.layout, zones=zones, markers=flags))
        self.turn_to(controller.near_edge)
        marks = controller.field_tool.marks()
        # Halos are not part of the cached picture.
        if replace(marks, halos=self.marks.halos) != self.marks or controller.objectives != self._objectives:
            self.redraw()
        self.marks, self._objectives, self._spent_zones = marks, controller.objectives, spent
        self._on_danger_changed()
        self._show_key_help()

    def _on_danger_changed(self) -> None:
        if (reach := self.controller.danger.reach) is not self._reach:
            self._reach = reach
            self._drawing_reach.cancel()
            self._show_reach(None)
            if reach:
                sharpness = self.camera.scale * self.devicePixelRatioF()
                self._drawing_reach.start(reach_picture(reach, self.field, sharpness), self._show_reach)
        self.update()

    def _show_reach(self, picture: QImage | None) -> None:
        if picture is not self._reach_picture:
            self._reach_picture = picture
            self.redraw()

    def _on_odds_changed(self) -> None:
        if (outcomes := self.controller.odds.forecast.outcomes) != self._outcomes:
            self._outcomes = outcomes
            self.update()

    def _follow_animation(self) -> None:
        """Keeps the action in sight on a field that is zoomed in."""
        keyframe = self._playback.keyframe
        if keyframe and keyframe.event.disk >= 0 and keyframe.disks[keyframe.event.disk].place == "field":
            self.reveal(keyframe.event.x, keyframe.event.y)

    # Requests

    def _take_focus(self, by_keys: bool) -> None:
        """Takes the focus and, for someone at the keyboard, shows the pointer."""
        self.setFocus()
        if by_keys:
            pointer = self.pointer or self._centre_of_interest()
            self._move_by_keys(pointer.x, pointer.y)

    def _show_point(self, x: float, y: float) -> None:
        """Shows a place, and takes the pointer there unless the mouse has it."""
        if self._is_pointer_keyed or self.pointer is None:
            self._move_by_keys(x, y)
        else:
            self.reveal(x, y)

    def _zoom_to_selection(self) -> None:
        centre = self._centre_of_interest()
        self.close_up(centre.x, centre.y)

    def _drop_tile(self, tile: TileSpec, on_screen: QPointF) -> None:
        pixel = self.mapFromGlobal(on_screen)
        if tile.run and self.rect().contains(pixel.toPoint()):
            if not tile.checked:
                tile.run()
            self.setFocus()
            self.controller.tool.press(self._move_pointer(*self.camera.point(pixel)))

    def _centre_of_interest(self) -> BoardPointer:
        """The chosen disk, or else the pointer, or else the disk that was put down last."""
        laid = self._playback.visible_frame.field
        chosen = [disk for disk in laid if self.marks.halos.get(disk.number) == CHOSEN]
        if chosen or (laid and not self.pointer):
            disk = (chosen or laid)[-1]
            return BoardPointer(disk.x, disk.y)
        return self.pointer or BoardPointer(self.field.width / 2, self.field.height / 2)

    # The pointer

    @property
    def _is_worked_by_keys(self) -> bool:
        return self._is_pointer_keyed and self.hasFocus()

    def _move_pointer(self, x: float, y: float, shift: bool = False) -> BoardPointer:
        self.pointer = self._hover.locate(BoardPointer(x, y, shift=shift, pixels_per_mm=self.camera.scale))
        self._report_pointer()
        return self.pointer

    def _report_pointer(self) -> None:
        self._hover.move_to(None if self._is_pointer_keyed and not self.hasFocus() else self.pointer)

    def _move_by_keys(self, x: float, y: float) -> None:
        if not self._is_pointer_keyed:
            self._is_pointer_keyed, self._key_help_shown = True, ""
        x, y = min(max(0, x), self.field.width), min(max(0, y), self.field.height)
        self.reveal(x, y)
        self._move_pointer(x, y)
        self._show_key_help()

    def _move_by_mouse(self, x: float, y: float, event: QMouseEvent) -> BoardPointer:
        self._is_pointer_keyed = False
        return self._move_pointer(x, y, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _show_key_help(self) -> None:
        if self._is_worked_by_keys and self.controller.field_tool.key_help != self._key_help_shown:
            self._key_help_shown = self.controller.field_tool.key_help
            self.controller.requests.show_message.emit(self._key_help_shown)

    # Input

    def moved(self, x: float, y: float, event: QMouseEvent) -> None:
        self._move_by_mouse(x, y, event)

    def pressed(self, x: float, y: float, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.RightButton:
            return self.controller.field_tool.press_key("Esc")
        return self.controller.field_tool.press(self._move_by_mouse(x, y, event))

    def released(self, x: float, y: float, event: QMouseEvent) -> None:
        self.controller.field_tool.release(self._move_by_mouse(x, y, event))

    def leaveEvent(self, event: QEvent) -> None:
        if not self._is_pointer_keyed:
            self.pointer = None
            self._report_pointer()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _TABBED:
            self._take_focus(True)
        else:
            self._report_pointer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._report_pointer()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        controller, key = self.controller, QKeySequence(event.key()).toString()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        pointer = self._hover.locate(self.pointer) if self.pointer else self._centre_of_interest()
        if key in _ARROWS and controller.mode.is_review:
            controller.review(self._playback.step + sum(_ARROWS[key]))
        elif key in _ARROWS:
            step = QPointF(*_ARROWS[key]) * (_FINE_STEP_PIXELS if shift else _KEY_STEP_PIXELS)
            self._move_by_keys(*self.camera.point(self.camera.pixel(pointer.x, pointer.y) + step))
        elif key == "T" and (stops := list(dict.fromkeys(controller.field_tool.pointer_stops()))):
            here = (pointer.x, pointer.y)
            after = stops.index(here) + 1 if here in stops else 0
            self._move_by_keys(*stops[after % len(stops)])
        elif key in ("Return", "Enter"):
            controller.field_tool.press(pointer)
            controller.field_tool.release(pointer)
        elif key == "Space" and controller.mode.is_review:
            controller.toggle_replay()
        elif key == "Space" and controller.mode is TableMode.PAUSED:
            controller.resume()
        elif key == "Space":
            controller.skip_animation()
        elif not controller.field_tool.press_key(f"Shift+{key}" if shift else key):
            super().keyPressEvent(event)

    # Painting

    def paint_under(self, painter: QPainter) -> None:
        paint_spent_zones(painter, self._spent_zones, self.camera)
        markings.paint_ring_tints(painter, self.marks, self.field, self.camera)

    def paint_on(self, painter: QPainter) -> None:
        paint_objectives(painter, self._objectives, self.camera)
        if self._reach_picture is not None:
            paint_reach(painter, self._reach_picture, self.field, self.camera)
        markings.paint_marks(painter, self.marks, self.field, self.camera)

    def paint_over(self, painter: QPainter) -> None:
        self.sprites.begin_frame(self.camera.scale, self.devicePixelRatioF(), self.budget)
        self.painter.paint(painter, self.size().toSizeF(), self.camera, self.marks)
        if (pointer := self._hover.pointer) and self._is_pointer_keyed and not self._playback.keyframe:
            preview_painter.paint_crosshair(painter, self.camera.pixel(pointer.x, pointer.y))
        if self._is_worked_by_keys:
            paint_box(painter, QRectF(self.rect()), None, QColor(colours().accent), 2)
