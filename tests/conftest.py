import os

import pytest

from builder.model.catalogue import shipped_catalogue

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":
    # There, the offscreen platform finds no fonts by itself.
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")


@pytest.fixture(autouse=True)
def diskwars_home(tmp_path_factory, monkeypatch):
    """An empty user folder, so that no test reads or changes real settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DISKWARS_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def _brief_reviews(monkeypatch):
    """A whole review takes a dozen seconds of CPU."""
    monkeypatch.setattr("builder.battles.review.reviewer.USUAL_BUDGET", 20_000)


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISKWARS_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield


@pytest.fixture(scope="session")
def catalogue():
    return shipped_catalogue()


def pytest_make_parametrize_id(val, argname):
    """pytest puts a test's name in the environment, where Windows allows only 32,767 characters."""
    return f"long {argname}" if isinstance(val, str | bytes) and len(val) > 1000 else None
