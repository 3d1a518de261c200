"""The patterns to start from, as pictures over the field. They show while the scenario is blank."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from builder.app.ui.field.scene import Camera, paint_felt, paint_things
from builder.app.ui.painted_button import PaintedButton
from builder.app.ui.painting import draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_cached
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.objectives import objectives_of, paint_objectives
from builder.packs.pairing import catalogue_for
from builder.scenarios.items import FieldPlan
from builder.scenarios.layout import scenario_layout
from builder.scenarios.story.patterns import ScenarioPattern, from_pattern, is_blank, patterns

_LARGEST = QSize(720, 580)
_COLUMNS = 3
_WORDS_HEIGHT = 42


class PatternTile(PaintedButton):
    """A pattern's map, over its name and what it is about."""

    def __init__(self, model: DesignerModel, pattern: ScenarioPattern, gallery: "PatternGallery") -> None:
        super().__init__(pattern.scenario.name, "", partial(gallery.start_from, pattern))
        self._session, self._pattern = model.session, pattern
        self.setAccessibleDescription(pattern.summary)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        theme, lit = colours(), self.hasFocus() or self.underMouse()
        draw_rounded_rect(
            painter,
            area.adjusted(1, 1, -1, -1),
            theme.selected if lit else theme.panel,
            theme.accent if lit else theme.line,
        )
        room = area.adjusted(8, 8, -8, -_WORDS_HEIGHT)
        if not room.isEmpty():
            draw_cached(painter, room, ("pattern", self.title), self._paint_map)
        words = QRectF(4, room.bottom() + 2, area.width() - 8, 20)
        draw_text(painter, words, self.title, font(14, bold=True), theme.text)
        draw_text(painter, words.translated(0, 17), self._pattern.summary, font(11), theme.muted)

    def _paint_map(self, painter: QPainter, area: QRectF) -> None:
        scenario = self._pattern.scenario
        plan = FieldPlan(scenario, catalogue_for(scenario, self._session.catalogue))
        layout = scenario_layout(scenario, plan.catalogue)
        camera = Camera.fitting(layout, area)
        paint_felt(painter, layout, camera)
        paint_things(painter, layout, camera, self._session.pictures_for(plan.catalogue))
        paint_objectives(painter, plan, objectives_of(plan, layout), camera, words=False)


class PatternGallery(QFrame):
    """It lies over the `canvas`, and gives way as soon as anything else is done."""

    def __init__(self, model: DesignerModel, canvas: QWidget) -> None:
        super().__init__(canvas)
        styled(self, "panel")
        self._model, self._canvas = model, canvas
        self._tiles: list[PatternTile] = []
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._about, self._grid = label(role="muted", wrap=True), QGridLayout()
        self._leave = button("", self._dismiss)
        top = row(label("Start from a pattern", "title"), None, self._leave)
        self.setLayout(column(top, self._about, (self._grid, 1), margin=14, spacing=6))
        canvas.installEventFilter(self)
        model.tool_changed.connect(self.hide)
        model.history.indexChanged.connect(self._hide_unless_blank)
        model.patterns_requested.connect(self._open_with_focus)
        self.hide()
        if is_blank(model.document):
            self._open()

    def _open(self) -> None:
        if not self._tiles:
            self._tiles = [PatternTile(self._model, pattern, self) for pattern in patterns()]
            for number, tile in enumerate(self._tiles):
                self._grid.addWidget(tile, *divmod(number, _COLUMNS))
        blank = is_blank(self._model.document)
        after = "Change whatever you like." if blank else "It replaces this scenario; Undo brings that back."
        self._about.setText(f"Each is ready to play, and about fair. {after}")
        self._leave.setText("A blank field" if blank else "Keep what I have")
        self._leave.setAccessibleName(self._leave.text())
        self._fit()
        self.show()

    def _open_with_focus(self) -> None:
        self._open()
        self._tiles[0].setFocus()

    def _hide_unless_blank(self) -> None:
        if not is_blank(self._model.document):
            self.hide()

    def start_from(self, pattern: ScenarioPattern) -> None:
        self._model.select(())
        self._model.edit("starting from a pattern", from_pattern(pattern, self._model.document))
        self._dismiss()

    def _dismiss(self) -> None:
        self._canvas.setFocus()
        self.hide()

    def _fit(self) -> None:
        self.resize(self._canvas.size().boundedTo(_LARGEST))
        self.move(self._canvas.rect().center() - self.rect().center())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()
        else:
            super().keyPressEvent(event)
