import re
from functools import cache

import pytest
from PySide6.QtGui import QDesktopServices

from builder.app.workspaces.help import manual
from builder.model.box_rules import BoxRules
from tests.app.driving import click, click_button, press, type_text, words


def in_view(reader):
    cursor = reader.cursorForPosition(reader.viewport().rect().topLeft())
    end = reader.cursorForPosition(reader.viewport().rect().bottomRight()).position()
    cursor.setPosition(end, cursor.MoveMode.KeepAnchor)
    return cursor.selection().toPlainText()


@pytest.mark.parametrize(
    ("keys", "page"),
    [
        ("Alt+Home", "index"),
        ("Ctrl+N", "armies"),
        ("Ctrl+Shift+N", "scenarios"),
        ("Ctrl+Shift+L", "lab"),
        ("Ctrl+Shift+K", "workshop"),
    ],
)
def test_f1_opens_the_page_of_the_tab_in_front(window, keys, page):
    press(keys, "F1")
    assert manual.sections(page)[0].heading in in_view(window.current.reader)
    tabs = window.tabs.count()
    press("Shift+F1")
    assert (window.current.reader.page, window.tabs.count()) == ("rules", tabs)


@pytest.fixture
def small_manual(monkeypatch):
    """Three pages, with each word to search for far below the top of one of them."""
    filler = "More words.\n\n" * 80
    pages = {
        "index": "# Start\n\nNothing is here.",
        "keywords": f"# Keywords\n\n{filler}## Defence\n\n{filler}A stalwart disk stands.",
        "dice": f"# Dice\n\n{filler}The rest is luck.",
    }
    monkeypatch.setattr(manual, "pages", lambda: pages)
    monkeypatch.setattr(manual, "sections", cache(manual.sections.__wrapped__))


def test_a_search_shows_the_word_in_its_place(small_manual, window):
    click_button(window, "Manual")
    tab = window.current
    type_text("STALWART")
    assert tab.reader.page == "keywords" and "stalwart" in in_view(tab.reader)
    press("Escape")
    assert "CONTENTS" in words(tab) and not tab.reader.extraSelections()
    type_text("luck")
    assert tab.reader.page == "dice" and "luck" in in_view(tab.reader)
    type_text(" <b>xyzzy")
    press("Down", "Return")
    assert "NOT FOUND" in words(tab)


def test_a_link_is_followed_and_back_returns(window, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: pytest.fail(f"opened {url}"))
    press("Ctrl+Shift+L", "F1")
    reader = window.current.reader
    link = reader.document().find("impro")
    click(reader.viewport(), reader.cursorRect(link).center())
    assert reader.page == "command-line" and "Many games" in in_view(reader)
    press("Alt+Left")
    assert reader.page == "lab"


def test_every_link_between_pages_leads_somewhere():
    pages = manual.pages()
    broken = [
        (name, page, anchor)
        for name, text in pages.items()
        for page, anchor in re.findall(r"\]\((?:([\w-]+)\.md)?(?:#([\w-]+))?\)", text)
        if (page or name) not in pages
        or (anchor and anchor not in [manual.anchor(s.heading) for s in manual.sections(page or name)])
    ]
    assert broken == []


def test_the_page_of_rules_says_where_the_owners_box_differs(window):
    press("Shift+F1")
    assert "shows the built-in rules" not in words(window.current)
    window.session.update_settings(box_rules=BoxRules(terms=("flying",)))
    assert "shows the built-in rules" in words(window.current) and "differ" not in words(window.current)
    window.session.update_settings(box_rules=BoxRules(settings={"short_range": 100, "hit_faces": 1}))
    assert words(window.current).count("Where yours differ: Short range: 10 cm.") == 1
    assert "Hit faces" not in words(window.current)
    window.current.show_page("armies")
    assert "shows the built-in rules" not in words(window.current)
