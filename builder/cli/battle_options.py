"""The scenario, armies, bots and seed that a command is to play with."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from secrets import randbelow

from builder.bots.roster import BOT_NAMES
from builder.cli.console import WrongCall, warn
from builder.cli.inputs import load
from builder.cli.options import whole_number
from builder.english.words import join
from builder.formats.errors import quoted
from builder.model.army import Army
from builder.model.battle import MOST_SEED
from builder.model.catalogue import Catalogue
from builder.model.scenario import SEATING, Scenario, pitched_battle
from builder.scenarios.editing.seats import open_seats, seats_for_guests
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import check_seat, gauntlet_seat, without_options


def add_battle_options(parser: ArgumentParser) -> None:
    parser.add_argument("armies", nargs="*", type=Path, metavar="ARMY", help="two to four armies")
    _add_scenario_and_seed(parser)
    parser.add_argument(
        "--bots",
        default="quick",
        metavar="BOT,...",
        help=f"one for every seat, or one for each: {', '.join(BOT_NAMES)} (default: quick)",
    )
    _add_game_switches(parser)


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
    _add_scenario_and_seed(parser)
    add_seat_option(parser)
    parser.add_argument(
        "--bots", default="quick", metavar="BOT,...", help="one for all, or the list's and its opponents'"
    )
    _add_game_switches(parser)


def _add_scenario_and_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="default: a pitched battle")
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="N", help="default: a new one")


def _add_game_switches(parser: ArgumentParser) -> None:
    parser.add_argument("--allow-illegal", action="store_true", help="play armies that break the rules")
    parser.add_argument("--no-terrain", action="store_true", help="play on open ground")
    parser.add_argument("--no-scenario-cards", action="store_true", help="play without scenario cards")


def add_seat_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seat",
        type=whole_number(1, len(SEATING)),
        metavar="N",
        help="with --against, the list's seat, counted from 1 (default: the first in which it is legal)",
    )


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
    entries = [(path, load(path, catalogue, Army), seat) for path, seat in seated]
    return [army for _, army, _ in entries] if _may_play(entries, scenario, catalogue, args) else None


def entered_for_gauntlet(
    lists: list[Path], opponents: list[Path], scenario: Scenario, catalogue: Catalogue, args: Namespace
) -> tuple[list[Army], list[Army], int] | None:
    """The lists, their opponents and the lists' seat, or None as for `entered`."""
    own, others = ([load(path, catalogue, Army) for path in paths] for paths in (lists, opponents))
    free = open_seats(scenario)
    if args.seat is not None and args.seat - 1 not in free:
        raise WrongCall(
            f"--seat must be an open seat: {join((str(n + 1) for n in free), 'or') or 'none is'}."
        )
    seat = gauntlet_seat(scenario, own, catalogue) if args.seat is None else args.seat - 1
    if args.seat is None and free and seat != free[0]:
        warn(f"diskwars: Playing in seat {seat + 1} ({seat_name(scenario, seat)}), which the list suits.")
    entries = [(path, army, seat) for path, army in zip(lists, own, strict=True)]
    their_seat = max((each for each in free if each != seat), default=seat)
    entries += [(path, army, their_seat) for path, army in zip(opponents, others, strict=True)]
    return (own, others, seat) if _may_play(entries, scenario, catalogue, args) else None


def _may_play(
    entries: list[tuple[Path, Army, int]], scenario: Scenario, catalogue: Catalogue, args: Namespace
) -> bool:
    legal, advice = True, "Armies fill the open seats in the order that you name them."
    if getattr(args, "against", None):
        advice = "--seat chooses the seat of the list that is tried."
    for path, army, seat in entries:
        if not (faults := check_seat(scenario, seat, army, catalogue).errors):
            continue
        legal = False
        for fault in faults:
            warn(f"{path}: {fault.message} [{fault.code}]")
        fitting = [
            f"seat {other + 1} ({seat_name(scenario, other)})"
            for other in seats_for_guests(scenario)
            if check_seat(scenario, other, army, catalogue).legal
        ]
        if fitting:
            warn(
                f"{path}: It is in seat {seat + 1} ({seat_name(scenario, seat)}), and would be legal in "
                f"{join(fitting, 'or')}. {advice}"
            )
    if not (legal or args.allow_illegal):
        warn("diskwars: An illegal army does not play. Mend it, or add --allow-illegal.")
    return legal or bool(args.allow_illegal)
