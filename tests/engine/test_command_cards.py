"""A story for each command card with text. Each test's name starts with the card's."""

import pytest

from tests.engine.table import Table, dead, home_made


def cast(card, user, target="dummy", *rolls, ally=False, **tokens):
    """Seat 0's `user` uses the card's battle ability on a disk within short range."""
    t = Table(card)
    disk = t.add(target, 500, seat=0 if ally else 1, **tokens)
    caster = t.add(user)
    t.dice(*rolls)
    t.battle(caster, disk)
    return t, caster, disk


@pytest.mark.parametrize("card", ["push", "inspire", "lure", "stall"])
def test_push_empowers_once(card):
    t, hero, ally = cast(card, "tyrion", ally=True)
    assert ally.empowered and not hero.activated and t.why_not("ability", hero)


def test_eager_troops_go_one_flip_further():
    t = Table("eager-troops")
    disk = t.add("dummy")
    assert t.run(disk) == 5 and t.profile(disk).movement == 4


@pytest.mark.parametrize(("roll", "damage", "wounds"), [(6, 5, 0), (2, 1, 0), (1, 0, 1)])
def test_arcane_attack_is_unstable(roll, damage, wounds):
    _, caster, enemy = cast("arcane-attack", "teclis", "dummy", roll)
    assert (enemy.damage, caster.wounds) == (damage, wounds)


def test_rally_readies_a_unit():
    t, _, ally = cast("rally", "tyrion", ally=True, activated=True)
    assert not t.why_not("activate", ally)


def test_intimidate_flips_an_enemy_with_its_impact():
    t = Table("intimidate")
    hero, boars, friend = t.add("grimgor-ironhide"), t.enemy("boar-boyz"), t.add("dummy", 570)
    t.battle(hero, boars)
    assert t.game.decision.player == 0
    t.flip(boars)
    assert (boars.x, boars.activated, friend.damage) == (560, False, 4)


def test_grim_resolve_steels_a_disk_for_the_round():
    t, _, ally = cast("grim-resolve", "tyrion", ally=True)
    terror = t.onto(ally, "screamers")
    t.fight()
    assert terror.damage == 2
    t.next_round()
    assert t.profile(ally).counter == 0


def test_proven_champion_causes_fear():
    t = Table("proven-champion")
    hero = t.add("archaon-the-everchosen")
    t.onto(hero, "orc-boyz")
    t.battle(hero)
    t.fight()
    assert hero.damage == 4


def test_fulminating_cage_burns_at_every_flip():
    t, _, enemy = cast("fulminating-cage", "bright-wizard", "dummy", 5, 4, 6)
    t.flip(enemy)
    t.flip(enemy)
    assert [event.amount for event in t.events("damage")] == [3, 2, 4]


def test_garrison_brings_the_empire_on_ready():
    t = Table("garrison", zones=["plain"])
    swords, elves = t.reserve("marienburg-swordsmen"), t.reserve("militia-archers")
    t.reinforce(swords)
    t.reinforce(elves, y=790)
    assert (swords.activated, elves.activated) == (False, True)


def test_myrmidias_blessing_speeds_the_one_disk_chosen():
    t = Table("myrmidias-blessing")
    first, second, third = [t.add("dummy", 400, y) for y in (300, 400, 500)]
    t.activate(first)
    t.do("done")
    assert t.run(first) == 4
    t.activate(second)
    t.do("confirm")
    assert (t.run(second), t.run(third)) == (6, 4)


@pytest.mark.parametrize(("roll", "slain"), [(4, False), (3, True)])
def test_shield_of_faith_saves_on_a_four(roll, slain):
    t = Table("shield-of-faith")
    priest = t.add("volkmar-the-grim", wounds=1)
    t.onto(priest, "orc-boyz")
    t.battle(priest)
    t.dice(roll)
    t.fight()
    assert (dead(priest), priest.damage) == (slain, 0)


def test_shield_of_saphery_rolls_against_each_blow():
    t, _, ally = cast("shield-of-saphery", "teclis", "dummy", 4, 1, ally=True)
    t.onto(ally, "orc-boyz")
    t.fight()
    t.fight()
    assert ally.damage == 2 + 5


def test_speed_of_asuryan_lets_one_elf_move_and_shoot():
    t = Table("speed-of-asuryan")
    archers, enemy = t.add("militia-archers"), t.enemy(x=700)
    t.activate(archers)
    t.do("confirm")
    t.flip(archers)
    t.shoot(archers, enemy, "hit", "miss", "miss")
    assert enemy.damage == 2


def test_winds_of_morai_heg_add_a_range_band():
    t = Table("winds-of-morai-heg")
    guard, near, far = t.add("lothern-sea-guard"), t.enemy(x=753), t.enemy(x=46)
    t.activate(guard)
    assert not t.why_not("shoot", guard, near) and t.why_not("shoot", guard, far)


def test_ishas_mercy_clears_damage_and_spells():
    t = Table(hands=[["ishas-mercy"], ["beguile"]], initiative=(1, 0))
    mage, ally, vampire = t.add("teclis"), t.add("dummy", 500, damage=3), t.enemy("heinrich-kemmler", 600)
    t.battle(vampire, ally)
    assert t.has(ally, "harmless-defender")
    t.battle(mage, ally)
    assert ally.damage == 0 and not t.has(ally, "harmless-defender")


def test_waaagh_makes_orcs_relentless():
    t = Table("waaagh")
    t.enemy(x=470)
    assert t.run(t.add("orc-boyz")) == 2


def test_strength_of_gork_swells_an_orc():
    t = Table("strength-of-gork")
    boyz, other = t.add("orc-boyz"), t.add("dummy", 500)
    t.turn()
    assert "kind" in t.why_not("ability", other)
    t.battle(boyz)
    assert t.stats(boyz) == (7, 4, 4)


def test_fists_of_mork_flatten_all_round_the_target():
    t = Table("fists-of-mork")
    shaman, disks = t.add("stone-fangz-shaman"), (t.enemy(x=600), t.add("dummy", 700), t.enemy(x=800))
    t.dice(5)
    t.battle(shaman, disks[0])
    assert [disk.damage for disk in disks] == [3, 3, 0]


def test_brain_bursta_picks_on_characters():
    t = Table("brain-bursta")
    shaman, hero, _ = t.add("stone-fangz-shaman"), t.enemy("tyrion", 750), t.enemy()
    t.dice(4)
    t.battle(shaman)
    assert t.choices() == {hero}
    t.pick(hero)
    assert hero.damage == 3


def test_storm_of_chaos_empowers_for_the_round():
    t = Table("storm-of-chaos")
    marauders, other = t.add("kurgan-marauders"), t.add("dummy", 400, 200)
    t.run(marauders)
    t.activate(other)
    assert marauders.empowered and not other.empowered


def test_nurgles_rot_lowers_toughness_and_may_wound_at_once():
    t, _, goblins = cast("nurgles-rot", "flamers", "night-goblins")
    assert t.profile(goblins).toughness == 1
    assert dead(cast("nurgles-rot", "flamers", "orc-boyz", damage=2)[2])


def test_blood_for_the_blood_god_fights_now_and_again_later():
    t = Table("blood-for-the-blood-god")
    below = t.enemy()
    marauders = t.onto(below, "kurgan-marauders")
    above = t.onto(marauders)
    t.battle(marauders, below)
    assert (below.damage, above.damage) == (4, 0)
    t.next_round()
    assert [event.disk for event in t.events("damage")] == [below.id, above.id, below.id]


def test_acquiescence_blanks_all_but_traits():
    t = Table("acquiescence")
    caster, mage = t.add("sorcerer-of-tzeentch"), t.enemy("high-mage")
    sheltered = t.enemy(x=600)
    t.battle(caster, mage)
    assert not t.has(mage, "magic") and not t.has(sheltered, "resistant-magic") and t.profile(mage).traits
    t, _, archers = cast("acquiescence", "sorcerer-of-tzeentch", "militia-archers")
    assert not t.profile(archers).weapons


def test_grudge_born_fury_hurts_all_engaged():
    t = Table("grudge-born-fury")
    dwarf = t.add("karak-azul-warriors")
    enemies = t.onto(dwarf), t.onto(dwarf, dx=-30), t.enemy()
    t.battle(dwarf)
    assert [enemy.damage for enemy in enemies] == [1, 1, 0]


def test_rune_of_cleaving_sharpens_a_dwarf():
    t, _, dwarf = cast("rune-of-cleaving", "venerable-runesmith", "karak-azul-warriors", ally=True)
    assert t.stats(dwarf) == (6, 5, 5)


def test_shield_wall_adds_guard_once_it_is_shown():
    t = Table("shield-wall")
    dwarf, enemy = t.add("karaz-a-karak-hammerers"), t.enemy(x=470)
    assert t.profile(dwarf).guard == 1
    t.flip(enemy, 180)
    assert enemy.damage == 2


def test_spelleater_rune_turns_battle_abilities_aside():
    t = Table(hands=[["spelleater-rune"], ["stall"]])
    smith, hero = t.add("venerable-runesmith"), t.enemy("ikit-claw")
    t.battle(smith, smith)
    t.battle(hero)
    assert "cannot target" in t.why_not("pick", target=smith)
    t.pick(hero)
    t.magic(hero, smith)
    assert smith.damage == 2


def test_stand_firm_lets_pinned_dwarfs_shoot():
    t = Table("stand-firm")
    guns = t.add("karaz-a-karak-thunderers")
    enemy = t.onto(guns)
    t.shoot(guns, enemy, "hit", "miss")
    assert enemy.damage == 4


def test_skin_to_bark_toughens_and_slows():
    t, _, dryads = cast("skin-to-bark", "drycha", "athel-loren-dryads", ally=True)
    assert t.profile(dryads).toughness == 7 and t.has(dryads, "slow-attack")


def test_leaping_strike_gives_lizardmen_impact():
    t = Table("leaping-strike")
    enemy = t.enemy(x=470)
    t.flip(t.add("skink-skirmishers"))
    assert (enemy.damage, enemy.poisoned) == (1, False)


def test_raise_dead_returns_a_medium_disk():
    t = Table("raise-dead")
    caster, knights, _ = (
        t.add("aspiring-necromancer"),
        t.casualty("black-knights"),
        t.casualty("zombie-dragon"),
    )
    t.battle(caster)
    assert t.choices() == {knights}
    t.pick(knights)
    assert "whole disk" in t.why_not("place", knights, x=471, y=400)
    t.do("place", knights, x=470, y=400)
    assert knights.activated and knights.returned


def test_invocation_of_nehek_lends_reanimate():
    t = Table("invocation-of-nehek")
    isabella, wolves = t.add("isabella-von-carstein"), t.casualty("dire-wolves")
    t.activate(isabella)
    t.do("confirm")
    t.do("reanimate", isabella)
    assert t.choices() == {wolves}


def test_gaze_of_nagash_transfixes_a_unit():
    _, _, enemy = cast("gaze-of-nagash", "aspiring-necromancer")
    assert (enemy.damage, enemy.activated) == (1, True)


def test_dark_majesty_cannot_be_flipped_onto():
    t = Table("dark-majesty")
    vampire, hero = t.add("aspiring-necromancer"), t.enemy("tyrion", 470)
    t.battle(vampire)
    t.activate(hero)
    assert "cannot flip onto" in t.game.refusal(t.aim(hero, 180))


def test_beguile_stops_a_defender_striking():
    t, _, bearers = cast("beguile", "aspiring-necromancer", "plaguebearers")
    attacker = t.onto(bearers)
    t.fight()
    assert attacker.damage == 0


def test_cloaked_in_darkness_stops_shooting():
    t = Table("cloaked-in-darkness")
    harpies, archers = t.add("karond-kar-harpies"), t.enemy("militia-archers")
    t.activate(archers)
    assert "immune" in t.why_not("shoot", archers, harpies)


@pytest.mark.parametrize(("rolls", "damage", "wounds"), [((5, 3), 3, 0), ((6, 1), 0, 1)])
def test_vermintide_uses_its_lower_die(rolls, damage, wounds):
    t = Table("vermintide")
    ikit, enemy, friend = t.add("ikit-claw"), t.enemy(), t.add("dummy", 300)
    t.dice(*rolls)
    t.battle(ikit)
    assert (enemy.damage, friend.damage, ikit.damage, ikit.wounds) == (damage, damage, 0, wounds)


def test_fulminating_cage_burns_at_every_flip_of_a_flight():
    t, _, flier = cast("fulminating-cage", "bright-wizard", "screamers", 1, 3, 3, 3)
    t.flip(flier, flips=3)
    assert [event.amount for event in t.events("damage")] == [1, 1, 1]


def test_acquiescence_stops_a_bloodthirster_doubling_wounds_even_as_it_falls():
    t = Table("acquiescence", own={"disks": [home_made("sorcerer", race="chaos", traits=["caster"])]})
    hero = t.enemy("thorgrim-grudgebearer", damage=1)
    daemon = t.onto(hero, "bloodthirster", wounds=1, damage=5)
    t.battle(t.add("sorcerer"), daemon)
    t.fight()
    assert dead(daemon) and hero.wounds == 1
