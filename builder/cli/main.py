"""The `diskwars` command. Only the module of the command that is run gets imported."""

import errno
import gc
import os
import stat
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from builder.cli.console import BROKEN_PIPE, INTERRUPTED, UNUSABLE, WrongCall, prepare_streams, warn
from builder.formats.errors import Unreadable, quoted

# Each is the module builder.cli.commands.NAME, with `configure(parser)` and `run(args) -> exit code`.
# The module's docstring is its --help.
COMMANDS = {
    "open": "Open the app, with any files given",
    "catalogue": "List the disks, cards and terrain",
    "examples": "Copy the example files to a folder",
    "validate": "Check files against the rules",
    "regiments": "List the legal regiments of a hero",
    "convert": "Save a file in another format",
    "print": "Make a PDF or HTML printout",
    "deal": "Deal two evenly matched armies from your box",
    "battle": "Play one game between bots",
    "replay": "Retell a saved battle",
    "review": "Review a saved battle: chances, mistakes and luck",
    "simulate": "Play many games: win rates, or whether a scenario is fair",
    "improve": "Search for a better version of a list",
    "rank": "Rank versions of a list in the same games",
    "balance": "Search for a change that makes a scenario fair",
    "odds": "Work out the exact odds of a charge or a volley",
    "price": "Measure what a disk is worth, and so its fair cost",
}

_HELP = """\
usage: diskwars [COMMAND] [ARGUMENTS]

Diskwars Builder, an unofficial companion for Warhammer: Diskwars.
With no command, it opens the app.

commands:
{commands}

options:
  -h, --help  Show this help; after a command, show that command's
  --version   Show the version

examples:
  diskwars examples armies
  diskwars validate armies
  diskwars regiments "karl franz" --exact
  diskwars print my-list.txt -o roster.pdf

An army is a .army.json file, a typed list, or a BattleScribe roster (.ros, .rosz).
Exit codes: 0 success, 1 the rules are broken, 2 an unreadable file or a wrong call."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message[0].upper()}{message[1:]}. See {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    if argv is None:
        _start_quickly()
    try:
        code = _run(list(sys.argv[1:] if argv is None else argv))
        # A program started without a console, as by pythonw, has no stdout.
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (WrongCall, Unreadable, OSError) as error:
        if _is_closed_pipe(error):
            # Python would complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return BROKEN_PIPE
        warn(f"diskwars: {error}")
        return UNUSABLE
    except Exception as error:
        from builder.library.error_log import log_error
        from builder.library.user_library import user_folder

        summary = f"{type(error).__name__}: {error}"[:300]
        warn(f"diskwars: Something went wrong ({summary}). {log_error(user_folder(), error)}")
        return UNUSABLE
    finally:
        if argv is None:
            # Spares the interpreter a last collection of everything that was imported.
            gc.freeze()
    return code


def _is_closed_pipe(error: Exception) -> bool:
    """Whether the reader of the output has gone, as with `| head`."""
    if (
        sys.platform == "win32"
        and type(error) is OSError
        and (error.errno, error.filename) == (errno.EINVAL, None)
    ):
        return sys.stdout is not None and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _start_quickly() -> None:
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Start-up makes many objects and next to no garbage.
    gc.set_threshold(100_000)


def _run(arguments: list[str]) -> int:
    name, *rest = arguments or ["open"]
    if name == "help" and rest:
        name, rest = rest[0], ["--help"]
    if name in ("-h", "--help", "help"):
        print(_HELP.format(commands="\n".join(f"  {name:<11} {does}" for name, does in COMMANDS.items())))
        return 0
    if name == "--version":
        from importlib.metadata import version

        from builder.compiled import in_use

        engine = "compiled engine" if in_use() else "engine from source"
        print(f"diskwars {version('diskwars-builder')} ({engine})")
        return 0
    if name not in COMMANDS:
        if not (name and Path(name).exists()):
            raise WrongCall(_no_such_command(name))
        name, rest = "open", arguments
    command = import_module(f"builder.cli.commands.{name}")
    parser = _Parser(
        prog=f"diskwars {name}",
        description=command.__doc__,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.configure(parser)
    return int(command.run(parser.parse_intermixed_args(rest)))


def _no_such_command(name: str) -> str:
    from difflib import get_close_matches

    guess = "".join(f" Did you mean {close}?" for close in get_close_matches(name, COMMANDS, n=1))
    return f"There is no command or file called {quoted(name)}.{guess} See diskwars --help."
