"""What a scenario's event is worth to the side that it happens for, and what the story is sure to bring."""

from typing import Final, final

from builder.engine.core.pieces import NOBODY
from builder.engine.rules.scoring import points_so_far
from builder.engine.specs.story import EventSpec
from builder.engine.state import GameState
from builder.engine.story.consequences import recipients
from builder.model.vocabulary import story
from builder.model.vocabulary.effects import is_drawback

# Victory, counted in kills, where it must be weighed with points.
VICTORY: Final = 8.0
# A disk that arrives, and an effect on a disk, counted in kills.
_ARRIVAL: Final = 0.7
_EFFECT: Final = 0.5
_DISKS_IN_A_REGIMENT: Final = 4


@final
class EventValue:
    """What an event does for one team, less what it does for the others, as it happens for a seat.

    `verdict` is 1 if the team wins by it, and -1 if it loses. `kills` is the worth of what is not `points`.
    Both allow for any roll, and a victory that needs one is among the `kills`.
    """

    def __init__(self, state: GameState, event: EventSpec, seat: int, team: int) -> None:
        self.points = 0.0
        self.kills = 0.0
        self.verdict = 0
        is_own = seat != NOBODY and state.players[seat].team == team
        for each in event.then:
            model = each.model
            if isinstance(model, story.Award):
                self.points += model.points * _favour(state, recipients(state, model.to, seat), team)
            elif isinstance(model, story.Victory) and not self.verdict:
                self.verdict = _favour(state, recipients(state, model.to, seat), team)
            elif isinstance(model, story.Arrive):
                count = len(model.disks) + (0 if model.regiment is None else _DISKS_IN_A_REGIMENT)
                self.kills += _ARRIVAL * count * _favour(state, recipients(state, model.seat, seat), team)
            elif is_own and isinstance(model, story.Affect) and model.select.pick == "it":
                for effect in model.effects:
                    self.kills += -_EFFECT if is_drawback(effect) else _EFFECT
            elif is_own and isinstance(model, story.Leave) and model.select.pick == "it":
                self.kills -= 2.0 if model.destroyed else _EFFECT
        if event.roll:
            chance = (7 - event.roll) / 6.0
            self.points *= chance
            self.kills = chance * (self.kills + VICTORY * self.verdict)
            self.verdict = 0

    def worth(self, point: float) -> float:
        """Apart from any verdict, in kills, given what a point is worth."""
        return self.points * point + self.kills


def _favour(state: GameState, seats: list[int], team: int) -> int:
    if not seats:
        return 0
    return 1 if any(state.players[seat].team == team for seat in seats) else -1


def last_chance(state: GameState, event: EventSpec) -> int:
    """The last round in whose play an event can be set off, or 0 if it is past."""
    assert state.story is not None
    last = min(event.scope.last_round, state.matchup.last_round) - (1 if event.when == "round-starts" else 0)
    return 0 if state.story.is_spent(event) or last < state.round else last


def points_to_come(state: GameState, team: int, unit: float) -> float:
    """What events will bring a team whatever anyone does, and its nearness to a score that wins.

    A victory counts as many points, of which a kill's worth is `unit`.
    """
    total = 0.0
    for event in state.matchup.events:
        last = last_chance(state, event)
        if not last:
            continue
        if event.when == "score":
            seats = [each.id for each in state.players if each.team == team and event.scope.has_seat(each.id)]
            if seats and EventValue(state, event, seats[0], team).verdict > 0:
                nearness = min(1.0, max(0, points_so_far(state, team)) / event.points)
                total += 0.5 * VICTORY * unit * nearness * nearness
        elif event.when in story.ROUND_MOMENTS and not event.has_condition:
            first = event.scope.first_round - (1 if event.when == "round-starts" else 0)
            times = min(99 if event.repeats else 1, max(0, last - max(first, state.round, 1) + 1))
            for seat in event.scope.seats or (NOBODY,):
                if seat < len(state.players):
                    value = EventValue(state, event, seat, team)
                    total += times * max(0.0, value.points + VICTORY * unit * value.verdict)
    return total
