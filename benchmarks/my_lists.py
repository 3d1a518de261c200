"""Launch and search figures with a thousand documents in the lists folder.

Run `python -m benchmarks.my_lists`. It uses the display if there is one, and a library of its own.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.app_speed import report, time_launch, timed

BATTLE = Path(__file__).parents[1] / "tests" / "formats" / "samples" / "skirmish.battle.json"


def fill_folder():
    """900 armies, a third of them tagged, 70 scenarios and 30 short battles."""
    from builder.formats.documents import read_document
    from builder.formats.json.documents import to_json
    from builder.library.documents.folder import DocumentFolder, logbook_beside
    from builder.library.examples import example_files
    from builder.library.user_library import Library

    library, rng = Library(), Random(1)
    folder = DocumentFolder(library).in_use()
    (folder / "logbooks").mkdir()
    armies = [read_document(path, library.catalogue()).document for path in example_files("army")]
    regiments = [regiment for army in armies for regiment in army.regiments]
    for number in range(900):
        army = rng.choice(armies)
        army = army.but(name=f"{army.name} {number}", regiments=rng.sample(regiments, 2))
        (path := folder / f"{number}.army.json").write_text(to_json(army), encoding="utf-8")
        if number % 3 == 0:
            logbook_beside(path).write_text(f'{{"tags": ["club {number % 7}"]}}')
    for number in range(70):
        shutil.copy(rng.choice(example_files("scenario")), folder / f"{number}.scenario.json")
    for number in range(30):
        shutil.copy(BATTLE, folder / f"{number}.battle.json")


def time_page():
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from builder.app.garbage_collector import GarbageCollector
    from tests.app.driving import dispose, open_window, settle, wait_for

    window = open_window()
    GarbageCollector(window)
    page, start = window.start_page, time.process_time()
    wait_for(lambda: not page.model.is_reading, 600)
    print(f"{'Reading them all, in the background':48} CPU {time.process_time() - start:.2f} s")

    def type_and_repaint(which):
        QTest.keyClick(page.bar.search, which)
        # Lays out and paints, but fires no timer: new pictures come later, one to a frame.
        for _ in range(3):
            QApplication.sendPostedEvents()

    def key(which):
        wait_for(lambda: not page.tiles.thumbnails.is_busy)
        settle()
        return timed(lambda: type_and_repaint(which))

    typed = ("karl", "greatswords", "club 3", "orc push", "star", "twin 12")
    keys = [each for words in typed for each in (*words, *[Qt.Key.Key_Backspace] * len(words))]
    report("A key in the search, with its repaint", [key(each) for each in keys])
    report("Looking at the folder again", [timed(page.model.rescan) for _ in range(10)])
    page.model.choose(page.model.shown)
    report("Deleting them all", [timed(lambda: page.commands.delete(page.model.chosen))])
    deleted = [each for each in page.model.index.documents.values() if each.whereabouts == "deleted"]
    report("Putting them all back", [timed(lambda: page.commands.put_back(deleted))])
    wait_for(lambda: not page.model.is_reading, 600)
    dispose(window)


def main():
    from PySide6.QtWidgets import QApplication

    with tempfile.TemporaryDirectory() as home:
        os.environ["DISKWARS_HOME"] = home
        time_launch("Launch with no documents")
        fill_folder()
        time_launch("Launch with a thousand, never read")
        app = QApplication([])
        time_page()
        time_launch("Launch with a thousand")
        app.quit()


if __name__ == "__main__":
    main()
