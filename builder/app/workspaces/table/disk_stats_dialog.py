"""What each disk did, as a table to sort."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import font
from builder.app.ui.widgets import column, combo, default_button, label, row
from builder.art.palette import seat_colour
from builder.battles.narration.disk_stats import COLUMNS, DAMAGE_COLUMNS, DiskStats, battle_stats
from builder.battles.timeline import BattleTimeline


class DiskStatsDialog(QDialog):
    """A row for each disk of a battle, under its side."""

    def __init__(self, parent: QWidget, timeline: BattleTimeline, pictures: Pictures) -> None:
        super().__init__(parent)
        self.setWindowTitle("What each disk did")
        self.table = QTreeWidget()
        self.table.setAccessibleName("What each disk did")
        self.table.setStyleSheet("QTreeView::item { padding-right: 14px }")
        titles = ["Disk", *COLUMNS.values(), "Fate"]
        self.table.setHeaderLabels(titles)
        titled = {seat: noun.name for seat, noun in enumerate(timeline.names.players)}
        titled |= {disk.owner: "Neutral" for disk in timeline.frames[-1].disks if disk.owner < 0}
        sides = {seat: QTreeWidgetItem(self.table, [title]) for seat, title in titled.items()}
        for seat, side in sides.items():
            side.setFont(0, font(14, bold=True))
            side.setData(0, Qt.ItemDataRole.DecorationRole, QColor(seat_colour(seat)))
        for disk, stats in zip(timeline.frames[-1].disks, battle_stats(timeline.record).disks, strict=True):
            item = QTreeWidgetItem(sides[disk.owner], [timeline.names.disk(disk.number).name])
            item.setIcon(
                0, QIcon(pictures.face(timeline.catalogue.disks[disk.id], 20, 20, self.devicePixelRatioF()))
            )
            for place, name in enumerate(COLUMNS, 1):
                item.setData(place, Qt.ItemDataRole.DisplayRole, getattr(stats, name))
            # A hidden disk must read just as one in reserve does.
            told = DiskStats() if disk.place == "hidden" else stats
            item.setText(len(COLUMNS) + 1, told.fate_in_words(timeline.names))
        self.table.expandAll()
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(1, Qt.SortOrder.DescendingOrder)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.order = combo("Sort by", ((title, place) for place, title in enumerate(titles)), 1)
        self.order.activated.connect(self._sort)
        self.table.header().sortIndicatorChanged.connect(self.order.setCurrentIndex)
        close = row(label("Sort by", "muted"), self.order, None, default_button("Close", self.accept))
        self.setLayout(
            column(
                label("What each disk did", "title"),
                label(DAMAGE_COLUMNS, "muted"),
                self.table,
                close,
                margin=20,
            )
        )
        # The fates are sentences, so it takes most of a small screen.
        self.resize(min(1240, self.screen().availableSize().width()), 620)

    def _sort(self, place: int) -> None:
        is_number = 0 < place <= len(COLUMNS)
        self.table.sortByColumn(
            place, Qt.SortOrder.DescendingOrder if is_number else Qt.SortOrder.AscendingOrder
        )
