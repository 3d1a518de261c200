"""An ability can be cancelled for as long as it is only being aimed."""

import pytest

from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.battles.undo import UndoHistory
from builder.engine.actions import DONE, Action, Refused
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.scenario import pitched_battle


@pytest.fixture
def turn(catalogue):
    """Seat 0's turn with a card. Its disks are in a row, numbered from 0, and an enemy is far off."""

    def turn(card, *disks):
        armies = [Army(command_cards=[card]), Army(command_cards=["approach"])]
        session = Session(Matchup(catalogue, pitched_battle(2), armies), 1, sandbox=True)
        for number, disk in enumerate(disks):
            session.apply(Action.edit_add(disk, 0, 300 + 85 * number, 700))
        session.apply(Action.edit_add("orc-boyz", 1, 100, 100))
        session.apply(DONE)
        return session

    return turn


def test_a_battle_ability_with_only_allies_to_hurt_is_cancelled_and_kept(turn):
    session = turn("arcane-attack", "teclis")
    before = session.record()
    session.apply(Action.use_ability(0))
    assert session.game.options() == [Action.pick(0)]
    session.cancel_ability()
    assert session.record() == before and Action.use_ability(0) in session.game.options()


def test_a_disk_that_cancels_its_focus_ability_can_still_move(turn):
    session = turn("attack", "sun-dragon")
    session.apply(Action.activate(0))
    session.apply(Action.use_ability(0))
    session.cancel_ability()
    assert Action.flip(0) in session.game.options()


def test_it_can_be_cancelled_after_a_pick_that_has_changed_nothing_but_not_after_one_that_has(turn):
    session = turn("attack", "karl-franz", "huntsmen", "huntsmen", "huntsmen", "huntsmen")
    for action in (*(Action.edit_token(disk, "activated", 1) for disk in (1, 2)), Action.activate(0)):
        session.apply(action)
    session.apply(Action.use_ability(0))
    used = session.last_step
    session.apply(Action.pick(1))
    assert session.ability_step == used
    session.apply(Action.pick(3))
    assert session.game.decision.kind == "pick"
    with pytest.raises(Refused):
        session.cancel_ability()


def test_a_triggered_ability_cannot_be_cancelled(turn):
    session = turn("attack", "big-boss", "orc-boyz")
    boss = session.game.state.disks[0]
    session.apply(Action.edit_token(1, "activated", 1))
    session.apply(Action.edit_move(2, boss.x, boss.y - 2 * boss.radius - 20))
    session.apply(Action.activate(0))
    session.apply(Action.flip(0, boss.x, boss.y - 2 * boss.radius))
    assert session.game.decision.ability is not None and not session.ability_step


def test_cancelling_also_takes_back_an_activation_made_by_the_same_click(turn):
    session = turn("attack", "sun-dragon")
    before, history = session.record(), UndoHistory(BattleTimeline(session))
    history.play([Action.activate(0), Action.use_ability(0)])
    history.cancel_ability()
    assert session.record() == before and not history.can_redo
