"""What follows from pointing at the field or the panel: the intent, its odds, and the details."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF

from builder.app.workspaces.table.panels.inspector import Subject
from builder.app.workspaces.table.tools.base import Intent, Pointer, Tile
from builder.engine.core.pieces import NOBODY

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace


class Pointing(QObject):
    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.table, self.board, self.match = table, table.board, table.match
        self.counsel, self.inspector = table.counsel, table.inspector
        self._left_at: tuple[float, float] | None = None
        self._keys_told = ""
        self.board.pointed.connect(self.again)
        self.board.keys_taken.connect(self._tell_keys)
        table.panel.tile_pointed.connect(self._tile_pointed)
        table.panel.tile_dropped.connect(self._tile_dropped)
        table.panel.offer_pointed.connect(self.counsel.foresee)
        table.panel.left.connect(self.board.take_keys)
        table.standings.pointed.connect(self.inspector.inspect_tile)
        table.log.pointed.connect(self.board.point_out)

    def again(self, *, changed: bool = False) -> None:
        """`changed` says that what lies under the pointer may have."""
        board, hint = self.board, self.counsel.hint
        pointer = board.live_pointer
        intent = board.tool.intent(pointer) if pointer else Intent()
        self.counsel.foresee(intent.actions if intent.risky and not intent.why else ())
        is_idle = not (intent.actions or intent.why or intent.words)
        board.intent = replace(hint, words="") if hint and is_idle else intent
        board.update()
        self.inspector.inspect(self._subject(pointer) if pointer else None, again=changed)
        if board.is_keyed and board.tool.keys != self._keys_told:
            self._tell_keys()

    def rest(self) -> None:
        """No details until the pointer moves, since they would hide the log just as it has news."""
        if self.board.pointer:
            self._left_at = self.board.pointer[:2]
            self.inspector.inspect(None)

    def _subject(self, pointer: Pointer) -> Subject:
        if self.match.playback.beat or pointer[:2] == self._left_at:
            return None
        self._left_at = None
        if pointer.disks:
            return pointer.disks[:1]
        if pointer.piece != NOBODY:
            return self.board.field.pieces[pointer.piece]
        for zone in self.match.frame.zones:
            if zone.left <= pointer.x <= zone.right and zone.top <= pointer.y <= zone.bottom:
                return self.match.reel.catalogue.deployment_card(zone.card)
        return None

    def _tell_keys(self) -> None:
        self._keys_told = self.board.tool.keys
        self.table.say(self._keys_told)

    def _tile_pointed(self, tile: Tile | None) -> None:
        self.inspector.inspect_tile(tile)
        self.counsel.foresee(tile.actions if tile else ())
        self.board.point_out([tile.disk] if tile else [])

    def _tile_dropped(self, tile: Tile, where: QPointF) -> None:
        board, pixel = self.board, self.board.mapFromGlobal(where)
        if tile.run and board.rect().contains(pixel.toPoint()):
            if not tile.checked:
                tile.run()
            board.setFocus()
            board.tool.press(board.point_at(*board.lens.point(pixel)))
