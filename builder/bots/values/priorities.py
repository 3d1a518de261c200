"""The numbers by which the quick bot ranks the ways to spend an activation."""

from typing import final


@final
class Priorities:
    """What each term of `TurnRanker` adds to the chance of winning, in thousandths.

    Training starts from the values here, and play uses fitted ones.
    """

    # The first look at a move.
    move_by_worth: float = -1.47
    move_by_firepower: float = -5.85
    move_by_stride: float = -4.49
    move_by_stake: float = -1.53
    move_forgoing: float = -8.72
    move_with_targets: float = -2.33
    move_with_menace: float = -7.75
    move_when_far: float = 3.06
    move_when_fixed: float = 4.18
    move_by_worth_when_short: float = 5.04
    move_by_stride_when_short: float = -3.98
    move_when_threatened: float = -2.29
    move_from_danger: float = 6.57
    move_from_danger_at_last: float = 6.84
    move_by_blow: float = -3.99
    move_of_guard: float = -7.19
    move_off_enemy: float = 1.71
    move_off_ally: float = 7.86
    move_to_objective: float = -2.29

    # The second, once its place is found.
    found: float = -2.32
    found_gain: float = 1.52
    found_great_gain: float = 3.24
    found_gain_when_short: float = 1.68
    found_gain_when_threatened: float = -3.89
    found_gain_when_forgoing: float = -2.14
    found_after_danger: float = -1.79
    found_when_short: float = -3.24
    found_nothing: float = -2.99
    found_danger: float = -0.844
    found_chargers: float = -3.17
    found_prize: float = -0.88
    found_later_danger: float = -0.473

    # A shot, spell or focus ability.
    shot_at_all: float = 3.18
    shot_value: float = 5.72
    shot_great_value: float = 3.22
    shot_by_worth: float = 0.874
    shot_with_menace: float = -1.49
    shot_in_danger: float = 4.09
    shot_when_outlasting: float = 0.167
    shot_when_threatened: float = 1.95
    shot_and_move: float = -0.259
    shot_with_focus: float = 0.0812
    shot_at_last: float = 1.68
    shot_when_short: float = 1.76
    shot_in_first_round: float = 4.33

    # The first look at a charge.
    charge_at_all: float = -8.7
    charge_value: float = 5.28
    charge_great_value: float = 4.6
    charge_gain: float = -0.00615
    charge_loss: float = -3.22
    charge_by_blow: float = 5.06
    charge_by_firepower: float = -1.69
    charge_from_danger: float = 7.99
    charge_from_danger_at_last: float = 14.0
    charge_on_menace: float = 10.0
    charge_on_firepower: float = 7.31
    charge_on_holder: float = 0.391
    charge_on_stake: float = -0.857
    charge_on_harm: float = 1.02
    charge_ally_would_better: float = -7.27
    charge_with_better_target: float = -6.16
    charge_among_ready_enemies: float = -5.43
    charge_when_outlasting: float = 2.95
    charge_with_lead: float = -2.17
    charge_from_threat: float = -1.54
    charge_by_hero: float = 5.31
    charge_on_ready: float = 7.73
    charge_to_death: float = -2.25
    charge_to_destroy: float = -7.36
    charge_at_last: float = -0.952
    charge_when_second: float = -7.34
    charge_when_short: float = -4.21
    charge_without_kills: float = 0.203
    charge_surplus: float = -3.52
    charge_for_later_help: float = 2.88
    charge_for_help: float = -6.69
    charge_profit_when_unopposed: float = 7.07
    charge_off_pile: float = -6.68

    # The second, once its landing is found.
    landing: float = 0.958
    landing_gain: float = 15.8
    landing_among_ready_enemies: float = 0.347
    landing_on_ally: float = -7.45
    landing_on_second: float = 3.94
    landing_denial: float = 0.46
    landing_in_reach: float = -8.61
    landing_danger: float = -6.94
    landing_danger_when_doomed: float = 3.89
    landing_danger_when_backed: float = 0.633
    landing_danger_when_second: float = -4.01
    landing_outnumbered: float = -9.52
    landing_later_danger: float = 1.26
    landing_prize: float = -2.63

    # A reinforcement.
    arrival: float = 5.15
    arrival_by_round: float = -2.97
    arrival_when_outlasting: float = 4.67
    arrival_at_last_chance: float = -0.4
    arrival_in_last_round: float = -3.19
    arrival_when_short: float = -4.29
    arrival_when_unopposed: float = -0.629
