"""Victory conditions that cannot be scored, or that would end the game before it began."""

from collections.abc import Iterator

from builder.english.words import counted, possessive
from builder.model.base import nested_models
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.goals import ROUND_GOALS, TOKEN_GOALS, Goal
from builder.model.vocabulary.story import Award, Victory
from builder.scenarios.editing.seats import allies_of
from builder.scenarios.faults import Finding
from builder.scenarios.items import known_as
from builder.scenarios.layout import seat_name
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.mentions import story_parts
from builder.scenarios.story_checks.references import (
    is_left_to_set_up,
    lacks_disk,
    lacks_place,
    lacks_token,
    spots_of,
    stretch_of,
)


def goal_findings(survey: FieldSurvey) -> Iterator[Finding]:
    scenario, rules = survey.plan.scenario, survey.plan.catalogue.rules
    fixed = scenario.objective_mode == "fixed"
    kills = scenario.kills_score and rules.kills_score
    awards = [
        each.to for event in scenario.events for each in event.then if isinstance(each, Award | Victory)
    ]
    for number, seat in enumerate(scenario.seats):
        name = seat_name(scenario, number)
        aims = any(scenario.seats[ally].goals for ally in allies_of(scenario, number)) if fixed else False
        aims = aims or any(isinstance(to, str) or to in allies_of(scenario, number) for to in awards)
        if not (aims or kills or seat.head_start or scenario.objective_mode == "setup"):
            message = f"{name} has no way to score: add a victory condition, or let destroyed disks score"
            yield Finding("no-objective", message, topic="victory", seat=number, is_error=False)
        for place, goal in enumerate(seat.goals if fixed else ()):
            judge = _GoalChecker(survey, number, goal)
            if why := judge.impossible():
                message, is_error = (
                    f"{possessive(name)} victory condition {place + 1} cannot be met: {why}",
                    True,
                )
            elif why := judge.doubtful():
                message, is_error = f"{possessive(name)} victory condition {place + 1} {why}", False
            else:
                continue
            refs = tuple(judge.spots if goal.spot else ())
            yield Finding("objective", message, refs, "victory", number, place, is_error, goal.secret)


def idle_markers(survey: FieldSurvey, landmarks: frozenset[str]) -> Iterator[Finding]:
    scenario = survey.plan.scenario
    goals = [goal for seat in scenario.seats for goal in seat.goals if scenario.objective_mode == "fixed"]
    others = tuple(part for part in story_parts(scenario) if not isinstance(part, Goal))
    areas = [goal.area for goal in goals] + [part for part in nested_models(others) if isinstance(part, Area)]
    held = {area.spot for area in areas if area and area.place == "marker"} | landmarks
    idle = tuple(ref for ref in survey.plan.items if ref.kind == "markers" and not held & {None, ref.id})
    if idle:
        which = survey.plan.name(idle[0]) if len(idle) == 1 else counted(len(idle), "marker")
        message = f"Nobody scores for {which}: add the victory condition “Hold markers”"
        yield Finding("idle-marker", message, idle, "victory", is_error=False)


def _certain_disks(scenario: Scenario, number: int) -> list[str]:
    """The disks that a seat can count on. One that starts on the table comes from the army if it can."""
    seat = scenario.seats[number]
    army = [disk for regiment in seat.army.regiments for disk in regiment.disks] if seat.army else []
    for starter in seat.disks:
        if starter.disk in army:
            army.remove(starter.disk)
    army += [disk for wave in seat.waves for disk in wave.disks]
    army += [disk for arrival in scenario.arrivals(number) for disk in arrival.disks]
    return army + [starter.disk for starter in seat.disks]


class _GoalChecker:
    """The checks of one seat's victory condition."""

    def __init__(self, survey: FieldSurvey, seat: int, goal: Goal) -> None:
        self.survey, self.plan, self.goal, self.number = survey, survey.plan, goal, seat
        self.scenario, self.catalogue = survey.plan.scenario, survey.plan.catalogue
        self.seat, self.allies = self.scenario.seats[seat], allies_of(self.scenario, seat)
        self.rounds = self.scenario.rounds or self.catalogue.rules.rounds
        ours = goal.kind != "destroy"
        owners = [n for n in range(len(self.scenario.seats)) if (n in self.allies) == ours]
        named = self._named_disks(owners)
        self.armies_known = named is not None or all(self.scenario.seats[n].army for n in owners)
        disks = (
            [disk for n in owners for disk in _certain_disks(self.scenario, n)] if named is None else named
        )
        self.certain = survey.fitting(goal.disks, disks)
        self.spots = spots_of(self.plan, goal.area, seat) if goal.area else []

    def _named_disks(self, owners: list[int]) -> list[str] | None:
        """The disks that it is about, if the scenario itself names them or makes them neutral."""
        where, scenario = self.goal.disks, self.scenario
        if where is None or not (where.names or "neutral" in where.states):
            return None
        seats = [] if "neutral" in where.states else [scenario.seats[number] for number in owners]
        named = [(each.name, each.disk) for seat in seats for each in seat.disks + seat.marked_disks]
        if self.goal.kind in ("destroy", "survive"):
            named += [(each.name, each.disk) for each in scenario.neutral_disks]
        return [disk for name, disk in named if not where.names or name in where.names]

    def impossible(self) -> str:
        goal = self.goal
        # A way out needs no points to be of use.
        if not goal.sudden_death and not (goal.points and goal.limit != 0) and goal.kind != "escape":
            return "it gives no points"
        return self._lacks_disks() or self._lacks_tokens() or self._lacks_place()

    def _lacks_disks(self) -> str:
        goal, whose = self.goal, "the enemy" if self.goal.kind == "destroy" else "its side"
        if why := lacks_disk(self.survey, goal.disks):
            return why
        if self.armies_known and not self.certain:
            return f"{whose} has no disk of the kind that it names"
        most = len(self.certain) * self._tallies
        if self.armies_known and goal.kind not in ("hold", "deliver") and (goal.sudden_death or 0) > most:
            such = counted(len(self.certain), "such disk")
            return f"sudden death needs {goal.sudden_death}, and {whose} has {such}"
        return ""

    def _lacks_tokens(self) -> str:
        goal = self.goal
        if goal.kind not in TOKEN_GOALS:
            return ""
        tokens = [token for token in self.scenario.tokens if goal.token in (None, token.id)]
        allowed = [token for token in tokens if not token.seats or {*token.seats} & {*self.allies}]
        if not allowed:
            return lacks_token(self.scenario, goal.token) or "its side may not pick the token up"
        return self._too_few(len(allowed))

    def _too_few(self, things: int) -> str:
        most = things * self._tallies
        needed = self.goal.sudden_death or 0
        return f"sudden death needs {needed}, and the most is {most}" if needed > most else ""

    @property
    def _tallies(self) -> int:
        return self.rounds if self.goal.each_round and self.goal.kind in ROUND_GOALS else 1

    def _lacks_place(self) -> str:
        area, holds = self.goal.area, self.goal.kind == "hold"
        if area is None or is_left_to_set_up(self.scenario, area):
            return ""
        why = lacks_place(self.survey, area, self.number, " to hold" if holds else "")
        return why or (self._too_few(len(self.spots) or 1) if holds else "")

    def doubtful(self) -> str:
        goal = self.goal
        if goal.disks and goal.disks.disks and not self.certain:
            loses = ", or the game is lost at once" if goal.kind == "survive" and goal.sudden_death else ""
            return (
                f"needs an army with the disk that it names{loses}: start that disk on the table to be sure"
            )
        if goal.kind == "reach" and goal.edge == self.seat.edge:
            return "is met at once: it names the seat's own edge"
        if goal.area and self._is_too_far(goal.area):
            return f"is too far away for any disk to walk to in {counted(self.rounds, 'round')}"
        if goal.secret and goal.kind in ("escape", "deliver"):
            return "stops being a secret as soon as it is met"
        return ""

    def _is_too_far(self, area: Area) -> bool:
        """As the crow flies, for the fastest disk that could count."""
        plan, rules, where = self.plan, self.catalogue.rules, self.goal.disks
        homes = [ref for ref in plan.items if ref.seat in self.allies]
        if where and where.names and (own := [r for r in homes if known_as(plan.items[r]) in where.names]):
            homes = own
        elif any(self._has_other_ways_on(ally) for ally in self.allies):
            return False
        stretch = stretch_of(plan, area, self.number)
        targets = [stretch] if stretch else [plan.bounds(ref) for ref in self.spots]
        if self.scenario.zone_mode != "fixed" or not homes or not targets:
            return False
        ids = self.certain if self.armies_known else self.survey.fitting(where, list(self.catalogue.disks))
        disks = [self.catalogue.disks[each] for each in ids]
        walk = max(rules.diameter(d.size) * ((d.movement or 0) * self.rounds + 0.5) for d in disks)
        return not any(
            plan.bounds(home).overlaps(target, float(walk)) for home in homes for target in targets
        )

    def _has_other_ways_on(self, number: int) -> bool:
        seat = self.scenario.seats[number]
        entries = [wave.entry for wave in seat.waves] + [
            each.entry for each in self.scenario.arrivals(number)
        ]
        return any(entries) or bool(seat.held_places)
