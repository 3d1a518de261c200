"""A rough measure of a disk's worth in battle, from its stats and effects.

The weights are our own judgement, in about the scale of points. They order suggestions and are no rule.
"""

from statistics import fmean

from builder.model.abilities import Ability, RangedAttack
from builder.model.components import Disk
from builder.model.effects import Damage, Effect, Keyword, Special, StatChange, Token
from builder.model.rules import Rules
from builder.model.selectors import Amount, Count
from builder.model.terms import KeywordName, Range

# Numbered keywords are worth this for each point of their number.
_KEYWORDS: dict[KeywordName, float] = {
    "impact": 0.55, "guard": 0.45, "magic": 0.8, "reanimate": 1.2,
    "swift-attack": 1.3, "swift-counter": 1.0, "slow-attack": -0.8, "slow-counter": -0.6,
    "frenzy": 0.9, "mobile": 0.7, "stalwart": 0.5, "flying": 0.9, "strider": 0.3, "relentless": 0.6,
    "resistant-physical": 1.3, "resistant-magic": 0.4, "immune-physical": 5.0, "immune-magic": 0.9,
    "immune-fear": 0.1, "immune-ranged": 1.2, "scout": 0.4, "flank": 0.4, "emplace": 0.5, "fear": 1.2,
    "stealth": 0.6, "poison": 0.6,
}  # fmt: skip
_REACH: dict[Range, float] = {"short": 0.9, "medium": 1.2, "long": 1.5, "siege": 1.9}
_HINDRANCES = ("launched", "blank", "harmless-defender", "never-empowered")
_TYPICAL_COUNT = 2


def strength(disk: Disk, rules: Rules) -> float:
    melee = 0.5 * (disk.attack or 0) + 0.35 * (disk.counter or 0)
    endurance = 0.6 * disk.toughness * (1 + 0.8 * disk.stamina)
    speed = 0.25 * (disk.movement or 0) * rules.diameter(disk.size) / rules.small_diameter
    shooting = max((_volley(attack, rules) for attack in disk.ranged), default=0)
    extras = sum(map(_effect, disk.keywords)) + sum(map(_ability, disk.abilities))
    return max(0.1, melee + endurance + speed + shooting + extras)


def _mean(value: Amount | Count) -> float:
    if isinstance(value, int):
        return value
    if isinstance(value, Count):
        return _TYPICAL_COUNT
    lowest = 6 * fmean((faces / 6) ** value.lowest_of for faces in range(1, 7))
    return max(0, lowest + value.plus)


def _volley(attack: RangedAttack, rules: Rules) -> float:
    hits = rules.hit_faces + rules.critical_faces
    faces = hits + rules.scatter_faces + rules.chaos_faces + rules.miss_faces
    chance = (hits + rules.chaos_faces * attack.chaos_hits) / faces
    return attack.dice * chance * _mean(attack.damage) * _REACH[attack.range]


def _ability(ability: Ability) -> float:
    select = ability.select
    values = [_effect(effect) for effect in ability.effects]
    # What harms a disk is a drawback on this one, and an asset when aimed at another.
    value = sum(values) if select.pick == "self" else sum(map(abs, values))
    several = select.pick == "each" or select.count != 1 or select.spread is not None
    return value * (1.4 if several else 1) * (0.5 if ability.condition else 1)


def _effect(effect: Effect) -> float:
    """The worth to the disk that it falls on."""
    match effect:
        case Keyword(name="impact" | "guard" | "magic" | "reanimate"):
            return _KEYWORDS[effect.name] * _mean(effect.value)
        case Keyword():
            return _KEYWORDS[effect.name]
        case StatChange():
            return 0.5 * effect.by
        case Damage():
            return -0.6 * _mean(effect.amount)
        case Token():
            return -1.5 if effect.change in ("wound", "poison", "activate") else 1.5
        case Special():
            return -0.6 if effect.rule in _HINDRANCES else 0.6
        case _:
            return -1 if effect.do == "snare" else 1
