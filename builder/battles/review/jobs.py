"""The pieces of a review, as they run in worker processes. Each is given the battle, pickled once."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from builder.battles.assist.action_options import option_name
from builder.battles.review.descriptions import describe_move
from builder.battles.review.findings import ActionFields, Mistake, Roll, in_percent
from builder.battles.review.graph import Estimate, estimate_chances
from builder.battles.review.judging import compare, shortlist
from builder.battles.review.luck import weigh_roll
from builder.battles.review.moves import Move, Span, follow_ups, move_in, other_moves, rest_of_turn
from builder.battles.review.reasons import plainest_difference, reason_for
from builder.battles.session import Session
from builder.engine.actions import Action

PackedMove = tuple[ActionFields, ...]
# A function of this module, and its arguments after the session.
Job = tuple[Callable[..., Any], tuple[Any, ...]]

_MOST_RIVALS = 7
_KEPT_RIVALS = 2
# A follow-up that does about as well as the bot's own is taken in its place.
_BENEFIT_OF_DOUBT = 0.02


class Suspicion(NamedTuple):
    """What a move seems to lose, to the first of its `rivals`. `line` is the move with any follow-up."""

    loss: float
    rivals: tuple[PackedMove, ...]
    line: PackedMove


def packed(move: Move) -> PackedMove:
    return tuple(action.fields() for action in move)


def unpacked(move: PackedMove) -> Move:
    return tuple(Action(*fields) for fields in move)


@lru_cache(maxsize=1)
def _session(battle: bytes) -> Session:
    """From the record and the last step to play."""
    return Session.resume(*pickle.loads(battle))


def run_jobs(battle: bytes, jobs: Sequence[Job]) -> list[Any]:
    return [function(_session(battle), *arguments) for function, arguments in jobs]


def chances_at(session: Session, step: int, purpose: str, budget: float) -> Estimate:
    is_over = session.game.outcome is not None
    return estimate_chances(session.game_at(step), f"{purpose} {step}", budget, knows_secrets=is_over)


def luck_at(session: Session, step: int, budget: float) -> Roll:
    action, is_over = session.steps[step].action, session.game.outcome is not None
    assert action is not None
    return weigh_roll(session.game_at(step - 1), Action(*action), step, budget, knows_secrets=is_over)


def first_look(session: Session, span: Span, budget: float) -> Suspicion | None:
    """The best other moves, if there are any."""
    view, played = session.game_at(span.first - 1).view(span.player), move_in(session.steps, span)
    if not (others := other_moves(view, played, _MOST_RIVALS)):
        return None
    found = shortlist(view, played, others, f"first look {span.first}", budget)[:_KEPT_RIVALS]
    return Suspicion(found[0].gain, tuple(packed(each.move) for each in found), packed(played))


def second_look(session: Session, span: Span, first: Suspicion, budget: float) -> Suspicion:
    """The best rival, against the move that was played with its best follow-up.

    A move is no mistake because a bot would follow it up badly, or for leaving a good move until next.
    """
    view, played = session.game_at(span.first - 1).view(span.player), move_in(session.steps, span)
    rivals, rest = [unpacked(move) for move in first.rivals], rest_of_turn(session.steps, span)
    lines = follow_ups(view, played, [*rivals, rest])
    tried = list(dict.fromkeys([*rivals, *lines.values()]))
    found = shortlist(view, played, tried, f"second look {span.first}", budget, keeps_all=True)
    gains = {played: -_BENEFIT_OF_DOUBT} | {move: gain for gain, move in found}
    better = next(move for _, move in found if move in rivals)
    line = max([played, *lines.values()], key=gains.__getitem__)
    return Suspicion(gains[better] - max(0.0, gains[line]), (packed(better),), packed(line))


def mistake_in(session: Session, span: Span, suspicion: Suspicion, budget: float) -> Mistake | None:
    """The move as a mistake, if whole games bear that out."""
    view, played = session.game_at(span.first - 1).view(span.player), move_in(session.steps, span)
    better = suspicion.rivals[0]
    found = compare(view, [unpacked(suspicion.line)], unpacked(better), f"proof {span.first}", budget)
    if not found.shows_mistake:
        return None
    names, games = session.names, found.gain.count
    chance, better_chance = found.first.wins / games, found.second.wins / games
    noun = "card" if played[0].kind == "choose" else "choice" if played[0].kind == "pick" else "move"
    this, that = "as played", f"with the better {noun}"
    if noun == "card":
        this, that = (f"with {option_name(view, move[0], names)}" for move in (played, unpacked(better)))
    is_over = session.game.outcome is not None
    if fact := plainest_difference(view.state, found.first, found.second, names_secrets=is_over):
        why = reason_for(view.state, names, fact, (found.first, this), (found.second, that))
    else:
        why = (
            f"No one disk or objective explains it, but the better {noun} goes on to win "
            f"{in_percent(better_chance)} of imagined games, against {in_percent(chance)}."
        )
    said, advised = (describe_move(view, move, names) for move in (played, unpacked(better)))
    if advised == said:
        advised = f"{said.removesuffix('.')}, but in another place."
    evidence = (packed(played), better, suspicion.line, fact)
    return Mistake(
        span.first, span.player, view.state.round, chance, better_chance, said, advised, why, *evidence
    )
