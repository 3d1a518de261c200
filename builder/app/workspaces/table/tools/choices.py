"""The tools for decisions that are made by choosing a card, a player or a disk."""

from functools import partial

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import (
    CHOSEN,
    READY,
    TARGET,
    ActionPreview,
    BoardMarks,
    RangeRing,
    line_of_fire,
)
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec, TileSpec
from builder.app.workspaces.table.model.tool import BoardPointer
from builder.app.workspaces.table.tools.base import DecisionTool
from builder.battles.assist.action_options import option_name, pick_reach
from builder.battles.hands import cards_of
from builder.battles.narration.prompts import STRATEGY_RULE
from builder.engine.actions import CONFIRM, Action
from builder.engine.core.pieces import FIELD
from builder.model.components import Entry

_INSTRUCTIONS = {
    "command": "Click a card. Its number is how many of your disks you then get to use.",
    "scenario-card": "Click a card. Its ability holds for every player, all battle.",
    "draft": "Click a card. Each gives you a zone on your edge, where your disks come onto the field.",
    "initiative": "You won the roll. Earlier players deploy first and win ties; later ones lay their zones "
    "and terrain first.",
}


class HandOverTool(DecisionTool):
    """Hides a secret decision until its player has the screen."""

    def panel_items(self) -> list[PanelItem]:
        return [
            TextSpec(f"Hand over to {self.names.player(self.decision.player)}", "heading"),
            "This choice is secret, so everyone else should look away.",
            # Not to click: a double click on the last player's card would land on it.
            [] if self.decision.kind == "deploy" else [TileSpec("Hidden cards", None)],
        ]

    def footer_buttons(self) -> list[ButtonSpec]:
        title = "Deploy in secret" if self.decision.kind == "deploy" else "Show my cards"
        return [ButtonSpec("reveal", title, self.controller.reveal_secrets, primary=True)]


class ChoiceTool(DecisionTool):
    """Chooses a card, or who comes next in the initiative order."""

    def panel_items(self) -> list[PanelItem]:
        kind = self.decision.kind
        items: list[PanelItem] = [_INSTRUCTIONS[kind]]
        tiles = []
        for choice in self.options:
            name, choose = option_name(self.game, choice, self.names), partial(self.play, choice)
            if kind == "initiative":
                items.append([ButtonSpec(f"player-{choice.option}", name, choose)])
            else:
                tiles.append(TileSpec(name, self._card(choice.option), choose, number=choice.option))
        order = [
            TextSpec("WHO GOES FIRST"),
            TextSpec(f"All cards are shown together. {STRATEGY_RULE}", "muted"),
        ]
        return [*items, tiles, *((*self._enemy_hands(), *order) if kind == "command" else ())]

    def _enemy_hands(self) -> list[PanelItem]:
        items: list[PanelItem] = []
        for player in self.state.players:
            if player.team != self.state.deciding_player().team and not player.out:
                hand = cards_of(self.timeline, self.timeline.frames[-1], player.id)
                left = [
                    f"{card.name} ({card.strategy} {card.activations})"
                    for card, is_played in hand
                    if not is_played
                ]
                name = self.names.player(player.id)
                told = f"{name} can still play:" if left else f"{name.does('has')} no cards left."
                items += [
                    TextSpec(told, "strong"),
                    TextSpec(", ".join(left), "muted"),
                ]
        return items

    def _card(self, option: int) -> Entry:
        components = self.state.matchup.components
        if self.decision.kind == "command":
            return self.state.deciding_player().cards[option].model
        if self.decision.kind == "draft":
            return components.zones[option].model
        return components.scenario_cards[option].model


class ConfirmTool(DecisionTool):
    """Says whether an optional ability is used on a disk."""

    def panel_items(self) -> list[PanelItem]:
        use = partial(self.play, CONFIRM)
        return [
            self.prompt.detail,
            [self.disk_tile(self.decision.disk, use)],
            [ButtonSpec("confirm", "Use it on this disk", use)],
        ]

    def marks(self) -> BoardMarks:
        return BoardMarks({self.decision.disk: CHOSEN})

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if self.decision.disk in pointer.disks:
            return ActionPreview([CONFIRM], "Use it")
        return ActionPreview()


class PickTool(DecisionTool):
    """Picks the disk that an ability or a blow is aimed at."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__(controller)
        self.picks = {option.target: option for option in self.options if option.kind == "pick"}

    def panel_items(self) -> list[PanelItem]:
        team = self.state.deciding_player().team
        friends: list[TileSpec] = []
        others: list[TileSpec] = []
        for disk, pick in self.picks.items():
            tile = self.disk_tile(disk, partial(self.play, pick))._replace(actions=[pick])
            (friends if self.state.disks[disk].team == team else others).append(tile)
        groups: list[PanelItem] = [friends + others]
        if friends and others:
            groups = [TextSpec("ON YOUR SIDE"), friends, TextSpec("NOT ON YOUR SIDE"), others]
        on_field = any(self.state.disks[disk].place == FIELD for disk in self.picks)
        return [
            self.prompt.detail,
            "Click a lit disk, on the field or here." if on_field else "Click a disk.",
            *groups,
        ]

    def marks(self) -> BoardMarks:
        user, team = self.state.disks[self.decision.disk], self.state.deciding_player().team
        halos = {disk: READY if self.state.disks[disk].team == team else TARGET for disk in self.picks}
        reach = pick_reach(self.game)
        rings = [RangeRing(user.x, user.y, user.radius + reach, TARGET, "Range")] if reach else []
        return BoardMarks({user.id: CHOSEN} | halos, rings)

    def preview(self, pointer: BoardPointer) -> ActionPreview:
        if not pointer.disks:
            return ActionPreview()
        disk = next((disk for disk in pointer.disks if disk in self.picks), pointer.disks[0])
        pick = Action.pick(disk)
        verb = "Strike" if self.decision.purpose == "strike" else "Pick"
        return ActionPreview(
            [pick],
            f"{verb} {self.names.disk(disk)}",
            self.game.refusal(pick),
            has_odds=True,
            trail=line_of_fire(self.game, self.decision.disk, disk),
            highlighted=[disk],
        )
