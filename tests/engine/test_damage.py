"""When damage that a disk already has becomes a wound, and whom a casualty counts for."""

import pytest

from builder.engine.rules.scoring import score
from tests.engine.table import Table, dead


def victorious_orcs(*cards, **fields):
    """Black Orcs, of toughness 4, that have just won a melee and have 5 damage."""
    t = Table(*cards, **fields)
    orcs = t.onto(t.enemy("militia-archers"), "black-orcs", damage=3)
    t.start()
    t.fight()
    return t, orcs


@pytest.mark.parametrize("wounds", [False, True])
def test_losing_a_bonus_wounds_only_if_the_rules_say_so(wounds):
    _, orcs = victorious_orcs(rules={"losing_bonus_wounds": wounds})
    assert dead(orcs) == wounds


def test_the_next_damage_wounds_a_disk_that_has_lost_its_bonus():
    t, orcs = victorious_orcs()
    t.magic(t.enemy("teclis", 650), orcs)
    assert dead(orcs)


def test_an_effect_that_lowers_toughness_wounds_a_disk_that_has_lost_its_bonus():
    t, orcs = victorious_orcs("nurgles-rot")
    t.battle(t.add("plaguebearers", 620), orcs)
    assert dead(orcs)


def test_the_end_phase_clears_damage_that_outlasted_a_bonus():
    t, orcs = victorious_orcs()
    t.next_round()
    assert (dead(orcs), orcs.damage) == (False, 0)


def test_losing_empowerment_does_not_wound():
    t = Table()
    boyz = t.enemy("orc-boyz", empowered=True)
    t.mark(boyz, damage=boyz.spec.printed.toughness)
    t.add("plaguebearers", 420)
    assert not boyz.empowered and not dead(boyz)


def test_a_poisoned_disk_survives_the_end_of_its_empowerment():
    t = Table()
    boyz = t.enemy("orc-boyz", empowered=True, poisoned=True)
    toughness = boyz.spec.printed.toughness
    t.mark(boyz, damage=toughness)
    t.next_round()
    assert (dead(boyz), boyz.damage, boyz.empowered) == (False, toughness, False)


def test_damage_that_is_set_by_hand_wounds_at_once():
    assert dead(Table().enemy("orc-boyz", damage=9))


def test_a_disk_destroyed_by_its_own_side_counts_for_every_opponent():
    t = Table(players=3)
    ally = t.add("militia-spearmen", 560, damage=3)
    t.shoot(t.add("militia-archers"), t.enemy(), "scatter", "hit", "miss", "miss")
    assert dead(ally) and [score(t.state, team) for team in range(3)] == [0, 1, 1]
