"""The dialog that shows what a box file would change, and lets the player choose."""

from textwrap import wrap

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.theme import colours
from builder.app.ui.widgets import button, column, default_button, label, row, tip
from builder.box.sharing import BoxDifference, DifferenceKind

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_MOST_LINES = 8
# A tree does not wrap its text, so it is wrapped here, to this many characters in each column.
_LINE_LENGTHS = (26, 48, 48)
_TITLE_WIDTH = 250


class BoxImportDialog(QDialog):
    """Each difference, with a tick. What would replace something of the player's starts unticked."""

    def __init__(self, parent: QWidget, name: str, differences: list[BoxDifference]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import a box")
        self.tree = QTreeWidget()
        self.tree.setAccessibleName("Differences")
        self.tree.setHeaderLabels(["What", "Yours", "In the file"])
        self.tree.setAlternatingRowColors(True)
        self.tree.setColumnWidth(0, _TITLE_WIDTH)
        for place in (1, 2):
            self.tree.header().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self._groups: dict[DifferenceKind, QTreeWidgetItem] = {}
        self.items = [(self._add_item(each), each) for each in differences]
        for kind, group in self._groups.items():
            group.setText(0, f"{kind} ({group.childCount()})")
            group.setExpanded(kind is not DifferenceKind.CONFIRMATION or len(self._groups) == 1)
        self._take = default_button("", self.accept)
        self.tree.itemChanged.connect(self._count)
        advice = "Tick what you want. Nothing else in your library changes."
        if any(each.displaces for each in differences):
            advice += " What has a warning would replace a version of your own."
        everything = button("Tick all", lambda: self._tick_all(_TICKED))
        nothing = button("Tick none", lambda: self._tick_all(_UNTICKED))
        buttons = row(everything, nothing, None, button("Cancel", self.reject), self._take)
        title = label(f"What differs in {f'“{name}”' if name else 'this box'}", "heading", wrap=True)
        self.setLayout(column(title, label(advice, "muted", wrap=True), (self.tree, 1), buttons, margin=16))
        self.resize(980, 600)
        self._count()

    def chosen(self) -> list[BoxDifference]:
        return [difference for item, difference in self.items if item.checkState(0) == _TICKED]

    def _add_item(self, difference: BoxDifference) -> QTreeWidgetItem:
        if (group := self._groups.get(difference.kind)) is None:
            group = self._groups[difference.kind] = QTreeWidgetItem(self.tree)
            group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            group.setFirstColumnSpanned(True)
            font = group.font(0)
            font.setBold(True)
            group.setFont(0, font)
        item = QTreeWidgetItem(group)
        for place, text in enumerate((difference.title, difference.mine, difference.theirs)):
            parts = (wrap(part, _LINE_LENGTHS[place], max_lines=_MOST_LINES) for part in text.splitlines())
            lines = [line for part in parts for line in part]
            item.setText(place, "\n".join(lines))
            item.setSizeHint(place, QSize(0, len(lines) * self.fontMetrics().lineSpacing() + 10))
            item.setToolTip(place, tip(*text.splitlines()))
            item.setTextAlignment(place, Qt.AlignmentFlag.AlignVCenter)
        if difference.displaces:
            item.setIcon(0, icon("warning", colours().warning))
        item.setCheckState(0, _UNTICKED if difference.displaces else _TICKED)
        return item

    def _tick_all(self, state: Qt.CheckState) -> None:
        for group in self._groups.values():
            group.setCheckState(0, state)

    def _count(self) -> None:
        taken = len(self.chosen())
        self._take.setText(f"Take {taken} of {len(self.items)}")
        self._take.setEnabled(bool(taken))
