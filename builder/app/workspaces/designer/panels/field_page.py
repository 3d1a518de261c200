"""Exact values for what is selected or, with nothing selected, for the field."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QListWidget, QPushButton

from builder.app.shell.requests import KeepEntry
from builder.app.ui.forms.controls import LengthBox, configure_input
from builder.app.ui.forms.form import Path, term_choices
from builder.app.ui.glossary import RulesText
from builder.app.ui.menus import pop_under
from builder.app.ui.number_fields import DecimalBox
from builder.app.ui.widgets import button, row
from builder.app.workspaces.designer import commands, glyphs, menus
from builder.app.workspaces.designer.dialogs.own_disk import change_disk
from builder.app.workspaces.designer.dialogs.real_size import ask_real_size
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.app.workspaces.designer.panels.tool_bar import icon_button
from builder.english.components import card_lines, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.lengths import format_length
from builder.english.words import counted
from builder.model.components import TerrainCard, Texture
from builder.model.scenario import Label, Marker, ObjectiveToken, Piece, Scenario, StartingDisk, Zone
from builder.model.terrain_line import LINE_WIDTHS
from builder.model.vocabulary.terms import Edge, TerrainKeyword, TerrainRule
from builder.scenarios.editing import arranging, terrain
from builder.scenarios.editing.own_disks import own_disks, without_unused_disks
from builder.scenarios.items import NO_SEAT, NOUNS, FieldPlan, ItemRef, known_as, with_items, with_new
from builder.scenarios.layout import map_piece, seat_name
from builder.scenarios.story.choices import seat_choices

_PLACING = ("x", "y", "along", "inset", "angle", "radius")


class FieldPage(FormPage):
    """The page of the selection's exact values, or of the field's."""

    topic = "field"
    what = "change"

    def __init__(self, model: DesignerModel) -> None:
        # How to show each of the selection's numbers, by its field's name.
        self._numbers: dict[str, Callable[[float], None]] = {}
        self._unmoved: object = None
        # The selection's name, or else its place.
        self._first_field: QLineEdit | LengthBox | None = None
        super().__init__(model)
        model.selection_edit_requested.connect(self._focus_first_field)

    def _focus_first_field(self) -> None:
        if self._first_field:
            self._first_field.setFocus()
            self._first_field.selectAll()

    def subject(self) -> object:
        return self.model.selection

    def _all_but_places(self, scenario: Scenario) -> object:
        plan, selection = self.model.plan, self.model.selection
        if len(selection) != 1:
            return selection or scenario
        rest = {name: value for name, value in plan.items[selection[0]] if name not in _PLACING}
        seats = [(seat.name, seat.edge) for seat in scenario.seats]
        return list(plan.items), selection, rest, scenario.own_terrain, seats, scenario.width, scenario.height

    def refresh(self) -> None:
        """While something is only moved, the numbers change and the form stays."""
        model = self.model
        unmoved = self._all_but_places(model.document)
        if unmoved == self._unmoved and model.selection:
            self.value = model.document
            for name, show in self._numbers.items():
                show(getattr(model.plan.items[model.selection[0]], name))
        self._unmoved = unmoved
        super().refresh()

    def normalise(self, value: Scenario) -> Scenario:
        """A piece drawn here has one side, so its card goes by that side's name."""
        if value.own_terrain == self.value.own_terrain:
            return value
        cards = (
            card.but(name=card.sides[0].name) if len(card.sides) == 1 else card for card in value.own_terrain
        )
        return value.but(own_terrain=tuple(cards))

    def build(self) -> None:
        self._numbers, self._first_field = {}, None
        plan = self.plan
        selection = [ref for ref in self.model.selection if ref in plan.items]
        if not selection:
            self._field_rows(plan)
            return
        buttons = (
            button(
                "",
                partial(commands.duplicate, self.model),
                glyph="copy",
                role="quiet",
                hint="Duplicate",
                keys="Ctrl+D",
            ),
            button(
                "", partial(commands.delete, self.model), glyph="trash", role="quiet", hint="Delete (Del)"
            ),
        )
        if len(selection) > 1:
            self.add_heading(f"{len(selection)} things", *buttons)
        else:
            self.add_heading(
                {"pieces": "Terrain"}.get(selection[0].kind, NOUNS[selection[0].kind].capitalize()), *buttons
            )
            self._item_rows(plan, selection[0])
        self._arrange_rows()

    def _field_rows(self, plan: FieldPlan) -> None:
        self.add_heading("The field")
        for title, name, length in (
            ("West to east", "width", plan.field.right),
            ("North to south", "height", plan.field.bottom),
        ):
            box = self.length_box(title, length, 400, 3000)
            box.setSingleStep(1)
            box.changed.connect(partial(self.set, (name,), typed=True))
            self.add_row(title, (box, 1))
        usual = format_length(self.catalogue.rules.field_size, self.model.unit)
        self.add_row(
            "", button(f"The usual {usual}", lambda: self.apply(self.value.but(width=None, height=None)))
        )
        if plan.items:
            self.add_row("Symmetry", self._counterparts_button())
        used = {piece.card for piece in self.value.pieces}
        if spare := [card for card in self.value.own_terrain if card.id not in used]:
            kept = tuple(card for card in self.value.own_terrain if card not in spare)
            title = f"Forget {counted(len(spare), 'unused drawing')}"
            self.add_row("Palette", button(title, lambda: self.set(("own_terrain",), kept), glyph="trash"))
        tidy = without_unused_disks(self.value, self.catalogue) if own_disks(self.value) else self.value
        if unused := len(own_disks(self.value)) - len(own_disks(tidy)):
            title = f"Forget {counted(unused, 'unused disk')}"
            self.add_row("Palette", button(title, lambda: self.apply(tidy), glyph="trash"))

        self.add_heading("On the field")
        if not plan.items:
            self.add_note("Nothing yet. Drag terrain, zones and disks from the palette.")
            return
        refs = list(plan.items)
        listed = QListWidget()
        listed.setAccessibleName("On the field")
        for ref in refs:
            unowned = ", neutral" if ref.kind == "neutral_disks" else ""
            owner = unowned if ref.seat == NO_SEAT else f", {seat_name(self.value, ref.seat)}"
            listed.addItem(
                f"{plan.name(ref)}  ({'terrain' if ref.kind == 'pieces' else NOUNS[ref.kind]}{owner})"
            )
        listed.setFixedHeight(12 + listed.sizeHintForRow(0) * min(12, len(refs)))
        for signal in (listed.itemClicked, listed.itemActivated):
            signal.connect(lambda item: self.model.select_and_reveal([refs[listed.row(item)]]))
        self.add_wide_row(listed)

    def _counterparts_button(self) -> QPushButton:
        made = button(
            "Add counterparts",
            lambda: pop_under(made, menus.counterparts_menu(self.model)),
            glyph=glyphs.TURN_OVER,
        )
        return made

    def _arrange_rows(self) -> None:
        buttons = []
        for how, title in menus.ALIGNMENTS.items():
            buttons.append(icon_button(glyphs.ALIGN[how], f"Align: {title.lower()}"))
            buttons[-1].clicked.connect(lambda _=False, how=how: commands.align(self.model, how))
        self.add_row("Align", row(*buttons, None, spacing=0))
        self.add_row("Symmetry", self._counterparts_button())

    def _item_rows(self, plan: FieldPlan, ref: ItemRef) -> None:
        item = plan.items[ref]
        holder = self.value if ref.seat == NO_SEAT else self.value.seats[ref.seat]
        place = max(n for n, each in enumerate(getattr(holder, ref.kind)) if each.id == ref.id)
        path: Path = (*(() if ref.seat == NO_SEAT else ("seats", ref.seat)), ref.kind, place)
        if isinstance(item, Zone | StartingDisk):
            neutral = [("Nobody: it is neutral", NO_SEAT)] if isinstance(item, StartingDisk) else []
            seats = [*seat_choices(self.value), *neutral]
            self.add_row(
                "Seat", (self.choice_box("Owner", seats, ref.seat, partial(self._move_to_seat, ref)), 1)
            )
        match item:
            case Piece():
                self._piece_rows(plan, item, path)
            case Zone():
                self._zone_rows(ref, item, path)
            case Marker():
                self._name_row("Name", (*path, "name"))
                self._place_rows(item, path)
                self.add_row("Radius", self._length_field("Radius", (*path, "radius"), item.radius, 5, 1500))
            case Label():
                self._name_row("Words", (*path, "text"))
                self._place_rows(item, path)
            case StartingDisk():
                self._disk_rows(ref, item, path)
            case ObjectiveToken():
                self._name_row("Name", (*path, "name"))
                self._place_rows(item, path)
                self.add_row("Radius", self._length_field("Radius", (*path, "radius"), item.radius, 5, 50))
                self.add_row("Carried by", self.seats_choice("Carried by", (*path, "seats")))
                self.add_disks_row("With", "Carriers", (*path, "carriers"))
        if isinstance(item, Piece | StartingDisk | ObjectiveToken):
            self.add_row("", self.check_box("Appears later, by an event", (*path, "later"), "Later"))
        if isinstance(item, StartingDisk) and item.later:
            self.add_note("An event makes it appear by its own name, so give it one.")

    def _disk_rows(self, ref: ItemRef, placed: StartingDisk, path: Path) -> None:
        self._first_field = self.add_disk_name_row("Name", (*path, "name"))
        disks = sorted((disk.name, disk.id) for disk in self.catalogue.disks.values())
        self.add_row(
            "Disk", (self.choice_box("Disk", disks, placed.disk, partial(self.set, (*path, "disk"))), 1)
        )
        if own := next((disk for disk in own_disks(self.value) if disk.id == placed.disk), None):
            self.add_row(
                "", button("Change the disk…", partial(change_disk, self, self.model, own), glyph="workshop")
            )
        self._place_rows(placed, path)
        if ref.seat == NO_SEAT:
            self.add_note("A neutral disk never acts, and strikes back at anyone.")
        elif not own:
            self.add_note("It comes from the seat's army if that has one, and is otherwise an extra.")

    def _move_to_seat(self, ref: ItemRef, seat: int) -> None:
        item, seats = self.model.plan.items[ref], self.value.seats
        if isinstance(item, Zone) and (item.edge or item.inset):
            # One that has left its seat's edge stays where it is.
            edge = item.edge or seats[ref.seat].edge
            item = item.but(edge=None if edge == seats[seat].edge else edge)
        without = with_items(self.value, {ref: None})
        self.model.add_items("change of seat", lambda: with_new(without, [(item, seat)], {known_as(item)}))

    def _name_row(self, title: str, path: Path) -> None:
        self._first_field = field = self.text("Name", path)
        self.add_row(title, (field, 1))

    def _length_field(
        self, name: str, path: Path, value: float, least: float, most: float
    ) -> tuple[LengthBox, int]:
        box = self.length_box(name, value, least, most)
        box.changed.connect(partial(self.set, path, typed=True))
        self._numbers[str(path[-1])] = box.show_length
        self._first_field = self._first_field or box
        return box, 1

    def _place_rows(self, item: Piece | Marker | Label | StartingDisk | ObjectiveToken, path: Path) -> None:
        field = self.model.plan.field
        for title, name, most in (("From west", "x", field.right), ("From north", "y", field.bottom)):
            value = getattr(item, name)
            self.add_row(
                title, self._length_field(title, (*path, name), value, min(0, value), max(most, value))
            )

    def _rules_row(self, lines: list[str], about: Any) -> None:
        text = RulesText()
        text.show_lines(lines, terms_used([about], self.catalogue, self.model.unit))
        self.add_wide_row(text)

    def _zone_rows(self, ref: ItemRef, zone: Zone, path: Path) -> None:
        cards = [
            (card.name, card.id)
            for card in (self.catalogue.plain_zone, *self.catalogue.deployment_cards.values())
        ]
        self.add_row(
            "Card", (self.choice_box("Card", cards, zone.card, partial(self.set, (*path, "card"))), 1)
        )
        home = self.value.seats[ref.seat].edge
        edges = [
            (f"{words} (its seat's)", None) if edge == home else (words, edge)
            for words, edge in term_choices(Edge)
        ]
        self.add_row("Edge", self.named_choice("Zone's edge", (*path, "edge"), edges, home.capitalize()))
        title = "From west" if self.plan.lies_across(ref) else "From north"
        self.add_row(title, self._length_field(title, (*path, "along"), zone.along, min(0, zone.along), 3000))
        self.add_row(
            "From its edge", self._length_field("From its edge", (*path, "inset"), zone.inset, 0, 3000)
        )
        if card := self.catalogue.deployment_card(zone.card):
            self._rules_row([" ".join([zone_line(card), *card_lines(card, self.catalogue)])], card)

    def _piece_rows(self, plan: FieldPlan, piece: Piece, path: Path) -> None:
        laid, own = map_piece(piece, plan.cards), [card.id for card in self.value.own_terrain]
        side: Path = ("own_terrain", own.index(piece.card), "sides", laid.side) if piece.card in own else ()
        if side:
            self._name_row("Name", (*side, "name"))
            self.add_row("Looks like", self.choice("Texture", (*side, "texture"), term_choices(Texture)))
            self.add_row(
                "Keywords",
                self.multi_choice("Keywords", (*side, "keywords"), term_choices(TerrainKeyword), "None"),
            )
            self.add_row(
                "Other rules",
                self.multi_choice("Other rules", (*side, "rules"), term_choices(TerrainRule), "None"),
            )
        if len(laid.card.sides) > 1 or not side:
            sides = [(each.name, number) for number, each in enumerate(laid.card.sides)]
            self.add_row(
                "Side up",
                (self.choice_box("Side up", sides, laid.side, partial(self.set, (*path, "side"))), 1),
            )
        self._place_rows(piece, path)
        self.add_row("Turned", (self._angle_field(piece, (*path, "angle")), 1))
        if side and laid.card.line:
            width = self.length_box("Width", laid.card.line.width, *LINE_WIDTHS)
            width.changed.connect(partial(self.set, (*side[:2], "line", "width"), typed=True))
            self.add_row("Width", (width, 1))
        elif piece.card in plan.cards:
            unit = self.model.unit
            size = " × ".join(format_length(length, unit) for length in terrain.size_of(laid.card))
            hint = "Enter the measurements of your own piece"
            self.add_row(
                "Size", button(f"{size}…", partial(self._enter_real_size, laid.card, bool(side)), hint=hint)
            )
        if not side or laid.face.rules:
            self._rules_row(terrain_lines(laid.face, self.catalogue), laid.face)

    def _angle_field(self, piece: Piece, path: Path) -> QDoubleSpinBox:
        box = configure_input(DecimalBox(), "Turned")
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

    def _enter_real_size(self, card: TerrainCard, is_own: bool) -> None:
        if measured := ask_real_size(self, card, self.model.unit, is_own=is_own):
            if is_own:
                self.apply(terrain.with_changed_card(self.value, measured))
            else:
                self.model.shell_requested.emit(KeepEntry(measured))
