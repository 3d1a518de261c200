"""The Learn to play tab: the list, or the lesson or puzzle in hand."""

from functools import partial

from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.workspaces.table.learn.course_page import CoursePage
from builder.app.workspaces.table.learn.exercise_view import ExerciseView
from builder.app.workspaces.table.learn.first_game import first_game
from builder.app.workspaces.table.model.learning_progress import remember
from builder.app.workspaces.table.setup.seeds import new_seed
from builder.app.workspaces.table.workspace import ADVICE, open_battle
from builder.battles.set_up_steps import SetUpStep
from builder.learning.attempt import Attempt
from builder.learning.course import FIRST_GAME, Lesson, Puzzle, exercise_named, following

_FIRST_GAME_ADVICE = (
    "Your first game. Each round, pick a card and use that many disks, until all have had their go. Then the "
    "piles fight. A pink triangle counts the enemies that can reach a disk."
)


class LearnWorkspace(Workspace):
    """Shows the `page` of things to do or, in its place, the `view` of a try at one."""

    manual_page = "learning"
    icon = "book"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.page = CoursePage(self.session)
        self.view: ExerciseView | None = None
        self.page.chosen.connect(self.begin)
        self.body.addWidget(self.page, 1)
        self.first_focus = self.page.first_stop

    @property
    def title(self) -> str:
        return "Learn to play"

    def settings_changed(self) -> None:
        self.page.refresh()

    def closed(self) -> None:
        self._clear_table()

    def begin(self, key: str) -> None:
        """Starts a lesson, a puzzle or the first game. With "", it shows the list."""
        if key and key != FIRST_GAME:
            self._set_out(exercise_named(key))
            return
        self.show_list()
        if key:
            self._start_first_game()

    def show_list(self) -> None:
        self._clear_table()
        self.page.show()
        self.first_focus = self.page.first_stop
        self._on_page_turned()

    def _set_out(self, exercise: Lesson | Puzzle, *, demonstration: bool = False) -> None:
        self._clear_table()
        after = following(exercise.id)
        attempt = Attempt(exercise, demonstration=demonstration)
        self.view = view = ExerciseView(self.session, attempt, _next_title(after))
        view.list_wanted.connect(self.show_list)
        view.coach.again_wanted.connect(partial(self._set_out, exercise))
        view.coach.solution_wanted.connect(lambda: self._set_out(exercise, demonstration=True))
        view.coach.next_wanted.connect(partial(self.begin, after))
        view.controller.changed.connect(self._on_table_changed)
        view.controller.requests.show_message.connect(self.say)
        view.controller.requests.show_refusal.connect(self.say)
        self.page.hide()
        self.body.addWidget(view, 1)
        view.show()
        view.controller.refresh()
        self.first_focus = view.board
        self._on_page_turned()

    def _on_page_turned(self) -> None:
        self.say("")
        self.first_focus.setFocus()
        self.shell.rebuild_menus()

    def _clear_table(self) -> None:
        view, self.view = self.view, None
        if view:
            view.stop()
            view.hide()
            view.deleteLater()

    def _on_table_changed(self) -> None:
        if self.view:
            attempt, verdict = self.view.controller.attempt, self.view.controller.verdict
            if verdict and verdict.passed and not attempt.is_demonstration:
                remember(self.session, attempt.exercise.id)
        self.state_changed.emit()

    def _start_first_game(self) -> None:
        table = open_battle(self.shell, first_game(self.session.settings.player, new_seed()), SetUpStep)
        table.notify(ADVICE, _FIRST_GAME_ADVICE)

    def menus(self) -> Menus:
        if self.view is None:
            return {}
        controller, coach = self.view.controller, self.view.coach
        return {
            StandardMenu.EDIT: [
                Command("&Take back", controller.undo, "Ctrl+Z", "undo", lambda: controller.can_undo)
            ],
            StandardMenu.VIEW: [*self.view.board.zoom_commands()],
            "&Learn": [
                Command("&Hint", coach.show_hint, "Ctrl+I", "info"),
                Command("&Show me", coach.solution_wanted.emit, icon="play"),
                Command("Start &again", coach.again_wanted.emit, "Ctrl+R", "history"),
                Command("All &lessons and puzzles", self.show_list, icon="book"),
            ],
        }


def _next_title(key: str) -> str:
    if key in ("", FIRST_GAME):
        return "Play your first game" if key else "Back to the list"
    return "Next lesson" if isinstance(exercise_named(key), Lesson) else "Next puzzle"


def open_learning(window: Shell) -> LearnWorkspace:
    """Brings the window's one Learn to play tab to the front, as it was left."""
    workspace = next(iter(window.workspaces(LearnWorkspace)), None) or window.add(LearnWorkspace(window))
    window.bring_forward(workspace)
    return workspace
