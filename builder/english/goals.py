"""Objectives and victory conditions in words."""

from builder.english.nouns import Noun, disk_noun
from builder.english.words import as_sentence, counted, name_from_id
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter

_PLACES = {
    "enemy-zone": Noun("enemy zone", "enemy zones"),
    "own-zone": Noun("zone of your own", "of your own zones"),
    "terrain": Noun("terrain piece", "terrain pieces"),
    "marker": Noun("marker", "markers"),
}


def describe_goal(goal: Goal, catalogue: Catalogue, scenario: Scenario | None = None) -> str:
    """An objective in words. With the `scenario`, a marker or terrain piece goes by its name."""
    scored, sudden = _hold(goal, catalogue, scenario) if goal.kind == "hold" else _disks(goal, catalogue)
    sentences = []
    if goal.points or not goal.sudden_death:
        when = ""
        if goal.kind != "destroy":
            each_round = goal.each_round and goal.kind != "survive"
            when = f"at the end of {'each round' if each_round else 'the game'}, "
        most = "" if goal.limit is None else f", up to {counted(goal.limit, 'point')}"
        if goal.limit and goal.limit == goal.points and goal.kind == "hold" and not goal.each_round:
            scored, most = _hold(goal, catalogue, scenario, once=True)[0], ""
        sentences.append(f"{when}score {counted(goal.points, 'point')} {scored}{most}")
    if goal.sudden_death:
        enough = goal.sudden_death * goal.points
        if (
            goal.each_round
            and goal.kind in ("hold", "reach")
            and 1 < goal.sudden_death <= enough <= (enough if goal.limit is None else goal.limit)
        ):
            sudden = f"you win as soon as this has scored you {enough} points in all"
        sentences.append(sudden)
    return " ".join(map(as_sentence, sentences))


def _disks(goal: Goal, catalogue: Catalogue) -> tuple[str, str]:
    """What scores, and what ends the game at once."""
    where, number = goal.disks or Filter(), goal.sudden_death or 1
    if goal.kind == "destroy":
        noun = disk_noun(where.but(side="enemy"), catalogue)
        enough = noun.indefinite if number == 1 else f"{number} {noun.many}"
        return f"for each {noun.one} that you destroy", f"you win at once when you have destroyed {enough}"
    noun = disk_noun(where.but(side="any"), catalogue)
    if goal.kind == "survive":
        too_few = "no" if number == 1 else f"fewer than {number}"
        scored = f"for each of your {noun.many} still on the field"
        return scored, f"you lose at once if you have {too_few} {noun.many} left"
    noun = disk_noun(where.but(side="any", states=("unpinned", *where.states)), catalogue)
    edge = f"within short range of the {goal.edge or 'far'} edge"
    scored = f"for each of your {noun.many} {edge}"
    if goal.each_round:
        return scored, _tallied(f"{noun.indefinite} of yours {edge}", number, each=True)
    enough = noun.indefinite if number == 1 else f"{number} {noun.many}"
    return scored, f"you win at once when you have {enough} {edge}"


def _hold(
    goal: Goal, catalogue: Catalogue, scenario: Scenario | None, *, once: bool = False
) -> tuple[str, str]:
    number = goal.sudden_death or 1
    using = f" with {disk_noun(goal.disks.but(side='any'), catalogue).indefinite}" if goal.disks else ""
    if spot := _spot(goal, catalogue, scenario):
        scored, enough = f"if you hold {spot}", spot
        one = spot
    else:
        place = _PLACES[goal.place]
        scored = f"if you hold {place.indefinite}" if once else f"for each {place.one} that you hold"
        enough = place.indefinite if number == 1 else f"{number} {place.many}"
        one = place.indefinite
    if goal.each_round:
        return scored + using, _tallied(
            f"{one} held{'' if using else ' by you'}{using}", number, each=not spot
        )
    times = f" {number} times over" if spot and number > 1 else ""
    return scored + using, f"you win at once when you hold {enough}{using}{times}"


def _tallied(thing: str, number: int, *, each: bool) -> str:
    """The words for sudden death by the running total of a goal that is counted every round."""
    if number == 1:
        return f"you win as soon as a round ends with {thing}"
    if not each:
        return f"you win as soon as {number} rounds have ended with {thing}"
    every = thing.partition(" ")[2]
    return f"as each round ends, tally every {every}: you win when your running total reaches {number}"


def _spot(goal: Goal, catalogue: Catalogue, scenario: Scenario | None) -> str | None:
    """The name of the one place to hold, if there is only one."""
    if goal.place == "centre":
        return "the centre of the field"
    if goal.spot is None or goal.place not in ("marker", "terrain"):
        return None
    name = name_from_id(goal.spot)
    if scenario and goal.place == "marker":
        name = next((marker.name for marker in scenario.markers if marker.id == goal.spot), "") or name
    elif scenario and (piece := next((p for p in scenario.pieces if p.id == goal.spot), None)):
        cards = catalogue.terrain | {card.id: card for card in scenario.own_terrain}
        if card := cards.get(piece.card):
            name = card.sides[min(piece.side, len(card.sides) - 1)].name or name
        if sum((p.card, p.side) == (piece.card, piece.side) for p in scenario.pieces) > 1:
            return f"the terrain piece “{name}” (number {scenario.pieces.index(piece) + 1} on the map)"
    return f"the {'marker' if goal.place == 'marker' else 'terrain piece'} “{name}”"
