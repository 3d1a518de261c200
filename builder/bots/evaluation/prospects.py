"""The features that say how a team suits its enemy."""

import math

from builder.bots.evaluation.squash import squash
from builder.bots.values.disk_outlook import DiskOutlook, charge_profit
from builder.bots.values.melee_forecast import falls
from builder.bots.values.outlook import Outlook
from builder.engine.core.pieces import FIELD, HIDDEN, NOBODY, RESERVE, WAITING
from builder.engine.state import GameState


def prospects(state: GameState, outlook: Outlook, left: float) -> list[float]:
    """How the team's disks and cards suit this enemy, and what its charges would gain now and next round."""
    weights = outlook.weights
    ours: list[DiskOutlook] = []
    theirs: list[DiskOutlook] = []
    for each in outlook.disks:
        if each.disk.place == RESERVE or each.disk.place == WAITING or each.disk.place == HIDDEN:
            outlook.arriving(state, each.disk)
        elif each.disk.place != FIELD or falls(each):
            continue
        if each.disk.owner != NOBODY:
            (ours if each.team == outlook.team else theirs).append(each)
    profits = wounds = safe_wounds = prizes = best_prize = menace = shots = magic = reanimation = 0.0
    for each in ours:
        prize = 0.0
        is_free = each.disk.place == FIELD and not each.disk.pinned_by
        for enemy in theirs:
            profit = squash(charge_profit(weights, each, enemy) / 2.0)
            profits += max(0.0, profit)
            if each.attack_on(enemy) + each.impact >= enemy.room:
                wounds += 1.0
                safe_wounds += 1.0 if enemy.counter_on(each) < each.room else 0.0
            if is_free and enemy.disk.place == FIELD and each.reaches(enemy.x, enemy.y, enemy.radius):
                prize = max(prize, profit)
        prizes += prize
        best_prize = max(best_prize, prize)
        menace += prize if each.ready else 0.0
        printed = each.disk.spec.printed
        shots += each.firepower * min(1.0, each.range / 400.0)
        magic += printed.magic
        reanimation += printed.reanimate
    cards = activations = abilities = 0.0
    for player in state.players:
        if player.team == outlook.team and not player.out:
            for card in player.cards:
                cards += 1.0
                activations += card.activations
                abilities += len([ability for ability in card.abilities if ability.when == "battle"])
    time = math.sqrt(min(left, 6.0)) / 2.0
    pairs = 4.0 * max(1, len(theirs))
    future = 0.0 if outlook.is_last_round else 1.0
    return [
        time * profits / pairs, time * wounds / pairs, time * safe_wounds / pairs, time * shots,
        time * magic / 4.0, time * reanimation / 2.0, time * cards / 4.0, time * abilities / 2.0,
        time * min(1.0, activations / max(1, len(ours))), time * outlook.opening, menace / 2.0,
        menace * outlook.opening, future * prizes / 2.0, future * prizes * outlook.opening, best_prize,
    ]  # fmt: skip
