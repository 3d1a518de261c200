"""Icons in one colour, and the tokens, dice and app icon that are made of them."""

from builder.art.icon_shapes import SHAPES
from builder.art.lettering import letters
from builder.art.palette import BLOOD, GOLD, INK, PARCHMENT, WHITE, darker, lighter
from builder.art.svg import Picture, box, circle, element, format_number, path, rays
from builder.model.vocabulary.terms import Face

TOKEN_DIAMETER = 18
TOKEN_COLOURS = {
    "activation": "#48525e",
    "wound": BLOOD,
    "damage": "#b85a12",
    "empowered": "#2563a0",
    "poison": "#3f7d20",
    "reanimated": "#6a3d8f",
    "battle-ability": "#85621a",
}
_FACE_COLOURS = {"hit": INK, "critical": BLOOD, "scatter": "#2563a0", "chaos": "#6a3d8f", "miss": "#a39a8a"}


def icon(name: str, x: float, y: float, size: float, colour: str) -> str:
    """An icon centred on (x, y), as part of a larger picture."""
    where = f"translate({format_number(x - size / 2)} {format_number(y - size / 2)}) scale({size / 100:.4f})"
    return "".join(
        element("path", d=layer, fill=colour, fill_rule="evenodd", transform=where) for layer in SHAPES[name]
    )


def _round_picture(title: str, diameter: float) -> Picture:
    return Picture(100, 100, title, -50, -50, diameter / 100)


def icon_svg(name: str, colour: str = INK) -> str:
    """One of `SHAPES`, or "app", which has colours of its own."""
    if name == "app":
        return app_icon_svg()
    picture = _round_picture("", 10)
    picture.add(icon(name, 0, 0, 100, colour))
    return picture.svg()


def token_svg(name: str, value: int | None = None, *, low_ink: bool = False) -> str:
    """One of `TOKEN_COLOURS`, with a number on it if `value` is given."""
    colour = TOKEN_COLOURS[name]
    ground, mark = (WHITE, INK) if low_ink else (colour, WHITE)
    picture = _round_picture(name.replace("-", " ").capitalize(), TOKEN_DIAMETER)
    picture.add(circle(0, 0, 48, ground, darker(colour, 0.6), 4))
    picture.add(circle(0, 0, 41.5, "none", lighter(colour, 0.45), 1.6))
    if value is None:
        picture.add(icon(name, 0, 0, 56, mark))
    else:
        picture.add(icon(name, 0, 0, 78, lighter(colour, 0.85)), letters(str(value), 0, 1, 30, INK, 34, 2.1))
    return picture.svg()


def die_svg(face: Face) -> str:
    picture = _round_picture(face.capitalize(), 16)
    picture.add(box(-48, -48, 96, 96, rx=18, fill=PARCHMENT, stroke=INK, stroke_width=4))
    picture.add(icon(face, 0, 0, 68, _FACE_COLOURS[face]))
    return picture.svg()


def app_icon_svg() -> str:
    picture = _round_picture("Diskwars Builder", 32)
    picture.add(
        circle(0, 0, 48, GOLD, darker(GOLD, 0.65), 3),
        circle(0, 0, 39, darker(BLOOD, 0.25), darker(GOLD, 0.65), 2),
        path(rays(0, 0, 38, 12), BLOOD),
        icon("battle-ability", 0, 2, 53, darker(BLOOD, 0.7)),
        icon("battle-ability", 0, 0, 53, PARCHMENT),
    )
    return picture.svg()
