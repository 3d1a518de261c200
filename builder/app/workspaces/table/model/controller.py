"""The table's model: a battle, with the mode, selection and tool that it is being played with."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from builder.app.workspaces.table.model.aids.danger import DangerWatch
from builder.app.workspaces.table.model.aids.display import TableDisplay
from builder.app.workspaces.table.model.aids.ruler import TableRuler
from builder.app.workspaces.table.model.field_layout import field_layout
from builder.app.workspaces.table.model.game_review import GameReview
from builder.app.workspaces.table.model.hints import HintAdviser
from builder.app.workspaces.table.model.hover import TableHover
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.odds import LiveOdds
from builder.app.workspaces.table.model.overlays import ActionPreview
from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.model.requests import TableRequests
from builder.app.workspaces.table.model.selection import TableSelection, ToolOptions
from builder.app.workspaces.table.model.tool import TableTool
from builder.app.workspaces.table.model.worker_client import BattleWorker
from builder.battles.assist.objective_marks import ObjectiveMarks, objective_marks
from builder.battles.frames import round_marks
from builder.battles.keyframes import Keyframe, keyframes_of
from builder.battles.narration.prompts import SECRET
from builder.battles.rulings.fates import start_of_melee
from builder.battles.session import Session
from builder.battles.set_up_steps import SetUpStep, set_up_step
from builder.battles.timeline import BattleTimeline
from builder.battles.undo import UndoHistory
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import NOBODY
from builder.engine.decisions import WITHIN_AN_ACTION
from builder.engine.game import Game
from builder.model.vocabulary.terms import Edge

# The bot that decides for a person who asks it to.
STAND_IN_BOT = "quick"


class BattleController(QObject):
    """The model that every panel, tool and board is given. Each change to the battle goes through it.

    By itself it stands still: `Autoplay` plays the bots and moves the playback on. Call `refresh` once the
    views have been made.
    """

    record_changed = Signal()
    seats_changed = Signal()
    # Who plays, or what they wait for, may be different.
    interrupted = Signal()
    # Anything on show may be different.
    changed = Signal()
    # The tool's marks and panel items, or the hint, may be different.
    tool_changed = Signal()

    def __init__(
        self,
        timeline: BattleTimeline,
        make_tool: Callable[["BattleController"], TableTool],
        parent: QObject | None = None,
    ) -> None:
        """`make_tool` gives the tool for the table as it then stands."""
        super().__init__(parent)
        self.timeline = timeline
        self.selection = TableSelection()
        self.tool = TableTool()
        self.tool_options = ToolOptions()
        # The steps of set-up that the bot takes for people.
        self.automatic_steps: frozenset[SetUpStep] = frozenset()
        self.requests = TableRequests(self)
        self.playback = Playback(self, timeline)
        self.layout = field_layout(timeline, self.playback.frame)
        self.worker = BattleWorker(self, timeline)
        self.odds = LiveOdds(self, timeline)
        self.hints = HintAdviser(self, timeline, self.worker)
        self.game_review = GameReview(self, timeline)
        self.hover = TableHover(self, self.playback, self.odds)
        self.danger = DangerWatch(self, self.playback, self.hover)
        self.ruler = TableRuler(self.playback, self.refresh_tool)
        self.display = TableDisplay()
        self.objectives = ObjectiveMarks()
        # The person who was last asked anything, and the one who last had something to do on the field.
        self._seat_at_screen = self._seat_faced = NOBODY
        self._make_tool = make_tool
        self._history = UndoHistory(timeline)
        self._mode = TableMode.PLAYING if timeline.session else TableMode.REVIEWING
        self._mode_before_review = self._mode
        self._revealed_seat = NOBODY
        # The seat, and the one step of set-up, that the bot has been asked to take.
        self._delegated: tuple[int, SetUpStep | None] | None = None
        self.playback.keyframe_started.connect(self._follow_terrain)
        self.hints.changed.connect(self._on_hint_changed)
        self.hints.status_changed.connect(self.requests.show_message)

    # The battle

    @property
    def session(self) -> Session:
        return self._history.session

    @property
    def game(self) -> Game:
        """The game as it stands, which may be ahead of what is on show."""
        return self.session.game

    @property
    def is_live(self) -> bool:
        """Whether the table shows the game as it stands, with a decision to make."""
        return not self._mode.is_review and self.playback.is_at_end and self.game.decision is not None

    @property
    def is_editable(self) -> bool:
        """Whether the table is there to be changed by hand."""
        decision = self.game.decision if self.is_live else None
        if decision is None:
            return False
        return decision.kind == "sandbox" or (self._mode is TableMode.EDITING and not self.is_in_manual_melee)

    @property
    def is_unstarted_sandbox(self) -> bool:
        return self.timeline.is_sandbox and not self.playback.visible_frame.clock.round

    @property
    def is_sandbox(self) -> bool:
        """Whether the table is being used as a sandbox, even if an edit is still playing out."""
        return self._mode is TableMode.EDITING or self.is_unstarted_sandbox

    @property
    def is_in_manual_melee(self) -> bool:
        """Whether the decision comes of a melee that was fought by hand, so is a person's whoever owns it."""
        decision = self.game.decision
        if decision is None or decision.kind not in WITHIN_AN_ACTION:
            return False
        return start_of_melee(self.timeline.steps) > 0

    @property
    def deciding_bot(self) -> str:
        """The name of the bot that has the pending decision, if one has."""
        decision = self.game.decision
        if decision is None or decision.kind == "sandbox":
            return ""
        if self._mode is TableMode.EDITING or self.is_in_manual_melee:
            return ""
        if own := self.session.contestants[decision.player].bot:
            return own
        step = set_up_step(self.game)
        is_delegated = step in self.automatic_steps or self._delegated == (decision.player, step)
        return STAND_IN_BOT if is_delegated or self._mode is TableMode.BOT_FINISHING else ""

    @property
    def awaits_person(self) -> bool:
        """Whether a person is being asked to decide."""
        return self.is_live and not self.is_editable and not self.deciding_bot

    # Secrets

    @property
    def is_hot_seat(self) -> bool:
        """Whether several people share the screen."""
        return len(self.timeline.people) > 1

    @property
    def viewer(self) -> int:
        """The seat whose secrets may be on show."""
        if not self.is_hot_seat:
            return next(iter(self.timeline.people), NOBODY)
        is_theirs = self.awaits_person and self.game.state.deciding_player().id == self._revealed_seat
        return self._revealed_seat if is_theirs else NOBODY

    @property
    def awaits_hand_over(self) -> bool:
        """Whether a secret decision waits for the screen to be handed over."""
        decision = self.game.decision if self.awaits_person else None
        is_secret = decision is not None and (
            decision.kind in SECRET or self._is_deploying_in_secret(decision.player)
        )
        return is_secret and decision is not None and self.viewer != decision.player

    def _is_deploying_in_secret(self, seat: int) -> bool:
        decision = self.game.decision
        if decision is None or decision.player != seat or self.game.state.round:
            return False
        return decision.kind in ("deploy", "confirm") and bool(
            self.timeline.scenario.seats[seat].hidden_until
        )

    def reveal_secrets(self, revealed: bool = True) -> None:
        """Shows or hides the deciding seat's secrets, on a shared screen."""
        self._revealed_seat = self.game.state.deciding_player().id if revealed else NOBODY
        self._interrupt()

    # Whose table it is

    @property
    def seat_in_view(self) -> int:
        """The person from whose side the table is told. Nobody, for an onlooker or in a sandbox."""
        people = [] if self.is_unstarted_sandbox else self.timeline.people
        return self._seat_at_screen if self._seat_at_screen in people else next(iter(people), NOBODY)

    @property
    def near_edge(self) -> Edge:
        """The edge of the field to show at the foot of the screen."""
        people = self.timeline.people
        if not people or self.timeline.is_sandbox or not self.display.turns_field_to_seat:
            return "south"
        return self.timeline.scenario.seats[
            self._seat_faced if self._seat_faced in people else people[0]
        ].edge

    def _read_table(self) -> None:
        if decision := self.game.decision if self.awaits_person else None:
            self._seat_at_screen = decision.player
            # The field would spin if it followed every choice of a card or a melee's target.
            if decision.kind not in (*SECRET, "pick", "confirm"):
                self._seat_faced = decision.player
        timeline, seats = self.timeline, range(len(self.timeline.armies))
        self.playback.seen_seats = [
            seat
            for seat in seats
            if (timeline.is_over and self._mode.is_review) or timeline.are_allies(seat, self.viewer)
        ]
        self.danger.watch(self.seat_in_view, self.viewer, with_threats=self.display.shows_threats)
        if game := self.timeline.game_at(self.playback.step):
            self.objectives = objective_marks((game if game.outcome else game.view(self.viewer)).state)

    # The mode and the tool

    @property
    def field_tool(self) -> TableTool:
        """What takes the pointer on the field."""
        return self.ruler if self.ruler.is_out else self.tool

    @property
    def mode(self) -> TableMode:
        return self._mode

    def set_mode(self, mode: TableMode) -> None:
        if not self._mode.is_review:
            self._mode_before_review = self._mode
        self._mode = mode
        self.game_review.is_open &= mode.is_review
        self._interrupt()

    def resume(self) -> None:
        """Ends a pause, if there is one."""
        if self._mode is TableMode.PAUSED:
            self.set_mode(TableMode.PLAYING)

    def refresh(self) -> None:
        """Makes the tool for the table as it now stands, and tells the views."""
        self.layout = field_layout(self.timeline, self.playback.frame)
        self.hints.current = None
        self.odds.set_actions(())
        self._read_table()
        self.tool = self._make_tool(self)
        self.refresh_tool()
        if not self._mode.is_review and (not self.is_editable or start_of_melee(self.timeline.steps)):
            self.hover.hide_details()
        self.changed.emit()

    def _follow_terrain(self) -> None:
        keyframe = self.playback.keyframe
        if keyframe and keyframe.event.kind == "terrain-change":
            self.layout = field_layout(self.timeline, keyframe.frame)
            self.refresh_tool()

    def refresh_tool(self) -> None:
        """Tells the views that the tool has changed within itself."""
        self.hover.is_measuring = self.ruler.is_out
        self.hover.set_tool(self.field_tool, self.layout, self.hints.current)
        self.tool_changed.emit()
        self.hover.reset()

    def _interrupt(self) -> None:
        self.worker.cancel()
        self.interrupted.emit()
        self.refresh()

    # Playing

    def play(self, actions: Sequence[Action], *, joined: bool = False) -> str:
        """Plays actions as one step of undo, as far as the dice allow. Returns any refusal of the first."""
        try:
            self._history.play(actions, joined=joined)
        except Refused as refusal:
            return str(refusal)
        # With nothing to animate, the panel goes straight to the next decision, and keeps the focus.
        playback = self.playback
        while not (playback.is_at_end or self._mode.is_review or playback.keyframe or self.next_keyframes()):
            playback.seek(playback.step + 1)
        if self._mode is TableMode.PAUSED:
            self._mode = TableMode.PLAYING
        self._on_record_changed()
        return ""

    def submit(self, preview: ActionPreview) -> bool:
        """Plays what was previewed, or says why not. Returns whether there was anything to play or refuse."""
        if not (preview.refusal or preview.actions):
            return False
        self.requests.show_refusal.emit(preview.refusal or self.play(preview.actions))
        return True

    def play_for_bot(self, action: Action) -> None:
        """Adds to the record, and leaves the playback where it is. Raises `Refused`."""
        self._history.play([action])
        self.record_changed.emit()

    def next_keyframes(self) -> list[Keyframe]:
        """The animation of the step after the one on show. It is empty if that is not to be animated."""
        return keyframes_of(self.timeline, self.playback.step + 1) if self.is_animated else []

    @property
    def is_animated(self) -> bool:
        playback = self.playback
        # Nobody wants to sit through a set-up that they have no part in.
        is_prelude = not playback.frame.clock.round and self.automatic_steps >= set(SetUpStep)
        is_dropped = playback.is_skipping or (is_prelude and not self._mode.is_review)
        return bool(playback.speed) and not is_dropped

    def skip_animation(self) -> None:
        """Nothing more is animated until a person is asked something."""
        if self._mode.is_review:
            self.review(self.playback.step + 1 if self.playback.keyframe else self.playback.step)
        elif not self.awaits_person:
            self.playback.skip()

    def come_to_rest(self) -> None:
        """Ends whatever lasts only until there is nothing more to play or show."""
        self.playback.is_skipping, self._delegated = False, None
        if self._mode is TableMode.REPLAYING:
            self._mode = TableMode.REVIEWING

    def _on_record_changed(self) -> None:
        if not self._is_deploying_in_secret(self._revealed_seat):
            self._revealed_seat = NOBODY
        if not self.is_sandbox:
            self.selection = TableSelection()
        self.record_changed.emit()
        self._interrupt()

    # Help from the bots

    @property
    def can_hint(self) -> bool:
        if self._mode is TableMode.REVIEWING:
            return self.hints.can_look_back(self.playback.step)
        return self.awaits_person and not self.awaits_hand_over

    def request_hint(self) -> None:
        step = self.playback.step
        if mistake := self.game_review.mistake_at(step):
            self.hints.show(step, mistake.better_actions, mistake.why)
        elif self.can_hint:
            self.hints.request(step)

    def _on_hint_changed(self) -> None:
        # A selected disk's ring and buttons would be taken for the hint's.
        if self.hints.current and self.selection.disk != NOBODY and self.awaits_person:
            self.selection = TableSelection()
            self.tool = self._make_tool(self)
        self.refresh_tool()

    def delegate_step(self) -> None:
        """The bot takes this step of set-up for the deciding seat."""
        self._delegated = (self.game.state.deciding_player().id, set_up_step(self.game))
        self._interrupt()

    def delegate_set_up(self) -> None:
        """The bot takes the rest of set-up for everyone."""
        self.automatic_steps = frozenset(SetUpStep)
        self._interrupt()

    # Seats

    def set_player(self, seat: int, bot: str) -> None:
        """Gives a seat to a bot or, with "", to a person."""
        players = list(self.session.contestants)
        name = players[seat].name
        players[seat] = players[seat].but(bot=bot, name="" if name == "You" else name)
        self.session.contestants = tuple(players)
        self.timeline.refresh()
        self._on_record_changed()

    def replace_session(self, session: Session) -> None:
        """Goes on with the same steps and other seats."""
        self._history.reseat(session)
        self._on_record_changed()
        self.seats_changed.emit()

    # Undo

    @property
    def can_undo(self) -> bool:
        return not self._mode.is_review and self._history.can_take_back

    def undo(self) -> None:
        self._history.take_back(whole_melee=self.is_sandbox)
        # Or the bot would at once do it all again.
        self.automatic_steps = frozenset()
        if self._mode is not TableMode.EDITING:
            self._mode = TableMode.PLAYING if self.timeline.people else TableMode.PAUSED
        self._jump_to_end()

    @property
    def can_redo(self) -> bool:
        return not self._mode.is_review and self._history.can_redo

    def redo(self) -> None:
        self._history.redo()
        self._jump_to_end()

    @property
    def can_cancel_ability(self) -> bool:
        return self.awaits_person and self.session.ability_step > 0

    def cancel_ability(self) -> None:
        """Gives up the ability that is being aimed, unspent. A disk that used its own stays selected."""
        activation = self.game.state.activation
        self._history.cancel_ability()
        self._jump_to_end()
        if activation is not None:
            self.selection = TableSelection(activation.disk)
            self.refresh()

    def _jump_to_end(self) -> None:
        self.playback.seek(self.timeline.last)
        self._delegated = None
        self._on_record_changed()

    # Looking back

    def review(self, step: int) -> None:
        """Shows any step, and holds the battle still."""
        self.playback.seek(step)
        self.set_mode(TableMode.REVIEWING)

    def review_first_round(self) -> None:
        self.review(round_marks(self.timeline.steps).get(1, 0))

    def toggle_replay(self) -> None:
        """Starts or stops showing the steps one after another."""
        if self._mode is TableMode.REPLAYING:
            self.review(self.playback.step)
            return
        if self.playback.is_at_end:
            self.review_first_round()
        self.playback.is_skipping = False
        self.set_mode(TableMode.REPLAYING)

    def end_review(self) -> None:
        """Goes back to the battle, if it is one that can be played."""
        self.playback.seek(self.timeline.last)
        self.set_mode(self._mode_before_review)

    def stop(self) -> None:
        """Stops the animation and ends the worker processes."""
        self.playback.stop()
        self.worker.stop()
        self.game_review.stop()
        self.odds.stop()
        self.danger.stop()
