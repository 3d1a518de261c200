"""The result names the objective that ended the battle."""

import pytest

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import narrate
from builder.battles.narration.score_breakdown import verdict
from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import DONE, Action
from builder.engine.matchup import Matchup
from builder.english.goal_summaries import how_it_decided
from builder.english.scenario_names import ScenarioNames
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.scenario import pitched_battle
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter

KILL = Goal(kind="destroy", sudden_death=1)
SLAUGHTER = KILL.but(sudden_death=5)
KEEP = Goal(kind="survive", disks=Filter(traits=("hero",)), sudden_death=1)


def fought(catalogue, winners_goals, losers_goals):
    """A battle in which the Orcs destroy the enemy's hero in the first melee."""
    scenario = pitched_battle(2)
    seats = [s.but(goals=g) for s, g in zip(scenario.seats, (winners_goals, losers_goals), strict=True)]
    matchup = Matchup(
        catalogue, scenario.but(seats=tuple(seats), objective_mode="fixed"), [Army(name="Orcs"), Army()]
    )
    session = Session(matchup, 1, contestants=(Contestant(), Contestant(name="You")), sandbox=True)
    timeline = BattleTimeline(session)
    for action in (
        Action.edit_add("militia-spearmen", 1, 700.0, 700.0),
        Action.edit_add("luthor-huss", 1, 300.0, 300.0),
        Action.edit_token(1, "wounds", 1),
        Action.edit_add("grimgor-ironhide", 0, 310.0, 300.0),
        DONE,
    ):
        session.apply(action)
        timeline.refresh()
    while session.game.decision:
        session.apply(session.game.options()[0] if session.game.refusal(DONE) else DONE)
        timeline.refresh()
    return timeline


@pytest.mark.parametrize(
    ("winners_goals", "losers_goals", "how", "is_in_record"),
    [
        ((KILL,), (KILL,), "by destroying an enemy", True),
        ((), (KEEP,), "as you no longer have a hero", True),
        ((SLAUGHTER, KILL), (), "by destroying an enemy", False),
        ((SLAUGHTER,), (KEEP,), "as you no longer have a hero", False),
    ],
)
def test_the_result_and_the_log_name_it_and_a_bare_record_never_guesses(
    catalogue, winners_goals, losers_goals, how, is_in_record
):
    timeline = fought(catalogue, winners_goals, losers_goals)
    battle = timeline.record
    assert verdict(battle.result, timeline.names) == f"Orcs win in round 1 {how}."
    assert narrate(battle.steps, timeline.names)[-1].text == f"Orcs win {how}."
    told = how if is_in_record else "by an objective that ends the battle"
    assert verdict(battle.result, DisplayNames.of_battle(battle)) == f"Orcs win in round 1 {told}."


@pytest.mark.parametrize(
    ("kind", "start"),
    [
        ("reach", "by getting 2 "),
        ("escape", "by getting 2 "),
        ("carry", "by holding 2 "),
        ("deliver", "by bringing 2 "),
        ("hold", "by holding "),
    ],
)
def test_every_kind_of_deed_has_its_words(catalogue, kind, start):
    goal = Goal(kind=kind, sudden_death=2)
    assert how_it_decided(goal, ScenarioNames(None, catalogue), "you have").startswith(start)
