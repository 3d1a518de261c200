"""Bringing players, disks, terrain and scenario abilities into a game, with their auras."""

from builder.engine.core.pieces import NOBODY, WAITING, Aura, Disk, Player, Terrain
from builder.engine.rules.pinning import put, survey
from builder.engine.rules.stats import add_aura, link
from builder.engine.specs.components import CardSpec, DiskSpec, ScenarioCardSpec
from builder.engine.state import State


def muster(state: State) -> None:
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
                player.pursue(objective)
    for piece in matchup.terrain:
        add_terrain(state, piece)
    for power in matchup.special_rules:
        add_aura(state, Aura(power))
    if matchup.scenario_card is not None:
        set_scenario_card(state, matchup.scenario_card)
    for seat, side in enumerate(matchup.sides):
        for recruit in side.recruits:
            disk = enlist(state, recruit.spec, seat)
            if recruit.start is not None:
                put(state, disk, recruit.start[0], recruit.start[1])
            elif recruit.arrives:
                disk.place = WAITING
                disk.arrives = recruit.arrives


def deal_hand(state: State, player: Player, cards: list[CardSpec]) -> None:
    player.cards = cards
    player.hand = tuple(range(len(cards)))
    for index, card in enumerate(cards):
        for power in card.powers:
            if power.when == "always":
                add_aura(state, Aura(power, NOBODY, player.id, index))


def enlist(state: State, spec: DiskSpec, seat: int) -> Disk:
    """Adds a disk to a player's reserve."""
    disk = Disk(len(state.disks), spec, seat, state.players[seat].team)
    state.disks.append(disk)
    for aura in state.auras:
        link(state, aura, disk)
    for power in spec.powers:
        if power.when == "always":
            add_aura(state, Aura(power, disk.id))
    return disk


def add_terrain(state: State, piece: Terrain) -> None:
    state.terrain = [*state.terrain, piece]
    for disk in state.field:
        survey(state, disk)
        state.touch(disk)
    for power in piece.spec.powers:
        add_aura(state, Aura(power, NOBODY, NOBODY, NOBODY, len(state.terrain) - 1))


def relay_terrain(state: State, pieces: list[Terrain]) -> None:
    """Takes all terrain up, with its auras, and lays these pieces."""
    state.terrain = []
    state.auras = tuple([aura for aura in state.auras if aura.piece == NOBODY])
    for disk in state.disks:
        disk.auras = tuple([aura for aura in disk.auras if aura.piece == NOBODY])
        disk.pieces = 0
        disk.ground = 0
        state.touch(disk)
    for piece in pieces:
        add_terrain(state, piece)


def set_scenario_card(state: State, card: ScenarioCardSpec) -> None:
    state.scenario_card = card
    for power in card.powers:
        add_aura(state, Aura(power))
