"""What the panel and the graph both do."""

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.game_review import Moment, step_to_show
from builder.battles.review.findings import Mistake


def go_to(controller: BattleController, moment: Moment) -> None:
    """Shows a moment on the field and, for a mistake, draws the better move."""
    step = step_to_show(moment)
    controller.review(step)
    controller.game_review.choose(moment)
    if isinstance(moment, Mistake):
        controller.hints.show(step, moment.better_actions, moment.why)
        if (hint := controller.hints.current) and hint.trail:
            controller.requests.show_point.emit(*hint.trail[-1])
