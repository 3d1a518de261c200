"""The body of a step about rules settings and glossary terms."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QPlainTextEdit, QWidget

from builder.app.ui.forms.setting_row import SettingRow
from builder.app.ui.pictures import render
from builder.app.ui.undo import show_text
from builder.app.ui.widgets import button, clear, column, framed, label, row, scrolling, show_if_any
from builder.app.workspaces.box.illustrations import Illustration, illustrations
from builder.app.workspaces.box.model import BoxModel
from builder.app.workspaces.box.panels.reading_choice import ReadingChoice
from builder.box.steps import BoxStep, readings_of
from builder.english.glossary import glossary, played_text
from builder.model.rules import RANGE_SETTINGS, SETTINGS

_LONGEST_TEXT = 2000


class TermRow(QWidget):
    """A term's text. A keyword's can be retyped, and any other can be said to differ."""

    def __init__(self, model: BoxModel, key: str) -> None:
        super().__init__()
        self._model, self._key = model, key
        name = glossary(model.catalogue)[key].name
        self.text = label(role="sentence", wrap=True)
        self._played = label(role="muted", wrap=True)
        self.field = QPlainTextEdit()
        self.field.setAccessibleName(f"Text of {name}")
        self.field.setTabChangesFocus(True)
        self.field.setFixedHeight(64)
        self.field.hide()
        self.field.textChanged.connect(self._on_typed)
        self._differs = QCheckBox("Mine differs")
        self._differs.setAccessibleName(f"Mine differs: {name}")
        self._differs.setToolTip("It then stays marked as our guess.")
        self._differs.toggled.connect(partial(model.dispute, key))
        self._retype = button("Retype", self._start_typing, hint="Print your rulebook’s own words")
        self._retype.setAccessibleName(f"Retype {name}")
        action = self._retype if key in model.catalogue.keywords else self._differs
        words = column(label(name, "caption"), self.text, self.field, self._played, spacing=2)
        self.setLayout(row((words, 1), column(action, None), margin=(8, 4)))

    def refresh(self) -> None:
        term = glossary(self._model.draft_catalogue, self._model.session.settings.unit)[self._key]
        self.text.setText(term.text)
        if not self.field.hasFocus():
            show_text(self.field, term.text)
        show_if_any(self._played, term.played)
        with QSignalBlocker(self._differs):
            self._differs.setChecked(self._key in self._model.draft.disputed)

    def _start_typing(self) -> None:
        self.text.hide()
        self.field.show()
        self.field.setFocus()
        self.field.selectAll()
        self._retype.hide()

    def _on_typed(self) -> None:
        catalogue = self._model.draft_catalogue
        keyword, typed = catalogue.keywords[self._key], " ".join(self.field.toPlainText().split())
        # Our own text is not kept as a copy, so that it goes on following the settings.
        text = "" if typed == played_text(keyword, catalogue) else typed[:_LONGEST_TEXT]
        self._model.set_entry(keyword.but(text=text))


class RulesQuestion(QWidget):
    """Pictures, over our reading of some terms and a row for each setting."""

    def __init__(self, model: BoxModel, step: BoxStep) -> None:
        super().__init__()
        self._model, self._step = model, step
        unit = model.session.settings.unit
        # The ruler's terms only repeat its settings.
        terms = () if step.settings == RANGE_SETTINGS else step.terms
        self.terms = {key: TermRow(model, key) for key in terms}
        self.rows: dict[str, SettingRow | ReadingChoice] = {}
        for name in sorted(step.settings, key=lambda name: not readings_of(SETTINGS[name])):
            setting, change = SETTINGS[name], partial(model.set_setting, name)
            readings = readings_of(setting)
            self.rows[name] = (
                ReadingChoice(setting, readings, change) if readings else SettingRow(setting, unit, change)
            )
        self._shown: list[Illustration] = []
        self._pictures = row(spacing=22)
        self._pictures.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        reading = framed(column(*self.terms.values(), *self.rows.values(), margin=8, spacing=2))
        self.setLayout(column(scrolling(column(self._pictures, reading, None, margin=(0, 6), spacing=14))))

    def refresh(self) -> None:
        model = self._model
        catalogue = model.draft_catalogue
        for term in self.terms.values():
            term.refresh()
        for each in self.rows.values():
            each.show_rules(catalogue.rules, model.catalogue.box)
        wanted = illustrations(self._step, catalogue, model.session.settings.unit)
        if wanted != self._shown:
            self._shown = wanted
            clear(self._pictures)
            for each_picture in wanted:
                self._pictures.addWidget(self._figure(each_picture))

    def _figure(self, illustration: Illustration) -> QWidget:
        svg, width, height, words = illustration
        picture, caption = QLabel(), label(words, "muted")
        picture.setPixmap(render(svg, width, height, self.devicePixelRatioF()))
        for part in (picture, caption):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        figure = QWidget()
        figure.setLayout(column(None, picture, caption, spacing=4))
        return figure
