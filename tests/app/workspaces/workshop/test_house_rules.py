import json

import pytest

from builder.battles.session import Session
from builder.cli.main import main
from builder.library.user_library import Library
from builder.model.rules import SETTINGS
from builder.model.scenario import pitched_battle
from tests.app.driving import (
    choose,
    click,
    click_button,
    dialogs,
    drag,
    menu,
    pdf_text,
    press,
    saving_pdf,
    words,
)
from tests.app.workspaces.workshop.crafting import enter, named
from tests.engine.table import Table


@pytest.fixture
def rules(window):
    menu(window, "Tools", "House rules")
    return window.current.rules_page


def test_a_changed_range_changes_the_ruler_the_printout_and_play(window, rules, tmp_path):
    designer = window.open_document(pitched_battle(2))
    canvas = designer.canvas
    canvas.setFocus()
    press("D")
    start, end = (canvas.camera.pixel(x, 400).toPoint() for x in (300, 520))
    drag(canvas, start, canvas, end)
    ruler = canvas.tools["ruler"]

    def refusal():
        table = Table(rules=window.session.catalogue.rules.changes_from(Library(tmp_path).catalogue().rules))
        archer, target = table.add("reikland-crossbowmen", 300), table.enemy(x=570)
        table.activate(archer)
        return table.why_not("shoot", archer, target)

    assert "long range" in ruler.reading and refusal()
    menu(window, "Tools", "House rules")
    enter(rules.rows["medium_range"].control, 25)
    assert "medium range" in ruler.reading and not refusal()

    press("Ctrl+N")
    with dialogs(saving_pdf(tmp_path / "ruler.pdf")):
        menu(window, "File", "Print and play")
    printed = pdf_text(tmp_path / "ruler.pdf")
    assert "25 cm" in printed and "15.2 cm" not in printed and "House rules" in printed
    battle = Session.begin(window.session.catalogue, pitched_battle(2), [window.current.document] * 2, 1)
    assert battle.notices[0] == "House rules “My house rules”. Medium range: 250 mm."


def test_every_setting_is_shown_and_marked_assumed_or_changed(rules):
    def shown():
        return {name for name, row in rules.rows.items() if row.isVisible()}

    assert shown() == set(SETTINGS)
    assert "assumed" in words(rules.rows["short_range"]) and "assumed" not in words(rules.rows["rounds"])
    enter(rules.rows["rounds"].control, 7)
    click_button(rules, "Changed")
    assert shown() == {"rounds"} and "was 5" in rules.rows["rounds"].reset_button.text()
    click(rules.rows["rounds"].reset_button)
    assert not shown()


def test_named_sets_switch_at_once_on_the_command_line_too(window, rules, tmp_path, capsys):
    listed = tmp_path / "four.txt"
    listed.write_text("Karl Franz: 4 Marienburg Swordsmen\nCards: Push, Rally")

    def is_legal():
        main(["validate", str(listed), "--json"])
        return json.loads(capsys.readouterr().out)["legal"]

    with dialogs(named("Hordes")):
        click_button(rules, "New set")
    enter(rules.rows["small_copies"].control, 4)
    assert is_legal() and window.session.catalogue.rules_name == "Hordes"
    choose(rules.sets, "The built-in rules")
    assert not is_legal() and rules.rows["small_copies"].control.value() == 3
    choose(rules.sets, "Hordes")
    click_button(rules, "Delete this set")
    assert not is_legal()
    press("Ctrl+Z")
    assert is_legal()


def test_a_switch_is_answered_yes_or_no(window, rules):
    row = rules.rows["disks_block_sight"]
    assert row.control.currentText() == "No"
    choose(row.control, "Yes")
    assert window.session.catalogue.rules.disks_block_sight and "was no" in row.reset_button.text()
    click(row.reset_button)
    assert row.control.currentText() == "No" and not window.session.catalogue.rules.disks_block_sight
