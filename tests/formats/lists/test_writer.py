from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.army.checks import check_army
from builder.formats.documents import read_data, read_document, write_document
from builder.formats.lists.reader import read_list
from builder.formats.lists.writer import write_list
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.pack import Pack

CASES = Path(__file__).with_name("cases")
STYLES = ("plain", "markdown", "bbcode")
HOSTILE = [
    "Teclis", "Cards", "Notes", "Army", "Regiment 2 Guard", "2x Ogres", "Ogres x2", "Unit 7",
    "Sword and Board", "[b]Bold[/b]", "**Loud**", "a, b: c", "", "🙂", "Empire", "Small", "two heads",
    "o captain", "Rules", "白狮", "A\nB", "{push}", "Big - Bad", "Total", "Created with love",
    "Guard 5 pts",
]  # fmt: skip


def home_made():
    shipped = shipped_catalogue()

    def renamed(entry, prefix):
        return [entry.but(id=f"{prefix}-{n}", name=name, aliases=()) for n, name in enumerate(HOSTILE)]

    units = renamed(shipped.disks["huntsmen"], "u")
    others = Pack(
        id="others",
        name="",
        disks=renamed(shipped.disks["teclis"], "h"),
        command_cards=renamed(shipped.command_cards["push"], "c"),
        races=renamed(shipped.races["orcs"], "r"),
    )
    packs = [Pack(id="units", name="", disks=units), others.but(disks=()), others.but(command_cards=())]
    return [Catalogue([*shipped.packs.values(), pack], shipped.rules) for pack in packs]


BOXES = shipped_catalogue()
awkward = st.sampled_from([*HOSTILE, *'\n\r\t "\\*_[]>#:', "```", "&amp;", "\u2028", "Format: core"])
text = st.lists(awkward | st.text(max_size=4), max_size=6).map("".join)
ids = st.sampled_from([*BOXES.disks, *BOXES.command_cards, *BOXES.deployment_cards, "plain", "lost-7", "2x"])
some = st.lists(ids, max_size=4).map(lambda found: tuple(found + found[-1:] * (len(found) % 2)))
regiment = st.builds(Regiment, hero=st.none() | ids, units=some)
armies = st.builds(
    Army,
    name=text,
    player=text,
    notes=text,
    format=st.sampled_from(["core", "open", "tournament"]),
    core_race=st.sampled_from([None, "high-elves", "ogres"]),
    regiment_count=st.none() | st.integers(1, 30),
    regiments=st.lists(regiment, max_size=3).map(tuple),
    reserve=st.none() | regiment,
    command_cards=some,
    deployment_cards=some,
)


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(armies)
def test_any_army_pastes_back(army):
    for style in STYLES:
        reading = read_list(write_list(army, BOXES, style), BOXES)
        assert (reading.armies, reading.questions, reading.notes) == ((army,), (), ())


@pytest.mark.parametrize("style", STYLES)
def test_home_made_names_paste_back(style):
    for catalogue in home_made():
        for n in range(len(HOSTILE)):
            army = Army(
                core_race=f"r-{n}",
                regiments=[Regiment(hero=f"h-{n}", units=[f"u-{n}", "huntsmen", f"u-{n}", f"u-{n}"])],
                command_cards=[f"c-{n}", "push", f"c-{n}", f"c-{n}"],
            )
            reading = read_list(write_list(army, catalogue, style), catalogue)
            assert ([read.but(needs=()) for read in reading.armies], reading.questions) == ([army], ())


def test_markup_in_a_name_stays_text(catalogue):
    army = Army(name="[img]x[/img] <b>*hi*")
    assert "[img]" not in write_list(army, catalogue, "bbcode")
    assert r"\[img\]x\[/img\] \<b\>\*hi\*" in write_list(army, catalogue, "markdown")


@pytest.mark.parametrize("style", STYLES)
def test_an_illegal_army_says_so_and_pastes_back(style, catalogue):
    army = read_document(CASES / "illegal-list.txt", catalogue).document
    text = write_list(army, catalogue, style)
    assert "Not legal:" in text and check_army(army, catalogue).errors[0].message in text
    assert read_data(text.encode(), catalogue).document == army


def test_a_legal_army_that_needs_more_than_one_box_is_not_called_illegal(catalogue):
    army = Army(
        regiments=[Regiment(hero="luthor-huss", units=["bright-wizard"] * 3)], command_cards=["push", "rally"]
    )
    assert "Not legal" not in write_list(army, catalogue)


@pytest.mark.parametrize("ending", [".txt", ".md", ".bbcode"])
def test_a_home_made_disk_is_never_read_as_a_shipped_one(ending, catalogue, tmp_path):
    sent = read_document(CASES / "sent-knights.army.json", catalogue).document
    write_document(tmp_path / f"sent{ending}", sent, catalogue)
    army = read_document(tmp_path / f"sent{ending}", catalogue).document
    assert (army.regiments, army.needs) == (sent.regiments, ("Hill tribes",))
    assert "needs the pack “Hill tribes”" in check_army(army, catalogue).errors[0].message
    assert check_army(army, catalogue.with_packs(*sent.packs)).legal


def test_an_older_export_with_a_home_made_disk_names_its_pack(catalogue):
    text = (
        "Format: Open\nRests on: Home-made, from “Hill tribes”, which the file carries: Empire Knights.\n\n"
        "Regiment 1: Karl Franz (15/33 points)\n- 3x Empire Knights (15)\n"
    )
    assert 'Line 5: "Empire Knights" is from the pack “Hill tribes”' in read_list(text, catalogue).obstacle()
