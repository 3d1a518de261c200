"""A seat's victory conditions, each as its sentence, with one open for editing."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel

from builder.app.ui.forms.controls import reveal_later
from builder.app.ui.menus import Item, pop_under
from builder.app.ui.widgets import button, label
from builder.app.workspaces.designer.forms.cards import SentenceCard, offer_menu
from builder.app.workspaces.designer.forms.goal_form import GoalForm
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.english.goals import describe_goal
from builder.model.vocabulary.goals import Goal
from builder.scenarios.editing import seats
from builder.scenarios.story.starts import own_goal_starts, shared_goal_starts

_MOST_GOALS = 20


class VictoryPage(FormPage):
    """The page of the model's seat's victory conditions."""

    topic = "victory"
    what = "change of victory conditions"

    def __init__(self, model: DesignerModel) -> None:
        self._is_shared = False
        super().__init__(model)
        model.card_opened.connect(self._refresh_if_in_front)

    def subject(self) -> object:
        return self.model.seat, self.model.opened_card

    def build(self) -> None:
        scenario, seat = self.value, min(self.model.seat, len(self.value.seats) - 1)
        add = button(
            "Add",
            lambda: pop_under(add, self._add_menu()),
            glyph="plus",
            role="quiet",
        )
        add.setAccessibleName("Add a victory condition")
        add.setEnabled(all(len(each.goals) < _MOST_GOALS for each in scenario.seats))
        self.add_heading("Victory conditions", add)
        if scenario.objective_mode != "fixed":
            dealt = (
                "Each player is dealt a secret objective card"
                if scenario.objective_mode == "setup"
                else "Objectives are off"
            )
            self.add_note(f"{dealt}. Add a condition to use your own instead.")
        elif not scenario.seats[seat].goals:
            self.add_note("This seat has none yet.")
        for place, goal in enumerate(scenario.seats[seat].goals):
            self._card(seat, place, goal)
        self.add_wide_row(self.check_box("Every destroyed disk scores too", ("kills_score",)))

    def _add_menu(self) -> list[Item]:
        """Those for every seat, and then those for this one."""
        seat = self.model.seat
        own = offer_menu(own_goal_starts(self.plan, seat), partial(self._add, only=seat))
        return [*offer_menu(shared_goal_starts(self.plan), self._add), None, *own]

    def _add(self, goal: Goal, only: int | None = None) -> None:
        self.model.opened_card = len(self.value.seats[self.model.seat].goals)
        self.apply(seats.with_new_goal(self.value, goal, only))

    def _sentence(self, goal: Goal) -> str:
        sentence = describe_goal(goal, self.catalogue, self.value)
        return f"Secret: {sentence}" if goal.secret else sentence

    def _card(self, seat: int, place: int, goal: Goal) -> None:
        shared = seats.is_shared(self.value, goal)
        form = GoalForm(self.plan) if place == self.model.opened_card else None
        whose = f"{place + 1} · {'EVERY SEAT' if shared else 'THIS SEAT'}"
        heading = self._sharing_box(seat, place, shared) if form else label(whose, "caption")
        toggle, remove = (
            partial(self.model.open_card, None if form else place),
            partial(self._remove, seat, place),
        )
        card = SentenceCard(
            f"victory condition {place + 1}", heading, self._sentence(goal), form, toggle, remove
        )
        self.add_wide_row(card)
        if form:
            # Remembered, so that a goal that passes by another seat's while it is typed at does not join it.
            self._is_shared = shared
            form.show_value(goal)
            form.changed.connect(partial(self._on_goal_changed, form, card.sentence, seat, place))
            reveal_later(card)

    def _sharing_box(self, seat: int, place: int, shared: bool) -> QCheckBox:
        box = QCheckBox("The same for every seat")
        box.setAccessibleName(box.text())
        box.setChecked(shared)
        box.setEnabled(shared or all(len(each.goals) < _MOST_GOALS for each in self.value.seats))
        box.toggled.connect(lambda on: self.apply(seats.with_sharing(self.value, seat, place, shared=on)))
        return box

    def _on_goal_changed(self, form: GoalForm, sentence: QLabel, seat: int, place: int, goal: Goal) -> None:
        self.take_from(
            form, (seat, place), seats.with_goal(self.value, seat, place, goal, shared=self._is_shared)
        )
        sentence.setText(self._sentence(goal))

    def _remove(self, seat: int, place: int) -> None:
        self.model.opened_card, shared = (
            None,
            seats.is_shared(self.value, self.value.seats[seat].goals[place]),
        )
        self.apply(seats.with_goal(self.value, seat, place, None, shared=shared))
