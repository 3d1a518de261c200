"""The steps of the guided pass, in which an owner checks each of our guesses against the box."""

import json
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from builder.english.glossary import glossary
from builder.model.base import data_folder
from builder.model.catalogue import Catalogue, shipped_catalogue, standing
from builder.model.components import DeploymentCard, Disk, Entry, KeywordDefinition, ScenarioCard, TerrainCard
from builder.model.pack import SECTIONS
from builder.model.rules import PLAIN_ZONE_SETTINGS, RANGE_SETTINGS, SETTINGS, Setting
from builder.packs.checks import entry_key

IMPACT_FILE = "box_impact.json"
DIE_SETTINGS = ("hit_faces", "critical_faces", "scatter_faces", "chaos_faces", "miss_faces")


class StepTopic(StrEnum):
    """What an owner needs in hand for a step."""

    MEASURING = "Measuring"
    DEPLOYMENT = "Deployment cards"
    SCENARIO = "Scenario cards"
    TERRAIN = "Terrain"
    DISKS = "Disks"
    KEYWORDS = "Keywords"
    RULEBOOK = "Rulebook"
    CORRECTIONS = "Your corrections"


_DECKS: dict[type[Entry], StepTopic] = {
    DeploymentCard: StepTopic.DEPLOYMENT,
    ScenarioCard: StepTopic.SCENARIO,
    TerrainCard: StepTopic.TERRAIN,
}


class BoxStep(NamedTuple):
    """One question of the pass, and the rules settings, glossary terms or entry that it asks about.

    A step that `adds` a kind of entry asks for those that we lack.
    """

    key: str
    topic: StepTopic
    title: str
    prompt: str
    settings: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    entry: Entry | None = None
    adds: type[Entry] | None = None

    @property
    def impact_key(self) -> str:
        """Its name among the measured figures. A deck is measured, and gone through, as a whole."""
        if self.entry and self.topic in _DECKS.values():
            return SECTIONS[type(self.entry)]
        return self.key


_LOOK_UP = "Find it in your rulebook, and compare."
_FIXED_STEPS = (
    BoxStep(
        "widths",
        StepTopic.MEASURING,
        "The disks’ widths",
        "Measure across one disk of each size. A flip moves a disk by its own width.",
        ("small_diameter", "medium_diameter", "large_diameter"),
    ),
    BoxStep(
        "ruler",
        StepTopic.MEASURING,
        "The range ruler",
        "Measure from the start of your range ruler to the far end of each band.",
        RANGE_SETTINGS,
        ("short-range", "medium-range", "long-range"),
    ),
    BoxStep(
        "die",
        StepTopic.MEASURING,
        "The battle die",
        "Turn one battle die over, and count the faces of each kind.",
        DIE_SETTINGS,
    ),
    BoxStep(
        "zones",
        StepTopic.MEASURING,
        "The back of a deployment card",
        "Measure the side of a deployment card that lies along the table’s edge. Then read its back.",
        ("zone_width", *PLAIN_ZONE_SETTINGS),
    ),
    BoxStep(
        "scoring",
        StepTopic.RULEBOOK,
        "Scoring",
        "Look up how the winner is found after the last round.",
        ("kills_score", "points_per_kill"),
    ),
    BoxStep(
        "placing-terrain",
        StepTopic.RULEBOOK,
        "Placing terrain",
        "Look up how terrain is placed during set-up.",
        ("terrain_each_of_two", "terrain_each_of_more", "terrain_gap"),
    ),
    BoxStep(
        "published-numbers",
        StepTopic.RULEBOOK,
        "Field, rounds and army limits",
        "These come from published sources, so they should be right already.",
        ("field_size", "rounds", "small_copies", "medium_copies", "large_copies", "elites"),
    ),
    BoxStep(
        "missing-disks",
        StepTopic.DISKS,
        "The missing disks",
        "Sort the core box’s disks by race, and count them against this list.",
        adds=Disk,
    ),
    BoxStep(
        "missing-keywords",
        StepTopic.KEYWORDS,
        "Keywords that we lack",
        "These are all the keywords that we know. If your rulebook lists another, add it here.",
        adds=KeywordDefinition,
    ),
)
# Terms that a rulebook explains together, and that so share a step.
_TERM_GROUPS = {
    "Swift and slow": ("swift-attack", "swift-counter", "slow-attack", "slow-counter"),
    "Impact and guard": ("impact", "guard"),
    "Resistant": ("resistant-physical", "resistant-magic"),
    "Immune": ("immune-physical", "immune-magic", "immune-fear", "immune-ranged"),
    "Terrain and sight": ("blocks-sight", "high-ground", "target"),
    "Scatters and criticals": ("scatter", "critical"),
    "Command cards": ("steady", "devious", "bold", "battle-ability"),
    "Flipping, reinforcing and healing": ("flip", "reinforce", "heal"),
    "Holding ground": ("hold", "control"),
}
# The switches that are no part of a term: a title, and the rule with the switch off and on. A title
# that stated one of them would leave it unclear which "That is right" agrees with.
_SWITCHES = {
    "wound_must_exceed": (
        "Taking a wound",
        "A disk is wounded when its damage reaches its toughness",
        "A disk is wounded only when its damage is more than its toughness",
    ),
    "kills_score": (
        "Scoring",
        "Only the objective scores",
        "Destroyed disks score, as well as the objective",
    ),
    "disks_block_sight": (
        "Disks and sight",
        "Only terrain blocks sight",
        "Disks block sight, as terrain does",
    ),
    "melee_untyped": (
        "The type of melee damage",
        "Melee damage is physical, so resistance to that counts",
        "Melee damage has no type",
    ),
    "duplicate_cards": (
        "Two of one command card",
        "An army’s command cards must all be different",
        "An army may take a command card twice",
    ),
    "zones_must_be_filled": (
        "Filling the zones",
        "A player may stop deploying once the heroes are down",
        "Zones must be filled, while a player has disks and there is room",
    ),
}


def readings_of(setting: Setting) -> dict[Any, str]:
    """The words for each value of a setting that is a choice between readings, or else nothing."""
    if setting.name in _SWITCHES:
        return dict(zip((False, True), _SWITCHES[setting.name][1:], strict=True))
    choices = setting.choices if setting.is_reading else {}
    return {value: f"{setting.title} {words}" for value, words in choices.items()}


def box_steps(catalogue: Catalogue) -> list[BoxStep]:
    """Every step, with those that change the most results first."""
    impacts = measured_impacts()
    steps = [*rules_steps(), *_entry_steps(catalogue)]
    # What was not measured comes last.
    return sorted(steps, key=lambda step: -impacts.get(step.impact_key, -1))


@cache
def measured_impacts() -> dict[str, float]:
    """For each `impact_key`, the share of simulated games that another answer gave to the other side."""
    figures = json.loads((data_folder() / IMPACT_FILE).read_bytes())
    return {key: changed / figures["games"] for key, changed in figures["winners_changed"].items()}


@cache
def rules_steps() -> tuple[BoxStep, ...]:
    """The steps that are the same in every library. Each setting and each assumed term is in just one."""
    steps = [*_FIXED_STEPS, *_term_steps()]
    asked = {name for step in steps for name in step.settings}
    others = (setting for setting in SETTINGS.values() if setting.name not in asked)
    for setting in others:
        title = _SWITCHES.get(setting.name, (setting.title,))[0]
        steps.append(BoxStep(setting.name, StepTopic.RULEBOOK, title, _LOOK_UP, (setting.name,)))
    return tuple(steps)


def _term_steps() -> Iterator[BoxStep]:
    shipped = shipped_catalogue()
    grouped = {key for keys in (*_TERM_GROUPS.values(), *(s.terms for s in _FIXED_STEPS)) for key in keys}
    singles = {
        term.name.removesuffix(" X"): (key,)
        for key, term in glossary(shipped).items()
        if term.assumed and key not in grouped
    }
    for title, keys in (_TERM_GROUPS | singles).items():
        topic = StepTopic.KEYWORDS if keys[0] in shipped.keywords else StepTopic.RULEBOOK
        settings = tuple(setting.name for setting in SETTINGS.values() if setting.term in keys)
        yield BoxStep(keys[0], topic, title, _LOOK_UP, settings, keys)


def _entry_steps(catalogue: Catalogue) -> Iterator[BoxStep]:
    for kind in SECTIONS:
        for entry in catalogue.section(kind).values():
            shipped = shipped_catalogue().version_of(entry)
            if shipped and kind in _DECKS:
                yield BoxStep(entry_key(entry), _DECKS[kind], entry.name, _card_prompt(entry), entry=entry)
            elif standing(entry) != "shipped" and not (shipped and kind is KeywordDefinition):
                prompt = "You entered this yourself. Is it just as it is in your box?"
                yield BoxStep(entry_key(entry), StepTopic.CORRECTIONS, entry.name, prompt, entry=entry)


def _card_prompt(card: Entry) -> str:
    if card.is_checked:
        return "You have checked this one. Change it here if you find a slip."
    if isinstance(card, TerrainCard):
        return "Measure the piece at its widest and deepest, and read its card. The outline is our own."
    if card.origin == "house":
        return "We made this card up. Take a real one that you have not entered yet, and type it in instead."
    return f"Find the card that is most like this one. {card.note}"
