"""A seat's victory conditions, each as its sentence, with one open for editing."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLabel

from builder.app.ui.forms.filter_editor import FilterButton
from builder.app.ui.forms.form import Form, term_choices
from builder.app.ui.menus import Command, pop_under
from builder.app.ui.widgets import button, column, framed, label, row
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.english.goals import describe_goal
from builder.model.scenario import Scenario
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Edge
from builder.scenarios import seats
from builder.scenarios.items import FieldPlan

_MOST_GOALS = 20
_HEROES = Filter(traits=("hero",))
_KINDS = [("Destroy", "destroy"), ("Keep alive", "survive"), ("Hold", "hold"), ("Reach an edge", "reach")]
_PLACES = [
    ("The centre", "centre"), ("A marker", "marker"), ("Terrain", "terrain"),
    ("An enemy zone", "enemy-zone"), ("An own zone", "own-zone"),
]  # fmt: skip
_TEMPLATES = {
    "Destroy units": Goal(kind="destroy", disks=Filter(not_traits=("hero",))),
    "Destroy heroes": Goal(kind="destroy", disks=_HEROES, points=3),
    "Keep heroes alive": Goal(kind="survive", disks=_HEROES, points=2),
    "Hold markers": Goal(kind="hold", place="marker", each_round=True),
    "Hold terrain": Goal(kind="hold", place="terrain", points=2),
    "Hold the centre": Goal(kind="hold", each_round=True, points=2),
    "Hold enemy zones": Goal(kind="hold", place="enemy-zone", points=3),
    "Reach the far edge": Goal(kind="reach", points=2),
}


class GoalForm(Form[Goal]):
    """The form of one victory condition."""

    def __init__(self, plan: FieldPlan) -> None:
        super().__init__(plan.catalogue)
        self._plan = plan

    def normalise(self, value: Goal) -> Goal:
        """What the form no longer shows is cleared."""
        holds, counted_on_field = value.kind == "hold", value.kind in ("hold", "reach")
        return value.but(
            place=value.place if holds else "centre",
            spot=value.spot if holds and value.place == self.value.place else None,
            edge=value.edge if value.kind == "reach" else None,
            each_round=value.each_round and counted_on_field,
        )

    def build(self) -> None:
        goal = self.value
        self.add_row("Aim", self.choice("Aim", ("kind",), _KINDS))
        if goal.kind == "hold":
            self.add_row("What", self.choice("What", ("place",), _PLACES))
            if kind := {"marker": "markers", "terrain": "pieces"}.get(goal.place):
                refs = [ref for ref in self._plan.items if ref.kind == kind]
                spots = [(f"{count}. {self._plan.name(ref)}", ref.id) for count, ref in enumerate(refs, 1)]
                self.add_row("Which", self.choice("Which", ("spot",), [("Each one", None), *spots]))
        if goal.kind == "reach":
            self.add_row("Edge", self.choice("Edge", ("edge",), [("The far one", None), *term_choices(Edge)]))
        title = "With" if goal.kind in ("hold", "reach") else "Disks"
        self.add_row(title, self.bind(FilterButton(self.catalogue, "Disks", ("any",)), ("disks",)))
        if goal.kind in ("hold", "reach"):
            when = [("At the end of the game", False), ("At the end of each round", True)]
            self.add_row("Counted", self.choice("Counted", ("each_round",), when))
        limit = self.number("Most points", ("limit",), 1, 99, nothing="any")
        self.add_row("Points each", self.number("Points", ("points",), 0, 99), "up to", (limit, 1))
        sudden = self.number("Sudden death", ("sudden_death",), 1, 99, nothing="Never")
        sudden.setPrefix("Lose below " if goal.kind == "survive" else "Win at ")
        self.add_row("Sudden death", (sudden, 1))
        self.add_wide_row(self.check_box("Secret, on a slip of its own", ("secret",), "Secret"))


class VictoryPage(FormPage):
    """The page of the model's seat's victory conditions."""

    topic = "victory"
    what = "change of victory conditions"

    def __init__(self, model: DesignerModel) -> None:
        self._is_shared = False
        super().__init__(model)
        model.goal_opened.connect(self._refresh_if_in_front)

    def subject(self) -> object:
        return self.model.seat, self.model.opened_goal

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

    def _add_menu(self) -> list[Command | None]:
        """Those for every seat, and then two about each disk that starts on the table."""
        offers: list[Command | None] = [
            Command(title, partial(self._add, goal)) for title, goal in _TEMPLATES.items()
        ]
        seat = self.model.seat
        allies = seats.allies_of(self.value, seat)
        for verb, kind, ours in (
            ("Destroy a named disk", "destroy", False),
            ("Keep a named disk alive", "survive", True),
        ):
            owners = (each for number, each in enumerate(self.value.seats) if (number in allies) == ours)
            starters = [starter.disk for owner in owners for starter in owner.disks]
            goal = Goal.model_validate(
                {"kind": kind, "points": 3, "disks": {"disks": (starters or list(self.catalogue.disks))[:1]}}
            )
            offers.append(Command(verb, partial(self._add, goal, seat)))
        return offers

    def _add(self, goal: Goal, only: int | None = None) -> None:
        self.model.opened_goal = len(self.value.seats[self.model.seat].goals)
        self.apply(seats.with_new_goal(self.value, goal, only))

    def _sentence(self, goal: Goal, scenario: Scenario) -> str:
        sentence = describe_goal(goal, self.catalogue, scenario)
        return f"Secret: {sentence}" if goal.secret else sentence

    def _card(self, seat: int, place: int, goal: Goal) -> None:
        is_open, shared = place == self.model.opened_goal, seats.is_shared(self.value, goal)
        sentence = label(self._sentence(goal, self.value), wrap=True)
        toggle = button(
            "Done" if is_open else "Edit",
            partial(self.model.open_goal, None if is_open else place),
            role="quiet",
        )
        toggle.setAccessibleName(f"Edit victory condition {place + 1}")
        remove = button(
            "",
            partial(self._remove, seat, place),
            glyph="trash",
            role="quiet",
            hint=f"Remove victory condition {place + 1}",
        )
        whose = label(f"{place + 1} · {'EVERY SEAT' if shared else 'THIS SEAT'}", "caption")
        card = column(row(whose, None, toggle, remove, spacing=0), sentence, margin=(8, 6), spacing=3)
        if is_open:
            # Remembered, so that a goal that passes by another seat's while it is typed at does not join it.
            self._is_shared = shared
            form = GoalForm(FieldPlan(self.value, self.catalogue))
            form.show_value(goal)
            form.changed.connect(partial(self._on_goal_changed, form, sentence, seat, place))
            sharing = QCheckBox("The same for every seat")
            sharing.setAccessibleName(sharing.text())
            sharing.setChecked(shared)
            sharing.setEnabled(shared or all(len(each.goals) < _MOST_GOALS for each in self.value.seats))
            sharing.toggled.connect(
                lambda on: self.apply(seats.with_sharing(self.value, seat, place, shared=on))
            )
            card.replaceWidget(whose, sharing)
            whose.deleteLater()
            card.addWidget(form)
        self.add_wide_row(framed(card))

    def _on_goal_changed(self, form: GoalForm, sentence: QLabel, seat: int, place: int, goal: Goal) -> None:
        sentence.setText(self._sentence(goal, self.value))
        self.value = seats.with_goal(self.value, seat, place, goal, shared=self._is_shared)
        self.model.edit(self.what, self.value, merge=form.last_typed and (seat, place, form.last_typed))

    def _remove(self, seat: int, place: int) -> None:
        self.model.opened_goal, shared = (
            None,
            seats.is_shared(self.value, self.value.seats[seat].goals[place]),
        )
        self.apply(seats.with_goal(self.value, seat, place, None, shared=shared))
