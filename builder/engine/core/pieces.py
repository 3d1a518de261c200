"""What is on and around the table: disks, zones, terrain and players."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Final, assert_never, final

from mypy_extensions import i64

from builder.engine.core.geometry import Box, Polygon, distance, placed_outline
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.components import (
    CardSpec,
    DiskSpec,
    Objective,
    TerrainSideSpec,
    TerrainSpec,
    ZoneSpec,
)
from builder.engine.specs.flag_types import TerrainFlags
from builder.engine.specs.story import AreaSpec, Scope
from builder.model.battle_kinds import DiskPlace
from builder.model.vocabulary.terms import Edge

NOBODY: Final = -1
# The team of the disks that nobody owns.
NEUTRAL: Final = 4
UNCHECKED: Final = -1

# Where a disk is, as an index into `PLACES`.
FIELD: Final = 0
RESERVE: Final = 1
CASUALTY: Final = 2
WAITING: Final = 3
ABSENT: Final = 4
ESCAPED: Final = 5
HIDDEN: Final = 6
PLACES: Final[tuple[DiskPlace, ...]] = (
    "field",
    "reserve",
    "casualties",
    "waiting",
    "absent",
    "escaped",
    "hidden",
)
_NO_ABILITIES: Final[list[AbilitySpec]] = []


@final
class Aura:
    """An ability that always holds, and its source: a disk, a player's card, terrain or the scenario.

    A named rule's has its `scope`.
    """

    def __init__(
        self,
        ability: AbilitySpec,
        disk: int = NOBODY,
        player: int = NOBODY,
        card: int = NOBODY,
        piece: int = NOBODY,
        scope: Scope | None = None,
    ) -> None:
        self.ability = ability
        self.disk = disk
        self.player = player
        self.card = card
        self.piece = piece
        self.scope = scope


@final
class GameDisk:
    """One disk in a game: where it is, and the tokens and effects on it.

    `id` is its index in the state's disks. A disk with a greater `height` landed later, so lies higher.
    `pieces` has a bit for each terrain piece that it is on, and `ground` has their flags together.
    `lasting_effects` are the abilities on it until the round ends. `token` is the index of the one that it
    carries, and `entry` where it must come on. A neutral disk's `owner` is NOBODY.

    Read its current numbers with `stats.profile_of`, which keeps them in `profile`, and what they were made
    from in `abilities`.
    """

    __slots__ = (
        "abilities",
        "activated",
        "arrives",
        "auras",
        "checked_penalty", "damage", "empowered",
        "entry",
        "fresh_until",
        "ground",
        "height",
        "id",
        "killer",
        "lasting_effects",
        "minds_place",
        "owner",
        "pieces",
        "pinned_by",
        "pins",
        "place",
        "poisoned",
        "profile",
        "radius",
        "returned",
        "spec",
        "team",
        "token",
        "volatile",
        "wounds",
        "x",
        "y",
    )  # fmt: skip

    def __init__(self, disk_id: int, spec: DiskSpec, owner: int, team: int) -> None:
        self.id = disk_id
        self.spec = spec
        self.owner: i64 = owner
        self.team: i64 = team
        self.radius = spec.radius
        self.place: i64 = RESERVE
        self.arrives = 0
        self.entry: AreaSpec | None = None
        self.token = NOBODY
        self.x = 0.0
        self.y = 0.0
        self.height = 0
        self.pins: tuple[int, ...] = ()
        self.pinned_by: tuple[int, ...] = ()
        self.pieces = 0
        self.ground: TerrainFlags = terrain_flags.NONE
        self.damage = 0
        # Its toughness penalty when its damage was last checked for a wound, or UNCHECKED.
        self.checked_penalty = 0
        self.wounds = 0
        self.activated = False
        self.empowered = False
        self.poisoned = False
        self.returned = False
        # The team that its destruction counts for, or NOBODY if it counts for every opponent.
        self.killer = NOBODY
        self.lasting_effects: tuple[AbilitySpec, ...] = ()
        self.auras: tuple[Aura, ...] = ()
        # Whether an aura on it can come or go though neither it nor the aura's disk is marked as changed.
        self.volatile = False
        # Whether one can come or go when it moves, or when its pins change.
        self.minds_place = False
        self.abilities = _NO_ABILITIES
        self.profile = spec.printed
        self.fresh_until: i64 = -1

    def copy(self) -> "GameDisk":
        twin = GameDisk(self.id, self.spec, self.owner, self.team)
        twin.place = self.place
        twin.arrives = self.arrives
        twin.entry = self.entry
        twin.token = self.token
        twin.x = self.x
        twin.y = self.y
        twin.height = self.height
        twin.pins = self.pins
        twin.pinned_by = self.pinned_by
        twin.pieces = self.pieces
        twin.ground = self.ground
        twin.damage = self.damage
        twin.checked_penalty = self.checked_penalty
        twin.wounds = self.wounds
        twin.activated = self.activated
        twin.empowered = self.empowered
        twin.poisoned = self.poisoned
        twin.returned = self.returned
        twin.killer = self.killer
        twin.lasting_effects = self.lasting_effects
        twin.auras = self.auras
        twin.volatile = self.volatile
        twin.minds_place = self.minds_place
        twin.abilities = self.abilities
        twin.profile = self.profile
        twin.fresh_until = self.fresh_until
        return twin

    def key(self, with_activation_token: bool) -> Hashable:
        """Equal for copies of this disk that would play alike. `GameState.key` says more."""
        return (
            self.place, self.x, self.y, self.height, self.damage, self.wounds, self.empowered, self.poisoned,
            self.returned, self.killer, self.lasting_effects, with_activation_token and self.activated,
            self.checked_penalty if self.damage else 0, self.token,
        )  # fmt: skip

    def gap(self, other: "GameDisk") -> float:
        """The range from edge to edge; 0 for disks that overlap."""
        length = distance(self.x, self.y, other.x, other.y) - self.radius - other.radius
        return length if length > 0.0 else 0.0

    def is_within(self, gap: float, other: "GameDisk") -> bool:
        dx = other.x - self.x
        dy = other.y - self.y
        reach = gap + self.radius + other.radius
        return dx * dx + dy * dy <= reach * reach


def edge_strip(table: Box, edge: Edge, depth: float) -> Box:
    """The part of the table within `depth` of an edge."""
    if edge == "south":
        return Box(0.0, table.bottom - depth, table.right, table.bottom)
    if edge == "north":
        return Box(0.0, 0.0, table.right, depth)
    if edge == "west":
        return Box(0.0, 0.0, depth, table.bottom)
    if edge == "east":
        return Box(table.right - depth, 0.0, table.right, table.bottom)
    assert_never(edge)


def runs_across(edge: Edge) -> bool:
    return edge in ("south", "north")


@final
class GameZone:
    """A deployment zone on the field, `inset` from an edge.

    `along` is its middle's x, or its y on the west or east edge.
    """

    def __init__(
        self,
        spec: ZoneSpec,
        owner: int,
        edge: Edge,
        along: float,
        width: float,
        table: Box,
        inset: float = 0.0,
    ) -> None:
        self.spec = spec
        self.owner = owner
        self.edge: Edge = edge
        self.along = along
        box = edge_strip(table, edge, spec.depth + inset).clipped(table)
        if edge == "south":
            box.bottom = max(box.top, box.bottom - inset)
        elif edge == "north":
            box.top = min(box.bottom, inset)
        elif edge == "west":
            box.left = min(box.right, inset)
        else:
            box.right = max(box.left, box.right - inset)
        if runs_across(edge):
            self.box = Box(along - width / 2.0, box.top, along + width / 2.0, box.bottom)
        else:
            self.box = Box(box.left, along - width / 2.0, box.right, along + width / 2.0)


@lru_cache(maxsize=128)
def _shape_of(card: TerrainSpec, side: int, x: float, y: float, angle: float) -> Polygon:
    """Remembered, since a piece is checked more than once, and every game tries the same points for room."""
    return placed_outline(card.outline, side, x, y, angle)


@lru_cache(maxsize=512)
def turned_box(card: TerrainSpec, side: int, angle: float) -> Box:
    """The box round a piece that is laid with its middle at (0, 0). It is shared, so only read it."""
    return placed_outline(card.outline, side, 0.0, 0.0, angle).box


@final
class Terrain:
    """A terrain piece on the field. `name` is what goals call it."""

    def __init__(self, card: TerrainSpec, side: int, x: float, y: float, angle: float, name: str) -> None:
        self.card = card
        self.side = side
        self.x = x
        self.y = y
        self.angle = angle
        self.name = name
        self.spec: TerrainSideSpec = card.sides[side]
        self.flags = self.spec.flags
        self.shape: Polygon = _shape_of(card, side, x, y, angle)


@final
class Player:
    """One seat's player: its cards and objectives.

    `hand` and `chosen` index `cards`, and so does `leads`, which has the first that it showed in each round.
    `tallies` has, for each objective, what it has counted so far.
    """

    __slots__ = (
        "cards",
        "chosen",
        "edge",
        "hand",
        "id",
        "leads",
        "objectives",
        "out",
        "tallies",
        "team",
        "zone_cards",
    )

    def __init__(self, player_id: int, team: int, edge: Edge, cards: list[CardSpec]) -> None:
        self.id: i64 = player_id
        self.team: i64 = team
        self.edge: Edge = edge
        self.cards = cards
        self.hand: tuple[int, ...] = ()
        self.chosen = NOBODY
        self.leads: tuple[int, ...] = ()
        self.out = False
        self.zone_cards: tuple[ZoneSpec, ...] = ()
        self.objectives: tuple[Objective, ...] = ()
        self.tallies: tuple[int, ...] = ()

    def copy(self) -> "Player":
        twin = Player(self.id, self.team, self.edge, self.cards)
        twin.hand = self.hand
        twin.chosen = self.chosen
        twin.leads = self.leads
        twin.out = self.out
        twin.zone_cards = self.zone_cards
        twin.objectives = self.objectives
        twin.tallies = self.tallies
        return twin

    def key(self) -> Hashable:
        """Equal for copies of this player that would play alike. `GameState.key` says more."""
        return self.hand, self.chosen, self.leads, self.out, self.zone_cards, self.objectives, self.tallies

    def add_objective(self, objective: Objective) -> None:
        self.objectives = (*self.objectives, objective)
        self.tallies = (*self.tallies, 0)
