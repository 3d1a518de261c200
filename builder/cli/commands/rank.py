"""Rank any number of lists by their win rates, with the same opponents and dice for each.

It shows how far each is behind the best, and how it differs. For a tournament list with a reserve, it also
says which two regiments to field against each opponent. A seed gives the same result with any --jobs.

examples:
  diskwars rank mine.txt mine-v2.txt mine-v3.txt --against armies
  diskwars rank tournament.army.json --against orcs.army.json chaos.army.json --games 4000
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.cli.battle_options import (
    add_gauntlet_options,
    chosen_bots,
    chosen_scenario,
    chosen_seed,
    entered_for_gauntlet,
)
from builder.cli.console import BREAKS_RULES, WrongCall, add_json_option, say_json
from builder.cli.inputs import expand, open_library
from builder.cli.lab_output import (
    add_lab_options,
    carry_out,
    check_exports,
    finish,
    saving_after,
    say_findings,
)
from builder.cli.options import whole_number
from builder.engine.specs.components import Unplayable
from builder.formats.documents import title_of
from builder.lab.ranking import Ranking, told_apart
from builder.lab.reports.ranking_report import card_changes, differences, heroes_fielded, ranking_findings
from builder.lab.simulation.runner import MAX_GAMES
from builder.lab.trials import gauntlet
from builder.lab.workers import Workers


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("armies", nargs="+", type=Path, metavar="ARMY", help="the lists, or a folder of them")
    add_gauntlet_options(parser)
    parser.add_argument(
        "--games",
        type=whole_number(1, MAX_GAMES),
        default=1000,
        metavar="N",
        help="for each list (default: 1000)",
    )
    add_lab_options(parser, "-o", "--output")
    parser.add_argument(
        "--details", action="store_true", help="add each disk and card of the best four lists"
    )
    add_json_option(parser)


def run(args: Namespace) -> int:
    paths, opponents = expand(args.armies, armies_only=True), expand(args.against, armies_only=True)
    check_exports(args, [*paths, *opponents, *filter(None, [args.scenario])])
    with Workers(args.jobs) as workers:
        library = open_library()
        catalogue = library.catalogue()
        scenario = chosen_scenario(args, catalogue, 2)
        if (entries := entered_for_gauntlet(paths, opponents, scenario, catalogue, args)) is None:
            return BREAKS_RULES
        armies, others, seat = entries
        lists = told_apart(armies, list(map(title_of, paths)))
        try:
            trial = gauntlet(scenario, lists[0], others, chosen_seed(args), chosen_bots(args, 2), seat=seat)
            ranking = Ranking(catalogue, trial, lists, args.games, detail=bool(args.details or args.exports))
        except Unplayable as error:
            raise WrongCall(str(error)) from error
        carry_out(ranking, workers)
    findings = ranking_findings(ranking)
    with saving_after(args, findings, ranking.catalogue, library.settings, ranking.stopped):
        if args.json:
            say_json(_json(ranking, paths) | findings.as_json())
        else:
            say_findings(findings)
    return finish(findings, ranking.stopped)


def _json(ranking: Ranking, paths: list[Path]) -> dict[str, Any]:
    simulation, placings = ranking.simulation, ranking.placings
    return {
        "ranking": [
            {
                "name": each.name,
                "win_rate": each.rate.value,
                "interval": each.rate.interval,
                "file": str(paths[each.version]),
                "behind": each.behind.value,
                "behind_interval": each.behind.interval if each is not placings[0] else (0, 0),
                "changes": differences(ranking, placings[0], each),
                "field": _fieldings(ranking, each.version),
            }
            for each in placings
        ],
        "games": simulation.trial_totals[0].games,
        "seed": simulation.trials[0].seed,
        "failures": [failure._asdict() for totals in simulation.trial_totals for failure in totals.failures],
        "stopped": ranking.stopped or None,
    }


def _fieldings(ranking: Ranking, number: int) -> list[dict[str, Any]]:
    return [
        {
            "against": ranking.simulation.trials[0].names[each.opponent],
            "heroes": heroes_fielded(ranking, each.version),
            "card_changes": card_changes(ranking, number, each.version),
            "win_rate": each.rate.value,
            "interval": each.rate.interval,
            "clear": each.lead.side > 0,
        }
        for each in ranking.fieldings(number)
    ]
