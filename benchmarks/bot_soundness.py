"""Whether what quick bots show can be trusted, on battles that they were not trained on.

python -m benchmarks.bot_soundness agreement --games 40    # each seat's wins, beside strong bots'
python -m benchmarks.bot_soundness burying --games 2000    # disks left idle under their own side
python -m benchmarks.bot_soundness chances --games 2000    # how often a stated chance comes true
"""

import argparse
from collections import Counter, defaultdict
from math import log
from random import Random
from statistics import fmean

from benchmarks.held_out import AMBUSH, example_armies, pitched_matchups, read, scenario_matchups, seated
from builder.bots.bot import play_out
from builder.bots.evaluation.chances import win_chances
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.library.examples import special_scenario_file
from builder.model.catalogue import shipped_catalogue
from scripts.training.matchups import generated_scenario
from tests.bots.matches import idle_under_allies


def bots_for(matchup, name, seed):
    return [make_bot(name, seed, seat) for seat in range(len(matchup.sides))]


def first_seat_wins(matchups, name, games):
    played = ((matchups[seed % len(matchups)], seed) for seed in range(games))
    return fmean(
        play_out(new_game(each, seed), bots_for(each, name, seed)).winner == 0 for each, seed in played
    )


def asymmetric_battles(line_ups):
    """Two written scenarios, and the first four generated ones whose goals differ. None was trained on."""
    catalogue, armies, rng = shipped_catalogue(), example_armies(), Random("agreement")
    yield (
        "Ambush, Empire against the Orc warband",
        [Matchup(catalogue, read(AMBUSH), [armies["empire"], armies["warband-orcs"]])],
    )
    scenarios = [read(special_scenario_file())]
    while len(scenarios) < 5:
        scenario = generated_scenario(catalogue, rng)
        one, other = (seat.goals[0].kind if seat.goals else "kills" for seat in scenario.seats)
        if one != other and max(seat.regiments for seat in scenario.seats) <= 2:
            scenarios.append(scenario.but(name=f"Generated: {one} against {other}"))
    for scenario in scenarios:
        yield scenario.name, [seated(scenario, rng) for _ in range(line_ups)]


def agreement(games):
    gaps = []
    for name, matchups in asymmetric_battles(games):
        quick, strong = (
            first_seat_wins(matchups, "quick", 10 * games),
            first_seat_wins(matchups, "strong", games),
        )
        gaps.append(abs(quick - strong))
        print(f"{name:42}quick {quick:4.0%}, strong {strong:4.0%}", flush=True)
    print(f"Mean difference: {100 * fmean(gaps):.1f} points")


def held_out(games):
    matchups = pitched_matchups(100) + scenario_matchups(100)
    return [(matchups[seed % len(matchups)], seed) for seed in range(games)]


def burying(games):
    fielded, idle, spoilt = Counter(), Counter(), 0
    for matchup, seed in held_out(games):
        game = new_game(matchup, seed)
        wasted = idle_under_allies(game, bots_for(matchup, "quick", seed))
        fielded.update({disk.spec.name for disk in game.state.disks})
        idle.update({disk.spec.name for disk in wasted})
        spoilt += bool(wasted)
    print(f"Some disk is idle in {spoilt / games:.1%} of {games} games")
    for name in sorted(idle, key=lambda name: -idle[name] / fielded[name])[:5]:
        print(f"{name:28}{idle[name] / fielded[name]:6.1%} of {fielded[name]}")


def chances(games):
    """At one decision in twenty, for a seat taken at random."""
    rng, bands, losses = Random(0), defaultdict(list), defaultdict(list)
    for matchup, seed in held_out(games):
        game, bots, stated = new_game(matchup, seed), bots_for(matchup, "quick", seed), []
        seat = rng.randrange(len(bots))
        while decision := game.decision:
            if rng.random() < 0.05:
                stated.append((game.state.round, win_chances(game)[seat]))
            game.apply(bots[decision.player].decide(game))
        won = seat in game.outcome.winners
        for round_number, chance in stated:
            bands[min(9, int(10 * chance))].append((chance, won))
            losses[round_number].append((-log(chance if won else 1 - chance), (chance > 0.5) == won))
    for _, band in sorted(bands.items()):
        said, came = map(fmean, zip(*band, strict=True))
        print(f"Said {said:6.1%}, won {came:6.1%}, of {len(band)}")
    for round_number, each in sorted(losses.items()):
        loss, right = map(fmean, zip(*each, strict=True))
        print(f"Round {round_number}: log loss {loss:.3f}, and the favourite wins {right:.0%}")


def main():
    measures = {measure.__name__: measure for measure in (agreement, burying, chances)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=measures)
    parser.add_argument(
        "--games", type=int, default=40, help="for agreement, with strong bots in each scenario"
    )
    given = parser.parse_args()
    measures[given.measure](given.games)


if __name__ == "__main__":
    main()
