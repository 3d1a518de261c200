"""The form of one event."""

from typing import Any, assert_never

from builder.app.ui.forms.filter_editor import SIDES
from builder.app.ui.forms.form import Path
from builder.app.ui.menus import pop_under
from builder.app.workspaces.designer.forms.cards import offer_menu
from builder.app.workspaces.designer.forms.story_form import GONE, StoryForm
from builder.english.words import capitalised
from builder.model.vocabulary import story
from builder.model.vocabulary.effects import Lasting
from builder.model.vocabulary.story import Consequence, ScenarioEvent
from builder.scenarios.story import event_edits
from builder.scenarios.story.choices import seat_choices, thing_choices

_CHANCES = [
    ("No roll is needed", None),
    *((f"On a d6 of {n} or more", n) for n in range(2, 6)),
    ("On a d6 of 6", 6),
]
_TITLES = {
    "tell": "Read out", "points": "Points", "victory": "Victory", "arrive": "Reinforcements",
    "appear": "Something appears", "terrain": "Terrain changes", "affect": "Disks are affected",
    "leave": "Disks leave",
}  # fmt: skip


class EventForm(StoryForm[ScenarioEvent]):
    """When an event happens, for whom, and what follows."""

    def normalise(self, value: ScenarioEvent) -> ScenarioEvent:
        return event_edits.with_recipients_named(value, next(iter(self.value.seats), 0))

    def build(self) -> None:
        self.add_row("Name", (self.text("Event name", ("name",), "For the sheet, if you like"), 1))
        self._moment_rows()
        for place, each in enumerate(self.value.then):
            name = f"Outcome {place + 1}"
            remove = self.remove_button(f"Remove outcome {place + 1}", ("then",), place)
            self.add_heading(f"{'And' if place else 'Then'}: {_TITLES[each.do].lower()}", remove)
            self._consequence_rows(name, ("then", place), each)

        def offer() -> None:
            offers = event_edits.consequence_offers(self.plan, self.value)
            pop_under(add, offer_menu(offers, lambda new: self.set(("then",), (*self.value.then, new))))

        add = self.quiet_button("And also" if self.value.then else "What happens?", offer, "plus")
        add.setAccessibleName("Add an outcome")
        self.add_wide_row(add)

    def _moment_rows(self) -> None:
        event, plan = self.value, self.plan

        def choose(when: story.Moment) -> None:
            self.set((), event_edits.at_moment(self.value, when, plan))

        self.add_row(
            "When",
            (self.choice_box("Moment", event_edits.moment_choices(plan, event), event.when, choose), 1),
        )
        if event.when == "score":
            self.add_row("The side", self.seats_choice("Whose", ("seats",)))
            self.add_row("The score", (self.number("Score", ("points",), 1, 999), 1))
        elif event.when in story.DISK_MOMENTS:
            self.add_row("Whose disk", self.seats_choice("Whose", ("seats",), "Anyone's"))
            self.add_disks_row("Which disk", "Which disk", ("disks",))
            self.add_row(
                "Where", self.area_choice("Place", ("area",), "" if event.when == "enters" else "Anywhere")
            )
        else:
            self.add_row("For", self.seats_choice("Whose", ("seats",)))
            self.add_row("If on", self.area_choice("Place", ("area",), "No place is needed"))
            self.add_disks_row("With" if event.area else "If it has", "Which disk", ("disks",))
        if event.when in story.TOKEN_MOMENTS:
            self.add_row("Token", self.token_choice("Token", ("token",)))
        self.add_rounds_row()
        self.add_row("Chance", self.choice("Chance", ("roll",), _CHANCES))
        if event.when != "score":
            again = "Every round" if event.when in story.ROUND_MOMENTS else "Every time"
            self.add_row(
                "How often", self.choice("How often", ("repeats",), [("Once", False), (again, True)])
            )

    def _consequence_rows(self, name: str, path: Path, each: Consequence) -> None:
        match each:
            case story.Tell():
                self.add_wide_row(self.prose(f"{name}: words", (*path, "text"), "What the players hear", 3))
            case story.Award():
                points = self.number(f"{name}: points", (*path, "points"), -99, 99)
                self.add_row("Scored", points, "by", self._recipient_choice(name, path))
            case story.Victory():
                self.add_row("Won by", self._recipient_choice(name, path))
            case story.Arrive():
                self.add_row(
                    "For",
                    self.named_choice(f"{name}: seat", (*path, "seat"), seat_choices(self.plan.scenario)),
                )
                self.add_arrival_rows(name, path, each.seat)
            case story.Appear():
                self._appearance_rows(name, path, each)
            case story.ChangeTerrain():
                changes = event_edits.terrain_changes(self.plan, each.piece)
                self.add_row(
                    "The piece",
                    self.named_choice(f"{name}: piece", (*path, "piece"), thing_choices(self.plan, "pieces")),
                )
                self.add_row(
                    "", self.named_choice(f"{name}: change", (*path, "change"), changes, "is turned over")
                )
            case story.Affect():
                self._disk_group_rows(name, path, each)
                self.add_effect_rows(name, (*path, "effects"))
                lasts = [("Until the round ends", "round"), ("For the rest of the battle", "battle")]
                if any(isinstance(effect, Lasting) for effect in each.effects):
                    self.add_row("It lasts", self.choice(f"{name}: lasts", (*path, "lasts"), lasts))
            case story.Leave():
                self._disk_group_rows(name, path, each)
                fates = [("Leave the battle alive", False), ("Are destroyed", True)]
                self.add_row("They", self.choice(f"{name}: fate", (*path, "destroyed"), fates))
            case _:
                assert_never(each)

    def _recipient_choice(self, name: str, path: Path) -> Any:
        own = "That disk's side" if self.value.when in story.DISK_MOMENTS else "That side"
        relative: list[tuple[str, Any]] = [(own, "own"), ("Its opponents", "opponents")]
        offers = [*(relative if self.value.has_a_seat else ()), *seat_choices(self.plan.scenario)]
        return self.named_choice(f"{name}: to", (*path, "to"), offers, "Nobody")

    def _appearance_rows(self, name: str, path: Path, appear: story.Appear) -> None:
        waiting, scenario = event_edits.later_things(self.plan.scenario), self.plan.scenario
        lists: list[tuple[str, str, list[tuple[str, Any]]]] = [
            ("Hidden army", "hidden", seat_choices(scenario)),
            (
                "Disks",
                "names",
                [(capitalised(each), each) for each in dict.fromkeys((*waiting.names, *appear.names))],
            ),
            ("Tokens", "tokens", thing_choices(self.plan, "tokens")),
        ]
        for title, field, known in lists:
            words = {value: text for text, value in known}
            values = dict.fromkeys((*getattr(waiting, field), *getattr(appear, field)))
            if offers := [(words.get(value, GONE), value) for value in values]:
                self.add_row(title, self.multi_choice(f"{name}: {field}", (*path, field), offers, "None"))

    def _disk_group_rows(self, name: str, path: Path, group: story.OnDisks) -> None:
        offers = event_edits.disk_group_choices(self.value, group.select)
        if len(offers) > 1:
            self.add_row(
                "Who", self.named_choice(f"{name}: who", (*path, "select"), offers, "As it was written")
            )
        if group.select.pick == "each" or group.select.where or group.seats or group.area:
            sides = tuple(SIDES) if self.value.has_a_seat else ("any",)
            self.add_disks_row("Which", f"{name}: which", (*path, "select", "where"), sides)
            self.add_row("Whose", self.seats_choice(f"{name}: whose", (*path, "seats"), "Anyone's"))
            self.add_row("Where", self.area_choice(f"{name}: place", (*path, "area"), "Anywhere"))
