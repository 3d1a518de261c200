import pytest

from builder.model.army import Army
from builder.model.pack import Pack
from builder.model.vocabulary.abilities import Ability
from builder.packs.pairing import catalogue_for
from builder.scenarios.items import FieldPlan, ItemRef
from builder.scenarios.measurements import FieldSurvey
from tests.scenarios.drafts import draft, piece, slab, zone

HOME = ItemRef("zones", "zone-457", 0)
# Marienburg Swordsmen make five flips of 48 mm, from the front of a zone 152 mm deep.
FRONT = 914 - 152


def flips(catalogue, scenario, disk="marienburg-swordsmen", diameter=48):
    """How many flips north of the zone the disk has got by each round."""
    rounds = FieldSurvey(FieldPlan(scenario, catalogue)).reach(HOME, disk)
    return [(FRONT - min(y for _, y in places)) / diameter for places in rounds if places]


def across(*keywords, rules=()):
    return draft(own_terrain=(slab(914, 100, *keywords, rules=rules),), pieces=(piece(457, 630, "slab"),))


def test_reach_on_open_ground_is_the_disks_movement(catalogue):
    assert flips(catalogue, draft())[:4] == pytest.approx([0, 5, 10, 15])


def test_reach_follows_terrain(catalogue):
    assert flips(catalogue, across("rough"))[1] == pytest.approx(4)
    assert flips(catalogue, across(rules=("stops-moves",)))[1] < 2.3
    assert max(flips(catalogue, across("impassable"))) < 1.3
    assert flips(catalogue, across("impassable"), "sun-dragon", 80)[1] == pytest.approx(4)


def test_reach_follows_the_zones_card_and_the_special_rules(catalogue):
    assert flips(catalogue, draft({"zones": (zone(457, "scout"),)}))[:2] == pytest.approx([2, 7])
    assert flips(catalogue, draft({"zones": (zone(457, "long-column"),)}))[:3] == pytest.approx([0, 4, 9])
    faster = Ability(
        when="always", select={"pick": "each"}, effects=({"do": "stat", "stat": "movement", "by": 1},)
    )
    assert flips(catalogue, draft(special_rules=(faster,)))[:3] == pytest.approx([0, 6, 12])
    assert flips(catalogue, draft(), "ancestor-statue") == [0]


def test_sight_is_blocked_behind_woods_but_not_from_a_hill(catalogue):
    scenario = draft(pieces=(piece(457, 457, "large-woods-swamp"), piece(457, 800, "lake-hill", side=1)))
    survey = FieldSurvey(FieldPlan(scenario, catalogue))
    seen = survey.sight(457.0, 620.0, 24.0, 9)
    assert not seen[1][4] and seen[4][4] and seen[6][0]
    assert all(map(all, survey.sight(457.0, 800.0, 24.0, 9)))


def test_nothing_is_targeted_into_or_out_of_a_cave(catalogue):
    survey = FieldSurvey(FieldPlan(draft(pieces=(piece(457, 457, "small-woods-cave", side=1),)), catalogue))
    outside, inside = survey.sight(457.0, 700.0, 24.0, 9), survey.sight(457.0, 457.0, 24.0, 9)
    assert not outside[4][4] and outside[7][0] and inside[4][4] and not inside[7][0]


def test_a_disk_that_only_a_seats_army_carries_is_measured(catalogue):
    runners = catalogue.disks["marienburg-swordsmen"].but(
        id="runners", name="Runners", aliases=(), movement=7
    )
    army = Army(packs=(Pack(id="mine", name="Mine", disks=(runners,)),))
    scenario = draft({"army": army})
    survey = FieldSurvey(FieldPlan(scenario, catalogue_for(scenario, catalogue)))
    assert survey.fitting(None, ["runners"]) == ["runners"]
    assert min(y for _, y in survey.reach(HOME, "runners")[1]) == pytest.approx(FRONT - 7 * 48)
