import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from builder.cli.main import COMMANDS, main
from builder.library.user_library import Library

LEGAL = """Army: Forge Guard
Player: Zoë
Karl Franz: Steam Tank, 2 swordsmen
Cards: Push, Rally
"""
ILLEGAL = "Grom the Paunch: River Troll, Rock Lobber\nCards: Push"
PROGRAM = [sys.executable, "-c", "import sys; from builder.cli.main import main; sys.exit(main())"]


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("entries").mkdir()
    Path("entries/legal.txt").write_text(LEGAL, "utf-8")
    Path("entries/illegal.txt").write_text(ILLEGAL, "utf-8")
    Path("unclear.txt").write_text("Tyrion\n2 militia")


@pytest.fixture
def run(capsys):
    def run(line, code=0):
        ended = main(line.split())
        out, err = capsys.readouterr()
        assert ended == code, out + err
        return json.loads(out) if "--json" in line and out else err if code == 2 and not out else out

    return run


def codes(result):
    return {error["code"] for error in result["errors"]}


def test_validate_one(run):
    result = run("validate entries/legal.txt --json")
    assert (result["legal"], result["errors"], result["command_cards"]) == (True, [], ["Push", "Rally"])
    assert result["regiments"] == [
        {"hero": "Karl Franz", "units": {"Steam Tank": 1, "Marienburg Swordsmen": 2}}
    ]
    assert "as Marienburg Swordsmen" in result["warnings"][0]["message"]
    assert "error [elite]" in run("validate entries/illegal.txt", 1)
    assert "could be Militia Archers or Militia Spearmen" in run("validate unclear.txt --json", 2)


def test_an_organiser_gets_one_table(run):
    rows = run("validate entries unclear.txt", 2).splitlines()[1:4]
    assert [row.split()[0] for row in rows] == ["FAIL", "PASS", "UNREADABLE"]
    assert [result["legal"] for result in run("validate entries/*.txt --json", 1)] == [False, True]


def test_what_was_agreed_overrides_the_list(run):
    assert codes(run("validate entries/legal.txt --json --regiments 2", 1)) == {"regiment-count"}
    assert codes(run("validate entries/legal.txt --json --format tournament", 1)) == {"regiment-count"}
    run("validate entries/legal.txt --format core")
    run("validate entries/legal.txt --race orcs", 1)


def test_armies_together_share_one_collection(run):
    both = "validate entries/legal.txt entries/legal.txt --json"
    run(f"{both} --collection")
    assert all(result["legal"] and result["shortages"] for result in run(f"{both} --together"))
    assert not any(result["shortages"] for result in run(f"{both} --together --boxes core=2"))


def test_catalogue(run):
    listed = run("catalogue --json")
    assert [len(section) for section in listed.values()] == [93, 44, 12, 6, 14]
    assert {"name": "Karl Franz", "race": "Empire", "points": 33}.items() <= listed["disks"][0].items()
    assert "Steam Tank" in run("catalogue tank --abilities")
    assert "Steam Tank" not in run("catalogue --race orcs")
    Library().update_settings(disabled_packs=["legions-of-darkness"])
    assert "Ikit Claw" not in run("catalogue")


def test_regiments(run):
    assert len(run("regiments karl franz --exact --json")) == 140
    assert "103 for Teclis" in run("regiments teclis --exact")


def test_examples_are_legal_and_a_changed_copy_is_kept(run):
    first = Path(run("examples new/folder --json")[0])
    run("validate new/folder")
    first.write_text("mine")
    run("examples new/folder")
    assert first.read_text() == "mine"


def test_convert_there_and_back(run):
    run("convert entries/legal.txt -o a.army.json")
    run("convert a.army.json -o a.bbcode")
    run("convert a.bbcode -o b.army.json")
    assert Path("a.army.json").read_bytes() == Path("b.army.json").read_bytes()


def test_many_lists_print_as_one_document(run):
    run("print entries -o all.pdf --format tournament --paper letter")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("all.pdf")]
    assert "River Troll" in pages[0]
    assert "Zoë" in pages[-1]
    run("print entries/legal.txt -o one.html")
    assert "Steam Tank" in Path("one.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("valdate", "Did you mean validate?"),
        ("validate", "required: FILE"),
        ("validate absent.txt", "absent.txt: It cannot be opened"),
        ("validate entries --regiments 0", "from 1 to 30"),
        ("validate entries --boxes cor", "not one of the boxes"),
        ("regiments carstein", "could be Isabella von Carstein or Mannfred von Carstein"),
        ("regiments huntsmen", "not a known hero"),
        ("convert entries/legal.txt -o entries/../entries/legal.txt", "also an input"),
        ("convert entries/illegal.txt -o a.docx", "must end in"),
        ("convert entries/illegal.txt -o absent/a.md", "Cannot save"),
        ("print entries/legal.txt -o entries/illegal.txt", "must end in .pdf"),
        ("open absent.txt", "no file"),
    ],
)
def test_a_wrong_call_gets_one_line(line, cause, run):
    [message] = run(line, 2).splitlines()
    assert cause in message
    assert Path("entries/legal.txt").read_text("utf-8") == LEGAL


@pytest.mark.parametrize("line", ["entries", "open entries"])
def test_a_folder_is_handed_to_the_window(line, run, monkeypatch):
    opened = []
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("builder.app.main.run", lambda paths, new_window: opened.extend(paths) or 0)
    run(line)
    assert opened == [Path("entries")]


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command, run, capsys):
    assert command in run("--help")
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: diskwars {command}" in capsys.readouterr().out


def test_no_command_or_a_bare_file_opens_the_app(run, monkeypatch):
    opened = []
    monkeypatch.setattr("builder.app.main.run", lambda paths, **_: opened.append(paths) or 0)
    run("")
    run("unclear.txt")
    assert opened == [[], [Path("unclear.txt")]]


def test_ctrl_c_ends_quietly(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builder.cli.commands.validate.run", interrupt)
    assert run("validate entries", 130) == ""


def test_standard_input_and_an_ascii_console():
    text = LEGAL.replace("Forge", "\x1b[2J鍛冶").encode()
    ascii_console = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*PROGRAM, "validate", "-"], input=text, env=ascii_console, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b" [2J?? Guard: legal")


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*PROGRAM, "catalogue"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_validate_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], "validate", "entries/illegal.txt"]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert "builder.army.checks" in imported
    assert not [name for name in ("PySide6", "weasyprint", "jinja2", "rapidfuzz") if name in imported]


@pytest.mark.parametrize(
    ("encoding", "shown"), [("cp1252", "“Zoë” -3 × ?"), ("cp437", '"Zoë" -3 x ?'), ("ascii", '"Zoe" -3 x ?')]
)
def test_a_console_that_lacks_a_sign_gets_the_nearest(encoding, shown, monkeypatch):
    Path("signs.txt").write_text("Army: “Zoë” −3 × 军\nTeclis", "utf-8")
    console = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console, encoding))
    assert main(["validate", "signs.txt"]) == 1
    assert console.getvalue().decode(encoding).startswith(shown)
