"""The records of what is under way: an activation, and the use of an ability."""

from collections.abc import Hashable
from typing import final

from builder.engine.actions import DONE
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.flag_types import TerrainFlags


@final
class AbilityUse:
    """One use of an ability, by `disk` for `player`. `other_disk` is the one that its trigger calls "it"."""

    def __init__(self, ability: AbilitySpec, player: int, disk: int, other_disk: int) -> None:
        self.ability = ability
        self.player = player
        self.disk = disk
        self.other_disk = other_disk


@final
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
        self.flips = 0
        self.last_flip = -1
        self.move_over = False
        self.terrain_met: TerrainFlags = terrain_flags.NONE
        self.acted = scouting
        self.used_magic = scouting
        self.reanimated = scouting
        self.lasting_effects: tuple[AbilitySpec, ...] = ()

    def is_unused(self) -> bool:
        """Whether ending it now would be a pass."""
        return not (self.flips or self.acted or self.used_magic or self.reanimated)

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
