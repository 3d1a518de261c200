"""Search for a change that makes a scenario fair: a head start, a handicap, other rounds or a late regiment.

Quick bots search, and strong bots check the scenario and each cure, which takes a few minutes. Where they
disagree, the strong bots decide. Ctrl-C stops early and reports what has been found.

examples:
  diskwars balance ford.scenario.json
  diskwars balance ford.scenario.json -o fair-ford.scenario.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.cli.battle_options import chosen_seed
from builder.cli.console import WrongCall, add_json_option, say, say_json, warn
from builder.cli.inputs import check_output, load, open_library
from builder.cli.lab_output import (
    add_lab_options,
    add_strong_games_option,
    carry_out,
    check_exports,
    finish,
    path_to_save,
    saving_after,
    say_findings,
    strong_json,
)
from builder.cli.options import whole_number
from builder.engine.specs.components import Unplayable
from builder.formats.documents import check_name, write_document
from builder.lab.balancing.cures import STRONG_GAMES, CureSearch
from builder.lab.balancing.fairness import seat_names
from builder.lab.reports.cure_report import cure_findings
from builder.lab.workers import Workers
from builder.model.battle import MOST_SEED
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", type=Path, metavar="SCENARIO")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="save it with the best change, if any"
    )
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="N", help="default: a new one")
    add_strong_games_option(parser, f"{STRONG_GAMES} for each result")
    add_lab_options(parser, "--report")
    add_json_option(parser)


def run(args: Namespace) -> int:
    if args.output:
        check_name(args.output, "scenario")
        check_output(args.output, [args.scenario])
    check_exports(args, [args.scenario])
    with Workers(args.jobs) as workers:
        library = open_library()
        scenario = load(args.scenario, library.catalogue(), Scenario)
        catalogue = catalogue_for(scenario, library.catalogue())
        try:
            search = CureSearch(scenario, catalogue, chosen_seed(args), args.strong_games)
            carry_out(search, workers, lambda: search.stage)
        except Unplayable as error:
            raise WrongCall(str(error)) from error
    findings, best = cure_findings(search), search.best
    output = args.output and path_to_save(args.output, search.stopped)
    with saving_after(args, findings, catalogue, library.settings, search.stopped):
        if output:
            write_document(output, best.scenario if best else scenario, catalogue)
        if args.json:
            say_json(_json(search) | {"output": output and str(output)} | findings.as_json())
        else:
            say_findings(findings)
        if output:
            (warn if args.json else say)(
                f"Saved it {f'with “{best.words}”' if best else 'unchanged'} as {output}"
            )
    return finish(findings, search.stopped)


def _json(search: CureSearch) -> dict[str, Any]:
    return {
        "names": seat_names(search.scenario),
        "results": [
            {
                "change": each.words,
                "fair": each.rates.is_fair,
                "win_rates": [rate.value for rate in each.rates.deciding],
                "intervals": [rate.interval for rate in each.rates.deciding],
                "strong": strong_json(each.rates),
            }
            for each in search.results
        ],
        "best": search.best and search.best.words,
        "seed": search.seed,
        "stopped": search.stopped or None,
    }
