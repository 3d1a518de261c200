"""The tiles' pictures, made one at a time when the window is idle, so that no frame waits for a file."""

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from builder.app.shell.registry import Registry, call
from builder.app.ui.icons import glyph
from builder.app.ui.pictures import draw_centred
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours
from builder.app.ui.widgets import delayed
from builder.formats.documents import read_document
from builder.formats.errors import Unreadable
from builder.formats.json.documents import kind_of
from builder.library.documents.index import ListedDocument
from builder.library.error_log import log_error

PICTURE = QSizeF(92, 92)
# Tiles that were asked for longer ago have been scrolled or searched away.
MOST_WAITING = 60
# The first waits, so that the launch, and the next key of a search, come before it.
FIRST_DELAY_MS = 40


class Thumbnails(QObject):
    """Each document's picture, as its plugin paints it."""

    made = Signal()

    def __init__(self, session: AppSession, registry: Registry) -> None:
        super().__init__()
        self._session, self._registry = session, registry
        self._waiting: dict[str, tuple[ListedDocument, float]] = {}
        self._timer = delayed(self, FIRST_DELAY_MS, self._make_next)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def picture(self, document: ListedDocument, ratio: float) -> QPixmap | None:
        """None until it has been made."""
        if document.summary.problem:
            return glyph("file", 44, ratio, colours().muted)
        if not document.stamp:
            return None
        subject = document.summary.picture_key or f"{document.file}|{document.saved_at}"
        key, pixmap = (
            f"tile|{self._session.pictures.edition}|{colours().accent}|{ratio}|{subject!a}",
            QPixmap(),
        )
        if QPixmapCache.find(key, pixmap):
            return pixmap
        self._waiting[key] = document, ratio
        if len(self._waiting) > MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
        if not self._timer.isActive():
            self._timer.start(FIRST_DELAY_MS)
        return None

    def forget_waiting(self) -> None:
        self._waiting.clear()
        self._timer.stop()

    def _make_next(self) -> None:
        if not self._waiting:
            return
        key = next(iter(self._waiting))
        listed, ratio = self._waiting.pop(key)
        pixmap = QPixmap((PICTURE * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(0, 0, PICTURE.width(), PICTURE.height()), listed)
        QPixmapCache.insert(key, pixmap)
        self._timer.start(1)
        self.made.emit()

    def _paint(self, painter: QPainter, area: QRectF, listed: ListedDocument) -> None:
        try:
            document = read_document(listed.path, self._session.catalogue).document
            if (plugin := self._registry.plugin_for(kind_of(document))) and plugin.thumbnail:
                call(plugin.thumbnail, painter, area, document, self._session)
                return
        except Unreadable:
            pass
        except Exception as error:
            # One odd file must not bring an error at every launch.
            log_error(self._session.library.folder, error)
        draw_centred(painter, area.center(), glyph("file", 44, painter.device().devicePixelRatioF()))
