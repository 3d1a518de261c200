import subprocess
import sys

import pytest

from windows.checks.prefix import Prefix


@pytest.fixture(scope="session", autouse=True)
def _window_manager():
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        yield
        manager.terminate()


@pytest.fixture(scope="module", params=["Ann Smith", "Иван"], ids=["space", "cyrillic"])
def pc(request, tmp_path_factory):
    """A fresh Windows with the app installed, and the examples in the user's documents."""
    with Prefix(tmp_path_factory.mktemp("pc"), request.param) as prefix:
        prefix.install()
        prefix.diskwars("examples", ".")
        yield prefix


@pytest.fixture
def linux(pc, tmp_path):
    """Runs a command on Linux, in the same folder and with the same fonts."""
    fonts = (pc.installed / "runtime/pango/etc/fonts/fonts.conf").read_text()
    fonts = fonts.replace("WINDOWSFONTDIR", str(pc.windows / "Fonts"))
    (tmp_path / "fonts.conf").write_text(fonts.replace("LOCAL_APPDATA_FONTCONFIG_CACHE", str(tmp_path)))
    variables = [f"FONTCONFIG_FILE={tmp_path}/fonts.conf", f"DISKWARS_HOME={tmp_path}"]

    def diskwars(*arguments):
        command = ["env", *variables, sys.executable, "-m", "builder", *arguments]
        return subprocess.check_output(command, cwd=pc.documents, text=True)

    return diskwars
