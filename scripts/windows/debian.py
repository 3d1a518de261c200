"""A private Debian 13, which has the compiler that matches CPython's C library, and a recent Wine."""

import atexit
import os
import shutil
import sys
from functools import cache
from pathlib import Path

from bootstrap import ROOT, apt_install, is_debian, say

from windows.stages import CACHE, JOBS, output, run, stage

SUITE = "trixie"
# A mount namespace of its own, so that nothing stays mounted however the command ends.
ENTER = """
root=$1 cache=$2 checkout=$3; shift 3
for folder in /dev /proc /sys "$cache" "$checkout"; do
    mkdir -p "$root$folder" && mount --rbind "$folder" "$root$folder" || exit
done
exec chroot "$root" "$@"
"""


def require_root():
    if not is_debian() or os.geteuid() != 0:
        sys.exit("This runs on Debian, and as root, since it enters a private copy of Debian 13.")
    atexit.register(_give_back)


def _give_back():
    """What root has made in the checkout goes to the checkout's owner, who must still be able to use it."""
    made = [ROOT / name for name in (".tools", "build", "dist") if (ROOT / name).exists()]
    if made:
        run("chown", "--recursive", f"--reference={ROOT}", *made)


def mirror():
    """The Debian mirror that this system uses."""
    ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    if not output(*ask):
        run("apt-get", "-qq", "update")
    return output(*ask).split()[0]


def _bootstrap(folder):
    if not shutil.which("debootstrap"):
        apt_install(["debootstrap", "debian-archive-keyring"])
    run("unshare", "--mount", "debootstrap", "--variant=minbase", SUITE, folder, mirror(), stdout=sys.stderr)
    (folder / "etc/apt/sources.list").write_text(
        "".join(f"{kind} {mirror()} {SUITE} main\n" for kind in ("deb", "deb-src"))
    )
    (folder / "etc/dpkg/dpkg.cfg.d/scratch").write_text("force-unsafe-io\n")


@cache
def root():
    folder = stage("debian", [SUITE], _bootstrap)
    for file in ("/etc/hosts", "/etc/resolv.conf"):
        shutil.copy(file, folder / "etc")
    return folder


def inside(*command, cwd="/", **variables):
    """The command line that runs a command in there. The cache and the checkout keep their paths."""
    path = "/usr/local/bin:/usr/sbin:/usr/bin"
    variables = {"PATH": path, "HOME": "/root", "LANG": "C.UTF-8", "JOBS": JOBS, **variables}
    variables.update({name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")})
    env = ["env", "-i", f"--chdir={cwd}", *(f"{name}={value}" for name, value in variables.items())]
    words = ["unshare", "--mount", "sh", "-c", ENTER, "enter", root(), CACHE, ROOT, *env, *command]
    return [str(word) for word in words]


def install(*packages):
    missing = [
        name for name in packages if not any(Path(root(), "var/lib/dpkg/info").glob(f"{name}[.:]*list"))
    ]
    if missing:
        say("Installing in the private Debian: " + " ".join(missing))
        apt = ["flock", "/run/install.lock", "apt-get", "-qq"]
        run(*inside(*apt, "update"))
        options = ["install", "-y", "--no-install-recommends"]
        run(*inside(*apt, *options, *missing, DEBIAN_FRONTEND="noninteractive"), stdout=sys.stderr)
