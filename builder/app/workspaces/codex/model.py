"""The codex's model: the section, filter and order, and what is selected and compared. It knows no widget."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from builder.app.shell.worths import worths_of
from builder.app.ui.session import AppSession
from builder.codex.filters import Filtered, filtered
from builder.codex.items import CodexColumn, CodexItem, CodexSection, in_order
from builder.codex.sections import DISKS, SECTIONS, with_worth
from builder.model.components import Disk, Entry
from builder.packs.checks import entry_key

MOST_COMPARED = 5


class CodexView(Enum):
    """A way of showing the items, and its title."""

    TABLE = "Table"
    GALLERY = "Gallery"
    SIDE_BY_SIDE = "Side by side"


class CodexModel(QObject):
    """The session's catalogue, as the items that the player has asked to see."""

    # The section, filter, order or data has changed, and with it `shown`.
    listed = Signal()
    selection_changed = Signal()
    comparison_changed = Signal()
    view_changed = Signal()
    # A passing word for the status bar.
    message = Signal(str)

    def __init__(self, session: AppSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session, self.worths = session, worths_of(session)
        self.section, self.view, self.filter_text = DISKS, CodexView.TABLE, ""
        self.shown: list[CodexItem] = []
        self.selected: CodexItem | None = None
        self.compared: list[CodexItem] = []
        self.matches: dict[CodexSection, Filtered] = {}
        self._orders: dict[CodexSection, tuple[CodexColumn | None, bool]] = {}
        self._items: dict[CodexSection, list[CodexItem]] = {}
        self._source: object = None
        self.worths.changed.connect(self._follow_worths)
        self.reload()

    def reload(self) -> None:
        """Takes up the session's catalogue and unit of length, if they have changed."""
        source = self.session.catalogue, self.session.settings.unit
        if source != self._source:
            self._source, self.catalogue = source, source[0]
            self._plain = {section: list(section.items(*source)) for section in SECTIONS}
            self._follow_worths()

    def _follow_worths(self) -> None:
        # A tab at the back hears of new data only when it comes forward.
        if self.catalogue is not self.session.catalogue:
            return
        disks = [
            with_worth(item, self.worths.of(item.entry)) if isinstance(item.entry, Disk) else item
            for item in self._plain[DISKS]
        ]
        self._items = self._plain | {DISKS: disks}
        by_key = {item.key: item for items in self._items.values() for item in items}
        self.compared = [by_key[item.key] for item in self.compared if item.key in by_key]
        self._filter()
        self.comparison_changed.emit()

    # What is listed

    @property
    def problems(self) -> list[str]:
        return self.matches[self.section].problems

    @property
    def total(self) -> int:
        return len(self._items[self.section])

    @property
    def order(self) -> tuple[CodexColumn | None, bool]:
        """The column that is sorted by, or None for the order of the boxes, and whether the most is first."""
        return self._orders.get(self.section, (None, False))

    def show_section(self, section: CodexSection) -> None:
        if section is not self.section:
            self.section = section
            self._list()
        self._leave_comparison()

    def set_filter(self, text: str) -> None:
        self.filter_text = text
        self._filter(from_top=True)
        self._leave_comparison()

    def sort_by(self, column: CodexColumn | None) -> None:
        """Numbers begin with the most and words with A. Asking again turns the order round."""
        last, descending = self.order
        self._orders[self.section] = (
            column,
            not descending if column == last else bool(column and column.is_number),
        )
        self._list(from_top=True)

    def _filter(self, *, from_top: bool = False) -> None:
        self.matches = {
            section: filtered(self.filter_text, section, items) for section, items in self._items.items()
        }
        self._list(from_top=from_top)

    def _list(self, *, from_top: bool = False) -> None:
        (column, descending), items = self.order, self.matches[self.section].items
        self.shown = in_order(items, column, descending) if column else items
        before, key = self.selected, self.selected.key if self.selected and not from_top else ""
        self.selected = next((item for item in self.shown if item.key == key), next(iter(self.shown), None))
        self.listed.emit()
        if self.selected is not before:
            self.selection_changed.emit()

    def show_view(self, view: CodexView) -> None:
        self.view = view
        self.view_changed.emit()

    def _leave_comparison(self) -> None:
        if self.view is CodexView.SIDE_BY_SIDE:
            self.show_view(CodexView.TABLE)

    # Selecting and comparing

    def select(self, item: CodexItem) -> None:
        if item is not self.selected:
            self.selected = item
            self.selection_changed.emit()

    def reveal(self, entry: Entry) -> None:
        """Selects it, in its own section, and clears the filter if that hides it."""
        for section, items in self._items.items():
            for item in items:
                if item.entry and entry_key(item.entry) == entry_key(entry):
                    if item not in self.matches[section].items:
                        self.set_filter("")
                    self.show_section(section)
                    self.select(item)
                    return

    def toggle_compared(self, item: CodexItem | None = None) -> None:
        """The selected item, unless another is given."""
        if (item := item or self.selected) is None:
            return
        if item in self.compared:
            self.compared.remove(item)
        elif len(self.compared) >= MOST_COMPARED:
            self.message.emit(f"Only {MOST_COMPARED} fit side by side. Take one out first.")
        else:
            self.compared.append(item)
        self.comparison_changed.emit()

    def clear_compared(self) -> None:
        self.compared = []
        self.comparison_changed.emit()
        self._leave_comparison()

    def section_of(self, item: CodexItem) -> CodexSection:
        return next(section for section, items in self._items.items() if item in items)
