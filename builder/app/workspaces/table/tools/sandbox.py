"""The tool for changing the table by hand. `sandbox_panel` has its buttons and shelves."""

from dataclasses import dataclass, field
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from builder.app.workspaces.table.tools.base import CHOSEN, POINTING, Intent, Marks, Offer, Part, Pointer
from builder.app.workspaces.table.tools.choosing import Answering
from builder.app.workspaces.table.tools.placing import TURN_DEGREES, TURNS, outline_of
from builder.app.workspaces.table.tools.sandbox_controls import SandboxPanel
from builder.battles.assist.routes import XY
from builder.battles.sandbox_melee import start_of_melee
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.scenarios.layout import MapDisk, MapPiece

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace

_LEAST_DRAG_PIXELS = 3


@dataclass
class Palette:
    """What outlasts each edit. At most one of a `disk` and a terrain `piece` is selected."""

    # By seat, so that each side keeps its own race while a pile is built from both.
    shelves: dict[int, str] = field(default_factory=dict)
    seat: int = 0
    disk: int = NOBODY
    piece: int = NOBODY


class Sandbox(Answering):
    """`held` is an edit that waits for its point on the field."""

    keys = f"{POINTING} N: next disk or piece. M: move it. R: turn it. Del: remove it."

    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.palette = palette = table.palette_state
        palette.seat = min(palette.seat, len(self.state.players) - 1)
        if all(disk.id != palette.disk for disk in self.state.field):
            palette.disk = NOBODY
        if palette.piece >= len(self.state.terrain):
            palette.piece = NOBODY
        self.held: Action | None = None
        self._grip: Pointer | None = None

    def parts(self) -> list[Part]:
        return SandboxPanel(self).parts()

    def closing(self) -> list[Offer]:
        fight = self.offer("Resolve every melee", Action("edit-melee"))
        if self.decision.kind != "sandbox":
            return [fight, Offer("Play on", partial(self.match.set, editing=False), primary=True)]
        start = Offer(
            "Start play", partial(self.answer, DONE), "Play a battle from here", why=self.game.refusal(DONE)
        )
        return [fight._replace(primary=not (fight.why or start_of_melee(self.reel.steps))), start]

    def offer(self, title: str, edit: Action, checked: bool | None = None, hint: str = "") -> Offer:
        return Offer(title, partial(self.answer, edit), hint, checked, self.game.refusal(edit))

    # The selection

    def select(self, disk: int = NOBODY, piece: int = NOBODY) -> None:
        self.palette.disk, self.palette.piece = disk, piece
        self.hold(None)

    def hold(self, edit: Action | None) -> None:
        """Taking the same thing again lets go of it."""
        self.held, self._grip = None if edit == self.held else edit, None
        self.table.show_tool()

    def moving(self, turn: int = 0, *, over: bool = False) -> Action | None:
        """The edit that puts what is selected down again where it is."""
        if self.palette.disk != NOBODY:
            disk = self.state.disks[self.palette.disk]
            return Action("edit-move", disk.id, x=disk.x, y=disk.y)
        if self.palette.piece == NOBODY:
            return None
        piece = self.state.terrain[self.palette.piece]
        angle, side = (piece.angle + turn * TURN_DEGREES) % 360, piece.side ^ over
        return Action("edit-terrain-move", NOBODY, NOBODY, self.palette.piece, piece.x, piece.y, angle, side)

    def pick_up(self) -> None:
        if edit := self.moving():
            self.hold(edit)
            self.table.board.setFocus()
            self.table.board.lead_to(edit.x, edit.y)

    def remove(self) -> None:
        piece, self.palette.piece = self.palette.piece, NOBODY
        if piece == NOBODY:
            self.answer(Action("edit-remove", self.palette.disk, name="absent"))
        else:
            self.answer(Action("edit-terrain-remove", option=piece))

    def _select_next(self, way: int) -> None:
        """The disks from the top down, and then the terrain."""
        things = [(disk.number, NOBODY) for disk in reversed(self.match.frame.field)]
        things += [(NOBODY, piece) for piece in range(len(self.state.terrain))]
        now = (self.palette.disk, self.palette.piece)
        if things:
            self.select(*things[(things.index(now) + way) % len(things) if now in things else 0])
        if edit := self.moving():
            self.table.board.lead_to(edit.x, edit.y)

    def marks(self) -> Marks:
        piece = self.palette.piece
        outlines = [] if piece == NOBODY else [self.state.terrain[piece].shape.points]
        return Marks({self.palette.disk: CHOSEN}, outlines=[*outlines])

    def stops(self) -> list[XY]:
        return [(disk.x, disk.y) for disk in reversed(self.match.frame.field)]

    # The field

    def key(self, key: str) -> bool:
        held, is_selected = self.held, self.moving() is not None
        if key == "Esc" and (held or self._grip):
            self.hold(None)
        elif key == "Esc" and is_selected:
            self.select()
        elif key in ("N", "Shift+N"):
            self._select_next(1 if key == "N" else -1)
        elif key == "M" and is_selected:
            self.pick_up()
        elif key in ("Del", "Backspace") and is_selected:
            self.remove()
        elif key in TURNS and held and held.kind.startswith("edit-terrain"):
            self.held = held.at(held.x, held.y, (held.angle + TURN_DEGREES * TURNS[key]) % 360)
            self.table.pointing.again()
        elif key in TURNS and self.palette.piece != NOBODY and (turned := self.moving(TURNS[key])):
            self.answer(turned)
        else:
            return False
        return True

    def intent(self, pointer: Pointer) -> Intent:
        grip, lying = self._grip, self.moving()
        if self.held:
            edit = self.held.at(pointer.x, pointer.y, self.held.angle)
        elif (
            grip and lying and dist(grip[:2], pointer[:2]) * self.table.board.lens.scale > _LEAST_DRAG_PIXELS
        ):
            edit = lying.at(lying.x + pointer.x - grip.x, lying.y + pointer.y - grip.y, lying.angle)
        else:
            return Intent()
        intent = self._ghost_of(edit)
        intent.why = self.game.refusal(edit)
        return intent

    def _ghost_of(self, edit: Action) -> Intent:
        if edit.kind == "edit-terrain":
            return outline_of(self.game, edit)
        if edit.kind == "edit-terrain-move":
            card = self.state.terrain[edit.option].card.model
            return Intent([edit], piece=MapPiece(card, edit.side, edit.x, edit.y, edit.angle))
        if edit.kind == "edit-add":
            ghost = MapDisk(self.reel.catalogue.disks[edit.name], edit.option, edit.x, edit.y)
        else:
            ghost = self.ghost(edit.disk, edit.x, edit.y)
        # Who pins whom is the whole of a dispute, so it is told before the click.
        trial, pins = self.game.copy(), ""
        if not trial.refusal(edit):
            trial.apply(edit)
            laid = trial.state.disks[edit.disk] if edit.kind == "edit-move" else trial.state.disks[-1]
            pins = self.reel.cast.names(laid.pins)
        return Intent([edit], f"Pinning {pins}" * bool(pins), ghosts=[ghost])

    def press(self, pointer: Pointer) -> bool:
        if self.held:
            intent = self.intent(pointer)
            if not intent.why and self.held.kind == "edit-add":
                self.match.session.take_note(self.reel.catalogue.disks[self.held.name])
            return self.table.carry_out(intent)
        if not pointer.disks:
            self.select(piece=pointer.piece)
        elif self.palette.disk not in pointer.disks:
            self.select(pointer.disks[0])
        self._grip = pointer if self.moving() else None
        return self._grip is not None

    def release(self, pointer: Pointer) -> None:
        if self._grip:
            intent, self._grip = self.intent(pointer), None
            self.table.carry_out(intent)
            self.table.pointing.again()
