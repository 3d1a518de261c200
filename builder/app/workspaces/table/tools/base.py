"""What a tool is: the controls for one kind of decision, as plain data for the board and panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from builder.battles.assist.routes import XY, Route
from builder.engine.actions import Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import NOBODY
from builder.model.components import Disk, Entry
from builder.scenarios.layout import MapDisk, MapPiece, MapZone

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace

POINTING = "The arrows move the pointer, and Enter clicks."
READY, TARGET, CHOSEN = "#ffe27a", "#ff6a55", "#ffffff"


class Pointer(NamedTuple):
    """In millimetres. `disks` are those under it, the top one first, and `piece` is the terrain."""

    x: float
    y: float
    disks: tuple[int, ...] = ()
    shift: bool = False
    piece: int = NOBODY


class Ring(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str
    title: str = ""


@dataclass
class Marks:
    """What stays on the field while a tool is in hand. `lit` gives disks a halo of a colour."""

    lit: dict[int, str] = field(default_factory=dict)
    rings: list[Ring] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    dots: list[XY] = field(default_factory=list)
    outlines: list[Sequence[XY]] = field(default_factory=list)


@dataclass
class Intent:
    """What a click would do. With a `why`, it would be refused. If `risky`, the odds are worked out."""

    actions: Sequence[Action] = ()
    words: str = ""
    why: str = ""
    risky: bool = False
    ghosts: Sequence[MapDisk] = ()
    trail: Sequence[XY] = ()
    lit: Sequence[int] = ()
    piece: MapPiece | None = None
    zone: MapZone | None = None


class Offer(NamedTuple):
    """A button. With a `why` it is disabled, and with `choices` it opens a menu of them."""

    title: str
    run: Callable[[], object] | None = None
    hint: str = ""
    checked: bool | None = None
    why: str = ""
    primary: bool = False
    actions: Sequence[Action] = ()
    choices: Sequence["Offer"] = ()


class Tile(NamedTuple):
    """A disk, card or piece to click. With no `picture` it is the back of a card.

    One that `drags` is taken in hand by `run`, so it can also be dropped straight on the field.
    """

    title: str
    picture: Entry | MapPiece | None
    run: Callable[[], object] | None = None
    checked: bool = False
    disk: int = NOBODY
    seat: int = NOBODY
    drags: bool = False
    actions: Sequence[Action] = ()

    @property
    def is_card(self) -> bool:
        return not isinstance(self.picture, Disk | MapPiece)


class Picker(NamedTuple):
    name: str
    choices: Sequence[tuple[str, Any]]
    chosen: Any
    run: Callable[[Any], object]


class Heading(NamedTuple):
    text: str
    role: str = "caption"


# A list is a row of buttons or pickers, or a grid of tiles. A string is a paragraph.
Part = str | Heading | list[Offer] | list[Tile] | list[Picker]


class Tool:
    """The workspace makes a new one for each decision. After changing itself, it calls `table.show_tool`."""

    # For the status bar, when the field is worked by keyboard.
    keys = f"{POINTING} T: next lit place. Tab: the panel."

    def __init__(self, table: "TableWorkspace") -> None:
        self.table = table
        self.match = table.match
        self.reel = table.match.reel

    def parts(self) -> list[Part]:
        """What the panel shows."""
        return []

    def closing(self) -> list[Offer]:
        """The buttons at the panel's foot."""
        return []

    def marks(self) -> Marks:
        return Marks()

    def intent(self, pointer: Pointer) -> Intent:
        return Intent()

    def press(self, pointer: Pointer) -> bool:
        """Whether the press was used."""
        return self.table.carry_out(self.intent(pointer))

    def release(self, pointer: Pointer) -> None:
        pass

    def stops(self) -> list[XY]:
        """The places that a key takes the pointer to, in turn."""
        marks, disks = self.marks(), self.match.frame.disks
        lit = [disks[disk] for disk, colour in marks.lit.items() if colour != CHOSEN]
        middles = [((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in marks.boxes]
        return [*((disk.x, disk.y) for disk in lit if disk.place == "field"), *middles, *marks.dots[:1]]

    def key(self, key: str) -> bool:
        """Whether a key, such as "Esc" or "R", was used."""
        return False

    def ghost(self, disk: int, x: float, y: float) -> MapDisk:
        laid = self.match.game.state.disks[disk]
        return MapDisk(laid.spec.model, laid.owner, x, y)

    def disk_tile(self, disk: int, run: Callable[[], object], checked: bool = False) -> Tile:
        laid = self.match.game.state.disks[disk]
        return Tile(self.reel.cast.disk(disk).name, laid.spec.model, run, checked, disk, laid.owner)

    def travelling(self, disk: int, route: Route) -> Intent:
        start = self.match.game.state.disks[disk]
        return Intent(
            route.actions,
            why=route.why,
            ghosts=[self.ghost(disk, x, y) for x, y in route.landings],
            trail=[(start.x, start.y), *route.landings],
            lit=route.pins,
        )

    def shot(self, disk: int, target: int) -> list[XY]:
        disks = self.match.game.state.disks
        return [(disks[each].x, disks[each].y) for each in (disk, target)]
