from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.workspaces.home.panels.tile_painter import tick_area
from builder.formats.documents import read_document, write_document
from builder.library.examples import example_files
from builder.library.lab_results import LabResult
from builder.model.army import Army
from tests.app.driving import (
    LEFT,
    activate,
    choose,
    click,
    click_button,
    click_tile,
    dialogs,
    dispose,
    menu,
    open_window,
    press,
    settle,
    type_text,
    wait_for,
    words,
)


def shown(window):
    model = window.start_page.model
    wait_for(lambda: not model.is_reading)
    return [each.summary.name for each in model.shown]


def said_on_tile(window, row=0):
    shown(window)
    page = window.start_page
    return page.tiles.text_of(page.model.shown[row]).lines()


def typing(text):
    def answer(dialog):
        type_text(text)
        press("Return")

    return answer


def rename_in_tab(window, name):
    click(window.current.header.name)
    press("Ctrl+A")
    type_text(name)


@pytest.fixture
def home(window, catalogue):
    """The start page with three lists, by name, and the focus on the first."""
    folder = window.session.lists_folder
    for name, example in zip(("Alpha", "Beta", "Gamma"), example_files("army"), strict=False):
        army = read_document(example, catalogue).document.but(name=name)
        folder.add(name, "army", lambda path, army=army: write_document(path, army, catalogue))
    page = window.start_page
    page.model.rescan()
    choose(page.bar.order, "By name")
    assert shown(window) == ["Alpha", "Beta", "Gamma"]
    page.tiles.setFocus()
    press("Home")
    return page


def test_a_newcomer_saves_with_no_dialog_and_finds_the_list_at_home(window):
    page = window.start_page
    assert [step.title for step in page.welcome.steps] == ["New army", "Paste a list", "Learn to play"]
    assert len(page.model.shown) == len(example_files())
    click_tile(window, 0)
    tab = window.current
    with dialogs():
        press("Ctrl+S")
        rename_in_tab(window, "Mine: A/B?")
        press("Ctrl+S")
    assert [file.name for file in tab.path.parent.iterdir()] == ["Mine AB.army.json"] and not tab.modified
    result = LabResult(
        win_rate=0.56, interval=(0, 1), games=9, opponents=2, scenario="", played_on=date.today()
    )
    window.session.lab_results.add({tab.document: result})
    press("Alt+Home")
    assert not page.welcome.isVisible() and page.tiles.hasFocus()
    assert said_on_tile(window) == [
        "Mine: A/B?",
        "Karl Franz and Volkmar the Grim",
        "66 of 69 points",
        "Legal",
        "Wins 56% in the lab",
        "Today",
    ]


def test_search_tag_pin_and_duplicate_from_the_keyboard(window, home):
    type_text("archaon")
    assert shown(window) == ["Alpha"]
    press("Ctrl+A")
    type_text("gam")
    press("Return")
    with dialogs(typing("club, cup")):
        press("Ctrl+T")
    menu(window, "Lists", "Pin")
    home.bar.search.clear()
    assert shown(window) == ["Gamma", "Alpha", "Beta"]
    press("Ctrl+Shift+D")
    shown(window)
    choose(home.bar.tag, "cup")
    assert shown(window) == ["Gamma", "Gamma (copy)"]


def test_the_second_half_of_a_double_click_does_not_reach_the_new_tab(window, home):
    """Through the system's window, as real clicks come."""
    place = home.tiles.viewport().mapTo(window, home.tiles.tile(0).center().toPoint())
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=place)
    assert window.current.title == "Alpha" and not window.current.modified
    assert window.current.first_focus.hasFocus()


def test_renaming_a_list_that_is_open_keeps_its_unsaved_changes_unsaved(window, home, catalogue):
    press("Return")
    tab = window.current
    tab.edit("notes", tab.document.but(notes="Unsaved"))
    press("Alt+Home")
    with dialogs(typing("Omega")):
        press("F2")
    assert shown(window) == ["Beta", "Gamma", "Omega"]
    assert (tab.title, tab.path.name, tab.modified) == ("Omega", "Omega.army.json", True)
    assert read_document(tab.path, catalogue).document.notes != "Unsaved"
    with dialogs():
        assert tab.save()


def test_deleting_has_two_ways_back(window, home):
    press("Ctrl+A", "Delete")
    assert shown(window) == []
    click_button(home, "Undo")
    assert shown(window) == ["Alpha", "Beta", "Gamma"]
    home.tiles.setFocus()
    press("Home", "Delete", "Delete")
    click_button(home, "Deleted")
    with dialogs("Put back"):
        click_tile(window, 1)
    home.tiles.setFocus()
    with dialogs("Delete for good"):
        press("Delete")
    assert shown(window) == ["Beta", "Gamma"]


def test_an_open_list_is_not_deleted_behind_its_changes(window, home):
    press("Return")
    rename_in_tab(window, "Changed")
    press("Alt+Home")
    home.tiles.setFocus()
    with dialogs("Cancel"):
        press("Delete")
    assert len(shown(window)) == 3
    with dialogs("Save"):
        press("Delete")
    click_button(home, "Deleted")
    assert shown(window) == ["Changed"] and window.documents() == []


def test_files_elsewhere_stay_listed_and_are_never_deleted(window, tmp_path, catalogue):
    paths = [tmp_path / f"{number}.army.json" for number in range(12)]
    for path in paths:
        write_document(path, Army(), catalogue)
        window.session.add_recent_file(path)
    assert len(shown(window)) == 12
    window.start_page.tiles.setFocus()
    press("Ctrl+A", "Delete")
    assert window.start_page.model.is_newcomer and all(path.exists() for path in paths)
    click_button(window, "Undo")
    assert len(shown(window)) == 12


def test_several_are_sent_printed_and_ranked(window, home, tmp_path, monkeypatch):
    click(home.tiles.viewport(), tick_area(home.tiles.tile(2)).center().toPoint())
    click_tile(window, 0)
    assert "2 chosen" in words(home) and window.documents() == []
    with dialogs(tmp_path):
        menu(window, "Lists", "Send as files")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["Alpha.army.json", "Gamma.army.json"]
    menu(window, "Lists", "Copy as text")
    copied = QApplication.clipboard().text()
    assert "Alpha" in copied and "Gamma" in copied and "Beta" not in copied
    pages = []

    def preview(tab, title, html, options, stem):
        pages.append(html({"layout": "full", "paper": "a4", "unit": "cm"}))

    monkeypatch.setattr("builder.app.workspaces.army.printouts.show_preview", preview)
    click_button(home, "Print")
    assert "Alpha" in pages[0] and "Gamma" in pages[0] and "Beta" not in pages[0]
    requests = []
    monkeypatch.setattr(window, "request", requests.append)
    QTest.mouseClick(
        home.tiles.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, home.tiles.tile(1).center().toPoint()
    )
    click_button(home, "Rank")
    assert [path.name[0] for path in requests[0].paths] == ["G", "A", "B"]


def test_versions_show_their_differences_and_games_are_counted(window, home):
    def keep_and_play(dialog):
        type_text("Club night")
        press("Return")
        dialog.pages.setCurrentWidget(dialog.games)
        for result in ("Won", "Lost", "Won"):
            choose(dialog.games.outcome, result)
            click_button(dialog, "Add this game")
        assert dialog.versions.table.topLevelItem(0).text(2) == "2 won, 1 lost"
        click_button(dialog, "Done")

    def go_back(dialog):
        assert "Regiment 1: add Steam Tank." in words(dialog) and "Reserve: add Teclis." in words(dialog)
        click_button(dialog, "Go back to it")

    with dialogs(keep_and_play):
        menu(window, "Lists", "Versions and games")
    assert "2 won, 1 lost · 1 version" in said_on_tile(window)
    click_tile(window, 0)
    tab, first = window.current, window.current.document
    changed = first.regiments[0].but(units=(*first.regiments[0].units, "steam-tank"))
    tab.edit("edit", first.but(regiments=(changed, *first.regiments[1:]), reserve={"hero": "teclis"}))
    with dialogs(go_back):
        menu(window, "File", "Versions and games")
    assert tab.document == first
    press("Alt+Home")
    assert "2 won, 1 lost · 2 versions" in said_on_tile(window)


def test_tabs_and_a_second_window_follow_the_folder_as_it_moves(window, home, tmp_path):
    other = open_window()
    activate(window)
    click_tile(window, 0)
    tab = window.current
    press("Alt+Home")

    def move(dialog):
        with dialogs(tmp_path):
            click_button(dialog, "Move to another folder…")
        wait_for(lambda: "Moved 3 documents" in words(dialog))
        click_button(dialog, "Done")

    with dialogs(move):
        click_button(home, "Folder…")
    assert tab.path.parent == tmp_path.resolve() and not tab.modified
    assert other.open_document(Army(name="Alpha")).save()
    dispose(other)
    wait_for(lambda: shown(window) == ["Alpha", "Alpha", "Beta", "Gamma"])
    assert len(list(tmp_path.glob("*.json"))) == 4


def test_work_is_saved_here_when_its_folder_vanishes(window, tmp_path):
    (synced := tmp_path / "synced").mkdir()
    window.session.update_settings(lists_folder=str(synced.resolve()))
    tab = window.open_document(Army(name="Host"))
    press("Ctrl+S")
    # Windows puts off deleting a folder that is being watched.
    synced.rename(tmp_path / "elsewhere")
    with dialogs():
        press("Ctrl+S", "Alt+Home")
    assert tab.path.parent == window.session.lists_folder.usual and not synced.exists()
    assert shown(window) == ["Host"] and "cannot be found" in words(window.start_page)
    synced.mkdir()
    press("Ctrl+Tab", "Alt+Home")

    def gather(dialog):
        click_button(dialog, "Move in the lists that are only on this computer")
        wait_for(lambda: "Moved 1 document" in words(dialog))
        dialog.accept()

    with dialogs(gather):
        click_button(window, "Move them…")
    assert tab.path.parent == synced.resolve() and "only on this computer" not in words(window)


def test_a_save_that_cannot_go_in_my_lists_offers_another_place(window, diskwars_home, tmp_path):
    (diskwars_home / "lists").write_text("in the way")
    tab = window.open_document(Army(name="Host"), unsaved=True)
    with dialogs("Save as…", tmp_path / "host"):
        press("Ctrl+S")
    assert tab.path.name == "host.army.json" and not tab.modified


def test_saved_lists_are_offered_wherever_an_army_is_chosen(window, home):
    offered = DocumentChooser.of(window, Army).files()
    assert sorted(choice.document.name for choice in offered) == ["Alpha", "Beta", "Gamma"]


def test_last_times_tabs_come_back_behind_the_start_page(window, home):
    alpha, beta, _ = (each.path for each in home.model.shown)
    window.open_paths([beta, example_files("army")[0], alpha])
    press("Ctrl+Shift+K")
    titles = [tab.title for tab in window.workspaces() if tab.title != "Beta"]
    window.close()
    beta.unlink()
    again = open_window()
    again.tab_memory.restore()
    wait_for(lambda: not again.tab_memory.waiting)
    settle()
    assert [tab.title for tab in again.workspaces()] == titles and again.start_page.tiles.hasFocus()
    assert "Beta.army.json could not be opened again" in words(again.start_page)
    press("Ctrl+Tab")
    assert again.current.path is None and again.current.first_focus.hasFocus()
    dispose(again)
