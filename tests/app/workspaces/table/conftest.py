import pytest

from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.setup import seeds
from tests.app.driving import click_button
from tests.app.workspaces.table.playing import at_once


@pytest.fixture(autouse=True)
def _known_start(monkeypatch):
    monkeypatch.setattr(Playback, "default_speed", 1.0)
    monkeypatch.setattr(seeds, "randbelow", lambda _: 7)


@pytest.fixture
def sandbox(window):
    click_button(window, "Sandbox")
    return at_once(window.current)
