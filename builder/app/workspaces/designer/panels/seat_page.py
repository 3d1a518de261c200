"""One seat: who sits there, what they bring, and what arrives later."""

from functools import partial

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.forms.controls import PhraseButton
from builder.app.ui.forms.form import Path, get, term_choices
from builder.app.ui.menus import Command, Item, pop_under
from builder.app.ui.widgets import button
from builder.app.workspaces.designer.dialogs.random_army import random_army_for
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.model.army import MOST_REGIMENTS, Army
from builder.model.scenario import SEATING, Wave
from builder.model.vocabulary.terms import Edge
from builder.scenarios import seats
from builder.scenarios.descriptions import disk_names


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
            lambda: self.apply(seats.without_seat(self.value, number)),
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
        self.add_heading("Reinforcements", self.add_button("Add", [("", (*path, "waves"), Wave(round=2))]))
        if not seat.waves:
            self.add_note(
                "Hold a regiment back, or add extra disks. They join the reserve as a round starts."
            )
        for place in range(len(seat.waves)):
            self._wave_rows(
                (*path, "waves"), place, len(seat.army.regiments) if seat.army else seat.regiments or 3
            )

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

    def _wave_rows(self, waves: Path, place: int, regiments: int) -> None:
        path, title = (*waves, place), f"Reinforcements {place + 1}"
        wave: Wave = get(self.value, path)
        choices = [
            ("No regiment", None),
            *((f"Regiment {n + 1}", n) for n in range(max(regiments, (wave.regiment or 0) + 1))),
        ]
        self.add_row(
            "In round",
            self.number(f"{title}: round", (*path, "round"), 1, 20),
            self.choice(f"{title}: regiment", (*path, "regiment"), choices),
            self.remove_button(f"Remove {title.lower()}", waves, place),
        )
        for disk, name in zip(dict.fromkeys(wave.disks), disk_names(wave.disks, self.catalogue), strict=True):
            self.add_row(
                "",
                name,
                None,
                self.remove_button(f"One {name} fewer", (*path, "disks"), wave.disks.index(disk)),
            )
        disks = [
            ("An extra disk…", ""),
            *sorted((disk.name, disk.id) for disk in self.catalogue.disks.values()),
        ]
        extra = self.choice_box(f"{title}: extra disk", disks, "", lambda disk: None)
        self.add_row(
            "",
            (extra, 1),
            button(
                "",
                lambda: self._add_extra(path, disks[extra.currentIndex()][1]),
                glyph="plus",
                hint=f"{title}: add the disk",
            ),
        )

    def _add_extra(self, path: Path, disk: str) -> None:
        if disk:
            self.set((*path, "disks"), (*get(self.value, path).disks, disk))
