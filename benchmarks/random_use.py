"""Long runs of random use of the window: uv run python -m benchmarks.random_use FIRST LAST ACTIONS [PLACE...]

Runs each seed from FIRST to LAST in a folder of its own, and prints any fault. Odd seeds have
markup in the name of every disk and card.
Every third has senseless files, and every sixth extreme house rules. Every fourth has fuzzed ones.
With places, such as codex or review, each seed is run in each of them, and the user keeps to it.
Set QT_QPA_PLATFORM=offscreen to keep it off your screen.
"""

import faulthandler
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from builder.app.garbage_collector import GarbageCollector
from builder.app.shell import jobs
from builder.learning.course import course_order
from builder.library.user_library import Library
from tests import senseless
from tests.app.driving import click_button, dispose, open_window
from tests.app.random_user import RandomUser
from tests.fuzzing import COMMANDS, fuzzed
from tests.marked_up import list_marked_up, use_markup, write_marked_up
from tests.photographs import quartered, saved

STARTERS = {
    "codex": "Codex",
    "box": "Match my box",
    "workshop": "Workshop",
    "lab": "The lab",
    "lessons": "Learn to play",
}
KINDS = {"army": "army", "designer": "scenario", "campaign": "campaign", "table": "battle"}


def go_to(place, window, folder, chance):
    if place in STARTERS:
        window.bring_forward(window.start_page)
        click_button(window.start_page, STARTERS[place])
    elif place in KINDS:
        window.open_paths([chance.choice(sorted(folder.glob(f"*.{KINDS[place]}.json")))])
    elif place == "review":
        window.open_paths([folder / "finished.battle.json"])
        if panel := getattr(window.current, "review_panel", None):
            panel.open()
    else:
        window.bring_forward(window.start_page)
    if place == "lessons":
        window.current.begin(chance.choice(course_order()))


def run(seed, actions, folder, place):
    os.environ["DISKWARS_HOME"] = str(folder / "home")
    library = Library()
    if seed % 2:
        use_markup(library)
    list_marked_up(library, write_marked_up(folder, library.catalogue()).values())
    picture = saved(quartered(), "PNG")
    (folder / "picture.png").write_bytes(picture)
    (folder / "cut-short.png").write_bytes(picture[:90])
    for kind in COMMANDS if seed % 4 == 0 else ():
        for number in range(seed * 5, seed * 5 + 5):
            (folder / f"fuzzed-{number}.{kind}.json").write_text(fuzzed(kind, number))
    if seed % 3 == 0:
        senseless.write_senseless(folder)
    if seed % 6 == 0:
        name, changes = Random(seed).choice(list(senseless.house_rules().items()))
        library.update_settings(rule_sets=[{"name": name, "changes": changes}], house_rules=name)
    window, start = open_window(), time.perf_counter()
    GarbageCollector(window)
    user = RandomUser(window, folder, seed, place and partial(go_to, place, window, folder, Random(seed)))
    faults = user.run(actions)
    jobs.stop_all()
    dispose(window)
    seconds = time.perf_counter() - start
    places = ", ".join(f"{name} {count}" for name, count in user.visits.most_common())
    print(f"Seed {seed}: {len(faults)} faults in {actions} actions, {seconds:.0f} s ({places})")
    print("Longest stall: {:.2f} s, after {}".format(*user.longest_stall), flush=True)
    return len(faults)


if __name__ == "__main__":
    faulthandler.enable()
    first, last, actions = map(int, sys.argv[1:4])
    app, found = QApplication([]), 0
    for seed in range(first, last + 1):
        for place in sys.argv[4:] or [None]:
            with tempfile.TemporaryDirectory() as name:
                found += run(seed, actions, Path(name).resolve(), place)
    sys.exit(bool(found))
