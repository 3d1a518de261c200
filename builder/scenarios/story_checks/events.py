"""Events and named rules that can never come about, or would do nothing."""

from collections.abc import Iterator

from builder.english.words import counted
from builder.model.scenario import Scenario
from builder.model.vocabulary import story
from builder.model.vocabulary.effects import Lasting
from builder.model.vocabulary.story import InRounds, ScenarioEvent
from builder.scenarios.faults import Finding
from builder.scenarios.layout import seat_name
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.story_checks.references import dangling, lacks_token


def event_findings(survey: FieldSurvey) -> Iterator[Finding]:
    scenario = survey.plan.scenario
    for place, rule in enumerate(scenario.named_rules):
        if why := _out_of_time(survey, rule) or dangling(survey, rule, rule.seats):
            message = f"{_title('Rule', rule, place)} never applies: {why}"
            yield Finding("rule", message, topic="rules", place=place)
    for place, event in enumerate(scenario.events):
        title = _title("Event", event, place)
        if why := _out_of_time(survey, event) or _never_set_off(survey, event):
            yield Finding("event", f"{title} can never happen: {why}", topic="events", place=place)
        elif why := next(filter(None, (_cannot(survey, event, each) for each in event.then)), ""):
            yield Finding("event", f"{title} cannot do all that it says: {why}", topic="events", place=place)
        elif why := _doubtful(event):
            yield Finding("event", f"{title} {why}", topic="events", is_error=False, place=place)


def _title(noun: str, part: InRounds, place: int) -> str:
    return f"The {noun.lower()} “{part.name}”" if part.name else f"{noun} {place + 1}"


def _out_of_time(survey: FieldSurvey, part: InRounds) -> str:
    rounds, first = survey.plan.scenario.rounds or survey.plan.catalogue.rules.rounds, part.first_round or 1
    if first > rounds:
        return f"it starts in round {first}, and the game has {counted(rounds, 'round')}"
    return "its last round is before its first" if first > (part.last_round or rounds) else ""


def _named_seats(scenario: Scenario, event: ScenarioEvent) -> set[int]:
    """Whose the disks are that it knows by name. Neutral ones are nobody's."""
    names = event.disks.names if event.disks else ()
    seats = enumerate(scenario.seats)
    return {n for n, seat in seats if any(each.name in names for each in seat.disks + seat.marked_disks)}


def _never_set_off(survey: FieldSurvey, event: ScenarioEvent) -> str:
    scenario = survey.plan.scenario
    if why := dangling(survey, event.but(then=()), event.seats):
        return why
    if (
        event.disks
        and event.disks.names
        and event.seats
        and not _named_seats(scenario, event) & {*event.seats}
    ):
        return "the disk that it names is not of the seat that it names"
    if event.when in story.TOKEN_MOMENTS and (why := lacks_token(scenario, event.token)):
        return why
    goals = [goal for seat in scenario.seats for goal in seat.goals if scenario.objective_mode == "fixed"]
    consequences = [each for other in scenario.events for each in other.then]
    if event.when == "delivers" and not any(
        goal.kind == "deliver" and (None in (goal.token, event.token) or goal.token == event.token)
        for goal in goals
    ):
        return "no victory condition says where to deliver the token"
    if event.when == "leaves" and not (
        any(goal.kind == "escape" for goal in goals)
        or any(isinstance(each, story.Leave) and not each.destroyed for each in consequences)
    ):
        return "no victory condition or event lets a disk leave"
    if event.when == "score" and not (
        (scenario.kills_score and survey.plan.catalogue.rules.kills_score)
        or any(seat.head_start >= (event.points or 0) for seat in scenario.seats)
        or any(isinstance(each, story.Award) and each.points > 0 for each in consequences)
        or any(
            goal.points
            and not goal.secret
            and (goal.each_round or goal.kind in ("destroy", "escape", "deliver"))
            for goal in goals
        )
    ):
        return "nothing scores before the game ends"
    return ""


def _has_no_seat(scenario: Scenario, event: ScenarioEvent) -> bool:
    where = event.disks
    is_neutral = where and ("neutral" in where.states or (where.names and not _named_seats(scenario, event)))
    return bool(is_neutral) or not event.has_a_seat


def _cannot(survey: FieldSurvey, event: ScenarioEvent, each: story.Consequence) -> str:
    scenario = survey.plan.scenario
    if why := dangling(survey, each, [each.seat] if isinstance(each, story.Arrive) else ()):
        return why
    match each:
        case story.Award() | story.Victory() if isinstance(each.to, str) and _has_no_seat(scenario, event):
            return f"it happens for no seat, so say which seat {'scores' if each.do == 'points' else 'wins'}"
        case story.Affect() | story.Leave():
            if each.select.where and each.select.where.side != "any" and _has_no_seat(scenario, event):
                return "it happens for no seat, so it has no allies or enemies"
            if each.select.pick == "it" and event.when in ("falls", "leaves"):
                return "its disk is no longer on the field"
        case story.Arrive():
            return _cannot_arrive(survey, each)
        case story.Appear():
            return _cannot_appear(scenario, each)
        case story.ChangeTerrain():
            return _cannot_change(survey, each)
    return ""


def _cannot_arrive(survey: FieldSurvey, arrival: story.Arrive) -> str:
    scenario, seat = survey.plan.scenario, survey.plan.scenario.seats[arrival.seat]
    for disk in arrival.disks:
        if disk not in survey.plan.catalogue.disks:
            return f"no active pack has the disk “{disk}”"
    if arrival.regiment is None:
        return "" if arrival.disks else "it names no disks to arrive"
    regiments = len(seat.army.regiments) if seat.army else seat.regiments
    if regiments is not None and arrival.regiment >= regiments:
        return f"it brings regiment {arrival.regiment + 1}, of only {counted(regiments, 'regiment')}"
    late = [wave.regiment for wave in seat.waves] + [
        each.regiment for each in scenario.arrivals(arrival.seat)
    ]
    return f"regiment {arrival.regiment + 1} arrives twice" if late.count(arrival.regiment) > 1 else ""


def _cannot_appear(scenario: Scenario, appear: story.Appear) -> str:
    for name in appear.names:
        disks = [disk for disk in scenario.placed_disks if disk.name == name]
        if not any(disk.later for disk in disks):
            return (
                f"{name} is on the field from the start"
                if disks
                else f"no disk on the map is called “{name}”"
            )
    for token in appear.tokens:
        if not any(each.later for each in scenario.tokens if each.id == token):
            return lacks_token(scenario, token) or "its token is on the field from the start"
    for seat in appear.hidden:
        if not scenario.seats[seat].hidden_until:
            return f"no disks are hidden by {seat_name(scenario, seat)}"
    return "it names nothing to appear" if appear == story.Appear() else ""


def _cannot_change(survey: FieldSurvey, change: story.ChangeTerrain) -> str:
    scenario = survey.plan.scenario
    pieces = scenario.pieces if scenario.terrain_mode == "fixed" else ()
    piece = next((each for each in pieces if each.id == change.piece), None)
    if piece is None:
        return "its terrain piece is no longer on the field"
    card = survey.plan.cards.get(piece.card)
    if change.change == "turns-over" and card and len(card.sides) < 2:
        return "its terrain piece has only one side"
    gone = change.but(change="vanishes")
    if (
        change.change == "appears"
        and not piece.later
        and not any(gone in each.then for each in scenario.events)
    ):
        return "its terrain piece is on the field from the start"
    return ""


def _doubtful(event: ScenarioEvent) -> str:
    if not event.then:
        return "does nothing yet"
    for each in event.then:
        is_brief = isinstance(each, story.Affect) and each.lasts == "round" and event.when == "round-ends"
        if is_brief and any(isinstance(effect, Lasting) for effect in getattr(each, "effects", ())):
            return "gives an effect that ends at once, with the round"
        if event.repeats and _is_own_moment(event, each):
            return "could set itself off, and is cut short if it does"
    is_sure = event.when == "round-starts" and not (event.disks or event.area or event.roll)
    if is_sure and (event.first_round or 1) == 1 and any(each.do == "victory" for each in event.then):
        return "ends the game as it begins"
    return ""


def _is_own_moment(event: ScenarioEvent, each: story.Consequence) -> bool:
    return isinstance(each, story.Leave) and event.when == ("falls" if each.destroyed else "leaves")
