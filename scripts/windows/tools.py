"""The Python packages that the build itself runs on, and sets of locked wheels for other Pythons."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

from bootstrap import ROOT, ensure_uv

from windows.stages import CACHE, output, run, stage

PYTHON = "3.13"
WINDOWS = "x86_64-pc-windows-msvc"
DEBIAN = f"{os.uname().machine}-manylinux_2_39"
ZIG_CC = (sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-O2", "-s")


def enter():
    """Starts this script again in an environment that has the `windows` group of uv.lock."""
    ensure_uv()
    environment = CACHE / "tools"
    if Path(sys.prefix) != environment:
        sync = ["uv", "sync", "--quiet", "--frozen", "--only-group", "windows"]
        run(*sync, cwd=ROOT, env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(environment)})
        os.execv(environment / "bin/python", [environment / "bin/python", *sys.argv])
    os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = str(CACHE / "zig")


def zig_version():
    return version("ziglang")


def locked(*groups):
    """The requirements, with their hashes, that these options of `uv export` choose."""
    plain = ["--no-emit-project", "--no-header", "--no-annotate"]
    return output("uv", "export", "--quiet", "--frozen", *plain, *groups, cwd=ROOT)


def wheels(name, requirements, platform):
    """A folder with these installed in it, and nothing built from source."""

    def install(folder):
        target = ["--target", folder, "--python-version", PYTHON, "--python-platform", platform]
        options = ["--no-deps", "--only-binary", ":all:", "--link-mode", "copy", "--python", sys.executable]
        command = ["uv", "pip", "install", "--quiet", *target, *options, "-r", "-"]
        run(*command, input=requirements.encode(), cwd=CACHE)

    return stage(name, [requirements, platform, PYTHON], install)
