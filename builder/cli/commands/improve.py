"""Search legal changes of heroes, units and cards for a list that beats its opponents more often.

Each regiment keeps its race, and whatever you --lock stays. It keeps to your collection if you have entered
one, or else to one of each box, and may use whatever the list already holds. It says what each swap is worth,
and offers the best single swap too. The best proposal is saved if its gain is real; if not, OUT gets the list
unchanged. A stopped search leaves an earlier OUT alone. A seed gives the same result with any --jobs.

examples:
  diskwars improve mine.txt --against orcs.army.json chaos.army.json -o better.army.json
  diskwars improve mine.txt --against armies --lock "knights panther" --any-boxes -o better.txt
"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from builder.cli.battle_options import (
    add_gauntlet_options,
    chosen_bots,
    chosen_scenario,
    chosen_seed,
    entered_for_gauntlet,
)
from builder.cli.console import BREAKS_RULES, WrongCall, add_json_option, say, say_json, warn
from builder.cli.inputs import check_output, expand, open_library
from builder.cli.lab_output import (
    add_lab_options,
    carry_out,
    check_exports,
    finish,
    path_to_save,
    saving_after,
    say_findings,
)
from builder.cli.options import add_collection_options, chosen_collection, whole_number
from builder.engine.specs.components import Unplayable
from builder.english.words import join
from builder.formats.documents import check_name, write_document
from builder.formats.errors import quoted
from builder.formats.lists.names import key_of, name_index
from builder.lab.optimiser.search import LEAST_BUDGET, USUAL_BUDGET, IllegalList, Improvement
from builder.lab.optimiser.variations import entry_at, places
from builder.lab.reports.breakdown import describe_changes
from builder.lab.reports.improvement_report import assumed_rules, describe_swap, improvement_findings
from builder.lab.simulation.runner import MAX_GAMES
from builder.lab.trials import gauntlet
from builder.lab.workers import Workers
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.report import Place
from builder.packs.pairing import catalogue_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("army", type=Path, metavar="ARMY", help="a legal list")
    add_gauntlet_options(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="save the best list, in the format of its ending"
    )
    parser.add_argument(
        "--games",
        type=whole_number(LEAST_BUDGET, MAX_GAMES),
        default=USUAL_BUDGET,
        metavar="N",
        help=f"how many to play in all (default: {USUAL_BUDGET})",
    )
    parser.add_argument(
        "--lock", action="append", default=[], metavar="NAME", help="a disk or card to keep; may be repeated"
    )
    parser.add_argument(
        "--any-boxes", action="store_true", help="recruit as if you owned any number of boxes"
    )
    parser.add_argument(
        "--house-designs",
        action=BooleanOptionalAction,
        help="let it add the deployment cards that this program invented (default: as set in the app)",
    )
    add_lab_options(parser, "--report")
    add_json_option(parser)
    add_collection_options(parser)


def _locks(names: list[str], army: Army, catalogue: Catalogue) -> set[Place]:
    entries = {place: entry for place in places(army) if (entry := entry_at(place, catalogue))}
    locked, index = set(), name_index(catalogue)
    for name in names:
        meant = index.exact(name) or [match.candidate for match in index.loose(name)]
        keys = {candidate.key for candidate in meant}
        found = {place for place, entry in entries.items() if key_of(entry) in keys or entry.id == name}
        if len(named := sorted({entries[place].name for place in found})) > 1:
            raise WrongCall(f"{quoted(name)} could be {join(named, 'or')}.")
        if found and not index.exact(name):
            warn(f"Read {quoted(name)} as {named[0]}.")
        if not found:
            has = ", ".join(dict.fromkeys(entry.name for entry in entries.values()))
            raise WrongCall(f"{quoted(name)} cannot be locked, since it is not in the list. That has: {has}.")
        locked |= found
    return locked


def run(args: Namespace) -> int:
    opponents = expand(args.against, armies_only=True)
    inputs = [args.army, *opponents, *filter(None, [args.scenario])]
    if args.output:
        check_name(args.output, "army")
        check_output(args.output, inputs)
    check_exports(args, inputs)
    with Workers(args.jobs) as workers:
        library = open_library()
        catalogue, collection = (
            library.catalogue(),
            chosen_collection(args, library) or library.entered_collection,
        )
        house_designs = library.settings.house_designs if args.house_designs is None else args.house_designs
        scenario = chosen_scenario(args, catalogue, 2)
        if (entries := entered_for_gauntlet([args.army], opponents, scenario, catalogue, args)) is None:
            return BREAKS_RULES
        armies, others, seat = entries
        locked = _locks(args.lock, armies[0], catalogue_for(armies[0], catalogue))
        try:
            trial = gauntlet(scenario, armies[0], others, chosen_seed(args), chosen_bots(args, 2), seat=seat)
            search = Improvement(
                catalogue,
                trial,
                args.games,
                collection,
                locked,
                any_boxes=args.any_boxes,
                house_designs=house_designs,
            )
        except IllegalList as error:
            warn(f"{args.army}: {error}")
            return BREAKS_RULES
        except Unplayable as error:
            raise WrongCall(str(error)) from error
        carry_out(search, workers)
    findings = improvement_findings(search)
    if search.best:
        army, which = search.best.army, "proposal 1"
    elif search.stopped and search.proposals:
        army, which = search.proposals[0].army, "proposal 1, which is not proven to be better"
    else:
        army, which = search.army, "the list unchanged"
    output = args.output and path_to_save(args.output, search.stopped)
    with saving_after(args, findings, search.catalogue, library.settings, search.stopped):
        try:
            if not args.json:
                say_findings(findings)
        finally:
            if output:
                write_document(output, army, search.catalogue)
        if output:
            (warn if args.json else say)(f"Saved {which} as {output}")
        if args.json:
            say_json(_json(search) | {"output": output and str(output)} | findings.as_json())
    return finish(findings, search.stopped)


def _json(search: Improvement) -> dict[str, Any]:
    return {
        "improved": search.best is not None,
        "baseline": search.baseline.value if search.baseline.games else None,
        "proposals": [
            {
                "changes": describe_changes(search.army, each.army, search.catalogue),
                "win_rate": each.rate.value if each.rate.games else None,
                "gain": each.gain.value if each.gain.games else None,
                "interval": each.gain.interval,
                "games": each.gain.games,
                "kind": each.kind,
                "shares": [
                    {"change": describe_swap(search, swap), "gain": gain.value, "interval": gain.interval}
                    for swap, gain in each.shares
                ],
                "assumed": assumed_rules(each, search.catalogue),
                "boxes": search.boxes_needed(each),
            }
            for each in search.proposals
        ],
        "games": search.done,
        "tried": search.tried,
        "seed": search.trial.seed,
        "failures": [failure._asdict() for failure in search.failures],
        "stopped": search.stopped or None,
    }
