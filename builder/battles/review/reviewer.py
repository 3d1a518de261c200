"""Reviewing a battle: sharing out the work, and putting together what it finds."""

import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from itertools import pairwise
from typing import Any

from builder.battles.narration.display_names import DisplayNames
from builder.battles.review import jobs
from builder.battles.review.descriptions import describe_events
from builder.battles.review.findings import Chances, Luck, Mistake, Review, Roll, TurningPoint, Unreviewable
from builder.battles.review.graph import Estimate, for_each_step, largest_swings, smoothed, without_false_dips
from builder.battles.review.luck import sum_up
from builder.battles.review.moves import Span, has_dice, spans_of
from builder.battles.review.rollouts import work_weight
from builder.battles.review.scope import review_scope
from builder.model.battle import Battle
from builder.processes.pool import ProcessPool

# The work of a whole review, in imagined decisions, and each stage's share of it.
USUAL_BUDGET = 2_200_000
_GRAPH, _SWINGS, _DICE, _FIRST_LOOK, _SECOND_LOOK, _PROOF = 0.21, 0.05, 0.06, 0.22, 0.16, 0.30
# Most suspects are cleared early, so each may be given more than an equal share.
_PROOF_STRETCH = 1.45
_FEWEST_POINTS = 12
# The least for a point of the graph. A battle too long for that has fewer points.
WORK_FOR_A_POINT = 3000
_SET_UP_POINTS = 4
_FEWEST_SUSPECTS, _SUSPECTS_EACH = 10, 4
MOST_MISTAKES_EACH = 3
_MOST_TURNING_POINTS = 4
_BATCHES = 16

Progress = Callable[[float, Review | None], object]


class ReviewWorkers(ProcessPool):
    """A process pool that loads the review's code as it starts. By default, a worker for each core."""

    def __init__(self, count: int | None = None) -> None:
        super().__init__(count, preload=[jobs.__name__])


def review_battle(
    battle: Battle, executor: Executor | None = None, progress: Progress | None = None, effort: float = 1.0
) -> Review:
    """The same battle and `effort` give the same review, with any executor or none.

    `progress` is told the share that is done and, once the graph is ready, the review so far. It may raise
    to stop the work. Raises `Unreviewable`.
    """
    return _Reviewer(battle, executor, progress, effort * USUAL_BUDGET).review()


def review_each(battles: Sequence[Battle]) -> list[Review | str]:
    """Each battle's review or the reason that it has none, with a worker for each core."""
    reviews: list[Review | str] = []
    with ReviewWorkers() as workers:
        for battle in battles:
            try:
                reviews.append(review_battle(battle, workers))
            except Unreviewable as error:
                reviews.append(str(error))
    return reviews


class _Reviewer:
    """One review, stage by stage."""

    def __init__(
        self, battle: Battle, executor: Executor | None, progress: Progress | None, budget: float
    ) -> None:
        self._executor, self._progress, self._budget = executor, progress, budget
        self._scope = scope = review_scope(battle)
        self._session = session = scope.session
        self._battle = pickle.dumps((battle, session.last_step))
        self._names: DisplayNames = session.names
        self._spans = spans_of(session.game_at(0), session.steps)
        self._done = 0.0
        self._so_far: Review | None = None

    def review(self) -> Review:
        players = self._session.game.state.players
        leaders = dict.fromkeys(player.team for player in players)
        teams = tuple(tuple(player.id for player in players if player.team == team) for team in leaders)
        review = self._so_far = self._with_graph(Review(teams, (), self._scope.judged, self._scope.notes))
        return review._replace(mistakes=self._mistakes(), luck=self._luck(teams))

    def _run(self, share: float, work: Sequence[jobs.Job]) -> list[Any]:
        size = max(1, len(work) // _BATCHES)
        batches = [work[start : start + size] for start in range(0, len(work), size)]
        each = self._executor.map if self._executor else map
        results: list[Any] = []
        for batch in each(jobs.run_jobs, [self._battle] * len(batches), batches):
            results += batch
            if self._progress:
                self._progress(self._done + share * len(results) / len(work), self._so_far)
        self._done += share
        return results

    def _round_at(self, step: int) -> int:
        return self._session.frames[step].clock.round

    # The graph

    def _with_graph(self, review: Review) -> Review:
        estimates = self._estimates(self._graph_steps(), "graph", _GRAPH)
        in_play = [pair for pair in pairwise(estimates) if self._round_at(pair[0])]
        # A swing may be noise, so both its ends are measured again.
        suspected = largest_swings(self._points(estimates), in_play, _MOST_TURNING_POINTS + 2)
        estimates |= self._estimates(sorted({step for pair in suspected for step in pair}), "swing", _SWINGS)
        points = self._points(estimates)
        turning_points = []
        for start, end in largest_swings(points, suspected, _MOST_TURNING_POINTS):
            before, after = points[start], points[end]
            seat = max(range(len(after)), key=lambda seat: after[seat] - before[seat])
            what = self._headline(start + 1, end)
            turning_points.append(
                TurningPoint(end, seat, self._round_at(start), before[seat], after[seat], what)
            )
        chances = for_each_step(points, self._session.last_step)
        return review._replace(chances=chances, turning_points=tuple(turning_points))

    def _points(self, estimates: dict[int, Estimate]) -> dict[int, Chances]:
        return without_false_dips(smoothed(estimates), self._session.steps)

    def _graph_steps(self) -> list[int]:
        """The ends of moves: only a few of set-up's, none at an open table, and in a long battle not all.

        A card that has been chosen counts once it is shown.
        """
        session = self._session
        ends = [0, *(span.last for span in self._spans if not self._hides_card(span.last))]
        set_up = [] if session.sandbox else [step for step in ends if not self._round_at(step)]
        play = [step for step in ends if self._round_at(step)]
        most = max(_FEWEST_POINTS, int(self._budget * _GRAPH / WORK_FOR_A_POINT / work_weight(session.game)))
        spread = set_up[:: len(set_up) // _SET_UP_POINTS + 1] + play[:: len(play) // most + 1]
        return sorted({*spread, *play[-2:]})

    def _hides_card(self, number: int) -> bool:
        step = self._session.steps[number]
        is_card = step.action is not None and step.action.kind == "choose" and self._round_at(number - 1) > 0
        return is_card and not step.events

    def _estimates(self, steps: Sequence[int], purpose: str, share: float) -> dict[int, Estimate]:
        budget = self._budget * share / max(1, len(steps))
        work: list[jobs.Job] = [(jobs.chances_at, (step, purpose, budget)) for step in steps]
        return dict(zip(steps, self._run(share, work), strict=True))

    def _headline(self, first: int, last: int) -> str:
        steps = self._session.steps[first : last + 1]
        events = [event for step in steps for event in step.events]
        return describe_events(events, self._names, steps[-1].player)

    # Decisions

    def _mistakes(self) -> tuple[Mistake, ...]:
        spans = [span for span in self._spans if span.is_judged and span.player in self._scope.judged]
        first = self._look(_FIRST_LOOK, jobs.first_look, dict.fromkeys(spans, ()))
        most = max(_FEWEST_SUSPECTS, _SUSPECTS_EACH * len(self._scope.judged))
        doubtful = self._most_doubtful(first, max(2 * most, len(spans) // 5))
        second = self._look(_SECOND_LOOK, jobs.second_look, {span: (first[span],) for span in doubtful})
        budget = self._budget * _PROOF * _PROOF_STRETCH / most
        suspects = self._most_doubtful(second, most)
        work: list[jobs.Job] = [(jobs.mistake_in, (span, second[span], budget)) for span in suspects]
        found: list[Mistake] = sorted(filter(None, self._run(_PROOF, work)), key=lambda each: -each.loss)
        # Two moves that bring about the same thing in one round teach one lesson.
        lessons = {(each.player, each.round, each.fact or each.step): each for each in reversed(found)}
        found = [each for each in found if each in lessons.values()]
        worst = [[m for m in found if m.player == seat][:MOST_MISTAKES_EACH] for seat in self._scope.judged]
        return tuple(sorted((mistake for own in worst for mistake in own), key=lambda each: each.step))

    def _look(
        self, share: float, job: Callable[..., jobs.Suspicion | None], known: dict[Span, tuple[object, ...]]
    ) -> dict[Span, jobs.Suspicion]:
        budget = self._budget * share / max(1, len(known))
        work: list[jobs.Job] = [(job, (span, *more, budget)) for span, more in known.items()]
        return {span: found for span, found in zip(known, self._run(share, work), strict=True) if found}

    def _most_doubtful(self, suspicions: dict[Span, jobs.Suspicion], most: int) -> list[Span]:
        """The moves that seem to lose most. Each seat has a share, and the rest go to the worst of all."""
        losses = {span: each.loss for span, each in suspicions.items() if each.loss > 0}
        ranked = sorted(losses, key=lambda span: -losses[span])
        seats = self._scope.judged
        own = [
            [span for span in ranked if span.player == seat][: max(1, most * 2 // 3 // len(seats))]
            for seat in seats
        ]
        return sorted(list(dict.fromkeys([*(span for spans in own for span in spans), *ranked]))[:most])

    # The dice

    def _is_left_to_luck(self, step: int) -> bool:
        """Whether the step comes in play, with none of its dice set by hand."""
        state = self._session.game_at(step - 1).state
        return state.round > 0 and not (state.fixed_d6 or state.fixed_faces)

    def _luck(self, teams: Sequence[Sequence[int]]) -> Luck:
        steps = self._session.steps
        rolled = [n for n in range(1, len(steps)) if has_dice(steps[n].events) and self._is_left_to_luck(n)]
        budget = self._budget * _DICE / max(1, len(rolled))
        rolls: list[Roll] = self._run(_DICE, [(jobs.luck_at, (step, budget)) for step in rolled])
        told = [roll._replace(what=self._headline(roll.step, roll.step)) for roll in rolls]
        return sum_up(told, teams, self._names)
