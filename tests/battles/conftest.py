from random import Random

import pytest

from builder.army.random_army import random_army
from builder.battles.session import Session
from builder.bots.random_bot import RandomBot
from builder.engine.actions import Action
from builder.engine.core.random_streams import random_stream
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.scenario import pitched_battle


@pytest.fixture(scope="session")
def play(catalogue):
    """A whole game of random moves, on a field so small that the armies meet."""

    def play(seed, players=2, watch=lambda session: None):
        rng = Random(seed)
        armies = [random_army(catalogue, rng) for _ in range(players)]
        if seed % 2:
            armies = [army.but(deployment_cards=()) for army in armies]
        scenario = pitched_battle(players).but(width=520, height=520)
        session = Session(Matchup(catalogue, scenario, armies), seed, notices=["House rules."])
        bot = RandomBot(random_stream(seed, "test"))
        while session.game.decision:
            watch(session)
            session.apply(bot.decide(session.game))
        return session

    return play


@pytest.fixture(scope="session")
def played(play):
    return play(1)


@pytest.fixture
def table(catalogue):
    """A sandbox with disks, each given as its seat, id, x and y."""

    def table(*disks):
        armies = [Army(name="Red"), Army(name="Blue")]
        session = Session(Matchup(catalogue, pitched_battle(2), armies), 1, sandbox=True)
        for seat, disk, x, y in disks:
            session.apply(Action.edit_add(disk, seat, x, y))
        return session

    return table
