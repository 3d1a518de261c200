"""What each keyword and game term means under the rules settings."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from builder.english.amounts import within
from builder.english.keywords import NUMBERED, keyword_label
from builder.english.lengths import Unit, format_length
from builder.english.new_keywords import definition_name, definition_text
from builder.english.readings import reading_texts
from builder.english.words import capitalised, counted, times
from builder.model.base import Frozen, nested_models
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, KeywordDefinition, TerrainSide
from builder.model.rules import Rules
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.effects import Keyword, MassReanimate, Special, StatChange, Token
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import KeywordName, Strategy, TerrainKeyword

# The terms whose whole text is confirmed by published sources. The rest are at least partly our reading.
_CONFIRMED = frozenset({
    "slow", "focus", "pinned", "engaged", "embattled", "stamina", "toughness", "attack", "counter",
    "movement", "hero", "elite", "unique", "command", "initiative", "activation", "casualty", "reserve",
})  # fmt: skip

NOT_PLAYED = "It is only printed: the app does not play it."

_IMPLIED: dict[str, tuple[str, ...]] = {
    "empower": ("empowered",),
    "never-empowered": ("empowered",),
    "not-embattled": ("embattled",),
    "on-rough": ("rough",),
    "longer-magic": ("magic",),
    "pinned": (),
    "activated": (),
    "battle": ("battle-ability",),
    "immune-fear": ("immune-fear", "fear"),
}


class Term(NamedTuple):
    """A glossary entry. It is `assumed` if its text is wholly or partly our reading, and not yet checked.

    Where the text is someone's own, `played` is a sentence on how the app plays the keyword.
    """

    name: str
    text: str
    assumed: bool
    played: str = ""


@lru_cache(maxsize=8)
def glossary(catalogue: Catalogue, unit: Unit = "cm") -> dict[str, Term]:
    """Every term, by its name in the data. The result is shared, so do not change it."""
    new = {
        key: _new_term(each, catalogue) for key, each in catalogue.keywords.items() if not each.is_built_in
    }
    return _built_in_terms(catalogue, unit) | new


@lru_cache(maxsize=8)
def _built_in_terms(catalogue: Catalogue, unit: Unit) -> dict[str, Term]:
    rules, confirmed = catalogue.rules, _CONFIRMED.union(catalogue.box.terms)
    terms: dict[str, Term] = {}
    key: str
    for key, text in _keywords(rules).items():
        name = f"{keyword_label(key)} X" if key in NUMBERED else keyword_label(key)
        terms[key] = Term(capitalised(name), text, key not in confirmed)
    for key, text in (_terrain(rules) | _strategies() | _game(rules) | _ranges(rules, unit)).items():
        name = "slow (strategy)" if key == "slow" else key.replace("-", " ")
        terms[key] = Term(capitalised(name), text, key not in confirmed)
    for key, keyword in catalogue.keywords.items():
        if keyword.is_built_in:
            terms[key] = _retyped(terms[key], keyword)
    return terms


def played_text(keyword: KeywordDefinition, catalogue: Catalogue) -> str:
    """Our words for how a keyword is played, whatever its own text says."""
    if not keyword.is_built_in:
        return definition_text(keyword, catalogue)
    texts = (*_keywords(catalogue.rules).items(), *_terrain(catalogue.rules).items())
    return next(text for key, text in texts if key == keyword.id)


def _retyped(ours: Term, keyword: KeywordDefinition) -> Term:
    """A term under its keyword's own text, if it has one."""
    text = " ".join(keyword.text.split())
    if not text or text == ours.text:
        return ours._replace(assumed=ours.assumed and not keyword.is_checked)
    return Term(ours.name, text, False, f"As the app plays it: {ours.text}" if ours.text else NOT_PLAYED)


def _new_term(keyword: KeywordDefinition, catalogue: Catalogue) -> Term:
    term = _retyped(Term(definition_name(keyword), definition_text(keyword, catalogue), False), keyword)
    if own_rule := " ".join(keyword.own_rule.split()):
        played = term.played or (f"As the app plays it: {term.text}" if term.text else NOT_PLAYED)
        return term._replace(text=f"{term.text} {own_rule}".strip(), played=played)
    return term if term.text else term._replace(text="It has no rule yet.")


def terms_used(entries: Iterable[Frozen], catalogue: Catalogue, unit: Unit = "cm") -> list[Term]:
    """The keywords and special terms on these components, by name. Everyday terms are left out."""
    terms = _built_in_terms(catalogue, unit)
    parts = list(nested_models(tuple(entries)))
    words = {word for part in parts for word in _words(part)}
    keys = {key for word in words for key in _IMPLIED.get(word, (word,))}
    # A disk's own copy of a new keyword, since two armies may have different versions of it.
    new = {_new_term(p, catalogue) for p in parts if isinstance(p, KeywordDefinition) and not p.is_built_in}
    return sorted(new.union(terms[key] for key in keys if key in terms))


def _words(part: Frozen) -> Iterator[str]:
    match part:
        case Keyword():
            yield part.name
        case KeywordDefinition() if part.is_built_in:
            yield part.id
        case StatChange(stat="toughness") if part.by > 0:
            yield "toughness-bonus"
        case Token():
            yield part.change
        case Special():
            yield part.rule
        case MassReanimate():
            yield "reanimate"
        case Filter():
            yield from part.states
        case Ability():
            yield part.when
            if part.unstable:
                yield "unstable"
        case Disk() if part.stamina:
            yield "stamina"
        case TerrainSide():
            yield from part.keywords
        case Goal(kind="hold"):
            yield "hold"


def _keywords(rules: Rules) -> dict[KeywordName, str]:
    read = reading_texts(rules)
    cancels = "Swift and slow together cancel out."
    return {
        "swift-attack": f"When attacking, strikes in the first step of a melee. {cancels}",
        "swift-counter": f"When defending, strikes in the first step of a melee. {cancels}",
        "slow-attack": f"When attacking, strikes in the last step of a melee. {cancels}",
        "slow-counter": f"When defending, strikes in the last step of a melee. {cancels}",
        "frenzy": read["frenzy"],
        "impact": "Deals X physical damage to each enemy that it pins by a flip.",
        "guard": "Deals X physical damage to each enemy that pins it by a flip, at the same time as impact.",
        "mobile": read["mobile"],
        "stalwart": read["stalwart"],
        "magic": read["magic"],
        "resistant-physical": f"Takes {rules.resistance} less from each instance of physical damage.",
        "resistant-magic": f"Takes {rules.resistance} less from each instance of magic damage.",
        "immune-physical": "Takes no physical damage.",
        "immune-magic": "Takes no magic damage.",
        "immune-fear": "Is not weakened by fear.",
        "immune-ranged": "Is not affected by ranged attacks.",
        "flying": read["flying"],
        "strider": "Ignores rough and dangerous terrain, and terrain that ends moves.",
        "relentless": read["relentless"],
        "scout": f"After deployment, may flip {times(rules.scout_flips)}, but not onto an enemy.",
        "flank": read["flank"],
        "emplace": f"May deploy anywhere beyond {rules.emplace_range} range of every enemy zone, and does "
        "not count towards a zone's number.",
        "fear": read["fear"],
        "stealth": f"Can be shot only from {within(rules.stealth_range).removeprefix('at ')}.",
        "poison": "Its melee and ranged damage poisons. A poisoned disk keeps its damage in the end phase, "
        "and then loses the poison.",
        "reanimate": "Once in its activation, as well as its action, may return up to X small undead "
        f"casualties, activated, completely {within(rules.reanimate_range)}. A disk returns only once a "
        "game.",
    }


def _terrain(rules: Rules) -> dict[TerrainKeyword, str]:
    read = reading_texts(rules)
    return {
        "blocks-sight": "Sight cannot be traced across it, except from or to a disk that is on it.",
        "rough": read["rough"],
        "cover": read["cover"],
        "defensive": f"A disk on it has +{rules.defensive_bonus} counter.",
        "fortified": "A disk on it takes no impact damage.",
        "high-ground": "Sight from and to a disk on it is never blocked.",
        "dangerous": f"A disk takes {rules.dangerous_damage} physical damage the first time that it lands "
        "here in each move.",
        "impassable": "No disk may land or be placed on it.",
    }


def _strategies() -> dict[str, str]:
    *cycle, last = get_args(Strategy)
    texts = {
        name: f"Goes before {cycle[(place + 1) % len(cycle)].title()} cards and after "
        f"{cycle[place - 1].title()} ones. Initiative breaks ties, and decides when all three are shown."
        for place, name in enumerate(cycle)
    }
    return texts | {last: "Goes after cards of every other strategy. Initiative breaks ties."}


def _game(rules: Rules) -> dict[str, str]:
    lasts = "it is wounded" if rules.empowered_until_wounded else "the end phase"
    fails = "1" if rules.unstable_on == 1 else f"{rules.unstable_on} or less"
    return {
        "empowered": f"Has +{rules.empower_bonus} attack, counter and toughness until {lasts}. "
        "Empowering it again adds nothing.",
        "unstable": f"If the die shows {fails}, the ability fails and its user takes a wound."
        if rules.unstable_on
        else "Has no effect under these rules.",
        "focus": "An ability that a disk uses as its action, instead of moving or shooting.",
        "battle-ability": "One disk of the kind named on the command card may use it before, between or "
        "after the card's activations, even if pinned or activated. That does not activate it.",
        "heal": "Remove the disk's poison token or, if it has none, one wound.",
        "pinned": "Lying directly under another disk, enemy or ally. A pinned disk cannot activate.",
        "engaged": "A disk and an enemy that it pins are engaged, and fight in the melee phase.",
        "embattled": "Pinned by one enemy while pinning another. It defends first, and attacks if it lives.",
        "target": "A disk that is chosen as a target must be in sight.",
        "hold": "You hold a place while yours is the only side with unpinned disks on it.",
        "control": "You control a terrain piece while only you have unpinned disks on it.",
        "movement": "The most flips that the disk makes in one move. A disk with a dash never moves.",
        "attack": "The damage that the disk deals in melee to an enemy that it pins.",
        "counter": "The damage that the disk deals in melee to an enemy that pins it.",
        "toughness": f"When the disk's damage {'exceeds' if rules.wound_must_exceed else 'reaches'} this "
        "number, it takes a wound and loses all its damage.",
        "toughness-bonus": "If the bonus ends and the disk's damage is then enough for a wound, it takes "
        f"{'one at once' if rules.losing_bonus_wounds else 'none until it is damaged again'}.",
        "stamina": "The number of wounds that the disk survives. The next makes it a casualty.",
        "casualty": "A disk that has been destroyed and taken off the field.",
        "flip": "Turning a disk over its edge, which moves it its own diameter in any direction. "
        "Landing on an enemy ends the move.",
        "activation": "Each one brings in a disk from reserve, or lets an unpinned, unactivated disk move, "
        "shoot or use a focus ability.",
        "reserve": "The disks that were not deployed. They come in by reinforcing.",
        "reinforce": "Spend an activation to put a disk from reserve in one of your zones, activated.",
        "scatter": f"Reroll the die against the nearest other disk {within(rules.scatter_range)} of the "
        "target, of either side.",
        "critical": "A hit that also puts an activation token on the target.",
        "hero": "Leads a regiment for free, and sets the points that its units may cost.",
        "command": "The number of command cards that a hero brings to the army.",
        "elite": f"A regiment may have at most {counted(rules.elites, 'elite unit')}.",
        "unique": "An army may have only one copy of this disk.",
        "initiative": "The order that breaks ties all game. Each player rolls a d6 and adds unspent points.",
    }


def _ranges(rules: Rules, unit: Unit) -> dict[str, str]:
    bands = {
        f"{band}-range": f"Up to {format_length(rules.reach(band), unit)}, from edge to edge."
        for band in ("short", "medium", "long")
    }
    least = f" from {format_length(rules.siege_minimum, unit)} upwards" if rules.siege_minimum else ""
    return bands | {"siege-range": f"Any distance{least}."}
