"""The cache of finished stages, which lies outside the checkout so that every clone shares it."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import time
from pathlib import Path

from bootstrap import say

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "diskwars-builder-windows")
JOBS = os.environ.get("JOBS") or str(os.cpu_count())


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def output(*command, **options):
    return run(*command, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def stage(name, inputs, build):
    """The folder that `build(folder)` fills, built again only when one of the inputs has changed.

    An input is a file, which counts by its contents, or anything else, which counts by its text.
    """
    digest = hashlib.blake2b(digest_size=6)
    for item in inputs:
        digest.update(item.read_bytes() if isinstance(item, Path) else str(item).encode())
    folder = CACHE / f"{name}-{digest.hexdigest()}"
    finished = CACHE / f"{folder.name}.done"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (finished.exists() and folder.exists()):
            say(f"== Building {name} in {folder}")
            started = time.monotonic()
            finished.unlink(missing_ok=True)
            build(emptied(folder))
            finished.touch()
            say(f"== Built {name} in {time.monotonic() - started:.0f} s")
    return folder


def emptied(folder):
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
