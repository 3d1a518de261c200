"""The tool for spending a command card, or for moving scouts: choosing which disk does something."""

from functools import partial

from builder.app.ui.glossary import ASSUMED
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import READY, ActionPreview, BoardMarks
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec
from builder.app.workspaces.table.model.selection import TableSelection
from builder.app.workspaces.table.model.tool import POINTER_KEYS, BoardPointer
from builder.app.workspaces.table.tools.activation import ActivationTool
from builder.app.workspaces.table.tools.placement import Placeable, PlacementTool
from builder.battles.assist.routes import XY
from builder.battles.narration.stat_breakdown import ability_text
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.english.components import card_lines
from builder.english.glossary import terms_used
from builder.model.components import CommandCard


class TurnTool(PlacementTool):
    """Selects a disk to activate, brings one on from reserve, or uses the card's ability.

    At most one is in hand: a `held` disk from reserve, the selected disk's `activation`, or an `ability`.
    """

    key_help = f"{POINTER_KEYS} N: next disk. T: next enemy. M: move or shoot. E: pass, or end the turn."

    def __init__(self, controller: BattleController) -> None:
        super().__init__(controller)
        self.ready = [option.disk for option in self.options if option.kind == "activate"]
        # By the card's ability, and then by the disk that would use it.
        self.ability_uses: dict[int, dict[int, Action]] = {}
        for option in self.options:
            if option.kind == "ability":
                self.ability_uses.setdefault(option.option, {})[option.disk] = option
        selected = controller.selection.disk
        self._take_in_hand(disk=selected if selected in self.ready else NOBODY)

    def _take_in_hand(
        self, *, disk: int = NOBODY, held: Placeable | None = None, ability: int | None = None
    ) -> None:
        self.controller.selection = TableSelection(disk)
        self.activation = None if disk == NOBODY else ActivationTool(self.controller, disk)
        self.held, self.ability = held, ability

    def hold(self, placeable: Placeable | None) -> None:
        """Taking the same disk again lets go of it."""
        self._take_in_hand(held=None if placeable == self.held else placeable)
        self.controller.refresh_tool()

    def select(self, disk: int) -> None:
        self._take_in_hand(disk=disk)
        self.controller.requests.show_point.emit(self.state.disks[disk].x, self.state.disks[disk].y)
        self.controller.refresh_tool()

    def _use_ability(self, index: int) -> None:
        uses = self.ability_uses[index]
        if len(uses) == 1:
            self.play(*uses.values())
        else:
            self._take_in_hand(ability=None if self.ability == index else index)
            self.controller.refresh_tool()

    # The panel

    def panel_items(self) -> list[PanelItem]:
        if self.activation:
            return self.activation.panel_items()
        items = self._card_items()
        if self.ability is not None:
            uses = self.ability_uses[self.ability].items()
            tiles = [self.disk_tile(disk, partial(self.play, use)) for disk, use in uses]
            return [*items, "Click the disk that is to use it.", tiles]
        if self.held:
            items.append("Click in the lit area to bring it on. It can act from the next round.")
        elif self.ready:
            items.append("Click a glowing disk to see what it can do.")
        elif self.placements:
            items.append("No disk on the field is left to act. Bring one on from reserve, or end your turn.")
        if self.ready:
            items += [TextSpec("READY"), [self.disk_tile(d, partial(self.select, d)) for d in self.ready]]
        if self.placements:
            items += [TextSpec("RESERVE: ONE ACTIVATION BRINGS ONE ON"), self.tiles()]
        return items

    def _card_items(self) -> list[PanelItem]:
        """The command card's text, and a button for each ability that can be used now."""
        card = self.state.card
        if card is None:
            return []
        items: list[PanelItem] = [TextSpec(card.name, "heading")]
        items += [TextSpec(line, "muted") for line in card_lines(card.model, self.timeline.catalogue)]
        for index, uses in self.ability_uses.items():
            only = list(uses.values()) if len(uses) == 1 else []
            title = f"Use {card.name}" + (f" with {self.names.disk(only[0].disk)}" if only else "…")
            use = partial(self._use_ability, index)
            text = "\n".join([ability_text(self.state, card.abilities[index]), *self._meanings(card.model)])
            items.append([ButtonSpec(f"card-{index}", title, use, text, self.ability == index, actions=only)])
        return items

    def _meanings(self, card: CommandCard) -> list[str]:
        """What the game's own words on a card mean."""
        terms = terms_used([card], self.timeline.catalogue, self.controller.ruler.unit)
        lines = [f"{term.name}{'†' if term.assumed else ''}: {term.text}" for term in terms]
        return [*lines, f"† {ASSUMED}"] if any(term.assumed for term in terms) else lines

    def footer_buttons(self) -> list[ButtonSpec]:
        if self.activation:
            deselect = ButtonSpec("deselect", "Choose another", partial(self.hold, None), "Esc")
            return [deselect, *self.activation.footer_buttons()]
        return super().footer_buttons()

    @property
    def has_more_to_do(self) -> bool:
        return bool(self.ready)

    # The field

    def marks(self) -> BoardMarks:
        if self.held:
            return super().marks()
        if self.ability is not None:
            return BoardMarks(dict.fromkeys(self.ability_uses[self.ability], READY))
        marks = self.activation.marks() if self.activation else BoardMarks()
        marks.halos = dict.fromkeys(self.ready, READY) | marks.halos
        return marks

    def pointer_stops(self) -> list[XY]:
        return self.activation.pointer_stops() if self.activation else super().pointer_stops()

    def press_key(self, key: str) -> bool:
        if key == "Esc" and (self.activation or self.held or self.ability is not None):
            self.hold(None)
        elif key == "N" and self.ready:
            after = self.ready.index(self.activation.disk) + 1 if self.activation else 0
            self.select(self.ready[after % len(self.ready)])
        else:
            return self.activation.press_key(key) if self.activation else super().press_key(key)
        return True

    def _disk_to_select(self, pointer: BoardPointer) -> int | None:
        """The disk that a click would select. Steering flip by flip, it is a flip towards an ally instead."""
        if self.held or self.ability is not None:
            return None
        if activation := self.activation:
            top = pointer.disks[0] if pointer.disks else None
            is_steering = activation.is_flip_by_flip(pointer) and activation.can_move
            return top if top in self.ready and top != activation.disk and not is_steering else None
        return next((disk for disk in pointer.disks if disk in self.ready), None)

    def _not_ready_preview(self, disk: int) -> ActionPreview:
        laid = self.state.disks[disk]
        if laid.owner != self.decision.player:
            return ActionPreview()
        # A move ends under the pointer, where a refusal would look like the move's.
        if laid.activated:
            return ActionPreview(text="Activated this round")
        return ActionPreview(refusal=self.game.refusal(Action.activate(disk)))

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if self.held:
            return super().preview(pointer)
        if (disk := self._disk_to_select(pointer)) is not None:
            return ActionPreview(text=f"Select {self.names.disk(disk)}", highlighted=[disk])
        if self.activation:
            return self.activation.preview(pointer)
        if not pointer.disks:
            return ActionPreview()
        if self.ability is None:
            return self._not_ready_preview(pointer.disks[0])
        users = self.ability_uses[self.ability]
        user = next((disk for disk in pointer.disks if disk in users), pointer.disks[0])
        use = Action.use_ability(user, self.ability)
        return ActionPreview(
            [use], f"Use it with {self.names.disk(user)}", self.game.refusal(use), has_odds=True
        )

    def press(self, pointer: BoardPointer) -> bool:
        if (disk := self._disk_to_select(pointer)) is not None:
            self.select(disk)
            return True
        return self.activation.press(pointer) if self.activation else super().press(pointer)
