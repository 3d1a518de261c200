"""One seat's row on the page before a battle."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.ui.widgets import column, combo, label, row, show_if_any, tip
from builder.app.workspaces.table.setup.army_strip import ArmyStrip
from builder.army.summary import ArmySummary
from builder.art.palette import SEAT_COLOURS
from builder.bots.roster import BOT_NAMES
from builder.english.words import counted, signed
from builder.model.scenario import Scenario
from builder.scenarios.layout import seat_name

# Who can play a seat: a title, and the bot's name if it is one.
PLAYERS = [("Person", ""), *((f"{name.capitalize()} bot", name) for name in BOT_NAMES)]
_NAME_WIDTH, _BUDGET_WIDTH = 160, 96


class SeatRow(QWidget):
    """A seat's name and handicap, its player and army, and what that army has to spend there."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        dot = QLabel()
        dot.setFixedSize(14, 14)
        dot.setStyleSheet(f"background: {SEAT_COLOURS[seat]}; border-radius: 7px")
        self._name, self._handicap, self._budget = label(), label(role="muted"), label(role="muted")
        for small in (self._handicap, self._budget):
            small.setStyleSheet("font-size: 11px")
        self._name.setFixedWidth(_NAME_WIDTH)
        self._budget.setFixedWidth(_BUDGET_WIDTH)
        self._budget.setToolTip(tip("Points that are not spent are added to the roll for initiative."))
        self.player = combo(f"Player {seat + 1}", PLAYERS)
        self.army = combo(f"Army {seat + 1}")
        self.army.setSizeAdjustPolicy(self.army.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.army.setMaxVisibleItems(20)
        names = column(self._name, self._handicap, spacing=0)
        self.strip = ArmyStrip()
        self.setLayout(column(row(dot, names, self.player, (self.army, 1), self._budget), self.strip))

    def set_simple(self, is_simple: bool) -> None:
        """A beginner is shown the army's disks in place of its points."""
        self.strip.setVisible(is_simple)
        self._budget.setHidden(is_simple)

    def show_seat(self, scenario: Scenario, summary: ArmySummary | None) -> None:
        seat, title = scenario.seats[self.seat], seat_name(scenario, self.seat)
        if seat.team is not None:
            title += f", team {seat.team}"
        self._name.setText(
            self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH - 2)
        )
        show_if_any(self._handicap, f"Handicap {signed(seat.handicap)} a hero" if seat.handicap else "")
        if summary is None:
            self._budget.clear()
        else:
            points = f"{summary.points.spent} of {counted(summary.points.budget, 'point')}"
            self._budget.setText(f"{points}\nInitiative +{summary.initiative}")
