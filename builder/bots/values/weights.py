"""The numbers in the quick bot's rules of thumb."""

import json
from functools import cache
from typing import final

from builder.bots.values.priorities import Priorities
from builder.model.base import data_folder


@final
class Weights:
    """How much each consideration counts. Training starts from the values here, and play uses fitted ones."""

    # What a disk is worth. Its might counts for less as the rounds run out.
    worth: float = 0.297
    worth_of_kill: float = 0.505
    might_of_hero: float = 1.43
    might_of_point: float = 0.0601
    might_of_attack: float = 0.0528
    might_of_toughness: float = 0.0405
    might_of_firepower: float = 0.084
    might_at_the_end: float = -0.143
    first_wound: float = 0.522
    own_disk: float = 0.932
    own_disk_when_ahead: float = -0.0635
    own_disk_without_kills: float = 0.167
    last_disks: float = 1.95

    # Objectives.
    points_without_kills: float = 2.31
    sudden_death: float = 9.67
    stake_in_enemy: float = 0.839
    stake_in_ally: float = 1.1
    stake_in_runner: float = 0.531
    stake_in_rare_runner: float = 1.34
    holder: float = 0.272
    unseating: float = 0.442
    stopping_runner: float = 0.335
    rival_place: float = 0.36
    second_holder: float = 0.125
    contested_place: float = 0.544
    on_place: float = 1.5
    on_place_early: float = 0.0681
    near_place: float = 0.54
    near_place_early: float = 0.202
    way_to_place: float = 1.02
    one_move_from_place: float = 0.142
    on_edge: float = 0.562
    near_edge: float = 0.203
    way_to_edge: float = 0.243
    charge_toward_place: float = 0.293
    place_over_attack: float = 0.35
    hunting: float = 0.159
    escorting: float = 0.0718
    menace: float = 0.099

    # Charges and melee.
    partial_damage: float = 0.513
    counter_blow: float = 1.28
    partial_risk: float = 0.0771
    overkill: float = 0.128
    rescue: float = 0.927
    shared_counter: float = 0.612
    impact_kill: float = 0.258
    teaming_up: float = 0.0743
    teaming_up_later: float = -0.181
    near_miss: float = 0.169
    near_miss_with_ability: float = 0.163
    denial_by_sacrifice: float = 0.0029
    denial: float = 0.212
    denial_of_firepower: float = 2.89
    denial_of_charge: float = 1.08
    lasting_pin: float = 0.557
    countercharge: float = 0.952
    weak_countercharge: float = 0.225
    countercharge_on_gain: float = 0.715
    countercharge_repaid: float = 0.219
    countercharge_forestalled: float = 1.15
    surplus_attack: float = 0.0175
    choice_of_targets: float = -0.0003
    backed_charge: float = 0.663
    charge_among_enemies: float = 0.0516
    charge_among_allies: float = 0.0183
    charge: float = 0.123
    charge_in_first_round: float = -0.0916
    charge_by_shooter: float = 0.0068
    charge_in_last_round: float = 0.0614
    charge_when_ahead: float = 0.0723
    charge_when_threatened: float = 0.152
    charge_by_worth: float = -0.0231
    charge_on_pile: float = 0.0359
    second_defender: float = 0.341
    second_pin: float = 1.3
    exposed_landing: float = 0.7
    staying_on_enemy: float = 0.972
    keeping_pinned: float = 0.11

    # Shots and abilities.
    shot: float = 2.55
    critical: float = 0.0996
    scatter: float = -0.0132
    partial_shot: float = 0.228
    shot_at_doomed: float = 0.0923
    shot_rescue: float = 0.676
    ability_early: float = 0.359
    ability_late: float = -0.184
    focus: float = 0.443
    idle_boon: float = 0.024
    summons: float = 0.991
    healing: float = 0.542

    # Places to stand.
    threat: float = 0.72
    threat_at_all: float = 0.13
    threat_to_hero: float = 0.25
    each_charger: float = 0.15
    outnumbered: float = 0.11
    outnumbered_later: float = 0.12
    threat_of_busy_enemy: float = 0.716
    threat_in_first_round: float = 0.0553
    later_threat_of_busy_enemy: float = 0.362
    later_threat_when_opening: float = 0.171
    prize_when_opening: float = 0.26
    contact: float = -0.0911
    further_threats: float = 0.325
    backed_threat: float = 0.6
    later_threat: float = 0.38
    backed_later_threat: float = -0.009
    threat_on_place: float = 0.41
    under_fire: float = 0.694
    under_later_fire: float = 0.112
    prize: float = 0.0065
    further_prizes: float = -0.0888
    safe_prize: float = 0.189
    each_target: float = 0.18
    in_range: float = 0.8
    in_range_at_once: float = 3.15
    approach: float = 0.33
    approach_in_first_round: float = -0.173
    approach_by_shooter: float = 0.0033
    approach_by_worth: float = 0.15
    approach_when_ahead: float = -0.314
    approach_without_kills: float = 0.138
    company: float = 0.16
    elbow_room: float = 0.3
    cover: float = 0.046
    defences: float = 0.0593
    rough_ground: float = 0.0164
    hazard: float = 0.459
    on_spent_ally: float = 0.52
    on_ally_firepower: float = 0.293
    moving: float = -0.0291
    staying: float = 1.4
    place_before_the_enemy: float = 0.85

    # What to spend the next activation on.
    worthwhile: float = 0.044
    attack_when_threatened: float = 0.161
    attack_in_danger: float = 0.0363
    flight_over_attack: float = 0.65
    shot_first: float = 0.0938
    # In thousandths of a win: how far behind an option may fall at its second look, and still be taken.
    resolve: float = 2.5

    # Which disk comes on first, and where zones and terrain go.
    arrival_by_points: float = 0.0922
    arrival_by_firepower: float = 0.999
    arrival_by_stride: float = -1.25
    arrival_of_flanker: float = 0.397
    zone_spread: float = 0.086
    laying_helpful: float = 0.346
    laying_hindrance: float = 0.886
    shooter_to_the_back: float = 1.02

    # Command cards.
    expects_big_card: float = 0.33
    expects_any_card: float = 0.15
    expects_slow_card: float = 0.164
    card_activations: float = -0.594
    card_waste: float = 0.224
    card_size_for_charges: float = 0.236
    card_size_when_quiet: float = 0.147
    card_size_in_first_round: float = 0.0132
    card_first: float = 1.12
    card_first_for_charges: float = 0.699
    card_first_for_threats: float = 1.66
    card_first_in_danger: float = 1.2
    card_first_for_prizes: float = 0.8
    card_first_when_engaged: float = -0.6
    card_first_at_round_start: float = 2.38
    card_first_and_big: float = 0.554
    card_slow: float = -0.27
    card_battle_ability: float = 0.253
    card_ability_in_melee: float = 1.21
    card_ability_in_contact: float = 0.414
    card_standing_ability: float = 0.217
    card_other_ability: float = 0.203
    card_other_ability_in_contact: float = 0.571

    def __init__(self) -> None:
        self.priorities = Priorities()


def weights_of(values: dict[str, float]) -> Weights:
    """With these values in place of the starting ones. A name is of a weight or of a priority."""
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
    return weights_of(fitted_values())
