"""How often each seat of the shipped scenarios wins, and what decides their games.

    python benchmarks/scenario_balance.py [GAMES] [FIRST_SEED] [NAME...]

Quick bots play random legal armies. Each line-up plays once in every rotation of the seats, and the
initiative order alternates too, unless the scenario fixes it.
"""

import sys
from collections import Counter
from random import Random

from builder.army.random_army import random_army
from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.scoring import kill_points
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue


def decider(game):
    """The objective decides a game on points unless kills alone would have given the same clear winner."""
    outcome, state = game.outcome, game.state
    if outcome.reason != "points":
        return outcome.reason
    winner = state.players[outcome.winners[0]].team
    rivals = {player.team for player in state.players if not player.out} - {winner}
    return (
        "kills too"
        if all(kill_points(state, winner) > kill_points(state, r) for r in rivals)
        else "objective"
    )


def measure(scenario, catalogue, games, first_seed=0):
    seats, wins, deciders = len(scenario.seats), Counter(), Counter()
    for number in range(games):
        seed, (line_up, turn) = first_seed + number, divmod(number, seats * seats)
        if turn == 0:
            chance = Random(first_seed + line_up)
            armies = [random_army(catalogue, chance, regiments=seat.regiments) for seat in scenario.seats]
        shift, lead = divmod(turn, seats)
        rest = [seat for seat in range(seats) if seat != lead]
        order = scenario.initiative or (lead, *chance.sample(rest, len(rest)))
        matchup = Matchup(catalogue, scenario.but(initiative=order), armies[shift:] + armies[:shift])
        game = new_game(matchup, seed)
        wins.update(play_out(game, [make_bot("quick", seed, seat) for seat in range(seats)]).winners)
        deciders[decider(game)] += 1
    shares = " / ".join(f"{wins[seat] / games:.1%}" for seat in range(seats))
    return f"{shares}; " + ", ".join(f"{why} {count / games:.0%}" for why, count in deciders.most_common())


def main(games=2000, first_seed=0, *names):
    catalogue = shipped_catalogue()
    for path in example_files("scenario"):
        if not names or any(name in path.name for name in names):
            scenario = read_document(path, catalogue).document
            print(f"{scenario.name}: {measure(scenario, catalogue, int(games), int(first_seed))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
