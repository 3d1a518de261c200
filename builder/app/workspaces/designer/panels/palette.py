"""What can be put on the field: drag it there, or click it and then the field, or press Enter."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from builder.app.ui.field.sprites import draw_piece
from builder.app.ui.painting import plate, write
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import column, label, search_box, tip
from builder.app.workspaces.designer.tools.base import Pointer
from builder.app.workspaces.designer.tools.placing import Stamp
from builder.art.palette import FELT
from builder.english import components as english
from builder.english.words import counted
from builder.model.components import DeploymentCard, Disk
from builder.model.scenario import Piece, StartingDisk, Zone
from builder.scenarios.items import Item, middle
from builder.scenarios.layout import MapPiece
from builder.scenarios.terrain import size_of

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace

WIDTH = 226
_TILE = QSize(101, 92)
_TABS = {
    "Terrain": "Each row is a piece's two sides.",
    "Zones": "A zone goes to the nearest seat's edge.",
    "Disks": "It starts on the table for:",
}


class Offer(NamedTuple):
    name: str
    lines: list[str]
    item: Item
    picture: MapPiece | DeploymentCard | Disk


class _Tile(QStyledItemDelegate):
    def __init__(self, tray: "Tray") -> None:
        super().__init__(tray)
        self._tray = tray

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _TILE + QSize(0, 44 * isinstance(self._tray.offers[index.row()].picture, DeploymentCard))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        offer, theme = self._tray.offers[index.row()], colours()
        area = QRectF(self._tray.visualRect(index)).adjusted(2, 2, -2, -2)
        state = option.state  # type: ignore[attr-defined]
        lit = state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plate(painter, area, theme.selected if lit else theme.panel, theme.accent if lit else theme.line)
        room, ratio = area.adjusted(4, 4, -4, -21), self._tray.devicePixelRatioF()
        if isinstance(offer.picture, MapPiece):
            plate(painter, room, FELT, None, 5)
            width, depth = size_of(offer.picture.card)
            scale = min(0.5, room.width() / (width + 14), room.height() / (depth + 14))
            draw_piece(painter, offer.picture, room.center(), scale)
        else:
            face: QPixmap = self._tray.workspace.canvas.pictures.face(
                offer.picture, room.width(), room.height(), ratio
            )
            draw_centred(painter, room.center(), face)
        write(painter, area.adjusted(2, area.height() - 21, -2, -2), offer.name, font(11), theme.text)
        painter.restore()


class Tray(QListWidget):
    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__()
        self.workspace = workspace
        self.offers: list[Offer] = []
        self._carried: Stamp | None = None
        styled(self, "bare")
        self.setAccessibleName("Palette")
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_Tile(self))

    def show_offers(self, offers: list[Offer]) -> None:
        self.clear()
        self.offers = offers
        for offer in offers:
            QListWidgetItem(offer.name, self).setToolTip(tip(offer.name, *offer.lines))

    def _pointer(self, event: QMouseEvent) -> Pointer:
        canvas = self.workspace.canvas
        pixel = self.viewport().mapTo(self.workspace, event.position()) - QPointF(
            canvas.mapTo(self.workspace, QPoint())
        )
        return canvas.point_at(*canvas.lens.point(pixel), event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, canvas = self.indexAt(event.position().toPoint()).row(), self.workspace.canvas
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentRow(row)
            self._carried = Stamp(canvas, self.offers[row].item)
            canvas.use(self._carried)
            canvas.setFocus()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self.place_current()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._carried:
            self._pointer(event)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, self._carried, canvas = self._carried, None, self.workspace.canvas
        if carried is canvas.tool:
            at = self._pointer(event)
            if canvas.has_pointer:
                carried.release(at)
            elif not self.viewport().rect().contains(event.position().toPoint()):
                canvas.put_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.place_current()
        else:
            super().keyPressEvent(event)

    def place_current(self) -> None:
        """In the middle of the field, or of the chosen seat's edge, to be moved from there."""
        if self.currentRow() < 0:
            return
        workspace, item = self.workspace, self.offers[self.currentRow()].item
        x, y = middle(workspace.plan.field)
        if isinstance(item, Zone):
            edge = workspace.document.seats[workspace.seat].edge
            x, y = {"north": (x, 0), "south": (x, 2 * y), "west": (0, y), "east": (2 * x, y)}[edge]
        Stamp(workspace.canvas, item).release(Pointer(x, y, free=True))
        workspace.canvas.setFocus()


class Palette(QWidget):
    def __init__(self, workspace: "ScenarioWorkspace", seats: QWidget) -> None:
        super().__init__()
        self._workspace, self._seats = workspace, seats
        self._shown: object = None
        self.tabs = QTabBar()
        for title in _TABS:
            self.tabs.addTab(title)
        self.search = search_box("Find a disk")
        self.tray = Tray(workspace)
        self._hint = label(role="caption", wrap=True)
        self.setFixedWidth(WIDTH)
        self.setLayout(
            column(self.tabs, self.search, (self.tray, 1), self._hint, seats, margin=(5, 4), spacing=4)
        )
        self.tabs.currentChanged.connect(self.refresh)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._place_match)

    def find_disk(self) -> None:
        self.tabs.setCurrentIndex(list(_TABS).index("Disks"))
        self.search.setFocus()
        self.search.selectAll()

    def _place_match(self) -> None:
        if self.search.text() and self.tray.offers:
            self.tray.setCurrentRow(0)
            self.tray.place_current()

    def refresh(self) -> None:
        workspace, tab = self._workspace, self.tabs.currentIndex()
        shown = (tab, self.search.text(), workspace.plan.catalogue, workspace.document.own_terrain)
        if shown != self._shown:
            self._shown = shown
            makers: tuple[Callable[[], list[Offer]], ...] = (
                self._terrain,
                self._zones,
                partial(self._disks, self.search.text()),
            )
            self.tray.show_offers(makers[tab]())
            self.search.setVisible(tab == 2)
            self._seats.setVisible(tab == 2)
            self._hint.setText(list(_TABS.values())[tab])

    def _terrain(self) -> list[Offer]:
        plan = self._workspace.plan
        cards = sorted(plan.cards.values(), key=lambda card: -len(card.sides))
        return [
            Offer(
                side.name,
                english.terrain_lines(side, plan.catalogue),
                Piece(id="piece", card=card.id, side=1 if number else 0, x=0, y=0),
                MapPiece(card, number, 0, 0, 0),
            )
            for card in cards
            for number, side in enumerate(card.sides)
        ]

    def _zones(self) -> list[Offer]:
        catalogue = self._workspace.catalogue
        return [
            Offer(
                f"{counted(card.disks, 'disk')}, {card.range}",
                [card.name, *english.card_lines(card, catalogue), english.origin_label(card)],
                Zone(id="zone", card=card.id, along=0),
                card,
            )
            for card in (catalogue.plain_zone, *catalogue.deployment_cards.values())
        ]

    def _disks(self, search: str) -> list[Offer]:
        catalogue = self._workspace.catalogue
        return [
            Offer(
                disk.name,
                [", ".join(english.keyword_names(disk, catalogue)), *english.disk_lines(disk, catalogue)],
                StartingDisk(id="disk", disk=disk.id, x=0, y=0),
                disk,
            )
            for disk in catalogue.disks.values()
            if all(
                word in f"{disk.name} {disk.race} {' '.join(disk.traits)}".casefold()
                for word in search.casefold().split()
            )
        ]
