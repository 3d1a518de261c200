"""The ruler, which takes the pointer in place of the tool for as long as it is out."""

from collections.abc import Callable

from builder.app.workspaces.table.model.field_layout import disk_radii
from builder.app.workspaces.table.model.overlays import CHOSEN, ActionPreview, BoardMarks, RangeRing
from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.model.tool import POINTER_KEYS, BoardPointer, TableTool
from builder.battles.assist.measuring import BANDS, RulerEnd, measure
from builder.battles.assist.routes import XY
from builder.engine.core.pieces import NOBODY
from builder.english.lengths import Unit


class TableRuler(TableTool):
    """Measures from the last click to the pointer. A disk at either end is measured from its edge."""

    key_help = f"{POINTER_KEYS} T: next disk. Esc: put the ruler away."

    def __init__(self, playback: Playback, on_change: Callable[[], None]) -> None:
        self.is_out = False
        self.unit: Unit = "cm"
        self._playback, self._on_change = playback, on_change
        catalogue = playback.timeline.catalogue
        self._radii = disk_radii(catalogue)
        self._ranges = {band: float(catalogue.rules.reach(band)) for band in BANDS}
        self._clicked: BoardPointer | None = None

    def toggle(self) -> None:
        self.is_out, self._clicked = not self.is_out, None
        self._on_change()

    def _end_at(self, pointer: BoardPointer) -> RulerEnd:
        """A disk that was clicked is followed, for as long as it is on the field."""
        for disk in self._playback.visible_frame.field:
            if (disk.number,) == pointer.disks[:1]:
                return RulerEnd(disk.x, disk.y, self._radii[disk.id], disk.number)
        return RulerEnd(pointer.x, pointer.y)

    def marks(self) -> BoardMarks:
        if self._clicked is None:
            return BoardMarks()
        start = self._end_at(self._clicked)
        rings = [
            RangeRing(start.x, start.y, start.radius + far, CHOSEN, band.capitalize(), is_tinted=False)
            for band, far in self._ranges.items()
        ]
        return BoardMarks({} if start.disk == NOBODY else {start.disk: CHOSEN}, rings)

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if self._clicked is None:
            return ActionPreview(
                text="Click a disk or a place to measure from.", highlighted=pointer.disks[:1]
            )
        playback = self._playback
        game = None if playback.keyframe else playback.timeline.game_at(playback.step)
        start, end = self._end_at(self._clicked), self._end_at(pointer)
        if start == end:
            return ActionPreview(text="Point at a disk or a place to measure to.")
        found = measure(start, end, self._ranges, game.state if game else None)
        text = "\n".join(filter(None, found.in_words(self.unit)))
        return ActionPreview(text=text, trail=found.line, highlighted=pointer.disks[:1])

    def press(self, pointer: BoardPointer) -> bool:
        self._clicked = pointer
        self._on_change()
        return True

    def press_key(self, key: str) -> bool:
        if key == "Esc":
            self.toggle()
        return key == "Esc"

    def pointer_stops(self) -> list[XY]:
        return [(disk.x, disk.y) for disk in self._playback.frame.field]
