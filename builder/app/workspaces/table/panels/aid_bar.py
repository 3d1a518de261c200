"""The buttons beside the field for threats, names, the ruler, and turning the field."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from builder.app.ui.widgets import button, column
from builder.app.workspaces.table.commands import TableCommands
from builder.app.workspaces.table.model.controller import BattleController

_SIDE = 26


class AidBar(QWidget):
    """A narrow strip of switches. Each is in the View menu too, with a key."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self._buttons = {}
        for command in TableCommands(controller).aids():
            title = str(command.title).replace("&", "")
            made = button(
                "", command.run, glyph=command.icon, role="quiet", hint=title, keys=str(command.keys)
            )
            made.setCheckable(True)
            made.setFixedSize(_SIDE, _SIDE)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._buttons[command] = made
        self.setStyleSheet("QPushButton { padding: 0 }")
        self.setLayout(column(*self._buttons.values(), None, spacing=4))
        controller.tool_changed.connect(self.refresh)

    def refresh(self) -> None:
        for command, made in self._buttons.items():
            made.setChecked(command.checked is not None and command.checked())
