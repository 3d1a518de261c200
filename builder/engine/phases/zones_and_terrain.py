"""Laying zones and terrain, by turns in reverse initiative order."""

from typing import Final

from builder.engine.actions import Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import GameZone, Terrain, runs_across, turned_box
from builder.engine.phases.deployment import Garrison
from builder.engine.phases.initiative_and_cards import reverse_initiative
from builder.engine.rules.adding_pieces import add_terrain
from builder.engine.rules.terrain import ground_at
from builder.engine.specs import terrain_flags
from builder.engine.state import NOT_NOW, GameState, Task

_BARS_DEPLOYING: Final = terrain_flags.NO_DEPLOYING | terrain_flags.IMPASSABLE
_ROOM_GRID: Final = 8


class StartLayout(Task):
    """Queues the laying of zones, and then of terrain."""

    def run(self, state: GameState) -> None:
        order = reverse_initiative(state)
        if state.matchup.terrain_mode == "setup":
            for seat in reversed(order * state.matchup.terrain_each):
                state.stack.append(LayTerrain(seat))
        most = max([len(player.zone_cards) for player in state.players])
        for seat in reversed(order * most):
            state.stack.append(LayZone(seat))


class LayZone(Task):
    """Asks a player to lay a deployment card. Cards that fit nowhere are lost."""

    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: GameState) -> None:
        player = state.players[self.player]
        if any(self.first_fit(state, option) is not None for option in self.options(state)):
            state.ask(self, "zone", self.player)
            return
        for card in player.zone_cards:
            state.record_player_event("zone-lost", self.player, 0, card.name)
        player.zone_cards = ()

    def options(self, state: GameState) -> list[Action]:
        plain = state.matchup.components.plain_zone
        return [
            Action.lay_zone(index, side)
            for index, card in enumerate(state.players[self.player].zone_cards)
            for side in range(1 if card is plain else 2)
        ]

    def region(self, state: GameState, action: Action) -> Box:
        half = state.rules.zone_width / 2.0
        length = state.table.right if runs_across(state.players[self.player].edge) else state.table.bottom
        return Box(half, 0.0, length - half, 0.0)

    def zone(self, state: GameState, action: Action) -> GameZone:
        """The zone that an action would make."""
        player = state.players[self.player]
        spec = state.matchup.components.plain_zone if action.side else player.zone_cards[action.option]
        return GameZone(spec, self.player, player.edge, action.x, state.rules.zone_width, state.table)

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind != "zone" or not 0 <= action.option < len(state.players[self.player].zone_cards):
            return NOT_NOW
        if action.side != 0 and action.side != 1:
            return "A deployment card has only a face and a reverse."
        box = self.zone(state, action).box
        if not state.table.holds(box):
            return "The whole zone must be on the field."
        return "Zones cannot overlap." if any(box.overlaps(zone.box) for zone in state.zones) else ""

    def answer(self, state: GameState, action: Action) -> None:
        zone = self.zone(state, action)
        state.zones = [*state.zones, zone]
        player = state.players[self.player]
        player.zone_cards = player.zone_cards[: action.option] + player.zone_cards[action.option + 1 :]
        state.record_player_event("zone", self.player, 0, zone.spec.name)


def _blocks_zone(state: GameState, piece: Terrain, zone: GameZone) -> bool:
    """Whether a piece leaves a zone no room for a large disk, and so might win a game by itself."""
    radius = state.rules.model.large_diameter / 2.0
    if not piece.shape.box.overlaps(zone.box, radius):
        return False
    room = zone.box.clipped(state.table.grown(-radius))
    for row in range(_ROOM_GRID + 1):
        y = room.top + (room.bottom - room.top) * row / _ROOM_GRID
        for column in range(_ROOM_GRID + 1):
            x = room.left + (room.right - room.left) * column / _ROOM_GRID
            if not piece.shape.overlaps_circle(x, y, radius) and not ground_at(
                state, x, y, radius, _BARS_DEPLOYING
            ):
                return False
    return True


def _piece(state: GameState, action: Action) -> Terrain:
    card = state.matchup.components.terrain[action.option]
    return Terrain(card, action.side, action.x, action.y, action.angle, "")


class LayTerrain(Task):
    """Asks a player to lay a terrain piece, if any fits."""

    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: GameState) -> None:
        if any(self.first_fit(state, option) is not None for option in self.options(state)):
            state.ask(self, "terrain", self.player)

    def options(self, state: GameState) -> list[Action]:
        return [
            Action.lay_terrain(index, side)
            for index, card in enumerate(state.matchup.components.terrain)
            if not any(piece.card is card for piece in state.terrain)
            for side in range(len(card.sides))
        ]

    def region(self, state: GameState, action: Action) -> Box:
        box = turned_box(state.matchup.components.terrain[action.option], action.side, action.angle)
        return Box(-box.left, -box.top, state.table.right - box.right, state.table.bottom - box.bottom)

    def refusal(self, state: GameState, action: Action) -> str:
        cards = state.matchup.components.terrain
        if action.kind != "terrain" or not 0 <= action.option < len(cards):
            return NOT_NOW
        card = cards[action.option]
        if not 0 <= action.side < len(card.sides):
            return "That terrain has no such side."
        if any(piece.card is card for piece in state.terrain):
            return "That terrain is already on the field."
        piece = _piece(state, action)
        shape = piece.shape
        if not state.table.holds(shape.box):
            return "The whole piece must be on the field."
        if any(shape.is_within(state.rules.terrain_gap, other.shape) for other in state.terrain):
            return "That is too near other terrain."
        if piece.flags & terrain_flags.IMPASSABLE and any(
            shape.overlaps_circle(d.x, d.y, d.radius) for d in state.field
        ):
            return "Impassable terrain cannot go under a disk."
        if piece.flags & _BARS_DEPLOYING and any(_blocks_zone(state, piece, zone) for zone in state.zones):
            return "That terrain must leave room to deploy a large disk in every zone."
        return ""

    def answer(self, state: GameState, action: Action) -> None:
        piece = _piece(state, action)
        add_terrain(state, piece)
        state.record_terrain_event(self.player, piece)
        if piece.flags & terrain_flags.GARRISONED:
            state.stack.append(Garrison(self.player, len(state.terrain) - 1))
