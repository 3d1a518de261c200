import pytest

from builder.app.shell import jobs, worths
from tests.app.driving import dispose, open_window, press


@pytest.fixture(autouse=True)
def _no_games_in_the_background(monkeypatch):
    """Measuring worth again after a change of data takes minutes. A test that wants it shortens these."""
    for delay in ("BACKGROUND_DELAY", "URGENT_DELAY"):
        monkeypatch.setattr(worths, delay, 3_600_000)


@pytest.fixture(autouse=True)
def _no_review_unless_asked_for(monkeypatch):
    monkeypatch.setattr("builder.app.workspaces.table.model.game_review.START_DELAY", 3_600_000)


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
