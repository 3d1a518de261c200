"""Which emblem a disk has: its own, the shipped disk's, or one that suits its traits."""

import json
from functools import cache
from typing import Any, TypeVar
from zlib import crc32

from builder.model.base import data_folder
from builder.model.components import Disk
from builder.model.emblem import Banner, Beast, Emblem, Head, Mount, WarEngine, Weapon

T = TypeVar("T")

# For each race: the heads of its heroes, and of its troops.
_RACE_HEADS: dict[str, tuple[tuple[Head, ...], tuple[Head, ...]]] = {
    "high-elves": (("winged-helm", "moon-crown"), ("tall-helm", "crested-helm", "elf")),
    "wood-elves": (("briar-crown", "winged-helm"), ("elf", "hood", "wild-hair")),
    "dark-elves": (("horned-queen", "kraken-mask"), ("spiked-helm", "crested-helm")),
    "orcs": (("crowned-orc", "horned-orc"), ("orc", "helmeted-orc", "iron-orc")),
    "chaos": (("horned-helm",), ("barbarian", "horned-helm")),
    "dwarfs": (("dwarf-king", "longbeard"), ("dwarf-warrior", "dwarf-mask", "dwarf-cap")),
    "vampire-counts": (("vampire", "vampiress"), ("skull", "helmed-skull")),
    "skaven": (("iron-rat",), ("rat",)),
}
_HUMAN_HEADS: tuple[tuple[Head, ...], tuple[Head, ...]] = (
    ("crown",),
    ("kettle-hat", "morion", "plumed-helm"),
)
_TRAIT_HEADS: dict[str, Head] = {
    "undead": "skull",
    "daemonic": "daemon",
    "forest": "dryad",
    "runesmith": "runesmith",
    "priest": "mitre",
}
_RACE_MOUNTS: dict[str, Mount] = {"orcs": "boar", "chaos": "juggernaut", "vampire-counts": "bone-horse"}
# The races whose troops are drawn as a beast.
_RACE_BEASTS: dict[str, tuple[Beast, ...]] = {"lizardmen": ("saurus", "skink")}
_BLADES: tuple[Weapon, ...] = ("sword", "axe", "spear", "halberd", "hammer", "greatsword", "great-axe")
_BOWS: tuple[Weapon, ...] = ("bow", "crossbow")
_STAVES: tuple[Weapon, ...] = ("orb-staff", "star-staff", "torch")
_ENGINES: tuple[WarEngine, ...] = ("cannon", "catapult", "bolt-thrower")
_MONSTERS: tuple[Beast, ...] = ("troll", "salamander")
_HORSES: tuple[Mount, ...] = ("horse", "warhorse")
_HUMAN_CASTERS: tuple[Head, ...] = ("pointed-hat", "cowl")


def emblem_of(disk: Disk) -> Emblem:
    return disk.emblem or usual_emblem(disk)


def usual_emblem(disk: Disk) -> Emblem:
    """The emblem of a disk that has chosen none. A correction has that of the disk that it corrects."""
    parts = _shipped_parts().get(disk.original_id)
    return Emblem(**parts) if parts else _from_traits(disk)


@cache
def _shipped_parts() -> dict[str, dict[str, Any]]:
    """They are apart from the packs, so that redrawing one makes no saved copy of its disk differ."""
    parts: dict[str, dict[str, Any]] = json.loads((data_folder() / "emblems.json").read_bytes())
    return parts


def _from_traits(disk: Disk) -> Emblem:
    """Where several parts suit, the disk's id chooses, so that a home-made race's disks differ."""
    traits = set(disk.traits)

    def one_of(options: tuple[T, ...]) -> T:
        return options[crc32(f"{options[0]} {disk.original_id}".encode()) % len(options)]

    flies = any(keyword.name == "flying" for keyword in disk.keywords)
    if "monument" in traits:
        return Emblem(engine="statue")
    if "war-machine" in traits:
        return Emblem(engine="gyrocopter" if flies else one_of(_ENGINES))
    if "monster" in traits:
        return Emblem(beast="bone-dragon" if "undead" in traits else "dragon" if flies else one_of(_MONSTERS))
    is_caster = bool(traits & {"caster", "runesmith"})
    weapon = one_of(_STAVES if is_caster else _BOWS if disk.ranged or "missile" in traits else _BLADES)
    if "cavalry" in traits:
        return Emblem(
            mount="griffon" if flies else _RACE_MOUNTS.get(disk.race, one_of(_HORSES)), weapon=weapon
        )
    banner: Banner | None = "wings" if flies else "standard" if disk.is_elite else None
    if disk.race in _RACE_BEASTS:
        return Emblem(beast=one_of(_RACE_BEASTS[disk.race]), weapon=weapon, banner=banner)
    heroes, troops = _RACE_HEADS.get(disk.race, _HUMAN_HEADS)
    heads = heroes if disk.is_hero else troops
    if is_caster and disk.race not in _RACE_HEADS:
        heads = _HUMAN_CASTERS
    head = next((head for trait, head in _TRAIT_HEADS.items() if trait in traits), one_of(heads))
    return Emblem(head=head, weapon=weapon, banner=banner)
