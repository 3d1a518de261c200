"""Every open way to win or lose, in short, as far as a seat's view of the game has them."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.battles.assist.objective_marks import open_events
from builder.battles.narration.display_names import DisplayName, DisplayNames
from builder.engine.core.pieces import ESCAPED, NOBODY, Player
from builder.engine.rules.scoring import count_now, objective_points
from builder.engine.state import GameState
from builder.engine.story.consequences import recipients
from builder.english.goal_summaries import GoalWords, summarise_goal
from builder.english.scenario_names import ScenarioNames
from builder.english.story.events import describe_event
from builder.english.words import capitalised, join
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.story import Award, Victory


class WaysToWin(NamedTuple):
    """How a seat `wins`, what gives it `points`, what gives only its `rivals` some, and how it `loses`."""

    wins: list[str]
    points: list[str]
    rivals: list[str]
    loses: list[str]


class _Aim(NamedTuple):
    """One player's objective, with how far it has got."""

    player: Player
    goal: Goal
    name: str
    words: GoalWords
    is_a_duty: bool
    progress: str
    points: int


def _aims(state: GameState, viewer: int) -> Iterator[_Aim]:
    names = ScenarioNames(state.matchup.scenario, state.matchup.components.catalogue)
    for player in (each for each in state.players if not each.out):
        is_own = viewer != NOBODY and player.team == state.players[viewer].team
        for index, objective in enumerate(player.objectives):
            words = summarise_goal(objective.model, names, is_own=is_own)
            count = player.tallies[index] if objective.is_tallied else count_now(state, player, objective)
            is_a_duty = objective.kind == "survive"
            progress = f" ({count} so far)" if objective.sudden_death > 1 and not is_a_duty else ""
            points = objective_points(state, player, index)
            yield _Aim(player, objective.model, objective.name, words, is_a_duty, progress, points)


def ways_to_win(state: GameState, seat: int, names: DisplayNames) -> WaysToWin:
    """With no seat, each way is told under the name of whoever has it."""
    matchup, team = state.matchup, NOBODY if seat == NOBODY else state.players[seat].team
    ways = WaysToWin([f"Most points after round {matchup.rounds}, or last on the field."], [], [], [])
    if matchup.points_per_kill:
        ways.points.append(f"{matchup.points_per_kill} for each enemy destroyed.")
    theirs: dict[tuple[str, str], list[_Aim]] = {}
    own = [each.model for player in state.players if player.team == team for each in player.objectives]
    for aim in _aims(state, seat):
        if aim.player.team != team:
            scores = "" if aim.goal in own else aim.words.scores
            for kind, text in (("scores", scores), ("decides", aim.words.decides)):
                if text:
                    theirs.setdefault((kind, text), []).append(aim)
            continue
        if aim.words.scores:
            title = f"{aim.name}: {aim.words.scores}" if aim.name else capitalised(aim.words.scores)
            ways.points.append(f"{title} ({aim.points} so far)." if aim.points else f"{title}.")
        if aim.words.decides:
            told = f"If {aim.words.decides}" if aim.is_a_duty else capitalised(aim.words.decides)
            (ways.loses if aim.is_a_duty else ways.wins).append(f"{told}{aim.progress}.")
    for (kind, text), aims in theirs.items():
        who = _any_of(aims, names, seat, sum(each.team != team and not each.out for each in state.players))
        if kind == "scores":
            ways.rivals.append(f"{capitalised(who.name)}: {text}.")
        elif aims[0].is_a_duty:
            ways.wins.append(f"{capitalised(who.does('is'))} out if {text}.")
        else:
            verb, _, rest = text.partition(" ")
            furthest = max((aim.progress for aim in aims), key=lambda told: (len(told), told))
            (ways.wins if seat == NOBODY else ways.loses).append(
                f"If {who.does(f'{verb}s')} {rest}{furthest}."
            )
    _add_events(ways, state, team)
    # A side that has got a disk away stays in.
    if seat != NOBODY and not any(disk.owner == seat and disk.place == ESCAPED for disk in state.disks):
        ways.loses.append("If you have no disk left on the field.")
    return WaysToWin(*(list(dict.fromkeys(lines)) for lines in ways))


def _add_events(ways: WaysToWin, state: GameState, team: int) -> None:
    """The events to come that give points or victory, each under whatever it could mean for the team."""
    scenario = state.matchup.scenario
    names = ScenarioNames(scenario, state.matchup.components.catalogue)
    for spec in open_events(state):
        event = scenario.events[spec.index]
        seats = [player.id for player in state.players if spec.scope.has_seat(player.id) and not player.out]
        if event.disks:
            fitting = [disk for disk in state.disks if disk.spec.fits(spec.where, disk.spec.blank.traits)]
            seats = [seat for seat in (*seats, NOBODY) if any(disk.owner == seat for disk in fitting)]
        for prize in (each for each in event.then if isinstance(each, Award | Victory)):
            text = describe_event(event.but(then=(prize,)), names)
            gainers = {
                state.players[each].team for seat in seats for each in recipients(state, prize.to, seat)
            }
            ours, theirs = (ways.points, ways.rivals) if isinstance(prize, Award) else (ways.wins, ways.loses)
            if team in gainers or (gainers and team == NOBODY):
                ours.append(text)
            if team != NOBODY and gainers - {team} and not (team in gainers and isinstance(prize, Award)):
                theirs.append(text)


def _any_of(aims: list[_Aim], names: DisplayNames, seat: int, enemies: int) -> DisplayName:
    seats = list(dict.fromkeys(aim.player.id for aim in aims))
    if len(seats) == 1:
        return names.player(seats[0])
    if len(seats) == enemies:
        return DisplayName("a side" if seat == NOBODY else "an enemy")
    return DisplayName(join((names.player(each).name for each in seats), "or"))
