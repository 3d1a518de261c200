"""The engine and bots, translated by mypyc and cross-compiled for Windows by Zig."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path

from bootstrap import ROOT

from windows import cpython, debian, tools
from windows.stages import JOBS, run, stage

SUFFIX = f"cp{tools.PYTHON.replace('.', '')}-win_amd64.pyd"
# mypyc writes C for the Python that it runs on, so this runs on Debian 13's.
TRANSLATE = """
import json, pathlib, runpy, sys
assert "%d.%d" % sys.version_info[:2] == sys.argv[3]
extensions = runpy.run_path(sys.argv[1])["translate_engine"](sys.argv[2])
parts = [[each.name, each.sources, each.include_dirs] for each in extensions]
pathlib.Path("extensions.json").write_text(json.dumps(parts))
"""


def build():
    """A folder that holds `_compiled`, to lay over the package."""
    setup = run_path(str(ROOT / "setup.py"))
    digest = setup["compiled"]["folder"](setup["HOME"]).name
    python = cpython.fetch()
    mypyc = tools.wheels("mypyc", tools.locked("--only-group", "compile"), tools.DEBIAN)

    def make(folder):
        work, built = folder / "work", folder / "_compiled" / SUFFIX / digest
        work.mkdir()
        debian.install("python3")
        translate = ["python3", "-c", TRANSLATE, ROOT / "setup.py", digest, tools.PYTHON]
        run(*debian.inside(*translate, cwd=work, PYTHONPATH=mypyc))

        def compile_extension(extension):
            name, sources, includes = extension
            target = built.joinpath(*name.split(".")[1:]).with_suffix(f".{SUFFIX}")
            target.parent.mkdir(parents=True, exist_ok=True)
            options = ["-shared", "-w", "-DMS_WIN64", "-fwrapv", setup["EXACT_ARITHMETIC"]]
            headers = [f"-I{each}" for each in (python / "include", *includes)]
            library = python / "libs" / f"{cpython.NAME}.lib"
            run(*tools.ZIG_CC, *options, *headers, *sources, library, "-o", target, cwd=work)

        with ThreadPoolExecutor(int(JOBS)) as pool:
            list(pool.map(compile_extension, json.loads((work / "extensions.json").read_bytes())))
        for import_library in list(built.rglob("*.lib")):
            import_library.unlink()
        shutil.rmtree(work)

    recipe = [Path(__file__), ROOT / "setup.py", python.name, mypyc.name, tools.zig_version()]
    return stage("engine", [digest, *recipe], make)
