"""Files that are senseless, or full of markup, through the commands that take them."""

import csv
import json
from xml.etree import ElementTree

import pytest

from builder.cli.commands import validate
from builder.cli.main import main
from builder.library.user_library import Library
from tests import senseless
from tests.app.driving import pdf_text
from tests.marked_up import MARKUP, TAG, use_markup, write_marked_up

PLAY = "--seed 1 --allow-illegal"
COMMANDS = {
    "armies": ["validate odd.json", "print odd.json -o out.html", f"battle odd.json orcs.json {PLAY}"],
    "scenarios": [
        "validate odd.json",
        "print odd.json -o out.html",
        f"battle empire.json orcs.json --scenario odd.json {PLAY}",
    ],
    "packs": ["validate odd.json", "print odd.json -o out.html"],
    "battles": ["replay odd.json", "print odd.json -o out.html"],
    "house_rules": ["print empire.json --print-and-play -o out.html", f"battle empire.json orcs.json {PLAY}"],
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, diskwars_home):
    """Runs a command, which may refuse but must not fail. Gives its exit code and what it said."""
    monkeypatch.chdir(tmp_path)
    for name in ("empire", "orcs"):
        (tmp_path / f"{name}.json").write_text(json.dumps(senseless.example(name)))

    def run(command):
        code, said = main(command.split()), "".join(capsys.readouterr())
        assert "Something went wrong" not in said, (diskwars_home / "diskwars.log").read_text()
        return code, said

    return run


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_senseless_file_works_or_gets_a_message(kind, run, tmp_path):
    for name, content in getattr(senseless, kind)().items():
        (tmp_path / "odd.json").write_text(json.dumps(content))
        if kind == "house_rules":
            Library().update_settings(rule_sets=[{"name": name, "changes": content}], house_rules=name)
        for command in COMMANDS[kind][: 1 if name in senseless.SLOW else None]:
            code, said = run(command)
            assert code != 2 or said.splitlines()[-1].startswith("diskwars: "), (name, command)
            assert "\x1b" not in said


def test_too_much_to_cut_out_is_refused(run, tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps(senseless.armies()["largest"]))
    code, said = run("print odd.json --print-and-play -o out.pdf")
    assert code == 2 and "at most 1,000 pieces" in said and not (tmp_path / "out.pdf").exists()


def test_an_unexpected_error_names_the_log(monkeypatch, capsys, diskwars_home):
    monkeypatch.setattr(validate, "run", lambda args: 1 / 0)
    assert main(["validate", "any"]) == 2
    log, said = diskwars_home / "diskwars.log", capsys.readouterr().err
    assert str(log) in said and "Traceback" not in said and "ZeroDivisionError" in log.read_text()


def test_markup_stays_text_in_every_output(run, tmp_path, caplog):
    library = Library()
    use_markup(library)
    write_marked_up(tmp_path, library.catalogue())
    armies, scenario = "empire.army.json orcs.army.json", "last-gun.scenario.json"
    for command in (
        *(f"print {armies} --cut-outs --layout {layout}" for layout in ("full", "compact", "tournament")),
        f"print {scenario} {armies}",
        "print finished.battle.json",
        "print renamed.pack.json",
        f"simulate {armies} --games 4 --jobs 1 --seed 1 -o out.csv",
    ):
        assert run(f"{command} -o out.html")[0] == 0
        html = (tmp_path / "out.html").read_text("utf-8")
        assert "&lt;u&gt;" in html and TAG not in html and "<img" not in html, command
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert any(MARKUP in cell for cell in cells) and not any(cell.startswith("=") for cell in cells)
    run(f"convert {scenario} -o out.svg")
    picture = ElementTree.parse(tmp_path / "out.svg").getroot()
    assert MARKUP in "".join(picture.itertext()) and not picture.findall(".//{*}u")
    run("print empire.army.json --layout compact -o out.pdf")
    assert MARKUP in pdf_text(tmp_path / "out.pdf")
    assert not [record for record in caplog.records if record.name == "weasyprint"]
