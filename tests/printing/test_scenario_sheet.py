from pathlib import Path

import pypdfium2
import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.scenario import Label, Marker
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.packs.pairing import catalogue_for
from builder.printing.options import PrintOptions
from builder.printing.pdf import to_pdf
from builder.printing.scenario_cut_outs import line_sections, scenario_pieces
from builder.printing.scenario_sheet import scenario_html
from builder.scenarios.layout import field_of, scenario_layout
from builder.scenarios.story_text import story_text
from tests.scenarios.drafts import draft, lined, piece, zone

PAY_WAGON = Path(__file__).parents[1] / "scenarios" / "samples" / "pay-wagon.scenario.json"


def pages(scenarios, catalogue, options=None, **more):
    pdf = pypdfium2.PdfDocument(
        to_pdf(scenario_html(scenarios, catalogue, options or PrintOptions(), **more))
    )
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_shipped_scenario_without_events_fits_one_page(catalogue, paper):
    scenarios = [read_document(path, catalogue).document for path in example_files("scenario")]
    scenarios = [scenario for scenario in scenarios if not scenario.events]
    assert len(pages(scenarios, catalogue, PrintOptions(paper=paper), slips=False)) == len(scenarios)


def test_the_longest_shipped_story_fits_two_pages(catalogue):
    scenarios = [read_document(path, catalogue).document for path in example_files("scenario")]
    longest = max(scenarios, key=lambda each: len(each.events + each.named_rules) + len(each.pieces))
    assert longest.events and len(pages([longest], catalogue, PrintOptions(paper="letter"))) <= 2


def test_a_piece_is_given_by_its_side_place_and_turn(catalogue):
    scenario = draft(pieces=(piece(254, 508, side=1, angle=-30),))
    (sheet,) = pages([scenario], catalogue, PrintOptions(unit="in"))
    assert (
        "1 Gully turned 330° 10 in from west 16 in from south" in sheet
        and "Gully (back: Rocks) Rough. Dangerous." in sheet
    )


def test_zones_and_lines_are_laid_from_the_nearest_edges_in_round_measures(catalogue):
    river = ("river", (0, 303), (455, 452), (914, 640))
    (sheet,) = pages([lined(draft({"zones": (zone(702),)}), river)], catalogue)
    assert (
        "River 7 cm wide, from on the west edge 30 cm from north through in the middle in the middle" in sheet
    )
    assert "to on the east edge 27 cm from south" in sheet
    assert "Plain Zone for South 21 cm from east on the south edge" in sheet


def test_every_way_to_win_is_under_victory(catalogue):
    scenario = read_document(PAY_WAGON, catalogue).document
    text = " ".join(pages([scenario], catalogue))
    victory = text.partition("Victory")[2].partition("Seats")[0]
    lines = story_text(scenario, catalogue_for(scenario, catalogue)).victory
    assert len(lines) > 2 and all(line.text in victory for line in lines if not line.secret)


def test_a_river_is_cut_out_at_true_size_in_lengths_that_fit_the_paper(catalogue):
    scenario = lined(draft(), ("river", (0, 300), (300, 480), (620, 420), (914, 600)))
    (laid,) = scenario_layout(scenario, catalogue).pieces
    sections = line_sections(laid.card.line, laid, field_of(scenario, catalogue))
    assert sum(each.length for each in sections) == pytest.approx(laid.card.line.length, rel=0.02)
    assert all(each.width < 198 and each.height < 260 for each in scenario_pieces(scenario, catalogue))
    with_pieces = pages([scenario], catalogue, PrintOptions(cut_outs=True))
    assert 1 < len(with_pieces) <= 4 and "Pieces to cut out" in with_pieces[-1]


def test_secret_objectives_are_only_on_the_slips_even_when_faulty(catalogue):
    secrets = (
        Goal(kind="destroy", disks=Filter(disks=("teclis",)), secret=True),
        Goal(kind="hold", place="marker", secret=True),
    )
    sheet, slips = pages([draft({"goals": secrets})], catalogue)
    assert "Teclis" not in sheet and "marker" not in sheet and "A secret objective cannot be met" in sheet
    assert "Teclis" in slips and slips.count("For the eyes of") == 2 and "You have none" in slips


def test_a_game_night_pack_judges_each_roster_by_its_seat(catalogue):
    army = read_document(example_files("army")[0], catalogue).document
    text = " ".join(pages([draft({"handicap": -9})], catalogue, armies=[army, army]))
    south, north = text.split("Seat: North")
    assert "Seat: South (9 points less a hero)" in south and "Not legal" in south and "Faults" not in north


def test_a_roster_leaves_out_its_deployment_cards_where_the_scenario_lays_the_zones(catalogue):
    army = read_document(example_files("army")[0], catalogue).document.but(deployment_cards=("spearhead",))
    for mode, shown in (("fixed", False), ("setup", True)):
        html = scenario_html([draft(zone_mode=mode)], catalogue, PrintOptions(), armies=[army, army])
        assert ("Spearhead" in html) == shown


def test_what_users_type_stays_text(catalogue):
    markup = "<img src=x>&"
    scenario = draft(
        {"name": markup},
        name=markup,
        briefing=markup,
        credit=markup,
        markers=(Marker(id="m", name=markup + "橋", x=99, y=99),),
        labels=(Label(id="l", text=markup + "橋", x=300, y=300),),
    )
    assert "<img" not in scenario_html([scenario], catalogue, PrintOptions())


def test_a_long_scenario_loses_nothing_off_the_page(catalogue):
    goals = tuple(Goal(kind="reach", points=points) for points in range(1, 21))
    pieces = tuple(piece(100 + n, 400) for n in range(70))
    text = " ".join(
        pages([draft({"goals": goals}, {"goals": goals[:1]}, pieces=pieces, rounds=20)], catalogue)
    )
    assert "score 20 points" in text and "70 Rocks 17 cm from west" in text
