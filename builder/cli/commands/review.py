"""Review a saved battle: each side's chance of winning, the turning points, the worst decisions and the dice.

A decision is judged only by what its player could know. It takes several seconds, and a battle always gets
the same review. `diskwars print` puts it in the battle report, with the better moves drawn.

example:
  diskwars review game.battle.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.battles.frames import round_marks
from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.findings import (
    METHOD,
    NO_MISTAKES,
    NO_TURNING_POINTS,
    Review,
    Unreviewable,
    in_percent,
)
from builder.battles.review.luck import team_name
from builder.battles.review.reviewer import ReviewWorkers, review_battle
from builder.cli.console import SUCCESS, WrongCall, add_json_option, say, say_json, say_table
from builder.cli.inputs import load
from builder.cli.options import add_jobs_option, whole_number
from builder.model.battle import Battle
from builder.model.catalogue import shipped_catalogue


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="BATTLE", help="a .battle.json file")
    parser.add_argument(
        "--effort",
        type=whole_number(1, 100),
        default=1,
        metavar="N",
        help="imagine N times as many games, which finds smaller mistakes (default: 1)",
    )
    add_jobs_option(parser)
    add_json_option(parser)


def run(args: Namespace) -> int:
    with ReviewWorkers(args.jobs) as workers:
        battle = load(args.file, shipped_catalogue(), Battle)
        try:
            review = review_battle(battle, workers, effort=args.effort)
        except Unreviewable as error:
            raise WrongCall(f"{args.file}: {error}") from error
    if args.json:
        say_json(_as_json(review))
    else:
        _say_review(review, battle)
    return SUCCESS


def _as_json(review: Review) -> dict[str, object]:
    assert review.luck is not None
    return {
        "chances": [[round(chance, 4) for chance in chances] for chances in review.chances],
        "mistakes": [
            {
                "step": each.step,
                "player": each.player,
                "round": each.round,
                "loss": round(each.loss, 4),
                "played": each.played,
                "better": each.better,
                "why": each.why,
            }
            for each in review.mistakes
        ],
        "turning_points": [
            each._asdict() | {"before": round(each.before, 4), "after": round(each.after, 4)}
            for each in review.turning_points
        ],
        "luck": [round(gain, 4) for gain in review.luck.gains],
        "notes": review.notes,
    }


def _say_review(review: Review, battle: Battle) -> None:
    names, last = DisplayNames.of_battle(battle), len(review.chances) - 1
    assert review.luck is not None
    starts = {f"Round {number}": step for number, step in round_marks(battle.steps).items() if step < last}
    say("The chance of winning as each round starts")
    say_table(
        ("", *starts, "The end" if battle.result and last == len(battle.steps) - 1 else "Last"),
        (
            (
                team_name(seats, names),
                *(in_percent(review.chances[n][seats[0]]) for n in (*starts.values(), last)),
            )
            for seats in review.teams
        ),
    )
    _say_section(
        "Turning points",
        [f"Round {each.round}: {each.what} {each.effect(names)}." for each in review.turning_points]
        or [NO_TURNING_POINTS],
    )
    for seat in review.judged:
        lines = []
        for each in review.mistakes_of(seat):
            lines += [f"{each.grade} in round {each.round} (step {each.step}): {each.cost}."]
            lines += [f"  Played: {each.played}", f"  Better: {each.better}", f"  {each.why}"]
        _say_section(f"{names.player(seat)}: worst decisions", lines or [NO_MISTAKES])
    rolls = [f"Round {each.round}: {each.what} {each.effect(names)}." for each in review.luck.rolls]
    _say_section("The dice", [review.luck.verdict, *rolls])
    say()
    for note in (*review.notes, METHOD):
        say(note)


def _say_section(title: str, lines: list[str]) -> None:
    say()
    say(title)
    for line in lines:
        say(f"  {line}")
