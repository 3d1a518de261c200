"""Makes a scenario again from a bare field, with the mouse and keys alone."""

import math

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from builder.app.ui.forms.vocabulary import EFFECTS, effect_kind
from builder.scenarios.editing.terrain import handles_of
from builder.scenarios.layout import map_piece, seat_name
from builder.scenarios.story.choices import area_choices, disk_choices
from tests.app.driving import activate, click, click_button, press, type_text
from tests.app.workspaces.designer.hands import bring, control, enter, from_menu, page, tap, tick

AIMS = {
    "destroy": "Destroy", "survive": "Keep alive", "hold": "Hold", "reach": "Reach an edge",
    "escape": "Leave the field", "carry": "Carry a token", "deliver": "Deliver a token",
}  # fmt: skip


def pick(holder, name, text):
    """From a list that drops down, with the arrow keys and Enter."""
    box = control(holder, name)
    if box.currentText() != text:
        click(box)
        wanted = box.findText(text)
        assert wanted >= 0, text
        by = wanted - box.currentIndex()
        for key in [Qt.Key.Key_Down if by > 0 else Qt.Key.Key_Up] * abs(by) + [Qt.Key.Key_Return]:
            QTest.keyClick(box.view(), key)
        activate(holder.window())


def tick_in(holder, name, texts):
    for text in texts:
        click(several := control(holder, name))
        (item,) = (i for i in map(several.list.item, range(several.list.count())) if i.text() == text)
        several.list.scrollToItem(item)
        click(several.list.viewport(), several.list.visualItemRect(item).center())
        QApplication.activePopupWidget().close()
        activate(holder.window())


def worded(terms):
    return [term.replace("-", " ").capitalize() for term in terms]


def on_grid(end, before):
    """The click that a line's end came from, before it was carried on off the field."""
    steps = (more / math.dist(end, before) for more in range(0, 200, 2))
    points = ([a + (b - a) * step for a, b in zip(end, before, strict=True)] for step in steps)
    return next(at for at in points if all(-0.1 < v < 911 and abs(v - round(v, -1)) < 0.1 for v in at))


class Copyist:
    def __init__(self, designer, model):
        self.designer, self.model, self.catalogue = designer, model, designer.catalogue

    def copy(self):
        click_button(self.designer, "A blank field")
        for title, length in (("West to east", self.model.width), ("North to south", self.model.height)):
            if length:
                self.length(title, length)
        enter(self.designer, "Scenario name", self.model.name)
        self.seats()
        self.field()
        self.deployment()
        self.victory()
        self.rules()
        self.story()
        page(self.designer, "Story")
        for title, text in (("Briefing", self.model.briefing), ("Credit", self.model.credit)):
            QApplication.clipboard().setText(text)
            control(self.designer, title).setFocus()
            press("Ctrl+V")

    def length(self, name, millimetres):
        enter(self.designer, name, f"{millimetres / 10:g}")

    def number(self, name, value, usual=None):
        if value != usual:
            enter(self.designer, name, str(value))

    def sit_at(self, number):
        pick(self.designer, "Seat", seat_name(self.designer.document, number))

    def seats(self):
        designer = self.designer
        page(designer, "Seats")
        for number, seat in enumerate(self.model.seats):
            click_button(designer, "Add a seat") if number > 1 else self.sit_at(number)
            enter(designer, "Seat name", seat.name)
            pick(designer, "Edge", seat.edge.capitalize())
            pick(designer, "Team", f"Team {seat.team}" if seat.team else "No team")
            self.number("Regiments", seat.regiments, designer.document.seats[number].regiments)
            self.number("Handicap", seat.handicap, 0)
            self.number("Head start", seat.head_start, 0)

    def story(self):
        pass

    def choose(self, name, choices, wanted):
        pick(self.designer, name, next(words for words, value in choices if value == wanted))

    def area(self, name, wanted):
        if wanted:
            self.choose(name, area_choices(self.designer.model.plan), wanted)

    def deployment(self):
        designer = self.designer
        page(designer, "Seats")
        for number, seat in enumerate(self.model.seats):
            self.sit_at(number)
            if seat.hidden_until:
                pick(designer, "Deploys", f"Hidden, until round {seat.hidden_until} at the latest")
            for area in seat.held_places:
                words = next(words for words, each in area_choices(designer.model.plan) if each == area)
                from_menu(control(designer, "A held place"), words)
            for count, wave in enumerate(seat.waves, 1):
                click_button(designer, "Add")
                self.number(f"Reinforcements {count}: round", wave.round, 2)
                pick(designer, f"Reinforcements {count}: regiment", f"Regiment {wave.regiment + 1}")
                self.area(f"Reinforcements {count}: entry", wave.entry)

    def place(self, item):
        """Exactly, since a pixel is two millimetres."""
        self.length("From west", item.x)
        self.length("From north", item.y)

    def field(self):
        designer, model = self.designer, self.model
        for piece in model.pieces:
            self.piece(piece)
        for key, items in (("M", model.markers), ("T", model.labels)):
            for item in items:
                designer.canvas.setFocus()
                press(key)
                tap(designer, (item.x, item.y))
                type_text(item.name if key == "M" else item.text)
                self.place(item)
                if key == "M":
                    self.length("Radius", item.radius)
        far = designer.model.plan.field
        for seat in model.seats:
            for zone in seat.zones:
                depth = {"south": far.bottom - 20, "east": far.right - 20}.get(seat.edge, 20)
                is_across = seat.edge in ("north", "south")
                at = (zone.along, depth) if is_across else (depth, zone.along)
                bring(designer, "Zones", self.catalogue.deployment_card(zone.card).name, at)
                self.length("From west" if is_across else "From north", zone.along)
                if zone.edge:
                    pick(designer, "Zone's edge", zone.edge.capitalize())
                if zone.inset:
                    self.length("From its edge", zone.inset)
            for starter in seat.disks:
                self.disk(starter, seat.name)

    def disk(self, starter, owner):
        bring(self.designer, "Disks", self.catalogue.disks[starter.disk].name, (starter.x, starter.y))
        pick(self.designer, "Owner", owner)
        self.place(starter)

    def piece(self, piece):
        designer = self.designer
        card = designer.model.plan.cards.get(piece.card)
        if card:
            bring(designer, "Terrain", card.sides[piece.side].name, (piece.x, piece.y))
        else:
            (card,) = (card for card in self.model.own_terrain if card.id == piece.card)
            self.draw(card, piece)
        self.place(piece)
        self.number("Turned", round(piece.angle), 0)
        if piece.later:
            tick(designer, "Later")

    def draw(self, card, piece):
        designer, side = self.designer, card.sides[0]
        designer.canvas.setFocus()
        if not designer.model.snapping.to_grid:
            press("G")
        pick(designer, "Grid step", "0.5 cm")
        designer.canvas.setFocus()
        if card.line:
            press("L")
            pick(designer, "What to draw", {"water": "River"}.get(side.texture, side.texture.capitalize()))
            designer.canvas.setFocus()
            at = handles_of(map_piece(piece, {card.id: card}))
            points = [on_grid(at[0], at[1]), *at[1:-1], on_grid(at[-1], at[-2])]
        else:
            press("P")
            points = [(400 + x, 400 + y) for x, y in card.outline]
        for point in points:
            tap(designer, point)
        if designer.model.tool != "select":
            press("Return")
        type_text(side.name)
        pick(designer, "Texture", side.texture.capitalize())
        given = designer.document.own_terrain[-1].sides[0].keywords
        if given != side.keywords:
            tick_in(designer, "Keywords", worded((*given, *side.keywords)))
        if card.line:
            self.length("Width", card.line.width)

    def disks(self, name, wanted):
        def fill(dialog):
            click_button(dialog, "Any disk")
            tick_in(dialog, "Trait", worded(wanted.traits))
            tick_in(dialog, "Trait barred", worded(wanted.not_traits))
            tick_in(dialog, "State", worded(wanted.states))
            tick_in(dialog, "Own name", [name[0].upper() + name[1:] for name in wanted.names])
            tick_in(dialog, "Named", [self.catalogue.disks[disk].name for disk in wanted.disks])
            click_button(dialog, "Done")

        usual = disk_choices(self.designer.document)
        if isinstance(control(self.designer, name), QComboBox) and any(each == wanted for _, each in usual):
            self.choose(name, usual, wanted)
        elif wanted:
            is_list = isinstance(control(self.designer, name), QComboBox)
            click(control(self.designer, f"{name}: another kind" if is_list else name))
            activate(dialog := QApplication.activeModalWidget())
            fill(dialog)
            activate(self.designer.window())

    def victory(self):
        designer, seats = self.designer, self.model.seats
        page(designer, "Victory")
        for number, seat in enumerate(seats):
            self.sit_at(number)
            for goal in seat.goals[len(designer.document.seats[number].goals) :]:
                from_menu(control(designer, "Add a victory condition"), "Hold the centre")
                if not all(goal in each.goals for each in seats):
                    tick(designer, "The same for every seat")
                self.goal(goal)
        if not self.model.kills_score:
            tick(designer, "Every destroyed disk scores too")

    def goal(self, goal):
        designer = self.designer
        pick(designer, "Aim", AIMS[goal.kind])
        if goal.kind != "reach":
            self.area("Place", goal.area)
        if goal.kind in ("hold", "reach", "carry"):
            pick(designer, "Counted", f"At the end of {'each round' if goal.each_round else 'the game'}")
        self.disks("Disks", goal.disks)
        self.number("Points", goal.points, 2)
        self.number("Sudden death", goal.sudden_death)
        if goal.secret:
            tick(designer, "Secret")

    def rules(self):
        designer, model = self.designer, self.model
        page(designer, "Rules")
        self.number("Rounds", model.rounds)
        if model.initiative:
            pick(designer, "Initiative", ", ".join(model.seats[seat].name for seat in model.initiative))
        card = self.catalogue.scenario_cards.get(model.ability_card)
        pick(designer, "Scenario ability", f"Fixed: {card.name}" if card else "Off")
        for rule in model.special_rules:
            click_button(designer, "Add an ability")
            self.ability(rule)

    def ability(self, ability):
        self.disks("Which", ability.select.where)
        (effect,) = ability.effects
        self.effect("Effect 1", effect)

    def effect(self, name, effect):
        self.choose(name, [(words, effect_kind(each)) for words, each in EFFECTS], effect_kind(effect))
        if effect.do == "stat":
            pick(self.designer, f"{name}: stat", effect.stat.capitalize())
            self.number(f"{name}: by", effect.by)
            self.number(f"{name}: minimum", effect.minimum, 0)
        elif effect.do == "keyword":
            pick(self.designer, f"{name}: keyword", effect.name.capitalize())
