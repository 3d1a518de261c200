from PySide6.QtWidgets import QAbstractButton

from builder.app.ui.check_list import CheckList
from builder.app.workspaces.campaign.workspace import CampaignWorkspace
from builder.art.campaign_map import shield_spot
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.campaign import PointsBonus, VeteranReward
from tests.app.driving import (
    activate,
    choose,
    click,
    click_button,
    dialogs,
    dispose,
    drag,
    menu,
    open_window,
    press,
    type_text,
    wait_for,
    words,
)
from tests.campaigns.tales import MEN, skirmish, trilogy, won


def tick(dialog, text):
    next(each for each in dialog.findChildren(QAbstractButton) if each.text() == text).setFocus()
    press("Space")


def test_a_result_from_a_real_table_is_entered_and_taken_back_another_day(window):
    tab = window.open_document(trilogy(VeteranReward(to="unit"), fate="dead"))

    def answer(dialog):
        assert not dialog.enter.isEnabled()
        tick(dialog, "Orcs")
        tick(dialog, "Luthor Huss fell")
        assert "Go on to chapter 2" in words(dialog)
        click(dialog.enter)

    with dialogs(answer):
        press("Ctrl+R")
    assert "Luthor Huss is dead" in words(tab) and "Wolf Riders (Veteran)" in words(tab)
    tab.model.set_next_army("men", MEN)
    assert "choose another hero" in words(tab)
    press("Ctrl+S")
    path = tab.path
    window.close_tab(tab)
    window.open_paths([path])
    click_button(window.current, "Take back the last result")
    assert window.current.document.results == () and "Luthor Huss is dead" not in words(window.current)


def test_with_no_army_chosen_the_list_of_every_hero_leaves_room_for_the_score(window):
    campaign = trilogy()
    window.open_document(campaign.but(sides=tuple(side.but(army=None) for side in campaign.sides)))

    def look(dialog):
        for score, heroes in zip(dialog.scores, dialog.findChildren(CheckList), strict=True):
            assert score.geometry().bottom() < heroes.y()
            assert heroes.geometry().bottom() < heroes.parentWidget().height()
        dialog.reject()

    with dialogs(look):
        press("Ctrl+R")


def test_a_battle_on_screen_comes_back_with_its_result(window):
    tab = window.open_document(trilogy())

    def leave_it_to_bots(dialog):
        dialog.seats[0].player.setCurrentIndex(dialog.seats[0].player.findData("quick"))
        click(dialog.start)

    with dialogs(leave_it_to_bots):
        click_button(tab, "Play it on screen")
    table = window.current
    table.controller.playback.speed = 0
    wait_for(lambda: "is a chapter of" in words(table))
    with dialogs(lambda dialog: click(dialog.enter)):
        click_button(table, "Enter the result")
    (result,) = tab.document.results
    assert window.current is tab
    assert result.winners == (("men", "orcs")[table.document.result.winners[0]],)


def test_a_campaign_is_written_with_the_map_and_the_designer(window, catalogue):
    click_button(window, "New campaign")
    tab = window.current
    type_text("Saga")
    for name in ("First", "Second"):
        tab.model.add_chapter(skirmish().but(name=name))
    road, (x, y) = tab.map.plan.roads[1], tab.map.plan.centres["ending-2"]
    drag(tab.map, tab.map.pixel(*shield_spot(road)).toPoint(), tab.map, tab.map.pixel(x, y).toPoint())
    assert [branch.to for branch in tab.document.chapters[0].branches] == ["chapter-2", "ending-2"]
    choose(tab.pages[2].find_control("Order: leads to"), "The end: The Land Is Saved")
    wait_for(lambda: any("can never be reached" in fault.message for fault in tab.checks.faults))
    menu(window, "Campaign", "Edit the chapter")
    designer = window.current
    designer.edit("rounds", designer.document.but(rounds=7))
    press("Ctrl+S")
    assert (
        not designer.modified and read_document(tab.path, catalogue).document.chapters[0].scenario.rounds == 7
    )
    designer.edit("rounds", designer.document.but(rounds=9))
    click_button(designer, "Back to the campaign")
    assert window.current is tab and tab.document.chapters[0].scenario.rounds == 9
    press("Ctrl+Z")
    assert tab.document.chapters[0].scenario.rounds == 7


def test_the_next_army_is_edited_in_the_builder_with_its_bonus(window):
    tab = window.open_document(trilogy(PointsBonus(), results=(won("one", "men"),)))
    staged = tab.model.staged()
    tab.commands.next_army_menu(staged, staged.musters[0])[0].run()
    builder = window.current
    assert "+5 points for each hero" in words(builder)
    builder.edit("rename", builder.document.but(name="Picked men"))
    window.bring_forward(tab)
    assert [each.army.name for each in tab.document.next_armies] == ["Picked men"]


def test_unsaved_results_are_recovered_after_a_crash(window):
    tab = window.open_document(trilogy())
    tab.model.enter(won("one", "men"))
    tab.save_draft()
    tab.autosave.draft.release()
    second = open_window()
    second.recover()
    (recovered,) = second.workspaces(CampaignWorkspace)
    assert recovered.document == tab.document
    dispose(second)
    activate(window)


def test_the_lab_plays_the_campaign_in_the_tab(window):
    window.open_document(trilogy())
    press("Ctrl+L")
    lab = window.current
    run = lab.model.shown
    wait_for(lambda: run.findings is not None)
    lab.model.stop(run)
    wait_for(lambda: run.is_over)
    assert run.findings.title == "Tale" and run.findings.headline in words(lab)


def test_a_chapter_is_evened_out_for_the_sides_usual_armies(window):
    campaign = trilogy()
    tab = window.open_document(campaign)
    tab.model.select(campaign.chapters[0].id)

    def look(dialog):
        seated = dialog._as_played(campaign.chapters[0].scenario)
        assert [seat.army.regiments for seat in seated.seats] == [s.army.regiments for s in campaign.sides]
        wait_for(lambda: dialog.verdicts, 90)
        dialog.close()

    with dialogs(look) as said:
        menu(window, "Campaign", "Even the chapter out")
    assert "the sides' usual armies" in said[0] and tab.document == campaign


def test_a_chapter_is_tested_for_fairness_with_the_sides_usual_armies(window):
    campaign = trilogy()
    tab = window.open_document(campaign)
    tab.commands.edit_scenario(campaign.chapters[0])
    click_button(window.current, "Is it fair?")
    lab = window.current
    run = lab.model.shown
    lab.model.stop(run)
    wait_for(lambda: run.is_over)
    seats = run.scenario.document.seats
    assert [seat.army.regiments for seat in seats] == [side.army.regiments for side in campaign.sides]
    assert tab.document == campaign


def test_a_copy_of_an_open_chapter_keeps_its_seats_open(window):
    campaign = trilogy()
    tab = window.open_document(campaign)
    tab.commands.edit_scenario(campaign.chapters[0])
    window.bring_forward(tab)
    tab.commands.add_chapter_menu()[2].run()
    assert len(tab.document.chapters) == 4
    assert not any(seat.army for each in tab.document.chapters for seat in each.scenario.seats)


def test_a_winner_with_the_lower_score_is_queried_but_allowed(window):
    window.open_document(trilogy())

    def answer(dialog):
        tick(dialog, "Men")
        dialog.scores[1].setFocus()
        press("Ctrl+A")
        type_text("9")
        press("Tab")
        assert "The higher score is for Orcs" in words(dialog) and dialog.enter.isEnabled()
        tick(dialog, "Orcs")
        assert "higher score" not in words(dialog)
        dialog.close()

    with dialogs(answer):
        press("Ctrl+R")


def test_a_chapter_says_when_winning_it_changes_nothing(window):
    tab = window.open_document(trilogy(PointsBonus()))
    press("Alt+3")
    for name, is_idle in (("one", False), ("two", True), ("three", False)):
        tab.model.select(name)
        assert ("changes nothing yet" in words(tab)) == is_idle


def test_no_shipped_chapter_shows_a_fault_in_the_designer(window):
    (path,) = example_files("campaign")
    campaign = read_document(path, window.session.catalogue).document
    tab = window.open_document(campaign)
    for chapter in campaign.chapters:
        tab.commands.edit_scenario(chapter)
        assert [finding.message for finding in window.current.model.findings] == []
