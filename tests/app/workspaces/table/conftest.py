import pytest

from builder.app.ui.pictures import Pictures
from builder.app.workspaces.table.model.playback import Playback
from builder.app.workspaces.table.setup import seeds
from tests.app.driving import activate, click_button, settle
from tests.app.workspaces.table.playing import without_animation


@pytest.fixture(autouse=True)
def _known_start(monkeypatch):
    monkeypatch.setattr(Playback, "default_speed", 1.0)
    monkeypatch.setattr(seeds, "randbelow", lambda _: 7)


@pytest.fixture
def sandbox(window):
    click_button(window, "Sandbox")
    return without_animation(window.current)


@pytest.fixture
def pictures(qapp, catalogue):
    return Pictures(catalogue)


@pytest.fixture
def show_alone(qtbot):
    """Shows one widget as a window of its own, filled in from its controller."""

    def show_alone(widget, controller, size=(330, 600)):
        qtbot.addWidget(widget)
        widget.resize(*size)
        widget.show()
        activate(widget)
        controller.refresh()
        settle()
        return widget

    return show_alone
