"""A start from the desktop that fails shows a message and leaves a log."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from builder.cli.windowed import LOG_NAME

START = """
import json, sys
from builder.cli import windowed
windowed.show_message = lambda text: print(json.dumps(text))
sys.modules.update(dict.fromkeys(sys.argv.pop(1).split()))
sys.exit(windowed.main())
"""


def message_from(broken_library, *files):
    done = subprocess.run([sys.executable, "-c", START, broken_library, *files], capture_output=True)
    assert (done.returncode, done.stderr) == (2, b"")
    return json.loads(done.stdout)


def test_a_missing_file_is_named(diskwars_home):
    assert "-gone.army.json" in message_from("", "-gone.army.json")
    assert "-gone.army.json" in (diskwars_home / LOG_NAME).read_text("utf-8")


@pytest.mark.parametrize("library", ["PySide6", "pydantic"])
def test_a_broken_library_is_named(library, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    reason, log = message_from(library).split("This is written down in ")
    assert library in reason and library in Path(log).read_text("utf-8")
