"""The licence texts of all that the installer carries, and the source that the LGPL asks us to offer."""

import re
import shutil
import tarfile
from importlib.metadata import distributions

from windows import cpython, debian, pango, runtime
from windows.stages import HERE

LEGAL = re.compile(r"licen[cs]e|copying|notice|authors|sboms", re.IGNORECASE)


def _copy_from_wheels(wheels, folder):
    for package in distributions(path=[str(wheels)]):
        texts = [file for file in package.files if LEGAL.search(str(file)) and file.suffix != ".py"]
        if not texts:
            raise SystemExit(f"The wheel of {package.name} has no licence text.")
        for file in texts:
            copy = folder.joinpath(f"{package.name}-{package.version}", *file.parts[1:])
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), copy)


def write(folder, version, archive):
    """Fills the installer's folder, and writes the archive of sources that its README names."""
    built, wheels = pango.build(), runtime.locked_wheels()
    shutil.copytree(cpython.fetch() / "licences", folder / "python")
    shutil.copytree(built / "licences", folder / "pango")
    shutil.copytree(debian.root() / "usr/share/common-licenses", folder / "common")
    _copy_from_wheels(wheels, folder / "packages")
    [qt] = distributions(name="pyside6-essentials", path=[str(wheels)])
    packages = "\n".join(f"    {file.stem}" for file in sorted(built.glob("sources/*.dsc")))
    text = (HERE / "licences.txt").read_text()
    text = text.format(version=version, qt=qt.version, sources=archive.name, debian=packages)
    (folder / "README.txt").write_text(text, newline="\r\n")
    with tarfile.open(archive, "w") as sources:
        sources.add(built / "sources", "sources")
        sources.add(HERE / "pango.sh", "pango.sh")
