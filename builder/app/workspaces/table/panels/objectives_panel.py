"""How to win, as far as whoever is at the screen may know it."""

import re
from html import escape
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.theme import colours
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling, show_if_any
from builder.app.workspaces.table.model.controller import BattleController
from builder.battles.assist.round_end import Defeat
from builder.battles.assist.threat_notes import DEFEATS
from builder.battles.assist.ways_to_win import WaysToWin, ways_to_win
from builder.battles.narration.score_breakdown import objectives_of
from builder.battles.timeline import BattleTimeline
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.english.components import card_lines
from builder.english.notes import unplayed_rule_lines
from builder.english.words import counted, in_sentence, join
from builder.scenarios.descriptions import seat_lines
from builder.scenarios.story_text import StoryLine, story_text

_LONGEST_RULES = 150
_TALLY = re.compile(r"\(\d+ so far\)\.?")
# It scrolls past this share of the height that the standings leave, so that the log keeps the rest.
_MOST_SHARE = 0.56


class ObjectivesPanel(QWidget):
    """The ways to win and lose, and the special rules, in short. A button shows them in full."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller = controller
        self._alarm, self._ways = label(role="warning-text", wrap=True), label(wrap=True)
        self._ways.setTextFormat(Qt.TextFormat.RichText)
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
        self._scroll = scrolling(column(self._ways, None))
        self.setLayout(column(heading, self._alarm, self._scroll, margin=(4, 0), spacing=2))
        self._in_full: list[str] = []
        self._shown_for: object = None
        self._show_alarm()
        controller.changed.connect(self.refresh)
        controller.danger.forecast_changed.connect(self._show_alarm)
        controller.requests.show_rules.connect(self.show_all_rules)

    def refresh(self) -> None:
        controller, playback = self.controller, self.controller.playback
        viewer, frame = controller.viewer, playback.frame
        self.setHidden(controller.is_unstarted_sandbox)
        self._reveal.setVisible(controller.is_hot_seat and controller.awaits_person)
        self._reveal.setChecked(viewer != NOBODY)
        # A running tally can wait while play is animated.
        step = playback.step if controller.mode.is_review or not playback.keyframe else None
        shown_for = (
            viewer,
            controller.seat_in_view,
            colours(),
            frame.clock[:3],
            frame.scores,
            frame.tokens,
            len(frame.zones),
            step,
        )
        if shown_for != self._shown_for and (game := controller.timeline.game_at(playback.step)):
            self._shown_for = shown_for
            self._show(game, viewer)

    def _show_alarm(self) -> None:
        defeat = self.controller.danger.defeat
        show_if_any(self._alarm, DEFEATS[defeat] if defeat in (Defeat.CERTAIN, Defeat.POSSIBLE) else "")

    def _show(self, game: Game, viewer: int) -> None:
        timeline, seat = self.controller.timeline, self.controller.seat_in_view
        state = (game if game.outcome else game.view(viewer)).state
        ways = ways_to_win(state, seat, timeline.names)
        own, others = list(ways.wins[:1]), []
        for part in objectives_of(game, viewer, seat):
            if part.seat == seat:
                own.append(f"{part.reason} So far: {part.points}.")
            else:
                others.append(f"{_for_seat(timeline, part.seat)} {part.reason} So far: {part.points}.")
        story = story_text(timeline.scenario, timeline.catalogue)
        rules = list(story.rules)
        if (card := state.scenario_card) and timeline.scenario.ability_mode == "setup":
            ability = f"{card.name}: {' '.join(card_lines(card.model, timeline.catalogue))}"
            rules = [*map(StoryLine, [ability, *unplayed_rule_lines(card.model.own_rule)]), *rules]
        if (html := _ways_html(ways, seat, _in_short(rules, len(story.events)))) != self._ways.text():
            self._ways.setText(html)
            self._fit()
        per_kill = state.matchup.points_per_kill
        kills = [f"Each enemy destroyed is {counted(per_kill, 'point')}."] if per_kill else []
        self._in_full = [
            *own[:1],
            *kills,
            *own[1:],
            *others,
            *(f"{line.title}: {line.text}" if line.title else line.text for line in (*rules, *story.events)),
            *_seat_terms(timeline),
            *timeline.notices,
        ]

    def _fit(self) -> None:
        parent = self.parentWidget()
        most = round((parent.height() - self.y()) * _MOST_SHARE) - 30 if parent else self.maximumHeight()
        self._scroll.setFixedHeight(max(40, min(most, self._ways.heightForWidth(self.width() - 20) + 2)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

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
    """What each seat brings, if the scenario changes that."""
    scenario = timeline.scenario
    return [
        _about_side(timeline, number, " ".join(seat_lines(scenario, number, timeline.catalogue)))
        for number, seat in enumerate(scenario.seats)
        if seat.handicap
        or seat.head_start
        or seat.waves
        or seat.hidden_until
        or seat.marked_disks
        or seat.held_places
    ]


def _in_short(rules: list[StoryLine], events: int) -> str:
    """The rules that have titles go by those."""
    titles = [line.title for line in rules if line.title] + ([counted(events, "event")] if events else [])
    told = [line.text for line in rules if not line.title] + (
        [f"{join(titles)}: see All rules."] if titles else []
    )
    return shorten(" ".join(told), _LONGEST_RULES, placeholder=" …")


def _unbroken(words: re.Match[str]) -> str:
    return f'<span style="white-space: nowrap">{words[0]}</span>'


def _ways_html(ways: WaysToWin, seat: int, rules: str) -> str:
    theme = colours()
    sections = (
        ("Win", theme.good, ways.wins),
        ("Lose", theme.error, ways.loses),
        ("Points", theme.text, [*ways.points, *(ways.rivals if seat == NOBODY else ())]),
        ("Enemy", theme.text, ways.rivals if seat != NOBODY else []),
        ("Rules", theme.muted, [rules] if rules else []),
    )
    # Each way has a row and a bullet of its own, or two would read as one.
    rows = [
        f'<tr><td width="40" style="color: {colour}"><b>{"" if place else title}</b>'
        f'<td width="6">{"•" if lines[1:] else ""}<td>{_TALLY.sub(_unbroken, escape(line))}'
        for title, colour, lines in sections
        for place, line in enumerate(lines)
    ]
    return f'<table cellspacing="2" width="100%">{"".join(rows)}</table>'


def _about_side(timeline: BattleTimeline, seat: int, words: str) -> str:
    """Gives a subject to words that begin with a verb, such as "Brings 2 regiments."."""
    name = timeline.names.player(seat).name
    side = "Your side" if name == "You" else f"The side of {in_sentence(name)}"
    return f"{side} {words[0].lower()}{words[1:]}"


def _for_seat(timeline: BattleTimeline, seat: int) -> str:
    return f"For {in_sentence(timeline.names.player(seat).name)}."
