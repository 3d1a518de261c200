"""A scenario that uses home-made data, on another computer."""

import pytest

from builder.formats.documents import read_document, write_document
from builder.model.pack import Pack
from builder.model.scenario import StartingDisk
from tests.app.driving import dialogs, menu, press
from tests.app.workspaces.designer.hands import enter, faults
from tests.scenarios.drafts import draft, piece

SIEGE = draft(
    {"disks": (StartingDisk(id="gun", disk="mortar", x=99, y=800),)}, pieces=(piece(400, 400, "moat"),)
)


@pytest.fixture
def club(catalogue):
    mortar = catalogue.disks["hellblaster-volley-gun"].but(id="mortar", name="Mortar")
    moat = catalogue.terrain["lake-hill"].but(id="moat", name="Moat")
    return Pack(id="club", name="Club", disks=[mortar], terrain=[moat])


def test_without_its_pack_it_names_what_is_missing_and_saves_back_whole(window, club, catalogue, tmp_path):
    write_document(path := tmp_path / "siege.scenario.json", SIEGE, catalogue.with_packs(club))
    before = read_document(path, catalogue).document
    window.open_paths([path])
    for missing in ("“moat” needs the pack “Club”", "“mortar” needs the pack “Club”"):
        assert any(missing in fault for fault in faults(window.current))
    enter(window.current, "Scenario name", "Renamed")
    press("Ctrl+S")
    assert read_document(path, catalogue).document == before.but(name="Renamed")


def test_it_is_sent_with_what_it_needs(window, club, catalogue, tmp_path):
    write_document(path := tmp_path / "club.pack.json", club, catalogue)
    with dialogs("Add it"):
        window.open_paths([path])
    window.open_document(SIEGE)
    with dialogs(sent := tmp_path / "sent.scenario.json"):
        menu(window, "File", "Send with")
    window.session.switch_pack("club", False)
    assert len(faults(window.current)) == 2
    window.open_paths([sent])
    assert faults(window.current) == [] and window.current.canvas.field.disks[0].disk.name == "Mortar"
