"""Laying zones and terrain, by turns in reverse initiative order."""

from typing import Final

from builder.engine.actions import Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import NOBODY, Terrain, Zone, runs_across
from builder.engine.events import Event
from builder.engine.phases.deployment import Garrison
from builder.engine.phases.initiative_and_cards import last_first
from builder.engine.rules.adding_pieces import add_terrain
from builder.engine.rules.pinning import ground_at
from builder.engine.specs import flags
from builder.engine.state import NOT_NOW, State, Task

_BARS_DEPLOYING: Final = flags.NO_DEPLOYING | flags.IMPASSABLE
_ROOM_GRID: Final = 8


class StartLayout(Task):
    def run(self, state: State) -> None:
        order = last_first(state)
        if state.matchup.terrain_mode == "setup":
            for seat in reversed(order * state.matchup.terrain_each):
                state.stack.append(LayTerrain(seat))
        most = max([len(player.zone_cards) for player in state.players])
        for seat in reversed(order * most):
            state.stack.append(LayZone(seat))


class LayZone(Task):
    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: State) -> None:
        player = state.players[self.player]
        if any(self.first_fit(state, option) is not None for option in self.options(state)):
            state.ask(self, "zone", self.player)
            return
        for card in player.zone_cards:
            state.tell("zone-lost", self.player, 0, card.name)
        player.zone_cards = ()

    def options(self, state: State) -> list[Action]:
        plain = state.matchup.components.plain_zone
        return [
            Action("zone", NOBODY, NOBODY, index, 0.0, 0.0, 0.0, side)
            for index, card in enumerate(state.players[self.player].zone_cards)
            for side in range(1 if card is plain else 2)
        ]

    def region(self, state: State, action: Action) -> Box:
        half = state.rules.zone_width / 2.0
        length = state.table.right if runs_across(state.players[self.player].edge) else state.table.bottom
        return Box(half, 0.0, length - half, 0.0)

    def zone(self, state: State, action: Action) -> Zone:
        """The zone that an action would make."""
        player = state.players[self.player]
        spec = state.matchup.components.plain_zone if action.side else player.zone_cards[action.option]
        return Zone(spec, self.player, player.edge, action.x, state.rules.zone_width, state.table)

    def refusal(self, state: State, action: Action) -> str:
        if action.kind != "zone" or not 0 <= action.option < len(state.players[self.player].zone_cards):
            return NOT_NOW
        if action.side != 0 and action.side != 1:
            return "A deployment card has only a face and a reverse."
        box = self.zone(state, action).box
        if not state.table.holds(box):
            return "The whole zone must be on the field."
        return "Zones cannot overlap." if any(box.overlaps(zone.box) for zone in state.zones) else ""

    def answer(self, state: State, action: Action) -> None:
        zone = self.zone(state, action)
        state.zones = [*state.zones, zone]
        player = state.players[self.player]
        player.zone_cards = player.zone_cards[: action.option] + player.zone_cards[action.option + 1 :]
        state.tell("zone", self.player, 0, zone.spec.name)


def _closes(state: State, piece: Terrain, zone: Zone) -> bool:
    """Without this limit, a lake laid on a player's only zone would win the game before it began."""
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


class LayTerrain(Task):
    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: State) -> None:
        if any(self.first_fit(state, option) is not None for option in self.options(state)):
            state.ask(self, "terrain", self.player)

    def options(self, state: State) -> list[Action]:
        return [
            Action("terrain", NOBODY, NOBODY, index, 0.0, 0.0, 0.0, side)
            for index, card in enumerate(state.matchup.components.terrain)
            if not any(piece.card is card for piece in state.terrain)
            for side in range(len(card.sides))
        ]

    def piece(self, state: State, action: Action) -> Terrain:
        """The piece that an action would lay."""
        card = state.matchup.components.terrain[action.option]
        return Terrain(card, action.side, action.x, action.y, action.angle, "")

    def region(self, state: State, action: Action) -> Box:
        box = self.piece(state, action.at(0.0, 0.0, action.angle)).shape.box
        return Box(-box.left, -box.top, state.table.right - box.right, state.table.bottom - box.bottom)

    def refusal(self, state: State, action: Action) -> str:
        cards = state.matchup.components.terrain
        if action.kind != "terrain" or not 0 <= action.option < len(cards):
            return NOT_NOW
        card = cards[action.option]
        if not 0 <= action.side < len(card.sides):
            return "That terrain has no such side."
        if any(piece.card is card for piece in state.terrain):
            return "That terrain is already on the field."
        piece = self.piece(state, action)
        shape = piece.shape
        if not state.table.holds(shape.box):
            return "The whole piece must be on the field."
        if any(shape.is_within(state.rules.terrain_gap, other.shape) for other in state.terrain):
            return "That is too near other terrain."
        if piece.flags & flags.IMPASSABLE and any(
            shape.overlaps_circle(d.x, d.y, d.radius) for d in state.field
        ):
            return "Impassable terrain cannot go under a disk."
        if piece.flags & _BARS_DEPLOYING and any(_closes(state, piece, zone) for zone in state.zones):
            return "That terrain must leave room to deploy a large disk in every zone."
        return ""

    def answer(self, state: State, action: Action) -> None:
        piece = self.piece(state, action)
        add_terrain(state, piece)
        if state.events is not None:
            state.events.append(
                Event("terrain", self.player, NOBODY, NOBODY, 0, piece.spec.name, piece.x, piece.y)
            )
        if piece.flags & flags.GARRISONED:
            state.stack.append(Garrison(self.player, len(state.terrain) - 1))
