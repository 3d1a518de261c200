"""Pango and what it needs, cross-compiled for Windows from Debian's source packages."""

from windows import debian
from windows.stages import HERE, run, stage

TOOLS = (
    "g++-mingw-w64-ucrt64 meson ninja-build cmake make gcc libc6-dev pkgconf gperf dpkg-dev xz-utils "
    "python3-packaging autoconf automake libtool libltdl-dev"
)


def build():
    """A folder that holds `bin`, with the DLLs, `licences` and `sources`."""
    recipe = HERE / "pango.sh"

    def make(folder):
        debian.install(*TOOLS.split())
        run(*debian.inside("bash", recipe, cwd=folder))

    return stage("pango", [recipe], make)
