"""The tool for putting a disk, a zone or a terrain piece on the field."""

from functools import partial

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import ActionPreview, BoardMarks, placement_preview
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec, TileSpec
from builder.app.workspaces.table.model.tool import BoardPointer
from builder.app.workspaces.table.tools.base import DecisionTool
from builder.battles.assist.action_options import option_name
from builder.battles.assist.drop_points import drop_point, legal_points
from builder.engine.actions import Action
from builder.engine.core.pieces import edge_strip
from builder.english.components import terrain_lines
from builder.scenarios.layout import MapPiece

ROTATION_DEGREES = 15.0
# The keys that turn terrain, and which way.
ROTATION_KEYS = {"R": 1, "Shift+R": -1}
_DOTS_ACROSS = 32

# Something to put down: the number of a disk or card, and which side is up.
Placeable = tuple[int, int]


class PlacementTool(DecisionTool):
    """Puts down the disk, zone or terrain piece that is `held`. `placements` has the options for each."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__(controller)
        self.placements: dict[Placeable, list[Action]] = {}
        for option in self.options:
            if option.kind == "place":
                self.placements.setdefault((option.disk, 0), []).append(option)
            elif option.kind in ("zone", "terrain"):
                self.placements[option.option, option.side] = [option]
        self.held = next(iter(self.placements), None)
        self.angle = 0.0

    def hold(self, placeable: Placeable | None) -> None:
        self.held = placeable
        self.controller.refresh_tool()

    def rotate(self, steps: int) -> None:
        self.angle = (self.angle + steps * ROTATION_DEGREES) % 360
        self.controller.hover.refresh()

    def tiles(self) -> list[TileSpec]:
        return [self._tile(each)._replace(draggable=True, number=each[0]) for each in self.placements]

    def _tile(self, placeable: Placeable) -> TileSpec:
        option = self.placements[placeable][0]
        hold, is_held = partial(self.hold, placeable), placeable == self.held
        if option.kind == "place":
            return self.disk_tile(option.disk, hold, is_held)
        name = option_name(self.game, option, self.names)
        if option.kind == "terrain":
            return TileSpec(name, placement_preview(self.game, option).piece, hold, is_held)
        card = self.state.deciding_player().zone_cards[option.option]
        if option.side:
            return TileSpec(f"Reverse of {card.name}", self.timeline.catalogue.plain_zone, hold, is_held)
        return TileSpec(name, card.model, hold, is_held)

    def panel_items(self) -> list[PanelItem]:
        tiles = self.tiles()
        if self.decision.kind == "zone":
            return ["Choose a card, face up or reversed, then click along your edge.", tiles]
        if self.decision.kind == "terrain":
            faces = [
                tile.picture.face for tile in tiles if tile.checked and isinstance(tile.picture, MapPiece)
            ]
            rules = [
                f"{face.name}: {' '.join(terrain_lines(face, self.timeline.catalogue))}" for face in faces
            ]
            rotate = [
                ButtonSpec("rotate-left", "Turn left", partial(self.rotate, -1)),
                ButtonSpec("rotate-right", "Turn right", partial(self.rotate, 1)),
            ]
            return ["Choose a piece, then click on the field. R turns it.", rotate, tiles, *rules]
        stacking = "Disks may lie on allies, but one that is covered cannot act until it is free."
        instruction = f"Click where the disk is to go, in the lit area. {stacking}"
        return [self.prompt.detail, instruction, TextSpec("TO PLACE"), tiles]

    def press_key(self, key: str) -> bool:
        if key in ROTATION_KEYS and self.decision.kind == "terrain":
            self.rotate(ROTATION_KEYS[key])
            return True
        return super().press_key(key)

    def marks(self) -> BoardMarks:
        options = self.placements[self.held] if self.held else []
        if self.decision.kind == "zone":
            return BoardMarks(boxes=[edge_strip(self.state.table, self.state.deciding_player().edge, 30.0)])
        if self.decision.kind == "terrain":
            return BoardMarks()
        zones = [o for o in options if o.option >= 0 and self.decision.kind != "place"]
        spacing = max(self.state.table.right, self.state.table.bottom) / _DOTS_ACROSS
        return BoardMarks(
            boxes=[self.state.zones[option.option].box for option in zones],
            dots=legal_points(self.game, [o for o in options if o not in zones], spacing),
        )

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if self.held is None:
            return ActionPreview()
        site = drop_point(self.game, self.placements[self.held], pointer.x, pointer.y, self.angle)
        preview = placement_preview(self.game, site.action)
        preview.refusal = site.why
        return preview
