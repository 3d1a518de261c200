from random import Random

from builder.army.house_designs import is_house_design
from builder.army.random_army import random_army
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.base import data_folder
from builder.model.collection import Collection
from builder.model.scenario import Scenario, pitched_battle

REAL = {"scout", "ambush", "rendezvous", "massed-ranks", "plain"}


def cards_rolled(catalogue, **options):
    armies = (random_army(catalogue, Random(seed), regiments=3, **options) for seed in range(12))
    return {card for army in armies for card in army.deployment_cards}


def test_eight_deployment_cards_are_house_designs(catalogue):
    house = {card.id for card in catalogue.deployment_cards.values() if is_house_design(card)}
    assert len(house) == 8 and not house & REAL


def test_neither_a_players_own_card_nor_a_stand_in_made_real_is_one(catalogue):
    earthworks = catalogue.deployment_cards["earthworks"]
    assert is_house_design(earthworks.but(disks=5))
    assert not is_house_design(earthworks.but(origin="published"))
    assert not is_house_design(earthworks.but(id="my-card"))
    assert not is_house_design(catalogue.deployment_cards["scout"].but(origin="house"))


def test_random_armies_take_them_only_when_switched_on_and_printed(catalogue):
    printed = Collection(deployment_cards={"earthworks": 1})
    assert cards_rolled(catalogue) <= REAL
    assert cards_rolled(catalogue, collection=printed) <= REAL
    assert len(cards_rolled(catalogue, house_designs=True) - REAL) > 4
    assert cards_rolled(catalogue, house_designs=True, collection=printed) - REAL == {"earthworks"}
    assert cards_rolled(catalogue, house_designs=True, format="tournament") <= REAL


def test_no_example_army_has_one():
    armies = [Army.model_validate_json(path.read_bytes()) for path in data_folder().glob("armies/*.json")]
    assert len(armies) == 12
    assert {card for army in armies for card in army.deployment_cards} <= REAL


def test_no_example_scenario_lays_one():
    scenarios = [Scenario.model_validate_json(p.read_bytes()) for p in data_folder().glob("scenarios/*.json")]
    cards = {zone.card for scenario in scenarios for seat in scenario.seats for zone in seat.zones}
    assert cards and cards <= REAL


def test_a_test_battle_still_drafts_them_as_stand_ins(catalogue):
    armies = [random_army(catalogue, Random(seed)).but(deployment_cards=()) for seed in (1, 2)]
    drafted = set()
    for seed in range(3):
        game = new_game(Matchup(catalogue, pitched_battle(2), armies), seed)
        while game.state.round < 1:
            game.apply(make_bot("random", seed, game.decision.player).decide(game))
        drafted |= {zone.spec.model.id for zone in game.state.zones}
    assert drafted - REAL
