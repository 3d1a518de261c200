"""The base of the forms beside the canvas."""

from PySide6.QtWidgets import QDoubleSpinBox, QLabel

from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.forms.form import Form
from builder.app.ui.widgets import label
from builder.app.workspaces.designer.model import DesignerModel
from builder.model.scenario import Scenario
from builder.scenarios.faults import Topic


class FormPage(Form[Scenario]):
    """A form whose value is the whole scenario. It follows the model only while it is the page in front."""

    topic: Topic
    # What follows "Undo" in the menu.
    what = ""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__(model.catalogue)
        self.model = model
        self._subject: object = None
        self.changed.connect(self._edited)
        for signal in (model.changed, model.page_changed, model.selection_changed, model.seat_changed):
            signal.connect(self._refresh_if_in_front)
        self._refresh_if_in_front()

    def subject(self) -> object:
        """What the form depends on besides the scenario."""
        return None

    def _refresh_if_in_front(self) -> None:
        if self.model.page == self.topic:
            self.refresh()

    def refresh(self) -> None:
        model = self.model
        subject = (self.subject(), model.catalogue, model.unit)
        if subject != self._subject or model.document != self.value:
            if self.catalogue is not model.catalogue:
                self.clear_subforms()
            self._subject, self.catalogue, self.value = subject, model.catalogue, model.document
            self.rebuild()

    def rebuild(self) -> None:
        # A number left half typed would be entered as its box lost the focus, perhaps for something gone.
        boxes: list[QDoubleSpinBox] = list(self._page.findChildren(QDoubleSpinBox))
        for box in boxes:
            box.blockSignals(True)
        super().rebuild()

    def _edited(self, scenario: Scenario) -> None:
        self.model.edit(self.what, scenario, merge=self.last_typed)

    def apply(self, scenario: Scenario) -> None:
        self.set((), scenario)

    def add_note(self, text: str, role: str = "muted") -> QLabel:
        self.add_wide_row(made := label(text, role, wrap=True))
        return made

    def length_box(self, name: str, millimetres: float, least: float, most: float) -> LengthBox:
        box = LengthBox(name, self.model.unit, least, most)
        box.setDecimals(1 if self.model.unit == "cm" else 2)
        box.show_length(millimetres)
        return box
