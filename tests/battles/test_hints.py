from random import Random

from builder.army.random_army import random_army
from builder.battles.assist.hints import plan_hint
from builder.battles.session import Session
from builder.model.scenario import pitched_battle


def test_a_battle_can_be_played_by_hints_alone_and_asking_changes_nothing(catalogue):
    armies = [random_army(catalogue, Random(seed), regiments=1) for seed in (1, 2)]
    asked, unasked = (Session.begin(catalogue, pitched_battle(2), armies, 3) for _ in range(2))
    kinds = set()
    while asked.game.decision:
        actions = plan_hint(asked.game, asked.seed, "quick")
        kinds.add(tuple(action.kind for action in actions[:2]))
        assert not asked.game.refusal(actions[0])
        for action in actions:
            # The dice may end a move sooner than the hint expected.
            if asked.game.decision is None or asked.game.refusal(action):
                break
            asked.apply(action)
            unasked.apply(action)
    assert asked.steps == unasked.steps
    assert ("activate", "flip") in kinds
