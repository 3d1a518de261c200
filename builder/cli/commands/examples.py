"""Copy the example armies, scenarios and campaign to a folder. A file that you have changed is left alone."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say, say_json, warn
from builder.formats.atomic import write_atomically
from builder.library.examples import example_files


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    parser.add_argument("--force", action="store_true", help="replace changed files too")
    add_json_option(parser)


def run(args: Namespace) -> int:
    try:
        args.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WrongCall(f"Cannot make the folder {args.folder}: {error.strerror}.") from error
    copied = []
    for example in example_files():
        copy, data = args.folder / example.name, example.read_bytes()
        if copy.exists() and not args.force and copy.read_bytes() != data:
            warn(f"Left {copy} alone, as it differs from the example; --force replaces it.")
        else:
            write_atomically(copy, data)
            copied.append(str(copy))
    if args.json:
        say_json(copied)
    else:
        for path in copied:
            say(path)
    return SUCCESS
