"""Shipped scenarios, made again from a bare field with the mouse and keys alone."""

import pytest

from builder.library.examples import example_files
from builder.model.scenario import Scenario, Seat
from builder.model.vocabulary.goals import Goal
from tests.app.workspaces.designer.story_copyist import StoryCopyist

SHIPPED = {
    path.name.removesuffix(".scenario.json"): Scenario.model_validate_json(path.read_bytes())
    for path in example_files("scenario")
}
# Between them, these use every setting that any shipped scenario does.
DEMANDING = (
    "last-gun",
    "through-the-pass",
    "fallen-star",
    "burn-their-tents",
    "old-grudge",
    "tollmans-bridge",
    "old-grumbles-hoard",
)


def settings_used(names):
    scenarios = [SHIPPED[name] for name in names]
    seats = [seat for scenario in scenarios for seat in scenario.seats]
    goals = [goal for seat in seats for goal in seat.goals]
    used = {
        (model.__name__, field)
        for model, values in ((Scenario, scenarios), (Seat, seats), (Goal, goals))
        for value in values
        for field in value.model_dump(exclude_defaults=True)
    }
    # The two sides of the field have one control between them.
    return (used - {("Scenario", "width")}) | {each for goal in goals for each in (goal.kind, goal.place)}


def test_the_scenarios_that_are_rebuilt_use_every_setting_that_the_others_do():
    assert settings_used(DEMANDING) == settings_used(SHIPPED)


@pytest.mark.parametrize("name", DEMANDING)
def test_a_shipped_scenario_can_be_built_in_the_designer(designer, name):
    StoryCopyist(designer, SHIPPED[name]).copy()
    assert designer.document.model_dump() == SHIPPED[name].model_dump()
