"""Every rules setting in plain words, and the named sets of house rules."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.entries.entry_list import NewEntryDialog
from builder.app.ui.forms.setting_row import SettingRow
from builder.app.ui.pictures import render
from builder.app.ui.widgets import button, column, combo, fill, framed, label, row, scrolling, search_box
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.art.ruler import ruler_svgs
from builder.english.lengths import Unit
from builder.english.words import counted
from builder.model.rules import SETTINGS, Rules
from builder.model.vocabulary.terms import Range


class HouseRulesPage(WorkshopPanel):
    """The set of house rules in use, and a row for each setting."""

    def __init__(self, model: WorkshopModel) -> None:
        super().__init__(model)
        self._editor, self.session = model.house_rules, model.session
        self.rows: dict[str, SettingRow] = {}
        self._groups: dict[str, QFrame] = {}
        self._unit: Unit | None = None
        self._drawn_ruler: object = None
        self.sets = combo("Rules in use")
        self.sets.setMinimumWidth(220)
        self.sets.currentIndexChanged.connect(lambda: self._editor.use(self.sets.currentData()))
        self.rename = button("Rename", self._rename)
        self.delete = button("", self._editor.delete, glyph="trash", hint="Delete this set")
        new = button("New set", self._new, glyph="plus", hint="A named set, starting from the one in use")
        self.search = search_box("Search the settings")
        self.search.textChanged.connect(self._filter_rows)
        self._only_assumed = button("Assumed", self._filter_rows, role="chip")
        self._only_changed = button("Changed", self._filter_rows, role="chip")
        for chip in (self._only_assumed, self._only_changed):
            chip.setCheckable(True)
        self.summary = label(role="muted", wrap=True)
        self.faults = label(role="warning", wrap=True)
        self.ruler = QLabel()
        self.ruler.setAccessibleName("Range ruler")
        self.ruler.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.area = scrolling(column())
        choosing = (label("Play by", "heading"), self.sets, new, self.rename, self.delete)
        top = row(*choosing, None, self._only_assumed, self._only_changed, self.search, spacing=6)
        state = row((column(self.summary, self.faults, spacing=2), 1), self.ruler, spacing=20)
        self.setLayout(column(top, state, (self.area, 1), margin=(14, 8)))

    def _build(self, unit: Unit) -> None:
        self.rows = {s.name: SettingRow(s, unit, partial(self._editor.change, s)) for s in SETTINGS.values()}
        columns, self._groups = [column(), column()], {}
        placed = 0
        for group in dict.fromkeys(setting.group for setting in SETTINGS.values()):
            rows = [each for each in self.rows.values() if each.setting.group == group]
            heading = row(label(group, "heading"), margin=(8, 2))
            self._groups[group] = framed(column(heading, *rows, margin=6, spacing=1))
            columns[placed * 2 + len(rows) > len(self.rows)].addWidget(self._groups[group])
            placed += len(rows)
        for each in columns:
            each.addStretch(1)
        sheet = QWidget()
        sheet.setObjectName("scrolled")
        sheet.setLayout(row(*((each, 1) for each in columns)))
        self.area.setWidget(sheet)

    def refresh(self) -> None:
        settings, rules = self.session.settings, self.session.catalogue.rules
        if settings.unit != self._unit:
            self._unit = settings.unit
            self._build(settings.unit)
        plain = "The rules of my box" if settings.box_rules.settings else "The built-in rules"
        names = [(plain, ""), *((each.name, each.name) for each in settings.rule_sets)]
        fill(self.sets, names, settings.house_rules)
        for own in (self.rename, self.delete):
            own.setEnabled(settings.rules_in_use is not None)
        for each in self.rows.values():
            each.show_rules(rules, settings.box_rules)
        changes = sum(each.is_changed for each in self.rows.values())
        self.summary.setText(
            f"{counted(changes, 'setting')} changed. Rosters, battles and results will say so."
            if changes
            else "Change anything to start a set of house rules. “Assumed” marks our own readings."
        )
        self.faults.setText(" ".join(rules.oddities()))
        self.faults.setVisible(bool(rules.oddities()))
        self._draw_ruler(rules, settings.unit)
        self._filter_rows()

    def _draw_ruler(self, rules: Rules, unit: Unit) -> None:
        ratio = self.devicePixelRatioF()
        if (wanted := ([rules.reach(band) for band in get_args(Range)], unit, ratio)) != self._drawn_ruler:
            self._drawn_ruler = wanted
            self.ruler.setPixmap(render(ruler_svgs(rules, unit, whole=True)[0], 720, 56, ratio))

    def _filter_rows(self) -> None:
        words = self.search.text().casefold().split()
        shown = set()
        for each in self.rows.values():
            text = f"{each.setting.group} {each.setting.title}".casefold()
            wanted = (each.is_assumed or not self._only_assumed.isChecked()) and (
                each.is_changed or not self._only_changed.isChecked()
            )
            each.setHidden(not (wanted and all(word in text for word in words)))
            if not each.isHidden():
                shown.add(each.setting.group)
        for group, frame in self._groups.items():
            frame.setHidden(group not in shown)

    def _ask_name(self, title: str, name: str = "") -> str:
        with disposing(NewEntryDialog(self, title, self.session.catalogue, name=name)) as dialog:
            dialog.go.setText("OK")
            return dialog.name.text().strip() if dialog.exec() else ""

    def _new(self) -> None:
        if name := self._ask_name("New house rules"):
            self._editor.add(name)

    def _rename(self) -> None:
        old = self._editor.in_use
        if old and (name := self._ask_name("Rename the house rules", old.name)):
            self._editor.rename(name)
