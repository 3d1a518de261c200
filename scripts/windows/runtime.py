"""The installer's `runtime` folder, without the app: an isolated CPython, the locked wheels and Pango."""

import re
import shutil
from pathlib import Path

from bootstrap import ROOT

from windows import cpython, debian, dlls, pango, tools
from windows.stages import HERE, JOBS, run, stage

PACKAGES = "Lib/site-packages"
UNUSED_OF_PYTHON = (
    "__pycache__ site-packages test idlelib tkinter turtle* ensurepip venv sqlite3 pydoc_data "
    "*_test* xxlimited* _tkinter* _sqlite3* *.ico"
)
# qoffscreen and QtTest let scripts/test-windows run the tests on the installed app.
QT_PLUGINS = ("qwindows", "qmodernwindowsstyle", "qsvgicon", "qsvg", "qico", "qicns", "qjpeg", "qoffscreen")
QT_FOR_TESTS = "QtTest"


def compile_bytecode(folder):
    """Unchecked, so that it holds whatever times the installer gives the files."""
    debian.install("python3")
    options = ["-q", "-f", "-j", JOBS, "--invalidation-mode", "unchecked-hash", "-s", folder]
    run(*debian.inside("python3", "-m", "compileall", *options, folder))


def _qt_modules():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("builder/**/*.py"))
    return sorted({*re.findall(r"PySide6\.(Qt\w+)", source), QT_FOR_TESTS})


def _copy_wheels(wheels, site, modules, python_dlls):
    """Takes of Qt only what the app loads, and leaves Visual C++'s libraries to CPython's newer copies."""
    shared = [file.name for file in python_dlls]
    shutil.copytree(
        wheels, site, ignore=shutil.ignore_patterns("PySide6", "*.pyi", "*.lib", ".lock", *shared)
    )
    shutil.rmtree(site / "bin")
    qt = wheels / "PySide6"
    wanted = [qt / f"{module}.pyd" for module in modules]
    wanted += [next(qt.glob(f"plugins/*/{name}.dll")) for name in QT_PLUGINS]
    wanted += dlls.needed(wanted, [*dlls.binaries(wheels), *python_dlls])
    for file in [*wanted, *qt.glob("*.py"), *qt.glob("support/*.py")]:
        if file.is_relative_to(qt):
            copy = site / file.relative_to(wheels)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)


def locked_wheels():
    return tools.wheels("wheels", tools.locked("--no-dev"), tools.WINDOWS)


def build():
    python, wheels, modules, text_libraries = cpython.fetch(), locked_wheels(), _qt_modules(), pango.build()

    def make(folder):
        for name in ("Lib", "DLLs"):
            shutil.copytree(
                python / name, folder / name, ignore=shutil.ignore_patterns(*UNUSED_OF_PYTHON.split())
            )
        for name in ("python.exe", "python3.dll"):
            shutil.copy(python / name, folder)
        # With this file, Python ignores the environment, the registry and any other Python's packages.
        (folder / f"{cpython.NAME}._pth").write_text(f"Lib\nDLLs\n{PACKAGES}\n".replace("/", "\\"))
        python_dlls = [*python.glob("Library/bin/*.dll"), *python.glob("*.dll")]
        _copy_wheels(wheels, folder / PACKAGES, modules, python_dlls)
        shutil.copytree(text_libraries / "bin", folder / "pango")
        (folder / "pango/etc/fonts").mkdir(parents=True)
        shutil.copy(HERE / "fonts.conf", folder / "pango/etc/fonts")
        present = dlls.binaries(folder)
        for file in dlls.needed(present, [*python_dlls, *present]) - set(present):
            shutil.copy(file, folder)
        compile_bytecode(folder)

    recipe = [Path(__file__), HERE / "dlls.py", HERE / "fonts.conf"]
    return stage("runtime", [python.name, wheels.name, modules, text_libraries.name, *recipe], make)
