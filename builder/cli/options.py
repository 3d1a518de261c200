"""Options that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from builder.cli.console import WrongCall
from builder.cli.inputs import find_race
from builder.formats.errors import quoted
from builder.library.user_library import Library
from builder.model.army import MOST_REGIMENTS, Army
from builder.model.catalogue import Catalogue
from builder.model.collection import MOST_SINGLES, OWNED_KINDS, Collection
from builder.model.components import Entry, TerrainCard


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"[-+]?\d{1,30}", text) and least <= int(text) <= most):
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def add_jobs_option(parser: ArgumentParser) -> None:
    # Imported here, as most commands start no workers.
    from builder.processes.pool import MAX_WORKERS

    parser.add_argument(
        "--jobs",
        type=whole_number(1, MAX_WORKERS),
        metavar="N",
        help="worker processes (default: one for each core)",
    )


def add_agreed_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("what was agreed, in place of what each list states")
    group.add_argument("--format", type=str.lower, choices=("core", "open", "tournament"))
    group.add_argument("--race", help="the race of the core format (default: each list's own)")
    group.add_argument(
        "--regiments", type=whole_number(1, MOST_REGIMENTS), metavar="N", help="the number of regiments"
    )


def as_agreed(army: Army, args: Namespace, catalogue: Catalogue) -> Army:
    if args.race and args.format not in (None, "core"):
        raise WrongCall("--race goes only with --format core.")
    if args.format or args.race:
        from builder.army.edits import set_format

        race = find_race(args.race, catalogue) if args.race else army.core_race
        army = set_format(army, args.format or "core", race)
    return army.but(regiment_count=args.regiments) if args.regiments else army


def add_collection_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("what is owned")
    source = group.add_mutually_exclusive_group()
    source.add_argument("--collection", action="store_true", help='use "My collection", as set in the app')
    source.add_argument("--boxes", metavar="BOX[=N],...", help="use these boxes: core=2,hammer-and-hold")
    group.add_argument(
        "--single",
        action="append",
        default=[],
        metavar="NAME[=N]",
        help="a disk or card owned besides, or with =-1 one that is lost; may be repeated",
    )


def chosen_collection(args: Namespace, library: Library) -> Collection | None:
    """What the options say is owned. Singles with no `--boxes` join the player's own collection."""
    if args.boxes is not None:
        collection = _boxes(args.boxes, library)
    elif args.collection or args.single:
        collection = library.settings.collection
    else:
        return None
    for single in args.single:
        name, _, count = single.partition("=")
        try:
            more = whole_number(-MOST_SINGLES, MOST_SINGLES)(count.strip() or "1")
        except ArgumentTypeError as error:
            raise WrongCall(f"In --single, {error}.") from None
        collection = collection.with_singles(_component(name, library.catalogue()), more)
    return collection


def _component(name: str, catalogue: Catalogue) -> Entry:
    """The disk, card or terrain piece of that name. A terrain piece also goes by either of its sides."""
    from builder.formats.lists.names import fold

    def names(entry: Entry) -> list[str]:
        sides = [side.name for side in entry.sides] if isinstance(entry, TerrainCard) else []
        return [entry.id, entry.name, *entry.aliases, *sides]

    entries = (entry for kind in OWNED_KINDS for entry in catalogue.section(kind).values())
    found = [entry for entry in entries if fold(name) in map(fold, names(entry))]
    found = [entry for entry in found if fold(entry.name) == fold(name)] or found
    if len(found) != 1:
        which = "more than one" if found else "no"
        raise WrongCall(
            f"{quoted(name)} is the name of {which} disk, card or terrain piece. See diskwars catalogue."
        )
    return found[0]


def _boxes(text: str, library: Library) -> Collection:
    known = [pack.id for pack in library.packs()]
    boxes: dict[str, int] = {}
    for part in text.split(","):
        name, _, count = part.lower().partition("=")
        box, count = "-".join(name.split()), count.strip()
        if box not in known:
            raise WrongCall(f"{quoted(box)} is not one of the boxes: {', '.join(known)}.")
        try:
            boxes[box] = min(99, boxes.get(box, 0) + whole_number(0, 99)(count or "1"))
        except ArgumentTypeError as error:
            raise WrongCall(f"In --boxes, {error}.") from None
    return Collection(boxes=boxes)


def add_data_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        choices=("mine", "carried"),
        help="whose disks and rules armies go by; default: mine for a folder, carried for a file",
    )


def goes_by_own_data(given: Path, args: Namespace) -> bool:
    """For the armies of a FILE argument. A folder is taken for an organiser's entries."""
    return bool(args.data == "carried") if args.data else not given.is_dir()
