import copy
from pathlib import Path

import pytest

from builder.battles.review.descriptions import describe_events
from builder.battles.review.findings import Unreviewable
from builder.battles.review.graph import Estimate, smoothed, without_false_dips
from builder.battles.review.hint_reasons import hint_reason
from builder.battles.review.jobs import Suspicion, chances_at, first_look, luck_at, mistake_in, second_look
from builder.battles.review.moves import follow_ups, has_dice, rest_of_turn, spans_of
from builder.battles.review.reviewer import ReviewWorkers, review_battle
from builder.battles.review.rollouts import Rollouts
from builder.battles.review.scope import review_scope
from builder.engine.actions import DONE, Action
from builder.engine.core.random_streams import random_stream
from builder.formats.json.documents import from_json
from builder.model.battle import Contestant, EventRecord
from builder.model.scenario import pitched_battle
from tests.battles.review.staging import BOT, YOU, blundered_battle, bot_battle, open_table, turn_of

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def finished():
    return bot_battle(pitched_battle(2))


def spans(session):
    return spans_of(session.game_at(0), session.steps)


def test_a_name_that_ends_a_sentence_keeps_its_own_stop():
    names = open_table((0, "black-orcs", 300, 300)).names
    used = EventRecord("ability", 0, 0, text="Waaagh!")
    assert describe_events([used], names, 0) == "Black Orcs use Waaagh!"


def test_a_planted_blunder_is_found_and_explained_and_workers_change_nothing():
    session, step = blundered_battle()
    review = review_battle(session.record(), effort=10)
    worst = review.mistakes_of(0)[0]
    assert (worst.step, worst.grade) == (step, "Blunder")
    assert worst.played == "Charge Bloodthirster with Marienburg Swordsmen."
    assert "all but certain that" in worst.why and "this round" in worst.why
    game = session.game_at(step - 1)
    for fields in worst.better_actions:
        game.apply(Action(*fields))
    assert review.chances[step - 1][0] > 0.7 and review.chances[-1] == (0, 1)
    assert review.turning_points[0].player == 1 and "Marienburg Swordsmen" in review.turning_points[0].what
    assert len(review.chances) == len(session.steps) and "sandbox" in review.notes[0]
    with ReviewWorkers(1) as workers:
        assert review_battle(session.record(), workers, effort=10) == review


def test_a_rival_that_is_no_better_does_not_survive_the_second_set_of_games(finished):
    span = next(each for each in spans(finished) if each.is_judged)
    same = tuple(tuple(step.action) for step in finished.steps[span.first : span.last + 1])
    assert mistake_in(finished, span, Suspicion(0.5, (same,), same), 30_000) is None


def test_a_good_move_that_can_still_be_made_next_is_not_missed():
    disks = (0, "orc-boyz", 100, 800), (0, "bloodthirster", 450, 500), (1, "marienburg-swordsmen", 450, 400)
    session = turn_of(open_table(*disks, rounds=1), 0)
    view, idle = session.game.view(0), (Action.activate(0), DONE)
    charge = (Action.activate(1), Action.flip(1, 450, 500 - 2 * view.state.disks[1].radius))
    assert follow_ups(view, idle, [charge, idle]) == {charge: (*idle, *charge)}
    for action in (*idle, *charge):
        session.apply(action)
    assert rest_of_turn(session.steps, spans(session)[-2]) == charge


def with_other_secrets(session, seat):
    """The same battle, but for the dice to come and the other seats' objectives and unshown cards."""

    def game_at(step):
        game = session.game_at(step)
        state = game.state
        state.dice, state.shuffles = random_stream(9, "dice"), random_stream(9, "shuffles")
        held = [each for player in state.players for each in player.objectives]
        spare = next(c.objective for c in state.matchup.components.scenario_cards if c.objective not in held)
        for other in state.players:
            if other.id != seat:
                other.objectives, other.tallies = (spare,), (3,)
                if other.chosen >= 0:
                    other.chosen = next(card for card in other.hand if card != other.chosen)
        return game

    twin = copy.copy(session)
    twin.game_at = game_at
    return twin


@pytest.mark.parametrize("kind", ["command", "turn"])
def test_what_a_player_could_not_know_changes_neither_a_judgement_nor_a_hint(finished, kind, monkeypatch):
    monkeypatch.setattr("builder.battles.review.judging.Comparison.shows_mistake", True)

    def is_apt(span):
        game = finished.game_at(span.first - 1)
        has_chosen = any(player.chosen >= 0 for player in game.state.players)
        return span.is_judged and game.decision.kind == kind and has_chosen == (kind == "command")

    span = next(filter(is_apt, spans(finished)))

    def judgement(session):
        suspicion = second_look(session, span, first_look(session, span, 3000), 3000)
        hint = tuple(Action(*fields) for fields in suspicion.rivals[0])
        reason = hint_reason(session.game_at(span.first - 1), hint, session.names, 5000)
        return suspicion, mistake_in(session, span, suspicion, 5000), reason

    other = with_other_secrets(finished, span.player)
    assert judgement(other) == judgement(finished)
    # The secrets do matter to the graph, which knows them once the battle is over.
    assert chances_at(other, span.first - 1, "", 2000) != chances_at(finished, span.first - 1, "", 2000)


def test_a_move_ends_with_its_first_dice(finished):
    assert any(has_dice(finished.steps[span.last].events) for span in spans(finished) if span.is_judged)
    for span in spans(finished):
        steps = finished.steps[span.first : span.last + 1]
        assert len({step.player for step in steps}) == 1
        assert not any(has_dice(step.events) for step in steps[:-1])


def test_an_unfinished_battle_keeps_its_secrets(finished):
    card = next(span for span in spans(finished) if span.is_judged and not finished.steps[span.last].events)
    assert not spans(finished.take_over(card.last))[-1].is_judged
    for who, judged in (((YOU, BOT), (0,)), ((YOU, Contestant()), ()), ((BOT, BOT), (0, 1))):
        scope = review_scope(finished.take_over(60, who).record())
        assert scope.judged == judged and ("secret" in "".join(scope.notes)) == (len(judged) < 2)
    unfinished = finished.take_over(60)
    other = with_other_secrets(unfinished, -1)
    assert chances_at(other, 50, "", 2000) == chances_at(unfinished, 50, "", 2000)


@pytest.mark.parametrize(("face", "sign"), [("critical", 1), ("miss", -1)])
def test_a_roll_is_lucky_or_unlucky_against_average_dice(face, sign):
    session = open_table((0, "hellblaster-volley-gun", 300, 600), (1, "orc-boyz", 300, 400), rounds=1)
    turn_of(session, 0).apply(Action.activate(0))
    shot = next(option for option in session.game.options() if option.kind == "shoot")
    for _ in range(8):
        session.apply(Action.edit_battle_die(face))
    session.apply(shot)
    roll = luck_at(session, session.last_step, 20_000)
    assert sign * roll.gains[0] > 0.03 and roll.gains[0] == pytest.approx(-roll.gains[1])
    # But these dice were set by hand.
    assert "No dice" in review_battle(session.record()).luck.verdict


@pytest.mark.parametrize("teams", [(0, 0, 0), (1, 2, 1, 2)], ids=["three sides", "two teams"])
def test_the_chances_of_the_teams_add_up_and_end_with_the_result(teams):
    scenario = pitched_battle(len(teams))
    seats = tuple(
        seat.but(team=team) if team else seat for seat, team in zip(scenario.seats, teams, strict=True)
    )
    session = bot_battle(scenario.but(seats=seats, rounds=1))
    review = review_battle(session.record())
    assert len(review.teams) == (len(set(teams)) if any(teams) else len(teams))
    for step, chances in enumerate(review.chances):
        assert review.level(step, len(review.teams) - 1) == pytest.approx(1)
        assert all(chances[seat] == chances[team[0]] for team in review.teams for seat in team)
    assert [seat for seat, chance in enumerate(review.chances[-1]) if chance] == [
        *session.game.outcome.winners
    ]


def test_a_story_with_tokens_neutrals_and_hidden_disks_is_reviewed():
    scenario = from_json(
        (SAMPLES.parents[1] / "scenarios/samples/pay-wagon.scenario.json").read_text("utf-8")
    )
    session = bot_battle(scenario)
    for shown in (session, session.take_over(session.last_step // 3, (YOU, BOT))):
        review = review_battle(shown.record())
        assert len(review.chances) == len(shown.steps)
        assert all(sum(chances) == pytest.approx(1) for chances in review.chances)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_an_old_battle_is_reviewed(sample):
    battle = from_json(sample.read_text(encoding="utf-8"))
    assert len(review_battle(battle).chances) == len(battle.steps)


def test_a_battle_that_has_not_begun_or_no_longer_plays_says_so(finished):
    with pytest.raises(Unreviewable, match="nothing to review yet"):
        review_battle(finished.take_over(3).record())
    battle = finished.record()
    with pytest.raises(Unreviewable, match="no longer plays"):
        review_battle(battle.but(seed=battle.seed + 1))
    broken = battle.but(steps=(*battle.steps[:50], battle.steps[50].but(scores=(99, 99)), *battle.steps[51:]))
    review = review_battle(broken)
    assert len(review.chances) == 50 and "The review stops in round" in review.notes[0]


def test_smoothing_calms_noise_lets_a_leap_through_and_has_no_hindsight():
    seen = {step: Estimate((p, 1 - p), 0.04) for step, p in enumerate([0.5, 0.56, 0.47, 0.9])}
    points = smoothed(seen)
    assert 0.5 < points[1][0] < 0.55 and points[3][0] > 0.88
    assert smoothed(dict(list(seen.items())[:3]))[2] == points[2]


def test_the_others_are_imagined_with_secret_objectives_only_if_any_were_dealt(finished):
    sandbox = turn_of(open_table((0, "orc-boyz", 450, 480), (1, "orc-boyz", 450, 100)), 0)
    for game, count in ((sandbox.game, 0), (finished.game_at(60), 1)):
        assert len(Rollouts(game, "", 0).imagine(0).state.players[1].objectives) == count


def test_a_dip_that_is_made_good_in_the_same_turn_is_not_drawn():
    session = turn_of(open_table((0, "orc-boyz", 450, 480), (1, "orc-boyz", 450, 100)), 0)
    quiet = session.apply(Action.activate(0)).but(player=1, events=())
    rolled = quiet.but(events=(EventRecord("d6", 1, -1, -1, 3, ""),))
    points = {0: (0.2, 0.8), 1: (0.52, 0.48), 2: (0.23, 0.77)}
    assert without_false_dips(points, [quiet] * 3) == points | {1: points[2]}
    # Luck, the other player's answer and a chance that is thrown away are all real.
    for steps in (
        [quiet, quiet, rolled],
        [quiet, quiet, quiet.but(player=0)],
        [quiet.but(player=0)] * 3,
    ):
        assert without_false_dips(points, steps) == points
