"""A staged position for each reading of a keyword, and the bots under the rival ones."""

from random import Random
from typing import get_args

import pytest

from builder.battles.assist.routes import Router
from builder.battles.narration.stat_breakdown import current_stats
from builder.bots.roster import make_bot
from builder.engine.rules.placement import FLANK
from builder.english.glossary import glossary
from builder.model.rules import SETTINGS, shipped_rules
from builder.model.vocabulary.effects import Keyword
from builder.model.vocabulary.keywords.readings import READING_WORDS
from tests.engine.invariants import steps
from tests.engine.table import Table, catalogue_with, home_made

READINGS = {name: list(each.choices) for name, each in SETTINGS.items() if each.is_reading}


def gifted(*keywords, ranged=(), movement=4, players=2, **rules):
    """A table under these rules, with a disk called "gifted" that has these keywords."""
    held = [Keyword(name=name, value=3 if name == "magic" else 0) for name in keywords]
    disk = home_made("gifted", keywords=held, ranged=ranged, movement=movement)
    return Table(own={"disks": [disk, home_made("plain")]}, rules=rules, players=players)


def magic(rules):
    """Whether a caster may move after magic, or shoot after it, and the other way round."""
    bow = [{"range": "long", "dice": 1, "damage": 1}]
    found = []
    for first, then in (("magic", "flip"), ("flip", "magic"), ("shoot", "magic"), ("magic", "shoot")):
        t = gifted("magic", ranged=bow, **rules)
        caster, enemy = t.add("gifted"), t.enemy(x=520)
        t.activate(caster)
        t.flip(caster, 90) if first == "flip" else t.do(first, caster, enemy)
        found.append(
            not (t.game.refusal(t.aim(caster, 90)) if then == "flip" else t.why_not(then, caster, enemy))
        )
    return found


def flying(rules):
    """Whether a flier can pass over an enemy, and the damage of landing in a gully."""
    t = gifted("flying", **rules)
    flier, _ = t.add("gifted"), t.enemy(x=460)
    t.activate(flier)
    passes = not t.game.refusal(t.aim(flier, flips=3))
    t = gifted("flying", **rules)
    t.terrain("Gully", 448)
    t.flip(flier := t.add("gifted"))
    return passes, flier.damage


def flank(rules):
    """The edges that seat 0, in the south, can use, and whether its disk arrives activated."""
    t = gifted("flank", **rules)
    rider = t.reserve("gifted")
    t.turn()
    points = {"south": (400, 880), "west": (30, 400), "north": (400, 30)}
    edges = [edge for edge, (x, y) in points.items() if not t.why_not("place", rider, option=FLANK, x=x, y=y)]
    t.reinforce(rider, 30, 400, FLANK)
    return edges, rider.activated


def fear(rules):
    """The strength and step of a blow at a fearsome disk, by an attacker and then by a defender."""
    blows = []
    for lower, upper in (("gifted", "plain"), ("plain", "gifted")):
        t = gifted("fear", **rules)
        t.onto(t.enemy(lower), upper)
        t.fight()
        blows += [(e.amount, e.text) for e in t.events("strike") if t.state.disks[e.disk].spec.id == "plain"]
    return blows


def frenzy(rules):
    """The damage to two enemies that a frenzied disk pins, and then to two that pin it."""
    found = []
    for attacking in (True, False):
        t = gifted("frenzy", **rules)
        if not attacking:
            t.add("gifted")
        enemies = t.enemy(x=370), t.enemy(x=430)
        if attacking:
            t.add("gifted")
        t.fight()
        if t.asks == "pick":
            t.pick(enemies[0])
        found.append([enemy.damage for enemy in enemies])
    return found


def relentless(rules):
    """The flips made along a row of enemies, with movement 4 and with movement 1."""
    found = []
    for movement in (4, 1):
        t = gifted("relentless", movement=movement, **rules)
        for x in (448, 496, 544, 592):
            t.enemy(x=x)
        found.append(t.run(t.add("gifted")))
    return found


def cover(rules):
    """The dice rolled, of three that all hit for 4, and their damage."""
    t = gifted(ranged=[{"range": "long", "dice": 3, "damage": 4}], **rules)
    t.terrain("Rocks", 500)
    target = t.enemy()
    t.shoot(t.add("gifted", 300), target, "hit", "hit", "hit")
    return len(t.events("die")), target.damage


def rough(rules):
    """The flips of a disk that starts clear and crosses a lake, and of one that leaves it with its first."""
    t = gifted(**rules)
    t.terrain("Lake")
    shore = next(x for x in range(400, 700) if not t.state.terrain[0].shape.overlaps_circle(x, 400, 24))
    crossing = t.run(t.add("plain", shore + 5), 180)
    t = gifted(**rules)
    t.terrain("Lake")
    return crossing, t.run(t.add("plain", shore - 5))


STORIES = {
    magic: {"extra": [True] * 4, "action": [False] * 4},
    flying: {"passes-over": (True, 2), "passes-over-unharmed": (True, 0), "ignores-terrain": (False, 0)},
    flank: {
        "open-edges": (["south", "west"], True),
        "side-edges": (["west"], True),
        "any-edge": (["south", "west", "north"], True),
        "arrives-ready": (["south", "west"], False),
    },
    fear: {
        "weakens-both": [(1, "normal"), (1, "normal")],
        "weakens-attack": [(1, "normal"), (2, "normal")],
        "weakens-counter": [(2, "normal"), (1, "normal")],
        "slows": [(2, "slow"), (2, "slow")],
    },
    frenzy: {
        "strikes-all": [[2, 2], [2, 2]],
        "attacks-all": [[2, 2], [2, 0]],
        "more-attack": [[3, 0], [2, 0]],
    },
    relentless: {"flips-left": [2, 1], "free-flips": [2, 2], "never-stops": [4, 1]},
    cover: {"cancels-hits": (3, 8), "fewer-dice": (2, 8), "less-damage": (3, 9)},
    rough: {"start-or-landing": (3, 3), "landing-only": (3, 4), "ends-move": (1, 4)},
}


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__)
def test_each_reading_is_played_and_has_its_own_text(story):
    setting = f"{story.__name__}_reading"
    assert {reading: story({setting: reading}) for reading in READINGS[setting]} == STORIES[story]
    texts = {glossary(catalogue_with({setting: each}))[story.__name__].text for each in READINGS[setting]}
    assert len(texts) == len(READINGS[setting])


def test_every_reading_has_a_story_and_words_and_the_first_is_shipped():
    assert {f"{story.__name__}_reading" for story in STORIES} == set(READINGS)
    assert [each for rivals in READINGS.values() for each in rivals] == list(READING_WORDS)
    assert all(getattr(shipped_rules(), name) == get_args(SETTINGS[name].kind)[0] for name in READINGS)


def test_a_mobile_caster_moves_and_uses_magic_as_its_action():
    t = gifted("magic", "mobile", magic_reading="action")
    caster, enemy = t.add("gifted"), t.enemy(x=520)
    t.flip(caster, 90)
    t.magic(caster, enemy)
    assert enemy.damage == 3


def test_cover_leaves_one_die_and_lowers_a_critical_too():
    bow = [{"range": "long", "dice": 1, "damage": 3}]
    for reading, face, damage in (("fewer-dice", "hit", 3), ("less-damage", "critical", 2)):
        t = gifted(ranged=bow, cover_reading=reading)
        t.terrain("Rocks", 500)
        target = t.enemy()
        t.shoot(t.add("gifted", 300), target, face)
        assert target.damage == damage


def test_flank_is_not_offered_where_both_side_edges_are_opponents():
    t = gifted("flank", players=4, flank_reading="side-edges")
    t.add("plain")
    t.reserve("gifted")
    t.turn()
    assert "place" not in {option.kind for option in t.game.options()}


def test_the_table_explains_a_stat_by_the_reading():
    t = gifted("frenzy", frenzy_reading="more-attack", fear_reading="weakens-counter")
    berserker = t.onto(t.enemy("screamers"), "gifted")
    assert [str(stat) for stat in current_stats(t.state, berserker.id)[1:3]] == [
        "Attack 3 (printed 2, +1 from frenzy)",
        "Counter 1 (printed 2, −1 from fear)",
    ]


def test_a_route_goes_round_an_enemy_that_a_flier_may_not_pass():
    t = gifted("flying", flying_reading="ignores-terrain")
    flier, _ = t.add("gifted"), t.enemy(x=465)
    t.activate(flier)
    route = Router(t.game).route(530, 400)
    assert len(route.actions) > 2 and not route.pins


@pytest.mark.parametrize("rival", [1, 2, 3])
def test_bots_play_only_legal_actions_under_the_rival_readings(catalogue, rival):
    """Each game has one rival of every keyword at once. An illegal action would raise."""
    rules = {name: rivals[min(rival, len(rivals) - 1)] for name, rivals in READINGS.items()}
    rng, t = Random(rival), Table(hands=[["attack", "approach"]] * 2, rules=rules, seed=rival, rounds=2)
    t.terrain("Large Woods")
    t.terrain("Rocks", 560, 520)
    for name in ("magic", "flying", "flank", "fear", "frenzy", "relentless"):
        holders = [disk.id for disk in catalogue.disks.values() if name in {k.name for k in disk.keywords}]
        for seat in (0, 1):
            if name == "flank":
                t.reserve(rng.choice(holders), seat)
            else:
                t.add(rng.choice(holders), rng.uniform(200, 700), rng.uniform(250, 650), seat)
    bots = [make_bot("quick", rival, seat) for seat in (0, 1)]
    assert sum(1 for _ in steps(t.start(), bots, options_every=5)) > 20 and t.game.outcome
