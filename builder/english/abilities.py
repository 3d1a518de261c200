"""An ability as one or a few sentences."""

from collections.abc import Sequence
from itertools import groupby

from builder.english.amounts import d6_result, damage
from builder.english.effects import instruction, predicates
from builder.english.nouns import disk_noun
from builder.english.subjects import Referents, Subject, filter_phrase, one_of, selector_noun, subject
from builder.english.words import as_sentence, capitalised, join
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.abilities import Ability, Condition, RangedAttack, Trigger
from builder.model.vocabulary.ability_edits import ARRIVALS
from builder.model.vocabulary.ability_edits import Holder as Holder
from builder.model.vocabulary.effects import Damage, Effect, Instant, Keyword, Lasting, Token
from builder.model.vocabulary.selectors import Selector

# What happens, and the name of the other disk in it.
_EVENTS: dict[Trigger, tuple[str, str | None]] = {
    "engages": ("when this disk engages an enemy", "that enemy"),
    "wounded": ("when this disk survives a wound", None),
    "uses-magic": ("when this disk uses magic", "the target"),
    "lands": ("after each of this disk's flips", None),
    "deals-impact": ("when this disk deals impact damage", "the enemy hit"),
    "shoots": ("after this disk shoots", "the target"),
    "enemy-wounded": ("when an enemy is wounded in an engagement that this disk is in", "that enemy"),
}
_FACE_PLURALS = {
    "hit": "hits", "critical": "criticals", "scatter": "scatters", "chaos": "chaos faces", "miss": "misses",
}  # fmt: skip


def describe(ability: Ability, catalogue: Catalogue, holder: Holder = "disk") -> str:
    """What the ability does, in words for the kind of component that holds it."""
    referents, openings = _setting(ability, catalogue, holder)
    if ability.condition:
        openings += _conditions(ability, ability.condition, referents)
    opening = "".join(f"{clause}, " for clause in openings)
    if ability.condition and ability.condition.roll:
        opening += f"roll a d6: on a {d6_result(ability.condition.roll)}, "
    who = subject(ability.select, referents)
    if who.text == referents.this and who.text in opening and referents.it != "that enemy":
        who = Subject("it")
    first, *rest = _sentences(ability, who, referents, _duration(ability, holder), opened=bool(opening))
    body = " ".join(as_sentence(sentence) for sentence in (opening + first, *rest))
    return ("Unstable. " if ability.unstable else "") + _label(ability, catalogue) + body


def describe_effects(ability: Ability, who: Subject, catalogue: Catalogue, duration: str) -> list[str]:
    """An ability's effects on `who`, as clauses for a sentence that has already begun."""
    return _sentences(ability, who, Referents(catalogue, this=None), duration, opened=True)


def condition_clauses(ability: Ability, catalogue: Catalogue) -> list[str]:
    """What must hold for a scenario's ability to apply."""
    referents = Referents(catalogue, this=None)
    return _conditions(ability, ability.condition, referents) if ability.condition else []


def describe_ranged(attack: RangedAttack) -> str:
    dice = f"{attack.dice} {'die' if attack.dice == 1 else 'dice'}"
    sentences = [f"Shoot ({attack.range}): {dice}, {damage(attack.damage, attack.type)} per hit."]
    if attack.chaos_hits:
        sentences.append("Chaos faces also hit.")
    if attack.scatter == "misses":
        sentences.append("Scatters simply miss.")
    elif attack.scatter == "hits":
        sentences.append("A scatter deals that damage to the nearest other disk, with no reroll.")
    if attack.hits_scatter:
        sentences.append("Each hit or critical scatters as well.")
    return " ".join(sentences)


def _label(ability: Ability, catalogue: Catalogue) -> str:
    if ability.when == "battle":
        return f"{capitalised(disk_noun(ability.user, catalogue).one) if ability.user else 'Any disk'}: "
    return "Focus: " if ability.when == "focus" else ""


def _setting(ability: Ability, catalogue: Catalogue, holder: Holder) -> tuple[Referents, list[str]]:
    """What the words can point at, and the clauses that say when the ability applies."""
    when, select = ability.when, ability.select
    if when in _EVENTS:
        event, other = _EVENTS[when]
        return Referents(catalogue, it=other), [event]
    if when in ARRIVALS:
        arrival = f"{when} {'here' if holder == 'deployment' else 'with this card'}"
        if ability.condition or select.within or select.engaged or select.among != "field":
            return Referents(catalogue, this="that disk"), [f"when a disk is {arrival}"]
        return Referents(catalogue, this=None, among=arrival), []
    if when != "always":
        return Referents(catalogue), []
    if holder == "disk":
        return Referents(catalogue), [] if select.among == "field" else ["while this disk is on the field"]
    owned = holder == "terrain" and select.where is not None and select.where.side != "any"
    return Referents(catalogue, this=None), ["while you control this terrain"] if owned else []


def _conditions(ability: Ability, condition: Condition, referents: Referents) -> list[str]:
    mentioned = ability.when not in ("always", "focus", "battle")
    this = "it" if mentioned and referents.it != "that enemy" else referents.this or "the disk"
    tests = []
    if condition.faces:
        tests.append(f"it rolled {_faces(condition)}")
    if condition.this:
        tests.append(f"{this} is {filter_phrase(condition.this, referents.catalogue)}")
    if condition.exists:
        tests.append(_exists(condition.exists, this, referents))
    return [f"{'while' if ability.when == 'always' else 'if'} {join(tests)}"] if tests else []


def _faces(condition: Condition) -> str:
    faces = join((_FACE_PLURALS[face] for face in dict.fromkeys(condition.faces)), "or")
    return f"any {faces}" if condition.at_least == 1 else f"at least {condition.at_least} {faces}"


def _exists(select: Selector, this: str, referents: Referents) -> str:
    def one_like(selector: Selector) -> str:
        return one_of(selector_noun(selector, referents))

    if select.pick in ("self", "it"):
        disk = this if select.pick == "self" else referents.it or "another disk involved"
        state = filter_phrase(select.where, referents.catalogue) if select.where else "on the field"
        return f"{disk} is {state}"
    if referents.this and select.around == "self" and select.among == "field":
        if select.engaged:
            return f"{this} is engaged with {one_like(select.but(engaged=False))}"
        if select.within not in (None, "siege"):
            return f"{this} is within {select.within} range of {one_like(select.but(within=None))}"
    return f"there is {one_like(select)}"


def _duration(ability: Ability, holder: Holder) -> str:
    if ability.when == "always" and holder != "command":
        return ""
    if ability.when == "activated":
        return "for that activation"
    if ability.when == "deployed":
        # Scouts move before round 1, so a time limit on that alone would only puzzle.
        scouts = all(isinstance(effect, Keyword) and effect.name == "scout" for effect in ability.effects)
        return "" if scouts else "until round 1 ends"
    return "until the round ends"


def _sentences(
    ability: Ability, who: Subject, referents: Referents, duration: str, *, opened: bool
) -> list[str]:
    """One sentence for each run of instant or of lasting effects. Only the first names the subject."""
    sentences: list[str] = []
    for lasting, run in groupby(ability.effects, key=lambda effect: isinstance(effect, Lasting)):
        effects = list(run)
        named = who.again(acting=lasting) if sentences else who
        if lasting:
            sentences.append(_statement(effects, named, referents, duration, opened=opened and not sentences))
        else:
            sentences.append(
                _orders([e for e in effects if isinstance(e, Instant)], named, ability, referents)
            )
    return sentences


def _statement(
    run: Sequence[Effect], who: Subject, referents: Referents, duration: str, *, opened: bool
) -> str:
    effects = [effect for effect in run if isinstance(effect, Lasting)]
    said = predicates(effects, who, referents)
    statement = f"{who.text} {join(said)}"
    if not duration:
        return statement
    # At the end of a long sentence, a duration would seem to belong to the last clause alone.
    if len(said) == 1 and not any(clause in said[0] for clause in (" when", " each time", " by ", ",")):
        return f"{statement} {duration}"
    return f"{statement}, {duration}" if opened else f"{duration}, {statement}"


def _orders(effects: Sequence[Instant], who: Subject, ability: Ability, referents: Referents) -> str:
    select = ability.select
    match effects:
        case [Damage() as hurt] if select.pick == "self" and referents.this and not who.several:
            return f"{who.text} takes {damage(hurt.amount, hurt.type)}"
        case [Token(change="wound")] if select.pick in ("self", "it") and not who.several:
            again = ability.when == ("enemy-wounded" if select.pick == "it" else "wounded")
            return f"{who.text} takes {'another' if again else 'a'} wound"
        case [Token(change="ready")] if ability.when == "reinforced" and referents.among:
            return f"{who.text} {who.verb('arrives')} with no activation token"
        case [Token(change="clear-damage"), Token(change="dispel")]:
            return f"clear all damage and battle ability tokens from {who.text}"
    first, *rest = effects
    orders = [instruction(effect, who.again(acting=False), select, referents) for effect in rest]
    return ", then ".join((instruction(first, who, select, referents), *orders))
