"""Choosing a piece of terrain and its place: a help near the player's zone, or a hindrance near another's."""

from typing import Final, final

from builder.bots.values.terrain_values import DEPTHS, TerrainWorth, army_terms, worth_by_depth
from builder.engine.actions import Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import GameZone, Player, runs_across, turned_box
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.state import GameState

# In hundredths of a win. Pieces and places that are this near to the best get their turn, so fields differ.
_WHIM_FOR_A_PIECE: Final = 2.0
_WHIM_FOR_A_PLACE: Final = 0.7
# How far to either side each try at a place may stray. Every place has one group's tries before the next.
_STRAYING: Final = [[25.0, 50.0, 80.0], [130.0, 180.0], [300.0, 300.0], [450.0] * 8]


@final
class Laying:
    """A piece for one of DEPTHS before a zone, and what that is worth to the player who lays it."""

    def __init__(self, zone: GameZone, depth: int, action: Action, value: float) -> None:
        self.zone = zone
        self.depth = depth
        self.action = action
        self.value = value


def choose_laying(game: Game, worth: TerrainWorth, player: Player, rng: RandomStream) -> Laying | None:
    """The best that has room, with its action complete."""
    layings = sorted(_best_for_each_place(game, worth, player, rng), key=lambda each: -each.value)
    for tries in _STRAYING:
        for laying in layings:
            for straying in tries:
                action = _placed(game.state, player, laying, straying, rng)
                if action is not None and not game.refusal(action):
                    laying.action = action
                    return laying
    return None


def _best_for_each_place(game: Game, worth: TerrainWorth, player: Player, rng: RandomStream) -> list[Laying]:
    state = game.state
    options = game.options()
    cards = state.matchup.components.terrain
    pieces = [worth_by_depth(worth, cards[option.option].sides[option.side]) for option in options]
    whims = [rng.between(0.0, _WHIM_FOR_A_PIECE) for _ in options]
    layings: list[Laying] = []
    for other in state.players:
        zone = _largest_zone(state, other)
        if zone is None:
            continue
        firepower, nimbleness = army_terms(state, other)
        is_friend = other.team == player.team
        share = 1.0 if is_friend else -1.0 / (len(state.players) - 1)
        for depth in range(0 if is_friend else 1, len(DEPTHS)):
            best = 0
            most = -1e9
            for index in range(len(options)):
                value = whims[index] + share * pieces[index][depth].to(firepower, nimbleness)
                if value > most:
                    best = index
                    most = value
            layings.append(Laying(zone, depth, options[best], most + rng.between(0.0, _WHIM_FOR_A_PLACE)))
    return layings


def _largest_zone(state: GameState, player: Player) -> GameZone | None:
    largest: GameZone | None = None
    for zone in state.zones:
        if zone.owner == player.id and (largest is None or zone.spec.disks > largest.spec.disks):
            largest = zone
    return largest


def _placed(
    state: GameState, player: Player, laying: Laying, straying: float, rng: RandomStream
) -> Action | None:
    """Roughly across the way out of the zone and wholly on the field, or None if that place is taken."""
    zone = laying.zone
    option = laying.action
    across = runs_across(zone.edge)
    along = zone.along + rng.between(-straying, straying)
    ahead = DEPTHS[laying.depth] + rng.between(-straying, straying) / 2.0
    if zone.edge == "south" or zone.edge == "east":
        out = (zone.box.top if across else zone.box.left) - ahead
    else:
        out = (zone.box.bottom if across else zone.box.right) + ahead
    angle = float(((0 if across else 90) + 15 * (rng.below(3) - 1) + 180 * rng.below(2)) % 360)
    box = turned_box(state.matchup.components.terrain[option.option], option.side, angle)
    x = min(state.table.right - box.right - 1.0, max(1.0 - box.left, along if across else out))
    y = min(state.table.bottom - box.bottom - 1.0, max(1.0 - box.top, out if across else along))
    is_free = _is_free(state, player, Box(x + box.left, y + box.top, x + box.right, y + box.bottom))
    return option.at(x, y, angle) if is_free else None


def _is_free(state: GameState, player: Player, box: Box) -> bool:
    """Whether a box is well clear of other terrain, which is quicker to tell than by outlines.

    And of opposing zones: the rule that allows terrain there is assumed, and a swamp can decide a game.
    """
    return not (
        any(box.overlaps(piece.shape.box, state.rules.terrain_gap) for piece in state.terrain)
        or any(
            state.players[zone.owner].team != player.team and box.overlaps(zone.box) for zone in state.zones
        )
    )
