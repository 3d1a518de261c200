"""Launch, edit, drag, roster and memory figures for the app.

Run `python -m benchmarks.app_speed`. It uses the display if there is one, and a library of its own.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

LAUNCH = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from builder.app.main import launch

app = QApplication([])
window = launch([Path(name) for name in sys.argv[1:]])
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
window.repaint()
os._exit(0)
"""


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
    return time.perf_counter() - wall, time.process_time() - cpu


def time_launch(what, *paths):
    runs = []
    for _ in range(5):
        start, before = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run([sys.executable, "-c", LAUNCH, *map(str, paths)], check=True)
        runs.append((time.perf_counter() - start, sum(os.times()[2:4]) - before))
    report(what, runs)


def install_large_pack(home):
    """Ten more of every entry, in the same races."""
    from builder.formats.documents import write_document
    from builder.model.catalogue import shipped_catalogue
    from builder.model.pack import Pack

    catalogue = shipped_catalogue()

    entries = [entry for box in catalogue.packs.values() for entry in box.entries]
    copies = [e.but(id=f"{e.id}-{n}", name=f"{e.name} {n}") for n in range(10) for e in entries]
    pack = Pack(id="big", name="Big").holding(copies)
    (home / "packs").mkdir()
    write_document(home / "packs" / "big.pack.json", pack, catalogue)


def time_editing(size, example):
    from PySide6.QtTest import QTest

    from builder.app.garbage_collector import GarbageCollector
    from builder.app.shell.jobs import Job
    from builder.army import edits
    from tests.app.driving import LEFT, choose, dispose, open_window, settle, spot

    window = open_window()
    GarbageCollector(window)
    window.open_paths([example])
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


def open_lab(window):
    from builder.app.workspaces.lab import starters

    starters.open_lab(window)


def time_many_tabs(size, window, edit):
    """With every example army open and sharing one box, a scenario and the lab."""
    from builder.library.examples import example_files
    from tests.app.driving import settle

    def shown(work):
        return timed(lambda: (work(), settle()))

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
    from builder.printing.pdf import warm_up
    from tests.app.driving import dialogs, wait_for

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


def main():
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from builder.library.examples import example_files

    sys.stdout.reconfigure(line_buffering=True)
    example = example_files("army")[0]
    if sys.argv[1:]:
        app = QApplication([])
        time_editing(sys.argv[1], example)
        app.quit()
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ["DISKWARS_HOME"] = home
        for size in ("Three boxes", "Ten times"):
            if size == "Ten times":
                install_large_pack(Path(home))
            time_launch(f"{size}: launch to the start page")
            time_launch(f"{size}: launch to an army", example)
            # Each in a process of its own, so that the memory is its own.
            subprocess.run([sys.executable, "-m", __spec__.name, size], check=True)


if __name__ == "__main__":
    main()
