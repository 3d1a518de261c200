"""Set-up for scripts/run and scripts/test. It needs only a bare Python, which may be an old one."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"

# What Qt and WeasyPrint load, and the Debian or Ubuntu package that has it.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libICE.so.6": "libice6",
    "libSM.so.6": "libsm6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libpango-1.0.so.0": "libpango-1.0-0",
    "libpangoft2-1.0.so.0": "libpangoft2-1.0-0",
    "libharfbuzz-subset.so.0": "libharfbuzz-subset0",
}
# Languages that stand for their scripts, so that any name can be shown and printed.
FONTS = {
    "fonts-dejavu-core": {"en", "el", "ru"},
    "fonts-noto-core": {"am", "ar", "bn", "he", "hi", "ta", "th"},
    "fonts-noto-cjk": {"ja", "ko", "zh-cn"},
    "fonts-noto-color-emoji": {"und-zsye"},
}
# Pages are laid out for one typeface of each set. The system's default may be wider, and cost a page.
TYPEFACES = {
    "fonts-liberation": {"Arial", "Liberation Sans"},
    "fonts-urw-base35": {"Palatino Linotype", "Palatino", "P052"},
}


def say(message):
    print(message, file=sys.stderr, flush=True)


def succeeds(*command, **variables):
    """Keeps stdout and stdin for the program itself, whose output a script may be reading."""
    env = {**os.environ, **variables}
    return subprocess.call(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def output_of(*command):
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    except OSError:
        return ""


def missing_packages(libraries, fonts):
    """Takes what `ldconfig -p` prints, and the families and languages that `fc-list` does."""
    present, covered = set(libraries.split()), set(fonts.split("|"))
    missing = [package for library, package in LIBRARIES.items() if library not in present]
    missing += [package for package, needed in FONTS.items() if not needed <= covered]
    return missing + [package for package, families in TYPEFACES.items() if not families & covered]


def available(packages):
    """Older releases lack some, and asking for one would stop the rest."""
    return [package for package in packages if output_of("apt-cache", "showpkg", package).strip()]


def apt_install(packages):
    by_hand = "Install them as an administrator: apt-get install " + " ".join(packages)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        say("Some system packages are missing. " + by_hand)
        return False
    say("Installing system packages" + (" with sudo: " if sudo else ": ") + " ".join(packages))
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    succeeds(*apt, "update")
    installed = succeeds(*apt, "install", "-y", "--no-install-recommends", *available(packages))
    if not installed:
        say(
            "They could not be installed, so the window or PDFs may not work, and bots may be slow. "
            + by_hand
        )
    return installed


def is_debian():
    return sys.platform == "linux" and shutil.which("apt-get") is not None


def wants_compiled():
    return os.environ.get("DISKWARS_ENGINE", "").lower() != "source"


def missing_build_tools(compiler, has_headers):
    """Without them the engine runs from source, many times slower."""
    return ([] if compiler else ["gcc", "libc6-dev"]) + ([] if has_headers else ["python3-dev"])


def ensure_system_packages():
    """Says whether it has just installed what compiles the engine."""
    if not is_debian():
        return False
    missing = missing_packages(
        output_of("/sbin/ldconfig", "-p"), output_of("fc-list", "--format", "%{family[0]}|%{lang}|")
    )
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    tools = missing_build_tools(shutil.which("cc"), has_headers) if wants_compiled() else []
    missing += tools
    # This one only makes PDFs quicker, and older releases do not have it.
    if missing and (missing != ["libharfbuzz-subset0"] or available(missing)):
        return apt_install(missing) and bool(tools)
    return False


def ensure_uv():
    """Puts uv on the path: the user's own, or a copy kept in the checkout."""
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "bin")])
    if shutil.which("uv"):
        return
    python = sys.executable
    if not find_spec("pip"):
        if is_debian():
            apt_install(["python3-pip"])
            python = "/usr/bin/python3"
        else:
            succeeds(python, "-m", "ensurepip", "--user")
    say(f"Installing uv in {TOOLS}")
    succeeds(python, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(TOOLS), "uv")
    if not shutil.which("uv"):
        sys.exit("uv could not be installed. Install it yourself (pip install uv), then try again.")


def ensure_pango_on_macos():
    """Without Homebrew there is no PDF, and the app says so when one is asked for."""
    brew = shutil.which("brew")
    if sys.platform != "darwin" or not brew:
        return
    if not Path(brew).parent.with_name("lib").joinpath("libpangoft2-1.0.dylib").exists():
        say("Installing Pango, which makes PDFs, with Homebrew.")
        if not succeeds(brew, "install", "pango"):
            say("It could not be installed, so PDFs will not work. Try again with: brew install pango")


def python_in(programs):
    return str(programs / ("python.exe" if os.name == "nt" else "python"))


def opens_window(arguments):
    return not arguments or arguments[0] == "open" or Path(arguments[0]).exists()


def compile_in_background(command):
    """Gives way to the app, outlives it, and leaves what the compiler says in the checkout's build folder."""
    log = ROOT / "build" / "compile.log"
    log.parent.mkdir(exist_ok=True)
    if os.name == "nt":
        apart = {"creationflags": subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW}
    else:
        apart = {"start_new_session": True, "preexec_fn": lambda: os.nice(10)}
    with log.open("ab") as file:
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=file, stderr=file, **apart)


def prepare(*, tests=False, window=False):
    """Installs whatever is missing, and returns the folder of the environment's programs.

    Only a window does not wait for the engine to be compiled.
    """
    has_new_compiler = ensure_system_packages()
    ensure_pango_on_macos()
    ensure_uv()
    environment = ROOT / os.environ.get("UV_PROJECT_ENVIRONMENT", ".venv")
    options = [] if tests else ["--no-dev"]
    if environment.exists():
        options.append("--quiet")
    else:
        say(f"Installing the Python packages of uv.lock in {environment}")
    if not succeeds("uv", "sync", "--frozen", "--inexact", *options, DISKWARS_ENGINE="source"):
        sys.exit("The Python packages could not be installed: see uv's message above.")
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    if wants_compiled():
        command = [python_in(programs), str(ROOT / "scripts" / "compile_engine.py")]
        if window or tests or has_new_compiler:
            command.append("--again")
        if window:
            compile_in_background(command)
        else:
            succeeds(*command)
    return programs
