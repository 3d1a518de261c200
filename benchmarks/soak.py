"""Plays seeded games between random legal armies, checking the invariants at every step.

    python -m benchmarks.soak --games 1000 --jobs 2 --bots quick

It counts the uses of every ability, and fails if a game does. A standing ability is used, once a game, when
it is in force on a disk. With `--stories`, each game has random events, tokens, hidden disks and the like.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder.bots.roster import make_bot
from builder.engine.rules.stats import abilities_on
from builder.model.catalogue import shipped_catalogue
from tests.engine.invariants import random_game, steps
from tests.engine.random_stories import random_story_game

STORY_EVENTS = (
    "event", "cut-short", "story", "terrain-change", "token-appears", "picks-up", "drops", "delivers",
    "leaves",
)  # fmt: skip


@cache
def abilities():
    """Each shipped ability, as the name of what it is printed on and its trigger."""
    catalogue = shipped_catalogue()
    tables = catalogue.disks, catalogue.command_cards, catalogue.deployment_cards, catalogue.scenario_cards
    holders = [entry for table in tables for entry in table.values()]
    holders += [side for card in catalogue.terrain.values() for side in card.sides]
    return [(holder.name, ability.when) for holder in holders for ability in holder.abilities]


def used_by(event, set_up):
    found = [key for key in abilities() if key[0] == event.text and key[1] != "always"]
    return [key for key in found if len(found) == 1 or (key[1] == "deployed") == set_up]


def play(seed, names, options_every, stories):
    """Gives the uses of abilities, the number of decisions, and what went wrong, if anything."""
    uses, standing, decisions, set_up = Counter(), set(), 0, True
    try:
        game = (random_story_game if stories else random_game)(shipped_catalogue(), seed)
        state = game.state
        bots = [make_bot(names[seat % len(names)], seed, seat) for seat in range(len(state.players))]
        for _ in steps(game, bots, options_every):
            decisions += 1
            standing.update(
                ability for disk in state.disks if disk.auras for ability in abilities_on(state, disk)
            )
            for event in game.take_events():
                set_up = set_up and event.kind != "round"
                if event.kind == "ability":
                    uses.update(used_by(event, set_up))
                elif event.kind in STORY_EVENTS:
                    uses[event.kind, "story"] += 1
    except Exception:
        return uses, decisions, f"Seed {seed}: {traceback.format_exc()}"
    uses.update({(ability.name, "always") for ability in standing if ability.when == "always"})
    return uses, decisions, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--bots", default="random", help="names for the seats, separated by commas")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--options-every", type=int, default=25, help="try every option at each Nth decision")
    parser.add_argument("--stories", action="store_true", help="play scenarios with random stories")
    given = parser.parse_args()
    one = partial(play, names=given.bots.split(","), options_every=given.options_every, stories=given.stories)
    uses, decisions, failures, start = Counter(), 0, 0, time.perf_counter()
    with ProcessPoolExecutor(given.jobs) as pool:
        for used, made, failure in pool.map(one, range(given.seed, given.seed + given.games), chunksize=10):
            uses += used
            decisions += made
            if failure:
                failures += 1
                print(failure, file=sys.stderr)
    for name, when in sorted(abilities(), key=lambda key: -uses[key]):
        print(f"{uses[name, when]:9,}  {name} ({when})")
    for kind in STORY_EVENTS if given.stories else ():
        print(f"{uses[kind, 'story']:9,}  {kind}")
    unused = [f"{name} ({when})" for name, when in abilities() if not uses[name, when]]
    seconds = time.perf_counter() - start
    print(f"{given.games:,} games, {decisions:,} decisions, {seconds:.0f} s, {failures} failed")
    print(f"Never used, of {len(abilities())} abilities: {', '.join(unused) or 'none'}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
