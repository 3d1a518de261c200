"""`python -m windows.checks.suite FOLDER [ARGUMENT…]` runs the project's tests on the installed app."""

import os
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

from windows.checks.prefix import Prefix, windows_path

folder, *arguments = sys.argv[1:]
with Prefix(Path(folder), "Ann Smith") as prefix:
    prefix.install()
    runtime = prefix.installed / "runtime"
    # The tests start Pythons of their own, which must see the environment and the folder they start in.
    next(runtime.glob("*._pth")).unlink()
    variables = {"PYTHONPATH": windows_path(os.environ["TEST_TOOLS"])}
    pytest = [runtime / "python.exe", "-u", "-m", "pytest", *arguments]
    # Wine's own console would garble the output.
    with prefix.start(
        *pytest, cwd=os.environ["CHECKOUT"], variables=variables, stdout=PIPE, stderr=STDOUT
    ) as tests:
        for line in tests.stdout:
            print(line.decode("cp1252", "replace").rstrip(), flush=True)
    sys.exit(tests.returncode)
