"""The rules settings in the form that play reads fastest."""

from typing import Final, final, get_args

from builder.model.rules import Rules
from builder.model.vocabulary.keywords.readings import FlankReading
from builder.model.vocabulary.terms import DamageType, Face, Range

# Range bands are counted from short.
BANDS: Final[tuple[Range, ...]] = get_args(Range)
SHORT: Final = 0
SIEGE: Final = 3
ANY_DISTANCE: Final = 1e9


@final
class Ruleset:
    """The rules settings as plain numbers and lengths. A number that its reading does not use is 0."""

    def __init__(self, rules: Rules) -> None:
        self.model = rules
        self.ranges: list[float] = [min(rules.reach(band), ANY_DISTANCE) for band in BANDS]
        self.wound_margin: int = 1 if rules.wound_must_exceed else 0
        self.points_per_kill: int = rules.points_per_kill if rules.kills_score else 0
        self.disks_block_sight: bool = rules.disks_block_sight
        self.empowered_until_wounded: bool = rules.empowered_until_wounded
        self.zones_must_be_filled: bool = rules.zones_must_be_filled
        self.losing_bonus_wounds: bool = rules.losing_bonus_wounds
        self.melee_damage: DamageType = "untyped" if rules.melee_untyped else "physical"
        self.siege_minimum: float = rules.siege_minimum
        self.zone_width: float = rules.zone_width
        self.terrain_gap: float = self.length(rules.terrain_gap)
        self.battle_die: list[Face] = rules.battle_die
        self.hit_chance: float = rules.hit_chance(chaos_hits=False)
        self.chaos_hit_chance: float = rules.hit_chance(chaos_hits=True)
        self.scatter_range: float = self.length(rules.scatter_range)
        self.empower_bonus: int = rules.empower_bonus
        self.resistance: int = rules.resistance
        self.fear_slows: bool = rules.fear_reading == "slows"
        self.fear_penalty: int = 0 if self.fear_slows else rules.fear_penalty
        self.fear_on_attack: int = 0 if rules.fear_reading == "weakens-counter" else self.fear_penalty
        self.fear_on_counter: int = 0 if rules.fear_reading == "weakens-attack" else self.fear_penalty
        self.frenzy_attacks_all: bool = rules.frenzy_reading != "more-attack"
        self.frenzy_counters_all: bool = rules.frenzy_reading == "strikes-all"
        self.frenzy_bonus: int = 0 if self.frenzy_attacks_all else rules.frenzy_bonus
        self.scout_flips: int = rules.scout_flips
        self.relentless_flips: int = rules.relentless_flips
        self.relentless_is_free: bool = rules.relentless_reading == "free-flips"
        self.relentless_never_stops: bool = rules.relentless_reading == "never-stops"
        self.unstable_on: int = rules.unstable_on
        self.magic_band: int = BANDS.index(rules.magic_range)
        self.magic_is_action: bool = rules.magic_reading == "action"
        self.stealth_range: float = self.length(rules.stealth_range)
        self.flank_range: float = self.length(rules.flank_range)
        self.flank_reading: FlankReading = rules.flank_reading
        self.emplace_range: float = self.length(rules.emplace_range)
        self.rough_cost: int = 0 if rules.rough_reading == "ends-move" else rules.rough_cost
        self.cover_hits: int = rules.cover_hits if rules.cover_reading == "cancels-hits" else 0
        self.cover_dice: int = rules.cover_hits if rules.cover_reading == "fewer-dice" else 0
        self.cover_damage: int = rules.cover_hits if rules.cover_reading == "less-damage" else 0
        self.defensive_bonus: int = rules.defensive_bonus
        self.dangerous_damage: int = rules.dangerous_damage

    def length(self, band: Range) -> float:
        return self.ranges[BANDS.index(band)]

    def reach(self, band: int, longer: bool) -> float:
        """A band's length, or the next band's if `longer`."""
        return self.ranges[band + 1 if longer and band < SIEGE else band]
