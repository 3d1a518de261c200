"""Spending one command card."""

from typing import Final, final

from builder.engine.abilities.resolution import use_ability
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.phases.activation import activate
from builder.engine.rules.placement import (
    bring_on,
    closed_way_refusal,
    region_of,
    reinforcement_ways,
    site_refusal,
)
from builder.engine.rules.scoring import check_sudden_death
from builder.engine.rules.selection import matches
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.state import NOT_NOW, GameState, Task


def is_ready(disk: GameDisk) -> bool:
    """Whether a disk on the field has yet to be activated, and must be if an activation is left."""
    return not disk.activated and not disk.pinned_by


def activation_refusal(state: GameState, disk: GameDisk) -> str:
    if disk.owner != state.turn or disk.place != FIELD:
        return "Activate one of your own disks on the field."
    if disk.activated:
        return "That disk has already been activated."
    if disk.pinned_by and not profile_of(state, disk).flags & disk_flags.STALWART:
        return "A pinned disk cannot be activated."
    return ""


def battle_ability_refusal(state: GameState, ability: AbilitySpec, disk: GameDisk) -> str:
    if ability.when != "battle" or ability in state.used_abilities:
        return "This card has no battle ability left to use."
    if disk.owner != state.turn or disk.place != FIELD:
        return "One of your own disks on the field must use the ability."
    if not matches(state, ability.user, disk, disk.team, profile_of(state, disk).traits):
        return "That disk is not of the kind that this ability names."
    return use_refusal(state, ability, disk)


def battle_ability_actions(state: GameState, most: int = 9999) -> list[Action]:
    uses: list[Action] = []
    if state.card is not None:
        for index, ability in enumerate(state.card.abilities):
            if ability.when == "battle" and ability not in state.used_abilities:
                for disk in state.field:
                    if (
                        disk.owner == state.turn
                        and len(uses) < most
                        and disk.spec.fits(ability.user, profile_of(state, disk).traits)
                        and not battle_ability_refusal(state, ability, disk)
                    ):
                        uses.append(Action.use_ability(disk.id, index))
    return uses


def _must_activate(state: GameState) -> bool:
    return state.activations > 0 and any(disk.owner == state.turn and is_ready(disk) for disk in state.field)


def _can_spend(state: GameState) -> bool:
    for disk in state.disks:
        if disk.owner == state.turn and (
            reinforcement_ways(state, disk) if disk.place == RESERVE else not activation_refusal(state, disk)
        ):
            return True
    return False


@final
class StartTurn(Task):
    """Starts a player's turn with a command card."""

    def __init__(self, player: int, card: int) -> None:
        self.player = player
        self.card = card

    def run(self, state: GameState) -> None:
        player = state.players[self.player]
        if player.out:
            return
        card = player.cards[self.card]
        state.turn = self.player
        state.card = card
        state.activations = card.activations
        state.used_abilities = ()
        state.used_ways = ()
        state.record_player_event("turn", self.player, card.activations, card.name)
        state.stack.append(SPEND_CARD)


class SpendCard(Task):
    """Asks what to do with the card's next activation or its battle ability, until the turn is over."""

    def run(self, state: GameState) -> None:
        check_sudden_death(state)
        if state.outcome is not None:
            return
        if not state.players[state.turn].out and (
            _must_activate(state)
            or (state.activations > 0 and _can_spend(state))
            or battle_ability_actions(state, 1)
        ):
            state.ask(self, "turn", state.turn)
        else:
            self.answer(state, DONE)

    def options(self, state: GameState) -> list[Action]:
        options = battle_ability_actions(state)
        if state.activations > 0:
            for disk in state.disks:
                if disk.owner != state.turn:
                    continue
                if disk.place == RESERVE:
                    for way in reinforcement_ways(state, disk):
                        options.append(Action.place(disk.id, way))
                elif not activation_refusal(state, disk):
                    options.append(Action.activate(disk.id))
        if not _must_activate(state):
            options.append(DONE)
        return options

    def region(self, state: GameState, action: Action) -> Box:
        return region_of(state, state.disks[action.disk], action.option)

    def refusal(self, state: GameState, action: Action) -> str:
        kind = action.kind
        if kind == "done":
            return "Spend the card's activations first; a disk may pass." if _must_activate(state) else ""
        if kind == "ability":
            if state.card is None or not 0 <= action.option < len(state.card.abilities):
                return "This card has no such ability."
            return battle_ability_refusal(
                state, state.card.abilities[action.option], state.disks[action.disk]
            )
        if kind != "activate" and kind != "place":
            return NOT_NOW
        if state.activations <= 0:
            return "This card has no activations left."
        disk = state.disks[action.disk]
        if kind == "activate":
            return activation_refusal(state, disk)
        if disk.owner != state.turn or disk.place != RESERVE:
            return "Reinforce a disk from your own reserve."
        if action.option not in reinforcement_ways(state, disk):
            return closed_way_refusal(state, disk, action.option)
        return site_refusal(state, disk, action.option, action.x, action.y)

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "done":
            state.turn = NOBODY
            state.card = None
            state.activations = 0
            return
        state.stack.append(self)
        disk = state.disks[action.disk]
        if action.kind == "activate":
            state.activations -= 1
            activate(state, action, False)
        elif action.kind == "place":
            state.activations -= 1
            bring_on(state, disk, action.option, action.x, action.y)
        elif state.card is not None:
            ability = state.card.abilities[action.option]
            state.used_abilities = (*state.used_abilities, ability)
            use_ability(state, ability, disk)


SPEND_CARD: Final = SpendCard()
