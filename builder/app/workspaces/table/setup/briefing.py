"""The chosen scenario, on the page before a battle: its map and its story."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from builder.app.ui.field.scene import Camera, paint_felt, paint_seats, paint_things
from builder.app.ui.painting import draw_rounded_rect
from builder.app.ui.session import AppSession
from builder.app.ui.theme import styled
from builder.app.ui.widgets import column, label, scrolling
from builder.art.field import FRAME
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for
from builder.scenarios.descriptions import at_a_glance
from builder.scenarios.layout import Layout, scenario_layout

_WIDTH, _MAP_HEIGHT, _FRAME = 300, 250, 7
_NO_STORY = "The sides lay out the field between them, and then fight for points."


class _ScenarioMap(QWidget):
    """A small picture of the field."""

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self.field, self.pictures = Layout(1, 1), session.pictures
        self.setFixedHeight(_MAP_HEIGHT)
        self.setAccessibleName("The scenario's map")

    def paintEvent(self, event: QPaintEvent) -> None:
        field = self.field
        camera = Camera.fitting(field, QRectF(self.rect()).adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = camera.area(0, 0, field.width, field.height)
            draw_rounded_rect(painter, area.adjusted(-_FRAME, -_FRAME, _FRAME, _FRAME), FRAME, None, 6)
            paint_seats(painter, field, camera)
            paint_felt(painter, field, camera)
            painter.setClipRect(area)
            paint_things(painter, field, camera, self.pictures)


def _tab_if_it_scrolls(page: QWidget, least: int, most: int) -> None:
    page.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)


class BriefingPanel(QFrame):
    """A scenario's map, its main facts and its story."""

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self._session = session
        styled(self, "panel")
        self.setFixedWidth(_WIDTH)
        self._map, self._facts, self._story = (
            _ScenarioMap(session),
            label(role="caption", wrap=True),
            label(wrap=True),
        )
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        page = scrolling(column(self._story))
        page.setAccessibleName("The scenario's story")
        page.verticalScrollBar().rangeChanged.connect(partial(_tab_if_it_scrolls, page))
        self.setLayout(column(self._map, self._facts, (page, 1), margin=12))

    def show_scenario(self, scenario: Scenario) -> None:
        catalogue = catalogue_for(scenario, self._session.catalogue)
        self._map.field = scenario_layout(scenario, catalogue)
        self._map.pictures = self._session.pictures_for(catalogue)
        self._map.update()
        self._facts.setText(" · ".join(at_a_glance(scenario, catalogue, self._session.settings.unit)[:-1]))
        unset = scenario.zone_mode == "setup" and not scenario.pieces
        self._story.setText(scenario.briefing or (_NO_STORY if unset else ""))
