"""How to win, as far as whoever is at the screen may know it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from builder.app.table.match import Match
from builder.app.widgets import button, column, label, row, tip
from builder.battles.causes import power_text
from builder.battles.score import objectives_of
from builder.engine.pieces import NOBODY
from builder.english.components import card_lines
from builder.english.words import counted


class Aims(QWidget):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.text, self.card = label(wrap=True), label(role="muted", wrap=True)
        self.peek = button("Show my objective", self._peek, role="chip", hint="Others should look away")
        self.peek.setCheckable(True)
        self.peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QLabel { font-size: 12px }")
        self.setLayout(
            column(
                row(label("TO WIN", "caption"), None, self.peek),
                self.text,
                self.card,
                margin=(4, 0),
                spacing=2,
            )
        )
        self._showing: object = None

    def _peek(self) -> None:
        self.match.set(unveiled=not self.match.unveiled)

    def refresh(self) -> None:
        match, reel = self.match, self.match.reel
        viewer, frame = match.viewer, match.frame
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
        scoring = f": {kills} per enemy destroyed" * bool(state.matchup.points_per_kill)
        lines = [f"Lead after round {state.matchup.rounds}{scoring}."]
        others = []
        for seat in range(len(state.players)):
            for part in objectives_of(game, seat, viewer):
                if seat == viewer or (viewer == NOBODY and match.asks_person and seat == state.asked().id):
                    lines.append(f"Your objective, {part.reason} Now worth {part.points}.")
                else:
                    others.append(f"{reel.cast.player(seat)}, {part.reason} Now worth {part.points}.")
        self.text.setText("\n".join(lines))
        card = state.scenario_card
        rules = f"{card.name}: {' '.join(card_lines(card.model, reel.catalogue))}" if card else ""
        specials = [power_text(state, power) for power in state.matchup.special_rules]
        more = "Point here for the other objectives and special rules." * bool(others or specials)
        self.card.setText(" ".join(filter(None, (rules, more))))
        self.card.setVisible(bool(rules or more))
        self.setToolTip(tip(*others, *specials))
