import pickle
from pathlib import Path

from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle
from builder.packs.needs import self_contained
from builder.packs.notices import document_notices
from builder.packs.pairing import catalogue_for

ARMY = Army(regiments=[Regiment(hero="karl-franz", units=["huntsmen"])])


def test_shipped_data_needs_no_notice(catalogue):
    assert document_notices(ARMY, catalogue) == document_notices(pitched_battle(2), catalogue) == []


def test_a_carried_pack_says_that_it_overrides_the_receivers(errata):
    sent, mine = self_contained(ARMY, errata("Theirs", points=1)), errata("Mine", points=2)
    assert (catalogue_for(sent, mine).disks["huntsmen"].points, mine.disks["huntsmen"].points) == (1, 2)
    assert document_notices(sent, mine) == ["Corrected by “Theirs”, which the file carries: Huntsmen."]


def test_a_sent_army_says_that_the_receivers_corrections_do_not_apply(catalogue, errata):
    [notice] = document_notices(self_contained(ARMY, catalogue), errata("Mine", points=2))
    assert notice.endswith("your corrections do not apply: Huntsmen.")


def test_one_files_catalogue_gives_nothing_to_another_file(catalogue, errata):
    theirs = catalogue_for(self_contained(ARMY, errata("Theirs", points=1)), catalogue)
    assert catalogue_for(ARMY, theirs) is catalogue
    assert catalogue_for(ARMY, pickle.loads(pickle.dumps(theirs))).disks == catalogue.disks


def test_a_catalogue_pickles_with_its_packs_and_rules(catalogue, errata):
    own = Catalogue(errata("Mine", points=2).packs.values(), catalogue.rules.but(rounds=3), "Short")
    twin = pickle.loads(pickle.dumps(own))
    assert list(twin.disks.items()) == list(own.disks.items())
    assert document_notices(ARMY, twin) == [
        "Corrected by “Mine”: Huntsmen.",
        "House rules “Short”. Rounds in a game: 3.",
    ]


def test_rosters_printed_together_are_each_judged_by_their_own_data(run):
    run("print carried/friend.army.json carried/plain.army.json -o both.html")
    assert "Not legal" not in Path("both.html").read_text("utf-8")


def test_an_organisers_folder_gives_every_file_a_row_and_goes_by_the_organisers_data(run):
    Path("entries/.DS_Store").touch()
    rows = run("validate entries --json", 2)
    assert [(Path(row["file"]).name[0], row["legal"]) for row in rows] == [
        (number, number == "3") for number in "123456"
    ]
    assert [row.get("own_data") for row in rows] == [False, True, False, False, False, None]
    assert rows[1]["errors"] == rows[0]["errors"]
    assert any("By its own it would pass" in each["message"] for each in rows[1]["warnings"])
    assert [row["file"] for row in rows if "kind" not in row] == [str(Path("entries/6.docx"))]


def test_an_organisers_sheets_agree_with_the_check(run):
    Path("one").mkdir()
    Path("entries/2.army.json").rename("one/2.army.json")
    for given, legal in (("one", False), ("one --data carried", True), ("one/2.army.json", True)):
        run(f"print {given} -o sheets.html")
        assert ("Not legal" not in Path("sheets.html").read_text("utf-8")) == legal


def test_an_organisers_sheets_are_printed_without_what_cannot_be_read(run):
    run("print entries -o entries/sheets.html")
    first = Path("entries/sheets.html").read_text("utf-8")
    Path("entries/7.txt").write_text("Grimgor Ironhide\n2 Boyz")
    run("print entries -o entries/sheets.html", 2)
    assert Path("entries/sheets.html").read_text("utf-8") == first


def test_a_named_file_goes_by_its_own_data_and_says_when_that_decides(run):
    verdict = run("validate entries/2.army.json --json")
    assert "own-data" in [each["code"] for each in verdict["warnings"]]
    run("validate entries/2.army.json --data mine", 1)


def test_the_command_line_sends_an_army_with_the_house_rules(run, diskwars_home):
    settings = diskwars_home / "settings.json"
    settings.write_text(
        '{"house_rules": "Club", "rule_sets": [{"name": "Club", "changes": {"large_copies": 0}}]}'
    )
    run("convert carried/plain.army.json --send -o sent.army.json")
    settings.unlink()
    assert any("“Club”" in line for line in run("validate sent.army.json --json", 1)["notices"])
