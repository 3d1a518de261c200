"""The tool for one disk's activation, or for a flip that an ability forces."""

from collections.abc import Callable
from functools import partial
from math import dist

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import (
    CHOSEN,
    READY,
    TARGET,
    ActionPreview,
    BoardMarks,
    RangeRing,
    ghost_of,
    line_of_fire,
)
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec
from builder.app.workspaces.table.model.tool import POINTER_KEYS, BoardPointer
from builder.app.workspaces.table.tools.base import DecisionTool
from builder.battles.assist.action_options import ActionOption, action_options
from builder.battles.assist.exits import ways_out
from builder.battles.assist.routes import XY, Route, Router
from builder.battles.narration.prompts import prompt
from builder.battles.narration.stat_breakdown import current_stats
from builder.engine.actions import CONFIRM, DONE, Action
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted, join


class ActivationTool(DecisionTool):
    """Moves a disk, shoots with it or uses its abilities.

    A disk that is only selected is activated on `trial`, a copy of the game, by the `pending` actions. They
    are played for real along with the first thing that it does, so a selection costs nothing.
    """

    key_help = f"{POINTER_KEYS} T: next enemy. M: move or shoot. E: finish."

    def __init__(self, controller: BattleController, selected: int = NOBODY) -> None:
        super().__init__(controller)
        self.pending: tuple[Action, ...] = ()
        self.trial = self.game.view(self.decision.player)
        if selected == NOBODY:
            self.disk = self.decision.disk
            self._play_on_trial()
        else:
            self.disk = selected
            self._play_on_trial(Action.activate(selected))

    def _play_on_trial(self, *actions: Action) -> None:
        for action in actions:
            self.trial.apply(action)
        self.pending += actions
        decision = self.trial.decision
        self.stage = decision.kind if decision and decision.disk == self.disk else ""
        self.router = Router(self.trial) if self.stage in ("activation", "flip") else None
        # All that it can do besides move.
        self.choices = action_options(self.trial) if self.stage == "activation" else []
        # Until an attack is chosen, each enemy is attacked with the most dice that reach it.
        self._attacks = sorted((each for each in self.choices if each.targets), key=lambda each: -each.dice)
        self.aiming = self._attacks[0] if self._attacks else None

    def _reply(self, action: Action) -> None:
        self._play_on_trial(action)
        self.controller.refresh_tool()

    def _aim(self, choice: ActionOption | None) -> None:
        self.aiming, self._attacks = choice, [choice] if choice else []
        self.controller.refresh_tool()

    @property
    def _targets(self) -> dict[int, ActionOption]:
        """Each enemy that a click would attack, and how."""
        return {target: attack for attack in reversed(self._attacks) for target in attack.targets}

    def _move(self, *, flip_by_flip: bool) -> None:
        self.controller.tool_options.flip_by_flip = flip_by_flip
        self._aim(None)

    def _playing(self, *actions: Action) -> Callable[[], None]:
        return partial(self.play, *self.pending, *actions)

    @property
    def can_move(self) -> bool:
        return self.router is not None and self.router.flips > 0

    def is_flip_by_flip(self, pointer: BoardPointer) -> bool:
        """Whether a click is one flip towards the pointer. Shift gives the way that is not chosen."""
        return pointer.shift != self.controller.tool_options.flip_by_flip

    # The panel

    def panel_items(self) -> list[PanelItem]:
        asked = prompt(self.trial, self.names)
        items: list[PanelItem] = [TextSpec(self.names.disk(self.disk).name, "heading")]
        if self.stage == "confirm":
            use = ButtonSpec("confirm", "Use it on this disk", partial(self._reply, CONFIRM))
            return [
                *items,
                asked.detail,
                [use, ButtonSpec("decline", asked.done, partial(self._reply, DONE))],
            ]
        if self.router is None:
            return [*items, "It has nothing to move or aim. Activating it still spends an activation."]
        changed = [str(stat) for stat in current_stats(self.trial.state, self.disk) if stat.causes]
        items += [TextSpec("\n".join(changed), "muted"), asked.detail, self._instruction()]
        if self.can_move and self.stage == "activation":
            items.append(self._move_buttons(self.router.flips))
            for place, route in ways_out(self.router) if self.state.round else ():
                leave, hint = (
                    self._playing(*route.actions),
                    "It leaves the battle alive, and does not come back",
                )
                items.append(
                    [ButtonSpec(f"leave-{place}", f"Leave by {place}", leave, hint, refusal=route.why)]
                )
        for choice in self.choices:
            items += self._choice_items(choice)
        return items

    def _move_buttons(self, flips: int) -> list[ButtonSpec]:
        is_moving, flip_by_flip = self.aiming is None, self.controller.tool_options.flip_by_flip
        return [
            ButtonSpec(
                "move",
                f"Move, {counted(flips, 'flip')}",
                partial(self._move, flip_by_flip=False),
                "M",
                checked=is_moving and not flip_by_flip,
            ),
            ButtonSpec(
                "flip-by-flip",
                "Flip by flip",
                partial(self._move, flip_by_flip=True),
                "Steer each flip yourself. Holding Shift does the same.",
                checked=is_moving and flip_by_flip,
            ),
        ]

    def _choice_items(self, choice: ActionOption) -> list[PanelItem]:
        key = f"{choice.action.kind}-{choice.action.option}"
        if choice.is_aimed:
            title = f"{choice.title} (no target)" if choice.why else choice.title
            return [[ButtonSpec(key, title, partial(self._aim, choice), choice.why, choice == self.aiming)]]
        use, actions = self._playing(choice.action), (*self.pending, choice.action)
        button = ButtonSpec(key, choice.title, use, choice.text, refusal=choice.why, actions=actions)
        return [[button], TextSpec(choice.text, "muted"), TextSpec(choice.why, "warning-text")]

    def _instruction(self) -> str:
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

    def footer_buttons(self) -> list[ButtonSpec]:
        if not self.pending:
            return super().footer_buttons()
        if self.stage == "activation":
            return [ButtonSpec("pass", "Pass", self._playing(DONE), "Spend the activation and stay put (E)")]
        if self.stage == "confirm":
            return []
        return [ButtonSpec("activate", "Activate", self._playing(), primary=True)]

    # The field

    def marks(self) -> BoardMarks:
        disk, marks = self.state.disks[self.disk], BoardMarks({self.disk: CHOSEN})
        if self.router and self.can_move:
            flips = counted(self.router.flips, "flip")
            marks.rings.append(RangeRing(disk.x, disk.y, self.router.reach + disk.radius, READY, flips))
        for choice in self.choices:
            if choice.reach and (choice == self.aiming or not (choice.is_aimed or choice.why)):
                title = "Range" if choice.is_aimed else choice.title
                marks.rings.append(RangeRing(disk.x, disk.y, choice.reach + disk.radius, TARGET, title))
        marks.halos |= dict.fromkeys(self._targets, TARGET)
        return marks

    def pointer_stops(self) -> list[XY]:
        """The targets or, for a move, every enemy: the nearest first."""
        disk = self.state.disks[self.disk]
        enemies = [other for other in self.state.field if other.team != disk.team]
        aimed = [other for other in enemies if not self.aiming or other.id in self._targets]
        return [(other.x, other.y) for other in sorted(aimed, key=disk.gap)]

    def press_key(self, key: str) -> bool:
        if key == "M" and self.choices:
            cycle = [None, *(choice for choice in self.choices if choice.is_aimed)]
            self._aim(cycle[(cycle.index(self.aiming) + 1) % len(cycle)])
            return True
        if key == "E" and self.pending:
            if self.stage == "activation":
                self.play(*self.pending, DONE)
            return True
        return super().press_key(key)

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if self.router is None:
            return ActionPreview()
        team = self.state.disks[self.disk].team
        enemies = [disk for disk in pointer.disks if self.state.disks[disk].team != team]
        if self.aiming and enemies:
            return self._attack_preview(self.aiming, enemies)
        if not self.can_move or (pointer.disks[:1] == (self.disk,) and not enemies):
            return ActionPreview()
        return self._move_preview(self.router, pointer, enemies[0] if enemies else NOBODY)

    def _attack_preview(self, in_hand: ActionOption, enemies: list[int]) -> ActionPreview:
        target = next((disk for disk in enemies if disk in self._targets), enemies[0])
        attack = self._targets.get(target, in_hand)
        action = attack.at(target)
        has_weapons = sum(bool(choice.dice) for choice in self.choices) > 1
        using = f" with {counted(attack.dice, 'die', 'dice')}" if has_weapons and attack.dice else ""
        return ActionPreview(
            (*self.pending, action),
            f"{'Shoot' if action.kind == 'shoot' else 'Use magic on'} {self.names.disk(target)}{using}",
            self.trial.refusal(action),
            has_odds=True,
            trail=line_of_fire(self.game, self.disk, target),
            highlighted=[target],
        )

    def _move_preview(self, router: Router, pointer: BoardPointer, enemy: int) -> ActionPreview:
        is_one_flip = self.stage == "flip" or self.is_flip_by_flip(pointer)
        route = (
            router.step(pointer.x, pointer.y) if is_one_flip else router.route(pointer.x, pointer.y, enemy)
        )
        why_no_charge = ""
        if enemy != NOBODY and not route.actions and not is_one_flip:
            why_no_charge, route = route.why, router.route(pointer.x, pointer.y)
        start = self.state.disks[self.disk]
        preview = ActionPreview(
            refusal=route.why,
            ghosts=[ghost_of(self.game, self.disk, x, y) for x, y in route.landings],
            trail=[(start.x, start.y), *route.landings],
            highlighted=route.pins,
        )
        if route.actions:
            lines = [*self._describe_route(router, route, pointer, is_one_flip), why_no_charge]
            preview.text = "\n".join(filter(None, lines))
            preview.actions, preview.has_odds = (*self.pending, *route.actions), True
        return preview

    def _describe_route(
        self, router: Router, route: Route, pointer: BoardPointer, is_one_flip: bool
    ) -> list[str]:
        """A line for how far it goes, and one for the terrain on the way."""
        length = counted(len(route.landings), "flip")
        if route.pins:
            length += f", pinning {join(map(self._pinned_name, route.pins))}"
        elif (
            not (is_one_flip or route.leaves)
            and dist(route.landings[-1], (pointer.x, pointer.y)) > router.width
        ):
            length += ", as near as it can get"
        through, avoided = router.terrain_met(route, pointer.x, pointer.y)
        terrain = [f"through the {join(through)}"] if through else []
        if avoided and not is_one_flip:
            terrain.append(f"keeping off the {join(avoided)}")
        return [length, capitalised(", ".join(terrain))]

    def _pinned_name(self, disk: int) -> str:
        """Pinning a friend is seldom meant, so it is spelt out."""
        mover, under, name = self.state.disks[self.disk], self.state.disks[disk], self.names.disk(disk).name
        if under.team != mover.team:
            return name
        return f"{'your own' if under.owner == mover.owner else 'your ally'} {name}"

    def press(self, pointer: BoardPointer) -> bool:
        preview = self.preview(pointer)
        used = self.controller.submit(preview)
        moved = preview.actions and not preview.refusal and preview.actions[-1].kind == "flip"
        if moved and not self.is_flip_by_flip(pointer) and self._has_only_flips_left():
            self.controller.play([DONE], joined=True)
        return used

    def _has_only_flips_left(self) -> bool:
        """A person who points at a place means to stop there, unless the disk can do something else."""
        game = self.controller.game
        if game.decision is None or (game.decision.kind, game.decision.disk) != ("activation", self.disk):
            return False
        disk = game.state.disks[self.disk]
        on_enemy = any(game.state.disks[lower].team != disk.team for lower in disk.pins)
        return not on_enemy and all(option.kind in ("flip", "done") for option in game.options())
