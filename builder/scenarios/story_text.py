"""Every way to win or lose a scenario, and all that it adds to the rules, in words."""

from typing import NamedTuple

from builder.english.goals import describe_goal
from builder.english.scenario_names import ScenarioNames
from builder.english.story import set_up
from builder.english.story.events import describe_event, describe_rule
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.story import Award, ChangeTerrain, Victory
from builder.scenarios.descriptions import scoring_line, special_lines


class StoryLine(NamedTuple):
    """A few sentences, and the `title` that their author gave them, if any.

    A `goal`'s line speaks to its `seats` as "you", and only they may read it if it is secret. Any other line
    has no seats, and is for everyone.
    """

    text: str
    title: str = ""
    seats: tuple[int, ...] = ()
    goal: Goal | None = None

    @property
    def secret(self) -> bool:
        return self.goal is not None and self.goal.secret


class StoryText(NamedTuple):
    """A scenario in words, but for where things lie, and what each seat brings (`descriptions.seat_lines`).

    `victory` has the goals, the events that give points or victory, and last how the game is won otherwise.
    `events` has every event, in the scenario's order and with its lines of story. `rules` has the special and
    named rules, and how tokens, ways out and neutral disks work.
    """

    victory: list[StoryLine]
    events: list[StoryLine]
    rules: list[StoryLine]


def story_text(scenario: Scenario, catalogue: Catalogue) -> StoryText:
    """`catalogue` is the scenario's own."""
    names = ScenarioNames(scenario, catalogue)
    events = [StoryLine(describe_event(event, names), event.name) for event in scenario.events]
    return StoryText(_victory(scenario, names), events, _rules(scenario, names))


def _victory(scenario: Scenario, names: ScenarioNames) -> list[StoryLine]:
    seats = scenario.seats if scenario.objective_mode == "fixed" else ()
    lines = []
    for goal in dict.fromkeys(goal for seat in seats for goal in seat.goals):
        whose = tuple(number for number, seat in enumerate(seats) if goal in seat.goals)
        lines.append(StoryLine(describe_goal(goal, names.catalogue, scenario), "", whose, goal))
    if scenario.objective_mode == "setup":
        lines.append(StoryLine("Each player scores for a secret objective card."))
    for event in scenario.events:
        if scoring := tuple(each for each in event.then if isinstance(each, Award | Victory)):
            lines.append(StoryLine(describe_event(event.but(then=scoring), names), event.name))
    return [*lines, StoryLine(scoring_line(scenario, names.catalogue))]


def _can_strand_disks(scenario: Scenario, catalogue: Catalogue) -> bool:
    """Whether the ground changes, on a field where some of it is or may become impassable."""
    cards = catalogue.terrain | {card.id: card for card in scenario.own_terrain}
    sides = (side for piece in scenario.pieces if piece.card in cards for side in cards[piece.card].sides)
    changes = any(isinstance(each, ChangeTerrain) for event in scenario.events for each in event.then)
    return changes and any("impassable" in side.keywords for side in sides)


def _rules(scenario: Scenario, names: ScenarioNames) -> list[StoryLine]:
    lines = [StoryLine(text) for text in special_lines(scenario, names.catalogue)]
    lines += [StoryLine(describe_rule(rule, names), rule.name) for rule in scenario.named_rules]
    can_strand = _can_strand_disks(scenario, names.catalogue)
    for title, texts in (
        ("Named disks", set_up.placed_disk_lines(scenario, names.catalogue)),
        ("Carrying", set_up.token_lines(names)),
        ("Leaving", [set_up.way_out_line(scenario)]),
        ("Neutral disks", [set_up.NEUTRAL_RULE if scenario.neutral_disks else ""]),
        ("Changing ground", ["A disk left on impassable terrain is destroyed." if can_strand else ""]),
    ):
        if any(texts):
            lines.append(StoryLine(" ".join(texts), title))
    return lines
