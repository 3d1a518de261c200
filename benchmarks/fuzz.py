"""Long runs of changed documents through the commands: uv run python -m benchmarks.fuzz FIRST LAST [KIND...]

Tries each seed from FIRST to LAST on each kind of document. It prints any fault, and any document that takes
over five seconds of CPU. Tracebacks are in the log that a fault names.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from builder.battles.review import reviewer
from tests.fuzzing import COMMANDS, faults_of, fuzzed

SLOW_SECONDS = 5

if __name__ == "__main__":
    first, last, *kinds = sys.argv[1:]
    folder, found = Path(tempfile.mkdtemp()), 0
    os.environ["DISKWARS_HOME"] = str(folder / "home")
    reviewer.USUAL_BUDGET = 2000
    for seed in range(int(first), int(last) + 1):
        for kind in kinds or COMMANDS:
            text, start = fuzzed(kind, seed), time.process_time()
            for command, fault in faults_of(kind, text, folder):
                found += 1
                print(f"{kind} {seed}, {command}: {fault}", flush=True)
            if (seconds := time.process_time() - start) > SLOW_SECONDS:
                print(f"{kind} {seed}: {seconds:.0f} s", flush=True)
    print(f"Seeds {first} to {last}: {found} faults")
    sys.exit(bool(found))
