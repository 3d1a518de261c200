"""The ways to spend an activation: each disk's attacks and its move, and a reinforcement."""

from typing import Final, final

from builder.bots.choices.aiming import aimed
from builder.bots.choices.arrival_choice import next_reserve
from builder.bots.choices.attacks import ally_pin_cost, rank_attacks
from builder.bots.choices.moves import best_move
from builder.bots.choices.plans import NEW_ACTIVATION, NO_PLAN, ActionPlan
from builder.bots.choices.turn_ranking import TurnRanker
from builder.bots.values.disk_outlook import DiskOutlook
from builder.bots.values.effect_values import running_value
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.position_values import BURIAL
from builder.engine.core.pieces import FIELD, NOBODY
from builder.engine.phases.turns import activation_refusal

# What must be done at once is not left to training, which sees it too seldom.
URGENT: Final = 1000.0
# Nor is an attack worth more than this, as only one that a sudden death hangs on is.
_DECISIVE: Final = 5.0
_DECISIVE_PRIORITY: Final = 10.0
_RUNNER_PRIORITY: Final = 6.0


@final
class TurnOption:
    """One way to spend an activation on a disk, which may be in reserve. `plan` is NO_PLAN until it is known.

    It `is_settled` once its priority is final. A move gives up an attack that is worth `forgone`.
    """

    def __init__(self, disk: DiskOutlook, plan: ActionPlan, priority: float, is_settled: bool) -> None:
        self.disk = disk
        self.plan = plan
        self.priority = priority
        self.is_settled = is_settled
        self.is_move = False
        self.forgone = 0.0


def turn_options(ranker: TurnRanker, floor: float) -> list[TurnOption]:
    """Each with the priority of its first look. Attacks worth less than `floor` are left out."""
    state = ranker.state
    outlook = ranker.outlook
    options: list[TurnOption] = []
    attacks: list[ActionPlan] = []
    for disk in outlook.allies:
        if disk.disk.owner != state.turn or disk.disk.activated:
            continue
        if not disk.ready and activation_refusal(state, disk.disk):
            continue
        pull = ObjectivePull(state, outlook.weights, outlook.places, disk) if outlook.places else None
        rank_attacks(state, outlook, disk, NEW_ACTIVATION, floor, attacks, pull)
        forgone = 0.0
        if attacks:
            forgone = max(0.0, attacks[0].value)
            for plan in attacks:
                options.append(attack_option(ranker, disk, plan))
            attacks = []
        if disk.ready:
            options.append(move_option(ranker, disk, forgone, pull))
    reserve = next_reserve(state, outlook) if outlook.reserves else None
    if reserve is not None:
        priority = 2.0 * URGENT if reserve.spec.is_hero and state.round == 1 else ranker.arrival()
        options.append(TurnOption(outlook.disks[reserve.id], NO_PLAN, priority, True))
    return options


def attack_option(ranker: TurnRanker, disk: DiskOutlook, plan: ActionPlan) -> TurnOption:
    is_shot = plan.action.target == NOBODY
    priority = ranker.shot(disk, plan) if is_shot else ranker.charge(disk, plan)
    priority += _DECISIVE_PRIORITY * max(0.0, min(50.0, plan.value - _DECISIVE))
    return TurnOption(disk, plan, priority, is_shot)


def move_option(
    ranker: TurnRanker, disk: DiskOutlook, forgone: float, pull: ObjectivePull | None
) -> TurnOption:
    option = TurnOption(disk, NO_PLAN, ranker.move(disk, forgone, pull), False)
    option.is_move = True
    option.forgone = forgone
    if pull is not None and ranker.is_short:
        # Some disk will go without an activation, and it must not be a runner.
        option.priority += _RUNNER_PRIORITY * running_value(ranker.outlook, disk)
    if pull is not None and pull.is_urgent:
        option.priority += 3.0 * URGENT
    elif disk.disk.pins and ranker.state.round == 1 and disk.stride > 0.0:
        option.priority += 1.5 * URGENT if ally_pin_cost(ranker.outlook, disk) >= BURIAL else 0.0
    return option


def is_arrival(option: TurnOption) -> bool:
    return option.disk.disk.place != FIELD


def settle(ranker: TurnRanker, option: TurnOption) -> bool:
    """Takes the second look, which finds a move's place or a charge's landing. False if there is none."""
    option.is_settled = True
    plan = option.plan
    if option.is_move:
        option.plan = best_move(ranker.state, ranker.outlook, option.disk, NEW_ACTIVATION)
        option.priority += ranker.after_search(option.disk, option.plan, option.forgone)
        return True
    option.plan = aimed(ranker.state, ranker.outlook, plan, NEW_ACTIVATION, plan.value - 4.0)
    if option.plan is NO_PLAN:
        return False
    option.priority += ranker.after_aim(option.disk, plan, option.plan)
    return True


def take_first(options: list[TurnOption]) -> TurnOption:
    """Removes the option with the highest priority."""
    first = 0
    for index in range(1, len(options)):
        if options[index].priority > options[first].priority:
            first = index
    option = options[first]
    options[first] = options[-1]
    options.pop()
    return option
