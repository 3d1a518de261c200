"""Frames of the designer at 1280 × 720, each a mouse move with its edit and repaint, and its other work.

    python -m benchmarks.designer_speed

It uses the screen if there is one; QT_QPA_PLATFORM=offscreen does without.
"""

import os
import statistics
import tempfile
from random import Random
from time import perf_counter, process_time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from builder.app.garbage_collector import GarbageCollector
from builder.model.scenario import Piece
from builder.printing.options import PrintOptions
from builder.printing.pdf import to_pdf, warm_up
from builder.printing.scenario_sheet import scenario_html
from builder.scenarios.checks import find_faults
from builder.scenarios.editing.arranging import turned
from builder.scenarios.generator import generate
from tests.app.driving import LEFT, dispose, open_window, press, settle, wait_for
from tests.scenarios.drafts import draft

FRAMES = 120


def report(name, work, times=FRAMES):
    wall, cpu = [], []
    for step in range(times):
        started, used = perf_counter(), process_time()
        work(step)
        QApplication.processEvents()
        wall.append(1000 * (perf_counter() - started))
        cpu.append(1000 * (process_time() - used))
    worst = sorted(cpu)[int(0.95 * times)]
    print(f"{name:34} {statistics.median(wall):7.1f} ms; CPU {statistics.median(cpu):7.1f}, 95% {worst:7.1f}")


def reaching(tool):
    tool.activate()
    wait_for(lambda: not tool.job.running)


def dragging(name, canvas, start):
    def send(kind, at):
        button = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else LEFT
        QApplication.sendEvent(
            canvas, QMouseEvent(kind, at, at, button, LEFT, Qt.KeyboardModifier.NoModifier)
        )

    send(QEvent.Type.MouseButtonPress, start)
    report(name, lambda step: send(QEvent.Type.MouseMove, start + QPointF(5 + step % 17, 5 + step % 13)))
    press("Escape")
    send(QEvent.Type.MouseButtonRelease, start)


def measure(window, count):
    catalogue, chance = window.session.catalogue, Random(count)
    pieces = tuple(
        Piece(
            id=f"piece-{n}",
            card=chance.choice(list(catalogue.terrain)),
            side=n % 2,
            x=chance.uniform(100, 800),
            y=chance.uniform(170, 740),
            angle=chance.randrange(360),
        )
        for n in range(count)
    )
    designer = window.open_document(draft(pieces=pieces))
    canvas = designer.canvas
    settle()
    wait_for(lambda: canvas.is_sharp)
    print(f"{count} pieces")
    top = canvas.camera.pixel(pieces[-1].x, pieces[-1].y)
    dragging("  dragging one", canvas, top)
    press("Ctrl+A")
    dragging("  dragging them all", canvas, top)
    press("Escape", "Shift+N", "Shift+N", "Shift+N")
    report(
        "  turning one",
        lambda _: designer.edit("turn", turned(designer.model.plan, designer.model.selection, 1), "turn"),
    )
    report("  panning", lambda step: canvas.pan(QPointF(3 - step % 7, 1 - step % 3)))
    report("  zooming", lambda step: canvas.zoom(1.1 if step % 20 < 10 else 1 / 1.09), 40)
    canvas.fit()
    settle()
    wait_for(lambda: canvas.is_sharp)
    press("S")
    dragging("  dragging the sight overlay", canvas, top)
    press("W")
    report("  reach, all rounds, on a thread", lambda _: reaching(canvas.tool), 3)
    press("V")
    report("  all checks", lambda _: find_faults(designer.document, catalogue), 10)


def main():
    app = QApplication([])
    window = open_window()
    GarbageCollector(window)
    for count in (7, 100):
        measure(window, count)
    catalogue = window.session.catalogue
    report("A dense layout", lambda seed: generate(draft(), catalogue, "dense", seed), 20)
    warm_up()
    sheet = [generate(draft(), catalogue, "symmetric", 1)]
    report("A scenario PDF", lambda _: to_pdf(scenario_html(sheet, catalogue, PrintOptions())), 5)
    dispose(window)
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DISKWARS_HOME"] = home
        main()
