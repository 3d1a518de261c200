"""The worker processes that play the lab's games."""

from builder.lab.simulation import batches
from builder.processes.pool import ProcessPool


class Workers(ProcessPool):
    """A process pool that loads the engine and bots as it starts. By default, a worker for each core."""

    def __init__(self, count: int | None = None) -> None:
        super().__init__(count, preload=[batches.__name__])
