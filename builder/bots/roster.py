"""The bots by name."""

from typing import Final

from builder.bots.bot import Bot
from builder.bots.random_bot import RandomBot
from builder.engine.chance import stream

BOT_NAMES: Final = ("random",)


def make_bot(name: str, seed: int, seat: int) -> Bot:
    if name not in BOT_NAMES:
        raise ValueError(f"There is no bot called '{name}'. The bots are {', '.join(BOT_NAMES)}.")
    return RandomBot(stream(seed, f"bot {seat}"))
