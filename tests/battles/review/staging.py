"""Small battles to review."""

from random import Random

from builder.army.random_army import random_army
from builder.battles.assist.routes import Router
from builder.battles.session import Session
from builder.engine.actions import DONE, Action
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

YOU, BOT = Contestant(name="You"), Contestant(bot="quick")


def bot_battle(scenario):
    catalogue, seats = shipped_catalogue(), len(scenario.seats)
    armies = [random_army(catalogue, Random(seed), regiments=1) for seed in range(seats)]
    session = Session.begin(catalogue, scenario, armies, 1, [BOT] * seats)
    session.play_bots()
    return session


def open_table(*disks, rounds=5):
    """A sandbox with disks, each given as its seat, id, x and y."""
    armies = [Army(name=name, command_cards=("push",)) for name in ("Red", "<b>Blue")]
    scenario = pitched_battle(2).but(rounds=rounds)
    session = Session.begin(shipped_catalogue(), scenario, armies, 1, (YOU, BOT), sandbox=True)
    for seat, disk, x, y in disks:
        session.apply(Action.edit_add(disk, seat, x, y))
    return session


def turn_of(session, seat):
    session.apply(DONE)
    assert (session.game.decision.kind, session.game.decision.player) == ("turn", seat)
    return session


def blundered_battle():
    """The first seat would win the tie by keeping away, but charges a daemon. Also that move's step."""
    session = open_table((0, "marienburg-swordsmen", 450, 500), (1, "bloodthirster", 450, 400), rounds=1)
    session.apply(Action.edit_token(1, "activated", 1))
    turn_of(session, 0).apply(Action.activate(0))
    step = session.last_step
    for action in Router(session.game).route(450, 400, 1).actions:
        session.apply(action)
    while session.game.decision:
        session.apply(session.bot_action("quick"))
    return session, step
