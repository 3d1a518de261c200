"""Frame times at the battle table, with four armies of three regiments, and threats shown.

Run `python -m benchmarks.table_speed [SEED]`. A frame is all that the window does between two waits:
the input or timer, any bot's move, and the painting. On a busy machine, CLOCK=cpu leaves out the waits.
"""

import os
import sys
import tempfile
from collections import defaultdict
from random import Random
from statistics import median
from time import perf_counter, sleep, thread_time

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.app.garbage_collector import GarbageCollector
from builder.app.shell.window import MainWindow
from builder.app.ui.field.view import ZOOM_STEP
from builder.app.ui.session import AppSession
from builder.app.workspaces.plugins import PLUGINS
from builder.app.workspaces.table.workspace import open_battle
from builder.army.random_army import random_army
from builder.battles.frames import round_marks
from builder.battles.session import Session
from builder.library.user_library import Library
from builder.model.battle import Contestant
from builder.model.scenario import pitched_battle

times = defaultdict(list)
# From pointing at a disk until its threats are drawn.
waits = []
clock = thread_time if os.environ.get("CLOCK") == "cpu" else perf_counter


def frame(name, act=lambda: None):
    began = clock()
    act()
    QApplication.processEvents()
    spent = 1000 * (clock() - began)
    # Less is a pass of the event loop with nothing to do.
    if spent > 0.3:
        times[name].append(spent)


def run_for(name, seconds):
    end = perf_counter() + seconds
    while perf_counter() < end:
        frame(name)
        sleep(0.002)


def point_about(table, chance):
    board, controller = table.board, table.controller
    for _ in range(25):
        while not (
            controller.awaits_person and controller.game.decision.kind == "turn" and controller.tool.ready
        ):
            if controller.timeline.is_over:
                return
            if controller.awaits_person:
                controller.play([controller.session.bot_action()])
            run_for("between decisions", 0.02)
        frame("select a disk", lambda: controller.tool.select(chance.choice(controller.tool.ready)))
        disk = controller.playback.frame.disks[controller.tool.activation.disk]
        for _ in range(24):
            spot = board.camera.pixel(chance.gauss(disk.x, 150), chance.gauss(disk.y, 150)).toPoint()
            frame("point: path and ghosts", lambda spot=spot: QTest.mouseMove(board, spot))
            run_for("point: odds and details", 0.04)
        QTest.mouseMove(board, QPoint(1, 1))
        run_for("point: odds and details", 0.04)
        board.pointer = None
        controller.play([controller.session.bot_action()])
        run_for("between decisions", 0.05)


def point_at_disks(table, chance):
    """Each enemy's reach, each own disk's threats, and each pile fanned out, until all is drawn."""
    board, field = table.board, table.controller.playback.frame.field
    for disk in chance.sample(field, min(30, len(field))):
        began, spot = clock(), board.camera.pixel(disk.x, disk.y).toPoint()
        frame("point: threats and piles", lambda spot=spot: QTest.mouseMove(board, spot))
        while not board.is_sharp:
            run_for("point: threats and piles", 0.005)
        waits.append(1000 * (clock() - began))
        run_for("point: threats and piles", 0.2)
    QTest.mouseMove(board, QPoint(1, 1))


def main():
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    os.environ["DISKWARS_HOME"] = tempfile.mkdtemp()
    app = QApplication([])
    window = MainWindow(AppSession(Library()), PLUGINS)
    window.show()
    GarbageCollector(window)
    catalogue, chance = window.session.catalogue, Random(seed)
    armies = [random_army(catalogue, chance, regiments=3) for _ in range(4)]
    whole = Session.begin(catalogue, pitched_battle(4), armies, seed, [Contestant(bot="quick")] * 4)
    whole.play_bots()
    rounds = round_marks(whole.steps)

    def open_at(step, *bots):
        battle = whole.take_over(step, [Contestant(bot=bot) for bot in bots])
        frame("opening: making the tab", lambda: open_battle(window, battle))
        run_for("opening: filling it in", 0.5)
        return window.current

    for bot in ("quick", "strong"):
        table = open_at(rounds[2], *[bot] * 4)
        table.controller.playback.speed = 2.5
        run_for(f"animation, {bot} bots", 8)
        table.autoplay.stop()
        table.controller.stop()
    melee = max(range(len(whole.steps)), key=lambda n: sum(e.kind == "strike" for e in whole.steps[n].events))
    table = open_at(melee, *[""] * 4)
    table.controller.review(melee - 1)
    table.controller.playback.speed = 2.5
    frame("animation, melee", table.controller.toggle_replay)
    run_for("animation, melee", 5)
    table.controller.stop()
    table = open_at(rounds[2], "", "quick", "quick", "quick")
    table.controller.playback.speed = 0
    table.controller.review(rounds[2])
    for count in range(60):
        frame("zoom", lambda count=count: table.board.zoom(1.03 if count < 30 else 1 / 1.03))
    # Pictures are sharpened once the wheel rests.
    run_for("zoom", 0.4)
    for factor in (ZOOM_STEP, 1 / ZOOM_STEP):
        for _ in range(6):
            frame("zoom, resting at each notch", lambda factor=factor: table.board.zoom(factor))
            run_for("zoom, resting at each notch", 0.3)
    for count in range(60):
        frame("pan", lambda count=count: table.board.pan(QPointF(4 if count < 30 else -4, 0)))
    piece = table.board.field.pieces[0]
    frame("close up on terrain, and pan", lambda: table.board.close_up(piece.x, piece.y))
    for _ in range(60):
        frame("close up on terrain, and pan", lambda: table.board.pan(QPointF(2, 0)))
        run_for("close up on terrain, and pan", 0.01)
    table.board.fit()
    for step in range(rounds[2], 0, -3):
        frame("drag the timeline", lambda step=step: table.timeline_bar.slider.setValue(step))
    for step in chance.sample(range(rounds[2]), 20):
        frame("jump along the timeline", lambda step=step: table.timeline_bar.slider.setValue(step))
    table.controller.end_review()
    run_for("surveying the threats", 1)
    point_at_disks(table, chance)
    window.session.update_settings(shows_disk_names=True)
    for count in range(60):
        frame(
            "pan, with every name", lambda count=count: table.board.pan(QPointF(2 if count < 30 else -2, 0))
        )
    window.session.update_settings(shows_disk_names=False)
    point_about(table, chance)

    size, on_field = window.size(), len(whole.frames[rounds[2]].field)
    print(f"{app.platformName()}, {size.width()} × {size.height()}, {on_field} disks on the field")
    print(f"{'ms':30}{'frames':>7}{'median':>8}{'95%':>8}{'worst':>8}{'over 16':>9}")
    for name, spent in times.items():
        spent.sort()
        figures = "".join(f"{spent[int(share * (len(spent) - 1))]:8.1f}" for share in (0.5, 0.95, 1))
        print(f"{name:30}{len(spent):7}{figures}{sum(each > 16 for each in spent):9}")
    print(f"threats are drawn in {median(waits):.0f} ms, or {max(waits):.0f} ms at worst")
    for workspace in window.workspaces():
        workspace.closed()


if __name__ == "__main__":
    main()
