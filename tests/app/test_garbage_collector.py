import gc
import sys
import threading
import weakref

from PySide6.QtCore import QObject

from builder.app.garbage_collector import GarbageCollector
from builder.app.shell.jobs import Job
from tests.app.driving import dispose, open_window, wait_for


def test_garbage_that_a_job_stirs_up_is_destroyed_on_the_ui_thread(qtbot):
    window = open_window()
    GarbageCollector(window)
    threads, heap = [], []
    forgotten = QObject()
    forgotten.itself = forgotten
    weakref.finalize(forgotten, lambda: threads.append(threading.current_thread()))
    del forgotten
    job = Job(window, lambda _: heap.extend([] for _ in range(100_000)))
    job._thread.join()
    wait_for(lambda: threads)
    assert threads == [threading.main_thread()]
    dispose(window)
    gc.unfreeze()
    assert gc.isenabled()


def test_what_a_job_holds_while_it_imports_is_still_collected_after_it(qtbot, monkeypatch):
    window = open_window()
    collector, may_end = GarbageCollector(window), threading.Event()
    page = QObject()
    page.itself = page
    watched, held = weakref.ref(page), [page]
    del page
    job = Job(window, lambda _: (may_end.wait(), held.clear()))
    monkeypatch.setitem(sys.modules, "newly_imported", gc)
    collector.timeout.emit()
    may_end.set()
    wait_for(lambda: not job.running)
    collector.timeout.emit()
    assert watched() is None
    dispose(window)
    gc.unfreeze()
