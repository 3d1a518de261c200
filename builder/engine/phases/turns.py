"""Spending one command card."""

from typing import Final

from builder.engine.abilities.resolution import use_power
from builder.engine.abilities.targets import use_refusal
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, Disk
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
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.abilities import Power
from builder.engine.state import NOT_NOW, State, Task


def is_ready(disk: Disk) -> bool:
    """Whether a disk on the field has yet to be activated, and must be if an activation is left."""
    return not disk.activated and not disk.pinned_by


def activation_refusal(state: State, disk: Disk) -> str:
    if disk.owner != state.turn or disk.place != FIELD:
        return "Activate one of your own disks on the field."
    if disk.activated:
        return "That disk has already been activated."
    if disk.pinned_by and not profile(state, disk).flags & flags.STALWART:
        return "A pinned disk cannot be activated."
    return ""


def battle_refusal(state: State, power: Power, disk: Disk) -> str:
    if power.when != "battle" or power in state.used_powers:
        return "This card has no battle ability left to use."
    if disk.owner != state.turn or disk.place != FIELD:
        return "One of your own disks on the field must use the ability."
    if not matches(state, power.user, disk, disk.team, profile(state, disk).traits):
        return "That disk is not of the kind that this ability names."
    return use_refusal(state, power, disk)


def battle_uses(state: State, most: int = 9999) -> list[Action]:
    uses: list[Action] = []
    if state.card is not None:
        for index, power in enumerate(state.card.powers):
            if power.when == "battle" and power not in state.used_powers:
                for disk in state.field:
                    if (
                        disk.owner == state.turn
                        and len(uses) < most
                        and not battle_refusal(state, power, disk)
                    ):
                        uses.append(Action("ability", disk.id, NOBODY, index))
    return uses


def _must_activate(state: State) -> bool:
    return state.activations > 0 and any(disk.owner == state.turn and is_ready(disk) for disk in state.field)


def _can_spend(state: State) -> bool:
    for disk in state.disks:
        if disk.owner == state.turn and (
            reinforcement_ways(state, disk) if disk.place == RESERVE else not activation_refusal(state, disk)
        ):
            return True
    return False


class StartTurn(Task):
    def __init__(self, player: int, card: int) -> None:
        self.player = player
        self.card = card

    def run(self, state: State) -> None:
        player = state.players[self.player]
        if player.out:
            return
        card = player.cards[self.card]
        state.turn = self.player
        state.card = card
        state.activations = card.activations
        state.used_powers = ()
        state.used_ways = ()
        state.tell("turn", self.player, card.activations, card.name)
        state.stack.append(TURN)


class Turn(Task):
    def run(self, state: State) -> None:
        check_sudden_death(state)
        if state.outcome is not None:
            return
        if not state.players[state.turn].out and (
            _must_activate(state) or (state.activations > 0 and _can_spend(state)) or battle_uses(state, 1)
        ):
            state.ask(self, "turn", state.turn)
        else:
            self.answer(state, DONE)

    def options(self, state: State) -> list[Action]:
        options = battle_uses(state)
        if state.activations > 0:
            for disk in state.disks:
                if disk.owner != state.turn:
                    continue
                if disk.place == RESERVE:
                    for way in reinforcement_ways(state, disk):
                        options.append(Action("place", disk.id, NOBODY, way))
                elif not activation_refusal(state, disk):
                    options.append(Action("activate", disk.id))
        if not _must_activate(state):
            options.append(DONE)
        return options

    def region(self, state: State, action: Action) -> Box:
        return region_of(state, state.disks[action.disk], action.option)

    def refusal(self, state: State, action: Action) -> str:
        kind = action.kind
        if kind == "done":
            return "Spend the card's activations first; a disk may pass." if _must_activate(state) else ""
        if kind == "ability":
            if state.card is None or not 0 <= action.option < len(state.card.powers):
                return "This card has no such ability."
            return battle_refusal(state, state.card.powers[action.option], state.disks[action.disk])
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

    def answer(self, state: State, action: Action) -> None:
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
            power = state.card.powers[action.option]
            state.used_powers = (*state.used_powers, power)
            use_power(state, power, disk)


TURN: Final = Turn()
