"""What can be put on the field: drag it there, or click it and then the field, or press Enter."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from builder.app.ui import piece_search
from builder.app.ui.field.sprites import draw_piece
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import button, column, label, search_box, tip
from builder.app.workspaces.designer.dialogs.own_disk import make_disk
from builder.app.workspaces.designer.model import DesignerModel, Pointer
from builder.app.workspaces.designer.panels.seat_chooser import SeatChooser
from builder.art.palette import FELT
from builder.english import components as english
from builder.english.words import counted
from builder.model.components import DeploymentCard, Disk
from builder.model.scenario import Piece, StartingDisk, Zone
from builder.scenarios.editing.own_disks import own_disks
from builder.scenarios.editing.terrain import size_of
from builder.scenarios.items import Item, middle
from builder.scenarios.layout import MapPiece

WIDTH = 226
_TILE = QSize(101, 92)
PaletteTab = Literal["terrain", "zones", "disks"]
# The title and the hint.
_TABS: dict[PaletteTab, tuple[str, str]] = {
    "terrain": ("Terrain", "Each row is a piece's two sides."),
    "zones": ("Zones", "On a seat's edge, a zone is that seat's. Anywhere else, it is for:"),
    "disks": ("Disks", "It starts on the table for:"),
}
_CARD_TILE = _TILE + QSize(0, 44)


class PaletteEntry(NamedTuple):
    """Something that can be placed, and how it is shown."""

    name: str
    lines: list[str]
    item: Item
    picture: MapPiece | DeploymentCard | Disk


class _PaletteDelegate(QStyledItemDelegate):
    """The painter of the palette's tiles."""

    def __init__(self, grid: "PaletteGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        is_card = isinstance(self._grid.entries[index.row()].picture, DeploymentCard)
        return _CARD_TILE if is_card else _TILE

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, theme = self._grid.entries[index.row()], colours()
        area = QRectF(self._grid.visualRect(index)).adjusted(2, 2, -2, -2)
        state = option.state  # type: ignore[attr-defined]
        lit = state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_rounded_rect(
            painter, area, theme.selected if lit else theme.panel, theme.accent if lit else theme.line
        )
        room, ratio = area.adjusted(4, 4, -4, -21), self._grid.devicePixelRatioF()
        if isinstance(entry.picture, MapPiece):
            draw_rounded_rect(painter, room, FELT, None, 5)
            width, depth = size_of(entry.picture.card)
            scale = min(0.5, room.width() / (width + 14), room.height() / (depth + 14))
            draw_piece(painter, entry.picture, room.center(), scale)
        else:
            face: QPixmap = self._grid.designer.pictures.face(
                entry.picture, room.width(), room.height(), ratio
            )
            draw_centred(painter, room.center(), face)
        draw_text(painter, area.adjusted(2, area.height() - 21, -2, -2), entry.name, font(11), theme.text)
        painter.restore()


class PaletteGrid(QListWidget):
    """The tiles of one tab."""

    # With the mouse's event, while an item is dragged out of it and when that is let go.
    dragged = Signal(object)
    dropped = Signal(object)

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        # A list view has a `model` of its own.
        self.designer = model
        self.entries: list[PaletteEntry] = []
        self._is_pressed = False
        styled(self, "bare")
        self.setAccessibleName("Palette")
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_PaletteDelegate(self))

    def show_entries(self, entries: list[PaletteEntry]) -> None:
        self.clear()
        self.entries = entries
        for entry in entries:
            QListWidgetItem(entry.name, self).setToolTip(tip(entry.name, *entry.lines))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentRow(row)
            self._is_pressed = True
            self.designer.choose_tool("place", self.entries[row].item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self.place_current()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_pressed:
            self.dragged.emit(event)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """After a click in here, the item stays in hand for a click on the field."""
        was_pressed, self._is_pressed = self._is_pressed, False
        is_outside = not self.viewport().rect().contains(event.position().toPoint())
        if was_pressed and is_outside and self.designer.tool == "place":
            self.dropped.emit(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.place_current()
        else:
            super().keyPressEvent(event)

    def place_current(self) -> None:
        """Places it in the middle of the field, or of the chosen seat's edge, to be moved from there."""
        if self.currentRow() < 0:
            return
        model, item = self.designer, self.entries[self.currentRow()].item
        x, y = middle(model.plan.field)
        if isinstance(item, Zone):
            edge = model.document.seats[model.seat].edge
            x, y = {"north": (x, 0), "south": (x, 2 * y), "west": (0, y), "east": (2 * x, y)}[edge]
        model.place(item, Pointer(x, y, free=True))
        model.field_focus_requested.emit()


class ItemPalette(QWidget):
    """The terrain, zones and disks, each under a tab."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        self._model = model
        self._shown: object = None
        self.tabs = QTabBar()
        for title, _hint in _TABS.values():
            self.tabs.addTab(title)
        self.search = search_box("Find a disk")
        self.grid = PaletteGrid(model)
        self._hint, self._seats = label(role="caption", wrap=True), SeatChooser(model)
        hint = "A wagon, a chest or anything else, for this scenario alone"
        self._make = button("Make a disk…", lambda: make_disk(self, model), glyph="plus", hint=hint)
        self._neutral = QCheckBox("Nobody: it is neutral")
        self._neutral.setAccessibleName("Neutral")
        self._neutral.toggled.connect(self._set_neutral)
        self.setFixedWidth(WIDTH)
        parts = self.tabs, self.search, self._make, (self.grid, 1), self._hint, self._seats, self._neutral
        self.setLayout(column(*parts, margin=(5, 4), spacing=4))
        for signal in (self.tabs.currentChanged, self.search.textChanged, model.changed):
            signal.connect(self._refresh)
        self.search.returnPressed.connect(self._place_match)
        self._refresh()

    def _set_neutral(self, is_neutral: bool) -> None:
        self._model.places_neutral = is_neutral
        self._seats.setEnabled(not is_neutral or self._neutral.isHidden())

    def find_disk(self) -> None:
        self.tabs.setCurrentIndex(list(_TABS).index("disks"))
        self.search.setFocus()
        self.search.selectAll()

    def _place_match(self) -> None:
        if self.search.text() and self.grid.entries:
            self.grid.setCurrentRow(0)
            self.grid.place_current()

    def _refresh(self) -> None:
        model, tab = self._model, list(_TABS)[self.tabs.currentIndex()]
        shown = (tab, self.search.text(), model.catalogue, model.document.own_terrain)
        if shown != self._shown:
            self._shown = shown
            self.grid.show_entries(self._entries(tab))
            for each in (self.search, self._make, self._neutral):
                each.setVisible(tab == "disks")
            self._seats.setVisible(tab != "terrain")
            self._set_neutral(self._neutral.isChecked())
            self._hint.setText(_TABS[tab][1])

    def _entries(self, tab: PaletteTab) -> list[PaletteEntry]:
        match tab:
            case "terrain":
                return self._terrain()
            case "zones":
                return self._zones()
            case "disks":
                return self._disks(self.search.text())

    def _terrain(self) -> list[PaletteEntry]:
        plan = self._model.plan
        cards = sorted(plan.cards.values(), key=lambda card: -len(card.sides))
        return [
            PaletteEntry(
                side.name,
                english.terrain_lines(side, plan.catalogue),
                Piece(id="piece", card=card.id, side=1 if number else 0, x=0, y=0),
                MapPiece(card, number, 0, 0, 0),
            )
            for card in cards
            for number, side in enumerate(card.sides)
        ]

    def _zones(self) -> list[PaletteEntry]:
        catalogue = self._model.catalogue
        return [
            PaletteEntry(
                f"{counted(card.disks, 'disk')}, {card.range}",
                [card.name, *english.card_lines(card, catalogue), english.origin_label(card)],
                Zone(id="zone", card=card.id, along=0),
                card,
            )
            for card in (catalogue.plain_zone, *catalogue.deployment_cards.values())
        ]

    def _disks(self, search: str) -> list[PaletteEntry]:
        catalogue, own = self._model.catalogue, own_disks(self._model.document)
        found = piece_search.search(catalogue.disks.values(), search, catalogue)
        return [
            PaletteEntry(
                disk.name,
                [", ".join(english.keyword_names(disk, catalogue)), *english.disk_lines(disk, catalogue)],
                StartingDisk(id="disk", disk=disk.id, x=0, y=0),
                disk,
            )
            for disk in sorted(found, key=lambda disk: disk not in own)
        ]
