import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.army import Army, Regiment
from builder.model.collection import Collection
from builder.model.scenario import Marker, StartingDisk, Wave
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.scenarios.checks import check_scenario, find_faults
from builder.scenarios.items import ItemRef
from builder.scenarios.seating import check_seat
from tests.scenarios.drafts import draft, piece, slab, zone

WALL = (slab(300, 300, "impassable"),)
MARKER = (Marker(id="well", x=457, y=457),)
TECLIS = Filter(disks=("teclis",))


def aiming(**goal):
    return {"goals": (Goal(**goal),)}


def starting(disk, x, y):
    return {"disks": (StartingDisk(id="disk", disk=disk, x=x, y=y),)}


@pytest.fixture
def empire(catalogue):
    return read_document(next(p for p in example_files("army") if "empire" in p.name), catalogue).document


ERRORS = [
    ("off-field", "not wholly on the field", draft(pieces=(piece(20, 400),))),
    ("off-field", "not wholly on the field", draft({"zones": (zone(10),)})),
    ("off-field", "is off the field", draft(markers=(Marker(id="far", x=1000, y=10),))),
    ("overlap", "The Rocks overlaps the Gully", draft(pieces=(piece(400, 400), piece(450, 420, side=1)))),
    ("zone-overlap", "overlaps South's Plain Zone", draft({"zones": (zone(400), zone(480))})),
    ("zone-blocked", "No disk can deploy", draft(own_terrain=WALL, pieces=(piece(457, 764, "slab"),))),
    (
        "zone-blocked",
        "No disk",
        draft({"zones": (zone(457, "massed-ranks"),)}, pieces=(piece(457, 846, "lake-hill"),)),
    ),
    ("no-zone", "South has no zone", draft({"zones": ()})),
    (
        "starting-disk",
        "impassable",
        draft(starting("teclis", 457, 457), own_terrain=WALL, pieces=(piece(457, 457, "slab"),)),
    ),
    ("starting-disk", "on an enemy", draft(starting("teclis", 457, 457), starting("orc-boyz", 470, 457))),
    ("unknown", "“lava”", draft(pieces=(piece(400, 400, "lava"),))),
    ("unknown", "“trench”", draft({"zones": (zone(457, "trench"),)})),
    ("unknown", "“nobody”", draft(starting("nobody", 457, 457))),
    ("unknown", "“nobody”", draft({"waves": (Wave(round=2, disks=("nobody",)),)})),
    ("unknown", "“eclipse”", draft(ability_mode="fixed", ability_card="eclipse")),
    ("teams", "same team", draft({"team": 1}, {"team": 1})),
    ("seating", "share the south edge", draft(north={"edge": "south", "zones": (zone(100),)})),
    ("duplicate-id", "“well”", draft(markers=MARKER * 2)),
    ("reinforcements", "never arrive", draft({"waves": (Wave(round=6, regiment=1),)})),
    ("reinforcements", "of only 2", draft({"waves": (Wave(round=2, regiment=2),)})),
    ("reinforcements", "out at once", draft({"regiments": 1, "waves": (Wave(round=2, regiment=0),)})),
    ("objective", "no marker", draft(aiming(kind="hold", place="marker"))),
    ("objective", "no longer", draft(aiming(kind="hold", place="marker", spot="gone"), markers=MARKER)),
    ("objective", "no terrain piece", draft(aiming(kind="hold", place="terrain"), terrain_mode="off")),
    ("objective", "no points", draft(aiming(kind="reach", points=0))),
    ("objective", "most is 5", draft(aiming(kind="hold", each_round=True, sudden_death=6))),
    ("objective", "no disk is of", draft(aiming(kind="destroy", disks=TECLIS.but(races=("orcs",))))),
    ("objective", "covers", draft(aiming(kind="hold"), own_terrain=WALL, pieces=(piece(457, 457, "slab"),))),
    (
        "objective",
        "can stand",
        draft(
            aiming(kind="hold", place="marker"),
            markers=MARKER,
            own_terrain=WALL,
            pieces=(piece(457, 457, "slab"),),
        ),
    ),
]


@pytest.mark.parametrize(("code", "words", "scenario"), ERRORS, ids=[words for _, words, _ in ERRORS])
def test_a_fault_is_found_and_nothing_else(catalogue, code, words, scenario):
    faults = check_scenario(scenario, catalogue).errors
    assert faults and all(fault.code == code and words in fault.message for fault in faults)


@pytest.mark.parametrize(
    ("words", "scenario"),
    [
        ("will not be used", draft(pieces=(piece(400, 400),), terrain_mode="setup")),
        ("lost at once", draft(aiming(kind="survive", disks=TECLIS, sudden_death=1))),
        ("Nobody scores for Well", draft(markers=(Marker(id="well", name="Well", x=400, y=400),))),
        ("too far", draft(aiming(kind="reach"), height=3000, rounds=1)),
        ("own edge", draft(aiming(kind="reach", edge="south"))),
        ("North has no way to score", draft(aiming(kind="reach"), kills_score=False)),
    ],
)
def test_a_doubtful_design_is_a_warning(catalogue, words, scenario):
    report = check_scenario(scenario, catalogue)
    assert report.legal and len(report.warnings) == 1 and words in report.warnings[0].message


def test_a_fault_points_to_its_place(catalogue):
    pieces = piece(400, 400), piece(450, 420), piece(700, 300)
    (finding,) = find_faults(draft(pieces=pieces), catalogue)
    assert set(finding.refs) == {ItemRef("pieces", each.id) for each in pieces[:2]}


def test_terrain_is_checked_against_a_collection_only_when_asked(catalogue):
    twice = draft(pieces=(piece(200, 400), piece(700, 400, side=1)))
    assert not find_faults(twice, catalogue)
    assert "2 needed, 1 owned" in find_faults(twice, catalogue, Collection())[0].message
    assert not find_faults(twice, catalogue, Collection(boxes={"core": 2}))


def test_a_fixed_army_must_be_legal_in_its_seat(catalogue, empire):
    assert check_scenario(draft({"army": empire}), catalogue).legal
    faults = check_scenario(draft({"army": empire, "handicap": -5}), catalogue).errors
    assert {fault.code for fault in faults} == {"points"} and faults[0].message.startswith("South's army")
    assert not check_scenario(draft({"army": Army(regiments=(Regiment(),))}), catalogue).legal


def test_an_army_is_checked_against_its_seat_and_the_open_objectives(catalogue, empire):
    def codes(scenario, seat):
        return [fault.code for fault in check_seat(scenario, seat, empire, catalogue).errors]

    assert codes(draft({"regiments": 1}), 0) == ["regiment-count"]
    assert codes(draft({"regiments": 1}), 1) == []
    assert codes(draft(aiming(kind="survive", disks=TECLIS)), 0) == ["objective"]
    assert codes(draft(aiming(kind="destroy", disks=TECLIS)), 1) == ["objective"]
    assert codes(draft(aiming(kind="destroy", disks=TECLIS, secret=True)), 1) == []


def test_zone_cards_and_the_scenarios_own_disks_are_checked_against_a_collection(catalogue, empire):
    def short(scenario, boxes=1):
        found = find_faults(scenario, catalogue, Collection(boxes={"core": boxes}))
        return [(each.message, len(each.refs)) for each in found if each.code == "collection"]

    massed = {"zones": (zone(457, "massed-ranks"),)}
    assert short(draft(massed, massed)) == [("Massed Ranks: 2 needed, 1 owned", 2)]
    assert not short(draft(massed, massed), 2) and not short(draft(massed, massed, zone_mode="setup"))
    # A starting disk is the army's own, and a reinforcement is one more.
    own = {"army": empire, **starting("steam-tank", 457, 600)}
    assert not short(draft(own))
    late = {"waves": (Wave(round=2, disks=("steam-tank",)),)}
    assert short(draft(own, late)) == [("Steam Tank: 2 needed, 1 owned", 1)]


def test_one_core_box_has_the_cards_for_every_example(catalogue):
    for path in example_files("scenario"):
        found = find_faults(read_document(path, catalogue).document, catalogue, Collection())
        assert not [each.message for each in found if each.code == "collection"], path.name
