from collections import Counter
from math import comb

import pytest
from pytest import approx

from builder.battles.recording import frame_of
from builder.engine.actions import DONE, Action, Refused
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.lab.odds import branching, odds_of
from builder.lab.odds.duels import ATTACKER, DEFENDER, charge_odds, shooting_odds
from builder.lab.odds.explanation import percent
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle

D6 = {"plus": 0}
HOME_MADE = {
    "dummy": {},
    "archers": {"ranged": [{"range": "long", "dice": 3, "damage": 2}]},
    "organ-gun": {"ranged": [{"range": "long", "dice": 12, "damage": 1}]},
    "mortar": {"ranged": [{"range": "long", "dice": 2, "damage": D6}]},
    "lancers": {"attack": 1, "keywords": [{"name": "impact", "value": D6}]},
    "mage": {"keywords": [{"name": "magic", "value": D6}]},
    "lucky": {"abilities": [{"when": "always", "effects": [{"do": "save", "on": 5}]}]},
    "turtle": {
        "abilities": [
            {
                "when": "always",
                "condition": {"this": {"states": ["activated"]}},
                "effects": [{"do": "stat", "stat": "toughness", "by": 9}],
            }
        ]
    },
    "hexer": {
        "abilities": [
            {
                "when": "focus",
                "unstable": True,
                "select": {"pick": "target", "within": "long", "where": {"side": "enemy"}},
                "effects": [{"do": "damage", "amount": D6, "type": "magic"}],
            }
        ]
    },
    "bomb": {
        "ranged": [{"range": "long", "dice": 3, "damage": 9}],
        "abilities": [
            {
                "when": "shoots",
                "condition": {"faces": ["chaos"], "at_least": 2},
                "effects": [{"do": "token", "change": "wound"}],
            }
        ],
    },
}


@pytest.fixture(scope="module")
def workshop(catalogue):
    plain = {"race": "empire", "size": "small", "points": 5, "movement": 3, "attack": 2, "counter": 4}
    disks = [
        Disk(id=name, name=name.title(), toughness=4, **plain | more) for name, more in HOME_MADE.items()
    ]
    return Catalogue([*catalogue.packs.values(), Pack(id="test", name="Test", disks=disks)], catalogue.rules)


@pytest.fixture
def turn(workshop):
    """The first seat's turn. Each side also has a disk far away, so that the game goes on."""

    def turn(*disks):
        game = new_game(Matchup(workshop, pitched_battle(2), [Army(), Army()]), 1, True, True)
        for seat, disk, x, y in (*disks, (0, "dummy", 50, 850), (1, "dummy", 850, 850)):
            game.apply(Action.edit_add(disk, seat, x, y))
        game.apply(DONE)
        while game.decision.kind == "command":
            game.apply(game.options()[0])
        return game

    return turn


def at_least(hits, dice, chance=1 / 3):
    return sum(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(hits, dice + 1))


def test_volleys_by_hand(workshop):
    odds = shooting_odds(workshop, "archers", "dummy").of(DEFENDER)
    assert odds.damage == approx({0: 8 / 27, 2: 12 / 27, 4: 7 / 27})
    assert odds.wounds == approx({0: 20 / 27, 1: 7 / 27})
    assert shooting_odds(workshop, "organ-gun", "dummy").of(DEFENDER).destroyed == approx(at_least(4, 12))
    assert shooting_odds(workshop, "mortar", "dummy").of(DEFENDER).destroyed == approx(
        4 / 9 / 2 + 33 / 36 / 9
    )
    saved_once_or_not = 7 / 27 * 2 / 3
    assert shooting_odds(workshop, "archers", "lucky").of(DEFENDER).destroyed == approx(saved_once_or_not)


def test_a_backfire_counts_even_when_the_target_has_fallen(workshop):
    odds = shooting_odds(workshop, "bomb", "dummy")
    assert odds.of(ATTACKER).destroyed == approx(at_least(2, 3, 1 / 6))
    assert odds.of(DEFENDER).destroyed == approx(at_least(1, 3))


def test_a_charge_by_hand(workshop):
    # Impact of 4 or more kills at once; with 3, the attack finishes it but the counter lands too.
    odds = charge_odds(workshop, "lancers", "dummy")
    assert (odds.of(ATTACKER).destroyed, odds.of(DEFENDER).destroyed) == approx((3 / 6, 4 / 6))
    assert odds.steps[0].text == "Dummy takes 1 to 6 impact damage from Lancers."


def test_every_shipped_disk_can_be_asked_about(catalogue):
    for disk in catalogue.disks.values():
        if disk.movement:
            odds = charge_odds(catalogue, disk.id, "orc-boyz")
            assert sum(odds.of(DEFENDER).damage.values()) == approx(1) and odds.steps
        if disk.ranged:
            assert shooting_odds(catalogue, disk.id, "gutter-runners").of(DEFENDER).expected_damage > 0


def test_what_cannot_be_done_is_refused(workshop, turn):
    with pytest.raises(Refused, match="no ranged attack"):
        shooting_odds(workshop, "dummy", "dummy")
    with pytest.raises(Refused):
        charge_odds(workshop, "ancestor-statue", "dummy")
    with pytest.raises(Refused, match="out of range"):
        odds_of(turn((0, "archers", 50, 50), (1, "dummy", 800, 50)), [Action.shoot(0, 1)])


def test_paths_magic_and_abilities_in_a_game(turn):
    path = [Action.flip(0, 148, 100), Action.flip(0, 196, 100)]
    game = turn((0, "lancers", 100, 100), (1, "dummy", 220, 100))
    assert odds_of(game, path).of(1).destroyed == approx(4 / 6)
    assert odds_of(game, path, melee=False).of(1).destroyed == approx(3 / 6)
    assert not odds_of(game, path[:1]).disks
    game = turn((0, "mage", 100, 100), (1, "dummy", 220, 100))
    assert odds_of(game, [Action.use_magic(0, 1)]).of(1).expected_damage == approx(3.5)
    game = turn((0, "hexer", 100, 100), (1, "dummy", 220, 100), (1, "dummy", 100, 220))
    odds = odds_of(game, [Action.activate(0), Action.use_ability(0), Action.pick(2)])
    assert [odds.of(disk).destroyed for disk in range(3)] == approx([1 / 6, 0, 1 / 2])
    assert not odds.assumptions
    assert "picks Dummy 1" in odds_of(game, [Action.activate(0), Action.use_ability(0)]).assumptions[0]


def test_the_last_shot_of_a_round_leaves_the_melee_phase_out(turn):
    game = turn((0, "archers", 100, 100), (1, "dummy", 300, 100), (0, "dummy", 840, 850))
    for disk in range(1, 5):
        game.apply(Action.edit_token(disk, "activated", 1))
    assert list(odds_of(game, [Action.shoot(0, 1)]).disks) == [1]


def test_the_real_dice_are_neither_read_nor_used(turn):
    game = turn((0, "archers", 100, 100), (1, "dummy", 300, 100))
    game.apply(Action.edit_battle_die("hit"))
    before = frame_of(game), game.state.dice.count, game.state.fixed_faces, len(game.state.events)
    assert odds_of(game, [Action.shoot(0, 1)]).of(1).destroyed == approx(7 / 27)
    assert before == (frame_of(game), game.state.dice.count, game.state.fixed_faces, len(game.state.events))


@pytest.mark.parametrize("shooter", ["mortar", "organ-gun", "runic-cannon"])
def test_odds_agree_with_sampling_in_a_crowd(turn, shooter):
    game = turn(
        (0, shooter, 100, 100), (1, "lucky", 250, 100), (1, "dummy", 305, 100), (0, "dummy", 250, 170)
    )
    game.apply(Action.activate(0))
    odds, games, fallen, damage = odds_of(game, [Action.shoot(0, 1)]), 1500, Counter(), Counter()
    for seed in range(games):
        trial = game.copy(True)
        trial.state.dice = random_stream(seed, "trial")
        trial.apply(Action.shoot(0, 1))
        for event in trial.take_events():
            fallen[event.disk] += event.kind == "casualty"
            damage[event.disk] += event.amount * (event.kind == "damage")
    for disk in (1, 2, 3):
        assert fallen[disk] / games == approx(odds.of(disk).destroyed, abs=0.04)
        assert damage[disk] / games == approx(odds.of(disk).expected_damage, abs=0.25)


def test_too_many_outcomes_are_refused(turn):
    game = turn((0, "organ-gun", 100, 100), (1, "dummy", 300, 100))
    with pytest.raises(branching.TooManyOutcomes):
        odds_of(game, [Action.shoot(0, 1)], limit=20)


def test_a_critical_counts_where_an_ability_reads_its_token(workshop):
    # It falls to two plain hits with no critical before them: hit hit any, hit blank hit, blank hit hit.
    assert shooting_odds(workshop, "archers", "turtle").of(DEFENDER).destroyed == approx((6 + 4 + 4) / 216)


def test_a_chance_is_never_shown_as_a_certainty():
    assert [percent(p) for p in (0, 1e-6, 0.25, 0.99999, 1)] == [
        "0%",
        "under 0.1%",
        "25%",
        "over 99.9%",
        "100%",
    ]


def test_a_step_that_can_repeat_has_the_chance_of_happening_at_all(workshop):
    odds = shooting_odds(workshop, "archers", "dummy")
    hurt = 1 - odds.of(DEFENDER).damage[0]
    assert any(
        step.text.endswith(f"with each hit ({percent(hurt)} for at least one).") for step in odds.steps
    )
