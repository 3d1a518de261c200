"""Makes the bots' shipped weights, in data/bots, again by self-play.

    uv run --group training python -m scripts.train_bots

It starts from the values in builder/bots/values/weights.py and priorities.py. Every game is seeded, and it
takes about a quarter of an hour on two cores with the compiled engine.
"""

import argparse
import json

from builder.bots.evaluation.chances import fitted_network
from builder.bots.values.terrain_values import fitted_terrain_worth
from builder.bots.values.weights import fitted_values, fitted_weights
from builder.model.base import data_folder
from scripts.training.evaluation_weights import fit_network, play_positions
from scripts.training.quick_weights import fit_quick_weights
from scripts.training.sureness import fit_sureness
from scripts.training.terrain_worth import fit_terrain_worth
from scripts.training.turn_priorities import fit_priorities, take_lessons


def ship(name, numbers):
    """Writes a file of weights, one entry a line, which the bots use from then on."""
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in numbers.items()]
    (data_folder() / "bots" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for loaded in (fitted_values, fitted_terrain_worth, fitted_weights, fitted_network):
        loaded.cache_clear()


def fit_evaluation(games, with_races=False):
    positions = play_positions(games, with_races)
    print(f"{len(positions.rows):,} positions from {games:,} games", flush=True)
    ship(
        "evaluation", fit_network(positions, lambda epoch, loss: print(f"epoch {epoch}: log loss {loss:.4f}"))
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=48_000, help="for the chance of winning")
    parser.add_argument("--lessons", type=int, default=2500, help="games, for the quick bot's priorities")
    parser.add_argument("--steps", type=int, default=250, help="of 800 games each, for all of its weights")
    parser.add_argument("--layouts", type=int, default=96_000, help="games, for what terrain is worth")
    given = parser.parse_args()
    ship("quick", {})
    ship("terrain", {"worth": []})
    fit_evaluation(given.games // 3)
    priorities = fit_priorities(take_lessons(given.lessons))
    ship("quick", fit_quick_weights(priorities, given.steps, lambda step: print(f"step {step}", flush=True)))
    ship("terrain", {"worth": fit_terrain_worth(given.layouts)})
    # Its features go by the weights, and its games by how the bot now plays.
    fit_evaluation(given.games, with_races=True)
    network = json.loads((data_folder() / "bots" / "evaluation.json").read_bytes())
    ship("evaluation", network | {"sureness": fit_sureness(given.games // 10)})


if __name__ == "__main__":
    main()
