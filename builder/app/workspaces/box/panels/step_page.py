"""The step in hand: its question, and the three ways to answer."""

from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget

from builder.app.ui.widgets import button, clear, column, label, row, show_if_any
from builder.app.workspaces.box.model import BoxModel
from builder.app.workspaces.box.panels.additions_question import AdditionsQuestion
from builder.app.workspaces.box.panels.entry_question import EntryQuestion
from builder.app.workspaces.box.panels.rules_question import RulesQuestion
from builder.army.house_designs import is_house_design
from builder.box.answers import StepStatus
from builder.box.steps import BoxStep

CONFIRM_KEYS = "Ctrl+Return"
SKIP_KEYS = "Ctrl+]"
BACK_KEYS = "Ctrl+["
Question = RulesQuestion | EntryQuestion | AdditionsQuestion


class StepPage(QWidget):
    """A step's title and question, over its buttons."""

    def __init__(self, model: BoxModel) -> None:
        super().__init__()
        self._model = model
        self.question: Question | None = None
        self._built_for: object = None
        self._shown_key = ""
        self._place, self._state = label(role="caption"), label(role="good")
        self._title, self._prompt = label(role="title", wrap=True), label(role="muted", wrap=True)
        self._slot = column()
        self._problem = label(role="warning", wrap=True)
        self._back = button("Back", model.go_back, role="quiet", keys=BACK_KEYS)
        self._discard = button("Put it back", model.discard_draft, glyph="undo", hint="Drop what you changed")
        self._skip = button("Skip", model.skip, hint="It stays as it is, for another day", keys=SKIP_KEYS)
        self.confirm = button("That is right", model.confirm, role="primary", keys=CONFIRM_KEYS)
        self.confirm.setMinimumSize(180, 36)
        self._skip.setMinimumSize(90, 36)
        heading = column(row(self._place, None, self._state), self._title, self._prompt, spacing=2)
        buttons = row(self._back, (self._problem, 1), None, self._discard, self._skip, self.confirm)
        self.setLayout(column(heading, (self._slot, 1), buttons))
        model.changed.connect(self._show_step)
        model.draft_changed.connect(self._show_draft)
        self._show_step()

    def _show_step(self) -> None:
        model = self._model
        if (step := model.step) is None:
            self._shown_key = ""
            return
        place = model.steps.index(step)
        self._place.setText(f"{step.topic.upper()} · STEP {place + 1} OF {len(model.steps)}")
        self._state.setText("✓ Checked against your box" if model.status(step) is StepStatus.CHECKED else "")
        self._title.setText(step.title)
        self._prompt.setText(step.prompt)
        self._back.setEnabled(place > 0)
        self._build_question(step)
        self._show_draft()
        # Someone going through the list with the arrow keys keeps the focus there.
        if step.key != self._shown_key and not isinstance(QApplication.focusWidget(), QListWidget):
            control = self.first_control()
            control.setFocus()
            if isinstance(control, QLineEdit):
                control.selectAll()
        self._shown_key = step.key

    def first_control(self) -> QWidget:
        """A card that we made up waits for its real name, so that Enter cannot pass it as real by mistake."""
        step = self._model.step
        if isinstance(self.question, EntryQuestion) and step and step.entry and is_house_design(step.entry):
            return self.question.form.name_field or self.confirm
        return self.confirm

    def _build_question(self, step: BoxStep) -> None:
        """A form is slow to make, so one serves for a whole deck."""
        model = self._model
        subject = type(step.entry) if step.entry else (step.key, step.adds and model.data.corrections)
        if (wanted := (subject, model.session.settings.unit)) == self._built_for:
            return
        self._built_for = wanted
        if self.question and self.question.isAncestorOf(QApplication.focusWidget()):
            self.confirm.setFocus()
        clear(self._slot)
        if step.entry:
            self.question = EntryQuestion(model, type(step.entry))
        else:
            self.question = AdditionsQuestion(model, step.adds) if step.adds else RulesQuestion(model, step)
        self._slot.addWidget(self.question)
        self.question.show()

    def _show_draft(self) -> None:
        model = self._model
        if self.question is None or model.step is None:
            return
        self.question.refresh()
        is_correction, faults = model.draft.is_correction, model.faults
        self.confirm.setText("Save my correction" if is_correction else "That is right")
        self.confirm.setAccessibleName(self.confirm.text())
        self.confirm.setEnabled(not faults)
        self._discard.setVisible(is_correction)
        show_if_any(self._problem, " ".join([*faults, *model.warnings][:2]))
