"""The panel in which a question about a list is answered, or a reading is changed."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QPushButton, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.session import AppSession
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, clear, column, combo, fill, label, row
from builder.formats.lists.names import key_of
from builder.formats.lists.reading import (
    INCLUDE,
    LEAVE_OUT,
    NEW_ARMY,
    RESERVE,
    AnswerOption,
    Aspect,
    Choices,
    Part,
    Question,
    choice_key,
    statement_of,
)
from builder.model.army import MOST_UNITS

_COLUMNS = 3
_FACE = 26
_HEIGHT = 132
_USES = (
    ("As it reads", ""),
    ("Part of the list", INCLUDE),
    ("Left out", LEAVE_OUT),
    ("The start of the reserve", RESERVE),
    ("The start of another army", NEW_ARMY),
)


class CorrectionPanel(QFrame):
    """Offers what can be said about one part of a list. Nothing is ever chosen for the player.

    `chosen` gives a choice's key and its value, which is empty to take the choice back. The Tab key
    leads here from the widget `before`.
    """

    chosen = Signal(str, str)

    def __init__(self, session: AppSession, before: QWidget) -> None:
        super().__init__()
        styled(self, "panel")
        self._session, self._before = session, before
        self._subject = ""
        self.message = label(wrap=True)
        self._answers = QGridLayout()
        for place in range(_COLUMNS):
            self._answers.setColumnStretch(place, 1)
        self.count = IntegerBox()
        self.count.setRange(0, MOST_UNITS)
        self.count.setSuffix(" ×")
        self.count.setAccessibleName("How many")
        self.count.valueChanged.connect(lambda count: self._choose("count", str(count)))
        self.hero = self._chooser("Led by", "hero")
        self.use = self._chooser("What this line is", "use")
        self.another = button("Another…", self._browse, glyph="search", hint="Pick from the whole catalogue")
        self.leave_out = button("Leave out", partial(self._choose, "name", LEAVE_OUT), glyph="minus")
        self._use_label = label("This line is", "muted")
        controls = row(self.count, self.hero, self.another, self.leave_out, None, self._use_label, self.use)
        self.setLayout(column(self.message, self._answers, None, controls, margin=(12, 10), spacing=6))
        self.setMinimumHeight(_HEIGHT)

    def _chooser(self, name: str, aspect: Aspect) -> QComboBox:
        box = combo(name)
        box.setToolTip(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.setMaximumWidth(200)
        box.currentIndexChanged.connect(lambda: self._choose(aspect, box.currentData()))
        return box

    def show_part(self, part: Part | None, asked: Iterable[Question], choices: Choices) -> None:
        self._subject = part.subject if part else ""
        own = [question for question in asked if question.subject == self._subject]
        question = min(own, key=lambda each: each.answer is not None, default=None)
        clear(self._answers)
        answers = [self._answer_button(question, option) for option in question.options] if question else []
        for place, answer in enumerate(answers):
            self._answers.addWidget(answer, *divmod(place, _COLUMNS))
            answer.show()
        controls = (self.count, self.hero, self.another, self.leave_out, self.use)
        for first, second in pairwise((self._before, *answers, *controls)):
            self.setTabOrder(first, second)
        hint = "Change it here, if that is not what was meant." if self._subject else ""
        said = f"{part.text}. {hint}" if part else "Pick a line to change how it is read."
        self.message.setText(question.message if question else said)
        self._show_controls(part, choices, is_asked=question is not None)

    def _show_controls(self, part: Part | None, choices: Choices, *, is_asked: bool) -> None:
        is_name = part is not None and part.is_name
        self.another.setVisible(is_name)
        self.leave_out.setVisible(is_name and not is_asked and part is not None and part.kind == "entry")
        self.count.setVisible(
            part is not None and part.candidate is not None and part.candidate.role != "terrain"
        )
        self.count.blockSignals(True)
        self.count.setValue(part.copies if part else 0)
        self.count.blockSignals(False)
        heroes = part.heroes if part else ()
        fill(self.hero, ((hero.text, hero.value) for hero in heroes), part.hero if part else None)
        self.hero.setVisible(len(heroes) > 1)
        fill(self.use, _USES, choices.get(choice_key(statement_of(self._subject), "use"), ""))
        for widget in (self.use, self._use_label):
            widget.setVisible(bool(self._subject))

    def _answer_button(self, question: Question, option: AnswerOption) -> QPushButton:
        text = self.fontMetrics().elidedText(option.text, Qt.TextElideMode.ElideRight, 200)
        answer = button(text, partial(self.chosen.emit, question.key, option.value))
        answer.setCheckable(True)
        answer.setChecked(option.value == question.answer)
        role, _, entry_id = option.value.partition(":")
        if role in ("hero", "unit") and (disk := self._session.catalogue.disks.get(entry_id)):
            answer.setIcon(QIcon(self._session.pictures.face(disk, _FACE, _FACE, self.devicePixelRatioF())))
            answer.setIconSize(QSize(_FACE, _FACE))
        answer.setMinimumHeight(_FACE + 12)
        return answer

    def _choose(self, aspect: Aspect, value: str) -> None:
        subject = statement_of(self._subject) if aspect == "use" else self._subject
        self.chosen.emit(choice_key(subject, aspect), value)

    def _browse(self) -> None:
        from builder.app.ui.entries.entry_list import NewEntryDialog

        catalogue = self._session.catalogue
        zones = (*catalogue.deployment_cards.values(), catalogue.plain_zone)
        entries = [*catalogue.disks.values(), *catalogue.command_cards.values(), *zones]
        with disposing(NewEntryDialog(self, "Which did you mean?", catalogue, entries, name=None)) as dialog:
            if dialog.exec() and (entry := dialog.entries.current):
                self._choose("name", key_of(entry))
