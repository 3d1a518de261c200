"""The worked cases of the rules, in their order."""

from tests.engine.table import Table, dead, home_made


def test_a_troll_between_two_fights_defends_and_then_attacks():
    t = Table()
    teclis, mage = t.add("teclis", 400), t.add("high-mage", 490)
    troll, riders = t.enemy("river-troll", 360), t.enemy("wolf-riders", 445)
    spearmen = t.add("militia-spearmen", 320)
    t.fight()
    assert (troll.damage, t.game.decision.disk) == (3, riders.id)
    t.pick(mage, troll)
    assert dead(riders) and dead(mage) and dead(spearmen)
    assert [(disk.wounds, dead(disk)) for disk in (teclis, troll)] == [(1, False)] * 2


def test_an_embattled_hero_takes_a_wound_in_each_fight():
    t = Table()
    hero = t.onto(t.enemy("tyrion"), "luthor-huss")
    t.onto(hero, "boar-boyz")
    t.fight()
    assert dead(hero) and [event.disk for event in t.events("wound")].count(hero.id) == 1


def test_excess_damage_is_lost():
    t = Table(own={"disks": [home_made("giant", attack=9)]})
    hero = t.add("teclis")
    t.onto(hero, "giant")
    t.fight()
    assert (hero.wounds, hero.damage, dead(hero)) == (1, 0, False)


def test_a_disk_that_kills_its_attacker_goes_on_to_attack():
    t = Table()
    c = t.add("dummy")
    b = t.onto(c, "plaguebearers")
    a = t.onto(b, "militia-archers")
    t.fight()
    assert dead(a) and c.damage == 5


def test_a_pinned_activated_caster_uses_a_battle_ability():
    t = Table("arcane-attack")
    wizard = t.add("bright-wizard", activated=True)
    enemy = t.onto(wizard)
    t.dice(4)
    t.battle(wizard, enemy)
    assert enemy.damage == 3 and t.state.activations == 2


def test_karl_franz_cannot_take_a_token_himself():
    t = Table()
    karl, spent, fresh = t.add("karl-franz"), t.add("dummy", 500, activated=True), t.add("dummy", 600)
    t.focus(karl, spent)
    assert t.choices() == {fresh} and t.why_not("pick", target=karl)


def test_empowering_does_not_ready_a_disk():
    t = Table("push")
    hero, spent = t.add("tyrion"), t.add("dummy", 500, activated=True)
    t.battle(hero, spent)
    assert spent.empowered and "already" in t.why_not("activate", spent)


def test_eager_troops_moves_a_war_machine_but_not_a_statue():
    t = Table("eager-troops")
    thrower, statue = t.add("bolt-thrower"), t.add("ancestor-statue", 200)
    assert (t.run(thrower), t.run(statue)) == (1, 0)


def test_a_disk_under_an_ally_activates_once_it_has_left():
    t = Table()
    lower, upper = t.add("orc-boyz"), t.add("orc-boyz", 410)
    t.turn()
    assert "pinned" in t.why_not("activate", lower)
    t.flip(upper)
    t.flip(lower, 180)
    assert (lower.x, t.state.round) == (352, 1)


def test_reserves_do_not_keep_a_player_in():
    t = Table(bystanders=False)
    boars = t.add("boar-boyz")
    t.enemy("militia-archers", 470)
    for _ in range(3):
        t.reserve("militia-archers", 1)
    t.flip(boars)
    assert (t.game.outcome.winner, t.game.outcome.reason) == (0, "elimination")


def test_a_player_with_nothing_to_activate_still_plays_a_card():
    t = Table(hands=[["attack", "assault"], ["approach"]], bystanders=False)
    t.add("dummy", activated=True)
    t.enemy()
    t.start()
    assert (t.asks, t.game.decision.player) == ("command", 0) and t.why_not("done")
