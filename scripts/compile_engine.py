"""Compiles the checkout's engine for the Python that runs this, unless that is done. bootstrap.py calls it.

With --again, it also tries once more where the same source has failed to compile before.
"""

import sys

from bootstrap import ROOT, say, succeeds
from filelock import FileLock

from builder import compiled

ENSURE = "import runpy; runpy.run_path('setup.py')['ensure_engine']()"
built = compiled.folder()
note = compiled.failure_note(built)


def is_settled():
    return built.is_dir() or ("--again" not in sys.argv and note.exists())


if not is_settled():
    say("Compiling the battle engine takes a few minutes, once. DISKWARS_ENGINE=source skips it.")
    with FileLock(compiled.lock_file()):
        # Another run may have held the lock, and done the work.
        if not is_settled():
            tools = ["--frozen", "--isolated", "--only-group", "compile", "--project", str(ROOT)]
            succeeds("uv", "run", "--quiet", *tools, "--python", sys.executable, "python", "-c", ENSURE)
            if not (built.is_dir() or note.exists()):
                note.parent.mkdir(exist_ok=True)
                note.write_text("The tools that compile it could not be downloaded or run.", "utf-8")
