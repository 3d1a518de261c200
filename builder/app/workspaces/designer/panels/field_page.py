"""Exact values for what is selected or, with nothing selected, for the field."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QDoubleSpinBox, QListWidget, QPushButton

from builder.app.shell.requests import KeepEntry
from builder.app.ui.forms.controls import LengthBox, steady
from builder.app.ui.forms.form import Path, worded
from builder.app.ui.glossary import RulesText
from builder.app.ui.menus import Command, pop_under
from builder.app.ui.number_fields import DecimalBox
from builder.app.ui.widgets import button, row
from builder.app.workspaces.designer import commands, glyphs
from builder.app.workspaces.designer.dialogs.real_size import ask_real_size
from builder.app.workspaces.designer.panels.bars import icon_button
from builder.app.workspaces.designer.panels.form_page import Page
from builder.english.components import card_lines, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.lengths import format_length
from builder.english.words import counted
from builder.model.components import TerrainCard, Texture
from builder.model.scenario import Label, Marker, Piece, Scenario, StartingDisk, Zone
from builder.model.terms import TerrainKeyword, TerrainRule
from builder.scenarios import arranging, terrain
from builder.scenarios.items import NO_SEAT, NOUNS, Plan, Ref, with_items, with_new
from builder.scenarios.layout import map_piece, seat_name

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace

_PLACING = ("x", "y", "along", "angle", "radius")


class FieldPage(Page):
    what = "change"

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__(workspace)
        self._numbers: dict[str, Callable[[float], None]] = {}
        self._standing: object = None

    def subject(self) -> object:
        return self.workspace.selection

    def _all_but_places(self, scenario: Scenario) -> object:
        plan, selection = self.workspace.plan, self.workspace.selection
        if len(selection) != 1:
            return selection or scenario
        rest = {name: value for name, value in plan.items[selection[0]] if name not in _PLACING}
        seats = [(seat.name, seat.edge) for seat in scenario.seats]
        return list(plan.items), selection, rest, scenario.own_terrain, seats, scenario.width, scenario.height

    def refresh(self) -> None:
        """While something is only moved, the numbers change and the form stays."""
        workspace = self.workspace
        standing = self._all_but_places(workspace.document)
        if standing == self._standing and workspace.selection:
            self.value = workspace.document
            for name, show in self._numbers.items():
                show(getattr(workspace.plan.items[workspace.selection[0]], name))
        self._standing = standing
        super().refresh()

    def checked(self, value: Scenario) -> Scenario:
        """A piece drawn here has one side, so its card goes by that side's name."""
        if value.own_terrain == self.value.own_terrain:
            return value
        cards = (
            card.but(name=card.sides[0].name) if len(card.sides) == 1 else card for card in value.own_terrain
        )
        return value.but(own_terrain=tuple(cards))

    def build(self) -> None:
        self._numbers = {}
        plan = Plan(self.value, self.catalogue)
        selection = [ref for ref in self.workspace.selection if ref in plan.items]
        if not selection:
            self._field(plan)
            return
        buttons = (
            button(
                "",
                partial(commands.duplicate, self.workspace),
                glyph="copy",
                role="quiet",
                hint="Duplicate",
                keys="Ctrl+D",
            ),
            button(
                "", partial(commands.delete, self.workspace), glyph="trash", role="quiet", hint="Delete (Del)"
            ),
        )
        if len(selection) > 1:
            self.heading(f"{len(selection)} things", *buttons)
        else:
            self.heading(
                {"pieces": "Terrain"}.get(selection[0].kind, NOUNS[selection[0].kind].capitalize()), *buttons
            )
            self._item(plan, selection[0])
        self._arranging()

    def _field(self, plan: Plan) -> None:
        self.heading("The field")
        for title, name, length in (
            ("West to east", "width", plan.field.right),
            ("North to south", "height", plan.field.bottom),
        ):
            box = self.length_box(title, length, 400, 3000)
            box.setSingleStep(1)
            box.changed.connect(partial(self.set, (name,), typed=True))
            self.line(title, (box, 1))
        usual = format_length(self.catalogue.rules.field_size, self.workspace.session.settings.unit)
        self.line(
            "", button(f"The usual {usual}", lambda: self.apply(self.value.but(width=None, height=None)))
        )
        if plan.items:
            self.line("Symmetry", self._counterparts())
        used = {piece.card for piece in self.value.pieces}
        if spare := [card for card in self.value.own_terrain if card.id not in used]:
            kept = tuple(card for card in self.value.own_terrain if card not in spare)
            title = f"Forget {counted(len(spare), 'unused drawing')}"
            self.line("Palette", button(title, lambda: self.set(("own_terrain",), kept), glyph="trash"))

        self.heading("On the field")
        if not plan.items:
            self.aside("Nothing yet. Drag terrain, zones and disks from the palette.")
            return
        refs = list(plan.items)
        listed = QListWidget()
        listed.setAccessibleName("On the field")
        for ref in refs:
            owner = "" if ref.seat == NO_SEAT else f", {seat_name(self.value, ref.seat)}"
            listed.addItem(
                f"{plan.name(ref)}  ({'terrain' if ref.kind == 'pieces' else NOUNS[ref.kind]}{owner})"
            )
        listed.setFixedHeight(12 + listed.sizeHintForRow(0) * min(12, len(refs)))
        for signal in (listed.itemClicked, listed.itemActivated):
            signal.connect(lambda item: self.workspace.point_to([refs[listed.row(item)]]))
        self.across(listed)

    def _counterparts(self) -> QPushButton:
        offers = [
            Command(title, partial(commands.add_counterparts, self.workspace, how))
            for how, title in commands.COUNTERPARTS.items()
        ]
        made = button(
            "Add counterparts",
            lambda: pop_under(made, offers),
            glyph=glyphs.TURN_OVER,
        )
        return made

    def _arranging(self) -> None:
        buttons = []
        for how, title in commands.ALIGNMENTS.items():
            buttons.append(icon_button(glyphs.ALIGN[how], f"Align: {title.lower()}"))
            buttons[-1].clicked.connect(
                lambda _=False, how=how: commands.change(self.workspace, "align", arranging.aligned, how)
            )
        self.line("Align", row(*buttons, None, spacing=0))
        self.line("Symmetry", self._counterparts())

    def _item(self, plan: Plan, ref: Ref) -> None:
        item = plan.items[ref]
        holder = self.value if ref.seat == NO_SEAT else self.value.seats[ref.seat]
        place = max(n for n, each in enumerate(getattr(holder, ref.kind)) if each.id == ref.id)
        path: Path = (*(() if ref.seat == NO_SEAT else ("seats", ref.seat)), ref.kind, place)
        if ref.seat != NO_SEAT:
            seats = [(seat_name(self.value, seat), seat) for seat in range(len(self.value.seats))]
            self.line("Seat", (self.pick("Owner", seats, ref.seat, partial(self._hand_over, ref)), 1))
        match item:
            case Piece():
                self._piece(plan, item, path)
            case Zone():
                self._zone(item, path, self.value.seats[ref.seat].edge in ("north", "south"))
            case Marker():
                self.line("Name", (self.text("Name", (*path, "name")), 1))
                self._place(item, path)
                self.line("Radius", self._length("Radius", (*path, "radius"), item.radius, 5, 1500))
            case Label():
                self.line("Words", (self.text("Name", (*path, "text")), 1))
                self._place(item, path)
            case StartingDisk():
                disks = sorted((disk.name, disk.id) for disk in self.catalogue.disks.values())
                self.line(
                    "Disk", (self.pick("Disk", disks, item.disk, partial(self.set, (*path, "disk"))), 1)
                )
                self._place(item, path)
                self.aside("It comes from the seat's army if that has one, and is otherwise an extra.")

    def _hand_over(self, ref: Ref, seat: int) -> None:
        item = self.workspace.plan.items[ref]
        self.workspace.add(
            "change of seat", lambda: with_new(with_items(self.value, {ref: None}), [(item, seat)])
        )

    def _length(
        self, name: str, path: Path, value: float, least: float, most: float
    ) -> tuple[LengthBox, int]:
        box = self.length_box(name, value, least, most)
        box.changed.connect(partial(self.set, path, typed=True))
        self._numbers[str(path[-1])] = box.show_length
        return box, 1

    def _place(self, item: Piece | Marker | Label | StartingDisk, path: Path) -> None:
        field = self.workspace.plan.field
        for title, name, most in (("From west", "x", field.right), ("From north", "y", field.bottom)):
            value = getattr(item, name)
            self.line(title, self._length(title, (*path, name), value, min(0, value), max(most, value)))

    def _rules(self, lines: list[str], about: Any) -> None:
        text = RulesText()
        text.show_lines(
            lines, terms_used([about], self.catalogue.rules, self.workspace.session.settings.unit)
        )
        self.across(text)

    def _zone(self, zone: Zone, path: Path, across: bool) -> None:
        cards = [
            (card.name, card.id)
            for card in (self.catalogue.plain_zone, *self.catalogue.deployment_cards.values())
        ]
        self.line("Card", (self.pick("Card", cards, zone.card, partial(self.set, (*path, "card"))), 1))
        title = "From west" if across else "From north"
        self.line(title, self._length(title, (*path, "along"), zone.along, min(0, zone.along), 3000))
        if card := self.catalogue.deployment_card(zone.card):
            self._rules([" ".join([zone_line(card), *card_lines(card, self.catalogue)])], card)

    def _piece(self, plan: Plan, piece: Piece, path: Path) -> None:
        laid, own = map_piece(piece, plan.cards), [card.id for card in self.value.own_terrain]
        side: Path = ("own_terrain", own.index(piece.card), "sides", laid.side) if piece.card in own else ()
        if side:
            self.line("Name", (self.text("Name", (*side, "name")), 1))
            self.line("Looks like", self.choice("Texture", (*side, "texture"), worded(Texture)))
            self.line(
                "Keywords", self.several("Keywords", (*side, "keywords"), worded(TerrainKeyword), "None")
            )
            self.line(
                "Other rules", self.several("Other rules", (*side, "rules"), worded(TerrainRule), "None")
            )
        if len(laid.card.sides) > 1 or not side:
            sides = [(each.name, number) for number, each in enumerate(laid.card.sides)]
            self.line(
                "Side up", (self.pick("Side up", sides, laid.side, partial(self.set, (*path, "side"))), 1)
            )
        self._place(piece, path)
        self.line("Turned", (self._angle(piece, (*path, "angle")), 1))
        if piece.card in plan.cards:
            unit = self.workspace.session.settings.unit
            size = " × ".join(format_length(length, unit) for length in terrain.size_of(laid.card))
            hint = "Enter the measurements of your own piece"
            self.line("Size", button(f"{size}…", partial(self._measure, laid.card, bool(side)), hint=hint))
        if not side:
            self._rules(terrain_lines(laid.face, self.catalogue), laid.face)

    def _angle(self, piece: Piece, path: Path) -> QDoubleSpinBox:
        box = steady(DecimalBox(), "Turned")
        box.setRange(-360, 360)
        box.setDecimals(1)
        box.setSuffix("°")
        box.setKeyboardTracking(False)

        def show(angle: float) -> None:
            box.blockSignals(True)
            box.setValue(angle)
            box.blockSignals(False)

        show(piece.angle)
        self._numbers["angle"] = show
        box.valueChanged.connect(lambda angle: self.set(path, arranging.bearing(angle), typed=True))
        return box

    def _measure(self, card: TerrainCard, is_own: bool) -> None:
        if measured := ask_real_size(self.workspace, card, is_own=is_own):
            if is_own:
                self.apply(terrain.with_changed_card(self.value, measured))
            else:
                self.workspace.shell.request(KeepEntry(measured))
