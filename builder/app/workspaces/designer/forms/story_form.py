"""The rows that name a scenario's places, seats, rounds, tokens and disks."""

from functools import partial
from typing import Any, TypeVar

from builder.app.ui.forms.controls import ChoiceBox
from builder.app.ui.forms.effect_rows import EffectForm
from builder.app.ui.forms.filter_editor import ask_which_disks
from builder.app.ui.forms.form import Path, get
from builder.app.ui.forms.vocabulary import EFFECTS, effect_kind
from builder.english.nouns import disk_names, disk_noun
from builder.english.words import capitalised
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.selectors import Filter
from builder.scenarios.items import FieldPlan
from builder.scenarios.mentions import own_names
from builder.scenarios.story import choices
from builder.scenarios.story.choices import offered

V = TypeVar("V")
GONE = "One that is no longer there"
_USUAL_REGIMENTS = 3


class StoryForm(EffectForm[V]):
    """The base of forms whose choices come from the scenario that `plan` shows."""

    def __init__(self, plan: FieldPlan) -> None:
        super().__init__(plan.catalogue)
        self.use_plan(plan)

    def use_plan(self, plan: FieldPlan) -> None:
        self.plan, self.disk_names = plan, tuple(own_names(plan.scenario))

    def named_choice(
        self, name: str, path: Path, offers: list[tuple[str, Any]], otherwise: str = GONE
    ) -> tuple[ChoiceBox, int]:
        """A choice whose present value may be none of those on offer, and then goes by `otherwise`."""
        current = get(self.value, path)
        return self.choice_box(name, offered(offers, current, otherwise), current, partial(self.set, path)), 1

    def area_choice(self, name: str, path: Path, nothing: str = "") -> tuple[ChoiceBox, int]:
        none: list[tuple[str, Area | None]] = [(nothing, None)] if nothing else []
        return self.named_choice(name, path, [*none, *choices.area_choices(self.plan)])

    def seats_choice(self, name: str, path: Path, nothing: str = "Anyone") -> tuple[ChoiceBox, int]:
        offers = [(nothing, ()), *choices.seat_group_choices(self.plan.scenario)]
        return self.named_choice(name, path, offers, "Some of the seats")

    def token_choice(self, name: str, path: Path) -> tuple[ChoiceBox, int]:
        return self.named_choice(
            name, path, [("Any token", None), *choices.thing_choices(self.plan, "tokens")]
        )

    def add_disks_row(self, title: str, name: str, path: Path, sides: tuple[str, ...] = ("any",)) -> None:
        """The usual kinds in a list, and any other kind a button away."""
        current: Filter | None = get(self.value, path)
        offers = choices.disk_choices(self.plan.scenario)
        if len(sides) > 1:
            offers[1:1] = [("An ally", Filter(side="ally")), ("An enemy", Filter(side="enemy"))]
        box = self.named_choice(
            name, path, offers, capitalised(disk_noun(current, self.catalogue).indefinite)
        )

        def ask() -> None:
            ask_which_disks(self, self.catalogue, current, partial(self.set, path), sides, self.disk_names)

        self.add_row(title, box, self.quiet_button("", ask, "more", f"{name}: another kind"))

    def add_rounds_row(self) -> None:
        """For an event or a named rule."""
        first, last = get(self.value, ("first_round",)), get(self.value, ("last_round",))
        rounds = range(1, (self.plan.scenario.rounds or self.catalogue.rules.rounds) + 1)
        starts = [(f"Round {n}", n if n > 1 else None) for n in rounds]
        ends = [("the end", None), *((f"round {n}", n) for n in rounds if n >= (first or 1))]

        def start(new: int | None) -> None:
            self.set((), get(self.value, ()).but(first_round=new, last_round=last and max(last, new or 1)))

        self.add_row(
            "From",
            (self.choice_box("First round", offered(starts, first, f"Round {first}"), first, start), 1),
            "to",
            self.named_choice("Last round", ("last_round",), ends, f"round {last}"),
        )

    def add_arrival_rows(self, name: str, path: Path, seat: int) -> None:
        """Which disks a wave or an event brings to a seat, and where they come on."""
        arrival, seats = get(self.value, path), self.plan.scenario.seats
        sitting = seats[min(seat, len(seats) - 1)]
        count = len(sitting.army.regiments) if sitting.army else sitting.regiments or _USUAL_REGIMENTS
        regiments = [("No regiment", None), *((f"Regiment {n + 1}", n) for n in range(count))]
        otherwise = f"Regiment {(arrival.regiment or 0) + 1}"
        self.add_row(
            "Held back", self.named_choice(f"{name}: regiment", (*path, "regiment"), regiments, otherwise)
        )
        for disk, words in zip(
            dict.fromkeys(arrival.disks), disk_names(arrival.disks, self.catalogue), strict=True
        ):
            fewer = self.remove_button(f"One {words} fewer", (*path, "disks"), arrival.disks.index(disk))
            self.add_row("", words, None, fewer)
        disks = [
            ("An extra disk…", ""),
            *sorted((disk.name, disk.id) for disk in self.catalogue.disks.values()),
        ]
        extra = self.choice_box(f"{name}: extra disk", disks, "", lambda disk: None)

        def add() -> None:
            if disk := disks[extra.currentIndex()][1]:
                self.set((*path, "disks"), (*get(self.value, path).disks, disk))
            else:
                extra.showPopup()

        self.add_row("Extras", (extra, 1), self.quiet_button("", add, "plus", f"{name}: add the disk"))
        self.add_row(
            "They come on", self.area_choice(f"{name}: entry", (*path, "entry"), "As usual, in a zone")
        )

    def add_effect_rows(self, name: str, path: Path) -> None:
        """A list of effects, with those on offer that it can hold."""
        offers = [(words, new) for words, new in EFFECTS if effect_kind(new)[1] != "launched"]
        for index, effect in enumerate(get(self.value, path)):
            title, kind = f"{name}: effect {index + 1}", effect_kind(effect)
            kinds = [(words, effect if effect_kind(new) == kind else new) for words, new in offers]
            remove = self.remove_button(f"Remove {title.lower()}", path, index)
            self.add_row("And" if index else "Effect", self.choice(title, (*path, index), kinds), remove)
            self.effect_details(title, (*path, index))
        add = self.add_button("Effect", [(words, path, new) for words, new in offers])
        add.setAccessibleName(f"{name}: add an effect")
        self.add_row("", add, None)
