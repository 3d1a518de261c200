"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from builder.cli.console import WrongCall
from builder.cli.inputs import find_race
from builder.formats.errors import quoted
from builder.library.user_library import Library
from builder.model.army import MOST_REGIMENTS, Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most}")
        return int(text)

    return parse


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
    group = parser.add_argument_group("keeping to what is owned").add_mutually_exclusive_group()
    group.add_argument("--collection", action="store_true", help='use "My collection", as set in the app')
    group.add_argument("--boxes", metavar="BOX[=N],...", help="use these boxes: core=2,hammer-and-hold")


def chosen_collection(args: Namespace, library: Library) -> Collection | None:
    if args.boxes is None:
        return library.settings.collection if args.collection else None
    known = [pack.id for pack in library.packs()]
    boxes: dict[str, int] = {}
    for part in args.boxes.split(","):
        name, _, count = part.lower().partition("=")
        box, count = "-".join(name.split()), count.strip()
        if box not in known:
            raise WrongCall(f"{quoted(box)} is not one of the boxes: {', '.join(known)}.")
        try:
            boxes[box] = min(99, boxes.get(box, 0) + whole_number(0, 99)(count or "1"))
        except ArgumentTypeError as error:
            raise WrongCall(f"In --boxes, {error}.") from None
    return Collection(boxes=boxes)
