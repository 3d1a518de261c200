"""The scenario and armies that a command is to play."""

from argparse import Namespace
from pathlib import Path

from builder.battles.seating import seat_faults, without_options
from builder.cli.console import WrongCall, warn
from builder.cli.inputs import load
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import SEATING, Scenario, pitched_battle


def chosen_scenario(args: Namespace, catalogue: Catalogue, players: int) -> Scenario:
    if not args.scenario and not 2 <= players <= len(SEATING):
        raise WrongCall(f"A battle needs two to four armies, not {players}.")
    scenario = load(args.scenario, catalogue, Scenario) if args.scenario else pitched_battle(players)
    return without_options(scenario, terrain=not args.no_terrain, scenario_cards=not args.no_scenario_cards)


def entered(
    seated: list[tuple[Path, int]], scenario: Scenario, catalogue: Catalogue, args: Namespace
) -> list[Army] | None:
    """The armies, or None if one is illegal in its seat and that is not allowed. Faults go to stderr."""
    armies, legal = [load(path, catalogue, Army) for path, _ in seated], True
    for (path, seat), army in zip(seated, armies, strict=True):
        for fault in seat_faults(scenario, seat, army, catalogue.including(scenario, army)):
            warn(f"{path}: {fault.message} [{fault.code}]")
            legal = False
    if legal or args.allow_illegal:
        return armies
    warn("diskwars: An illegal army does not play. Mend it, or add --allow-illegal.")
    return None
