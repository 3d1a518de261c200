"""Building an army for a seat of a scenario."""

import pytest

from builder.formats.documents import read_document, write_document
from builder.model.scenario import pitched_battle
from builder.scenarios.items import with_seat
from tests.app.driving import (
    choose,
    click,
    click_button,
    dialogs,
    menu,
    pdf_text,
    press,
    saving_pdf,
    wait_for,
    words,
)
from tests.app.workspaces.army.test_building import add, codes


@pytest.fixture
def uphill(tmp_path, catalogue):
    """A scenario's file. Its second seat, North, has one regiment and 8 points more."""
    scenario = with_seat(pitched_battle(2).but(name="Uphill"), 1, regiments=1, handicap=8)
    write_document(path := tmp_path / "uphill.scenario.json", scenario, catalogue)
    return path


def take_north(window, path=None):
    def choose_seat(dialog):
        if path:
            with dialogs(path):
                click_button(dialog, "Add a file…")
        assert "1 regiment, +8 points for each hero" in dialog.seats.item(1).text()
        dialog.seats.setFocus()
        press("End")
        click(dialog.build)

    with dialogs(choose_seat):
        menu(window, "Army", "Build for a scenario")


def test_the_budget_checks_completion_initiative_and_roster_go_by_the_seat(window, army, uphill, tmp_path):
    add("karl", "huntsmen")
    take_north(window, uphill)
    assert "For North in “Uphill”" in words(army.seat_bar)
    (regiment,) = army.sheet.regiments
    assert regiment.bar.text == "8 / 41 · 33 left" and army.summary.summary.initiative == 33
    assert not army.header.regiments.isEnabled()

    def spend_all(dialog):
        choose(dialog.unspent, "Spend every point")
        wait_for(dialog.recruit.isEnabled)
        click(dialog.recruit)

    with dialogs(spend_all):
        press("Ctrl+K")
    press("Ctrl+2")
    add("attack", "rally")
    assert regiment.bar.text == "41 / 41 · all spent" and codes(army) == []
    with dialogs(saving_pdf(tmp_path / "north.pdf")):
        press("Ctrl+P")
    text = pdf_text(tmp_path / "north.pdf")
    assert all(part in text for part in ("Seat: North", "Uphill", "41 of 41 points", "initiative +0"))
    assert "not legal" not in text.casefold()
    click(army.seat_bar.leave)
    assert codes(army) == ["points"] and not army.seat_bar.isVisible()


def test_a_random_army_spends_the_handicap_and_keeps_its_seat_when_opened_again(
    window, army, uphill, tmp_path
):
    choose(army.header.format, "Core: Empire")
    take_north(window, uphill)
    press("Ctrl+R")
    hero = army.model.state.hero_of(0)
    assert army.model.state.report.legal and army.model.state.summary.points.spent > hero.points
    with dialogs(saved := tmp_path / "mine.army.json"):
        press("Ctrl+Shift+S")
    press("Ctrl+W")
    window.open_paths([saved])
    assert window.current.seat_bar.isVisible() and window.current.model.state.report.legal
    assert not window.current.modified
    press("Ctrl+W")
    uphill.unlink()
    window.open_paths([saved])
    assert codes(window.current) == ["points"]
    assert "can no longer be found" in window.statusBar().currentMessage()


def test_the_seat_follows_its_scenario_in_another_tab(window, army, uphill):
    add("karl")
    window.open_paths([uphill])
    designer = window.current
    window.bring_forward(army)
    take_north(window)
    window.bring_forward(designer)
    designer.edit("handicap", with_seat(designer.document, 1, handicap=-3))
    window.bring_forward(army)
    assert army.sheet.regiments[0].bar.text == "0 / 30 · 30 left"


def test_a_test_battle_starts_in_the_seat(window, army, uphill):
    take_north(window, uphill)
    press("Ctrl+R")

    def look(dialog):
        assert dialog.scenario.currentText().startswith("Uphill") and not dialog.problems.text()
        assert dialog.setup.seats[1].army == army.named
        dialog.reject()

    with dialogs(look):
        click_button(army, "Test battle")


def test_the_list_as_text_goes_by_the_seat_and_reads_back(window, army, uphill, tmp_path, catalogue):
    take_north(window, uphill)
    add("karl", "steam tank", "knights panther", "huntsmen", "marienburg", "marienburg")
    press("Ctrl+2")
    add("attack", "rally")
    press("Ctrl+3")
    add("earthworks")
    with dialogs(path := tmp_path / "list.txt"):
        press("Ctrl+E")
    text = path.read_text(encoding="utf-8")
    assert "(41/41 points)" in text and "Built for North in “Uphill”" in text and "Not legal" not in text
    assert "House designs, which are in no box: Earthworks" in text
    assert read_document(path, catalogue).document == army.document


def test_the_lab_tries_the_army_in_its_seat_against_armies_that_suit_the_other(window, army, uphill):
    take_north(window, uphill)
    press("Ctrl+R", "Ctrl+Shift+L")
    experiment = window.current.model.choices.experiment()
    assert (experiment.settings.scenario.name, experiment.settings.seat) == ("Uphill", 1)
    assert "Your army plays as North. Each hero has 8 recruitment points more" in words(window.current)
