"""Activating a disk outside any turn."""

from builder.engine.actions import Action
from builder.engine.game import Game, run
from builder.engine.phases.activation import activate


def with_disk_active(game: Game, disk: int) -> Game | None:
    """A copy in which a disk is active, and which then goes back to the pending decision.

    None if the disk has nothing that it could do.
    """
    state = game.state.copy()
    if state.decision is None:
        return None
    state.stack.append(state.decision.task)
    state.decision = None
    activate(state, Action.activate(disk), False)
    run(state)
    return None if state.activation is None else Game(state)
