"""The numbers in the quick bot's rules of thumb."""

import json
from functools import cache
from typing import final

from builder.bots.values.priorities import Priorities
from builder.bots.values.terrain_values import ALL_ALIKE, fitted_terrain_worth
from builder.model.base import data_folder


@final
class Weights:
    """How much each consideration counts. Training starts from the values here, and play uses fitted ones."""

    # What a disk is worth. Its might counts for less as the rounds run out.
    worth: float = 0.285
    worth_of_kill: float = 0.46
    might_of_hero: float = 1.88
    might_of_point: float = 0.106
    might_of_attack: float = 0.0682
    might_of_toughness: float = 0.0935
    might_of_firepower: float = 0.254
    might_at_the_end: float = -0.0578
    first_wound: float = 0.483
    own_disk: float = 1.18
    own_disk_when_ahead: float = 0.132
    own_disk_without_kills: float = -0.0569
    last_disks: float = 2.44

    # Objectives.
    points_without_kills: float = 3.41
    sudden_death: float = 7.76
    stake_in_enemy: float = 1.76
    stake_in_ally: float = 1.97
    stake_in_runner: float = 0.326
    stake_in_rare_runner: float = 2.11
    holder: float = 0.096
    unseating: float = 0.542
    stopping_runner: float = 0.273
    rival_place: float = 0.357
    second_holder: float = 0.112
    contested_place: float = 1.03
    on_place: float = 1.26
    on_place_early: float = 0.222
    near_place: float = 0.236
    near_place_early: float = 0.383
    way_to_place: float = 0.985
    one_move_from_place: float = 0.107
    on_edge: float = 0.649
    near_edge: float = 0.32
    way_to_edge: float = 0.309
    charge_toward_place: float = 0.326
    place_over_attack: float = 0.302
    hunting: float = 0.145
    escorting: float = 0.0878
    menace: float = 0.143

    # Charges and melee.
    partial_damage: float = 0.594
    counter_blow: float = 1.07
    partial_risk: float = 0.0887
    overkill: float = -0.0183
    rescue: float = 0.926
    shared_counter: float = 0.552
    impact_kill: float = 0.604
    teaming_up: float = -0.246
    teaming_up_later: float = -0.338
    near_miss: float = 0.0476
    near_miss_with_ability: float = -0.0718
    denial_by_sacrifice: float = 0.0837
    denial: float = 0.121
    denial_of_firepower: float = 6.8
    denial_of_charge: float = 2.81
    lasting_pin: float = 0.429
    countercharge: float = 0.543
    weak_countercharge: float = 0.504
    countercharge_on_gain: float = 0.872
    countercharge_repaid: float = 0.0275
    countercharge_forestalled: float = 0.668
    surplus_attack: float = -0.111
    choice_of_targets: float = -0.0176
    backed_charge: float = 0.812
    charge_among_enemies: float = 0.017
    charge_among_allies: float = -0.0429
    charge: float = 0.109
    charge_in_first_round: float = -0.176
    charge_by_shooter: float = -0.202
    charge_in_last_round: float = 0.233
    charge_when_ahead: float = 0.305
    charge_when_threatened: float = 0.273
    charge_by_worth: float = 0.658
    charge_on_pile: float = -0.0657
    second_defender: float = 0.246
    second_pin: float = 1.87
    exposed_landing: float = 1.2
    staying_on_enemy: float = 3.14
    keeping_pinned: float = -0.209

    # Shots and abilities.
    shot: float = 1.49
    critical: float = 0.109
    scatter: float = -0.0319
    partial_shot: float = 0.15
    shot_at_doomed: float = 0.305
    shot_rescue: float = 1.5
    ability_early: float = 0.265
    ability_late: float = -0.494
    focus: float = 0.581
    idle_boon: float = 0.00025
    summons: float = 0.696
    healing: float = 0.987

    # Places to stand.
    threat: float = 1.37
    threat_at_all: float = 0.0099
    threat_to_hero: float = 0.166
    each_charger: float = 0.303
    outnumbered: float = 0.216
    outnumbered_later: float = 0.183
    threat_of_busy_enemy: float = 0.376
    threat_in_first_round: float = 0.287
    later_threat_of_busy_enemy: float = 0.291
    later_threat_when_opening: float = -0.883
    prize_when_opening: float = 0.133
    contact: float = -0.107
    further_threats: float = 0.528
    backed_threat: float = 0.557
    later_threat: float = 0.881
    backed_later_threat: float = -0.0584
    threat_on_place: float = 0.348
    under_fire: float = 0.991
    under_later_fire: float = 0.215
    prize: float = 0.178
    further_prizes: float = -0.0645
    safe_prize: float = 0.0425
    each_target: float = 0.177
    in_range: float = 0.69
    in_range_at_once: float = 4.32
    approach: float = 0.67
    approach_in_first_round: float = -0.226
    approach_by_shooter: float = -0.206
    approach_by_worth: float = 0.192
    approach_when_ahead: float = -0.675
    approach_without_kills: float = 0.221
    centre: float = 0.448
    company: float = 0.247
    elbow_room: float = -0.14
    cover: float = 0.0527
    defences: float = -0.031
    rough_ground: float = 0.0283
    hazard: float = 0.266
    on_spent_ally: float = 1.51
    on_ally_firepower: float = 0.218
    moving: float = 0.1
    staying: float = 1.45
    place_before_the_enemy: float = 0.876

    # What to spend the next activation on.
    worthwhile: float = 0.104
    attack_when_threatened: float = 0.427
    attack_in_danger: float = 0.0775
    flight_over_attack: float = 0.169
    shot_first: float = 0.27
    # In thousandths of a win: how far behind an option may fall at its second look, and still be taken.
    resolve: float = 10.0

    # Which disk comes on first, and where it and the zones go.
    arrival_by_points: float = 0.257
    arrival_by_firepower: float = -0.453
    arrival_by_stride: float = -1.56
    arrival_of_flanker: float = 0.825
    arrival_in_zone_with_boon: float = 0.764
    garrison_by_points: float = -0.317
    garrison_by_firepower: float = -3.4
    garrison_by_toughness: float = 0.498
    zone_spread: float = -0.0399
    shooter_to_the_back: float = 1.99

    # Command cards.
    expects_big_card: float = 0.0075
    expects_any_card: float = 0.0791
    expects_slow_card: float = 0.0966
    expects_same_lead: float = 2.22
    expects_older_lead: float = 0.291
    card_activations: float = -0.663
    card_waste: float = 3.12
    card_size_for_charges: float = 0.846
    card_size_when_quiet: float = -0.167
    card_size_in_first_round: float = 0.104
    card_first: float = 0.975
    card_first_for_charges: float = -0.361
    card_first_for_threats: float = 2.03
    card_first_in_danger: float = 0.518
    card_first_for_prizes: float = 0.983
    card_first_when_engaged: float = -0.721
    card_first_at_round_start: float = 4.02
    card_first_and_big: float = 0.56
    card_slow: float = -1.48
    card_battle_ability: float = 0.23
    card_ability_in_melee: float = 1.47
    card_ability_in_contact: float = 0.436
    card_standing_ability: float = 1.5
    card_other_ability: float = 0.857
    card_other_ability_in_contact: float = 0.839

    def __init__(self) -> None:
        self.priorities = Priorities()
        self.terrain = ALL_ALIKE


def weights_of(values: dict[str, float]) -> Weights:
    """With these values in place of the starting ones. A name is of a weight or of a priority.

    They think all terrain alike, so a bot with them lays it at random.
    """
    weights = Weights()
    for name, value in values.items():
        setattr(weights.priorities if hasattr(weights.priorities, name) else weights, name, float(value))
    return weights


@cache
def fitted_values() -> dict[str, float]:
    values: dict[str, float] = json.loads((data_folder() / "bots" / "quick.json").read_bytes())
    return values


@cache
def fitted_weights() -> Weights:
    weights = weights_of(fitted_values())
    weights.terrain = fitted_terrain_worth()
    return weights
