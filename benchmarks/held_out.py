"""Battles that the bots were not trained on: the example armies, the shipped scenarios and an ambush."""

from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random

from builder.engine.matchup import Matchup
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

AMBUSH = Path(__file__).parents[1] / "tests" / "bots" / "ambush.scenario.json"


def read(path):
    return read_document(path, shipped_catalogue()).document


@cache
def example_armies():
    return {path.name.split(".")[0]: read(path) for path in example_files("army")}


def seated(scenario, rng):
    """With other example armies in the seats. One that is too big for its seat fields its first regiment."""
    armies = rng.sample(
        [army for army in example_armies().values() if len(army.regiments) == 2], len(scenario.seats)
    )
    fitted = [
        army if seat.regiments != 1 else first_regiment(army)
        for seat, army in zip(scenario.seats, armies, strict=True)
    ]
    return Matchup(shipped_catalogue(), scenario, fitted)


def first_regiment(army):
    cards = shipped_catalogue().disks[army.regiments[0].hero].command
    return army.but(
        regiments=army.regiments[:1],
        command_cards=army.command_cards[:cards],
        deployment_cards=army.deployment_cards[:1],
    )


def equal_matchups(count):
    armies = [army for army in example_armies().values() if len(army.regiments) == 2]
    return [
        Matchup(shipped_catalogue(), pitched_battle(2), [armies[n % len(armies)]] * 2) for n in range(count)
    ]


def pitched_matchups(count):
    rng = Random("pitched")
    return [seated(pitched_battle(2), rng) for _ in range(count)]


def scenarios_in_turn(count):
    """Each scenario for two sides in turn."""
    scenarios = [read(path) for path in (*example_files("scenario"), AMBUSH)]
    scenarios = [each for each in scenarios if len(each.seats) == 2 or each.seats[0].team]
    return list(islice(cycle(scenarios), count))


def scenario_matchups(count):
    rng = Random("scenarios")
    return [seated(scenario, rng) for scenario in scenarios_in_turn(count)]
