"""The numbers by which the quick bot ranks the ways to spend an activation."""

from typing import final


@final
class Priorities:
    """What each term of `TurnRanker` adds to the chance of winning, in thousandths.

    Training starts from the values here, and play uses fitted ones.
    """

    # The first look at a move.
    move_by_worth: float = -0.88
    move_by_firepower: float = -0.49
    move_by_stride: float = 1.67
    move_by_stake: float = -1.51
    move_forgoing: float = -6.15
    move_with_targets: float = 0.03
    move_with_menace: float = -5.87
    move_when_far: float = 0.94
    move_when_fixed: float = 0.38
    move_by_worth_when_short: float = 0.99
    move_by_stride_when_short: float = -0.81
    move_when_threatened: float = -4.98
    move_from_danger: float = 5.63
    move_from_danger_at_last: float = 3.99
    move_by_blow: float = -1.11
    move_of_guard: float = -5.41
    move_off_enemy: float = 2.44
    move_off_ally: float = 6.44
    move_to_objective: float = 2.08

    # The second, once its place is found.
    found: float = -0.39
    found_gain: float = 1.75
    found_great_gain: float = 1.5
    found_gain_when_short: float = 4.01
    found_gain_when_threatened: float = -0.04
    found_gain_when_forgoing: float = 1.56
    found_after_danger: float = 0.16
    found_when_short: float = -2.81
    found_nothing: float = 0.46
    found_danger: float = -0.75
    found_chargers: float = -0.33
    found_prize: float = -2.49
    found_later_danger: float = -0.03

    # A shot, spell or focus ability.
    shot_at_all: float = -2.49
    shot_value: float = 2.63
    shot_great_value: float = 1.0
    shot_by_worth: float = -0.39
    shot_with_menace: float = -3.07
    shot_in_danger: float = 2.34
    shot_when_outlasting: float = 0.37
    shot_when_threatened: float = 0.85
    shot_and_move: float = -0.75
    shot_with_focus: float = 0.43
    shot_at_last: float = 0.46
    shot_when_short: float = 0.21
    shot_in_first_round: float = 2.09

    # The first look at a charge.
    charge_at_all: float = -1.0
    charge_value: float = 5.48
    charge_great_value: float = 1.0
    charge_gain: float = -2.9
    charge_loss: float = -1.49
    charge_by_blow: float = 2.67
    charge_by_firepower: float = 0.62
    charge_from_danger: float = 10.47
    charge_from_danger_at_last: float = 8.4
    charge_on_menace: float = 5.44
    charge_on_firepower: float = 2.49
    charge_on_holder: float = -1.97
    charge_on_stake: float = -1.46
    charge_on_harm: float = -0.73
    charge_ally_would_better: float = -3.98
    charge_with_better_target: float = -2.94
    charge_among_ready_enemies: float = -1.24
    charge_when_outlasting: float = 2.42
    charge_with_lead: float = -3.81
    charge_from_threat: float = -4.29
    charge_by_hero: float = 2.98
    charge_on_ready: float = 0.25
    charge_to_death: float = 0.45
    charge_to_destroy: float = -5.67
    charge_at_last: float = 3.27
    charge_when_second: float = -4.82
    charge_when_short: float = -0.96
    charge_without_kills: float = -1.51
    charge_surplus: float = -1.23
    charge_for_later_help: float = 3.64
    charge_for_help: float = -4.36
    charge_profit_when_unopposed: float = 4.75
    charge_off_pile: float = -2.85

    # The second, once its landing is found.
    landing: float = 0.47
    landing_gain: float = 7.62
    landing_among_ready_enemies: float = 2.32
    landing_on_ally: float = -3.63
    landing_on_second: float = 1.66
    landing_denial: float = 3.19
    landing_in_reach: float = -2.82
    landing_danger: float = -3.28
    landing_danger_when_doomed: float = 5.21
    landing_danger_when_backed: float = 1.86
    landing_danger_when_second: float = -3.99
    landing_outnumbered: float = -5.54
    landing_later_danger: float = 0.79
    landing_prize: float = 1.49

    # A reinforcement.
    arrival: float = 2.0
    arrival_by_round: float = -0.45
    arrival_when_outlasting: float = 1.07
    arrival_at_last_chance: float = -0.31
    arrival_in_last_round: float = -0.05
    arrival_when_short: float = 1.21
    arrival_when_unopposed: float = -0.67
