import gc

import pytest
from PySide6.QtCore import QObject

from builder.app.workspaces.table.model.aids.sliced_task import SlicedTask
from tests.app.driving import settle, wait_for


@pytest.mark.parametrize("is_last_slice", [False, True])
def test_a_task_whose_owner_is_collected_during_a_slice_ends_quietly(qtbot, is_last_slice):
    owners, results = [QObject()], []
    owners[0].cycle = owners[0]
    task = SlicedTask(owners[0])

    def work():
        owners.clear()
        gc.collect()
        while not is_last_slice:
            yield

    task.start(work(), results.append)
    wait_for(lambda: not owners)
    settle()
    assert not results and not task.is_busy
