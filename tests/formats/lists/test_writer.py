import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.formats.lists.reader import read_list
from builder.formats.lists.writer import write_list
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.pack import Pack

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
