"""The page at the end of the pass."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.box.model import BoxModel
from builder.box.answers import StepStatus
from builder.english.words import counted


class ClosingPage(QWidget):
    """How much has been checked, and what to do next."""

    def __init__(self, model: BoxModel, share: Callable[[], None], open_workshop: Callable[[], None]) -> None:
        super().__init__()
        self._model = model
        picture = QLabel()
        picture.setPixmap(icon("box").pixmap(72))
        self._title, self._summary = label(role="title"), label(role="sentence", wrap=True)
        self.share = button("Share with my club…", share, role="primary")
        self._resume = button("Go to the first step left", self._go_to_first_left)
        other = button("Correct a disk or command card", open_workshop, glyph="workshop")
        hint = label(
            "One file holds your corrections, confirmations, pictures and house rules. "
            "Whoever opens it sees what differs, and chooses what to take.",
            "muted",
            wrap=True,
        )
        for each in (picture, self._title, self._summary, hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(None, self._resume, other, self.share, None)
        parts = (picture, self._title, self._summary, buttons, hint)
        self.setLayout(column(None, *parts, None, margin=(120, 10), spacing=16))
        model.changed.connect(self._refresh)
        self._refresh()

    def _go_to_first_left(self) -> None:
        model = self._model
        model.go_to(next(step.key for step in model.steps if model.status(step) is not StepStatus.CHECKED))

    def _refresh(self) -> None:
        checked, total = len(self._model.steps_with(StepStatus.CHECKED)), len(self._model.steps)
        left = total - checked
        self._title.setText(f"{checked} of {total} checked" if left else "It matches your box")
        rest = f" Our guesses stay marked in the {counted(left, 'step')} left." if left else ""
        self._summary.setText(f"Armies, battles and printed sheets now go by what you have checked.{rest}")
        self._resume.setVisible(bool(left))
