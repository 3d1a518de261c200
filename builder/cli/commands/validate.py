"""Check files against the rules. Several files, or a folder, give one pass/fail table.

  diskwars validate my-list.txt
  diskwars validate entries --format tournament
  diskwars validate mine.txt yours.txt --together --boxes core
  diskwars validate my-list.txt --scenario last-gun.scenario.json --seat 2

A file is checked by the data that it carries. The armies in a folder are checked by your data,
as an organiser checks entries. --data chooses otherwise.

Exits with 0 if all are legal, 1 if any breaks the rules, and 2 if any cannot be read.
Owning too few of something breaks no rule: it is listed as a shortage."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from builder.army.collection import shortages
from builder.cli.console import (
    BREAKS_RULES,
    SUCCESS,
    UNUSABLE,
    WrongCall,
    add_json_option,
    say,
    say_json,
    say_table,
    warn,
)
from builder.cli.inputs import expand, load, open_library, read
from builder.cli.options import (
    add_agreed_options,
    add_collection_options,
    add_data_option,
    as_agreed,
    chosen_collection,
    goes_by_own_data,
)
from builder.english.words import counted
from builder.formats.errors import Unreadable
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import SHORTAGE, Fault
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for
from builder.validation import Verdict, judge, judge_entry, judge_in_seat


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a file, a folder, or - for stdin"
    )
    add_json_option(parser)
    parser.add_argument(
        "--together", action="store_true", help="check that one collection can field all the armies at once"
    )
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="check armies against this scenario")
    parser.add_argument("--seat", type=int, metavar="N", help="its seat, from 1; default: any that is open")
    add_data_option(parser)
    add_agreed_options(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    library = open_library()
    catalogue, collection = library.catalogue(), chosen_collection(args, library)
    found = [(path, given) for given in args.files for path in expand([given], every_file=True)]
    paths = [path for path, _ in found]
    seating = _seating(args, catalogue)
    check = _checker(args, seating, catalogue, None if args.together else collection)
    verdicts = [check(path, goes_by_own_data(given, args)) for path, given in found]
    if args.together:
        _add_shortages(
            verdicts, seating[0] if seating else None, catalogue, collection or library.settings.collection
        )
    is_single = len(paths) == 1 and paths == args.files
    for verdict in verdicts:
        if verdict.document is None:
            if is_single:
                raise Unreadable(f"{verdict.path}: {verdict.errors[0].message}")
            warn(f"diskwars: {verdict.path}: {verdict.errors[0].message}")
    if args.json:
        values = [_as_json(verdict) for verdict in verdicts]
        say_json(values[0] if is_single else values)
    elif is_single:
        _say_one(verdicts[0])
    else:
        _say_many(verdicts)
    if any(verdict.document is None for verdict in verdicts):
        return UNUSABLE
    return BREAKS_RULES if any(verdict.errors for verdict in verdicts) else SUCCESS


def _seating(args: Namespace, catalogue: Catalogue) -> tuple[Scenario, list[int]] | None:
    """The scenario, and those of its seats that armies are to be checked for."""
    if args.scenario is None:
        if args.seat is not None:
            raise WrongCall("--seat needs --scenario.")
        return None
    from builder.scenarios.editing.seats import seats_for_guests

    scenario = load(args.scenario, catalogue, Scenario)
    if args.seat is not None and not 1 <= args.seat <= len(scenario.seats):
        raise WrongCall(f"--seat must be from 1 to {len(scenario.seats)}.")
    return scenario, seats_for_guests(scenario) if args.seat is None else [args.seat - 1]


def _checker(
    args: Namespace,
    seating: tuple[Scenario, list[int]] | None,
    catalogue: Catalogue,
    collection: Collection | None,
) -> Callable[[Path, bool], Verdict]:
    def judge_army(path: Path, army: Army) -> Verdict:
        army = as_agreed(army, args, catalogue_for(army, catalogue))
        if seating:
            return judge_in_seat(path, army, *seating, catalogue, collection)
        return judge(path, army, catalogue, collection)

    def check(path: Path, by_own_data: bool) -> Verdict:
        try:
            loaded = read(path, catalogue)
        except Unreadable as error:
            return Verdict(path, None, [Fault("unreadable", str(error))])
        if isinstance(loaded.document, Army):
            verdict = judge_entry(loaded.document, partial(judge_army, path), by_own_data=by_own_data)
        else:
            verdict = judge(path, loaded.document, catalogue, collection)
        verdict.warnings += [Fault("reading", note) for note in loaded.notes]
        return verdict

    return check


def _add_shortages(
    verdicts: list[Verdict], scenario: Scenario | None, catalogue: Catalogue, collection: Collection
) -> None:
    armies = [(verdict, verdict.document) for verdict in verdicts if isinstance(verdict.document, Army)]
    lists = [army for _, army in armies]
    if scenario:
        from builder.scenarios.stock import with_scenarios_own

        lists = with_scenarios_own(scenario, lists)
    for shortage in shortages(lists, catalogue, collection):
        for (verdict, _), needed in zip(armies, shortage.by_army, strict=False):
            if needed:
                verdict.warnings.append(Fault(SHORTAGE, f"Between the armies, {shortage.message}"))


def _as_json(verdict: Verdict) -> dict[str, Any]:
    def listed(faults: list[Fault]) -> list[dict[str, str]]:
        return [{"code": fault.code, "message": fault.message} for fault in faults]

    return {
        "file": str(verdict.path),
        "legal": not verdict.errors,
        "errors": listed(verdict.errors),
        "warnings": listed(verdict.warnings),
        "shortages": listed(verdict.shortages),
        **verdict.details,
    }


def _say_one(verdict: Verdict) -> None:
    short = f", with {counted(len(verdict.shortages), 'shortage')}" if verdict.shortages else ""
    say(f"{verdict.details.get('name') or verdict.path}: {'not legal' if verdict.errors else 'legal'}{short}")
    for line in verdict.outline:
        say(f"  {line}")
    if verdict.errors or verdict.warnings:
        say()
        _say_faults(verdict, "")


def _say_faults(verdict: Verdict, indent: str) -> None:
    for word, faults in (("error", verdict.errors), ("warning", verdict.warnings)):
        for fault in faults:
            kind = {"reading": "note", SHORTAGE: "shortage"}.get(fault.code, f"{word} [{fault.code}]")
            say(f"{indent}{kind}: {fault.message}")


def _say_many(verdicts: list[Verdict]) -> None:
    rows = [
        (
            "UNREADABLE" if verdict.document is None else "FAIL" if verdict.errors else "PASS",
            verdict.path,
            verdict.details.get("player", "")[:30],
            verdict.details.get("name", "")[:40],
            "yes" if verdict.details.get("own_data") else "",
            ", ".join(dict.fromkeys(fault.code for fault in verdict.errors)),
        )
        for verdict in verdicts
    ]
    say_table(("Result", "File", "Player", "Name", "Own data", "Faults"), rows)
    for verdict in verdicts:
        if verdict.document is not None and (verdict.errors or verdict.warnings):
            say()
            say(str(verdict.path))
            _say_faults(verdict, "  ")
    say()
    for notice in dict.fromkeys(line for verdict in verdicts for line in verdict.details.get("notices", ())):
        say(notice)
    say(f"{sum(not verdict.errors for verdict in verdicts)} of {len(verdicts)} pass.")
    if short := sum(bool(verdict.shortages) for verdict in verdicts):
        say(f"The collection is short for {short} of them, which breaks no rule.")
