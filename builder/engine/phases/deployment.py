"""Deploying disks, and the scouts' moves."""

from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import NOBODY, RESERVE, GameDisk
from builder.engine.phases.activation import activate
from builder.engine.rules.placement import (
    bring_on,
    closed_way_refusal,
    deployment_ways,
    is_zone,
    onto_piece,
    region_of,
    site_refusal,
)
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.specs.profile import DASH
from builder.engine.state import NOT_NOW, GameState, Task
from builder.engine.story.hiding import hide_deployed


class StartDeployment(Task):
    """Queues each player's deployment, and then their scouts."""

    def run(self, state: GameState) -> None:
        for seat in reversed(state.initiative):
            state.stack.append(MoveScouts(seat, ()))
        for seat in reversed(state.initiative):
            state.stack.append(StartDeploying(seat))


class StartDeploying(Task):
    """Starts one player's deployment, with the limited abilities of deployment cards unused again."""

    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: GameState) -> None:
        state.used_abilities = ()
        # Each seat numbers its own held places, so the last seat's ways must not count for this one.
        state.used_ways = ()
        if state.matchup.sides[self.player].hidden_until:
            state.stack.append(HideDeployed(self.player))
        state.stack.append(Deploy(self.player))


class HideDeployed(Task):
    """Takes what a player has deployed in secret off the table."""

    def __init__(self, player: int) -> None:
        self.player = player

    def run(self, state: GameState) -> None:
        hide_deployed(state, self.player)


class PlaceDisks(Task):
    """A task in which a player puts disks from reserve on the field, by the ways that a subclass gives."""

    def __init__(self, player: int) -> None:
        self.player = player

    def ways(self, state: GameState, disk: GameDisk) -> list[int]:
        raise NotImplementedError

    def reserve(self, state: GameState) -> list[GameDisk]:
        return [disk for disk in state.disks if disk.owner == self.player and disk.place == RESERVE]

    def places(self, state: GameState, disks: list[GameDisk]) -> list[Action]:
        return [Action.place(disk.id, way) for disk in disks for way in self.ways(state, disk)]

    def can_place(self, state: GameState, disks: list[GameDisk]) -> bool:
        for disk in disks:
            for way in self.ways(state, disk):
                if self.first_fit(state, Action.place(disk.id, way)) is not None:
                    return True
        return False

    def region(self, state: GameState, action: Action) -> Box:
        return region_of(state, state.disks[action.disk], action.option)

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind != "place":
            return "" if action.kind == "done" else NOT_NOW
        disk = state.disks[action.disk]
        if disk.owner != self.player or disk.place != RESERVE:
            return "Deploy a disk from your own reserve."
        if action.option not in self.ways(state, disk):
            return closed_way_refusal(state, disk, action.option)
        return site_refusal(state, disk, action.option, action.x, action.y)


class Garrison(PlaceDisks):
    """Offers a player one disk's place on the terrain that it has just laid."""

    def __init__(self, player: int, piece: int) -> None:
        super().__init__(player)
        self.piece = piece

    def ways(self, state: GameState, disk: GameDisk) -> list[int]:
        if disk.spec.size == "large" or profile_of(state, disk).flags & disk_flags.LAUNCHED:
            return []
        return [onto_piece(self.piece)]

    def run(self, state: GameState) -> None:
        if self.can_place(state, self.reserve(state)):
            state.ask(self, "deploy", self.player, NOBODY, "garrison")

    def options(self, state: GameState) -> list[Action]:
        return [*self.places(state, self.reserve(state)), DONE]

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "place":
            bring_on(state, state.disks[action.disk], action.option, action.x, action.y)


class Deploy(PlaceDisks):
    """Asks a player for the next disk to deploy. While a hero fits, `heroes_only` is set."""

    def __init__(self, player: int, heroes_only: bool = False) -> None:
        super().__init__(player)
        self.heroes_only = heroes_only

    def ways(self, state: GameState, disk: GameDisk) -> list[int]:
        return deployment_ways(state, disk)

    def run(self, state: GameState) -> None:
        reserve = self.reserve(state)
        anyone = Deploy(self.player)
        if anyone.can_place(state, [disk for disk in reserve if disk.spec.is_hero]):
            state.ask(Deploy(self.player, True), "deploy", self.player, NOBODY, "deploy")
        elif anyone.can_place(state, reserve):
            state.ask(anyone, "deploy", self.player, NOBODY, "deploy")

    def options(self, state: GameState) -> list[Action]:
        reserve = [disk for disk in self.reserve(state) if disk.spec.is_hero or not self.heroes_only]
        options = self.places(state, reserve)
        return options if self.refusal(state, DONE) else [*options, DONE]

    def refusal(self, state: GameState, action: Action) -> str:
        if self.heroes_only and not (action.kind == "place" and state.disks[action.disk].spec.is_hero):
            return "Heroes are deployed first."
        if action.kind == "done" and state.rules.zones_must_be_filled and self._has_room_in_a_zone(state):
            return "Fill your zones first: each takes as many disks as its card says."
        if action.kind == "done" and not any(disk.owner == self.player for disk in state.field):
            return "Deploy at least one disk: a player with none on the field is out."
        return super().refusal(state, action)

    def _has_room_in_a_zone(self, state: GameState) -> bool:
        """Whether any disk in reserve fits in a zone. Nobody has to emplace."""
        return any(
            is_zone(option.option) and self.first_fit(state, option) is not None
            for option in self.places(state, self.reserve(state))
        )

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "place":
            state.stack.append(self)
            if state.story is not None and state.matchup.sides[self.player].hidden_until:
                state.story.hidden |= 1 << action.disk
            bring_on(state, state.disks[action.disk], action.option, action.x, action.y)


class MoveScouts(Task):
    """Asks a player which scout moves next."""

    def __init__(self, player: int, moved: tuple[int, ...]) -> None:
        self.player = player
        self.moved = moved

    def run(self, state: GameState) -> None:
        if state.rules.scout_flips and len(self.options(state)) > 1:
            state.ask(self, "scout", self.player)

    def options(self, state: GameState) -> list[Action]:
        options: list[Action] = []
        for disk in state.field:
            if disk.owner == self.player and not disk.pinned_by and disk.id not in self.moved:
                profile = profile_of(state, disk)
                if profile.flags & disk_flags.SCOUT and profile.movement != DASH:
                    options.append(Action.activate(disk.id))
        return [*options, DONE]

    def refusal(self, state: GameState, action: Action) -> str:
        return "" if action in self.options(state) else "Move an unpinned scout of yours that has not moved."

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "activate":
            state.stack.append(MoveScouts(self.player, (*self.moved, action.disk)))
            activate(state, action, True)
