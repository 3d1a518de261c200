import json
import shutil
from pathlib import Path

from builder.army.checks import check_army
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack
from builder.model.scenario import Piece, pitched_battle
from builder.packs.edits import renamed
from builder.packs.needs import needs_of, self_contained
from builder.packs.pairing import catalogue_for

ARMY = Army(regiments=[Regiment(hero="karl-franz", units=["huntsmen"])], deployment_cards=["plain"])
HIRED = Army(regiments=[Regiment(hero="karl-franz", units=["ogres"])], needs=["Hill tribes"])


def ogres(catalogue, key, name, points):
    return Pack(id=key, name=name, disks=[catalogue.disks["huntsmen"].but(id="ogres", points=points)])


def test_shipped_data_is_not_carried(catalogue):
    assert self_contained(ARMY, catalogue) == ARMY.but(self_contained=True)


def test_sending_a_received_army_on_changes_nothing(catalogue, errata):
    sent = self_contained(ARMY, errata("Theirs", points=1))
    assert self_contained(sent, errata("Mine", points=2)) == sent


def test_a_scenario_carries_its_terrain_and_its_armies_disks(catalogue, errata):
    crater = catalogue.terrain["lake-hill"].but(id="crater")
    pack = errata("Club", points=1).packs["errata"].but(terrain=[crater, crater.but(id="unused")])
    scenario = pitched_battle(2).but(terrain_mode="fixed", pieces=[Piece(id="a", card="crater", x=9, y=9)])
    scenario = scenario.but(seats=[scenario.seats[0].but(army=ARMY), scenario.seats[1]])
    assert self_contained(scenario, catalogue.with_packs(pack)).packs == (pack.but(terrain=[crater]),)


def test_a_friend_gets_the_senders_verdict_whatever_their_own_rules_and_corrections(catalogue, errata):
    army = Army(
        regiments=[Regiment(hero="karl-franz", units=["huntsmen"] * 4)], command_cards=["push", "rally"]
    )
    club = Catalogue(catalogue.packs.values(), catalogue.rules.but(small_copies=4), "Club")
    libraries = [catalogue, club, errata("Dear", points=30)]
    verdicts = [check_army(army, library).errors for library in libraries]
    assert len(set(verdicts)) == 3
    for sender, verdict in zip(libraries, verdicts, strict=True):
        sent = Army.model_validate_json(self_contained(army, sender).model_dump_json())
        assert [check_army(sent, friend).errors for friend in libraries] == [verdict] * 3


def test_another_packs_disk_does_not_stand_in_for_a_missing_packs(run, diskwars_home):
    (diskwars_home / "packs").mkdir()
    shutil.copy("other-ogres.pack.json", diskwars_home / "packs")
    [fault] = run("validate ogres.army.json --json", 1)["errors"]
    assert fault["code"] == "unknown" and "“Hill tribes”" in fault["message"]
    run("convert ogres.army.json -o saved.army.json")
    assert json.loads(Path("saved.army.json").read_text())["needs"] == ["Hill tribes"]


def test_an_unmet_need_is_reported_and_kept_though_every_disk_is_known(catalogue):
    army = ARMY.but(needs=["Hill tribes"])
    assert any("“Hill tribes”" in fault.message for fault in check_army(army, catalogue).warnings)
    assert needs_of(army, catalogue) == ("Hill tribes",)


def test_of_two_packs_with_one_id_an_army_gets_the_one_that_it_names(catalogue):
    both = catalogue.with_packs(ogres(catalogue, "a", "Hill tribes", 5), ogres(catalogue, "z", "Others", 12))
    assert (both.disks["ogres"].points, catalogue_for(HIRED, both).disks["ogres"].points) == (12, 5)
    assert needs_of(HIRED, both) == ("Hill tribes",)


def test_an_army_follows_a_pack_that_is_renamed(catalogue):
    pack = ogres(catalogue, "a", "Hill tribes", 5)
    for now in (renamed(pack, "Clans", pack.name), pack.but(id="hill-tribes", name="Clans")):
        assert needs_of(HIRED, catalogue.with_packs(now)) == ("Clans",)
