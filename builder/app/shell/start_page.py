"""The start page: ways to begin, recent files and examples."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from builder.app.session import AppSession
from builder.app.shell import opening
from builder.app.shell.registry import call
from builder.app.shell.requests import PasteList
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.icons import glyph
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import clear, column, label, reveal, scrolling, tip
from builder.formats.documents import read_document, title_of
from builder.formats.errors import Unreadable
from builder.formats.json.documents import kind_of
from builder.library.examples import example_files
from builder.model.base import Frozen

TILE_WIDTH = 290
TILE_HEIGHT = 74


class Banner(QWidget):
    """The name, on felt, beside a rank of heroes."""

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self.session = session
        self.setFixedHeight(140)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        felt = QLinearGradient(area.topLeft(), area.bottomRight())
        felt.setColorAt(0, QColor(colours().felt).darker(135))
        felt.setColorAt(1, QColor(colours().felt).lighter(135))
        catalogue = self.session.catalogue
        heroes = {disk.race: disk for disk in reversed(catalogue.disks.values()) if disk.is_hero}
        leaders = [heroes[race.id] for race in catalogue.races.values() if race.core and race.id in heroes]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, felt)
            painter.fillRect(QRectF(0, area.height() - 2, area.width(), 2), QColor("#b8923f"))
            title = font(38, bold=True, serif=True)
            draw_text(painter, QRectF(36, 28, 500, 54), "Diskwars Builder", title, "#f6e7c1", LEFT)
            about = "An unofficial companion for Warhammer: Diskwars"
            draw_text(painter, QRectF(38, 80, 500, 24), about, font(15), "#cfd8c4", LEFT)
            for place, hero in enumerate(reversed(leaders)):
                centre = QPointF(area.right() - 92 - 120 * place, 69)
                if centre.x() > 560:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(0, 0, 0, 80))
                    painter.drawEllipse(centre + QPointF(2, 4), 56, 56)
                    draw_centred(
                        painter, centre, self.session.pictures.face(hero, 112, 112, self.devicePixelRatioF())
                    )


class Tile(QAbstractButton):
    """A picture, a title and a line about it."""

    def __init__(self, title: str, hint: str, icon: str, run: Callable[[], object]) -> None:
        super().__init__()
        self.title, self.hint, self.icon_name = title, hint, icon
        self.setAccessibleName(title)
        self.setFixedHeight(TILE_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: run())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step_row(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def _step_row(self, way: int) -> None:
        """To the nearest tile above or below, in any section."""
        here = self.mapToGlobal(QPoint())
        tiles: list[Tile] = list(self.window().findChildren(Tile))
        offsets = {tile: tile.mapToGlobal(QPoint()) - here for tile in tiles if tile.isVisible()}
        beyond = [tile for tile, offset in offsets.items() if offset.y() * way > 0]
        if beyond:
            nearest = min(beyond, key=lambda t: (abs(offsets[t].y()), abs(offsets[t].x())))
            nearest.setFocus()
            reveal(nearest)

    def paint_picture(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(QPen(QColor("#b8923f"), 2.5))
        painter.setBrush(QColor(colours().felt))
        painter.drawEllipse(area.center(), 24, 24)
        draw_centred(painter, area.center(), glyph(self.icon_name, 25, self.devicePixelRatioF(), "#f6e7c1"))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = look.accent if self.hasFocus() else look.muted if self.underMouse() else look.line
            draw_rounded_rect(painter, area, look.hover if self.underMouse() else look.panel, edge)
            self.paint_picture(painter, QRectF(8, 7, 68, 60))
            width = area.width() - 92
            heading = font(16, bold=True, serif=True)
            draw_text(painter, QRectF(84, 10, width, 24), self.title, heading, look.text, LEFT)
            draw_text(painter, QRectF(84, 33, width, 34), self.hint, font(12), look.muted, LEFT, lines=2)


class FileTile(Tile):
    """A recent file or an example. It is read when it is first painted."""

    def __init__(self, path: Path, shell: Shell) -> None:
        super().__init__(path.name, str(path.parent), "file", partial(opening.open_file, shell, path))
        self.path, self.session, self._registry = path, shell.session, shell.registry
        self._read = False
        self._document: Frozen | None = None
        self.setToolTip(tip(str(path)))

    def _load(self) -> None:
        self._read = True
        if not self.path.is_file():
            self.hint = "Moved or deleted"
        elif self.path.suffix == ".json":
            try:
                self._document = read_document(self.path, self.session.catalogue).document
            except Unreadable as error:
                self.hint = str(error)
            self.title = getattr(self._document, "name", "") or title_of(self.path)
            self.setAccessibleName(self.title)

    def paint_picture(self, painter: QPainter, area: QRectF) -> None:
        if not self._read:
            self._load()
        plugin = self._registry.plugin_for(kind_of(self._document)) if self._document else None
        if plugin and plugin.thumbnail:
            self.hint = call(plugin.thumbnail, painter, area, self._document, self.session)
        else:
            self.icon_name = plugin.icon if plugin else "file"
            super().paint_picture(painter, area)


class TileGrid(QWidget):
    """A heading over as many columns of tiles as fit. With no tiles, it hides."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._columns = 4
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self.setLayout(column(label(heading, "heading"), self._grid, spacing=6))

    def show_tiles(self, tiles: list[Tile]) -> None:
        clear(self._grid)
        self.tiles = tiles
        self._arrange()
        self.setHidden(not tiles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max(1, self.width() // TILE_WIDTH)
        if columns != self._columns:
            self._columns = columns
            self._arrange()

    def _arrange(self) -> None:
        for place, tile in enumerate(self.tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(place, self._columns))
        for place in range(max(self._columns, self._grid.columnCount())):
            self._grid.setColumnStretch(place, int(place < self._columns))
        # An empty column has no gap beside it, and the tiles would grow by those that are missing.
        self._grid.setContentsMargins(0, 0, max(0, self._columns - len(self.tiles)) * self._grid.spacing(), 0)


class StartPage(Workspace):
    """The first tab, which is never closed."""

    icon = "home"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.begin, self.recent, self.examples = TileGrid("Begin"), TileGrid("Recent"), TileGrid("Examples")
        self.body.addWidget(Banner(self.session))
        sections = column(self.begin, self.recent, self.examples, None, margin=(36, 16), spacing=16)
        self.body.addWidget(scrolling(sections), 1)
        opener = Tile("Open a file", "Or drop one anywhere on this window", "open", window.choose_and_open)
        starters, shortcuts = (
            [Tile(each.title, each.hint, each.icon, partial(call, each.run, window)) for each in group]
            for group in (window.registry.starters(), window.registry.shortcuts())
        )
        self.begin.show_tiles([*starters, opener, *shortcuts])
        self.first_focus = self.begin.tiles[0]
        self.settings_changed()
        self.examples.show_tiles(self._tiles(sorted(example_files(), key=self._rank)))

    def _rank(self, example: Path) -> int:
        """An example army is named after its race, and the core races come first. Warbands follow."""
        races, race = list(self.catalogue.races), example.name.removesuffix(".army.json")
        return races.index(race) if race in races else len(races)

    def _tiles(self, paths: list[Path]) -> list[Tile]:
        return [FileTile(path, self.shell) for path in paths]

    @property
    def title(self) -> str:
        return "Start"

    def menus(self) -> Menus:
        paste = partial(self.shell.request, PasteList())
        return {StandardMenu.EDIT: [Command("&Paste a list", paste, QKeySequence.StandardKey.Paste, "paste")]}

    def settings_changed(self) -> None:
        paths = [Path(name) for name in self.session.settings.recent[:8]]
        self.recent.show_tiles(self._tiles(paths))
        for before, tile in pairwise([self.begin.tiles[-1], *self.recent.tiles]):
            self.setTabOrder(before, tile)
