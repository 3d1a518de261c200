from itertools import product
from random import Random

import pytest

from builder.army import edits, unit_search
from builder.army.checks import check_army
from builder.army.regiments import apply_option, complete_regiment, list_regiments
from builder.model.collection import Collection


@pytest.mark.parametrize(("hero", "count"), [("karl-franz", 140), ("teclis", 103)])
def test_the_known_numbers_of_exact_regiments(catalogue, hero, count):
    listing = list_regiments(catalogue.disks[hero], catalogue, exact=True)
    assert len({tuple(sorted(option.added)) for option in listing.options}) == len(listing.options) == count
    assert {option.points for option in listing.options} == {catalogue.disks[hero].points}
    assert listing.complete


@pytest.mark.parametrize("collection", [None, Collection()])
@pytest.mark.parametrize("start", [("steam-tank",), ("knights-panther",), ("huntsmen", "bright-wizard")])
def test_completions_are_just_what_the_checks_allow(army, catalogue, collection, start):
    army = edits.set_units(edits.set_units(army, 0, ("marienburg-swordsmen",)), 1, start)
    units = [disk for disk in catalogue.disks.values() if disk.race == "empire" and not disk.is_hero]
    sets = {()}
    for _ in range(5):
        bigger = {tuple(sorted((*ids, unit.id))) for ids, unit in product(sets, units)}
        sets |= {ids for ids in bigger if sum(catalogue.disks[unit].points for unit in ids) <= 25}
    legal = {
        ids
        for ids in sets - {()}
        if (report := check_army(edits.set_units(army, 1, start + ids), catalogue, collection)).legal
        and not report.shortages
    }
    options = complete_regiment(army, 1, catalogue, collection).options
    assert legal
    assert sorted(tuple(sorted(option.added)) for option in options) == sorted(legal)
    assert check_army(apply_option(army, 1, options[0]), catalogue, collection).legal


def test_filters_keep_exactly_the_options_that_fit(army, catalogue):
    everything = complete_regiment(army, 1, catalogue).options
    filtered = complete_regiment(
        army, 1, catalogue, most_unspent=2, include=["steam-tank", "huntsmen"], exclude=["bright-wizard"]
    ).options
    assert filtered
    assert {frozenset(o.counts.items()) for o in filtered} == {
        frozenset(o.counts.items())
        for o in everything
        if o.unspent <= 2 and {"steam-tank", "huntsmen"} <= set(o.added) and "bright-wizard" not in o.added
    }
    assert not complete_regiment(army, 1, catalogue, include=["orc-boyz"]).options


def test_the_core_format_is_respected(army, catalogue):
    options = complete_regiment(edits.set_format(army, "core", "empire"), 1, catalogue).options
    assert {catalogue.box_of(catalogue.disks[unit]) for o in options for unit in o.added} == {"core"}


def test_a_short_list_is_the_top_of_the_whole_one(catalogue):
    hero = catalogue.disks["grom-the-paunch"]
    whole, top = list_regiments(hero, catalogue), list_regiments(hero, catalogue, limit=25)
    worths = [option.worth for option in whole.options]
    assert worths == sorted(worths, reverse=True)
    assert [option.worth for option in top.options] == worths[:25]
    assert (whole.complete, top.complete, top.best) == (True, False, True)


def test_a_unit_that_cannot_be_launched_adds_no_worth(catalogue):
    options = list_regiments(catalogue.disks["grom-the-paunch"], catalogue).options
    worth = {tuple(sorted(option.added)): option.worth for option in options}
    assert worth["goblin-doom-diver",] == 0 < worth["doom-diver-catapult", "goblin-doom-diver"]


def test_an_empty_list_says_why(army, catalogue):
    assert "hero" in complete_regiment(edits.set_hero(army, 1, None), 1, catalogue).note
    assert "leads only" in complete_regiment(edits.add_unit(army, 1, "orc-boyz"), 1, catalogue).note
    assert "spent" in complete_regiment(edits.add_unit(army, 0, "steam-tank"), 0, catalogue).note


def test_a_huge_race_is_cut_short_and_says_so(army, catalogue, altered, monkeypatch):
    monkeypatch.setattr(unit_search, "MOST_STEPS", 20_000)
    rng, model = Random(1), catalogue.disks["huntsmen"]
    own = altered(
        *(
            model.but(id=f"u{n}", points=rng.randint(2, 4), size=rng.choice(["small", "large"]))
            for n in range(300)
        )
    )
    listing = complete_regiment(army, 1, own, limit=50)
    assert len(listing.options) == 50
    assert not listing.complete
    assert listing.note
    assert all(check_army(apply_option(army, 1, option), own).legal for option in listing.options)
