"""Making entries, and changing packs."""

import re
import unicodedata
from hashlib import blake2b
from math import dist
from secrets import token_hex
from typing import TypeVar

from builder.model.catalogue import CORE_BOX, Catalogue, shipped_catalogue
from builder.model.components import (
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    ScenarioCard,
    TerrainCard,
    TerrainSide,
)
from builder.model.pack import MOST_FORMER_NAMES, SECTIONS, Pack
from builder.model.vocabulary.goals import Goal

E = TypeVar("E", bound=Entry)

_LONGEST_STEM = 60
_PLOT = ((-70, -20), (-40, -50), (35, -50), (70, -15), (65, 30), (25, 50), (-45, 45))
# Each is unlike any published race's.
RACE_COLOURS = {
    "Pink": "#c2478f", "Slate": "#3d4450", "Lime": "#9db52c", "Salmon": "#e58f8f",
    "Sky blue": "#8fb8de", "Brown": "#5a3a1e", "Navy": "#1f2f7a", "Mint": "#6fd0a0",
}  # fmt: skip


def id_from_name(name: str) -> str:
    """The name's Latin letters and digits, with a digest for each word in another script."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", plain))
    spelt = (word if word.isascii() else blake2b(word.encode(), digest_size=4).hexdigest() for word in words)
    return "-".join(spelt)[:_LONGEST_STEM].rstrip("-") or "unnamed"


def unique_id(name: str) -> str:
    """An id for a new pack or entry, which no other player's will have.

    It starts with the name, so that a file opened without its pack can still say what it lacks.
    """
    return f"{id_from_name(name)}-{token_hex(4)}"


def renamed(pack: Pack, name: str, known_as: str) -> Pack:
    """Armies that were saved while it was `known_as` another name go on finding it."""
    former = [each for each in dict.fromkeys((*pack.former_names, known_as)) if each and each != name]
    return pack.but(name=name, former_names=former[-MOST_FORMER_NAMES:])


def blanks(race: str) -> dict[str, Entry]:
    """A playable start for each thing that can be made, by what it is called. The disks are fairly priced."""
    unit = Disk(
        id="unit", name="", race=race, size="small", points=5, movement=5, attack=4, counter=4, toughness=4,
        copies=3, traits=("infantry",),
    )  # fmt: skip
    hero = unit.but(
        id="hero", size="medium", points=33, command=2, attack=6, counter=5, toughness=6, stamina=1,
        unique=True, copies=1, traits=("hero",),
    )  # fmt: skip
    objective = Goal(kind="hold", points=2)
    return {
        "race": Race(id="race", name="", adjective="", faction="order", colour=RACE_COLOURS["Pink"]),
        "hero": hero,
        "unit": unit,
        "command card": CommandCard(id="card", name="", activations=2, strategy="steady"),
        "deployment card": DeploymentCard(id="zone", name="", disks=4, range="medium"),
        "scenario card": ScenarioCard(
            id="scenario", name="", abilities=(), objective_name="Hold the Centre", objective=objective
        ),
        "terrain": TerrainCard(id="terrain", name="", outline=_PLOT, sides=(TerrainSide(name=""),)),
        "keyword": KeywordDefinition(id="keyword", name=""),
    }


def can_copy(entry: Entry) -> bool:
    """What a built-in keyword does is not in its entry, so a copy would do nothing."""
    return not (isinstance(entry, KeywordDefinition) and entry.is_built_in)


def usual_adjective(race_name: str) -> str:
    return race_name.removesuffix("s")


def free_colour(catalogue: Catalogue) -> str:
    """The colour for a new race that is least like any other's, since a disk's ring tells its race."""

    def gap(colour: str) -> float:
        taken = (bytes.fromhex(race.colour[1:]) for race in catalogue.races.values())
        return min(dist(bytes.fromhex(colour[1:]), other) for other in taken)

    return max(RACE_COLOURS.values(), key=gap)


def copy_of(entry: E, name: str) -> E:
    """A home-made entry like this one, with an id of its own."""
    made = entry.but(id=unique_id(name), name=name, aliases=(), origin="house", note="", variant_of=None)
    if isinstance(made, Race):
        return made.but(adjective=usual_adjective(name), core=False)
    if isinstance(made, TerrainCard):
        return made.but(sides=(made.sides[0].but(name=name), *made.sides[1:]))
    return made.but(box=None) if isinstance(made, Disk) else made


def blank_like(kind: type[Entry]) -> Entry:
    """The blank for a kind of entry that belongs to no race."""
    return next(entry for entry in blanks("any").values() if type(entry) is kind)


def missing_disk(name: str, catalogue: Catalogue, template: Entry | None = None) -> Entry:
    """The start of a disk of the core box that the shipped data lacks."""
    core = [disk for disk in catalogue.disks.values() if catalogue.box_of(disk) == CORE_BOX]
    # The race with the fewest disks is the likeliest to lack some.
    race = min({d.race for d in core}, key=lambda r: (sum(d.copies for d in core if d.race == r), r))
    return copy_of(template or blanks(race)["unit"], name).but(box=CORE_BOX, origin="checked", copies=1)


def as_checked(entry: E) -> E:
    """The entry, marked as checked against the box. Our note on what we had made up of it goes."""
    shipped = shipped_catalogue().version_of(entry)
    is_spent = shipped is not None and shipped.origin != "published" and shipped.note == entry.note
    return entry.but(origin="checked", note="" if is_spent else entry.note)


def with_entry(pack: Pack, entry: Entry) -> Pack:
    """In the place of the one with its id, or else last. A keyword also replaces the copies on its disks."""
    if isinstance(entry, KeywordDefinition):
        disks = tuple(disk.with_definitions({entry.id: entry}) for disk in pack.disks)
        pack = pack.model_copy(update={"disks": disks})
    entries = pack.section(type(entry))
    place = next((i for i in reversed(range(len(entries))) if entries[i].id == entry.id), len(entries))
    change = {SECTIONS[type(entry)]: (*entries[:place], entry, *entries[place + 1 :])}
    # A pack that gains no entry is as valid as before, and checking a large one again takes half a frame.
    return pack.model_copy(update=change) if place < len(entries) else pack.but(**change)


def without_entry(pack: Pack, entry: Entry) -> Pack:
    return pack.but(**{SECTIONS[type(entry)]: [e for e in pack.section(type(entry)) if e.id != entry.id]})


def merged(pack: Pack, newer: Pack) -> Pack:
    """With the newer pack's entries, and all of its own that the newer one lacks."""
    entries = {(type(entry), entry.id): entry for entry in (*pack.entries, *newer.entries)}
    return pack.holding(entries.values())


def likeliest_race(pack: Pack, in_view: Entry | None, catalogue: Catalogue) -> str:
    """The race that the pack's next disk is probably of."""
    if isinstance(in_view, Race):
        return in_view.id
    if isinstance(in_view, Disk):
        return in_view.race
    if pack.races:
        return pack.races[-1].id
    return pack.disks[-1].race if pack.disks else next(iter(catalogue.races))
