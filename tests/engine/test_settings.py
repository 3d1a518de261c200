"""Every rules setting changes play, or what armies are legal."""

import pytest

from builder.army.checks import check_army
from builder.engine.rules.placement import EMPLACE, FLANK
from builder.model.rules import Rules
from tests.engine.staging import SetUp, army, deploying
from tests.engine.table import Table, act, catalogue_with, dead


def melee(upper, lower, terrain=None, **tokens):
    def probe(rules):
        t = Table(rules=rules)
        if terrain:
            t.terrain(terrain)
        defender = t.enemy(lower, 400)
        attacker = t.onto(defender, upper, **tokens)
        t.fight()
        return [(dead(disk), disk.damage) for disk in (attacker, defender)]

    return probe


def aims(disk, target="dummy", x=550, kind="shoot"):
    def probe(rules):
        t = Table(rules=rules)
        t.add("boar-boyz", 470)
        shooter, enemy = t.add(disk), t.enemy(target, x)
        t.activate(shooter)
        return t.why_not(kind, shooter, enemy)

    return probe


def runs(disk, terrain=None):
    def probe(rules):
        t = Table(rules=rules)
        if terrain:
            t.terrain(terrain)
        t.enemy(x=680)
        mover = t.add(disk)
        t.run(mover)
        return mover.x, mover.damage

    return probe


def volley(*faces):
    def probe(rules):
        t = Table(rules=rules)
        t.terrain("Rocks", 500)
        target, other = t.enemy(), t.enemy(x=680)
        t.shoot(t.add("militia-archers", 300), target, *faces)
        return target.damage, other.damage

    return probe


def dice(rules):
    t = Table(rules=rules)
    target, archers = t.enemy(), t.add("militia-archers")
    for _ in range(4):
        t.shoot(archers, target)
        t.next_round()
    return [event.text for event in t.events("die")]


def ending(rules):
    t = Table(rules=rules)
    hero = t.add("tyrion", empowered=True)
    t.reserve("dummy")
    return t.finish().scores, t.game.outcome.rounds, hero.empowered


def laid_out(players):
    def probe(rules):
        t = SetUp(*[army(*["dummy"] * 4, deployment_cards=["plain"])] * players, rules=rules).reach("turn")
        return [(piece.x, piece.y) for piece in t.state.terrain], [(disk.x, disk.y) for disk in t.state.field]

    return probe


def zone(rules):
    t = deploying(*["dummy"] * 4, rules=rules)
    hero, *units = t.state.disks[:5]
    refusals = [t.why_not("place", hero, x=x, y=y) for x, y in ((450, 850), (400, 700))]
    for disk in (hero, *units[:2]):
        t.deploy(disk, y=850)
    return refusals, t.game.decision.player


def scouts(rules):
    t = deploying(hero="huntsmen", rules=rules)
    scout = t.deploy(t.state.disks[0])
    t.reach("scout").do("activate", scout)
    return t.run(scout, 270)


def emplaces(rules):
    t = deploying(hero="ancestor-statue", rules=rules)
    return t.why_not("place", t.state.disks[0], option=EMPLACE, x=400, y=400)


def flanks(rules):
    t = Table(rules=rules)
    riders = t.reserve("hellstriders")
    return t.start().refusal(act("place", riders, option=FLANK, x=120, y=400))


def misfires(rules):
    t = Table("arcane-attack", rules=rules)
    teclis = t.add("teclis")
    t.dice(2)
    t.battle(teclis, t.enemy())
    return teclis.wounds


def raises(rules):
    t = Table(rules=rules)
    caster, wolves = t.add("aspiring-necromancer"), t.casualty("dire-wolves")
    t.activate(caster)
    t.do("reanimate", caster)
    t.pick(wolves)
    return t.why_not("place", wolves, x=520, y=400)


def faults(*units, **fields):
    return lambda rules: [
        fault.code for fault in check_army(army(*units, **fields), catalogue_with(rules)).errors
    ]


def stops_early(rules):
    t = deploying("dummy", rules=rules)
    t.deploy(t.state.disks[0])
    return t.why_not("done")


def frenzied(rules):
    return melee("azhag-the-slaughterer", "dummy")(rules | {"frenzy_reading": "more-attack"})


PROBES = {
    "zones_must_be_filled": (False, stops_early),
    "losing_bonus_wounds": (True, melee("black-orcs", "militia-archers", damage=3)),
    "wound_must_exceed": (True, melee("kurgan-marauders", "orc-boyz")),
    "kills_score": (False, ending),
    "disks_block_sight": (True, aims("arrer-boyz", x=560)),
    "empowered_until_wounded": (True, ending),
    "melee_untyped": (True, melee("militia-archers", "knights-panther")),
    "duplicate_cards": (True, faults(command_cards=["attack"] * 2)),
    "field_size": (1000, laid_out(2)),
    "small_diameter": (40, runs("dummy")),
    "medium_diameter": (50, runs("boar-boyz")),
    "large_diameter": (70, runs("flame-cannon")),
    "short_range": (110, aims("black-ark-corsairs")),
    "medium_range": (90, aims("flamers")),
    "long_range": (200, aims("arrer-boyz", x=700)),
    "siege_minimum": (200, aims("rock-lobber")),
    "zone_width": (120, zone),
    "small_copies": (1, faults("militia-archers", "militia-archers")),
    "medium_copies": (1, faults("silver-helms", "silver-helms")),
    "large_copies": (0, faults("bolt-thrower")),
    "elites": (2, faults("bolt-thrower", "sky-cutter")),
    "rounds": (3, ending),
    "points_per_kill": (2, ending),
    "plain_zone_disks": (4, zone),
    "plain_zone_range": ("long", zone),
    "terrain_each_of_two": (1, laid_out(2)),
    "terrain_each_of_more": (2, laid_out(3)),
    "terrain_gap": ("long", laid_out(2)),
    **{f"{face}_faces": (5, dice) for face in ("hit", "critical", "scatter", "chaos", "miss")},
    "scatter_range": ("medium", volley("scatter", "critical", "miss", "miss")),
    "empower_bonus": (2, melee("orc-boyz", "dummy", empowered=True)),
    "resistance": (2, melee("militia-archers", "knights-panther")),
    "fear_penalty": (2, melee("orc-boyz", "screamers")),
    "frenzy_bonus": (2, frenzied),
    "scout_flips": (3, scouts),
    "relentless_flips": (0, runs("grom-the-paunch")),
    "unstable_on": (2, misfires),
    "magic_range": ("short", aims("teclis", kind="magic")),
    "reanimate_range": ("medium", raises),
    "stealth_range": ("medium", aims("arrer-boyz", "black-ark-corsairs")),
    "flank_range": ("medium", flanks),
    "emplace_range": ("short", emplaces),
    "rough_cost": (2, runs("dummy", "Lake")),
    "cover_hits": (2, volley("hit", "hit", "hit")),
    "defensive_bonus": (2, melee("dummy", "dummy", "Hill")),
    "dangerous_damage": (3, runs("dummy", "Gully")),
}


@pytest.mark.parametrize("setting", [name for name in Rules.model_fields if not name.endswith("_reading")])
def test_each_setting_matters(setting):
    """The readings have their own stories, in test_readings.py."""
    value, probe = PROBES[setting]
    assert probe({}) == probe({}) != probe({setting: value})


def test_lasting_empowerment_ends_with_a_wound():
    t = Table(rules={"empowered_until_wounded": True})
    hero = t.enemy("volkmar-the-grim", empowered=True, damage=1)
    t.magic(t.add("teclis"), hero)
    assert (hero.wounds, hero.empowered) == (1, False)
