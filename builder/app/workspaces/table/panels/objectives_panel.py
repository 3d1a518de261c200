"""How to win, as far as whoever is at the screen may know it."""

from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling, show_if_any, tip
from builder.app.workspaces.table.controller import Match
from builder.battles.narration.score_breakdown import objectives_of
from builder.battles.narration.stat_breakdown import power_text
from builder.battles.timeline import Reel
from builder.engine.core.pieces import NOBODY
from builder.english.components import card_lines
from builder.english.words import counted, join
from builder.scenarios.seats import allies_of

_LONGEST_RULES = 150


def _threats(reel: Reel, viewer: int) -> list[str]:
    """The enemies' open ways to win at once, which a player's own objective does not hint at."""
    scenario = reel.scenario
    if viewer == NOBODY or scenario.objective_mode != "fixed":
        return []
    names = [
        reel.cast.player(number).name
        for number, seat in enumerate(scenario.seats)
        if number not in allies_of(scenario, viewer)
        and any(
            goal.sudden_death and goal.kind != "survive" and not goal.secret
            for goal in set(seat.goals) - set(scenario.seats[viewer].goals)
        )
    ]
    return [f"{join(names)} can win by sudden death: see All rules."] if names else []


class Aims(QWidget):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.text, self.card = label(wrap=True), label(role="muted", wrap=True)
        self.peek = button("Show my objective", self._peek, role="chip", hint="Others should look away")
        self.peek.setCheckable(True)
        self.peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more = button("All rules", self.show_all, role="chip", hint="The briefing, objectives and rules")
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._all: list[str] = []
        self.setStyleSheet("QLabel { font-size: 12px }")
        self.setLayout(
            column(
                row(label("TO WIN", "caption"), None, self.peek, self.more, spacing=4),
                self.text,
                self.card,
                margin=(4, 0),
                spacing=2,
            )
        )
        self._showing: object = None

    def _peek(self) -> None:
        self.match.set(unveiled=not self.match.unveiled)

    def show_all(self) -> None:
        scenario = self.match.reel.scenario
        paragraphs = [label(text, wrap=True) for text in self._all]
        with disposing(QDialog(self.window())) as dialog:
            dialog.setWindowTitle("The scenario")
            close = default_button("Close", dialog.accept)
            story = label(scenario.briefing, "muted", wrap=True)
            page = scrolling(column(*[story] * bool(scenario.briefing), *paragraphs, None))
            page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            title = label(scenario.name or "The scenario", "title", wrap=True)
            dialog.setLayout(column(title, (page, 1), row(None, close), margin=18))
            dialog.resize(560, 440)
            dialog.exec()

    def refresh(self) -> None:
        match, reel = self.match, self.match.reel
        viewer, frame = match.viewer, match.frame
        self.setHidden(match.is_open_table)
        self.peek.setVisible(match.is_shared and match.asks_person)
        self.peek.setChecked(match.unveiled)
        # Between these, a running tally can wait.
        showing = (
            viewer,
            frame.clock[:3],
            frame.scores,
            len(frame.zones),
            match.shown * (match.reviewing or not match.playback.beat),
        )
        game = reel.game_at(match.shown) if showing != self._showing else None
        if game is None:
            return
        self._showing, state = showing, game.state
        kills = counted(state.matchup.points_per_kill, "point")
        scoring = f" Each enemy destroyed is {kills}." * bool(state.matchup.points_per_kill)
        lines = [f"Lead on points after round {state.matchup.rounds}, or be the last on the field.{scoring}"]
        others = []
        own = state.asked().id if viewer == NOBODY and match.asks_person else viewer
        for part in objectives_of(game, viewer):
            if part.seat == own:
                lines.append(f"{part.reason} So far: {part.points}.")
            else:
                others.append(f"For {reel.cast.player(part.seat)}. {part.reason} So far: {part.points}.")
        self.text.setText("\n".join([*lines, *_threats(reel, viewer)]))
        card = state.scenario_card
        rules = f"{card.name}: {' '.join(card_lines(card.model, reel.catalogue))}" if card else ""
        specials = [power_text(state, power) for power in state.matchup.special_rules]
        in_force = [*filter(None, [rules]), *specials]
        show_if_any(self.card, shorten(" ".join(in_force), _LONGEST_RULES, placeholder=" …"))
        self.setToolTip(tip(*others))
        self._all = [*lines, *others, *in_force]
