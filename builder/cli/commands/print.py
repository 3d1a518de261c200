"""Make a printout: PDF, or HTML if OUT ends in .html. Several armies, or a folder, go into one document.

  diskwars print my-list.txt -o roster.pdf --layout compact
  diskwars print entries --format tournament -o sheets.pdf

An army that breaks the rules is printed with its faults shown."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say_saved, warn
from builder.cli.inputs import expand, load, open_library, protect_inputs
from builder.cli.options import add_agreed_options, add_collection_options, as_agreed, chosen_collection
from builder.cli.verdicts import judge
from builder.formats.atomic import write_atomically
from builder.formats.json_documents import KINDS, kind_of
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.printing.options import Layout, Paper, PrintOptions
from builder.printing.pdf import PdfUnavailable, to_pdf
from builder.printing.roster import roster_html

# By kind. Each makes one HTML document of all the files given, which are of that kind.
PRINTERS: dict[str, Callable[[list[Any], Catalogue, PrintOptions, Collection | None], str]] = {
    "army": roster_html,
}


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
    parser.add_argument("--cut-outs", action="store_true", help="add the cards that are in nobody's box")
    parser.add_argument("--low-ink", action="store_true", help="leave out the fills")
    add_json_option(parser)
    add_agreed_options(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    suffix = args.output.suffix.lower()
    if suffix not in (".pdf", ".html", ".htm"):
        raise WrongCall(f"The name {args.output} must end in .pdf or .html.")
    paths = expand(args.files)
    protect_inputs(args.output, paths)
    library = open_library()
    catalogue, collection = library.catalogue(), chosen_collection(args, library)
    documents = [load(path, catalogue, Frozen) for path in paths]
    documents = [as_agreed(d, args, catalogue) if isinstance(d, Army) else d for d in documents]
    options = PrintOptions(
        layout=args.layout or ("tournament" if args.format == "tournament" else "full"),
        paper=args.paper or library.settings.paper,
        unit=args.unit or library.settings.unit,
        cut_outs=args.cut_outs,
        low_ink=args.low_ink,
        player=args.player,
    )
    html = PRINTERS[_one_kind(documents)](documents, catalogue, options, collection)
    try:
        write_atomically(args.output, to_pdf(html) if suffix == ".pdf" else html.encode(errors="replace"))
    except PdfUnavailable as error:
        raise WrongCall(str(error)) from error
    for path, document in zip(paths, documents, strict=True):
        if judge(path, document, catalogue, collection).errors:
            warn(f"{path} breaks the rules; the printout shows how.")
    say_saved(args.output, as_json=args.json)
    return SUCCESS


def _one_kind(documents: list[Frozen]) -> str:
    kind, *others = dict.fromkeys(map(kind_of, documents))
    if others:
        raise WrongCall(f"{KINDS[kind].noun.capitalize()} and {KINDS[others[0]].noun} must be printed apart.")
    if kind not in PRINTERS:
        raise WrongCall(f"There is no printout for {KINDS[kind].noun}.")
    return kind
