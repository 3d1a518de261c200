import json
import shutil
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.model.pack import Pack


@pytest.fixture
def errata(catalogue):
    """A library in which Huntsmen have been corrected."""

    def errata(name, **changes):
        disks = [catalogue.disks["huntsmen"].but(**changes)]
        return catalogue.with_packs(Pack(id="errata", name=name, disks=disks))

    return errata


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command among the samples."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "samples", tmp_path / "samples"))

    def run(line, code=0):
        ended, said = main(line.split()), capsys.readouterr()
        assert ended == code, said
        return json.loads(said.out) if "--json" in line else said.out

    return run
