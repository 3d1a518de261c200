"""Save a file in another format, chosen by the ending of OUT.

  .army.json  the product's own file       .md      Markdown
  .txt        plain text                   .bbcode  BBCode
  .png, .svg  a scenario's map

An army that breaks the rules is converted like any other."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say_saved
from builder.cli.inputs import check_output, load, open_library
from builder.formats.atomic import write_atomically
from builder.formats.documents import write_document
from builder.model.base import Frozen


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="- reads standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True)
    add_json_option(parser)


def run(args: Namespace) -> int:
    if args.output.suffix.lower() in (".pdf", ".html"):
        raise WrongCall(f"To make {args.output}, use diskwars print.")
    check_output(args.output, [args.file])
    library, suffix = open_library(), args.output.suffix.lower()
    catalogue = library.catalogue()
    if suffix in (".png", ".svg"):
        from builder.app.ui.field.export import map_file
        from builder.model.scenario import Scenario

        scenario = load(args.file, catalogue, Scenario)
        write_atomically(args.output, map_file(scenario, catalogue, library.settings.unit, suffix))
    else:
        write_document(args.output, load(args.file, catalogue, Frozen), catalogue)
    say_saved(args.output, as_json=args.json)
    return SUCCESS
