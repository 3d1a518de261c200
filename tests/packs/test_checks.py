import pytest

from builder.model.pack import Pack
from builder.packs.checks import check_pack
from builder.packs.edits import blanks, copy_of, fresh_id

BLANKS = {what: copy_of(blank, f"New {what}", ()) for what, blank in blanks("new-race").items()}
UNIT = BLANKS["unit"].but(race="orcs")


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
        ("overfull", [UNIT.but(box="core", copies=5)]),
        ("outline", [BLANKS["terrain"].but(outline=[(0, 0), (50, 50), (90, 90)])]),
        ("id", [BLANKS["deployment card"].but(id="plain")]),
    ],
)
def test_each_fault_is_found(catalogue, code, entries):
    assert codes(catalogue, *entries) == [code]


def test_a_pack_cannot_pose_as_a_box(catalogue):
    assert "id" in codes(catalogue, UNIT, pack_id="hammer-and-hold")


@pytest.mark.parametrize(
    ("name", "made"),
    [("Grimgor's Élite!", "grimgors-elite"), ("Гвардия", "unit"), ("Taken", "taken-2"), ("Plain", "plain-2")],
)
def test_ids_come_from_names(name, made):
    assert fresh_id(name, {"taken"}, "unit") == made
