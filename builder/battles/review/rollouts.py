"""Imagined games, which quick bots play on from a position. Their seeds owe nothing to the battle's."""

from collections.abc import Iterable
from math import sqrt

from builder.bots.evaluation.chances import win_chances
from builder.bots.quick_bot import QuickBot
from builder.bots.values.weights import fitted_weights
from builder.engine.actions import Action
from builder.engine.core.random_streams import RandomStream, random_stream
from builder.engine.game import Game

TO_THE_END = 1 << 30
# Setting up and judging an imagined game take about as long as this many of its decisions.
_OVERHEAD = 20


class Mean:
    """A running mean and its standard error."""

    def __init__(self) -> None:
        self.count, self._total, self._squares = 0, 0.0, 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        self._total += sample
        self._squares += sample * sample

    @property
    def value(self) -> float:
        return self._total / self.count

    @property
    def error(self) -> float:
        if self.count < 2:
            return 0.5
        return sqrt(max(0.0, self._squares - self._total * self.value) / (self.count - 1) / self.count)


def with_new_dice(game: Game, rng: RandomStream) -> Game:
    """A copy that keeps every secret, which a view does not, and has other dice and shuffles to come."""
    twin = game.copy()
    twin.state.dice = random_stream(rng.word(), "imagined dice")
    twin.state.shuffles = random_stream(rng.word(), "imagined shuffles")
    twin.state.fixed_d6, twin.state.fixed_faces = (), ()
    return twin


def guess_secrets(game: Game, seat: int, rng: RandomStream, *, are_dealt: bool) -> Game:
    """What a seat knows, with hiding places made up, and the others' objectives too if any `are_dealt`."""
    # A guess for an onlooker would otherwise go by the last seat's objective.
    view = game.view(seat)
    guess = view.guess(seat, rng)
    if not are_dealt:
        for player, known in zip(guess.state.players, view.state.players, strict=True):
            player.objectives, player.tallies = known.objectives, known.tallies
    return guess


def holds_dealt_objective(game: Game, seat: int) -> bool:
    """Whether secret objectives have been dealt. They never are in a sandbox, whatever its scenario."""
    own = game.state.players[seat].objectives
    return any(card.objective in own for card in game.state.matchup.components.scenario_cards)


def near_horizon(game: Game) -> int:
    """The last round of a short game: the next, as `win_chances` can miss a threat a round away."""
    return max(1, game.state.round) + 1


def work_weight(game: Game) -> float:
    """How long a decision takes, against one in a game with 20 disks."""
    return (10 + len(game.state.disks)) / 30


class Rollouts:
    """Plays imagined games, and counts the work `spent` against a `budget`.

    Work is counted in the decisions of a game with 20 disks. Each `purpose` has games of its own.
    """

    def __init__(self, game: Game, purpose: str, budget: float) -> None:
        self.rng = random_stream(0, purpose)
        self.budget, self.spent = budget, 0.0
        self._game = game
        self._weight = work_weight(game)
        self._bots: list[QuickBot] = []
        self._cards: dict[int, Action] = {}

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.budget

    def new_bots(self) -> None:
        self._bots = [QuickBot(self.rng, fitted_weights()) for _ in self._game.state.players]

    def imagine(self, seat: int) -> Game:
        """A new game as `seat` might picture this one. Every move to be compared is played on a copy."""
        game, rng = self._game, self.rng
        self.new_bots()
        self._cards = {}
        # A card must do well against any that the others hold, and not only those that a bot would pick.
        if game.decision is not None and game.decision.kind == "command" and rng.below(2):
            for other in game.state.players:
                if other.id != seat and other.hand:
                    self._cards[other.id] = Action.choose(other.hand[rng.below(len(other.hand))])
        return guess_secrets(game, seat, rng, are_dealt=holds_dealt_objective(game, seat))

    def make_move(self, game: Game, move: Iterable[Action]) -> None:
        """Plays a move, as far as this game allows it."""
        self.spent += _OVERHEAD * self._weight
        for action in move:
            if game.refusal(action):
                break
            game.apply(action)
        cards = dict(self._cards)
        while (decision := game.decision) and decision.kind == "command" and decision.player in cards:
            game.apply(cards.pop(decision.player))

    def play_on(self, game: Game, last_round: int) -> None:
        state, bots, apply = game.state, self._bots, game.apply
        before = state.actions_taken
        while (decision := state.decision) is not None and state.round <= last_round:
            apply(bots[decision.player].decide(game))
        self.spent += int(state.actions_taken - before) * self._weight

    def chances_after(self, start: Game, move: Iterable[Action], last_round: int) -> list[float]:
        """Each seat's chance once a copy has had the move, and been played to the end of a round."""
        game = start.copy()
        self.make_move(game, move)
        self.play_on(game, last_round)
        return win_chances(game)
