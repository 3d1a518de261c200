"""The named settings of the rules. Their shipped values are in data/rules.json."""

from functools import cache
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from builder.model.base import Frozen, data_folder
from builder.model.vocabulary.keywords import readings
from builder.model.vocabulary.terms import Face, Range, Size

Length = Annotated[float, Field(ge=10, le=3000)]
Number = Annotated[int, Field(ge=0, le=20)]


def _one_complaint(value: object, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise ValueError("it should be a number, a word, true or false") from None


# Some of the settings, by name.
SettingValues = dict[str, Annotated[bool | int | float | str, WrapValidator(_one_complaint)]]

RANGE_SETTINGS = ("short_range", "medium_range", "long_range")
PLAIN_ZONE_SETTINGS = ("plain_zone_disks", "plain_zone_range")


def _setting(group: str, title: str, *, assumed: bool = True, term: str = "", default: Any = ...) -> Any:
    """`default` is for a setting that older battles lack: it is how they were played."""
    return Field(default, title=title, json_schema_extra={"group": group, "assumed": assumed, "term": term})


def _reading(term: str, rivals: Any) -> Any:
    return _setting("What keywords do", term.capitalize(), term=term, default=get_args(rivals)[0])


class Rules(Frozen):
    """The rules settings. Lengths are in millimetres.

    A setting is `assumed` where the published wording was not available.
    """

    wound_must_exceed: bool = _setting("Switches", "A wound needs damage above toughness", assumed=False)
    kills_score: bool = _setting("Switches", "Destroyed disks score as well as objectives")
    disks_block_sight: bool = _setting("Switches", "Disks block sight")
    empowered_until_wounded: bool = _setting(
        "Switches", "Empowerment lasts until the disk is wounded", term="empowered"
    )
    melee_untyped: bool = _setting("Switches", "Melee damage is untyped, not physical")
    duplicate_cards: bool = _setting("Switches", "An army may take a command card twice")
    zones_must_be_filled: bool = _setting("Switches", "Zones must be filled when deploying")
    losing_bonus_wounds: bool = _setting(
        "Switches", "Losing a toughness bonus can wound", term="toughness-bonus"
    )

    field_size: Annotated[float, Field(ge=400, le=3000)] = _setting(
        "Lengths", "Side of the field", assumed=False
    )
    small_diameter: Length = _setting("Lengths", "Diameter of a small disk")
    medium_diameter: Length = _setting("Lengths", "Diameter of a medium disk")
    large_diameter: Length = _setting("Lengths", "Diameter of a large disk")
    short_range: Length = _setting("Lengths", "Short range")
    medium_range: Length = _setting("Lengths", "Medium range")
    long_range: Length = _setting("Lengths", "Long range")
    siege_minimum: Annotated[float, Field(ge=0, le=3000)] = _setting(
        "Lengths", "Least range of a siege shot", term="siege-range"
    )
    zone_width: Length = _setting("Lengths", "Width of a deployment zone")

    small_copies: Number = _setting("Armies", "Copies of a small unit per regiment", assumed=False)
    medium_copies: Number = _setting("Armies", "Copies of a medium unit per regiment", assumed=False)
    large_copies: Number = _setting("Armies", "Copies of a large unit per regiment", assumed=False)
    elites: Number = _setting("Armies", "Elite units per regiment", assumed=False)

    rounds: Annotated[int, Field(ge=1, le=20)] = _setting("The game", "Rounds in a game", assumed=False)
    points_per_kill: Number = _setting("The game", "Points for each enemy disk destroyed")
    plain_zone_disks: Annotated[int, Field(ge=1, le=20)] = _setting("The game", "Disks in a plain zone")
    plain_zone_range: Range = _setting("The game", "Depth of a plain zone")
    terrain_each_of_two: Number = _setting("The game", "Terrain pieces each, for two players")
    terrain_each_of_more: Number = _setting("The game", "Terrain pieces each, for three or four")
    terrain_gap: Range = _setting("The game", "Least gap between terrain pieces")

    hit_faces: Annotated[int, Field(ge=1, le=20)] = _setting("Shooting", "Hit faces on the battle die")
    critical_faces: Number = _setting("Shooting", "Critical faces on the battle die")
    scatter_faces: Number = _setting("Shooting", "Scatter faces on the battle die")
    chaos_faces: Number = _setting("Shooting", "Chaos faces on the battle die")
    miss_faces: Number = _setting("Shooting", "Miss faces on the battle die")
    scatter_range: Range = _setting("Shooting", "How far a shot scatters", term="scatter")

    magic_reading: readings.MagicReading = _reading("magic", readings.MagicReading)
    flying_reading: readings.FlyingReading = _reading("flying", readings.FlyingReading)
    flank_reading: readings.FlankReading = _reading("flank", readings.FlankReading)
    fear_reading: readings.FearReading = _reading("fear", readings.FearReading)
    frenzy_reading: readings.FrenzyReading = _reading("frenzy", readings.FrenzyReading)
    relentless_reading: readings.RelentlessReading = _reading("relentless", readings.RelentlessReading)
    cover_reading: readings.CoverReading = _reading("cover", readings.CoverReading)
    rough_reading: readings.RoughReading = _reading("rough", readings.RoughReading)

    empower_bonus: Number = _setting(
        "Keywords", "Empowerment's bonus to attack, counter and toughness", term="empowered"
    )
    resistance: Number = _setting("Keywords", "Damage that resistant takes off", term="resistant-physical")
    fear_penalty: Number = _setting("Keywords", "Attack and counter that fear takes off", term="fear")
    frenzy_bonus: Number = _setting(
        "Keywords", "Attack that frenzy adds, if it does", term="frenzy", default=1
    )
    scout_flips: Number = _setting("Keywords", "Flips that a scout makes after deployment", term="scout")
    relentless_flips: Number = _setting(
        "Keywords", "Flips that relentless allows after landing on an enemy", term="relentless"
    )
    unstable_on: Annotated[int, Field(ge=0, le=6)] = _setting(
        "Keywords", "Highest roll that fails unstable", term="unstable"
    )
    magic_range: Range = _setting("Keywords", "Range of magic", term="magic")
    reanimate_range: Range = _setting("Keywords", "Range of reanimate", term="reanimate")
    stealth_range: Range = _setting("Keywords", "Range from which stealth can be shot", term="stealth")
    flank_range: Range = _setting("Keywords", "How far from an edge flank reinforces", term="flank")
    emplace_range: Range = _setting("Keywords", "How far from enemy zones emplace deploys", term="emplace")

    rough_cost: Number = _setting("Terrain", "Flips that rough terrain costs", term="rough")
    cover_hits: Number = _setting("Terrain", "Hits, dice or damage that cover takes off", term="cover")
    defensive_bonus: Number = _setting("Terrain", "Counter that defensive terrain adds", term="defensive")
    dangerous_damage: Number = _setting("Terrain", "Damage from dangerous terrain", term="dangerous")

    def changes_from(self, other: "Rules") -> dict[str, Any]:
        """The settings that differ, with their values here."""
        return {name: value for name, value in self if value != getattr(other, name)}

    def oddities(self) -> list[str]:
        """Sentences on settings that are allowed, but are unlikely to be meant."""
        checks = (
            (self.short_range < self.medium_range < self.long_range, "The ranges are out of order."),
            (
                self.small_diameter <= self.medium_diameter <= self.large_diameter,
                "The sizes are out of order.",
            ),
            (self.large_diameter <= self.zone_width, "A large disk is wider than a deployment zone."),
        )
        return [sentence for sound, sentence in checks if not sound]

    @property
    def battle_die(self) -> list[Face]:
        """The faces of the battle die."""
        counts: dict[Face, int] = {
            "hit": self.hit_faces,
            "critical": self.critical_faces,
            "scatter": self.scatter_faces,
            "chaos": self.chaos_faces,
            "miss": self.miss_faces,
        }
        return [face for face, count in counts.items() for _ in range(count)]

    def hit_chance(self, *, chaos_hits: bool) -> float:
        """The chance that one battle die hits its target."""
        faces = len(self.battle_die)
        chance = (self.hit_faces + self.critical_faces) / faces
        return chance + self.chaos_faces / faces if chaos_hits else chance

    def diameter(self, size: Size) -> float:
        return {"small": self.small_diameter, "medium": self.medium_diameter, "large": self.large_diameter}[
            size
        ]

    def copies(self, size: Size) -> int:
        return {"small": self.small_copies, "medium": self.medium_copies, "large": self.large_copies}[size]

    def reach(self, band: Range) -> float:
        """The length of a range band; infinite for siege."""
        lengths = {"short": self.short_range, "medium": self.medium_range, "long": self.long_range}
        return lengths.get(band, float("inf"))


@cache
def shipped_rules() -> Rules:
    return Rules.model_validate_json((data_folder() / "rules.json").read_bytes())


class Setting(NamedTuple):
    """How a setting is shown and edited.

    `kind` is bool, int, float for a length, or a Literal. `least` and `most` bound a number. `term` is the
    key of the glossary term that it is part of, if any.
    """

    name: str
    title: str
    group: str
    assumed: bool
    kind: Any
    least: float
    most: float
    term: str

    @property
    def is_reading(self) -> bool:
        """Whether it chooses between the rival readings of a keyword."""
        return self.name.endswith("_reading")

    @property
    def choices(self) -> dict[str, str]:
        """The ranges or readings that it can be, each with its words. Other kinds have none."""
        return {value: readings.READING_WORDS.get(value, value) for value in get_args(self.kind)}


def _described(name: str, field: Any) -> Setting:
    least, most = (
        max((getattr(limit, key, 0) for limit in field.metadata), default=0) for key in ("ge", "le")
    )
    extra = field.json_schema_extra
    return Setting(
        name, field.title, extra["group"], extra["assumed"], field.annotation, least, most, extra["term"]
    )


SETTINGS = {name: _described(name, field) for name, field in Rules.model_fields.items()}
