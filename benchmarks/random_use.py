"""Long runs of random use of the window: uv run python -m benchmarks.random_use FIRST LAST ACTIONS

Runs each seed from FIRST to LAST in a folder of its own, and prints any fault. Odd seeds have
markup in the name of every disk and card.
Every third has senseless files, and every sixth extreme house rules.
Set QT_QPA_PLATFORM=offscreen to keep it off your screen.
"""

import faulthandler
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from builder.app.garbage_collector import GarbageCollector
from builder.app.shell import jobs
from builder.library.user_library import Library
from tests import senseless
from tests.app.driving import dispose, open_window
from tests.app.random_user import RandomUser
from tests.marked_up import use_markup, write_marked_up


def run(seed, actions, folder):
    os.environ["DISKWARS_HOME"] = str(folder / "home")
    library = Library()
    if seed % 2:
        use_markup(library)
    write_marked_up(folder, library.catalogue())
    if seed % 3 == 0:
        senseless.write_senseless(folder)
    if seed % 6 == 0:
        name, changes = Random(seed).choice(list(senseless.house_rules().items()))
        library.update_settings(rule_sets=[{"name": name, "changes": changes}], house_rules=name)
    window, start = open_window(), time.perf_counter()
    GarbageCollector(window)
    user = RandomUser(window, folder, seed)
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
    first, last, actions = map(int, sys.argv[1:])
    app, found = QApplication([]), 0
    for seed in range(first, last + 1):
        with tempfile.TemporaryDirectory() as name:
            found += run(seed, actions, Path(name).resolve())
    sys.exit(bool(found))
