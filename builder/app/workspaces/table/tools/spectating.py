"""The tools for when nothing is asked of a person: others play, a replay runs, or the battle is over."""

import math
from functools import partial

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.overlays import BoardMarks, RangeRing
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec, TileSpec
from builder.app.workspaces.table.model.tool import BoardPointer, TableTool
from builder.battles.narration.score_breakdown import UNNAMED_OBJECTIVE, result_of, verdict
from builder.battles.review.findings import Mistake
from builder.battles.review.sketches import sketch_of
from builder.engine.core.pieces import NOBODY
from builder.english.words import counted

_PLAYED, _BETTER = "#ffb3a8", "#a8f0b4"
# In millimetres, so that a ring's name keeps clear of the disk in it.
_RING_GAP = 22
_HOW_MELEE_GOES = (
    "Each pile fights from the top down: the upper disk with its attack, the lower with its counter. Enough "
    "damage for a disk's toughness is a wound, and one wound destroys a disk that has no stamina."
)
_HOW_A_ROUND_GOES: list[PanelItem] = [
    TextSpec("1. COMMAND CARDS"),
    "Everyone picks a card in secret. The cards say who goes first, and how many disks each may use.",
    TextSpec("2. ACTIVATIONS"),
    "A disk moves by flipping end over end, or shoots. A disk that it lands on is pinned and cannot act. "
    "Cards are played until every disk has had its go.",
    TextSpec("3. MELEE"),
    _HOW_MELEE_GOES,
]


def _review_button(controller: BattleController, *, primary: bool = False) -> ButtonSpec:
    tooltip = "The chances, the turning points, the worst decisions and the dice"
    return ButtonSpec(
        "review", "Review the battle", controller.requests.show_review.emit, tooltip, primary=primary
    )


class WatchTool(TableTool):
    """Explains what is going on while the bots play, or a step is animated."""

    key_help = "Space skips the animation."
    follows_animation = True
    shows_card = True

    def __init__(self, controller: BattleController) -> None:
        self.controller, self.timeline, self.playback = controller, controller.timeline, controller.playback

    def panel_items(self) -> list[PanelItem]:
        clock, keyframe, names = (
            self.playback.visible_frame.clock,
            self.playback.keyframe,
            self.timeline.names,
        )
        if keyframe and keyframe.fighters:
            models = self.timeline.catalogue.disks
            tiles = [
                TileSpec(names.disk(disk.number).name, models[disk.id], disk=disk.number, seat=disk.owner)
                for disk in (keyframe.disks[number] for number in sorted(keyframe.fighters))
            ]
            return [TextSpec("Now fighting", "heading"), tiles, _HOW_MELEE_GOES]
        card = self.timeline.card_named(clock.turn, clock.card) if clock.turn != NOBODY else None
        if card is None:
            return [TextSpec("How a round goes", "heading"), *_HOW_A_ROUND_GOES]
        if not self.shows_card:
            return []
        return [TextSpec(names.player(clock.turn).does("plays"), "heading"), [TileSpec(card.name, card)]]

    def footer_buttons(self) -> list[ButtonSpec]:
        controller = self.controller
        if controller.mode is TableMode.PAUSED:
            return [ButtonSpec("resume", "Go on", controller.resume, primary=True)]
        buttons = [ButtonSpec("skip", "Skip", controller.skip_animation, "Skip the animation (Space)")]
        if controller.mode is TableMode.BOT_FINISHING:
            take_over = partial(controller.set_mode, TableMode.PLAYING)
            buttons.append(ButtonSpec("stop-finishing", "Take over again", take_over))
        elif not self.timeline.people:
            buttons.append(ButtonSpec("pause", "Pause", partial(controller.set_mode, TableMode.PAUSED)))
        return buttons

    def press(self, pointer: BoardPointer) -> bool:
        """A click hurries on to the next thing that happens."""
        if self.playback.keyframe:
            self.playback.next_keyframe()
        return False


class ReplayTool(WatchTool):
    """Offers to take over from the step that is being reviewed."""

    key_help = "The arrows step through the battle, and Space plays it."

    def panel_items(self) -> list[PanelItem]:
        instruction = "Drag along the timeline, or step with the arrow keys. Taking over opens a new tab."
        # A panel that changed with every turn would hold up a drag along the timeline.
        is_running = self.controller.mode is TableMode.REPLAYING
        return [
            TextSpec("REPLAY"),
            instruction,
            *(super().panel_items() if is_running else _HOW_A_ROUND_GOES),
        ]

    def marks(self) -> BoardMarks:
        """Where a mistake went, and where the better move goes."""
        review, marks = self.controller.game_review, BoardMarks()
        if isinstance(mistake := review.chosen, Mistake) and mistake is review.mistake_at(self.playback.step):
            for move, colour, title in (
                (mistake.played_actions, _PLAYED, "Played"),
                (mistake.better_actions, _BETTER, "Better"),
            ):
                if sketch := sketch_of(move, self.playback.frame, self.timeline.catalogue):
                    # The better move's path is the hint's to draw.
                    marks.paths += [(sketch.path, colour)] if colour == _PLAYED else []
                    if marks.rings and math.dist(marks.rings[0][:2], sketch.path[-1]) < sketch.radius:
                        # Two names in one place could not be read.
                        marks.rings.clear()
                    marks.rings.append(RangeRing(*sketch.path[-1], sketch.radius + _RING_GAP, colour, title))
        return marks

    def footer_buttons(self) -> list[ButtonSpec]:
        take_over = self.controller.requests.take_over.emit
        refusal = "The battle is over here." if self.playback.frame.clock.phase == "over" else ""
        buttons = [
            _review_button(self.controller),
            ButtonSpec("take-over", "Take over from here", take_over, refusal=refusal),
        ]
        if self.timeline.session is not None:
            back = "The result" if self.timeline.is_over else "Back to the battle"
            buttons.append(ButtonSpec("end-review", back, self.controller.end_review, primary=True))
        return buttons


class ResultTool(TableTool):
    """Says who won and why, and offers what can come next."""

    def __init__(self, controller: BattleController) -> None:
        self.controller = controller

    def panel_items(self) -> list[PanelItem]:
        timeline = self.controller.timeline
        result, names = result_of(self.controller.game.state, timeline.contestants), timeline.names
        assert result is not None
        items: list[PanelItem] = [TextSpec(verdict(result, names), "heading")]
        for seat in sorted(
            range(len(result.scores)), key=lambda s: (s not in result.winners, -result.scores[s])
        ):
            role = "good" if seat in result.winners else "warning"
            items.append(TextSpec(f"{names.player(seat)}: {counted(result.scores[seat], 'point')}", role))
            items += [
                f"{part.reason} ({part.points:+})" if part.points else part.reason
                for part in result.parts
                # An objective that scored nothing is news only if it was a secret, and those have names.
                if part.seat == seat and (part.points or not part.reason.startswith(UNNAMED_OBJECTIVE))
            ]
        return items

    def footer_buttons(self) -> list[ButtonSpec]:
        requests = self.controller.requests
        return [
            _review_button(self.controller, primary=True),
            ButtonSpec("disk-stats", "What each disk did", requests.show_disk_stats.emit),
            ButtonSpec(
                "report", "Battle report…", requests.print_report.emit, "A PDF with a map of each round"
            ),
            ButtonSpec("replay", "Watch the replay", self.controller.toggle_replay),
            ButtonSpec("rematch", "Rematch", requests.rematch.emit, "The same armies, with new dice"),
        ]
