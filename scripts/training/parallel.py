"""Playing training games on every core."""

from concurrent.futures import ProcessPoolExecutor


def in_parallel(work, count):
    """All that `work` lists for each number below `count`, in order. Workers use the weights last shipped."""
    with ProcessPoolExecutor() as pool:
        return [each for found in pool.map(work, range(count), chunksize=8) for each in found]
