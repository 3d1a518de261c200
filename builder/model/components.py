"""What comes in a box: races, keywords, disks, cards and terrain."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from builder.model.base import Frozen, Id, Many, Name, Point, Prose, Small
from builder.model.emblem import Emblem
from builder.model.photo import Photo
from builder.model.terrain_line import TerrainLine
from builder.model.vocabulary.abilities import (
    COMMAND_TRIGGERS,
    DEPLOYMENT_TRIGGERS,
    DISK_TRIGGERS,
    STANDING_TRIGGERS,
    Abilities,
    Ability,
    RangedAttack,
    require_triggers,
)
from builder.model.vocabulary.effects import Keyword, Special
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.keywords.numbers import NumberRole, number_limits, with_number
from builder.model.vocabulary.selectors import Ids
from builder.model.vocabulary.terms import (
    Faction,
    KeywordName,
    Range,
    Size,
    Strategy,
    TerrainKeyword,
    TerrainRule,
    Trait,
)

# The id that stands for the reverse of any deployment card.
PLAIN_ZONE = "plain"
# The keywords of disks and terrain that the engine itself knows.
BUILT_IN_KEYWORDS = frozenset(get_args(KeywordName) + get_args(TerrainKeyword))

Outline = Annotated[Many[Point], Field(min_length=3, max_length=200)]
Texture = Literal[
    "woods", "water", "swamp", "hill", "rocks", "gully", "cave", "mine", "building", "ruin", "graveyard",
    "field", "road", "wall", "bridge", "ford",
]  # fmt: skip


class Entry(Frozen):
    """Anything that a pack holds.

    `aliases` are other names that lists use, such as the Spanish one. `note` says what is assumed.
    `own_rule` is a rule in its author's own words, which is printed and never played.
    In a battle, one army's own version of an entry has an id of its own, and `variant_of` is the usual one.
    `origin` is `published`, `partly-known` (known facts completed by us) or `house` (our or the user's own),
    or `checked` once an owner has confirmed it against the box, or entered it from there.
    """

    __slots__ = ("_hash",)

    id: Id
    name: Name
    aliases: Annotated[Many[Name], Field(max_length=20)] = ()
    origin: Literal["published", "partly-known", "house", "checked"] = "house"
    note: Prose = ""
    own_rule: Prose = ""
    variant_of: Id | None = None

    def __hash__(self) -> int:
        """Worked out once, since entries are deep and many caches are keyed by them. A copy starts afresh."""
        try:
            known: int = object.__getattribute__(self, "_hash")
        except AttributeError:
            object.__setattr__(self, "_hash", known := hash(frozenset(vars(self).items())))
        return known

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


class KeywordDefinition(Entry):
    """A keyword. Its `text`, unless empty, is printed in place of the words made from how it is played.

    With a built-in keyword's id it has only that text, and the rules settings say how it is played. Any other
    is a new keyword for disks, made of `abilities`, in which `number` says what its X stands for. In
    recruiting, a unit that has it `counts_as` that size, and a regiment may take `most_copies` of it.
    """

    text: Annotated[str, Field(max_length=2000)] = ""
    number: NumberRole | None = None
    abilities: Abilities = ()
    counts_as: Size | None = None
    most_copies: Annotated[int, Field(ge=1, le=20)] | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        require_triggers(self.abilities, DISK_TRIGGERS, "a keyword")
        if self.is_built_in and (self.number or self._has_rules):
            raise ValueError(f"the keyword '{self.id}' is built in, so only its text can be changed")
        return self

    @property
    def is_built_in(self) -> bool:
        return self.id in BUILT_IN_KEYWORDS

    @property
    def is_only_printed(self) -> bool:
        return not (self.is_built_in or self._has_rules)

    @property
    def _has_rules(self) -> bool:
        return bool(self.abilities or self.counts_as or self.most_copies)


class GivenKeyword(Frozen):
    """A new keyword on a disk, with the `value` of its X.

    It holds a copy of the keyword, so that the disk plays the same in any file that it travels in. A
    catalogue that has the keyword brings the copy up to date.
    """

    keyword: KeywordDefinition
    value: Annotated[int, Field(ge=1, le=99)] = 1

    @model_validator(mode="after")
    def _is_new(self) -> Self:
        if self.keyword.is_built_in:
            raise ValueError(f"'{self.keyword.id}' is built in, so it goes in the disk's keywords")
        return self

    @property
    def number(self) -> int:
        """The X that is printed and played: the nearest to `value` that the keyword can have."""
        least, most = number_limits(self.keyword.number)
        return min(max(self.value, least), most)

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(with_number(each, self.keyword.number, self.number) for each in self.keyword.abilities)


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
    new_keywords: Annotated[Many[GivenKeyword], Field(max_length=10)] = ()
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
    def played_abilities(self) -> tuple[Ability, ...]:
        """Its own abilities, and then those of its new keywords."""
        if not self.new_keywords:
            return self.abilities
        return (*self.abilities, *(ability for given in self.new_keywords for ability in given.abilities))

    @property
    def recruiting_size(self) -> Size:
        """The size that it counts as in a regiment. Of keywords that disagree, the first holds."""
        for given in self.new_keywords:
            if given.keyword.counts_as:
                return given.keyword.counts_as
        return self.size

    @property
    def most_copies(self) -> int | None:
        """How many of it a regiment may take, if a keyword says so."""
        for given in self.new_keywords:
            if given.keyword.most_copies:
                return given.keyword.most_copies
        return None

    def with_definitions(self, keywords: Mapping[str, KeywordDefinition]) -> Self:
        """With these versions of its new keywords. One army's own version of a disk keeps what it has."""
        if not self.new_keywords or self.variant_of:
            return self
        latest = tuple(
            given.model_copy(update={"keyword": keywords.get(given.keyword.id, given.keyword)})
            for given in self.new_keywords
        )
        return self if latest == self.new_keywords else self.model_copy(update={"new_keywords": latest})

    @property
    def is_launched(self) -> bool:
        """Whether it enters the field only by a summon."""
        effects = (effect for a in self.played_abilities if a.select.pick == "self" for effect in a.effects)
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

    @property
    def is_overlay(self) -> bool:
        return "overlay" in self.rules


class TerrainCard(Entry):
    """A piece of terrain, with either an `outline` or a `line`.

    That is the first side's, in millimetres around its centre. The second is its mirror image.
    """

    outline: Outline | None = None
    line: TerrainLine | None = None
    sides: Annotated[Many[TerrainSide], Field(min_length=1, max_length=2)]

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.outline is None) == (self.line is None):
            raise ValueError("terrain needs either an outline or a line")
        return self

    @property
    def corners(self) -> tuple[Point, ...]:
        """Its outline, or that of its line."""
        return self.line.outline if self.line else self.outline or ()

    def mapped(self, move: Callable[[float, float], Point]) -> Self:
        """The card with each point of its shape moved. A line keeps its width."""
        if self.line:
            return self.but(line=self.line.mapped(move))
        return self.but(outline=tuple(move(x, y) for x, y in self.corners))

    def mirrored(self) -> Self:
        return self.mapped(lambda x, y: (-x or 0, y))

    @property
    def has_photo(self) -> bool:
        return any(side.photo for side in self.sides)

    def with_photos_of(self, other: Self | None) -> Self:
        """A picture of another outline would not fit, so it is left out."""
        photos = [side.photo for side in other.sides] if other and other.corners == self.corners else []
        pairs = zip(self.sides, [*photos, None, None], strict=False)
        return self.model_copy(update={"sides": tuple(side.but(photo=photo) for side, photo in pairs)})
