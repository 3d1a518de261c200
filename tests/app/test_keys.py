"""The workspaces share one set of shortcuts."""

import re
import sys
from collections import Counter

import pytest
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QMenu

from builder.app.ui.menus import Command, populate
from builder.library.examples import example_files
from tests.app.driving import click_button, dialogs, press, wait_for

# What the keys must do in every tab that has them.
MEANINGS = {
    "Ctrl+S": "save",
    "Ctrl+Z": "undo|take back",
    "Ctrl+P": "print|pdf",
    "Ctrl+E": "export",
    "F1": "manual",
}


def battle(window):
    with dialogs(lambda dialog: dialog.accept()):
        click_button(window, "Quick battle")


def lesson(window):
    click_button(window, "Learn to play")
    click_button(window.current, "Start the first lesson")


TABS = {
    "start": lambda window: None,
    "army": lambda window: press("Ctrl+N"),
    "designer": lambda window: window.open_paths(example_files("scenario")[:1]),
    "campaign": lambda window: window.open_paths(example_files("campaign")[:1]),
    "lab": lambda window: press("Ctrl+Shift+L"),
    "workshop": lambda window: press("Ctrl+Shift+K"),
    "codex": lambda window: press("Ctrl+Shift+X"),
    "manual": lambda window: press("F1"),
    "sandbox": lambda window: click_button(window, "Sandbox"),
    "battle": battle,
    "lesson": lesson,
}


def menus_of(holder):
    yield holder
    for action in holder.actions():
        if action.menu():
            yield from menus_of(action.menu())


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


@pytest.mark.parametrize("tab", TABS)
def test_no_key_does_two_things_or_something_unexpected(window, tab):
    TABS[tab](window)
    assert (window.current is window.start_page) == (tab == "start")
    menus = list(menus_of(window.menuBar()))
    actions = [action for menu in menus for action in menu.actions()]
    bound = [(keys.toString(), action.text()) for action in actions for keys in action.shortcuts()]
    others = [keys for each in window.current.findChildren(QShortcut) for keys in each.keys()]  # noqa: SIM118
    others += [each.shortcut() for each in window.current.findChildren(QAbstractButton)]
    others += [QKeySequence.mnemonic(action.text()) for action in window.menuBar().actions()]
    assert repeated([*(keys for keys, _ in bound), *filter(None, (k.toString() for k in others))]) == []
    for keys, title in bound:
        assert re.search(MEANINGS.get(keys, ""), title.replace("&", ""), re.IGNORECASE), keys
    if tab not in ("start", "lab", "codex", "manual", "lesson"):
        assert "Ctrl+S" in dict(bound)
    for menu in menus:
        letters = [QKeySequence.mnemonic(action.text()).toString() for action in menu.actions()]
        assert repeated(filter(None, letters)) == [], [action.text() for action in menu.actions()]


@pytest.mark.parametrize("tab", ["manual", "battle"])
def test_on_macos_no_key_is_one_that_the_system_keeps(window, tab, monkeypatch):
    TABS[tab](window)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        window.rebuild_menus()
    actions = [action for menu in menus_of(window.menuBar()) for action in menu.actions()]
    bound = [keys.toString() for action in actions for keys in action.shortcuts()]
    assert "Meta+M" in bound and repeated(bound) == []
    assert not {"Ctrl+M", "Ctrl+H", "Ctrl+F1", "Meta+F1", "Ctrl+Tab", "Ctrl+Space", "Ctrl+`"} & set(bound)


def test_ctrl_tab_goes_round_the_tabs_both_ways(window):
    press("Ctrl+N", "F1", "Ctrl+Tab")
    assert window.tabs.currentIndex() == 0
    press("Ctrl+Shift+Backtab")
    assert window.tabs.currentIndex() == 2


def test_arrows_move_between_rows_of_the_start_page_and_enter_opens(window):
    page = window.start_page
    wait_for(lambda: not page.model.is_reading)
    page.tiles.setFocus()
    press("Down", "Down", "Down", "Right", "Return")
    assert window.current.title == page.model.shown[10].summary.name
    assert page.tiles.verticalScrollBar().value()


def test_enter_presses_the_button_that_has_the_focus(army):
    army.header.random.setFocus()
    press("Return")
    assert army.model.state.report.legal


def test_menu_entries_without_an_icon_are_indented_like_the_rest(window):
    mixed, bare = QMenu(window), QMenu(window)
    actions = populate(mixed, [Command("One", print, icon="plus"), Command("Two", print)])
    assert not any(action.icon().isNull() for action in actions)
    assert populate(bare, [Command("Two", print)])[0].icon().isNull()


def test_the_workshop_turns_pages_searches_and_saves_with_the_usual_keys(window):
    press("Ctrl+Shift+K", "Ctrl+2", "Ctrl+F")
    assert window.current.rules_page.search.hasFocus()
    press("Ctrl+1", "Ctrl+F", "Ctrl+S")
    assert window.current.packs_page.entries.search.hasFocus()
    assert "Saved" in window.statusBar().currentMessage()
