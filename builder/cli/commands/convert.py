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
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.scenario import Scenario
from builder.packs.needs import self_contained


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="- reads standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True)
    parser.add_argument(
        "--send",
        action="store_true",
        help="carry the home-made data, corrections and house rules that an army or scenario uses",
    )
    add_json_option(parser)


def run(args: Namespace) -> int:
    if args.output.suffix.lower() in (".pdf", ".html"):
        raise WrongCall(f"To make {args.output}, use diskwars print.")
    check_output(args.output, [args.file])
    library, suffix = open_library(), args.output.suffix.lower()
    catalogue = library.catalogue()
    if suffix in (".png", ".svg"):
        from builder.app.ui.field.export import map_file

        scenario = load(args.file, catalogue, Scenario)
        write_atomically(args.output, map_file(scenario, catalogue, library.settings.unit, suffix))
    else:
        document = load(args.file, catalogue, Frozen)
        if args.send:
            if suffix != ".json" or not isinstance(document, Army | Scenario):
                raise WrongCall("--send is for an army or a scenario, saved as .army.json or .scenario.json.")
            document = self_contained(document, catalogue)
        write_document(args.output, document, catalogue)
    say_saved(args.output, as_json=args.json)
    return SUCCESS
