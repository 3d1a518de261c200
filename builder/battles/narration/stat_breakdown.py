"""A disk's stats as they are now, and why."""

from typing import NamedTuple

from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.rules.stats import abilities_on, is_afraid, melee_strength, profile_of
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.profile import DASH
from builder.engine.state import GameState
from builder.english.abilities import Holder, describe
from builder.english.words import signed


class StatBreakdown(NamedTuple):
    """One of a disk's stats, as printed and as it is now, with the causes of any difference.

    None is a dash. For attack and counter, `current` is what the disk would strike with where it lies.
    """

    name: str
    printed: int | None
    current: int | None
    causes: tuple[str, ...] = ()

    def __str__(self) -> str:
        printed, current = ("–" if value is None else value for value in (self.printed, self.current))
        why = f" (printed {printed}, {', '.join(self.causes)})" if self.causes else ""
        return f"{self.name.capitalize()} {current}{why}"


class StatCause(NamedTuple):
    """One reason for a change: its words, how much it adds, and its term in the glossary if it has one."""

    text: str
    amount: int = 0
    term: str = ""


class LastingEffect(NamedTuple):
    """A lasting effect on a disk: the disk, card or terrain that it comes from, and its text."""

    source: str
    text: str


def current_stats(state: GameState, number: int) -> list[StatBreakdown]:
    """Movement, attack, counter and toughness."""
    disk = state.disks[number]
    profile = profile_of(state, disk)
    values = {
        "movement": profile.movement,
        "attack": melee_strength(state, disk, True),
        "counter": melee_strength(state, disk, False),
        "toughness": profile.toughness,
    }
    stats = []
    for name, value in values.items():
        printed = getattr(disk.spec.model, name)
        causes = () if printed is None else tuple(cause.text for cause in stat_causes(state, disk, name))
        stats.append(StatBreakdown(name, printed, None if value == DASH else value, causes))
    return stats


def stat_causes(state: GameState, disk: GameDisk, stat: str) -> list[StatCause]:
    rules, abilities = state.rules, abilities_on(state, disk)
    modifiers = [modifier for ability in abilities for modifier in ability.modifiers]
    harmless = [modifier.source for modifier in modifiers if modifier.flag == disk_flags.HARMLESS_DEFENDER]
    if stat == "counter" and harmless:
        return [StatCause(f"none when defending, from {harmless[0]}")]
    causes = []

    def add(amount: int, words: str, term: str = "") -> None:
        causes.append(StatCause(f"{signed(amount)} {words}", amount, term))

    if disk.empowered and stat != "movement":
        add(rules.empower_bonus, "empowered", "empowered")
    for modifier in modifiers:
        if modifier.stat == stat:
            floor = f", to no less than {modifier.minimum}" if modifier.minimum else ""
            own = "their own ability" if disk.spec.is_hero else "its own ability"
            source = own if modifier.source == disk.spec.name else modifier.source
            add(modifier.amount.plus, f"from {source}{floor}")
    if stat == "counter" and disk.ground & terrain_flags.DEFENSIVE:
        add(rules.defensive_bonus, "from defensive terrain", "defensive")
    if stat == "attack" and rules.frenzy_bonus and profile_of(state, disk).flags & disk_flags.FRENZY:
        add(rules.frenzy_bonus, "from frenzy", "frenzy")
    fear = {"attack": rules.fear_on_attack, "counter": rules.fear_on_counter}.get(stat)
    if fear and is_afraid(state, disk):
        add(-fear, "from fear", "fear")
    return causes


def lasting_effects(state: GameState, number: int) -> list[LastingEffect]:
    """Every lasting effect on a disk now, which covers the keywords that it has gained or lost."""
    return [
        LastingEffect(ability.name, ability_text(state, ability))
        for ability in abilities_on(state, state.disks[number])
    ]


def ability_text(state: GameState, ability: AbilitySpec) -> str:
    return describe(ability.model, state.matchup.components.catalogue, _holder(state, ability))


def _holder(state: GameState, ability: AbilitySpec) -> Holder:
    if any(ability in zone.spec.abilities for zone in state.zones):
        return "deployment"
    if any(ability in card.abilities for player in state.players for card in player.cards):
        return "command"
    for aura in state.auras:
        if aura.ability is ability and aura.disk == NOBODY:
            return "scenario" if aura.piece == NOBODY else "terrain"
    return "disk"
