from PySide6.QtCore import Qt

from builder.app.workspaces.box.illustrations import illustrations
from builder.army.checks import check_army
from builder.battles.session import Session
from builder.box.answers import StepStatus
from builder.box.steps import box_steps
from builder.english.glossary import glossary
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.library.user_library import Library
from builder.model.battle import Contestant
from builder.model.rules import SETTINGS
from builder.model.scenario import pitched_battle
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_html
from tests.app.driving import (
    click,
    click_button,
    dialogs,
    dispose,
    menu,
    open_window,
    press,
    type_text,
    words,
)
from tests.app.workspaces.workshop.crafting import control, enter, find, pick

RIVAL_MAGIC = list(SETTINGS["magic_reading"].choices)[1]


def open_pass(window):
    menu(window, "Tools", "Match my box")
    return window.current


def go_to(tab, title):
    steps = tab.step_list
    item = steps.item(next(n for n, step in enumerate(tab.model.steps) if step.title == title))
    steps.scrollToItem(item)
    click(steps.viewport(), steps.visualItemRect(item).center())


def correct(tab, title, typed):
    go_to(tab, title)
    for name, value in typed.items():
        enter(control(tab, name), value)
    click_button(tab, "Save my correction")


def enter_our_invented_rulebook(tab):
    """It differs from the shipped one in ten ways."""
    correct(tab, "The disks’ widths", {"Diameter of a small disk": 5.2})
    correct(tab, "The range ruler", {"Short range": "9,5"})
    correct(tab, "The battle die", {"Hit faces on the battle die": 2, "Miss faces on the battle die": 1})
    correct(tab, "Long Column", {"Name": "Vanguard", "Disks": 6})
    correct(tab, "Dug In", {"Name": "Last Stand", "Points": 7})
    correct(tab, "Lake / Hill", {"Width": 20})
    go_to(tab, "Two of one command card")
    control(tab, "An army may take a command card twice").setFocus()
    press("Space", "Ctrl+Return")
    go_to(tab, "Magic")
    pick(tab, "Range of magic", "Long")
    tab.step_page.question.rows["magic_reading"].buttons[RIVAL_MAGIC].setFocus()
    press("Space")
    press("Ctrl+Return")
    go_to(tab, "Impact and guard")
    click_button(tab, "Retype Impact X")
    type_text("Tramples for X.")
    press("Ctrl+Return")
    go_to(tab, "The missing disks")
    click_button(tab, "Enter a disk that is not listed")
    assert not tab.step_page.confirm.isEnabled()
    type_text("Drummer")
    pick(tab, "Race", "Empire")
    enter(control(tab, "Points"), 1)
    press("Ctrl+Return")


def plays_and_prints_by_it(library):
    """Returns the battle and the sheet, to compare between libraries."""
    catalogue = library.catalogue()
    empire = read_document(
        next(p for p in example_files() if p.name == "empire.army.json"), catalogue
    ).document
    first = empire.regiments[0]
    army = empire.but(
        format="tournament",
        regiments=(first.but(units=("drummer",)), *empire.regiments[1:]),
        command_cards=(*empire.command_cards[:-1], empire.command_cards[0]),
        deployment_cards=("long-column", "plain"),
    )
    assert check_army(army, catalogue).legal
    sheet = roster_html([army], catalogue, PrintOptions())
    for said in ("of the box has checked", "Vanguard", "Drummer", "Tramples for X.", "short 9.5 cm"):
        assert said in sheet
    for unsaid in ("home-made", "House", "Ranges†", "Impact X†"):
        assert unsaid not in sheet
    session = Session.begin(catalogue, pitched_battle(2), [army, army], 3, [Contestant(bot="quick")] * 2)
    session.play_bots()
    battle = session.record()
    assert battle.result and not battle.notices
    rules = battle.rules
    assert (rules.small_diameter, rules.battle_die.count("hit"), rules.magic_range) == (52, 2, "long")
    assert (
        rules.magic_reading == RIVAL_MAGIC and not session.catalogue.deployment_cards["long-column"].abilities
    )
    assert session.catalogue.scenario_cards["dug-in"].objective.points == 7
    across = [x for x, _ in session.catalogue.terrain["lake-hill"].outline]
    assert round(max(across) - min(across)) == 200
    assert any(zone.card == "long-column" for zone in session.frames[-1].zones)
    return battle, sheet


def test_an_owner_enters_a_rulebook_and_a_second_library_plays_and_prints_by_it(
    window, tmp_path, monkeypatch
):
    click_button(window, "Match my box")
    enter_our_invented_rulebook(window.current)
    with dialogs(tmp_path / "club.box.json"):
        click_button(window.current, "Share…")
    owners = plays_and_prints_by_it(Library())

    monkeypatch.setenv("DISKWARS_HOME", str(tmp_path / "friend"))
    friend = open_window()
    try:
        with dialogs(lambda dialog: press("Return"), "OK") as said:
            friend.open_paths([tmp_path / "club.box.json"] * 2)
        assert "already have everything" in said[1]
        assert plays_and_prints_by_it(Library()) == owners
        press("Ctrl+Z", "Ctrl+W")
        assert not Library().catalogue().box and "drummer" not in Library().catalogue().disks
    finally:
        dispose(friend)


def test_the_pass_is_resumed_after_what_was_answered_or_skipped(window):
    tab = open_pass(window)
    first, second, third = (step.key for step in tab.model.steps[:3])
    press("Ctrl+Return")
    click_button(tab, "Skip")
    press("Ctrl+W")
    model = open_pass(window).model
    assert model.step.key == third and "1 of" in words(window.current)
    assert [model.status(step) for step in model.steps[:2]] == [StepStatus.CHECKED, StepStatus.SKIPPED]
    click_button(window.current, "That is right")
    press("Ctrl+Z")
    assert model.step.key == third and model.status(model.step) is StepStatus.OPEN
    assert [step.key for step in model.steps_with(StepStatus.CHECKED, StepStatus.SKIPPED)] == [first, second]


def test_a_correction_is_neither_used_nor_lost_until_it_is_saved(window):
    tab = open_pass(window)
    go_to(tab, "The battle die")
    enter(control(tab, "Hit faces on the battle die"), 3)
    assert "a die with 8 faces" in words(tab)
    rows = tab.step_page.question.rows
    assert (rows["hit_faces"].source.text(), rows["miss_faces"].source.text()) == ("", "assumed")
    go_to(tab, "The range ruler")
    with dialogs("Cancel") as said:
        press("Ctrl+W")
    assert "The battle die" in said[0] and not Library().settings.box_rules
    assert control(tab, "Hit faces on the battle die").value() == 3
    click_button(tab, "Put it back")
    assert control(tab, "Hit faces on the battle die").value() == 1 and not tab.modified


def test_an_import_replaces_what_the_player_checked_only_if_it_is_ticked(window, tmp_path):
    path = tmp_path / "club.box.json"
    path.write_text('{"kind": "box", "rules": {"settings": {"short_range": 90, "small_diameter": 50}}}')
    tab = open_pass(window)
    correct(tab, "The range ruler", {"Short range": 8})
    with dialogs("Take 1 of 2"):
        window.open_paths([path])
    rules = Library().catalogue().rules
    assert (rules.short_range, rules.small_diameter) == (80, 50)

    def tick_it(dialog):
        assert dialog.items[0][0].checkState(0) == Qt.CheckState.Unchecked
        click_button(dialog, "Tick all")
        click_button(dialog, "Take 1 of 1")

    with dialogs(tick_it):
        window.open_paths([path])
    assert Library().catalogue().rules.short_range == 90


def test_every_step_about_the_rules_has_a_picture(catalogue):
    assert all(
        illustrations(step, catalogue, "cm") for step in box_steps(catalogue) if step.settings or step.terms
    )


def test_a_keyword_that_we_lack_is_entered_as_the_boxs_own(window):
    tab = open_pass(window)
    go_to(tab, "Keywords that we lack")
    click_button(tab, "Enter a keyword that is not listed")
    type_text("Regenerate")
    press("Ctrl+Return")
    term = glossary(Library().catalogue())["regenerate"]
    assert (term.name, term.assumed) == ("Regenerate", False)


def test_a_correction_made_in_the_workshop_is_confirmed_there(window, catalogue):
    press("Ctrl+Shift+K")
    workshop = window.current
    find(workshop, "Huntsmen")
    enter(control(workshop, "Attack"), 7)
    click_button(workshop, "It matches my box")
    model = open_pass(window).model
    assert [step.entry for step in model.steps_with(StepStatus.CHECKED)] == [
        catalogue.disks["huntsmen"].but(attack=7, origin="checked")
    ]


def test_the_pieces_of_a_box_that_is_not_owned_are_not_asked_about(window):
    def titles():
        return [tab.step_list.item(n).text() for n in range(tab.step_list.count())]

    tab = open_pass(window)
    assert "Mine Entrance / Dwarf Forge" in titles()
    with dialogs("Save"):
        menu(window, "Tools", "My collection")
    assert "Mine Entrance / Dwarf Forge" not in titles() and "Lake / Hill" in titles()


def test_siege_range_is_pictured_by_disks_that_have_it(catalogue):
    step = next(step for step in box_steps(catalogue) if step.title == "Siege range")
    having = {disk.name for disk in catalogue.disks.values() for a in disk.ranged if a.range == "siege"}
    assert {picture.caption for picture in illustrations(step, catalogue, "cm")} <= having
