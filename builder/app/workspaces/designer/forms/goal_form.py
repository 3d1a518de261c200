"""The form of one victory condition."""

from builder.app.ui.forms.form import term_choices
from builder.app.workspaces.designer.forms.story_form import GONE, StoryForm
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import PLACED_GOALS, ROUND_GOALS, TOKEN_GOALS, Goal, GoalKind
from builder.model.vocabulary.terms import Edge
from builder.scenarios.story.choices import area_choices, offered

_AIMS: dict[GoalKind, str] = {
    "destroy": "Destroy", "survive": "Keep alive", "hold": "Hold", "reach": "Reach an edge",
    "escape": "Leave the field", "carry": "Carry a token", "deliver": "Deliver a token",
}  # fmt: skip
_PLACE_TITLES = {"hold": "What", "escape": "Way out", "deliver": "To"}
_USUAL_PLACES = {"escape": "edge", "deliver": "own-zone"}


class GoalForm(StoryForm[Goal]):
    """The form of one victory condition."""

    def normalise(self, value: Goal) -> Goal:
        """What the form no longer shows is cleared."""
        kind = value.kind
        if kind != self.value.kind and not (value.spot and kind in _PLACE_TITLES):
            value = value.but(place=_USUAL_PLACES.get(kind, "centre"), spot=None)
        has_edge = kind == "reach" or (kind in PLACED_GOALS and value.place == "edge")
        return value.but(
            edge=value.edge if has_edge else None,
            each_round=value.each_round and kind in ROUND_GOALS,
            token=value.token if kind in TOKEN_GOALS else None,
        )

    def build(self) -> None:
        goal, has_tokens = self.value, bool(self.plan.scenario.tokens)
        aims = [(words, kind) for kind, words in _AIMS.items() if has_tokens or kind not in TOKEN_GOALS]
        self.add_row("Aim", self.named_choice("Aim", ("kind",), aims, _AIMS[goal.kind]))
        if goal.kind in TOKEN_GOALS:
            self.add_row("Token", self.token_choice("Token", ("token",)))
        if title := _PLACE_TITLES.get(goal.kind):
            places: list[tuple[str, Area | None]] = [*area_choices(self.plan)]
            self.add_row(
                title, (self.choice_box("Place", offered(places, goal.area, GONE), goal.area, self._place), 1)
            )
        if goal.kind == "reach":
            self.add_row("Edge", self.choice("Edge", ("edge",), [("The far one", None), *term_choices(Edge)]))
        self.add_disks_row(
            "Disks" if goal.kind in ("destroy", "survive", "escape") else "With", "Disks", ("disks",)
        )
        if goal.kind in ROUND_GOALS:
            when = [("At the end of the game", False), ("At the end of each round", True)]
            self.add_row("Counted", self.choice("Counted", ("each_round",), when))
        limit = self.number("Most points", ("limit",), 1, 99, nothing="any")
        self.add_row("Points each", self.number("Points", ("points",), 0, 99), "up to", (limit, 1))
        sudden = self.number("Sudden death", ("sudden_death",), 1, 99, nothing="Never")
        sudden.setPrefix("Lose below " if goal.kind == "survive" else "Win at ")
        self.add_row("Sudden death", (sudden, 1))
        self.add_wide_row(self.check_box("Secret, on a slip of its own", ("secret",), "Secret"))

    def _place(self, area: Area) -> None:
        self.set((), self.value.but(**vars(area)))
