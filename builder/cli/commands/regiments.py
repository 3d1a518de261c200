"""List the legal regiments that a hero can lead, strongest first.

diskwars regiments "karl franz" --exact --boxes core"""

from argparse import ArgumentParser, Namespace
from collections import Counter

from builder.army.regiments import DEFAULT_LIMIT, list_regiments
from builder.cli.console import SUCCESS, add_json_option, say, say_json, say_table, warn
from builder.cli.inputs import find_disk, open_library
from builder.cli.options import add_collection_options, chosen_collection, whole_number
from builder.lab.worth.store import WorthStore
from builder.validation import counted, names_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hero", nargs="+", metavar="HERO", help="a name, or enough of one")
    parser.add_argument("--exact", action="store_true", help="only those that spend every point")
    parser.add_argument(
        "--limit", type=whole_number(1, 1_000_000), default=DEFAULT_LIMIT, metavar="N", help="the strongest N"
    )
    parser.add_argument(
        "--handicap",
        type=whole_number(-99, 99),
        default=0,
        metavar="N",
        help="a seat's handicap: points added to the hero's, or taken away",
    )
    add_json_option(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    library = open_library()
    catalogue = library.catalogue()
    hero = find_disk(" ".join(args.hero), catalogue, hero=True)
    collection = chosen_collection(args, library)
    worths = WorthStore(library.folder).values(catalogue, hero.race)
    listing = list_regiments(
        hero, catalogue, collection, exact=args.exact, limit=args.limit, handicap=args.handicap, worths=worths
    )
    found = [(Counter(names_of(option.added, catalogue.disks)), option.points) for option in listing.options]
    if args.json:
        say_json([{"units": units, "points": points} for units, points in found])
    elif found:
        say_table(("Points", "Units"), [(points, counted(units) or "no units") for units, points in found])
        say(f"{len(found):,} for {hero.name}, who has {max(0, hero.points + args.handicap)} points.")
    if listing.note:
        warn(listing.note)
    return SUCCESS
