"""The dangers on the table: who will fall, who threatens whom, and what a planned move would risk."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from builder.app.workspaces.table.model.aids.sliced_task import SlicedTask
from builder.app.workspaces.table.model.hover import TableHover
from builder.app.workspaces.table.model.playback import Playback
from builder.battles.assist.reach_cards import reach_cards
from builder.battles.assist.round_end import Defeat, Fate, defeat_after, melee_fates
from builder.battles.assist.threat_notes import NoteLine, cards_note, reach_note, risk_note, threats_note
from builder.battles.assist.threats import DiskReach, MoveRisk, Threat, ThreatFinder, move_risk
from builder.battles.assist.work import Work
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game

# Each waits until the frame that asked for it has been painted, or until the pointer or the play has settled.
_FRAME_MS, _POINTING_MS, _SURVEY_MS = 16, 40, 120


class DangerWatch(QObject):
    """Works out the dangers at the step on show, from a view that holds only what the screen may know.

    Always there are the `fates` of the coming melee, and how near the `seat` is to `defeat`. `threats` are
    all those to the seat's disks, if they are wanted. The rest follows the pointer: the `reach` of an enemy,
    the threats `to_pointed` disk of the seat's own, and the `risk` of a planned move.
    """

    changed = Signal()
    forecast_changed = Signal()  # the fates or the defeat

    def __init__(self, owner: QObject, playback: Playback, hover: TableHover) -> None:
        super().__init__(owner)
        self.seat = NOBODY
        self.tells_threats = True
        self.fates: dict[int, Fate] = {}
        self.defeat = Defeat.NONE
        self.threats: Sequence[Threat] = ()
        self.reach: DiskReach | None = None
        self.to_pointed: Sequence[Threat] | None = None
        self.risk: MoveRisk | None = None
        self._playback, self._timeline, self._hover = playback, playback.timeline, hover
        self._viewer = NOBODY
        self._position: object = None
        self._step = 0
        self._surveyed: object = None
        self._view: Game | None = None
        self._finder: ThreatFinder | None = None
        self._pointed = NOBODY
        self._planned: tuple[Action, ...] = ()
        self._forecasting, self._surveying = SlicedTask(self, _FRAME_MS), SlicedTask(self, _SURVEY_MS)
        self._pointing, self._planning = SlicedTask(self, _POINTING_MS), SlicedTask(self, _FRAME_MS)
        self._tasks = (self._forecasting, self._surveying, self._pointing, self._planning)
        hover.changed.connect(self._follow_pointer)

    @property
    def is_busy(self) -> bool:
        return any(task.is_busy for task in self._tasks)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def watch(self, seat: int, viewer: int, *, with_threats: bool) -> None:
        """Goes on to the step on show. The dangers are `seat`'s, and only `viewer`'s secrets are used."""
        position = (self._timeline.steps[self._playback.step], self._playback.step, seat, viewer)
        if position != self._position:
            self.stop()
            # From one step to the next the marks stay until the new are ready, so that they do not blink.
            if self._playback.step - self._step not in (0, 1):
                self._on_forecast(({}, Defeat.NONE))
            self._step = self._playback.step
            self._position, self.seat, self._viewer = position, seat, viewer
            self._view = self._finder = self._surveyed = self.reach = self.to_pointed = self.risk = None
            self._pointed, self._planned = NOBODY, ()
            if self._timeline.session is not None:
                self._forecasting.start(self._forecast(), self._on_forecast)
        wanted = with_threats and seat != NOBODY and self._can_be_read
        if wanted != self._surveyed:
            self._surveyed, self.threats = wanted, ()
            self._surveying.cancel()
            if wanted:
                self._surveying.start(self._survey(), self._on_surveyed)

    @property
    def note(self) -> list[NoteLine]:
        """What there is to say about whatever is pointed at."""
        names = self._timeline.names
        lines = risk_note(self.risk, self.defeat, names) if self.risk else []
        if self.reach:
            lines += reach_note(self.reach, names)
        if self.to_pointed is not None:
            named = [] if self._hover.preview.text else [NoteLine(names.disk(self._pointed).name, "heading")]
            lines += [
                *named,
                *threats_note(
                    self.to_pointed, names, is_engaged=self._threat_finder().is_engaged(self._pointed)
                ),
            ]
        threats = self.risk.threats if self.risk and self.risk.is_on_field else self.to_pointed
        if threats is not None and not any(threat.is_this_round for threat in threats):
            state = self._seen().state
            lines += cards_note(reach_cards(state, state.players[self.seat].team))
        if threats is not None and self._is_enemy_hiding:
            lines.append(NoteLine("Hidden enemies are not counted."))
        return lines

    @property
    def _is_enemy_hiding(self) -> bool:
        story, seats = self._seen().state.story, range(len(self._timeline.armies))
        return story is not None and any(
            story.hiding >> each & 1 and not self._timeline.are_allies(each, self.seat) for each in seats
        )

    @property
    def _can_be_read(self) -> bool:
        playback = self._playback
        return (
            self.tells_threats
            and self._timeline.session is not None
            and not playback.keyframe
            and playback.frame.clock.phase != "over"
        )

    def _seen(self) -> Game:
        if self._view is None:
            game = self._timeline.game_at(self._step)
            assert game is not None
            self._view = game.view(self._viewer)
        return self._view

    def _threat_finder(self) -> ThreatFinder:
        self._finder = self._finder or ThreatFinder(self._seen())
        return self._finder

    def _is_friend(self, disk: int) -> bool:
        return self._timeline.are_allies(self._playback.frame.disks[disk].owner, self.seat)

    # The whole table

    def _forecast(self) -> Work[tuple[dict[int, Fate], Defeat]]:
        fates = yield from melee_fates(self._seen())
        if self.seat == NOBODY:
            return fates, Defeat.NONE
        return fates, (yield from defeat_after(self._seen(), self.seat))

    def _on_forecast(self, forecast: tuple[dict[int, Fate], Defeat]) -> None:
        if forecast != (self.fates, self.defeat):
            self.fates, self.defeat = forecast
            self.forecast_changed.emit()
            self.changed.emit()

    def _survey(self) -> Work[list[Threat]]:
        field = self._timeline.frames[self._step].field
        own = [disk.number for disk in field if self._timeline.are_allies(disk.owner, self.seat)]
        return (yield from self._threat_finder().threats_to(own)) if own else []

    def _on_surveyed(self, threats: list[Threat]) -> None:
        self.threats = threats
        self.changed.emit()

    # The pointer

    def _follow_pointer(self) -> None:
        pointer, preview = self._hover.pointer, self._hover.preview
        pointed = NOBODY
        planned: tuple[Action, ...] = ()
        if (
            pointer
            and self._can_be_read
            and self._step == self._playback.step
            and not self._hover.is_measuring
        ):
            last = preview.actions[-1] if preview.actions and not preview.refusal else None
            if last and last.kind in ("flip", "place") and self._is_friend(last.disk):
                planned = tuple(preview.actions)
            if pointer.disks and not (preview.actions and pointer.disks[0] in preview.highlighted):
                is_shown = not self._is_friend(pointer.disks[0]) if planned else not preview.actions
                pointed = pointer.disks[0] if is_shown else NOBODY
        if pointed != self._pointed:
            self._pointed, self.reach, self.to_pointed = pointed, None, None
            self._pointing.cancel()
            if pointed != NOBODY:
                self._pointing.start(self._study(pointed), lambda _: self.changed.emit())
            self.changed.emit()
        if planned != self._planned:
            # The last risk stays until the next is ready, so that the note does not flicker.
            if not (planned and self._planned and planned[-1].disk == self._planned[-1].disk):
                self.risk = None
            self._planned = planned
            self._planning.cancel()
            if planned:
                self._planning.start(self._weigh(planned), self._on_weighed)

    def _study(self, disk: int) -> Work[None]:
        finder = self._threat_finder()
        if self._is_friend(disk):
            self.to_pointed = yield from finder.threats_to([disk])
        else:
            self.reach = yield from finder.reach_of(disk)

    def _weigh(self, actions: Sequence[Action]) -> Work[MoveRisk]:
        return (yield from move_risk(self._seen(), self.seat, actions[-1].disk, actions))

    def _on_weighed(self, risk: MoveRisk) -> None:
        self.risk = risk
        self.changed.emit()
