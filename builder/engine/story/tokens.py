"""Picking tokens up and delivering them, and leaving the battle alive."""

from builder.engine.core.geometry import TOUCH, distance
from builder.engine.core.pieces import ESCAPED, FIELD, NOBODY, GameDisk
from builder.engine.progress import GameToken, StoryState
from builder.engine.rules.areas import is_on_area
from builder.engine.rules.damage import remove
from builder.engine.rules.pinning import has_enemy
from builder.engine.rules.scoring import add_to_tally, counts_for
from builder.engine.rules.selection import matches
from builder.engine.rules.triggers import note_moment
from builder.engine.specs.components import Objective
from builder.engine.specs.story import TokenSpec
from builder.engine.state import GameState
from builder.model.vocabulary.goals import GoalKind


def could_carry(token: TokenSpec, disk: GameDisk) -> bool:
    """Whether a disk is of a seat and a kind that may carry a token."""
    return (
        disk.owner != NOBODY
        and token.scope.has_seat(disk.owner)
        and disk.spec.fits(token.carriers, disk.spec.blank.traits)
    )


def pick_up_tokens(state: GameState, story: StoryState) -> None:
    """Of several disks that could pick a token up, the one that has lain there longest does."""
    for index, token in enumerate(story.tokens):
        if token.place != "field":
            continue
        spec = state.matchup.tokens[index]
        taker: GameDisk | None = None
        for disk in state.field:
            if (
                distance(disk.x, disk.y, token.x, token.y) < disk.radius + spec.radius - TOUCH
                and disk.token == NOBODY
                and not disk.pinned_by
                and could_carry(spec, disk)
                and matches(state, spec.carriers, disk, disk.team, disk.spec.blank.traits)
                and (taker is None or disk.height < taker.height)
            ):
                taker = disk
        if taker is not None:
            note_moment(state, story, "picks-up", taker, spec.id)
            taker.token = index
            story.put_token(index, GameToken("carried", token.x, token.y, taker.id))
            state.mark_changed(taker)
            state.record_disk_event("picks-up", taker, NOBODY, index, spec.name)


def _goals_met(state: GameState, disk: GameDisk, kind: GoalKind) -> list[tuple[int, Objective]]:
    """The goals of its side, each with its seat, that want this disk where it is.

    They are the scenario's and the players' own, so that a view, which forgets secret ones, plays alike.
    """
    met: list[tuple[int, Objective]] = []
    token = "" if disk.token == NOBODY else state.matchup.tokens[disk.token].id
    for player in state.players:
        if player.team != disk.team:
            continue
        is_fixed = state.matchup.objective_mode == "fixed"
        for objective in state.matchup.sides[player.id].objectives if is_fixed else list(player.objectives):
            area = objective.area
            if (
                objective.kind == kind
                and area is not None
                and (kind != "deliver" or not objective.token or objective.token == token)
                and counts_for(state, objective, disk, disk.team)
                and is_on_area(state, area, player.id, disk)
            ):
                met.append((player.id, objective))
    return met


def _count(state: GameState, met: list[tuple[int, Objective]]) -> None:
    for seat, objective in met:
        player = state.players[seat]
        if objective in player.objectives:
            add_to_tally(state, player, player.objectives.index(objective), 1)
    state.has_fallen = True


def deliver_tokens(state: GameState, story: StoryState) -> None:
    for index, token in enumerate(story.tokens):
        if token.place != "carried":
            continue
        disk = state.disks[token.disk]
        met = _goals_met(state, disk, "deliver")
        if met and not disk.pinned_by:
            spec = state.matchup.tokens[index]
            note_moment(state, story, "delivers", disk, spec.id)
            disk.token = NOBODY
            story.put_token(index, GameToken("delivered", disk.x, disk.y, disk.id))
            state.mark_changed(disk)
            state.record_disk_event("delivers", disk, NOBODY, index, spec.name)
            _count(state, met)


def take_way_out(state: GameState, story: StoryState) -> None:
    """The active disk leaves, if its move has taken it to a way out of its own and not onto an enemy."""
    activation = state.activation
    if activation is None or not activation.flips:
        return
    disk = state.disks[activation.disk]
    if disk.place == FIELD and not disk.pinned_by and not has_enemy(state, disk, disk.pins):
        met = _goals_met(state, disk, "escape")
        if met:
            leave(state, story, disk)
            _count(state, met)


def leave(state: GameState, story: StoryState, disk: GameDisk) -> None:
    """A disk leaves the battle alive, with any token that it carries."""
    note_moment(state, story, "leaves", disk)
    token = ""
    if disk.token != NOBODY:
        token = state.matchup.tokens[disk.token].name
        story.put_token(disk.token, GameToken("gone", disk.x, disk.y, disk.id))
        disk.token = NOBODY
    state.record_disk_event("leaves", disk, NOBODY, 0, token)
    remove(state, disk, ESCAPED)
    state.has_fallen = True
