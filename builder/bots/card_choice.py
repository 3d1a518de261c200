"""Choosing cards, and laying zones and terrain."""

from builder.bots.effect_values import modifier_value
from builder.engine.actions import Action
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, Player, runs_across
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.phases.turns import is_ready
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.components import CardSpec, ZoneSpec
from builder.engine.state import GameState


def choose_command_card(state: GameState, player: Player, rng: RandomStream) -> Action:
    """The card to play: a big, fast one while there is much to do, and an ability once the lines have met."""
    wanted = 0
    engaged = 0
    for disk in state.disks:
        if disk.owner == player.id:
            if disk.place == RESERVE or (disk.place == FIELD and is_ready(disk)):
                wanted += 1
            if disk.pins or disk.pinned_by:
                engaged += 1
    best = NOBODY
    most = -1e9
    for index in player.hand:
        value = _card_value(player.cards[index], wanted, engaged, state.round) + rng.between(0.0, 1.2)
        if value > most:
            best = index
            most = value
    return Action.choose(best)


def _card_value(card: CardSpec, wanted: int, engaged: int, round_number: int) -> float:
    value = min(card.activations, wanted) - 0.45 * max(0, card.activations - wanted)
    if card.strategy == "slow":
        value += 1.0 if round_number == 1 else -1.5
    for ability in card.abilities:
        value += 0.7 * min(engaged, 3) if ability.when == "battle" else 1.25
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


def lay_zone(game: Game, rng: RandomStream) -> Action | None:
    """Lays the first card near the middle of the edge, face up, since it was chosen for its face."""
    option = game.options()[0]
    box = game.region(option)
    middle = (box.left + box.right) / 2.0
    for attempt in range(12):
        spread = (box.right - box.left) * min(0.5, 0.14 + 0.04 * attempt)
        action = option.at(middle + rng.between(-spread, spread), 0.0)
        # Leaves room for the disks that overhang a zone.
        if not (
            game.refusal(action)
            or game.refusal(option.at(action.x - 45.0, 0.0))
            or game.refusal(option.at(action.x + 45.0, 0.0))
        ):
            return action
    return game.complete(option)


def lay_terrain(game: Game, player: Player, rng: RandomStream) -> Action | None:
    """A piece and its place: helpful terrain on this player's half, and hindrances on the other."""
    state = game.state
    options = game.options()
    option = options[rng.below(len(options))]
    flags = state.matchup.components.terrain[option.option].sides[option.side].flags
    helpful = (
        flags
        & (terrain_flags.COVER | terrain_flags.DEFENSIVE | terrain_flags.FORTIFIED | terrain_flags.OUTPOST)
        != 0
    )
    for attempt in range(10):
        depth = rng.between(0.27, 0.5) if attempt < 6 else rng.between(0.15, 0.85)
        if helpful == (player.edge in ("south", "east")):
            depth = 1.0 - depth
        along = rng.between(0.14, 0.86)
        across, down = (along, depth) if runs_across(player.edge) else (depth, along)
        action = option.at(across * state.table.right, down * state.table.bottom, 15.0 * rng.below(24))
        if not game.refusal(action):
            return action
    return None
