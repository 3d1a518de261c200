"""How to win, as far as whoever is at the screen may know it."""

from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling, show_if_any, tip
from builder.app.workspaces.table.model.controller import BattleController
from builder.battles.narration.score_breakdown import objectives_of
from builder.battles.narration.stat_breakdown import ability_text
from builder.battles.timeline import BattleTimeline
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.english.components import card_lines
from builder.english.notes import unplayed_rule_lines
from builder.english.words import counted, join
from builder.scenarios.descriptions import seat_lines
from builder.scenarios.seats import allies_of

_LONGEST_RULES = 150


class ObjectivesPanel(QWidget):
    """The viewer's objectives and the rules in force, in short. A button shows them in full."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller = controller
        self._objectives, self._rules = label(wrap=True), label(role="muted", wrap=True)
        self._reveal = button(
            "Show my objective", self._toggle_secrets, role="chip", hint="Others should look away"
        )
        self._reveal.setCheckable(True)
        more = button(
            "All rules", self.show_all_rules, role="chip", hint="The briefing, objectives and rules"
        )
        for each in (self._reveal, more):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QLabel { font-size: 12px }")
        heading = row(label("TO WIN", "caption"), None, self._reveal, more, spacing=4)
        self.setLayout(column(heading, self._objectives, self._rules, margin=(4, 0), spacing=2))
        self._in_full: list[str] = []
        self._shown_for: object = None
        controller.changed.connect(self.refresh)
        controller.requests.show_rules.connect(self.show_all_rules)

    def refresh(self) -> None:
        controller, playback = self.controller, self.controller.playback
        viewer, frame = controller.viewer, playback.frame
        self.setHidden(controller.is_unstarted_sandbox)
        self._reveal.setVisible(controller.is_hot_seat and controller.awaits_person)
        self._reveal.setChecked(viewer != NOBODY)
        # A running tally can wait while play is animated.
        step = playback.step if controller.mode.is_review or not playback.keyframe else None
        shown_for = (viewer, frame.clock[:3], frame.scores, len(frame.zones), step)
        if shown_for != self._shown_for and (game := controller.timeline.game_at(playback.step)):
            self._shown_for = shown_for
            self._show(game, viewer)

    def _show(self, game: Game, viewer: int) -> None:
        timeline, state = self.controller.timeline, game.state
        to_win = f"Lead on points after round {state.matchup.rounds}, or be the last on the field."
        if state.matchup.points_per_kill:
            to_win += f" Each enemy destroyed is {counted(state.matchup.points_per_kill, 'point')}."
        own, others = [to_win], []
        seat = state.deciding_player().id if viewer == NOBODY and self.controller.awaits_person else viewer
        for part in objectives_of(game, viewer):
            if part.seat == seat:
                own.append(f"{part.reason} So far: {part.points}.")
            else:
                others.append(f"For {timeline.names.player(part.seat)}. {part.reason} So far: {part.points}.")
        self._objectives.setText("\n".join([*own, *_sudden_death_warnings(timeline, viewer)]))
        rules = [ability_text(state, rule) for rule in state.matchup.special_rules]
        if card := state.scenario_card:
            rules.insert(0, f"{card.name}: {' '.join(card_lines(card.model, timeline.catalogue))}")
            rules += unplayed_rule_lines(card.model.own_rule)
        rules += unplayed_rule_lines(timeline.scenario.own_rule)
        show_if_any(self._rules, shorten(" ".join(rules), _LONGEST_RULES, placeholder=" …"))
        self.setToolTip(tip(*others))
        self._in_full = [*own, *others, *rules, *_seat_terms(timeline), *timeline.notices]

    def _toggle_secrets(self) -> None:
        self.controller.reveal_secrets(self.controller.viewer == NOBODY)

    def show_all_rules(self) -> None:
        scenario = self.controller.timeline.scenario
        paragraphs = [label(text, wrap=True) for text in self._in_full]
        if scenario.briefing:
            paragraphs.insert(0, label(scenario.briefing, "muted", wrap=True))
        with disposing(QDialog(self.window())) as dialog:
            dialog.setWindowTitle("The scenario")
            page = scrolling(column(*paragraphs, None))
            page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            title = label(scenario.name or "The scenario", "title", wrap=True)
            close = default_button("Close", dialog.accept)
            dialog.setLayout(column(title, (page, 1), row(None, close), margin=18))
            dialog.resize(560, 440)
            dialog.exec()


def _seat_terms(timeline: BattleTimeline) -> list[str]:
    """What each seat brings, if it has a handicap or a head start."""
    scenario = timeline.scenario
    return [
        " ".join([f"For {timeline.names.player(number)}.", *seat_lines(scenario, number, timeline.catalogue)])
        for number, seat in enumerate(scenario.seats)
        if seat.handicap or seat.head_start
    ]


def _sudden_death_warnings(timeline: BattleTimeline, viewer: int) -> list[str]:
    """The enemies' open ways to win at once, which a player's own objective does not hint at."""
    scenario = timeline.scenario
    if viewer == NOBODY or scenario.objective_mode != "fixed":
        return []
    names = [
        timeline.names.player(number).name
        for number, seat in enumerate(scenario.seats)
        if number not in allies_of(scenario, viewer)
        and any(
            goal.sudden_death and goal.kind != "survive" and not goal.secret
            for goal in set(seat.goals) - set(scenario.seats[viewer].goals)
        )
    ]
    return [f"{join(names)} can win by sudden death: see All rules."] if names else []
