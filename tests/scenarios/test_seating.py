from pathlib import Path

import pytest

from builder.cli.main import main
from builder.formats.documents import read_document, write_document
from builder.model.army import Army, Regiment
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.printing.options import PrintOptions
from builder.printing.scenario_sheet import seat_roster_context
from builder.scenarios.items import with_seat
from builder.scenarios.seating import check_seat, default_seats

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def chapter(catalogue):
    names = ("handicap.scenario.json", "handicap-south.txt", "handicap-north.txt")
    return [read_document(SAMPLES / name, catalogue).document for name in names]


def test_armies_sit_where_they_are_legal_in_whatever_order_they_come(catalogue, chapter):
    scenario, south, north = chapter
    assert default_seats(scenario, [south, north], catalogue) == [0, 1]
    assert default_seats(scenario, [north, south, south, south], catalogue) == [1, 0, 0, 1]
    assert default_seats(scenario, [south], catalogue, taken=[0]) == [1]


def test_a_roster_for_a_seat_has_its_budget_and_initiative(catalogue, chapter):
    scenario, _, north = chapter
    context = seat_roster_context(scenario, 1, north, catalogue, PrintOptions(), None)
    assert context["report"].legal and context["glance"].initiative == 3
    assert context["glance"].points == context["regiments"][0].points == (38, 41)


def test_validate_and_battle_agree_on_an_army_that_cannot_play_for_the_objective(
    catalogue, chapter, tmp_path
):
    scenario, south, _ = chapter
    goal = Goal(kind="reach", edge="north", disks=Filter(traits=["cavalry"]), points=1)
    scenario = with_seat(scenario, 0, goals=(goal,)).but(objective_mode="fixed")
    riders = Army(
        regiments=[Regiment(hero="luthor-huss", units=["huntsmen", "knights-panther"])],
        command_cards=south.command_cards,
    )
    on_foot = Army(
        regiments=[Regiment(hero="karl-franz", units=["huntsmen"])], command_cards=["push", "rally"]
    )
    field, army = str(tmp_path / "a.scenario.json"), str(tmp_path / "a.army.json")
    write_document(Path(field), scenario, catalogue)
    for listed, code in ((riders, 0), (on_foot, 1)):
        write_document(Path(army), listed, catalogue)
        assert check_seat(scenario, 0, listed, catalogue).legal == (code == 0)
        assert main(["validate", army, "--scenario", field, "--seat", "1"]) == code
        assert main(["battle", army, army, "--scenario", field, "--seed", "1", "--bots", "random"]) == code
