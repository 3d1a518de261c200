"""Is any of our own deployment or scenario cards worth more than the others?

    python -m benchmarks.balance --games 6000

Quick bots play equal random armies, with seats swapped. The two sides differ only in that one has the card,
and the other a random card of the same deck. For a scenario card's ability, which applies to both, the figure
is the win rate of the seat that has the initiative.
"""

import argparse
from random import Random

from builder.army.random_army import random_army
from builder.lab.simulation import Simulation
from builder.lab.trials import Fixture, Trial
from builder.lab.workers import Workers
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

CATALOGUE = shipped_catalogue()
PLAIN = pitched_battle(2)


def others(deck, card, rng):
    return rng.sample([other for other in deck if other != card], 2)


def zone(card, army, order, rng):
    rival, shared = others(CATALOGUE.deployment_cards, card, rng)
    return PLAIN, [army.but(deployment_cards=((card, rival)[side], shared)) for side in order]


def objective(card, army, order, rng):
    rival, face_up = others(CATALOGUE.scenario_cards, card, rng)
    goals = [CATALOGUE.scenario_cards[(card, rival)[side]].objective.but(secret=True) for side in order]
    seats = [seat.but(goals=[goal]) for seat, goal in zip(PLAIN.seats, goals, strict=True)]
    fixed = {"objective_mode": "fixed", "ability_mode": "fixed", "ability_card": face_up}
    return PLAIN.but(seats=seats, **fixed), [army, army]


def ability(card, army, order, rng):
    return PLAIN.but(ability_mode="fixed", ability_card=card, initiative=order), [army, army]


def trial(stage, card, armies):
    fixtures = []
    for number, army in enumerate(armies):
        for order in ((0, 1), (1, 0)):
            scenario, seated = stage(card, army, order, Random(number))
            fixtures.append(Fixture(scenario, tuple(seated), ("quick", "quick"), order))
    return Trial(tuple(fixtures), ("with", "without"), seed=2)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=6000, help="for each card")
    games, rng = parser.parse_args().games, Random(2)
    armies = [random_army(CATALOGUE, rng) for _ in range(150)]
    decks = (
        (zone, CATALOGUE.deployment_cards),
        (objective, CATALOGUE.scenario_cards),
        (ability, CATALOGUE.scenario_cards),
    )
    with Workers() as workers:
        for stage, deck in decks:
            for card in deck:
                played = Simulation(CATALOGUE, [trial(stage, card, armies)], games).run(workers)
                rate = played.entrant_rate(0)
                print(
                    f"{stage.__name__:10}{card:17}{rate.wins / rate.games:6.1%} of {rate.games}", flush=True
                )


if __name__ == "__main__":
    main()
