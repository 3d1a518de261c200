"""Tokens, neutral disks, ways out, and what a seat does differently as it sets up."""

from collections.abc import Sequence

from builder.english.effects import predicates
from builder.english.nouns import disk_name, disk_names
from builder.english.scenario_names import ScenarioNames
from builder.english.story.disks import a_disk
from builder.english.subjects import Referents, Subject
from builder.english.words import as_sentence, counted, does, join
from builder.model.catalogue import Catalogue
from builder.model.scenario import MarkedDisk, ObjectiveToken, Scenario, Seat, Wave
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.story import Arrive

NEUTRAL_RULE = (
    "Neutral disks are everyone's enemies, and hold no ground. They never act, and use only their keywords "
    "and the abilities that always hold. In a melee each strikes the enemy that landed first. They count "
    "for a victory condition, or set off an event, only if it names them."
)


def arrivals(wave: Wave | Arrive, catalogue: Catalogue) -> str:
    regiment = [] if wave.regiment is None else [f"regiment {wave.regiment + 1}"]
    return join([*regiment, *(f"{name} (extra)" for name in disk_names(wave.disks, catalogue))]) or "nothing"


def entry_line(entry: Area, names: ScenarioNames) -> str:
    return f"They must be placed {names.on(entry)}."


def seat_set_up_lines(seat: Seat, names: ScenarioNames) -> list[str]:
    lines = []
    if seat.hidden_until:
        lines.append(
            "Deploys in secret: note each disk's place on a copy of the map. "
            f"As round {seat.hidden_until} starts, lay any that are still hidden on top of whatever is there."
        )
    lines += [f"May also deploy one disk {names.on(area)}." for area in seat.held_places]
    return lines + marked_disk_lines(seat, names.catalogue)


def marked_disk_lines(seat: Seat, catalogue: Catalogue) -> list[str]:
    """How single disks of its army differ from what is printed on them."""
    return [line for marked in seat.marked_disks if (line := _marked(marked, catalogue))]


def _marked(marked: MarkedDisk, catalogue: Catalogue) -> str:
    disk, kind = catalogue.disks.get(marked.disk), disk_name(marked.disk, catalogue)
    who = kind if disk and disk.unique else f"one {kind} disk"
    if marked.absent:
        return as_sentence(f"{who} takes no part in this battle")
    if who in marked.name and (marked.wounds or marked.effects):
        who = marked.name
    said = [f"is known as {marked.name}"] if marked.name not in ("", who) else []
    if marked.wounds:
        said.append(f"starts with {counted(marked.wounds, 'wound')}")
    if marked.effects:
        said.append(
            f"{join(predicates(marked.effects, Subject(who), Referents(catalogue)))} for the whole battle"
        )
    return as_sentence(f"{who} {join(said)}") if said else ""


def token_lines(names: ScenarioNames) -> list[str]:
    """How tokens are carried, and who may carry which."""
    tokens = names.scenario.tokens if names.scenario else ()
    if not tokens:
        return []
    one = "" if len(tokens) == 1 else " A disk carries only one."
    rule = (
        f"An unpinned disk that lies on {names.only_token or 'a token'} picks it up, even in the middle of a "
        f"move.{one} A carrier that is destroyed drops it where it lay."
    )
    return [rule, *_carrier_lines(tokens, names)]


def _carrier_lines(tokens: Sequence[ObjectiveToken], names: ScenarioNames) -> list[str]:
    """One sentence for all the tokens that have the same carriers."""
    carried: dict[str, list[str]] = {}
    for token in tokens:
        if token.seats or token.carriers:
            carried.setdefault(a_disk(token.carriers, token.seats, names), []).append(names.token(token.id))
    lines = []
    for who, each in carried.items():
        what = "a token" if len(each) == len(tokens) > 1 else join(dict.fromkeys(each), "or")
        lines.append(f"Only {who} can carry {what}.")
    return lines


def way_out_line(scenario: Scenario) -> str:
    """How a disk leaves, if a goal lets one."""
    goals = [goal for seat in scenario.seats for goal in seat.goals if goal.kind == "escape"]
    if not goals or scenario.objective_mode != "fixed":
        return ""
    edge = " For an edge, that is within short range of it." if any(g.place == "edge" for g in goals) else ""
    token = " It takes along any token that it carries." if scenario.tokens else ""
    return (
        "A disk that can leave does so as soon as its own move takes it to the way out, unless it lands on "
        f"an enemy.{edge}{token}"
    )


def placed_disk_lines(scenario: Scenario, catalogue: Catalogue) -> list[str]:
    """Which disk stands for each one that has a name of its own."""
    return [
        as_sentence(f"{does(placed.name, 'is')} played by one {disk_name(placed.disk, catalogue)} disk")
        for placed in scenario.placed_disks
        if placed.name and disk_name(placed.disk, catalogue).lower() not in placed.name.lower()
    ]
