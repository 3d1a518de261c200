"""What one finished game adds to a ledger's details."""

from builder.battles.narration.disk_stats import count_stats
from builder.engine.core.pieces import CASUALTY
from builder.engine.events import Event
from builder.engine.game import Game
from builder.engine.rules.scoring import objective_points
from builder.engine.state import GameState
from builder.lab.totals import CELL, Ledger


def observe(game: Game, scores: list[list[int]], entrants: tuple[int, ...], ledger: Ledger) -> None:
    """`scores` are the seats' at the end of each round before the last that was played."""
    state, events = game.state, game.take_events()
    assert state.outcome is not None
    _disks(state, events, entrants, ledger)
    _cards_and_casualties(events, entrants, ledger)
    _field(state, state.outcome.winners, ledger)
    # A game that ends early keeps its final score through the rounds that were left.
    for number in range(state.matchup.rounds):
        standing = scores[number] if number < len(scores) else state.outcome.scores
        for seat, entrant in enumerate(entrants):
            ledger.rounds[entrant, number + 1, "points"] += standing[seat]
            ledger.rounds[entrant, number + 1, "games"] += 1


def _disks(state: GameState, events: list[Event], entrants: tuple[int, ...], ledger: Ledger) -> None:
    counted = count_stats(events, [disk.team for disk in state.disks])
    sums = ledger.disks
    for disk, deeds in zip(state.disks, counted.disks, strict=True):
        entrant, name = entrants[disk.owner], disk.spec.id
        sums[entrant, name, "copies"] += 1
        sums[entrant, name, "dealt"] += deeds.dealt
        sums[entrant, name, "taken"] += deeds.taken
        sums[entrant, name, "kills"] += deeds.kills
        sums[entrant, name, "survived"] += disk.place != CASUALTY
    for (seat, name), plays in counted.cards.items():
        ledger.cards[entrants[seat], name, "played"] += plays
        ledger.cards[entrants[seat], name, "ability"] += counted.abilities[seat, name]


def _cards_and_casualties(events: list[Event], entrants: tuple[int, ...], ledger: Ledger) -> None:
    sums = ledger.cards
    opened: set[int] = set()
    entrant, card = -1, ""
    for event in events:
        kind = event.kind
        if kind == "activate":
            if card and not event.text:
                sums[entrant, card, "used"] += 1
        elif kind == "turn":
            entrant, card = entrants[event.player], event.text
            sums[entrant, card, "offered"] += event.amount
        elif kind == "card" and event.player not in opened:
            opened.add(event.player)
            sums[entrants[event.player], event.text, "opened"] += 1
        elif kind == "melee":
            opened.clear()
            card = ""
        elif kind == "casualty" and not event.text:
            ledger.casualties[int(event.x // CELL), int(event.y // CELL)] += 1


def _field(state: GameState, winners: tuple[int, ...], ledger: Ledger) -> None:
    for player in state.players:
        for index, objective in enumerate(player.objectives):
            key = (-1, objective.name) if objective.name else (player.id, str(index))
            points = objective_points(state, player, index)
            ledger.objectives[*key, "held"] += 1
            ledger.objectives[*key, "scored"] += points > 0
            ledger.objectives[*key, "points"] += points
            ledger.objectives[*key, "won"] += player.id in winners
    if state.matchup.zone_mode == "setup":
        for name, owner in {(zone.spec.name, zone.owner) for zone in state.zones}:
            ledger.field_cards["deployment", name, "held"] += 1
            ledger.field_cards["deployment", name, "won"] += owner in winners
    if state.matchup.ability_mode == "setup" and state.scenario_card is not None:
        ledger.field_cards["scenario", state.scenario_card.name, "held"] += 1
        ledger.field_cards["scenario", state.scenario_card.name, "won"] += state.initiative[-1] in winners
