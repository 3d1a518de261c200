"""A bot that tries its best choices in imagined games, which quick bots play on from its own view.

Each imagined game has other dice, other secret objectives and other choices of card for the opponents. It is
played into the next round, and then judged by the chance of winning. Every choice meets the same imagined
games, and the worse half is dropped after each stage.
"""

from typing import Final, final

from builder.bots.choices.candidates import ranked_candidates
from builder.bots.choices.plans import ActionPlan
from builder.bots.evaluation.chances import win_chances
from builder.bots.evaluation.squash import squash
from builder.bots.quick_bot import QuickBot
from builder.bots.values.weights import Weights
from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream
from builder.engine.decisions import DecisionKind
from builder.engine.game import Game
from builder.engine.rules.scoring import score

_SEARCHED: Final[tuple[DecisionKind, ...]] = ("turn", "command", "pick")
# The imagined decisions for one real one, in a game that is in the balance.
_BUDGET: Final = 1440
_MOST_CHOICES: Final = 10
# The quick bot's priorities count as much as this many imagined games, and rule nothing out.
_TRUST: Final = 3.0
_MOST_BEHIND: Final = 40.0
_MOST_GAMES_IN_A_STAGE: Final = 10
# Late in a round, an imagined game goes on into the next, whose first charges often decide it.
_LEAST_DEPTH: Final = 45
# How much better than the quick bot's choice another must look, as a chance, since the estimates are noisy.
_BENEFIT_OF_DOUBT: Final = 0.003
# Setting up and judging an imagined game take about as long as this many of its decisions.
_OVERHEAD: Final = 15


class StrongBot(QuickBot):
    """Tries the quick bot's best few choices in imagined games."""

    def decide(self, game: Game) -> Action:
        decision = game.state.decision
        assert decision is not None
        first = super().decide(game)
        if decision.kind not in _SEARCHED:
            return first
        view = game.view(decision.player)
        rng = self.decision_stream(view.state)
        if decision.kind == "turn":
            others = ranked_candidates(view, self.outlook(view.state, decision.player), rng)
        else:
            others = [ActionPlan(0.0, action) for action in view.options()]
        choices = [ActionPlan(0.0, first)]
        for plan in others:
            if len(choices) < _MOST_CHOICES and not any(plan.action == each.action for each in choices):
                choices.append(ActionPlan(max(-_MOST_BEHIND, plan.value - others[0].value), plan.action))
        if len(choices) == 1:
            return first
        return Search(view, decision.player, self.weights, rng).best(choices)


@final
class Search:
    """The imagined games of one decision."""

    def __init__(self, view: Game, seat: int, weights: Weights, rng: RandomStream) -> None:
        self.view = view
        self.seat = seat
        self.weights = weights
        self.rng = rng
        self.spent = 0

    def best(self, choices: list[ActionPlan]) -> Action:
        """Each choice comes with how far it seems to fall short of the best, in thousandths of a win."""
        totals = [_TRUST * choice.value / 1000.0 for choice in choices]
        alive = list(range(len(choices)))
        stages = 1
        while 1 << stages < len(choices):
            stages += 1
        chance = win_chances(self.view)[self.seat]
        # Thought is spent where the game is in the balance, and there the estimates are noisiest too.
        doubt = 0.2 + 3.2 * chance * (1.0 - chance)
        budget = int(_BUDGET * doubt)
        for stage in range(stages):
            for _ in range(_MOST_GAMES_IN_A_STAGE):
                world = self.view.guess(self.seat, self.rng)
                bots = [QuickBot(self.rng, self.weights) for _ in world.state.players]
                for index in alive:
                    totals[index] += self.play(world.copy(), choices[index].action, bots)
                totals[0] += _BENEFIT_OF_DOUBT * doubt
                if self.spent * stages >= budget * (stage + 1):
                    break
            ranked = sorted([(-totals[index], index) for index in alive])
            alive = [index for _, index in ranked[: (len(alive) + 1) // 2]]
        return choices[alive[0]].action

    def play(self, game: Game, action: Action, bots: list[QuickBot]) -> float:
        """Plays an imagined game, and says how well the seat then stands."""
        state = game.state
        first_round = state.round
        depth = 0
        game.apply(action)
        while state.decision is not None and state.round <= first_round + 1:
            if state.round > first_round and depth >= _LEAST_DEPTH and state.decision.kind == "command":
                break
            game.apply(bots[state.decision.player].decide(game))
            depth += 1
        self.spent += depth + _OVERHEAD
        team = state.players[self.seat].team
        lead = score(state, team) - max(
            [score(state, each.team) for each in state.players if each.team != team]
        )
        # Points count a little, so that it plays on properly in a game that is won or lost.
        return win_chances(game)[self.seat] + 0.06 * squash(lead / 6.0)
