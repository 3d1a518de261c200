"""The bots against the earlier ones, whose weights were set by judgement.

    python -m benchmarks.bot_progress quick --games 2000
    python -m benchmarks.bot_progress strong --games 300

The earlier bots are taken from git, and are compiled beside today's in a copy of the package under build/.
Each battle is played twice with the same dice, and the bots change places. Times are CPU time.
"""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from benchmarks.held_out import equal_matchups, pitched_matchups, scenario_matchups
from builder.bots.roster import make_bot
from builder.engine.game import new_game

ROOT = Path(__file__).parents[1]
EARLIER_COMMIT = "ca037ad"
EARLIER = "builder.bots.earlier"
# Where the modules that the earlier bots import are now.
MOVED = {"builder.bots": EARLIER, "builder.model.terms": "builder.model.vocabulary.terms"}


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


def copy_with_earlier_bots():
    copy = ROOT / "build" / "bot-progress"
    skipped = shutil.ignore_patterns("_compiled", "__pycache__")
    for folder in ("builder", "benchmarks", "tests/bots"):
        for stale in (copy / folder).rglob("*.py"):
            stale.unlink()
        shutil.copytree(ROOT / folder, copy / folder, ignore=skipped, dirs_exist_ok=True)
    package = copy.joinpath(*EARLIER.split("."))
    package.mkdir(exist_ok=True)
    for path in git("ls-tree", "--name-only", EARLIER_COMMIT, "builder/bots/").split():
        source = git("show", f"{EARLIER_COMMIT}:{path}")
        for then, now in MOVED.items():
            source = source.replace(f"from {then}", f"from {now}")
        (package / Path(path).name).write_text(source, "utf-8")
    runpy.run_path(shutil.copy(ROOT / "setup.py", copy))["ensure_engine"]()
    return copy


def play(matchup, seed, makers, name):
    """Whether the first maker's bots win, and each maker's time. It plays the team of seat `seed % 2`."""
    game, seconds = new_game(matchup, seed // 2), [0.0, 0.0]
    sides = [int(side.team != matchup.sides[seed % 2].team) for side in matchup.sides]
    bots = [makers[side](name, seed, seat) for seat, side in enumerate(sides)]
    slowest = 0.0
    while decision := game.decision:
        start = time.process_time()
        action = bots[decision.player].decide(game)
        spent = time.process_time() - start
        seconds[sides[decision.player]] += spent
        if sides[decision.player] == 0:
            slowest = max(slowest, spent)
        game.apply(action)
    return sides[game.outcome.winner] == 0, seconds, slowest


def measure(name, games, first_seed, make_earlier, equal_armies=False):
    kinds = {"pitched battles": pitched_matchups(games // 4), "scenarios": scenario_matchups(games // 4)}
    if equal_armies:
        kinds = {"equal armies": equal_matchups(games // 2)}
    wins, seconds, slowest = defaultdict(list), Counter(), 0.0
    for kind, matchups in kinds.items():
        for number, matchup in enumerate(matchups):
            for seed in (first_seed + 2 * number, first_seed + 2 * number + 1):
                won, spent, longest = play(matchup, seed, (make_bot, make_earlier), name)
                for key in dict.fromkeys(("all", kind, matchup.scenario.name)):
                    wins[key].append(won)
                seconds.update(now=spent[0], earlier=spent[1])
                slowest = max(slowest, longest)
    for key, results in wins.items():
        print(f"{key:28}{fmean(results):7.1%} of {len(results)}")
    played = len(wins["all"])
    print(f"A game's thought: {seconds['now'] / played:.4f} s, {seconds['earlier'] / played:.4f} s earlier")
    print(f"Slowest decision: {slowest:.3f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", choices=("quick", "strong"))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--equal-armies", action="store_true", help="pitched battles of a list against itself"
    )
    given = parser.parse_args()
    if find_spec(EARLIER) is None:
        command = [sys.executable, "-m", __spec__.name, *sys.argv[1:]]
        # The copy is compiled, even if this checkout runs from source.
        env = os.environ | {"DISKWARS_ENGINE": ""}
        sys.exit(subprocess.run(command, cwd=copy_with_earlier_bots(), env=env).returncode)
    measure(
        given.bot,
        given.games,
        2 * given.seed,
        import_module(f"{EARLIER}.roster").make_bot,
        given.equal_armies,
    )


if __name__ == "__main__":
    main()
