"""The forms beside the canvas, with the live checks under them."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTabWidget, QWidget

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.faults_panel import FaultsPanel
from builder.app.ui.widgets import column, scrolling
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.card_page import EventsPage
from builder.app.workspaces.designer.panels.field_page import FieldPage
from builder.app.workspaces.designer.panels.rules_page import ScenarioRulesPage
from builder.app.workspaces.designer.panels.seat_chooser import SeatChooser
from builder.app.workspaces.designer.panels.seat_page import SeatPage
from builder.app.workspaces.designer.panels.story_page import StoryPage
from builder.app.workspaces.designer.panels.victory_page import VictoryPage
from builder.model.army import Army
from builder.scenarios.faults import Topic

PAGE_TITLES: dict[Topic, str] = {
    "field": "Field", "story": "Story", "seats": "Seats", "victory": "Victory", "rules": "Rules",
    "events": "Events",
}  # fmt: skip
_NARROWEST, _WIDEST = 372, 580
# The margins and a scroll bar.
_SURROUND = 28


class DesignerSidebar(QWidget):
    """A tab for each page, over the checks. It widens while a form needs more room."""

    def __init__(self, model: DesignerModel, armies: DocumentChooser[Army]) -> None:
        super().__init__()
        self._model = model
        pages: dict[Topic, list[QWidget]] = {
            "field": [FieldPage(model)],
            "story": [StoryPage(model)],
            "seats": [SeatChooser(model), SeatPage(model, armies)],
            "victory": [SeatChooser(model), VictoryPage(model)],
            "events": [EventsPage(model)],
            "rules": [ScenarioRulesPage(model)],
        }
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self._areas: dict[Topic, QScrollArea] = {}
        for topic, title in PAGE_TITLES.items():
            self._areas[topic] = area = scrolling(column(*pages[topic], None, margin=(4, 6), spacing=0))
            self.tabs.addTab(area, title)
        for area in self._areas.values():
            area.widget().installEventFilter(self)
        self.checks = FaultsPanel("Ready to play", _NARROWEST - 16, 112)
        self.setFixedWidth(_NARROWEST)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(column((self.tabs, 1), self.checks, margin=(8, 4), spacing=4))
        self.tabs.currentChanged.connect(lambda index: model.show_page(list(self._areas)[index]))
        self.checks.followed.connect(model.go_to)
        model.page_changed.connect(self._show_page)
        model.findings_changed.connect(self._show_findings)
        self._show_page()
        self._show_findings()

    def focus_page(self, topic: Topic) -> None:
        self._model.show_page(topic)
        self.tabs.tabBar().setFocus()

    def _show_page(self) -> None:
        self.tabs.setCurrentWidget(self._areas[self._model.page])
        self._fit_width()

    def _show_findings(self) -> None:
        found = self._model.findings
        self.checks.show_faults([f for f in found if f.is_error], [f for f in found if not f.is_error])

    def _fit_width(self) -> None:
        needed = self._areas[self._model.page].widget().minimumSizeHint().width() + _SURROUND
        self.setFixedWidth(min(_WIDEST, max(_NARROWEST, needed)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_width()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field's own form leads back to the field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._model.page == "field":
            self._model.field_focus_requested.emit()
        else:
            super().keyPressEvent(event)
