"""Noticing the moments that a scenario's events wait for, and making those events happen.

No event asks a decision, so all that one moment sets off is done between two tasks.
"""

from typing import Final

from builder.engine.core.pieces import NOBODY
from builder.engine.progress import Happening, StoryState
from builder.engine.rules.areas import is_on_area
from builder.engine.rules.damage import follow_up_changes
from builder.engine.rules.scoring import points_so_far
from builder.engine.rules.triggers import is_awaited, note_event, sets_off
from builder.engine.specs.story import EventSpec
from builder.engine.state import GameState
from builder.engine.story.consequences import bring_about
from builder.engine.story.hiding import reveal
from builder.engine.story.tokens import deliver_tokens, pick_up_tokens, take_way_out
from builder.model.vocabulary.story import Moment

# Events can set each other off by way of abilities, which keep no note of their cause.
MOST_EVENTS_AT_ONCE: Final = 500


def start_round(state: GameState, story: StoryState) -> None:
    if state.round == 1:
        # Where a disk is set up is not somewhere that it enters.
        for event in state.matchup.events:
            if event.when == "enters":
                story.set_inside(event.index, _disks_on_area(state, event))
    for seat in state.initiative:
        if state.matchup.sides[seat].hidden_until == state.round:
            reveal(state, story, seat)
    note_round(state, story, "round-starts")


def note_round(state: GameState, story: StoryState, when: Moment) -> None:
    for event in state.matchup.events:
        if event.when == when and is_awaited(state, story, event):
            seats = seats_for(state, event)
            if seats:
                note_event(story, event, seats, NOBODY)


def seats_for(state: GameState, event: EventSpec) -> tuple[int, ...]:
    """Whom an event at a round's start or end would happen for now, in initiative order."""
    if not event.has_condition and not event.scope.seats:
        return (NOBODY,)
    owners = [disk.owner for disk in state.field if not disk.pinned_by and sets_off(state, event, disk)]
    seats = [seat for seat in state.initiative if event.scope.has_seat(seat) and not state.players[seat].out]
    return tuple(
        [seat for seat in [*seats, NOBODY] if (seat in owners if event.has_condition else seat != NOBODY)]
    )


def follow_up_story(state: GameState, story: StoryState) -> None:
    """Looks at what has changed, and makes each event that is due happen, until nothing more is."""
    while state.outcome is None and state.round > 0:
        if state.settled != state.version:
            follow_up_changes(state)
        if story.seen != state.version:
            story.seen = state.version
            _watch(state, story)
        elif story.due:
            happening = story.due[0]
            story.due = story.due[1:]
            _happen(state, story, happening)
        else:
            story.causes = 0
            take_way_out(state, story)
            if story.seen == state.version:
                return


def _watch(state: GameState, story: StoryState) -> None:
    pick_up_tokens(state, story)
    for event in state.matchup.events:
        if event.when == "enters" and not story.is_spent(event):
            _watch_area(state, story, event)
        elif event.when == "score" and is_awaited(state, story, event):
            _watch_score(state, story, event)
    deliver_tokens(state, story)


def _disks_on_area(state: GameState, event: EventSpec) -> int:
    area = event.scope.area
    bits = 0
    for disk in state.field:
        if (
            area is not None
            and event.scope.has_seat(disk.owner)
            and is_on_area(state, area, disk.owner, disk)
        ):
            bits |= 1 << disk.id
    return bits


def _watch_area(state: GameState, story: StoryState, event: EventSpec) -> None:
    before = story.inside[event.index]
    now = _disks_on_area(state, event)
    if now == before:
        return
    story.set_inside(event.index, now)
    for disk in state.field:
        if (now & ~before) >> disk.id & 1 and sets_off(state, event, disk):
            note_event(story, event, (disk.owner,), disk.id)


def _watch_score(state: GameState, story: StoryState, event: EventSpec) -> None:
    for seat in state.initiative:
        team = state.players[seat].team
        reached = story.inside[event.index]
        if (
            not reached >> team & 1
            and event.scope.has_seat(seat)
            and points_so_far(state, team) >= event.points
        ):
            story.set_inside(event.index, reached | 1 << team)
            note_event(story, event, (seat,), NOBODY)


def _happen(state: GameState, story: StoryState, happening: Happening) -> None:
    event = happening.event
    if story.is_spent(event):
        return
    if story.counted_at != state.actions_taken:
        story.counted_at = state.actions_taken
        story.count = 0
    story.count += 1
    is_own_cause = happening.causes >> event.index & 1 != 0
    if is_own_cause or story.count > MOST_EVENTS_AT_ONCE:
        if is_own_cause or story.count == MOST_EVENTS_AT_ONCE + 1:
            state.record_player_event("cut-short", NOBODY, event.index, event.name)
        return
    if event.roll and state.d6(event.name) < event.roll:
        return
    story.happened |= 1 << event.index
    story.causes = happening.causes | 1 << event.index
    state.record_player_event("event", happening.seats[0], event.index, event.name)
    for each in event.then:
        if state.outcome is None:
            bring_about(state, story, each, happening)
