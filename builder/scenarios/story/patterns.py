"""Patterns: small, fair scenarios of the usual kinds, to start a new one from."""

from functools import cache
from typing import NamedTuple

from builder.model.base import data_folder
from builder.model.scenario import Scenario
from builder.scenarios.items import items_of

_SUMMARIES = {
    "escort": "Get a wagon across the field",
    "raid": "Carry off the loot",
    "last-stand": "Hold out until help comes",
    "breakthrough": "Force a way off the far edge",
    "king-of-the-hill": "Hold the middle each round",
    "capture-the-flag": "Bring their flag home",
}


class ScenarioPattern(NamedTuple):
    """A scenario to start from, and what it is about in a few words."""

    scenario: Scenario
    summary: str


@cache
def patterns() -> tuple[ScenarioPattern, ...]:
    folder = data_folder() / "patterns"
    return tuple(
        ScenarioPattern(
            Scenario.model_validate_json((folder / f"{stem}.scenario.json").read_bytes()), summary
        )
        for stem, summary in _SUMMARIES.items()
    )


def is_blank(scenario: Scenario) -> bool:
    """Whether nothing has been laid out or decided that a pattern would replace."""
    plain = all(not (seat.goals or seat.waves or seat.army) for seat in scenario.seats)
    story = scenario.events or scenario.named_rules or scenario.special_rules or scenario.briefing
    return plain and not story and not items_of(scenario)


def from_pattern(pattern: ScenarioPattern, scenario: Scenario) -> Scenario:
    """The pattern in place of the scenario, whose own names and credit stay."""
    made = pattern.scenario
    seats = tuple(
        new.but(name=old.name or new.name) for new, old in zip(made.seats, scenario.seats, strict=False)
    )
    return made.but(name=scenario.name or made.name, credit=scenario.credit, seats=seats)
