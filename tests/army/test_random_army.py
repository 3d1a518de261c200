from random import Random

import pytest

from builder.army.checks import check_army
from builder.army.random_army import NoLegalArmy, random_army
from builder.model.collection import Collection


@pytest.mark.parametrize("regiments", [1, 2, 3])
def test_every_race_gets_a_legal_and_sensible_army(catalogue, regiments):
    for race in catalogue.races:
        own_heroes = sum(disk.is_hero and disk.race == race for disk in catalogue.disks.values())
        for seed in range(4):
            army = random_army(catalogue, Random(seed), regiments=regiments, race=race)
            assert check_army(army, catalogue) == ((), ())
            assert len(army.regiments) == len(army.deployment_cards) == regiments
            assert all(regiment.units for regiment in army.regiments)
            led = [catalogue.disks[regiment.hero].race for regiment in army.regiments]
            assert led.count(race) == min(regiments, own_heroes)


def test_the_seed_decides_the_army(catalogue):
    armies = [random_army(catalogue, Random(seed % 10)) for seed in range(20)]
    assert armies[:10] == armies[10:]
    assert len(set(armies)) == 10


@pytest.mark.parametrize(
    "boxes", [{"core": 1}, {"core": 1, "legions-of-darkness": 1}, {"hammer-and-hold": 1}]
)
def test_within_a_collection(catalogue, boxes):
    for seed in range(8):
        army = random_army(catalogue, Random(seed), collection=Collection(boxes=boxes))
        assert check_army(army, catalogue, Collection(boxes=boxes)).legal


def test_a_hero_that_is_not_unique_can_lead_twice(catalogue, altered):
    own = altered(catalogue.disks["ikit-claw"].but(unique=False))
    army = random_army(own, Random(0), race="skaven")
    assert [regiment.hero for regiment in army.regiments] == ["ikit-claw"] * 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"race": "dwarfs", "collection": Collection()}, "your collection has too few heroes"),
        ({"collection": Collection(boxes={}, disks={"teclis": 1, "tyrion": 1})}, "too few command cards"),
        ({"regiments": 4, "format": "core"}, "too few heroes"),
        ({"regiments": 0}, "from 1 to"),
        ({"race": "gnomes"}, "gnomes"),
    ],
)
def test_a_clear_error_when_there_is_none(catalogue, options, reason):
    with pytest.raises(NoLegalArmy, match=reason):
        random_army(catalogue, Random(0), **options)
