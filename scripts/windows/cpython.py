"""CPython for Windows, from conda-forge."""

import asyncio
import json
import shutil
from pathlib import Path

from windows.stages import CACHE, stage
from windows.tools import PYTHON

VERSION = f"{PYTHON}.15"
NAME = "python" + PYTHON.replace(".", "")


async def _install(folder):
    import rattler

    records = await rattler.solve(["conda-forge"], [f"python={VERSION}"], platforms=["win-64", "noarch"])
    platform = rattler.Platform("win-64")
    await rattler.install(records, folder, cache_dir=CACHE / "conda", platform=platform, show_progress=False)


def fetch():
    """A whole conda environment, with each package's licences in `licences`."""

    def make(folder):
        asyncio.run(_install(folder))
        for file in folder.glob("conda-meta/*.json"):
            record = json.loads(file.read_bytes())
            texts = Path(record["extracted_package_dir"], "info/licenses")
            if texts.is_dir():
                shutil.copytree(texts, folder / "licences" / f"{record['name']}-{record['version']}")

    return stage("cpython", [VERSION], make)
