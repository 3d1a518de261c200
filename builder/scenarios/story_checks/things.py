"""Tokens, named disks and ways onto the field that cannot be used."""

from collections import Counter
from collections.abc import Iterator

from builder.english.nouns import disk_name
from builder.english.words import counted, possessive
from builder.model.base import nested_models
from builder.model.scenario import ObjectiveToken, Piece, StartingDisk
from builder.model.vocabulary.goals import TOKEN_GOALS
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import TOKEN_MOMENTS, Appear, ChangeTerrain
from builder.scenarios.faults import Finding
from builder.scenarios.items import FieldPlan, known_as
from builder.scenarios.layout import seat_name
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.mentions import own_names, story_parts
from builder.scenarios.story_checks.references import dangling, lacks_place

Findings = Iterator[Finding]


def thing_findings(survey: FieldSurvey) -> Findings:
    scenario = survey.plan.scenario
    yield from _tokens(survey)
    yield from _never_appearing(survey.plan)
    for name, copies in Counter(own_names(scenario)).items():
        if copies > 1:
            refs = tuple(ref for ref, item in survey.plan.items.items() if known_as(item) == name)
            yield Finding(
                "duplicate-name", f"{copies} disks are called “{name}”: give each a name of its own", refs
            )
    for rule in scenario.special_rules:
        for where in nested_models(rule):
            if isinstance(where, Filter) and where.names and (why := dangling(survey, where)):
                yield Finding("rule", f"A special rule never applies: {why}", topic="rules")
    for seat in range(len(scenario.seats)):
        for code, message, is_error in _ways_on(survey, seat):
            yield Finding(code, message, topic="seats", seat=seat, is_error=is_error)


def _tokens(survey: FieldSurvey) -> Findings:
    plan, scenario = survey.plan, survey.plan.scenario
    goals = [goal for seat in scenario.seats for goal in seat.goals if scenario.objective_mode == "fixed"]
    wanted = {goal.token for goal in goals if goal.kind in TOKEN_GOALS}
    wanted |= {event.token for event in scenario.events if event.when in TOKEN_MOMENTS}
    parts = nested_models(tuple(story_parts(scenario))) if scenario.tokens else ()
    if any(isinstance(part, Filter) and "carrying" in part.states for part in parts):
        wanted.add(None)
    may_change = any(isinstance(each, ChangeTerrain) for event in scenario.events for each in event.then)
    for ref, token in plan.items.items():
        if not isinstance(token, ObjectiveToken):
            continue
        is_stranded = not may_change and not survey.can_stand_on(ref)
        if why := dangling(survey, token) or ("no disk can stand there" if is_stranded else ""):
            yield Finding("token", f"“{plan.name(ref)}” cannot be picked up: {why}", (ref,))
        elif not wanted & {None, token.id}:
            message = f"Nobody gains by “{plan.name(ref)}”: add a victory condition or an event for it"
            yield Finding("idle-token", message, (ref,), "victory", is_error=False)


def _never_appearing(plan: FieldPlan) -> Findings:
    brought: set[tuple[type, str]] = set()
    for each in (each for event in plan.scenario.events for each in event.then):
        if isinstance(each, Appear):
            brought |= {(StartingDisk, name) for name in each.names if name}
            brought |= {(ObjectiveToken, token) for token in each.tokens}
        elif isinstance(each, ChangeTerrain) and each.change == "appears":
            brought.add((Piece, each.piece))
    for ref, item in plan.items.items():
        if getattr(item, "later", False) and (type(item), known_as(item)) not in brought:
            mend = (
                "add an event that brings it"
                if known_as(item)
                else "name it, and add an event that brings it"
            )
            yield Finding(
                "never-appears", f"“{plan.name(ref)}” never appears: {mend}", (ref,), is_error=False
            )


def _ways_on(survey: FieldSurvey, number: int) -> Iterator[tuple[str, str, bool]]:
    scenario, catalogue = survey.plan.scenario, survey.plan.catalogue
    seat, whose = scenario.seats[number], possessive(seat_name(scenario, number))
    rounds = scenario.rounds or catalogue.rules.rounds
    for wave in seat.waves:
        if wave.entry and (why := lacks_place(survey, wave.entry, number)):
            yield (
                "reinforcements",
                f"{whose} reinforcements for round {wave.round} have no way on: {why}",
                True,
            )
    for area in seat.held_places:
        if why := lacks_place(survey, area, number):
            yield "held-place", f"{whose} held place cannot be deployed on: {why}", True
    if (seat.hidden_until or 0) > rounds:
        shown = any(
            isinstance(c, Appear) and number in c.hidden for event in scenario.events for c in event.then
        )
        ever = "may never come out" if shown else "never come out"
        yield "hidden", f"{whose} hidden disks {ever}: the game has {counted(rounds, 'round')}", not shown
    listed = Counter(disk for each in (seat.army.regiments if seat.army else ()) for disk in each.disks)
    for disk in Counter(marked.disk for marked in seat.marked_disks) - listed if seat.army else ():
        yield "marked-disk", f"{whose} army has no {disk_name(disk, catalogue)} to change", False
