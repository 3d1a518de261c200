"""The colour and marks of each terrain texture, lit from the top left."""

from collections.abc import Callable, Sequence

from builder.art.palette import darker, lighter, mix
from builder.art.scatter import TerrainArea, rounded_path
from builder.art.svg import circle, circle_path, element, format_number, path, polygon, polyline, rotated_at
from builder.model.components import Texture

GROUNDS: dict[Texture, str] = {
    "woods": "#3b5a2b",
    "water": "#58a3c4",
    "swamp": "#62693a",
    "hill": "#86a04c",
    "rocks": "#8b8676",
    "gully": "#a98a5b",
    "cave": "#77706a",
    "mine": "#8a7354",
    "graveyard": "#55614f",
    "building": "#a39880",
    "ruin": "#7f8a66",
    "field": "#b99a4c",
    "road": "#b59b6a",
    "wall": "#96938a",
    "bridge": "#a47a48",
    "ford": "#bfb48a",
}


def _tufts(ground: TerrainArea, colour: str, spacing: float = 6) -> str:
    blades = (
        polyline([(x + lean * r * 0.3, y + r * 0.6), (x + lean * r * 0.8, y - r * (0.8 - 0.4 * abs(lean)))])
        for x, y, r in ground.scatter_circles(3, spacing)
        for lean in (-1, 0, 1)
    )
    return path("".join(blades), "none", colour, 0.7, stroke_linecap="round")


def _stones(ground: TerrainArea, radius: float, spacing: float, clear: float = 0) -> str:
    lumps = [
        (ground.rough_polygon(x, y, r), x, y, r) for x, y, r in ground.scatter_circles(radius, spacing, clear)
    ]
    shadows = "".join(polygon((a + r * 0.16, b + r * 0.2) for a, b in lump) for lump, _, _, r in lumps)
    tops = "".join(
        polygon(((a + x) / 2 - r * 0.16, (b + y) / 2 - r * 0.2) for a, b in lump) for lump, x, y, r in lumps
    )
    sides = "".join(polygon(lump) for lump, *_ in lumps)
    return (
        path(shadows, darker(ground.colour, 0.45))
        + path(sides, "#9b9890", "#4f4c46", 0.5)
        + path(tops, "#c4c1b8")
    )


def _terraces(ground: TerrainArea, towards: str, strength: float, shares: Sequence[float]) -> str:
    return "".join(
        path(
            rounded_path(ground.contour(share)), mix(ground.colour, towards, strength * (i + 1) / len(shares))
        )
        for i, share in enumerate(shares)
    )


def _trees(ground: TerrainArea, spacing: float) -> str:
    layers = ["", "", "", ""]
    for x, y, r in ground.scatter_circles(14, spacing):
        for i, (shift, size) in enumerate(((0.16, 0.98), (0, 0.95), (-0.13, 0.68), (-0.26, 0.34))):
            rim = ground.rough_polygon(x + shift * r, y + shift * r, r * size * 0.92, 8)
            bulge = f"A{format_number(r * size * 0.38)} {format_number(r * size * 0.38)} 0 0 1 "
            layers[i] += polyline([*rim, rim[0]]).replace("L", bulge) + "Z"
    return "".join(map(path, layers, ("#1f3518", "#3f7533", "#5a9440", "#82b456")))


def _woods(ground: TerrainArea) -> str:
    return _tufts(ground, "#5d7f3c") + _trees(ground, 1.12)


def _water(ground: TerrainArea) -> str:
    waves = "".join(
        f"M{format_number(x - r)} {format_number(y)}"
        + f"q{format_number(r / 2)} {format_number(r / 2)} {format_number(r)} 0" * 2
        for x, y, r in ground.scatter_circles(6, 3.6)
    )
    deeps = _terraces(ground, "#17507f", 0.8, (0.9, 0.76, 0.6, 0.42))
    return deeps + path(waves, "none", "#c9e9f5", 0.8, stroke_linecap="round")


def _swamp(ground: TerrainArea) -> str:
    spots = list(ground.scatter_circles(26, 1.05))
    pools = "".join(rounded_path(ground.rough_polygon(x, y, r)) for x, y, r in spots)
    pads = "".join(circle_path(x + r * 0.2, y - r * 0.2, r * 0.12) for x, y, r in spots)
    return (
        path(pools, "none", "#4a5530", 3)
        + path(pools, "#36574f")
        + path(pads, "#86ad58")
        + _tufts(ground, "#c0bd6c", 4.5)
    )


def _hill(ground: TerrainArea) -> str:
    shares = (0.84, 0.62, 0.38)
    lines = path("".join(rounded_path(ground.contour(share)) for share in shares), "none", "#66803a", 0.9)
    return _terraces(ground, "#dfe09a", 0.75, shares) + lines + _tufts(ground, "#5f7a35", 8)


def _rocks(ground: TerrainArea) -> str:
    return _stones(ground, 2.5, 6) + _stones(ground, 12, 1.25)


def _gully(ground: TerrainArea) -> str:
    slopes = "".join(map(polyline, zip(ground.contour(0.9), ground.contour(0.68), strict=True)))
    floor = _terraces(ground, "#3d2a17", 0.8, (0.88, 0.68, 0.48, 0.28))
    return floor + path(slopes, "none", "#614727", 0.8) + _stones(ground, 2.6, 9)


def _cave(ground: TerrainArea) -> str:
    return _terraces(ground, "#0d0b0c", 1, (0.74, 0.62, 0.5, 0.38)) + _stones(
        ground, 9, 1.5, ground.inner_radius * 0.78
    )


def _at_inner_centre(ground: TerrainArea, markup: str) -> str:
    """Places a drawing of radius 10 in the roomiest spot."""
    x, y = ground.inner_centre
    where = f"{rotated_at(x, y, -12)} scale({max(ground.inner_radius, 0.01) / 10.5:.4f})"
    return element("g", markup, transform=where)


def _is_round(ground: TerrainArea) -> bool:
    """Round plots get towers, and long ones get halls."""
    return max(ground.width, ground.height) < 1.15 * min(ground.width, ground.height)


def _tower() -> str:
    merlons = path(circle_path(0, 0, 7.2), "none", "#dcd7ca", 1.7, stroke_dasharray="2.4 1.37")
    planks = "".join(f"M{x} -7V7" for x in (-3, -1, 1, 3)) + "M-5 -5V5M5 -5V5"
    return (
        circle(0.7, 0.9, 8.2, "#4d4538")
        + circle(0, 0, 8, "#96703f")
        + path(planks, "none", "#5f4322", 0.18)
        + path("M-1 1H3V4H-1Z", "#3a2a18", "#5f4322", 0.3)
        + circle(0, 0, 7.2, "none", "#7a766c", 2.1)
        + merlons
    )


def _hall() -> str:
    tiles = "".join(f"M{-8 + i} {-5 + i}H{8 - i}V{5 - i}H{-8 + i}Z" for i in (0, 1.25, 2.5, 3.75))
    return (
        path("M-7.4 -4.2H8.7V5.9H-7.4Z", "#4d4538")
        + path("M-8 -5H8V5H-8Z", "#8c3f2b")
        + path("M-8 -5H8L3 0H-3Z", "#c26c48")
        + path("M-8 -5L-3 0L-8 5Z", "#ab5638")
        + path(tiles, "none", "#67291b", 0.12)
        + path("M-8 -5L-3 0H3L8 -5M-8 5L-3 0M3 0L8 5", "none", "#4f1f14", 0.32)
        + path("M2.6 -3.8H4.6V-1.8H2.6Z", "#2a2522", "#bdb6a8", 0.5)
    )


def _building(ground: TerrainArea) -> str:
    cobbles = "".join(
        rounded_path(ground.rough_polygon(x, y, r, 5)) for x, y, r in ground.scatter_circles(4.5, 1.9)
    )
    yard = path(cobbles, lighter(ground.colour, 0.2), darker(ground.colour, 0.2), 0.4)
    return yard + _at_inner_centre(ground, _tower() if _is_round(ground) else _hall())


def _ruin(ground: TerrainArea) -> str:
    walls = "M-7 1V-5.5H-1M2.5 -5.5H7V-1M7 3V5.5H1M-3.5 5.5H-7V4M0 -2V1.5H3"
    flags = "".join(f"M{x} -5.5V5.5M-7 {x * 0.8:g}H7" for x in (-4.2, -1.4, 1.4, 4.2))
    floor = "M-7 -5.5H7V5.5H-7Z"
    if _is_round(ground):
        floor = circle_path(0, 0, 7)
        walls = "M-7 0A7 7 0 0 1 3.5 -6.06M6.06 -3.5A7 7 0 0 1 3.5 6.06M-1.2 6.9A7 7 0 0 1 -5.4 4.5"
        flags = circle_path(0, 0, 4.5) + circle_path(0, 0, 2) + "M-7 0H7M0 -7V7"
    remains = (
        path(floor, "#96937f")
        + path(flags, "none", "#77755f", 0.15)
        + path(walls, "none", "#45483a", 1.7, transform="translate(0.4 0.5)")
        + path(walls, "none", "#d0ccbf", 1.5)
        + path(walls, "none", "#7a766c", 1.5, stroke_dasharray="0.15 1.5")
    )
    return _at_inner_centre(ground, remains) + _tufts(ground, "#4d6a33") + _stones(ground, 3.4, 5)


def _mine(ground: TerrainArea) -> str:
    sleepers = "".join(f"M-2 {y:g}H2" for y in (-1, 0.6, 2.2, 3.8, 5.4, 7, 8.6))
    works = (
        path("M-8 -1.5C-8 -11 8 -11 8 -1.5Z", "#6b655c", "#48433c", 0.3)
        + path("M-3 -1.5V-5.5H3V-1.5Z", "#0d0b0c")
        + path(sleepers, "none", "#4f3519", 0.7)
        + path("M-1.1 -3V9.4M1.1 -3V9.4", "none", "#cfd2d4", 0.35)
        + path("M-3.2 -1.2V-5.7M3.2 -1.2V-5.7M-4.3 -5.7H4.3", "none", "#c08a45", 1)
        + path("M-1.8 1.6H1.8V5.8H-1.8Z", "#3a3733", "#a8622d", 0.5)
        + path(
            circle_path(-0.5, 2.9, 0.7) + circle_path(0.6, 3.8, 0.7) + circle_path(-0.4, 4.7, 0.6), "#ecc64b"
        )
    )
    return _stones(ground, 4, 3, ground.inner_radius * 0.95) + _at_inner_centre(ground, works)


def _graveyard(ground: TerrainArea) -> str:
    mounds = stones = crosses = ""
    for place, (x, y, r) in enumerate(ground.scatter_circles(9, 1.7)):
        half = r * 0.36
        mounds += polygon([(x - half, y), (x + half, y), (x + half * 0.8, y + r), (x - half * 0.8, y + r)])
        if place % 3:
            top = f"a{format_number(half)} {format_number(half)} 0 0 1 {format_number(2 * half)} 0"
            stones += f"{polyline([(x - half, y), (x - half, y - r / 2)])}{top}V{format_number(y)}Z"
        else:
            crosses += polyline([(x, y), (x, y - r)]) + polyline(
                [(x - half, y - r * 0.65), (x + half, y - r * 0.65)]
            )
    railings = path(rounded_path(ground.contour(0.94), 4), "none", "#22241f", 1.6, stroke_dasharray="0.9 1.8")
    return (
        _tufts(ground, "#77855f")
        + railings
        + path(mounds, "#463626")
        + path(stones, "#cfccc2", "#33352f", 0.5)
        + path(crosses, "none", "#e2dfd5", 1.7)
    )


def _rows(ground: TerrainArea, pitch: float, margin: float) -> str:
    return "".join(map(polyline, ground.rows(pitch, margin)))


def _field(ground: TerrainArea) -> str:
    furrows = _rows(ground, 6, 3)
    crop = path(furrows, "none", "#ecd27a", 1.8, stroke_dasharray="1.6 1.4")
    return path(furrows, "none", "#8a6b2e", 3.2, stroke_linecap="round") + crop


def _road(ground: TerrainArea) -> str:
    return _terraces(ground, "#e6d3a3", 0.5, (0.85, 0.6)) + _stones(ground, 1.8, 9)


def _wall(ground: TerrainArea) -> str:
    return _stones(ground, 5, 1.3)


def _bridge(ground: TerrainArea) -> str:
    return path(_rows(ground, 9, 0.5), "none", darker(ground.colour, 0.4), 0.8)


def _ford(ground: TerrainArea) -> str:
    return _terraces(ground, "#6fb3cc", 0.9, (0.9, 0.75, 0.55)) + _stones(ground, 4, 3)


TEXTURE_DRAWERS: dict[Texture, Callable[[TerrainArea], str]] = {
    "woods": _woods,
    "water": _water,
    "swamp": _swamp,
    "hill": _hill,
    "rocks": _rocks,
    "gully": _gully,
    "cave": _cave,
    "mine": _mine,
    "graveyard": _graveyard,
    "building": _building,
    "ruin": _ruin,
    "field": _field,
    "road": _road,
    "wall": _wall,
    "bridge": _bridge,
    "ford": _ford,
}
