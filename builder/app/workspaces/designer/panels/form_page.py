"""The base of the forms beside the canvas."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDoubleSpinBox, QLabel

from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.forms.form import Form
from builder.app.ui.widgets import label
from builder.model.scenario import Scenario

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace


class Page(Form[Scenario]):
    """Its value is the whole scenario. `what` follows "Undo" in the menu."""

    what = ""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace.catalogue)
        self.workspace = workspace
        self._subject: object = None
        self.changed.connect(self._edited)

    def subject(self) -> object:
        """What the form depends on besides the scenario."""
        return None

    def refresh(self) -> None:
        workspace = self.workspace
        subject = (self.subject(), workspace.plan.catalogue, workspace.session.settings.unit)
        if subject != self._subject or workspace.document != self.value:
            if self.catalogue is not workspace.plan.catalogue:
                self.forget_parts()
            self._subject, self.catalogue, self.value = subject, workspace.plan.catalogue, workspace.document
            self.rebuild()

    def rebuild(self) -> None:
        # A number left half typed would be entered as its box lost the focus, perhaps for something gone.
        boxes: list[QDoubleSpinBox] = list(self._page.findChildren(QDoubleSpinBox))
        for box in boxes:
            box.blockSignals(True)
        super().rebuild()

    def _edited(self, scenario: Scenario) -> None:
        self.workspace.edit(self.what, scenario, merge=self.last_typed)

    def apply(self, scenario: Scenario) -> None:
        self.set((), scenario)

    def aside(self, text: str, role: str = "muted") -> QLabel:
        self.across(made := label(text, role, wrap=True))
        return made

    def length_box(self, name: str, millimetres: float, least: float, most: float) -> LengthBox:
        box = LengthBox(name, self.workspace.session.settings.unit, least, most)
        box.setDecimals(1 if self.workspace.session.settings.unit == "cm" else 2)
        box.show_length(millimetres)
        return box
