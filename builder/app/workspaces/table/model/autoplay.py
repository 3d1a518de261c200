"""All that happens at the table by itself: the bots' moves, and showing each step in turn."""

from time import perf_counter

from PySide6.QtCore import QObject, Signal

from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.model import worker
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.mode import TableMode
from builder.engine.actions import Action, Refused

# These answer well within a frame. Any other thinks in a process of its own.
FAST_BOTS = ("random", "gentle", "quick")
# With no animation, bots play for this long between frames, and the table is redrawn this often.
SLICE_SECONDS, REFRESH_SECONDS = 0.004, 0.1


class Autoplay(QObject):
    """Moves a controller on, a little in each frame, until a person is wanted."""

    bot_failed = Signal(str)

    def __init__(self, controller: BattleController, fast_bots: tuple[str, ...] = FAST_BOTS) -> None:
        super().__init__(controller)
        self._fast_bots = fast_bots
        self._controller, self._playback = controller, controller.playback
        self._is_bot_thinking = False
        self._needs_refresh = False
        self._refreshed_at = 0.0
        self._timer = delayed(self, 0, self._advance)
        controller.interrupted.connect(self._restart)
        controller.changed.connect(self._on_refreshed)
        controller.playback.finished.connect(self._on_animation_finished)
        controller.playback.skipped.connect(self._timer.start)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _restart(self) -> None:
        self._is_bot_thinking = False
        self._timer.start()

    def _on_refreshed(self) -> None:
        self._needs_refresh, self._refreshed_at = False, perf_counter()

    def _on_animation_finished(self) -> None:
        self._needs_refresh = True
        self._advance()

    def _advance(self) -> None:
        controller, playback = self._controller, self._playback
        if playback.keyframe or self._is_bot_thinking:
            return
        is_refresh_due = self._needs_refresh and perf_counter() - self._refreshed_at > REFRESH_SECONDS
        if is_refresh_due and not controller.is_animated:
            # Setting the table out gets a frame to itself.
            controller.refresh()
            self._timer.start()
            return
        began = perf_counter()
        while self._advance_once():
            self._needs_refresh = True
            if playback.keyframe or self._is_bot_thinking:
                controller.refresh()
                return
            # So does the next decision of a person's, if the bots have used much of this one.
            is_person_next = not (controller.mode.is_review or controller.deciding_bot)
            share = SLICE_SECONDS / 4 if is_person_next else SLICE_SECONDS
            if not playback.is_at_end and perf_counter() - began > share:
                self._timer.start()
                return
        was_replaying = controller.mode is TableMode.REPLAYING
        controller.come_to_rest()
        if self._needs_refresh or was_replaying:
            controller.refresh()

    def _advance_once(self) -> bool:
        """Shows one more step, or has a bot decide. Returns whether there was either to do."""
        controller, playback = self._controller, self._playback
        if not playback.is_at_end and controller.mode is not TableMode.REVIEWING:
            if keyframes := controller.next_keyframes():
                playback.animate(keyframes)
            else:
                playback.seek(playback.step + 1)
            return True
        if not controller.is_live or controller.mode is TableMode.PAUSED:
            return False
        bot = controller.deciding_bot
        if bot in self._fast_bots:
            return self._play(controller.session.bot_action(bot))
        if bot:
            self._is_bot_thinking = True
            controller.worker.submit(
                worker.bot_action, bot, on_result=self._on_bot_action, on_failure=self._fail
            )
        return bool(bot)

    def _on_bot_action(self, fields: worker.ActionFields) -> None:
        self._play(Action(*fields))
        self._restart()

    def _play(self, action: Action) -> bool:
        try:
            self._controller.play_for_bot(action)
        except Refused as refusal:
            self._fail(str(refusal))
            return False
        return True

    def _fail(self, reason: str) -> None:
        self._controller.set_mode(TableMode.PAUSED)
        self.bot_failed.emit(reason)
