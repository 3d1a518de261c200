from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QApplication

from builder.app.shell.requests import ShareArmies
from builder.app.shell.worths import worths_of
from builder.lab.even_pair import DealBudget
from builder.library.examples import example_files
from builder.model.army import Army, Regiment
from builder.model.house_rules import HouseRules
from tests.app.driving import choose, click, click_button, click_on, dialogs, menu, press, wait_for, words


@pytest.fixture
def tab(window):
    press("Ctrl+N")
    for disk in ("karl-franz", "steam-tank"):
        click_on(window.current.picker.disks.shelf, disk)
    return window.current


def test_a_legal_pick_does_not_look_like_an_error(tab):
    shelf, regiment = tab.picker.disks.shelf, tab.sheet.regiments[0]
    looks = {key: shelf.item_for(key) for key in shelf.keys}
    assert [key for key, look in looks.items() if look.faded] == ["hellblaster-volley-gun"]
    assert not any(look.errors for look in looks.values())
    assert tab.inspector.name.text() == "Steam Tank" and tab.inspector.errors.isHidden()
    assert tab.checks.verdict.text() == "3 steps to go"
    assert regiment.shelf.item_for("unit:steam-tank").detail == "13 pts"
    assert "needs 1 more small" in regiment.counter.text
    click_on(shelf, "marienburg-swordsmen")
    assert regiment.counter.text.startswith("✓ 1 small, 1 medium or large")
    click_on(shelf, "steam-tank")
    assert "faults to mend" in tab.checks.verdict.text() and regiment.shelf.item_for("unit:steam-tank").errors


def test_the_list_view_builds_as_the_disks_do_and_is_remembered(window, tab):
    click_button(tab.picker, "List")
    shelf = tab.sheet.regiments[0].shelf
    assert len({shelf.cell(key).left() for key in shelf.keys}) == 1
    click_on(tab.picker.disks.shelf, "huntsmen")
    click(shelf.viewport(), shelf.remove_spot("unit:steam-tank").toPoint())
    assert tab.document.regiments[0].units == ("huntsmen",)
    press("Ctrl+N")
    assert window.current.picker.disks.shelf.as_rows
    press("Ctrl+4")
    assert not window.current.picker.disks.shelf.as_rows


def test_worth_shows_while_building_and_orders_the_catalogue(tab):
    page, disks = tab.picker.disks, tab.catalogue.disks
    assert page.shelf.item_for("huntsmen").aside == tab.model.worth_of(disks["huntsmen"]).label
    assert tab.model.worth_of(disks["steam-tank"]).sentence in words(tab.inspector)
    choose(page.order, "Best value")
    bargains = [tab.model.worth_of(disks[key]).bargain for key in page.shelf.keys]
    assert bargains == sorted(bargains, reverse=True) and len(set(bargains)) > 5


def test_opening_an_army_has_worth_measured_if_the_rules_changed_earlier(window):
    short = HouseRules(name="Short", changes={"rounds": 4})
    window.session.update_settings(rule_sets=(short,), house_rules=short.name)
    window.open_document(Army(regiments=(Regiment(hero="karl-franz"),)))
    assert worths_of(window.session).is_busy


def test_lists_are_shared_as_a_picture_and_a_page(window, tab, tmp_path):
    press("Ctrl+Shift+I")
    assert QApplication.clipboard().image().width() == 1080
    with dialogs(tmp_path / "mine"):
        menu(window, "Army", "Share", "Save as a page")
    assert "Steam Tank" in (tmp_path / "mine.html").read_text("utf-8")
    window.request(ShareArmies(tuple(example_files("army")[:2]), "copied picture"))
    assert QApplication.clipboard().image().width() == 2160
    with dialogs(lambda box: box.done(0)) as said:
        window.request(ShareArmies(tuple(example_files("army")[:5]), "copied picture"))
    assert "up to 4 lists" in said[0]


def test_two_armies_are_dealt_stopped_dealt_again_and_opened(window, monkeypatch):
    monkeypatch.setattr("builder.lab.even_pair.DealBudget", lambda: DealBudget(((2, 2),), 4, 1))
    monkeypatch.setattr(
        "builder.app.workspaces.army.dialogs.two_armies.Workers", lambda: ThreadPoolExecutor(1)
    )
    pages, pairs = [], []

    def preview(tab, title, html, options, stem):
        pages.append(html({"paper": "a4", "unit": "cm"} | {each.key: each.default for each in options}))

    monkeypatch.setattr("builder.app.workspaces.army.printouts.show_preview", preview)

    def use(dialog):
        wait_for(dialog.print_both.isEnabled)
        first = dialog.pair
        dialog.again.click()
        dialog.job_bar.cancel_button.click()
        wait_for(dialog.print_both.isEnabled)
        assert dialog.pair is first and "1 × Core Set" in words(dialog)
        for panel, army in zip(dialog.panels, first.armies, strict=True):
            zones = [window.session.catalogue.deployment_card(card).name for card in army.deployment_cards]
            assert zones and all(name in panel.cards.text() for name in zones)
        click(dialog.again)
        wait_for(lambda: dialog.pair is not first)
        pairs.append(dialog.pair.armies)
        click(dialog.print_both)
        click(dialog.open_both)

    with dialogs(use):
        click_button(window.start_page.rail, "Two armies from my box")
    assert tuple(each.document for each in window.documents()) == pairs[0]
    assert pages[0].count("Take from the box") == 1
