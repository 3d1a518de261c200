"""The steps of set-up that come before anything is laid on the field: initiative and cards."""

from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.rules.adding_pieces import set_scenario_card
from builder.engine.state import State, Task


def _choices(options: list[int]) -> list[Action]:
    return [Action("choose", NOBODY, NOBODY, option) for option in options]


def last_first(state: State) -> list[int]:
    return list(state.initiative[::-1])


class RollInitiative(Task):
    def run(self, state: State) -> None:
        if state.matchup.initiative:
            for seat in state.matchup.initiative:
                _rank(state, seat)
            return
        rolling = list(range(len(state.players)))
        while len(rolling) > 1:
            totals: list[int] = []
            for seat in rolling:
                totals.append(state.d6("initiative") + state.matchup.sides[seat].unspent)
                state.tell("initiative-roll", seat, totals[-1])
            best = max(totals)
            rolling = [seat for index, seat in enumerate(rolling) if totals[index] == best]
        state.stack.append(OrderInitiative(rolling[0]))


def _rank(state: State, seat: int) -> None:
    state.initiative = (*state.initiative, seat)
    state.tell("initiative", seat, len(state.initiative))


class OrderInitiative(Task):
    def __init__(self, winner: int) -> None:
        self.winner = winner

    def run(self, state: State) -> None:
        options = self.options(state)
        if len(options) > 1:
            state.ask(self, "initiative", self.winner)
        else:
            _rank(state, options[0].option)

    def options(self, state: State) -> list[Action]:
        return _choices([seat for seat in range(len(state.players)) if seat not in state.initiative])

    def answer(self, state: State, action: Action) -> None:
        _rank(state, action.option)
        state.stack.append(self)


class DrawScenarioCards(Task):
    def run(self, state: State) -> None:
        state.stack.append(DealObjectives())
        if state.matchup.ability_mode == "setup" and state.matchup.components.scenario_cards:
            state.stack.append(draw_two(state))


def draw_two(state: State) -> Task:
    return ChooseScenarioCard(state.shuffles.shuffled(len(state.matchup.components.scenario_cards))[:2])


class ChooseScenarioCard(Task):
    def __init__(self, drawn: list[int]) -> None:
        self.drawn = drawn

    def run(self, state: State) -> None:
        state.ask(self, "scenario-card", state.initiative[-1])

    def options(self, state: State) -> list[Action]:
        return _choices(self.drawn)

    def answer(self, state: State, action: Action) -> None:
        card = state.matchup.components.scenario_cards[action.option]
        set_scenario_card(state, card)
        state.tell("scenario-card", state.initiative[-1], 0, card.name)


class DealObjectives(Task):
    def run(self, state: State) -> None:
        if state.matchup.objective_mode != "setup":
            return
        deck = [card for card in state.matchup.components.scenario_cards if card is not state.scenario_card]
        for seat, index in enumerate(state.shuffles.shuffled(len(deck))[: len(state.players)]):
            state.players[seat].pursue(deck[index].objective)
            state.tell("objective", seat, 0, deck[index].objective.name, True)


class DealZoneCards(Task):
    """Players whose armies picked no deployment cards draft them."""

    def run(self, state: State) -> None:
        if state.matchup.zone_mode == "fixed":
            return
        sides = state.matchup.sides
        picks = [
            seat
            for turn in range(max([side.regiments for side in sides]))
            for seat in last_first(state)
            if turn < sides[seat].regiments and not sides[seat].zone_cards
        ]
        if picks:
            deck = state.shuffles.shuffled(len(state.matchup.components.zones))
            state.stack.append(Draft(picks, deck[: len(picks)]))


class Draft(Task):
    """`picks` are the seats still to pick. When the cards run out, they get plain zones."""

    def __init__(self, picks: list[int], cards: list[int]) -> None:
        self.picks = picks
        self.cards = cards

    def run(self, state: State) -> None:
        if len(self.cards) > 1:
            state.ask(self, "draft", self.picks[0])
        else:
            self._take(state, self.cards[0] if self.cards else NOBODY)

    def options(self, state: State) -> list[Action]:
        return _choices(self.cards)

    def answer(self, state: State, action: Action) -> None:
        self._take(state, action.option)

    def _take(self, state: State, card: int) -> None:
        components = state.matchup.components
        spec = components.plain_zone if card == NOBODY else components.zones[card]
        player = state.players[self.picks[0]]
        player.zone_cards = (*player.zone_cards, spec)
        state.tell("draft", player.id, 0, spec.name)
        if len(self.picks) > 1:
            state.stack.append(Draft(self.picks[1:], [left for left in self.cards if left != card]))
