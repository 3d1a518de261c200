"""An army's disks in a row, on the page before a battle."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.pictures import Pictures, draw_centred
from builder.app.ui.theme import colours
from builder.english.words import join
from builder.model.components import Disk

_HEIGHT, _MARGIN = 104, 10
_HERO_SIZE, _UNIT_SIZE = 88, 64


class ArmyStrip(QWidget):
    """The disks on a strip of felt, the heroes larger. They overlap if they must."""

    def __init__(self) -> None:
        super().__init__()
        self._disks: list[Disk] = []
        self._pictures: Pictures | None = None
        self.setFixedHeight(_HEIGHT)

    def show_disks(self, disks: list[Disk], pictures: Pictures) -> None:
        self._disks, self._pictures = disks, pictures
        self.setAccessibleName(join(dict.fromkeys(disk.name for disk in disks)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sizes = [_HERO_SIZE if disk.is_hero else _UNIT_SIZE for disk in self._disks]
        spare = self.width() - 2 * _MARGIN - sum(sizes)
        gap = min(4, spare / max(1, len(sizes) - 1))
        right = (self.width() + sum(sizes) + gap * (len(sizes) - 1)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, QRectF(self.rect()), colours().felt)
            # From the right, so that each hero lies on its units.
            for disk, size in reversed(list(zip(self._disks, sizes, strict=True))):
                assert self._pictures is not None
                face = self._pictures.face(disk, size, size, self.devicePixelRatioF())
                draw_centred(painter, QPointF(right - size / 2, _HEIGHT / 2), face)
                right -= size + gap
