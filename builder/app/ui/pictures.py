"""SVG drawn to cached pixmaps, sharp at any pixel ratio."""

import sys
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import count

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from builder.app.ui.theme import colours
from builder.art.svg import for_qt
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry, ScenarioCard, TerrainCard

CACHE_KILOBYTES = 48 * 1024
MOST_DRAWINGS = 300
# Under this many pixels across, a disk's name and numbers cannot be read.
SMALLEST_FULL_FACE = 48
_editions = count()


def render(svg: str, width: float, height: float, ratio: float) -> QPixmap:
    """The drawing as large as fits in width × height, which are in device-independent pixels."""
    renderer = QSvgRenderer(QByteArray(for_qt(svg)))
    box = QSizeF(width * ratio, height * ratio)
    pixmap = QPixmap(renderer.viewBoxF().size().scaled(box, Qt.AspectRatioMode.KeepAspectRatio).toSize())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer.render(painter, QRectF(pixmap.rect()))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def start_painting() -> None:
    """Qt needs an application to draw text, and the command line may have neither that nor a screen."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["diskwars", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])


def png_bytes(picture: QImage | QPixmap) -> bytes:
    file = QBuffer()
    picture.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def cached(key: str, svg: Callable[[], str], width: float, height: float, ratio: float) -> QPixmap:
    """As `render`. `key` must tell drawings apart; `svg` is called only when there is no pixmap yet."""
    full_key = f"{key}|{width:.0f}|{height:.0f}|{ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(full_key, pixmap):
        pixmap = render(svg(), width, height, ratio)
        QPixmapCache.insert(full_key, pixmap)
    return pixmap


def draw_cached(
    painter: QPainter, area: QRectF, key: Hashable, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Paints through the cache, since smooth curves and text cost far more than copying a pixmap.

    `paint` gets an area of the same size at the origin, and `key` must hold all that it depends on.
    """
    ratio = painter.device().devicePixelRatioF()
    full_key = repr((key, area.width(), area.height(), ratio, colours().window))
    pixmap = QPixmap()
    if not QPixmapCache.find(full_key, pixmap):
        pixmap = QPixmap((area.size() * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as fresh:
            fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(fresh, QRectF(QPointF(), area.size()))
        QPixmapCache.insert(full_key, pixmap)
    painter.drawPixmap(area.topLeft(), pixmap)


def draw_centred(painter: QPainter, centre: QPointF, pixmap: QPixmap) -> QRectF:
    """Draws on whole pixels, so that nothing blurs, and returns where."""
    size = pixmap.deviceIndependentSize()
    corner = QPointF(round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2))
    painter.drawPixmap(corner, pixmap)
    return QRectF(corner, size)


# An entry being edited is drawn for its preview, and for its line in the list.
@lru_cache(maxsize=2)
def entry_svg(entry: Entry, catalogue: Catalogue, simple: bool = False) -> str:
    """The face of any disk or card. A disk's `simple` face is just its emblem."""
    from builder.art import cards, disk

    match entry:
        case Disk():
            return (disk.disk_token_svg if simple else disk.disk_svg)(entry, catalogue)
        case CommandCard():
            return cards.command_card_svg(entry, catalogue)
        case DeploymentCard():
            return cards.deployment_card_svg(entry, catalogue)
        case ScenarioCard():
            return cards.scenario_card_svg(entry, catalogue)
        case TerrainCard():
            return cards.terrain_card_svg(entry, catalogue)
    raise TypeError(f"a {type(entry).__name__} has no face")


class Pictures:
    """The faces of one catalogue's entries, cached by id. For an entry being edited, use `render`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.edition = next(_editions)
        self._drawings: dict[str, str] = {}
        QPixmapCache.setCacheLimit(CACHE_KILOBYTES)

    def drawing(self, entry: Entry, simple: bool = False) -> str:
        """The latest few are kept, since making one costs more than rendering it at another size."""
        key = f"{type(entry).__name__}|{entry.id}|{simple}"
        if key not in self._drawings:
            if len(self._drawings) >= MOST_DRAWINGS:
                del self._drawings[next(iter(self._drawings))]
            self._drawings[key] = entry_svg(entry, self.catalogue, simple)
        return self._drawings[key]

    def face(self, entry: Entry, width: float, height: float, ratio: float) -> QPixmap:
        key = f"{self.edition}|{type(entry).__name__}|{entry.id}"
        simple = isinstance(entry, Disk) and round(min(width, height)) < SMALLEST_FULL_FACE
        return cached(key, lambda: self.drawing(entry, simple), width, height, ratio)

    def disk(self, disk: Disk, largest: float, ratio: float, *, enlarged: bool = False) -> QPixmap:
        """True to size, at the scale where the largest kind of disk is `largest` pixels across.

        If `enlarged`, the sizes keep their order but are closer together.
        """
        rules = self.catalogue.rules
        widest = max(rules.small_diameter, rules.medium_diameter, rules.large_diameter)
        across = largest * (rules.diameter(disk.size) / widest) ** (0.5 if enlarged else 1)
        return self.face(disk, across, across, ratio)
