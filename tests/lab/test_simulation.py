import pickle
from collections import Counter

import pytest

from builder.army.checks import check_army
from builder.battles.narration.disk_stats import battle_stats
from builder.engine.specs.components import Unplayable
from builder.lab.balancing.check import FairnessCheck
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.reports import simulation_report
from builder.lab.reports.fairness_report import fairness_findings
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import CANCELLED
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import contest, gauntlet, seatings
from builder.model.army import Army, Regiment
from builder.model.scenario import SEATING, Seat, pitched_battle
from builder.model.vocabulary.goals import Goal

PITCHED = pitched_battle(2)


@pytest.fixture
def trial(examples):
    return contest(PITCHED, [examples["dwarfs"], examples["orcs"]], ["quick"] * 2, 5)


def seated(*seats):
    return PITCHED.but(
        seats=tuple(Seat(edge=edge, **terms) for edge, terms in zip(SEATING, seats, strict=False))
    )


def test_every_army_takes_every_seat_in_each_run_of_games():
    orders = seatings(pitched_battle(4))
    assert len(set(orders)) == 24
    for first in range(0, 24, 4):
        assert all(set(seat) == {0, 1, 2, 3} for seat in zip(*orders[first : first + 4], strict=True))


def test_allies_fixed_armies_and_unlike_seats_are_respected():
    teams = seatings(seated({"team": 1}, {"team": 1}, {"team": 2}, {"team": 2}))
    assert len(teams) == 8
    assert all(set(order[:2]) in ({0, 1}, {2, 3}) for order in teams)
    assert seatings(seated({}, {"army": Army()}, {})) == [(0, 1, 2), (2, 1, 0)]
    assert seatings(seated({"regiments": 1}, {"regiments": 2})) == [(0, 1)]


def test_the_counted_games_are_the_ones_that_are_replayed(catalogue, trial, thread):
    simulation = Simulation(catalogue, [trial], 4, detail=True).run(thread)
    wins, dealt, points, plays, fallen = Counter(), Counter(), Counter(), Counter(), 0
    for number in range(4):
        battle, entrants = simulation.replay(number).record(), trial.fixture(number).entrants
        wins[entrants[battle.result.winners[0]]] += 1
        points.update(dict(zip(entrants, battle.result.scores, strict=True)))
        disks, counted = {d.number: d for step in battle.steps for d in step.disks}, battle_stats(battle)
        for disk in disks.values():
            dealt[entrants[disk.owner], disk.id] += counted.disks[disk.number].dealt
        plays.update({(entrants[seat], name): count for (seat, name), count in counted.cards.items()})
        fallen += sum(deeds.fate == "destroyed" for deeds in counted.disks)
    [totals] = simulation.trial_totals
    assert [simulation.entrant_rate(entrant)[:2] for entrant in (0, 1)] == [(wins[0], 4), (wins[1], 4)]
    assert dealt == Counter({key[:2]: total for key, total in totals.disks.items() if key[2] == "dealt"})
    assert plays == Counter({key[:2]: total for key, total in totals.cards.items() if key[2] == "played"})
    assert [totals.rounds[entrant, 5, "points"] for entrant in (0, 1)] == [points[0], points[1]]
    assert totals.rounds[0, 1, "points"] < points[0]
    assert totals.casualties.total() == fallen
    assert Simulation(catalogue, [trial], 4).run(thread).trial_totals[0].margins == totals.margins


def test_a_typical_game_has_the_median_margin():
    margins = Counter({(True, 1): 2, (True, 3): 2, (True, 9): 1})
    totals = GameTotals(margins=margins, examples={(True, 1): 0, (True, 3): 7, (True, 9): 2})
    assert (totals.typical(True), totals.typical(False)) == (7, None)


def test_a_failed_game_is_named_by_its_seed_and_not_counted(catalogue, trial, thread):
    broken = trial._replace(
        fixtures=(trial.fixtures[0], trial.fixtures[1]._replace(bots=("quick", "absent")))
    )
    simulation = Simulation(catalogue, [broken], 4).run(thread)
    assert simulation.entrant_rate(0).games == 2
    problems = simulation_report.contest_findings(simulation).problems
    assert problems[0] == "2 games failed and are not counted:"
    assert [line.split(",")[0] for line in problems[1:]] == [f"Game {trial.game_seed(n)}" for n in (1, 3)]


def test_it_gives_up_when_every_game_fails(catalogue, examples, thread):
    hopeless = contest(PITCHED, [examples["orcs"]] * 2, ["absent"] * 2, 1)
    simulation = Simulation(catalogue, [hopeless], 1_000_000).run(thread)
    assert "failed" in simulation.stopped
    assert simulation_report.contest_findings(simulation).headline == simulation_report.NO_GAMES


def test_stopping_keeps_exactly_the_first_games(catalogue, trial, thread):
    stopped = Simulation(catalogue, [trial], 1000, detail=True)

    def on_progress():
        if stopped.done >= 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        stopped.run(thread, on_progress)
    assert stopped.stopped == CANCELLED
    assert (
        stopped.trial_totals
        == Simulation(catalogue, [trial], stopped.done, detail=True).run(thread).trial_totals
    )


def test_adding_games_does_not_grow_a_ledger(catalogue, trial, thread):
    [some], total = Simulation(catalogue, [trial], 4, detail=True).run(thread).trial_totals, GameTotals()
    for _ in range(500):
        total.add(some)
    assert total.games == 2000
    assert len(pickle.dumps(total)) < 1.3 * len(pickle.dumps(some))


def test_something_missing_is_refused_before_any_game(catalogue, examples):
    stranger = Army(regiments=(Regiment(hero="nobody-at-all"),))
    with pytest.raises(Unplayable, match="nobody-at-all"):
        Simulation(catalogue, [gauntlet(PITCHED, examples["orcs"], [stranger], 1)], 10)


def test_fairness_swaps_armies_and_initiative_but_not_what_is_fixed(catalogue, examples):
    pair = [examples["orcs"], examples["empire"]]
    fixtures = fairness_trial(PITCHED, catalogue, 1, pair).fixtures
    assert len({(f.armies, f.scenario.initiative) for f in fixtures}) == len(fixtures) == 4
    fixed = seated({"army": pair[0]}, {}).but(initiative=(1, 0))
    kept = fairness_trial(fixed, catalogue, 1, pair[1:]).fixtures
    assert {(f.armies, f.scenario.initiative) for f in kept} == {(tuple(pair), (1, 0))}
    assert len(fairness_trial(fixed, catalogue, 1, pair[1:], swap_fixed_initiative=True).fixtures) == 2


def test_a_fixed_army_rolls_for_initiative_with_its_unspent_points(catalogue, examples):
    orcs = examples["orcs"]
    thrifty = orcs.but(regiments=tuple(each.but(units=each.units[:-1]) for each in orcs.regiments))
    trial = fairness_trial(seated({"army": thrifty}, {"army": examples["empire"]}), catalogue, 1)
    assert {fixture.scenario.initiative for fixture in trial.fixtures} == {()}
    half_open = fairness_trial(seated({"army": thrifty}, {}), catalogue, 1)
    assert {fixture.scenario.initiative for fixture in half_open.fixtures} == {()}


def test_four_seats_meet_under_every_order_of_initiative(catalogue, examples):
    for armies in ((), [*examples.values()][:4]):
        fixtures = fairness_trial(pitched_battle(4), catalogue, 1, armies).fixtures
        assert len({(f.armies, f.scenario.initiative) for f in fixtures}) == len(fixtures) == 4 * 24


def test_random_armies_suit_their_seats(catalogue):
    scenario = seated({"regiments": 1, "handicap": 9}, {"regiments": 3, "handicap": -12})
    fixtures = fairness_trial(scenario, catalogue, 1).fixtures
    for number, seat in enumerate(scenario.seats):
        for army in {fixture.armies[number] for fixture in fixtures}:
            assert len(army.regiments) == seat.regiments
            assert check_army(army, catalogue, handicap=seat.handicap).legal


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [
        (4, 8, "Too few games to tell"),
        (1000, 2000, "It is fair"),
        (1080, 2000, "It is probably fair"),
        (1120, 2000, "Too close to call"),
        (820, 2000, "It favours North"),
    ],
)
def test_a_verdict_on_fairness_claims_no_more_than_the_games_show(catalogue, examples, wins, games, verdict):
    check = FairnessCheck(catalogue, fairness_trial(PITCHED, catalogue, 1, [examples["orcs"]]), games, 0)
    won = Counter({(0, 0): wins, (0, 1): games - wins})
    check.main.trial_totals[0].add(GameTotals(games, played=Counter({0: games}), won=won))
    assert fairness_findings(check).headline == verdict


def test_a_lopsided_scenario_is_found_out(catalogue, examples, thread):
    goals = (Goal(kind="survive", points=0),), (Goal(kind="destroy"),)
    lopsided = seated(
        {"goals": goals[0], "regiments": 1}, {"goals": goals[1], "head_start": 50, "regiments": 2}
    )
    trial = fairness_trial(lopsided.but(objective_mode="fixed", rounds=2), catalogue, 1)
    findings = fairness_findings(FairnessCheck(catalogue, trial, 24).run(thread))
    assert findings.headline == "It favours North"
    south, north = next(section for section in findings.sections if section.title == "Objectives").rows
    assert south.cells[0][:2] == (0, 24)
    assert north.cells[0].wins > 12
    assert any(section.chart == "map" for section in findings.sections)
