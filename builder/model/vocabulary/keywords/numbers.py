"""Putting a new keyword's number, its X, into the abilities that it is made of."""

from typing import Literal, get_args

from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.effects import Damage, Effect, Keyword, Save, Snare, StatChange, Ward
from builder.model.vocabulary.selectors import Amount, Count, Roll
from builder.model.vocabulary.terms import NumberedKeyword

# The numbers that X stands for. `printed` is none of them: the X is for a rule that players apply.
NumberRole = Literal["damage", "stat", "keyword", "ward", "roll", "count", "printed"]


def number_limits(role: NumberRole | None) -> tuple[int, int]:
    return (2, 6) if role == "roll" else (1, 99)


def with_number(ability: Ability, role: NumberRole | None, number: int) -> Ability:
    """The ability with each number in that role replaced. It is not validated: keep to `number_limits`."""
    changes: dict[str, object] = {"effects": tuple(_effect(each, role, number) for each in ability.effects)}
    if role == "roll" and ability.condition and ability.condition.roll:
        changes["condition"] = ability.condition.model_copy(update={"roll": number})
    if role == "count" and ability.select.pick in ("target", "choose"):
        changes["select"] = ability.select.model_copy(update={"count": number})
    return ability.model_copy(update=changes)


def has_number(ability: Ability, role: NumberRole | None) -> bool:
    return with_number(ability, role, 2) != with_number(ability, role, 3)


def _effect(effect: Effect, role: NumberRole | None, number: int) -> Effect:
    match role, effect:
        case ("damage", Damage(amount=old) | Snare(amount=old)) | ("ward", Ward(amount=old)):
            return effect.model_copy(update={"amount": _amount(old, number)})
        case "stat", StatChange(by=by):
            return effect.model_copy(update={"by": -number if by < 0 else number})
        case "keyword", Keyword(name=name, value=value) if name in get_args(NumberedKeyword):
            if not isinstance(value, Count):
                return effect.model_copy(update={"value": _amount(value, number)})
        case "roll", Save():
            return effect.model_copy(update={"on": number})
    return effect


def _amount(old: Amount, number: int) -> Amount:
    """A roll stays a roll, with the number added to it."""
    return old.model_copy(update={"plus": number}) if isinstance(old, Roll) else number
