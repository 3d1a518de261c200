from pathlib import Path

from PySide6.QtGui import QGuiApplication

from builder.app.shell.document_workspace import open_documents
from tests.app.driving import choose, click, click_button, dialogs, press, type_text, wait_for, words

CASES = Path(__file__).parents[3] / "formats" / "lists" / "cases"


def paste(text, handler):
    QGuiApplication.clipboard().setText(text)
    with dialogs(handler):
        press("Ctrl+Shift+V")


def shown(dialog):
    return [(row.source, row.reading) for row in dialog.table.rows]


def click_row(dialog, place):
    table = dialog.table
    click(table.viewport(), table.visualRect(table.model().index(place, 1)).center())


def regiments(workspace):
    return [(each.hero, list(each.units)) for each in workspace.document.regiments]


def test_enter_opens_a_pasted_list_and_starts_a_line_while_typing(window):
    paste("Teclis", lambda dialog: press("Return"))
    assert regiments(window.current) == [("teclis", [])]

    def add_a_unit(dialog):
        press("End", "Return")
        type_text("High Mage")
        press("Ctrl+Return")

    paste("Teclis", add_a_unit)
    assert regiments(window.current) == [("teclis", ["high-mage"])]


def test_each_line_shows_beside_its_reading_as_it_is_typed(window):
    def type_a_list(dialog):
        assert not dialog.open_button.isEnabled() and "Each hero, then its units" in words(dialog)
        type_text("Teclis")
        press("Return")
        type_text("archers x2 (at the back)")
        wait_for(lambda: len(shown(dialog)) == 2 and "back" in shown(dialog)[1][1])
        assert shown(dialog) == [
            ("Teclis", "Teclis, hero"),
            ("archers x2 (at the back)", "2 × Militia Archers (set aside: at the back)"),
        ]
        assert "Not legal yet" in words(dialog)
        dialog.reject()

    paste("", type_a_list)


def test_a_question_holds_the_list_until_it_is_answered_and_its_answer_outlives_an_edit(window):
    def settle(dialog):
        press("Ctrl+Return")
        assert dialog.isVisible() and "could be Militia Archers or Militia Spearmen" in words(dialog)
        click_button(dialog, "Militia Spearmen")
        click(dialog.text.viewport())
        press("Ctrl+Home", "Return", "Up")
        type_text("My elves")
        press("Ctrl+Return")

    paste("Teclis\n2 militia\nSwordmastrs of Hoeth", settle)
    units = ["militia-spearmen", "militia-spearmen", "swordmasters-of-hoeth"]
    assert (window.current.document.name, regiments(window.current)) == ("My elves", [("teclis", units)])
    assert "Swordmastrs" in words(window.current)


def test_a_count_a_leader_a_name_and_a_line_can_each_be_changed(window):
    def pick_sky_cutter(chooser):
        type_text("sky cutter")
        click(chooser.go)

    def correct(dialog):
        click_row(dialog, 1)
        dialog.panel.count.setFocus()
        press("Up")
        choose(dialog.panel.hero, "Tyrion")
        click_row(dialog, 3)
        with dialogs(pick_sky_cutter):
            click(dialog.panel.another)
        click_row(dialog, 4)
        click_button(dialog, "Leave out")
        click_row(dialog, 5)
        choose(dialog.panel.use, "The start of the reserve")
        click(dialog.open_button)

    paste("Teclis\nHigh Mage\nTyrion\nSun Dragon\nMaiden Guard\nDrycha\nWardancers", correct)
    assert regiments(window.current) == [("teclis", []), ("tyrion", ["high-mage", "high-mage", "sky-cutter"])]
    assert window.current.document.reserve.disks == ("drycha", "wardancers")


def test_chatter_is_left_out_of_a_list_pasted_on_the_start_page(window):
    def leave_out(dialog):
        click_button(dialog, "Leave out the rest")
        press("Return")

    QGuiApplication.clipboard().setText("Teclis\nHigh Mage\nzzzz qqqq\nxxxx jjjj")
    with dialogs(leave_out):
        press("Ctrl+V")
    assert regiments(window.current) == [("teclis", ["high-mage"])]


def test_both_of_two_armies_are_offered_or_either(window):
    paste((CASES / "two-lists-vs.txt").read_text(), "Open the list")
    assert {regiments(each)[0][0] for each in open_documents(window)} == {"karl-franz", "grimgor-ironhide"}

    def pick_the_orcs(dialog):
        choose(dialog.which, "Only Grimgor Ironhide and Grom the Paunch")
        click(dialog.open_button)

    with dialogs(pick_the_orcs):
        window.open_paths([CASES / "two-lists-vs.txt"])
    assert len(open_documents(window)) == 3 and regiments(window.current)[0][0] == "grimgor-ironhide"


def test_a_file_with_questions_is_gone_through_from_the_keyboard(window):
    def answer(dialog):
        for tabs in (1, 1, 1, 2, 2, 2):
            press(*["Tab"] * tabs, "Space")
        press("Return")

    with dialogs(answer):
        window.open_paths([CASES / "heroes-first.txt"])
    assert [len(units) for _, units in regiments(window.current)] == [4, 4]
    assert "steam-tank" in regiments(window.current)[0][1]
