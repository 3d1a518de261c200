"""Make a printout: PDF, or HTML if OUT ends in .html. Several armies, or a folder, go into one document.

  diskwars print my-list.txt -o roster.pdf --layout compact
  diskwars print entries --format tournament -o sheets.pdf
  diskwars print last-gun.scenario.json mine.txt yours.txt -o game-night.pdf
  diskwars print ours.campaign.json --story -o so-far.pdf

A scenario with armies makes a game-night pack. What breaks the rules is printed with its faults shown.
A file in a folder that cannot be read is left out, and named."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from builder.cli.console import SUCCESS, UNUSABLE, WrongCall, add_json_option, say_saved, warn
from builder.cli.inputs import LIST_SUFFIXES, check_output, expand, load, open_library
from builder.cli.options import (
    add_agreed_options,
    add_collection_options,
    add_data_option,
    as_agreed,
    chosen_collection,
    goes_by_own_data,
)
from builder.formats.atomic import write_atomically
from builder.formats.documents import named_as_entry
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, kind_of
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle
from builder.packs.game_data import game_data
from builder.packs.pairing import carries_data, catalogue_for, without_own_data
from builder.printing.cut_outs import TooMuchToPrint
from builder.printing.documents import documents_html
from builder.printing.options import Layout, Paper, PrintOptions
from builder.printing.pdf import PdfUnavailable, to_pdf
from builder.validation import judge


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a file, a folder, or - for stdin"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True)
    parser.add_argument(
        "--layout", choices=get_args(Layout), help="default: full, or tournament with --format tournament"
    )
    parser.add_argument("--paper", type=str.lower, choices=get_args(Paper), help="default: as set in the app")
    parser.add_argument("--unit", choices=("cm", "in"), help="default: as set in the app")
    parser.add_argument("--player", default="", metavar="NAME", help="for a list that names no player")
    parser.add_argument("--cut-outs", action="store_true", help="add the cards and pieces that are in no box")
    parser.add_argument("--one-pick-list", action="store_true", help="for armies that share a table")
    parser.add_argument("--low-ink", action="store_true", help="leave out the fills")
    parser.add_argument("--print-and-play", action="store_true", help="armies' disks and cards to cut out")
    parser.add_argument("--no-backs", action="store_true", help="for print and play on one side only")
    parser.add_argument("--story", action="store_true", help="a campaign's story so far, not its booklet")
    parser.add_argument(
        "--no-review", action="store_true", help="a battle's report at once, without its review"
    )
    add_json_option(parser)
    add_data_option(parser)
    add_agreed_options(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    suffix = args.output.suffix.lower()
    if suffix not in (".pdf", ".html", ".htm"):
        raise WrongCall(f"The name {args.output} must end in .pdf or .html.")
    found = [(path, given) for given in args.files for path in expand([given], every_file=True)]
    # An earlier printout in the folder is no entry.
    found = [(path, given) for path, given in found if path == given or not _is_output(path, args.output)]
    check_output(args.output, [path for path, _ in found])
    library = open_library()
    catalogue, collection = library.catalogue(), chosen_collection(args, library)
    loaded, is_whole = _load_all(found, args, catalogue)
    paths, documents = [path for path, _ in loaded], [document for _, document in loaded]
    options = PrintOptions(
        layout=args.layout or ("tournament" if args.format == "tournament" else "full"),
        paper=args.paper or library.settings.paper,
        unit=args.unit or library.settings.unit,
        cut_outs=args.cut_outs,
        low_ink=args.low_ink,
        backs=not args.no_backs,
        player=args.player,
        one_pick_list=args.one_pick_list,
        story=args.story,
    )
    try:
        html = _html(
            documents,
            catalogue,
            options,
            collection,
            cut_out=args.print_and_play,
            reviewed=not args.no_review,
        )
        write_atomically(args.output, to_pdf(html) if suffix == ".pdf" else html.encode(errors="replace"))
    except (PdfUnavailable, TooMuchToPrint) as error:
        raise WrongCall(str(error)) from error
    for path, document in zip(paths, documents, strict=True):
        # In a game-night pack an army is judged by its seat, on its roster.
        judged_alone = not (isinstance(document, Army) and any(kind_of(d) == "scenario" for d in documents))
        if judged_alone and judge(path, document, catalogue, collection).errors:
            shown = not args.print_and_play and kind_of(document) != "pack"
            warn(f"{path} breaks the rules; {'the printout' if shown else 'diskwars validate'} shows how.")
    say_saved(args.output, as_json=args.json)
    return SUCCESS if is_whole else UNUSABLE


def _is_output(path: Path, output: Path) -> bool:
    return output.exists() and path.exists() and path.samefile(output)


def _load_all(
    found: list[tuple[Path, Path]], args: Namespace, catalogue: Catalogue
) -> tuple[list[tuple[Path, Frozen]], bool]:
    """What can be printed, and whether that includes every file of a folder that should have held a list."""
    loaded, left_out, is_whole = [], [], True
    for path, given in found:
        try:
            loaded.append((path, _load(path, given, args, catalogue)))
        except Unreadable as error:
            if not given.is_dir():
                raise
            left_out.append(str(error))
            is_whole &= path.suffix.lower() not in LIST_SUFFIXES
    if any(isinstance(document, Army) for _, document in loaded):
        strays = [
            p for p, each in loaded if p not in args.files and kind_of(each) not in ("army", "scenario")
        ]
        left_out += [f"{path}: It is no army." for path in strays]
        loaded = [(path, document) for path, document in loaded if path not in strays]
    # After all the notes on how lists were read, among which they would be missed.
    for line in left_out:
        warn(f"diskwars: left out {line}")
    if not loaded:
        raise WrongCall("There is nothing to print.")
    return loaded, is_whole


def _load(path: Path, given: Path, args: Namespace, catalogue: Catalogue) -> Frozen:
    document = load(path, catalogue, Frozen)
    if not isinstance(document, Army):
        return document
    if given.is_dir():
        document = named_as_entry(document, path)
    if not goes_by_own_data(given, args):
        if carries_data(document):
            warn(f"{path} carries its own data, but is printed by yours. To change that, add --data carried.")
        document = without_own_data(document)
    return as_agreed(document, args, catalogue_for(document, catalogue))


def _html(
    documents: list[Frozen],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
    *,
    cut_out: bool,
    reviewed: bool,
) -> str:
    armies = [document for document in documents if isinstance(document, Army)]
    kind, *others = dict.fromkeys(map(kind_of, documents))
    if "box" in (kind, *others):
        raise WrongCall("A box file has no printout. Open it in the app, and print from there.")
    if options.story and kind != "campaign":
        raise WrongCall("--story is for a campaign.")
    if cut_out and {kind, *others} not in ({"army"}, {"pack"}):
        raise WrongCall("--print-and-play is for armies, or for packs.")
    if cut_out and armies:
        from builder.printing.print_and_play import army_selection, print_and_play_html

        data = game_data(catalogue, pitched_battle(2), armies)
        return print_and_play_html(army_selection(data.armies, data.catalogue), data.catalogue, options)
    if others and {kind, *others} != {"army", "scenario"}:
        other = max(others, key=lambda each: each in ("battle", "campaign", "pack"))
        raise WrongCall(f"{KINDS[kind].noun.capitalize()} and {KINDS[other].noun} must be printed apart.")
    return documents_html(documents, catalogue, options, collection, reviewed=reviewed)
