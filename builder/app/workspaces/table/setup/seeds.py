"""The seed of a new battle, which decides its dice."""

from secrets import randbelow


def new_seed() -> int:
    return randbelow(1_000_000)
