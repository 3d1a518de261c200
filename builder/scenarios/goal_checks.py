"""Victory conditions that cannot be scored, or that would end the game before it began."""

from collections.abc import Iterator

from builder.engine.core.geometry import Box
from builder.engine.core.pieces import edge_strip
from builder.engine.rules.scoring import FAR_EDGE
from builder.english.words import counted, possessive
from builder.model.scenario import Seat
from builder.model.vocabulary.goals import Goal
from builder.scenarios.faults import Finding
from builder.scenarios.items import ItemRef, middle
from builder.scenarios.layout import seat_name
from builder.scenarios.measurements import FieldSurvey
from builder.scenarios.seats import allies_of


def goal_findings(survey: FieldSurvey) -> Iterator[Finding]:
    scenario, rules = survey.plan.scenario, survey.plan.catalogue.rules
    fixed = scenario.objective_mode == "fixed"
    kills = scenario.kills_score and rules.kills_score
    for number, seat in enumerate(scenario.seats):
        name = seat_name(scenario, number)
        aims = any(scenario.seats[ally].goals for ally in allies_of(scenario, number)) if fixed else False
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
    yield from _idle_markers(survey)


def _idle_markers(survey: FieldSurvey) -> Iterator[Finding]:
    scenario = survey.plan.scenario
    goals = [goal for seat in scenario.seats for goal in seat.goals if scenario.objective_mode == "fixed"]
    held = {goal.spot for goal in goals if (goal.kind, goal.place) == ("hold", "marker")}
    idle = tuple(ref for ref in survey.plan.items if ref.kind == "markers" and not held & {None, ref.id})
    if idle:
        which = survey.plan.name(idle[0]) if len(idle) == 1 else counted(len(idle), "marker")
        message = f"Nobody scores for {which}: add the victory condition “Hold markers”"
        yield Finding("idle-marker", message, idle, "victory", is_error=False)


def _extra_disks(seat: Seat) -> list[str]:
    return [*(starter.disk for starter in seat.disks), *(disk for wave in seat.waves for disk in wave.disks)]


def _certain_disks(seat: Seat) -> list[str]:
    """The disks that a seat is sure to have. One that starts on the table comes from the army if it can."""
    army = [disk for regiment in seat.army.regiments for disk in regiment.disks] if seat.army else []
    for starter in seat.disks:
        if starter.disk in army:
            army.remove(starter.disk)
    return army + _extra_disks(seat)


class _GoalChecker:
    """The checks of one seat's victory condition."""

    def __init__(self, survey: FieldSurvey, seat: int, goal: Goal) -> None:
        self.survey, self.plan, self.goal = survey, survey.plan, goal
        self.scenario, self.catalogue = survey.plan.scenario, survey.plan.catalogue
        self.seat, self.allies = self.scenario.seats[seat], allies_of(self.scenario, seat)
        self.rounds = self.scenario.rounds or self.catalogue.rules.rounds
        ours = goal.kind != "destroy"
        self.owners = [each for n, each in enumerate(self.scenario.seats) if (n in self.allies) == ours]
        self.certain = survey.fitting(
            goal.disks, [disk for each in self.owners for disk in _certain_disks(each)]
        )
        self.armies_known = all(each.army for each in self.owners)
        self.spots = self._spots()

    def _spots(self) -> list[ItemRef]:
        goal, refs = self.goal, self.plan.items
        if goal.kind != "hold" or goal.place == "centre":
            return []
        if goal.place in ("own-zone", "enemy-zone"):
            own = goal.place == "own-zone"
            return [ref for ref in refs if ref.kind == "zones" and (ref.seat in self.allies) == own]
        kind = "markers" if goal.place == "marker" else "pieces"
        return [ref for ref in refs if ref.kind == kind and goal.spot in (None, ref.id)]

    def impossible(self) -> str:
        goal = self.goal
        if not goal.sudden_death and not (goal.points and goal.limit != 0):
            return "it gives no points"
        return self._lacks_disks() or (self._lacks_place() if goal.kind in ("hold", "reach") else "")

    def _lacks_disks(self) -> str:
        goal, whose = self.goal, "the enemy" if self.goal.kind == "destroy" else "its side"
        for disk in goal.disks.disks if goal.disks else ():
            if disk not in self.catalogue.disks:
                return f"no active pack has the disk “{disk}”"
        if not self.survey.fitting(goal.disks, list(self.catalogue.disks)):
            return "no disk is of the kind that it names"
        if self.armies_known and not self.certain:
            return f"{whose} has no disk of the kind that it names"
        most = len(self.certain) * self._tallies
        if self.armies_known and goal.kind != "hold" and (goal.sudden_death or 0) > most:
            such = counted(len(self.certain), "such disk")
            return f"sudden death needs {goal.sudden_death}, and {whose} has {such}"
        return ""

    @property
    def _tallies(self) -> int:
        return self.rounds if self.goal.each_round and self.goal.kind in ("hold", "reach") else 1

    def _area(self) -> Box:
        """What a goal with no spots wants reached or held."""
        field, short = self.plan.field, float(self.catalogue.rules.short_range)
        if self.goal.kind == "reach":
            return edge_strip(field, self.goal.edge or FAR_EDGE[self.seat.edge], short)
        x, y = middle(field)
        return Box(x, y, x, y).grown(short)

    def _is_left_to_set_up(self) -> bool:
        if self.goal.place == "terrain":
            return self.scenario.terrain_mode == "setup" and not self.goal.spot
        return self.goal.place != "marker" and self.scenario.zone_mode == "setup"

    def _lacks_place(self) -> str:
        goal, places = self.goal, len(self.spots)
        if goal.kind == "reach" or goal.place == "centre":
            if not self.survey.can_stand_by(self._area()):
                return "impassable terrain covers the place"
            places = 1
        elif self._is_left_to_set_up():
            return ""
        elif not self.spots:
            thing = {"marker": "marker", "terrain": "terrain piece"}.get(goal.place, "such zone")
            named = goal.spot and not goal.place.endswith("zone")
            return f"its {thing} is no longer on the field" if named else f"there is no {thing} on the field"
        elif not any(map(self.survey.can_stand_on, self.spots)):
            return "no disk can stand on the place to hold"
        if goal.kind == "hold" and (goal.sudden_death or 0) > places * self._tallies:
            return f"sudden death needs {goal.sudden_death}, and the most is {places * self._tallies}"
        return ""

    def doubtful(self) -> str:
        goal = self.goal
        if goal.disks and goal.disks.disks and not self.certain:
            loses = ", or the game is lost at once" if goal.kind == "survive" and goal.sudden_death else ""
            return (
                f"needs an army with the disk that it names{loses}: start that disk on the table to be sure"
            )
        if goal.kind == "reach" and goal.edge == self.seat.edge:
            return "is met at once: it names the seat's own edge"
        if goal.kind in ("hold", "reach") and self._is_too_far():
            return f"is too far away for any disk to walk to in {counted(self.rounds, 'round')}"
        return ""

    def _is_too_far(self) -> bool:
        """As the crow flies, for the fastest disk that could count."""
        plan, rules = self.plan, self.catalogue.rules
        homes = [ref for ref in plan.items if ref.seat in self.allies]
        unplaced = self.goal.kind == "hold" and self.goal.place != "centre" and not self.spots
        if self.scenario.zone_mode != "fixed" or not homes or unplaced:
            return False
        ids = (
            self.certain
            if self.armies_known
            else self.survey.fitting(self.goal.disks, list(self.catalogue.disks))
        )
        disks = [self.catalogue.disks[each] for each in ids]
        walk = max(rules.diameter(d.size) * ((d.movement or 0) * self.rounds + 0.5) for d in disks)
        targets = [plan.bounds(ref) for ref in self.spots] or [self._area()]
        return not any(
            plan.bounds(home).overlaps(target, float(walk)) for home in homes for target in targets
        )
