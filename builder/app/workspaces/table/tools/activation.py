"""The tool for one disk's activation, or for a flip that an ability forces."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from builder.app.workspaces.table.tools.base import (
    CHOSEN,
    POINTING,
    READY,
    TARGET,
    Heading,
    Intent,
    Marks,
    Offer,
    Part,
    Pointer,
    Ring,
)
from builder.app.workspaces.table.tools.choosing import Answering
from builder.battles.assist.action_options import Deed, deeds_of
from builder.battles.assist.routes import XY, Router
from builder.battles.narration.prompts import prompt
from builder.battles.narration.stat_breakdown import current_stats
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted, join

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace


class Acting(Answering):
    """A disk that is only selected is activated on a copy of the game, by the actions in `lead`.

    They are played for real along with the first thing that it does, so a selection costs nothing.
    """

    keys = f"{POINTING} T: next enemy. M: move or shoot. E: finish."

    def __init__(self, table: "TableWorkspace", selected: int = NOBODY) -> None:
        super().__init__(table)
        self.disk = self.decision.disk if selected == NOBODY else selected
        self.lead: tuple[Action, ...] = ()
        self.trial = self.game.view(self.decision.player)
        self._try(*[Action("activate", selected)] * (selected != NOBODY))

    def _try(self, *actions: Action) -> None:
        for action in actions:
            self.trial.apply(action)
        self.lead += actions
        decision = self.trial.decision
        self.stage = decision.kind if decision and decision.disk == self.disk else ""
        self.router = Router(self.trial) if self.stage in ("activation", "flip") else None
        self.deeds = deeds_of(self.trial) if self.stage == "activation" else []
        self.aiming = next((deed for deed in self.deeds if deed.targets), None)

    def _reply(self, action: Action) -> None:
        self._try(action)
        self.table.show_tool()

    def _aim(self, deed: Deed | None, stepwise: bool | None = None) -> None:
        self.aiming = deed
        self.table.stepwise = self.table.stepwise if stepwise is None else stepwise
        self.table.show_tool()

    @property
    def can_move(self) -> bool:
        return self.router is not None and self.router.flips > 0

    def _doing(self, *actions: Action) -> Callable[[], None]:
        return partial(self.answer, *self.lead, *actions)

    def parts(self) -> list[Part]:
        asked = prompt(self.trial, self.reel.cast)
        parts: list[Part] = [Heading(self.reel.cast.disk(self.disk).name, "heading")]
        if self.stage == "confirm":
            replies = (("Use it on this disk", Action("confirm")), (asked.done, DONE))
            return [
                *parts,
                asked.detail,
                [Offer(title, partial(self._reply, reply)) for title, reply in replies],
            ]
        if self.router is None:
            return [*parts, "It has nothing to move or aim. Activating it still spends an activation."]
        changed = [str(stat) for stat in current_stats(self.trial.state, self.disk) if stat.causes]
        parts += [Heading("\n".join(changed), "muted"), asked.detail, self._coaching()]
        if self.can_move and self.stage == "activation":
            moving, stepwise = self.aiming is None, self.table.stepwise
            move = f"Move, {counted(self.router.flips, 'flip')}"
            steer = "Steer each flip yourself. Holding Shift does the same."
            parts.append(
                [
                    Offer(move, partial(self._aim, None, False), "M", moving and not stepwise),
                    Offer("Flip by flip", partial(self._aim, None, True), steer, moving and stepwise),
                ]
            )
        for deed in self.deeds:
            if deed.is_aimed:
                title = deed.title + " (no target)" * bool(deed.why)
                parts.append([Offer(title, partial(self._aim, deed), deed.why, deed == self.aiming)])
            else:
                actions = (*self.lead, deed.action)
                use = Offer(deed.title, self._doing(deed.action), deed.text, why=deed.why, actions=actions)
                parts += [[use], Heading(deed.text, "muted"), Heading(deed.why, "warning-text")]
        return parts

    def _coaching(self) -> str:
        if self.stage == "flip":
            return "Point the way that it is to flip, and click."
        if self.aiming and self.can_move:
            return "Click a lit enemy to attack it from here, or the ground to move. To charge, choose Move."
        if self.aiming:
            return "Click a lit enemy to attack it from here."
        if self.can_move and not self.state.round:
            return "Click the ground to move there."
        if self.can_move:
            return (
                "Click the ground to move there, or an enemy to pin it. Pinned disks fight as the round ends."
            )
        return "It cannot move now."

    def closing(self) -> list[Offer]:
        if not self.lead:
            return super().closing()
        if self.stage == "activation":
            return [Offer("Pass", self._doing(DONE), "Spend the activation and stay put (E)")]
        return [] if self.stage == "confirm" else [Offer("Activate", self._doing(), primary=True)]

    def marks(self) -> Marks:
        disk, marks = self.state.disks[self.disk], Marks({self.disk: CHOSEN})
        if self.router and self.can_move:
            flips = counted(self.router.flips, "flip")
            marks.rings.append(Ring(disk.x, disk.y, self.router.reach + disk.radius, READY, flips))
        for deed in self.deeds:
            if deed.reach and (deed == self.aiming or not (deed.is_aimed or deed.why)):
                title = "Range" if deed.is_aimed else deed.title
                marks.rings.append(Ring(disk.x, disk.y, deed.reach + disk.radius, TARGET, title))
        if self.aiming:
            marks.lit |= dict.fromkeys(self.aiming.targets, TARGET)
        return marks

    def stops(self) -> list[XY]:
        """The targets or, for a move, every enemy: the nearest first."""
        disk = self.state.disks[self.disk]
        enemies = [other for other in self.state.field if other.team != disk.team]
        aimed = [other for other in enemies if not self.aiming or other.id in self.aiming.targets]
        return [(other.x, other.y) for other in sorted(aimed, key=disk.gap)]

    def key(self, key: str) -> bool:
        if key == "M" and self.deeds:
            modes = [None, *(deed for deed in self.deeds if deed.is_aimed)]
            self._aim(modes[(modes.index(self.aiming) + 1) % len(modes)])
            return True
        if key == "E" and self.lead:
            if self.stage == "activation":
                self._doing(DONE)()
            return True
        return super().key(key)

    def intent(self, pointer: Pointer) -> Intent:
        if self.router is None:
            return Intent()
        cast, team = self.reel.cast, self.state.disks[self.disk].team
        enemies = [disk for disk in pointer.disks if self.state.disks[disk].team != team]
        if self.aiming and enemies:
            target = next((disk for disk in enemies if disk in self.aiming.targets), enemies[0])
            action = self.aiming.at(target)
            words = f"{'Shoot' if action.kind == 'shoot' else 'Use magic on'} {cast.disk(target)}"
            why, line = self.trial.refusal(action), self.shot(self.disk, target)
            return Intent((*self.lead, action), words, why, risky=True, trail=line, lit=[target])
        if not self.can_move or (pointer.disks[:1] == (self.disk,) and not enemies):
            return Intent()
        stepwise = self.stage == "flip" or pointer.shift != self.table.stepwise
        if stepwise:
            route = self.router.step(pointer.x, pointer.y)
        else:
            route = self.router.route(pointer.x, pointer.y, enemies[0] if enemies else NOBODY)
        reason = ""
        if enemies and not route.actions and not stepwise:
            reason, route = route.why, self.router.route(pointer.x, pointer.y)
        intent = self.travelling(self.disk, route)
        if route.actions:
            through, avoided = self.router.terrain_met(route, pointer.x, pointer.y)
            is_short = dist(route.landings[-1], pointer[:2]) > self.router.width and not (
                stepwise or route.pins
            )
            pins = f", pinning {cast.names(route.pins)}" * bool(route.pins)
            way = [
                f"through the {join(through)}" * bool(through),
                f"keeping off the {join(avoided)}" * bool(avoided and not stepwise),
            ]
            told = [
                counted(len(route.landings), "flip") + pins + ", as near as it can get" * is_short,
                capitalised(", ".join(filter(None, way))),
                reason,
            ]
            intent.words = "\n".join(filter(None, told))
            intent.actions, intent.risky = (*self.lead, *route.actions), True
        return intent

    def press(self, pointer: Pointer) -> bool:
        intent = self.intent(pointer)
        used = self.table.carry_out(intent)
        moved = intent.actions and not intent.why and intent.actions[-1].kind == "flip"
        if moved and pointer.shift == self.table.stepwise and self._has_only_flips_left():
            self.match.play([DONE], joined=True)
        return used

    def _has_only_flips_left(self) -> bool:
        """A person who points at a place means to stop there, unless the disk can do something else."""
        game = self.match.game
        if game.decision is None or (game.decision.kind, game.decision.disk) != ("activation", self.disk):
            return False
        disk = game.state.disks[self.disk]
        on_enemy = any(game.state.disks[lower].team != disk.team for lower in disk.pins)
        return not on_enemy and all(option.kind in ("flip", "done") for option in game.options())
