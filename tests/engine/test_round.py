"""Command cards, moving, pinning, shooting and melee."""

import pytest

from builder.engine.actions import Refused
from builder.engine.rules.melee.engagements import engagements
from tests.engine.table import Table, act, dead

CARDS = {"steady": "attack", "devious": "entrap", "bold": "assault", "slow": "approach"}


@pytest.fixture
def t():
    return Table(zones=["plain"])


@pytest.mark.parametrize(
    ("shown", "order"),
    [
        ("devious steady", [1, 0]), ("bold devious", [1, 0]), ("steady bold", [1, 0]), ("slow bold", [1, 0]),
        ("bold bold", [0, 1]), ("slow devious steady bold", [1, 2, 3, 0]),
        ("steady bold steady bold", [1, 3, 0, 2]),
    ],
)  # fmt: skip
def test_strategies_order_the_turns(shown, order):
    t = Table(hands=[[CARDS[strategy]] for strategy in shown.split()])
    t.next_round()
    assert [event.player for event in t.events("turn")][: len(order)] == order


def test_played_cards_stay_out_until_the_round_ends():
    t = Table("stall", "rally", "garrison")
    for x in range(100, 800, 100):
        t.add("dummy", x)
    t.start()
    t.do("choose", option=1)
    t.until(lambda: t.asks == "command")
    assert [option.option for option in t.game.options()] == [0, 2]
    t.next_round()
    assert len(t.game.options()) == 3 and len([e for e in t.events("pass") if e.player == 0]) == 6


def test_activations_must_be_spent_but_reinforcing_is_optional(t):
    t.reserve("dummy")
    t.turn()
    assert "Spend" in t.why_not("done")
    t.activate(t.state.field[0])
    t.do("done")
    assert t.asks == "turn" and not t.why_not("done")


def test_a_zone_reinforces_its_number_for_each_card(t):
    disks = [t.reserve("dummy") for _ in range(4)]
    for disk in disks[:3]:
        t.reinforce(disk)
    assert all(disk.activated for disk in disks[:3]) and "all it can" in t.why_not(
        "place", disks[3], x=400, y=850
    )


def test_a_flip_is_one_diameter_and_stays_on_the_field(t):
    disk = t.add("dummy", 60)
    t.activate(disk)
    assert "exactly" in t.why_not("flip", disk, x=100, y=400) and "field" in t.why_not(
        "flip", disk, x=12, y=400
    )
    assert t.run(disk, 37) == 4


def test_an_enemy_ends_a_move_and_an_ally_does_not(t):
    t.add("dummy", 450)
    enemy, disk = t.enemy(x=560), t.add("orc-boyz")
    assert t.run(disk) == 3 and disk.pins == (enemy.id,)


def test_touching_is_not_pinning_and_a_pinning_disk_may_leave(t):
    enemy = t.enemy()
    assert not t.onto(enemy, dx=48).pins
    disk = t.onto(enemy, dx=-47.9)
    assert disk.pins and t.run(disk, 180) == 4 and not enemy.pinned_by


def test_disks_engage_when_the_one_between_them_goes(t):
    enemy = t.enemy()
    between, tyrion = t.enemy("militia-archers", 510), t.add("tyrion", 520)
    assert tyrion.pins == (between.id,)
    t.dice(6)
    t.fight()
    assert dead(between) and dead(enemy)


def test_an_engagement_that_forms_in_the_melee_phase_waits(t):
    enemy = t.enemy()
    t.enemy("militia-archers", 510)
    boyz = t.add("orc-boyz", 520)
    t.next_round()
    assert boyz.pins == (enemy.id,) and len(t.events("fight")) == 1


def test_circular_engagements_start_with_the_highest_disk(t):
    d, c, b, a = t.enemy(x=400), t.add("dummy", 440), t.enemy(x=440, y=440), t.add("dummy", 400, 440)
    assert (set(a.pins), b.pins, c.pins) == ({b.id, d.id}, (c.id,), (d.id,))
    assert [fight.attackers[0] for fight in engagements(t.state)] == [c.id, b.id]


def test_a_steps_damage_is_summed_into_one_wound(t):
    hero = t.enemy("grimgor-ironhide", activated=True)
    t.onto(hero, "plaguebearers")
    t.onto(hero, "plaguebearers", dx=-30)
    t.fight(t.state.disks[1])
    assert (hero.wounds, hero.damage) == (1, 0)


def test_each_die_is_applied_by_itself(t):
    hero = t.enemy("teclis")
    t.shoot(t.add("reikland-crossbowmen"), hero, "hit", "hit", "critical")
    assert (hero.wounds, hero.damage, hero.activated) == (1, 3, True)


def test_a_scatter_may_hit_a_friend_and_the_shooter_breaks_ties(t):
    shooter, target = t.add("lothern-sea-guard", 450), t.enemy()
    friend, foe = t.add("dummy", 500, 460), t.enemy(y=340)
    t.shoot(shooter, target, "scatter", "hit")
    assert t.choices() == {friend, foe}
    t.pick(friend)
    assert friend.damage == 2


def test_a_second_scatter_misses(t):
    target, _ = t.enemy(), t.enemy(x=560)
    t.shoot(t.add("lothern-sea-guard"), target, "scatter", "scatter", "hit")
    assert not t.events("damage")


@pytest.mark.parametrize(("y", "seen"), [(400, False), (380, False), (370, True)])
def test_one_clear_line_of_three_gives_sight(t, y, seen):
    t.terrain("Watchtower")
    archers, enemy = t.add("militia-archers", 250, y), t.enemy(x=550, y=y)
    t.activate(archers)
    assert (not t.why_not("shoot", archers, enemy)) == seen


def test_the_end_phase_clears_all_but_wounds(t):
    hero = t.add("tyrion", damage=2, wounds=1, empowered=True, activated=True)
    t.next_round()
    assert (hero.damage, hero.wounds, hero.empowered, hero.activated) == (0, 1, False, False)


def test_an_action_that_was_allowed_is_refused_once_the_game_has_moved_on(t):
    disk = t.add("dummy")
    t.turn()
    action = act("activate", disk)
    assert t.game.refusal(action) == ""
    t.game.apply(action)
    with pytest.raises(Refused):
        t.game.apply(action)


def test_allowing_one_action_lets_no_other_through(t):
    ours, theirs = t.add("dummy"), t.enemy()
    t.turn()
    assert t.game.refusal(act("activate", ours)) == ""
    with pytest.raises(Refused, match="your own disks"):
        t.do("activate", theirs)
