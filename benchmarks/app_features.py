"""The part of `app_speed` that times the codex, sharing, lessons, campaigns and the sandbox's rulings."""

import os
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.app_speed import report, shown
from builder.app.garbage_collector import GarbageCollector
from builder.app.shell.worths import worths_of
from builder.app.workspaces.codex.model import CodexView
from builder.app.workspaces.codex.workspace import open_codex
from builder.app.workspaces.table.learn.workspace import open_learning
from builder.app.workspaces.table.workspace import open_battle
from builder.army.random_army import random_army
from builder.battles.sandbox_setup import new_sandbox
from builder.engine.actions import Action
from builder.learning.course import lessons, puzzles
from builder.library.examples import example_files
from tests.app.driving import dispose, open_window, settle


def time_codex(size, window):
    report(f"{size}: open the codex", [shown(lambda: open_codex(window))])
    codex = window.current
    model, search = codex.model, codex.header.search

    def keys(widget, presses):
        return [shown(lambda key=key: QTest.keyClick(widget, key)) for key in presses]

    typed = ("orc swift", "toughness>4", "ranged magic")
    letters = [key for words in typed for key in (*words, *[Qt.Key.Key_Backspace] * len(words))]
    report(f"{size}: a key in its filter", keys(search, letters))
    report(f"{size}: down a row of it", keys(codex.table, [Qt.Key.Key_Down] * 40))
    report(
        f"{size}: sort it",
        [shown(lambda c=column: model.sort_by(c)) for column in model.section.shown_columns],
    )
    report(f"{size}: open its gallery", [shown(lambda: model.show_view(CodexView.GALLERY))])
    report(f"{size}: down a page of the gallery", keys(codex.gallery, [Qt.Key.Key_PageDown] * 3))


def time_sharing(size, window, times):
    pictures, pages, folder = [], [], Path(os.environ["DISKWARS_HOME"])
    for seed in range(3):
        army = random_army(window.session.catalogue, Random(seed))
        tab = window.open_document(army.but(regiments=army.regiments * times))
        settle()
        pictures.append(shown(lambda tab=tab: tab.write_file(folder / "list.png")))
        pages.append(shown(lambda tab=tab: tab.write_file(folder / "list.html")))
    report(f"{size}: a list's picture", pictures)
    report(f"{size}: a list's phone page", pages)


def time_lessons(size, window):
    report(f"{size}: open Learn to play", [shown(lambda: open_learning(window))])
    tab = window.current
    starts = [shown(lambda each=each: tab.begin(each.id)) for each in (*lessons(), *puzzles())]
    report(f"{size}: begin a lesson or puzzle", starts)
    tab.show_list()


def time_ruling(size, window, times):
    catalogue, rng = window.session.catalogue, Random(1)
    session, disks, spread = new_sandbox(catalogue, 1), list(catalogue.disks.values()), 50 * times**0.5
    for number in range(10 * times):
        x, y = (450 + rng.uniform(-spread, spread) for _ in "xy")
        if not session.game.refusal(add := Action.edit_add(rng.choice(disks).id, number % 2, x, y)):
            session.apply(add)
    session.apply(Action.edit_melee())
    while session.game.decision.kind != "sandbox":
        session.apply(session.bot_action("random"))
    controller = open_battle(window, session).controller
    settle()
    what = f"{size}: the sandbox's panel, after a melee of {len(session.game.state.disks)}"
    report(what, [shown(controller.refresh_tool) for _ in range(40)])


def time_features(size):
    """Ten times the size is ten times the catalogue, and of a melee's disks."""
    window, times = open_window(), 10 if size == "Ten times" else 1
    GarbageCollector(window)
    # Or it would begin to measure the large pack's thousand disks.
    worths_of(window.session).pause()
    time_codex(size, window)
    # Twenty regiments are too long for a picture, so the larger lists have eight.
    time_sharing(size, window, min(times, 4))
    time_lessons(size, window)
    report(f"{size}: open a campaign", [shown(lambda: window.open_paths(example_files("campaign")[:1]))])
    time_ruling(size, window, times)
    dispose(window)
