"""Launch, edit, drag, roster and memory figures for the app, and then those of `app_features`.

Run `python -m benchmarks.app_speed`. It uses the display if there is one, and a library of its own.
Any of the words launch, building and features after that keep to those parts.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QTest

from builder.app.garbage_collector import GarbageCollector
from builder.app.shell.jobs import Job
from builder.app.workspaces.lab.starters import open_lab
from builder.army import edits
from builder.formats.documents import write_document
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue
from builder.model.pack import Pack
from builder.printing.pdf import warm_up
from tests.app.driving import LEFT, choose, dialogs, dispose, open_window, settle, spot, wait_for

# The real command, which leaves as soon as its window is painted.
LAUNCH = """
import os
from builder.cli.main import main
from PySide6.QtWidgets import QApplication

def paint_and_leave(app):
    window = next(each for each in app.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        app.processEvents()
    app.processEvents()
    window.repaint()
    os._exit(0)

QApplication.exec = paint_and_leave
main()
"""
PARTS = {"building": "app_speed:time_editing", "features": "app_features:time_features"}


def report(what, runs):
    wall, cpu = (sorted(1000 * run[part] for run in runs) for part in (0, 1))
    tail, tail_used = (each[int(len(each) * 0.95)] for each in (wall, cpu))
    middle, used = statistics.median(wall), statistics.median(cpu)
    print(f"{what:48} median {middle:7.1f} ms (CPU {used:7.1f}), 95% {tail:7.1f} (CPU {tail_used:7.1f})")


def report_memory(what):
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"{what:48} {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def timed(work):
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    spent = time.perf_counter() - wall, time.process_time() - cpu
    # Only a running event loop deletes what is finished with, such as the last tab's menus.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return spent


def shown(work):
    """Timed until it is on the screen."""
    return timed(lambda: (work(), settle()))


def time_launch(what, *paths):
    runs = []
    for _ in range(5):
        start, before = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run([sys.executable, "-c", LAUNCH, "open", "--new-window", *map(str, paths)], check=True)
        runs.append((time.perf_counter() - start, sum(os.times()[2:4]) - before))
    report(what, runs)


def install_large_pack(home):
    """Ten more of every entry, in the same races."""

    catalogue = shipped_catalogue()

    entries = [entry for box in catalogue.packs.values() for entry in box.entries]
    copies = [e.but(id=f"{e.id}-{n}", name=f"{e.name} {n}") for n in range(10) for e in entries]
    pack = Pack(id="big", name="Big").holding(copies)
    (home / "packs").mkdir()
    write_document(home / "packs" / "big.pack.json", pack, catalogue)


def time_editing(size):

    window = open_window()
    GarbageCollector(window)
    window.open_paths(example_files("army")[:1])
    army = window.current
    choose(army.header.format, "Open")
    choose(army.picker.page.race, "Every race")
    rng, start = Random(1), army.document
    units = [disk for disk in army.catalogue.disks.values() if not disk.is_hero]

    def edit():
        army.edit("edit", edits.add_disk(start, rng.randrange(2), rng.choice(units)))
        settle()

    report(f"{size}: edit, check and repaint", [timed(edit) for _ in range(100)])

    def busy(job):
        while not job.cancelled:
            sum(number * number for number in range(1000))

    job = Job(window, busy)
    report(f"{size}: the same beside a busy job", [timed(edit) for _ in range(20)])
    job.cancel()

    def key(letter):
        QTest.keyClick(army.picker.page.search, letter)
        settle()

    report(f"{size}: first letter of a search", [timed(lambda: key("s"))])
    report(f"{size}: later letters", [timed(lambda letter=letter: key(letter)) for letter in "wift attack"])
    army.picker.page.search.clear()
    settle()
    view, held = (
        army.picker.page.shelf.viewport(),
        spot(army.picker.page.shelf, army.picker.page.shelf.keys[4]),
    )

    def frame():
        held.setX(held.x() + 8)
        QTest.mouseMove(view, held)
        settle()

    QTest.mousePress(view, LEFT, pos=held)
    report(f"{size}: a frame of a drag", [timed(frame) for _ in range(100)])
    QTest.mouseRelease(view, LEFT, pos=held)
    army.edit("edit", start)
    time_roster(size, army)
    report_memory(f"{size}: peak memory so far")
    time_many_tabs(size, window, edit)
    report_memory(f"{size}: peak memory with 18 tabs")
    dispose(window)


def time_many_tabs(size, window, edit):
    """With every example army open and sharing one box, a scenario and the lab."""

    army, session = window.current, window.session
    session.update_settings(use_collection=True)
    report(
        f"{size}: open an army", [shown(lambda p=p: window.open_paths([p])) for p in example_files("army")]
    )
    scenarios = example_files("scenario")[:3]
    report(f"{size}: open a scenario", [shown(lambda p=p: window.open_paths([p])) for p in scenarios])
    designer = window.current
    report(f"{size}: the designer's disks", [shown(designer.item_palette.find_disk)])
    report(f"{size}: open the lab", [shown(lambda: open_lab(window))])
    lab = window.current
    window.bring_forward(army)
    settle()
    report(f"{size}: an edit among 12 rival armies", [timed(edit) for _ in range(100)])
    changes, returns = [], {"an army": [], "a scenario": [], "the lab": []}
    for rounds in range(6, 12):
        window.bring_forward(window.start_page)
        settle()
        rules = {"rule_sets": [{"name": "Long", "changes": {"rounds": rounds}}], "house_rules": "Long"}
        changes.append(shown(lambda rules=rules: session.update_settings(**rules)))
        for runs, tab in zip(returns.values(), (army, designer, lab), strict=True):
            runs.append(shown(lambda tab=tab: window.bring_forward(tab)))
    report(f"{size}: a house rule, with 17 tabs behind", changes)
    for what, runs in returns.items():
        report(f"{size}: then back to {what}", runs)
    session.update_settings(use_collection=False, house_rules="")


def time_roster(size, army):

    def shown(preview):
        wait_for(preview.save_pdf.isEnabled)
        preview.repaint()
        preview.reject()

    def preview():
        with dialogs(shown):
            army.print_preview()

    warm_up()  # as the app does soon after launch
    runs = [timed(preview) for _ in range(5)]
    report(f"{size}: first roster preview", runs[:1])
    report(f"{size}: later roster previews", runs[1:])


def use_any_display():
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    sys.stdout.reconfigure(line_buffering=True)


def in_own_process(function, size):
    """So that the memory is its own, and it finds nothing loaded or cached by another part."""
    module, name = function.split(":")
    start = f"from PySide6.QtWidgets import QApplication; from benchmarks.{module} import {name}"
    subprocess.run([sys.executable, "-c", f"{start}; app = QApplication([]); {name}({size!r})"], check=True)


def main(parts):
    use_any_display()
    for size in ("Three boxes", "Ten times"):
        for part in parts:
            with tempfile.TemporaryDirectory() as home:
                os.environ["DISKWARS_HOME"] = home
                if size == "Ten times":
                    install_large_pack(Path(home))
                if part == "launch":
                    time_launch(f"{size}: launch to the start page")
                    time_launch(f"{size}: launch to an army", example_files("army")[0])
                else:
                    in_own_process(PARTS[part], size)


if __name__ == "__main__":
    main(sys.argv[1:] or ["launch", *PARTS])
