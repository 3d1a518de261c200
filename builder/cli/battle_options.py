"""The scenario, armies, bots and seed that a command is to play with."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from secrets import randbelow

from builder.bots.roster import BOT_NAMES
from builder.cli.console import WrongCall, warn
from builder.cli.inputs import load
from builder.cli.options import whole_number
from builder.formats.errors import quoted
from builder.model.army import Army
from builder.model.battle import MOST_SEED
from builder.model.catalogue import Catalogue
from builder.model.scenario import SEATING, Scenario, pitched_battle
from builder.scenarios.seating import check_seat, without_options


def add_battle_options(parser: ArgumentParser) -> None:
    parser.add_argument("armies", nargs="*", type=Path, metavar="ARMY", help="two to four armies")
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="default: a pitched battle")
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="N", help="default: a new one")
    parser.add_argument(
        "--bots",
        default="quick",
        metavar="BOT,...",
        help=f"one for every seat, or one for each: {', '.join(BOT_NAMES)} (default: quick)",
    )
    parser.add_argument("--allow-illegal", action="store_true", help="play armies that break the rules")
    parser.add_argument("--no-terrain", action="store_true", help="play on open ground")
    parser.add_argument("--no-scenario-cards", action="store_true", help="play without scenario cards")


def add_gauntlet_options(parser: ArgumentParser) -> None:
    """For a command that sets lists against some opponents in turn."""
    parser.add_argument(
        "--against",
        nargs="+",
        type=Path,
        required=True,
        metavar="ARMY",
        help="its opponents, or a folder of them",
    )
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="N", help="default: a new one")
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="default: a pitched battle")
    parser.add_argument(
        "--bots", default="quick", metavar="BOT,...", help="one for all, or the list's and its opponents'"
    )
    parser.add_argument("--no-terrain", action="store_true", help="play on open ground")
    parser.add_argument("--no-scenario-cards", action="store_true", help="play without scenario cards")
    parser.add_argument("--allow-illegal", action="store_true", help="play armies that break the rules")


def chosen_seed(args: Namespace) -> int:
    return randbelow(1_000_000) if args.seed is None else int(args.seed)


def chosen_bots(args: Namespace, seats: int) -> list[str]:
    names = [name.strip().lower() for name in args.bots.split(",")]
    for name in names:
        if name not in BOT_NAMES:
            raise WrongCall(f"{quoted(name)} is not one of the bots: {', '.join(BOT_NAMES)}.")
    if len(names) not in (1, seats):
        raise WrongCall(f"--bots names {len(names)} bots for {seats} seats: name one, or one for each.")
    return names * seats if len(names) == 1 else names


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
        for fault in check_seat(scenario, seat, army, catalogue).errors:
            warn(f"{path}: {fault.message} [{fault.code}]")
            legal = False
    if legal or args.allow_illegal:
        return armies
    warn("diskwars: An illegal army does not play. Mend it, or add --allow-illegal.")
    return None
