"""Each event as a sentence of its own, with no full stop. `log` joins those that belong together."""

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.score_breakdown import way_to_win
from builder.engine.core.pieces import NOBODY
from builder.engine.specs.story import UNNAMED_EVENT
from builder.english.words import counted, does
from builder.model.battle import EventRecord
from builder.model.battle_kinds import EventKind
from builder.model.vocabulary.abilities import Trigger

# An event's kind, or its kind and text.
_Key = EventKind | tuple[EventKind, str]

_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth"}

# The verb and the rest. `_Fields` fills in the braces.
_OF_PLAYERS: dict[_Key, tuple[str, str]] = {
    "initiative-roll": ("has", "{amount} for initiative"),
    "initiative": ("is", "{ordinal} in initiative"),
    "scenario-card": ("puts", "the scenario card {text} face up"),
    "objective": ("is", "dealt the secret objective {text}"),
    "draft": ("takes", "the deployment card {text}"),
    "zone": ("lays", "{zone}"),
    "zone-lost": ("has", "no room for {zone}"),
    "terrain": ("places", "the {text}"),
    "card": ("shows", "{text}"),
    ("turn-order", "strategy"): ("goes", "first, by the card's strategy"),
    ("turn-order", "initiative"): ("goes", "first on initiative, as the strategies tie"),
    ("turn-order", "all-three"): ("goes", "first on initiative, as all three strategies are shown"),
    ("turn-order", "alone"): ("is", "alone in having a card to play"),
    "turn": ("plays", "{text} for {activations}"),
    "score": ("scores", "{points} for {objective}"),
    "out": ("is", "out of the battle"),
    "over": ("wins", "{way}"),
}
_OF_DISKS: dict[_Key, tuple[str, str]] = {
    "arrives": ("joins", "the reserve"),
    ("place", "deploy"): ("deploys", ""),
    ("place", "reinforce"): ("comes", "on from reserve"),
    ("place", "summon"): ("is", "brought onto the field{by}"),
    ("place", "return"): ("is", "returned to the field{by}"),
    ("place", "appear"): ("appears", ""),
    ("place", "reveal"): ("comes", "out of hiding"),
    "picks-up": ("picks", "up {text}"),
    "drops": ("drops", "{text}"),
    "delivers": ("delivers", "{text}"),
    "leaves": ("leaves", "the battle with {text}"),
    ("leaves", ""): ("leaves", "the battle"),
    "activate": ("is", "activated"),
    ("activate", "scout"): ("scouts", "ahead"),
    "pass": ("passes", ""),
    "flip": ("flips", "{times}"),
    "engage": ("is", "now pinning {other}"),
    "shoot": ("shoots", "at {other}"),
    "magic": ("uses", "magic on {other}"),
    "die": ("rolls", "a battle die against {other}: {text}"),
    "scatter": ("has", "a die scatter onto {other}"),
    "cover": ("has", "a hit on {other} cancelled by cover"),
    "fight": ("fights", "{other}"),
    "strike": ("strikes", "{other} for {amount}"),
    ("strike", "swift"): ("strikes", "{other} swiftly for {amount}"),
    ("strike", "slow"): ("strikes", "{other} slowly for {amount}"),
    "damage": ("takes", "{amount} {source}"),
    ("damage", "terrain"): ("takes", "{amount} damage from dangerous terrain"),
    "blocked": ("is", "spared {amount} damage by {ability}"),
    ("blocked", "immune"): ("is", "immune to {amount} damage"),
    ("blocked", "resistant"): ("resists", "{amount} damage"),
    "wound": ("takes", "a wound"),
    "saved": ("is", "saved by {ability}"),
    "casualty": ("is", "destroyed{by}"),
    ("casualty", "reserve"): ("becomes", "a casualty, having never left the reserve"),
    "ability": ("uses", "{ability}{occasion}"),
    "unstable": ("loses", "control of {ability}, which fails"),
    ("token", "activate"): ("gets", "an activation token"),
    ("token", "ready"): ("loses", "{its} activation token"),
    ("token", "empower"): ("is", "empowered"),
    ("token", "disempower"): ("is", "no longer empowered"),
    ("token", "poison"): ("is", "poisoned"),
    ("token", "heal"): ("is", "healed"),
    ("token", "clear-damage"): ("loses", "all {its} damage"),
    ("token", "dispel"): ("loses", "{its} battle ability tokens"),
    "boon": ("is", "now under the effect of {ability}"),
    ("edit", "add"): ("is", "added by hand"),
    ("edit", "move"): ("is", "moved by hand"),
    ("edit", "reserve"): ("is", "sent to the reserve by hand"),
    ("edit", "casualties"): ("is", "made a casualty by hand"),
    ("edit", "absent"): ("is", "taken out of the battle by hand"),
    ("edit", "height"): ("is", "moved {way_in_pile} the pile by hand"),
    ("edit", "melee"): ("is", "in the melee that is fought now"),
    ("edit", "damage"): ("has", "{its} damage set to {amount} by hand"),
    ("edit", "wounds"): ("has", "{its} wounds set to {amount} by hand"),
    ("edit", "activated"): ("is", "marked as {negation}activated by hand"),
    ("edit", "empowered"): ("is", "marked as {negation}empowered by hand"),
    ("edit", "poisoned"): ("is", "marked as {negation}poisoned by hand"),
    "edit": ("is", "changed by hand"),
}
_OF_NOBODY: dict[_Key, str] = {
    "d6": "The d6 for {text} shows {amount}",
    "round": "Round {amount}",
    "event": "Event: {text}",
    ("event", UNNAMED_EVENT): "An event takes place",
    "cut-short": "{event} is cut short, as it would set itself off",
    "story": "{text}",
    "terrain-change": "{terrain}",
    "token-appears": "{token}",
    "melee": "Melee phase",
    "end-phase": "End phase",
    ("edit", "terrain"): "Terrain is laid by hand",
    ("edit", "terrain-move"): "Terrain is moved by hand",
    ("edit", "terrain-remove"): "Terrain is taken away by hand",
    ("edit", "melee"): "Every melee is fought now",
    ("edit", "roll"): "A roll to come is fixed by hand",
    "edit": "The table is changed by hand",
}
# By the amount of a `terrain-change`.
_TERRAIN_CHANGES = {0: ("appears", ""), 1: ("is", " gone"), 2: ("is", " turned over")}
_DAMAGE_CAUSES = {"impact": "impact", "guard": "guard", "melee": "melee", "shot": "ranged", "magic": "magic"}
_OCCASIONS: dict[Trigger, str] = {
    "focus": "by focusing",
    "engages": "on engaging",
    "wounded": "on being wounded",
    "uses-magic": "after using magic",
    "lands": "on landing",
    "deals-impact": "after the impact",
    "shoots": "after shooting",
    "enemy-wounded": "as an enemy is wounded",
}


def occasion(event: EventRecord, names: DisplayNames) -> str:
    """What set off a disk's own ability, if that can be told: “on landing”."""
    triggers = {ability.when for ability in names.abilities_named(event.text, event.disk)}
    return _OCCASIONS.get(triggers.pop(), "") if len(triggers) == 1 else ""


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def sentence(event: EventRecord, names: DisplayNames, amount: str = "") -> str:
    """An event in words, or in bare words if its kind is unknown. `amount` stands in for its own."""
    fields = _Fields(event, names, amount)
    keys: tuple[_Key, ...] = ((event.kind, event.text), event.kind)
    of_disk = event.disk != NOBODY
    for key in keys:
        if of_disk and key in _OF_DISKS:
            verb, rest = _OF_DISKS[key]
            return f"{names.disk(event.disk).does(verb)} {rest.format_map(fields)}".rstrip()
        if not of_disk and key in _OF_PLAYERS:
            verb, rest = _OF_PLAYERS[key]
            if event.kind == "score" and event.amount < 0:
                verb, fields = "loses", _Fields(event._replace(amount=-event.amount), names, amount)
            return f"{names.player(event.player).does(verb)} {rest.format_map(fields)}"
        if not of_disk and key in _OF_NOBODY:
            return _OF_NOBODY[key].format_map(fields)
    return f"{names.disk(event.disk) if of_disk else 'Event'}: {event.kind} {event.text}".rstrip()


class _Fields:
    """The phrases that a sentence can ask for, each made only when it does."""

    def __init__(self, event: EventRecord, names: DisplayNames, amount: str) -> None:
        self.amount = amount
        self.event = event
        self.names = names

    def __getitem__(self, name: str) -> object:
        event, names = self.event, self.names
        match name:
            case "amount":
                return self.amount or event.amount
            case "other":
                return names.disk(event.other)
            case "by":
                return "" if event.other in (NOBODY, event.disk) else f" by {names.disk(event.other)}"
            case "its":
                return names.disk(event.disk).its
            case "ability":
                return f"{self['its']} special rule" if names.is_own_rule(event) else event.text
            case "occasion":
                return f" {occasion(event, names)}".rstrip() if names.is_own_rule(event) else ""
            case "zone":
                return f"a {event.text.lower()}" if event.text.endswith("Zone") else f"the {event.text} zone"
            case "source":
                if event.other == event.disk and event.text in ("shot", "magic"):
                    return f"damage from {self['its']} own {event.text}"
                if names.is_own_rule(event):
                    return f"damage{self['occasion'] or ' from ' + str(self['ability'])}"
                if event.text in _DAMAGE_CAUSES and event.other != NOBODY:
                    return f"{_DAMAGE_CAUSES[event.text]} damage from {names.disk(event.other)}"
                return f"damage from {event.text}"
            case "ordinal":
                return _ORDINALS.get(event.amount, f"number {event.amount}")
            case "activations" | "points":
                return counted(event.amount, name.removesuffix("s"))
            case "times":
                return times(event.amount)
            case "objective":
                return event.text or "an objective"
            case "way":
                return way_to_win(event.text, names)
            case "event":
                return event.text if event.text == UNNAMED_EVENT else f"The event “{event.text}”"
            case "terrain":
                verb, rest = _TERRAIN_CHANGES.get(event.amount, ("changes", ""))
                return (
                    does(event.text if event.text.lower().startswith("the ") else f"The {event.text}", verb)
                    + rest
                )
            case "token":
                return does(event.text, "appears")
            case "way_in_pile":
                return "up" if event.amount > 0 else "down"
            case "negation":
                return "" if event.amount else "not "
        return getattr(event, name)
