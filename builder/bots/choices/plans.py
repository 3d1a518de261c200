"""What a bot means a disk to do with its activation, and what that is worth."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from builder.bots.values.disk_outlook import DiskOutlook
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.engine.progress import Activation

# What the `option` of an activate action says the bot has in mind; 0 is nothing yet.
# Saved battles hold these numbers, so their meanings must stay.
STAY: Final = 1
MOVE: Final = 2
# An activation in which nothing has been done yet. It is only read.
NEW_ACTIVATION: Final = Activation(NOBODY, False)


@final
@mypyc_attr(free_list_len=1)
class ActionPlan:
    """An action, and what it gains over doing nothing."""

    def __init__(self, value: float, action: Action) -> None:
        self.value = value
        self.action = action


NO_PLAN: Final = ActionPlan(0.0, DONE)


def stay(disk: DiskOutlook) -> Action:
    return Action("activate", disk.disk.id, option=STAY)


def move_to(disk: DiskOutlook, x: float, y: float, enemy: int = NOBODY) -> Action:
    return Action("activate", disk.disk.id, target=enemy, option=MOVE, x=x, y=y)


def insert_ranked(plans: list[ActionPlan], plan: ActionPlan) -> None:
    """Adds a plan to a list that is kept best first."""
    place = len(plans)
    plans.append(plan)
    while place > 0 and plans[place - 1].value < plan.value:
        plans[place] = plans[place - 1]
        place -= 1
    plans[place] = plan
