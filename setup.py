"""Finds the packages, and compiles the engine and bots with mypyc where there is a C compiler."""

import runpy
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOME = Path(__file__).resolve().parent / "builder"
compiled = runpy.run_path(str(HOME / "compiled.py"))

# Top-level folders that are installed inside the package, so one path reaches them in a checkout or a wheel.
RESOURCES = {f"builder.{folder}": folder for folder in ("data", "docs", "schemas", "templates")}
# Fused multiply-adds round differently from Python, and so would play different games.
EXACT_ARITHMETIC = "-ffp-contract=off"
GCC_OPTIONS = [
    # Otherwise GCC inlines no function of a library, or none with mypyc's checks for errors in it.
    "-flto=auto", "-fno-semantic-interposition", "--param=max-inline-insns-auto=120",
    "--param=early-inlining-insns=30", "--param=inline-unit-growth=80",
    # The same results from less code.
    "-fno-math-errno", "-fno-trapping-math", "-fno-plt", "-fomit-frame-pointer", "-fno-tree-vectorize",
    "-freorder-blocks-and-partition",
]  # fmt: skip
# What mypyc calls for an error or a huge integer. Told that these are rare, GCC keeps them out of the way.
RARE_CALLS = [
    "CPy_AddTraceback", "CPy_TypeError", "CPy_TypeErrorTraceback", "CPy_AttributeError", "CPyTagged_IncRef",
    "CPyTagged_DecRef", "CPyTagged_IsEq_", "CPyTagged_IsLt_", "CPyTagged_Add_", "CPyTagged_Subtract_",
    "CPyTagged_Multiply_", "CPyTagged_BitwiseLongOp_", "CPyTagged_Negate_", "CPyTagged_Rshift_",
    "CPyTagged_Lshift_",
]  # fmt: skip
RENAME_PAUSES = (0.1, 0.5, 2, 5)


def build(extensions, into):
    command = build_ext(Distribution({"ext_modules": extensions}))
    command.ensure_finalized()
    command.build_lib = into
    command.run()


def can_build(options):
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
    probe = Extension("probe", ["probe.c"], extra_compile_args=options, extra_link_args=options)
    try:
        build([probe], tempfile.mkdtemp(dir="."))
    except (CCompilerError, BaseError, OSError):
        return False
    return True


def require_compiler():
    # Without its developer tools, a Mac has a `cc` that only opens a window offering to download them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode:
        raise CCompilerError(compiled["NO_COMPILER"])
    if not can_build([]):
        raise CCompilerError(compiled["NO_COMPILER"])


def tune(extensions):
    """Adds the compiler's options. The first extension holds all the code, and the rest only point to it."""
    from mypyc.build import include_dir

    engine = extensions[0]
    if sys.platform != "win32":
        engine.extra_compile_args = [*engine.extra_compile_args, EXACT_ARITHMETIC]
    if sys.platform == "linux" and can_build(GCC_OPTIONS):
        declared = Path(include_dir(), "CPy.h").read_text("utf-8")
        rare = [name for name in RARE_CALLS if f" {name}(" in declared]
        marks = [f"__attribute__((cold, noinline)) __typeof__({name}) {name};\n" for name in rare]
        Path("rare.h").write_text("".join(["#include <CPy.h>\n", *marks]))
        engine.extra_compile_args += [*GCC_OPTIONS, "-include", "rare.h"]
        engine.extra_link_args = [*engine.extra_link_args, EXACT_ARITHMETIC, *GCC_OPTIONS]


def translate_engine(digest):
    """Copies the package into the current folder, writes its engine's C there, and returns the extensions."""
    from mypyc.build import mypycify

    copy = shutil.copytree(HOME, Path("builder"), ignore=shutil.ignore_patterns("_compiled", "__pycache__"))
    if compiled["folder"](copy).name != digest:
        raise CCompilerError("Its source changed while it was being copied.")
    files = [str(file) for file in compiled["sources"](copy)]
    try:
        return mypycify(files, opt_level="3", debug_level="0", group_name="builder.engine.native")
    except SystemExit as error:
        raise CCompilerError("Its source has type errors, which mypy lists.") from error


def rename_patiently(old, new):
    """Windows refuses while another program, such as a virus scanner, has one of the files open."""
    for pause in RENAME_PAUSES:
        with suppress(PermissionError):
            return old.rename(new)
        time.sleep(pause)
    return old.rename(new)


def clear_out(folder):
    """Renames first, so that a build that cannot all be deleted never passes for whole."""
    for old in list(folder.glob("*")):
        with suppress(OSError):
            if old.is_dir():
                shutil.rmtree(old.rename(old.with_suffix(".old")))
            else:
                old.unlink()


def compile_engine(target):
    """Builds in a scratch copy, and moves the result into place only when it is whole."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        require_compiler()
        extensions = translate_engine(target.name)
        tune(extensions)
        build(extensions, "built")
        clear_out(target.parent)
        unfinished = shutil.copytree("built/builder", target.with_suffix(".part"), dirs_exist_ok=True)
        rename_patiently(unfinished, target)


def ensure_engine():
    """The compiled engine's folder or, since the source can run instead, a note of why there is none."""
    target = compiled["folder"](HOME)
    if target.is_dir():
        return target
    try:
        compile_engine(target)
    except (CCompilerError, BaseError, OSError) as error:
        print(f"The engine was not compiled, and will run from source. {error}", file=sys.stderr)
        note = compiled["failure_note"](target)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(str(error), "utf-8")
        return note
    return target


class CompileEngine(build_ext):
    def run(self):
        shutil.rmtree(Path(self.build_lib, "builder", "_compiled"), ignore_errors=True)
        if compiled["wants_source"]():
            return
        result = ensure_engine()
        if not self.editable_mode:
            installed = self.build_lib / result.relative_to(HOME.parent)
            installed.parent.mkdir(parents=True)
            (shutil.copytree if result.is_dir() else shutil.copy)(result, installed)


class WithEngine(Distribution):
    def has_ext_modules(self):
        return True


# The scripts borrow the functions above.
if __name__ == "__main__":
    setup(
        # A package that is not listed silently misses the wheel.
        packages=[*find_packages(include=["builder", "builder.*"]), *RESOURCES],
        package_dir={"builder": "builder", **RESOURCES},
        package_data={package: ["**/*"] for package in ("builder", *RESOURCES)},
        exclude_package_data={"": ["*.pyc", "*.so", "*.pyd", "_compiled/*"]},
        ext_modules=[],
        distclass=WithEngine,
        cmdclass={"build_ext": CompileEngine},
    )
