"""The tools for putting a disk, a zone or a terrain piece on the field."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.workspaces.table.tools.base import Heading, Intent, Marks, Offer, Part, Pointer, Tile
from builder.app.workspaces.table.tools.choosing import Answering
from builder.battles.assist.action_options import option_name
from builder.battles.assist.drop_points import legal_points, site_for
from builder.engine.actions import Action
from builder.engine.core.pieces import edge_strip
from builder.engine.game import Game
from builder.engine.phases.zones_and_terrain import LayZone
from builder.english.components import terrain_lines
from builder.scenarios.layout import MapDisk, MapPiece, MapZone

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace

TURN_DEGREES = 15.0
# The keys that turn terrain, and which way.
TURNS = {"R": 1, "Shift+R": -1}
_DOTS_ACROSS = 32


def outline_of(game: Game, action: Action) -> Intent:
    """The ghost of what an action would put down."""
    state, decision = game.state, game.decision
    if action.kind == "place":
        disk = state.disks[action.disk]
        return Intent([action], ghosts=[MapDisk(disk.spec.model, disk.owner, action.x, action.y)])
    if action.kind == "zone" and decision and isinstance(decision.task, LayZone):
        zone = decision.task.zone(state, action)
        box = zone.box
        drawn = MapZone(zone.spec.name, zone.spec.disks, zone.owner, box.left, box.top, box.right, box.bottom)
        return Intent([action], zone=drawn)
    card = state.matchup.components.terrain[action.option].model
    return Intent([action], piece=MapPiece(card, action.side, action.x, action.y, action.angle))


class Placing(Answering):
    """`things` has the options for each thing that could be put down, and `held` is the one in hand."""

    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.things: dict[tuple[int, int], list[Action]] = {}
        for option in self.options:
            if option.kind == "place":
                self.things.setdefault((option.disk, 0), []).append(option)
            elif option.kind in ("zone", "terrain"):
                self.things[option.option, option.side] = [option]
        self.held = next(iter(self.things), None)
        self.angle = 0.0

    def hold(self, thing: tuple[int, int] | None) -> None:
        self.held = thing
        self.table.show_tool()

    def tiles(self) -> list[Tile]:
        tiles = []
        for thing, (option, *_) in self.things.items():
            take, is_held = partial(self.hold, thing), thing == self.held
            if option.kind == "place":
                tiles.append(self.disk_tile(option.disk, take, is_held))
                continue
            name, piece = option_name(self.game, option, self.reel.cast), outline_of(self.game, option).piece
            plain = self.reel.catalogue.plain_zone
            if piece:
                tiles.append(Tile(name, piece, take, is_held))
            elif option.side:
                card = self.state.asked().zone_cards[option.option]
                tiles.append(Tile(f"Reverse of {card.name}", plain, take, is_held))
            else:
                tiles.append(Tile(name, self.state.asked().zone_cards[option.option].model, take, is_held))
        return [tile._replace(drags=True) for tile in tiles]

    def parts(self) -> list[Part]:
        if self.decision.kind == "zone":
            return ["Choose a card, face up or reversed, then click along your edge.", self.tiles()]
        if self.decision.kind == "terrain":
            tiles = self.tiles()
            faces = [
                tile.picture.face for tile in tiles if tile.checked and isinstance(tile.picture, MapPiece)
            ]
            about = [f"{face.name}: {' '.join(terrain_lines(face, self.reel.catalogue))}" for face in faces]
            turns = [Offer(f"Turn {way}", partial(self.turn, by)) for way, by in (("left", -1), ("right", 1))]
            return ["Choose a piece, then click on the field. R turns it.", turns, tiles, *about]
        stacking = "Disks may lie on allies, but one that is covered cannot act until it is free."
        words = f"Click where the disk is to go, in the lit area. {stacking}"
        return [self.prompt.detail, words, Heading("TO PLACE"), self.tiles()]

    def turn(self, steps: int) -> None:
        self.angle = (self.angle + steps * TURN_DEGREES) % 360
        self.table.pointing.again()

    def key(self, key: str) -> bool:
        turns = key in TURNS and self.decision.kind == "terrain"
        if turns:
            self.turn(TURNS[key])
        return turns or super().key(key)

    def marks(self) -> Marks:
        options = self.things[self.held] if self.held else []
        if self.decision.kind == "zone":
            return Marks(boxes=[edge_strip(self.state.table, self.state.asked().edge, 30.0)])
        if self.decision.kind == "terrain":
            return Marks()
        zones = [o for o in options if o.option >= 0 and self.decision.kind != "place"]
        spacing = max(self.state.table.right, self.state.table.bottom) / _DOTS_ACROSS
        return Marks(
            boxes=[self.state.zones[option.option].box for option in zones],
            dots=legal_points(self.game, [o for o in options if o not in zones], spacing),
        )

    def intent(self, pointer: Pointer) -> Intent:
        if self.held is None:
            return Intent()
        site = site_for(self.game, self.things[self.held], pointer.x, pointer.y, self.angle)
        intent = outline_of(self.game, site.action)
        intent.why = site.why
        return intent
