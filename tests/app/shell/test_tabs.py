from PySide6.QtCore import Qt

from builder.app.shell.tabs import shortened
from builder.model.army import Army
from tests.app.driving import click, settle


def test_names_that_would_be_cut_alike_keep_their_endings():
    titles = ["The Emperor's Muster, with guns v1", "The Emperor's Muster, with guns v2", "Orcs", "A" * 30]
    assert shortened(titles, 20) == ["The Emperor…guns v1", "The Emperor…guns v2", "Orcs", "A" * 19 + "…"]


def test_tabs_that_do_not_fit_keep_their_names_and_are_listed(window, monkeypatch):
    tabs, listed = window.tabs, []
    assert tabs.all_tabs.isHidden()
    for number in range(7):
        window.open_document(Army(name=f"The Grand Muster {number}"))
    settle()
    assert tabs.elideMode() == Qt.TextElideMode.ElideNone and tabs.tabText(1) == "The Grand Muster 0"
    assert tabs.all_tabs.isVisible()
    monkeypatch.setattr("builder.app.shell.tabs.pop_under", lambda under, items: listed.extend(items))
    tabs.all_tabs.click()
    listed[0].run()
    assert len(listed) == 8 and window.current is window.start_page


def test_my_lists_stays_in_reach_when_its_tab_scrolls_away(window):
    assert window.tabs.home.isHidden()
    for number in range(9):
        window.open_document(Army(name=f"The Grand Muster {number}"))
    settle()
    assert window.tabs.tabBar().tabRect(0).right() < 0
    click(window.tabs.home)
    assert window.current is window.start_page
