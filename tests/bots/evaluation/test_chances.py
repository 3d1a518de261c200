from statistics import fmean

import pytest

from builder.bots.evaluation.chances import fitted_network, win_chances
from builder.bots.evaluation.features import feature_rows
from builder.bots.roster import make_bot
from builder.bots.values.priorities import Priorities
from builder.bots.values.weights import Weights, fitted_values, fitted_weights
from builder.model.vocabulary.goals import Goal
from tests.bots.matches import mirror_match
from tests.engine.invariants import random_game, snapshot
from tests.engine.table import Table


def test_the_shipped_weights_fit_the_code(catalogue):
    weights, priorities = ({name for name in dir(kind) if name[0] != "_"} for kind in (Weights, Priorities))
    assert priorities <= set(fitted_values()) <= priorities | weights
    assert not priorities & weights
    row = feature_rows(random_game(catalogue, 0).state, fitted_weights())[0]
    assert len(row) == len(fitted_network().direct)


@pytest.mark.parametrize("seed", range(6))
def test_the_teams_chances_make_one_from_set_up_to_the_end_and_change_nothing(catalogue, seed):
    game = random_game(catalogue, seed)
    players = game.state.players
    bots = [make_bot("quick", seed, player.id) for player in players]
    while game.decision:
        if game.state.actions_taken % 9 == 0:
            before = snapshot(game)
            chances = win_chances(game)
            assert snapshot(game) == before
            assert chances == [chances[player.team] for player in players]
            assert sum(chances[team] for team in {player.team for player in players}) == pytest.approx(1)
        game.apply(bots[game.decision.player].decide(game))
    assert win_chances(game) == [float(player.id in game.outcome.winners) for player in players]


def test_the_favourite_after_two_rounds_wins_about_as_often_as_is_said():
    said, won = [], []
    for seed in range(120):
        game, bots, _ = mirror_match(("quick", "quick"), seed)
        chances = None
        while game.decision:
            if game.state.round == 3 and not chances:
                chances = win_chances(game)
            game.apply(bots[game.decision.player].decide(game))
        if chances:
            said.append(max(chances))
            won.append(game.outcome.winner == chances.index(max(chances)))
    assert fmean(said) > 0.7
    assert fmean(won) == pytest.approx(fmean(said), abs=0.1)


def test_a_runner_near_a_sudden_death_has_a_better_chance_than_one_far_from_it():
    def chance(y):
        table = Table(seats=[{"goals": (Goal(kind="reach", sudden_death=1),)}])
        for seat, x in enumerate((150, 750)):
            for step in range(3):
                table.add("orc-boyz", x, 600 + 60 * step, seat)
        table.add("orc-boyz", 100, y)
        return win_chances(table.start())[0]

    assert chance(200) > chance(880) + 0.05
