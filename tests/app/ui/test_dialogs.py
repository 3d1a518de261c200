"""Every dialog fits a small screen, and can be worked by keyboard alone."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton

from builder.app.ui.dialogs import confirm_loss, tell, try_to_write
from builder.app.ui.forms.filter_editor import FilterForm, ask_which_disks
from builder.formats.atomic import write_atomically
from builder.library.examples import example_files
from builder.model.vocabulary.selectors import Filter
from tests.app.driving import click_button, dialogs, menu, press, settle, wait_for


def in_doubt(window, folder):
    (folder / "list.txt").write_text("Teclis\nmilitia\nflying pigs", encoding="utf-8")
    window.open_paths([folder / "list.txt"])


def game_night(window, folder):
    press("Ctrl+Shift+N")
    click_button(window.current, "Game night")


OPENERS = {
    "preferences": lambda window, folder: press("Ctrl+,"),
    "glossary": lambda window, folder: press("Ctrl+F1"),
    "about": lambda window, folder: menu(window, "Help", "About"),
    "collection": lambda window, folder: press("Ctrl+M"),
    "together": lambda window, folder: menu(window, "Tools", "Check and print"),
    "completion": lambda window, folder: press("Ctrl+K"),
    "roster": lambda window, folder: press("Ctrl+P"),
    "doubts": in_doubt,
    "game night": game_night,
}


def shows_focus(widget):
    top = widget.window()
    area = QRect(widget.mapTo(top, QPoint()), widget.size())
    focused = top.grab(area).toImage()
    widget.clearFocus()
    differs = top.grab(area).toImage() != focused
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    return differs


def tab_round():
    reached = []
    press("Tab")
    while (widget := QApplication.focusWidget()) not in reached:
        assert shows_focus(widget), (type(widget), widget.accessibleName())
        reached.append(widget)
        press("Tab")
    return reached


@pytest.mark.parametrize("name", OPENERS)
def test_tab_reaches_every_button_visibly_and_escape_closes(window, tmp_path, name):
    window.open_paths(example_files("army")[:1])

    def look(dialog):
        buttons = dialog.findChildren(QPushButton)
        (default,) = (each for each in buttons if each.isDefault())
        wait_for(lambda: name == "doubts" or default.isEnabled())
        assert dialog.width() <= 1280 and dialog.height() <= 680
        usable = {each for each in buttons if each.isVisible() and each.isEnabled()}
        assert usable <= set(tab_round())
        press("Esc")
        assert not dialog.isVisible()

    with dialogs(look):
        OPENERS[name](window, tmp_path)


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+Shift+N", "Ctrl+Shift+L"])
def test_tab_shows_where_it_is_in_each_workspace(window, keys):
    press(keys)
    buttons = [
        each for each in window.current.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
    ]
    assert {each for each in buttons if each.accessibleName()} <= set(tab_round())


def test_only_a_deliberate_click_confirms_a_loss(window):
    def asked(answer):
        with dialogs(answer):
            return confirm_loss(window, "Delete it?", "", "Delete for good")

    assert not asked(lambda box: press("Return"))
    assert not asked(lambda box: press("Escape"))
    assert asked("Delete for good")


def test_a_message_shows_markup_as_text(window):
    def look(box):
        texts = {each.text(): each.textFormat() for each in box.findChildren(QLabel) if each.text()}
        assert texts == dict.fromkeys(("<b>One</b>", "<img src=two>"), Qt.TextFormat.PlainText)
        press("Return")

    with dialogs(look):
        tell(window, "<b>One</b>", "<img src=two>")


def test_a_message_shows_the_whole_of_a_long_name(window):
    name = "Wide_Name_" * 14

    def look(box):
        texts = [each for each in box.findChildren(QLabel) if each.text()]
        assert ["".join(each.text().split()) for each in texts] == [f"{name}isgone.", f"Itwas{name}"]
        for each in texts:
            assert max(map(each.fontMetrics().horizontalAdvance, each.text().split())) <= each.width()
        press("Return")

    with dialogs(look):
        tell(window, f"{name} is gone.", f"It was {name}")


@pytest.mark.parametrize("write", [write_atomically, Path.write_bytes])
def test_a_failed_save_gives_its_cause_without_number_or_path(window, tmp_path, write):
    path = tmp_path / "absent" / "list.txt"
    with dialogs("OK") as said:
        assert not try_to_write(window, path, lambda: write(path, b""))
    assert "No such file or directory. Your work is still open here." in said[0]
    assert "absent" not in said[0] and "Errno" not in said[0]


def test_which_disks_grows_with_its_phrase(window, catalogue):
    def look(dialog):
        form = dialog.findChild(FilterForm)
        height = form.height()
        form.set((), Filter(disks=tuple(catalogue.disks)[:8]))
        settle()
        assert form.height() >= height
        press("Esc")

    with dialogs(look) as said:
        ask_which_disks(window, catalogue, None, lambda _: None)
        wait_for(lambda: said)
