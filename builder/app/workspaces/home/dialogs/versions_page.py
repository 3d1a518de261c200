"""A list's named versions, and how each differs from another or from the list as it is now."""

from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from builder.app.ui.widgets import button, column, combo, fill, framed, label, row, scrolling
from builder.app.workspaces.home.dialogs.logbook_page import LogbookPage
from builder.app.workspaces.home.logbook_model import LogbookModel
from builder.english.words import day_in_words
from builder.library.documents.logbook import ListVersion

NOW = -1
NO_VERSIONS = "Keep a version before you change the list. You can then see what you changed, and go back."


class VersionsPage(LogbookPage):
    """The versions, the latest first, beside the differences."""

    open_wanted = Signal(object)
    restore_wanted = Signal(object)
    rank_wanted = Signal()

    def __init__(self, model: LogbookModel) -> None:
        super().__init__(model, "Versions", {"Version": True, "Kept": False, "Results": False})
        self._versions: list[ListVersion] = []
        self.name = QLineEdit()
        self.name.setAccessibleName("Name of the version")
        self.name.setPlaceholderText("A name for the list as it is now, such as “Club night”")
        self.name.setMaxLength(100)
        self.other = combo("Compare with")
        self.other.setSizeAdjustPolicy(self.other.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.differences = label(role="sentence", wrap=True)
        self.differences.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = [
            button("Go back to it", lambda: self.restore_wanted.emit(self._version), glyph="undo"),
            button("Open as a new list", lambda: self.open_wanted.emit(self._version), glyph="copy"),
            button("Remove", lambda: self.remove(self._version, f"“{self._version.name}”"), glyph="trash"),
        ]
        self._rank = button("Rank them in the lab", self.rank_wanted.emit, glyph="lab")
        self._from = label("From this version to", "muted")
        comparison = column(
            row(self._from, (self.other, 1)),
            (scrolling(column(self.differences, None)), 1),
            margin=12,
        )
        keep = button("Keep this version", self._keep, role="primary")
        self.setLayout(
            column(
                row((self.name, 1), keep),
                (row((self.table, 6), (framed(comparison), 5)), 1),
                row(*self._buttons, None, self._rank),
                margin=(0, 10),
            )
        )
        self.name.returnPressed.connect(self._keep)
        self.table.itemSelectionChanged.connect(self._compare)
        self.other.currentIndexChanged.connect(self._compare)
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def _version(self) -> ListVersion:
        return self._versions[self.row]

    def _keep(self) -> None:
        if self.save(lambda: self.model.keep_version(self.name.text())):
            self.name.clear()

    def _refresh(self) -> None:
        self.table.clear()
        self._versions = versions = list(self.model.logbook.versions[::-1])
        fill(self.other, [("the list as it is now", NOW), *((v.name, n) for n, v in enumerate(versions))])
        self.show_rows(
            (v.name, day_in_words(v.kept_on, date.today()), self.model.results_of(v)) for v in versions
        )
        self._compare()

    def _compare(self) -> None:
        for each in (*self._buttons, self._rank, self._from, self.other):
            each.setVisible(self.row >= 0)
        if self.row < 0:
            self.differences.setText(NO_VERSIONS)
            return
        place = self.other.currentData()
        lines = self.model.differences(self._version, None if place == NOW else self._versions[place])
        self.differences.setText("\n\n".join(lines) or "They are the same.")
