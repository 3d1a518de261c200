from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from builder.app.ui.widgets import ShortenedLabel
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.pack import Pack
from tests.app.driving import (
    choose,
    click,
    click_button,
    click_on,
    dialogs,
    drag,
    menu,
    pdf_text,
    press,
    saving_pdf,
    spot,
    type_text,
    wait_for,
    words,
)


def add(*names):
    for name in names:
        press("Ctrl+F")
        type_text(name)
        press("Return")


def codes(workspace):
    return [fault.code for fault in workspace.model.state.report.errors]


def click_fault(workspace, code):
    checks = workspace.checks
    item = checks.list.item([fault.code for fault in checks.faults].index(code))
    checks.list.scrollToItem(item)
    click(checks.list.viewport(), checks.list.visualItemRect(item).center())


@pytest.mark.parametrize("race", ["empire", "high-elves", "orcs", "chaos"])
def test_a_core_army_from_the_start_page_to_its_roster(window, catalogue, tmp_path, race):
    plan = read_document(
        next(p for p in example_files() if p.name == f"{race}.army.json"), catalogue
    ).document
    first, second = plan.regiments
    click_button(window, "New army")
    army = window.current
    disks = army.picker.page.shelf
    choose(army.header.format, f"Core: {catalogue.races[race].name}")
    click(army.header.name)
    type_text("The Test Host")

    for disk in first.disks:
        click_on(disks, disk)
    press("Ctrl+Down")
    add(*(catalogue.disks[disk].name for disk in second.disks))
    press("Ctrl+2")
    for card in plan.command_cards:
        click_on(army.picker.page.shelf, card)
    press("Ctrl+3")
    deployments, zones = army.picker.page.shelf, list(catalogue.deployment_cards)[:2]
    click_on(deployments, zones[0])
    drag(deployments.viewport(), spot(deployments, zones[1]), army.sheet)
    assert codes(army) == []

    press("Ctrl+1")
    stranger = next(d for d in catalogue.disks.values() if d.race != race and not d.is_hero)
    add(stranger.name)
    assert {"race", "points"} <= set(codes(army))
    assert "to mend" in army.checks.verdict.text()
    click_fault(army, "race")
    press("Delete")
    assert "Legal" in army.checks.verdict.text()

    with dialogs(tmp_path / "host"):
        press("Ctrl+Shift+S")
    built = army.document
    press("Ctrl+W")
    with dialogs(tmp_path / "host.army.json"):
        press("Ctrl+O")
    assert window.current is not army
    assert window.current.document == built
    assert [Counter(r.disks) for r in built.regiments] == [Counter(r.disks) for r in plan.regiments]
    assert (built.command_cards, list(built.deployment_cards)) == (plan.command_cards, zones)

    with dialogs(saving_pdf(tmp_path / "host.pdf")):
        click_button(window, "Roster PDF")
    text = pdf_text(tmp_path / "host.pdf").casefold()
    entries = [catalogue.disks[disk] for disk in first.disks + second.disks]
    entries += [catalogue.command_cards[card] for card in plan.command_cards]
    entries += [catalogue.deployment_cards[card] for card in zones]
    assert [entry.name for entry in entries if entry.name.casefold() not in text] == []
    assert "the test host" in text


def test_a_second_hero_takes_the_empty_regiment_and_a_third_replaces_it(army):
    add("karl", "luthor")
    assert [r.hero for r in army.document.regiments] == ["karl-franz", "luthor-huss"]
    add("volkmar")
    assert [r.hero for r in army.document.regiments] == ["karl-franz", "volkmar-the-grim"]


def test_dragging_adds_moves_and_removes_and_esc_cancels(army):
    add("karl")
    press("Escape")
    picker, (first, second) = army.picker.page.shelf, army.sheet.regiments

    def units():
        return [regiment.units for regiment in army.document.regiments]

    drag(picker.viewport(), spot(picker, "huntsmen"), second)
    assert units() == [(), ("huntsmen",)]
    held = second.shelf.viewport(), spot(second.shelf, "unit:huntsmen")
    drag(*held, first, before_release=lambda: press("Escape"))
    assert units() == [(), ("huntsmen",)]
    drag(*held, first)
    assert units() == [("huntsmen",), ()]
    drag(first.shelf.viewport(), spot(first.shelf, "unit:huntsmen"), army.picker)
    assert units() == [(), ()]


def test_the_keyboard_alone_repeats_moves_and_removes_a_unit(army):
    add("karl", "huntsmen")
    press("F6", "End", "+", "Alt+Down")
    assert [r.units for r in army.document.regiments] == [("huntsmen",), ("huntsmen",)]
    press("Delete")
    assert [r.units for r in army.document.regiments] == [("huntsmen",), ()]


def test_the_minus_on_a_disk_removes_one(army):
    add("karl", "huntsmen", "huntsmen")
    shelf = army.sheet.regiments[0].shelf
    click(shelf.viewport(), shelf.cell_style.remove_spot(shelf.cell("unit:huntsmen")).toPoint())
    assert army.document.regiments[0].units == ("huntsmen",)


def test_a_disk_says_beforehand_what_it_would_break_and_can_still_be_added(army):
    add("karl", "steam tank", "knights panther")
    press("Escape")
    picker = army.picker.page.shelf
    QTest.mouseMove(picker.viewport(), spot(picker, "steam-tank"))
    wait_for(lambda: army.inspector.name.text() == "Steam Tank")
    assert "No room for another" in words(army.inspector)
    assert "3 points over" in " ".join(picker.item_for("steam-tank").hints)
    QTest.mouseMove(picker.viewport(), spot(picker, "hellblaster-volley-gun"))
    wait_for(lambda: "If added: Regiment 1 has 2 elite units" in words(army.inspector))
    click_on(picker, "steam-tank")
    assert army.sheet.regiments[0].bar.text == "36 / 33 · 3 over"
    click(army.picker.page.legal_only)
    assert "huntsmen" not in picker.keys and "luthor-huss" in picker.keys


def test_the_catalogue_is_searched_filtered_and_sorted(army, catalogue):
    page = army.picker.page
    assert len(page.shelf.keys) == 12, "the core heroes come first"
    type_text("FLYING")
    assert "sun-dragon" in page.shelf.keys and "huntsmen" not in page.shelf.keys
    press("Escape")
    choose(page.race, "Orcs")
    choose(page.kind, "Units")
    choose(page.order, "Dearest")
    shown = [catalogue.disks[key] for key in page.shelf.keys]
    assert {(disk.race, disk.is_hero) for disk in shown} == {("orcs", False)}
    assert [disk.points for disk in shown] == sorted((disk.points for disk in shown), reverse=True)


def test_a_keyword_explains_itself_on_hover(army):
    type_text("knights panther")
    wait_for(lambda: army.inspector.name.text() == "Knights Panther")
    text = army.inspector.text
    for x in range(2, 60, 6):
        QTest.mouseMove(text, QPoint(x, 8))
    wait_for(QToolTip.text, 2)
    assert "Impact" in QToolTip.text()


def test_formats_and_the_number_of_regiments(army):
    add("karl")
    QTest.keyClick(army.header.regiments, Qt.Key.Key_Up)
    assert len(army.sheet.regiments) == 3
    choose(army.header.format, "Tournament")
    assert [panel.title.text() for panel in army.sheet.regiments][1:] == ["Regiment 2", "Reserve"]
    click(army.sheet.regiments[2], QPoint(4, 30))
    add("luthor")
    assert army.document.reserve.hero == "luthor-huss"
    choose(army.header.format, "Core: Orcs")
    assert any(fault.place.item == "karl-franz" for fault in army.model.state.report.errors)


def test_a_second_click_puts_a_card_back(army):
    press("Ctrl+2")
    card = army.picker.page.shelf.keys[0]
    click_on(army.picker.page.shelf, card)
    assert army.document.command_cards == (card,)
    click_on(army.picker.page.shelf, card)
    assert army.document.command_cards == ()


def test_completing_a_regiment_with_filters(army):
    add("karl", "huntsmen")

    def complete(dialog):
        wait_for(dialog.recruit.isEnabled)
        everything = len(dialog.options)
        click_on(dialog.units, "knights-panther")
        choose(dialog.unspent, "Spend every point")
        wait_for(dialog.recruit.isEnabled)
        assert 0 < len(dialog.options) < everything
        click(dialog.recruit)

    with dialogs(complete):
        press("Ctrl+K")
    assert army.sheet.regiments[0].bar.text == "33 / 33 · all spent"
    assert {"huntsmen", "knights-panther"} <= set(army.document.regiments[0].units)


def test_a_random_army_is_legal_and_can_be_undone(army):
    choose(army.header.format, "Core: Chaos")
    before = army.document
    press("Ctrl+R")
    assert army.model.state.report.legal and army.model.state.summary.races == ("chaos",)
    press("Ctrl+Z")
    assert army.document == before


def test_the_collection_limits_the_picker_and_the_checks(window, army):
    add("karl", "steam tank")
    press("Escape")

    def lose_two_disks(dialog):
        assert dialog.use.isChecked()
        for disk in ("steam-tank", "hellblaster-volley-gun"):
            dialog.pages[0].shelf.focus_key(disk)
            press("Delete")
        click(dialog.save_button)

    with dialogs(lose_two_disks):
        press("Ctrl+M")
    assert army.model.state.report.shortages
    assert "hellblaster-volley-gun" not in army.picker.page.shelf.keys
    menu(window, "Army", "Keep within")
    assert not army.model.state.report.shortages


def test_two_armies_are_checked_against_one_box(window, army):
    add("karl")
    menu(window, "File", "Duplicate")

    def look(dialog):
        assert "Karl Franz" in dialog.missing.item(0).text()
        dialog.choices.setFocus()
        press("Home", "Space")
        assert "enough" in dialog.verdict.text()
        click_button(dialog, "Close")

    with dialogs(look):
        menu(window, "Tools", "Check and print")


def test_switching_an_expansion_off_keeps_its_disks_in_the_army(army, catalogue):
    hero = next(d for d in catalogue.disks.values() if catalogue.box_of(d) == "hammer-and-hold" and d.is_hero)
    add(hero.name)

    def switch_off(dialog):
        click(dialog.packs["hammer-and-hold"], QPoint(8, 8))
        click_button(dialog, "Done")

    with dialogs(switch_off):
        press("Ctrl+,")
    assert army.document.regiments[0].hero == hero.id
    assert "unknown" in codes(army) and hero.id not in army.picker.page.shelf.keys


def test_two_armies_from_one_box_are_told_what_they_contest_and_print_together(window, tmp_path):
    with dialogs("Save"):
        click_button(window, "My collection")
    for hero in ("karl", "grimgor"):
        press("Ctrl+N")
        add(hero)
        press("Ctrl+2")
        add("lure")
    empire, orcs = window.documents("army")
    assert "Lure is also in “Karl Franz’s army”" in orcs.checks.faults[-1].message
    press("Ctrl+PgUp")
    assert "Lure is also in “Grimgor Ironhide’s army”" in empire.checks.faults[-1].message
    press("Ctrl+Z")
    assert not empire.model.state.report.warnings
    # The catalogue says so before the card is picked.
    assert "also in" in empire.picker.page.shelf.item_for("lure").warnings[0]
    assert not empire.picker.page.shelf.item_for("attack").warnings

    def print_both(dialog):
        with dialogs(saving_pdf(tmp_path / "both.pdf")):
            click_button(dialog, "Print their rosters…")
        dialog.accept()

    with dialogs(print_both):
        menu(window, "Tools", "Check and print")
    assert all(name in pdf_text(tmp_path / "both.pdf") for name in ("Karl Franz", "Grimgor"))


def test_an_edit_repaints_every_cell_that_it_changes(army):
    shelf = army.picker.page.shelf
    add("karl")
    press("Escape")
    for disk in ("steam-tank", "knights-panther", "huntsmen"):
        army.model.add(army.catalogue.disks[disk])
        wait_for(
            lambda: all(shelf.painted.get(n) == shelf.item_for(shelf.keys[n]).appearance for n in range(12))
        )


def test_completing_a_full_regiment_offers_other_ways_to_fill_it(window):
    window.open_paths([path for path in example_files("army") if path.name.startswith("empire.")])
    army, before = window.current, window.current.document

    def replace(dialog):
        wait_for(lambda: dialog.options)
        assert "other ways to fill Karl Franz’s regiment" in words(dialog)
        press("End", "Return")

    with dialogs(replace):
        press("Ctrl+K")
    assert army.document.regiments[0] != before.regiments[0] and army.model.state.report.legal


def test_a_heading_too_long_for_its_regiment_ends_in_an_ellipsis(army):
    add("grombrindal")
    title = next(each for each in army.findChildren(ShortenedLabel) if "Grombrindal" in each.text())
    title.setFixedWidth(600)
    assert title.shown == title.text()
    title.setFixedWidth(200)
    assert title.shown.endswith("…")


def test_a_new_army_has_room_for_home_made_disks(window, catalogue):
    lads = catalogue.disks["orc-boyz"].but(id="lads", name="The Lads")
    window.session.library.store(Pack(id="mine", name="Mine", disks=(lads,)))
    window.session.reload_catalogue()
    click_button(window, "New army")
    add("Grimgor", "The Lads")
    assert window.current.document.regiments[0].units == ("lads",)
    assert "format" not in codes(window.current)
