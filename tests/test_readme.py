"""The examples in the README and the developer's guide run as they are written."""

import re
import shlex
from pathlib import Path

from builder.cli.main import main

ROOT = Path(__file__).parents[1]


def test_the_commands_in_the_readme_work(tmp_path, monkeypatch):
    commands = re.findall(r"^diskwars (.+)$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    monkeypatch.chdir(tmp_path)
    assert [main(shlex.split(command.replace("1000", "10"))) for command in commands] == [0] * 5
    assert (tmp_path / "roster.pdf").read_bytes().startswith(b"%PDF")


def linked_from(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*/*.md")]
    assert [link for page in pages for link in linked_from(page) if not link.exists()] == []


def test_the_readme_lists_the_manual_and_the_guide_lists_its_own_pages():
    assert set(ROOT.glob("docs/manual/*.md")) <= linked_from(ROOT / "README.md")
    contents = ROOT / "docs/development/index.md"
    assert set(ROOT.glob("docs/development/*.md")) - {contents} <= linked_from(contents)


def test_one_game_and_many_can_be_played_from_python(capsys):
    guide = (ROOT / "docs/development/python.md").read_text("utf-8")
    one, many, *_ = re.findall(r"```python\n(.+?)```", guide, re.DOTALL)
    names = {}
    exec(one, names)
    assert names["game"].outcome.rounds
    exec(many.replace("games=200", "games=8"), names)
    assert names["simulation"].done == 8
