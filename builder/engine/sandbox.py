"""Changing a game by hand. An edit is an action (`Action.edit_…`), so that a saved battle replays it too.

Putting a disk down by hand is not a flip: there is no impact, and no ability is triggered.
"""

from typing import Final, assert_never, cast, get_args

from builder.engine.actions import DONE, Action, RemovalPlace, TokenName
from builder.engine.core.pieces import FIELD, NOBODY, PLACES, UNCHECKED, GameDisk, Terrain
from builder.engine.phases.deployment import Garrison
from builder.engine.rules.adding_pieces import add_disk, add_terrain, deal_hand, replace_piece
from builder.engine.rules.damage import remove
from builder.engine.rules.landing import footing_refusal
from builder.engine.rules.melee.engagements import engagements
from builder.engine.rules.melee.strikes import push_fights
from builder.engine.rules.pinning import overlaps, put_on_field, repin
from builder.engine.state import GameState, Task
from builder.model.battle_kinds import EditKind
from builder.model.vocabulary.terms import Face

MOST_DISKS: Final = 500
_FACES: Final[tuple[Face, ...]] = get_args(Face)
_TERRAIN_EDITS: Final[tuple[EditKind, ...]] = ("edit-terrain", "edit-terrain-move", "edit-terrain-remove")
_TOKENS: Final[tuple[TokenName, ...]] = get_args(TokenName)


class SandboxSetUp(Task):
    """The sandbox's stand-in for set-up: the table waits to be edited until play is started."""

    def run(self, state: GameState) -> None:
        state.ask(self, "sandbox", 0)

    def options(self, state: GameState) -> list[Action]:
        return [] if self.refusal(state, DONE) else [DONE]

    def refusal(self, state: GameState, action: Action) -> str:
        if action.kind != "done":
            return "Change the table, or start play."
        return (
            ""
            if len({disk.team for disk in state.field if disk.owner != NOBODY}) > 1
            else "Put disks of two sides on the table first."
        )

    def answer(self, state: GameState, action: Action) -> None:
        """Starts play. Players with no army get the cards that have no text."""
        components = state.matchup.components
        plain = [card.id for card in components.catalogue.command_cards.values() if not card.abilities]
        for player in state.players:
            if not player.cards:
                deal_hand(state, player, [components.card(card) for card in plain])


def pile_of(state: GameState, disk: GameDisk) -> list[GameDisk]:
    """The disks joined to this one by pins, from the top down."""
    pile = [disk.id]
    done = 0
    while done < len(pile):
        member = state.disks[pile[done]]
        done += 1
        pile.extend([other for other in member.pins + member.pinned_by if other not in pile])
    return sorted([state.disks[member] for member in pile], key=lambda member: -member.height)


def _neighbour(state: GameState, disk: GameDisk, direction: int) -> GameDisk | None:
    beyond = [o for o in state.field if (o.height - disk.height) * direction > 0 and overlaps(o, disk)]
    return min(beyond, key=lambda other: other.height * direction) if beyond else None


def edit_refusal(state: GameState, action: Action) -> str:
    kind = action.kind
    components = state.matchup.components
    if kind == "edit-add":
        if action.name not in components.catalogue.disks or not 0 <= action.option < len(state.players):
            return "There is no such disk or player."
        if len(state.disks) >= MOST_DISKS:
            return f"A battle holds at most {MOST_DISKS} disks."
        return footing_refusal(
            state, GameDisk(NOBODY, components.disk(action.name), 0, 0), action.x, action.y
        )
    if action.disk != NOBODY and (kind in _TERRAIN_EDITS or kind == "edit-roll"):
        return "That change is not made to a disk."
    if kind in _TERRAIN_EDITS:
        return _terrain_edit_refusal(state, action)
    if kind == "edit-roll":
        return (
            ""
            if (action.name in _FACES if action.name else 1 <= action.option <= 6)
            else "No die shows that."
        )
    if kind == "edit-melee" and action.disk == NOBODY:
        return "" if engagements(state) else "No disks are engaged."
    if action.disk == NOBODY:
        return "Say which disk to change."
    return _disk_edit_refusal(state, state.disks[action.disk], action)


def _terrain_edit_refusal(state: GameState, action: Action) -> str:
    is_new = action.kind == "edit-terrain"
    cards = state.matchup.components.terrain if is_new else [piece.card for piece in state.terrain]
    if not (0 <= action.option < len(cards) and 0 <= action.side < len(cards[action.option].sides)):
        return "There is no such terrain."
    if not is_new and state.decision is not None and isinstance(state.decision.task, Garrison):
        return "Settle the garrison first."
    if state.table.distance_to(action.x, action.y) > 0.0:
        return "The middle of the piece must be on the field."
    return ""


def _disk_edit_refusal(state: GameState, disk: GameDisk, action: Action) -> str:
    kind = action.kind
    if kind == "edit-move":
        return footing_refusal(state, disk, action.x, action.y)
    if kind == "edit-remove":
        return "" if action.name in get_args(RemovalPlace) else "There is no such place."
    if disk.place != FIELD:
        return "That disk is not on the field."
    if kind == "edit-height":
        return "" if _neighbour(state, disk, action.option) else "No disk lies beyond it in the pile."
    if kind == "edit-melee":
        pile = pile_of(state, disk)
        return "" if any(other.team != disk.team for other in pile) else "No disks are engaged in that pile."
    if kind != "edit-token" or action.name not in _TOKENS:
        return "There is no such change."
    most = 99 if action.name == "damage" else disk.spec.stamina if action.name == "wounds" else 1
    return "" if 0 <= action.option <= most else f"That must be from 0 to {most}."


def edit(state: GameState, action: Action) -> None:
    kind = action.kind
    components = state.matchup.components
    if kind == "edit-add":
        disk = add_disk(state, components.disk(action.name), action.option)
        put_on_field(state, disk, action.x, action.y)
        state.record_disk_event("edit", disk, NOBODY, 0, "add")
    elif action.disk != NOBODY:
        _edit_disk(state, state.disks[action.disk], action)
        state.record_disk_event(
            "edit", state.disks[action.disk], NOBODY, action.option, action.name or kind[5:]
        )
    else:
        if kind in _TERRAIN_EDITS:
            _edit_terrain(state, action)
        elif kind == "edit-melee":
            push_fights(state, engagements(state))
        elif action.name:
            state.fixed_faces = (*state.fixed_faces, cast(Face, action.name))
        else:
            state.fixed_d6 = (*state.fixed_d6, action.option)
        state.record_player_event("edit", NOBODY, action.option, kind[5:])
    repin(state)


def _edit_terrain(state: GameState, action: Action) -> None:
    index = action.option
    if action.kind == "edit-terrain":
        card = state.matchup.components.terrain[index]
        add_terrain(state, Terrain(card, action.side, action.x, action.y, action.angle, ""))
        return
    old = state.terrain[index]
    moved = Terrain(old.card, action.side, action.x, action.y, action.angle, old.name)
    replace_piece(state, index, moved if action.kind == "edit-terrain-move" else None)


def _edit_disk(state: GameState, disk: GameDisk, action: Action) -> None:
    kind = action.kind
    if kind == "edit-move":
        put_on_field(state, disk, action.x, action.y)
    elif kind == "edit-remove":
        disk.killer = NOBODY
        remove(state, disk, PLACES.index(cast(RemovalPlace, action.name)))
    elif kind == "edit-height":
        other = _neighbour(state, disk, action.option)
        if other is not None:
            disk.height, other.height = other.height, disk.height
    elif kind == "edit-melee":
        pile = [member.id for member in pile_of(state, disk)]
        push_fights(state, [fight for fight in engagements(state) if fight.attackers[0] in pile])
    else:
        _set_token(disk, cast(TokenName, action.name), action.option)
    state.mark_changed(disk)


def _set_token(disk: GameDisk, token: TokenName, value: int) -> None:
    if token == "damage":
        disk.damage = value
        disk.checked_penalty = UNCHECKED
    elif token == "wounds":
        disk.wounds = value
    elif token == "activated":
        disk.activated = value == 1
    elif token == "empowered":
        disk.empowered = value == 1
    elif token == "poisoned":
        disk.poisoned = value == 1
    else:
        assert_never(token)
