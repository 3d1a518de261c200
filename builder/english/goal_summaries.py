"""Objectives in the fewest words, for the side of the table. `goals` has them in full."""

from typing import NamedTuple

from builder.english.goals import place_to_hold
from builder.english.nouns import Noun, being, disk_name, disk_noun, proper_names
from builder.english.scenario_names import ScenarioNames
from builder.english.words import THEY, YOU, join, times
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.goals import ROUND_GOALS, Goal
from builder.model.vocabulary.selectors import Filter


class GoalWords(NamedTuple):
    """What a goal `scores`, and what `decides` the game at once. Either may be empty.

    That is a deed, starting with a regular verb, or for `survive` a clause about the loss.
    """

    scores: str
    decides: str


def summarise_goal(goal: Goal, names: ScenarioNames, *, is_own: bool) -> GoalWords:
    each, deed = _phrases(goal, names._replace(holder=YOU if is_own else THEY), is_own)
    scores, when = "", "" if goal.kind in ("destroy", "escape", "deliver") else " at the end"
    if goal.each_round and goal.kind in ROUND_GOALS:
        number = goal.sudden_death or 1
        when, deed = " a round", f"{deed} as a round ends{f', {times(number)} in all' if number > 1 else ''}"
    if goal.points:
        most = "" if goal.limit is None else f", up to {goal.limit}"
        scores = f"{goal.points}{when} for {each}{most}"
    return GoalWords(scores, deed if goal.sudden_death else "")


def how_it_decided(goal: Goal, names: ScenarioNames, holder_has: str) -> str:
    """Words to follow “wins”. `holder_has` is the goal's side with its verb, as in “you have”."""
    if goal.kind == "survive":
        holder, _, has = holder_has.rpartition(" ")
        kept = _counting(goal.disks, goal.sudden_death or 1, names.catalogue)[1]
        return f"as {holder} no longer {has} {kept}"
    verb, _, rest = summarise_goal(goal, names, is_own=True).decides.partition(" ")
    return f"by {'getting' if verb == 'get' else f'{verb}ing'} {rest}"


def _counting(
    where: Filter | None, number: int, catalogue: Catalogue, *, foes: bool = False, unpinned: bool = False
) -> tuple[str, str]:
    """The words for each such disk, and for that number of them."""
    where = (where or Filter()).but(side="any")
    if proper := proper_names(where, catalogue):
        state = being(where) + (", unpinned," if unpinned else "")
        enough = join(proper, "or") if number == 1 else f"{number} of {join(proper)}"
        return (f"each of {join(proper)}" if proper[1:] else proper[0]) + state, enough + state
    if where.disks and where == Filter(disks=where.disks) and not unpinned:
        named = join((disk_name(disk, catalogue) for disk in where.disks), "or")
        noun = Noun(named, f"disks named {named}")
    else:
        side = "enemy" if foes and "neutral" not in where.states else "any"
        noun = disk_noun(
            where.but(side=side, states=("unpinned", *where.states) if unpinned else where.states), catalogue
        )
    return f"each {noun.one}", _some(noun, number)


def _some(noun: Noun, number: int) -> str:
    return noun.indefinite if number == 1 else f"{number} {noun.many}"


def _phrases(goal: Goal, names: ScenarioNames, is_own: bool) -> tuple[str, str]:
    """Each thing that is counted, and the deed of counting enough."""
    number = 1 if goal.each_round and goal.kind in ROUND_GOALS else goal.sudden_death or 1
    each, enough = _counting(
        goal.disks,
        number,
        names.catalogue,
        foes=is_own and goal.kind == "destroy",
        unpinned=goal.kind == "reach",
    )
    place = names.area(goal.area) if goal.area else ""
    using = f" with {_counting(goal.disks, 1, names.catalogue)[1]}" if goal.disks else ""
    token = names.token(goal.token) if goal.token else names.only_token
    each_token, tokens = token or "each token", token or _some(Noun("token", "tokens"), number)
    match goal.kind:
        case "destroy":
            return f"{each} destroyed", f"destroy {enough}"
        case "survive":
            return f"{each} that survives", f"{names.holder.they} no longer have {enough}"
        case "reach":
            return f"{each} at {place}", f"get {enough} to {place}"
        case "escape":
            return f"getting {each} away by {place}", f"get {enough} away by {place}"
        case "carry":
            return f"carrying {each_token}{using}", f"hold {tokens}{using}"
        case "deliver":
            return f"bringing {each_token} to {place}{using}", f"bring {tokens} to {place}{using}"
        case "hold":
            held = place_to_hold(goal, names)
            if isinstance(held, str):
                return f"holding {held}{using}", f"hold {held}{using}"
            return f"each {held.one} held{using}", f"hold {_some(held, number)}{using}"
