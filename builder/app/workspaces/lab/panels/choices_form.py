"""The panel that says what to play. Each kind of experiment shows the parts that it asks for."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from builder.app.shell.document_chooser import DocumentChoice
from builder.app.ui.check_list import CheckList
from builder.app.ui.dialogs import tell
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.widgets import Part, button, column, combo, fill, label, row, tip
from builder.app.workspaces.lab.choices import LabChoices
from builder.app.workspaces.lab.experiment_kinds import CAMPAIGN, FAIRNESS, FormPart
from builder.bots.roster import BOT_NAMES
from builder.english.nouns import race_name
from builder.formats.documents import title_of
from builder.model.army import Army
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.seating import without_options


def _narrow_combo(name: str) -> QComboBox:
    box = combo(name)
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _captioned(caption: str, *parts: Part, beside: tuple[QWidget, ...] = ()) -> QWidget:
    title = label(caption.upper(), "caption")
    made = QWidget()
    made.setLayout(column(row(title, None, *beside, spacing=0), *parts, spacing=3))
    return made


class ChoicesForm(QWidget):
    """The controls for the lab's choices."""

    def __init__(self, choices: LabChoices) -> None:
        super().__init__()
        self._choices = choices
        self._is_showing = False
        self.army, self.enemy = _narrow_combo("Army"), _narrow_combo("Enemy")
        self.ranked: CheckList[str] = CheckList("Lists to rank")
        self.scenario, self.games = _narrow_combo("Scenario"), _narrow_combo("Games")
        self.campaign = _narrow_combo("Campaign")
        self.opponents: CheckList[str] = CheckList("Opponents")
        self.seated: CheckList[str] = CheckList("Armies to seat")
        self.any_boxes, self._limits = (
            QCheckBox("Recruit from any number of boxes"),
            label("", "muted", wrap=True),
        )
        self._seat = label("", "muted", wrap=True)
        self.terrain, self.scenario_cards = QCheckBox("Terrain"), QCheckBox("Scenario cards")
        self.swap_initiative = QCheckBox("Swap its fixed initiative too")
        bots = [(bot.capitalize(), bot) for bot in BOT_NAMES]
        self.bot, self.their_bot = combo("Bot", bots), combo("Their bot", bots)
        for box in (self.bot, self.their_bot):
            box.setToolTip(tip("Strong plays better than quick, and takes far longer: ask for few games."))
        self.seed = IntegerBox()
        self.seed.setAccessibleName("Run number")
        self.seed.setRange(0, 999_999)
        self.seed.setToolTip(tip("The same number plays the same games again. Another brings other dice."))
        self._their_bot_part = _captioned("Their bot", self.their_bot)
        self._parts = self._lay_out()

        for signal in (
            *(
                box.currentIndexChanged
                for box in (self.army, self.enemy, self.campaign, self.bot, self.their_bot)
            ),
            *(
                box.toggled
                for box in (self.any_boxes, self.terrain, self.scenario_cards, self.swap_initiative)
            ),
            self.opponents.changed,
            self.seated.changed,
            self.ranked.changed,
            self.seed.valueChanged,
        ):
            signal.connect(self._on_edited)
        self.scenario.currentIndexChanged.connect(self._on_scenario_picked)
        self.games.currentIndexChanged.connect(self._on_games_picked)
        choices.offers_changed.connect(self._show_offers)
        choices.changed.connect(self._show_values)
        self._show_offers()
        self._show_values()

    def _lay_out(self) -> dict[FormPart, QWidget]:
        def file_button(control: QWidget, add: Callable[[], None]) -> QWidget:
            hint = f"Add from a file: {control.accessibleName().lower()}"
            return button("", add, glyph="open", role="quiet", hint=hint)

        def army_button(control: QComboBox | CheckList[str]) -> QWidget:
            return file_button(control, lambda: self._add_armies(control))

        def army_row(box: QComboBox) -> Part:
            return row((box, 1), army_button(box), spacing=2)

        def tick_examples() -> None:
            self.opponents.tick(self._choices.example_opponents())

        opponent_buttons = (
            button(
                "Examples", tick_examples, role="quiet", hint="Tick the example armies of your army's size"
            ),
            button("None", lambda: self.opponents.tick([]), role="quiet"),
            army_button(self.opponents),
        )
        random = "With none ticked, random legal armies of every race are made to suit each seat."
        limits, games = QWidget(), QWidget()
        limits.setLayout(column(self.any_boxes, self._limits, spacing=2))
        bots = row((_captioned("Bot", self.bot), 1), (self._their_bot_part, 1))
        numbers = row((_captioned("Games", self.games), 1), (_captioned("Run number", self.seed), 1))
        games.setLayout(column(bots, numbers, spacing=6))
        parts: dict[FormPart, QWidget] = {
            "army": _captioned("Your army", army_row(self.army)),
            "ranked": _captioned("Lists to rank", (self.ranked, 1), beside=(army_button(self.ranked),)),
            "enemy": _captioned("The enemy", army_row(self.enemy)),
            "opponents": _captioned("Opponents", (self.opponents, 1), beside=opponent_buttons),
            "limits": limits,
            "scenario": _captioned(
                "Scenario",
                row((self.scenario, 1), file_button(self.scenario, self._add_scenario), spacing=2),
                self._seat,
                row(self.terrain, self.scenario_cards, None),
                self.swap_initiative,
            ),
            "seated": _captioned(
                "Armies for the open seats",
                (self.seated, 1),
                label(random, "muted", wrap=True),
                beside=(army_button(self.seated),),
            ),
            "campaign": _captioned(
                "Campaign",
                row((self.campaign, 1), file_button(self.campaign, self._add_campaign), spacing=2),
                label("Here, each game is a whole campaign.", "muted", wrap=True),
            ),
            "games": games,
        }
        stretched = (
            (part, 100 if name in ("ranked", "opponents", "seated") else 0) for name, part in parts.items()
        )
        self.setLayout(column(*stretched, None, spacing=7))
        return parts

    # From the model

    def _army_line(self, choice: DocumentChoice[Army]) -> tuple[str, str]:
        """A shipped example is known by its race, and files of one list's versions by their names."""
        titles = [each.title for each in self._choices.armies.values()]
        if choice.path and not choice.version and titles.count(choice.title) > 1:
            return f"{title_of(choice.path)}: {choice.document.name}", choice.key
        catalogue, regiments = self._choices.session.catalogue, choice.document.regiments
        hero = catalogue.disks.get(regiments[0].hero or "") if choice.is_example and choice.path else None
        return f"{race_name(hero.race, catalogue)}: {choice.title}" if hero else choice.title, choice.key

    def _show_offers(self) -> None:
        choices, kind = self._choices, self._choices.kind
        armies = [self._army_line(each) for each in choices.armies.values()]
        for box in (self.army, self.enemy):
            fill(box, armies)
        self.seated.set_items(armies)
        self.ranked.set_items(armies)
        self.opponents.set_items(map(self._army_line, choices.opponents.values()))
        fill(self.scenario, [(each.title, key) for key, each in choices.scenarios_for(kind).items()])
        fill(self.campaign, [(each.title, key) for key, each in choices.campaigns.items()])
        fill(self.games, [(f"{games:,}", games) for games in kind.game_counts])
        for name, part in self._parts.items():
            part.setVisible(name in kind.form_parts)
        self._their_bot_part.setVisible(kind not in (FAIRNESS, CAMPAIGN))

    def _show_values(self) -> None:
        choices, values = self._choices, self._choices.values
        self._is_showing = True
        for box, chosen in (
            (self.army, values.army),
            (self.enemy, values.enemy),
            (self.scenario, choices.scenario.key),
            (self.campaign, values.campaign),
            (self.games, choices.games),
            (self.bot, values.bot),
            (self.their_bot, values.their_bot),
        ):
            box.setCurrentIndex(box.findData(chosen))
        for tick, is_on in (
            (self.any_boxes, values.any_boxes),
            (self.terrain, values.terrain),
            (self.scenario_cards, values.scenario_cards),
            (self.swap_initiative, values.swap_initiative),
        ):
            tick.setChecked(is_on)
        for ticks, keys in (
            (self.opponents, values.opponents),
            (self.seated, values.seated),
            (self.ranked, values.ranked),
        ):
            ticks.tick(keys)
        if self.seed.value() != values.seed:
            self.seed.setValue(values.seed)
        self._is_showing = False
        scenario = choices.scenario.document
        self._limits.setText(choices.limits.in_words(choices.session.catalogue))
        self._seat.setText(seat := choices.seat_in_words)
        self._seat.setVisible(bool(seat))
        # A tick can only leave out what the scenario has.
        self.terrain.setVisible(without_options(scenario, terrain=False) != scenario)
        self.scenario_cards.setVisible(without_options(scenario, scenario_cards=False) != scenario)
        self.swap_initiative.setVisible(choices.kind is FAIRNESS and bool(scenario.initiative))
        self._parts["seated"].setVisible("seated" in choices.kind.form_parts and bool(open_seats(scenario)))

    # To the model

    def _on_edited(self) -> None:
        if self._is_showing:
            return
        values = replace(
            self._choices.values,
            army=self.army.currentData(),
            ranked=frozenset(self.ranked.ticked()),
            enemy=self.enemy.currentData(),
            campaign=self.campaign.currentData(),
            opponents=frozenset(self.opponents.ticked()),
            seated=frozenset(self.seated.ticked()),
            any_boxes=self.any_boxes.isChecked(),
            terrain=self.terrain.isChecked(),
            scenario_cards=self.scenario_cards.isChecked(),
            swap_initiative=self.swap_initiative.isChecked(),
            bot=self.bot.currentData(),
            their_bot=self.their_bot.currentData(),
            seed=self.seed.value(),
        )
        self._choices.set_values(values)

    def _on_scenario_picked(self) -> None:
        if not self._is_showing:
            self._choices.choose_scenario(self.scenario.currentData())

    def _on_games_picked(self) -> None:
        if not self._is_showing:
            self._choices.choose_games(self.games.currentData())

    def _add_armies(self, control: QComboBox | CheckList[str]) -> None:
        keys = [each.key for each in self._choices.army_chooser.add_files(self)]
        self._choices.reload()
        if isinstance(control, CheckList):
            control.tick([*control.ticked(), *keys])
        elif keys:
            control.setCurrentIndex(control.findData(keys[0]))
        control.setFocus(Qt.FocusReason.OtherFocusReason)

    def _add_campaign(self) -> None:
        added = self._choices.campaign_chooser.add_files(self)
        self._choices.reload()
        if added:
            self.campaign.setCurrentIndex(self.campaign.findData(added[0].key))

    def _add_scenario(self) -> None:
        choices = self._choices
        added = choices.scenario_chooser.add_files(self)
        choices.reload()
        if added and added[0].key in choices.scenarios_for(choices.kind):
            choices.choose_scenario(added[0].key)
        elif added:
            tell(self, "That scenario fixes its armies.", "It can be tested under “Scenario fairness”.")
        self.scenario.setFocus(Qt.FocusReason.OtherFocusReason)
