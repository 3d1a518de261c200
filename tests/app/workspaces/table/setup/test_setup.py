"""The choices before a battle: as a model alone, and on their page."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from builder.app.workspaces.table.setup.choices import BattleSetup
from builder.army.collection import shortages
from builder.lab.stand_ins import stand_in_army
from builder.model.collection import Collection
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from builder.model.scenario import Wave, pitched_battle
from builder.model.settings import Settings
from builder.packs.needs import self_contained
from builder.scenarios.stock import on_the_table
from tests.app.driving import choose, click, click_button, dialogs, words
from tests.app.workspaces.table.playing import example, without_animation
from tests.scenarios.drafts import draft

BLOCKED_SIGHT = HouseRules(name="Club night", changes={"disks_block_sight": True})


@pytest.fixture
def setup_for(catalogue):
    def setup_for(scenario, in_hand=None):
        examples = [example("empire"), example("orcs")]
        setup = BattleSetup(catalogue, Settings(), 1, in_hand=in_hand, examples=examples)
        setup.set_scenario(scenario)
        return setup

    return setup_for


def test_the_player_sits_with_their_army_in_the_only_seat_where_it_is_legal(setup_for, catalogue):
    army = stand_in_army(catalogue, Random(1), 2, 12)
    plan = setup_for(draft(north={"handicap": 12}), army).plan()
    assert plan.session.matchup.armies[1] == army and not plan.problems
    assert [who.bot for who in plan.session.contestants] == ["quick", ""]


def test_the_player_does_not_take_the_seat_of_the_scenarios_own_army(setup_for):
    session = setup_for(draft(south={"army": example("orcs")}), example("dwarfs")).plan().session
    assert (session.matchup.armies[1], session.contestants[1].name) == (example("dwarfs"), "You")


def test_players_that_were_chosen_stay_when_the_scenario_changes(setup_for):
    setup = setup_for(pitched_battle(2))
    setup.set_player(1, "strong")
    setup.set_scenario(pitched_battle(3))
    assert [who.bot for who in setup.plan().session.contestants] == ["", "strong", "quick"]


@pytest.mark.parametrize("handicap", [-3, 5])
def test_budget_and_initiative_have_the_handicap_and_are_what_the_game_uses(setup_for, handicap):
    army = example("empire")
    (usual, _), setup = setup_for(draft(), army).plan().summaries, setup_for(draft({"handicap": handicap}))
    setup.seats[0].army = army
    plan = setup.plan()
    assert plan.summaries[0].points.budget == usual.points.budget + 2 * handicap
    assert plan.summaries[0].initiative == plan.session.matchup.sides[0].unspent != usual.initiative


def test_the_switches_start_from_a_scenarios_rules_and_can_overrule_them(setup_for):
    setup = setup_for(draft(house_rules=BLOCKED_SIGHT))
    assert setup.rules.disks_block_sight and setup.plan().session.catalogue.rules.disks_block_sight
    setup.set_switch("disks_block_sight", False)
    session = setup.plan().session
    assert not session.catalogue.rules.disks_block_sight
    assert "played by the rules chosen for it" in session.notices[-1]
    setup.set_switch("disks_block_sight", True)
    setup.set_scenario(draft())
    assert not setup.rules.disks_block_sight and not setup.plan().session.notices


def test_a_switch_also_says_what_is_legal(setup_for):
    cards = example("empire").command_cards
    setup = setup_for(pitched_battle(2), example("empire").but(command_cards=(cards[0], *cards[:-1])))
    assert "South can play, but is not legal" in setup.plan().problems[0]
    setup.set_switch("duplicate_cards", True)
    assert not setup.plan().problems


def test_the_page_and_the_battle_say_where_the_sides_data_differ(window, catalogue):
    plain = example("empire")
    hero = catalogue.disks[plain.regiments[0].hero]
    theirs = catalogue.with_packs(Pack(id="errata", name="Theirs", disks=[hero.but(attack=9)]))
    tab = window.open_document(self_contained(plain.but(name="A friend's"), theirs))
    sentence = f"Each army plays its own version of {hero.name}: attack 9 in “A friend's”"

    def oppose_it_with_the_example(page):
        assert sentence not in words(page)
        choose(page.seats[1].army, f"{plain.name} (2 regiments)")
        assert sentence in words(page)
        click(page.start)

    with dialogs(oppose_it_with_the_example):
        click_button(tab, "Test battle")
    assert sentence in words(without_animation(window.current))


def test_the_page_and_the_battle_show_a_handicap_and_whose_rules_hold(window):
    tab = window.open_document(draft({"handicap": 5}, name="Ambush", house_rules=BLOCKED_SIGHT))
    whose = "The game is played by the rules that came with “Ambush”."

    def look(page):
        side = page.battle.matchup.sides[0]
        assert page.switches["disks_block_sight"].isChecked() and whose in words(page)
        assert page.notices.visibleRegion().boundingRect() == page.notices.rect()
        assert "Handicap +5 a hero" in words(page.seats[0]) and "Handicap" not in words(page.seats[1])
        assert f"Initiative +{side.unspent}" in words(page.seats[0]) and side.unspent >= 10
        click(page.start)

    with dialogs(look):
        click_button(tab, "Test battle")
    table = without_animation(window.current)
    assert whose in words(table)
    with dialogs("Close") as said:
        click_button(table, "All rules")
    assert whose in said[0] and "Each hero has 5 recruitment points more than usual." in said[0]


def test_an_army_comes_from_a_copied_list_and_one_that_cannot_be_read_changes_nothing(window):
    def paste(page):
        box, before = page.seats[1].army, page.battle.matchup.armies[1]
        QApplication.clipboard().setText("")
        with dialogs("OK"):
            box.setCurrentIndex(box.findText("From a copied list"))
        assert page.battle.matchup.armies[1] == before and box.currentText().startswith(before.name)
        QApplication.clipboard().setText("Karl Franz\n3x Marienburg Swordsmen\n")
        box.setCurrentIndex(box.findText("From a copied list"))
        click(page.start)

    with dialogs(paste):
        click_button(window, "Quick battle")
    assert window.current.document.armies[1].regiments[0].units == ("marienburg-swordsmen",) * 3


@pytest.mark.parametrize("seed", range(3))
def test_random_armies_share_the_collection_with_each_other_and_the_scenario(catalogue, seed):
    setup = BattleSetup(catalogue, Settings(use_collection=True), seed)
    late = Wave(round=2, disks=("steam-tank", "river-troll"))
    setup.set_scenario(draft(north={"waves": (late,)}))
    armies = setup.plan().session.matchup.armies
    assert not shortages(on_the_table(setup.scenario, armies), catalogue, Collection())


def test_an_army_with_no_command_cards_is_told_that_it_never_acts(setup_for):
    (problem,) = setup_for(pitched_battle(2), example("empire").but(command_cards=())).plan().problems
    assert problem.startswith("South has no command cards, and so will never get a turn")
