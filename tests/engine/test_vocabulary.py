"""The engine runs every word of the vocabulary, and every shipped ability has its story."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

import builder.engine
from builder.bots.random_bot import RandomBot
from builder.engine.core.random_streams import random_stream
from builder.engine.rules.selection import is_in_state
from builder.model.components import CommandCard, DeploymentCard, TerrainCard, TerrainSide
from builder.model.vocabulary import abilities, effects, selectors, terms
from builder.model.vocabulary.abilities import Ability, RangedAttack
from tests.engine.invariants import numbers, steps
from tests.engine.staging import SetUp, army, deploying
from tests.engine.table import Table, home_made
from tests.english.test_home_made_text import invent

SQUARE = (-90, -90), (90, -90), (90, 90), (-90, 90)
BOW = RangedAttack(range="long", dice=1, damage=1)


def story_names(*files):
    text = "".join((Path(__file__).parent / f"test_{file}.py").read_text(encoding="utf-8") for file in files)
    return re.findall(r"^def test_(\w+)", text, re.MULTILINE)


def has_story(name, stories):
    return any(story.startswith(re.sub(r"\W+", "_", name.lower()) + "_") for story in stories)


def is_special(disk):
    plain = all(
        a == RangedAttack(range=a.range, dice=a.dice, damage=a.damage, type=a.type) for a in disk.ranged
    )
    return disk.abilities or not plain or any(isinstance(k.value, selectors.Count) for k in disk.keywords)


def test_every_shipped_ability_has_a_story(catalogue):
    stories = story_names("disks", "command_cards", "field_cards")
    cards = [card for card in catalogue.command_cards.values() if card.abilities]
    told = {card.abilities for card in cards if has_story(card.id, stories)}
    names = [card.id for card in cards if card.abilities not in told]
    names += [disk.id for disk in catalogue.disks.values() if is_special(disk)]
    names += [side.name for card in catalogue.terrain.values() for side in card.sides]
    names += [*catalogue.deployment_cards, *catalogue.scenario_cards]
    assert len(names) > 70 and [name for name in names if not has_story(name, stories)] == []


def test_every_keyword_has_a_story():
    assert [
        name for name in get_args(terms.KeywordName) if not has_story(name, story_names("keywords"))
    ] == []


def test_play_reads_every_keyword_and_rule():
    folder = Path(builder.engine.__file__).parent
    source = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    kinds = terms.KeywordName, terms.TerrainKeyword, terms.TerrainRule, effects.SpecialRule
    words = [word.upper().replace("-", "_") for kind in kinds for word in get_args(kind)]
    assert [word for word in words if not re.search(rf"flags\.{word}\b", source)] == []


@pytest.mark.parametrize("name", get_args(selectors.State))
def test_every_state_tells_disks_apart(name):
    neutral = {"id": "n", "disk": "dummy", "x": 700, "y": 700}
    t = Table(tokens=[{"id": "chest", "x": 430, "y": 400}], neutral_disks=[neutral])
    t.terrain("Lake")
    busy = t.onto(t.enemy(x=400), "tyrion", activated=True, empowered=True, wounds=1)
    t.start()
    t.onto(busy)
    assert is_in_state(t.state, busy, name) != is_in_state(t.state, t.state.disks[0], name)


TOKENS = get_args(effects.Token.model_fields["change"].annotation)
INSTANT = [
    effects.Damage(amount=1, type="magic"),
    *[effects.Token(change=change) for change in TOKENS],
    effects.PassActivation(to={"pick": "choose", "where": {"disks": ["dummy"]}}),
    effects.Flip(),
    effects.Flip(toward="nearest"),
    effects.Summon(within="medium"),
    effects.Fight(),
]
LASTING = [
    effects.Keyword(name="guard", value=1),
    *[effects.StatChange(stat=stat, by=1) for stat in get_args(terms.Stat)],
    effects.GainTrait(trait="undead"),
    effects.Ward(amount=1),
    effects.Save(on=2),
    effects.Snare(amount=1, type="magic"),
    effects.Repel(),
    effects.MassReanimate(count=2, where={}),
    effects.Special(rule="spellproof"),
]
# How the disk that has or uses an ability sets it off, given an enemy one flip away.
TRIGGERS = {
    "always": lambda t, user, enemy: None,
    "focus": lambda t, user, enemy: t.focus(user),
    "battle": lambda t, user, enemy: t.battle(user),
    **dict.fromkeys(("engages", "lands", "deals-impact"), lambda t, user, enemy: t.flip(user)),
    "wounded": lambda t, user, enemy: t.mark(user, damage=9),
    "uses-magic": Table.magic,
    "shoots": lambda t, user, enemy: t.shoot(user, enemy, "miss"),
    "enemy-wounded": lambda t, user, enemy: (t.onto(user, "teclis", damage=3), t.do("edit-melee", user)),
}
ARRIVALS = "activated", "reinforced", "deployed"


def card(*held):
    return CommandCard(id="own", name="Own", activations=4, strategy="bold", abilities=held)


def test_the_tables_here_cover_the_vocabulary():
    assert {*TRIGGERS, *ARRIVALS} == set(get_args(abilities.Trigger))
    assert {type(effect) for effect in INSTANT + LASTING} == set(get_args(effects.Instant | effects.Lasting))


@pytest.mark.parametrize("when", TRIGGERS)
def test_every_effect_does_something_under_every_trigger(when):
    spell = Ability(when="battle", select={"pick": "each"}, effects=[effects.Keyword(name="scout")])
    for effect in LASTING + INSTANT * (when != "always"):
        among = "reserve" if effect.do == "summon" else "field"
        select = {"pick": "each", "where": {"disks": ["subject"]}, "among": among}
        held = [Ability(when=when, select=select, effects=[effect])]
        gifts = {"keywords": [{"name": "magic", "value": 1}, {"name": "impact", "value": 1}], "ranged": [BOW]}
        user = home_made("user", stamina=1, abilities=held * (when != "battle"), **gifts)
        own = {
            "disks": [user, home_made("subject", stamina=3)],
            "command_cards": [card(*held * (when == "battle"), spell)],
        }
        t = Table("own", own=own)
        spent = effect != effects.Token(change="activate")
        subject = t.onto(t.enemy("orc-boyz", 200, 200), "subject", damage=1, wounds=1, activated=spent)
        t.add("dummy", 230, 300)
        user, enemy = t.reserve("user"), t.enemy(x=470)
        t.turn()
        t.do("ability", subject, option=int(when == "battle"))
        if among == "reserve":
            t.do("edit-remove", subject, name="reserve")
        before = condition_of(t, subject)
        t.move(user, 400)
        TRIGGERS[when](t, user, enemy)
        t.until(lambda t=t: t.asks in ("turn", "activation"))
        assert condition_of(t, subject) != before and t.state.round == 1, effect


def condition_of(t, disk):
    tokens = disk.damage, disk.wounds, disk.activated, disk.empowered, disk.poisoned
    return tokens, disk.place, disk.x, disk.y, numbers(t.state, disk)


@pytest.mark.parametrize("when", ARRIVALS)
@pytest.mark.parametrize("pick", ["self", "each", "choose"])
def test_every_lasting_effect_reaches_an_arriving_disk(when, pick):
    for effect in LASTING:
        held = [Ability(when=when, select={"pick": pick}, effects=[effect])]
        if when == "deployed":
            zone = DeploymentCard(id="own", name="Own", disks=1, range="long", abilities=held)
            t = deploying(card="own", own={"deployment_cards": [zone]})
            disk = t.state.disks[0]
        else:
            t = Table("own", zones=["plain"], own={"command_cards": [card(*held)]})
            disk = t.add("dummy") if when == "activated" else t.reserve("dummy")
        before = numbers(t.state, disk)
        {"activated": t.activate, "reinforced": t.reinforce, "deployed": getattr(t, "deploy", None)}[when](
            disk
        )
        if pick == "choose":
            t.do("confirm")
        assert numbers(t.state, disk) != before, effect


def test_effects_run_in_their_written_order():
    rage = Ability(when="focus", effects=[effects.StatChange(stat="attack", by=3), effects.Fight()])
    t = Table(own={"disks": [home_made("berserker", abilities=[rage])]})
    enemy = t.enemy()
    t.focus(t.onto(enemy, "berserker"))
    assert enemy.damage == 5


def test_a_standing_ability_for_this_disk_heeds_its_filter():
    grim = Ability(
        when="always", select={"where": {"states": ["wounded"]}}, effects=[{"do": "keyword", "name": "fear"}]
    )
    t = Table(own={"disks": [home_made("grim", stamina=1, abilities=[grim])]})
    assert [t.has(t.add("grim", wounds=wounds), "fear") for wounds in (0, 1)] == [False, True]


def test_abilities_that_feed_each_other_come_to_an_end():
    spite = Ability(
        when="wounded",
        select={"pick": "each"},
        effects=[{"do": "token", "change": c} for c in ("heal", "wound")],
    )
    t = Table(own={"disks": [home_made("spiteful", stamina=9, abilities=[spite])]})
    disks = [t.add("spiteful", x) for x in range(100, 900, 100)]
    t.mark(disks[0], damage=9)
    assert t.asks == "sandbox" and 8 < len(t.events("ability")) < 200


WOUND = {"effects": [{"do": "token", "change": "wound"}]}
FEAR = {"effects": [{"do": "keyword", "name": "fear"}]}


@pytest.mark.parametrize(
    "ability",
    [
        {"when": "focus", "select": {"pick": "it"}, **WOUND},
        {"when": "focus", "select": {"pick": "choose", "among": "reserve"}, **WOUND},
        {"when": "focus", "select": {"where": {"side": "enemy"}}, **WOUND},
        {"when": "focus", "select": {"pick": "each", "on_terrain": True}, **WOUND},
        {"when": "focus", "select": {"pick": "each"}, "effects": [{"do": "summon", "within": "short"}]},
        {"when": "focus", "effects": [{"do": "pass-activation", "to": {"pick": "each"}}]},
        {"when": "focus", "user": {"traits": ["hero"]}, **WOUND},
        {"when": "always", "select": {"spread": "short"}, **FEAR},
        {"when": "always", "unstable": True, **FEAR},
        {"when": "always", "condition": {"exists": {}}, **FEAR},
    ],
)
def test_an_ability_that_would_mean_nothing_is_refused(ability):
    with pytest.raises(ValidationError):
        home_made("odd", abilities=[ability])


def invented(rng, triggers, holder):
    """Three random abilities that this kind of component may have."""
    found = []
    while len(found) < 3:
        with suppress(ValueError):
            ability = invent(Ability, rng, when=rng.choice(triggers))
            abilities.require_triggers((ability,), triggers, holder)
            found.append(ability)
    return found


@settings(max_examples=25, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_home_made_abilities_never_crash_or_hang(seed):
    rng = Random(seed)
    disks = [
        home_made(
            f"own-{n}", race=rng.choice(["orcs", "empire"]), toughness=3, stamina=2,
            keywords=invent(tuple[effects.Keyword], rng), ranged=[invent(RangedAttack, rng)],
            abilities=invented(rng, abilities.DISK_TRIGGERS, "a disk"),
        )
        for n in range(4)
    ]  # fmt: skip
    zone = invented(rng, abilities.DEPLOYMENT_TRIGGERS, "a deployment card")
    side = invent(
        TerrainSide, rng, name="Own", abilities=invented(rng, abilities.STANDING_TRIGGERS, "terrain")
    )
    own = {
        "disks": disks,
        "command_cards": [card(*invented(rng, abilities.COMMAND_TRIGGERS, "a command card"))],
        "deployment_cards": [DeploymentCard(id="own", name="Own", disks=2, range="long", abilities=zone)],
        "terrain": [TerrainCard(id="own", name="Own", outline=SQUARE, sides=[side])],
    }
    special = invented(rng, abilities.STANDING_TRIGGERS, "a scenario")
    t = Table(
        hands=[["own", "attack"]] * 2, zones=["own"], own=own, special_rules=special, rounds=3, seed=seed
    )
    for n, disk in enumerate(disks * 2):
        t.add(disk.id, rng.uniform(300, 500), rng.uniform(450, 650), n // 4)
        t.reserve(disk.id, n // 4, rng.choice(["reserve", "casualties"]))
    t.terrain("Own", 400, 450)
    assert (
        sum(1 for _ in steps(t.start(), [RandomBot(random_stream(seed, "bot"))] * 2, 10)) and t.game.outcome
    )


def test_two_players_with_one_deployment_card_each_get_its_limited_ability():
    gift = Ability(when="deployed", select={"pick": "choose"}, **FEAR)
    zone = DeploymentCard(id="own", name="Own", disks=1, range="short", abilities=[gift])
    armies = [army(deployment_cards=["own"])] * 2
    t = SetUp(*armies, own={"deployment_cards": [zone]}, terrain_mode="off")
    for _ in armies:
        t.reach("confirm").do("confirm")
    assert all(t.has(disk, "fear") for disk in t.state.disks)
