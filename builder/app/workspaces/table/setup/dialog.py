"""The one page before a battle. As it opens, it is ready to start."""

from collections.abc import Iterable
from enum import IntEnum
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui.widgets import (
    button,
    column,
    combo,
    default_button,
    fill,
    framed,
    label,
    lay_out_now,
    row,
    scrolling,
    show_if_any,
    tip,
)
from builder.app.workspaces.table.setup.briefing import BriefingPanel
from builder.app.workspaces.table.setup.choices import BattleSetup
from builder.app.workspaces.table.setup.seat_row import SeatRow
from builder.battles.session import Session
from builder.battles.set_up_steps import SetUpStep, settled_steps
from builder.english.words import counted
from builder.model.army import Army
from builder.model.rules import SETTINGS
from builder.model.scenario import Scenario, pitched_battle
from builder.scenarios.seating import without_options

_WIDTH, _HEIGHT = 1100, 680
_FOLDED_WIDTH, _FOLDED_HEIGHT = 860, 470
_MESSAGES_WIDTH, _MESSAGES_HEIGHT = 730, 110
# Left for the window's frame, on a screen that is too low for the whole page.
_FRAME_HEIGHT = 40


class _OtherArmy(IntEnum):
    """The entries of an army list that are not armies. An army's entry has its place among those on offer."""

    RANDOM = -1
    FROM_FILE = -2
    FROM_CLIPBOARD = -3


class BattleSetupDialog(QDialog):
    """Shows and changes a `BattleSetup`. Once it is accepted, `battle` is ready to play.

    A quick battle opens folded, with only the armies on show, unless it was left unfolded last time.
    """

    def __init__(
        self, shell: Shell, tab: DocumentWorkspace[Any] | None, seed: int, *, only: Scenario | None = None
    ) -> None:
        """`tab` has the army or scenario that is to be tried out. With `only`, no other can be chosen."""
        super().__init__(shell)
        self.setWindowTitle("Play the chapter" if only else "Test battle" if tab else "Quick battle")
        self.battle: Session | None = None
        self.wants_lessons = False
        self._session = shell.session
        in_hand = tab.named if tab else only
        self._army_chooser = DocumentChooser.of(shell, Army)
        armies = self._army_chooser.choices()
        playable = (each.document for each in armies if each.document.regiments or each.document == in_hand)
        self._armies = list(dict.fromkeys(playable))
        scenarios = DocumentChooser.of(shell, Scenario).choices()
        self._scenarios = list(
            dict.fromkeys([*map(pitched_battle, (2, 3, 4)), *(s.document for s in scenarios)])
        )
        if only:
            self._scenarios = [only]
        self.setup = BattleSetup(
            shell.session.catalogue,
            shell.session.settings,
            seed,
            in_hand=in_hand if isinstance(in_hand, Army) else None,
            own_armies=[each.document for each in armies if each.tab],
            examples=[each.document for each in armies if each.is_example],
        )
        if isinstance(in_hand, Scenario):
            self.setup.set_scenario(in_hand)
        elif tab and (intended := tab.document_model.intended_seat):
            self.setup.set_scenario(*intended)
            self._scenarios = list(dict.fromkeys([*self._scenarios, self.setup.scenario]))
        self._briefing = BriefingPanel(shell.session)
        self._make_controls()
        self._lay_out(is_quick=in_hand is None)
        self._refresh()
        self._unfold(in_hand is not None or shell.session.settings.shows_battle_options)
        self.start.setFocus()

    @property
    def automatic_steps(self) -> list[SetUpStep]:
        """The steps of set-up that are left to the bot."""
        return [step for step, tick in self.by_hand.items() if not tick.isChecked()]

    def _make_controls(self) -> None:
        titles = [f"{each.name}, {len(each.seats)} players"[:80] for each in self._scenarios]
        chosen = self._scenarios.index(self.setup.scenario)
        self.scenario = combo("Scenario", ((title, n) for n, title in enumerate(titles)), chosen)
        self.scenario.setSizeAdjustPolicy(
            self.scenario.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.scenario.setMaxVisibleItems(20)
        self.scenario.currentIndexChanged.connect(self._on_scenario_chosen)
        self.seats = [SeatRow(seat) for seat in range(len(self.setup.seats))]
        for seat_row in self.seats:
            seat_row.player.currentIndexChanged.connect(partial(self._on_player_chosen, seat_row))
            seat_row.army.currentIndexChanged.connect(partial(self._on_army_chosen, seat_row))
        self.terrain, self.scenario_cards = (
            QCheckBox("Terrain"),
            QCheckBox("Scenario cards and secret objectives"),
        )
        for tick in (self.terrain, self.scenario_cards):
            tick.setChecked(True)
            tick.toggled.connect(self._on_option_toggled)
        self.by_hand = {step: QCheckBox(step.title) for step in SetUpStep}
        self.switches = {name: QCheckBox(each.title) for name, each in SETTINGS.items() if each.kind is bool}
        for name, tick in self.switches.items():
            tick.toggled.connect(partial(self._on_switch_toggled, name))
        self.problems, self.notices = label(role="warning-text", wrap=True), label(wrap=True)
        self.more = button("", self._toggle_options, glyph="settings")
        self.start = default_button("Start the battle", self.accept)

    def _lay_out(self, *, is_quick: bool) -> None:
        self._options = _tick_panel("PLAY WITH", [self.terrain, self.scenario_cards], 2)
        hint = "The bot takes the steps that you leave unticked."
        self._ticks, self._scenario_side = QWidget(), QWidget()
        self._ticks.setLayout(
            column(
                self._options,
                _tick_panel("SET UP BY HAND", self.by_hand.values(), len(self.by_hand), hint),
                _tick_panel("RULES SWITCHES", self.switches.values(), 2, "For this battle only."),
                spacing=10,
            )
        )
        self._scenario_side.setLayout(column(self.scenario, (self._briefing, 1)))
        players = framed(column(label("PLAYERS", "caption"), *self.seats, margin=12, spacing=6))
        # They scroll apart from the choices, so that they are in sight however many seats there are.
        self._messages = scrolling(column(self.problems, self.notices, None, spacing=2))
        right = column((scrolling(column(players, self._ticks, None, spacing=10)), 1), self._messages)
        page = row(self._scenario_side, (right, 1), spacing=10)
        lessons = button("New to the game? Learn to play", self._ask_for_lessons, glyph="book", role="quiet")
        buttons = row(self.more, lessons, None, button("Cancel", self.reject), self.start)
        self._summary = label(role="muted")
        heading = row(label(self.windowTitle(), "title"), None, self._summary)
        self.setLayout(column(heading, (page, 1), buttons, margin=20, spacing=10))
        for each in (self.more, lessons):
            each.setVisible(is_quick)

    def _unfold(self, unfolded: bool) -> None:
        for part in (self._scenario_side, self._ticks):
            part.setVisible(unfolded)
        self._summary.setHidden(unfolded)
        for seat_row in self.seats:
            seat_row.set_simple(not unfolded)
        self.more.setAccessibleName("Fewer options" if unfolded else "More options")
        self.more.setText(f" {self.more.accessibleName()}")
        width, height = (_WIDTH, _HEIGHT) if unfolded else (_FOLDED_WIDTH, _FOLDED_HEIGHT)
        middle = self.geometry().center()
        lay_out_now()
        self.resize(width, min(height, self.screen().availableSize().height() - _FRAME_HEIGHT))
        if self.isVisible():
            self.move(self.pos() + middle - self.geometry().center())

    # Input

    def _on_scenario_chosen(self) -> None:
        self.setup.set_scenario(self._scenarios[self.scenario.currentData()])
        self._refresh()

    def _on_player_chosen(self, seat_row: SeatRow, _index: int) -> None:
        self.setup.set_player(seat_row.seat, seat_row.player.currentData())
        self._refresh()

    def _on_army_chosen(self, seat_row: SeatRow, _index: int) -> None:
        choice, entry = self.setup.seats[seat_row.seat], seat_row.army.currentData()
        if entry >= 0:
            choice.army = self._armies[entry]
        elif entry == _OtherArmy.RANDOM:
            choice.army = None
        else:
            chooser = self._army_chooser
            added = chooser.add_files(self) if entry == _OtherArmy.FROM_FILE else chooser.add_copied(self)
            self._armies[:0] = [each.document for each in added if each.document not in self._armies]
            choice.army = added[0].document if added else choice.army
        self._refresh()

    def _on_option_toggled(self) -> None:
        self.setup.terrain, self.setup.scenario_cards = (
            self.terrain.isChecked(),
            self.scenario_cards.isChecked(),
        )
        self._refresh()

    def _on_switch_toggled(self, name: str, on: bool) -> None:
        self.setup.set_switch(name, on)
        self._refresh()

    def _toggle_options(self) -> None:
        unfolded = self._ticks.isHidden()
        self._unfold(unfolded)
        self._session.update_settings(shows_battle_options=unfolded)

    def _ask_for_lessons(self) -> None:
        self.wants_lessons = True
        self.reject()

    # Showing

    def _refresh(self) -> None:
        scenario, plan, rules = self.setup.played_scenario, self.setup.plan(), self.setup.rules
        self.battle = plan.session
        self._briefing.show_scenario(scenario)
        self._summary.setText(self.scenario.currentText())
        for seat, seat_row in enumerate(self.seats):
            seat_row.setVisible(seat < len(scenario.seats))
            if seat < len(scenario.seats):
                seat_row.show_seat(scenario, plan.summaries[seat] if plan.summaries else None)
                self._show_seat_choices(seat_row)
                self._show_disks(seat_row)
        self._offer_what_applies()
        for name, tick in self.switches.items():
            with QSignalBlocker(tick):
                tick.setChecked(getattr(rules, name))
        show_if_any(self.problems, "\n".join(plan.problems))
        show_if_any(self.notices, "\n".join(plan.session.notices if plan.session else ()))
        needed = self._messages.widget().heightForWidth(_MESSAGES_WIDTH)
        self._messages.setFixedHeight(min(_MESSAGES_HEIGHT, max(0, needed)))
        self.start.setEnabled(plan.session is not None)
        self.start.setToolTip(tip(*plan.problems))

    def _show_disks(self, seat_row: SeatRow) -> None:
        battle = self.battle
        disks = [each.spec.model for each in battle.matchup.sides[seat_row.seat].recruits] if battle else []
        seat_row.strip.show_disks(disks, self._session.pictures_for(battle.catalogue if battle else None))

    def _show_seat_choices(self, seat_row: SeatRow) -> None:
        choice, fixed = self.setup.seats[seat_row.seat], self.setup.scenario.seats[seat_row.seat].army
        with QSignalBlocker(seat_row.player):
            seat_row.player.setCurrentIndex(seat_row.player.findData(choice.bot))
        seat_row.army.setEnabled(fixed is None)
        seat_row.army.setToolTip(tip("The scenario sets this army.") if fixed else "")
        if fixed:
            fill(seat_row.army, [(f"{_army_title(fixed)}, fixed", None)])
            return
        entries = [
            *((_army_title(army), place) for place, army in enumerate(self._armies)),
            ("A random army", _OtherArmy.RANDOM.value),
            ("From a copied list", _OtherArmy.FROM_CLIPBOARD.value),
            ("From a file…", _OtherArmy.FROM_FILE.value),
        ]
        fill(
            seat_row.army,
            entries,
            self._armies.index(choice.army) if choice.army else _OtherArmy.RANDOM.value,
        )

    def _offer_what_applies(self) -> None:
        """What the scenario settles, or leaves out, cannot be ticked."""
        chosen = self.setup.scenario
        self.terrain.setVisible(without_options(chosen, terrain=False) != chosen)
        self.scenario_cards.setVisible(without_options(chosen, scenario_cards=False) != chosen)
        self._options.setHidden(self.terrain.isHidden() and self.scenario_cards.isHidden())
        settled = settled_steps(self.setup.played_scenario)
        for step, tick in self.by_hand.items():
            tick.setEnabled(step not in settled)
            tick.setToolTip(tip("There is nothing to choose in this battle.") if step in settled else "")


def _tick_panel(title: str, ticks: Iterable[QCheckBox], columns: int, hint: str = "") -> QWidget:
    grid = QGridLayout()
    for place, tick in enumerate(ticks):
        grid.addWidget(tick, *divmod(place, columns))
    return framed(column(row(label(title, "caption"), None, label(hint, "muted")), grid, margin=12))


def _army_title(army: Army) -> str:
    name = " ".join(army.name.split())[:60] or "Untitled army"
    return f"{name} ({counted(len(army.regiments), 'regiment')})"
