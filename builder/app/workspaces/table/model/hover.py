"""What is pointed at, on the field or in a panel, and what follows from that."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from builder.app.workspaces.table.model.field_layout import disk_radii
from builder.app.workspaces.table.model.odds import LiveOdds
from builder.app.workspaces.table.model.overlays import ActionPreview
from builder.app.workspaces.table.model.panel_items import TileSpec
from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.model.tool import BoardPointer, TableTool
from builder.engine.core.geometry import placed_outline
from builder.engine.core.pieces import NOBODY
from builder.model.components import Entry
from builder.scenarios.layout import Layout, MapPiece

# What details are wanted of: a disk of this battle by its number, a card or kind of disk, or terrain.
Inspected = int | Entry | MapPiece | None


class TableHover(QObject):
    """The `pointer` on the field, the `preview` of a click there, and what is `highlighted` and `inspected`.

    It has the odds worked out for whatever is pointed at.
    """

    changed = Signal()  # the preview or the highlighted disks
    inspected_changed = Signal()

    def __init__(self, owner: QObject, playback: Playback, odds: LiveOdds) -> None:
        super().__init__(owner)
        self.pointer: BoardPointer | None = None
        self.preview = ActionPreview()
        self.highlighted: Sequence[int] = ()
        self.inspected: Inspected = None
        self.is_measuring = False
        self._playback, self._odds = playback, odds
        self._radii = disk_radii(playback.timeline.catalogue)
        self._tool = TableTool()
        self._pieces: Sequence[MapPiece] = ()
        self._hint: ActionPreview | None = None
        self._details_hidden_at: tuple[float, float] | None = None

    def set_tool(self, tool: TableTool, layout: Layout, hint: ActionPreview | None) -> None:
        """Says whom to ask about the pointer. The hint is drawn wherever the tool has nothing to show."""
        self._tool, self._pieces, self._hint = tool, layout.pieces, hint

    def reset(self) -> None:
        """Starts again with a changed table."""
        self.highlighted = ()
        self.refresh()
        # The same disk may now have other details.
        self.inspected_changed.emit()

    def locate(self, pointer: BoardPointer) -> BoardPointer:
        """The pointer, with the disks and the terrain that lie under it now."""
        x, y, laid = pointer.x, pointer.y, self._playback.visible_frame.field
        disks = [d.number for d in reversed(laid) if math.dist((d.x, d.y), (x, y)) <= self._radii[d.id]]
        pieces = [
            number
            for number, piece in enumerate(self._pieces)
            if placed_outline(piece.card.corners, *piece[1:]).contains(x, y)
        ]
        top = max(reversed(pieces), key=lambda number: self._pieces[number].layer, default=NOBODY)
        return pointer._replace(disks=tuple(disks), piece=top)

    def move_to(self, pointer: BoardPointer | None) -> None:
        if pointer != self.pointer:
            self.pointer = pointer
            self.refresh()

    def refresh(self) -> None:
        """Asks the tool again what a click would do."""
        pointer = self.pointer = self.locate(self.pointer) if self.pointer else None
        preview = self._tool.preview(pointer) if pointer else ActionPreview()
        self._odds.set_actions(preview.actions if preview.has_odds and not preview.refusal else ())
        is_idle = not (preview.actions or preview.refusal or preview.text)
        self.preview = replace(self._hint, text="") if self._hint and is_idle else preview
        self.changed.emit()
        self.inspect(self._inspected_at(pointer) if pointer else None)

    def point_at_tile(self, tile: TileSpec | None) -> None:
        if tile is None:
            self.inspect(None)
        else:
            self.inspect(tile.picture if tile.disk == NOBODY else tile.disk)
        self._odds.set_actions(tile.actions if tile else ())
        self.highlight([tile.disk] if tile else [])

    def highlight(self, disks: Sequence[int]) -> None:
        if tuple(disks) != self.highlighted:
            self.highlighted = tuple(disks)
            self.changed.emit()

    def inspect(self, inspected: Inspected) -> None:
        if inspected != self.inspected:
            self.inspected = inspected
            self.inspected_changed.emit()

    def hide_details(self) -> None:
        """No details until the pointer moves, since they would hide the log just as it has news."""
        if self.pointer:
            self._details_hidden_at = (self.pointer.x, self.pointer.y)
            self.inspect(None)

    def _inspected_at(self, pointer: BoardPointer) -> Inspected:
        if self._playback.keyframe or (pointer.x, pointer.y) == self._details_hidden_at:
            return None
        self._details_hidden_at = None
        if pointer.disks:
            return pointer.disks[0]
        if pointer.piece != NOBODY:
            return self._pieces[pointer.piece]
        for zone in self._playback.frame.zones:
            if zone.left <= pointer.x <= zone.right and zone.top <= pointer.y <= zone.bottom:
                return self._playback.timeline.catalogue.deployment_card(zone.card)
        return None
