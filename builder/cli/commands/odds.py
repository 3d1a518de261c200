"""Work out the exact odds of one disk against another, both fresh and on open ground.

charge: A flips onto B, and they fight the melee that follows.
shoot:  A shoots one volley at B.

examples:
  diskwars odds charge "knights panther" "orc boyz"
  diskwars odds shoot "bolt thrower" "river troll" --json
"""

from argparse import ArgumentParser, Namespace

from builder.cli.console import SUCCESS, WrongCall, add_json_option, say, say_json, say_table
from builder.cli.inputs import find_disk, open_library
from builder.cli.options import whole_number
from builder.engine.actions import Refused
from builder.lab.odds.branching import TooManyOutcomes
from builder.lab.odds.duels import ATTACKER, DEFENDER, MeleeOdds, charge_odds, shooting_odds
from builder.lab.odds.explanation import percent
from builder.packs.notices import entry_and_rules_notices
from builder.packs.unplayed import unplayed_notices


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("how", type=str.lower, choices=("charge", "shoot"))
    parser.add_argument("attacker", metavar="A", help="the name of the disk that attacks")
    parser.add_argument("defender", metavar="B", help="the name of its target")
    parser.add_argument(
        "--weapon", type=whole_number(1, 99), default=1, metavar="N", help="which of A's ranged attacks"
    )
    add_json_option(parser)


def run(args: Namespace) -> int:
    catalogue = open_library().catalogue()
    attacker, defender = find_disk(args.attacker, catalogue), find_disk(args.defender, catalogue)
    try:
        if args.how == "charge":
            odds = charge_odds(catalogue, attacker.id, defender.id)
        else:
            odds = shooting_odds(catalogue, attacker.id, defender.id, args.weapon - 1)
    except (Refused, TooManyOutcomes) as error:
        raise WrongCall(str(error)) from error
    sides = {"attacker": (attacker.name, odds.of(ATTACKER)), "defender": (defender.name, odds.of(DEFENDER))}
    working = [step.text for step in odds.steps] + odds.assumptions
    melee = MeleeOdds.of(odds) if args.how == "charge" else None
    disks = [attacker, defender]
    notices = [*unplayed_notices(disks), *entry_and_rules_notices(disks, catalogue)]
    if args.json:
        destroyed = {f"{side}_destroyed": each.destroyed for side, (_, each) in sides.items()}
        details = {
            side: {"name": name, "damage": each.damage, "wounds": each.wounds}
            for side, (name, each) in sides.items()
        }
        say_json(
            {**destroyed, **details, "melee": melee and melee._asdict(), "steps": working, "notices": notices}
        )
        return SUCCESS
    for line in (*notices, *working):
        say(line)
    say()
    say_table(
        ("Disk", "Destroyed", "Wounds", "Damage taken"),
        (
            (name, percent(each.destroyed), _spread(each.wounds), _spread(each.damage))
            for name, each in sides.values()
        ),
    )
    if melee:
        say()
        chances = (f"{word.lower()} {percent(chance)}" for word, chance in melee.outcomes())
        say(f"The charge: {', '.join(chances)}.")
    return SUCCESS


def _spread(chances: dict[int, float]) -> str:
    if len(chances) == 1:
        return str(*chances)
    return ", ".join(f"{amount} ({percent(chance)})" for amount, chance in chances.items())
