"""How quick the review is, and how far it can be believed.

speed        whole reviews, with a worker for each core
calibration  of the positions that the graph calls 70%, how many are won
mistakes     whether a planted blunder is found, and whether named mistakes hold in many more games
"""

import argparse
import os
import re
import time
from collections import Counter
from random import Random
from statistics import mean, median

from benchmarks.held_out import example_armies, pitched_matchups, scenario_matchups
from builder.army.random_army import random_army
from builder.battles.review.graph import estimate_chances, smoothed
from builder.battles.review.jobs import unpacked
from builder.battles.review.judging import compare
from builder.battles.review.moves import carried_out, spans_of
from builder.battles.review.reviewer import MOST_MISTAKES_EACH, WORK_FOR_A_POINT, ReviewWorkers, review_battle
from builder.battles.session import Session
from builder.bots.random_bot import RandomBot
from builder.bots.roster import make_bot
from builder.engine.core.random_streams import random_stream
from builder.engine.matchup import Matchup
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

UNLIMITED = float("inf")
BLUNDER = 0.2


def matchups(count):
    """Pitched battles and scenarios in turn."""
    pairs = zip(pitched_matchups(count), scenario_matchups(count), strict=True)
    return [each for pair in pairs for each in pair][:count]


def played(matchup, seed, bot):
    session = Session(matchup, seed, [Contestant(bot=bot)] * len(matchup.sides))
    session.play_bots()
    return session


def cpu_seconds():
    return sum(os.times()[:4])


def speed(args):
    catalogue, armies = shipped_catalogue(), example_armies()
    usual = [army for army in armies.values() if len(army.regiments) == 2]
    large = [random_army(catalogue, Random(seed), regiments=3) for seed in range(4)]
    for title, sides in (("2 × 2 regiments", usual[:2]), ("4 × 2", usual[:4]), ("4 × 3", large)):
        battle = played(Matchup(catalogue, pitched_battle(len(sides)), sides), 1, args.bot).record()
        started, cpu = time.perf_counter(), cpu_seconds()
        with ReviewWorkers() as workers:
            review_battle(battle, workers)
        taken = f"{time.perf_counter() - started:.1f} s with {workers.count} workers"
        print(f"{title}, {len(battle.steps)} steps: {taken}, {cpu_seconds() - cpu:.1f} s of CPU", flush=True)


def calibration(args):
    """Each sample is the graph's point at a random move, smoothed with the two moves before it."""
    rng, samples = Random(1), []
    for seed, matchup in enumerate(matchups(args.games)):
        session = played(matchup, seed, args.bot)
        ends = [span.last for span in spans_of(session.game_at(0), session.steps) if span.is_judged][:-1]
        for place in rng.sample(range(len(ends)), min(2, len(ends))):
            estimates = {
                step: estimate_chances(
                    session.game_at(step), f"graph {step}", WORK_FOR_A_POINT, knows_secrets=True
                )
                for step in ends[max(0, place - 2) : place + 1]
            }
            chances, outcome = smoothed(estimates)[ends[place]], session.game.outcome
            favourite = chances.index(max(chances))
            samples.append((chances[favourite], favourite in outcome.winners))
    print(f"The favourite in {len(samples)} positions from {args.games} games between {args.bot} bots")
    for low, high in ((0, 0.55), (0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 0.95), (0.95, 1.01)):
        if within := [sample for sample in samples if low <= sample[0] < high]:
            stated, won = (mean(column) for column in zip(*within, strict=True))
            margin = 1.96 * (stated * (1 - stated) / len(within)) ** 0.5
            print(f"stated {stated:.0%}, won {won:.0%} ± {100 * margin:.0f}, in {len(within)}")


def with_blunder(matchup, seed):
    """A game between quick bots but for one random move that loses much, and that move's step."""
    session, rng = played(matchup, seed, "quick"), Random(seed)
    turns = [n for n in range(session.last_step) if session.game_at(n).decision.kind == "turn"]
    for step in rng.sample(turns, min(40, len(turns))):
        seat = session.game_at(step).decision.player
        view = session.game_at(step).view(seat)
        bots = make_bot("quick", seed, seat), RandomBot(random_stream(seed, f"blunder {step}"))
        sound, wild = (carried_out(view, bot.decide(view), bot) for bot in bots)
        if all(
            compare(view, [wild], sound, f"planting {budget}", budget, in_full=True).gain.value >= BLUNDER
            for budget in (8_000, 100_000)
        ):
            session.rewind(step)
            for action in wild:
                session.apply(action)
            session.play_bots()
            return session, step + 1
    return session, None


def mistakes(args):
    planted, rows = [], []
    for seed, matchup in enumerate(matchups(args.games)):
        session, step = with_blunder(matchup, seed)
        found = review_battle(session.record()).mistakes
        if step:
            own = [each for each in found if each.player == session.steps[step].player]
            is_outranked = len(own) == MOST_MISTAKES_EACH and all(each.loss >= BLUNDER for each in own)
            is_named = any(each.step == step for each in own)
            planted.append(
                "named" if is_named else "behind three other blunders" if is_outranked else "missed"
            )
            print(f"{seed} {step}: planted, and {planted[-1]}", flush=True)
        for each in found if args.checks else ():
            game, move, better = session.game_at(each.step - 1), each.line, each.better_actions
            checks = [
                compare(game, [unpacked(move)], unpacked(better), f"check {n}", UNLIMITED, in_full=True)
                for n in range(args.checks)
            ]
            loss, slip = mean(check.gain.value for check in checks), None
            if each.fact:
                rates = sorted(
                    mean(getattr(c, side).rate(each.fact) for c in checks) for side in ("first", "second")
                )
                words = each.why.replace("all but certain", "100%").replace("hardly ever", "0%")
                stated = sorted(int(number) / 100 for number in re.findall(r"(\d+)%", words))
                slip = max(abs(told - rate) for told, rate in zip(stated, rates, strict=True))
            rows.append((each.loss, loss, checks[0].gain.error / args.checks**0.5, slip))
            print(
                f"{seed} {each.step}: {each.loss:.0%}, then {loss:.0%}. {each.why}",
                flush=True,
            )
    print("Planted blunders:", ", ".join(f"{count} {how}" for how, count in Counter(planted).items()))
    if not rows:
        return
    print(f"Of {len(rows)} named mistakes, each tried in {800 * args.checks} more pairs of games:")
    print(f"  {sum(loss > 2 * error for _, loss, error, _ in rows)} are still worse, beyond doubt")
    print(f"  loss given as {mean(row[0] for row in rows):.1%}, found {mean(row[1] for row in rows):.1%}")
    slips = [row[3] for row in rows if row[3] is not None]
    print(f"  {len(slips)} reasons state chances, out by {median(slips):.0%}, at worst {max(slips):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=("speed", "calibration", "mistakes"))
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--bot", default="quick", help="who plays the battles, for speed and calibration")
    parser.add_argument("--checks", type=int, default=4, help="sets of 800 pairs of games for each mistake")
    arguments = parser.parse_args()
    {"speed": speed, "calibration": calibration, "mistakes": mistakes}[arguments.measure](arguments)
