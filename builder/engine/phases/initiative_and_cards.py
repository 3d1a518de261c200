"""The steps of set-up that come before anything is laid on the field: initiative and cards."""

from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.rules.adding_pieces import set_scenario_card
from builder.engine.state import GameState, Task


def _choices(options: list[int]) -> list[Action]:
    return [Action.choose(option) for option in options]


def reverse_initiative(state: GameState) -> list[int]:
    return list(state.initiative[::-1])


class RollInitiative(Task):
    """Rolls for initiative, unless the scenario fixes it."""

    def run(self, state: GameState) -> None:
        if state.matchup.initiative:
            for seat in state.matchup.initiative:
                _add_to_initiative(state, seat)
            return
        rolling = list(range(len(state.players)))
        while len(rolling) > 1:
            totals: list[int] = []
            for seat in rolling:
                totals.append(state.d6("initiative") + state.matchup.sides[seat].unspent)
                state.record_player_event("initiative-roll", seat, totals[-1])
            best = max(totals)
            rolling = [seat for index, seat in enumerate(rolling) if totals[index] == best]
        state.stack.append(OrderInitiative(rolling[0]))


def _add_to_initiative(state: GameState, seat: int) -> None:
    state.initiative = (*state.initiative, seat)
    state.record_player_event("initiative", seat, len(state.initiative))


class OrderInitiative(Task):
    """Asks the winner of the roll who comes next in the order."""

    def __init__(self, winner: int) -> None:
        self.winner = winner

    def run(self, state: GameState) -> None:
        options = self.options(state)
        if len(options) > 1:
            state.ask(self, "initiative", self.winner)
        else:
            _add_to_initiative(state, options[0].option)

    def options(self, state: GameState) -> list[Action]:
        return _choices([seat for seat in range(len(state.players)) if seat not in state.initiative])

    def answer(self, state: GameState, action: Action) -> None:
        _add_to_initiative(state, action.option)
        state.stack.append(self)


class DrawScenarioCards(Task):
    """Draws two scenario cards for the last player, and queues the dealing of objectives."""

    def run(self, state: GameState) -> None:
        state.stack.append(DealObjectives())
        if state.matchup.ability_mode == "setup" and state.matchup.components.scenario_cards:
            state.stack.append(draw_two(state))


def draw_two(state: GameState) -> Task:
    return ChooseScenarioCard(state.shuffles.shuffled(len(state.matchup.components.scenario_cards))[:2])


class ChooseScenarioCard(Task):
    """Asks the last player which of the drawn cards goes face up."""

    def __init__(self, drawn: list[int]) -> None:
        self.drawn = drawn

    def run(self, state: GameState) -> None:
        state.ask(self, "scenario-card", state.initiative[-1])

    def options(self, state: GameState) -> list[Action]:
        return _choices(self.drawn)

    def answer(self, state: GameState, action: Action) -> None:
        card = state.matchup.components.scenario_cards[action.option]
        set_scenario_card(state, card)
        state.record_player_event("scenario-card", state.initiative[-1], 0, card.name)


class DealObjectives(Task):
    """Deals each player a secret objective."""

    def run(self, state: GameState) -> None:
        if state.matchup.objective_mode != "setup":
            return
        deck = [card for card in state.matchup.components.scenario_cards if card is not state.scenario_card]
        for seat, index in enumerate(state.shuffles.shuffled(len(deck))[: len(state.players)]):
            state.players[seat].add_objective(deck[index].objective)
            state.record_player_event("objective", seat, 0, deck[index].objective.name, True)


class DealZoneCards(Task):
    """Deals the deployment cards to draft, for the players whose armies picked none."""

    def run(self, state: GameState) -> None:
        if state.matchup.zone_mode == "fixed":
            return
        sides = state.matchup.sides
        picks = [
            seat
            for turn in range(max([side.regiments for side in sides]))
            for seat in reverse_initiative(state)
            if turn < sides[seat].regiments and not sides[seat].zone_cards
        ]
        if picks:
            deck = state.shuffles.shuffled(len(state.matchup.components.zones))
            state.stack.append(DraftZoneCard(picks, deck[: len(picks)]))


class DraftZoneCard(Task):
    """Asks the first of the seats in `picks` to take a deployment card. When none is left, it gets a plain
    zone.
    """

    def __init__(self, picks: list[int], cards: list[int]) -> None:
        self.picks = picks
        self.cards = cards

    def run(self, state: GameState) -> None:
        if len(self.cards) > 1:
            state.ask(self, "draft", self.picks[0])
        else:
            self._take(state, self.cards[0] if self.cards else NOBODY)

    def options(self, state: GameState) -> list[Action]:
        return _choices(self.cards)

    def answer(self, state: GameState, action: Action) -> None:
        self._take(state, action.option)

    def _take(self, state: GameState, card: int) -> None:
        components = state.matchup.components
        spec = components.plain_zone if card == NOBODY else components.zones[card]
        player = state.players[self.picks[0]]
        player.zone_cards = (*player.zone_cards, spec)
        state.record_player_event("draft", player.id, 0, spec.name)
        if len(self.picks) > 1:
            state.stack.append(DraftZoneCard(self.picks[1:], [left for left in self.cards if left != card]))
