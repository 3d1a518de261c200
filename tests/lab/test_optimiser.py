from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from builder.army import edits
from builder.army.checks import check_army
from builder.army.collection import boxes_needed, shortages
from builder.army.house_designs import is_house_design
from builder.army.random_army import random_army
from builder.lab.intervals import Gain
from builder.lab.optimiser.search import IllegalList, Improvement, Proposal
from builder.lab.optimiser.shares import Share, design, shares_from
from builder.lab.optimiser.swaps import Swap, lined_up, split_into_swaps, with_swaps
from builder.lab.optimiser.value_model import ValueModel
from builder.lab.optimiser.variations import Variations, places
from builder.lab.reports.breakdown import describe_changes
from builder.lab.reports.improvement_report import assumed_rules, improvement_findings
from builder.lab.simulation import Simulation
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import gauntlet
from builder.model.army import Army, Regiment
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


def test_it_finds_a_real_gain_in_new_games_and_the_same_one_again(catalogue, careless, thread):
    trial = against_a_regiment(careless, catalogue)
    search = Improvement(catalogue, trial, 600).run(thread)
    assert search.best.gain.value >= 0.15
    assert search.best == search.proposals[0] == max(search.proposals, key=lambda each: each.gain.value)
    assert [len(each.shares) for each in search.proposals if each.kind == "single"] == [1]
    assert all(check_army(each.army, catalogue).legal for each in search.proposals)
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
        if search.proposals:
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
    space = Improvement(catalogue, against_a_regiment(army, catalogue), **limits)._space
    variations = space.variations(catalogue, Random(1), {})
    return set(filter(variations.allows, (variations.varied(army, 3) for _ in range(40))))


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


@pytest.mark.parametrize("race", ["empire", "orcs", "skaven"])
def test_any_change_is_cut_into_swaps_that_are_legal_alone_and_make_the_whole(catalogue, examples, race):
    army, counts = examples[race], []
    variations = Variations(army, catalogue, Random(1), Collection.one_of_each_box())
    for changed in filter(variations.allows, (variations.varied(army, 5) for _ in range(12))):
        swaps = split_into_swaps(army, changed, catalogue, variations.allows, len)
        assert places(with_swaps(army, swaps, catalogue)) == places(changed)
        assert all(variations.allows(with_swaps(army, [swap], catalogue)) for swap in swaps)
        counts.append(len(swaps))
    assert max(counts) >= 3


def test_swaps_worth_nothing_are_dropped_and_the_best_is_offered_alone(catalogue, examples):
    army = examples["empire"]
    search = Improvement(catalogue, against_a_regiment(army, catalogue), 200)
    new = [card for card in ("lure", "push", "entrap", "assault", "attack") if card not in army.command_cards]
    swaps = [
        Swap((Place("command", None, old),), (Place("command", None, card),))
        for old, card in zip(army.command_cards, new, strict=False)
    ]
    search._model.values = dict(zip(new, (0.3, 0.1, 0.0, 0.03), strict=False))
    shares = [Share(swap, Gain(10 + gain, 10, 100)) for swap, gain in zip(swaps, (12, 4, 1, -1), strict=True)]
    whole, single = search._propose(shares)
    assert whole.shares == tuple(shares[:2])
    assert set(single.army.command_cards) - set(army.command_cards) == {new[0]}


def test_regiments_that_only_changed_places_are_no_swap(catalogue, examples):
    army = examples["orcs"]
    assert lined_up(army, edits.swap_regiments(army, 0, 1), catalogue, bool) == army


@pytest.mark.parametrize("count", [2, 8, 11])
def test_each_swaps_share_is_free_of_the_others(count):
    worth = {Swap(coming=(Place("command", None, str(n)),)): n for n in range(count)}
    swaps = list(worth)
    gains = [Gain(*(sum(map(worth.get, side)) for side in sides), 100) for sides in design(swaps)]
    assert [share.gain.value for share in shares_from(swaps, gains)] == [n / 100 for n in range(count)]


def test_the_model_finds_the_one_card_that_wins_games(catalogue, examples):
    army, model, rng = examples["empire"], ValueModel(catalogue), Random(1)
    variations, cards = Variations(army, catalogue, rng), army.command_cards
    for _ in range(80):
        each = variations.varied(army, 5)
        wins = sum(rng.random() < (0.7 if cards[0] in each.command_cards else 0.3) for _ in range(20))
        model.add(each, GameTotals(20, margins=Counter({(True, 1): wins, (False, -1): 20 - wins})))
    model.fit()
    assert max(catalogue.command_cards, key=lambda card: model.values.get(card, 0)) == cards[0]


def test_a_gain_that_comes_in_with_an_assumed_rule_is_named(catalogue):
    wizard = next(d for d in catalogue.disks.values() if [k.name for k in d.keywords] == ["magic"])
    plain = next(d for d in catalogue.disks.values() if not (d.keywords or d.abilities or d.stamina))

    def rules(wizard_gain, leaving=plain):
        swaps = [
            Swap((Place("regiment", 0, leaving.id),), (Place("regiment", 0, d.id),)) for d in (wizard, plain)
        ]
        shares = Share(swaps[0], Gain(wizard_gain, 0, 100)), Share(swaps[1], Gain(10, 0, 100))
        return assumed_rules(Proposal(Army(), "whole", shares), catalogue)

    assert "Magic" in rules(10)
    assert rules(1) == rules(10, leaving=wizard) == []


@pytest.mark.parametrize(("gain", "chart"), [(Gain(90, 30, 500), "rates"), (Gain(61, 59, 500), "list")])
def test_swaps_are_given_figures_only_if_new_games_bear_the_gain_out(gain, chart, catalogue, monkeypatch):
    army = random_army(catalogue, Random(1), regiments=1, race="orcs")
    new = [card for card in ("attack", "assault", "lure", "push") if card not in army.command_cards]
    swaps = [
        Swap((Place("command", None, old),), (Place("command", None, card),))
        for old, card in zip(army.command_cards[:2], new, strict=False)
    ]
    shares = tuple(Share(swap, Gain(80, 20, 500)) for swap in swaps)
    proposal = Proposal(with_swaps(army, swaps, catalogue), "whole", shares, gain=gain)
    monkeypatch.setattr(Improvement, "proposals", [proposal])
    findings = improvement_findings(Improvement(catalogue, against_a_regiment(army, catalogue)))
    assert findings.sections[0].chart == chart
    assert any("A swap's figure" in line for line in findings.basis) == (chart == "rates")
