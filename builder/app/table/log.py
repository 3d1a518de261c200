"""The log. A line points to its disks, and a double click goes back to its moment."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from builder.app.theme import colours
from builder.app.widgets import delayed
from builder.art.palette import SEAT_COLOURS
from builder.battles.cast import Cast
from builder.battles.narration import Line, narrate
from builder.model.battle import Step

# No line runs on into a step with one of these actions, so what comes before it need not be told again.
_FRESH_STARTS = ("activate", "choose")


class Log(QPlainTextEdit):
    pointed = Signal(object)
    visited = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._steps: Sequence[Step] = ()
        self._told_as: object = None
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Log")
        self.setPlaceholderText("What happens is told here. Point at a line to see its disks.")
        self.setStyleSheet("font-size: 12px")
        self._follows = True
        # Qt puts the position back after a change of range that comes of resizing.
        self._catch_up = delayed(self, 0, self._scroll_to_end)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.cursorPositionChanged.connect(self._stepped)

    def tell(self, steps: Sequence[Step], cast: Cast, viewer: int | None) -> None:
        told_as = (cast, viewer, colours())
        known = self._steps if told_as == self._told_as else ()
        same = min(len(known), len(steps))
        while same and known[same - 1] is not steps[same - 1]:
            same -= 1
        if same == len(steps) == len(known):
            return
        first = max(0, same - 1)
        while first and (action := steps[first].action) and action.kind not in _FRESH_STARTS:
            first -= 1
        kept = sum(line.step < first for line in self.lines)
        self._steps, self._told_as = steps, told_as
        self._replace(kept, narrate(steps[first:], cast, viewer, first))

    def _replace(self, kept: int, lines: list[Line]) -> None:
        self._follows = self._follows or not self.underMouse()
        cursor = QTextCursor(self.document().findBlockByNumber(max(0, kept - 1)))
        cursor.beginEditBlock()
        if kept:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        self.lines[kept:] = lines
        for number, line in enumerate(lines, kept):
            if number:
                cursor.insertBlock()
            if line.player >= 0:
                cursor.insertText("● ", _format(SEAT_COLOURS[line.player]))
            cursor.insertText(" ".join(line.text.split()), _style(line))
        cursor.endEditBlock()
        self._keep_up()

    def _keep_up(self) -> None:
        if self._follows:
            self._catch_up.start()

    def _scroll_to_end(self) -> None:
        """Lines are measured only as they come into view, so the end can move as it is reached."""
        if self._follows:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._follows = bar.sliderPosition() >= bar.maximum()

    def _line(self, cursor: QTextCursor) -> Line | None:
        return self.lines[cursor.blockNumber()] if cursor.blockNumber() < len(self.lines) else None

    def _point(self, line: Line | None) -> None:
        self.pointed.emit(line.disks if line else ())

    def _stepped(self) -> None:
        if self.hasFocus():
            self._point(self._line(self.textCursor()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._line(self.cursorForPosition(event.position().toPoint())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if line := self._line(self.cursorForPosition(event.position().toPoint())):
            self.visited.emit(line.step)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)


def _format(colour: str, *, bold: bool = False) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    made.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return made


def _style(line: Line) -> QTextCharFormat:
    theme = colours()
    colour = {"round": theme.accent, "phase": theme.muted, "loss": theme.error}.get(line.style, theme.text)
    return _format(colour, bold=line.style not in ("plain", "loss"))
