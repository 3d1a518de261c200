from collections import Counter
from itertools import combinations

import pytest

from builder.art.ruler import ruler_svgs
from builder.art.svg import view_box
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.components import GivenKeyword, KeywordDefinition
from builder.model.pack import Pack
from builder.packs.edits import blanks
from builder.printing.cut_outs import AREA_WIDTH, lay_out, pieces_of
from builder.printing.options import PAPER_SIZES, PrintOptions
from builder.printing.print_and_play import Selection, army_selection, pack_selection, print_and_play_html


def with_rules(catalogue, **changes):
    return Catalogue(catalogue.packs.values(), catalogue.rules.but(**changes))


@pytest.mark.parametrize(
    ("disk", "diameter", "paper"),
    [("teclis", 48, "a4"), ("karl-franz", 60, "letter"), ("steam-tank", 80, "a4")],
)
def test_a_disk_measures_its_diameter_and_its_back_lies_behind_it(catalogue, printout, disk, diameter, paper):
    chosen = Selection(entries=(catalogue.disks[disk],))
    pdf = printout(print_and_play_html(chosen, catalogue, PrintOptions(paper=paper)))
    left, top, right, bottom = pdf.ink(0)
    assert (right - left, bottom - top) == pytest.approx((diameter, diameter), abs=0.3)
    width = PAPER_SIZES[paper][0]
    assert pdf.ink(1) == pytest.approx([width - right, top, width - left, bottom], abs=0.3)
    assert catalogue.disks[disk].name in pdf.texts[0]


def test_a_changed_diameter_changes_the_disk(catalogue, printout):
    chosen = Selection(entries=(catalogue.disks["teclis"],))
    pdf = printout(
        print_and_play_html(chosen, with_rules(catalogue, small_diameter=41), PrintOptions(backs=False))
    )
    left, _, right, _ = pdf.ink(0)
    assert right - left == pytest.approx(41, abs=0.3)
    assert len(pdf.pages) == 1


def test_the_scale_bar_is_ten_centimetres(catalogue, printout):
    page = printout(print_and_play_html(Selection(ruler=True), catalogue, PrintOptions())).pages[0]
    image = page.render(scale=10 * 25.4 / 72).to_pil().convert("L")
    rows = (image.crop((0, y, image.width, y + 1)).tobytes() for y in range(image.height - 90, image.height))
    longest = max(len(run) for row in rows for run in bytes(grey < 128 for grey in row).split(b"\0"))
    assert longest / 10 == pytest.approx(100, abs=0.3)


def test_a_changed_range_changes_the_ruler(catalogue, printout):
    shorter = with_rules(catalogue, short_range=50, medium_range=100, long_range=170)
    usual, changed = (
        printout(print_and_play_html(Selection(ruler=True), c, PrintOptions())) for c in (catalogue, shorter)
    )
    assert "30.5 cm" in usual.text
    assert "17 cm" in changed.text
    assert "30.5 cm" not in changed.text
    left, _, right, _ = changed.ink(0)
    assert right - left == pytest.approx(170, abs=0.5)


def test_the_parts_of_a_long_ruler_fit_the_page_and_follow_on(catalogue):
    parts = [view_box(part) for part in ruler_svgs(catalogue.rules.but(long_range=700), "in")]
    assert [left + 0.5 for left, *_ in parts] == [0, 175, 350, 525]
    assert all(175 < width <= AREA_WIDTH for _, _, width, _ in parts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_whole_box_is_laid_out_with_nothing_lost_or_overlapping(catalogue, paper):
    entries = pack_selection(catalogue.packs["core"]).entries
    pieces = [piece for entry in entries for piece in pieces_of(entry, catalogue)]
    sheets = lay_out(pieces, paper)
    assert Counter(piece for sheet in sheets for piece, _, _ in sheet.placed) == Counter(pieces)
    for sheet in sheets:
        boxes = [(x, y, x + piece.width, y + piece.height) for piece, x, y in sheet.placed]
        assert all(right <= sheet.width and bottom <= sheet.height for _, _, right, bottom in boxes)
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_terrain_larger_than_the_paper_is_tiled_and_its_back_follows(catalogue, printout):
    wedge = catalogue.terrain["lake-hill"].but(outline=((0, 0), (300, 0), (0, 400)))
    pdf = printout(print_and_play_html(Selection(entries=(wedge,)), catalogue, PrintOptions()))
    assert len(pdf.pages) == 10
    for front in (0, 2, 4):
        left, top, right, bottom = pdf.ink(front, 2)
        assert pdf.ink(front + 1, 2) == pytest.approx([210 - right, top, 210 - left, bottom], abs=1.1)


def test_an_army_prints_each_copy_and_names_what_is_missing(catalogue, printout):
    army = Army(
        regiments=(Regiment(hero="teclis", units=("high-mage", "high-mage", "lost-disk")),),
        command_cards=("attack",),
    )
    pdf = printout(
        print_and_play_html(army_selection([army], catalogue), catalogue, PrintOptions(backs=False))
    )
    assert pdf.text.count("High Mage") == 2
    assert all(name in pdf.text for name in ("Teclis", "Attack", "Range ruler", "Wound", "lost-disk"))


@pytest.mark.parametrize(("copies", "pages"), [(3, 1), (20, 2)])
def test_a_new_keyword_is_explained_under_the_pieces_if_there_is_room(catalogue, printout, copies, pages):
    keyword = KeywordDefinition(id="slippery", name="Slippery", own_rule="It wriggles free.")
    disk = blanks("empire")["unit"].but(name="Frogs", new_keywords=[GivenKeyword(keyword=keyword)])
    selection = Selection("Bog", (disk,) * copies)
    known = catalogue.with_packs(Pack(id="bog", name="Bog", disks=[disk], keywords=[keyword]))
    printed = printout(print_and_play_html(selection, known, PrintOptions(paper="letter", backs=False)))
    assert len(printed.pages) == pages and "It wriggles free." in printed.texts[-1]
