import pypdfium2
import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.scenario import Label, Marker
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.printing.options import PrintOptions
from builder.printing.pdf import to_pdf
from builder.printing.scenario_sheet import scenario_html
from tests.scenarios.drafts import draft, piece


def pages(scenarios, catalogue, options=None, **more):
    pdf = pypdfium2.PdfDocument(
        to_pdf(scenario_html(scenarios, catalogue, options or PrintOptions(), **more))
    )
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_shipped_scenario_fits_one_page(catalogue, paper):
    scenarios = [read_document(path, catalogue).document for path in example_files("scenario")]
    assert len(pages(scenarios, catalogue, PrintOptions(paper=paper), slips=False)) == len(scenarios)


def test_a_piece_is_given_by_its_side_place_and_turn(catalogue):
    scenario = draft(pieces=(piece(254, 508, side=1, angle=-30),))
    (sheet,) = pages([scenario], catalogue, PrintOptions(unit="in"))
    assert "1 Gully 10 in 20 in 330°" in sheet and "Gully (back: Rocks) Rough. Dangerous." in sheet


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
    assert "score 20 points" in text and "70 Rocks 16.9 cm" in text
