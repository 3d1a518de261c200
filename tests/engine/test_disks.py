"""A story for each disk with an ability. Each test's name starts with the disk's."""

import pytest

from tests.engine.table import Table, dead


@pytest.fixture
def t():
    return Table(zones=["plain"])


def test_karl_franz_moves_two_activation_tokens(t):
    karl = t.add("karl-franz")
    spent = [t.add("dummy", x, 300, activated=True) for x in (300, 400, 500)]
    fresh = [t.add("dummy", x, 500) for x in (300, 400, 500)]
    t.focus(karl, spent[0], fresh[0], spent[1], fresh[1])
    assert [disk.activated for disk in spent + fresh] == [False, False, True, True, True, False]
    assert t.asks == "turn"


def test_luthor_huss_is_frenzied_and_resistant_while_empowered(t):
    gains = ("frenzy", "resistant-physical", "resistant-magic")
    luthor = t.add("luthor-huss")
    assert not any(t.has(luthor, gain) for gain in gains)
    assert all(t.has(t.mark(luthor, empowered=True), gain) for gain in gains)


def test_warrior_priests_resist_while_empowered(t):
    plain, blessed = t.add("warrior-priests"), t.add("warrior-priests", 200, empowered=True)
    t.onto(plain, "night-goblins")
    t.onto(blessed, "night-goblins")
    t.fight()
    assert (plain.damage, blessed.damage) == (3, 2) and t.has(blessed, "resistant-magic")


def test_volkmar_the_grim_empowers_within_short_range(t):
    volkmar, near, far = t.add("volkmar-the-grim"), t.add("dummy", 524), t.add("dummy", 275)
    t.focus(volkmar)
    assert t.choices() == {volkmar, near}
    t.pick(near)
    assert near.empowered and not far.empowered


def test_bright_wizard_is_singed_by_his_magic(t):
    wizard, enemy = t.add("bright-wizard"), t.enemy()
    t.magic(wizard, enemy)
    assert (wizard.damage, enemy.damage) == (1, 3)


def test_talabheim_greatswords_counter_swiftly_while_pinning(t):
    swords = t.onto(t.enemy(), "talabheim-greatswords")
    boyz = t.onto(swords, "orc-boyz")
    t.fight()
    assert dead(boyz) and not dead(swords)
    assert not t.has(t.add("talabheim-greatswords", 200), "swift-counter")


@pytest.mark.parametrize(("second", "wounds"), [("miss", 1), ("chaos", 0)])
def test_hellblaster_volley_gun_misfires_on_two_misses(t, second, wounds):
    gun, enemy = t.add("hellblaster-volley-gun"), t.enemy(x=800)
    t.shoot(gun, enemy, "miss", second, "hit", 5)
    assert (gun.wounds, enemy.damage) == (wounds, 5)


def test_steam_tank_has_three_guns_and_misfires(t):
    tank, enemy = t.add("steam-tank"), t.enemy(x=600)
    t.activate(tank)
    assert "range" in t.why_not("shoot", tank, enemy, option=2)
    t.shoot(tank, enemy, "miss", "miss", weapon=1)
    assert tank.wounds == 1 and len(t.events("die")) == 2


def test_alarielle_the_radiant_heals(t):
    alarielle, hurt = t.add("alarielle-the-radiant"), t.add("tyrion", 480, wounds=1)
    t.focus(alarielle, hurt)
    assert hurt.wounds == 0


@pytest.mark.parametrize(("roll", "slain"), [(6, True), (5, False)])
def test_tyrion_wounds_on_a_six_when_he_engages(t, roll, slain):
    tyrion, enemy = t.add("tyrion"), t.enemy(x=470)
    t.dice(roll)
    t.flip(enemy, 180)
    assert dead(enemy) == slain and not tyrion.wounds


def test_high_mage_shelters_allies_from_magic(t):
    t.add("high-mage")
    disks = t.add("dummy", 500), t.add("dummy", 600), t.enemy(x=300)
    assert [t.has(disk, "resistant-magic") for disk in disks] == [True, False, False]


def test_maiden_guard_hit_on_chaos(t):
    enemy = t.enemy()
    t.shoot(t.add("maiden-guard"), enemy, "chaos", "miss")
    assert enemy.damage == 3


def test_sun_dragon_burns_the_target_and_all_engaged_with_it(t):
    dragon, enemy = t.add("sun-dragon", 300), t.enemy()
    friend, neighbour = t.onto(enemy), t.enemy(y=450)
    t.dice(4)
    t.focus(dragon, enemy)
    assert (enemy.damage, friend.damage, neighbour.damage) == (4, 4, 0)


def test_grimgor_ironhide_is_readied_by_a_wound(t):
    grimgor = t.enemy("grimgor-ironhide", activated=True)
    t.magic(t.add("teclis"), grimgor)
    assert (grimgor.wounds, grimgor.activated) == (1, False)


def test_stone_fangz_shaman_counts_orc_units_nearby(t):
    shaman, enemy = t.add("stone-fangz-shaman"), t.enemy()
    for disk, y in (("orc-boyz", 300), ("grimgor-ironhide", 500), ("orc-boyz", 200)):
        t.add(disk, 400, y)
    t.magic(shaman, enemy)
    assert enemy.damage == 2


def test_big_boss_readies_two_boyz_when_he_engages(t):
    boss = t.add("big-boss")
    t.enemy(x=470)
    boyz = [t.add("orc-boyz", x, 300, activated=True) for x in (380, 440, 500)]
    t.add("black-orcs", 450, 500, activated=True)
    t.flip(boss)
    assert t.choices() == set(boyz)
    t.pick(*boyz[:2])
    assert [disk.activated for disk in boyz] == [False, False, True]


def test_black_orcs_are_tough_only_while_pinning(t):
    victim = t.enemy("militia-archers")
    orcs = t.onto(victim, "black-orcs", damage=3)
    assert t.profile(orcs).toughness == 6
    t.fight()
    assert dead(victim) and (dead(orcs), orcs.damage, t.profile(orcs).toughness) == (False, 5, 4)


def test_river_troll_ignores_scatter(t):
    enemy, _ = t.enemy(), t.enemy(x=560)
    t.shoot(t.add("river-troll"), enemy, "scatter", "hit")
    assert not t.events("damage")


def test_doom_diver_catapult_launches_a_diver_that_is_ready(t):
    catapult, diver = t.add("doom-diver-catapult"), t.reserve("goblin-doom-diver")
    t.focus(catapult, diver)
    assert "range" in t.why_not("place", diver, x=607, y=400)
    t.do("place", diver, x=606, y=400)
    assert (diver.x, diver.activated) == (606, False)


def test_goblin_doom_diver_is_only_launched_and_dies_on_impact(t):
    waiting, diver, enemy = t.reserve("goblin-doom-diver"), t.add("goblin-doom-diver"), t.enemy(x=600)
    t.turn()
    assert "launches" in t.why_not("place", waiting, x=400, y=850)
    t.flip(diver, flips=4)
    assert enemy.damage == 5 and dead(diver)


def test_night_goblins_are_brave_in_company(t):
    goblins = t.add("night-goblins")
    assert t.stats(goblins) == (3, 2, 2)
    t.add("orc-boyz", 500)
    assert t.stats(goblins) == (4, 3, 2)


def test_archaon_the_everchosen_scorches_enemies_when_he_engages(t):
    archaon, under, near, far = t.add("archaon-the-everchosen"), t.enemy(), t.enemy(y=480), t.enemy(x=700)
    friend = t.add("dummy", 460, 320)
    t.flip(archaon)
    assert [disk.damage for disk in (under, near, far, friend)] == [3, 1, 0, 0]


def test_kairos_fateweaver_reinforces_a_daemon(t):
    kairos, daemon, _ = t.add("kairos-fateweaver"), t.reserve("flamers"), t.reserve("kurgan-marauders")
    t.enemy()
    t.focus(kairos)
    assert t.choices() == {daemon}
    t.pick(daemon)
    assert "enemy" in t.why_not("place", daemon, x=500, y=400)
    t.do("place", daemon, x=300, y=400)
    assert daemon.activated and daemon in t.state.field


def test_valkia_the_bloody_counters_swiftly_while_empowered(t):
    valkia = t.add("valkia-the-bloody")
    assert not t.has(valkia, "swift-counter")
    assert t.has(t.mark(valkia, empowered=True), "swift-counter")


def test_plaguebearers_strip_empowerment_from_enemies(t):
    bearers, friend = t.add("plaguebearers"), t.add("dummy", 450, 330, empowered=True)
    enemy = t.enemy(x=560, empowered=True)
    assert enemy.empowered
    t.flip(bearers)
    assert friend.empowered and not enemy.empowered


def test_hellcannon_lurches_at_the_nearest_disk_on_chaos(t):
    cannon, enemy, friend = t.add("hellcannon"), t.enemy(x=800), t.add("dummy", 400, 500)
    t.shoot(cannon, enemy, "chaos", "chaos", "miss")
    assert (cannon.x, cannon.y, cannon.pins, friend.damage) == (400, 480, (friend.id,), 0)


def test_bloodthirster_doubles_wounds_in_melee(t):
    hero = t.enemy("thorgrim-grudgebearer")
    t.onto(hero, "bloodthirster")
    t.fight()
    assert hero.wounds == 2


def test_grombrindal_the_white_dwarf_lashes_out_while_pinned(t):
    below = t.enemy()
    dwarf = t.onto(below, "grombrindal-the-white-dwarf")
    above = t.onto(dwarf)
    t.focus(dwarf)
    assert (below.damage, above.damage, dwarf.damage) == (3, 3, 0)


def test_queen_helga_hastens_other_dwarfs(t):
    disks = t.add("queen-helga"), t.add("karak-azul-warriors", 500), t.add("dummy", 300)
    assert [t.has(disk, "swift-attack") for disk in disks] == [False, True, False]


def test_thorgrim_grudgebearer_avenges_small_dwarfs(t):
    for disk, seat in [("karak-azul-warriors", 0)] * 2 + [("gyrocopter", 0), ("master-engineer", 1)]:
        t.casualty(disk, seat)
    enemy = t.enemy(x=470)
    t.flip(t.add("thorgrim-grudgebearer"))
    assert enemy.damage == 2


def test_venerable_runesmith_empowers_a_dwarf(t):
    smith, dwarf, _ = t.add("venerable-runesmith"), t.add("karak-azul-warriors", 500), t.add("dummy", 300)
    t.focus(smith)
    assert t.choices() == {smith, dwarf}
    t.pick(dwarf)
    assert t.stats(dwarf) == (5, 4, 6)


def test_karak_hirn_miners_tunnel_to_any_terrain(t):
    t.terrain("Rocks")
    miners = t.reserve("karak-hirn-miners")
    t.turn()
    way = min(option.option for option in t.game.options() if option.kind == "place")
    assert "overlap" in t.why_not("place", miners, option=way, x=400, y=600)
    t.reinforce(miners, 400, 400, way)
    assert miners.pieces and miners.activated


def test_master_engineer_readies_a_war_machine(t):
    engineer, cannon = t.add("master-engineer"), t.add("runic-cannon", 500, activated=True)
    t.focus(engineer, cannon)
    assert not t.why_not("activate", cannon)


def test_ancestor_statue_empowers_two_dwarfs(t):
    statue = t.add("ancestor-statue")
    dwarfs = [t.add("karak-azul-warriors", x, 550) for x in (340, 400, 460)]
    t.focus(statue, *dwarfs[:2])
    assert [dwarf.empowered for dwarf in dwarfs] == [True, True, False] and t.asks == "turn"


@pytest.mark.parametrize(("face", "damage"), [("hit", [6, 2, 0]), ("chaos", [0, 0, 0])])
def test_flame_cannon_splashes_round_its_target(t, face, damage):
    enemies = t.enemy(x=600), t.enemy(x=700), t.enemy(x=800)
    t.shoot(t.add("flame-cannon"), enemies[0], face)
    assert [enemy.damage for enemy in enemies] == damage


def test_runic_cannon_hits_scatter_once(t):
    first, second = t.enemy(x=700), t.enemy(x=760)
    t.shoot(t.add("runic-cannon"), first, "hit", "hit", "miss")
    assert (first.damage, second.damage, len(t.events("die"))) == (4, 4, 3)


def test_drycha_flips_forest_allies_once_each(t):
    drycha, dryads, _ = t.add("drycha"), t.add("athel-loren-dryads", 700), t.add("wardancers", 200)
    t.focus(drycha, dryads)
    assert t.game.refusal(t.aim(drycha))
    t.flip(dryads)
    assert (dryads.x, dryads.activated, t.choices()) == (748, False, {drycha})


def test_athel_loren_dryads_are_empowered_by_rough_ground(t):
    t.terrain("Large Woods")
    dryads = t.add("athel-loren-dryads", 220)
    t.flip(dryads)
    assert not dryads.empowered
    t.flip(dryads)
    assert dryads.empowered


def test_wardancers_are_stronger_unless_embattled(t):
    dancers = t.onto(t.enemy(), "wardancers")
    assert t.stats(dancers) == (5, 5, 4)
    t.onto(dancers)
    assert t.stats(dancers) == (3, 3, 4)


def test_chakax_is_swift_against_heroes(t):
    chakax = t.onto(t.enemy(), "chakax")
    assert not t.has(chakax, "swift-attack")
    t.onto(chakax, "azhag-the-slaughterer", dx=50)
    assert t.has(chakax, "swift-attack") and t.has(chakax, "swift-counter")


def test_salamander_spits_fire(t):
    enemy = t.enemy()
    t.dice(5)
    t.focus(t.add("salamander"), enemy)
    assert enemy.damage == 4


def test_heinrich_kemmler_raises_three_skeletons(t):
    kemmler = t.add("heinrich-kemmler")
    bones, wolves = [t.casualty("skeleton-warriors") for _ in range(4)], t.casualty("dire-wolves")
    t.activate(kemmler)
    t.do("reanimate", kemmler, option=1)
    assert wolves not in t.choices()
    for disk, y in zip(bones, (350, 400, 450), strict=False):
        t.pick(disk)
        t.do("place", disk, x=450, y=y)
    assert [dead(disk) for disk in bones] == [False, False, False, True] and t.asks == "activation"


def test_isabella_von_carstein_heals_herself(t):
    isabella = t.add("isabella-von-carstein", wounds=1)
    t.focus(isabella)
    assert isabella.wounds == 0


def test_tomb_banshee_spares_only_her_own_kind(t):
    banshee, disks = t.add("tomb-banshee"), (t.enemy(), t.add("dummy", 300), t.add("grave-guard", 400, 480))
    t.dice(5)
    t.focus(banshee)
    assert [disk.damage for disk in disks] == [3, 3, 0]


def test_grave_guard_are_stronger_against_small_disks(t):
    assert t.stats(t.onto(t.enemy(), "grave-guard")) == (5, 5, 5)
    assert t.stats(t.onto(t.enemy("boar-boyz", 200), "grave-guard")) == (4, 4, 5)


@pytest.mark.parametrize(("disk", "barred"), [("dummy", True), ("teclis", False), ("boar-boyz", False)])
def test_vargheists_repel_small_units(t, disk, barred):
    t.enemy("vargheists", 470)
    mover = t.add(disk)
    t.activate(mover)
    assert bool(t.game.refusal(t.aim(mover))) == barred


def test_black_coach_flies_while_empowered(t):
    coach, _ = t.add("black-coach", empowered=True), t.enemy(x=470)
    t.flip(coach, flips=5)
    assert coach.x == 700 and not t.has(t.mark(coach, empowered=False), "flying")


def test_zombie_dragon_breathes_poison(t):
    enemy = t.enemy()
    t.dice(5)
    t.focus(t.add("zombie-dragon"), enemy)
    assert (enemy.damage, enemy.poisoned) == (3, True)


def test_lokhir_fellheart_lets_corsairs_flank(t):
    corsairs, lokhir = t.reserve("black-ark-corsairs"), t.reserve("lokhir-fellheart")
    assert not t.has(corsairs, "flank")
    t.move(lokhir, 400)
    assert t.has(corsairs, "flank")


def test_karond_kar_harpies_slow_their_enemies(t):
    archers = t.enemy("militia-archers")
    harpies = t.onto(archers, "karond-kar-harpies")
    t.fight()
    assert dead(archers) and harpies.damage == 0


def test_ikit_claw_casts_at_long_range(t):
    enemy = t.enemy(x=753)
    t.magic(t.add("ikit-claw"), enemy)
    assert enemy.damage == 3


def test_ratling_gun_scatters_into_hits(t):
    first, second = t.enemy(), t.enemy(x=560)
    t.shoot(t.add("ratling-gun"), first, "scatter", "scatter", "miss")
    assert (first.damage, second.damage, len(t.events("die"))) == (0, 4, 3)
