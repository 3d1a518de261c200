from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from builder.army import edits
from builder.army.checks import check_army
from builder.army.collection import boxes_needed, shortages
from builder.army.house_designs import is_house_design
from builder.army.random_army import random_army
from builder.lab.optimiser.search import IllegalList, Improvement, _contents
from builder.lab.optimiser.variations import Variations, places
from builder.lab.reports.breakdown import describe_changes
from builder.lab.reports.improvement_report import improvement_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import gauntlet
from builder.model.army import Regiment
from builder.model.collection import Collection
from builder.model.report import Place
from builder.model.scenario import pitched_battle


@pytest.fixture
def careless(catalogue):
    """One hero, with its cards and no units."""
    army = random_army(catalogue, Random(1), regiments=1, race="orcs")
    return army.but(regiments=(Regiment(hero=army.regiments[0].hero),))


def against_a_regiment(army, catalogue):
    opponent = random_army(catalogue, Random(2), regiments=1, race="empire")
    return gauntlet(pitched_battle(2, terrain=False), army, [opponent], 3)


@pytest.mark.parametrize("format", ["core", "open", "tournament"])
def test_variations_keep_locks_races_format_and_collection(catalogue, format):
    owned, rng = Collection(boxes={"core": 1, "hammer-and-hold": 1}), Random(4)
    army = start = random_army(catalogue, rng, collection=owned, format=format)
    locked = list(places(start))[::3]
    variations, seen = Variations(start, catalogue, rng, owned, set(locked)), set()
    for _ in range(60):
        if variations.allows(changed := variations.varied(army, 2)):
            army = changed
            seen.add(army)

    def races(army):
        return [catalogue.disks[regiment.hero].race for regiment in army.regiments]

    assert len(seen) > 25
    for army in seen:
        assert check_army(army, catalogue).legal and not shortages([army], catalogue, owned)
        assert all(places(army)[place] >= places(start)[place] for place in locked)
        assert races(army) == races(start)
        assert (army.format, army.core_race, army.reserve) == (start.format, start.core_race, start.reserve)


def test_another_hero_of_the_race_is_tried_with_a_hand_to_suit_unless_locked_or_not_owned(catalogue):
    army = random_army(catalogue, Random(1), regiments=1, race="empire", collection=Collection())
    hero, empire = army.regiments[0].hero, [d for d in catalogue.disks.values() if d.race == "empire"]
    heroes = {disk.id for disk in empire if disk.is_hero}

    def tried(**terms):
        variations = Variations(army, catalogue, Random(2), **terms)
        return [each for _ in range(150) if variations.allows(each := variations.varied(army))]

    free = tried()
    assert {each.regiments[0].hero for each in free} == heroes
    swapped = next(each for each in free if each.regiments[0].hero != hero)
    assert f"instead of {catalogue.disks[hero].name}" in describe_changes(army, swapped, catalogue)[0]
    assert {len(each.command_cards) for each in free} == {catalogue.disks[each].command for each in heroes}
    assert {each.regiments[0].hero for each in tried(locked={Place("regiment", 0, hero)})} == {hero}
    lost = Collection(disks=dict.fromkeys(heroes - {hero}, -1))
    assert {each.regiments[0].hero for each in tried(collection=lost)} == {hero}


def test_it_finds_a_real_gain_on_fresh_seeds_and_the_same_one_again(catalogue, careless, thread):
    trial = against_a_regiment(careless, catalogue)
    search = Improvement(catalogue, trial, 600).run(thread)
    assert search.best.gain.value >= 0.15
    assert search.done <= 600 < search.check.numbers.start
    assert improvement_findings(search).headline.startswith("A better list")
    again = Simulation(catalogue, [trial], search.check.total, first=search.check.numbers.start).run(thread)
    assert again.entrant_rate(0) == search.baseline
    with ThreadPoolExecutor(3) as threads:
        assert Improvement(catalogue, trial, 600).run(threads).proposals == search.proposals


def test_with_everything_locked_it_says_that_nothing_can_change(catalogue, thread):
    army = random_army(catalogue, Random(1), regiments=1, race="orcs")
    search = Improvement(catalogue, against_a_regiment(army, catalogue), 200, locked=set(places(army))).run(
        thread
    )
    assert search.proposals == []
    assert improvement_findings(search).headline == "Nothing can be changed"


def test_stopping_keeps_the_best_so_far_and_claims_no_gain(catalogue, careless, thread):
    search = Improvement(catalogue, against_a_regiment(careless, catalogue), 200)

    def on_progress():
        if search.leaders:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search.run(thread, on_progress)
    assert search.proposals
    assert search.best is None
    assert "may be no better" in improvement_findings(search).sections[0].note


def test_an_illegal_list_is_refused_with_the_reason(catalogue, careless):
    with pytest.raises(IllegalList, match="command cards"):
        Improvement(catalogue, against_a_regiment(careless.but(command_cards=()), catalogue))


def lists_tried(army, catalogue, **limits):
    search = Improvement(catalogue, against_a_regiment(army, catalogue), **limits)
    return search._offspring([army], 40, 0)


def test_it_keeps_to_one_of_each_box_and_to_real_cards_unless_told_otherwise(catalogue, examples):
    def most_boxes(armies):
        return max(count for army in armies for count in boxes_needed(army, catalogue).values())

    def house_cards(armies):
        cards = (catalogue.deployment_card(card) for army in armies for card in army.deployment_cards)
        return {card.id for card in cards if is_house_design(card)}

    usual = lists_tried(examples["empire"], catalogue)
    assert most_boxes(usual) == 1 and not house_cards(usual)
    lifted = lists_tried(examples["empire"], catalogue, any_boxes=True)
    assert most_boxes(lifted) > 1 and not house_cards(lifted)
    assert house_cards(lists_tried(examples["empire"], catalogue, house_designs=True))
    assert not house_cards(
        lists_tried(examples["empire"], catalogue, house_designs=True, collection=Collection())
    )


def test_it_keeps_to_the_collection_and_what_the_list_already_holds(catalogue, examples):
    army = examples["dwarfs"].but(deployment_cards=("earthworks", "plain"))
    held = {short.entry.id: short.needed for short in shortages([army], catalogue, Collection())}
    tried = lists_tried(army, catalogue, collection=Collection())
    assert len(tried) > 10
    for short in (short for each in tried for short in shortages([each], catalogue, Collection())):
        assert short.needed <= held.get(short.entry.id, 0)


def test_the_same_disks_in_other_regiments_are_not_tried_as_a_new_list(examples):
    army = examples["orcs"]
    moved = edits.move_unit(army, 0, 1, army.regiments[0].units[0])
    assert moved != army and _contents(moved) == _contents(army)
    assert _contents(edits.remove_unit(army, 0, army.regiments[0].units[0])) != _contents(army)
