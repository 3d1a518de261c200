"""The one page before a battle. As it opens, it is ready to start."""

from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLabel, QWidget

from builder.app.shell.document_workspace import open_documents
from builder.app.shell.opening import read_as
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.widgets import button, column, combo, default_button, framed, label, row, tip
from builder.app.workspaces.table.setup.briefing import Briefing
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.art.palette import SEAT_COLOURS
from builder.battles.narration.prompts import SET_UP, settled_steps
from builder.battles.session import Session
from builder.bots.roster import BOT_NAMES
from builder.engine.specs.components import Unplayable
from builder.english.words import counted
from builder.formats.documents import read_document
from builder.lab.stand_ins import stand_in_army
from builder.library.examples import example_files
from builder.model.army import MOST_REGIMENTS, Army
from builder.model.battle import Contestant
from builder.model.catalogue import Catalogue
from builder.model.rules import Rules
from builder.model.scenario import SEATING, Scenario, pitched_battle
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import check_seat, without_options

PLAYERS = [("Person", ""), *((f"{name.capitalize()} bot", name) for name in BOT_NAMES)]
RANDOM, FROM_FILE = -1, -2


class SeatRow(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        dot = QLabel()
        dot.setFixedSize(14, 14)
        dot.setStyleSheet(f"background: {SEAT_COLOURS[seat]}; border-radius: 7px")
        self.name = label()
        self.name.setFixedWidth(170)
        self.player = combo(f"Player {seat + 1}", PLAYERS, "quick" if seat else "")
        self.army = combo(f"Army {seat + 1}")
        self.army.setSizeAdjustPolicy(self.army.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.army.setMaxVisibleItems(20)
        self.setLayout(row(dot, self.name, self.player, (self.army, 1)))


class SetUpDialog(QDialog):
    """Once accepted, `battle` is ready to play."""

    def __init__(self, window: Shell, document: Army | Scenario | None, seed: int) -> None:
        super().__init__(window)
        self.setWindowTitle("Test battle" if document else "Quick battle")
        self.battle: Session | None = None
        self._window, self._seed = window, seed
        self._catalogue = window.session.catalogue
        # How many of the armies on offer are the user's own, which come first.
        self._own = 0
        self._armies: list[Army] = self._on_offer(Army, document)
        self._scenarios: list[Scenario] = [
            *map(pitched_battle, (2, 3, 4)),
            *self._on_offer(Scenario, document),
        ]
        self._regiments = len(document.regiments) if isinstance(document, Army) else 0
        names = [f"{each.name or 'Untitled scenario'}, {len(each.seats)} players" for each in self._scenarios]
        chosen = 3 if isinstance(document, Scenario) else 0
        self.scenario = combo("Scenario", ((name[:80], n) for n, name in enumerate(names)), chosen)
        self.scenario.setSizeAdjustPolicy(
            self.scenario.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.scenario.setMaxVisibleItems(20)
        self.seats = [SeatRow(seat) for seat in range(len(SEATING))]
        self.terrain, self.scenario_cards = (
            QCheckBox("Terrain"),
            QCheckBox("Scenario cards and secret objectives"),
        )
        self.terrain.setChecked(True)
        self.scenario_cards.setChecked(True)
        self.by_hand = {step: QCheckBox(step) for step in dict.fromkeys(SET_UP.values())}
        self.switches = self._switches()
        self.remarks = label(role="warning-text", wrap=True)
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.remarks.setMinimumHeight(34)
        self.briefing = Briefing(window.session)
        self.start = default_button("Start the battle", self.accept)
        self.first = button("New to the game? Start small", self._start_small, glyph="info")
        self._lay_out()
        self.first.setVisible(document is None)
        self.scenario.currentIndexChanged.connect(self._seat_everyone)
        for seat in self.seats:
            seat.player.currentIndexChanged.connect(self._check)
            seat.army.currentIndexChanged.connect(self._army_chosen)
        for tick in (self.terrain, self.scenario_cards, *self.switches.values()):
            tick.toggled.connect(self._check)
        self._seat_everyone()
        self.start.setFocus()

    @property
    def left_to_bot(self) -> list[str]:
        return [step for step, tick in self.by_hand.items() if not tick.isChecked()]

    def _start_small(self) -> None:
        """The scenario with the fewest regiments, of those that fix their number."""
        sizes = [sum(seat.regiments or MOST_REGIMENTS for seat in each.seats) for each in self._scenarios]
        self.scenario.setCurrentIndex(min(reversed(range(len(sizes))), key=sizes.__getitem__))
        self.start.click()

    def _on_offer(self, model: type[Army] | type[Scenario], first: object) -> list[Any]:
        """The document in hand, the others that are open, and the examples."""
        kind = model.model_fields["kind"].default
        found = [first] if isinstance(first, model) else []
        for workspace in open_documents(self._window, kind):
            if workspace.document not in found and getattr(workspace.document, "regiments", True):
                found.append(workspace.document)
        if model is Army:
            self._own = len(found)
        examples = [model.model_validate_json(path.read_bytes()) for path in example_files(kind)]
        return found + [example for example in examples if example not in found]

    def _switches(self) -> dict[str, QCheckBox]:
        switches = {}
        for name, field in Rules.model_fields.items():
            if field.annotation is bool:
                switches[name] = QCheckBox(field.title or name)
                switches[name].setChecked(getattr(self._catalogue.rules, name))
        return switches

    def _lay_out(self) -> None:
        def panel(title: str, ticks: list[QCheckBox], across: int, hint: str = "") -> QWidget:
            grid = QGridLayout()
            for place, tick in enumerate(ticks):
                grid.addWidget(tick, *divmod(place, across))
            return framed(column(row(label(title, "caption"), None, label(hint, "muted")), grid, margin=12))

        self._options = panel("PLAY WITH", [self.terrain, self.scenario_cards], 2)
        hint = "The bot takes the steps that you leave unticked."
        choices = column(
            framed(column(label("PLAYERS", "caption"), *self.seats, margin=12)),
            self._options,
            panel("SET UP BY HAND", list(self.by_hand.values()), len(self.by_hand), hint),
            panel("RULES SWITCHES", list(self.switches.values()), 2, "For this battle only."),
            (self.remarks, 1),
            spacing=10,
        )
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                (row(column(self.scenario, (self.briefing, 1)), (choices, 1), spacing=10), 1),
                row(self.first, None, button("Cancel", self.reject), self.start),
                margin=20,
                spacing=10,
            )
        )
        self.resize(1060, 0)

    def _faction(self, army: Army) -> str:
        heroes = [self._catalogue.disks.get(regiment.hero or "") for regiment in army.regiments]
        races = [self._catalogue.races.get(hero.race) for hero in heroes if hero]
        return next((race.faction for race in races if race), "")

    def _seat_everyone(self) -> None:
        """The army in hand takes the first open seat. The others get examples of its size to oppose it."""
        scenario: Scenario = self._scenarios[self.scenario.currentData()]
        seated: list[Army] = []
        for number, place in enumerate(self.seats):
            place.setVisible(number < len(scenario.seats))
            if number >= len(scenario.seats):
                continue
            seat, box = scenario.seats[number], place.army
            title = seat_name(scenario, number) + f", team {seat.team}" * (seat.team is not None)
            place.name.setText(place.name.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, 168))
            box.blockSignals(True)
            box.clear()
            box.setEnabled(seat.army is None)
            if seat.army is None:
                for index, army in enumerate(self._armies):
                    box.addItem(_army_title(army), index)
                box.addItem("A random army", RANDOM)
                box.addItem("From a file…", FROM_FILE)
                chosen = self._default(scenario, number, seated)
                box.setCurrentIndex(box.findData(chosen))
                seated += [self._armies[chosen]] if chosen >= 0 else [Army()]
            else:
                box.addItem(f"{_army_title(seat.army)}, set by the scenario")
            box.blockSignals(False)
        self._check()

    def _size(self, scenario: Scenario, number: int) -> int:
        return scenario.seats[number].regiments or self._regiments or STANDARD_REGIMENTS

    def _default(self, scenario: Scenario, number: int, seated: list[Army]) -> int:
        if not seated and self._regiments:
            return 0
        fitting = [
            index
            for index, army in enumerate(self._armies)
            if army not in seated
            and (index >= self._own or not seated)
            and len(army.regiments) == self._size(scenario, number)
            and check_seat(scenario, number, army, self._catalogue).legal
        ]
        opposed = self._faction(seated[-1]) if seated else "destruction"
        # The core box's armies have the plainest rules.
        plain = [index for index in fitting if self._armies[index].format == "core"]
        rivals = [index for index in plain + fitting if self._faction(self._armies[index]) != opposed]
        return next(iter(rivals + fitting), RANDOM)

    def _army_chosen(self) -> None:
        for box in (seat.army for seat in self.seats if seat.army.currentData() == FROM_FILE):
            army = self._read_army()
            if army is not None:
                self._armies.append(army)
                box.blockSignals(True)
                box.insertItem(0, _army_title(army), len(self._armies) - 1)
                box.blockSignals(False)
            box.setCurrentIndex(box.findData(RANDOM) if army is None else 0)
        self._check()

    def _read_army(self) -> Army | None:
        for path in dialogs.choose_files(self, "Choose an army")[:1]:
            return read_as(Army, self, path.name, partial(read_document, path, self._catalogue))
        return None

    def _army(self, scenario: Scenario, number: int, catalogue: Catalogue) -> Army:
        fixed, chosen = scenario.seats[number].army, self.seats[number].army.currentData()
        if fixed is not None:
            return fixed
        if chosen >= 0:
            return self._armies[int(chosen)]
        size, handicap = self._size(scenario, number), scenario.seats[number].handicap
        return stand_in_army(catalogue, Random(self._seed + number), size, handicap)

    def _offer_what_applies(self, played: Scenario) -> None:
        """What the scenario settles, or leaves out, cannot be ticked."""
        chosen: Scenario = self._scenarios[self.scenario.currentData()]
        for tick, without in (
            (self.terrain, without_options(chosen, terrain=False)),
            (self.scenario_cards, without_options(chosen, scenario_cards=False)),
        ):
            tick.setVisible(without != chosen)
        self._options.setVisible(not (self.terrain.isHidden() and self.scenario_cards.isHidden()))
        settled = settled_steps(played)
        for step, tick in self.by_hand.items():
            tick.setEnabled(step not in settled)
            tick.setToolTip(tip("There is nothing to choose in this battle." * (step in settled)))

    def _check(self) -> None:
        scenario = without_options(
            self._scenarios[self.scenario.currentData()],
            terrain=self.terrain.isChecked(),
            scenario_cards=self.scenario_cards.isChecked(),
        )
        self._offer_what_applies(scenario)
        self.briefing.show_scenario(scenario)
        catalogue = self._catalogue
        rules = catalogue.rules.but(**{name: tick.isChecked() for name, tick in self.switches.items()})
        if rules != catalogue.rules:
            catalogue = Catalogue(catalogue.packs.values(), rules, catalogue.rules_name)
        bots = [seat.player.currentData() for seat in self.seats[: len(scenario.seats)]]
        you = (self._window.session.settings.player or "You") if bots.count("") == 1 else ""
        contestants = [Contestant(bot=bot, name="" if bot else you) for bot in bots]
        self.battle = None
        try:
            armies = [self._army(scenario, number, catalogue) for number in range(len(bots))]
            battle = Session.begin(catalogue, scenario, armies, self._seed, contestants)
        except (Unplayable, NoLegalArmy) as error:
            remarks = [str(error)]
        else:
            empty = [n for n, side in enumerate(battle.matchup.sides) if not side.recruits]
            remarks = [f"{seat_name(scenario, n)} has no disks. Choose another army." for n in empty] or [
                f"{seat_name(scenario, number)} can play, but is not legal: {fault.message}"
                for number, army in enumerate(armies)
                for fault in check_seat(scenario, number, army, catalogue).errors[:1]
            ]
            self.battle = None if empty else battle
        self.remarks.setText("\n".join(remarks))
        self.start.setEnabled(self.battle is not None)
        self.start.setToolTip(tip(*remarks))


def _army_title(army: Army) -> str:
    return (
        f"{' '.join(army.name.split())[:60] or 'Untitled army'} ({counted(len(army.regiments), 'regiment')})"
    )
