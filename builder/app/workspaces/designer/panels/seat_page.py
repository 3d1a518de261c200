"""One seat: who sits there, what they bring, and what arrives later."""

from functools import partial

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.forms.controls import PhraseButton
from builder.app.ui.forms.form import Path, get, term_choices
from builder.app.ui.menus import Command, Item, pop_under
from builder.app.ui.widgets import button, tip
from builder.app.workspaces.designer.dialogs.random_army import random_army_for
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.model.army import MOST_REGIMENTS, Army
from builder.model.scenario import SEATING, MarkedDisk, Seat, Wave
from builder.model.vocabulary.terms import Edge
from builder.scenarios.editing import seats
from builder.scenarios.story.choices import area_choices


class SeatPage(FormPage):
    """The page of the model's seat."""

    topic = "seats"
    what = "change of seat"

    def __init__(self, model: DesignerModel, armies: DocumentChooser[Army]) -> None:
        self._armies = armies
        super().__init__(model)

    def subject(self) -> object:
        return self.model.seat

    def build(self) -> None:
        number = min(self.model.seat, len(self.value.seats) - 1)
        seat, path = self.value.seats[number], ("seats", number)
        add = button("Add a seat", self._add_seat, glyph="plus", role="quiet")
        add.setEnabled(len(self.value.seats) < len(SEATING))
        remove = button(
            "",
            partial(self._remove_seat, number),
            glyph="trash",
            role="quiet",
            hint="Remove this seat",
        )
        remove.setEnabled(len(self.value.seats) > 2)
        self.add_heading(f"Seat {number + 1} of {len(self.value.seats)}", add, remove)
        self.add_row("Name", (self.text("Seat name", (*path, "name"), seat.edge.capitalize()), 1))
        edge = self.choice_box(
            "Edge",
            term_choices(Edge),
            seat.edge,
            lambda to: self.apply(seats.with_edge(self.value, number, to)),
        )
        teams = [("No team", None), *((f"Team {team}", team) for team in range(1, 5))]
        self.add_row("Edge", (edge, 1), self.choice("Team", (*path, "team"), teams))
        self.add_row(
            "Regiments",
            (self.number("Regiments", (*path, "regiments"), 1, MOST_REGIMENTS, nothing="As agreed"), 1),
        )
        for title, field, words in (
            ("Handicap", "handicap", "added to each hero's points"),
            ("Head start", "head_start", "added to the score"),
        ):
            self.add_row(title, self.number(title, (*path, field), -99, 99), words, None)
        army = PhraseButton("Fixed army")
        army.show_phrase((seat.army.name or "An unnamed army") if seat.army else "The player's own")
        army.clicked.connect(lambda: pop_under(army, self._army_menu(number)))
        self.add_row("Army", army)
        self._deployment_rows(path, seat)
        self.add_heading("Reinforcements", self.add_button("Add", [("", (*path, "waves"), Wave(round=2))]))
        if not seat.waves:
            self.add_note(
                "Hold a regiment back, or add extra disks. They join the reserve as a round starts."
            )
        for place in range(len(seat.waves)):
            self._wave_rows((*path, "waves"), place, number)
        self._marked_disk_rows((*path, "marked_disks"))

    def _deployment_rows(self, path: Path, seat: Seat) -> None:
        rounds = range(2, (self.value.rounds or self.catalogue.rules.rounds) + 1)
        ways = [("In the open", None), *((f"Hidden, until round {n} at the latest", n) for n in rounds)]
        otherwise = f"Hidden, until round {seat.hidden_until} at the latest"
        self.add_row("Deploys", self.named_choice("Deploys", (*path, "hidden_until"), ways, otherwise))
        held = (*path, "held_places")
        for place in range(len(seat.held_places)):
            name = f"Held place {place + 1}"
            self.add_row(
                "Holds",
                self.area_choice(name, (*held, place)),
                self.remove_button(f"Remove {name.lower()}", held, place),
            )
        add = self.add_button(
            "A held place", [(words, held, area) for words, area in area_choices(self.plan) if area.spot]
        )
        add.setToolTip(tip("A marker or terrain piece on which the seat may deploy one disk. Lay one first."))
        self.add_row("", add, None)

    def _marked_disk_rows(self, marked: Path) -> None:
        disks = sorted((disk.name, disk.id) for disk in self.catalogue.disks.values())
        hero = max(self.catalogue.disks.values(), key=lambda disk: disk.is_hero)
        add = self.add_button("Add", [("", marked, MarkedDisk(disk=hero.id, wounds=1))])
        add.setAccessibleName("Add a marked disk")
        self.add_heading("Marked disks", add)
        if not get(self.value, marked):
            self.add_note("A disk of the army can come named, wounded or hardened, or stay away.")
        for place, each in enumerate(get(self.value, marked)):
            name, path = f"Marked disk {place + 1}", (*marked, place)
            remove = self.remove_button(f"Remove {name.lower()}", marked, place)
            self.add_row("The army's", self.named_choice(name, (*path, "disk"), disks, each.disk), remove)
            self.add_row("", self.check_box("Takes no part", (*path, "absent"), f"{name}: absent"))
            if not each.absent:
                self.add_disk_name_row(f"{name}: name", (*path, "name"))
                self.add_row("Wounds", (self.number(f"{name}: wounds", (*path, "wounds"), 0, 9), 1))
                self.add_effect_rows(name, (*path, "effects"))

    def _remove_seat(self, number: int) -> None:
        before, after = self.value, seats.without_seat(self.value, number)
        self.apply(after)
        if any(
            len(getattr(after, name)) < len(getattr(before, name))
            for name in ("events", "named_rules", "tokens")
        ):
            self.model.announce("The events, rules and tokens that were for that seat alone went with it.")

    def _add_seat(self) -> None:
        self.apply(seats.with_another_seat(self.value))
        self.model.set_seat(len(self.value.seats) - 1)

    def _army_menu(self, number: int) -> list[Item]:
        def roll() -> None:
            if army := random_army_for(self, self.model, number):
                take(army)

        take = partial(self._fix_army, number)
        items = [
            Command("The player's own", partial(take, None)),
            None,
            *self._armies.menu(self, take),
            Command("A random army", roll, icon="dice"),
        ]
        if fixed := self.value.seats[number].army:
            items += [None, Command("Open a copy to edit", partial(self.model.open_requested.emit, fixed))]
        return items

    def _fix_army(self, number: int, army: Army | None) -> None:
        seat = self.value.seats[number]
        regiments = (len(army.regiments) or None) if army else seat.regiments
        self.set(("seats", number), seat.but(army=army, regiments=regiments))

    def _wave_rows(self, waves: Path, place: int, seat: int) -> None:
        path, title = (*waves, place), f"Reinforcements {place + 1}"
        self.add_row(
            "In round",
            (self.number(f"{title}: round", (*path, "round"), 1, 20), 1),
            self.remove_button(f"Remove {title.lower()}", waves, place),
        )
        self.add_arrival_rows(title, path, seat)
