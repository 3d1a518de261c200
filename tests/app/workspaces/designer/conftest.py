import pytest

from tests.app.driving import press


@pytest.fixture
def designer(window):
    """A new scenario, with the focus on the field."""
    press("Ctrl+Shift+N")
    return window.current
