"""Collects Python's cyclic garbage on the UI thread, between events.

Left to itself, Python collects on whichever thread happens to allocate. A job's thread would then destroy Qt
objects that belong to the UI thread, which Qt forbids, and a frame could pause halfway for a full scan.
"""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

INTERVAL_MS = 100
# For each generation, as `gc.set_threshold` counts: new objects, then collections of the younger one.
THRESHOLDS = (2000, 10, 20)


class GarbageCollector(QTimer):
    """A timer that takes over from Python's automatic collection for as long as its owner lives."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        gc.disable()
        self._modules = 0
        self._collect()
        self.timeout.connect(self._collect)
        self.destroyed.connect(lambda: gc.enable())
        self.start(INTERVAL_MS)

    def _collect(self) -> None:
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            # Modules live to the end, and scanning them would cost a frame at each full collection.
            gc.freeze()
        elif due := [age for age, count in enumerate(gc.get_count()) if count > THRESHOLDS[age]]:
            gc.collect(max(due))
