"""Save a file in another format, chosen by the ending of OUT.

  .army.json  the product's own file       .md      Markdown
  .txt        plain text                   .bbcode  BBCode

An army that breaks the rules is converted like any other."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say_saved
from builder.cli.inputs import load, open_library, protect_inputs
from builder.formats.documents import write_document
from builder.model.base import Frozen


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="- reads standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True)
    add_json_option(parser)


def run(args: Namespace) -> int:
    if args.output.suffix.lower() in (".pdf", ".html"):
        raise WrongCall(f"To make {args.output}, use diskwars print.")
    protect_inputs(args.output, [args.file])
    catalogue = open_library().catalogue()
    write_document(args.output, load(args.file, catalogue, Frozen), catalogue)
    say_saved(args.output, as_json=args.json)
    return SUCCESS
