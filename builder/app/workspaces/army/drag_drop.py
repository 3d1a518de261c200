"""Dragging disks and cards: into the army, between regiments, and back to the catalogue."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.workspaces.army.panels.army_layout import Panel, id_in
from builder.app.workspaces.army.panels.picker import Page
from builder.app.workspaces.army.state import Piece

if TYPE_CHECKING:
    from builder.app.workspaces.army.workspace import ArmyWorkspace

Source = Page | Panel


def _is_under(widget: QWidget, point: QPoint) -> bool:
    return widget.isVisible() and widget.rect().contains(widget.mapFromGlobal(point))


class Carrier(QLabel):
    """The picture that follows the pointer."""

    def __init__(self, workspace: "ArmyWorkspace") -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def serve(self, source: Source) -> None:
        source.shelf.dragged.connect(partial(self._follow, source))
        source.shelf.dropped.connect(partial(self._drop, source))
        source.shelf.drag_cancelled.connect(self._put_down)

    def _piece(self, source: Source, key: str) -> Piece | None:
        return self._workspace.state.find(source.section, id_in(key))

    def _target(self, source: Source, point: QPoint) -> Panel | None:
        """A card may be dropped anywhere on the army."""
        if not _is_under(self._workspace.sheet, point):
            return None
        panels = [panel for panel in self._workspace.panels() if panel.section == source.section]
        return next((p for p in panels if p.regiment is None or _is_under(p, point)), None)

    def _follow(self, source: Source, key: str, point: QPoint) -> None:
        workspace, piece = self._workspace, self._piece(source, key)
        if piece is None:
            return
        if self.isHidden():
            self.setPixmap(source.shelf.pixmap(piece))
            self.adjustSize()
            self.show()
            self.raise_()
        self.move(workspace.mapFromGlobal(point) - self.rect().center())
        target = self._target(source, point)
        for panel in workspace.panels():
            panel.light(panel is target)
        if _is_under(workspace.sheet, point) and (table := workspace.sheet.widget()):
            spot = table.mapFromGlobal(point)
            workspace.sheet.ensureVisible(spot.x(), spot.y(), 0, 24)
        if target and isinstance(source, Page):
            workspace.inspector.show_piece(
                piece, workspace.state.if_added(piece, target.regiment), workspace.state.supposing(piece)
            )

    def _drop(self, source: Source, key: str, point: QPoint) -> None:
        workspace, piece, target = self._workspace, self._piece(source, key), self._target(source, point)
        self._put_down()
        if piece is None:
            return
        if isinstance(source, Page):
            if target:
                workspace.put_in(piece, target.regiment)
        elif _is_under(workspace.picker, point):
            workspace.take_out(source, key)
        elif target and target is not source and target.regiment is not None:
            workspace.transfer(source, key, target.regiment)

    def _put_down(self) -> None:
        self.hide()
        self._workspace.light_panels()
