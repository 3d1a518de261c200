"""The small table on which one try at a lesson or puzzle is played."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.app.ui.session import AppSession
from builder.app.ui.widgets import button, column, framed, label, row
from builder.app.workspaces.table.board.view import BoardView
from builder.app.workspaces.table.learn.coach_panel import CoachPanel
from builder.app.workspaces.table.learn.controller import AttemptController
from builder.app.workspaces.table.model.autoplay import Autoplay
from builder.app.workspaces.table.panels.action_panel import ActionPanel
from builder.app.workspaces.table.panels.details_room import blank_foot
from builder.app.workspaces.table.panels.inspector import TableInspector
from builder.app.workspaces.table.panels.standings import StandingsPanel
from builder.battles.narration.prompts import prompt
from builder.learning.attempt import PRACTICE_BOT, Attempt
from builder.learning.course import Lesson, caption


class LastRoundStandings(StandingsPanel):
    """The standings, for a game of one round that stands for the last of a battle."""

    def _round_text(self) -> str:
        return "The last round"


class ExerciseView(QWidget):
    """The coach, the field and the action panel, round an `AttemptController`."""

    list_wanted = Signal()

    def __init__(self, session: AppSession, attempt: Attempt, next_title: str) -> None:
        super().__init__()
        self.exercise = exercise = attempt.exercise
        self.controller = controller = AttemptController(attempt, self)
        self.autoplay = Autoplay(controller, (PRACTICE_BOT,))
        pictures = session.pictures_for(attempt.catalogue)
        self.coach = CoachPanel(controller, pictures, next_title)
        self.board = BoardView(controller, pictures, session)
        self.panel = ActionPanel(controller, pictures)
        pages = (self.panel.page, self.coach.words)
        self.inspector = TableInspector(
            controller, pictures, self, lambda: [blank_foot(page, self) for page in pages]
        )
        self.inspector.unit = session.settings.unit
        side = column((self.panel, 1), spacing=4)
        if not isinstance(exercise, Lesson) or exercise.shows_score:
            side.insertWidget(0, LastRoundStandings(controller, pictures))
        self.headline = label(wrap=True)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._take_back = button("Take back", controller.undo, glyph="undo", role="quiet", keys="Ctrl+Z")
        bar = row(
            label(caption(exercise).upper(), "caption"),
            label(exercise.title, "heading"),
            (self.headline, 1),
            self._take_back,
            button("Start again", self.coach.again_wanted.emit, glyph="history", role="quiet", keys="Ctrl+R"),
            button("All lessons and puzzles", self.list_wanted.emit, glyph="book", role="quiet"),
            margin=(14, 2),
            spacing=12,
        )
        header = framed(bar, "bar")
        header.setFixedHeight(46)
        table = row(self.coach, (self.board, 1), side, margin=(6, 4), spacing=6)
        self.setLayout(column(header, (table, 1), spacing=0))
        self.panel.follow_in_tab_order(self.board)
        controller.changed.connect(self._refresh)

    def stop(self) -> None:
        self.autoplay.stop()
        self.controller.stop()

    def _refresh(self) -> None:
        controller = self.controller
        self._take_back.setEnabled(controller.can_undo)
        # A lesson's task says what is wanted, in words that a newcomer has already met.
        is_prompted = controller.awaits_person and not isinstance(self.exercise, Lesson)
        self.headline.setText(prompt(controller.game, controller.timeline.names).text if is_prompted else "")
