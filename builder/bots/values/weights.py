"""The numbers in the quick bot's rules of thumb."""

import json
from functools import cache
from typing import final

from builder.model.base import data_folder


@final
class Weights:
    """How much each consideration counts. Training starts from the values here, and play uses fitted ones."""

    # What a disk is worth. Its might counts for less as the rounds run out.
    worth: float = 0.17
    worth_of_kill: float = 0.58
    might_of_hero: float = 1.23
    might_of_point: float = 0.051
    might_of_attack: float = 0.012
    might_of_toughness: float = 0.025
    might_of_firepower: float = 0.062
    might_at_the_end: float = 0.18
    first_wound: float = 0.53
    own_disk: float = 0.89
    own_disk_when_ahead: float = 0.035
    own_disk_without_kills: float = 0.11
    last_disks: float = 1.37

    # Objectives.
    points_without_kills: float = 2.2
    sudden_death: float = 7.52
    stake_in_enemy: float = 0.82
    stake_in_ally: float = 0.98
    stake_in_runner: float = 0.33
    stake_in_rare_runner: float = 0.88
    holder: float = 0.35
    unseating: float = 0.49
    stopping_runner: float = 0.52
    rival_place: float = 0.41
    second_holder: float = 0.23
    contested_place: float = 0.55
    on_place: float = 1.13
    on_place_early: float = 0.34
    near_place: float = 0.46
    near_place_early: float = 0.42
    way_to_place: float = 0.77
    one_move_from_place: float = 0.14
    on_edge: float = 0.7
    near_edge: float = 0.2
    way_to_edge: float = 0.34
    charge_toward_place: float = 0.3
    place_over_attack: float = 0.2
    hunting: float = 0.2
    escorting: float = 0.072
    menace: float = 0.074

    # Charges and melee.
    partial_damage: float = 0.38
    counter_blow: float = 1.23
    partial_risk: float = 0.081
    overkill: float = 0.085
    rescue: float = 0.99
    shared_counter: float = 0.71
    impact_kill: float = 0.15
    teaming_up: float = 0.15
    teaming_up_later: float = -0.076
    near_miss: float = 0.068
    near_miss_with_ability: float = 0.2
    denial_by_sacrifice: float = -0.079
    denial: float = 0.2
    denial_of_firepower: float = 2.02
    denial_of_charge: float = 0.55
    lasting_pin: float = 0.38
    countercharge: float = 0.9
    weak_countercharge: float = 0.16
    countercharge_on_gain: float = 0.44
    countercharge_repaid: float = 0.2
    countercharge_forestalled: float = 0.9
    surplus_attack: float = 0.02
    choice_of_targets: float = -0.02
    backed_charge: float = 0.68
    charge_among_enemies: float = 0.068
    charge_among_allies: float = 0.049
    charge: float = 0.027
    charge_in_first_round: float = -0.022
    charge_by_shooter: float = 0.071
    charge_in_last_round: float = 0.086
    charge_when_ahead: float = 0.058
    charge_when_threatened: float = 0.18
    charge_by_worth: float = 0.02
    charge_on_pile: float = 0.04
    second_defender: float = 0.33
    staying_on_enemy: float = 0.76
    keeping_pinned: float = 0.18

    # Shots and abilities.
    shot: float = 2.03
    critical: float = 0.24
    scatter: float = -0.005
    partial_shot: float = 0.28
    shot_at_doomed: float = 0.22
    shot_rescue: float = 0.71
    ability_early: float = 0.87
    ability_late: float = -0.11
    focus: float = 0.48
    idle_boon: float = 0.014
    summons: float = 0.94
    healing: float = 0.46

    # Places to stand.
    threat: float = 0.97
    threat_at_all: float = 0.04
    threat_of_busy_enemy: float = 0.57
    threat_in_first_round: float = 0.14
    later_threat_of_busy_enemy: float = 0.6
    later_threat_when_opening: float = -0.6
    prize_when_opening: float = 0.2
    contact: float = 0.0
    further_threats: float = 0.15
    backed_threat: float = 1.1
    later_threat: float = 0.28
    backed_later_threat: float = -0.005
    threat_on_place: float = 0.25
    under_fire: float = 0.48
    under_later_fire: float = 0.085
    prize: float = 0.069
    further_prizes: float = -0.067
    safe_prize: float = 0.045
    in_range: float = 0.61
    in_range_at_once: float = 1.74
    approach: float = 0.34
    approach_in_first_round: float = -0.047
    approach_by_shooter: float = 0.018
    approach_by_worth: float = 0.046
    approach_when_ahead: float = -0.13
    approach_without_kills: float = 0.13
    company: float = 0.11
    cover: float = 0.032
    defences: float = 0.11
    rough_ground: float = 0.003
    hazard: float = 0.34
    on_spent_ally: float = 0.34
    on_ally_firepower: float = 0.25
    moving: float = -0.035

    # What to spend the next activation on.
    worthwhile: float = 0.015
    attack_when_threatened: float = 0.12
    attack_in_danger: float = 0.21
    flight_over_attack: float = 0.51
    shot_first: float = 0.044
    move_first: float = -0.14
    move_to_wait: float = 0.21
    move_when_outlasting: float = -0.034
    move_in_first_round: float = 0.04
    move_with_targets: float = -0.12
    move_when_short: float = -0.19
    move_when_threatened: float = 0.13
    move_by_worth: float = -0.26
    move_by_worth_when_short: float = 0.16
    move_in_danger: float = 0.16
    move_when_engaged: float = -0.17
    move_when_far: float = 0.17
    move_when_fixed: float = -0.035
    move_by_shooter: float = -0.025
    move_to_objective: float = 0.049
    move_to_free_ally: float = 0.37
    reinforce: float = 0.79
    reinforce_by_round: float = 0.18
    reinforce_in_last_round: float = 0.7
    reinforce_at_last_chance: float = 0.98
    reinforce_to_wait: float = 0.046
    reinforce_when_short: float = 0.12

    # Which disk comes on first, and where zones and terrain go.
    arrival_by_points: float = 0.12
    arrival_by_firepower: float = 0.56
    arrival_by_stride: float = -1.19
    arrival_of_flanker: float = -0.24
    zone_spread: float = 0.064
    laying_helpful: float = 0.42
    laying_hindrance: float = 0.55
    shooter_to_the_back: float = 0.56

    # Command cards.
    expects_big_card: float = 3.0
    expects_slow_card: float = 0.2
    card_activations: float = -0.19
    card_waste: float = -0.22
    card_size_for_charges: float = 0.13
    card_size_when_quiet: float = -0.66
    card_size_in_first_round: float = -0.039
    card_first: float = 0.4
    card_first_for_charges: float = 0.74
    card_first_for_threats: float = 1.02
    card_first_at_round_start: float = 1.39
    card_first_and_big: float = 0.2
    card_slow: float = -0.16
    card_battle_ability: float = -0.19
    card_ability_in_melee: float = 1.05
    card_ability_in_contact: float = 0.19
    card_standing_ability: float = 0.5
    card_other_ability: float = 0.32
    card_other_ability_in_contact: float = 0.16


def weights_of(values: dict[str, float]) -> Weights:
    weights = Weights()
    for name, value in values.items():
        setattr(weights, name, float(value))
    return weights


@cache
def fitted_values() -> dict[str, float]:
    values: dict[str, float] = json.loads((data_folder() / "bots" / "quick.json").read_bytes())
    return values


@cache
def fitted_weights() -> Weights:
    return weights_of(fitted_values())
