"""The dialogs about how a typed list or roster was read."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QFrame,
    QGridLayout,
    QPlainTextEdit,
    QRadioButton,
    QWidget,
)

from builder.app.session import AppSession
from builder.app.ui.dialogs import disposing
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, default_button, label, literal, row, scrolling
from builder.formats.errors import quoted
from builder.formats.lists.draft import DISKS, LEAVE_OUT, Doubt
from builder.formats.lists.names import key_of

COLUMNS = 3
FACE = 40
MOST_CANDIDATES = 11
# A list of nothing but nonsense has hundreds of doubts, and each face takes a while to draw.
MOST_PICTURED = 12


class Question(QFrame):
    """One name in doubt. Nothing is chosen beforehand, so no name is ever settled by accident."""

    def __init__(self, doubt: Doubt, session: AppSession, *, pictured: bool) -> None:
        super().__init__()
        styled(self, "panel")
        self._session, self._pictured = session, pictured
        self.answers: dict[str, QRadioButton] = {}
        self.group = QButtonGroup(self)
        self._grid = QGridLayout()
        for place in range(COLUMNS):
            self._grid.setColumnStretch(place, 1)
        why = "could be several things" if doubt.ambiguous else "is not a known disk or card"
        heading = row(
            (label(quoted(doubt.text), "heading", wrap=True), 1), label(f"Line {doubt.line} {why}", "muted")
        )
        self.setLayout(column(heading, self._grid, margin=(12, 8), spacing=4))
        for candidate in doubt.candidates[:MOST_CANDIDATES]:
            self._offer(candidate.key, candidate.name)
        self._offer(LEAVE_OUT, "Leave it out")
        self._another = button(
            "Another…", self._browse, glyph="search", role="quiet", hint="Pick from the whole catalogue"
        )
        heading.addWidget(self._another)
        self.setTabOrder(self.answers[LEAVE_OUT], self._another)

    @property
    def choice(self) -> str | None:
        return next((key for key, answer in self.answers.items() if answer.isChecked()), None)

    def _offer(self, key: str, name: str) -> None:
        answer = QRadioButton(self.fontMetrics().elidedText(literal(name), Qt.TextElideMode.ElideRight, 170))
        role, _, entry_id = key.partition(":")
        if self._pictured and role in DISKS and (disk := self._session.catalogue.disks.get(entry_id)):
            answer.setIcon(QIcon(self._session.pictures.face(disk, FACE, FACE, self.devicePixelRatioF())))
            answer.setIconSize(QSize(FACE, FACE))
        self._grid.addWidget(answer, *divmod(len(self.answers), COLUMNS))
        self.group.addButton(answer)
        self.answers[key] = answer

    def _browse(self) -> None:
        from builder.app.ui.forms.entry_list import NewEntryDialog

        catalogue = self._session.catalogue
        zones = (*catalogue.deployment_cards.values(), catalogue.plain_zone)
        entries = [*catalogue.disks.values(), *catalogue.command_cards.values(), *zones]
        with disposing(NewEntryDialog(self, "Which did you mean?", catalogue, entries, name=None)) as dialog:
            if dialog.exec() and (entry := dialog.entries.current):
                if key_of(entry) not in self.answers:
                    self._offer(key_of(entry), entry.name)
                self.answers[key_of(entry)].setChecked(True)


class DoubtsDialog(QDialog):
    def __init__(self, parent: QWidget, doubts: Sequence[Doubt], session: AppSession) -> None:
        super().__init__(parent)
        self.setWindowTitle("Names in doubt")
        self.questions = {
            doubt.key: Question(doubt, session, pictured=place < MOST_PICTURED)
            for place, doubt in enumerate(doubts)
        }
        for question in self.questions.values():
            question.group.buttonToggled.connect(self._chosen)
        self.open_button = default_button("Open the list", self.accept)
        self._leave = button("Leave out the rest", self._leave_out, hint="Every name that has no answer yet")
        listed = column(*self.questions.values(), None)
        buttons = row(self._leave, None, button("Cancel", self.reject), self.open_button)
        self.setLayout(
            column(
                label("Which did you mean?", "title"), (scrolling(listed), 1), buttons, margin=20, spacing=12
            )
        )
        self.resize(780, min(620, 150 + listed.sizeHint().height()))
        self._chosen()

    def choices(self) -> dict[str, str]:
        return {key: choice for key, question in self.questions.items() if (choice := question.choice)}

    def _leave_out(self) -> None:
        for question in self.questions.values():
            if not question.choice:
                question.answers[LEAVE_OUT].setChecked(True)
        self.open_button.setFocus()

    def _chosen(self) -> None:
        settled = all(question.choice for question in self.questions.values())
        self.open_button.setEnabled(settled)
        self._leave.setEnabled(not settled)


def show_notes(parent: QWidget, notes: Sequence[str]) -> None:
    with disposing(QDialog(parent)) as dialog:
        dialog.setWindowTitle("How the list was read")
        text = QPlainTextEdit("\n".join(notes))
        text.setReadOnly(True)
        text.setAccessibleName("Notes")
        close = row(None, default_button("Close", dialog.accept))
        dialog.setLayout(column(label("Check how this was read", "title"), text, close, margin=20))
        dialog.resize(620, 420)
        dialog.exec()
