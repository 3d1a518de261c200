import re
from typing import get_args
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from builder.art import cards
from builder.art.disk import disk_back_svg, disk_svg, disk_token_svg
from builder.art.icon_shapes import SHAPES
from builder.art.icons import TOKEN_COLOURS, icon_svg, token_svg
from builder.art.lettering import can_letter, curved_letters, letters
from builder.art.svg import FONT, Picture, view_box
from builder.art.terrain import MARGIN, side_outline, terrain_shapes, terrain_svg
from builder.art.text_fitting import draw_heading
from builder.model.components import TerrainSide, Texture
from builder.model.vocabulary.terms import Face, Strategy

pytestmark = pytest.mark.usefixtures("qapp")

SVG = "{http://www.w3.org/2000/svg}"
ODD_NAMES = ["", "W" * 200, "近卫军" * 60, "حرس الملك", "Гвардия", '<b>&"x"</b>', "nul\0", "Ñandú", "\u0301"]


def paint(svg, width=100):
    renderer = QSvgRenderer(svg.encode())
    assert renderer.isValid()
    _, _, across, down = view_box(svg)
    image = QImage(width, round(width * down / across), QImage.Format.Format_ARGB32)
    image.fill(QColor(0, 0, 0, 0))
    painter = QPainter(image)
    renderer.render(painter, QRectF(image.rect()))
    painter.end()
    return image


def pixels(svg):
    image = paint(svg)
    return bytes(image.constBits())


def text_boxes(svg):
    """Left, right and baseline of each line, in the font that Qt really finds."""
    for line in ElementTree.fromstring(svg).iter(f"{SVG}text"):
        font = QFont(FONT)
        font.setPixelSize(100)
        font.setBold(line.get("font-weight") == "bold")
        half = QFontMetricsF(font).horizontalAdvance(line.text) * float(line.get("font-size")) / 200
        yield float(line.get("x")) - half, float(line.get("x")) + half, float(line.get("y"))


def all_cards(catalogue):
    for draw, deck in (
        (cards.command_card_svg, catalogue.command_cards),
        (cards.deployment_card_svg, catalogue.deployment_cards),
        (cards.scenario_card_svg, catalogue.scenario_cards),
        (cards.terrain_card_svg, catalogue.terrain),
    ):
        yield from ((draw, card) for card in deck.values())


def test_every_disk_is_true_to_size_and_looks_like_no_other(catalogue):
    faces = [disk_svg(disk, catalogue) for disk in catalogue.disks.values()]
    assert [view_box(face)[2] for face in faces] == [
        catalogue.rules.diameter(d.size) for d in catalogue.disks.values()
    ]
    assert len(set(map(pixels, faces))) == len(faces)


def test_a_disk_is_round_and_ringed_in_its_race_colour(catalogue):
    image = paint(disk_svg(catalogue.disks["teclis"], catalogue))
    assert image.pixelColor(8, 8).alpha() == 0
    assert image.pixelColor(15, 28).name() == catalogue.races["high-elves"].colour


@pytest.mark.parametrize(
    "change",
    [{"movement": None}, {"attack": 99}, {"counter": 0}, {"toughness": 12}, {"stamina": 3}, {"points": 9},
     {"traits": ("infantry", "elite")}, {"origin": "house"}, {"race": "from-a-missing-pack"}],
)  # fmt: skip
def test_the_face_shows_each_fact(catalogue, change):
    disk = catalogue.disks["orc-boyz"]
    assert pixels(disk_svg(disk.but(**change), catalogue)) != pixels(disk_svg(disk, catalogue))


def test_the_back_of_every_disk_keeps_its_text_inside_the_ring(catalogue):
    for disk in catalogue.disks.values():
        radius = catalogue.rules.diameter(disk.size) * 0.445
        for left, right, y in text_boxes(disk_back_svg(disk, catalogue)):
            assert max(-left, right) ** 2 + y**2 < radius**2, disk.name


def test_text_stays_on_every_card(catalogue):
    for draw, card in all_cards(catalogue):
        boxes = list(text_boxes(draw(card, catalogue)))
        assert boxes
        assert all(left > 3 and right < 60 and 3 < y < 87 for left, right, y in boxes), card.name


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_fits_and_stays_text(catalogue, name):
    card = cards.command_card_svg(catalogue.command_cards["attack"].but(name=name), catalogue)
    face = disk_svg(catalogue.disks["teclis"].but(name=name), catalogue)
    assert all(left > 3 and right < 60 for left, right, _ in text_boxes(card))
    assert all(left > -15 and right < 15 for left, right, _ in text_boxes(face))
    for svg in (card, face):
        tags = {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(svg).iter()}
        assert tags <= {"svg", "title", "g", "path", "rect", "text"}


@pytest.mark.parametrize("text", ["Ambush", "Засада"])
def test_a_heading_with_no_room_is_left_out(text):
    picture = Picture(100, 100)
    draw_heading(picture, text, 50, 50, 8, -3, "#000000")
    assert picture == Picture(100, 100)
    assert 'stroke-width="0"' in letters("Ambush", 50, 50, 8, "#000000", -3)


def test_lettering_keeps_to_its_room(catalogue):
    def points(markup):
        values = [float(n) for n in re.findall(r"-?[\d.]+", ElementTree.fromstring(markup).get("d"))]
        return list(zip(values[::2], values[1::2], strict=True))

    for name in [*(disk.name for disk in catalogue.disks.values()), "W" * 200]:
        assert can_letter(name)
        assert all(abs(x) <= 20.01 for x, _ in points(letters(name, 0, 0, 4, "#000000", 40)))
        assert all(y < -8 for _, y in points(curved_letters(name, 41.5, 146, 6.8, "#000000")))


def test_house_cards_are_marked(catalogue):
    for draw, card in all_cards(catalogue):
        assert "house" in draw(card.but(origin="house"), catalogue).lower()
    assert "house" not in cards.command_card_svg(catalogue.command_cards["attack"], catalogue).lower()


def test_low_ink_is_mostly_white(catalogue):
    def white_share(svg):
        image = paint(svg)
        colours = [image.pixelColor(x, y) for x in range(15, 85, 2) for y in range(15, 85, 2)]
        return sum(colour.lightness() > 235 for colour in colours) / len(colours)

    for draw, entry in [(disk_svg, catalogue.disks["teclis"]), next(all_cards(catalogue))]:
        assert (
            white_share(draw(entry, catalogue))
            < 0.3
            < 0.5
            < white_share(draw(entry, catalogue, low_ink=True))
        )


def test_every_icon_is_different():
    assert {*get_args(Strategy), *get_args(Face), *TOKEN_COLOURS} <= set(SHAPES)
    pictures = [*map(icon_svg, (*SHAPES, "app")), *map(token_svg, TOKEN_COLOURS)]
    assert len(set(map(pixels, pictures))) == len(pictures)


@pytest.mark.parametrize("texture", get_args(Texture))
def test_terrain_keeps_inside_a_hollow_outline_and_is_the_same_each_time(texture):
    horseshoe = ((0, 0), (60, 0), (60, 100), (132, 100), (132, 0), (192, 0), (192, 160), (0, 160))
    svg = terrain_svg(horseshoe, TerrainSide(name="Bend", texture=texture))
    image = paint(svg, 192 + 2 * MARGIN)
    assert all(image.pixelColor(x, y).alpha() == 0 for x in range(72, 128, 2) for y in range(0, 96, 2))
    assert image.pixelColor(30, 80).alpha() == 255
    assert 0 < image.pixelColor(1, 80).alpha() < 255
    terrain_shapes.cache_clear()
    assert terrain_svg(horseshoe, TerrainSide(name="Bend", texture=texture)) == svg


@pytest.mark.parametrize(
    "outline", [((0, 0),) * 3, ((0, 0), (50, 0), (99, 0)), ((-1e4, -1e4), (1e4, 0), (0, 1e4))]
)
def test_flat_and_huge_outlines_draw_at_a_bounded_cost(outline):
    for texture in get_args(Texture):
        svg = terrain_svg(outline, TerrainSide(name="Odd", texture=texture), cut_out=True)
        assert QSvgRenderer(svg.encode()).isValid()
        assert len(svg) < 300_000


def test_the_second_side_is_the_mirror_image(catalogue):
    card = catalogue.terrain["lake-hill"].but(outline=((1, 2), (30, 4), (5, 60)))
    assert side_outline(card, 1) == ((-1, 2), (-30, 4), (-5, 60))


def test_a_token_has_the_size_and_colour_of_its_disk_with_far_less_to_draw(catalogue):
    disk = catalogue.disks["karl-franz"]
    token, face = disk_token_svg(disk, catalogue), disk_svg(disk, catalogue)
    assert view_box(token) == view_box(face) and catalogue.races[disk.race].colour in token
    assert len(token) < len(face) / 3
