import re
from random import Random

import pytest
from PySide6.QtCore import QPoint

from builder.app.shell.requests import EvenOut, RankArmies
from builder.app.workspaces.lab.experiment_kinds import FAIRNESS, IMPROVE, RANK, WIN_RATES
from builder.app.workspaces.lab.panels.chart_view import ChartView
from builder.app.workspaces.lab.panels.swap_picture import SwapPicture
from builder.army.random_army import random_army
from builder.lab.optimiser.variations import places
from builder.lab.workers import Workers
from builder.library.examples import example_files
from builder.model.scenario import pitched_battle
from tests.app.driving import (
    choose,
    click,
    click_button,
    dialogs,
    menu,
    pdf_text,
    press,
    saving_pdf,
    settle,
    type_text,
    wait_for,
    words,
)


@pytest.fixture
def source(window):
    window.open_paths([next(path for path in example_files("army") if path.name.startswith("empire"))])
    return window.current


@pytest.fixture
def lab(window, source):
    menu(window, "Tools", "Open the lab")
    window.current.form.seed.setValue(1)
    return window.current


def tick(ticks, text):
    item = next(ticks.item(n) for n in range(ticks.count()) if text in ticks.item(n).text())
    ticks.scrollToItem(item)
    click(ticks.viewport(), ticks.visualItemRect(item).center())


def finish(lab):
    wait_for(lambda: not lab.model.is_busy, 120)
    settle()


def charts(lab):
    return [chart.accessibleName() for chart in lab.findChildren(ChartView) if chart.isVisible()]


def turn_page(lab, number):
    pages = lab.pages[lab.model.choices.kind].view.pages
    click(pages, pages.tabRect(number).center())


def test_one_opponent_is_played_explained_exported_and_watched(window, lab, tmp_path):
    click_button(lab, "None")
    click(lab.run_button)
    finish(lab)
    assert "Choose at least one opponent" in words(lab)
    tick(lab.form.opponents, "Dark Elves")
    choose(lab.form.games, "20")
    press("F5")
    finish(lab)
    assert "of 20 games won" in words(lab)
    assert "quick bots" in words(lab)
    assert {"Score by round", "Disks of The Emperor's Muster"} <= set(charts(lab))
    with dialogs(tmp_path / "out.csv"):
        click_button(lab, "Export CSV")
    assert "Dealt per point" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    with dialogs(saving_pdf(tmp_path / "out.pdf")):
        click_button(lab, "Report PDF")
    assert "Steam Tank" in pdf_text(tmp_path / "out.pdf")
    simulation = lab.model.shown.result.work
    click_button(lab, "Watch a typical loss")
    wait_for(lambda: window.current is not lab)
    number, battle = simulation.trial_totals[0].typical(False), window.current.controller.session.record()
    assert battle.seed == simulation.trials[0].game_seed(number)
    assert battle.armies[battle.result.winners[0]].name != "The Emperor's Muster"


@pytest.mark.parametrize("closing", [False, True])
def test_charts_fill_in_live_and_stopping_leaves_no_process(lab, monkeypatch, closing):
    pools = []
    monkeypatch.setattr(Workers, "__enter__", lambda pool: pools.append(pool) or pool)
    choose(lab.form.games, "100,000")
    click(lab.run_button)
    job = lab.model.shown.job
    wait_for(lambda: charts(lab))
    assert "SO FAR" in words(lab)
    if closing:
        with dialogs("Cancel") as said:
            press("Ctrl+W")
        assert "ends “Win rates”" in said[0] and not job.cancelled
        with dialogs("Close the lab"):
            press("Ctrl+W")
    else:
        click_button(lab, "Stop")
    wait_for(lambda: not job.running)
    assert all(process.returncode is not None for process in pools[0].processes)
    if not closing:
        assert "stopped early" in words(lab)
        assert charts(lab)


def test_an_edited_list_is_compared_with_its_saved_file(window, source, tmp_path):
    source.save_to(tmp_path / "mine.army.json")
    source.edit("change", source.document.but(command_cards=("assault", *source.document.command_cards[1:])))
    press("Ctrl+L", "Esc", "Ctrl+2")
    lab = window.current
    choose(lab.form.games, "20")
    click(lab.run_button)
    finish(lab)
    assert charts(lab) == ["The ranking", "The difference", "Side by side"]
    assert "(open tab)" in words(lab) and "(mine)" in words(lab)
    assert re.search("Command cards: drop (Assault; add Inspire|Inspire; add Assault).", words(lab))


def test_chosen_files_are_ranked_on_request_and_their_results_are_kept_for_others(window, qtbot):
    paths = tuple(example_files("army")[:3])
    menu(window, "Tools", "Open the lab")
    lab = window.current
    press("Ctrl+2")
    choose(lab.form.games, "20")
    assert "It will take" in words(lab)
    with qtbot.waitSignal(window.session.lab_results_changed, timeout=60_000):
        window.request(RankArmies(paths))
    placings = lab.model.shown.result.work.placings
    assert len(placings) == len(lab.form.ranked.ticked()) == 3
    for each in placings:
        assert window.session.lab_results.last_for(each.army).win_rate == each.rate.value
    assert not re.search(r"\bseed|noise|points", words(lab), re.IGNORECASE)


def test_kept_versions_are_ranked_and_the_best_is_gone_back_to(window, source):
    strong = source.document

    def keep(dialog):
        type_text("Full strength")
        press("Return")
        click_button(dialog, "Done")

    press("Ctrl+S")
    with dialogs(keep):
        click_button(source, "Versions")
    source.edit("edit", strong.but(regiments=tuple(each.but(units=()) for each in strong.regiments)))
    menu(window, "Tools", "Open the lab")
    lab = window.current
    press("Ctrl+2")
    choose(lab.form.games, "20")
    window.bring_forward(source)
    with dialogs("Rank them in the lab"):
        click_button(source, "Versions")
    finish(lab)
    assert [each.army.name for each in lab.model.shown.result.work.placings] == ["Full strength", strong.name]
    click_button(lab, "Use the best")
    assert window.current is source and source.document.regiments == strong.regiments


def test_a_version_that_is_the_same_as_the_list_is_ranked_once_under_its_own_name(window, source):
    def keep(dialog):
        type_text("Club night, with more knights and no cannon")
        press("Return")
        table = dialog.versions.table
        assert table.isColumnHidden(2) and table.columnWidth(0) >= table.sizeHintForColumn(0)
        click_button(dialog, "Done")

    press("Ctrl+S")
    with dialogs(keep):
        click_button(source, "Versions")
    menu(window, "Tools", "Open the lab")
    choices = window.current.model.choices
    choices.choose_versions(source.path)
    choices.set_kind(RANK)
    assert [army.name for army in choices.experiment().armies] == [
        "Club night, with more knights and no cannon (the list as it is now)"
    ]
    assert choices.army.tab is source


def test_no_armies_are_asked_for_when_no_seat_is_open(window, source, lab):
    scenario = pitched_battle(2)
    for seats, is_asked in (
        ([seat.but(army=source.document) for seat in scenario.seats], False),
        (scenario.seats, True),
    ):
        tab = window.open_document(scenario.but(name=f"Asked: {is_asked}", seats=seats))
        window.bring_forward(lab)
        lab.model.choices.set_kind(FAIRNESS)
        choose(lab.form.scenario, f"{tab.title} (open tab)")
        assert ("With none ticked" in words(lab)) is is_asked


def test_only_what_the_scenario_has_can_be_left_out(window, lab):
    tab = window.open_document(pitched_battle(2, terrain=False).but(name="Bare"))
    window.bring_forward(lab)
    assert lab.form.terrain.isVisible()
    choose(lab.form.scenario, f"{tab.title} (open tab)")
    assert lab.form.scenario_cards.isVisible() and not lab.form.terrain.isVisible()


def test_closing_asks_before_results_are_lost_unless_they_are_exported(window, lab, tmp_path):
    choose(lab.form.games, "20")
    press("F5")
    finish(lab)
    with dialogs("Cancel") as said:
        press("Ctrl+W")
    assert "1 result will be gone" in said[0] and window.current is lab
    with dialogs(tmp_path / "out.csv"):
        click_button(lab, "Export CSV")
    press("Ctrl+W")
    assert window.current is not lab


def test_nothing_waits_for_the_strong_bots_who_check_a_verdict(window, lab):
    scenario = pitched_battle(2, terrain=False).but(rounds=1)
    seats = [seat.but(regiments=1, head_start=60 * number) for number, seat in enumerate(scenario.seats)]
    window.open_document(scenario.but(seats=seats))
    lab.model.choices.set_kind(FAIRNESS)
    lab.model.choices.choose_games(200)
    press("Ctrl+L")
    run = lab.model.shown
    wait_for(lambda: run.state == "checking", 60)
    assert lab.model.playing is None
    assert "Strong bots are now checking" in words(lab) and "Even it out" in words(lab)


def test_an_army_of_another_size_gets_opponents_of_that_size(window, lab, catalogue):
    window.open_document(random_army(catalogue, Random(1), regiments=1))
    press("Ctrl+L")
    assert [len(army.regiments) for army in lab.model.choices.experiment().opponents] == [1] * (
        len(catalogue.races) + 2
    )
    press("Esc")
    tick(lab.form.opponents, "Big Push")
    choose(lab.form.games, "20")
    click(lab.run_button)
    finish(lab)
    assert "not all the same size" in words(lab)


def test_odds_follow_the_chosen_enemy(lab):
    press("Ctrl+3")
    choose(lab.form.enemy, "Skaven: Ikit's Field Trials")
    wait_for(lambda: "Ikit's Field Trials, disk against disk" in words(lab))
    assert any(title.startswith("Volley") for title in charts(lab))


def test_a_proposal_keeps_the_locks_and_is_one_undoable_edit(window, source, lab):
    before = source.document
    press("Ctrl+4")
    tick(lab.locks, "Knights Panther")
    lab.model.choices.choose_games(200)
    click(lab.run_button)
    finish(lab)
    shown = next(each for each in lab.findChildren(SwapPicture) if each.isVisible())
    assert "Needs " in words(lab)
    coming = {entry.id for entry in shown.coming}
    click_button(lab, "Apply proposal 1")
    assert coming >= {p.item for p in places(source.document)} - {p.item for p in places(before)}
    assert window.current is source
    assert places(source.document) != places(before)
    assert "knights-panther" in source.document.regiments[0].units
    source.edit("change", source.document.but(command_cards=()))
    window.bring_forward(lab)
    with dialogs("Cancel") as said:
        click_button(lab, "Apply proposal 1")
    assert "has changed since the search" in said[0]
    window.bring_forward(source)
    menu(window, "Edit", "Undo")
    menu(window, "Edit", "Undo")
    assert source.document == before


def test_the_designer_asks_whether_its_scenario_is_fair(window):
    scenario = pitched_battle(2).but(name="Uphill", rounds=2)
    window.open_document(scenario.but(seats=(scenario.seats[0].but(head_start=60), scenario.seats[1])))
    menu(window, "Tools", "Is it fair?")
    lab = window.current
    wait_for(lambda: "It favours South" in words(lab))
    press("Esc")
    finish(lab)
    turn_page(lab, 2)
    assert charts(lab) == ["Where disks fall"]
    with dialogs("Close") as said:
        click_button(lab, "Even it out")
    assert "try one change at a time" in said[0] and window.current.title == "Uphill"


def test_an_illegal_list_plays_at_once_and_leads_back_to_its_tab_to_be_mended(window, source):
    source.edit("change", source.document.but(command_cards=()))
    press("Ctrl+L")
    lab = window.current
    wait_for(lambda: "games won" in words(lab))
    finish(lab)
    press("Ctrl+4", "F5")
    finish(lab)
    assert "Mend this list first" in words(lab)
    click_button(lab, "Go to the army")
    assert window.current is source


def test_an_unnamed_army_goes_by_its_first_hero(window, source):
    source.edit("rename", source.document.but(name=""))
    assert source.title == "Karl Franz’s army"
    press("Ctrl+L")
    wait_for(lambda: "How often Karl Franz’s army wins" in words(window.current))


def test_results_say_when_they_are_of_other_choices_and_lead_on_to_improving(window, source, lab):
    choose(lab.form.games, "20")
    press("F5")
    finish(lab)
    assert "have changed since" not in words(lab)
    for stale in (True, False):
        click(lab.form.terrain, QPoint(8, 8))
        assert ("have changed since" in words(lab)) == stale
    window.bring_forward(source)
    press("Ctrl+R")
    window.bring_forward(lab)
    assert "have changed since" in words(lab)
    choose(lab.form.army, "Skaven: Ikit's Field Trials")
    click_button(lab, "Improve this list")
    assert lab.model.choices.kind is IMPROVE and lab.model.choices.army.tab is source


@pytest.fixture
def long_run(lab):
    choose(lab.form.games, "100,000")
    press("F5")
    wait_for(lambda: charts(lab))
    return lab.model.shown


def test_a_second_experiment_waits_for_the_first_and_starts_when_that_ends(lab, long_run):
    press("Ctrl+2")
    tick(lab.form.ranked, "Dwarfs")
    choose(lab.form.games, "20")
    press("F5")
    assert "“Win rates” is still playing" in words(lab)
    press("Ctrl+3")
    wait_for(lambda: "disk against disk" in words(lab))
    assert long_run.state == "running" and not long_run.job.cancelled
    click_button(lab, "Stop")
    finish(lab)
    press("Ctrl+2")
    assert charts(lab)[0] == "The ranking"


def test_no_way_into_the_lab_ends_a_run(window, source, lab, long_run):
    press("F5")
    assert lab.model.runs == [long_run]
    window.bring_forward(source)
    press("Ctrl+L")
    window.open_document(pitched_battle(2))
    press("Ctrl+L")
    assert lab.model.shown.kind is FAIRNESS and "Waiting for its turn" in words(lab)
    click_button(lab, "Do not run this")
    assert lab.model.runs == [long_run] and not long_run.job.cancelled


def test_a_run_that_gives_way_keeps_its_results_to_go_back_to(lab, long_run):
    choose(lab.form.games, "20")
    press("F5")
    assert not long_run.job.cancelled
    click_button(lab, "Stop that and start this")
    finish(lab)
    assert "of 20 games won" in words(lab) and "stopped early" not in words(lab.pages[WIN_RATES].view)
    history = lab.pages[WIN_RATES].history
    choose(history, history.itemText(0))
    assert lab.model.shown is long_run and "It was stopped early" in words(lab)


def test_a_stopped_search_leaves_the_finished_one_to_apply(source, lab):
    press("Ctrl+4")
    lab.model.choices.choose_games(200)
    press("F5")
    finish(lab)
    proposal = lab.model.shown.result.work.proposals[0].army
    choose(lab.form.games, "38,400")
    press("F5", "Esc")
    finish(lab)
    history = lab.pages[IMPROVE].history
    assert "stopped early" in history.currentText()
    choose(history, history.itemText(0))
    click_button(lab, "Apply proposal 1")
    assert places(source.document) == places(proposal)


def test_evening_out_a_scenario_leaves_the_labs_run_alone(window, lab, long_run):
    designer = window.open_document(pitched_battle(2))
    with dialogs("Close"):
        window.request(EvenOut(designer))
    played = long_run.progress[0]
    wait_for(lambda: long_run.progress[0] > played)
    assert long_run.state == "running" and not long_run.job.cancelled
