"""The effect vocabulary in the words that the editor offers it in."""

from builder.model.vocabulary import effects as e
from builder.model.vocabulary.abilities import Trigger
from builder.model.vocabulary.keywords.numbers import NumberRole
from builder.model.vocabulary.selectors import Filter, Selector
from builder.model.vocabulary.terms import Range

RANGES: list[tuple[str, Range]] = [
    ("short range", "short"), ("medium range", "medium"), ("long range", "long"), ("any distance", "siege"),
]  # fmt: skip

TRIGGERS: dict[Trigger, str] = {
    "always": "All the time",
    "focus": "As its action (focus)",
    "engages": "When it engages an enemy",
    "wounded": "When it survives a wound",
    "uses-magic": "When it uses magic",
    "lands": "After each of its flips",
    "deals-impact": "When it deals impact damage",
    "shoots": "After it shoots",
    "enemy-wounded": "When an enemy is wounded in its engagement",
    "battle": "When one disk uses it (battle ability)",
    "activated": "When a disk is activated with this card",
    "reinforced": "When a disk reinforces with this card",
    "deployed": "When a disk is deployed here",
}

EFFECTS: list[tuple[str, e.Effect]] = [
    ("Gains a keyword", e.Keyword(name="frenzy")),
    ("Has a stat changed", e.StatChange(stat="attack", by=1)),
    ("Takes damage", e.Damage(amount=2, type="physical")),
    ("Is wounded", e.Token(change="wound")),
    ("Is healed", e.Token(change="heal")),
    ("Is empowered", e.Token(change="empower")),
    ("Is poisoned", e.Token(change="poison")),
    ("Gets an activation token", e.Token(change="activate")),
    ("Loses its activation token", e.Token(change="ready")),
    ("Has its damage cleared", e.Token(change="clear-damage")),
    ("Has its battle abilities dispelled", e.Token(change="dispel")),
    ("Passes on its activation token", e.PassActivation(to=Selector(pick="target", within="short"))),
    ("Is flipped once", e.Flip()),
    ("Fights at once", e.Fight()),
    ("Is brought onto the field", e.Summon(within="short")),
    ("Gains a trait", e.GainTrait(trait="caster")),
    ("Takes less damage", e.Ward(amount=1)),
    ("Rolls to escape destruction", e.Save(on=5)),
    ("Takes damage as it flips", e.Snare(amount=1, type="physical")),
    ("Cannot be flipped onto", e.Repel()),
    ("Reanimates several disks", e.MassReanimate(count=2, where=Filter(sizes=("small",)))),
    ("Loses its keywords and abilities", e.Special(rule="blank")),
    ("Deals no damage as a defender", e.Special(rule="harmless-defender")),
    ("Is safe from enemy battle abilities", e.Special(rule="spellproof")),
    ("Cannot be empowered", e.Special(rule="never-empowered")),
    ("Shoots one range further", e.Special(rule="longer-shots")),
    ("Casts magic one range further", e.Special(rule="longer-magic")),
    ("May reinforce onto terrain", e.Special(rule="tunnels")),
    ("Enters only by being launched", e.Special(rule="launched")),
]


def effect_kind(effect: e.Effect) -> tuple[str, str]:
    """What tells the entries of EFFECTS apart."""
    return effect.do, getattr(effect, "change", "") or getattr(effect, "rule", "")


OWN_RULE_HINT = "A rule to print and apply yourself. Battles on screen and the lab do not play it"
NUMBER_ROLES: list[tuple[str, NumberRole | None]] = [
    ("Nothing: it has no number", None),
    ("The damage that its abilities deal", "damage"),
    ("How much its abilities change a stat", "stat"),
    ("The number of a keyword that it gives", "keyword"),
    ("The damage that it wards off", "ward"),
    ("The roll that it needs on a d6", "roll"),
    ("How many disks it targets or chooses", "count"),
    ("A number that is only printed", "printed"),
]
