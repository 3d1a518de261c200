"""Lists in many styles, written and labelled by a model, with the armies that they mean.

In `typed/*.txt`, each list follows a line `=== name: meaning`. The meaning is a key of `ARMIES`, "two"
for two armies, or "ask" if only the writer could say. A question mark after it allows a question instead.
"""

import re
from pathlib import Path

from builder.formats.documents import list_reader


def army(*regiments, cards, reserve=None):
    """What must agree between two readings of an army. A regiment is its hero's id and then its units'."""

    def regiment(text):
        hero, *units = text.split()
        return hero, sorted(units)

    return sorted(map(regiment, regiments)), reserve and regiment(reserve), sorted(cards.split())


def contents(read):
    def text(regiment):
        return " ".join((regiment.hero or "nobody", *regiment.units))

    cards = " ".join(read.command_cards + read.deployment_cards)
    return army(*map(text, read.regiments), cards=cards, reserve=read.reserve and text(read.reserve))


_EMPIRE = (
    "karl-franz marienburg-swordsmen marienburg-swordsmen knights-panther steam-tank",
    "volkmar-the-grim reikland-crossbowmen reikland-crossbowmen talabheim-greatswords hellblaster-volley-gun",
)
ARMIES = {
    "empire": army(*_EMPIRE, cards="inspire rally stall push"),
    "reserve": army(
        *_EMPIRE, cards="inspire rally stall push", reserve="luthor-huss huntsmen huntsmen bright-wizard"
    ),
    "watch": army(
        "luthor-huss steam-tank huntsmen huntsmen marienburg-swordsmen",
        "volkmar-the-grim talabheim-greatswords reikland-crossbowmen reikland-crossbowmen knights-panther",
        cards="attack inspire push rally",
    ),
    "orcs": army(
        "grimgor-ironhide arrer-boyz arrer-boyz big-boss river-troll",
        "grom-the-paunch orc-boyz orc-boyz orc-boyz rock-lobber",
        cards="assault arcane-attack waaagh fists-of-mork",
    ),
    "elves": army(
        "teclis bolt-thrower militia-archers militia-archers militia-spearmen militia-spearmen",
        "tyrion sun-dragon swordmasters-of-hoeth swordmasters-of-hoeth",
        cards="winds-of-morai-heg speed-of-asuryan lure attack",
    ),
    "dwarfs": army(
        "thorgrim-grudgebearer karak-azul-warriors karak-azul-warriors karaz-a-karak-thunderers runic-cannon",
        "queen-helga karak-hirn-miners karak-hirn-miners master-engineer gyrocopter",
        cards="shield-wall stand-firm push attack",
    ),
    "chaos": army(
        "archaon-the-everchosen kurgan-marauders kurgan-marauders kurgan-marauders bloodthirster",
        "valkia-the-bloody plaguebearers daemonettes daemonettes hellcannon",
        cards="storm-of-chaos nurgles-rot assault push",
    ),
    "vampires": army(
        "mannfred-von-carstein skeleton-warriors skeleton-warriors zombie-dragon",
        "heinrich-kemmler grave-guard dire-wolves dire-wolves black-coach",
        cards="raise-dead beguile push attack",
    ),
}


def lists_in(path):
    """Each list's name, meaning and text."""
    _, *parts = re.split(r"(?m)^=== ([\w-]+): (\S+)\n", path.read_text(encoding="utf-8"))
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


CORPUS = [each for path in sorted(Path(__file__).with_name("typed").glob("*.txt")) for each in lists_in(path)]


def outcome(text, meaning, catalogue):
    """Whether the list is read "right", is "asked" about, or is read "wrong"."""
    reading = list_reader(text, catalogue)({})
    if reading.questions:
        return "asked"
    if meaning.startswith("two"):
        return "right" if len(reading.armies) == 2 else "wrong"
    return "right" if list(map(contents, reading.armies)) == [ARMIES.get(meaning.rstrip("?"))] else "wrong"
