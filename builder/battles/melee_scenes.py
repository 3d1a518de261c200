"""An engagement at each moment of its fight: every blow, against the toughness that it met.

A record has the blows but no toughness, so the step is played again on a copy, one task at a time.
"""

from typing import NamedTuple

from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action
from builder.engine.core.pieces import FIELD
from builder.engine.events import Event
from builder.engine.game import step
from builder.engine.rules.damage import follow_up_changes
from builder.engine.rules.melee.engagements import Engagement
from builder.engine.rules.melee.strikes import FightEngagement, MeleeStep
from builder.engine.rules.melee.swift_and_slow import STEPS, strike_step
from builder.engine.rules.stats import is_afraid, melee_strength, profile_of
from builder.engine.state import GameState

_RESULTS = {"wound": "Wounded", "casualty": "Destroyed", "saved": "Saved"}


class Fighter(NamedTuple):
    """A disk in an engagement. It strikes in its `step`, and `wounds_at` that much damage."""

    disk: int
    is_attacker: bool
    strength: int
    step: str
    toughness: int
    wounds_at: int
    damage: int
    result: str = ""


class Blow(NamedTuple):
    """One disk's strike at another."""

    disk: int
    target: int
    strength: int


class MeleeScene(NamedTuple):
    """An engagement, the step that it has reached, and the blows of that step so far."""

    fighters: tuple[Fighter, ...]
    step: str = ""
    blows: tuple[Blow, ...] = ()

    def fighter(self, disk: int) -> Fighter | None:
        return next((each for each in self.fighters if each.disk == disk), None)

    def after(self, event: Event) -> "MeleeScene":
        if event.kind == "strike":
            earlier = self.blows if event.text == self.step else ()
            return self._replace(
                step=event.text, blows=(*earlier, Blow(event.disk, event.other, event.amount))
            )
        if (struck := self.fighter(event.disk)) is None:
            return self
        if event.kind == "damage":
            struck = struck._replace(damage=struck.damage + event.amount)
        elif event.kind in _RESULTS:
            struck = struck._replace(result=_RESULTS[event.kind])
        return self._replace(
            fighters=tuple(struck if each.disk == event.disk else each for each in self.fighters)
        )


def melee_scenes(timeline: BattleTimeline, number: int) -> dict[int, MeleeScene]:
    """The scene just after each event of a step that is part of a fight, by the event's place in the step."""
    record = timeline.steps[number]
    if record.action is None or not any(event.kind in ("fight", "strike") for event in record.events):
        return {}
    if (before := timeline.game_at(number - 1)) is None:
        return {}
    game = before.copy(True)
    game.answer(Action(*record.action))
    state, count = game.state, len(game.take_events())
    scenes: dict[int, MeleeScene] = {}
    scene: MeleeScene | None = None
    engagement: Engagement | None = None
    while state.decision is None and state.outcome is None:
        follow_up_changes(state)
        count += len(game.take_events())
        task = None if state.triggered or not state.stack else state.stack[-1]
        if isinstance(task, FightEngagement | MeleeStep):
            earlier = scene if task.engagement is engagement else None
            engagement = task.engagement
            scene = _scene(state, engagement, earlier)
        step(state)
        for event in game.take_events():
            if event.kind in ("end-phase", "turn", "activate"):
                scene = None
            if scene is not None:
                scenes[count] = scene = scene.after(event)
            count += 1
    return scenes


def _scene(state: GameState, engagement: Engagement, earlier: MeleeScene | None) -> MeleeScene:
    """The engagement as it stands. A disk that fell earlier in it stays as it was last seen."""
    fighters = []
    for is_attacker, numbers in ((True, engagement.attackers), (False, engagement.defenders)):
        for disk in (state.disks[number] for number in numbers):
            seen = earlier.fighter(disk.id) if earlier else None
            if disk.place == FIELD:
                profile, slowed = profile_of(state, disk), state.rules.fear_slows and is_afraid(state, disk)
                fighters.append(
                    Fighter(
                        disk.id,
                        is_attacker,
                        melee_strength(state, disk, is_attacker),
                        STEPS[strike_step(profile, is_attacker, slowed)],
                        profile.toughness,
                        max(1, profile.toughness + state.rules.wound_margin),
                        disk.damage,
                    )
                )
            elif seen:
                fighters.append(seen)
    return MeleeScene(tuple(fighters), earlier.step if earlier else "")
