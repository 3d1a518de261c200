import pytest
from filelock import FileLock

from builder import compiled
from builder.app.shell.engine_status import slow_engine_notice
from tests.app.driving import dialogs, menu, press, words


@pytest.fixture
def built(tmp_path, monkeypatch):
    """Where the compiled engine would be, in an app that started without it."""
    monkeypatch.setenv("DISKWARS_ENGINE", "")
    monkeypatch.setattr(compiled, "in_use", lambda: None)
    monkeypatch.setattr(compiled, "folder", lambda: tmp_path / "digest")
    monkeypatch.setattr(compiled, "lock_file", lambda: tmp_path / "lock")
    return tmp_path / "digest"


def test_the_reason_follows_the_compile(built, monkeypatch):
    assert "has not been compiled" in slow_engine_notice()
    with FileLock(compiled.lock_file()):
        assert "is being compiled" in slow_engine_notice()
    compiled.failure_note(built).write_text(compiled.NO_COMPILER)
    assert "no C compiler" in slow_engine_notice()
    built.mkdir()
    assert "start the app again" in slow_engine_notice()
    monkeypatch.setenv("DISKWARS_ENGINE", "source")
    assert "asked for" in slow_engine_notice()
    monkeypatch.setattr(compiled, "in_use", lambda: built)
    assert slow_engine_notice() == ""


def test_the_lab_says_so_and_keeps_up(window, built):
    press("Ctrl+Shift+L")
    assert "has not been compiled" in words(window.current)
    built.mkdir()
    press("Ctrl+Tab", "Ctrl+Tab")
    assert "start the app again" in words(window.current)
    assert "has not been compiled" not in words(window.current)


def test_about_says_so(window, built):
    def look(box):
        assert slow_engine_notice() in words(box)
        box.accept()

    with dialogs(look):
        menu(window, "Help", "About")
