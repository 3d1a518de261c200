import json
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from builder import compiled

ROOT = Path(__file__).parents[2]
SHIPPED = ("builder", "data", "docs", "schemas", "templates")


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout, so that building leaves nothing behind in it."""
    copy = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", "_compiled")
        )
    for file in [ROOT / "pyproject.toml", ROOT / "setup.py", *ROOT.glob("*.md")]:
        shutil.copy(file, copy)
    return copy


@pytest.mark.skipif(not (shutil.which("uv") and shutil.which("git")), reason="needs uv and git")
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_is_whole_and_works_outside_the_checkout(way, source, tmp_path, monkeypatch):
    """The wheel takes the checkout's compiled engine, if it has one. The git install has no compiler."""
    wanted = [file.relative_to(source) for name in SHIPPED for file in (source / name).rglob("*.*")]
    monkeypatch.setenv("CC", "no-such-compiler")
    has_compiled = way == "wheel" and compiled.in_use()
    if has_compiled:
        shutil.copytree(compiled.folder(), compiled.folder(source / "builder"))
    uv_options = ["--no-build-isolation", "--no-cache", "--python", sys.executable]
    if way == "wheel":
        call("uv", "build", *uv_options, "--wheel", "--out-dir", tmp_path, source)
        [package] = tmp_path.glob("*.whl")
    else:
        author = [
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
            call("git", *arguments, cwd=source)
        package = f"git+{source.as_uri()}"
    site = tmp_path / "site"
    call("uv", "pip", "install", *uv_options, "--no-deps", "--target", site, package, cwd=tmp_path)
    homes = {file: site if file.parts[0] == "builder" else site / "builder" for file in wanted}
    assert [file for file, home in homes.items() if not (home / file).exists()] == []

    # -S keeps the editable install out of reach, while the path still lends its libraries.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    diskwars = [sys.executable, "-S", next((site / "bin").glob("diskwars*"))]
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": path}}
    example = call(*diskwars, "examples", "out", **outside).splitlines()[0]
    call(*diskwars, "print", example, "-o", "roster.pdf", **outside)
    name = json.loads((tmp_path / example).read_bytes())["name"]
    assert name in PdfDocument((tmp_path / "roster.pdf").read_bytes())[0].get_textpage().get_text_bounded()
    notes = [note.read_text("utf-8") for note in site.glob("builder/_compiled/*/*.failed")]
    assert notes == ([] if has_compiled or compiled.wants_source() else [compiled.NO_COMPILER])
    assert ("compiled" in call(*diskwars, "--version", **outside)) == bool(has_compiled)
    assert '"winner"' in call(*diskwars, "battle", example, example, "--json", **outside)


def test_only_a_window_does_not_wait_for_the_engine_to_be_compiled():
    opens_window = runpy.run_path(str(ROOT / "scripts" / "bootstrap.py"))["opens_window"]
    assert all(map(opens_window, ([], ["open"], ["open", "a.txt"], [__file__], [str(ROOT)])))
    assert not any(map(opens_window, (["simulate", __file__], ["--version"])))


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_the_macos_starter_passes_its_arguments_to_the_first_python(tmp_path):
    python = tmp_path / "Ann's tools" / "python3"
    python.parent.mkdir()
    python.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o755)
    env = os.environ | {"PATH": f"{python.parent}:/usr/bin:/bin"}
    said = call(ROOT / "scripts" / "run.command", "my list.txt", env=env, cwd=tmp_path)
    assert said.splitlines() == [str(ROOT / "scripts" / "run"), "my list.txt"]


def test_set_up_asks_only_for_what_is_missing():
    bootstrap = runpy.run_path(str(ROOT / "scripts" / "bootstrap.py"))
    libraries = "\n".join(f"\t{name} (libc6) => /lib/{name}" for name in bootstrap["LIBRARIES"])
    languages = "|".join(language for needed in bootstrap["FONTS"].values() for language in needed)
    missing = bootstrap["missing_packages"]
    fonts = f"{languages}|Arial|P052"
    assert missing(libraries, fonts) == []
    assert missing(libraries.replace("EGL", ""), fonts.replace("ko", "")) == ["libegl1", "fonts-noto-cjk"]
    assert missing(libraries, f"{languages}|Noto Sans") == ["fonts-liberation", "fonts-urw-base35"]
    tools = bootstrap["missing_build_tools"]
    assert tools("/usr/bin/cc", True) == [] and tools("/usr/bin/cc", False) == ["python3-dev"]
    assert "gcc" in tools(None, True)
