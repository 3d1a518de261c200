"""Play many games between bots, changing seats, and give win rates with 95% intervals.

A seed gives the same results with any number of --jobs. Ctrl-C stops early and reports the games so far.
In --json, `wins` and `intervals` go by army, in the order given.
With --fairness, strong bots then check the verdict, which takes a minute or more.
Given a campaign, each game is the whole of it, to show whether an early win decides it. `wins` go by side.

examples:
  diskwars simulate empire.army.json orcs.army.json --games 1000 --details
  diskwars simulate mine.txt --against armies -o gauntlet.pdf
  diskwars simulate mine.txt orcs.army.json --compare mine-v2.txt
  diskwars simulate --fairness --scenario ford.scenario.json -o ford.csv
  diskwars simulate ours.campaign.json --games 500
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from builder.cli.battle_options import (
    add_battle_options,
    add_seat_option,
    chosen_bots,
    chosen_scenario,
    chosen_seed,
    entered,
    entered_for_gauntlet,
)
from builder.cli.campaign_simulation import simulate_campaign
from builder.cli.console import BREAKS_RULES, WrongCall, add_json_option, say, say_json
from builder.cli.inputs import expand, load, open_library
from builder.cli.lab_output import (
    add_lab_options,
    add_strong_games_option,
    carry_out,
    check_exports,
    finish,
    saving_after,
    say_findings,
    strong_json,
)
from builder.cli.options import whole_number
from builder.engine.specs.components import Unplayable
from builder.formats.documents import claimed_kind, title_of
from builder.lab.balancing.check import FairnessCheck
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.ranking import Ranking, told_apart
from builder.lab.reports import simulation_report
from builder.lab.reports.fairness_report import fairness_findings, fairness_headline
from builder.lab.reports.findings import Findings
from builder.lab.reports.ranking_report import ranking_findings
from builder.lab.simulation import Simulation
from builder.lab.simulation.runner import MAX_GAMES
from builder.lab.trials import Trial, contest, gauntlet
from builder.lab.workers import Workers
from builder.model.base import Frozen
from builder.model.campaign import Campaign
from builder.model.catalogue import Catalogue
from builder.processes.pool import default_worker_count
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.seating import seat_armies


def configure(parser: ArgumentParser) -> None:
    add_battle_options(parser)
    parser.add_argument(
        "--games", type=whole_number(1, MAX_GAMES), default=1000, metavar="N", help="default: 1000"
    )
    add_lab_options(parser, "-o", "--output")
    parser.add_argument(
        "--details", action="store_true", help="add each disk, each card and the score by round"
    )
    add_seat_option(parser)
    add_json_option(parser)
    group = parser.add_argument_group("other experiments")
    group.add_argument(
        "--against",
        nargs="+",
        type=Path,
        default=[],
        metavar="ARMY",
        help="one army meets these, or a folder's, in turn",
    )
    group.add_argument(
        "--compare", type=Path, metavar="ARMY", help="another version of the first army, in the same games"
    )
    group.add_argument(
        "--fairness",
        action="store_true",
        help="each seat's win rate, with armies (random ones, if none is given) and initiative swapped",
    )
    group.add_argument(
        "--swap-initiative", action="store_true", help="with --fairness, even if the scenario fixes it"
    )
    add_strong_games_option(parser, "1 in 20")


def _prepare(args: Namespace, catalogue: Catalogue) -> Simulation | Ranking | FairnessCheck | None:
    """None if an army is illegal."""
    if args.fairness and (args.against or args.compare):
        raise WrongCall("--fairness does not go with --against or --compare.")
    if args.swap_initiative and not args.fairness:
        raise WrongCall("--swap-initiative goes only with --fairness.")
    if args.strong_games is not None and not args.fairness:
        raise WrongCall("--strong-games goes only with --fairness.")
    if args.seat is not None and not args.against:
        raise WrongCall("--seat goes only with --against.")
    if args.against and len(args.armies) != 1:
        raise WrongCall(f"--against needs one army before it, not {len(args.armies)}.")
    players = 2 if args.fairness or args.against else len(args.armies)
    scenario, seed = chosen_scenario(args, catalogue, players), chosen_seed(args)
    free = open_seats(scenario)
    if not free and (args.armies or args.compare):
        raise WrongCall("The scenario fixes every army, so it takes no others.")
    pooled = args.fairness or args.against
    paths = expand([*args.armies, *args.against], armies_only=True) if pooled else args.armies
    second, seat = [args.compare] if args.compare else [], None
    if args.against:
        if (
            entries := entered_for_gauntlet([paths[0], *second], paths[1:], scenario, catalogue, args)
        ) is None:
            return None
        lists, opponents, seat = entries
        armies = [lists[0], *opponents, *lists[1:]]
    else:
        seated = [(path, free[min(number, len(free) - 1)]) for number, path in enumerate(paths)]
        if (
            given := entered([*seated, *((path, free[0]) for path in second)], scenario, catalogue, args)
        ) is None:
            return None
        armies = given
    other = armies.pop() if args.compare else None
    bots, detail = (
        chosen_bots(args, 2 if args.against else len(scenario.seats)),
        bool(args.details or args.exports),
    )
    if args.fairness:
        trial = fairness_trial(
            scenario, catalogue, seed, armies, bots, swap_fixed_initiative=args.swap_initiative
        )
        return FairnessCheck(catalogue, trial, args.games, args.strong_games)
    if args.against:
        trial = gauntlet(scenario, armies[0], armies[1:], seed, bots, seat=seat)
    else:
        trial = contest(scenario, seat_armies(scenario, armies), bots, seed)
    if other:
        versions = told_apart(
            [trial.army(trial.subject), other], [title_of(paths[0]), title_of(args.compare)]
        )
        return Ranking(catalogue, trial, versions, args.games, detail=detail, with_reserves=False)
    return Simulation(catalogue, [trial], args.games, detail=detail)


def _first_verdict(work: object) -> str:
    """What can be said while the strong bots play."""
    if not (isinstance(work, FairnessCheck) and work.is_checking):
        return ""
    return f"With quick bots: {fairness_headline(work)}. Strong bots are checking that in {work.total} games."


def _campaign_among(paths: list[Path], catalogue: Catalogue) -> Campaign | None:
    """By its name or, if it is the only file, by what it holds."""
    for path in paths:
        if claimed_kind(path) == "campaign":
            return load(path, catalogue, Campaign)
    if len(paths) == 1 and paths[0].suffix.lower() == ".json" and not claimed_kind(paths[0]):
        document = load(paths[0], catalogue, Frozen)
        return document if isinstance(document, Campaign) else None
    return None


def run(args: Namespace) -> int:
    check_exports(args, [*args.armies, *args.against, *filter(None, [args.scenario, args.compare])])
    with Workers(min(args.jobs or default_worker_count(), args.games)) as workers:
        library = open_library()
        if campaign := _campaign_among(args.armies, library.catalogue()):
            return simulate_campaign(args, campaign, library, workers)
        try:
            work = _prepare(args, library.catalogue())
        except Unplayable as error:
            raise WrongCall(str(error)) from error
        if work is None:
            return BREAKS_RULES
        carry_out(work, workers, lambda: _first_verdict(work))
    more: dict[str, Any] = {"stopped": work.stopped or None}
    if isinstance(work, FairnessCheck):
        simulation, findings = work.main, fairness_findings(work)
        seconds, more["strong"] = work.main.seconds + work.strong.seconds, strong_json(work.rates)
    elif isinstance(work, Ranking):
        simulation, findings, seconds = work.simulation, ranking_findings(work), work.simulation.seconds
    else:
        report = simulation_report.gauntlet_findings if args.against else simulation_report.contest_findings
        simulation, findings, seconds = work, report(work), work.seconds
    with saving_after(args, findings, simulation.catalogue, library.settings, work.stopped):
        if args.json:
            say_json(_json(simulation, findings) | more)
        else:
            say_findings(findings)
            say(f"It took {seconds:.1f} s.")
    return finish(findings, work.stopped)


def _json(simulation: Simulation, findings: Findings) -> dict[str, Any]:
    trial, trial_totals = simulation.trials[0], simulation.trial_totals
    rates = [simulation.entrant_rate(entrant) for entrant in range(len(trial.names))]
    value = {
        "games": trial_totals[0].games,
        "wins": [rate.wins for rate in rates],
        "intervals": [rate.interval for rate in rates],
        "actions": sum(totals.actions for totals in trial_totals),
        "seconds": round(simulation.seconds, 4),
        "names": trial.names,
        "played": [rate.games for rate in rates],
        "seed": trial.seed,
        "typical": {
            name: None if (n := trial_totals[0].typical(won)) is None else _game(trial, n)
            for name, won in (("win", True), ("loss", False))
        },
        "failures": [failure._asdict() for totals in trial_totals for failure in totals.failures],
    }
    if len(trial_totals) > 1:
        gain = simulation.gain(1)
        wins = simulation.entrant_rate(trial.subject, 1).wins
        value["compared"] = {"wins": wins, "gain": gain.value, "interval": gain.interval}
    return value | findings.as_json()


def _game(trial: Trial, number: int) -> dict[str, Any]:
    return {"seed": trial.game_seed(number), "seating": trial.fixture(number).entrants}
