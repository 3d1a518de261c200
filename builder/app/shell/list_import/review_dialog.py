"""The dialogs that go through the reading of a list with the player."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from builder.app.shell.list_import.correction_panel import CorrectionPanel
from builder.app.shell.list_import.reading_table import ReadingRow, ReadingTable
from builder.app.ui.dialogs import disposing
from builder.app.ui.session import AppSession
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, combo, default_button, fill, label, row
from builder.army.checks import check_army
from builder.english.words import counted, join
from builder.formats.errors import Unreadable
from builder.formats.lists.reading import (
    ALL_ARMIES,
    LEAVE_OUT,
    WHICH_ARMY,
    ListReader,
    ListReading,
    Question,
    choice_key,
)
from builder.model.army import Army


class ListReviewDialog(QDialog):
    """Shows each line beside its reading, until no question is open. `choices` is what the player has said.

    Where a text holds several armies, the player picks one, or all of them if `may_open_several`.
    """

    def __init__(self, parent: QWidget, session: AppSession, title: str, *, may_open_several: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.session, self._may_open_several = session, may_open_several
        self._choices: dict[str, str] = {}
        self._read: ListReader | None = None
        self.reading: ListReading | None = None
        self.table = ReadingTable()
        self.panel = CorrectionPanel(session, self.table)
        self.status = label(wrap=True)
        self.which = combo("Which army to open")
        self.leave_rest = button(
            "Leave out the rest",
            self._leave_out_the_rest,
            hint="Every unknown name and sentence that has no answer yet",
        )
        self.open_button = default_button("Open the list", self.accept)
        self.table.moved.connect(self._show_current)
        self.panel.chosen.connect(self._choose)
        self.panes = row((column((self.table, 1), self.panel), 5), spacing=12)
        buttons = row(
            (self.status, 1), self.leave_rest, self.which, button("Cancel", self.reject), self.open_button
        )
        self.setLayout(column(label(title, "title"), (self.panes, 1), buttons, margin=20, spacing=12))
        self.resize(860, 660)

    @property
    def choices(self) -> dict[str, str]:
        return self._choices | ({WHICH_ARMY: self.which.currentData()} if self.which.count() else {})

    def review(self, read: ListReader) -> None:
        """Shows this list's reading, at its first question."""
        self._read = read
        self._read_again()
        self.table.go_to(self.first_question())

    def show_no_reading(self, message: str, role: str, *, can_open: bool = False) -> None:
        self.reading = None
        self.table.show_lines(())
        self._show_current()
        fill(self.which, ())
        self.which.hide()
        self.leave_rest.hide()
        self._say(message, role)
        self.open_button.setEnabled(can_open)

    def first_question(self) -> ReadingRow | None:
        return next((each for each in self.table.rows if each.part.kind == "question"), None)

    def _say(self, text: str, role: str) -> None:
        self.status.setText(text)
        styled(self.status, role)
        self.status.style().polish(self.status)

    def _read_again(self) -> None:
        assert self._read is not None
        try:
            self.reading = reading = self._read(self._choices)
        except Unreadable as error:
            self.show_no_reading(str(error), "warning")
            return
        self.table.show_lines(reading.lines)
        self._show_current()
        self._offer_armies(reading.armies)
        self.open_button.setEnabled(not reading.questions)
        self.leave_rest.setVisible(len(self._skippable()) > 1)
        if reading.questions:
            self._say(f"{counted(len(reading.questions), 'question')} to answer first.", "warning")
        elif len(reading.armies) > 1:
            self._say(f"This text holds {len(reading.armies)} armies.", "good")
        elif errors := check_army(reading.armies[0], self.session.catalogue).errors:
            self._say(f"Not legal yet. {errors[0].message}.", "muted")
        else:
            self._say(f"A legal army, led by {self._leaders(reading.armies[0])}.", "good")

    def _leaders(self, army: Army) -> str:
        disks = self.session.catalogue.disks
        return join(disks[each.hero].name for each in army.regiments if each.hero in disks) or "no hero"

    def _offer_armies(self, armies: Sequence[Army]) -> None:
        options = [(f"Only {self._leaders(army)}"[:60], str(place)) for place, army in enumerate(armies)]
        if self._may_open_several:
            options.insert(0, ("Both armies" if len(armies) == 2 else "All the armies", ALL_ARMIES))
        fill(self.which, options if len(armies) > 1 else (), self.which.currentData())
        self.which.setVisible(len(armies) > 1)

    def _show_current(self) -> None:
        current = self.table.current
        self.panel.show_part(
            current.part if current else None, self.reading.asked if self.reading else (), self._choices
        )

    def _choose(self, key: str, value: str) -> None:
        """Goes on to the next question after an answer, and stays on a reading that was changed."""
        current, before = self.table.current, dict(self._choices)
        if value:
            self._choices[key] = value
        else:
            self._choices.pop(key, None)
        self._read_again()
        if self.reading is None:
            # The choice made the list unreadable, as a second reserve does.
            refusal, self._choices = self.status.text(), before
            self._read_again()
            self._say(refusal, "warning")
        same_line = [each for each in self.table.rows if current and each.line.number == current.line.number]
        same = [each for each in same_line if current and each.part.subject == current.part.subject]
        was_question = current is not None and current.part.kind == "question"
        self.table.go_to(
            (self.first_question() if was_question else None) or next(iter(same + same_line), None)
        )
        if was_question:
            (self.table if self.first_question() else self.open_button).setFocus()

    def _skippable(self) -> list[Question]:
        """Not those about a known disk's place, which is seldom meant to be left out."""
        questions = self.reading.questions if self.reading else ()
        questions = tuple(each for each in questions if each.key != choice_key(each.subject, "hero"))
        return [question for question in questions if any(o.value == LEAVE_OUT for o in question.options)]

    def _leave_out_the_rest(self) -> None:
        self._choices |= {question.key: LEAVE_OUT for question in self._skippable()}
        self._read_again()
        self.table.go_to(self.first_question())
        self.open_button.setFocus()


def show_notes(parent: QWidget, notes: Sequence[str]) -> None:
    """Everything that took judgement in reading a list."""
    with disposing(QDialog(parent)) as dialog:
        dialog.setWindowTitle("How the list was read")
        text = QPlainTextEdit("\n".join(notes))
        text.setReadOnly(True)
        text.setAccessibleName("Notes")
        close = row(None, default_button("Close", dialog.accept))
        dialog.setLayout(column(label("Check how this was read", "title"), text, close, margin=20))
        dialog.resize(620, 420)
        dialog.exec()
