"""The rows for effects, amounts and keywords, which abilities and disks share."""

from collections.abc import Iterable
from functools import partial
from typing import Any, TypeVar, get_args

from builder.app.ui.forms.filter_editor import SIDES, FilterButton
from builder.app.ui.forms.form import Form, Path, get, term_choices
from builder.app.ui.forms.vocabulary import RANGES
from builder.app.ui.widgets import Part, tip
from builder.english.glossary import terms_used
from builder.english.keywords import NUMBERED, keyword_label
from builder.english.words import capitalised
from builder.model.vocabulary import effects as e
from builder.model.vocabulary.selectors import Count, Filter, Roll, Selector
from builder.model.vocabulary.terms import DamageType, KeywordName, Stat, Trait

V = TypeVar("V")
KEYWORDS = sorted((capitalised(keyword_label(name)), name) for name in get_args(KeywordName))
DAMAGE_TYPES = [(name, name) for name in get_args(DamageType)]
_NEARBY = Count(per=Selector(pick="each", within="short", other=True, where=Filter(side="ally")))


def plain_keyword(name: Any) -> e.Keyword:
    return e.Keyword(name=name, value=int(name in NUMBERED))


class EffectForm(Form[V]):
    """The base of forms that have rows for effects, amounts or keywords."""

    # The names that a scenario gives to single disks, for its filters to offer.
    disk_names: tuple[str, ...] = ()

    def filter_button(self, name: str, path: Path, offered: Iterable[str] = SIDES) -> FilterButton:
        sides = [
            side
            for side in offered
            if self.try_change(path, Filter.model_validate({"side": side})) is not None
        ]
        made = self.bound_control((name, *sides), partial(FilterButton, self.catalogue, name, sides), path)
        made.catalogue, made.disk_names = self.catalogue, self.disk_names
        return made

    def amount(self, name: str, path: Path) -> list[Part | str]:
        value = get(self.value, path)
        offers = [("exactly", 1), ("a d6 roll", Roll()), ("one for each…", _NEARBY)]
        kinds = [(words, value if type(start) is type(value) else start) for words, start in offers]
        kind = self.choice(f"{name}: kind", path, kinds)
        if isinstance(value, Roll):
            plus = self.number(f"{name}: plus", (*path, "plus"), -9, 99)
            lowest = self.number(f"{name}: dice", (*path, "lowest_of"), 1, 4)
            lowest.setToolTip(tip("Roll this many dice, and keep the lowest"))
            return [kind, "+", plus, "dice", lowest]
        return [kind] if isinstance(value, Count) else [kind, self.number(name, path, 0, 99)]

    def range_choice(self, name: str, path: Path) -> Part:
        """Where a selector looks, as one choice."""
        select = get(self.value, path)
        places: list[tuple[str, Any]] = [("anywhere", (None, False)), ("engaged with it", (None, True))]
        places += [(f"within {words}", (band, False)) for words, band in RANGES[:3]]
        current = (None if select.within == "siege" else select.within, select.engaged)
        if all(current):
            places.append((f"engaged, within {select.within} range", current))

        def choose(place: tuple[str | None, bool]) -> None:
            self.set(path, get(self.value, path).but(within=place[0], engaged=place[1]))

        return self.choice_box(name, places, current, choose), 1

    def keyword_lines(self, title: str, name: str, path: Path, *after: Part) -> None:
        keyword = get(self.value, path)
        box = self.choice_box(name, KEYWORDS, keyword.name, lambda new: self.set(path, plain_keyword(new)))
        box.setToolTip(tip(*(term.text for term in terms_used([keyword], self.catalogue))))
        number = self.amount(f"{name}: number", (*path, "value")) if keyword.name in NUMBERED else []
        if isinstance(keyword.value, Roll):
            self.add_row(title, (box, 1), *after)
            self.add_row("", *number)
        else:
            self.add_row(title, (box, 1), *number, *after)
        if isinstance(keyword.value, Count):
            per = (*path, "value", "per")
            self.add_row(
                "",
                (self.filter_button(f"{name}: counted", (*per, "where")), 1),
                self.range_choice(name + ": near", per),
            )

    def effect_details(self, name: str, path: Path) -> None:
        """The rows under an effect's name, if it has anything to set."""

        def choice(field: str, choices: Any) -> Part:
            return self.choice(f"{name}: {field}", (*path, field), choices)

        match get(self.value, path):
            case e.Keyword():
                self.keyword_lines("", f"{name}: keyword", path)
            case e.Damage() | e.Snare():
                self.add_row(
                    "", *self.amount(f"{name}: amount", (*path, "amount")), choice("type", DAMAGE_TYPES)
                )
            case e.Ward():
                self.add_row("", "less by", *self.amount(f"{name}: amount", (*path, "amount")))
            case e.StatChange(stat=stat):
                by = self.number(f"{name}: by", (*path, "by"), -99, 99)
                self.add_row("", choice("stat", term_choices(Stat)), "by", by)
                if stat != "ranged-damage":
                    least = self.number(f"{name}: minimum", (*path, "minimum"), 0, 99)
                    self.add_row("", "to no less than", least, None)
            case e.PassActivation():
                to = (*path, "to")
                self.add_row(
                    "",
                    "to",
                    (self.filter_button(f"{name}: to", (*to, "where")), 1),
                    self.range_choice(f"{name}: near", to),
                )
            case e.Flip():
                ways = [("in any direction", "anywhere"), ("at the nearest disk", "nearest")]
                self.add_row("", choice("toward", ways))
            case e.Summon():
                self.add_row("", "within", choice("within", RANGES))
            case e.GainTrait():
                self.add_row("", choice("trait", term_choices(Trait)))
            case e.Save():
                self.add_row(
                    "", "on a d6 of", self.number(f"{name}: on", (*path, "on"), 2, 6), "or more", None
                )
            case e.Repel():
                self.add_row("", "by an enemy:", self.filter_button(f"{name}: by", (*path, "by")))
            case e.MassReanimate():
                count = self.number(f"{name}: count", (*path, "count"), 1, 99)
                kind = FilterButton(self.catalogue, f"{name}: which", ("any",))
                kind.show_value(get(self.value, (*path, "where")))
                kind.changed.connect(lambda new: self.set((*path, "where"), new or Filter(), typed=True))
                self.add_row("", "up to", count, kind)
