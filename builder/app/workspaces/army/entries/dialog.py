"""The dialog that gives a verdict on every file in a folder, and prints the armies."""

from collections import Counter
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidget, QTreeWidgetItem

from builder.app.shell.jobs import Job, JobBar
from builder.app.shell.opening import read_with_help
from builder.app.shell.print_preview.dialog import LONGEST_TEXT, TYPING_PAUSE_MS
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.icons import icon
from builder.app.ui.theme import colours
from builder.app.ui.widgets import (
    button,
    clear,
    column,
    combo,
    default_button,
    delayed,
    framed,
    label,
    row,
    scrolling,
    tip,
)
from builder.app.workspaces.army.entries.checking import (
    CheckedEntry,
    EventEntry,
    EventTerms,
    Standing,
    check_entries,
)
from builder.app.workspaces.army.printouts import preview_rosters
from builder.english.words import counted
from builder.formats.documents import Loaded, read_document
from builder.formats.errors import cause_of
from builder.formats.folders import files_under
from builder.formats.lists.reading import Choices
from builder.library.entry_answers import Answers, EntryAnswers
from builder.model.army import MOST_REGIMENTS

MOST_ENTRIES = 500
ANY = "any"
_TERMS = (
    "Every list is judged by your disks and rules. One that is unclear is not printed until you answer. "
    "Your answers and the names that you type are kept for next time."
)
_ANSWERS_DAMAGED = (
    "Your earlier answers and typed names cannot be read, so you will be asked again. "
    "Their file, {}, is damaged. A copy of it will be kept beside it."
)
FORMATS = (("Tournament", "tournament"), ("Open", "open"), ("Core box", "core"), ("As each list says", ANY))
# In the order of the table: what needs the organiser comes first.
STANDINGS: dict[Standing, str] = {
    "illegal": "Not legal",
    "unclear": "Unclear",
    "unread": "Not read",
    "copy": "Sent twice",
    "legal": "Legal",
}


def _mark(standing: Standing) -> QIcon:
    if standing in ("legal", "illegal"):
        return icon("check", colours().good) if standing == "legal" else icon("error", colours().error)
    return icon("copy") if standing == "copy" else icon("warning", colours().warning)


class EntriesDialog(QDialog):
    """A row for each file, beside what was found in the chosen one. No file is changed."""

    def __init__(self, shell: Shell, folder: Path) -> None:
        super().__init__(shell)
        self.setWindowTitle("Check a folder of entries")
        self._shell, self._folder, self._catalogue = shell, folder, shell.session.catalogue
        self._entries: dict[Path, EventEntry] = {}
        self._kept = EntryAnswers(shell.session.library.folder)
        self._unsaved: dict[str, Answers] = {}
        self.checked: list[CheckedEntry] = []
        self.format = combo("Format", FORMATS)
        sizes = ((counted(n, "regiment"), n) for n in range(1, MOST_REGIMENTS + 1))
        self.regiments = combo("Regiments", (("Any size", 0), *sizes))
        self.table = QTreeWidget()
        self.table.setAccessibleName("Entries")
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(["Verdict", "File", "Player"])
        self.table.setColumnWidth(0, 110)
        self.table.setColumnWidth(1, 230)
        self._findings, self._progress = column(spacing=6), JobBar()
        self.tally = label(role="heading", wrap=True)
        self.answer_button = button("Answer its questions…", self._answer)
        self.print_button = default_button("Print…", self._print)
        self.player = QLineEdit()
        self.player.setAccessibleName("Player")
        self.player.setPlaceholderText("A name for the sheet")
        self._player_label = label("Player", "muted")
        self.player.setMaxLength(LONGEST_TEXT)
        self.player.textEdited.connect(self._name_player)
        self._pause = delayed(self, TYPING_PAUSE_MS, self._check)
        side = column(
            (scrolling(column(self._findings, None)), 1),
            row(self.answer_button, None),
            row(self._player_label, self.player),
            margin=12,
        )
        title = label(f"Entries in “{folder.name[:60]}”", "title")
        terms = label(_TERMS, "muted", wrap=True)
        if self._kept.is_damaged:
            terms = label(_ANSWERS_DAMAGED.format(self._kept.path), "warning", wrap=True)
        self.setLayout(
            column(
                row((title, 1), label("Hold them to", "muted"), self.format, self.regiments),
                row((self.tally, 1), self._progress),
                (row((self.table, 1), (framed(side), 1), spacing=12), 1),
                row(
                    (terms, 1),
                    button("Close", self.accept),
                    self.print_button,
                ),
                margin=20,
            )
        )
        self.resize(1040, 600)
        self.format.currentIndexChanged.connect(self._check)
        self.regiments.currentIndexChanged.connect(self._check)
        self.table.itemSelectionChanged.connect(self._show_findings)
        self.table.setFocus()
        self._check()
        self.job = Job(self, self._read_all, self._take)
        self._progress.follow(self.job, "Reading")

    @property
    def terms(self) -> EventTerms:
        format = self.format.currentData()
        regiments = None if format == "tournament" else self.regiments.currentData() or None
        return EventTerms(None if format == ANY else format, regiments)

    @property
    def current(self) -> CheckedEntry | None:
        place = self.table.currentIndex().row()
        return self.checked[place] if 0 <= place < len(self.checked) else None

    def _read_all(self, job: Job) -> list[EventEntry] | str:
        paths, entries = list(islice(files_under(self._folder), MOST_ENTRIES + 1)), list[EventEntry]()
        if len(paths) > MOST_ENTRIES:
            return f"It holds over {MOST_ENTRIES} files. Choose a folder with only the entries in it."
        for path in paths:
            job.report(len(entries), len(paths))
            entries.append(EventEntry.read(path, self._catalogue, self._kept))
        return entries or "It holds no file. Save each player's list in it, in any form."

    def _take(self, entries: list[EventEntry] | str) -> None:
        if isinstance(entries, str):
            self.tally.setText(entries)
        else:
            self._entries = {entry.path: entry for entry in entries}
            self._check()

    def _check(self) -> None:
        shown, terms = self.current, self.terms
        self.regiments.setVisible(terms.format != "tournament")
        self._pause.stop()
        self._save()
        self.table.blockSignals(True)
        self.table.clear()
        self.checked = sorted(
            check_entries(self._entries.values(), terms, self._catalogue),
            key=lambda each: (list(STANDINGS).index(each.standing), str(each.entry.path).casefold()),
        )
        for each in self.checked:
            file, army = str(each.entry.path.relative_to(self._folder)), each.entry.army
            item = QTreeWidgetItem(self.table, [STANDINGS[each.standing], file, army.player if army else ""])
            item.setIcon(0, _mark(each.standing))
            item.setToolTip(1, tip(file))
            if each.repeat and not each.repeat.is_copy:
                item.setIcon(2, icon("warning", colours().warning))
                item.setToolTip(2, tip(each.repeat.message))
            if each is self.checked[0] or (shown and each.entry.path == shown.entry.path):
                self.table.setCurrentItem(item)
        self.table.blockSignals(False)
        counts = Counter(each.standing for each in self.checked)
        order = sorted(STANDINGS, key=lambda standing: standing != "legal")
        if self.checked:
            self.tally.setText(", ".join(f"{counts[s]} {STANDINGS[s].lower()}" for s in order if counts[s]))
        armies = counts["legal"] + counts["illegal"]
        self.print_button.setText(f"Print {counted(armies, 'list')}…" if armies else "Print…")
        self.print_button.setEnabled(bool(armies))
        self._show_findings()

    def _show_findings(self) -> None:
        clear(self._findings)
        current = self.current
        is_unclear = bool(current and current.entry.is_unclear)
        self.answer_button.setVisible(is_unclear or bool(current and current.entry.answers.choices))
        self.answer_button.setText("Answer its questions…" if is_unclear else "Answer its questions again…")
        self.answer_button.setAccessibleName(self.answer_button.text())
        for each in (self._player_label, self.player):
            each.setVisible(bool(current and current.entry.army))
        if current is None:
            return
        # The name may have been typed since the last check.
        entry, verdict = self._entries[current.entry.path], current.verdict
        if entry.army and entry.army.player != self.player.text().strip():
            self.player.setText(entry.army.player)
        lines = [(entry.named.name if entry.named else entry.path.name, "heading")]
        if current.repeat:
            lines.append((current.repeat.message, "warning"))
        if verdict:
            lines += [(f"{fault.message.rstrip('.')}.", "error") for fault in verdict.errors]
            lines += [(f"{fault.message.rstrip('.')}.", "warning") for fault in verdict.warnings]
            lines += [(line, "") for line in verdict.outline]
        else:
            lines += [(line, "") for line in entry.problem.splitlines()]
        if entry.notes:
            lines += [("HOW IT WAS READ", "caption"), ("\n".join(entry.notes), "muted")]
        for text, role in lines:
            self._findings.addWidget(label(text, role, wrap=True))

    def _name_player(self, typed: str) -> None:
        if current := self.current:
            self._change(current.entry.with_player(typed.strip()))
            self._pause.start()

    def _answer(self) -> None:
        if (current := self.current) is None:
            return
        path, tried = current.entry.path, list[Choices]()

        def read(choices: Choices) -> Loaded:
            tried.append(choices)
            return read_document(path, self._catalogue, choices)

        self._save()
        if read_with_help(self, path.name, read):
            self._change(EventEntry.read(path, self._catalogue, self._kept, tried[-1]))
            self._check()
            self.table.setFocus()

    def _change(self, entry: EventEntry) -> None:
        self._entries[entry.path] = entry
        self._unsaved[entry.key] = entry.answers

    def _save(self) -> str:
        """Returns why it failed, if it did. It is then tried again with the next change, and on closing."""
        try:
            if self._unsaved:
                self._kept.add(self._unsaved)
        except OSError as error:
            return cause_of(error)
        self._unsaved = {}
        return ""

    def done(self, result: int) -> None:
        if cause := self._save():
            headline = "Your answers and the names that you typed could not be kept."
            if not dialogs.confirm_loss(self, headline, cause, "Close anyway"):
                return
        super().done(result)

    def _print(self) -> None:
        self._check()
        in_order = sorted(self.checked, key=lambda each: str(each.entry.path).casefold())
        armies = filter(None, (each.to_print(self.terms) for each in in_order))
        preview_rosters(self._shell.current, [(army, None) for army in armies], None, is_own=False)


def show_entries(shell: Shell, folder: Path) -> None:
    with dialogs.disposing(EntriesDialog(shell, folder)) as dialog:
        dialog.exec()
        dialog.job.cancel()


def choose_entries(shell: Shell) -> None:
    if folder := dialogs.choose_folder(shell, "Choose the folder that holds the entries"):
        show_entries(shell, folder)
