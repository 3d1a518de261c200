from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import pytest

from builder.army.checks import check_army
from builder.lab.worth import pricing
from builder.lab.worth.dealing import ArmyDealer
from builder.lab.worth.games import Unmeasurable
from builder.lab.worth.pricing import LEAST_GAMES, measure_price
from builder.lab.worth.proving_ground import usual_recruitment
from builder.lab.worth.table import fit_table, play_table_games
from builder.model.pack import Pack


def test_dealt_armies_are_legal_and_field_every_disk(catalogue):
    dealer, rng = ArmyDealer(catalogue), Random(1)
    armies = [dealer.published_army(rng) for _ in range(300)]
    assert not [fault for army in armies for fault in check_army(army, catalogue).errors]
    assert {disk for a in armies for regiment in a.regiments for disk in regiment.disks} == set(
        catalogue.disks
    )


def test_the_table_finds_known_worths_within_its_intervals(catalogue, thread, known_worth):
    games, disks = play_table_games(catalogue, thread, 1600, 0, lambda done, total: None), catalogue.disks
    fielded = [key for game in games for regiment in game.regiments for key in regiment[1:]]
    scale = sum(disks[key].points for key in fielded) / sum(known_worth(disks[key]) for key in fielded)
    # One table's errors go together, so a single one can miss far more than one in twenty.
    tables = [fit_table(games[first::4], catalogue) for first in range(4)]
    units = [(scale * known_worth(disks[key]), table[key]) for table in tables for key in set(fielded)]
    assert 0.88 < fmean(abs(fair.points - truth) <= fair.margin for truth, fair in units) < 0.995
    assert all(table["tyrion"].points < table["teclis"].points - 2 for table in tables)


def test_a_price_is_the_known_worth_whatever_is_printed(catalogue, thread, known_worth):
    unit = catalogue.disks["orc-boyz"].but(id="mine", attack=20, toughness=10)
    cheap, dear = (
        measure_price(unit.but(points=points), catalogue, thread, LEAST_GAMES) for points in (1, 60)
    )
    # The published units are worth about as much as they cost.
    assert cheap == dear and cheap.points == pytest.approx(30, abs=3) and cheap.margin < 1.5


def test_a_better_hero_may_recruit_fewer_points(catalogue, thread, known_worth):
    hero = catalogue.disks["karl-franz"]
    plain, better = (measure_price(h, catalogue, thread, LEAST_GAMES) for h in (hero, hero.but(toughness=11)))
    assert plain.points - better.points == pytest.approx(6, abs=1.5)


def test_any_number_of_workers_gives_one_price_for_a_race_with_no_hero(catalogue, thread, known_worth):
    race = catalogue.races["orcs"].but(id="ogres")
    unit = catalogue.disks["river-troll"].but(id="ogre", race="ogres")
    own = catalogue.with_packs(Pack(id="mine", name="Mine", races=(race,), disks=(unit,)))
    with ThreadPoolExecutor(3) as threads:
        one, three = (measure_price(unit, own, executor, LEAST_GAMES, 4) for executor in (thread, threads))
    assert one == three and one.points == pytest.approx(10, abs=2)


def test_a_hero_whose_race_has_no_units_is_priced_at_the_head_of_full_regiments(catalogue, thread):
    plain = catalogue.disks["luthor-huss"].but(id="tyrant", abilities=(), attack=3, counter=3, toughness=3)
    race = catalogue.races["empire"].but(id="ogres")
    own = catalogue.with_packs(Pack(id="mine", name="Mine", races=(race,), disks=(plain.but(race="ogres"),)))
    alone = measure_price(own.disks["tyrant"], own, thread, LEAST_GAMES)
    # So feeble a hero needs more than the usual points. Fielded alone, it seemed to need fewer.
    assert alone.points - alone.margin > usual_recruitment()


def test_it_says_so_when_points_buy_nothing(catalogue, thread, monkeypatch):
    monkeypatch.setattr(pricing, "advantage", lambda *game: 0.5)
    with pytest.raises(Unmeasurable, match="do not clearly help"):
        measure_price(catalogue.disks["orc-boyz"], catalogue, thread, LEAST_GAMES)
