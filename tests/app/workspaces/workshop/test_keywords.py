from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.app.ui.glossary import GlossaryDialog
from builder.app.workspaces.table.starters import watch
from builder.battles.session import Session
from builder.english.components import disk_text
from builder.english.glossary import glossary
from builder.model.army import Army, Regiment
from builder.model.scenario import pitched_battle
from tests.app.driving import activate, click_button, press, settle, words
from tests.app.workspaces.workshop.crafting import control, enter, find, make, pick


def test_a_keyword_is_retyped_and_given_another_reading(window, workshop):
    find(workshop, "Relentless")
    text = control(workshop, "Printed text")
    pick(workshop, "Relentless", "Is never stopped by enemies")
    assert window.session.catalogue.rules.relentless_reading == "never-stops"
    assert text.placeholderText() == "Landing on an enemy does not end its move."
    enter(text, "Tramples on.")
    workshop.model.library.save()
    shown = GlossaryDialog(window, window.session).page.toPlainText()
    assert "Tramples on. As the app plays it: Landing on an enemy does not end its move." in shown
    press("Ctrl+Z")
    assert not workshop.model.entry.text


def test_a_new_keyword_and_an_own_rule_reach_the_table(window, workshop):
    make(workshop, "Keyword", "Spite")
    click_button(workshop, "Add an ability")
    pick(workshop, "Its number", "The damage that its abilities deal")
    assert "Spite X: When this disk engages an enemy, deal X physical damage" in plain(workshop)
    make(workshop, "Unit", "Imps")
    QTimer.singleShot(0, choose_first_of_menu)
    click_button(workshop, "Add a keyword")
    activate(window)
    enter(control(workshop, "Spite X"), 3)
    enter(control(workshop, "Own rule"), "Never retreats.")
    workshop.model.library.save()
    catalogue, imps = window.session.catalogue, workshop.model.entry
    assert disk_text(catalogue.disks[imps.id], catalogue) == ["Spite 3"]
    assert glossary(catalogue)[imps.new_keywords[0].keyword.id].name == "Spite X"
    army = Army(regiments=[Regiment(hero="karl-franz", units=[imps.id])], command_cards=["attack"])
    watch(window, Session.begin(catalogue, pitched_battle(2), [army, army], 1))
    settle()
    assert "Not played, only printed: the own rule of Imps, “Never retreats.”" in words(window.current)


def choose_first_of_menu():
    if (menu := QApplication.activePopupWidget()) is None:
        QTimer.singleShot(5, choose_first_of_menu)
        return
    columns = menu.focusWidget()
    last = columns.visualItemRect(columns.item(columns.count() - 1))
    is_all_in_sight = columns.viewport().rect().contains(last) and menu.height() < 400
    QTest.keyClick(columns, Qt.Key.Key_Return)
    assert is_all_in_sight


def plain(workshop):
    return QTextDocumentFragment.fromHtml(workshop.packs_page.sidebar.preview.text.text()).toPlainText()
