import pytest

from tests.app.driving import press


@pytest.fixture
def workshop(window):
    press("Ctrl+Shift+K")
    return window.current
