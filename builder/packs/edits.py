"""Making entries, and changing packs."""

import re
import unicodedata
from collections.abc import Container, Iterable
from typing import TypeVar

from builder.model.catalogue import Catalogue
from builder.model.components import (
    PLAIN_ZONE,
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    Race,
    ScenarioCard,
    TerrainCard,
    TerrainSide,
)
from builder.model.goals import Goal
from builder.model.pack import SECTIONS, Pack

E = TypeVar("E", bound=Entry)

_PLOT = ((-70, -20), (-40, -50), (35, -50), (70, -15), (65, 30), (25, 50), (-45, 45))


def fresh_id(name: str, taken: Container[str], fallback: str) -> str:
    """Made from the name, so that a file opened without its pack can still say what it lacks."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")[:70])) or fallback
    key, number = stem, 1
    while key in taken or key == PLAIN_ZONE:
        number += 1
        key = f"{stem}-{number}"
    return key


def blanks(race: str) -> dict[str, Entry]:
    """A playable start for each thing that can be made, by what it is called."""
    unit = Disk(
        id="unit", name="", race=race, size="small", points=5, movement=3, attack=3, counter=2, toughness=3,
        copies=3, traits=("infantry",),
    )  # fmt: skip
    hero = unit.but(
        id="hero", size="medium", points=33, command=2, attack=5, counter=4, toughness=5, stamina=1,
        unique=True, copies=1, traits=("hero",),
    )  # fmt: skip
    objective = Goal(kind="hold", points=2)
    return {
        "race": Race(id="race", name="", adjective="", faction="order", colour="#2f7f86"),
        "hero": hero,
        "unit": unit,
        "command card": CommandCard(id="card", name="", activations=2, strategy="steady"),
        "deployment card": DeploymentCard(id="zone", name="", disks=4, range="medium"),
        "scenario card": ScenarioCard(
            id="scenario", name="", abilities=(), objective_name="Hold the Centre", objective=objective
        ),
        "terrain": TerrainCard(id="terrain", name="", outline=_PLOT, sides=(TerrainSide(name=""),)),
    }


def copy_of(entry: E, name: str, packs: Iterable[Pack]) -> E:
    """A home-made entry like this one, with an id that none of these packs uses."""
    taken = {other.id for pack in packs for other in pack.section(type(entry))}
    made = entry.but(
        id=fresh_id(name, taken, entry.id[:70].rstrip("-")), name=name, aliases=(), origin="house", note=""
    )
    if isinstance(made, Race):
        return made.but(adjective=name.removesuffix("s"), core=False)
    if isinstance(made, TerrainCard):
        return made.but(sides=(made.sides[0].but(name=name), *made.sides[1:]))
    return made.but(box=None) if isinstance(made, Disk) else made


def with_entry(pack: Pack, entry: Entry) -> Pack:
    """In the place of the one with its id, or else last."""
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
