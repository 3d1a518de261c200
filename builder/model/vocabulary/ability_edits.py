"""Keeping an ability meaningful while it is being composed."""

from itertools import product
from typing import Any, Literal

from builder.model.vocabulary import abilities
from builder.model.vocabulary.abilities import Ability, Condition, Trigger
from builder.model.vocabulary.effects import Damage, Keyword, Lasting, Summon
from builder.model.vocabulary.selectors import Selector

Holder = Literal["disk", "command", "deployment", "scenario", "terrain"]

TRIGGERS_OF: dict[Holder, tuple[Trigger, ...]] = {
    "disk": abilities.DISK_TRIGGERS,
    "command": abilities.COMMAND_TRIGGERS,
    "deployment": abilities.DEPLOYMENT_TRIGGERS,
    "scenario": abilities.STANDING_TRIGGERS,
    "terrain": abilities.STANDING_TRIGGERS,
}
ARRIVALS: tuple[Trigger, ...] = ("activated", "reinforced", "deployed")


def has_user(when: Trigger, holder: Holder) -> bool:
    """Whether there is one disk that has or uses the ability, for others to be near."""
    return holder == "disk" or when == "battle"


def picks_for(when: Trigger, holder: Holder) -> tuple[str, ...]:
    if has_user(when, holder):
        return "self", "it", "each", "target", "choose"
    return ("each", "choose", "self") if when in ARRIVALS else ("each",)


def suited(ability: Ability, holder: Holder) -> Ability:
    """Without an empty condition. Raises ValueError if it means nothing on this kind of component."""
    abilities.require_triggers((ability,), TRIGGERS_OF[holder], holder if holder == "terrain" else "this")
    return ability.but(condition=None) if ability.condition == Condition() else ability


def first_ability(holder: Holder) -> Ability:
    """Something simple to start from."""
    if holder == "disk":
        blow = Damage(amount=1, type="physical")
        return Ability(when="engages", select=Selector(pick="it"), effects=(blow,))
    select = Selector(pick="each", on_terrain=holder == "terrain")
    when: Trigger = "activated" if holder == "command" else TRIGGERS_OF[holder][0]
    return Ability(when=when, select=select, effects=(Keyword(name="frenzy"),))


def refitted(ability: Ability, holder: Holder, **changes: Any) -> Ability | None:
    """With a new `when` or `select`, keeping as much of the rest as still makes sense. None if none does."""
    when, old = changes.get("when", ability.when), ability.select
    plainer = (old, Selector(pick="each", where=old.where), Selector(), Selector(pick="each"))
    picks = picks_for(when, holder)
    selects = [changes["select"]] if "select" in changes else [s for s in plainer if s.pick in picks]
    if not has_user(when, holder):
        selects = [s.but(within=None, engaged=False, other=False) for s in selects]
    rest = tuple(effect for effect in ability.effects if not isinstance(effect, Summon))
    lasting = tuple(effect for effect in rest if isinstance(effect, Lasting))
    effect_lists = (
        ability.effects,
        rest,
        (Summon(within="short"), *rest),
        lasting,
        (Keyword(name="frenzy"),),
    )
    condition = ability.condition or Condition()
    conditions = (condition, condition.but(faces=(), at_least=1, roll=None), None)
    unstable = ability.unstable and when in ("focus", "battle")
    user = ability.user if when == "battle" else None
    for effects, select, only_if in product(effect_lists, selects, conditions):
        try:
            made = Ability(
                when=when, user=user, unstable=unstable, condition=only_if, select=select, effects=effects
            )
            return suited(made, holder)
        except ValueError:
            continue
    return None
