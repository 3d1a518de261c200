import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from builder.army.collection import shortages
from builder.cli.main import main
from builder.formats.documents import read_document, write_document
from builder.lab.even_pair import DealBudget
from builder.library.examples import example_files
from builder.model.army import Army, Regiment
from builder.model.collection import Collection


@pytest.fixture
def army(tmp_path, monkeypatch, catalogue, qapp):
    monkeypatch.chdir(tmp_path)
    army = read_document(example_files("army")[0], catalogue).document.but(name="<b>Tom & Zoë</b>")
    write_document(Path("a.army.json"), army, catalogue)
    return army


def test_a_page_stands_alone_and_opens_as_its_list(army, catalogue):
    assert main(["convert", "a.army.json", "-o", "a.html"]) == 0
    page = Path("a.html").read_text("utf-8")
    assert "<b>Tom" not in page and "<script" not in page and "width=device-width" in page
    assert set(re.findall(r'(?:src|href)="(\w+):', page)) == {"data"}
    back = read_document(Path("a.html"), catalogue).document
    assert (back.regiments, back.command_cards) == (army.regiments, army.command_cards)


@pytest.mark.parametrize("ending", ["png", "html"])
def test_any_army_can_be_shown(army, catalogue, ending):
    odd = Army(name="W" * 200, regiments=(Regiment(hero="nobody", units=("nothing",)),), command_cards=("x",))
    for each in (Army(), odd):
        write_document(Path("odd.army.json"), each, catalogue)
        assert main(["convert", "odd.army.json", "-o", f"odd.{ending}"]) == 0


def test_a_picture_grows_with_its_army(army, catalogue):
    write_document(Path("b.army.json"), army.but(regiments=army.regiments * 2), catalogue)
    assert [main(["convert", f"{name}.army.json", "-o", f"{name}.png"]) for name in "ab"] == [0, 0]
    with Image.open("a.png") as small, Image.open("b.png") as large:
        assert small.width == large.width == 1080 and large.height > small.height + 600


def test_a_deal_saves_and_prints_a_pair_and_overwrites_no_army(army, catalogue, monkeypatch, capsys):
    monkeypatch.setattr("builder.lab.even_pair.DealBudget", lambda: DealBudget(((2, 2),), 4, 1))
    monkeypatch.setattr("builder.cli.commands.deal.Workers", lambda jobs: ThreadPoolExecutor(1))
    for _ in range(2):
        assert main(["deal", "--seed", "3", "--save", "dealt", "-o", "both.html", "--json"]) == 0
        said = json.loads(capsys.readouterr().out)
    pair = [read_document(Path(name), catalogue).document for name in said["files"][:2]]
    assert [each.name for each in pair] == [each["name"] for each in said["armies"]]
    assert shortages(pair, catalogue, Collection()) == [] and len(list(Path("dealt").iterdir())) == 4
    assert "for both armies" in Path("both.html").read_text("utf-8")
    assert main(["deal", "-o", "both.png"]) == 2
