"""The strip above the designer: the scenario's name, and what can be done with it."""

from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from builder.app.shell.text_binding import bind_text
from builder.app.ui.theme import styled
from builder.app.ui.widgets import row
from builder.app.workspaces.designer.model import DesignerModel


class ScenarioHeader(QFrame):
    """The name's field, with the buttons that it is given."""

    def __init__(self, model: DesignerModel, *buttons: QWidget) -> None:
        super().__init__()
        styled(self, "bar")
        self.name = styled(QLineEdit(), "title")
        self.name.setPlaceholderText("Name your scenario")
        self.name.setAccessibleName("Scenario name")
        self.name.returnPressed.connect(model.field_focus_requested)
        bind_text(model, self.name, "name", "rename")
        self.setLayout(row((self.name, 1), *buttons, margin=(12, 7), spacing=6))
