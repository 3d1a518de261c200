"""The rival readings of keywords whose published wording was not available. The first of each is ours."""

from typing import Literal

MagicReading = Literal["extra", "action"]
FlyingReading = Literal["passes-over", "passes-over-unharmed", "ignores-terrain"]
FlankReading = Literal["open-edges", "side-edges", "any-edge", "arrives-ready"]
FearReading = Literal["weakens-both", "weakens-attack", "weakens-counter", "slows"]
FrenzyReading = Literal["strikes-all", "attacks-all", "more-attack"]
RelentlessReading = Literal["flips-left", "free-flips", "never-stops"]
CoverReading = Literal["cancels-hits", "fewer-dice", "less-damage"]
RoughReading = Literal["start-or-landing", "landing-only", "ends-move"]

# Each reading in a few words, to follow its setting's title. The glossary has the whole rule.
READING_WORDS: dict[str, str] = {
    "extra": "is on top of the disk's action",
    "action": "is the disk's action",
    "passes-over": "passes over disks and terrain",
    "passes-over-unharmed": "passes over, and lands unharmed",
    "ignores-terrain": "ignores terrain, but not enemies",
    "open-edges": "uses any edge but an opponent's",
    "side-edges": "uses only the side edges",
    "any-edge": "uses any edge at all",
    "arrives-ready": "also arrives unactivated",
    "weakens-both": "lowers attack and counter",
    "weakens-attack": "lowers only attack",
    "weakens-counter": "lowers only counter",
    "slows": "makes enemies slow",
    "strikes-all": "strikes every enemy",
    "attacks-all": "strikes every enemy it pins",
    "more-attack": "adds attack",
    "flips-left": "flips on, with flips left",
    "free-flips": "flips on, even with none left",
    "never-stops": "is never stopped by enemies",
    "cancels-hits": "cancels plain hits",
    "fewer-dice": "takes dice from the shooter",
    "less-damage": "lowers each hit's damage",
    "start-or-landing": "slows a start or a landing",
    "landing-only": "slows only a landing",
    "ends-move": "ends the move",
}
