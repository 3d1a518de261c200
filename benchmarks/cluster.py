"""Runs the developer's guide's example on a local Dask cluster, and checks it against our own workers.

uv run --with distributed python -m benchmarks.cluster
"""

import re
from pathlib import Path

from builder.lab.simulation import Simulation
from builder.lab.workers import Workers

GUIDE = Path(__file__).parent.parent / "docs/development/python.md"


def main():
    examples = re.findall(r"```python\n(.+?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    names = {"__name__": "__main__"}
    exec(next(each for each in examples if "distributed" in each), names)
    on_cluster = names["simulation"]
    here = Simulation(on_cluster.library, on_cluster.trials, on_cluster.total, detail=on_cluster.detail)
    with Workers() as workers:
        here.run(workers)
    if on_cluster.done != on_cluster.total or on_cluster.trial_totals != here.trial_totals:
        raise SystemExit("The cluster's results differ.")
    print(
        f"The same totals of {here.done:,} games: {on_cluster.seconds:.1f} s there, {here.seconds:.1f} s here"
    )


if __name__ == "__main__":
    main()
