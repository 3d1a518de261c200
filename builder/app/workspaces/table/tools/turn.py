"""The tool for spending a command card, or for moving scouts: choosing which disk does something."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.workspaces.table.tools.activation import Acting
from builder.app.workspaces.table.tools.base import (
    POINTING,
    READY,
    Heading,
    Intent,
    Marks,
    Offer,
    Part,
    Pointer,
)
from builder.app.workspaces.table.tools.placing import Placing
from builder.battles.assist.routes import XY
from builder.battles.narration.stat_breakdown import power_text
from builder.engine.actions import Action
from builder.english.components import card_lines

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace


class Turn(Placing):
    """At most one thing is in hand: a disk from reserve (`held`), a selected disk, or the card's ability."""

    keys = f"{POINTING} N: next disk. T: next enemy. M: move or shoot. E: pass, or end the turn."

    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.held = None
        self.acting: Acting | None = None
        self.ability: int | None = None
        self.ready = [option.disk for option in self.options if option.kind == "activate"]
        self.uses: dict[int, dict[int, Action]] = {}
        for option in self.options:
            if option.kind == "ability":
                self.uses.setdefault(option.option, {})[option.disk] = option

    def hold(self, thing: tuple[int, int] | None) -> None:
        self.acting = self.ability = None
        super().hold(None if thing == self.held else thing)

    def select(self, disk: int) -> None:
        self.held = self.ability = None
        self.acting = Acting(self.table, disk)
        self.table.board.lead_to(self.state.disks[disk].x, self.state.disks[disk].y)
        self.table.show_tool()

    def _use(self, index: int) -> None:
        users = self.uses[index]
        if len(users) == 1:
            self.answer(*users.values())
        else:
            self.held, self.acting, self.ability = None, None, None if self.ability == index else index
            self.table.show_tool()

    def _ability_parts(self) -> list[Part]:
        card, parts = self.state.card, list[Part]()
        for index, users in self.uses.items():
            assert card is not None
            lone = list(users.values()) if len(users) == 1 else []
            title = f"Use {card.name}" + (f" with {self.reel.cast.disk(lone[0].disk)}" if lone else "…")
            text = power_text(self.state, card.powers[index])
            parts.append([Offer(title, partial(self._use, index), text, self.ability == index, actions=lone)])
        return parts

    def parts(self) -> list[Part]:
        if self.acting:
            return self.acting.parts()
        card = self.state.card
        parts: list[Part] = [Heading(card.name, "heading")] if card else []
        parts += (
            [Heading(line, "muted") for line in card_lines(card.model, self.reel.catalogue)] if card else []
        )
        parts += self._ability_parts()
        if self.ability is not None:
            users = self.uses[self.ability].items()
            tiles = [self.disk_tile(disk, partial(self.answer, use)) for disk, use in users]
            return [*parts, "Click the disk that is to use it.", tiles]
        if self.held:
            parts.append("Click in the lit area to bring it on. It can act from the next round.")
        elif self.ready:
            parts.append("Click a glowing disk to see what it can do.")
        elif self.things:
            parts.append("No disk on the field is left to act. Bring one on from reserve, or end your turn.")
        if self.ready:
            parts += [Heading("READY"), [self.disk_tile(d, partial(self.select, d)) for d in self.ready]]
        return (
            [*parts, Heading("RESERVE: ONE ACTIVATION BRINGS ONE ON"), self.tiles()] if self.things else parts
        )

    def closing(self) -> list[Offer]:
        if self.acting:
            return [Offer("Choose another", partial(self.hold, None), "Esc"), *self.acting.closing()]
        return super().closing()

    @property
    def has_more_to_do(self) -> bool:
        return bool(self.ready)

    def marks(self) -> Marks:
        if self.held:
            return super().marks()
        if self.ability is not None:
            return Marks(dict.fromkeys(self.uses[self.ability], READY))
        marks = self.acting.marks() if self.acting else Marks()
        marks.lit = dict.fromkeys(self.ready, READY) | marks.lit
        return marks

    def stops(self) -> list[XY]:
        return self.acting.stops() if self.acting else super().stops()

    def key(self, key: str) -> bool:
        if key == "Esc" and (self.acting or self.held or self.ability is not None):
            self.hold(None)
        elif key == "N" and self.ready:
            after = self.ready.index(self.acting.disk) + 1 if self.acting else 0
            self.select(self.ready[after % len(self.ready)])
        else:
            return self.acting.key(key) if self.acting else super().key(key)
        return True

    def _selectable(self, pointer: Pointer) -> int | None:
        """Steering flip by flip, a click on an ally is a flip towards it."""
        if self.held or self.ability is not None:
            return None
        if self.acting:
            top = pointer.disks[0] if pointer.disks else None
            is_steering = pointer.shift != self.table.stepwise and self.acting.can_move
            return top if top in self.ready and top != self.acting.disk and not is_steering else None
        return next((disk for disk in pointer.disks if disk in self.ready), None)

    def _why_not_ready(self, disk: int) -> Intent:
        laid = self.state.disks[disk]
        if laid.owner != self.decision.player:
            return Intent()
        # A move ends under the pointer, where a refusal would look like the move's.
        if laid.activated:
            return Intent(words="Activated this round")
        return Intent(why=self.game.refusal(Action("activate", disk)))

    def intent(self, pointer: Pointer) -> Intent:
        if self.held:
            return super().intent(pointer)
        if (disk := self._selectable(pointer)) is not None:
            return Intent(words=f"Select {self.reel.cast.disk(disk)}", lit=[disk])
        if self.acting:
            return self.acting.intent(pointer)
        if not pointer.disks:
            return Intent()
        if self.ability is None:
            return self._why_not_ready(pointer.disks[0])
        user = next((disk for disk in pointer.disks if disk in self.uses[self.ability]), pointer.disks[0])
        use = Action("ability", user, -1, self.ability)
        return Intent([use], f"Use it with {self.reel.cast.disk(user)}", self.game.refusal(use), risky=True)

    def press(self, pointer: Pointer) -> bool:
        if (disk := self._selectable(pointer)) is not None:
            self.select(disk)
            return True
        return self.acting.press(pointer) if self.acting else super().press(pointer)
