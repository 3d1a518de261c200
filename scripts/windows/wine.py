"""Sets up Wine in the private Debian. On Arm it runs under Box64."""

import os

from windows import debian, dlls, runtime, tools
from windows.stages import run, stage

# What Wine loads for windows and fonts, what drives and watches them, and what Linux makes its own PDF with.
PACKAGES = (
    "libx11-6 libxext6 libxrender1 libxrandr2 libxi6 libxcursor1 libxfixes3 libxcomposite1 libxinerama1 "
    "libfreetype6 libfontconfig1 xvfb xauth xdotool openbox python3 fonts-liberation fonts-urw-base35 "
    "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
)
UNPACK_FOR_BOX64 = """
set -e
dpkg --add-architecture amd64
apt-get -qq update
apt-get -qq -o APT::Sandbox::User=root download \
    libwine:amd64 wine64:amd64 wine libz-mingw-w64 fonts-wine libunwind8:amd64 liblzma5:amd64
mkdir unpacked
for package in *.deb; do dpkg -x "$package" unpacked; done
cp -a unpacked/usr /
rm -r unpacked *.deb
printf '#!/bin/sh\\nexec box64 /usr/lib/wine/wineserver64 "$@"\\n' >/usr/lib/wine/wineserver
"""
# Qt imports these from Windows, and Wine 10 lacks all or part of them. They convert text in legacy encodings,
# which the app leaves to Python, and read the screen's colour profile.
LACKING = ("icuuc.dll", "mscms.dll")


def _stand_ins():
    """DLLs whose every function answers that it has nothing."""
    qt = runtime.locked_wheels() / "PySide6"

    def make(folder):
        imported = dlls.imports(qt / "Qt6Core.dll") | dlls.imports(qt / "plugins/platforms/qwindows.dll")
        for name in LACKING:
            functions = [
                f"__declspec(dllexport) void *{each.decode()}() {{ return 0; }}" for each in imported[name]
            ]
            (folder / "stand-in.c").write_text("\n".join(functions))
            run(*tools.ZIG_CC, "-shared", "stand-in.c", "-o", name, cwd=folder)

    return stage("wine-dlls", [LACKING, qt.parent.name, tools.zig_version()], make)


def install():
    """A folder that holds the DLLs to add to each prefix."""
    debian.install(*PACKAGES.split())
    if os.uname().machine == "x86_64":
        debian.install("wine", "wine64")
    else:
        debian.install("box64")
        unpack = ["flock", "/run/install.lock", "sh", "-c", UNPACK_FOR_BOX64]
        inputs = [UNPACK_FOR_BOX64, debian.root().stat().st_ino]
        stage("wine", inputs, lambda folder: run(*debian.inside(*unpack, cwd=folder)))

    return _stand_ins()
