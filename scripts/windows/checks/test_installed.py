"""The installed app does its main jobs. These run in order, since the last ones upgrade and remove it."""

import json
from signal import SIGKILL

import pytest
from PIL import ImageChops
from pypdfium2 import PdfDocument

from builder.battles.session import Session
from builder.formats.documents import read_document, write_document
from builder.model.catalogue import shipped_catalogue
from windows.checks import screen
from windows.checks.prefix import PATIENCE_SECONDS

EMPIRE, ORCS = "empire.army.json", "orcs.army.json"
APP = "Diskwars Builder$"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\DiskwarsBuilder"
START_MENU = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Diskwars Builder.lnk"
READ_PATH = "from winreg import *; print(QueryValueEx(OpenKey(HKEY_CURRENT_USER, 'Environment'), 'Path')[0])"
# More than the thousand characters at which NSIS would cut it short.
LONG_PATH = ";".join(rf"C:\Tools\Number {number}" for number in range(80))


def content(pc, name):
    return json.loads((pc.documents / name).read_bytes())


def pages(path):
    return [page.render(scale=1.5).to_pil() for page in PdfDocument(path.read_bytes())]


def texts(path):
    return [page.get_textpage().get_text_bounded() for page in PdfDocument(path.read_bytes())]


def user_path(pc):
    return pc.diskwars("-P", "-c", READ_PATH).strip()


@pytest.fixture
def app(pc):
    """The app, started with an army as a double click would. It must quit without having logged an error."""
    process = pc.start(pc.program, EMPIRE)
    try:
        screen.wait_for_window(content(pc, EMPIRE)["name"])
        yield process
        screen.wait_for(lambda: process.poll() is not None, lambda: screen.press("ctrl+q", APP))
    finally:
        process.kill()
    # On a busy machine, Wine kills a process that has ended for Windows but is slow to leave Linux.
    assert process.returncode in (0, -SIGKILL) and not (pc.library / "diskwars.log").exists()


def test_it_is_on_the_path_in_the_start_menu_and_among_the_installed_apps(pc):
    assert "compiled engine" in pc.run("cmd", "/c", "diskwars --version")
    assert (pc.home / START_MENU).is_file()
    assert "Diskwars Builder" in pc.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayName")
    for text in (
        "README.txt",
        "common/LGPL-3",
        "pango/glib2.0.txt",
        "python/python-*/LICENSE",
        "packages/weasy*/*",
    ):
        assert any((pc.installed / "licences").glob(text)), text


def test_another_python_cannot_disturb_it(pc):
    (pc.documents / "json.py").write_text("raise SystemExit(9)")
    other = {"PYTHONPATH": ".", "PYTHONHOME": r"C:\Python27"}
    assert json.loads(pc.diskwars("validate", EMPIRE, "--json", variables=other))["legal"]
    (pc.documents / "json.py").unlink()


def test_validate_has_its_exit_codes(pc):
    (pc.documents / "список.txt").write_text("Karl Franz\r\n9x Steam Tank\r\n", "utf-16")
    assert not json.loads(pc.diskwars("validate", "список.txt", "--json", code=1))["legal"]
    pc.diskwars("validate", "missing.txt", code=2)
    assert content(pc, ORCS)["name"] in pc.diskwars("validate", "*.army.json")


def test_a_roster_is_the_same_as_on_linux(pc, linux):
    pc.diskwars("print", EMPIRE, "-o", "windows.pdf")
    linux("print", EMPIRE, "-o", "linux.pdf")
    ours, theirs = pages(pc.documents / "windows.pdf"), pages(pc.documents / "linux.pdf")
    ours[0].save(screen.PICTURES / f"{pc.home.name} roster.png")
    assert "Karl Franz" in texts(pc.documents / "windows.pdf")[0]
    assert [ImageChops.difference(*pair).getbbox() for pair in zip(ours, theirs, strict=True)] == [
        None
    ] * len(ours)


def test_a_long_pdf_is_made_by_workers(pc):
    names = [f"Entry {number:02}" for number in range(22)]
    (pc.documents / "entries").mkdir()
    for name in names:
        (pc.documents / "entries" / f"{name}.army.json").write_text(
            json.dumps(content(pc, EMPIRE) | {"name": name})
        )
    pc.diskwars("print", "entries", "--layout", "compact", "-o", "long.pdf")
    whole = "".join(texts(pc.documents / "long.pdf"))
    assert sorted(names, key=whole.index) == names


def test_workers_play_the_same_games_as_linux(pc, linux):
    command = ["simulate", EMPIRE, ORCS, "--games", "40", "--seed", "7", "--jobs", "2", "--json"]
    ours, theirs = json.loads(pc.diskwars(*command)), json.loads(linux(*command))
    assert (ours["games"], ours["wins"], ours["actions"]) == (40, theirs["wins"], theirs["actions"])


def test_the_preview_saves_a_pdf(pc, app):
    screen.screenshot(f"{pc.home.name} army")
    screen.press("ctrl+p", APP)
    # Enter does nothing until the pages are there.
    screen.wait_for(lambda: screen.windows("^Save PDF"), lambda: screen.press("Return", "^Roster"))
    saved = pc.documents / f"{content(pc, EMPIRE)['name']}.pdf"
    screen.wait_for(saved.exists, lambda: screen.press("Return", "^Save PDF"))
    screen.dismiss("^Save PDF")
    screen.screenshot(f"{pc.home.name} preview")
    screen.dismiss("^Roster")
    assert "Karl Franz" in texts(saved)[0]


def test_a_battle_opens_in_the_running_window_and_bots_finish_it_as_on_linux(pc, app, linux):
    linux("battle", EMPIRE, ORCS, "--seed", "3", "-o", "whole.battle.json")
    whole = Session.resume(read_document(pc.documents / "whole.battle.json", shipped_catalogue()).document)
    unfinished = whole.take_over(whole.last_step - 8).record()
    write_document(pc.documents / "битва.battle.json", unfinished, shipped_catalogue())
    assert pc.start(pc.program, "битва.battle.json").wait(PATIENCE_SECONDS) == 0
    screen.wait_for(
        lambda: content(pc, "битва.battle.json").get("result"), lambda: screen.press("space ctrl+s", APP)
    )
    screen.screenshot(f"{pc.home.name} table")
    assert content(pc, "битва.battle.json")["steps"] == content(pc, "whole.battle.json")["steps"]


def test_it_is_not_upgraded_while_it_runs(pc, app):
    pc.install(code=2)
    assert "compiled engine" in pc.diskwars("--version")


@pytest.mark.parametrize(
    ("lost", "log"),
    [
        ("Lib/site-packages/PySide6/Qt6Gui.dll", "AppData/Local/diskwars-builder/console.log"),
        ("Lib/encodings", "AppData/Local/Temp/diskwars-start.log"),
        ("zlib.dll", "AppData/Local/Temp/diskwars-start.log"),
    ],
)
def test_a_start_that_fails_shows_a_message_and_leaves_a_log(pc, lost, log):
    file, log = pc.installed / "runtime" / lost, pc.home / log
    log.unlink(missing_ok=True)
    aside = file.rename(file.with_name("aside"))
    try:
        process = pc.start(pc.program)
        screen.wait_for_window(f"^{APP}")
        screen.screenshot(f"{pc.home.name} without {file.name}")
        screen.wait_for(lambda: process.poll() is not None, lambda: screen.press("Return", APP))
    finally:
        aside.rename(file)
    assert process.returncode and log.read_bytes().strip()


def test_an_upgrade_replaces_the_program_and_keeps_the_library(pc):
    stale = pc.installed / "runtime/Lib/site-packages/builder/of_an_older_version.py"
    stale.touch()
    settings, path = (pc.library / "settings.json").read_bytes(), f"{LONG_PATH};{user_path(pc)}"
    pc.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/d", path, "/f")
    pc.install()
    assert not stale.exists() and (pc.library / "settings.json").read_bytes() == settings
    assert user_path(pc) == path and "compiled engine" in pc.diskwars("--version")


def test_uninstalling_leaves_only_the_library(pc):
    settings = (pc.library / "settings.json").read_bytes()
    # It starts a copy of itself, and ends at once.
    pc.start(pc.installed / "uninstall.exe", "/S")
    screen.wait_for(lambda: pc.start("reg", "query", UNINSTALL_KEY).wait())
    assert not pc.installed.exists() and not (pc.home / START_MENU).exists()
    assert pc.run("reg", "query", r"HKCU\Environment", "/v", "Path").strip().endswith(f" {LONG_PATH}")
    assert "Diskwars" not in pc.run("reg", "query", r"HKCU\Software\Classes", "/s")
    assert (pc.library / "settings.json").read_bytes() == settings
