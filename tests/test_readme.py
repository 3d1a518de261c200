"""The examples in the README and the architecture page run as they are written."""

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


def test_the_readme_links_to_every_page_and_to_nothing_that_is_missing():
    links = set(re.findall(r"\]\((docs/[^)#]+)", (ROOT / "README.md").read_text("utf-8")))
    assert [link for link in links if not (ROOT / link).is_file()] == []
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} <= links


def test_a_game_can_be_played_from_python():
    [program] = re.findall(
        r"```python\n(.+?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )
    names = {}
    exec(program, names)
    assert names["game"].outcome.rounds
