"""The flags that keywords give, under the readings in use.

Some rival readings are other flags, so that bots, routes and measurements follow them with no code of their
own.
"""

from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.flag_types import DiskFlags, TerrainFlags
from builder.engine.specs.ruleset import Ruleset
from builder.model.components import TerrainSide
from builder.model.vocabulary.terms import KeywordName


def flags_of_keyword(name: KeywordName, rules: Ruleset) -> DiskFlags:
    if name == "flying" and rules.model.flying_reading == "ignores-terrain":
        return disk_flags.STRIDER
    if name == "flying" and rules.model.flying_reading == "passes-over-unharmed":
        return disk_flags.FLYING | disk_flags.STRIDER
    return disk_flags.bits([name])


def flags_of_terrain(side: TerrainSide, rules: Ruleset) -> TerrainFlags:
    flags = terrain_flags.bits(side.keywords) | terrain_flags.bits(side.rules)
    if flags & terrain_flags.ROUGH and rules.model.rough_reading == "ends-move":
        return flags | terrain_flags.STOPS_MOVES
    if flags & terrain_flags.ROUGH and rules.model.rough_reading == "landing-only":
        return flags | terrain_flags.FREE_TO_LEAVE
    return flags
