"""The panel beside a lesson or puzzle: what to learn, what to do, the hint, and how the try went."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import (
    button,
    column,
    framed,
    label,
    lay_out_now,
    reveal,
    row,
    scrolling,
    show_if_any,
)
from builder.app.workspaces.table.learn.controller import AttemptController
from builder.app.workspaces.table.learn.disk_table import DiskTable
from builder.learning.attempt import Verdict
from builder.learning.briefing import briefing_of
from builder.learning.course import Lesson

WIDTH = 340


class CoachPanel(QFrame):
    """It shows the idea while a try goes on, and the verdict after. `words` is all of it but the buttons."""

    again_wanted = Signal()
    next_wanted = Signal()
    solution_wanted = Signal()

    def __init__(self, controller: AttemptController, pictures: Pictures, next_title: str) -> None:
        super().__init__()
        styled(self, "panel")
        self.setFixedWidth(WIDTH)
        self._controller, self._exercise = controller, controller.attempt.exercise
        self._briefing = briefing = briefing_of(self._exercise)
        self._idea = QWidget()
        self._idea.setLayout(column(*(label(text, wrap=True) for text in briefing.paragraphs)))
        task = label(briefing.task, wrap=True)
        task.setStyleSheet("font-size: 14px; font-weight: bold")
        self._task = framed(column(label("YOUR TASK", "caption"), task, margin=(10, 8), spacing=2), "marked")
        self._hint, self._assumed = label(role="good", wrap=True), label(role="muted", wrap=True)
        self._hint.hide()
        self._assumed.setStyleSheet("font-size: 11px")
        self.outcome, self.reason = label(wrap=True), label(wrap=True)
        self.outcome.setStyleSheet("font-size: 18px")
        self.reason.setStyleSheet("font-size: 14px")
        disks = DiskTable(self._exercise.position, pictures)
        parts = (self._idea, self._task, self._hint, self.outcome, self.reason, disks, self._assumed, None)
        self.words = scrolling(column(*parts, margin=(12, 10), spacing=9))
        self.hint = button("Hint", self.show_hint, glyph="info", keys="Ctrl+I", hint="A nudge, in words")
        self.show_me = button("Show me", self.solution_wanted.emit, glyph="play", hint="Watch it being done")
        self.again = button("Try again", self.again_wanted.emit)
        self.next = button(next_title, self.next_wanted.emit, role="primary")
        buttons = row(self.hint, self.show_me, self.again, self.next, margin=(10, 0), spacing=5)
        self.setLayout(column((self.words, 1), buttons, margin=(0, 8)))
        self._verdict: Verdict | None = None
        self._show(None)
        controller.changed.connect(self._refresh)

    def show_hint(self) -> None:
        show_if_any(self._hint, f"Hint: {self._exercise.hint}")
        lay_out_now()
        reveal(self._hint)

    def _refresh(self) -> None:
        if (verdict := self._controller.verdict) != self._verdict:
            self._verdict = verdict
            self._show(verdict)
            if verdict:
                (self.again if self.next.isHidden() else self.next).setFocus()

    def _show(self, verdict: Verdict | None) -> None:
        is_shown = self._controller.attempt.is_demonstration
        is_done = verdict is not None and verdict.passed and not is_shown
        self._idea.setHidden(verdict is not None)
        self._hint.setHidden(not self._hint.text() or is_done)
        show_if_any(self.outcome, self._headline(verdict) if verdict else "")
        show_if_any(self.reason, verdict.says.replace("\n", "\n\n") if verdict else "")
        on_show = verdict.says if verdict else " ".join(self._briefing.paragraphs)
        show_if_any(self._assumed, self._briefing.footnote if "†" in on_show else "")
        self.hint.setHidden(is_done or is_shown)
        self.show_me.setHidden(is_done or is_shown)
        self.again.setHidden(verdict is None)
        self.next.setHidden(not is_done)
        self.again.setText("Now you try" if is_shown else "Play it again" if is_done else "Try again")
        self.again.setAccessibleName(self.again.text())
        for widget, role in (
            (self.again, "" if is_done else "primary"),
            (self.outcome, "good" if verdict and verdict.passed else "warning"),
        ):
            styled(widget, role)
            widget.style().polish(widget)

    def _headline(self, verdict: Verdict) -> str:
        if self._controller.attempt.is_demonstration:
            return "That is how it is done"
        if not verdict.passed:
            return "✗  Not this time"
        return "✓  Well done" if isinstance(self._exercise, Lesson) else "✓  Solved"
