"""Where the compiled engine and bots are kept.

Compiled code lies apart from its source, in a folder named after a digest of that source. After any edit the
name no longer matches, so stale code is never run. The build reads this file too, so it imports no other.
"""

import os
from functools import cache
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGES = ("engine", "bots")
HOME = Path(__file__).parent
NO_COMPILER = "This computer has no C compiler, or lacks Python's header files."
_VARIABLE = "DISKWARS_ENGINE"


def wants_source() -> bool:
    return os.environ.get(_VARIABLE, "").lower() == "source"


def sources(home: Path = HOME) -> list[Path]:
    files = [file for package in PACKAGES for file in (home / package).rglob("*.py")]
    # By their text, since Windows and Linux order paths differently.
    return sorted((file for file in files if file.name != "__init__.py"), key=Path.as_posix)


def folder(home: Path = HOME) -> Path:
    """The folder for this source and this Python, which may not have been built."""
    digest = blake2b(digest_size=8)
    for file in sources(home):
        text = file.read_bytes().replace(b"\r\n", b"\n")
        digest.update(file.relative_to(home).as_posix().encode() + text)
    # Each Python has its own, so that installing for one leaves another's alone.
    return home / "_compiled" / EXTENSION_SUFFIXES[0].strip(".") / digest.hexdigest()


def failure_note(built: Path) -> Path:
    """The file that says why this folder could not be built."""
    return built.with_suffix(".failed")


def lock_file(home: Path = HOME) -> Path:
    """The file that is locked for as long as scripts/compile_engine.py runs."""
    return home / "_compiled" / "compiling.lock"


@cache
def in_use() -> Path | None:
    if wants_source() or os.environ.get(_VARIABLE) == "inherit-source":
        return None
    built = folder()
    if built.is_dir():
        return built
    # A compile may finish meanwhile, and compiled workers could not unpickle this process's objects.
    os.environ[_VARIABLE] = "inherit-source"
    return None


def search_first(package: str) -> list[str]:
    """What to put in front of the path of the package with this full name."""
    built = in_use()
    return [str(built.joinpath(*package.split(".")[1:]))] if built else []
