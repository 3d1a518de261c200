"""What the start page shows and what is chosen there. It knows no widget."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from builder.app.ui.session import AppSession
from builder.library.documents import edits
from builder.library.documents.index import DocumentIndex, ListedDocument
from builder.library.documents.logbook import Logbook, change_logbook, tags_from
from builder.library.documents.search import DocumentGroup, DocumentOrder, groups_of, in_order, matching
from builder.library.lab_results import LabResult

# Reading stops for the window's sake after this long, and goes on at its next idle moment.
SLICE_SECONDS = 0.008
# While many files are being read, the page is brought up to date this often.
SHOW_SECONDS = 0.25


class HomeModel(QObject):
    """The listed documents, as searched, sorted and chosen. A change raises `OSError` or `Unreadable`."""

    changed = Signal()
    chosen_changed = Signal()
    scanned = Signal()

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self.session, self.folder = session, session.lists_folder
        self.index = DocumentIndex(self.folder)
        self.group, self.order = DocumentGroup.ALL, DocumentOrder.LATEST
        self.query = self.tag = ""
        self.shown: list[ListedDocument] = []
        self.counts: Counter[str] = Counter()
        self.tags: list[str] = []
        self._in_group: list[ListedDocument] = []
        # Files, in the order they were chosen.
        self._chosen: dict[str, None] = {}
        self._to_read: list[str] = []
        self._shown_at = 0.0
        self._is_paused = False
        self._reader = QTimer(self)
        self._reader.setInterval(1)
        self._reader.timeout.connect(self.read_some)

    # What is shown

    @property
    def is_newcomer(self) -> bool:
        return not (self.counts[DocumentGroup.ALL] or self.counts[DocumentGroup.DELETED])

    @property
    def is_reading(self) -> bool:
        return bool(self._to_read)

    def lab_result(self, document: ListedDocument) -> LabResult | None:
        return self.session.lab_results.by_key(document.summary.lab_key)

    def rescan(self) -> None:
        """Looks at the disk again."""
        self.index.scan()
        self._arrange()
        self.read_some()
        self.scanned.emit()

    def set_paused(self, is_paused: bool) -> None:
        """Files are read only while the page is on show, so that no other tab is slowed."""
        self._is_paused = is_paused
        self._keep_reading()

    def read_some(self) -> None:
        deadline, has_read = perf_counter() + SLICE_SECONDS, False
        while self._to_read and not (has_read and perf_counter() > deadline):
            self.index.read(self._to_read.pop())
            has_read = True
        if has_read and (not self._to_read or perf_counter() > self._shown_at + SHOW_SECONDS):
            self._arrange()
        if has_read and not self._to_read:
            self.index.save()
        self._keep_reading()

    def _keep_reading(self) -> None:
        if self._to_read and not self._is_paused:
            self._reader.start()
        else:
            self._reader.stop()

    def show_group(self, group: DocumentGroup) -> None:
        self.group = group
        self._arrange()

    def sort_by(self, order: DocumentOrder) -> None:
        self.order = order
        self._arrange()

    def search(self, query: str) -> None:
        self.query = query
        self._narrow()

    def show_tag(self, tag: str) -> None:
        self.tag = tag
        self._narrow()

    def _arrange(self) -> None:
        documents = self.index.documents.values()
        self.counts = Counter(group for each in documents for group in groups_of(each))
        own = [each for each in documents if each.whereabouts in ("folder", "elsewhere")]
        self.tags = sorted(tags_from({tag for each in own for tag in each.tags}), key=str.casefold)
        if self.tag not in self.tags:
            self.tag = ""
        if self.is_newcomer or (self.group is DocumentGroup.DELETED and not self.counts[self.group]):
            self.group = DocumentGroup.ALL
        if self.is_newcomer:
            self.query = ""
        group = DocumentGroup.EXAMPLES if self.is_newcomer else self.group
        self._in_group = [each for each in documents if group in groups_of(each)]
        if group is DocumentGroup.EXAMPLES and self.order is DocumentOrder.LATEST:
            self._in_group.sort(key=self._example_rank)
        else:
            self._in_group = in_order(self._in_group, self.order, self.session.lab_results)
        self._chosen = dict.fromkeys(each.file for each in self._in_group_chosen())
        # What is on show is read first, and from the top.
        wanted = dict.fromkeys(each.file for each in (*self._in_group, *own))
        self._to_read = [file for file in reversed(wanted) if file in self.index.unread]
        self._shown_at = perf_counter()
        self._keep_reading()
        self._narrow()

    def _example_rank(self, example: ListedDocument) -> int:
        """An example army is named after its race, and the core races come first. Warbands follow."""
        races, race = list(self.session.catalogue.races), example.path.name.removesuffix(".army.json")
        return races.index(race) if race in races else len(races)

    def _narrow(self) -> None:
        self.shown = matching(self._in_group, self.query, self.tag)
        self.changed.emit()
        self.chosen_changed.emit()

    # Choosing. A search leaves the choice alone, so that lists can be gathered from several.

    @property
    def chosen(self) -> list[ListedDocument]:
        return [self.index.documents[file] for file in self._chosen]

    def _in_group_chosen(self) -> list[ListedDocument]:
        present = {each.file: each for each in self._in_group} if self._chosen else {}
        return [present[file] for file in self._chosen if file in present]

    @property
    def has_chosen(self) -> bool:
        return bool(self._chosen)

    def is_chosen(self, document: ListedDocument) -> bool:
        return document.file in self._chosen

    def choose(self, documents: Iterable[ListedDocument], *, on: bool = True) -> None:
        for document in documents:
            if on:
                self._chosen[document.file] = None
            else:
                self._chosen.pop(document.file, None)
        self.chosen_changed.emit()

    def choose_none(self) -> None:
        self.choose(self.chosen, on=False)

    # Changes. Call `rescan` after them.

    def pin(self, document: ListedDocument, *, on: bool) -> None:
        self._change_logbook(document, lambda logbook: logbook.but(pinned=on))

    def retag(self, document: ListedDocument, add: Iterable[str], remove: Iterable[str]) -> None:
        unwanted = set(map(str.casefold, remove))

        def change(logbook: Logbook) -> Logbook:
            kept = (tag for tag in logbook.tags if tag.casefold() not in unwanted)
            return logbook.but(tags=tags_from((*kept, *add)))

        self._change_logbook(document, change)

    def _change_logbook(self, document: ListedDocument, change: Callable[[Logbook], Logbook]) -> None:
        change_logbook(self.folder, document.path, change)

    def rename(self, document: ListedDocument, title: str) -> None:
        self.session.follow_moves({document.path: edits.rename_document(self.folder, document.path, title)})

    def duplicate(self, document: ListedDocument) -> Path:
        return edits.duplicate_document(self.folder, document.path, f"{document.summary.name[:190]} (copy)")

    def send(self, document: ListedDocument, into: Path) -> Path:
        return edits.send_document(self.folder, document.path, document.summary.name, into)

    def delete(self, documents: list[ListedDocument], gone: dict[Path, Path]) -> None:
        """Fills `gone` as it goes, for `put_back`. A file elsewhere is only taken off the page."""
        try:
            for each in documents:
                gone[each.path] = self.folder.delete(each.path) if each.whereabouts == "folder" else each.path
        finally:
            self.session.forget_files(gone)
            self.session.follow_moves(gone)

    def put_back(self, paths: Iterable[Path]) -> None:
        """Each is a deleted file, or a file elsewhere that was taken off the page."""
        back: dict[Path, Path] = {}
        try:
            for path in paths:
                back[path] = self.folder.put_back(path) if self.folder.is_deleted(path) else path
        finally:
            self.session.follow_moves(back)
            self.session.list_files(back.values())
