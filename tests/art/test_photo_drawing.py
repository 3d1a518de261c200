"""A player's pictures, as QtSvg and WeasyPrint draw them."""

import pytest

from builder.app.ui.pictures import entry_svg
from builder.art.disk import disk_svg
from builder.art.terrain import terrain_svg
from builder.model.army import Army, Regiment
from builder.model.components import TerrainSide
from builder.model.pack import CORRECTIONS
from builder.printing.cut_outs import pieces_of
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_html
from tests.art.drawing import on_paper, on_screen
from tests.photographs import BLUE, GREEN, RED, UPRIGHT, YELLOW, colour_at, photo, quarters

WHITE = (255, 255, 255)


@pytest.fixture(params=[on_screen, on_paper])
def draw(request, qapp):
    return request.param


def test_a_picture_is_cut_to_its_disk_or_outline(draw, catalogue):
    disk = draw(disk_svg(catalogue.disks["teclis"].but(photo=photo(whole=True)), catalogue))
    assert quarters(disk) == UPRIGHT and quarters(disk, 0.06) == [WHITE] * 4
    wedge = draw(terrain_svg([(-60, -40), (60, -40), (-60, 40)], TerrainSide(name="", photo=photo())))
    assert quarters(wedge, 0.2)[0] == RED and colour_at(wedge, 0.8, 0.8) == WHITE


@pytest.mark.parametrize("deck", ["command_cards", "deployment_cards", "scenario_cards"])
def test_a_card_has_its_picture_as_illustration_or_as_its_face(draw, catalogue, deck):
    card = next(iter(getattr(catalogue, deck).values()))
    illustrated = draw(entry_svg(card.but(photo=photo()), catalogue))
    assert [colour_at(illustrated, x, 0.18) for x in (0.4, 0.6)] == [RED, GREEN]
    assert quarters(draw(entry_svg(card.but(photo=photo(whole=True)), catalogue))) == UPRIGHT


def test_a_wide_piece_is_printed_on_its_side_with_both_pictures(draw, catalogue):
    sides = [TerrainSide(name="", photo=photo())] * 2
    outline = [(-120, -40), (120, -40), (120, 40), (-120, 40)]
    piece = pieces_of(next(iter(catalogue.terrain.values())).but(outline=outline, sides=sides), catalogue)[1]
    assert quarters(draw(piece.front), 0.2) == [GREEN, YELLOW, RED, BLUE]
    assert quarters(draw(piece.back), 0.2) == [BLUE, RED, YELLOW, GREEN]


def test_saving_ink_leaves_pictures_out(catalogue):
    disk = catalogue.disks["teclis"]
    plain = disk_svg(disk, catalogue, low_ink=True)
    assert disk_svg(disk.but(photo=photo()), catalogue, low_ink=True) == plain


def test_a_roster_gives_the_stats_over_a_photo_of_the_whole_disk(catalogue):
    def roster(attack):
        disk = catalogue.disks["teclis"].but(photo=photo(whole=True), attack=attack)
        library = catalogue.with_packs(CORRECTIONS.holding([disk]))
        return roster_html([Army(regiments=[Regiment(hero="teclis")])], library, PrintOptions())

    assert photo().data in roster(8) and roster(8) != roster(9)
