"""Play one game between bots, and say how it went.

The same armies, options and seed give the same game. Armies fill, in order, the seats that the scenario
leaves open. In --json, `winner` counts the seats from 0.

examples:
  diskwars battle empire.army.json orcs.army.json --seed 7 -o game.battle.json
  diskwars battle mine.txt theirs.txt --bots quick,strong --no-terrain --json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from secrets import randbelow

from builder.battles.seating import check_count, open_seats, seat_armies
from builder.battles.session import Session
from builder.bots.roster import BOT_NAMES
from builder.cli.commands.replay import say_log, say_summary, summary_json
from builder.cli.console import BREAKS_RULES, SUCCESS, WrongCall, add_json_option, say, say_json
from builder.cli.entering import chosen_scenario, entered
from builder.cli.inputs import open_library, protect_inputs
from builder.cli.options import whole_number
from builder.engine.actions import Refused
from builder.engine.matchup import Matchup
from builder.engine.specs import Unplayable
from builder.formats.documents import write_document
from builder.formats.errors import quoted
from builder.model.battle import MOST_SEED, Contestant
from builder.model.catalogue import Catalogue


def configure(parser: ArgumentParser) -> None:
    add_battle_options(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the game as FILE.battle.json")
    parser.add_argument("--log", action="store_true", help="tell the whole game, as replay does")
    add_json_option(parser)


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


def chosen_matchup(args: Namespace, catalogue: Catalogue) -> Matchup | None:
    """None if an army is illegal and that is not allowed. Its faults go to stderr either way."""
    scenario = chosen_scenario(args, catalogue, len(args.armies))
    try:
        check_count(scenario, len(args.armies))
        given = entered(list(zip(args.armies, open_seats(scenario), strict=True)), scenario, catalogue, args)
        if given is None:
            return None
        return Matchup(catalogue.including(scenario, *given), scenario, seat_armies(scenario, given))
    except Unplayable as error:
        raise WrongCall(str(error)) from error


def run(args: Namespace) -> int:
    if args.output:
        if args.output.suffix.lower() != ".json":
            raise WrongCall(f"Cannot save {args.output}: the name of a battle must end in .battle.json.")
        protect_inputs(args.output, filter(None, [*args.armies, args.scenario]))
    catalogue = open_library().catalogue()
    matchup = chosen_matchup(args, catalogue)
    if matchup is None:
        return BREAKS_RULES
    bots = [Contestant(bot=name) for name in chosen_bots(args, len(matchup.sides))]
    try:
        played_with = matchup.components.catalogue
        session = Session.begin(played_with, matchup.scenario, matchup.armies, chosen_seed(args), bots)
        session.play_bots()
    except (Unplayable, Refused) as error:
        raise WrongCall(str(error)) from error
    battle = session.record()
    if args.output:
        write_document(args.output, battle, catalogue)
    if args.json:
        say_json(summary_json(battle))
        return SUCCESS
    if args.log:
        say_log(battle)
    say_summary(battle)
    if args.output:
        say(f"Saved {args.output}")
    return SUCCESS
