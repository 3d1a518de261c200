from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from builder.army.checks import check_army
from builder.army.collection import shortages
from builder.army.random_army import NoLegalArmy
from builder.lab.even_pair import DealBudget, EvenPair, PairSearch, box_to_deal_from, deal_pair
from builder.lab.intervals import Rate
from builder.model.army import Army
from builder.model.collection import Collection

SMALL = DealBudget(heats=((3, 4), (2, 4)), final_games=6, most_deals=2)


@pytest.mark.parametrize("regiments", [1, 2, 3])
def test_a_pair_is_legal_and_fits_one_core_box_together(catalogue, regiments):
    for seed in range(4):
        pair = deal_pair(catalogue, Collection(), Random(seed), regiments)
        assert shortages(pair, catalogue, Collection()) == []
        assert all(check_army(army, catalogue).legal and len(army.regiments) == regiments for army in pair)


def test_too_little_for_two_armies_is_refused(catalogue):
    spare = [disk for disk in catalogue.disks.values() if disk.is_hero and disk.id != "karl-franz"]
    one_hero = Collection(disks={disk.id: -1 for disk in spare})
    with pytest.raises(NoLegalArmy, match="two armies"):
        deal_pair(catalogue, one_hero, Random(0), 1)
    assert box_to_deal_from(Collection(boxes={})) == box_to_deal_from(None) == Collection()


@pytest.mark.parametrize(("wins", "games", "even"), [(300, 600, True), (330, 600, False), (5, 10, False)])
def test_a_pair_is_even_only_if_the_games_show_it(wins, games, even):
    assert EvenPair((Army(), Army()), Rate(wins, games)).is_even == even


def test_a_seed_gives_one_pair_whose_rate_is_of_its_final_alone(catalogue):
    found = []
    for workers in (1, 2):
        with ThreadPoolExecutor(workers) as executor:
            search = PairSearch(catalogue, Collection(), 5, 1, SMALL).run(executor)
        found.append(search.best)
    assert found[0] == found[1] and found[0].rate.games == 6
    assert (search.deals, search.done) == (2, search.total) and "not shown to be even" in found[0].headline
