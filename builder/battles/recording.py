"""Turning the engine's state and events into the rows of a record."""

from builder.battles.frames import Frame
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY, PLACES, GameDisk
from builder.engine.events import Event
from builder.engine.game import Game
from builder.engine.rules.scoring import score
from builder.engine.state import GameState
from builder.model.battle import (
    ActionRecord,
    Clock,
    DiskState,
    EventRecord,
    LaidTerrain,
    LaidZone,
    StepRecord,
    TokenState,
)


def frame_of(game: Game) -> Frame:
    """The table as everyone sees it, and the hidden disks, which `Frame.seen_by` keeps from their enemies."""
    state = game.state
    return Frame(
        tuple([_disk_state(disk, state.is_hidden(disk)) for disk in state.disks]),
        tuple(
            LaidZone(
                zone.spec.model.id, zone.owner, zone.box.left, zone.box.top, zone.box.right, zone.box.bottom
            )
            for zone in state.zones
        ),
        tuple(LaidTerrain(p.card.model.id, 1 if p.side else 0, p.x, p.y, p.angle) for p in state.terrain),
        Clock(
            state.round,
            state.phase,
            state.turn,
            state.card.name if state.card else "",
            state.activations,
            state.activation.disk if state.activation else NOBODY,
        ),
        _public_scores(game),
        tuple(tuple(n for n in range(len(p.cards)) if n not in p.hand) for p in state.players),
        _token_states(state),
    )


def _token_states(state: GameState) -> tuple[TokenState, ...]:
    rows = []
    for token in state.story.tokens if state.story else ():
        at = state.disks[token.disk] if token.place == "carried" else token
        rows.append(TokenState(token.place, at.x, at.y, token.disk))
    return tuple(rows)


def _disk_state(disk: GameDisk, is_hidden: bool) -> DiskState:
    return DiskState(
        disk.id,
        disk.spec.id,
        disk.owner,
        "hidden" if is_hidden else PLACES[disk.place],
        disk.x,
        disk.y,
        disk.height,
        disk.activated,
        disk.pins,
        disk.damage,
        disk.wounds,
        disk.empowered,
        disk.poisoned,
        tuple([lasting.name for lasting in disk.lasting_effects]) if disk.lasting_effects else (),
        disk.spec.own_name,
    )


def _public_scores(game: Game) -> tuple[int, ...]:
    if game.outcome is not None:
        return game.outcome.scores
    state = game.view(NOBODY).state
    return tuple(score(state, player.team) for player in state.players)


def event_record(e: Event) -> EventRecord:
    return EventRecord(e.kind, e.player, e.disk, e.other, e.amount, e.text, e.x, e.y, e.secret)


def record_step(game: Game, before: Frame, player: int, action: Action | None) -> tuple[StepRecord, Frame]:
    """The step that a recording game has just made, and the table after it. It takes the game's events."""
    frame = frame_of(game)
    fields = {
        "player": player,
        "action": None if action is None else ActionRecord(*action.fields()),
        "events": tuple(map(event_record, game.take_events())),
    }
    return StepRecord.model_validate(fields | frame.changes_since(before)), frame
