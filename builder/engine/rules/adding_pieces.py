"""Bringing players, disks, terrain and scenario abilities into a game, with their auras."""

from builder.engine.core.pieces import (
    ABSENT,
    NEUTRAL,
    NOBODY,
    RESERVE,
    WAITING,
    Aura,
    GameDisk,
    Player,
    Terrain,
)
from builder.engine.matchup import Recruit
from builder.engine.progress import GameToken, StoryState
from builder.engine.rules.pinning import put_on_field
from builder.engine.rules.placement import without_piece
from builder.engine.rules.stats import add_aura, link_aura
from builder.engine.rules.terrain import update_ground
from builder.engine.specs import terrain_flags
from builder.engine.specs.components import CardSpec, DiskSpec, ScenarioCardSpec
from builder.engine.state import GameState


def add_starting_pieces(state: GameState) -> None:
    """Lays out all that the matchup fixes."""
    matchup = state.matchup
    for seat, side in enumerate(matchup.sides):
        player = Player(seat, side.team, side.edge, [])
        state.players.append(player)
        deal_hand(state, player, side.cards)
        if matchup.zone_mode != "fixed":
            player.zone_cards = tuple(side.zone_cards)
        if matchup.objective_mode == "fixed":
            for objective in side.objectives:
                player.add_objective(objective)
    for piece in matchup.terrain:
        add_terrain(state, piece)
    for ability in matchup.special_rules:
        add_aura(state, Aura(ability))
    for rule in matchup.named_rules:
        add_aura(state, Aura(rule.ability, scope=rule.scope))
    if matchup.scenario_card is not None:
        set_scenario_card(state, matchup.scenario_card)
    for seat, side in enumerate(matchup.sides):
        for recruit in side.recruits:
            _add_recruit(state, recruit, seat)
    for recruit in matchup.neutrals:
        _add_recruit(state, recruit, NOBODY)
    if matchup.has_story:
        state.story = _new_story(state)


def _add_recruit(state: GameState, recruit: Recruit, seat: int) -> None:
    disk = add_disk(state, recruit.spec, seat)
    disk.entry = recruit.entry
    disk.wounds = recruit.wounds
    if recruit.marked is not None and recruit.marked.absent:
        disk.place = ABSENT
    elif recruit.arrives:
        disk.place = WAITING
        disk.arrives = recruit.arrives
        if recruit.start is not None:
            disk.x, disk.y = recruit.start
    elif recruit.start is not None:
        put_on_field(state, disk, recruit.start[0], recruit.start[1])


def _new_story(state: GameState) -> StoryState:
    matchup = state.matchup
    tokens = [
        GameToken("waiting" if each.model.later else "field", each.model.x, each.model.y, NOBODY)
        for each in matchup.tokens
    ]
    story = StoryState(tuple(tokens), tuple([0] * len(matchup.sides)), tuple([0] * len(matchup.events)))
    for seat, side in enumerate(matchup.sides):
        if side.hidden_until:
            story.hiding |= 1 << seat
    return story


def call_up(state: GameState, disk: GameDisk) -> None:
    """A disk that has been waiting joins the reserve."""
    disk.place = RESERVE
    state.mark_changed(disk)
    state.record_disk_event("arrives", disk)


def deal_hand(state: GameState, player: Player, cards: list[CardSpec]) -> None:
    player.cards = cards
    player.hand = tuple(range(len(cards)))
    player.leads = ()
    for index, card in enumerate(cards):
        for ability in card.abilities:
            if ability.when == "always":
                add_aura(state, Aura(ability, NOBODY, player.id, index))


def add_disk(state: GameState, spec: DiskSpec, seat: int) -> GameDisk:
    """Adds a disk to a player's reserve."""
    disk = GameDisk(len(state.disks), spec, seat, NEUTRAL if seat == NOBODY else state.players[seat].team)
    state.disks.append(disk)
    for aura in state.auras:
        link_aura(state, aura, disk)
    for ability in spec.abilities:
        if ability.when == "always":
            add_aura(state, Aura(ability, disk.id))
    return disk


def add_terrain(state: GameState, piece: Terrain) -> None:
    state.terrain = [*state.terrain, piece]
    for disk in state.field:
        update_ground(state, disk)
    for ability in piece.spec.abilities:
        add_aura(state, Aura(ability, NOBODY, NOBODY, NOBODY, len(state.terrain) - 1))


def replace_piece(state: GameState, index: int, new: Terrain | None) -> None:
    """Puts another terrain piece, or none, in the place of one. All are laid again, with their auras."""
    pieces = state.terrain.copy()
    if new is None:
        pieces.pop(index)
        state.used_ways = without_piece(state.used_ways, index)
    else:
        pieces[index] = new
    state.terrain = []
    state.auras = tuple([aura for aura in state.auras if aura.piece == NOBODY])
    for disk in state.disks:
        disk.auras = tuple([aura for aura in disk.auras if aura.piece == NOBODY])
        disk.pieces = 0
        disk.ground = terrain_flags.NONE
        state.mark_changed(disk)
    for piece in pieces:
        add_terrain(state, piece)


def set_scenario_card(state: GameState, card: ScenarioCardSpec) -> None:
    state.scenario_card = card
    for ability in card.abilities:
        add_aura(state, Aura(ability))
