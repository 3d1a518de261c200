"""A round: command cards chosen and shown, the melee phase, and the end phase."""

from typing import Final

from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY, RESERVE, WAITING, Player
from builder.engine.phases.turns import StartTurn, is_ready
from builder.engine.rules.adding_pieces import call_up
from builder.engine.rules.damage import destroy
from builder.engine.rules.melee.engagements import engagements
from builder.engine.rules.melee.strikes import push_fights
from builder.engine.rules.scoring import check_eliminations, check_sudden_death, score_game, tally_round
from builder.engine.state import GameState, Task
from builder.engine.story.moments import note_round, start_round
from builder.model.vocabulary.terms import Strategy

GOES_BEFORE: Final[dict[Strategy, Strategy]] = {"steady": "devious", "devious": "bold", "bold": "steady"}


def turn_order(strategies: list[Strategy]) -> tuple[list[int], str]:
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


def _mark_all_changed(state: GameState) -> None:
    for disk in state.disks:
        state.mark_changed(disk)


class StartRound(Task):
    """Starts a round, and queues its phases."""

    def run(self, state: GameState) -> None:
        state.round += 1
        state.phase = "activation"
        state.record_player_event("round", NOBODY, state.round)
        for disk in state.disks:
            if disk.place == WAITING and disk.arrives <= state.round:
                call_up(state, disk)
        story = state.story
        state.stack.append(EndPhase())
        if story is not None:
            state.stack.append(CloseRound())
        state.stack.append(MeleePhase())
        state.stack.append(CHOOSE_COMMAND_CARDS)
        if story is None:
            check_eliminations(state)
        else:
            # Named rules go by the round. Nobody is out until the round's events have happened.
            _mark_all_changed(state)
            start_round(state, story)
            state.has_fallen = True


class CloseRound(Task):
    """Sets off the events that wait for a round to end, between its melee and its end phase."""

    def run(self, state: GameState) -> None:
        if state.story is not None:
            note_round(state, state.story, "round-ends")


def _players_with_cards(state: GameState) -> list[Player]:
    players = [state.players[player] for player in state.initiative]
    return [player for player in players if player.hand and not player.out]


class ChooseCommandCards(Task):
    """Has the players choose and show command cards, for as long as there are cards and disks to activate.

    It asks whoever has not chosen, so that a view, which forgets choices, can be played on.
    """

    def run(self, state: GameState) -> None:
        holders = _players_with_cards(state)
        if not holders or not any(
            is_ready(disk) and disk.owner != NOBODY and not state.players[disk.owner].out
            for disk in state.field
        ):
            return
        for player in holders:
            if player.chosen == NOBODY and len(player.hand) > 1:
                state.ask(self, "command", player.id)
                return
        self._reveal(state, holders)

    def _reveal(self, state: GameState, holders: list[Player]) -> None:
        cards = [player.hand[0] if player.chosen == NOBODY else player.chosen for player in holders]
        strategies: list[Strategy] = []
        for player, card in zip(holders, cards):  # noqa: B905 (mypyc has a fast path only without `strict`)
            spec = player.cards[card]
            if len(player.hand) == len(player.cards):
                player.leads = (*player.leads, card)
            player.hand = tuple([held for held in player.hand if held != card])
            player.chosen = NOBODY
            strategies.append(spec.strategy)
            state.record_player_event("card", player.id, card, spec.name)
            if any(ability.when == "always" for ability in spec.abilities):
                _mark_all_changed(state)
        order, reason = turn_order(strategies)
        state.record_player_event("turn-order", holders[order[0]].id, 0, reason)
        state.stack.append(self)
        for index in reversed(order):
            state.stack.append(StartTurn(holders[index].id, cards[index]))

    def options(self, state: GameState) -> list[Action]:
        return [Action.choose(card) for card in state.deciding_player().hand]

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind == "choose" and action.option in state.deciding_player().hand:
            return ""
        return "Choose a command card that is still in your hand."

    def answer(self, state: GameState, action: Action) -> None:
        state.deciding_player().chosen = action.option
        state.stack.append(self)


CHOOSE_COMMAND_CARDS: Final = ChooseCommandCards()


class MeleePhase(Task):
    """Queues every engagement's fight."""

    def run(self, state: GameState) -> None:
        state.phase = "melee"
        state.record_player_event("melee", NOBODY, state.round)
        push_fights(state, engagements(state))


class EndPhase(Task):
    """Counts the round's objectives, clears tokens and returns cards to hand."""

    def run(self, state: GameState) -> None:
        state.phase = "end"
        state.record_player_event("end-phase", NOBODY, state.round)
        tally_round(state)
        for disk in state.disks:
            if not disk.poisoned:
                disk.damage = 0
            disk.poisoned = False
            disk.activated = False
            disk.empowered = disk.empowered and state.rules.empowered_until_wounded
            disk.lasting_effects = ()
            if state.round == 1 and disk.place == RESERVE and disk.spec.is_hero:
                destroy(state, disk, NOBODY)
        for player in state.players:
            player.hand = tuple(range(len(player.cards)))
            player.chosen = NOBODY
        _mark_all_changed(state)
        state.stack.append(EndRound())


class EndRound(Task):
    """Starts the next round or scores the game, once all that the end phase changed has been followed up."""

    def run(self, state: GameState) -> None:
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
