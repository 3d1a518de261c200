"""Check files against the rules. Several files, or a folder, give one pass/fail table.

  diskwars validate my-list.txt
  diskwars validate entries --format tournament
  diskwars validate mine.txt yours.txt --together --boxes core
  diskwars validate my-list.txt --scenario last-gun.scenario.json --seat 2

Exits with 0 if all are legal, 1 if any breaks the rules, and 2 if any cannot be read."""

from argparse import ArgumentParser, Namespace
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
from builder.cli.options import add_agreed_options, add_collection_options, as_agreed, chosen_collection
from builder.formats.errors import Unreadable
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Fault
from builder.validation import Verdict, judge, judge_in_seat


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
    add_agreed_options(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    library = open_library()
    catalogue, collection = library.catalogue(), chosen_collection(args, library)
    paths = expand(args.files)
    seating = _seating(args, catalogue)
    verdicts = [
        _check(path, args, catalogue, None if args.together else collection, seating) for path in paths
    ]
    if args.together:
        _add_shortages(verdicts, catalogue, collection or library.settings.collection)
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


def _seating(args: Namespace, catalogue: Catalogue) -> tuple[Any, list[int]] | None:
    """The scenario, and those of its seats that armies are to be checked for."""
    if args.scenario is None:
        if args.seat is not None:
            raise WrongCall("--seat needs --scenario.")
        return None
    from builder.model.scenario import Scenario
    from builder.scenarios.seats import seats_for_guests

    scenario = load(args.scenario, catalogue, Scenario)
    if args.seat is not None and not 1 <= args.seat <= len(scenario.seats):
        raise WrongCall(f"--seat must be from 1 to {len(scenario.seats)}.")
    return scenario, seats_for_guests(scenario) if args.seat is None else [args.seat - 1]


def _check(
    path: Path,
    args: Namespace,
    catalogue: Catalogue,
    collection: Collection | None,
    seating: tuple[Any, list[int]] | None,
) -> Verdict:
    try:
        loaded = read(path, catalogue)
    except Unreadable as error:
        return Verdict(path, None, [Fault("unreadable", str(error))])
    document = loaded.document
    if isinstance(document, Army):
        document = as_agreed(document, args, catalogue)
    verdict = judge(path, document, catalogue, collection)
    if seating:
        judge_in_seat(verdict, *seating, catalogue, collection)
    verdict.warnings += [Fault("reading", note) for note in loaded.notes]
    return verdict


def _add_shortages(verdicts: list[Verdict], catalogue: Catalogue, collection: Collection) -> None:
    armies = [(verdict, verdict.document) for verdict in verdicts if isinstance(verdict.document, Army)]
    lists = [army for _, army in armies]
    for shortage in shortages(lists, catalogue.including(*lists), collection):
        for (verdict, _), needed in zip(armies, shortage.by_army, strict=True):
            if needed:
                verdict.errors.append(Fault("collection", f"Between the armies, {shortage.message}"))


def _as_json(verdict: Verdict) -> dict[str, Any]:
    def listed(faults: list[Fault]) -> list[dict[str, str]]:
        return [{"code": fault.code, "message": fault.message} for fault in faults]

    return {
        "file": str(verdict.path),
        "legal": not verdict.errors,
        "errors": listed(verdict.errors),
        "warnings": listed(verdict.warnings),
        **verdict.details,
    }


def _say_one(verdict: Verdict) -> None:
    say(f"{verdict.details.get('name') or verdict.path}: {'not legal' if verdict.errors else 'legal'}")
    for line in verdict.outline:
        say(f"  {line}")
    if verdict.errors or verdict.warnings:
        say()
        _say_faults(verdict, "")


def _say_faults(verdict: Verdict, indent: str) -> None:
    for word, faults in (("error", verdict.errors), ("warning", verdict.warnings)):
        for fault in faults:
            say(f"{indent}{'note' if fault.code == 'reading' else f'{word} [{fault.code}]'}: {fault.message}")


def _say_many(verdicts: list[Verdict]) -> None:
    rows = [
        (
            "UNREADABLE" if verdict.document is None else "FAIL" if verdict.errors else "PASS",
            verdict.path,
            verdict.details.get("player", "")[:30],
            verdict.details.get("name", "")[:40],
            ", ".join(dict.fromkeys(fault.code for fault in verdict.errors)),
        )
        for verdict in verdicts
    ]
    say_table(("Result", "File", "Player", "Name", "Faults"), rows)
    for verdict in verdicts:
        if verdict.document is not None and (verdict.errors or verdict.warnings):
            say()
            say(str(verdict.path))
            _say_faults(verdict, "  ")
    say()
    for notice in dict.fromkeys(line for verdict in verdicts for line in verdict.details.get("notices", ())):
        say(notice)
    say(f"{sum(not verdict.errors for verdict in verdicts)} of {len(verdicts)} pass.")
