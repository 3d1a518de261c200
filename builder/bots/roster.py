"""The bots by name."""

from typing import Final

from builder.bots.bot import Bot
from builder.bots.quick_bot import QuickBot
from builder.bots.random_bot import RandomBot
from builder.bots.strong_bot import StrongBot
from builder.engine.core.random_streams import random_stream

BOT_NAMES: Final = ("random", "quick", "strong")


def make_bot(name: str, seed: int, seat: int) -> Bot:
    if name not in BOT_NAMES:
        raise ValueError(f"There is no bot called '{name}'. The bots are {', '.join(BOT_NAMES)}.")
    rng = random_stream(seed, f"bot {seat}")
    return RandomBot(rng) if name == "random" else QuickBot(rng) if name == "quick" else StrongBot(rng)
