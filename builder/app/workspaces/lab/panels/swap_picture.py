"""What a proposal takes out of a list and puts in, as pictures."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import LEFT, draw_badge, draw_text
from builder.app.ui.pictures import Pictures, draw_centred
from builder.app.ui.theme import colours, font
from builder.lab.optimiser.variations import entry_at, places
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Entry

FACE = 58
_WORD, _GAP = 38, 6


def _count_entries(army: Army, catalogue: Catalogue) -> Counter[Entry]:
    """Its disks and cards, whichever regiment each is in."""
    return Counter(filter(None, (entry_at(place, catalogue) for place in places(army).elements())))


class SwapPicture(QWidget):
    """The faces of what goes out of a list and what comes in. The words under it say the same."""

    def __init__(self, before: Army, after: Army, pictures: Pictures) -> None:
        super().__init__()
        old, new = _count_entries(before, pictures.catalogue), _count_entries(after, pictures.catalogue)
        self.leaving, self.coming, self._pictures = old - new, new - old, pictures
        self.setFixedHeight(FACE + 6 if self.leaving or self.coming else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle, left = colours(), self.height() / 2, 0.0
        faces = max(1, len(self.leaving) + len(self.coming))
        step = min(FACE + _GAP, (self.width() - 3 * _WORD - FACE / 2) / faces)
        size = max(FACE / 2, min(FACE, step - 2))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word, ink, entries in (("Out", theme.error, self.leaving), ("In", theme.good, self.coming)):
                if not entries:
                    continue
                draw_text(
                    painter, QRectF(left, 0, _WORD, self.height()), word, font(13, bold=True), ink, LEFT
                )
                left += _WORD - _GAP
                for entry, copies in entries.items():
                    face = self._pictures.face(entry, size, size, self.devicePixelRatioF())
                    painter.setOpacity(0.6 if entries is self.leaving else 1)
                    area = draw_centred(painter, QPointF(left + size / 2, middle), face)
                    painter.setOpacity(1)
                    if copies > 1:
                        draw_badge(painter, area.topRight() + QPointF(-10, 8), theme.text, text=f"×{copies}")
                    left += step
                left += _WORD
