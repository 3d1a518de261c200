"""The pieces of a review, as they run in worker processes. Each is given the battle, pickled once."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from builder.battles.assist.action_options import option_name
from builder.battles.review.descriptions import describe_move
from builder.battles.review.findings import ActionFields, Mistake, Roll, in_percent
from builder.battles.review.graph import Estimate, estimate_chances
from builder.battles.review.judging import compare, shortlist
from builder.battles.review.luck import weigh_roll
from builder.battles.review.moves import Move, Span, move_in, other_moves
from builder.battles.review.reasons import plainest_difference, reason_for
from builder.battles.session import Session
from builder.engine.actions import Action

PackedMove = tuple[ActionFields, ...]
# A function of this module, and its arguments after the session.
Job = tuple[Callable[..., Any], tuple[Any, ...]]

_MOST_RIVALS = 7
_KEPT_RIVALS = 3


def packed(move: Move) -> PackedMove:
    return tuple(action.fields() for action in move)


def unpacked(move: PackedMove) -> Move:
    return tuple(Action(*fields) for fields in move)


@lru_cache(maxsize=1)
def _session(battle: bytes) -> Session:
    return Session.resume(pickle.loads(battle))


def run_jobs(battle: bytes, jobs: Sequence[Job]) -> list[Any]:
    return [function(_session(battle), *arguments) for function, arguments in jobs]


def chances_at(session: Session, step: int, purpose: str, budget: float) -> Estimate:
    is_over = session.game.outcome is not None
    return estimate_chances(session.game_at(step), f"{purpose} {step}", budget, knows_secrets=is_over)


def luck_at(session: Session, step: int, budget: float) -> Roll:
    action, is_over = session.steps[step].action, session.game.outcome is not None
    assert action is not None
    return weigh_roll(session.game_at(step - 1), Action(*action), step, budget, knows_secrets=is_over)


def rivals_of(
    session: Session, span: Span, known: Sequence[PackedMove], budget: float
) -> list[tuple[float, PackedMove]]:
    """The best other moves with what each seems to gain: from among `known`, if there has been a search."""
    view, played = session.game_at(span.first - 1).view(span.player), move_in(session.steps, span)
    others = [unpacked(move) for move in known] or other_moves(view, played, _MOST_RIVALS)
    if not others:
        return []
    found = shortlist(view, played, others, f"{'second' if known else 'first'} look {span.first}", budget)
    return [(gain, packed(move)) for gain, move in found[:_KEPT_RIVALS]]


def mistake_in(session: Session, span: Span, better: PackedMove, budget: float) -> Mistake | None:
    """The move as a mistake, if whole games bear that out."""
    view, played = session.game_at(span.first - 1).view(span.player), move_in(session.steps, span)
    found = compare(view, [played], unpacked(better), f"proof {span.first}", budget)
    if not found.shows_mistake:
        return None
    names, games = session.names, found.gain.count
    chance, better_chance = found.first.wins / games, found.second.wins / games
    noun = "card" if played[0].kind == "choose" else "choice" if played[0].kind == "pick" else "move"
    this, that = f"this {noun}", f"the better {noun}"
    if noun == "card":
        this, that = (option_name(view, move[0], names) for move in (played, unpacked(better)))
    is_over = session.game.outcome is not None
    if fact := plainest_difference(view.state, found.first, found.second, names_secrets=is_over):
        why = reason_for(view.state, names, fact, (found.first, this), (found.second, that))
    else:
        why = (
            f"No one disk or objective explains it, but the better {noun} goes on to win "
            f"{in_percent(better_chance)} of the time, against {in_percent(chance)}."
        )
    said, advised = (describe_move(view, move, names) for move in (played, unpacked(better)))
    if advised == said:
        advised = f"{said.removesuffix('.')}, but in another place."
    evidence = (packed(played), better, fact)
    return Mistake(
        span.first, span.player, view.state.round, chance, better_chance, said, advised, why, *evidence
    )
