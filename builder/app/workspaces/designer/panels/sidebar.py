"""The forms beside the canvas, with the live checks under them."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTabWidget, QWidget

from builder.app.ui.widgets import column, scrolling

_NARROWEST, _WIDEST = 372, 580
CHECKS_WIDTH = _NARROWEST - 16
# The margins and a scroll bar.
_SURROUND = 28


class Side(QWidget):
    """It widens while a form needs more room, as a special rule's does."""

    def __init__(self, pages: dict[str, list[QWidget]], checks: QWidget) -> None:
        super().__init__()
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self._areas: list[QScrollArea] = []
        for title, parts in pages.items():
            self._areas.append(scrolling(column(*parts, None, margin=(4, 6), spacing=0)))
            self.tabs.addTab(self._areas[-1], title)
        for area in self._areas:
            area.widget().installEventFilter(self)
        self.tabs.currentChanged.connect(self._fit)
        self.setFixedWidth(_NARROWEST)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(column((self.tabs, 1), checks, margin=(8, 4), spacing=4))

    def _fit(self) -> None:
        needed = self._areas[self.tabs.currentIndex()].widget().minimumSizeHint().width() + _SURROUND
        self.setFixedWidth(min(_WIDEST, max(_NARROWEST, needed)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return False
