"""Makes the bots' shipped weights, in data/bots, again by self-play.

    uv run --group training python -m scripts.train_bots

It starts from the values in builder/bots/values/weights.py. Every game is seeded, and it takes about ten
minutes on one core with the compiled engine.
"""

import argparse
import json

from builder.bots.evaluation.chances import fitted_network
from builder.bots.values.weights import fitted_values, fitted_weights
from builder.model.base import data_folder
from scripts.training.evaluation_weights import fit_network, play_positions
from scripts.training.quick_weights import fit_quick_weights


def ship(name, numbers):
    """Writes a file of weights, one entry a line, which the bots use from then on."""
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in numbers.items()]
    (data_folder() / "bots" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for loaded in (fitted_values, fitted_weights, fitted_network):
        loaded.cache_clear()


def fit_evaluation(games):
    positions = play_positions(games, fitted_weights())
    print(f"{len(positions.rows):,} positions from {games:,} games", flush=True)
    ship(
        "evaluation", fit_network(positions, lambda epoch, loss: print(f"epoch {epoch}: log loss {loss:.4f}"))
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100, help="of 800 games each, for the quick bot")
    parser.add_argument("--games", type=int, default=24_000, help="for the chance of winning")
    given = parser.parse_args()
    ship("quick", {})
    # A first evaluation judges the quick bot's games, and the last is of the games that it then plays.
    fit_evaluation(given.games // 5)
    ship("quick", fit_quick_weights(given.steps, lambda step, _: print(f"step {step}", end="\r", flush=True)))
    fit_evaluation(given.games)


if __name__ == "__main__":
    main()
