"""What the workshop's panels share."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from builder.app.workspaces.workshop.model import WorkshopModel


class WorkshopPanel(QWidget):
    """A panel that follows the model while it can be seen, and catches up when it is shown."""

    def __init__(self, model: WorkshopModel) -> None:
        super().__init__()
        self.model = model
        model.changed.connect(self._on_change)

    def refresh(self) -> None:
        raise NotImplementedError

    def _on_change(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
