"""Shipped scenarios, made again from a bare field with the mouse and keys alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.library.examples import example_files
from builder.model.scenario import Scenario, Seat
from builder.model.vocabulary.goals import Goal
from builder.scenarios.layout import seat_name
from tests.app.driving import activate, click, click_button, press, type_text
from tests.app.workspaces.designer.hands import bring, control, enter, from_menu, page, tap, tick

SHIPPED = {
    path.name.removesuffix(".scenario.json"): Scenario.model_validate_json(path.read_bytes())
    for path in example_files("scenario")
}
# Between them, these use every setting that any shipped scenario does.
DEMANDING = (
    "last-gun",
    "through-the-pass",
    "fallen-star",
    "burn-their-tents",
    "old-grudge",
)
AIMS = {"destroy": "Destroy", "survive": "Keep alive", "hold": "Hold", "reach": "Reach an edge"}
PLACES = {"marker": "A marker", "terrain": "Terrain", "enemy-zone": "An enemy zone"}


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


class Copyist:
    def __init__(self, designer, model):
        self.designer, self.model, self.catalogue = designer, model, designer.catalogue

    def copy(self):
        for title, length in (("West to east", self.model.width), ("North to south", self.model.height)):
            if length:
                self.length(title, length)
        enter(self.designer, "Scenario name", self.model.name)
        self.seats()
        self.field()
        self.victory()
        self.rules()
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
            for count, wave in enumerate(seat.waves, 1):
                click_button(designer, "Add")
                self.number(f"Reinforcements {count}: round", wave.round, 2)
                pick(designer, f"Reinforcements {count}: regiment", f"Regiment {wave.regiment + 1}")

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
            for starter in seat.disks:
                bring(designer, "Disks", self.catalogue.disks[starter.disk].name, (starter.x, starter.y))
                pick(designer, "Owner", seat.name)
                self.place(starter)

    def piece(self, piece):
        designer = self.designer
        card = designer.model.plan.cards.get(piece.card)
        if card:
            bring(designer, "Terrain", card.sides[piece.side].name, (piece.x, piece.y))
        else:
            (card,) = (card for card in self.model.own_terrain if card.id == piece.card)
            self.draw(card)
        self.place(piece)
        self.number("Turned", round(piece.angle), 0)

    def draw(self, card):
        designer, side = self.designer, card.sides[0]
        designer.canvas.setFocus()
        press("G")
        pick(designer, "Grid step", "0.5 cm")
        designer.canvas.setFocus()
        press("P")
        for x, y in card.outline:
            tap(designer, (400 + x, 400 + y))
        press("Return")
        type_text(side.name)
        pick(designer, "Texture", side.texture.capitalize())
        tick_in(designer, "Keywords", worded(side.keywords))

    def disks(self, name, wanted):
        def fill(dialog):
            click_button(dialog, "Any disk")
            tick_in(dialog, "Trait", worded(wanted.traits))
            tick_in(dialog, "Trait barred", worded(wanted.not_traits))
            tick_in(dialog, "Named", [self.catalogue.disks[disk].name for disk in wanted.disks])
            click_button(dialog, "Done")

        if wanted:
            click(control(self.designer, name))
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
        if goal.kind == "hold":
            pick(designer, "What", PLACES[goal.place])
        if goal.spot:
            which = control(designer, "Which")
            pick(designer, "Which", which.itemText(int(goal.spot.rpartition("-")[2])))
        if goal.kind in ("hold", "reach"):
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
            self.disks("Which", rule.select.where)
            (effect,) = rule.effects
            if effect.do == "stat":
                pick(designer, "Effect 1", "Has a stat changed")
                pick(designer, "Effect 1: stat", effect.stat.capitalize())
                self.number("Effect 1: by", effect.by)
            else:
                pick(designer, "Effect 1: keyword", effect.name.capitalize())


def settings_used(names):
    scenarios = [SHIPPED[name] for name in names]
    seats = [seat for scenario in scenarios for seat in scenario.seats]
    goals = [goal for seat in seats for goal in seat.goals]
    used = {
        (model.__name__, field)
        for model, values in ((Scenario, scenarios), (Seat, seats), (Goal, goals))
        for value in values
        for field in value.model_dump(exclude_defaults=True)
    }
    # The two sides of the field have one control between them.
    return (used - {("Scenario", "width")}) | {(goal.kind, goal.place) for goal in goals}


def test_the_scenarios_that_are_rebuilt_use_every_setting_that_the_others_do():
    assert settings_used(DEMANDING) == settings_used(SHIPPED)


@pytest.mark.parametrize("name", DEMANDING)
def test_a_shipped_scenario_can_be_built_in_the_designer(designer, name):
    Copyist(designer, SHIPPED[name]).copy()
    assert designer.document.model_dump() == SHIPPED[name].model_dump()
