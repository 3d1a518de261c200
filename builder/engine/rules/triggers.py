"""Noting that abilities and a scenario's events are set off. The game loop takes them in the order noted."""

from builder.engine.core.pieces import FIELD, NOBODY, GameDisk
from builder.engine.progress import AbilityUse, Happening, StoryState
from builder.engine.rules.areas import is_in_scope
from builder.engine.rules.selection import matches
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.specs.story import EventSpec
from builder.engine.state import GameState
from builder.model.vocabulary.abilities import Trigger
from builder.model.vocabulary.story import Moment


def trigger(state: GameState, disk: GameDisk, when: Trigger, other_disk: int = NOBODY) -> None:
    for ability in disk.spec.triggered:
        if (
            ability.when == when
            and disk.owner != NOBODY
            and not profile_of(state, disk).flags & disk_flags.BLANK
        ):
            state.triggered.append(AbilityUse(ability, disk.owner, disk.id, other_disk))


def trigger_engagements(state: GameState, pins: list[tuple[GameDisk, GameDisk]]) -> None:
    """Triggers both disks of each new pin: the active player's first, and otherwise the upper disks."""
    pairs = pins + [(lower, upper) for upper, lower in pins]
    for active in (True, False):
        for disk, enemy in pairs:
            if (disk.owner == state.turn) == active and disk.place == FIELD:
                trigger(state, disk, "engages", enemy.id)


def is_awaited(state: GameState, story: StoryState, event: EventSpec) -> bool:
    return event.scope.has_round(state.round) and not story.is_spent(event)


def sets_off(state: GameState, event: EventSpec, disk: GameDisk) -> bool:
    """Whether a disk on the field is one that an event is about, where it is and in this round."""
    return (
        (disk.owner != NOBODY or event.where.asks_for_neutrals)
        and matches(state, event.where, disk, disk.team, disk.spec.blank.traits)
        and is_in_scope(state, event.scope, disk)
    )


def note_event(story: StoryState, event: EventSpec, seats: tuple[int, ...], disk: int) -> None:
    story.due = (*story.due, Happening(event, seats, disk, story.causes))


def note_moment(state: GameState, story: StoryState, when: Moment, disk: GameDisk, token: str = "") -> None:
    """Notes the events that wait for what a disk on the field is about to do or suffer."""
    for event in state.matchup.events:
        if event.when == when and event.token in ("", token) and sets_off(state, event, disk):
            note_event(story, event, (disk.owner,), disk.id)
