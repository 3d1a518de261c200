"""Save a file in another format, chosen by the ending of OUT.

  .army.json  the product's own file       .md      Markdown
  .txt        plain text                   .bbcode  BBCode
  .png        an army as a picture for a chat, or a scenario's map
  .html       an army as one page for a phone
  .svg        a scenario's map

An army that breaks the rules is converted like any other."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say_saved
from builder.cli.inputs import check_output, load, open_library
from builder.english.lengths import Unit
from builder.formats.atomic import write_atomically
from builder.formats.documents import write_document
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.packs.needs import to_send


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
    if args.output.suffix.lower() == ".pdf":
        raise WrongCall(f"To make {args.output}, use diskwars print.")
    check_output(args.output, [args.file])
    library, suffix = open_library(), args.output.suffix.lower()
    catalogue = library.catalogue()
    document = load(args.file, catalogue, Scenario if suffix == ".svg" else Frozen)
    if args.send:
        if suffix != ".json" or (sent := to_send(document, catalogue)) is None:
            raise WrongCall("--send is for an army or a scenario or a campaign, saved as a .json file.")
        document = sent
    if suffix in (".png", ".svg", ".html", ".htm"):
        write_atomically(args.output, _for_showing(document, args.output, catalogue, library.settings.unit))
    else:
        write_document(args.output, document, catalogue)
    say_saved(args.output, as_json=args.json)
    return SUCCESS


def _for_showing(document: Frozen, path: Path, catalogue: Catalogue, unit: Unit) -> bytes:
    suffix = path.suffix.lower()
    is_page = suffix in (".html", ".htm")
    if isinstance(document, Scenario) and not is_page:
        from builder.app.ui.field.export import map_file

        return map_file(document, catalogue, unit, suffix)
    if not isinstance(document, Army):
        raise WrongCall(
            f"To make {path}, use diskwars print." if is_page else "Only an army or a scenario has a picture."
        )
    from builder.printing.options import PrintOptions
    from builder.printing.roster import phone_page, roster_context

    options = PrintOptions(unit=unit)
    rosters = [roster_context(document, catalogue, options)]
    if is_page:
        return phone_page(rosters, options).encode(errors="replace")
    from builder.app.ui.pictures import png_bytes, start_painting
    from builder.app.workspaces.army.sharing.picture import TooLargeToPicture, list_picture

    start_painting()
    try:
        return png_bytes(list_picture(rosters))
    except TooLargeToPicture as why:
        raise WrongCall(str(why)) from why
