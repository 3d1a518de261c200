"""Composing abilities from the effect vocabulary, with their English shown as they change."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QLabel

from builder.app.ui.forms.controls import reveal_later
from builder.app.ui.forms.effect_rows import EffectForm
from builder.app.ui.forms.form import Form, term_choices
from builder.app.ui.forms.vocabulary import EFFECTS, RANGES, TRIGGERS, effect_kind
from builder.app.ui.menus import Command, pop_under
from builder.app.ui.widgets import button, column, framed, label, row
from builder.english.abilities import describe
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.abilities import Ability, Condition
from builder.model.vocabulary.ability_edits import (
    ARRIVALS,
    TRIGGERS_OF,
    Holder,
    first_ability,
    has_user,
    picks_for,
    refitted,
    suited,
)
from builder.model.vocabulary.selectors import Filter, Selector
from builder.model.vocabulary.terms import Face

MOST_ABILITIES = 12
_PICKS = {
    "self": "This disk",
    "it": "The other disk involved",
    "each": "Every disk that fits",
    "target": "A target in sight",
    "choose": "A chosen disk, seen or not",
}
_ARRIVAL_PICKS = {"each": "Each such disk", "choose": "One such disk", "self": "That disk, on a condition"}
_PLACES = {"field": "on the field", "reserve": "in reserve", "casualties": "among the casualties"}
_SPREADS = [
    ("no others", None),
    ("each disk engaged with it", "engaged"),
    *((f"each disk within {words} of it", band) for words, band in RANGES),
]
# Each part of a condition: its words, and what it starts as.
_CONDITIONS: dict[str, tuple[str, Any]] = {
    "this": ("The disk is of a kind, or in a state", Filter(states=("empowered",))),
    "exists": ("Some other disk is about", Selector(pick="each", where=Filter(traits=("hero",)))),
    "roll": ("A die roll succeeds", 4),
    "faces": ("The shot rolled certain faces", ("critical",)),
}


class AbilityForm(EffectForm[Ability]):
    """The form of one ability."""

    def __init__(self, catalogue: Catalogue, holder: Holder) -> None:
        super().__init__(catalogue)
        self.holder = holder

    def normalise(self, value: Ability) -> Ability:
        return suited(value, self.holder)

    def build(self) -> None:
        self._trigger_rows()
        self._condition_rows()
        self._selector_rows()
        self._effect_rows()

    def _reshaping_choice(self, name: str, current: Any, offers: list[tuple[str, Any]], change: Any) -> Any:
        """A choice that may take other parts of the ability with it. `change` gives the fields for each."""

        def made(value: Any) -> Ability | None:
            return refitted(self.value, self.holder, **change(value))

        sound = [(words, value) for words, value in offers if value == current or made(value)]
        return self.choice_box(name, sound, current, lambda value: self.set((), made(value) or self.value)), 1

    def _trigger_rows(self) -> None:
        when = self.value.when
        words = TRIGGERS | ({"always": "Until the round ends"} if self.holder == "command" else {})
        triggers = [(words[trigger], trigger) for trigger in TRIGGERS_OF[self.holder]]
        if len(triggers) > 1:
            box = self._reshaping_choice("When", when, triggers, lambda new: {"when": new})
            risky = [self.check_box("Unstable", ("unstable",))] if when in ("focus", "battle") else []
            self.add_row("When", box, *risky)
        if when == "battle":
            self.add_row("Used by", self.filter_button("Used by", ("user",)))

    def _condition_rows(self) -> None:
        if (condition := self.value.condition) is None:
            return

        def clearing(part: str, nothing: Any = None) -> Any:
            return self.clear_button(f"Remove the condition: {part}", ("condition", part), nothing)

        if condition.this:
            self.add_row(
                "Only if it is", self.filter_button("Only if it is", ("condition", "this")), clearing("this")
            )
        if condition.exists:
            path = ("condition", "exists")
            near = [self.range_choice("Near", path)] if has_user(self.value.when, self.holder) else []
            self.add_row(
                "Only with", (self.filter_button("Only with", (*path, "where")), 1), *near, clearing("exists")
            )
        if condition.roll:
            roll = self.number("Roll needed", ("condition", "roll"), 2, 6)
            self.add_row("Only on", "a d6 of", roll, "or more", None, clearing("roll"))
        if condition.faces:
            least = self.number("Faces needed", ("condition", "at_least"), 1, 20)
            faces = self.multi_choice("Faces", ("condition", "faces"), term_choices(Face), "Any roll")
            self.add_row("Only with", "at least", least, faces, clearing("faces", ()))

    def _open_conditions(self) -> list[Command]:
        ability, commands = self.value, []
        condition = ability.condition or Condition()
        for part, (words, start) in _CONDITIONS.items():
            about_a_disk = has_user(ability.when, self.holder) or ability.when in ARRIVALS
            if getattr(condition, part) or (part == "this" and not about_a_disk):
                continue
            wider = condition.but(**{part: start})
            if self.try_change(("condition",), wider):
                commands.append(Command(words, partial(self.set, ("condition",), wider)))
        return commands

    def _with_pick(self, pick: Any) -> dict[str, Selector]:
        old = self.value.select
        if pick in ("self", "it"):
            return {"select": Selector(pick=pick)}
        if old.pick in ("self", "it"):
            near = has_user(self.value.when, self.holder)
            return {"select": Selector(pick=pick, within="short" if near else None, other=near)}
        return {"select": old.but(pick=pick, count=1, up_to=False)}

    def _with_place(self, among: Any) -> dict[str, Selector]:
        old = self.value.select
        where = old.where or (None if among == "field" else Filter(side="ally"))
        return {"select": Selector(pick=old.pick, count=old.count, where=where, among=among)}

    def _selector_rows(self) -> None:
        when, select = self.value.when, self.value.select
        near, names = has_user(when, self.holder), _ARRIVAL_PICKS if when in ARRIVALS else _PICKS
        picks = [(names[pick], pick) for pick in picks_for(when, self.holder)]
        if len(picks) > 1:
            self.add_row("Who", self._reshaping_choice("Who", select.pick, picks, self._with_pick))
        which = self.filter_button("Which", ("select", "where"))
        if select.pick in ("self", "it"):
            self.add_row("If it is", which)
        else:
            self.add_row("Which", which)
            self._place_rows(select, near)
        if select.pick in ("target", "choose") and near:
            counts = [*((str(n), n) for n in range(1, 10)), ("any number", "any")]
            count = self.choice("How many", ("select", "count"), counts)
            self.add_row("How many", count, self.check_box("or fewer", ("select", "up_to")))
        if select.pick != "each" and self.try_change(("select", "spread"), "short"):
            self.add_row("And also", self.choice("And also", ("select", "spread"), _SPREADS))

    def _place_rows(self, select: Selector, near: bool) -> None:
        if self.holder == "terrain":
            self.add_row("Where", self.check_box("Only on this terrain", ("select", "on_terrain")))
        if not near:
            return
        places = [(words, place) for place, words in _PLACES.items()]
        among = self._reshaping_choice("Where", select.among, places, self._with_place)
        if select.among != "field":
            self.add_row("Where", among)
            return
        self.add_row("Where", among, self.range_choice("How near", ("select",)))
        if (select.within or select.engaged) and self.try_change(("select", "around"), "it"):
            centres = [("this disk", "self"), ("the other disk involved", "it")]
            self.add_row("Measured from", self.choice("Measured from", ("select", "around"), centres))
        centre = "this disk" if select.around == "self" else "that disk"
        self.add_row("", self.check_box(f"Not {centre} itself", ("select", "other"), "Others only"))

    def _effect_rows(self) -> None:
        own_rule = self.holder == "disk" and self.value.when == "always" and self.value.select.pick == "self"
        offered = [(words, new) for words, new in EFFECTS if own_rule or effect_kind(new)[1] != "launched"]
        for index, effect in enumerate(self.value.effects):
            name, path = f"Effect {index + 1}", ("effects", index)
            choices = [
                (words, effect if effect_kind(new) == effect_kind(effect) else new) for words, new in offered
            ]
            remove = []
            if len(self.value.effects) > 1:
                remove.append(self.remove_button(f"Remove effect {index + 1}", ("effects",), index))
            self.add_row(
                "And" if index else "Effect",
                self.choice(name, path, choices),
                *remove,
            )
            self.effect_details(name, path)
        condition = self.quiet_button(
            "Condition",
            lambda: pop_under(condition, self._open_conditions()),
            "plus",
        )
        condition.setEnabled(bool(self._open_conditions()))
        self.add_row(
            "",
            self.add_button("Effect", [(words, ("effects",), new) for words, new in offered]),
            condition,
            None,
        )


class AbilityList(Form[tuple[Ability, ...]]):
    """A list of abilities, each as its sentence, with one open for editing."""

    def __init__(self, catalogue: Catalogue, holder: Holder) -> None:
        super().__init__(catalogue)
        self.holder = holder
        self.opened: int | None = None
        self._sentences: list[QLabel] = []
        self.changed.connect(self._update_sentences)
        self.show_value(())

    def build(self) -> None:
        self._sentences = [label(role="sentence", wrap=True) for _ in self.value]
        self._cards: list[QFrame] = []
        self._update_sentences()
        for index, sentence in enumerate(self._sentences):
            is_open = index == self.opened
            toggle = button("Done" if is_open else "Edit", partial(self._open, None if is_open else index))
            toggle.setAccessibleName(f"Edit ability {index + 1}")
            remove = button(
                "",
                partial(self._remove, index),
                glyph="trash",
                role="quiet",
                hint=f"Remove ability {index + 1}",
            )
            card = column(row((sentence, 1), toggle, remove, spacing=4), margin=(10, 8))
            if is_open:
                card.addWidget(self.bind(AbilityForm(self.catalogue, self.holder), (index,)))
            self._cards.append(framed(card))
            self.add_wide_row(self._cards[-1])
        add = button("Add an ability", self._add, glyph="plus")
        add.setEnabled(len(self.value) < MOST_ABILITIES)
        self.add_wide_row(framed(row(add, None), ""))

    def _update_sentences(self) -> None:
        for sentence, ability in zip(self._sentences, self.value, strict=True):
            sentence.setText(describe(ability, self.catalogue, self.holder))

    def _open(self, index: int | None) -> None:
        self.opened = index
        self.rebuild()
        if index is not None:
            reveal_later(self._cards[index])

    def _add(self) -> None:
        self.opened = len(self.value)
        self.set((), (*self.value, first_ability(self.holder)))
        reveal_later(self._cards[-1])

    def _remove(self, index: int) -> None:
        self.opened = None
        self.set((), (*self.value[:index], *self.value[index + 1 :]))
