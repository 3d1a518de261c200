"""Puts the stages together, and packs them with NSIS."""

import os
import shutil
import sys
import tomllib
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import ROOT

from windows import debian, dlls, engine, launchers, licences, runtime
from windows.stages import CACHE, HERE, output, run

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
SETUP = ROOT / "dist" / f"diskwars-builder-{VERSION}-setup.exe"
SOURCES = SETUP.with_name(f"diskwars-builder-{VERSION}-lgpl-sources.tar")


def copy_checkout(folder):
    """Without what git ignores, such as an earlier build."""
    listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def unpack_app(folder):
    """The project as its wheel has it, without a compiled engine."""
    with TemporaryDirectory() as scratch:
        source = copy_checkout(Path(scratch))
        options = ["--quiet", "--wheel", "--no-build-isolation", "--python", sys.executable]
        run("uv", "build", *options, cwd=source, env=os.environ | {"DISKWARS_ENGINE": "source"})
        with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
            wheel.extractall(folder)
    return folder


def _lay_out(files, programs, scratch):
    """Fills `files` with what is to be installed."""
    shutil.copytree(runtime.build(), files / "runtime", copy_function=os.link)
    app = unpack_app(scratch / "app")
    runtime.compile_bytecode(app)
    shutil.copytree(engine.build(), app / "builder", dirs_exist_ok=True)
    dlls.needed(dlls.binaries(app), dlls.binaries(files))
    shutil.copytree(app, files / "runtime" / runtime.PACKAGES, dirs_exist_ok=True)
    shutil.copy(HERE / "set_path.py", files / "runtime")
    shutil.copy(programs / "windowed.exe", files / "Diskwars Builder.exe")
    (files / "bin").mkdir()
    shutil.copy(programs / "console.exe", files / "bin/diskwars.exe")
    licences.write(files / "licences", VERSION, SOURCES)


def build():
    SETUP.parent.mkdir(exist_ok=True)
    programs = launchers.build(VERSION)
    debian.install("nsis")
    with TemporaryDirectory(dir=CACHE) as name:
        scratch = Path(name)
        _lay_out(scratch / "files", programs, scratch)
        values = {
            "VERSION": VERSION,
            "FILES": scratch / "files",
            "ART": programs,
            "OUT": scratch / SETUP.name,
        }
        defined = [f"-D{name}={value}" for name, value in values.items()]
        run(*debian.inside("makensis", "-V2", "-WX", *defined, HERE / "installer.nsi"), stdout=sys.stderr)
        shutil.move(scratch / SETUP.name, SETUP)
    return SETUP
