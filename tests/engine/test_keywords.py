"""A story for each keyword. Each test's name starts with the keyword."""

import pytest

from builder.engine.rules.placement import EMPLACE, FLANK
from builder.model.components import TerrainCard, TerrainSide
from builder.model.vocabulary.effects import Keyword
from tests.engine.staging import deploying
from tests.engine.table import Table, dead, home_made


@pytest.fixture
def t():
    return Table()


def gifted(*keywords, **fields):
    """A table whose catalogue has a disk called "gifted", with these keywords."""
    return Table(own={"disks": [home_made("gifted", keywords=[Keyword(name=k) for k in keywords], **fields)]})


def duel(t, attacker, defender):
    lower = t.enemy(defender)
    upper = t.onto(lower, attacker)
    t.fight()
    return upper, lower


def test_swift_attack_strikes_first(t):
    swords, marauders = duel(t, "swordmasters-of-hoeth", "kurgan-marauders")
    assert dead(marauders) and not dead(swords)


def test_swift_counter_strikes_first(t):
    boyz, halberds = duel(t, "orc-boyz", "talabecland-halberdiers")
    assert dead(boyz) and not dead(halberds)


def test_slow_attack_strikes_last(t):
    bearers, helga = duel(t, "plaguebearers", "tyrion")
    assert dead(bearers) and not helga.wounds


def test_slow_counter_strikes_last(t):
    marauders, bones = duel(t, "kurgan-marauders", "skeleton-warriors")
    assert dead(bones) and not dead(marauders)


def test_swift_and_slow_cancel():
    t = gifted("swift-attack", "slow-attack")
    duel(t, "gifted", "orc-boyz")
    assert [event.text for event in t.events("strike")] == ["normal", "normal"]


def test_frenzy_strikes_every_enemy(t):
    enemies = t.enemy(x=360), t.enemy(x=440)
    t.add("azhag-the-slaughterer")
    t.fight()
    assert [enemy.damage for enemy in enemies] == [7, 7]


def test_impact_hits_each_enemy_pinned_with_one_roll(t):
    disks = t.enemy(x=470, y=370), t.enemy(x=470, y=430), t.add("dummy", 425, 400)
    t.dice(5)
    t.flip(t.add("bloodcrushers"))
    assert [disk.damage for disk in disks] == [5, 5, 0]


def test_guard_lands_even_as_impact_kills(t):
    hammerers, boars = t.enemy("karaz-a-karak-hammerers", 470, damage=1), t.add("boar-boyz")
    t.flip(boars)
    assert dead(hammerers) and boars.damage == 1


def test_mobile_moves_and_shoots_in_either_order(t):
    enemy = t.enemy(x=400, y=500)
    first, second, slow = (
        t.add("lothern-sea-guard"),
        t.add("lothern-sea-guard", 300),
        t.add("arrer-boyz", 600),
    )
    t.shoot(first, enemy, "miss")
    assert t.run(first, 270) == 5
    t.flip(second)
    t.shoot(second, enemy, "hit")
    t.flip(slow)
    assert enemy.damage == 2 and "mobile" in t.why_not("shoot", slow, enemy)


def test_stalwart_shoots_but_does_not_move_while_pinned(t):
    copter = t.add("gyrocopter")
    enemy = t.onto(copter)
    t.activate(copter)
    assert "pinned" in t.game.refusal(t.aim(copter, 180))
    t.shoot(copter, enemy, "hit")
    assert enemy.damage == 4


def test_magic_is_once_an_activation_besides_the_move(t):
    teclis, enemy = t.add("teclis"), t.enemy(x=600)
    t.magic(teclis, enemy)
    assert enemy.damage == 4 and t.why_not("magic", teclis, enemy) and t.run(teclis, 180) == 4


def test_resistant_physical_takes_one_off_each_hit(t):
    knights = t.enemy("knights-panther")
    t.shoot(t.add("militia-archers"), knights, "hit", "hit", "hit")
    assert knights.damage == 3


def test_resistant_magic_does_not_stop_other_damage(t):
    helga = t.enemy("queen-helga")
    t.magic(t.add("high-mage"), helga)
    t.shoot(t.add("sky-cutter", 600), helga, "hit")
    assert helga.damage == 1 + 3


def test_immune_magic_takes_none(t):
    teclis = t.enemy("teclis")
    t.magic(t.add("ikit-claw"), teclis)
    assert teclis.damage == 0


def test_immune_physical_takes_none():
    assert duel(gifted("immune-physical"), "orc-boyz", "gifted")[1].damage == 0


def test_immune_fear_strikes_in_full():
    assert duel(gifted("immune-fear"), "gifted", "screamers")[1].damage == 2


def test_immune_ranged_is_safe_even_from_scatter():
    t = gifted("immune-ranged")
    target, immune = t.enemy(), t.enemy("gifted", 560)
    t.shoot(t.add("lothern-sea-guard"), target, "scatter", "hit")
    assert immune.damage == 0 and len(t.events("die")) == 2


def test_flying_passes_over_disks_and_terrain(t):
    t.terrain("Gully", 520)
    karl, enemy = t.add("karl-franz"), t.enemy(x=470)
    t.activate(karl)
    assert "further" in t.why_not("flip", karl, x=641, y=400)
    t.do("flip", karl, x=635, y=400)
    assert (karl.damage, enemy.damage, karl.activated) == (0, 0, True)


def test_strider_ignores_rough_ground(t):
    t.terrain("Large Woods")
    assert t.run(t.add("huntsmen")) == 5


def test_relentless_flips_once_more_after_an_enemy(t):
    enemies = t.enemy(x=460), t.enemy(x=520), t.enemy(x=580)
    assert t.run(t.add("grom-the-paunch")) == 2
    assert [enemy.damage for enemy in enemies] == [3, 3, 0]


def test_scout_flips_twice_but_not_onto_an_enemy():
    t = deploying(hero="huntsmen")
    scout = t.deploy(t.state.disks[0])
    t.reach("scout").enemy(x=470, y=880)
    t.do("activate", scout)
    assert "scout" in t.game.refusal(t.aim(scout))
    assert t.run(scout, 270) == 2 and not scout.activated


def test_flank_reinforces_by_any_edge_but_the_enemys(t):
    riders = t.reserve("hellstriders")
    t.turn()
    points = (76, 400), (850, 400), (77, 400), (400, 40)
    assert [not t.why_not("place", riders, option=FLANK, x=x, y=y) for x, y in points] == [1, 1, 0, 0]


def test_emplace_deploys_far_from_enemy_zones_and_takes_no_room():
    t = deploying("ancestor-statue", card="rendezvous")
    hero, statue = t.state.disks[:2]
    t.deploy(hero)
    assert "too near" in t.why_not("place", statue, option=EMPLACE, x=400, y=486)
    assert t.deploy(statue, 400, 488, EMPLACE).y == 488


def test_fear_weakens_only_the_fearless():
    assert duel(Table(), "orc-boyz", "screamers")[1].damage == 4
    assert duel(Table(), "black-knights", "screamers")[1].damage == 4


def test_stealth_is_shot_only_from_short_range(t):
    archers, near, far = (
        t.add("arrer-boyz"),
        t.enemy("black-ark-corsairs", 524),
        t.enemy("black-ark-corsairs", 275),
    )
    t.activate(archers)
    assert not t.why_not("shoot", archers, near) and "stealth" in t.why_not("shoot", archers, far)


def test_poison_keeps_damage_for_one_more_round(t):
    enemy = t.enemy()
    t.shoot(t.add("skink-skirmishers"), enemy, "hit", "miss")
    t.next_round()
    assert (enemy.damage, enemy.poisoned) == (2, False)
    t.next_round()
    assert enemy.damage == 0


def test_poison_is_healed_before_a_wound(t):
    isabella = t.add("isabella-von-carstein", wounds=1, poisoned=True)
    t.focus(isabella)
    assert (isabella.wounds, isabella.poisoned) == (1, False)


def test_reanimate_returns_each_small_undead_once(t):
    mannfred = t.add("mannfred-von-carstein")
    wolves, bones = t.casualty("dire-wolves"), t.casualty("skeleton-warriors")
    t.casualty("black-knights")
    t.casualty("dire-wolves", 1)
    t.activate(mannfred)
    t.do("reanimate", mannfred)
    assert t.choices() == {wolves, bones}
    t.pick(wolves)
    t.do("place", wolves, x=460, y=400)
    assert wolves.activated
    t.do("edit-remove", wolves, name="casualties")
    assert t.choices() == {bones}


def test_impassable_terrain_cannot_be_landed_on():
    wall = TerrainSide(name="Wall", keywords=["impassable"])
    outline = (-10, -50), (10, -50), (10, 50), (-10, 50)
    t = Table(own={"terrain": [TerrainCard(id="wall", name="Wall", outline=outline, sides=[wall])]})
    t.terrain("Wall", 460)
    assert t.run(t.add("dummy")) == 0
