"""The picture in the middle of a disk, as a choice of parts."""

from typing import Literal

from builder.model.base import Frozen

Head = Literal[
    "crown", "mitre", "priest", "feathered-cap", "kettle-hat", "morion", "plumed-helm", "hood", "cowl",
    "flame-hair", "pointed-hat", "barbarian", "horned-helm", "elf", "tall-helm", "crested-helm",
    "winged-helm", "moon-crown", "maiden", "queen", "horned-queen", "wild-hair", "kraken-mask",
    "spiked-helm", "dryad", "briar-crown", "longbeard", "dwarf-king", "dwarf-queen", "dwarf-warrior",
    "runesmith", "miner", "dwarf-mask", "dwarf-cap", "goggles", "orc", "helmeted-orc", "horned-orc",
    "crowned-orc", "scarred-orc", "iron-orc", "orc-shaman", "goblin", "hooded-goblin", "goblin-king",
    "cyclops", "daemon", "skull", "helmed-skull", "vampire", "vampiress", "wide-hat", "rat", "iron-rat",
]  # fmt: skip
Weapon = Literal[
    "sword", "greatsword", "twin-blades", "cleaver", "axe", "great-axe", "hammer", "club", "pick", "spear",
    "lance", "halberd", "trident", "scythe", "claw", "bow", "crossbow", "pistol", "handgun", "orb-staff",
    "star-staff", "skull-staff", "torch", "spanner", "book", "chalice",
]  # fmt: skip
Mount = Literal[
    "horse", "warhorse", "bone-horse", "wolf", "boar", "griffon", "eagle", "serpent", "juggernaut",
]  # fmt: skip
Beast = Literal[
    "dragon", "bone-dragon", "troll", "two-headed-bird", "living-flame", "sky-ray", "saurus", "skink",
    "salamander", "ghost", "bat",
]  # fmt: skip
WarEngine = Literal[
    "cannon", "volley-gun", "flame-cannon", "daemon-cannon", "rotary-gun", "steam-tank", "bolt-thrower",
    "catapult", "slingshot", "gyrocopter", "coach", "statue", "wagon", "chest", "gate",
]  # fmt: skip
Banner = Literal[
    "pennant", "standard", "ragged-banner", "wings", "bat-wings", "sunburst", "flames", "moon",
]  # fmt: skip


class Emblem(Frozen):
    """The parts that a disk's emblem is composed of. Any of them may be left out."""

    head: Head | None = None
    weapon: Weapon | None = None
    mount: Mount | None = None
    beast: Beast | None = None
    engine: WarEngine | None = None
    banner: Banner | None = None
