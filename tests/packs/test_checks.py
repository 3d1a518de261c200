import pytest

from builder.model.pack import Pack
from builder.packs.checks import check_pack
from builder.packs.edits import blanks, copy_of, id_from_name, unique_id

BLANKS = {
    what: blank.but(id=id_from_name(f"New {what}"), name=f"New {what}")
    for what, blank in blanks("new-race").items()
}
UNIT = BLANKS["unit"].but(race="orcs")
BLANKS["race"] = BLANKS["race"].but(adjective="New")
BLANKS["terrain"] = copy_of(BLANKS["terrain"], "New terrain")


def codes(catalogue, *entries, pack_id="own"):
    report = check_pack(Pack(id=pack_id, name="Own").holding(entries), catalogue)
    return [fault.code for fault in (*report.errors, *report.warnings)]


def test_the_boxes_and_a_pack_of_blanks_are_sound(catalogue):
    assert all(check_pack(box, catalogue).legal for box in catalogue.packs.values())
    assert codes(catalogue, *BLANKS.values()) == []


@pytest.mark.parametrize(
    ("code", "entries"),
    [
        ("unknown", [BLANKS["unit"]]),
        ("repeated", [UNIT, UNIT.but(attack=1)]),
        ("name", [UNIT.but(name=" ")]),
        ("namesake", [UNIT.but(name="orc boyz")]),
        ("no-hero", [BLANKS["race"]]),
        ("no-small-units", [BLANKS["race"], BLANKS["hero"]]),
        ("no-command", [BLANKS["hero"].but(race="orcs", command=0)]),
        (
            "no-stamina",
            [UNIT.but(abilities=[{"when": "wounded", "effects": [{"do": "token", "change": "empower"}]}])],
        ),
        ("overfull", [UNIT.but(box="core", copies=5)]),
        ("outline", [BLANKS["terrain"].but(outline=[(0, 0), (50, 50), (90, 90)])]),
        ("id", [BLANKS["deployment card"].but(id="plain")]),
    ],
)
def test_each_fault_is_found(catalogue, code, entries):
    assert codes(catalogue, *entries) == [code]


def test_a_pack_cannot_pose_as_a_box(catalogue):
    assert "id" in codes(catalogue, UNIT, pack_id="hammer-and-hold")


def test_an_id_starts_with_the_name_and_is_nobody_elses():
    ids = [unique_id("Grimgor's Élite!") for _ in range(2)]
    assert all(each.startswith("grimgors-elite-") for each in ids) and ids[0] != ids[1]


def test_names_in_any_script_give_valid_ids_that_differ():
    names = ["Гвардия", "Огры", "騎士", "Ogres", "Ogres Огры", "!!!", "x" * 200]
    assert len({id_from_name(name) for name in names}) == len(names)
    assert len({copy_of(UNIT, name).id for name in names}) == len(names)
