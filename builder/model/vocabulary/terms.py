"""The game's closed sets of words."""

from typing import Literal

Faction = Literal["order", "destruction"]
Size = Literal["small", "medium", "large"]
Range = Literal["short", "medium", "long", "siege"]
DamageType = Literal["physical", "magic", "untyped"]
Strategy = Literal["steady", "devious", "bold", "slow"]
Face = Literal["hit", "critical", "scatter", "chaos", "miss"]
Edge = Literal["south", "north", "west", "east"]
Stat = Literal["movement", "attack", "counter", "toughness", "ranged-damage"]

Trait = Literal[
    "hero", "elite", "caster", "priest", "runesmith", "character", "infantry", "cavalry", "missile",
    "monster", "war-machine", "monument", "daemonic", "undead", "forest",
]  # fmt: skip

NumberedKeyword = Literal["impact", "guard", "magic", "reanimate"]
PlainKeyword = Literal[
    "swift-attack", "swift-counter", "slow-attack", "slow-counter", "frenzy", "mobile", "stalwart",
    "resistant-physical", "resistant-magic", "immune-physical", "immune-magic", "immune-fear",
    "immune-ranged", "flying", "strider", "relentless", "scout", "flank", "emplace", "fear", "stealth",
    "poison",
]  # fmt: skip
KeywordName = Literal[NumberedKeyword, PlainKeyword]
# The keywords that a disk is better off without.
DRAWBACK_KEYWORDS: tuple[KeywordName, ...] = ("slow-attack", "slow-counter")

TerrainKeyword = Literal[
    "blocks-sight", "rough", "cover", "defensive", "fortified", "high-ground", "dangerous", "impassable"
]

# Terrain rules that a card spells out in a sentence and does not name as a keyword.
TerrainRule = Literal[
    "stops-moves",  # a landing on it ends the move, except a strider's
    "no-deploying",  # only flying disks and striders may be deployed on it
    "enclosed",  # no targeting between a disk on it and a disk off it, unless one pins the other
    "outpost",  # whoever controls it may reinforce one disk onto it per command card
    "garrisoned",  # whoever places it may deploy one small or medium disk on it
    "overlay",  # like a bridge, it replaces the rules of the terrain beneath it
]
