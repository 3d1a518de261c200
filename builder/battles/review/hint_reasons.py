"""Why a hint is good: what comes of it in imagined games, against what comes of the other choices."""

from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.findings import in_percent
from builder.battles.review.judging import compare
from builder.battles.review.moves import Move, other_moves
from builder.battles.review.reasons import plainest_difference, reason_for
from builder.bots.random_bot import random_action
from builder.engine.actions import AIMED
from builder.engine.core.random_streams import random_stream
from builder.engine.game import Game

BUDGET = 110_000
_OTHERS = 5


def hint_reason(game: Game, hint: Move, names: DisplayNames, budget: float = BUDGET) -> str:
    """One sentence, from what the deciding player can know."""
    view = game.view(game.state.deciding_player().id)
    others = other_moves(view, hint, _OTHERS)
    if not others or (not view.state.round and hint[0].kind in AIMED):
        rng = random_stream(0, "other places")
        tried = dict.fromkeys((random_action(view, rng),) for _ in range(2 * _OTHERS))
        others = [move for move in tried if move[0] != hint[0]]
    if not others:
        return "There is nothing else to choose."
    found = compare(view, others, hint, "hint", budget, in_full=True)
    if fact := plainest_difference(view.state, found.first, found.second):
        return reason_for(view.state, names, fact, (found.first, "otherwise"), (found.second, "this way"))
    gain, games = found.gain, found.gain.count
    if abs(gain.value) <= 2 * gain.error:
        return "It is a close call: in imagined games, the other likely choices did about as well."
    own, rest = in_percent(found.second.wins / games), in_percent(found.first.wins / games)
    if gain.value < 0:
        return f"It is doubtful, though: it won {own} of imagined games, and the other likely choices {rest}."
    return f"It goes on to win {own} of imagined games, against {rest} for the other likely choices."
