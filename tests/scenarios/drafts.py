"""Short ways to write a scenario for a test."""

from builder.model.catalogue import shipped_catalogue
from builder.model.components import TerrainCard, TerrainSide
from builder.model.scenario import Piece, Scenario, Seat, Zone
from builder.scenarios.editing.lines import with_line


def zone(along, card="plain", name="zone"):
    return Zone(id=f"{name}-{along}", card=card, along=along)


def piece(x, y, card="rocks-gully", **more):
    return Piece(id=f"piece-{x}-{y}", card=card, x=x, y=y, **more)


def slab(width, depth, *keywords, rules=()):
    outline = tuple((x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    sides = (TerrainSide(name="Slab", keywords=keywords, rules=rules),)
    return TerrainCard(id="slab", name="Slab", outline=outline, sides=sides)


def lined(scenario, *lines):
    """With lines drawn on it, each given as its kind and its points."""
    for kind, *points in lines:
        scenario, _ = with_line(scenario, shipped_catalogue(), points, kind)
    return scenario


def draft(south=None, north=None, **changes):
    """Two seats with a plain zone each, and everything fixed."""
    seats = tuple(
        Seat(**{"edge": edge, "regiments": 2, "zones": (zone(457),), **(own or {})})
        for edge, own in (("south", south), ("north", north))
    )
    fixed = dict.fromkeys(("zone_mode", "terrain_mode", "objective_mode"), "fixed")
    return Scenario(**{"seats": seats, "ability_mode": "off", **fixed, **changes})
