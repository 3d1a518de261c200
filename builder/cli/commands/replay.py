"""Retell a saved battle, with its score and what each disk did.

It is told from its record, whatever has changed since. It is also played again, with a warning if that no
longer gives the same game. An unfinished battle keeps its secret objectives to itself.

example:
  diskwars replay game.battle.json
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.battles.battle_pack import catalogue_of
from builder.battles.frames import frames_of
from builder.battles.narration.disk_stats import battle_stats
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import narrate
from builder.battles.narration.score_breakdown import verdict
from builder.battles.rematch import with_readings_notice
from builder.battles.session import Diverged, Session
from builder.cli.console import SUCCESS, add_json_option, say, say_json, say_table, warn
from builder.cli.inputs import load
from builder.engine.core.pieces import NOBODY
from builder.english.words import counted
from builder.model.battle import Battle
from builder.model.catalogue import shipped_catalogue
from builder.scenarios.descriptions import handicap_lines

_INDENTS = {"round": 0, "result": 0, "phase": 2, "turn": 2}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .battle.json file")
    add_json_option(parser)


def run(args: Namespace) -> int:
    battle = load(args.file, shipped_catalogue(), Battle)
    try:
        Session.resume(battle)
    except Diverged as error:
        warn(f"{args.file}: {error}")
    if args.json:
        say_json(summary_json(battle))
    else:
        say_log(battle)
        say_summary(battle)
    return SUCCESS


def summary_json(battle: Battle) -> dict[str, object]:
    """An unfinished battle has no winner, and the scores that everyone can see."""
    result, last = battle.result, frames_of(battle.steps)[-1]
    return {
        "winner": result.winners[0] if result else None,
        "scores": result.scores if result else last.scores,
        "rounds": result.rounds if result else last.clock.round,
        "winners": result.winners if result else [],
        "reason": result.reason if result else "unfinished",
        "seed": battle.seed,
        "notices": battle.notices,
    }


def say_log(battle: Battle) -> None:
    say("Set-up")
    for line in narrate(battle.steps, DisplayNames.of_battle(battle), None if battle.result else NOBODY):
        if line.style == "round":
            say()
        say(" " * _INDENTS.get(line.style, 4) + line.text)
    say()


def say_summary(battle: Battle) -> None:
    cast, result, last = DisplayNames.of_battle(battle), battle.result, frames_of(battle.steps)[-1]
    deeds = battle_stats(battle).disks
    say(f"{battle.scenario.name or 'Battle'}, seed {battle.seed}")
    for notice in with_readings_notice(catalogue_of(battle), battle.notices):
        say(notice)
    for seat, (contestant, points) in enumerate(zip(battle.contestants, last.scores, strict=False)):
        say()
        played_by = f" ({contestant.bot} bot)" if contestant.bot else ""
        say(f"{cast.player(seat)}{played_by}: {counted(points, 'point')}")
        for line in handicap_lines(battle.scenario.seats[seat]):
            say(line)
        for part in result.parts if result else ():
            if part.seat == seat:
                say(f"{part.points:>4}  {part.reason}")
        say_table(
            ("Disk", "Dealt", "Taken", "Kills", "Fate"),
            (
                (cast.disk(disk.number).name, did.dealt, did.taken, did.kills, did.fate_in_words(cast))
                for disk, did in zip(last.disks, deeds, strict=True)
                if disk.owner == seat
            ),
        )
    say()
    when = f"round {last.clock.round}" if last.clock.round else "set-up"
    say(verdict(result, cast) if result else f"The battle is unfinished: it was saved in {when}.")
