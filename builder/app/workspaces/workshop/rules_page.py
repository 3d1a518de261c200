"""Every rules setting in plain words, and the named sets of house rules."""

from functools import partial
from typing import Any, get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLabel, QSpinBox, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.entry_list import StartDialog
from builder.app.ui.forms.controls import LengthBox, steady
from builder.app.ui.forms.form import worded
from builder.app.ui.pictures import render
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, combo, fill, framed, label, row, scrolling, search_box, tip
from builder.app.workspaces.workshop.library_editor import Bench
from builder.art.ruler import ruler_svgs
from builder.english.lengths import Unit, format_length
from builder.english.words import counted
from builder.model.catalogue import shipped_catalogue
from builder.model.rules import SETTINGS, Rules, Setting
from builder.model.settings import HouseRules
from builder.model.terms import Range

FIRST_SET = "My house rules"
ASSUMED = "The published wording was not available, so the shipped value is our reading."


class SettingRow(QFrame):
    def __init__(self, setting: Setting, unit: Unit, change: Any) -> None:
        super().__init__()
        self.setting, self._unit = setting, unit
        self.shipped = getattr(shipped_catalogue().rules, setting.name)
        self.control = self._control(change)
        self.control.setFixedWidth(96)
        self.was = button("", partial(change, self.shipped), glyph="undo", role="quiet", hint="Put it back")
        self.was.setAccessibleName(f"Put back: {setting.title}")
        assumed = label("assumed" * setting.assumed, "warning-text")
        assumed.setToolTip(tip(ASSUMED))
        self.setMinimumHeight(32)
        self.setLayout(
            row((label(setting.title, wrap=True), 1), self.was, assumed, self.control, margin=(8, 1))
        )

    def _control(self, change: Any) -> QWidget:
        setting = self.setting
        if setting.kind is bool:
            switch = QCheckBox()
            switch.toggled.connect(change)
            return steady(switch, setting.title)
        if setting.kind is float:
            length = LengthBox(setting.title, self._unit, setting.least, setting.most)
            length.changed.connect(change)
            return length
        if setting.kind is int:
            number = QSpinBox()
            number.setRange(int(setting.least), int(setting.most))
            number.setKeyboardTracking(False)
            number.valueChanged.connect(change)
            return steady(number, setting.title)
        band = combo(setting.title, worded(Range))
        band.currentIndexChanged.connect(lambda: change(band.currentData()))
        return steady(band, setting.title)

    def show_rules(self, rules: Rules) -> None:
        value, control = getattr(rules, self.setting.name), self.control
        control.blockSignals(True)
        if isinstance(control, QCheckBox):
            control.setChecked(value)
            control.setText("Yes" if value else "No")
        elif isinstance(control, QSpinBox):
            control.setValue(value)
        elif isinstance(control, QComboBox):
            control.setCurrentIndex(control.findData(value))
        elif isinstance(control, LengthBox):
            control.show_length(value)
        control.blockSignals(False)
        self.changed = value != self.shipped
        words: Any = {True: "yes", False: "no"}[self.shipped] if self.setting.kind is bool else self.shipped
        self.was.setText(f" was {format_length(words, self._unit) if self.setting.kind is float else words}")
        self.was.setVisible(self.changed)
        styled(self, "marked" if self.changed else "")


class RulesPage(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.session = bench, bench.session
        self.rows: dict[str, SettingRow] = {}
        self._groups: dict[str, QFrame] = {}
        self._unit: Unit | None = None
        self._ruled: object = None
        self.sets = combo("Rules in use")
        self.sets.setMinimumWidth(220)
        self.sets.currentIndexChanged.connect(self._use)
        self.rename = button("Rename", self._rename)
        self.delete = button("", self._delete, glyph="trash", hint="Delete this set")
        new = button("New set", self._new, glyph="plus", hint="A named set, starting from the one in use")
        self.search = search_box("Search the settings")
        self.search.textChanged.connect(self._narrow)
        self.only = {name: button(name, self._narrow, role="chip") for name in ("Assumed", "Changed")}
        for chip in self.only.values():
            chip.setCheckable(True)
        self.summary = label(role="muted", wrap=True)
        self.faults = label(role="warning", wrap=True)
        self.ruler = QLabel()
        self.ruler.setAccessibleName("Range ruler")
        self.ruler.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.area = scrolling(column())
        choosing = (label("Play by", "heading"), self.sets, new, self.rename, self.delete)
        top = row(*choosing, None, *self.only.values(), self.search, spacing=6)
        state = row((column(self.summary, self.faults, spacing=2), 1), self.ruler, spacing=20)
        self.setLayout(column(top, state, (self.area, 1), margin=(14, 8)))
        self.refresh()

    def _build(self, unit: Unit) -> None:
        self.rows = {s.name: SettingRow(s, unit, partial(self._change, s)) for s in SETTINGS.values()}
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
        names = [("The rules as shipped", ""), *((each.name, each.name) for each in settings.rule_sets)]
        fill(self.sets, names, settings.house_rules)
        for own in (self.rename, self.delete):
            own.setEnabled(settings.rules_in_use is not None)
        for each in self.rows.values():
            each.show_rules(rules)
        changes = sum(each.changed for each in self.rows.values())
        self.summary.setText(
            f"{counted(changes, 'setting')} changed. Rosters, battles and results will say so."
            if changes
            else "Change anything to start a set of house rules. “Assumed” marks our own readings."
        )
        self.faults.setText(" ".join(rules.oddities()))
        self.faults.setVisible(bool(rules.oddities()))
        self._draw_ruler(rules, settings.unit)
        self._narrow()

    def _draw_ruler(self, rules: Rules, unit: Unit) -> None:
        ratio = self.devicePixelRatioF()
        if (wanted := ([rules.reach(band) for band in get_args(Range)], unit, ratio)) != self._ruled:
            self._ruled = wanted
            self.ruler.setPixmap(render(ruler_svgs(rules, unit, whole=True)[0], 720, 56, ratio))

    def _narrow(self) -> None:
        words = self.search.text().casefold().split()
        shown = set()
        for each in self.rows.values():
            text = f"{each.setting.group} {each.setting.title}".casefold()
            fits = {"Assumed": each.setting.assumed, "Changed": each.changed}
            wanted = all(fits[name] for name, chip in self.only.items() if chip.isChecked())
            each.setHidden(not (wanted and all(word in text for word in words)))
            if not each.isHidden():
                shown.add(each.setting.group)
        for group, frame in self._groups.items():
            frame.setHidden(group not in shown)

    def _free(self, name: str, apart_from: HouseRules | None = None) -> str:
        taken = {each.name for each in self.session.settings.rule_sets if each != apart_from}
        names = (f"{name[:190]} {n}" if n > 1 else name for n in range(1, len(taken) + 2))
        return next(each for each in names if each not in taken)

    def _store(self, what: str, old: HouseRules | None, new: HouseRules, merge: object = None) -> None:
        sets = self.session.settings.rule_sets
        sets = tuple(new if each == old else each for each in sets) if old else (*sets, new)
        self.bench.change_rules(what, sets, new.name, merge and ("rules", new.name, merge))

    def _change(self, setting: Setting, value: Any) -> None:
        old = self.session.settings.rules_in_use
        changes = self.session.catalogue.rules.but(**{setting.name: value}).changes_from(
            shipped_catalogue().rules
        )
        new = HouseRules(name=old.name if old else self._free(FIRST_SET), changes=changes)
        self._store(f"changing “{setting.title}”", old, new, setting.name)

    def _use(self) -> None:
        self.bench.change_rules(
            "the change of rules", self.session.settings.rule_sets, self.sets.currentData()
        )

    def _named(self, title: str, name: str = "") -> str:
        with disposing(StartDialog(self, title, self.session.catalogue, name=name)) as dialog:
            dialog.go.setText("OK")
            return dialog.name.text().strip() if dialog.exec() else ""

    def _new(self) -> None:
        if name := self._named("New house rules"):
            old = self.session.settings.rules_in_use
            self._store(
                "new house rules", None, HouseRules(name=self._free(name), changes=old.changes if old else {})
            )

    def _rename(self) -> None:
        old = self.session.settings.rules_in_use
        if old and (name := self._named("Rename the house rules", old.name)):
            self._store("renaming house rules", old, old.but(name=self._free(name, old)))

    def _delete(self) -> None:
        settings = self.session.settings
        others = tuple(each for each in settings.rule_sets if each != settings.rules_in_use)
        self.bench.change_rules("deleting house rules", others, "")
