"""Cards, all upright and of one size. The long side is as long as a deployment zone is wide, as shipped."""

from typing import Literal

from builder.art.disk import race_colour
from builder.art.icons import icon
from builder.art.lettering import letters
from builder.art.palette import (
    FELT,
    GOLD,
    GREY,
    INK,
    PARCHMENT,
    STRATEGY_COLOURS,
    WHITE,
    darker,
    lighter,
    mix,
)
from builder.art.photos import photo_shapes
from builder.art.scatter import bounds, rounded_path
from builder.art.svg import XY, Area, Picture, box, circle, circle_path, path, polygon, rays, star, translated
from builder.art.terrain import side_footprint, side_outline, side_shapes
from builder.art.text_fitting import draw_heading, draw_paragraphs
from builder.english.components import card_lines, origin_label, restriction, terrain_lines
from builder.english.goals import describe_goal
from builder.english.notes import note_lines
from builder.english.words import counted
from builder.model.catalogue import Catalogue
from builder.model.components import (
    CommandCard,
    DeploymentCard,
    Entry,
    PicturedEntry,
    ScenarioCard,
    TerrainCard,
)
from builder.model.photo import Photo
from builder.model.vocabulary.terms import Strategy

CARD_WIDTH = 63
CARD_HEIGHT = 88
Deck = Literal["command", "deployment", "scenario", "terrain"]
DECK_COLOURS: dict[Deck, str] = {
    "command": "#7a2226",
    "deployment": "#8a5a22",
    "scenario": "#56397d",
    "terrain": "#3d6338",
}

_MIDDLE = CARD_WIDTH / 2
_TEXT_WIDTH = 54
_GOES_BEFORE: dict[Strategy, str] = {
    "steady": "before Devious",
    "devious": "before Bold",
    "bold": "before Steady",
    "slow": "goes last",
}

_WHOLE_CARD: Area = (0.15, 0.15, 62.7, 87.7)
# Where each kind of card has its illustration.
_WINDOWS: dict[type[Entry], Area] = {
    CommandCard: (3, 12.5, 57, 31.5),
    DeploymentCard: (3, 12.5, 57, 38.5),
    ScenarioCard: (3, 12.5, 57, 20),
}


def card_photo_frame(card: PicturedEntry, whole: bool) -> tuple[XY, ...]:
    """The outline that a picture on this card fills."""
    left, top, width, height = _WHOLE_CARD if whole else _WINDOWS[type(card)]
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def _shown_photo(card: PicturedEntry, low_ink: bool) -> Photo | None:
    return None if low_ink else card.photo


class _CardPicture(Picture):
    """A frame in one colour, with a title on top and a parchment panel below."""

    def __init__(self, title: str, colour: str, low_ink: bool) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT, title)
        self.low_ink = low_ink
        self.colour = colour
        self.deep = darker(colour, 0.55)
        self.ground = WHITE if low_ink else colour
        self.paper = WHITE if low_ink else PARCHMENT
        self.on_frame = self.deep if low_ink else WHITE
        self.trim = self.deep if low_ink else GOLD
        frame = WHITE if low_ink else self.deep
        self.add(box(0.15, 0.15, 62.7, 87.7, rx=3.5, fill=frame, stroke=self.deep, stroke_width=0.3))

    def draw_panel(self, top: float, bottom: float, fill: str) -> None:
        self.add(box(3, top, 57, bottom - top, rx=1.5, fill=fill, stroke=self.trim, stroke_width=0.3))

    def draw_photo(self, card: PicturedEntry, photo: Photo) -> None:
        frame = card_photo_frame(card, photo.whole)
        edge = rounded_path(frame, 3.5 if photo.whole else 1.5)
        rim = path(edge, "none", self.deep if photo.whole else self.trim, 0.3)
        self.add(photo_shapes(photo, bounds(frame), edge), rim)

    def draw_corner_number(self, number: int) -> None:
        """A card's large number, out of the way of its picture."""
        self.add(
            circle(11, 20.5, 6.4, self.paper, self.trim, 0.7),
            letters(str(number), 11, 20.5, 6.8, self.deep, 7.8, 2),
        )

    def draw_banner(self, text: str, y: float) -> None:
        ribbon = [(5, y - 3), (58, y - 3), (56, y), (58, y + 3), (5, y + 3), (7, y)]
        self.add(path(polygon(ribbon), WHITE if self.low_ink else self.deep, self.trim, 0.3))
        draw_heading(self, text, _MIDDLE, y, 2.6, 45, self.on_frame)

    def draw_name(self, text: str) -> None:
        draw_heading(self, text, _MIDDLE, 7.2, 4, 54, self.on_frame)

    def draw_rules(self, lines: list[str], top: float, bottom: float, size: float = 3.7) -> None:
        draw_paragraphs(self, lines, (_MIDDLE, (top + bottom) / 2), (_TEXT_WIDTH, bottom - top), size)

    def draw_footer(self, kind: str, entry: Entry) -> None:
        """Says what kind of card it is, and owns up to whatever is not as published."""
        label = origin_label(entry)
        if label:
            self.add(icon("house", 5.4, 84, 3, self.trim))
        line = f"{kind} · {label}" if label else kind
        draw_paragraphs(self, [line], (_MIDDLE, 84.1), (48, 4), 2.5, self.on_frame)

    def draw_sunburst(self, y: float, radius: float) -> None:
        if not self.low_ink:
            self.add(path(rays(_MIDDLE, y, radius, 16), lighter(self.colour, 0.16)))


def command_card_svg(card: CommandCard, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    face = _CardPicture(card.name, STRATEGY_COLOURS[card.strategy], low_ink)
    if photo := _shown_photo(card, low_ink):
        face.draw_photo(card, photo)
        if photo.whole:
            return face.svg()
        face.draw_corner_number(card.activations)
        face.add(
            circle(54, 18.5, 4.2, face.colour, face.trim, 0.4), icon(card.strategy, 54, 18.5, 5.4, WHITE)
        )
    else:
        face.draw_panel(12.5, 44, face.ground)
        face.draw_sunburst(27, 14.2)
        face.add(
            icon(card.strategy, 11, 27, 11, face.on_frame),
            icon(card.strategy, 52, 27, 11, face.on_frame),
            circle(_MIDDLE, 27, 10.8, face.paper, face.trim, 0.9),
            letters(str(card.activations), _MIDDLE, 27, 11.5, face.deep, 13, 2),
        )
    face.draw_name(card.name)
    face.draw_panel(44, 80.5, face.paper)
    face.draw_banner(f"{card.strategy}: {_GOES_BEFORE[card.strategy]}", 44)
    lines = card_lines(card, catalogue) + note_lines(card)
    if lines:
        face.draw_rules(lines, 48, 79.5)
    else:
        face.add(icon(card.strategy, _MIDDLE, 59.5, 17, mix(face.paper, face.colour, 0.25)))
        face.draw_rules([counted(card.activations, "activation")], 70, 78)
    if card.race:
        face.add(circle(57.6, 84, 1.6, race_colour(card.race, catalogue), face.trim, 0.3))
    face.draw_footer(restriction(card, catalogue) or "Any army", card)
    return face.svg()


def _draw_zone_diagram(face: _CardPicture, card: DeploymentCard, catalogue: Catalogue) -> None:
    """The zone against the three range bands, with a counter for each disk that it takes."""
    rules = catalogue.rules
    edge, span = 45.5, 29
    longest = max(rules.short_range, rules.medium_range, rules.long_range)
    chalk = GREY if face.low_ink else lighter(FELT, 0.55)
    for band in ("short", "medium", "long"):
        y = edge - span * rules.reach(band) / longest
        face.add(path(f"M25 {y:.2f}H57", "none", chalk, 0.2, stroke_dasharray="0.8 0.8"))
        face.add(letters(band, 52.5, y + 1.9, 1.5, face.on_frame if band == card.range else chalk, 10))
    depth = span * min(1, rules.reach(card.range) / longest)
    tint = WHITE if face.low_ink else mix(FELT, GOLD, 0.45)
    face.add(box(26, edge - depth, 20, depth, fill=tint, stroke=face.trim, stroke_width=0.4))
    across = min(card.disks, 5)
    pitch = min(5.6, 19 / across)
    step = min(pitch, depth / -(-card.disks // across))
    counters = "".join(
        circle_path(
            36 + (i % across - (across - 1) / 2) * pitch, edge - (i // across + 0.6) * step, step * 0.42
        )
        for i in range(card.disks)
    )
    face.add(
        path(counters, face.paper, face.deep, 0.35),
        path(f"M24 {edge}H58", "none", face.on_frame, 0.7),
        circle(13.8, 27, 7.8, face.paper, face.trim, 0.7),
        letters(str(card.disks), 13.8, 27, 8, face.deep, 9, 2),
        letters("disk" if card.disks == 1 else "disks", 13.8, 39, 2.4, face.on_frame),
    )


def deployment_card_svg(card: DeploymentCard, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    face = _CardPicture(card.name, DECK_COLOURS["deployment"], low_ink)
    if photo := _shown_photo(card, low_ink):
        face.draw_photo(card, photo)
        if photo.whole:
            return face.svg()
        face.draw_corner_number(card.disks)
    else:
        face.draw_panel(12.5, 51, WHITE if low_ink else FELT)
        _draw_zone_diagram(face, card, catalogue)
    face.draw_name(card.name)
    face.draw_panel(51, 80.5, face.paper)
    face.draw_banner(f"{card.range} range", 51)
    lines = card_lines(card, catalogue) + note_lines(card)
    if lines:
        face.draw_rules(lines, 55, 79.5)
    else:
        face.add(icon("deployment", _MIDDLE, 67, 16, mix(face.paper, face.colour, 0.25)))
    face.draw_footer("Deployment", card)
    return face.svg()


def scenario_card_svg(card: ScenarioCard, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    face = _CardPicture(card.name, DECK_COLOURS["scenario"], low_ink)
    first, divide = 12.5, 46
    if photo := _shown_photo(card, low_ink):
        face.draw_photo(card, photo)
        if photo.whole:
            return face.svg()
        first, divide = 33.5, 58
    face.draw_name(card.name)
    halves = (
        (
            first,
            divide - 4,
            "scenario",
            "Face up: for everyone",
            card_lines(card, catalogue) + note_lines(card),
        ),
        (divide, 80.5, "hit", "Face down: your secret", [describe_goal(card.objective, catalogue)]),
    )
    for top, bottom, emblem, caption, lines in halves:
        start = top + (4.5 if top == divide else 1.5)
        face.draw_panel(top, bottom, face.paper)
        face.add(
            icon(
                emblem,
                _MIDDLE,
                (start + bottom) / 2 + 1,
                15 if photo else 21,
                mix(face.paper, face.colour, 0.08),
            )
        )
        face.add(letters(caption, _MIDDLE, start + 1.7, 1.9, face.colour, 50))
        face.draw_rules(lines, start + 4, bottom - 1)
    face.draw_banner(card.objective_name, divide)
    face.draw_footer("Scenario", card)
    return face.svg()


def terrain_card_svg(card: TerrainCard, catalogue: Catalogue, *, low_ink: bool = False) -> str:
    """The card that has the rules of both sides on one face."""
    face = _CardPicture(card.name, DECK_COLOURS["terrain"], low_ink)
    note = note_lines(card)
    note_depth = 15 if note else 0
    share = (78.5 - note_depth) / len(card.sides)
    for index, side in enumerate(card.sides):
        top = 3 + index * share
        face.draw_panel(top, top + share - 1, face.paper)
        face.draw_panel(top, top + 15, WHITE if low_ink else lighter(FELT, 0.08))
        outline = side_outline(card, index)
        left, upper, width, height = bounds(outline)
        scale = min(19 / max(width, 1), 12.5 / max(height, 1))
        piece = side_shapes(side_footprint(card, index), side, low_ink)
        face.add(
            translated(
                piece, 14.5 - (left + width / 2) * scale, top + 7.5 - (upper + height / 2) * scale, scale
            )
        )
        draw_heading(face, side.name, 42, top + 7.5, 3.4, 31, face.on_frame)
        face.draw_rules(terrain_lines(side, catalogue), top + 15.7, top + share - 1.7, 3.3)
    if note:
        face.draw_panel(81.5 - note_depth, 80.5, face.paper)
        face.draw_rules(note, 82.2 - note_depth, 79.8, 3.3)
    face.draw_footer("Terrain", card)
    return face.svg()


def card_back_svg(deck: Deck = "command", *, low_ink: bool = False) -> str:
    back = _CardPicture("", DECK_COLOURS[deck], low_ink)
    back.draw_panel(3, 85, back.ground)
    if not low_ink:
        lattice = (
            star(7.5 + column * 8 + row % 2 * 4, 8 + row * 6, 2.2, 0.8, 4)
            for row in range(13)
            for column in range(7 - row % 2)
        )
        back.add(path("".join(lattice), darker(back.colour, 0.2)))
    back.add(
        path(star(_MIDDLE, 39, 23, 19, 16), WHITE if low_ink else GOLD, back.deep, 0.4),
        circle(_MIDDLE, 39, 17, WHITE if low_ink else back.deep, back.deep, 0.4),
        icon(deck, _MIDDLE, 39, 20, INK if low_ink else PARCHMENT),
    )
    back.draw_banner(deck, 71)
    return back.svg()
