"""Dragging disks and cards: into the army, between regiments, and back to the catalogue."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.workspaces.army.model import ArmyModel, Holder, Offered, Slot
from builder.app.workspaces.army.panels.army_sheet import ArmySheet
from builder.app.workspaces.army.panels.picker import CataloguePicker
from builder.app.workspaces.army.state import ArmyPart


def _is_under(widget: QWidget, point: QPoint) -> bool:
    return widget.isVisible() and widget.rect().contains(widget.mapFromGlobal(point))


def _part(subject: Slot | Offered) -> ArmyPart:
    return subject.holder.part if isinstance(subject, Slot) else subject.part


class DragAndDrop(QLabel):
    """Follows drags from the catalogue and the army, and is the picture under the pointer."""

    def __init__(self, model: ArmyModel, picker: CataloguePicker, sheet: ArmySheet, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._picker, self._sheet, self._area = model, picker, sheet, parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        for drags in (picker.drags, sheet.drags):
            drags.moved.connect(self._follow)
            drags.dropped.connect(self._drop)
            drags.cancelled.connect(self._end)

    def _target(self, subject: Slot | Offered, point: QPoint) -> Holder | None:
        """A card may be dropped anywhere on the army."""
        if not _is_under(self._sheet, point):
            return None
        panels = [panel for panel in self._sheet.panels() if panel.holder.part == _part(subject)]
        return next((p.holder for p in panels if p.holder.regiment is None or _is_under(p, point)), None)

    def _follow(self, subject: Slot | Offered, picture: QPixmap, point: QPoint) -> None:
        if self.isHidden():
            self.setPixmap(picture)
            self.adjustSize()
            self.show()
            self.raise_()
        self.move(self._area.mapFromGlobal(point) - self.rect().center())
        target = self._target(subject, point)
        self._model.drag_over(target)
        if _is_under(self._sheet, point):
            self._sheet.scroll_to(point)
        if target and isinstance(subject, Offered):
            self._model.inspect(subject._replace(regiment=target.regiment))

    def _drop(self, subject: Slot | Offered, point: QPoint) -> None:
        model, target = self._model, self._target(subject, point)
        self._end()
        if isinstance(subject, Offered):
            if target and (component := model.state.find(subject.part, subject.item)):
                model.add(component, target.regiment)
        elif _is_under(self._picker, point):
            model.remove(subject)
        elif target and target != subject.holder and target.regiment is not None:
            model.move(subject, target.regiment)

    def _end(self) -> None:
        self.hide()
        self._model.end_drag()
