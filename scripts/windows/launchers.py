"""The two programs that start the app, and their pictures."""

import shutil
import sys
from pathlib import Path

from bootstrap import ROOT

from windows import cpython, debian, tools
from windows.stages import HERE, output, run, stage

ICON_SIZES = (16, 20, 24, 32, 48, 64, 256)
# The icon on felt, at twice the size of the strip beside the installer's first and last pages.
DRAW_BANNER = (
    "rsvg-convert -b '#2f5237' --page-width 328 --page-height 628 --left 36 --top 70 -w 256 -h 256 app.svg"
    " | pngtopnm | ppmtobmp -quiet -bpp 24 >banner.bmp"
)
DRAW_ICON = "from builder.art.icons import app_icon_svg; print(app_icon_svg())"


def _draw(folder, svg):
    debian.install("librsvg2-bin", "icoutils", "netpbm")
    (folder / "app.svg").write_text(svg, "utf-8")
    for size in ICON_SIZES:
        run(
            *debian.inside("rsvg-convert", "-w", size, "-h", size, "app.svg", "-o", f"{size}.png", cwd=folder)
        )
    *small, large = (f"{size}.png" for size in ICON_SIZES)
    run(*debian.inside("icotool", "--create", "-o", "app.ico", *small, f"--raw={large}", cwd=folder))
    run(*debian.inside("bash", "-o", "pipefail", "-c", DRAW_BANNER, cwd=folder))


def build(version):
    """A folder that holds `app.ico`, `banner.bmp`, `windowed.exe` and `console.exe`."""
    svg = output(sys.executable, "-c", DRAW_ICON, cwd=ROOT)

    def make(folder):
        _draw(folder, svg)
        shutil.copy(HERE / "launcher.manifest", folder)
        resources = (HERE / "launcher.rc").read_text().replace("@VERSION@", version)
        (folder / "launcher.rc").write_text(resources.replace("@NUMBERS@", version.replace(".", ",")))
        sources = ["-municode", f'-DPYTHON_DLL=L"{cpython.NAME}.dll"', HERE / "launcher.c", "launcher.rc"]
        run(*tools.ZIG_CC, *sources, "-o", "console.exe", cwd=folder)
        run(
            *tools.ZIG_CC, *sources, "-DWINDOWED", "-Wl,--subsystem,windows", "-o", "windowed.exe", cwd=folder
        )

    return stage(
        "launchers",
        [svg, version, cpython.NAME, tools.zig_version(), Path(__file__), *sorted(HERE.glob("launcher.*"))],
        make,
    )
