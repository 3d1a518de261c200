"""The panel that says what to play. Each experiment shows the parts that it asks for."""

from secrets import randbelow

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox, QWidget

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui.check_list import Ticks
from builder.app.ui.dialogs import tell
from builder.app.ui.widgets import Part, button, column, combo, fill, label, row, tip
from builder.app.workspaces.lab.document_sources import Offer, Stock, key_of
from builder.app.workspaces.lab.experiments import COMPARE, FAIRNESS, RATES, Experiment, Order
from builder.app.workspaces.lab.locks import Locks
from builder.bots.roster import BOT_NAMES
from builder.english.nouns import race_name
from builder.lab.balancing.fairness import sparring_partners
from builder.model.army import Army
from builder.model.scenario import Scenario, pitched_battle
from builder.packs.pairing import catalogue_for
from builder.scenarios.seating import without_options
from builder.scenarios.seats import open_seats

PITCHED = Offer("pitched", "Pitched battle", pitched_battle(2))
FEWEST_OPPONENTS = 4


def _choice(name: str) -> QComboBox:
    box = combo(name)
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _part(caption: str, *parts: Part, beside: tuple[QWidget, ...] = ()) -> QWidget:
    made = QWidget()
    made.setLayout(
        column(row(label(caption.upper(), "caption"), None, *beside, spacing=0), *parts, spacing=3)
    )
    return made


class Form(QWidget):
    changed = Signal()

    def __init__(self, window: Shell) -> None:
        super().__init__()
        self._session = window.session
        self._army_stock, self._scenario_stock = (
            Stock(window, Army, "army"),
            Stock(window, Scenario, "scenario"),
        )
        self._armies: dict[str, Offer[Army]] = {}
        self._scenarios: dict[str, Offer[Scenario]] = {}
        self._experiment = RATES
        self._size = -1
        self._partners: list[Offer[Army]] = []
        self._keeps_to_collection = False
        # What was last chosen in each experiment, of the things that differ between them.
        self._games: dict[Experiment, int] = {}
        self._scenario_by_use: dict[bool, str] = {}
        self.army, self.second, self.enemy = _choice("Army"), _choice("Version B"), _choice("Enemy")
        self.scenario, self.games = _choice("Scenario"), _choice("Games")
        self.opponents: Ticks[str] = Ticks("Opponents")
        self.panel: Ticks[str] = Ticks("Armies to seat")
        # There is more room for this beside the form than in it.
        self.locks = Locks()
        self.collection = QCheckBox("Keep within my collection")
        self.terrain, self.cards = QCheckBox("Terrain"), QCheckBox("Scenario cards")
        self.terrain.setChecked(True)
        self.cards.setChecked(True)
        self.swap = QCheckBox("Swap its fixed initiative too")
        self.bots = [
            combo(name, [(bot.capitalize(), bot) for bot in BOT_NAMES], "quick")
            for name in ("Bot", "Their bot")
        ]
        for box in self.bots:
            box.setToolTip(tip("Strong plays better than quick, and takes far longer: ask for few games."))
        self.seed = QSpinBox()
        self.seed.setAccessibleName("Seed")
        self.seed.setRange(0, 999_999)
        self.seed.setValue(randbelow(10_000))
        self.seed.setToolTip(tip("The same seed plays the same games."))
        self._their_bot = _part("Their bot", self.bots[1])
        self._parts = self._lay_out()
        self.army.currentIndexChanged.connect(self._army_chosen)
        self.scenario.currentIndexChanged.connect(self._suit_scenario)
        self.restock()
        self.second.setCurrentIndex(1)
        self.enemy.setCurrentIndex(self.enemy.count() - 1)
        for signal in (
            *(
                box.currentIndexChanged
                for box in (self.army, self.second, self.enemy, self.scenario, self.games, *self.bots)
            ),
            *(tick.toggled for tick in (self.collection, self.terrain, self.cards, self.swap)),
            *(ticks.changed for ticks in (self.opponents, self.panel, self.locks)),
            self.seed.valueChanged,
        ):
            signal.connect(self.changed)

    def _lay_out(self) -> dict[str, QWidget]:
        def adding(control: QComboBox | Ticks[str]) -> QWidget:
            hint = f"Add from a file: {control.accessibleName().lower()}"
            return button("", lambda: self._add_files(control), glyph="open", role="quiet", hint=hint)

        def chooser(box: QComboBox) -> Part:
            return row((box, 1), adding(box), spacing=2)

        shortcuts = (
            button(
                "Examples",
                self._tick_examples,
                role="quiet",
                hint="Tick the example armies of your army's size",
            ),
            button("None", lambda: self.opponents.tick([]), role="quiet"),
        )
        random = label(
            "With none ticked, random legal armies of every race are made to suit each seat.",
            "muted",
            wrap=True,
        )
        parts = {
            "army": _part("Your army", chooser(self.army)),
            "second": _part("Version B", chooser(self.second)),
            "enemy": _part("The enemy", chooser(self.enemy)),
            "opponents": _part("Opponents", (self.opponents, 1), beside=(*shortcuts, adding(self.opponents))),
            "collection": self.collection,
            "scenario": _part(
                "Scenario", chooser(self.scenario), row(self.terrain, self.cards, None), self.swap
            ),
            "panel": _part(
                "Armies for the open seats", (self.panel, 1), random, beside=(adding(self.panel),)
            ),
            "play": QWidget(),
        }
        numbers = row((_part("Games", self.games), 1), (_part("Seed", self.seed), 1))
        parts["play"].setLayout(
            column(row((_part("Bot", self.bots[0]), 1), (self._their_bot, 1)), numbers, spacing=6)
        )
        lists = ("opponents", "panel")
        self.setLayout(
            column(*((part, 100 * (name in lists)) for name, part in parts.items()), None, spacing=7)
        )
        return parts

    def turn_to(self, experiment: Experiment) -> None:
        self._games[self._experiment] = self.games.currentData()
        self._scenario_by_use[self._experiment is FAIRNESS] = self.scenario.currentData()
        self._experiment = experiment
        for name, part in self._parts.items():
            part.setVisible(name in experiment.asks)
        caption = self._parts["army"].findChild(QLabel)
        if isinstance(caption, QLabel):
            caption.setText("VERSION A" if experiment is COMPARE else "YOUR ARMY")
        self._their_bot.setVisible(experiment is not FAIRNESS)
        chosen = self._games.get(experiment) or experiment.usual_games
        fill(self.games, [(f"{games:,}", games) for games in experiment.games], chosen)
        self._offer_scenarios(self._scenario_by_use.get(experiment is FAIRNESS))

    def restock(self) -> None:
        """Follows the tabs and files, keeping each choice that is still to be had."""
        self._armies = {offer.key: offer for offer in self._army_stock.offers()}
        self._scenarios = {offer.key: offer for offer in (PITCHED, *self._scenario_stock.offers())}
        catalogue = self._session.catalogue
        if self._keeps_to_collection != self._session.settings.use_collection:
            self._keeps_to_collection = self._session.settings.use_collection
            self.collection.setChecked(self._keeps_to_collection)

        def line(offer: Offer[Army]) -> tuple[str, str]:
            heroes = [catalogue.disks.get(regiment.hero or "") for regiment in offer.document.regiments]
            race = f"{race_name(heroes[0].race, catalogue)}: " if offer.example and heroes[0] else ""
            return race + offer.title, offer.key

        lines = [line(offer) for offer in self._armies.values()]
        for box in (self.army, self.second, self.enemy):
            fill(box, lines, box.currentData())
        self._armies |= {offer.key: offer for offer in self._partners}
        self.opponents.offer([*((offer.title, offer.key) for offer in self._partners), *lines])
        self.panel.offer(lines)
        self._offer_scenarios(self.scenario.currentData())
        self._army_chosen()

    def choose_army(self, tab: DocumentWorkspace[Army]) -> None:
        self.restock()
        self.army.setCurrentIndex(self.army.findData(key_of(tab)))
        saved = [key for key, offer in self._armies.items() if tab.path and offer.path == tab.path]
        if saved or self.second.currentData() == key_of(tab):
            self.second.setCurrentIndex(
                self.second.findData(saved[0]) if saved else int(not self.army.currentIndex())
            )

    def choose_scenario(self, tab: DocumentWorkspace[Scenario]) -> None:
        self.restock()
        self.scenario.setCurrentIndex(self.scenario.findData(key_of(tab)))

    @property
    def chosen(self) -> Offer[Army]:
        return self._armies[self.army.currentData()]

    @property
    def chosen_scenario(self) -> Offer[Scenario]:
        return self._scenarios[self.scenario.currentData()]

    def order(self) -> Order:
        experiment, scenario = self._experiment, self.chosen_scenario.document
        ticked = (self.panel if experiment is FAIRNESS else self.opponents).ticked()
        return Order(
            self._session.catalogue,
            self.chosen.document,
            self._armies[(self.second if experiment is COMPARE else self.enemy).currentData()].document,
            [self._armies[key].document for key in ticked],
            without_options(
                scenario, terrain=self.terrain.isChecked(), scenario_cards=self.cards.isChecked()
            ),
            (self.bots[0].currentData(), self.bots[1].currentData()),
            self.games.currentData(),
            self.seed.value(),
            frozenset(self.locks.ticked()),
            self._session.settings.collection if self.collection.isChecked() else None,
            self.swap.isChecked(),
        )

    def _tick_examples(self) -> None:
        """Those of the army's size."""
        offers = self._armies.values()
        self.opponents.tick(o.key for o in offers if o.example and len(o.document.regiments) == self._size)

    def _army_chosen(self) -> None:
        """Its opponents follow its size, with random armies standing in where few examples have that size."""
        army, catalogue = self.chosen.document, self._session.catalogue
        self.locks.show_army(army, self._session.pictures_for(catalogue_for(army, catalogue)))
        if len(army.regiments) != self._size:
            self._size, self._partners = len(army.regiments), []
            examples = [o.document for o in self._armies.values() if o.example and o.path]
            if sum(len(example.regiments) == self._size for example in examples) < FEWEST_OPPONENTS:
                self._partners = [
                    Offer(f"random {number}", partner.name, partner, example=True)
                    for number, partner in enumerate(sparring_partners(catalogue, self._size))
                ]
            self.restock()
            self._tick_examples()

    def _offer_scenarios(self, chosen: str | None) -> None:
        offers = self._scenarios.values()
        usable = [o for o in offers if self._experiment is FAIRNESS or len(open_seats(o.document)) > 1]
        fill(self.scenario, [(offer.title, offer.key) for offer in usable], chosen)
        self._suit_scenario()

    def _suit_scenario(self) -> None:
        scenario = self.chosen_scenario.document
        self.swap.setVisible(self._experiment is FAIRNESS and bool(scenario.initiative))
        self._parts["panel"].setEnabled(bool(open_seats(scenario)))

    def _add_files(self, control: QComboBox | Ticks[str]) -> None:
        keys = (self._scenario_stock if control is self.scenario else self._army_stock).add_files(self)
        self.restock()
        if isinstance(control, Ticks):
            control.tick([*control.ticked(), *keys])
        elif keys and control.findData(keys[0]) >= 0:
            control.setCurrentIndex(control.findData(keys[0]))
        elif keys:
            tell(self, "That scenario fixes its armies.", "It can be tested under “Scenario fairness”.")
        control.setFocus(Qt.FocusReason.OtherFocusReason)
