"""The form for each kind of entry."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QLineEdit, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.forms.ability_editor import AbilityList
from builder.app.ui.forms.controls import MultiChoiceButton
from builder.app.ui.forms.effect_rows import DAMAGE_TYPES, KEYWORDS, EffectForm, plain_keyword
from builder.app.ui.forms.form import Path, term_choices
from builder.app.ui.forms.outline_editor import OutlineEditor
from builder.app.ui.forms.rows import holder
from builder.app.ui.forms.vocabulary import NUMBER_ROLES, OWN_RULE_HINT
from builder.app.ui.looks.colour_swatches import ColourSwatches
from builder.app.ui.looks.emblem_dialog import EmblemDialog
from builder.app.ui.looks.photo_controls import PhotoControls
from builder.app.ui.undo import show_text
from builder.app.ui.widgets import column, label
from builder.english.glossary import played_text
from builder.english.lengths import Unit
from builder.english.new_keywords import definition_name
from builder.english.words import name_from_id
from builder.model import components as c
from builder.model.catalogue import BOXES, Catalogue, standing
from builder.model.vocabulary import terms
from builder.model.vocabulary.abilities import RangedAttack
from builder.model.vocabulary.ability_edits import Holder
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.keywords.numbers import number_limits
from builder.packs.edits import id_from_name, usual_adjective

E = TypeVar("E", bound=c.Entry)
_ORIGINS = [
    ("Checked against my box", "checked"),
    ("As published", "published"),
    ("Partly our own", "partly-known"),
    ("A house design", "house"),
]
_SCATTERS = [
    ("rerolls on the nearest disk", "rerolls"),
    ("misses", "misses"),
    ("hits the nearest disk", "hits"),
]
_GOALS = [
    ("Destroy enemy disks", "destroy"), ("Keep disks alive", "survive"), ("Hold a place", "hold"),
    ("Reach the far edge", "reach"),
]  # fmt: skip
_PLACES = [
    ("The centre", "centre"), ("An enemy zone", "enemy-zone"), ("Your own zone", "own-zone"),
    ("Terrain", "terrain"),
]  # fmt: skip
_TERRAIN_RULES = [
    ("Ends a move", "stops-moves"), ("No deploying on it", "no-deploying"),
    ("No targeting in or out", "enclosed"), ("Its controller may reinforce onto it", "outpost"),
    ("Its placer may deploy a disk on it", "garrisoned"), ("Replaces the terrain beneath", "overlay"),
]  # fmt: skip


class EntryForm(EffectForm[E]):
    """The form of an entry: its name, the fields that a subclass adds, and its notes."""

    def __init__(self, catalogue: Catalogue, unit: Unit) -> None:
        super().__init__(catalogue)
        self.unit = unit
        self.photos = PhotoControls(self, unit)
        self.name_field: QLineEdit | None = None
        self.asks_source = True

    def add_fields(self) -> None:
        raise NotImplementedError

    def add_looks(self) -> None:
        self.photos.add_row()

    def build(self) -> None:
        self.name_field = self.text("Name", ("name",))
        self.add_row("Name", self.name_field)
        self.add_fields()
        if isinstance(self.value, c.PicturedEntry):
            self.add_heading("Looks")
            self.add_looks()
        self.add_heading("In your own words")
        self.add_row("Own rule", self.prose("Own rule", ("own_rule",), OWN_RULE_HINT))
        self.add_row("Note", self.text("Note", ("note",), "A remark to print with it", 20_000))
        self.add_row(
            "Other names",
            self.comma_list_field("Other names", "aliases", "For typed lists, with commas between", str, str),
        )
        if self.asks_source and (self.value.is_checked or standing(self.value) != "home-made"):
            self.add_row("Source", self.choice("Source", ("origin",), _ORIGINS))

    def comma_list_field(
        self, name: str, field: str, hint: str, shown: Callable[[str], str], kept: Callable[[str], str]
    ) -> QLineEdit:
        box = self.text_field(
            name, (field,), hint, lambda text: tuple(map(kept, filter(None, map(str.strip, text.split(",")))))
        )
        show_text(box, ", ".join(map(shown, getattr(self.value, field))))
        return box

    def race_options(self) -> list[tuple[str, str]]:
        return [(race.name, race.id) for race in self.catalogue.races.values()]

    def add_abilities(self, owner: Holder, path: Path = ()) -> None:
        if not path:
            self.add_heading("Abilities")
        self.add_subform((*path, "abilities"), partial(AbilityList, self.catalogue, owner))


class RaceForm(EntryForm[c.Race]):
    """The form of a race."""

    def __init__(self, catalogue: Catalogue, unit: Unit) -> None:
        super().__init__(catalogue, unit)
        self.changed.connect(lambda race: show_text(self._adjective, race.adjective))

    def normalise(self, value: c.Race) -> c.Race:
        """An adjective that was never typed follows the name."""
        old = self.value
        follows = value.name != old.name and old.adjective == usual_adjective(old.name)
        return value.but(adjective=usual_adjective(value.name)) if follows else value

    def add_fields(self) -> None:
        self._adjective = self.text("Adjective", ("adjective",), "Dwarf")
        self.add_row("Rules say", "“each", (self._adjective, 1), "disk”")
        self.add_row("Faction", self.choice("Faction", ("faction",), term_choices(terms.Faction)))
        self.add_row("Colour", (self.bound_control("colour", ColourSwatches, ("colour",)), 1))


class DiskForm(EntryForm[c.Disk]):
    """The form of a unit or hero."""

    def add_fields(self) -> None:
        disk = self.value
        role = self.choice_box("Role", [("Unit", False), ("Hero", True)], disk.is_hero, self._set_hero)
        race, size = (
            self.choice("Race", ("race",), self.race_options()),
            self.choice("Size", ("size",), term_choices(terms.Size)),
        )
        self.add_row("It is", race, size, role, self.check_box("Unique", ("unique",)))
        points = self.number("Points", ("points",), 1, 99)
        if disk.is_hero:
            cards = self.number("Command cards", ("command",), 0, 9)
            self.add_row("Recruits", points, "points, and brings", cards, "command cards", None)
        else:
            self.add_row("Costs", points, "points", None)
        self._add_stats()
        traits = self._page.reuse("traits", self._traits_field)
        traits.show_value(tuple(trait for trait in disk.traits if trait != "hero"))
        groups = self.comma_list_field("Groups", "tags", "Groups, such as Boyz", name_from_id, id_from_name)
        self.add_row("Traits", (traits, 1), (groups, 1))
        self._add_copies()
        self._add_keywords()
        bow = RangedAttack(range="medium", dice=3, damage=2)
        self.add_heading("Ranged attacks", self.add_button("Add a ranged attack", [("", ("ranged",), bow)]))
        for index in range(len(disk.ranged)):
            self._add_ranged_attack(index)
        self.add_abilities("disk")

    def _add_keywords(self) -> None:
        disk = self.value
        held = {*(each.name for each in disk.keywords), *(each.keyword.id for each in disk.new_keywords)}
        offers: list[tuple[str, Path, Any]] = [
            (definition_name(keyword), ("new_keywords",), c.GivenKeyword(keyword=keyword))
            for keyword in self.catalogue.keywords.values()
            if not keyword.is_built_in and keyword.id not in held
        ]
        offers += [(words, ("keywords",), plain_keyword(key)) for words, key in KEYWORDS if key not in held]
        self.add_heading("Keywords", self.add_button("Add a keyword", offers))
        for index in range(len(disk.keywords)):
            name = f"Keyword {index + 1}"
            self.keyword_lines(
                "", name, ("keywords", index), self.remove_button(f"Remove {name}", ("keywords",), index)
            )
        for index, given in enumerate(disk.new_keywords):
            name, limits = definition_name(given.keyword), number_limits(given.keyword.number)
            number = (
                self.number(name, ("new_keywords", index, "value"), *limits) if given.keyword.number else None
            )
            remove = self.remove_button(f"Remove {name}", ("new_keywords",), index)
            parts = (f"{name}, where X is", number) if number else (name,)
            self.add_row("", *parts, None, remove)

    def add_looks(self) -> None:
        hint = "Choose its head, weapon, mount, beast, engine and banner"
        self.add_row("Emblem", self.quiet_button("Compose…", self._compose_emblem, "wand", hint), None)
        super().add_looks()

    def _compose_emblem(self) -> None:
        with disposing(EmblemDialog(self, self.value, self.catalogue)) as dialog:
            if dialog.exec():
                self.set(("emblem",), dialog.emblem())

    def _traits_field(self) -> MultiChoiceButton:
        made = MultiChoiceButton(
            "Traits", [pair for pair in term_choices(terms.Trait) if pair[1] != "hero"], "None"
        )
        made.changed.connect(
            lambda new: self.set(("traits",), ("hero", *new) if self.value.is_hero else new, typed=True)
        )
        return made

    def _set_hero(self, hero: bool) -> None:
        others = tuple(trait for trait in self.value.traits if trait != "hero")
        self.set((), self.value.but(traits=("hero", *others) if hero else others, command=2 if hero else 0))

    def _add_stats(self) -> None:
        limits = (
            ("movement", 0, 20, "–"), ("attack", 0, 99, "–"), ("counter", 0, 99, "–"),
            ("toughness", 1, 99, ""), ("stamina", 0, 9, ""),
        )  # fmt: skip
        self.add_row("Stats", *((self._stat_field(*limit), 1) for limit in limits))

    def _stat_field(self, stat: str, least: int, most: int, dash: str) -> QWidget:
        box = self.number(stat.title(), (stat,), least, most, nothing=dash)
        return self._page.reuse(
            ("stat", box), lambda: holder(column(label(stat.title(), "caption"), box, spacing=1))
        )

    def _add_copies(self) -> None:
        copies = self.number("Copies", ("copies",), 0, 99)
        if standing(self.value) in ("shipped", "corrected"):
            self.add_row("Copies", copies, "in the box", None)
        else:
            boxes = [(self.catalogue.packs[box].name, box) for box in BOXES if box in self.catalogue.packs]
            self.add_row("Copies", copies, "in", self.choice("Box", ("box",), [("this pack", None), *boxes]))

    def _add_ranged_attack(self, index: int) -> None:
        name, path = f"Attack {index + 1}", ("ranged", index)
        band = self.choice(f"{name}: range", (*path, "range"), term_choices(terms.Range))
        dice = self.number(f"{name}: dice", (*path, "dice"), 1, 12)
        self.add_row(
            "Shoots",
            dice,
            "dice, at",
            band,
            "range",
            self.remove_button(f"Remove {name}", ("ranged",), index),
        )
        kind = self.choice(f"{name}: type", (*path, "type"), DAMAGE_TYPES)
        self.add_row("Damage a hit", *self.amount(f"{name}: damage", (*path, "damage")), kind)
        self.add_row("A scatter", self.choice(f"{name}: scatter", (*path, "scatter"), _SCATTERS))
        chaos = self.check_box("Chaos faces hit", (*path, "chaos_hits"), f"{name}: chaos")
        self.add_row(
            "", chaos, self.check_box("Hits scatter as well", (*path, "hits_scatter"), f"{name}: hits"), None
        )


class CommandCardForm(EntryForm[c.CommandCard]):
    """The form of a command card."""

    def add_fields(self) -> None:
        card = self.value
        strategy = self.choice("Strategy", ("strategy",), term_choices(terms.Strategy))
        self.add_row("Strategy", strategy, self.number("Activations", ("activations",), 1, 20), "activations")
        takers: list[tuple[str, Any]] = [("Any army", (None, None))]
        takers += [(f"{words} only", (None, faction)) for words, faction in term_choices(terms.Faction)]
        takers += [(f"{words} only", (race, None)) for words, race in self.race_options()]

        def restrict(taker: tuple[str | None, str | None]) -> None:
            self.set((), self.value.but(race=taker[0], faction=taker[1]))

        self.add_row(
            "For", self.choice_box("For", takers, (card.race, None if card.race else card.faction), restrict)
        )
        self.add_row("Copies", self.number("Copies", ("copies",), 0, 99), "in the box", None)
        self.add_abilities("command")


class DeploymentCardForm(EntryForm[c.DeploymentCard]):
    """The form of a deployment card."""

    def add_fields(self) -> None:
        depths = [
            *((f"{words} range", band) for words, band in term_choices(terms.Range)[:3]),
            ("Any depth", "siege"),
        ]
        self.add_row("Disks", self.number("Disks", ("disks",), 1, 20), None)
        self.add_row("Depth", self.choice("Depth", ("range",), depths))
        self.add_abilities("deployment")


class ScenarioCardForm(EntryForm[c.ScenarioCard]):
    """The form of a scenario card."""

    def add_fields(self) -> None:
        self.add_abilities("scenario")
        self.add_heading("Secret objective")
        goal = self.value.objective
        self.add_row("Called", self.text("Objective", ("objective_name",)))
        self.add_row("Aim", self.choice_box("Aim", _GOALS, goal.kind, self._set_goal_kind))
        if goal.kind == "hold":
            self.add_row("Place", self.choice("Place", ("objective", "place"), _PLACES))
        self.add_row("Counting", self.filter_button("Disks that count", ("objective", "disks"), ["any"]))
        limit = self.number("Most points", ("objective", "limit"), 1, 99, nothing="no limit")
        self.add_row(
            "Scores", self.number("Points", ("objective", "points"), 0, 99), "each, up to", limit, None
        )
        if goal.kind in ("hold", "reach"):
            self.add_row("", self.check_box("At the end of every round", ("objective", "each_round")))

    def _set_goal_kind(self, kind: Any) -> None:
        old = self.value.objective
        self.set(("objective",), Goal(kind=kind, disks=old.disks, points=old.points, limit=old.limit))


class TerrainForm(EntryForm[c.TerrainCard]):
    """The form of a terrain piece and its sides."""

    def add_fields(self) -> None:
        sides = self.value.sides
        if not self.value.line:
            self.add_subform(("outline",), partial(OutlineEditor, self.unit))
        for index in range(len(sides)):
            title, path = ("Front", "Back")[index], ("sides", index)
            other = self.add_button("Add a back", [("", ("sides",), c.TerrainSide(name="Open Ground"))])
            self.add_heading(
                title,
                self.remove_button(f"Remove the {title.lower()}", ("sides",), index) if sides[1:] else other,
            )
            look = self.choice(f"{title}: look", (*path, "texture"), term_choices(c.Texture))
            self.add_row("Called", (self.text(f"{title}: name", (*path, "name")), 2), look)
            self.photos.add_row(index)
            self.add_row(
                "Keywords",
                self.multi_choice(
                    f"{title}: keywords", (*path, "keywords"), term_choices(terms.TerrainKeyword), "None"
                ),
            )
            self.add_row(
                "Rules", self.multi_choice(f"{title}: rules", (*path, "rules"), _TERRAIN_RULES, "None")
            )
            self.add_abilities("terrain", path)


class KeywordForm(EntryForm[c.KeywordDefinition]):
    """The form of a keyword: the text of a built-in one, or all of a new one."""

    def __init__(self, catalogue: Catalogue, unit: Unit) -> None:
        super().__init__(catalogue, unit)
        self.changed.connect(self._show_played_text)

    def build(self) -> None:
        if self.value.is_built_in:
            self.name_field = None
            self.add_heading(self.value.name)
        else:
            self.name_field = self.text("Name", ("name",))
            self.add_row("Name", self.name_field)
            self.add_fields()
            self.add_heading("On paper")
        self._text = self.prose("Printed text", ("text",), "", 4)
        self.add_row("Printed text", self._text)
        self._start = self.quiet_button("Start from the app's words", self._start_from_ours, "copy")
        self.add_row("", self._start, None)
        self._show_played_text()
        if not self.value.is_built_in:
            self.add_row("Own rule", self.prose("Own rule", ("own_rule",), OWN_RULE_HINT))

    def add_fields(self) -> None:
        self.add_row("Its number", self.choice("Its number", ("number",), NUMBER_ROLES))
        if self.value.number not in (None, "printed"):
            self.add_row("", "Each disk's own X replaces that number below.")
        self.add_abilities("disk")
        self.add_heading("Recruiting")
        sizes = [("Its own size", None), *term_choices(terms.Size)]
        self.add_row("Counts as", self.choice("Counts as", ("counts_as",), sizes))
        copies = self.number("Most copies", ("most_copies",), 1, 20, nothing="As its size allows")
        self.add_row("Most copies", (copies, 1), "in a regiment")

    def _show_played_text(self) -> None:
        ours = played_text(self.value, self.catalogue)
        self._text.setPlaceholderText(ours or "With no abilities, this text is printed and not played")
        self._start.setEnabled(bool(ours) and not self.value.text)

    def _start_from_ours(self) -> None:
        self.set(("text",), played_text(self.value, self.catalogue))
        self._text.setFocus()


FORMS: dict[type[c.Entry], type[EntryForm[Any]]] = {
    c.Race: RaceForm,
    c.Disk: DiskForm,
    c.CommandCard: CommandCardForm,
    c.DeploymentCard: DeploymentCardForm,
    c.ScenarioCard: ScenarioCardForm,
    c.TerrainCard: TerrainForm,
    c.KeywordDefinition: KeywordForm,
}
