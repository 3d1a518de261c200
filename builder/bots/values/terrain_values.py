"""What a piece of terrain is worth to the army in whose way it is laid."""

import json
from functools import cache, lru_cache
from typing import Final, final

from builder.bots.values.firepower import firepower_of
from builder.engine.core.pieces import Player
from builder.engine.rules.terrain import hindrances_for
from builder.engine.specs import terrain_flags
from builder.engine.specs.components import TerrainSideSpec
from builder.engine.state import GameState
from builder.model.base import data_folder

# How far beyond the front of a zone a piece may be laid: on the zone, just before it, and a move away.
DEPTHS: Final = [-20.0, 110.0, 220.0]
_FLAGS: Final = [
    terrain_flags.BLOCKS_SIGHT, terrain_flags.ROUGH, terrain_flags.COVER, terrain_flags.DEFENSIVE,
    terrain_flags.FORTIFIED, terrain_flags.HIGH_GROUND, terrain_flags.DANGEROUS, terrain_flags.STOPS_MOVES,
    terrain_flags.NO_DEPLOYING, terrain_flags.ENCLOSED, terrain_flags.OUTPOST, terrain_flags.GARRISONED,
]  # fmt: skip
# After the flags come a boon for any disk on the piece, and one for only some.
TRAITS: Final = len(_FLAGS) + 2


def traits_of(side: TerrainSideSpec) -> list[int]:
    """The numbers of the traits that it has, each below TRAITS."""
    flags = side.flags
    if flags & terrain_flags.IMPASSABLE:
        # No published piece is, so it is taken for the nearest thing that training sees.
        flags |= terrain_flags.STOPS_MOVES
    traits = [number for number, flag in enumerate(_FLAGS) if flags & flag]
    for ability in side.abilities:
        if ability.modifiers and not any(modifier.is_drawback for modifier in ability.modifiers):
            where = ability.selector.where
            traits.append(TRAITS - 1 if where.traits or where.asks_for_words else TRAITS - 2)
    return traits


def army_terms(state: GameState, player: Player) -> tuple[float, float]:
    """How far its firepower and its share of fliers and striders are from the usual."""
    firepower = nimble = count = 0.0
    for disk in state.disks:
        if disk.owner == player.id:
            printed = disk.spec.printed
            count += 1.0
            firepower += firepower_of(printed)
            nimble += 0.0 if hindrances_for(printed.flags) & terrain_flags.ROUGH else 1.0
    count = max(1.0, count)
    return min(2.0, 8.0 * firepower / count - 1.0), 4.0 * nimble / count - 0.8


@final
class PieceWorth:
    """What one side of a piece is worth at one depth: to a usual army, and for each of `army_terms`."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.usual = self.by_firepower = self.by_nimbleness = 0.0
        for usual, by_firepower, by_nimbleness in rows:
            self.usual += usual
            self.by_firepower += by_firepower
            self.by_nimbleness += by_nimbleness

    def to(self, firepower: float, nimbleness: float) -> float:
        return self.usual + self.by_firepower * firepower + self.by_nimbleness * nimbleness


@final
class TerrainWorth:
    """What terrain adds to an army's chance of winning, in hundredths.

    `table` has, for each of DEPTHS and each trait, the weights of a `PieceWorth`. With none, all is alike.
    """

    def __init__(self, table: list[list[list[float]]]) -> None:
        self.table = table


@lru_cache(maxsize=128)
def worth_by_depth(worth: TerrainWorth, side: TerrainSideSpec) -> list[PieceWorth]:
    traits = traits_of(side) if worth.table else []
    return [PieceWorth([worth.table[depth][trait] for trait in traits]) for depth in range(len(DEPTHS))]


ALL_ALIKE: Final = TerrainWorth([])


@cache
def fitted_terrain_worth() -> TerrainWorth:
    return TerrainWorth(json.loads((data_folder() / "bots" / "terrain.json").read_bytes())["worth"])
