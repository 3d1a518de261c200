"""The records of what is under way: an activation, the use of an ability, and a scenario's story."""

from collections.abc import Hashable
from typing import final

from mypy_extensions import i64, mypyc_attr

from builder.engine.actions import DONE
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.specs.story import EventSpec
from builder.model.battle_kinds import TokenPlace


@final
@mypyc_attr(free_list_len=1)
class AbilityUse:
    """One use of an ability, by `disk` for `player`. `other_disk` is the one that its trigger calls "it"."""

    def __init__(self, ability: AbilitySpec, player: int, disk: int, other_disk: int) -> None:
        self.ability = ability
        self.player = player
        self.disk = disk
        self.other_disk = other_disk


@final
@mypyc_attr(free_list_len=1)
class Activation:
    """What the active disk has done so far.

    `terrain_met` is the ground that has affected its move, and `last_flip` limits a relentless disk. Its
    `lasting_effects` end with it. `intent` is the action that activated it, in whose spare fields a bot may
    note its plan. Where magic is an action, any other action counts as `used_magic` too.
    """

    __slots__ = (
        "acted", "disk", "flips", "intent", "last_flip", "lasting_effects", "move_over", "reanimated",
        "scouting", "terrain_met", "used_magic",
    )  # fmt: skip

    def __init__(self, disk: int, scouting: bool) -> None:
        self.disk = disk
        self.scouting = scouting
        self.intent = DONE
        self.flips: i64 = 0
        self.last_flip = -1
        self.move_over = False
        self.terrain_met: TerrainFlags = terrain_flags.NONE
        self.acted = scouting
        self.used_magic = scouting
        self.reanimated = scouting
        self.lasting_effects: tuple[AbilitySpec, ...] = ()

    def is_unused(self) -> bool:
        """Whether ending it now would be a pass."""
        return not (self.flips > 0 or self.acted or self.used_magic or self.reanimated)

    def copy(self) -> "Activation":
        twin = Activation(self.disk, self.scouting)
        twin.intent = self.intent
        twin.flips = self.flips
        twin.last_flip = self.last_flip
        twin.move_over = self.move_over
        twin.terrain_met = self.terrain_met
        twin.acted = self.acted
        twin.used_magic = self.used_magic
        twin.reanimated = self.reanimated
        twin.lasting_effects = self.lasting_effects
        return twin

    def key(self) -> Hashable:
        """Equal for activations that would go on alike. `GameState.key` says more."""
        return (
            self.disk, self.scouting, self.flips, self.last_flip, self.move_over, self.terrain_met,
            self.acted, self.used_magic, self.reanimated, self.lasting_effects,
        )  # fmt: skip


@final
class GameToken:
    """Where one of the scenario's tokens is, or last lay. It never changes: another takes its place.

    `disk` carries it, delivered it, or left with it.
    """

    def __init__(self, place: TokenPlace, x: float, y: float, disk: int) -> None:
        self.place: TokenPlace = place
        self.x = x
        self.y = y
        self.disk = disk


@final
class Happening:
    """An event that is due, for these seats and perhaps a disk. `causes` has a bit for each that led here."""

    def __init__(self, event: EventSpec, seats: tuple[int, ...], disk: int, causes: int) -> None:
        self.event = event
        self.seats = seats
        self.disk = disk
        self.causes = causes


@final
class StoryState:
    """How far a scenario's story has got. Only a scenario with events, tokens or the like has one.

    `points` are each seat's from events. `happened` has a bit for each event that has. For each event,
    `inside` has a bit for each disk that is on its area, or each team that has reached its score. `hiding`
    has one for each seat that has yet to show its disks, and `hidden` for each disk deployed in secret.
    """

    def __init__(
        self, tokens: tuple[GameToken, ...], points: tuple[int, ...], inside: tuple[int, ...]
    ) -> None:
        self.tokens = tokens
        self.points = points
        self.inside = inside
        self.happened = 0
        self.hiding = 0
        self.hidden = 0
        self.due: tuple[Happening, ...] = ()
        # The events that led to what is being done, and how many have been due since action `counted_at`.
        self.causes = 0
        self.count = 0
        self.counted_at = 0
        # The state's version when it was last looked at.
        self.seen = -1

    def copy(self) -> "StoryState":
        twin = StoryState(self.tokens, self.points, self.inside)
        twin.happened = self.happened
        twin.hiding = self.hiding
        twin.hidden = self.hidden
        twin.due = self.due
        twin.causes = self.causes
        twin.count = self.count
        twin.counted_at = self.counted_at
        twin.seen = self.seen
        return twin

    def key(self) -> Hashable:
        """Equal for stories that would go on alike. `GameState.key` says more."""
        tokens = tuple([(token.place, token.x, token.y, token.disk) for token in self.tokens])
        due = tuple([(each.event, each.seats, each.disk, each.causes) for each in self.due])
        return tokens, due, self.points, self.inside, self.happened, self.hiding, self.hidden

    def is_spent(self, event: EventSpec) -> bool:
        return not event.repeats and self.happened >> event.index & 1 != 0

    def put_token(self, index: int, token: GameToken) -> None:
        self.tokens = (*self.tokens[:index], token, *self.tokens[index + 1 :])

    def set_inside(self, index: int, bits: int) -> None:
        self.inside = _with_value(self.inside, index, bits)

    def add_points(self, seat: int, points: int) -> None:
        self.points = _with_value(self.points, seat, self.points[seat] + points)


def _with_value(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])
