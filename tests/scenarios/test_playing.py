"""Whole games between quick bots, decided by what a designer can write."""

from random import Random

import pytest

from builder.army.random_army import random_army
from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.english.goals import describe_goal
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.army import Army, Regiment
from builder.model.collection import Collection
from builder.model.scenario import Marker, StartingDisk
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.scenarios.checks import find_faults
from tests.scenarios.drafts import draft, piece

HUNTERS = Army(
    regiments=(Regiment(hero="tyrion", units=("swordmasters-of-hoeth",) * 2),),
    command_cards=("attack", "assault"),
)
STATUE = Filter(disks=("ancestor-statue",))
# With no cards they never act, and the statue keeps them in the game.
PREY = tuple(
    StartingDisk(id=disk, disk=disk, x=x, y=y)
    for disk, x, y in (("ancestor-statue", 40, 40), ("arrer-boyz", 380, 600), ("volkmar-the-grim", 540, 600))
)


def play(catalogue, scenario, armies, seed=1):
    game = new_game(Matchup(catalogue, scenario, armies), seed)
    return play_out(game, [make_bot("quick", seed, seat) for seat in range(len(armies))])


def hunt(catalogue, *goals, **south):
    """North wins a tie, so South wins only by its goal."""
    scenario = draft(
        {"goals": goals, **south},
        {"disks": PREY, "army": Army()},
        kills_score=False,
        initiative=(1, 0),
        markers=(Marker(id="well", x=800, y=700),),
        pieces=(piece(120, 700),),
    )
    guarded = scenario.but(
        special_rules=[
            {
                "when": "always",
                "select": {"pick": "each", "where": STATUE},
                "effects": [{"do": "stat", "stat": "toughness", "by": 90}],
            }
        ]
    )
    return play(catalogue, guarded, [HUNTERS, Army()])


GOALS = {
    "destroy units": Goal(kind="destroy", disks=Filter(not_traits=("hero",))),
    "destroy heroes": Goal(kind="destroy", disks=Filter(traits=("hero",))),
    "destroy a named disk": Goal(kind="destroy", disks=Filter(disks=("arrer-boyz",))),
    "keep one alive": Goal(kind="survive", disks=Filter(disks=("tyrion",))),
    **{
        f"hold {place} {'each round' if each else 'at the end'}": Goal(
            kind="hold", place=place, each_round=each
        )
        for place in ("terrain", "marker", "enemy-zone", "own-zone", "centre")
        for each in (False, True)
    },
    "reach an edge": Goal(kind="reach", edge="east"),
    "in secret": Goal(kind="hold", place="marker", secret=True),
}


def test_with_no_goal_the_hunters_lose(catalogue):
    outcome = hunt(catalogue)
    assert (outcome.winners, outcome.reason) == ((1,), "initiative")


@pytest.mark.parametrize("name", GOALS)
def test_each_kind_of_victory_condition_decides_a_game(catalogue, name):
    outcome = hunt(catalogue, GOALS[name].but(points=5))
    assert (outcome.winners, outcome.reason) == ((0,), "points") and outcome.scores[0] >= 5


@pytest.mark.parametrize("name", ["destroy heroes", "hold marker at the end", "reach an edge"])
def test_sudden_death_ends_a_game_early(catalogue, name):
    outcome = hunt(catalogue, GOALS[name].but(points=0, sudden_death=1))
    assert (outcome.winners, outcome.reason) == ((0,), "sudden-death") and outcome.rounds < 5


def test_sudden_death_for_each_round_goes_by_the_running_total(catalogue):
    goal = Goal(kind="hold", place="own-zone", each_round=True, sudden_death=3, points=2)
    outcome = hunt(catalogue, goal)
    assert (outcome.reason, outcome.scores[0]) == ("sudden-death", 6)
    assert describe_goal(goal, catalogue).endswith("You win as soon as this has scored you 6 points in all.")
    assert "running total reaches 3" in describe_goal(goal.but(points=0), catalogue)
    assert "3 rounds have ended with the centre" in describe_goal(
        goal.but(points=0, place="centre"), catalogue
    )


@pytest.mark.parametrize("path", example_files("scenario"), ids=lambda path: path.name)
def test_a_shipped_scenario_is_sound_needs_one_core_box_and_plays_out(catalogue, path):
    scenario = read_document(path, catalogue).document
    assert not find_faults(scenario, catalogue, Collection()) and "house design" in scenario.credit
    armies = [random_army(catalogue, Random(n), regiments=s.regiments) for n, s in enumerate(scenario.seats)]
    assert play(catalogue, scenario, armies).winners


def test_the_shipped_scenarios_have_different_objectives(catalogue):
    scenarios = [read_document(path, catalogue).document for path in example_files("scenario")]
    aims = {
        (
            frozenset(goal.but(points=1, sudden_death=None) for seat in s.seats for goal in seat.goals),
            frozenset(event.when for event in s.events if any(each.do == "victory" for each in event.then)),
        )
        for s in scenarios
    }
    assert len(aims) == len(scenarios) >= 6


def test_losing_a_disk_that_must_be_kept_alive_loses_the_game(catalogue):
    keep = Goal(kind="survive", disks=Filter(disks=("arrer-boyz",)), sudden_death=1)
    prey = {"disks": PREY, "army": Army(), "goals": (keep,), "head_start": 50}
    outcome = play(catalogue, draft({}, prey), [HUNTERS, Army()])
    assert (outcome.winners, outcome.reason) == ((0,), "sudden-death") and outcome.rounds < 5
