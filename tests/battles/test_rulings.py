"""The reasons that the sandbox gives for a melee."""

import random

import pytest

from builder.battles.rulings.lines import ruling_text
from builder.battles.rulings.ruling import ruling_of
from builder.battles.sandbox_setup import new_sandbox
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action
from builder.model.catalogue import shipped_catalogue
from builder.model.vocabulary.effects import Keyword
from tests.engine.table import catalogue_with, home_made


def fought(catalogue, *edits, seed=0):
    session = new_sandbox(catalogue, seed)
    for edit in (*edits, Action.edit_melee()):
        session.apply(edit)
    while session.game.decision.kind != "sandbox":
        session.apply(session.bot_action("random"))
    return session


def duel(upper, lower, *edits):
    """Each is given as its keywords and its stats. Both have toughness 3 unless they say otherwise."""
    disks = [
        home_made(name, **{"toughness": 3, **stats}, keywords=tuple(Keyword(name=word) for word in words))
        for name, (words, stats) in (("lower", lower), ("upper", upper))
    ]
    pile = [Action.edit_add(disk.id, seat, 400.0 + 20 * seat, 400.0) for seat, disk in enumerate(disks)]
    return ruling_of(BattleTimeline(fought(catalogue_with(disks=tuple(disks)), *pile, *edits)))


def test_a_rule_that_had_nothing_to_change_is_left_out(catalogue):
    pile = (
        Action.edit_add("karl-franz", 0, 400.0, 400.0),
        Action.edit_add("grimgor-ironhide", 1, 420.0, 400.0),
    )
    text = ruling_text(ruling_of(BattleTimeline(fought(catalogue, *pile))))
    assert "Grimgor Ironhide takes 5 damage" in text and "special rule" not in text


def test_a_lost_blow_is_explained_and_its_keyword_decides():
    ruling = duel((["swift-attack"], {"attack": 3}), ([], {"counter": 4}))
    text = ruling_text(ruling)
    assert "Swift step:\n- upper attacks lower for 3. [Swift (attack)†]" in text
    assert (
        "lower never countered: it fell before the normal step. A blow of 4 would have wounded upper." in text
    )
    assert "What decided it: Swift (attack)†." in text and "† Our reading" in text


@pytest.mark.parametrize(
    ("upper", "lower", "deciders"),
    [
        ((["swift-attack"], {"attack": 3}), ([], {"counter": 1}), []),
        (([], {"attack": 3}), (["resistant-physical"], {}), ["resistant-physical"]),
        (([], {"attack": 4}), (["resistant-physical"], {}), []),
        (([], {"attack": 3}), (["fear"], {}), ["fear"]),
        (([], {"attack": 3}), (["slow-counter"], {"counter": 3}), ["slow-counter"]),
        (([], {"attack": 9}), (["immune-physical"], {}), ["immune-physical"]),
    ],
)
def test_a_keyword_decides_only_if_it_changes_a_wound(upper, lower, deciders):
    assert duel(upper, lower).deciders == deciders


def test_a_token_can_decide():
    ruling = duel(([], {"attack": 2}), ([], {}), Action.edit_token(1, "empowered", 1))
    assert ruling.deciders == ["empowered"]
    assert "upper attacks lower for 3 (printed 2, +1 empowered)." in ruling_text(ruling)


def test_there_is_no_ruling_without_a_melee():
    assert ruling_of(BattleTimeline(new_sandbox(shipped_catalogue(), 0))) is None


def test_every_blow_and_death_of_a_random_pile_is_told():
    catalogue = shipped_catalogue()
    for seed in range(40):
        dice = random.Random(seed)
        pile = [
            Action.edit_add(dice.choice(list(catalogue.disks)), n % 2, 400.0 + dice.randint(-20, 20), 400.0)
            for n in range(dice.randint(2, 6))
        ]
        session = fought(catalogue, *pile, seed=seed)
        ruling = ruling_of(BattleTimeline(session))
        told = " ".join(line.text for fight in ruling.fights for step in fight.steps for line in step.lines)
        events = [event for step in session.steps for event in step.events]
        assert all(f"for {event.amount}" in told for event in events if event.kind == "strike")
        deaths = told.count("destroyed") - told.count("to be destroyed")
        assert deaths == sum(event.kind == "casualty" for event in events), told


def test_a_ruling_is_kept_only_until_the_next_step():
    pile = [Action.edit_add("marienburg-swordsmen", seat, 400.0 + 20 * seat, 400.0) for seat in (0, 1)]
    session = fought(shipped_catalogue(), *pile)
    timeline = BattleTimeline(session)
    assert ruling_of(timeline) is ruling_of(timeline) is not None
    session.rewind(len(pile))
    assert ruling_of(timeline) is None
