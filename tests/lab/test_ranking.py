from random import Random

import pytest

from builder.army.checks import check_army
from builder.lab.intervals import Rate
from builder.lab.ranking import Ranking, ways_to_field
from builder.lab.reports.ranking_report import heroes_fielded, ranking_findings
from builder.lab.trials import gauntlet
from builder.model.scenario import pitched_battle


def thinned(army, *regiments):
    """With those regiments' units gone."""
    return army.but(
        regiments=[r.but(units=()) if n in regiments else r for n, r in enumerate(army.regiments)]
    )


def rank(catalogue, thread, armies, opponents, games):
    return Ranking(catalogue, gauntlet(pitched_battle(2), armies[0], opponents, 1), armies, games).run(thread)


@pytest.fixture
def tournament(examples):
    army = examples["empire"].but(format="tournament", core_race=None)
    return army.but(reserve=examples["dwarfs"].regiments[0])


def test_lists_are_ranked_in_the_same_games_and_named_with_one_sign(catalogue, examples, thread):
    full = examples["empire"].but(name="Full")
    lists = [thinned(full, 0, 1).but(name="Bare"), full, full.but(name="Twin")]
    ranking = rank(catalogue, thread, lists, [thinned(examples["orcs"], 0)], 30)
    first, twin, bare = ranking.placings
    assert [first.name, twin.name, bare.name] == ["Full", "Twin", "Bare"]
    assert twin.behind == (0, 0, 30)
    assert bare.behind.side == 1 and bare.behind.value == pytest.approx(first.rate.value - bare.rate.value)
    assert ranking_findings(rank(catalogue, thread, lists[:2], [lists[0]], 20)).headline == "Full is better"
    findings = ranking_findings(ranking)
    assert findings.headline == "Too close to call: Full or Twin"
    assert (
        "drop" in next(each for each in findings.sections if each.title == "From Full to Bare").rows[0].label
    )


def test_only_a_first_or_last_place_among_close_lists_widens_a_range(catalogue, examples, thread):
    full, opponents = examples["empire"], [examples["orcs"], examples["chaos"]]
    lists = [full, full.but(name="Twin"), full.but(name="Triplet"), thinned(full, 0, 1).but(name="Bare")]
    ranking = rank(catalogue, thread, lists, opponents, 60)
    first, second, _, bare = (each.rate for each in ranking.placings)
    assert first.interval[0] < second.interval[0] and first.interval[1] == second.interval[1]
    assert (second, bare) == (ranking.rate(1), ranking.rate(3))
    assert ranking.ranked_rates([0, 1])[1].interval[1] > second.interval[1]
    grid = next(each for each in ranking_findings(ranking).sections if each.title == "Side by side")
    assert grid.rows[0].cells == tuple(each.rate for each in ranking.placings)


def test_the_best_of_eight_equal_lists_has_a_range_that_holds():
    rng = Random(1)
    bests = [max(rng.getrandbits(200).bit_count() for _ in range(8)) for _ in range(1000)]

    def held(best_of):
        return sum(Rate(wins, 200, best_of=best_of).side_of(0.5) == 0 for wins in bests)

    assert held(1) < 850 and 950 <= held(8) < 995


def test_every_way_to_field_a_tournament_list_is_legal(catalogue, tournament):
    ways = ways_to_field(tournament, catalogue)
    assert len({frozenset(army.regiments) for army in ways}) == 3
    assert [check_army(army, catalogue).errors for army in ways] == [()] * 3
    assert ways_to_field(tournament.but(reserve=None), catalogue) == [tournament.but(reserve=None)]


def test_a_regiment_with_no_units_is_left_in_reserve(catalogue, examples, tournament, thread):
    army, opponents = thinned(tournament, 0), [thinned(examples[race], 0) for race in ("orcs", "skaven")]
    ranking = rank(catalogue, thread, [army], opponents, 60)
    best = [catalogue.disks[regiment.hero].name for regiment in (army.reserve, army.regiments[1])]
    assert [heroes_fielded(ranking, each.version) for each in ranking.fieldings(0)] == [best] * 2
    advice = next(each for each in ranking_findings(ranking).sections if each.title.startswith("Which"))
    assert advice.rows[0].label.startswith(f"Field {best[0]} and {best[1]} against {opponents[0].name} and")
