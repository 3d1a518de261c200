"""What is on and around the table: disks, zones, terrain and players."""

from typing import Final, final

from builder.engine.core.geometry import Box, Polygon, distance, placed_outline
from builder.engine.specs.abilities import Power
from builder.engine.specs.components import CardSpec, DiskSpec, Objective, SideSpec, TerrainSpec, ZoneSpec

NOBODY: Final = -1

# Where a disk is. One that is waiting joins the reserve in a later round; an absent one was taken away.
FIELD: Final = 0
RESERVE: Final = 1
CASUALTY: Final = 2
WAITING: Final = 3
ABSENT: Final = 4
PLACES: Final = ("field", "reserve", "casualties", "waiting", "absent")
_NO_POWERS: Final[list[Power]] = []


@final
class Aura:
    """A power that always holds, and what it comes from: a disk, a player's card, terrain or the scenario."""

    def __init__(
        self, power: Power, disk: int = NOBODY, player: int = NOBODY, card: int = NOBODY, piece: int = NOBODY
    ) -> None:
        self.power = power
        self.disk = disk
        self.player = player
        self.card = card
        self.piece = piece


@final
class Disk:
    """`id` is its index in the state's disks. A disk with a greater `height` landed later, so lies higher.

    `pieces` has a bit for each terrain piece that it is on, and `ground` has their flags together.
    `boons` are the powers on it until the round ends. Read its current numbers with `stats.profile`,
    which keeps them in `profile`, and what they were made from in `powers`.
    """

    __slots__ = (
        "activated", "arrives", "auras", "boons", "damage", "empowered", "fresh_until", "ground", "height",
        "id", "killer", "owner", "pieces", "pinned_by", "pins", "place", "poisoned", "powers", "profile",
        "radius", "returned", "spec", "team", "volatile", "wounds", "x", "y",
    )  # fmt: skip

    def __init__(self, disk_id: int, spec: DiskSpec, owner: int, team: int) -> None:
        self.id = disk_id
        self.spec = spec
        self.owner = owner
        self.team = team
        self.radius = spec.radius
        self.place = RESERVE
        self.arrives = 0
        self.x = 0.0
        self.y = 0.0
        self.height = 0
        self.pins: tuple[int, ...] = ()
        self.pinned_by: tuple[int, ...] = ()
        self.pieces = 0
        self.ground = 0
        self.damage = 0
        self.wounds = 0
        self.activated = False
        self.empowered = False
        self.poisoned = False
        self.returned = False
        # The team that its destruction counts for, or NOBODY if it counts for every opponent.
        self.killer = NOBODY
        self.boons: tuple[Power, ...] = ()
        self.auras: tuple[Aura, ...] = ()
        self.volatile = False
        self.powers = _NO_POWERS
        self.profile = spec.printed
        self.fresh_until = -1

    def copy(self) -> "Disk":
        twin = Disk(self.id, self.spec, self.owner, self.team)
        twin.place = self.place
        twin.arrives = self.arrives
        twin.x = self.x
        twin.y = self.y
        twin.height = self.height
        twin.pins = self.pins
        twin.pinned_by = self.pinned_by
        twin.pieces = self.pieces
        twin.ground = self.ground
        twin.damage = self.damage
        twin.wounds = self.wounds
        twin.activated = self.activated
        twin.empowered = self.empowered
        twin.poisoned = self.poisoned
        twin.returned = self.returned
        twin.killer = self.killer
        twin.boons = self.boons
        twin.auras = self.auras
        twin.volatile = self.volatile
        twin.powers = self.powers
        twin.profile = self.profile
        twin.fresh_until = self.fresh_until
        return twin

    def gap(self, other: "Disk") -> float:
        """The range from edge to edge; 0 for disks that overlap."""
        length = distance(self.x, self.y, other.x, other.y) - self.radius - other.radius
        return length if length > 0.0 else 0.0


def edge_strip(table: Box, edge: str, depth: float) -> Box:
    """The part of the table within `depth` of an edge."""
    if edge == "south":
        return Box(0.0, table.bottom - depth, table.right, table.bottom)
    if edge == "north":
        return Box(0.0, 0.0, table.right, depth)
    if edge == "west":
        return Box(0.0, 0.0, depth, table.bottom)
    return Box(table.right - depth, 0.0, table.right, table.bottom)


def runs_across(edge: str) -> bool:
    return edge in ("south", "north")


@final
class Zone:
    """`along` is its middle's x, or its y on the west or east edge."""

    def __init__(self, spec: ZoneSpec, owner: int, edge: str, along: float, width: float, table: Box) -> None:
        self.spec = spec
        self.owner = owner
        self.along = along
        box = edge_strip(table, edge, spec.depth).clipped(table)
        if runs_across(edge):
            self.box = Box(along - width / 2.0, box.top, along + width / 2.0, box.bottom)
        else:
            self.box = Box(box.left, along - width / 2.0, box.right, along + width / 2.0)


@final
class Terrain:
    """A piece on the field. `name` is what goals call it."""

    def __init__(self, card: TerrainSpec, side: int, x: float, y: float, angle: float, name: str) -> None:
        self.card = card
        self.side = side
        self.x = x
        self.y = y
        self.angle = angle
        self.name = name
        self.spec: SideSpec = card.sides[side]
        self.flags = self.spec.flags
        self.shape: Polygon = placed_outline(card.outline, side, x, y, angle)


@final
class Player:
    """`hand` and `chosen` index `cards`. `tallies` has, for each objective, what past rounds counted."""

    __slots__ = (
        "cards",
        "chosen",
        "edge",
        "hand",
        "id",
        "objectives",
        "out",
        "tallies",
        "team",
        "zone_cards",
    )

    def __init__(self, player_id: int, team: int, edge: str, cards: list[CardSpec]) -> None:
        self.id = player_id
        self.team = team
        self.edge = edge
        self.cards = cards
        self.hand: tuple[int, ...] = ()
        self.chosen = NOBODY
        self.out = False
        self.zone_cards: tuple[ZoneSpec, ...] = ()
        self.objectives: tuple[Objective, ...] = ()
        self.tallies: tuple[int, ...] = ()

    def copy(self) -> "Player":
        twin = Player(self.id, self.team, self.edge, self.cards)
        twin.hand = self.hand
        twin.chosen = self.chosen
        twin.out = self.out
        twin.zone_cards = self.zone_cards
        twin.objectives = self.objectives
        twin.tallies = self.tallies
        return twin

    def pursue(self, objective: Objective) -> None:
        self.objectives = (*self.objectives, objective)
        self.tallies = (*self.tallies, 0)
