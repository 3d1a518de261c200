from random import Random
from typing import get_args

import pytest

from builder.app.workspaces.table.starters import watch
from builder.app.workspaces.table.tools.toolbox import TOOLS
from builder.battles.session import Session
from builder.battles.set_up_steps import SetUpStep
from builder.engine.decisions import DecisionKind
from builder.library.examples import example_files
from builder.model.scenario import pitched_battle
from builder.packs.pairing import without_own_data
from tests.app.driving import (
    choose,
    click,
    click_button,
    dialogs,
    dispose,
    menu,
    open_window,
    pdf_text,
    press,
    saving_pdf,
    words,
)
from tests.app.workspaces.table.playing import (
    BOT,
    PERSON,
    YOU,
    ScriptedPlayer,
    click_control,
    example,
    panel_tiles,
    start_battle,
    wait_for_person,
    without_animation,
)

PAIRS = [
    ("empire", "orcs"),
    ("high-elves", "chaos"),
    ("dwarfs", "vampire-counts"),
    ("wood-elves", "dark-elves"),
    ("lizardmen", "skaven"),
]


def test_every_kind_of_decision_has_a_tool():
    assert set(TOOLS) == set(get_args(DecisionKind))


def test_people_play_every_race_to_the_end_and_answer_every_kind_of_decision(window, catalogue):
    person, races = ScriptedPlayer(Random(3)), set()
    for seed, pair in enumerate(PAIRS):
        # With no deployment cards of their own, they draft them.
        armies = [example(name).but(deployment_cards=()) if seed % 2 else example(name) for name in pair]
        races |= {catalogue.disks[regiment.hero].race for army in armies for regiment in army.regiments}
        scenario = pitched_battle(2).but(rounds=3)
        table = start_battle(window, armies, (PERSON, PERSON), seed, by_hand=True, scenario=scenario)
        person.play_out(table)
        assert " in round " in table.header.headline.text()
        assert Session.resume(table.document).record() == table.document
        table.history.setClean()
        window.close_tab(table)
    assert races == set(catalogue.races)
    assert person.answered >= (set(get_args(DecisionKind)) - {"sandbox"}) | {"strike", "target"}


def test_two_clicks_from_an_army_to_the_first_move_and_on_to_the_report(window, tmp_path):
    army = window.open_document(example("dwarfs"))
    with dialogs("Start the battle"):
        click_button(army, "Test battle")
    table = without_animation(window.current)
    assert table.header.headline.text() == "Your turn: choose a command card, in secret."
    assert table.document.armies[0] == army.document
    assert len(panel_tiles(table)) == len(army.document.command_cards)

    ScriptedPlayer(Random(2)).play_out(table)
    result = table.document.result
    assert all(part.reason in words(table.panel) for part in result.parts)

    def read(dialog):
        assert dialog.table.topLevelItem(0).childCount() == sum(len(r.disks) for r in army.document.regiments)
        choose(dialog.order, "Disk")
        side = dialog.table.topLevelItem(0)
        names = [side.child(place).text(0) for place in range(side.childCount())]
        assert names == sorted(names)
        dialog.accept()

    with dialogs(read):
        click_control(table, "What each disk did")
    with dialogs(saving_pdf(tmp_path / "report.pdf")):
        click_control(table, "Battle report")
    assert f"Round {result.rounds}" in pdf_text(tmp_path / "report.pdf")
    click_control(table, "Rematch")
    again = wait_for_person(window.current)
    assert again is not table and again.document.armies == table.document.armies
    assert again.header.headline.text() == "Your turn: choose a command card, in secret."


def test_a_resumed_game_goes_on_exactly_as_the_unbroken_one(window, tmp_path):
    unbroken, person = start_battle(window, seed=5), ScriptedPlayer(Random(5))
    for _ in range(25):
        person.decide(unbroken)
    with dialogs(tmp_path / "half.battle.json"):
        press("Ctrl+Shift+S")
    assert not unbroken.modified
    half_way, chance = unbroken.controller.timeline.last, person.chance.getstate()
    person.play_out(unbroken)
    whole = unbroken.document
    with dialogs("Discard"):
        press("Ctrl+W")

    window.open_paths([tmp_path / "half.battle.json"])
    resumed = without_animation(window.current)
    assert resumed.controller.timeline.last == half_way < len(whole.steps) - 50
    person.chance.setstate(chance)
    person.play_out(resumed)
    assert resumed.document == whole


def test_a_battle_is_recovered_after_a_crash(window, qtbot):
    table, person = start_battle(window), ScriptedPlayer(Random(1))
    for _ in range(6):
        person.decide(table)
    draft = table.autosave.draft
    qtbot.waitUntil(lambda: draft.file.exists() and table.autosave.is_safe)
    # All that a crash does is to let go of the lock.
    draft.release()
    second = open_window()
    second.recover()
    assert second.current.document == table.document
    assert without_animation(second.current).header.headline.text() == table.header.headline.text()
    dispose(second)


def test_the_set_up_page_seats_four_and_switches_rules(window):
    def fill(page):
        click_button(page, "More options")
        choose(page.scenario, "Pitched battle, 4 players")
        choose(page.seats[2].player, "Random bot")
        choose(page.seats[3].army, "A random army")
        for tick in (page.terrain, page.switches["disks_block_sight"], page.by_hand[SetUpStep.DEPLOYMENT]):
            click(tick, tick.rect().topLeft() + tick.rect().center() / 8)
        click(page.start)

    with dialogs(fill):
        click_button(window, "Quick battle")
    table = without_animation(window.current)
    battle = table.document
    assert [who.bot for who in battle.contestants] == ["", "quick", "random", "quick"]
    assert battle.rules.disks_block_sight and battle.notices and not table.controller.playback.frame.terrain
    assert "deploy a disk" in table.header.headline.text()
    click_control(table, "Bot: this step")
    assert "command card" in table.header.headline.text()
    menu(window, "Battle", "Bot finishes")
    assert wait_for_person(table).document.result


@pytest.mark.parametrize("path", example_files("scenario"), ids=lambda path: path.name)
def test_two_clicks_from_each_example_scenario(window, path):
    window.open_paths([path])
    scenario = window.current.document
    with dialogs("Start the battle") as said:
        click_button(window.current, "Test battle")
    table = without_animation(window.current)
    assert "not legal" not in said[0]
    assert (
        table.document.scenario == without_own_data(scenario)
        and table.controller.awaits_person
        and table.controller.playback.frame.clock.round
    )


def test_an_empty_army_cannot_start_and_is_told_why(window, army):
    with dialogs("Cancel") as said:
        click_button(army, "Test battle")
    assert "has no disks" in said[0]


def test_a_replay_steps_both_ways_and_can_be_taken_over(window):
    played = Session.begin(
        window.session.catalogue, pitched_battle(2), [example("empire"), example("orcs")], 3, (BOT, BOT)
    )
    played.play_bots()
    table = watch(window, played)
    controller, track = wait_for_person(table).controller, table.timeline_bar.slider
    assert controller.playback.step == track.rounds[1]
    click_button(table.timeline_bar, "Next round")
    told = table.log.toPlainText()
    click_button(table.timeline_bar, "Step on")
    assert (controller.playback.step, controller.playback.frame.clock.round) == (track.rounds[2] + 1, 2)
    click_button(table.timeline_bar, "Step back")
    assert table.log.toPlainText() == told and told.endswith("Round 2\n")
    click(track)
    middle = controller.playback.step
    assert abs(middle - played.last_step / 2) < 3

    click_control(table, "Take over")
    branch = without_animation(window.current)
    assert branch.document.steps == tuple(played.steps[: middle + 1]) and branch.controller.awaits_person
    assert table.document.result


def test_a_battle_that_no_longer_plays_can_be_watched_and_taken_over_before_that(window):
    table = start_battle(window, who=(YOU, BOT))
    click_button(table.header, "Bot finishes")
    battle = wait_for_person(table).document
    steps = list(battle.steps)
    steps[60] = steps[60].but(scores=(9, 9))
    old = wait_for_person(window.open_document(battle.but(steps=tuple(steps))))
    assert "no longer plays" in words(old)
    old.controller.review(70)
    with dialogs("OK"):
        click_control(old, "Take over")
    old.controller.review(50)
    click_control(old, "Take over")
    assert window.current.document.steps[:51] == battle.steps[:51]


def test_an_opponent_comes_from_a_typed_list(window, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Karl Franz\n3x Marienburg Swordsmen\n")

    def fill(page):
        with dialogs(path):
            page.seats[1].army.setFocus()
            press("End")
        assert "North has no command cards, and so will never get a turn" in page.problems.text()
        click(page.start)

    with dialogs(fill):
        click_button(window, "Quick battle")
    assert window.current.document.armies[1].regiments[0].hero == "karl-franz"
