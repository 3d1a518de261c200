import pickle

import pytest

from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack
from builder.model.scenario import Piece, pitched_battle
from builder.packs.needs import self_contained

ARMY = Army(regiments=[Regiment(hero="karl-franz", units=["huntsmen"])], deployment_cards=["plain"])


@pytest.fixture
def errata(catalogue):
    def errata(name, points):
        return Pack(id="errata", name=name, disks=[catalogue.disks["huntsmen"].but(points=points)])

    return errata


def test_shipped_data_needs_no_notice_and_carries_nothing(catalogue):
    assert catalogue.notices(catalogue.entries_of(ARMY, pitched_battle(2))) == []
    assert self_contained(ARMY, catalogue) == ARMY


def test_a_carried_pack_says_that_it_overrides_the_receivers(catalogue, errata):
    sent = self_contained(ARMY, catalogue.with_packs(errata("Theirs", 1)))
    mine = catalogue.with_packs(errata("Mine", 2))
    both = mine.including(sent)
    assert (both.disks["huntsmen"].points, mine.disks["huntsmen"].points) == (1, 2)
    assert both.notices(both.entries_of(sent)) == [
        "Corrected by “Theirs”, which the file carries, in place of the version in “Mine”: Huntsmen."
    ]
    assert both.including(sent) is both and self_contained(sent, mine) == sent


def test_two_armies_that_carry_different_versions_settle_on_one_and_say_so(catalogue, errata):
    first, second = (
        self_contained(ARMY, catalogue.with_packs(errata(n, p))) for n, p in (("A", 1), ("B", 2))
    )
    both = catalogue.including(first, second)
    assert "in place of the version in “A”" in both.notices(both.entries_of(first))[0]
    for again in (both.including(first, second), both.including(first), both.including(second)):
        assert again is both


def test_a_scenario_carries_its_terrain_and_its_armies_disks(catalogue, errata):
    crater = catalogue.terrain["lake-hill"].but(id="crater")
    pack = errata("Club", 1).but(terrain=[crater, crater.but(id="unused")])
    scenario = pitched_battle(2).but(terrain_mode="fixed", pieces=[Piece(id="a", card="crater", x=9, y=9)])
    scenario = scenario.but(seats=[scenario.seats[0].but(army=ARMY), scenario.seats[1]])
    assert self_contained(scenario, catalogue.with_packs(pack)).packs == (pack.but(terrain=[crater]),)


def test_a_catalogue_pickles_with_its_packs_and_rules(catalogue, errata):
    own = Catalogue([*catalogue.packs.values(), errata("Mine", 2)], catalogue.rules.but(rounds=3), "Short")
    twin = pickle.loads(pickle.dumps(own))
    assert list(twin.disks.items()) == list(own.disks.items())
    assert twin.notices(twin.disks.values()) == [
        "Corrected by “Mine”: Huntsmen.",
        "House rules “Short”. Rounds in a game: 3.",
    ]


def test_the_same_pack_carried_twice_displaces_nothing(catalogue, errata):
    sent = self_contained(ARMY, catalogue.with_packs(errata("Club", 1)))
    both = catalogue.including(sent, sent)
    assert both.notices(both.entries_of(sent)) == ["Corrected by “Club”, which the file carries: Huntsmen."]
