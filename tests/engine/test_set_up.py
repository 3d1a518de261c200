"""Set-up, step by step, and what a scenario can fix."""

import pytest

from builder.engine.actions import DONE
from builder.engine.core.pieces import FIELD, RESERVE, WAITING
from builder.engine.specs.components import Unplayable
from builder.model.army import Regiment
from builder.model.scenario import StartingDisk, Wave
from builder.model.vocabulary.effects import Keyword
from tests.engine.staging import SetUp, army, deploying
from tests.engine.table import dead, home_made


def two_regiments(**fields):
    return army(**fields).but(regiments=[Regiment(hero="tyrion"), Regiment(hero="teclis")])


def askers(t, kind):
    """Who answers each decision of a kind, when all take their first option."""
    seats = []

    def past():
        if t.asks == kind:
            seats.append(t.game.decision.player)
        return t.state.round

    t.until(past)
    return seats


def test_unspent_points_add_to_the_initiative_roll_and_the_winner_sets_the_order():
    t = SetUp(army("sun-dragon"), army(), army("sun-dragon"))
    rolls = [event.amount for event in t.events("d6")]
    assert [event.amount for event in t.events("initiative-roll")] == [
        rolls[0] + 19,
        rolls[1] + 34,
        rolls[2] + 19,
    ]
    assert (t.asks, t.game.decision.player) == ("initiative", 1)
    t.do("choose", option=2)
    assert t.why_not("choose", option=2)
    t.do("choose", option=0)
    assert t.state.initiative == (2, 0, 1)


def test_tied_initiative_is_rolled_again():
    rolls = [[e.amount for e in SetUp(army(), army(), seed=seed).events("d6")] for seed in range(30)]
    assert any(len(each) > 2 for each in rolls) and all(each[-1] != each[-2] for each in rolls)


def test_a_handicap_changes_the_points_left_for_initiative():
    assert SetUp(army(), army(), seats=[{"handicap": -10}]).game.decision.player == 1
    assert SetUp(army(), army(), seats=[{"handicap": 10}]).game.decision.player == 0


def test_the_last_player_picks_the_ability_and_each_gets_another_card_as_objective():
    t = SetUp(*[army()] * 4, initiative=(3, 2, 0, 1))
    assert (t.asks, t.game.decision.player, len(t.game.options())) == ("scenario-card", 1, 2)
    t.reach("draft")
    dealt = {player.objectives[0] for player in t.state.players}
    assert len(dealt | {t.state.scenario_card.objective}) == 5


def test_terrain_and_scenario_cards_are_each_optional():
    t = SetUp(army(), army(), terrain_mode="off").reach("turn")
    assert not t.state.terrain and t.state.scenario_card and t.asks == "turn"
    t = SetUp(army(), army(), ability_mode="off", objective_mode="off").reach("turn")
    assert len(t.state.terrain) == 4 and not t.state.scenario_card and not t.state.players[0].objectives


def test_deployment_cards_are_drafted_in_reverse_initiative_order():
    t = SetUp(two_regiments(), two_regiments(), initiative=(0, 1)).reach("draft")
    assert len(t.game.options()) == 4
    t.reach("zone")
    assert [event.player for event in t.events("draft")] == [1, 0, 1, 0]
    assert len({event.text for event in t.events("draft")}) == 4


def test_an_army_with_its_own_picks_does_not_draft():
    t = SetUp(army(deployment_cards=["ambush"]), army()).reach("zone")
    assert [event.player for event in t.events("draft")] == [1]
    assert [card.name for card in t.state.players[0].zone_cards] == ["Ambush"]


def test_zones_lie_on_the_edge_do_not_overlap_and_may_be_reversed():
    t = SetUp(two_regiments(deployment_cards=["ambush", "scout"]), army().but(regiments=[])).reach("zone")
    assert "field" in t.why_not("zone", x=43) and t.why_not("zone", x=400, side=2)
    t.do("zone", x=400)
    assert "overlap" in t.why_not("zone", x=487)
    t.do("zone", x=488, side=1)
    boxes = [(z.spec.disks, z.box.left, z.box.top, z.box.right, z.box.bottom) for z in t.state.zones]
    assert boxes == [(2, 356, 609, 444, 914), (3, 444, 762, 532, 914)]


def test_a_card_that_cannot_fit_is_lost():
    t = SetUp(army(deployment_cards=["ambush"] * 6), army(), width=400).reach("deploy")
    assert t.events("zone-lost") and len(t.events("zone-lost")) + len(t.events("zone")) == 7


@pytest.mark.parametrize(("order", "turns"), [((0, 1), [1, 0, 1, 0]), ((1, 0, 2), [2, 0, 1])])
def test_terrain_is_laid_in_reverse_initiative_order(order, turns):
    assert askers(SetUp(*[army()] * len(order), initiative=order), "terrain") == turns


def test_terrain_lies_on_the_field_and_apart():
    t = SetUp(army(), army()).reach("terrain")
    assert "field" in t.why_not("terrain", x=20, y=400)
    t.do("terrain", x=400, y=400, side=1, angle=90)
    assert "already" in t.why_not("terrain", x=700, y=700)
    assert "near" in t.why_not("terrain", option=1, x=570, y=400)
    assert not t.why_not("terrain", option=1, x=650, y=400)


def test_a_lake_cannot_drown_a_zone():
    t = deploying(terrain_mode="setup")
    lake = list(t.catalogue.terrain).index("lake-hill")
    assert "room" in t.why_not("terrain", option=lake, x=400, y=80)
    assert not t.why_not("terrain", option=lake, x=400, y=80, side=1)
    assert not t.why_not("terrain", option=lake, x=400, y=200)


def test_deployment_goes_in_initiative_order():
    t = SetUp(*[army()] * 3, initiative=(1, 2, 0), terrain_mode="off")
    assert askers(t, "deploy") == [1, 2, 0]


def test_heroes_deploy_first_and_the_rest_fill_the_zone_or_wait():
    t = deploying(*["dummy"] * 3)
    hero, first, second, third, foreign = t.state.disks
    assert "Heroes" in t.why_not("place", first, x=400, y=850) and t.why_not("done")
    assert "own" in t.why_not("place", foreign, x=400, y=850)
    assert "centre" in t.why_not("place", hero, x=445, y=850) and "field" in t.why_not(
        "place", hero, x=400, y=890
    )
    t.deploy(hero)
    assert "Fill your zones" in t.why_not("done") and DONE not in t.game.options()
    t.deploy(first)
    t.deploy(second, 444, 762)
    assert (hero.pinned_by, third.place, t.game.decision.player) == ((first.id,), RESERVE, 1)


def test_a_player_may_stop_after_the_heroes_if_zones_need_not_be_filled():
    t = deploying("dummy", rules={"zones_must_be_filled": False})
    hero, unit, _ = t.state.disks
    t.deploy(hero)
    t.do("done")
    assert (unit.place, t.game.decision.player) == (RESERVE, 1)


def test_nobody_has_to_emplace_once_the_zones_are_full():
    t = deploying(
        "stakes", card="rendezvous", own={"disks": [home_made("stakes", keywords=[Keyword(name="emplace")])]}
    )
    hero, stakes, _ = t.state.disks
    t.deploy(hero)
    assert {option.kind for option in t.game.options()} == {"place", "done"}
    t.do("done")
    assert stakes.place == RESERVE


def test_no_disk_is_deployed_on_an_enemy_or_its_zone():
    t = deploying(card="ambush", height=470)
    hero = t.state.disks[0]
    assert "enemy's zone" in t.why_not("place", hero, x=400, y=170)
    t.enemy(x=400, y=300)
    assert "on an enemy" in t.why_not("place", hero, x=400, y=320)


def test_a_hero_left_in_reserve_is_lost_when_round_one_ends():
    t = deploying("teclis", "dummy", card="rendezvous")
    t.deploy(t.state.disks[0])
    t.turn()
    t.next_round()
    assert [dead(disk) for disk in t.state.disks[:3]] == [False, True, False]


def test_starting_disks_come_from_the_army_or_are_extra():
    starters = [StartingDisk(id=f"d{n}", disk="dummy", x=100 * n, y=500) for n in (1, 2)]
    t = deploying("dummy", seat={"disks": starters})
    assert [(d.x, d.place) for d in t.state.disks if d.spec.id == "dummy"] == [(100, FIELD), (200, FIELD)]


def test_waves_join_the_reserve_in_their_round():
    waves = [Wave(round=3, regiment=1, disks=["dummy"])]
    t = SetUp(two_regiments(), army(), seats=[{"waves": waves}])
    late = t.state.disks[1:3]
    t.until(lambda: t.state.round == 2)
    assert [disk.place for disk in late] == [WAITING] * 2
    t.next_round()
    assert [disk.place for disk in late] == [RESERVE] * 2


@pytest.mark.parametrize(
    "fault",
    [
        lambda: SetUp(army("nobody"), army()),
        lambda: SetUp(army(command_cards=["nothing"]), army()),
        lambda: SetUp(army(), army(), seats=[{"team": 1}] * 2),
        lambda: SetUp(army(), army(), ability_mode="fixed", ability_card="nothing"),
    ],
)
def test_a_battle_that_cannot_be_played_says_so(fault):
    with pytest.raises(Unplayable):
        fault()
