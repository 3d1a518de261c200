"""The base of the forms beside the canvas."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QLineEdit

from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.forms.form import Path, get, put
from builder.app.ui.undo import share_undo, show_text
from builder.app.ui.widgets import label
from builder.app.workspaces.designer.forms.story_form import StoryForm
from builder.app.workspaces.designer.model import DesignerModel
from builder.model.scenario import Scenario
from builder.scenarios.editing.own_disks import naming_refusal, with_disk_renamed
from builder.scenarios.faults import Topic
from builder.scenarios.items import FieldPlan
from builder.scenarios.mentions import own_names


class FormPage(StoryForm[Scenario]):
    """A form whose value is the whole scenario. It follows the model only while it is the page in front."""

    topic: Topic
    # What follows "Undo" in the menu.
    what = ""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__(model.plan)
        self.model = model
        self._subject: object = None
        # The scenario before a disk's name was typed at, that name's path, and what the last key made.
        self._naming: tuple[Scenario, Path, Scenario] | None = None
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
        self.use_plan(FieldPlan(self.value, self.catalogue))
        super().rebuild()

    def _edited(self, scenario: Scenario) -> None:
        self.model.edit(self.what, scenario, merge=self.last_typed)

    def apply(self, scenario: Scenario) -> None:
        self.set((), scenario)

    def take_from(self, form: StoryForm[Any], key: Hashable, scenario: Scenario) -> None:
        """Makes the edit of a form within the page, which stays as it is. `key` says which part that has."""
        self.value = scenario
        self.model.edit(self.what, scenario, merge=form.last_typed and (self.topic, key, form.last_typed))

    def add_disk_name_row(self, name: str, path: Path) -> QLineEdit:
        """A disk's own name. What names the disk follows, and a name that cannot be had says why."""

        def make() -> QLineEdit:
            made = QLineEdit()
            made.setAccessibleName(name)
            made.setPlaceholderText("Such as: the pay wagon")
            made.setMaxLength(200)
            share_undo(made)
            made.textEdited.connect(partial(self._rename_disk, path))
            return made

        field = self._page.reuse((name, path), make)
        show_text(field, get(self.value, path))
        self.add_row("Its own name", (field, 1))
        return field

    def _rename_disk(self, path: Path, typed: str) -> None:
        # Each key starts again from before the first, so a name met on the way takes nothing along.
        is_continued = self._naming and self._naming[1:] == (path, self.value)
        before = self._naming[0] if self._naming and is_continued else self.value
        old, new = get(before, path), typed.strip()
        if why := naming_refusal(before, old, new):
            after = before
        elif old and new and own_names(before).count(old) == 1:
            after = with_disk_renamed(before, old, new)
        else:
            after = put(before, path, new)
        self._naming = before, path, after
        self.value, self.last_typed = after, path
        self.changed.emit(after)
        self.show_problem(why and f"That name cannot be used: {why}.")

    def add_note(self, text: str, role: str = "muted") -> QLabel:
        self.add_wide_row(made := label(text, role, wrap=True))
        return made

    def length_box(self, name: str, millimetres: float, least: float, most: float) -> LengthBox:
        box = LengthBox(name, self.model.unit, least, most)
        box.setDecimals(1 if self.model.unit == "cm" else 2)
        box.show_length(millimetres)
        return box
