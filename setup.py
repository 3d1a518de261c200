"""Finds the packages, and compiles the engine and bots with mypyc where there is a C compiler."""

import runpy
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOME = Path("builder").resolve()
compiled = runpy.run_path(str(HOME / "compiled.py"))

# Top-level folders that are installed inside the package, so one path reaches them in a checkout or a wheel.
RESOURCES = {f"builder.{folder}": folder for folder in ("data", "docs", "schemas", "templates")}


def build(extensions, into):
    command = build_ext(Distribution({"ext_modules": extensions}))
    command.ensure_finalized()
    command.build_lib = into
    command.run()


def compiler_options():
    if sys.platform == "win32":
        return []
    # Fused multiply-adds round differently from Python, and so would play different games.
    exact = ["-ffp-contract=off"]
    # Otherwise no function of a Linux library is inlined, in case another library replaces it.
    return [*exact, "-fno-semantic-interposition"] if sys.platform == "linux" else exact


def compile_engine(target):
    """Builds in a scratch copy, and moves the result into place only when it is whole."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        # Shows at once whether there is a compiler, and Python's headers.
        Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        build([Extension("probe", ["probe.c"])], "probed")

        from mypyc.build import mypycify

        shutil.copytree(HOME, "builder", ignore=shutil.ignore_patterns("_compiled", "__pycache__"))
        files = [str(file) for file in compiled["sources"](Path("builder"))]
        extensions = mypycify(files, opt_level="2", debug_level="0", group_name="builder.engine.native")
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *compiler_options()]
        build(extensions, "built")
        shutil.rmtree(target.parent, ignore_errors=True)
        unfinished = shutil.copytree("built/builder", target.with_suffix(".part"))
        unfinished.rename(target)


class CompileEngine(build_ext):
    def run(self):
        target = compiled["folder"](HOME)
        shutil.rmtree(Path(self.build_lib, "builder", "_compiled"), ignore_errors=True)
        if compiled["wants_source"]():
            return
        try:
            if not target.is_dir():
                compile_engine(target)
        # mypyc exits on a type error, which must not lock out someone who is in the middle of an edit.
        except (CCompilerError, BaseError, SystemExit) as error:
            self.warn(f"The engine was not compiled, and will run from source: {error}")
            return
        if not self.editable_mode:
            shutil.copytree(target, self.build_lib / target.relative_to(HOME.parent))


class WithEngine(Distribution):
    def has_ext_modules(self):
        return True


setup(
    # A package that is not listed silently misses the wheel.
    packages=[*find_packages(include=["builder", "builder.*"]), *RESOURCES],
    package_dir={"builder": "builder", **RESOURCES},
    package_data={package: ["**/*"] for package in ("builder", *RESOURCES)},
    exclude_package_data={"": ["*.pyc", "*.so", "*.pyd"]},
    ext_modules=[],
    distclass=WithEngine,
    cmdclass={"build_ext": CompileEngine},
)
