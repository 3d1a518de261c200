import json
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from builder.app.ui.forms.ability_editor import AbilityList
from builder.app.workspaces.table.starters import watch
from builder.army.checks import check_army
from builder.army.collection import owned
from builder.army.summary import pick_list
from builder.battles.session import Session
from builder.bots.roster import make_bot
from builder.cli.main import main
from builder.library.user_library import Library
from builder.model.army import Army, Regiment
from builder.model.catalogue import shipped_catalogue
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle
from builder.model.vocabulary.ability_edits import TRIGGERS_OF
from builder.packs.edits import blanks
from tests.app.driving import (
    LEFT,
    click,
    click_button,
    click_on,
    dialogs,
    menu,
    pdf_text,
    press,
    saving_pdf,
    settle,
    wait_for,
    words,
)
from tests.app.workspaces.workshop.crafting import (
    click_pack,
    control,
    enter,
    find,
    make,
    named,
    offered,
    pick,
)

SPITE = "When this disk engages an enemy, deal 3 magic damage to that enemy."


def id_of(window, name):
    return next(disk.id for disk in window.session.catalogue.disks.values() if disk.name == name)


def test_a_new_race_is_made_fielded_printed_and_played(window, workshop, tmp_path, capsys):
    make(workshop, "Pack", "Ogre Kingdoms")
    make(workshop, "Race", "Ogres")
    make(workshop, "Unit", "Leadbelchers")
    click_button(workshop, "Add a ranged attack")
    pick(workshop, "Attack 1: range", "Short")
    click_button(workshop, "Add an ability")
    enter(control(workshop, "Effect 1: amount"), 3)
    pick(workshop, "Effect 1: type", "magic")
    assert SPITE in words(workshop.packs_page.editor.form) and SPITE in words(
        workshop.packs_page.sidebar.preview
    )
    make(workshop, "Hero", "Greasus")
    enter(control(workshop, "Command cards"), 1)

    click_button(workshop, "Field it")
    army = window.current
    for _ in range(3):
        click_on(army.picker.page.shelf, id_of(window, "Leadbelchers"))
    press("Ctrl+2")
    click_on(army.picker.page.shelf, "push")
    assert army.model.state.report.legal and "home-made" in words(army.checks)

    with dialogs(saving_pdf(tmp_path / "roster.pdf")):
        press("Ctrl+P")
    roster = pdf_text(tmp_path / "roster.pdf")
    assert SPITE in roster and "Shoot (short): 3 dice" in roster
    assert "Home-made, from “Ogre Kingdoms”: Greasus, Leadbelchers, Ogres." in roster
    with dialogs(saving_pdf(tmp_path / "pieces.pdf")):
        menu(window, "File", "Print and play")
    assert pdf_text(tmp_path / "pieces.pdf").count("Leadbelchers") == 3

    rival = Army(regiments=[Regiment(hero="grom-the-paunch", units=["orc-boyz"] * 3)], command_cards=["push"])
    small = pitched_battle(2, terrain=False).but(width=500, height=500)
    events = []
    for seed in range(6):
        battle = Session.begin(army.catalogue, small, [army.document, rival], seed)
        while battle.game.decision:
            battle.apply(make_bot("quick", seed, battle.game.decision.player).decide(battle.game))
        events += [event for step in battle.steps for event in step.events]
    assert any((e.kind, e.text, e.amount) == ("damage", "Leadbelchers", 3) for e in events)
    assert any(e.kind == "shoot" for e in events) and "Ogre Kingdoms" in battle.notices[0]
    watch(window, battle)
    assert window.current.kind == "battle"

    assert main(["catalogue", "--json"]) == 0
    assert "Leadbelchers" in [disk["name"] for disk in json.loads(capsys.readouterr().out)["disks"]]


@pytest.mark.parametrize("what", [what.capitalize() for what in blanks("any")])
def test_each_kind_is_made_from_nothing_or_a_copy_and_saved(workshop, what):
    make(workshop, what, "Fresh")
    make(workshop, what, "Second", copying="a")
    assert workshop.model.entry.origin == "house"
    wait_for(lambda: not workshop.model.library.has_unsaved)
    assert [entry.name for entry in Library().catalogue().packs["my-pack"].entries] == ["Fresh", "Second"]


def test_a_correction_keeps_its_place_and_box_and_is_reverted(window, workshop):
    shipped = shipped_catalogue()
    find(workshop, "Huntsmen")
    enter(control(workshop, "Points"), 11)
    press("Ctrl+S")
    now = window.session.catalogue
    assert now.disks["huntsmen"].points == 11 != shipped.disks["huntsmen"].points
    assert list(now.disks) == list(shipped.disks) and now.box_of(now.disks["huntsmen"]) == "core"
    assert "A correction, kept in “My corrections”" in words(workshop)
    click_button(workshop, "Revert")
    press("Ctrl+S")
    assert Library().catalogue().disks == shipped.disks
    press("Ctrl+Z", "Ctrl+S")
    assert Library().catalogue().disks["huntsmen"].points == 11
    click_pack(workshop, "My corrections", on_its_tick=True)
    assert window.session.catalogue.disks == shipped.disks


def test_the_catalogue_leads_to_entering_the_missing_disks(window, army):
    assert "4 disks of the core box" in army.picker.page.missing.toolTip()
    click(army.picker.page.missing)
    workshop = window.current
    with dialogs(named("Chaos Hounds")):
        click_button(workshop, "Enter a missing disk")
    pick(workshop, "Race", "Chaos")
    enter(control(workshop, "Copies"), 3)
    find(workshop, "Plaguebearers")
    enter(control(workshop, "Copies"), 2)
    window.bring_forward(army)
    settle()
    catalogue = army.catalogue
    assert catalogue.missing_disks() == 0 and not army.picker.page.missing.isVisible()
    hero = next(disk for disk in catalogue.disks.values() if disk.race == "chaos")
    core = Army(
        format="core",
        core_race="chaos",
        regiments=[Regiment(hero=hero.id, units=[id_of(window, "Chaos Hounds")])],
    )
    assert not [f for f in check_army(core, catalogue, Collection()).errors if "Hounds" in f.message]
    assert owned(catalogue.disks[id_of(window, "Chaos Hounds")], catalogue, Collection()) == 3
    assert [box.box for box in pick_list(core, catalogue)] == ["core"]


def test_only_choices_that_make_sense_are_offered(workshop):
    make(workshop, "Unit", "Sentry")
    click_button(workshop, "Add an ability")
    assert "Takes damage" in offered(workshop, "Effect 1")
    assert "Is brought onto the field" not in offered(workshop, "Effect 1")
    pick(workshop, "When", "All the time")
    assert "Takes damage" not in offered(workshop, "Effect 1")
    assert offered(workshop, "Who") == ["This disk", "Every disk that fits"]
    pick(workshop, "When", "As its action (focus)")
    pick(workshop, "Who", "A chosen disk, seen or not")
    pick(workshop, "Where", "among the casualties")
    assert "from your casualty pile to the field" in words(workshop.packs_page.editor.form)


def test_a_kind_of_disk_is_ticked_together(workshop):
    make(workshop, "Unit", "Sentry")
    click_button(workshop, "Add an ability")

    def tick_large(dialog):
        sizes = control(dialog, "Size")
        click(sizes)
        click(sizes.list.viewport(), sizes.list.visualItemRect(sizes.list.item(2)).center())
        QApplication.activePopupWidget().close()
        click_button(dialog, "Done")

    with dialogs(tick_large):
        click(control(workshop, "Which"))
        wait_for(lambda: workshop.model.entry.abilities[0].select.where)
    assert "(if it is a large disk)" in words(workshop.packs_page.sidebar.preview)


@pytest.mark.parametrize("holder", TRIGGERS_OF)
def test_no_offered_choice_is_refused(qtbot, catalogue, holder):
    editor, rng, seen = AbilityList(catalogue, holder), Random(holder), set()
    qtbot.addWidget(editor)
    editor.show()
    click_button(editor, "Add an ability")
    for _ in range(40):
        box = rng.choice([box for box in editor.findChildren(QComboBox) if box.isVisible()])
        box.setCurrentIndex(rng.randrange(box.count()))
        assert "was not made" not in words(editor)
        seen.add(editor.value)
    assert len(seen) > 8


def test_terrain_is_dragged_into_shape_and_set_to_size(workshop):
    make(workshop, "Terrain", "Crater")
    board, before = control(workshop, "Outline"), workshop.model.entry.outline
    QTest.mouseClick(board, LEFT, pos=board.to_screen(before[0]).toPoint() + QPoint(-20, 30))
    assert len(workshop.model.entry.outline) == len(before) + 1
    QTest.mouseClick(board, Qt.MouseButton.RightButton, pos=board.to_screen(board.outline[2]).toPoint())
    enter(control(workshop, "Width"), 20)
    across = [x for x, _ in workshop.model.entry.outline]
    assert len(across) == len(before) and (min(across), max(across)) == (-100, 100)


def test_terrain_is_shaped_by_keys_alone(workshop):
    make(workshop, "Terrain", "Crater")
    before = workshop.model.entry.outline
    press("Tab", "Tab", "Tab", "Space", "+")
    added = workshop.model.entry.outline
    assert len(added) == len(before) + 1 and added[1][0] == pytest.approx(
        (before[0][0] + before[1][0]) / 2, abs=0.2
    )
    press("Left")
    moved = workshop.model.entry.outline
    assert moved[1][0] - moved[0][0] == pytest.approx(added[1][0] - added[0][0] - 2, abs=0.2)
    press("Del")
    assert len(workshop.model.entry.outline) == len(before)


def test_a_pack_that_cannot_be_saved_says_so_and_is_not_closed_quietly(window, workshop, diskwars_home):
    (diskwars_home / "packs").write_text("in the way")
    make(workshop, "Unit", "Sentry")
    press("Ctrl+S")
    assert id_of(window, "Sentry") and "hold until you quit" in words(workshop)
    with dialogs("Cancel"):
        press("Ctrl+W")
    (diskwars_home / "packs").unlink()
    click_button(workshop, "Try again")
    assert id_of(window, "Sentry") in Library().catalogue().disks


def test_a_form_shows_each_disk_afresh_and_tab_follows_its_rows(workshop):
    page, model, disks = workshop.packs_page, workshop.model, shipped_catalogue().disks
    model.select("core", disks["karl-franz"])
    settle()
    click_button(workshop, "Edit ability 1")
    model.select("core", disks["huntsmen"])
    assert page.editor.form.find_control("Name").text() == "Huntsmen" and not page.editor.form.find_control(
        "Command cards"
    )
    assert not page.editor.form.find_control("When") and not workshop.model.library.has_unsaved
    enter(control(workshop, "Toughness"), 7)
    assert model.entry == disks["huntsmen"].but(toughness=7)

    pick(workshop, "Role", "Hero")
    page.entries.view.setFocus()
    reached = []
    for _ in range(9):
        press("Tab")
        reached.append(QApplication.focusWidget().accessibleName())
    assert reached == [
        "Name",
        "Race",
        "Size",
        "Role",
        "Unique",
        "Points",
        "Command cards",
        "Movement",
        "Attack",
    ]


def test_a_races_adjective_follows_its_name_until_it_is_typed(workshop):
    make(workshop, "Race", "Ogres")
    enter(control(workshop, "Name"), "Moles")
    assert workshop.model.entry.adjective == control(workshop, "Adjective").text() == "Mole"
    enter(control(workshop, "Adjective"), "Molish")
    enter(control(workshop, "Name"), "Mole Folk")
    assert workshop.model.entry.adjective == "Molish"


def test_each_new_race_has_a_colour_of_its_own(workshop):
    make(workshop, "Race", "Ogres")
    make(workshop, "Race", "Moles")
    make(workshop, "Race", "Hill Dwarfs", copying="Dwarfs")
    races = workshop.model.catalogue.races.values()
    assert len({race.colour for race in races}) == len(races)


def test_a_box_opens_on_its_pieces_and_a_click_corrects_one(workshop):
    click_on(workshop.packs_page.overview.shelf, "disks:steam-tank")
    enter(control(workshop, "Toughness"), 6)
    assert workshop.model.catalogue.disks["steam-tank"].toughness == 6
    assert not workshop.packs_page.overview.isVisible()


def test_a_race_takes_a_colour_with_one_click(workshop):
    make(workshop, "Race", "Ogres")
    click(control(workshop, "Navy"))
    assert workshop.model.entry.colour == "#1f2f7a" and control(workshop, "Navy").isChecked()


def test_a_click_on_the_selected_pack_shows_all_its_pieces_again(workshop):
    make(workshop, "Pack", "Ogre Kingdoms")
    make(workshop, "Race", "Ogres")
    click_pack(workshop, "Ogre Kingdoms")
    assert workshop.model.entry is None and "It holds 1 race" in words(workshop)


def test_a_hero_that_cannot_spend_its_points_is_warned_of(window, workshop):
    for what, name in (("Race", "Ogres"), ("Hero", "Greasus"), ("Unit", "Bulls")):
        make(workshop, what, name)
    menu(window, "File", "Save now")
    checks = workshop.packs_page.pack_list.checks
    assert "Greasus can spend only 15 of its 33 points: add more units" in [f.message for f in checks.faults]
    make(workshop, "Unit", "Gnoblars")
    menu(window, "File", "Save now")
    assert not checks.faults
