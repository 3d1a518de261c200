"""What comes in a box: races, disks, cards and terrain."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from builder.model.abilities import (
    COMMAND_TRIGGERS,
    DEPLOYMENT_TRIGGERS,
    DISK_TRIGGERS,
    STANDING_TRIGGERS,
    Abilities,
    RangedAttack,
    require_triggers,
)
from builder.model.base import Frozen, Id, Many, Name, Point, Prose, Small
from builder.model.effects import Keyword, Special
from builder.model.emblem import Emblem
from builder.model.goals import Goal
from builder.model.photo import Photo
from builder.model.selectors import Ids
from builder.model.terms import Faction, Range, Size, Strategy, TerrainKeyword, TerrainRule, Trait

# The id that stands for the reverse of any deployment card.
PLAIN_ZONE = "plain"

Outline = Annotated[Many[Point], Field(min_length=3, max_length=200)]
Texture = Literal[
    "woods", "water", "swamp", "hill", "rocks", "gully", "cave", "mine", "building", "ruin", "graveyard",
    "field",
]  # fmt: skip


class Entry(Frozen):
    """Anything that a pack holds.

    `aliases` are other names that lists use, such as the Spanish one. `note` says what is assumed.
    In a battle, one army's own version of an entry has an id of its own, and `variant_of` is the usual one.
    `origin` is `published`, `partly-known` (known facts completed by us) or `house` (our or the user's own),
    or `checked` once an owner has confirmed it against the box, or entered it from there.
    """

    id: Id
    name: Name
    aliases: Annotated[Many[Name], Field(max_length=20)] = ()
    origin: Literal["published", "partly-known", "house", "checked"] = "house"
    note: Prose = ""
    variant_of: Id | None = None

    @property
    def is_checked(self) -> bool:
        return self.origin == "checked"

    @property
    def original_id(self) -> str:
        """The id that armies, abilities and goals know it by."""
        return self.variant_of or self.id

    @property
    def has_photo(self) -> bool:
        return False

    def with_photos_of(self, other: Self | None) -> Self:
        """The same entry with the pictures of another version of it, or with none."""
        return self

    def without_photos(self) -> Self:
        return self.with_photos_of(None) if self.has_photo else self

    def without_looks(self) -> Self:
        """Less what only changes how it is drawn, for comparing two versions."""
        return self.without_photos()


class PicturedEntry(Entry):
    """A disk or card, which can bear a player's own picture."""

    photo: Photo | None = None

    @property
    def has_photo(self) -> bool:
        return self.photo is not None

    def with_photos_of(self, other: Self | None) -> Self:
        return self.model_copy(update={"photo": other and other.photo})


class Race(Entry):
    """`adjective` goes before "disk": "Dwarf"."""

    adjective: Name
    faction: Faction
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    core: bool = False


class Disk(PicturedEntry):
    """A hero has the hero trait, and its `points` are recruitment points. A stat of None is a dash.

    `box` names the shipped box that it comes in, for a disk that the shipped data lacks.
    With no `emblem`, it has the shipped disk's, or one that suits its traits.
    """

    race: Id
    size: Size
    points: Annotated[int, Field(ge=1, le=99)]
    command: Annotated[int, Field(ge=0, le=9)] = 0
    movement: Annotated[int, Field(ge=0, le=20)] | None
    attack: Small | None
    counter: Small | None
    toughness: Annotated[int, Field(ge=1, le=99)]
    stamina: Annotated[int, Field(ge=0, le=9)] = 0
    unique: bool = False
    copies: Small = 1
    box: Id | None = None
    traits: Many[Trait] = ()
    tags: Ids = ()
    keywords: Annotated[Many[Keyword], Field(max_length=20)] = ()
    ranged: Annotated[Many[RangedAttack], Field(max_length=6)] = ()
    abilities: Abilities = ()
    emblem: Emblem | None = None

    @model_validator(mode="after")
    def _has_disk_triggers(self) -> Self:
        require_triggers(self.abilities, DISK_TRIGGERS, "a disk")
        return self

    @property
    def is_hero(self) -> bool:
        return "hero" in self.traits

    @property
    def is_elite(self) -> bool:
        return "elite" in self.traits

    @property
    def is_launched(self) -> bool:
        """Whether it enters the field only by a summon."""
        effects = (effect for a in self.abilities if a.select.pick == "self" for effect in a.effects)
        return any(isinstance(effect, Special) and effect.rule == "launched" for effect in effects)

    def without_looks(self) -> Self:
        return self.model_copy(update={"photo": None, "emblem": None}) if self.photo or self.emblem else self


class CommandCard(PicturedEntry):
    """`race` or `faction` restricts who may take it."""

    activations: Annotated[int, Field(ge=1, le=20)]
    strategy: Strategy
    race: Id | None = None
    faction: Faction | None = None
    copies: Small = 1
    abilities: Abilities = ()

    @model_validator(mode="after")
    def _has_command_triggers(self) -> Self:
        require_triggers(self.abilities, COMMAND_TRIGGERS, "a command card")
        return self


class DeploymentCard(PicturedEntry):
    disks: Annotated[int, Field(ge=1, le=20)]
    range: Range
    abilities: Abilities = ()

    @model_validator(mode="after")
    def _has_zone_triggers(self) -> Self:
        require_triggers(self.abilities, DEPLOYMENT_TRIGGERS, "a deployment card")
        return self


class ScenarioCard(PicturedEntry):
    """Face up, its abilities apply to everyone; face down, its objective is one player's secret."""

    abilities: Abilities
    objective_name: Name
    objective: Goal

    @model_validator(mode="after")
    def _has_standing_triggers(self) -> Self:
        require_triggers(self.abilities, STANDING_TRIGGERS, "a scenario card")
        return self


class TerrainSide(Frozen):
    name: Name
    texture: Texture = "field"
    keywords: Many[TerrainKeyword] = ()
    rules: Many[TerrainRule] = ()
    abilities: Abilities = ()
    photo: Photo | None = None

    @model_validator(mode="after")
    def _has_standing_triggers(self) -> Self:
        require_triggers(self.abilities, STANDING_TRIGGERS, "terrain")
        return self


class TerrainCard(Entry):
    """`outline` is the first side's, in millimetres around its centre. The second is its mirror image."""

    outline: Outline
    sides: Annotated[Many[TerrainSide], Field(min_length=1, max_length=2)]

    @property
    def has_photo(self) -> bool:
        return any(side.photo for side in self.sides)

    def with_photos_of(self, other: Self | None) -> Self:
        """A picture of another outline would not fit, so it is left out."""
        photos = [side.photo for side in other.sides] if other and other.outline == self.outline else []
        pairs = zip(self.sides, [*photos, None, None], strict=False)
        return self.model_copy(update={"sides": tuple(side.but(photo=photo) for side, photo in pairs)})
