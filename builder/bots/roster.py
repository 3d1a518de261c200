"""The bots by name."""

from typing import Final

from builder.bots.bot import Bot
from builder.bots.gentle_bot import GentleBot
from builder.bots.quick_bot import QuickBot
from builder.bots.random_bot import RandomBot
from builder.bots.strong_bot import StrongBot
from builder.bots.values.weights import fitted_weights
from builder.engine.core.random_streams import random_stream

BOT_NAMES: Final = ("random", "gentle", "quick", "strong")


def make_bot(name: str, seed: int, seat: int) -> Bot:
    if name not in BOT_NAMES:
        raise ValueError(f"There is no bot called '{name}'. The bots are {', '.join(BOT_NAMES)}.")
    rng = random_stream(seed, f"bot {seat}")
    if name == "random":
        return RandomBot(rng)
    if name == "gentle":
        return GentleBot(rng, fitted_weights())
    return QuickBot(rng, fitted_weights()) if name == "quick" else StrongBot(rng, fitted_weights())
