import pytest
from PySide6.QtWidgets import QLabel

from builder.app.ui.widgets import label
from tests.app.random_user import RandomUser, markup_in_force
from tests.marked_up import MARKUP, use_markup, write_marked_up


@pytest.mark.parametrize("first", ["empire", "last-gun", "unfinished"])
def test_random_use_raises_no_error_and_markup_stays_text(window, tmp_path, first):
    use_markup(window.session.library)
    window.session.reload_catalogue()
    window.open_paths([write_marked_up(tmp_path, window.session.catalogue)[first]])
    assert not list(markup_in_force(window))
    user = RandomUser(window, tmp_path, first)
    assert user.run(60) == [] and user.visits.total() >= 60


def test_the_random_user_notices_errors_and_markup(window, tmp_path, monkeypatch):
    label(MARKUP).setParent(window)
    assert not list(markup_in_force(window))
    QLabel(MARKUP, window)
    monkeypatch.setattr(RandomUser, "_act", lambda *_: 1 / 0)
    markup, error = sorted(RandomUser(window, tmp_path, 0).run(9), key=lambda fault: "Zero" in fault)
    assert "Markup acts in a label" in markup and "ZeroDivisionError" in error
