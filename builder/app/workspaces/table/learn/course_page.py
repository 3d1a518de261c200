"""The list of lessons, the first game and the puzzles, with what has been done."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.app.ui.session import AppSession
from builder.app.ui.widgets import button, column, label, literal, row, scrolling
from builder.app.workspaces.table.learn.course_tile import CourseTile, TileText
from builder.learning.course import FIRST_GAME, Puzzle, lessons, next_to_do, puzzles
from builder.learning.position import LEARNER
from builder.model.catalogue import shipped_catalogue
from builder.model.components import Disk

_LESSON_COLUMNS, _PUZZLE_COLUMNS = 4, 5
_FIRST_GAME = TileText(
    "AFTER THE LESSONS",
    "Your first game",
    "One regiment each on a small table, against the gentle bot. The armies are set out for you.",
)


class CoursePage(QWidget):
    """A tile for each thing to do. Nothing is locked, and the first that is still to do is put forward."""

    # Carries the id of a lesson or puzzle, or `FIRST_GAME`.
    chosen = Signal(str)

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        self._session = session
        self.tiles: dict[str, CourseTile] = {}
        self.go_on = button("", self._go_on, role="primary")
        self._lessons_done, self._puzzles_done = label(role="muted"), label(role="muted")
        lesson_tiles = [
            self._tile(each.id, TileText(f"LESSON {number}", each.title, each.summary), each.icon)
            for number, each in enumerate(lessons(), 1)
        ]
        first_game = self._tile(FIRST_GAME, _FIRST_GAME, "scenario")
        first_game.setFixedHeight(68)
        puzzle_tiles = [
            self._tile(each.id, TileText(f"{number} · {each.level.upper()}", each.title), _leading_disk(each))
            for number, each in enumerate(puzzles(), 1)
        ]
        page = column(
            row(label("Learn to play", "title"), self._lessons_done, None, self.go_on, spacing=14),
            _grid(lesson_tiles, _LESSON_COLUMNS),
            first_game,
            row(label("Puzzles: win this round", "heading"), self._puzzles_done, None, spacing=14),
            _grid(puzzle_tiles, _PUZZLE_COLUMNS),
            None,
            margin=(24, 14),
            spacing=10,
        )
        self.setLayout(column(scrolling(page)))
        self.refresh()

    @property
    def first_stop(self) -> QWidget:
        """Where the keyboard begins."""
        return next(iter(self.tiles.values())) if self.go_on.isHidden() else self.go_on

    def refresh(self) -> None:
        done = self._session.settings.learned
        following = next_to_do(done)
        for key, tile in self.tiles.items():
            tile.show_progress(is_done=key in done, is_next=key == following)
        taught, solved = (sum(each.id in done for each in group) for group in (lessons(), puzzles()))
        self._lessons_done.setText(f"Short lessons, with one idea each. {taught} of {len(lessons())} done.")
        self._puzzles_done.setText(f"One last round, and no dice. {solved} of {len(puzzles())} solved.")
        self.go_on.setVisible(bool(following))
        if following:
            words = f"Next: {self.tiles[following].title}" if done else "Start the first lesson"
            self.go_on.setText(literal(words))
            self.go_on.setAccessibleName(words)

    def _go_on(self) -> None:
        self.chosen.emit(next_to_do(self._session.settings.learned))

    def _tile(self, key: str, text: TileText, picture: Disk | str) -> CourseTile:
        pictures = self._session.pictures_for(shipped_catalogue())
        self.tiles[key] = CourseTile(text, picture, pictures, partial(self.chosen.emit, key))
        return self.tiles[key]


def _leading_disk(puzzle: Puzzle) -> Disk:
    """The first disk that the learner has to move."""
    staged = next(each for each in puzzle.position.disks if each.seat == LEARNER and not each.activated)
    return shipped_catalogue().disks[staged.disk]


def _grid(tiles: list[CourseTile], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    for place, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(place, columns))
    return grid
