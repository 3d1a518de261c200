"""A rough measure of a disk's worth in battle, from its stats and effects.

The weights are our own judgement, in about the scale of points. They order suggestions and are no rule.
"""

from typing import get_args

from builder.model.components import Disk
from builder.model.rules import Rules
from builder.model.vocabulary.abilities import Ability, RangedAttack
from builder.model.vocabulary.effects import Damage, Effect, Keyword, Special, StatChange, Token, is_drawback
from builder.model.vocabulary.selectors import Amount, Count, mean_of
from builder.model.vocabulary.terms import KeywordName, NumberedKeyword, Range

# How much each keyword matters, for good or ill. A numbered one counts this for each point of its number.
_KEYWORDS: dict[KeywordName, float] = {
    "impact": 0.55, "guard": 0.45, "magic": 0.8, "reanimate": 1.2,
    "swift-attack": 1.3, "swift-counter": 1.0, "slow-attack": 0.8, "slow-counter": 0.6,
    "frenzy": 0.9, "mobile": 0.7, "stalwart": 0.5, "flying": 0.9, "strider": 0.3, "relentless": 0.6,
    "resistant-physical": 1.3, "resistant-magic": 0.4, "immune-physical": 5.0, "immune-magic": 0.9,
    "immune-fear": 0.1, "immune-ranged": 1.2, "scout": 0.4, "flank": 0.4, "emplace": 0.5, "fear": 1.2,
    "stealth": 0.6, "poison": 0.6,
}  # fmt: skip
_REACH: dict[Range, float] = {"short": 0.9, "medium": 1.2, "long": 1.5, "siege": 1.9}
# A special rule, or a keyword with no weight of its own.
_MINOR_RULE = 0.6
_TYPICAL_COUNT = 2


def strength(disk: Disk, rules: Rules) -> float:
    melee = 0.5 * (disk.attack or 0) + 0.35 * (disk.counter or 0)
    endurance = 0.6 * disk.toughness * (1 + 0.8 * disk.stamina)
    speed = 0.25 * (disk.movement or 0) * rules.diameter(disk.size) / rules.small_diameter
    shooting = max((_volley(attack, rules) for attack in disk.ranged), default=0)
    extras = sum(map(_effect, disk.keywords)) + sum(map(_ability, disk.played_abilities))
    return max(0.1, melee + endurance + speed + shooting + extras)


def _mean(value: Amount | Count) -> float:
    return _TYPICAL_COUNT if isinstance(value, Count) else mean_of(value)


def _volley(attack: RangedAttack, rules: Rules) -> float:
    hits = attack.dice * rules.hit_chance(chaos_hits=attack.chaos_hits)
    return hits * mean_of(attack.damage) * _REACH[attack.range]


def _ability(ability: Ability) -> float:
    select = ability.select
    values = [_effect(effect) for effect in ability.effects]
    # What harms a disk is a drawback on this one, and an asset when aimed at another.
    value = sum(values) if select.pick == "self" else sum(map(abs, values))
    several = select.pick == "each" or select.count != 1 or select.spread is not None
    return value * (1.4 if several else 1) * (0.5 if ability.condition else 1)


def _effect(effect: Effect) -> float:
    """An effect's worth to the disk that it falls on."""
    return -_weight(effect) if is_drawback(effect) else _weight(effect)


def _weight(effect: Effect) -> float:
    match effect:
        case Keyword():
            weight = _KEYWORDS.get(effect.name, _MINOR_RULE)
            return weight * _mean(effect.value) if effect.name in get_args(NumberedKeyword) else weight
        case StatChange():
            return 0.5 * abs(effect.by)
        case Damage():
            return 0.6 * mean_of(effect.amount)
        case Token():
            return 1.5
        case Special():
            return _MINOR_RULE
        case _:
            return 1
