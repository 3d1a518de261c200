"""A round: command cards chosen and shown, the melee phase, and the end phase."""

from typing import Final

from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY, RESERVE, WAITING, Player
from builder.engine.phases.turns import StartTurn, is_ready
from builder.engine.rules.damage import destroy
from builder.engine.rules.melee import MeleePhase
from builder.engine.rules.scoring import check_eliminations, check_sudden_death, score_game, tally_round
from builder.engine.state import State, Task

GOES_BEFORE: Final = {"steady": "devious", "devious": "bold", "bold": "steady"}


def turn_order(strategies: list[str]) -> tuple[list[int], str]:
    """The order of cards, given in initiative order, and the reason that the first is first."""
    shown = [strategy for strategy in GOES_BEFORE if strategy in strategies]
    ranks: list[int] = []
    for strategy in strategies:
        beaten = len(shown) == 2 and strategy != "slow" and GOES_BEFORE[strategy] not in shown
        ranks.append(2 if strategy == "slow" else 1 if beaten else 0)
    order = [index for rank in range(3) for index in range(len(ranks)) if ranks[index] == rank]
    if len(order) == 1:
        return order, "alone"
    if len(shown) == 3:
        return order, "all-three"
    return order, "initiative" if ranks[order[0]] == ranks[order[1]] else "strategy"


def _touch_all(state: State) -> None:
    for disk in state.disks:
        state.touch(disk)


class StartRound(Task):
    def run(self, state: State) -> None:
        state.round += 1
        state.phase = "activation"
        state.tell("round", NOBODY, state.round)
        for disk in state.disks:
            if disk.place == WAITING and disk.arrives <= state.round:
                disk.place = RESERVE
                state.touch(disk)
                state.show("arrives", disk)
        state.stack.append(EndPhase())
        state.stack.append(MeleePhase())
        state.stack.append(COMMANDS)
        check_eliminations(state)


def _holders(state: State) -> list[Player]:
    players = [state.players[player] for player in state.initiative]
    return [player for player in players if player.hand and not player.out]


class Commands(Task):
    """Asks each player who has not chosen a card, so that a view, which forgets choices, can be played on."""

    def run(self, state: State) -> None:
        holders = _holders(state)
        if not holders or not any(
            is_ready(disk) and not state.players[disk.owner].out for disk in state.field
        ):
            return
        for player in holders:
            if player.chosen == NOBODY and len(player.hand) > 1:
                state.ask(self, "command", player.id)
                return
        self._reveal(state, holders)

    def _reveal(self, state: State, holders: list[Player]) -> None:
        cards = [player.hand[0] if player.chosen == NOBODY else player.chosen for player in holders]
        strategies: list[str] = []
        for player, card in zip(holders, cards):  # noqa: B905 (mypyc has a fast path only without `strict`)
            spec = player.cards[card]
            player.hand = tuple([held for held in player.hand if held != card])
            player.chosen = NOBODY
            strategies.append(spec.strategy)
            state.tell("card", player.id, card, spec.name)
            if any(power.when == "always" for power in spec.powers):
                _touch_all(state)
        order, reason = turn_order(strategies)
        state.tell("turn-order", holders[order[0]].id, 0, reason)
        state.stack.append(self)
        for index in reversed(order):
            state.stack.append(StartTurn(holders[index].id, cards[index]))

    def options(self, state: State) -> list[Action]:
        return [Action("choose", NOBODY, NOBODY, card) for card in state.asked().hand]

    def refusal(self, state: State, action: Action) -> str:
        if action.kind == "choose" and action.option in state.asked().hand:
            return ""
        return "Choose a command card that is still in your hand."

    def answer(self, state: State, action: Action) -> None:
        state.asked().chosen = action.option
        state.stack.append(self)


COMMANDS: Final = Commands()


class EndPhase(Task):
    def run(self, state: State) -> None:
        state.phase = "end"
        state.tell("end-phase", NOBODY, state.round)
        tally_round(state)
        for disk in state.disks:
            if not disk.poisoned:
                disk.damage = 0
            disk.poisoned = False
            disk.activated = False
            disk.empowered = disk.empowered and state.rules.empowered_until_wounded
            disk.boons = ()
            if state.round == 1 and disk.place == RESERVE and disk.spec.is_hero:
                destroy(state, disk, NOBODY)
        for player in state.players:
            player.hand = tuple(range(len(player.cards)))
            player.chosen = NOBODY
        _touch_all(state)
        state.stack.append(EndRound())


class EndRound(Task):
    """Apart from the end phase, so that a disk whose toughness fell in it is wounded first."""

    def run(self, state: State) -> None:
        check_sudden_death(state)
        if state.outcome is not None:
            return
        if state.round < state.matchup.rounds:
            state.stack.append(StartRound())
            return
        for disk in state.disks:
            if disk.place == RESERVE:
                destroy(state, disk, NOBODY)
        score_game(state)
