"""A mistake, turning point or roll in the review's list. The chosen one opens to say more."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from builder.app.ui.painting import draw_badge, draw_rounded_rect
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import colours
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.game_review import Moment, step_to_show
from builder.app.workspaces.table.review.actions import go_to
from builder.battles.review.findings import Mistake, Review, TurningPoint

_CARD_SIZE = (104, 144)


def draw_moment_badge(painter: QPainter, centre: QPointF, moment: Moment, review: Review) -> None:
    """The same in the list and on the graph: a mistake's sign, a turning point's number, or a die."""
    theme = colours()
    if isinstance(moment, Mistake):
        draw_badge(
            painter, centre, theme.warning if moment.grade == "Slip" else theme.error, text=moment.sign
        )
    elif isinstance(moment, TurningPoint):
        draw_badge(painter, centre, theme.text, text=str(review.turning_points.index(moment) + 1))
    else:
        draw_badge(painter, centre, theme.muted, icon="dice")


def headline_of(moment: Moment, controller: BattleController) -> tuple[str, str, str]:
    """When it was, what it was, and what it did to the chances."""
    if isinstance(moment, Mistake):
        return f"{moment.grade} in round {moment.round}", f"Played: {moment.played}", moment.cost
    return f"Round {moment.round}", moment.what, moment.effect(controller.timeline.names)


class MomentCard(QFrame):
    """Click it, or press Enter or Space on it, to go there."""

    def __init__(
        self, controller: BattleController, pictures: Pictures, review: Review, moment: Moment
    ) -> None:
        super().__init__()
        self.controller, self.moment, self._review = controller, moment, review
        when, what, effect = headline_of(moment, controller)
        self.setAccessibleName(f"{when}. {what} {effect}.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._details = QWidget()
        if isinstance(moment, Mistake):
            self._add_details(moment, pictures)
        self._details.hide()
        figures = label(effect, "muted", wrap=True)
        layout = column(
            label(when.upper(), "caption"), label(what, wrap=True), figures, self._details, spacing=1
        )
        layout.setContentsMargins(38, 6, 6, 7)
        self.setLayout(layout)

    def _add_details(self, mistake: Mistake, pictures: Pictures) -> None:
        again = button(
            "Try again from here",
            partial(self.controller.requests.try_again.emit, step_to_show(mistake)),
            role="primary",
            hint="Make this decision yourself, in a new tab",
        )
        layout = column(label(f"Better: {mistake.better}", "good", wrap=True), spacing=6)
        game = self.controller.timeline.game_at(step_to_show(mistake))
        if game is not None and game.decision is not None and game.decision.kind == "command":
            cards, faces = game.state.players[mistake.player].cards, []
            for title, actions in (("PLAYED", mistake.played_actions), ("BETTER", mistake.better_actions)):
                face = QLabel()
                face.setPixmap(
                    pictures.face(cards[actions[0][3]].model, *_CARD_SIZE, self.devicePixelRatioF())
                )
                faces.append(column(label(title, "caption"), face, spacing=1))
            layout.addLayout(row(*faces, None))
        layout.addWidget(label(mistake.why, wrap=True))
        layout.addWidget(again)
        layout.setContentsMargins(0, 6, 0, 0)
        self._details.setLayout(layout)

    @property
    def is_chosen(self) -> bool:
        return self.controller.game_review.chosen == self.moment

    def refresh(self) -> None:
        self._details.setVisible(self.is_chosen and isinstance(self.moment, Mistake))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        go_to(self.controller, self.moment)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            go_to(self.controller, self.moment)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.accent if self.hasFocus() or self.is_chosen else theme.line
            draw_rounded_rect(painter, QRectF(self.rect()), theme.hover if self.is_chosen else None, edge, 6)
            draw_moment_badge(painter, QPointF(19, 19), self.moment, self._review)
