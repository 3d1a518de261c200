"""Choosing cards, and laying zones."""

from builder.bots.values.effect_values import modifier_value
from builder.bots.values.outlook import Outlook
from builder.bots.values.turn_order import chance_to_go_first, expected_cards
from builder.bots.values.weights import Weights
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY, Player
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.components import CardSpec, ZoneSpec
from builder.engine.state import GameState


def choose_command_card(state: GameState, outlook: Outlook, rng: RandomStream) -> Action:
    """A big card that goes first when there are charges to make or to forestall, and else one that waits."""
    weights = outlook.weights
    player = state.players[outlook.seat]
    wanted = int(outlook.reserves)
    engaged = 0
    chargers = 0
    threatened = 0
    danger = 0.0
    prizes = 0.0
    for each in outlook.allies:
        if each.disk.owner == player.id:
            if each.incoming + each.countered + each.dealt > 0.0:
                engaged += 1
            outlook.count_foes(each)
            danger += each.danger
            prizes += each.menace
            if each.ready:
                wanted += 1
                chargers += min(1, each.targets)
                threatened += min(1, each.ready_foes)
    contact = min(3, chargers)
    first = (
        weights.card_first
        + weights.card_first_for_charges * contact
        + weights.card_first_for_threats * min(3, threatened)
        + weights.card_first_in_danger * min(5.0, danger)
        + weights.card_first_for_prizes * min(5.0, prizes)
        + weights.card_first_when_engaged * min(3, engaged)
        + (weights.card_first_at_round_start * contact if len(player.hand) == len(player.cards) else 0.0)
    )
    size = (weights.card_size_when_quiet if chargers == 0 else 0.0) + (
        weights.card_size_in_first_round if state.round == 1 else 0.0
    )
    expected = expected_cards(state, weights, player)
    best = NOBODY
    most = -1e9
    for index in player.hand:
        card = player.cards[index]
        value = (
            weights.card_activations * min(card.activations, wanted)
            - weights.card_waste * max(0, card.activations - wanted)
            + weights.card_size_for_charges * min(card.activations, chargers)
            + size * card.activations
            + (first + weights.card_first_and_big * contact * (card.activations - 3))
            * chance_to_go_first(state, player, card, expected)
            + _card_text_value(weights, card, min(3, engaged), contact)
            # An opponent must not be able to tell which card is coming.
            + rng.between(0.0, 0.8)
        )
        if value > most:
            best = index
            most = value
    return Action.choose(best)


def _card_text_value(weights: Weights, card: CardSpec, engaged: int, contact: int) -> float:
    value = weights.card_slow if card.strategy == "slow" else 0.0
    for ability in card.abilities:
        if ability.when == "battle":
            value += weights.card_battle_ability + weights.card_ability_in_melee * engaged
            value += weights.card_ability_in_contact * contact
        elif ability.when == "always":
            value += weights.card_standing_ability
        else:
            value += weights.card_other_ability + weights.card_other_ability_in_contact * contact
    return value


def _abilities_value(abilities: list[AbilitySpec]) -> float:
    total = 0.0
    for ability in abilities:
        total += len(ability.instants)
        for modifier in ability.modifiers:
            total += modifier_value(modifier)
    return total


def _zone_value(card: ZoneSpec) -> float:
    return (
        min(card.disks, 4)
        + 0.3 * max(0, card.disks - 4)
        + min(card.depth, 400.0) / 45.0
        + 0.25 * _abilities_value(card.abilities)
    )


def choose_zone_card(game: Game) -> Action:
    zones = game.state.matchup.components.zones
    return max(game.options(), key=lambda option: _zone_value(zones[option.option]))


def choose_scenario_card(game: Game, player: Player) -> Action:
    """The card whose ability favours this side's disks most."""
    state = game.state
    options = game.options()
    edges: list[float] = []
    for option in options:
        edge = 0.0
        for ability in state.matchup.components.scenario_cards[option.option].abilities:
            for disk in state.disks:
                if disk.spec.fits(ability.selector.where, disk.spec.blank.traits):
                    for modifier in ability.modifiers:
                        if modifier.stat != "ranged-damage" or disk.spec.printed.weapons:
                            edge += modifier_value(modifier) * (1.0 if disk.team == player.team else -1.0)
        edges.append(edge)
    return options[edges.index(max(edges))]


def lay_zone(game: Game, weights: Weights, rng: RandomStream) -> Action | None:
    """Lays the first card near the middle of the edge, face up, since it was chosen for its face."""
    option = game.options()[0]
    box = game.region(option)
    middle = (box.left + box.right) / 2.0
    for attempt in range(12):
        spread = (box.right - box.left) * min(0.5, abs(weights.zone_spread) + 0.04 * attempt)
        action = option.at(middle + rng.between(-spread, spread), 0.0)
        # Leaves room for the disks that overhang a zone.
        if not (
            game.refusal(action)
            or game.refusal(option.at(action.x - 45.0, 0.0))
            or game.refusal(option.at(action.x + 45.0, 0.0))
        ):
            return action
    return game.complete(option)
