"""Taking back and redoing, by what a person did with one click rather than by the engine's steps."""

from collections.abc import Sequence

from builder.battles.rulings.fates import start_of_melee
from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action, Refused


class UndoHistory:
    """Plays, takes back and redoes a person's clicks. Every change to the session goes through it."""

    def __init__(self, timeline: BattleTimeline) -> None:
        self._timeline = timeline
        # Steps that go with the one before as a single gesture, and what has been taken back.
        self._joined: set[int] = set()
        self._undone: list[list[tuple[Action, bool]]] = []

    @property
    def session(self) -> Session:
        assert self._timeline.session is not None
        return self._timeline.session

    def play(self, actions: Sequence[Action], *, joined: bool = False) -> None:
        """Plays actions as one click, as far as the dice allow. Raises `Refused` if the first is refused."""
        for index, action in enumerate(actions):
            try:
                self._apply(action, joined or index > 0)
            except Refused:
                if not index:
                    raise
                break
        self._undone.clear()

    def _apply(self, action: Action, joined: bool) -> None:
        self.session.apply(action)
        self._timeline.refresh()
        if joined:
            self._joined.add(self._timeline.last)

    def reseat(self, session: Session) -> None:
        """Goes on with the same steps and other seats."""
        self._timeline.follow(session)
        self._undone.clear()

    def _latest_own(self) -> int:
        """The step that begins the last gesture of a person's or, with no people, the last of all."""
        steps, people = self._timeline.steps, self._timeline.people
        for number in range(self._timeline.last, 0, -1):
            step = steps[number]
            by_hand = step.action is not None and Action(*step.action).is_edit
            if number not in self._joined and (by_hand or step.player in people or not people):
                return number
        return 0

    @property
    def can_take_back(self) -> bool:
        return self._timeline.session is not None and self._latest_own() > 0

    def take_back(self, *, whole_melee: bool) -> None:
        """Takes back a person's last click, with the bots' replies.

        A `whole_melee`, fought by hand, goes with the choices made in it.
        """
        steps = self._timeline.steps
        if first := (whole_melee and start_of_melee(steps)) or self._latest_own():
            later = list(enumerate(steps))[first:]
            self._undone.append(
                [(Action(*step.action), n in self._joined) for n, step in later if step.action]
            )
            self._joined = {number for number in self._joined if number < first}
            self.session.rewind(first - 1)
            self._timeline.refresh()

    def cancel_ability(self) -> None:
        """Cancels the ability being aimed, and the disk's activation if one click began both."""
        session = self.session
        first = session.ability_step
        session.cancel_ability()
        before = session.steps[-1].action
        if first in self._joined and before is not None and before.kind == "activate":
            first -= 1
            session.rewind(first - 1)
        self._joined = {number for number in self._joined if number < first}
        self._undone.clear()
        self._timeline.refresh()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        for action, joined in self._undone.pop():
            self._apply(action, joined)
