"""What one finished game adds to the details of the totals."""

from builder.battles.narration.disk_stats import count_stats
from builder.engine.core.pieces import CASUALTY, NOBODY
from builder.engine.events import Event
from builder.engine.game import Game
from builder.engine.rules.scoring import objective_points
from builder.engine.state import GameState
from builder.lab.simulation.totals import MAP_CELL, GameTotals


def add_game_stats(
    game: Game, scores: list[list[int]], entrants: tuple[int, ...], totals: GameTotals
) -> None:
    """Adds a finished game. `scores` are the seats' at the end of each round before its last."""
    state, events = game.state, game.take_events()
    assert state.outcome is not None
    _add_disks(state, events, entrants, totals)
    _add_cards_and_casualties(events, entrants, totals)
    _add_objectives_and_field_cards(state, state.outcome.winners, totals)
    # A game that ends early keeps its final score through the rounds that were left.
    for number in range(state.matchup.rounds):
        standing = scores[number] if number < len(scores) else state.outcome.scores
        for seat, entrant in enumerate(entrants):
            totals.rounds[entrant, number + 1, "points"] += standing[seat]
            totals.rounds[entrant, number + 1, "games"] += 1


def _add_disks(state: GameState, events: list[Event], entrants: tuple[int, ...], totals: GameTotals) -> None:
    counted = count_stats(events, [disk.team for disk in state.disks])
    sums = totals.disks
    for disk, deeds in zip(state.disks, counted.disks, strict=True):
        if disk.owner == NOBODY:
            continue
        entrant, name = entrants[disk.owner], disk.spec.id
        sums[entrant, name, "copies"] += 1
        sums[entrant, name, "dealt"] += deeds.dealt
        sums[entrant, name, "taken"] += deeds.taken
        sums[entrant, name, "kills"] += deeds.kills
        sums[entrant, name, "survived"] += disk.place != CASUALTY
    for (seat, name), plays in counted.cards.items():
        totals.cards[entrants[seat], name, "played"] += plays
        totals.cards[entrants[seat], name, "ability"] += counted.abilities[seat, name]


def _add_cards_and_casualties(events: list[Event], entrants: tuple[int, ...], totals: GameTotals) -> None:
    sums = totals.cards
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
            totals.casualties[int(event.x // MAP_CELL), int(event.y // MAP_CELL)] += 1


def _add_objectives_and_field_cards(state: GameState, winners: tuple[int, ...], totals: GameTotals) -> None:
    for player in state.players:
        for index, objective in enumerate(player.objectives):
            key = (-1, objective.name) if objective.name else (int(player.id), str(index))
            points = objective_points(state, player, index)
            totals.objectives[key] += points
            totals.count(("scored", *key), points > 0)
            totals.count(("holder", *key), player.id in winners)
    if state.matchup.zone_mode == "setup":
        for name, owner in {(zone.spec.name, zone.owner) for zone in state.zones}:
            totals.count(("deployment", -1, name), owner in winners)
    if state.matchup.ability_mode == "setup" and state.scenario_card is not None:
        totals.count(("scenario", -1, state.scenario_card.name), state.initiative[-1] in winners)
