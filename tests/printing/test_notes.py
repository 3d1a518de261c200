"""A note may be a rule that the vocabulary cannot say, so it must reach the paper."""

from typing import get_args

import pytest

from builder.english.notes import note_lines
from builder.model.army import Army, Regiment
from builder.model.pack import Pack
from builder.packs.edits import blanks, copy_of
from builder.printing.options import Layout, PrintOptions
from builder.printing.print_and_play import pack_selection, piece_selection, print_and_play_html
from builder.printing.roster import roster_html
from builder.printing.scenario_sheet import scenario_html
from tests.scenarios.drafts import draft, piece

RULE = "Common stock: treat it as a <small> unit when recruiting."
LONG = " ".join(f"Clause {number} holds." for number in range(700))
ARMY = Army(
    regiments=[Regiment(hero="hero", units=["unit"])],
    command_cards=["command-card"],
    deployment_cards=["deployment-card"],
)


def fan_pack(note):
    """One entry of each kind but a keyword, whose note starts with its name."""
    entries = [
        copy_of(blank, what.title()).but(id=what.replace(" ", "-"), note=f"{what.title()} says {note}")
        for what, blank in blanks("race").items()
        if what != "keyword"
    ]
    return Pack(id="fan", name="Fan").holding(entries)


@pytest.mark.parametrize("layout", get_args(Layout))
def test_every_roster_has_the_notes_of_its_disks_cards_and_races(catalogue, printout, layout):
    text = printout(roster_html([ARMY], catalogue.with_packs(fan_pack(RULE)), PrintOptions(layout))).text
    for name in ("Race", "Hero", "Unit", "Command Card", "Deployment Card"):
        assert f"Note: {name} says {RULE}" in text
    assert "Notes in full" not in text


@pytest.mark.parametrize("backs", [True, False])
def test_every_printed_piece_has_its_note(catalogue, printout, backs):
    pack = fan_pack(RULE)
    html = print_and_play_html(pack_selection(pack), catalogue.with_packs(pack), PrintOptions(backs=backs))
    text = printout(html).text
    for entry in pack.entries:
        assert entry.note in text, entry.name


def test_a_disk_has_its_note_on_its_back(catalogue, printout):
    disk = catalogue.disks["huntsmen"].but(note=RULE)
    _, back = printout(print_and_play_html(piece_selection(disk), catalogue, PrintOptions())).texts
    assert RULE in back


def test_a_scenario_sheet_has_the_notes_of_its_terrain_and_card(catalogue, printout):
    scenario = draft(
        pieces=(piece(400, 400).but(card="terrain"),), ability_mode="fixed", ability_card="scenario-card"
    )
    text = printout(scenario_html([scenario], catalogue.with_packs(fan_pack(RULE)), PrintOptions())).text
    assert f"Terrain says {RULE}" in text and f"Scenario Card says {RULE}" in text


def test_a_long_note_is_cut_short_beside_its_disk_and_given_whole_after(catalogue, printout):
    disk = catalogue.disks["huntsmen"].but(note=LONG)
    own = catalogue.with_packs(Pack(id="fan", name="Fan", disks=[disk]))
    army = Army(regiments=[Regiment(hero="karl-franz", units=["huntsmen"])])
    for html in (
        roster_html([army], own, PrintOptions()),
        print_and_play_html(piece_selection(disk), own, PrintOptions()),
    ):
        text = printout(html).text
        assert "(see “Notes in full”)" in text and "Clause 699 holds." in text


def test_a_shipped_note_prints_unless_it_only_details_a_house_design(catalogue):
    assert note_lines(catalogue.disks["plaguebearers"]) and not note_lines(catalogue.plain_zone)
    assert catalogue.terrain["lake-hill"].note and not note_lines(catalogue.terrain["lake-hill"])
    assert note_lines(catalogue.terrain["lake-hill"].but(note="Frozen.")) == ["Note: Frozen."]
