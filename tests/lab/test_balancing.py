import pytest

from builder.lab.balancing import check, cures
from builder.lab.balancing.adjustments import candidate_changes
from builder.lab.balancing.check import FairnessCheck, usual_strong_games
from builder.lab.balancing.cures import BalanceResult, CureSearch
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.balancing.line_ups import RandomLineUps
from builder.lab.balancing.verdict import SeatRates
from builder.lab.intervals import Rate
from builder.lab.reports.cure_report import cure_findings, cure_headline
from builder.lab.reports.fairness_report import fairness_findings
from builder.lab.simulation import Simulation
from builder.model.army import Army
from builder.model.house_rules import HouseRules
from builder.model.scenario import Wave, pitched_battle
from builder.model.vocabulary.goals import Goal
from builder.scenarios.items import with_seat
from builder.scenarios.seating import check_seat
from tests.scenarios.drafts import draft

NORTH_AHEAD = draft({"regiments": 1}, {"regiments": 1, "head_start": 6}, rounds=2)


@pytest.fixture
def strong_bots(monkeypatch):
    """Has quick bots stand in for the strong ones, and find South that much further ahead."""

    def stand_in(lead):
        def with_bot(trial, bot):
            def tilted(scenario):
                south, north = scenario.seats
                return scenario.but(seats=(south.but(head_start=south.head_start + lead), north))

            return trial._replace(
                fixtures=tuple(f._replace(scenario=tilted(f.scenario)) for f in trial.fixtures)
            )

        monkeypatch.setattr(check, "with_bot", with_bot)

    monkeypatch.setattr(cures, "SEARCH_GAMES", 24)
    monkeypatch.setattr(cures, "CHECK_GAMES", 80)
    monkeypatch.setattr(cures, "candidate_changes", lambda *terms: candidate_changes(*terms)[:1])
    return stand_in


def test_a_head_start_is_answered_with_one_of_about_its_size(catalogue, thread, strong_bots):
    strong_bots(0)
    search = CureSearch(NORTH_AHEAD, catalogue, strong_games=24).run(thread)
    now, cure = search.results
    assert now.rates.main[0].value < 0.15 and not now.rates.is_fair and not now.rates.is_overruled
    assert cure.words.endswith("for South") and 5 <= cure.scenario.seats[0].head_start <= 8
    assert cure.rates.gap < 0.25 and cure.rates.strong[0].games == 24 and search.best == cure


def test_cures_for_the_wrong_side_are_withdrawn_when_strong_bots_disagree(catalogue, thread, strong_bots):
    strong_bots(12)
    search, offered = CureSearch(NORTH_AHEAD, catalogue, strong_games=40), set()
    search.run(thread, lambda: offered.update(each.words for each in search.results[1:]))
    assert any(words.endswith("for South") for words in offered)
    [cure] = search.results[1:]
    assert cure.words.endswith("for North") and 10 <= cure.scenario.seats[1].head_start <= 14
    assert cure_findings(search).headline == "Strong bots disagree: it favours South"


@pytest.mark.parametrize(
    ("lead", "headline"), [(0, "It favours North"), (40, "Strong bots disagree: it favours South")]
)
def test_the_headline_follows_strong_bots_once_they_have_played(
    catalogue, thread, strong_bots, lead, headline
):
    strong_bots(lead)
    test, meanwhile = FairnessCheck(catalogue, fairness_trial(NORTH_AHEAD, catalogue, 1), 40, 24), set()
    test.run(thread, lambda: test.is_checking and meanwhile.add(fairness_findings(test).headline))
    assert meanwhile == {"It favours North"}
    assert fairness_findings(test).headline == headline


@pytest.mark.parametrize(
    ("quick", "strong", "is_overruled", "is_fair"),
    [
        (15, 82, True, False),
        (15, 50, True, True),
        (50, 75, True, False),
        (50, 58, False, True),
        (70, 95, False, False),
    ],
)
def test_strong_bots_overrule_only_by_more_than_luck(quick, strong, is_overruled, is_fair):
    main = Rate(20 * quick, 2000), Rate(2000 - 20 * quick, 2000)
    rates = SeatRates(0.5, main, (Rate(strong, 100), Rate(100 - strong, 100)))
    assert (rates.is_overruled, rates.is_fair) == (is_overruled, is_fair)


def test_a_lead_in_a_few_strong_games_is_not_called_fair():
    rates = SeatRates(0.5, (Rate(60, 400), Rate(340, 400)), (Rate(16, 24), Rate(8, 24)))
    assert (
        cure_headline([BalanceResult("", NORTH_AHEAD, rates)]) == "Strong bots disagree: it may favour South"
    )


def test_quick_bots_verdicts_are_checked_by_real_strong_bots_by_default(catalogue):
    strong = FairnessCheck(catalogue, fairness_trial(NORTH_AHEAD, catalogue, 1), 2000).strong
    assert strong.total == 100 and {f.bots for f in strong.trials[0].fixtures} == {("strong", "strong")}
    assert not set(strong.trials[0].seated(0, catalogue).armies) & set(
        strong.trials[0].seated(1, catalogue).armies
    )
    assert usual_strong_games(2000, {"strong"}) == usual_strong_games(20, {"quick"}) == 0


def test_each_line_up_goes_round_the_seats_and_never_plays_again(catalogue, thread):
    trial = fairness_trial(NORTH_AHEAD.but(initiative=()), catalogue, 1)
    games = [trial.seated(number, catalogue) for number in range(12)]
    assert len({(game.armies, game.scenario.initiative) for game in games}) == 12
    assert len({army for game in games[:4] for army in game.armies}) == 2
    assert len({army for game in games for army in game.armies}) == 6
    played = Simulation(catalogue, [trial], 14).run(thread)
    sizes = [size for key, _, size in played.trial_totals[0].line_ups.elements() if key == ("seat", 0, "")]
    assert sorted(sizes) == [2, 4, 4, 4]
    assert played.replay(9).record().armies == games[9].armies


def test_only_changes_that_the_scenario_has_room_for_are_tried(catalogue):
    waves = (Wave(round=4, regiment=1),)
    scenario = draft({"army": Army(), "head_start": 98}, {"waves": waves}, rounds=4)
    tried = [[change.words for change in steps] for steps in candidate_changes(scenario, catalogue, 0, 1)]
    assert [steps[0] for steps in tried] == [
        "A head start of 99 for South",
        "A handicap of −1 a hero for North",
        "Play 5 rounds",
    ]
    assert len(tried[0]) == 1


def test_a_waves_round_and_a_seats_own_goal_are_tried_from_the_mildest(catalogue):
    shared, waves = Goal(kind="hold"), (Wave(round=3, regiment=1),)
    south = {"waves": waves, "goals": (shared, Goal(kind="reach", points=2, limit=4))}
    scenario = draft(south, {"waves": waves, "goals": (shared, Goal(kind="destroy", points=2))})
    firsts = {steps[0].words: steps for steps in candidate_changes(scenario, catalogue, 0, 1)}
    assert sum("condition" in words for words in firsts) == 2
    raised = firsts["3 points, not 2, for South's condition 2"][0].scenario.seats[0].goals[1]
    assert (raised.points, raised.limit) == (3, 6)
    assert len(firsts["1 point, not 2, for North's condition 2"]) == 1
    for seat, words, rounds in ((0, "South's", [2, 1]), (1, "North's", [4, 5])):
        steps = firsts[f"{words} reinforcements come in round {rounds[0]}, not 3"]
        assert [step.scenario.seats[seat].waves[0].round for step in steps] == rounds


def test_the_smallest_fair_change_is_preferred_to_a_fairer_one():
    def result(wins, size):
        return BalanceResult(
            str(size), NORTH_AHEAD, SeatRates(0.5, (Rate(wins, 1000), Rate(1000 - wins, 1000))), size
        )

    assert cures.best_cure([result(300, 0), result(500, 6), result(400, 1), result(470, 2)]).size == 2


@pytest.mark.parametrize("handicap", [0, 6])
def test_random_armies_keep_to_the_scenarios_house_rules(catalogue, handicap):
    few = HouseRules(name="Few", changes={"small_copies": 1, "elites": 0})
    scenario = with_seat(pitched_battle(2), 1, handicap=handicap).but(house_rules=few)
    for number in range(3):
        for seat, army in enumerate(RandomLineUps(scenario, 1, 1).armies(number, catalogue)):
            assert not check_seat(scenario, seat, army, catalogue).errors
