"""What goes on at the table: whose turn it is to act, which step is on show, and who may see what."""

from collections.abc import Sequence
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.playback import Playback
from builder.app.workspaces.table.worker_client import Thinker
from builder.battles.frames import Frame, round_marks
from builder.battles.keyframes import Beat, beats_of
from builder.battles.narration.prompts import SECRET, SET_UP, set_up_step
from builder.battles.sandbox_melee import WITHIN_A_MELEE, start_of_melee
from builder.battles.session import Session
from builder.battles.timeline import Reel
from builder.battles.undo import Gestures
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.model.battle import Step

# These answer well within a frame. Any other thinks in a process of its own.
PROMPT_BOTS = ("random", "quick")
STAND_IN = "quick"
# With no animation, bots play for this long between frames, and the table is redrawn this often.
SLICE_SECONDS, GLIMPSE_SECONDS = 0.004, 0.1


class Match(QObject):
    """`shown` trails the battle's last step while it is animated, or is anywhere while `reviewing`.

    Bots wait while `reviewing`, `editing` or `paused`. They also play for people in the steps of set-up that
    are `left_to_bot`, and everywhere once `finishing`.
    """

    played = Signal()  # the record has changed
    moved_on = Signal()  # anything on show may have
    failed = Signal(str)

    def __init__(self, owner: QObject, reel: Reel) -> None:
        super().__init__(owner)
        self.reel = reel
        self.shown = reel.last
        self.reviewing = reel.session is None
        self.rolling = self.editing = self.paused = self.finishing = self.unveiled = False
        self.left_to_bot: set[str] = set()
        self.playback = Playback(self)
        self.playback.finished.connect(self._step_shown)
        self.thinker = Thinker(self, reel)
        self.thinker.failed.connect(self._fail)
        self._skipping = self._thinking = False
        # Whether the table may have to be redrawn once play comes to rest.
        self._is_behind = False
        self._glimpsed = 0.0
        self._standing_in: tuple[int, str] | None = None
        self.gestures = Gestures(reel)
        self._timer = delayed(self, 0, self._advance)

    @property
    def session(self) -> Session:
        return self.gestures.session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def frame(self) -> Frame:
        return self.reel.frames[self.shown]

    @property
    def seen(self) -> Frame:
        """The table at this moment of the animation."""
        return self.playback.beat.frame if self.playback.beat else self.frame

    @property
    def steps_seen(self) -> list[Step]:
        """Up to this moment of the animation, so the last may be cut short."""
        steps, beat = list(self.reel.steps[: self.shown + 1]), self.playback.beat
        if beat:
            step = self.reel.steps[self.shown + 1]
            steps.append(step.model_copy(update={"events": step.events[: beat.told]}))
        return steps

    @property
    def is_live(self) -> bool:
        """Whether the table shows the game as it stands, with a decision to make."""
        return not self.reviewing and self.shown == self.reel.last and self.game.decision is not None

    @property
    def is_open(self) -> bool:
        """Whether the table is there to be changed by hand."""
        decision = self.game.decision if self.is_live else None
        if decision is None:
            return False
        return decision.kind == "sandbox" or (self.editing and not self.is_resolving)

    @property
    def is_open_table(self) -> bool:
        """Whether this is a sandbox in which play has yet to start."""
        return self.reel.began_open and not self.seen.clock.round

    @property
    def is_resolving(self) -> bool:
        """Whether the decision comes of a melee that was fought by hand, so is a person's whoever owns it."""
        decision = self.game.decision
        return (
            decision is not None and decision.kind in WITHIN_A_MELEE and start_of_melee(self.reel.steps) > 0
        )

    @property
    def bot(self) -> str:
        """The bot that has the pending decision, if any."""
        decision = self.game.decision
        if decision is None or decision.kind == "sandbox" or self.editing or self.is_resolving:
            return ""
        step = set_up_step(self.game)
        stands_in = self.finishing or step in self.left_to_bot or self._standing_in == (decision.player, step)
        return self.session.contestants[decision.player].bot or STAND_IN * stands_in

    @property
    def asks_person(self) -> bool:
        return self.is_live and not self.is_open and not self.bot

    @property
    def is_shared(self) -> bool:
        return len(self.reel.people) > 1

    @property
    def is_veiled(self) -> bool:
        """Whether a secret decision waits for the screen to be handed over."""
        decision = self.game.decision if self.asks_person else None
        return decision is not None and decision.kind in SECRET and self.is_shared and not self.unveiled

    @property
    def viewer(self) -> int:
        """The seat whose secrets may be on show."""
        if self.is_shared:
            return self.game.state.asked().id if self.unveiled and self.asks_person else NOBODY
        return next(iter(self.reel.people), NOBODY)

    # Playing

    def play(self, actions: Sequence[Action], *, joined: bool = False) -> str:
        """One gesture, as far as the dice let it go. Gives the reason if it cannot even start."""
        try:
            self.gestures.play(actions, joined=joined)
        except Refused as why:
            return str(why)
        # With nothing to animate, the panel goes straight to the next decision, and keeps the focus.
        while self.shown < self.reel.last and not (
            self.reviewing or self.playback.beat or self._next_beats()
        ):
            self.shown += 1
        self.paused = False
        self._changed()
        return ""

    def _changed(self) -> None:
        self.unveiled = False
        self.played.emit()
        self.carry_on()

    def carry_on(self) -> None:
        """Call this after changing who plays or what they wait for."""
        self.thinker.forget()
        self._thinking = False
        self._timer.start()
        self._catch_up()

    def _advance(self) -> None:
        if self.playback.beat or self._thinking:
            return
        if self._is_behind and perf_counter() - self._glimpsed > GLIMPSE_SECONDS and not self._animates:
            # Setting the table out gets a frame to itself.
            self._catch_up()
            self._timer.start()
            return
        began = perf_counter()
        while self._go_one_further():
            self._is_behind = True
            if self.playback.beat or self._thinking:
                self._catch_up()
                return
            # So does the next decision of a person's, if the bots have used much of this one.
            share = SLICE_SECONDS if self.reviewing or self.bot else SLICE_SECONDS / 4
            if self.shown < self.reel.last and perf_counter() - began > share:
                self._timer.start()
                return
        self._is_behind |= self.rolling
        self._skipping = self.rolling = False
        self._standing_in = None
        if self._is_behind:
            self._catch_up()

    def _catch_up(self) -> None:
        self._is_behind, self._glimpsed = False, perf_counter()
        self.moved_on.emit()

    @property
    def _animates(self) -> bool:
        # Nobody wants to sit through a set-up that they have no part in.
        is_prelude = not self.frame.clock.round and self.left_to_bot >= set(SET_UP.values())
        return bool(self.playback.speed) and not (self._skipping or (is_prelude and not self.reviewing))

    def _next_beats(self) -> list[Beat]:
        return beats_of(self.reel, self.shown + 1) if self._animates else []

    def _go_one_further(self) -> bool:
        reel = self.reel
        if self.shown < reel.last and (self.rolling or not self.reviewing):
            if beats := self._next_beats():
                self.playback.play(beats)
            else:
                self.shown += 1
            return True
        bot = self.bot if self.is_live and not self.paused else ""
        if bot in PROMPT_BOTS:
            return self._bot_plays(self.session.bot_action(bot))
        if bot:
            self._thinking = True
            self.thinker.ask("decide", bot, self._thought)
        return bool(bot)

    def _thought(self, fields: list[object]) -> None:
        self._thinking = False
        self._bot_plays(Action(*fields))  # type: ignore[arg-type]
        self._timer.start()

    def _bot_plays(self, action: Action) -> bool:
        try:
            self.gestures.play([action])
        except Refused as why:
            self._fail(str(why))
            return False
        self.played.emit()
        return True

    def _fail(self, why: str) -> None:
        self.paused = True
        self.failed.emit(why)
        self.carry_on()

    def _step_shown(self) -> None:
        self.shown += 1
        self._is_behind = True
        self._advance()

    def skip(self) -> None:
        """No more animation until a person is asked something."""
        if self.reviewing:
            self.go_to(self.shown + bool(self.playback.beat))
        elif not self.asks_person:
            self._skipping = True
            self.playback.stop()
            self._timer.start()

    def stand_in(self) -> None:
        """The bot takes this step of set-up for the deciding seat."""
        self._standing_in = (self.game.state.asked().id, set_up_step(self.game))
        self.carry_on()

    def set(self, **modes: object) -> None:
        """Changes any of `editing`, `paused`, `finishing`, `unveiled` and `left_to_bot`."""
        for name, value in modes.items():
            setattr(self, name, value)
        self.carry_on()

    def seat(self, number: int, bot: str) -> None:
        who = list(self.session.contestants)
        who[number] = who[number].but(bot=bot, name="" if who[number].name == "You" else who[number].name)
        self.session.contestants = tuple(who)
        self.reel.touch()
        self._changed()

    def reseat(self, session: Session) -> None:
        self.gestures.reseat(session)
        self._changed()

    # Taking back

    @property
    def can_take_back(self) -> bool:
        return not self.reviewing and self.gestures.can_take_back

    def take_back(self) -> None:
        self.gestures.take_back(whole_melee=self.editing or self.is_open_table)
        # Or the bot would at once do it all again.
        self.left_to_bot, self.finishing, self.paused = set(), False, not self.reel.people
        self._jump()

    @property
    def can_redo(self) -> bool:
        return self.gestures.can_redo and not self.reviewing

    def redo(self) -> None:
        self.gestures.redo()
        self._jump()

    def _jump(self) -> None:
        self.playback.stop()
        self.shown, self._standing_in = self.reel.last, None
        self._changed()

    # Looking back

    def go_to(self, step: int) -> None:
        self.playback.stop()
        self.shown = min(max(0, step), self.reel.last)
        self.reviewing, self.rolling = True, False
        self.carry_on()

    def replay(self) -> None:
        self.go_to(round_marks(self.reel.steps).get(1, 0))

    def roll(self) -> None:
        """Starts or stops the replay."""
        if self.rolling:
            self.go_to(self.shown)
            return
        if self.shown == self.reel.last:
            self.replay()
        self.reviewing = self.rolling = True
        self._skipping = False
        self.carry_on()

    def return_to_play(self) -> None:
        self.go_to(self.reel.last)
        self.set(reviewing=self.reel.session is None)

    def stop(self) -> None:
        self._timer.stop()
        self.playback.stop()
        self.thinker.stop()
