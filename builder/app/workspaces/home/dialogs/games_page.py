"""The record of the games that a list has played on a real table."""

from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QLineEdit

from builder.app.ui.widgets import button, column, combo, fill, label, row
from builder.app.workspaces.home.dialogs.logbook_page import LogbookPage
from builder.app.workspaces.home.logbook_model import LogbookModel
from builder.english.words import day_in_words
from builder.library.documents.logbook import RESULTS, RealGame, record_in_words

COLUMNS = {"Played": False, "Result": False, "Against": True, "Version": True, "Notes": True}


def _field(name: str, prompt: str, longest: int) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(name)
    field.setPlaceholderText(prompt)
    field.setMaxLength(longest)
    return field


class RealGamesPage(LogbookPage):
    """A form for one game, over the games so far, the latest first."""

    def __init__(self, model: LogbookModel) -> None:
        super().__init__(model, "Real games", COLUMNS)
        self._games: list[RealGame] = []
        self.outcome = combo("Result", ((result.capitalize(), result) for result in RESULTS))
        self.opponent = _field("Opponent", "Against whom, such as “Anna's Orcs”", 200)
        self.day = QDateEdit(QDate.currentDate())
        self.day.setAccessibleName("Date")
        self.day.setDisplayFormat("d MMM yyyy")
        self.version = combo("Version played")
        self.version.setFixedWidth(190)
        self.notes = _field("Notes", "The score, and what you learned", 2000)
        self.record = label(role="heading")
        self._remove = button(
            "Remove", lambda: self.remove(self._games[self.row], "this game"), glyph="trash"
        )
        self.setLayout(
            column(
                row(self.outcome, (self.opponent, 1), self.day, self.version),
                row((self.notes, 1), button("Add this game", self._add, role="primary")),
                (self.table, 1),
                row(self.record, None, self._remove),
                margin=(0, 10),
            )
        )
        for field in (self.opponent, self.notes):
            field.returnPressed.connect(self._add)
        model.changed.connect(self._refresh)
        self._refresh()

    def _add(self) -> None:
        game = RealGame(
            played_on=date.fromisoformat(self.day.date().toString("yyyy-MM-dd")),
            result=self.outcome.currentData(),
            opponent=self.opponent.text().strip(),
            version=self.version.currentData(),
            notes=self.notes.text().strip(),
        )
        if self.save(lambda: self.model.add_game(game)):
            self.opponent.clear()
            self.notes.clear()

    def _refresh(self) -> None:
        logbook, current = self.model.logbook, self.model.current_version
        names = [(each.name, each.name) for each in logbook.versions[::-1]]
        fill(self.version, [("No named version", ""), *names], current.name if current else "")
        self.version.setVisible(bool(names))
        self._games = sorted(logbook.games, key=lambda game: game.played_on)[::-1]
        self.show_rows(
            (day_in_words(g.played_on, date.today()), g.result.capitalize(), g.opponent, g.version, g.notes)
            for g in self._games
        )
        self.record.setText(record_in_words(self._games) or "No games yet. Add your first above.")
        self._remove.setEnabled(bool(self._games))
