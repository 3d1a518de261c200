import pytest

from builder.app.workspaces.table import starters
from builder.app.workspaces.table.playback import Playback
from tests.app.driving import click_button
from tests.app.workspaces.table.playing import at_once


@pytest.fixture(autouse=True)
def _known_start(monkeypatch):
    monkeypatch.setattr(Playback, "usual_speed", 1.0)
    monkeypatch.setattr(starters, "new_seed", lambda: 7)


@pytest.fixture
def sandbox(window):
    click_button(window, "Sandbox")
    return at_once(window.current)
