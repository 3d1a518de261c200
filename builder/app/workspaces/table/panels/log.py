"""The log. A line points to its disks, and a double click or Enter goes back to its moment."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from operator import attrgetter, eq
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from builder.app.ui.theme import colours
from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.model.controller import BattleController
from builder.art.palette import SEAT_COLOURS
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import LogLine, narrate
from builder.engine.core.pieces import NOBODY
from builder.model.battle import StepRecord

_COLOURS = {"round": "accent", "phase": "muted", "loss": "error"}
_STEP = attrgetter("step")


class LogPanel(QPlainTextEdit):
    """The story of the battle, up to the moment on show."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller = controller
        self.lines: list[LogLine] = []
        self._steps: Sequence[StepRecord] = ()
        self._shown_for: object = None
        self._viewer: int | None = None
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Log")
        self.setPlaceholderText("What happens is told here. Point at a line to see its disks.")
        self.setStyleSheet("font-size: 12px")
        self._follows_end = True
        # Qt puts the position back after a change of range that comes of resizing.
        self._scroll_timer = delayed(self, 0, self._scroll_to_end)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_soon)
        self.verticalScrollBar().actionTriggered.connect(self._on_scrolled)
        self.cursorPositionChanged.connect(self._on_cursor_moved)
        controller.changed.connect(self.refresh)
        controller.playback.keyframe_started.connect(self.refresh)

    def refresh(self) -> None:
        controller, playback = self.controller, self.controller.playback
        # A shared log keeps everyone's secrets, until the end tells them all.
        reader = NOBODY if controller.is_hot_seat else controller.viewer
        is_over = playback.frame.clock.phase == "over"
        self._show_steps(playback.visible_steps, controller.timeline.names, None if is_over else reader)

    def _show_steps(self, steps: Sequence[StepRecord], names: DisplayNames, viewer: int | None) -> None:
        """Narrates only what has changed."""
        if (names, colours()) != self._shown_for:
            self._shown_for, self._steps = (names, colours()), ()
            self._replace_lines(0, len(self.lines), [])
        known, same = self._steps, min(len(self._steps), len(steps))
        while same and known[same - 1] is not steps[same - 1]:
            same -= 1
        if viewer != self._viewer:
            self._viewer = viewer
            for number, step in enumerate(known[:same]):
                if any(event.secret for event in step.events):
                    self._narrate_range(known, names, number, number + 1)
        if not same == len(steps) == len(known):
            self._steps = steps
            self._narrate_range(steps, names, max(0, same - 1), len(steps))

    def _narrate_range(self, steps: Sequence[StepRecord], names: DisplayNames, first: int, end: int) -> None:
        while first and not _starts_afresh(steps[first]):
            first -= 1
        while end < len(steps) and not _starts_afresh(steps[end]):
            end += 1
        start = bisect_left(self.lines, first, key=_STEP)
        stop = bisect_left(self.lines, end, key=_STEP) if end < len(steps) else len(self.lines)
        lines = narrate(steps[first:end], names, self._viewer, first)
        same = len(list(takewhile(bool, map(eq, lines, self.lines[start:stop]))))
        self._replace_lines(start + same, stop, lines[same:])

    def _replace_lines(self, start: int, stop: int, lines: list[LogLine]) -> None:
        """Swaps a run of lines. Each is a block, and an empty one ends the document."""
        if start == stop and not lines:
            return
        self._follows_end = self._follows_end or not self.underMouse()
        document, theme = self.document(), colours()
        cursor = QTextCursor(document.findBlockByNumber(start))
        cursor.beginEditBlock()
        cursor.setPosition(document.findBlockByNumber(stop).position(), QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        self.lines[start:stop] = lines
        for line in lines:
            if line.player >= 0:
                cursor.insertText("● ", _format(SEAT_COLOURS[line.player], False))
            colour = getattr(theme, _COLOURS.get(line.style, "text"))
            cursor.insertText(
                " ".join(line.text.split()), _format(colour, line.style not in ("plain", "loss"))
            )
            cursor.insertBlock()
        cursor.endEditBlock()
        self._scroll_soon()

    def _scroll_soon(self) -> None:
        if self._follows_end:
            self._scroll_timer.start()

    def _scroll_to_end(self) -> None:
        """Lines are measured only as they come into view, so the end can move as it is reached."""
        if self._follows_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _on_scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._follows_end = bar.sliderPosition() >= bar.maximum()

    def _line_at(self, cursor: QTextCursor) -> LogLine | None:
        return self.lines[cursor.blockNumber()] if cursor.blockNumber() < len(self.lines) else None

    def _highlight(self, line: LogLine | None) -> None:
        self.controller.hover.highlight(line.disks if line else ())

    def _on_cursor_moved(self) -> None:
        if self.hasFocus():
            marked: Any = QTextEdit.ExtraSelection()
            cursor = self.textCursor()
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            marked.cursor = cursor
            marked.format.setBackground(QColor(colours().selected))
            self.setExtraSelections([marked])
            self._highlight(self._line_at(self.textCursor()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._highlight(self._line_at(self.cursorForPosition(event.position().toPoint())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if line := self._line_at(self.cursorForPosition(event.position().toPoint())):
            self.controller.review(line.step)

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._follows_end and self.lines:
            self.setTextCursor(QTextCursor(self.document().findBlockByNumber(len(self.lines) - 1)))
        self._on_cursor_moved()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.setExtraSelections([])
        self._highlight(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line = self._line_at(self.textCursor())
        if line and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.controller.review(line.step)
        else:
            super().keyPressEvent(event)


def _starts_afresh(step: StepRecord) -> bool:
    """Whether no line runs on into a step, so that what comes before it need not be told again."""
    return step.action is None or step.action.kind in ("activate", "choose")


@cache
def _format(colour: str, bold: bool) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    made.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return made
