import pytest

from builder.app.shell import jobs
from tests.app.driving import dispose, open_window, press


@pytest.fixture
def window(qtbot):
    """The main window at 1280 × 720, with an empty library. An error in any slot fails the test."""
    made = open_window()
    yield made
    jobs.stop_all()
    dispose(made)


@pytest.fixture
def army(window):
    """The workspace of a new army, with the focus in its search box."""
    press("Ctrl+N")
    return window.current
