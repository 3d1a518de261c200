"""Times whole commands, at the usual size and far beyond it: uv run tests/benchmarks/cli_speed.py"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from builder.army.random_army import random_army
from builder.formats.documents import write_document
from builder.model.catalogue import shipped_catalogue
from builder.model.pack import Pack

DISKWARS = shutil.which("diskwars", path=Path(sys.executable).parent)
HASTY = "huss\n- steam tnak\n- huntsmen x2\n\nvolkmar: greatswords, 2 crossbowmen\ncards: push, rally"


def measure(title, arguments, folder, home="home", runs=7):
    # As a user runs it: with bytecode cached by the first run, which is not counted.
    environment = os.environ | {"DISKWARS_HOME": str(folder / home), "PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(runs + 1):
        start = time.perf_counter()
        done = subprocess.run(
            [DISKWARS, *arguments.split()], cwd=folder, env=environment, capture_output=True
        )
        times.append(time.perf_counter() - start)
        if done.returncode > 1 or b"Traceback" in done.stderr:
            sys.exit(done.stderr.decode())
    print(f"{title:<46}{statistics.median(times[1:]) * 1000:7.0f} ms")


def write_inputs(folder):
    catalogue, rng = shipped_catalogue(), random.Random(1)
    (folder / "entries").mkdir()
    (folder / "big" / "packs").mkdir(parents=True)
    for number in range(200):
        write_document(folder / "entries" / f"{number}.txt", random_army(catalogue, rng), catalogue)
    write_document(folder / "one.army.json", random_army(catalogue, rng), catalogue)
    (folder / "hasty.txt").write_text(HASTY)
    disks = [
        disk.but(id=f"{disk.id}-{copy}", name=f"Club{copy}x{number}", aliases=())
        for copy in range(10)
        for number, disk in enumerate(catalogue.disks.values())
    ]
    write_document(folder / "big/packs/big.pack.json", Pack(id="big", name="Big", disks=disks), catalogue)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        measure("--help", "--help", folder)
        measure("validate, a saved army (target 300 ms)", "validate one.army.json", folder)
        measure("validate, a hasty list", "validate hasty.txt", folder)
        measure("validate, a hasty list, 930 home-made disks", "validate hasty.txt", folder, "big")
        measure("validate, 200 lists", "validate entries", folder, runs=3)
        measure("catalogue", "catalogue", folder, runs=3)
        measure("regiments", "regiments teclis", folder, runs=3)
        measure("print", "print one.army.json -o one.pdf", folder, runs=1)
