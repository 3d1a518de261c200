"""The body of a step about one card or piece."""

from typing import Any

from PySide6.QtWidgets import QWidget

from builder.app.ui.entries.entry_forms import FORMS, EntryForm
from builder.app.ui.entries.entry_preview import WIDTH, EntryPreview
from builder.app.ui.widgets import column, row, scrolling
from builder.app.workspaces.box.model import BoxModel
from builder.model.components import Entry


class EntryQuestion(QWidget):
    """The picture of the entry in hand, beside its form."""

    def __init__(self, model: BoxModel, kind: type[Entry]) -> None:
        super().__init__()
        self._model = model
        self._shown_id: str | None = None
        self.preview = EntryPreview()
        self.form: EntryForm[Any] = FORMS[kind](model.catalogue, model.session.settings.unit)
        self.form.asks_source = False
        self.form.changed.connect(model.set_entry)
        picture = scrolling(column(self.preview, None))
        picture.setFixedWidth(WIDTH + 16)
        form = scrolling(column(self.form, None, margin=(8, 0)))
        self.setLayout(row(picture, (form, 1), margin=(0, 6), spacing=12))

    def refresh(self) -> None:
        model = self._model
        if (entry := model.entry) is None:
            return
        # Until it is changed, the picture is of our version, with its mark.
        ours = model.step.entry if model.step and not model.draft.is_correction else None
        self.preview.show_entry(ours or entry, model.draft_catalogue, model.session.settings.unit)
        self.form.catalogue = model.catalogue
        if entry.id == self._shown_id:
            self.form.show_value(entry)
        else:
            self._shown_id = entry.id
            self.form.show_subject(entry)

    def focus_name(self) -> None:
        if field := self.form.name_field:
            field.setFocus()
            field.selectAll()
