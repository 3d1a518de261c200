"""Ranking the ways to spend an activation, by how much each is expected to add to the chance of winning.

Each gets a first look, which needs no path and no search for a place. One that then leads gets a second.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from builder.bots.choices.attacks import ally_pin_cost, hold_value
from builder.bots.choices.plans import STAY, ActionPlan
from builder.bots.values.combat_values import denial_value
from builder.bots.values.disk_outlook import DiskOutlook, exchange
from builder.bots.values.exposure import Exposure
from builder.bots.values.objectives import ObjectivePull
from builder.bots.values.outlook import Outlook
from builder.engine.rules.pinning import would_pin
from builder.engine.state import GameState

# Values up to this are of ordinary fights. What lies beyond comes from objectives, and has its own weight.
_USUAL: Final = 3.0
_MOST_BEYOND: Final = 9.0


def _usual(value: float) -> float:
    return max(-_USUAL, min(_USUAL, value))


def _beyond(value: float) -> float:
    return max(0.0, min(_MOST_BEYOND, value - _USUAL))


def _is_threatened(outlook: Outlook, ally: DiskOutlook) -> bool:
    if ally.ready:
        # Its own options need the count anyway.
        outlook.count_foes(ally)
        return ally.ready_foes > 0
    return any(enemy.ready and enemy.reaches(ally.x, ally.y, ally.radius) for enemy in outlook.enemies)


@final
@mypyc_attr(free_list_len=1)
class TurnRanker:
    """Gives priorities at one decision. Each must be linear in `priorities`, as training assumes."""

    def __init__(self, state: GameState, outlook: Outlook) -> None:
        self.state = state
        self.outlook = outlook
        self.priorities = outlook.weights.priorities
        theirs = min(outlook.their_activations, outlook.ready_enemies)
        wanted = outlook.ready_allies + outlook.reserves
        self.is_unopposed = theirs == 0
        self.is_short = outlook.activations < wanted
        # Whether the card is about to run out.
        self.is_last = outlook.activations_now == 1
        self.is_second = outlook.is_second
        self._threatened = (
            [ally for ally in outlook.allies if _is_threatened(outlook, ally)] if theirs else []
        )
        self.outlasting = float(max(-3, min(3, min(outlook.activations, wanted) - theirs))) / 2.0

    def move(self, disk: DiskOutlook, forgone: float, pull: ObjectivePull | None) -> float:
        """The first look at moving a disk, whose best attack is worth `forgone`."""
        p = self.priorities
        outlook = self.outlook
        worth = _usual(disk.worth)
        total = p.move_by_worth * worth
        total += p.move_by_firepower * disk.firepower
        total += p.move_by_stride * (disk.stride / 250.0)
        total += p.move_by_stake * _usual(disk.stake)
        total += p.move_forgoing * _usual(forgone)
        total += p.move_with_targets * (float(min(3, disk.targets)) / 2.0)
        total += p.move_with_menace * _usual(disk.menace)
        total += p.move_when_far if not disk.foes and not disk.targets else 0.0
        total += p.move_when_fixed if disk.stride == 0.0 else 0.0
        if self.is_short:
            total += p.move_by_worth_when_short * worth
            total += p.move_by_stride_when_short * (disk.stride / 250.0)
        if disk.ready_foes:
            total += p.move_when_threatened
            total += p.move_from_danger * _usual(disk.danger)
            total += p.move_from_danger_at_last * (_usual(disk.danger) if self.is_last else 0.0)
        if not self.is_unopposed:
            blow = (disk.attack + disk.impact) / 4.0
            total += p.move_by_blow * blow
            total += p.move_of_guard * (blow * min(2, self._allies_guarded_by(disk)) / 2.0)
        if disk.disk.pins:
            total += p.move_off_enemy * _usual(hold_value(outlook, disk))
            total += p.move_off_ally * _usual(ally_pin_cost(outlook, disk))
        if pull is not None:
            total += p.move_to_objective * _usual(self._pull_in_reach(disk, pull))
        return total

    def _allies_guarded_by(self, disk: DiskOutlook) -> int:
        """The allies that could be charged, and whose chargers it could then charge."""
        count = 0
        for ally in self._threatened:
            if ally is not disk and disk.reaches(ally.x, ally.y, ally.radius):
                count += 1
        return count

    def _pull_in_reach(self, disk: DiskOutlook, pull: ObjectivePull) -> float:
        most = 0.0
        for attraction in pull.attractions:
            place = attraction.place
            if place.counts_now and 0.0 < place.gap(self.state, disk, disk.x, disk.y) < disk.stride:
                most = max(most, attraction.value)
        return most

    def after_search(self, disk: DiskOutlook, move: ActionPlan, forgone: float) -> float:
        """What the second look at a move adds, once its place is known."""
        p = self.priorities
        gain = _usual(move.value)
        total = p.found
        total += p.found_gain * gain
        total += p.found_great_gain * _beyond(move.value)
        total += p.found_gain_when_short * (gain if self.is_short else 0.0)
        total += p.found_gain_when_threatened * (gain if disk.ready_foes else 0.0)
        total += p.found_gain_when_forgoing * (gain if forgone > 0.0 else 0.0)
        total += p.found_after_danger * _usual(disk.danger)
        total += p.found_when_short if self.is_short else 0.0
        if move.action.option == STAY:
            total += p.found_nothing
            total += p.found_danger * _usual(disk.danger)
        else:
            exposure = Exposure(self.outlook, disk, move.action.x, move.action.y)
            total += p.found_danger * _usual(exposure.danger)
            total += p.found_chargers if exposure.chargers > 0 else 0.0
            if not self.is_unopposed:
                total += p.found_prize * _usual(exposure.prize)
                total += p.found_later_danger * _usual(exposure.later_danger)
        return total

    def shot(self, disk: DiskOutlook, plan: ActionPlan) -> float:
        """A shot, spell or focus ability, which needs no second look."""
        p = self.priorities
        total = p.shot_at_all
        total += p.shot_value * _usual(plan.value)
        total += p.shot_great_value * _beyond(plan.value)
        total += p.shot_by_worth * _usual(disk.worth)
        total += p.shot_with_menace * _usual(disk.menace)
        total += p.shot_in_danger * _usual(disk.danger)
        total += p.shot_when_outlasting * self.outlasting
        total += p.shot_when_threatened if disk.ready_foes > 0 else 0.0
        total += p.shot_and_move if plan.action.option != STAY else 0.0
        total += p.shot_with_focus if len(disk.disk.spec.focus) > 0 else 0.0
        total += p.shot_at_last if self.is_last else 0.0
        total += p.shot_when_short if self.is_short else 0.0
        total += p.shot_in_first_round if self.state.round == 1 else 0.0
        return total

    def charge(self, disk: DiskOutlook, plan: ActionPlan) -> float:
        """The first look at a charge."""
        p = self.priorities
        outlook = self.outlook
        enemy = outlook.disks[plan.action.target]
        gain, loss = exchange(outlook.weights, disk, enemy, True, enemy.incoming, 0.0)
        needed = enemy.room - enemy.incoming
        blow = disk.attack_on(enemy) + disk.impact
        total = p.charge_at_all
        total += p.charge_value * _usual(plan.value)
        total += p.charge_great_value * _beyond(plan.value)
        total += p.charge_gain * _usual(gain)
        total += p.charge_loss * _usual(loss)
        total += p.charge_by_blow * ((disk.attack + disk.impact) / 4.0)
        total += p.charge_by_firepower * disk.firepower
        total += p.charge_from_danger * _usual(disk.danger)
        total += p.charge_from_danger_at_last * (_usual(disk.danger) if self.is_last else 0.0)
        total += p.charge_on_menace * _usual(enemy.menace)
        total += p.charge_on_firepower * enemy.firepower
        total += p.charge_on_holder * _usual(enemy.holding)
        total += p.charge_on_stake * _usual(enemy.stake)
        total += p.charge_on_harm * _usual(enemy.harm)
        total += p.charge_ally_would_better * _usual(max(0.0, enemy.danger - gain + loss))
        total += p.charge_with_better_target * _usual(max(0.0, disk.menace - gain + loss))
        total += p.charge_among_ready_enemies * (float(min(3, enemy.ready_friends)) / 2.0)
        total += p.charge_when_outlasting * self.outlasting
        total += p.charge_with_lead * outlook.lead
        total += p.charge_from_threat if disk.ready_foes > 0 else 0.0
        total += p.charge_by_hero if disk.disk.spec.is_hero else 0.0
        total += p.charge_on_ready if enemy.ready else 0.0
        total += p.charge_to_death if loss > 0.5 * disk.wound else 0.0
        total += p.charge_to_destroy if 0.0 < needed <= blow and enemy.is_last_life else 0.0
        total += p.charge_at_last if self.is_last else 0.0
        total += p.charge_when_second if self.is_second else 0.0
        total += p.charge_when_short if self.is_short else 0.0
        total += p.charge_without_kills if not outlook.kills_score else 0.0
        if blow >= needed:
            total += p.charge_surplus * (min(4.0, blow - needed) / 2.0)
        elif needed <= blow + enemy.foes_attack - disk.attack - disk.impact and outlook.activations > 1:
            total += (p.charge_for_later_help if self.is_last else p.charge_for_help) * _usual(enemy.wound)
        if self.is_unopposed:
            total += p.charge_profit_when_unopposed * (_usual(gain) - _usual(loss))
        if disk.disk.pins:
            total += p.charge_off_pile * _usual(hold_value(outlook, disk))
        return total

    def after_aim(self, disk: DiskOutlook, plan: ActionPlan, found: ActionPlan) -> float:
        """What the second look at a charge adds, once its landing is known."""
        p = self.priorities
        outlook = self.outlook
        action = found.action
        enemy = outlook.disks[action.target]
        total = p.landing
        total += p.landing_gain * _usual(found.value - plan.value)
        total += p.landing_among_ready_enemies * (float(min(3, enemy.ready_friends)) / 2.0)
        for lower in would_pin(self.state, disk.disk, action.x, action.y):
            if lower.team == disk.team:
                total += p.landing_on_ally
            elif lower.id != action.target:
                total += p.landing_on_second
                total += p.landing_denial * _usual(denial_value(outlook, outlook.disks[lower.id]))
        exposure = Exposure(outlook, disk, action.x, action.y)
        survives = enemy.counter_on(disk) < disk.room or not disk.is_last_life
        if exposure.chargers:
            danger = _usual(exposure.danger)
            total += p.landing_in_reach
            total += (p.landing_danger if survives else p.landing_danger_when_doomed) * danger
            total += p.landing_danger_when_backed * (danger if exposure.backers else 0.0)
            total += p.landing_danger_when_second * (danger if self.is_second else 0.0)
            total += p.landing_outnumbered * (max(0, min(3, exposure.chargers) - exposure.backers) / 2.0)
        if survives:
            total += p.landing_later_danger * _usual(exposure.later_danger)
            total += p.landing_prize * _usual(exposure.prize)
        return total

    def arrival(self) -> float:
        """A reinforcement."""
        p = self.priorities
        outlook = self.outlook
        total = p.arrival
        total += p.arrival_by_round * (min(5, self.state.round) / 3.0)
        total += p.arrival_when_outlasting * self.outlasting
        # The phase may end with the last ready disk, and the chance to reinforce with it.
        total += p.arrival_at_last_chance if outlook.ready_allies <= 1 else 0.0
        total += p.arrival_in_last_round if outlook.is_last_round and outlook.kills_score else 0.0
        total += p.arrival_when_short if self.is_short else 0.0
        total += p.arrival_when_unopposed if self.is_unopposed else 0.0
        return total
