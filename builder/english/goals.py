"""Objectives and victory conditions in words."""

from builder.english.nouns import Noun, being, disk_noun, proper_names
from builder.english.scenario_names import ScenarioNames
from builder.english.words import THEY, YOU, Pronouns, as_sentence, counted, does, join
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.vocabulary.goals import ROUND_GOALS, TOKEN_GOALS, Goal
from builder.model.vocabulary.selectors import Filter


def describe_goal(
    goal: Goal, catalogue: Catalogue, scenario: Scenario | None = None, *, is_own: bool = True
) -> str:
    """An objective in words, as the reader's own or as another side's.

    With the `scenario`, a marker or terrain piece goes by its name.
    """
    names = ScenarioNames(scenario, catalogue, YOU if is_own else THEY)
    who = names.holder
    if goal.kind == "escape" and not (goal.points or goal.sudden_death):
        proper, noun = proper_names(goal.disks, catalogue), disk_noun(goal.disks, catalogue)
        return as_sentence(f"{join(proper) or f'{who.their} {noun.many}'} can leave by {_place(goal, names)}")
    if goal.kind == "hold":
        scored, sudden = _hold(goal, names)
    else:
        scored, sudden = _tokens(goal, names) if goal.kind in TOKEN_GOALS else _disks(goal, names)
    sentences = []
    if goal.points or not goal.sudden_death:
        when = ""
        if goal.kind not in ("destroy", "escape", "deliver"):
            each_round = goal.each_round and goal.kind in ROUND_GOALS
            when = f"at the end of {'each round' if each_round else 'the game'}, "
        most = "" if goal.limit is None else f", up to {counted(goal.limit, 'point')}"
        if goal.limit and goal.limit == goal.points and goal.kind == "hold" and not goal.each_round:
            scored, most = _hold(goal, names, once=True)[0], ""
        sentences.append(
            f"{when}{'' if is_own else 'they '}score {counted(goal.points, 'point')} {scored}{most}"
        )
    if goal.sudden_death:
        enough = goal.sudden_death * goal.points
        if (
            goal.each_round
            and goal.kind in ROUND_GOALS
            and 1 < goal.sudden_death <= enough <= (enough if goal.limit is None else goal.limit)
        ):
            sudden = f"{who.they} win as soon as this has scored {who.them} {enough} points in all"
        sentences.append(sudden)
    return " ".join(map(as_sentence, sentences))


def _disks(goal: Goal, names: ScenarioNames) -> tuple[str, str]:
    """What scores, and what ends the game at once."""
    who = names.holder
    where, number, catalogue = goal.disks or Filter(), goal.sudden_death or 1, names.catalogue
    if (proper := proper_names(where, catalogue)) and number <= len(proper):
        return _named_disks(goal, proper, names)
    if goal.kind == "destroy":
        noun = disk_noun(where.but(side="any" if "neutral" in where.states else "enemy"), catalogue)
        enough = noun.indefinite if number == 1 else f"{number} {noun.many}"
        return (
            f"for each {noun.one} that {who.they} destroy",
            f"{who.they} win at once when {who.they} have destroyed {enough}",
        )
    noun = disk_noun(where.but(side="any"), catalogue)
    if goal.kind == "survive":
        too_few = "no" if number == 1 else f"fewer than {number}"
        if "neutral" in where.states:
            scored = f"for each {noun.one} still on the field"
            return scored, f"{who.they} lose at once if {too_few} {noun.many} are left"
        scored = f"for each of {who.their} {noun.many} {_surviving(names)}"
        return scored, f"{who.they} lose at once if {who.they} have {too_few} {noun.many} left"
    place = _place(goal, names)
    if goal.kind == "escape":
        enough = (
            f"one of {who.their} {noun.many} has"
            if number == 1
            else f"{number} of {who.their} {noun.many} have"
        )
        return (
            f"for each of {who.their} {noun.many} that leaves by {place}",
            f"{who.they} win at once when {enough} left by {place}",
        )
    noun = disk_noun(where.but(side="any", states=("unpinned", *where.states)), catalogue)
    edge = f"within short range of {place}"
    scored = f"for each {noun.one} that {who.they} have {edge}"
    if goal.each_round:
        return scored, _tallied(f"{noun.indefinite} of {who.theirs} {edge}", number, who, each=True)
    enough = noun.indefinite if number == 1 else f"{number} {noun.many}"
    return scored, f"{who.they} win at once when {who.they} have {enough} {edge}"


def _place(goal: Goal, names: ScenarioNames) -> str:
    assert goal.area is not None
    return (
        f"one of {names.holder.their} own zones" if goal.area.place == "own-zone" else names.area(goal.area)
    )


def _surviving(names: ScenarioNames) -> str:
    return "still on the field or safely away" if names.disks_can_leave else "still on the field"


def _named_disks(goal: Goal, proper: list[str], names: ScenarioNames) -> tuple[str, str]:
    """As `_disks`, for disks that go by their names."""
    who = names.holder
    number, state = goal.sudden_death or 1, being(goal.disks)
    if goal.kind == "destroy":
        verb, rest = "is", "destroyed"
    elif goal.kind == "survive":
        verb, rest = "is", _surviving(names)
    elif goal.kind == "escape":
        verb, rest = "leaves", f"by {_place(goal, names)}"
    else:
        verb, rest = "is", f"unpinned within short range of {_place(goal, names)}"

    def said(count: int, verb: str, rest: str) -> str:
        if len(proper) == 1:
            return f"{does(proper[0], verb)}{state} {rest}"
        if count == len(proper):
            return f"{does(join(proper) + state, verb, plural=True)} {rest}"
        some = join(proper, "or") if count == 1 else f"{count} of {join(proper)}"
        return f"{does(some + state, verb, plural=count > 1)} {rest}"

    scored = f"if {said(1, verb, rest)}"
    if len(proper) > 1:
        scored = f"for each of {join(proper)}{state} that {verb} {rest}"
    elif goal.kind == "destroy":
        scored = f"for destroying {proper[0]}{state}"
    if goal.kind == "survive":
        return scored, f"{who.they} lose at once if {said(len(proper) - number + 1, 'is', 'destroyed')}"
    if goal.each_round and goal.kind == "reach":
        return scored, _tallied(f"{join(proper, 'or')}{state} {rest}", number, who, each=False)
    if goal.kind == "destroy":
        some = join(proper, "or") if number == 1 else f"{number} of {join(proper)}"
        victims = join(proper) if number == len(proper) else some
        return scored, f"{who.they} win at once if {who.they} destroy {victims}{state}"
    return scored, f"{who.they} win at once when {said(number, verb, rest)}"


def _tokens(goal: Goal, names: ScenarioNames) -> tuple[str, str]:
    """As `_disks`, for tokens."""
    who = names.holder
    number, using = goal.sudden_death or 1, _using(goal, names.catalogue)
    token = names.token(goal.token) if goal.token else names.only_token
    enough = token or ("a token" if number == 1 else f"{number} tokens")
    if goal.kind == "deliver":
        place = _place(goal, names)
        scored = f"for bringing {token}" if token else f"for each token that {who.they} bring"
        return (
            f"{scored} to {place}{using}",
            f"{who.they} win at once when {who.they} have brought {enough} to {place}{using}",
        )
    away = ", or have carried it away" if names.disks_can_leave else ""
    scored = (
        f"if {who.they} carry {token}{using}{away}"
        if token
        else f"for each token that {who.they} carry{using}"
    )
    if not token and away:
        scored += ", or have carried away"
    if goal.each_round:
        return scored, _tallied(
            f"{token or 'a token'} carried by {who.them}{using}", number, who, each=not token
        )
    return scored, f"{who.they} win at once when {who.they} carry {enough}{using}"


def _using(goal: Goal, catalogue: Catalogue) -> str:
    if goal.disks is None:
        return ""
    if proper := proper_names(goal.disks, catalogue):
        return f" with {join(proper, 'or')}{being(goal.disks)}"
    return f" with {disk_noun(goal.disks.but(side='any'), catalogue).indefinite}"


def _hold(goal: Goal, names: ScenarioNames, *, once: bool = False) -> tuple[str, str]:
    who = names.holder
    number = goal.sudden_death or 1
    using = _using(goal, names.catalogue)
    if spot := _spot(goal, names):
        scored, enough = f"if {who.they} hold {spot}", spot
        one = spot
    else:
        place = _kind_of_place(goal, names.holder)
        scored = (
            f"if {who.they} hold {place.indefinite}" if once else f"for each {place.one} that {who.they} hold"
        )
        enough = place.indefinite if number == 1 else f"{number} {place.many}"
        one = place.indefinite
    if goal.each_round:
        return scored + using, _tallied(
            f"{one} held{'' if using else f' by {who.them}'}{using}", number, who, each=not spot
        )
    times = f" {number} times over" if spot and number > 1 else ""
    return scored + using, f"{who.they} win at once when {who.they} hold {enough}{using}{times}"


def _tallied(thing: str, number: int, who: Pronouns, *, each: bool) -> str:
    """The words for sudden death by the running total of a goal that is counted every round."""
    if number == 1:
        return f"{who.they} win as soon as a round ends with {thing}"
    if not each:
        return f"{who.they} win as soon as {number} rounds have ended with {thing}"
    every = thing.partition(" ")[2]
    wins = f"{who.they} win when {who.their} running total reaches {number}"
    return f"as each round ends, tally every {every}: {wins}"


def place_to_hold(goal: Goal, names: ScenarioNames) -> str | Noun:
    """The name of the one place, or the kind of place."""
    return _spot(goal, names) or _kind_of_place(goal, names.holder)


def _spot(goal: Goal, names: ScenarioNames) -> str | None:
    """The name of the one place to hold, if there is only one."""
    area = goal.area
    return names.area(area) if area and (area.spot or area.place in ("centre", "edge")) else None


def _kind_of_place(goal: Goal, who: Pronouns) -> Noun:
    return {
        "enemy-zone": Noun("enemy zone", "enemy zones"),
        "own-zone": Noun(f"zone of {who.their} own", f"of {who.their} own zones"),
        "terrain": Noun("terrain piece", "terrain pieces"),
        "marker": Noun("marker", "markers"),
    }[goal.place]
