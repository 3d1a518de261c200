"""Play one game between bots, and say how it went.

The same armies, options and seed give the same game. Armies fill, in order, the seats that the scenario
leaves open. In --json, `winner` counts the seats from 0.

examples:
  diskwars battle empire.army.json orcs.army.json --seed 7 -o game.battle.json
  diskwars battle mine.txt theirs.txt --bots quick,strong --no-terrain --json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.battles.session import Session
from builder.cli.battle_options import add_battle_options, chosen_bots, chosen_scenario, chosen_seed, entered
from builder.cli.commands.replay import say_log, say_summary, summary_json
from builder.cli.console import BREAKS_RULES, SUCCESS, WrongCall, add_json_option, say, say_json
from builder.cli.inputs import check_output, open_library
from builder.engine.actions import Refused
from builder.engine.specs.components import Unplayable
from builder.formats.documents import check_name, write_document
from builder.model.battle import Contestant
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.seating import check_count, seat_armies


def configure(parser: ArgumentParser) -> None:
    add_battle_options(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the game as FILE.battle.json")
    parser.add_argument("--log", action="store_true", help="tell the whole game, as replay does")
    add_json_option(parser)


def run(args: Namespace) -> int:
    if args.output:
        check_output(args.output, filter(None, [*args.armies, args.scenario]))
        check_name(args.output, "battle")
    catalogue = open_library().catalogue()
    scenario = chosen_scenario(args, catalogue, len(args.armies))
    try:
        check_count(scenario, len(args.armies))
        given = entered(list(zip(args.armies, open_seats(scenario), strict=True)), scenario, catalogue, args)
        if given is None:
            return BREAKS_RULES
        bots = [Contestant(bot=name) for name in chosen_bots(args, len(scenario.seats))]
        session = Session.begin(catalogue, scenario, seat_armies(scenario, given), chosen_seed(args), bots)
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
