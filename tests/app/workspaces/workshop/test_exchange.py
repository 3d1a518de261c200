import pytest

from builder.formats.documents import read_document, write_document
from builder.library.user_library import Library
from builder.model.army import Army, Regiment
from builder.model.pack import Pack
from builder.packs.edits import blanks, copy_of
from builder.packs.needs import self_contained
from tests.app.driving import click_button, dialogs, menu, press, words
from tests.app.workspaces.workshop.crafting import click_pack, control, enter

ARMY = Army(name="Raid", regiments=[Regiment(hero="karl-franz", units=["halflings", "huntsmen"])])


@pytest.fixture
def club(catalogue):
    halflings = copy_of(blanks("empire")["unit"], "Halflings").but(id="halflings")
    return Pack(id="club", name="Club", disks=[halflings, catalogue.disks["huntsmen"].but(points=1)])


@pytest.fixture
def saved(tmp_path, catalogue):
    def saved(document, known=catalogue):
        path = tmp_path / f"{document.name}.{document.kind}.json"
        write_document(path, document, known)
        return path

    return saved


def test_a_pack_is_imported_on_consent_and_exported_as_it_came(window, club, saved, tmp_path):
    with dialogs("Cancel") as said:
        window.open_paths([saved(club)])
    assert "it changes: Huntsmen" in said[0] and "club" not in Library().catalogue().packs
    with dialogs("Add it"):
        window.open_paths([saved(club)])
    assert Library().catalogue().packs["club"] == club
    with dialogs(tmp_path / "out.pack.json"):
        press("Ctrl+E")
    assert (tmp_path / "out.pack.json").read_bytes() == saved(club).read_bytes()
    with dialogs("Remove"):
        menu(window, "Pack", "Remove")
    press("Ctrl+S")
    assert "club" not in Library().catalogue().packs


def test_packs_that_clash_are_reported_until_one_is_off(window, club, saved):
    rival = club.but(id="rival", name="Rival", disks=[club.disks[0].but(attack=9)])
    with dialogs("Add it", "Add it") as said:
        window.open_paths([saved(club), saved(rival)])
    clash = "Halflings is also in “Club”, with differences. The version in “Rival” is used"
    workshop = window.current
    assert clash in said[1] and clash in [
        fault.message for fault in workshop.packs_page.pack_list.checks.faults
    ]
    click_pack(workshop, "Club", on_its_tick=True)
    click_pack(workshop, "Rival")
    assert not workshop.packs_page.pack_list.checks.faults


@pytest.mark.parametrize("way", [("File", "Send with"), ("Army", "Share", "Save as a file")])
def test_an_army_is_sent_with_only_what_it_uses(way, window, club, saved, tmp_path, catalogue):
    spare = copy_of(club.disks[0], "Spare")
    with dialogs("Add it"):
        window.open_paths([saved(club.but(disks=(*club.disks, spare)))])
    army = window.open_document(ARMY)
    with dialogs(tmp_path / "sent.army.json"):
        menu(window, *way)
    assert read_document(tmp_path / "sent.army.json", catalogue).document.packs == (club,)
    assert army.document == ARMY


def test_carried_data_serves_its_army_alone_until_it_is_adopted(window, club, saved, catalogue):
    window.open_paths([saved(self_contained(ARMY, catalogue.with_packs(club)))])
    army = window.current
    assert army.catalogue.disks["huntsmen"].points == 1 and "halflings" in army.catalogue.disks
    assert "Corrected by “Club”, which the file carries: Huntsmen." in words(army)
    assert window.session.catalogue is catalogue is Library().catalogue()
    with dialogs("Add it"):
        click_button(army, "Add to my library…")
    assert "halflings" in Library().catalogue().disks and army.catalogue is window.session.catalogue


def test_without_its_pack_an_army_names_it_and_saves_back_whole(window, club, saved, catalogue):
    path = saved(ARMY, catalogue.with_packs(club))
    before = read_document(path, catalogue).document
    window.open_paths([path])
    army = window.current
    assert any("“halflings” needs the pack “Club”" in fault.message for fault in army.checks.faults)
    enter(army.header.name, "Renamed")
    press("Ctrl+S")
    assert read_document(path, catalogue).document == before.but(name="Renamed")


def test_a_missing_pack_is_named_on_opening_until_the_player_chooses_their_own(
    window, club, saved, catalogue
):
    path = saved(ARMY, catalogue.with_packs(club))
    with dialogs("Add it"):
        window.open_paths([saved(club.but(id="other", name="Other"))])
    window.open_paths([path])
    army = window.current
    assert "the pack “Club”, which you lack" in words(army) and "halflings" not in army.catalogue.disks
    click_button(army, "Use my own packs instead")
    assert "halflings" in army.catalogue.disks


def test_a_renamed_pack_keeps_its_whole_former_name(window, club, saved):
    with dialogs("Add it"):
        window.open_paths([saved(club)])
    enter(control(window.current, "Pack name"), "Guild")
    press("Ctrl+S")
    pack = Library().catalogue().packs["club"]
    assert (pack.name, pack.former_names) == ("Guild", ("Club",))


def test_an_unknown_name_is_picked_from_the_whole_catalogue(window, tmp_path):
    (tmp_path / "list.txt").write_text("Karl Franz\n2 Big Kettle")

    def search(chooser):
        enter(chooser.entries.search, "steam")
        click_button(chooser, "Choose")

    def settle_doubt(dialog):
        with dialogs(search):
            click_button(dialog, "Another…")
        click_button(dialog, "Open the list")

    with dialogs(settle_doubt):
        window.open_paths([tmp_path / "list.txt"])
    assert window.current.document.regiments[0].units == ("steam-tank",) * 2
