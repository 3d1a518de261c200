"""Collects Python's cyclic garbage on the UI thread, between events.

Left to itself, Python collects on whichever thread happens to allocate. A job's thread would then destroy Qt
objects that belong to the UI thread, which Qt forbids, and a frame could pause halfway for a full scan.
"""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

from builder.app.shell.jobs import any_running

INTERVAL_MS = 100
# For each generation, as `gc.set_threshold` counts: new objects, then collections of the younger one.
THRESHOLDS = (2000, 10, 20)
# A growth in memory blocks that is worth a full collection. One page of a PDF leaves about this many.
MANY_BLOCKS = 60_000


class GarbageCollector(QTimer):
    """A timer that takes over from Python's automatic collection for as long as its owner lives."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        gc.disable()
        self._blocks = sys.getallocatedblocks()
        self._freeze()
        self.timeout.connect(self._collect)
        self.destroyed.connect(lambda: gc.enable())
        self.start(INTERVAL_MS)

    def _freeze(self) -> None:
        # Modules live to the end, and scanning them would cost a frame at each full collection.
        self._modules = len(sys.modules)
        gc.freeze()

    def _collect(self) -> None:
        has_imported = self._modules != len(sys.modules)
        # Whatever is frozen is never collected, so that waits until no job holds its future garbage.
        if not any_running() and (has_imported or sys.getallocatedblocks() > self._blocks + MANY_BLOCKS):
            gc.collect()
            self._blocks = sys.getallocatedblocks()
            if has_imported:
                self._freeze()
        elif due := [age for age, count in enumerate(gc.get_count()) if count > THRESHOLDS[age]]:
            gc.collect(max(due))
