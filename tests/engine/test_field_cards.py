"""A story for each terrain side, deployment card and scenario card. Each test's name starts with its name."""

import pytest

from builder.engine.rules.placement import onto_piece
from builder.engine.rules.scoring import score
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import Piece, Zone
from tests.engine.staging import SetUp, army, deploying
from tests.engine.table import Table, home_made


def on(terrain, *cards, **fields):
    t = Table(*cards, **fields)
    t.terrain(terrain)
    return t


def hides(terrain):
    """Whether the terrain stops a shot across it."""
    t = on(terrain)
    archers, enemy = t.add("militia-archers", 250), t.enemy(x=550)
    t.activate(archers)
    return "sight" in t.why_not("shoot", archers, enemy)


def hits_taken(terrain):
    t = on(terrain)
    enemy = t.enemy(x=400)
    t.shoot(t.add("militia-archers", 200), enemy, "hit", "hit", "critical")
    return enemy.damage // 2


def flips_from(terrain, disk="dummy"):
    t = on(terrain)
    return t.run(t.add(disk))


def impact_taken(terrain):
    t = on(terrain)
    enemy = t.enemy(x=400)
    t.flip(t.add("boar-boyz", 330))
    return enemy.damage


def counter_dealt(terrain):
    t = on(terrain)
    attacker = t.onto(t.add("orc-boyz"))
    t.fight()
    return attacker.damage


def traits(terrain):
    """The terrain keywords, as play shows them."""
    shown = {
        "blocks-sight": hides(terrain),
        "cover": hits_taken(terrain) == 2,
        "rough": flips_from(terrain) == 3,
        "fortified": impact_taken(terrain) == 0,
        "defensive": counter_dealt(terrain) == 4,
    }
    return {keyword for keyword, holds in shown.items() if holds}


def sees_over_woods(terrain):
    t = on(terrain)
    t.terrain("Large Woods", 600)
    thrower, enemy = t.add("bolt-thrower"), t.enemy(x=800)
    t.activate(thrower)
    return not t.why_not("shoot", thrower, enemy)


def test_large_woods_hide_cover_and_slow():
    assert traits("Large Woods") == {"blocks-sight", "cover", "rough"} and not sees_over_woods("Large Woods")


def test_small_woods_hide_cover_and_slow():
    assert traits("Small Woods") == {"blocks-sight", "cover", "rough"}


def test_swamp_stops_all_but_striders():
    assert (flips_from("Swamp"), flips_from("Swamp", "huntsmen")) == (1, 5)


def test_cave_parts_inside_from_outside():
    t = on("Cave")
    inside, outside = t.enemy(x=380), t.enemy(x=200, y=500)
    archers, lurker = t.add("militia-archers", 200), t.add("militia-archers", 430)
    t.activate(archers)
    assert "Cave" in t.why_not("shoot", archers, inside)
    t.activate(lurker)
    assert "Cave" in t.why_not("shoot", lurker, outside) and not t.why_not("shoot", lurker, inside)
    assert impact_taken("Cave") == 0


def test_lake_is_deployed_on_only_by_fliers_and_striders():
    lake = Piece(id="lake", card="lake-hill", x=400, y=830)
    t = deploying("huntsmen", "dummy", hero="karl-franz", terrain_mode="fixed", pieces=[lake])
    karl, huntsmen, dummy = t.state.disks[:3]
    t.deploy(karl)
    assert not t.why_not("place", huntsmen, x=400, y=830)
    assert "striders" in t.why_not("place", dummy, x=400, y=830) and traits("Lake") == {"rough"}


def test_hill_sees_over_everything():
    assert traits("Hill") == {"blocks-sight", "rough", "defensive"} and sees_over_woods("Hill")


def test_rocks_cover_and_fortify():
    assert traits("Rocks") == {"cover", "fortified"}


def test_gully_hurts_once_a_move():
    t = on("Gully")
    disk, strider = t.add("dummy", 300), t.add("huntsmen", 400, 330)
    assert (t.run(strider, 90), t.run(disk)) == (5, 3)
    assert (disk.damage, strider.damage) == (2, 0)


def test_ruined_windmill_takes_one_reinforcement_a_card():
    t = on("Ruined Windmill")
    first, second = t.reserve("dummy"), t.reserve("dummy")
    t.turn()
    assert t.why_not("place", first, option=onto_piece(0), x=440, y=400)
    t.add("dummy", 370)
    t.reinforce(first, 440, 400, onto_piece(0))
    assert first.activated and t.why_not("place", second, option=onto_piece(0), x=400, y=440)


def test_watchtower_is_a_stronghold():
    assert traits("Watchtower") == {"blocks-sight", "cover", "fortified"} and sees_over_woods("Watchtower")


def test_mine_entrance_is_garrisoned_by_whoever_lays_it():
    t = SetUp(*[army("dummy", "bolt-thrower")] * 2, initiative=(1, 0)).reach("terrain")
    dummy, thrower = t.state.disks[1:3]
    t.do("terrain", option=list(t.catalogue.terrain).index("mine-entrance-dwarf-forge"), x=450, y=450)
    assert t.why_not("place", thrower, option=onto_piece(0), x=450, y=450)
    t.deploy(dummy, 450, 450, onto_piece(0))
    assert (dummy.activated, t.asks) == (False, "terrain") and traits("Mine Entrance") == {"fortified"}


def test_dwarf_forge_makes_runesmiths_of_its_holders_heroes():
    t = on("Dwarf Forge", "rune-of-cleaving")
    helga = t.add("queen-helga", 700)
    t.turn()
    assert t.why_not("ability", helga)
    t.add("dummy", 370)
    assert not t.why_not("ability", helga)
    t.enemy(x=430)
    assert t.why_not("ability", helga) and traits("Dwarf Forge") == {"defensive", "cover"}


def test_garden_of_morr_feeds_necromancy():
    t = on("Garden of Morr")
    disks = t.add("aspiring-necromancer"), t.add("aspiring-necromancer", 700), t.add("teclis", 350)
    assert [t.profile(disk).reanimate for disk in disks] == [2, 1, 0] and traits("Garden of Morr") == {
        "rough"
    }


def test_farmstead_makes_disks_stalwart():
    t = on("Farmstead")
    assert [t.has(t.add("dummy", x), "stalwart") for x in (400, 700)] == [True, False]
    assert traits("Farmstead") == {"cover"}


def deployed(card, disk="luthor-huss"):
    t = deploying(card=card, hero=disk)
    return t, t.deploy(t.state.disks[0], y=870)


def reinforced(card):
    t = Table(zones=[card])
    disk = t.reserve("dummy")
    t.reinforce(disk)
    return t, disk


def test_scout_lends_its_keyword():
    t, hero = deployed("scout")
    t.reach("scout").do("activate", hero)
    assert t.run(hero, 270) == 2


def test_ambush_reaches_long_range():
    t = deploying(card="ambush")
    hero = t.state.disks[0]
    assert t.why_not("place", hero, x=400, y=608) and not t.why_not("place", hero, x=400, y=609)


def test_rendezvous_reinforces_with_no_token():
    assert not reinforced("rendezvous")[1].activated and reinforced("plain")[1].activated


def test_massed_ranks_takes_five():
    t = deploying(*["dummy"] * 5, card="massed-ranks")
    for disk in t.state.disks[:5]:
        t.deploy(disk)
    assert t.game.decision.player == 1


def test_long_column_is_slow_in_round_one():
    t, hero = deployed("long-column")
    assert t.run(hero, 270) == 4
    t.next_round()
    assert t.run(hero, 270) == 5


def test_earthworks_toughen_and_guard():
    t, hero = deployed("earthworks")
    assert (t.profile(hero).toughness, t.profile(hero).guard) == (6, 1)


def test_flying_start_adds_two_flips():
    t, hero = deployed("flying-start")
    assert t.run(hero, 270) == 7


def test_firing_step_lengthens_shots():
    t, archers = deployed("firing-step", "militia-archers")
    t.activate(archers)
    assert not t.why_not("shoot", archers, t.state.disks[1])


def test_spearhead_is_empowered_and_has_impact():
    t, hero = deployed("spearhead")
    t.turn()
    assert hero.empowered and t.profile(hero).impact == 1


def test_rallying_point_empowers_reinforcements():
    assert reinforced("rallying-point")[1].empowered and not deployed("rallying-point")[1].empowered


def test_morning_mist_hides_all_who_come_through_it():
    assert all(t.has(disk, "stealth") for t, disk in (deployed("morning-mist"), reinforced("morning-mist")))


def test_hidden_paths_make_quick_striders():
    t, hero = deployed("hidden-paths")
    t.terrain("Large Woods", 400, 700)
    assert t.run(hero, 270) == 6


def under(card):
    """A table with the card's ability face up, and its objective as seat 0's only way to score."""
    goal = shipped_catalogue().scenario_cards[card].objective
    seats = [{"goals": [goal]}, {"zones": [Zone(id="zone", card="plain", along=400)]}]
    return Table(ability_card=card, seats=seats, kills_score=False)


def test_forced_march_is_faster_and_wants_an_enemy_zone():
    t = under("forced-march")
    assert t.run(t.add("dummy", 400, 380), 270) == 5
    assert t.finish().scores == (5, 0)


def test_clear_skies_shoot_harder_and_want_units_dead():
    t = under("clear-skies")
    t.casualty("tyrion", 1)
    t.shoot(t.add("militia-archers"), t.enemy("militia-archers"), "hit", "miss", "miss")
    assert t.finish().scores == (1, 0)


def test_blood_feud_arms_heroes_and_wants_them_dead():
    t = under("blood-feud")
    assert (t.profile(t.add("tyrion")).attack, t.profile(t.enemy()).attack) == (7, 0)
    t.casualty("dummy", 1)
    t.casualty("teclis", 1)
    assert score(t.state, 0) == 2


def test_dug_in_helps_small_units_and_wants_the_centre():
    t = under("dug-in")
    disks = t.add("dummy", 457, 457), t.add("teclis", 200), t.enemy("boar-boyz", 800)
    assert [t.profile(disk).counter for disk in disks] == [1, 3, 4] and t.finish().scores == (4, 0)


@pytest.mark.parametrize(("caster", "damage"), [("teclis", 5), ("drycha", 1)])
def test_gathering_storm_feeds_casters_and_wants_heroes_alive(caster, damage):
    t = under("gathering-storm")
    enemy = t.enemy()
    t.magic(t.add(caster), enemy)
    assert enemy.damage == damage and t.finish().scores == (2, 0)


def test_rough_terrain_never_takes_the_first_flip():
    t = Table(own={"disks": [home_made("snail", movement=1)]})
    t.terrain("Lake")
    assert t.run(t.add("snail")) == 1


def test_cave_does_not_part_disks_that_pin_each_other():
    t = on("Cave")
    edge = next(x for x in range(400, 600) if not t.state.terrain[0].shape.overlaps_circle(x, 400, 24))
    inside = t.enemy(x=edge - 20)
    teclis = t.add("teclis", edge + 20)
    assert inside.ground and not teclis.ground and teclis.pins == (inside.id,)
    t.magic(teclis, inside)
    assert inside.damage
