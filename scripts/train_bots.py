"""Makes the bots' shipped weights, in data/bots, again by self-play.

    uv run --group training python -m scripts.train_bots

It starts from the values in builder/bots/values/weights.py and priorities.py. Every game is seeded, and it
takes about half an hour on two cores with the compiled engine.
"""

import argparse
import json

from builder.bots.evaluation.chances import fitted_network
from builder.bots.values.weights import fitted_values, fitted_weights
from builder.model.base import data_folder
from scripts.training.evaluation_weights import fit_network, play_positions
from scripts.training.quick_weights import fit_quick_weights
from scripts.training.sureness import fit_sureness
from scripts.training.turn_priorities import fit_priorities, take_lessons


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
    parser.add_argument("--games", type=int, default=16_000, help="for the chance of winning")
    parser.add_argument("--lessons", type=int, default=2500, help="games, for the quick bot's priorities")
    parser.add_argument("--steps", type=int, default=1000, help="of 800 games each, for all of its weights")
    given = parser.parse_args()
    ship("quick", {})
    fit_evaluation(given.games)
    priorities = fit_priorities(take_lessons(given.lessons, fitted_weights()))
    ship("quick", fit_quick_weights(priorities, given.steps, lambda step: print(f"step {step}", flush=True)))
    # Its features go by the weights, and its games by how the bot now plays.
    fit_evaluation(given.games)
    network = json.loads((data_folder() / "bots" / "evaluation.json").read_bytes())
    ship("evaluation", network | {"sureness": fit_sureness(given.games // 13)})


if __name__ == "__main__":
    main()
