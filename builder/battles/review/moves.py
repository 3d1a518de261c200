"""Moves: what a player decides at one go, such as a card, or a disk's activation as far as its first dice.

Whatever follows a roll is a new move, since its player then knows more.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from builder.bots.bot import Bot
from builder.bots.choices.candidates import turn_candidates
from builder.bots.quick_bot import QuickBot
from builder.bots.values.weights import fitted_weights
from builder.engine.actions import AIMED, Action
from builder.engine.core.random_streams import random_stream
from builder.engine.decisions import WITHIN_AN_ACTION
from builder.engine.events import Event
from builder.engine.game import Game
from builder.model.battle import EventRecord, StepRecord

Move = tuple[Action, ...]

_MOST_FOR_THE_SAME_DISK = 3


class Span(NamedTuple):
    """The steps of one move, from `first` to `last`. One that `is_judged` was a free choice in play."""

    first: int
    last: int
    player: int
    is_judged: bool


def has_dice(events: Iterable[Event | EventRecord]) -> bool:
    return any(event.kind in ("d6", "die") for event in events)


def _goes_on(game: Game, seat: int, events: Sequence[Event | EventRecord]) -> bool:
    """Whether the pending decision is part of the move that has just led to these events."""
    decision = game.decision
    if decision is None or decision.player != seat:
        return False
    if has_dice(events) or any(event.kind in ("melee", "fight") for event in events):
        return False
    return decision.kind == "activation" or (
        decision.kind in WITHIN_AN_ACTION and game.state.phase != "melee"
    )


def spans_of(start: Game, steps: Sequence[StepRecord]) -> list[Span]:
    """Every step after the start, in moves. A change by hand is one of its own."""
    game, spans, is_open = start.copy(), list[Span](), False
    for number, step in enumerate(steps[1:], 1):
        assert step.action is not None
        action, is_in_play = Action(*step.action), game.state.round > 0
        if is_open and not action.is_edit:
            spans[-1] = spans[-1]._replace(last=number)
        else:
            if is_open:
                spans[-1] = spans[-1]._replace(is_judged=False)
            spans.append(Span(number, number, step.player, is_in_play and not action.is_edit))
        game.apply(action)
        is_open = not action.is_edit and _goes_on(game, step.player, step.events)
    # Nor is a move judged that is still being made, or a card that has yet to be shown.
    if is_open:
        spans[-1] = spans[-1]._replace(is_judged=False)
    hidden = sum(player.chosen >= 0 for player in game.state.players)
    for index in reversed(range(len(spans))):
        action_record = steps[spans[index].first].action
        if hidden and action_record is not None and action_record.kind == "choose":
            spans[index], hidden = spans[index]._replace(is_judged=False), hidden - 1
    return spans


def move_in(steps: Sequence[StepRecord], span: Span) -> Move:
    return tuple(Action(*step.action) for step in steps[span.first : span.last + 1] if step.action)


def follow_ups(view: Game, played: Move, ideas: Iterable[Move]) -> dict[Move, Move]:
    """`played` with each of `ideas` that its player could still make straight after it."""
    seat, found = view.state.deciding_player().id, dict[Move, Move]()
    for idea in ideas:
        game = view.copy()
        for action in (*played, *idea):
            if game.refusal(action) or game.state.deciding_player().id != seat:
                break
            game.apply(action)
        else:
            if idea and view.decision is not None and view.decision.kind == "turn":
                found[idea] = (*played, *idea)
    return found


def rest_of_turn(steps: Sequence[StepRecord], span: Span) -> Move:
    """What a player went on to do with the same card, before learning anything new."""
    actions = []
    for before, step in pairwise(steps[span.last :]):
        is_news = has_dice(before.events) or any(each.kind in ("turn", "melee") for each in before.events)
        if is_news or step.player != span.player or step.action is None or step.action.kind == "choose":
            break
        actions.append(Action(*step.action))
    return tuple(takewhile(lambda action: not action.is_edit, actions))


def other_moves(view: Game, played: Move, most: int) -> list[Move]:
    """The most promising moves besides `played`, among them the best for the same disk."""
    decision = view.decision
    assert decision is not None
    rng = random_stream(0, "other moves")
    bot = QuickBot(rng, fitted_weights())
    starts = [bot.decide(view.copy())]
    if decision.kind == "turn":
        trial = view.copy()
        ideas = turn_candidates(trial, bot.outlook(trial.state, decision.player), rng)
        same_disk = [idea for idea in ideas if idea.disk == played[0].disk][:_MOST_FOR_THE_SAME_DISK]
        starts += [*same_disk[:1], *ideas[:2], *same_disk[1:], *ideas[2:]]
    else:
        starts += [option for option in view.options() if option.kind not in AIMED]
    found = {_gist(played): played}
    for start in dict.fromkeys(starts):
        if len(found) > most:
            break
        move = carried_out(view, start, bot)
        found.setdefault(_gist(move), move)
    return list(found.values())[1:]


def carried_out(view: Game, start: Action, bot: Bot) -> Move:
    """The move that begins with an action, as a bot would go on with it."""
    game, seat, actions = view.copy(True), view.state.deciding_player().id, [start]
    game.apply(start)
    while _goes_on(game, seat, game.take_events()):
        actions.append(bot.decide(game))
        game.apply(actions[-1])
    return tuple(actions)


def _gist(move: Move) -> Move:
    """Without the plan that a bot notes as it activates a disk."""
    return tuple(Action.activate(each.disk) if each.kind == "activate" else each for each in move)
