"""What a player can do. `decisions` lists the actions that answer each kind of decision."""

from typing import Final, Literal, final

from mypy_extensions import mypyc_attr

from builder.engine.core.geometry import snap
from builder.engine.core.pieces import NOBODY
from builder.model.battle_kinds import ActionKind
from builder.model.vocabulary.terms import Face

# The kinds that need a point. Among a decision's options they stand for all the points there are.
AIMED: Final[tuple[ActionKind, ...]] = ("flip", "place", "zone", "terrain")

# What the sandbox can set on a disk, and where it can send one.
TokenName = Literal["damage", "wounds", "activated", "empowered", "poisoned"]
RemovalPlace = Literal["reserve", "casualties", "absent"]


@final
@mypyc_attr(free_list_len=1)
class Action:
    """An answer to a decision, or a sandbox edit. It is never changed once made.

    Make one with a named constructor, which says what its `option`, `side` and `name` stand for.
    """

    __slots__ = ("angle", "disk", "kind", "name", "option", "side", "target", "x", "y")

    def __init__(
        self,
        kind: ActionKind,
        disk: int = NOBODY,
        target: int = NOBODY,
        option: int = 0,
        x: float = 0.0,
        y: float = 0.0,
        angle: float = 0.0,
        side: int = 0,
        name: str = "",
    ) -> None:
        self.kind: ActionKind = kind
        self.disk = disk
        self.target = target
        self.option = option
        self.x = snap(x)
        self.y = snap(y)
        self.angle = snap(angle)
        self.side = side
        self.name = name

    @staticmethod
    def choose(option: int) -> "Action":
        """Chooses a player or a card, by its number."""
        return Action("choose", option=option)

    @staticmethod
    def lay_zone(card: int, side: int = 0, along: float = 0.0) -> "Action":
        """Lays one of the player's deployment cards, or its reverse (`side` 1), centred on `along`."""
        return Action("zone", option=card, x=along, side=side)

    @staticmethod
    def lay_terrain(card: int, side: int = 0, x: float = 0.0, y: float = 0.0, angle: float = 0.0) -> "Action":
        """Lays one of the components' terrain cards."""
        return Action("terrain", option=card, x=x, y=y, angle=angle, side=side)

    @staticmethod
    def place(disk: int, way: int = 0, x: float = 0.0, y: float = 0.0) -> "Action":
        """Deploys, reinforces or summons a disk. `rules/placement.py` lists the ways."""
        return Action("place", disk, option=way, x=x, y=y)

    @staticmethod
    def activate(disk: int) -> "Action":
        return Action("activate", disk)

    @staticmethod
    def use_ability(disk: int, ability: int = 0) -> "Action":
        """Uses an ability of the command card in a turn, or one of the disk's focus abilities."""
        return Action("ability", disk, option=ability)

    @staticmethod
    def flip(disk: int, x: float = 0.0, y: float = 0.0) -> "Action":
        """One flip, or a flying disk's whole move to any point within its reach."""
        return Action("flip", disk, x=x, y=y)

    @staticmethod
    def shoot(disk: int, target: int, weapon: int = 0) -> "Action":
        return Action("shoot", disk, target, weapon)

    @staticmethod
    def use_magic(disk: int, target: int) -> "Action":
        return Action("magic", disk, target)

    @staticmethod
    def reanimate(disk: int, ability: int = 0) -> "Action":
        """Reanimates by the keyword (`ability` 0), or in one of the disk's own ways."""
        return Action("reanimate", disk, option=ability)

    @staticmethod
    def pick(target: int) -> "Action":
        return Action("pick", target=target)

    @staticmethod
    def edit_add(disk_id: str, player: int, x: float = 0.0, y: float = 0.0) -> "Action":
        """Puts a new disk from the catalogue on the field."""
        return Action("edit-add", option=player, x=x, y=y, name=disk_id)

    @staticmethod
    def edit_move(disk: int, x: float = 0.0, y: float = 0.0) -> "Action":
        """Puts a disk, from anywhere, on top at a point."""
        return Action("edit-move", disk, x=x, y=y)

    @staticmethod
    def edit_remove(disk: int, place: RemovalPlace) -> "Action":
        return Action("edit-remove", disk, name=place)

    @staticmethod
    def edit_height(disk: int, direction: int) -> "Action":
        """Swaps a disk with the next that it overlaps above (`direction` 1) or below (-1)."""
        return Action("edit-height", disk, option=direction)

    @staticmethod
    def edit_token(disk: int, token: TokenName, value: int) -> "Action":
        return Action("edit-token", disk, option=value, name=token)

    @staticmethod
    def edit_terrain(
        card: int, side: int = 0, x: float = 0.0, y: float = 0.0, angle: float = 0.0
    ) -> "Action":
        """Lays one of the components' terrain cards."""
        return Action("edit-terrain", option=card, x=x, y=y, angle=angle, side=side)

    @staticmethod
    def edit_terrain_move(piece: int, side: int, x: float, y: float, angle: float) -> "Action":
        return Action("edit-terrain-move", option=piece, x=x, y=y, angle=angle, side=side)

    @staticmethod
    def edit_terrain_remove(piece: int) -> "Action":
        return Action("edit-terrain-remove", option=piece)

    @staticmethod
    def edit_d6(pips: int) -> "Action":
        """Fixes a d6 to come."""
        return Action("edit-roll", option=pips)

    @staticmethod
    def edit_battle_die(face: Face) -> "Action":
        """Fixes a battle die to come."""
        return Action("edit-roll", name=face)

    @staticmethod
    def edit_melee(disk: int = NOBODY) -> "Action":
        """Fights the engagements in a disk's pile or, without one, everywhere."""
        return Action("edit-melee", disk)

    @property
    def is_edit(self) -> bool:
        """Whether it is one of the sandbox's changes by hand."""
        return self.kind.startswith("edit-")

    def at(self, x: float, y: float, angle: float = 0.0) -> "Action":
        """The same action at a point."""
        return Action(self.kind, self.disk, self.target, self.option, x, y, angle, self.side, self.name)

    def fields(self) -> tuple[ActionKind, int, int, int, float, float, float, int, str]:
        """The constructor's arguments."""
        return (
            self.kind,
            self.disk,
            self.target,
            self.option,
            self.x,
            self.y,
            self.angle,
            self.side,
            self.name,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return f"Action{self.fields()}"


CONFIRM: Final = Action("confirm")
DONE: Final = Action("done")


class Refused(ValueError):
    """Raised for an action that is against the rules, with the reason. Nothing has changed."""
