"""Clauses for effects: an order for an instant one, and something said of the subject for a lasting one."""

from collections.abc import Sequence
from typing import assert_never

from builder.english.amounts import amount, d6_result, damage, is_short, within
from builder.english.keywords import NUMBERED, grouped_labels
from builder.english.nouns import disk_noun
from builder.english.subjects import Referents, Subject, selector_noun, subject
from builder.english.words import join, signed
from builder.model.vocabulary import effects as e
from builder.model.vocabulary.selectors import Count, Filter, Selector

_TOKENS: dict[e.TokenChange, str] = {
    "wound": "deal a wound to {who}",
    "heal": "heal {who}",
    "empower": "empower {who}",
    "poison": "poison {who}",
    "activate": "put an activation token on {who}",
    "ready": "take the activation token{s} off {who}",
    "clear-damage": "clear all damage from {who}",
    "dispel": "clear all battle ability tokens from {who}",
}

# Each is the verb for one disk, the verb for several, and the rest.
_SPECIAL_RULES: dict[e.SpecialRule, tuple[str, str, str]] = {
    "blank": ("has", "have", "no keywords, ranged attacks or abilities"),
    "harmless-defender": ("deals", "deal", "no damage when defending"),
    "spellproof": ("cannot", "cannot", "be the target of an opponent's battle ability"),
    "never-empowered": ("loses", "lose", "any empowerment and cannot be empowered"),
    "longer-shots": ("shoots", "shoot", "one range band further"),
    "longer-magic": ("reaches", "reach", "one range band further with magic"),
    "tunnels": ("may", "may", "reinforce onto any terrain, but not onto an enemy"),
    "launched": ("enters", "enter", "the field only by being launched, and with no activation token"),
}


def instruction(effect: e.Instant, who: Subject, select: Selector, referents: Referents) -> str:
    match effect:
        case e.Damage():
            return f"deal {damage(effect.amount, effect.type)} to {who.text}"
        case e.Token():
            return _TOKENS[effect.change].format(who=who.text, s="s" if who.plural else "")
        case e.PassActivation():
            to = subject(effect.to, referents._replace(among="")).text
            if who.several:
                return f"take the activation tokens off {who.text}, and pass each to {to}"
            return f"take the activation token off {who.text}, and pass it to {to}"
        case e.Flip():
            once = f"flip {who.text} once{' each' if who.plural else ''}"
            return (
                once if effect.toward == "anywhere" else f"{once}, at the nearest disk that it is not pinning"
            )
        case e.Summon():
            return _summon(effect, who, select, referents)
        case e.Fight():
            return f"immediately fight one engagement involving {who.text}"
        case _:
            assert_never(effect)


def predicates(effects: Sequence[e.Lasting], who: Subject, referents: Referents) -> list[str]:
    """What is said of a subject for some lasting effects. Gains come first and share one verb."""
    gains = [gain for effect in effects if (gain := _gain(effect, referents))]
    gains += grouped_labels(k.name for k in effects if isinstance(k, e.Keyword) and k.name not in NUMBERED)
    rest = [said for effect in effects if (said := _predicate(effect, who, referents))]
    return [f"{who.verb('gains')} {join(gains)}", *rest] if gains else rest


def _summon(effect: e.Summon, who: Subject, select: Selector, referents: Referents) -> str:
    place = within(effect.within)
    if select.among == "casualties":
        place = place if effect.within == "siege" else f"completely {place}"
        text = who.text.replace(" in your casualty", " from your casualty")
        return f"return {text} to the field, activated, {place} (a disk returns only once a game)"
    where = select.where
    disks = referents.catalogue.disks.values()
    launch = where and any(disk.is_launched and set(disk.tags) & set(where.tags) for disk in disks)
    text = who.text.replace(" in your reserve", " from your reserve")
    return f"{'launch' if launch else 'bring'} {text} onto the field {place}"


def _gain(effect: e.Lasting, referents: Referents) -> str | None:
    match effect:
        case e.Keyword(name=name, value=value) if name in NUMBERED:
            if isinstance(value, Count):
                return f"{name} 1 for each {selector_noun(value.per, referents._replace(among='')).one}"
            return f"{name} {'' if is_short(value) else 'equal to '}{amount(value)}"
        case e.StatChange(stat=stat, by=by) if by >= 0 and stat != "ranged-damage":
            return f"{signed(by)} {stat}{_floor(effect)}"
        case e.GainTrait():
            return f"the {effect.trait.replace('-', ' ')} trait"
        case _:
            return None


def _predicate(effect: e.Lasting, who: Subject, referents: Referents) -> str | None:
    it = "they" if who.plural else "it"
    match effect:
        case e.StatChange(stat="ranged-damage", by=by):
            change = f"{abs(by)} {'more' if by >= 0 else 'less'} damage"
            return f"{who.verb('deals')} {change} with each ranged hit{_floor(effect)}"
        case e.StatChange(by=by) if by < 0:
            return f"{who.verb('loses')} {-by} {effect.stat}{_floor(effect)}"
        case e.Ward():
            fresh = "" if isinstance(effect.amount, int) else ", rolled each time"
            return (
                f"{who.verb('reduces')} any damage {it} {who.verb('takes')} by {amount(effect.amount)}{fresh}"
            )
        case e.Save():
            return (
                f"{who.verb('survives')} with no damage on a d6 roll of {d6_result(effect.on)} "
                f"whenever {it} would become a casualty"
            )
        case e.Snare():
            hurt = damage(effect.amount, effect.type)
            return f"{who.verb('takes')} {hurt} each time {it} {who.verb('flips')}"
        case e.Repel():
            enemies = disk_noun((effect.by or Filter()).but(side="enemy"), referents.catalogue).many
            return f"cannot be landed on by {enemies}"
        case e.MassReanimate():
            noun = disk_noun(effect.where, referents.catalogue)
            disks = noun.one if effect.count == 1 else noun.many
            return f"may reanimate up to {effect.count} {disks} instead of the usual number"
        case e.Special():
            singular, plural, rest = _SPECIAL_RULES[effect.rule]
            return f"{who.verb(singular, plural)} {rest}"
        case e.Keyword() | e.StatChange() | e.GainTrait():
            return None
        case _:
            assert_never(effect)


def _floor(change: e.StatChange) -> str:
    return f" (to no less than {change.minimum})" if change.minimum else ""
