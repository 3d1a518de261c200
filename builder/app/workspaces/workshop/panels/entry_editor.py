"""The form of the selected entry."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.app.ui.entries.entry_forms import FORMS, EntryForm
from builder.app.ui.widgets import clear, column, scrolling
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.app.workspaces.workshop.panels.keyword_settings import KeywordSettings
from builder.model.components import Entry


class EntryEditor(WorkshopPanel):
    """The selected entry's form. Tab reaches it from `tab_after`."""

    def __init__(self, model: WorkshopModel, tab_after: QWidget | None = None) -> None:
        super().__init__(model)
        self.form: EntryForm[Any] | None = None
        self._tab_after = tab_after
        self._form_kind: object = None
        self._shown_selection: object = None
        self._form_slot = column()
        self.keyword_settings = KeywordSettings(model)
        self._area = scrolling(column(self._form_slot, self.keyword_settings, None, margin=(10, 4)))
        self.setLayout(column(self._area))
        model.entry_added.connect(self._focus_name)

    def refresh(self) -> None:
        model, entry = self.model, self.model.entry
        self._make_form_for(entry)
        previous, self._shown_selection = self._shown_selection, (model.pack_id, model.entry_key)
        if entry is None or self.form is None:
            return
        old, self.form.catalogue = self.form.catalogue, model.catalogue
        if previous == self._shown_selection:
            self.form.show_value(entry)
            if old.rules != model.catalogue.rules:
                self.form.rebuild()
        else:
            self.form.show_subject(entry)
            self._area.verticalScrollBar().setValue(0)

    def _make_form_for(self, entry: Entry | None) -> None:
        """A form is slow to make, so one serves for as long as the kind of entry stays the same."""
        unit = self.model.session.settings.unit
        if (kind := entry and (type(entry), unit)) == self._form_kind:
            return
        self._form_kind = kind
        self.form = FORMS[type(entry)](self.model.catalogue, unit) if entry else None
        clear(self._form_slot)
        if self.form:
            self.form.changed.connect(self._on_edited)
            self.form.tab_after = self._tab_after
            self._form_slot.addWidget(self.form)

    def _on_edited(self, entry: Entry) -> None:
        self.model.edit_entry(entry, self.form.last_typed if self.form else None)

    def _focus_name(self) -> None:
        if self.form and self.form.name_field:
            self.form.name_field.setFocus()
