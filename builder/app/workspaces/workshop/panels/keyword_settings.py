"""The rules settings of the selected keyword, under its form."""

from functools import partial

from builder.app.ui.forms.setting_row import SettingRow
from builder.app.ui.widgets import clear, column, label
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.model.components import KeywordDefinition
from builder.model.rules import SETTINGS


class KeywordSettings(WorkshopPanel):
    """A built-in keyword's rival readings and numbers. It is empty for any other entry."""

    def __init__(self, model: WorkshopModel) -> None:
        super().__init__(model)
        self.rows: list[SettingRow] = []
        self._built_for: object = None
        self._column = column(spacing=2)
        self.setLayout(self._column)

    def refresh(self) -> None:
        entry, session = self.model.entry, self.model.session
        term = entry.id if isinstance(entry, KeywordDefinition) else None
        if (term, session.settings.unit) != self._built_for:
            self._built_for = (term, session.settings.unit)
            self._build(term)
        for each in self.rows:
            each.show_rules(session.catalogue.rules, session.catalogue.box)

    def _build(self, term: str | None) -> None:
        unit, change = self.model.session.settings.unit, self.model.house_rules.change
        clear(self._column)
        self.rows = [SettingRow(s, unit, partial(change, s)) for s in SETTINGS.values() if s.term == term]
        if self.rows:
            hint = label("A change here goes into your house rules.", "muted", wrap=True)
            for part in (label("How the app plays it", "heading"), *self.rows, hint):
                self._column.addWidget(part)
