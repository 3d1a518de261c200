"""What an owner has checked against the box is real, and travels."""

from pathlib import Path
from random import Random

import pytest

from builder.army.checks import check_army
from builder.army.collection import owned
from builder.army.random_army import random_army
from builder.battles.battle_pack import catalogue_of
from builder.battles.session import Session
from builder.formats.json.documents import from_json, to_json
from builder.library.user_library import Library
from builder.model.box_rules import BoxRules
from builder.model.collection import Collection
from builder.model.house_rules import HouseRules
from builder.model.pack import CORRECTIONS
from builder.model.scenario import pitched_battle
from builder.packs.edits import as_checked
from builder.packs.game_data import game_rules
from builder.packs.needs import self_contained
from builder.packs.notices import box_notices, document_notices
from builder.packs.pairing import as_seated, catalogue_for
from builder.validation import judge, judge_entry

BOX = BoxRules(settings={"duplicate_cards": True, "short_range": 80}, terms=("fear",))


@pytest.fixture
def library(catalogue):
    library = Library()
    library.update_settings(box_rules=BOX)
    library.store(
        CORRECTIONS.holding([as_checked(catalogue.deployment_cards["earthworks"].but(name="Vanguard"))])
    )
    return library


@pytest.fixture
def army(catalogue):
    """It is legal only by that box."""
    made = random_army(catalogue, Random(1), format="tournament")
    cards = (*made.command_cards[:-1], made.command_cards[0])
    return made.but(command_cards=cards, deployment_cards=("earthworks", "scout"))


def codes(errors):
    return {fault.code for fault in errors}


def test_a_checked_card_is_a_real_component(library, army, catalogue):
    mine = library.catalogue()
    assert codes(check_army(army, catalogue).errors) == {"card-duplicate", "house-card"}
    assert check_army(army, mine).legal and document_notices(army, mine) == []
    assert box_notices(army, mine) == [
        "The owner of the box has checked the deployment card Vanguard and some of the rules "
        "against the real game."
    ]
    assert owned(mine.deployment_cards["earthworks"], mine, Collection()) == 1
    assert any("earthworks" in random_army(mine, Random(seed)).deployment_cards for seed in range(12))


def test_house_rules_lie_on_top_of_the_box_and_stay_marked(library, army):
    library.update_settings(rule_sets=[HouseRules(name="Long", changes={"rounds": 7})], house_rules="Long")
    mine = Library().catalogue()
    assert (mine.rules.rounds, mine.rules.short_range) == (7, 80)
    assert document_notices(army, mine) == ["House rules “Long”. Rounds in a game: 7."]
    assert self_contained(army, mine).house_rules.changes == {"rounds": 7}


def test_a_friend_gets_the_same_verdict_and_an_organiser_their_own(library, army, catalogue):
    sent = from_json(to_json(self_contained(army, library.catalogue())))

    def judged(army):
        return judge(Path(), army, catalogue, None)

    friend = judge_entry(sent, judged, by_own_data=True)
    assert not friend.errors and friend.details["notices"] == []
    assert friend.details["box_notices"][0] == box_notices(army, library.catalogue())[0]
    organiser = judge_entry(sent, judged, by_own_data=False)
    assert (
        codes(organiser.errors) == {"card-duplicate", "house-card"} and not organiser.details["box_notices"]
    )


def test_a_file_sent_by_the_rules_as_shipped_keeps_them(library, army, catalogue):
    sent = self_contained(army, catalogue)
    assert catalogue_for(sent, library.catalogue()).rules == catalogue.rules
    assert document_notices(sent, library.catalogue()) == []
    assert "not by your box" in box_notices(sent, library.catalogue())[-1]


def test_a_scenarios_box_holds_for_its_seats_and_its_battles(library, army, catalogue):
    scenario = self_contained(pitched_battle(2), library.catalogue())
    assert catalogue_for(as_seated(army, scenario), catalogue).rules == BOX.rules()
    assert game_rules(catalogue, scenario, [army, army]).box == BOX
    plain = as_seated(self_contained(army, library.catalogue()), self_contained(pitched_battle(2), catalogue))
    assert catalogue_for(plain, library.catalogue()).rules == catalogue.rules
    battle = from_json(to_json(Session.begin(catalogue, scenario, [army, army], 1).record()))
    assert catalogue_of(battle).box == BOX and not any("House rules" in line for line in battle.notices)


def test_a_checked_piece_goes_when_its_box_is_switched_off(library, catalogue):
    mine = as_checked(catalogue.terrain["mine-entrance-dwarf-forge"])
    library.store(CORRECTIONS.holding([mine]))
    assert library.catalogue().terrain[mine.id].is_checked
    library.switch("hammer-and-hold", False)
    assert mine.id not in library.catalogue().terrain
