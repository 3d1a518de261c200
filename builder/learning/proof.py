"""Proving a puzzle: its solution always wins, and the obvious ways to play it do not."""

from collections.abc import Callable, Iterator, Sequence

from builder.engine.actions import AIMED, DONE, Action, Refused
from builder.engine.core.pieces import GameDisk
from builder.engine.game import Game
from builder.learning.moves import STRAYS, Move, after, candidates
from builder.learning.position import ENEMY, LEARNER
from builder.learning.solver import Solver, final_lead

# How an obvious player ranks the enemies that a disk can charge. The least is charged.
Preference = Callable[[GameDisk, GameDisk], float]
OBVIOUS: dict[str, Preference | None] = {
    "pass with every disk": None,
    "charge the nearest enemy": lambda disk, enemy: disk.gap(enemy),
    "charge the frailest enemy": lambda _, enemy: (
        enemy.spec.printed.toughness * (1 + enemy.spec.stamina - enemy.wounds)
    ),
}


def is_free_choice(game: Game) -> bool:
    """Whether the decision is left out of a solution: the enemy's, or whom to strike in a melee."""
    decision = game.decision
    return decision is not None and (decision.player == ENEMY or decision.purpose == "strike")


def always_wins(game: Game, solution: Sequence[Move]) -> bool:
    """Whether the moves win against every answer.

    Nothing is sampled: a line in which a die is rolled, or the enemy gets to move a disk, is not proved.
    """
    decision = game.decision
    if decision is None:
        return not solution and final_lead(game) > 0
    if is_free_choice(game):
        wins = (
            option.kind not in AIMED and _wins_after(game, [option], solution) for option in game.options()
        )
        return all(wins) if decision.player == ENEMY else any(wins)
    try:
        return bool(solution) and _wins_after(game, solution[0].actions(game), solution[1:])
    except Refused:
        return False


def _wins_after(game: Game, actions: Sequence[Action], rest: Sequence[Move]) -> bool:
    played = game.copy(True)
    for action in actions:
        played.apply(action)
    return all(event.kind not in ("d6", "die") for event in played.take_events()) and always_wins(
        played, rest
    )


def unsteady_versions(solution: Sequence[Move]) -> Iterator[list[Move]]:
    """The solution with each click on the field in turn a little off, each way."""
    for place, move in enumerate(solution):
        for dx, dy in STRAYS if move.do == "flip" else ():
            yield [*solution[:place], move.but(x=move.x + dx, y=move.y + dy), *solution[place + 1 :]]


def obvious_lead(game: Game, preference: Preference | None) -> int:
    """The lead of a learner who takes the first card and the disks in order, and only charges or passes.

    Blows are aimed as well as they can be, and the enemy plays its best.
    """
    while (decision := game.decision) is not None:
        if is_free_choice(game):
            game = after(game, Solver().best_move(game))
        elif decision.kind == "activation":
            game = after(game, _charge(game, game.state.disks[decision.disk], preference) or [DONE])
        else:
            options = game.options()
            plain = [option for option in options if option.kind in ("choose", "activate", "done")]
            game = after(game, (plain or options)[:1])
    return final_lead(game)


def short_sighted_lead(game: Game) -> int:
    """The lead of a learner who makes each move as if every other disk were then to pass."""
    while game.decision is not None:
        if is_free_choice(game):
            game = after(game, Solver().best_move(game))
        else:
            game = max(_next_positions(game), key=lambda reached: obvious_lead(reached, None))
    return final_lead(game)


def _next_positions(game: Game) -> Iterator[Game]:
    """Choosing a disk or an ability shows nothing, so it goes together with what follows."""
    for move in candidates(game):
        reached = after(game, move)
        is_unfinished = move[-1].kind in ("activate", "ability") and reached.decision is not None
        if is_unfinished and not is_free_choice(reached):
            yield from (after(reached, then) for then in candidates(reached))
        else:
            yield reached


def _charge(game: Game, disk: GameDisk, preference: Preference | None) -> Sequence[Action]:
    activation = game.state.activation
    if preference is None or activation is None or activation.flips:
        return ()
    enemies = [other for other in game.state.field if other.owner != LEARNER]
    for enemy in sorted(enemies, key=lambda enemy: preference(disk, enemy)):
        try:
            return Move(do="flip", disk=disk.id, x=enemy.x, y=enemy.y).actions(game)
        except Refused:
            continue
    return ()
