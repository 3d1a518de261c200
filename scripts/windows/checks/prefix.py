"""A fresh Wine prefix: a Windows of one user's own."""

import os
import shutil
import subprocess
from pathlib import Path

WINE = "/usr/lib/wine/wine64"
SERVER = "/usr/lib/wine/wineserver"
EMULATOR = [] if os.uname().machine == "x86_64" else ["box64"]
FONTS = ("truetype/liberation/LiberationSans-*.ttf", "opentype/urw-base35/P052-*.otf")
PATIENCE_SECONDS = 900


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Prefix:
    def __init__(self, folder, user):
        self.windows = folder / "drive_c/windows"
        self.home = folder / "drive_c/users" / user
        self.installed = self.home / "AppData/Local/Programs/Diskwars Builder"
        self.program = self.installed / "Diskwars Builder.exe"
        self.library = self.home / "AppData/Local/diskwars-builder"
        self.documents = self.home / "Documents"
        self._variables = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY", "LANG")} | {
            "USER": user,
            "HOME": str(folder),
            "WINEPREFIX": str(folder),
            "WINELOADER": WINE,
            "WINESERVER": SERVER,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d;mscms=n",
            "BOX64_LOG": "0",
            "BOX64_NOBANNER": "1",
        }
        self._folder = folder

    def __enter__(self):
        system = self.windows / "system32"
        system.mkdir(parents=True)
        shutil.copy("/usr/x86_64-w64-mingw32/lib/zlib1.dll", system)
        subprocess.run([SERVER, "-p"], env=self._variables, check=True)
        # Wine's services stay, and would keep a pipe open.
        self.start("wineboot", "--init", cwd=self._folder).wait(PATIENCE_SECONDS)
        for file in Path(os.environ["WINE_DLLS"]).glob("*.dll"):
            shutil.copy(file, system)
        for pattern in FONTS:
            for file in Path("/usr/share/fonts").glob(pattern):
                shutil.copy(file, self.windows / "Fonts")
        return self

    def __exit__(self, *_):
        subprocess.run([SERVER, "-k"], env=self._variables)

    def start(self, program, *arguments, cwd=None, variables=None, **options):
        if isinstance(program, Path) and program.is_relative_to(self.windows.parent):
            program = "C:\\" + "\\".join(program.relative_to(self.windows.parent).parts)
        command = [*EMULATOR, WINE, *map(str, (program, *arguments))]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | options
        return subprocess.Popen(
            command, cwd=cwd or self.documents, env=self._variables | (variables or {}), **streams
        )

    def run(self, *command, code=0, **options):
        """What it prints, once it has ended with that code."""
        pipes = {
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "encoding": "utf-8",
            "errors": "replace",
        }
        process = self.start(*command, **pipes, **options)
        said, complaints = process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == code, said + complaints
        assert "Fontconfig" not in complaints
        return said

    def diskwars(self, *arguments, **options):
        return self.run(self.installed / "bin/diskwars.exe", *arguments, **options)

    def install(self, code=0):
        self.run(os.environ["SETUP"], "/S", code=code)
