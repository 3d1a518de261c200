"""CPU time of recording, reopening and telling battles, and of the odds met in them.

python benchmarks/battles.py [BOT]
"""

import json
import sys
from collections import defaultdict
from random import Random
from statistics import median
from time import process_time

from builder.army.random_army import random_army
from builder.battles.narration.disk_stats import count_stats
from builder.battles.narration.log import narrate
from builder.battles.session import Session
from builder.bots.roster import make_bot
from builder.engine.actions import Action
from builder.engine.matchup import Matchup
from builder.formats.json.documents import to_json
from builder.lab.odds import odds_of
from builder.lab.odds.duels import shooting_odds
from builder.model.battle import Battle
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle

times = defaultdict(list)


def timed(name, work, *arguments):
    start = process_time()
    result = work(*arguments)
    times[name].append(1000 * (process_time() - start))
    return result


def measure(catalogue, seed, players, regiments, bot):
    rng = Random(seed)
    armies = [random_army(catalogue, rng, regiments=regiments) for _ in range(players)]
    session = Session(Matchup(catalogue, pitched_battle(players), armies), seed)
    bots = [make_bot(bot, seed, seat) for seat in range(players)]
    while decision := session.game.decision:
        action = bots[decision.player].decide(session.game)
        if action.kind in ("flip", "shoot", "magic", "ability"):
            timed(f"odds of {action.kind}", odds_of, session.game, [action])
        timed("apply and record", session.apply, action)
    text = timed("save", lambda: to_json(session.record()))
    battle = timed("read", lambda: Battle.model_validate(json.loads(text)))
    timed("resume", Session.resume, battle)
    timed("game at a step", session.game_at, session.last_step // 2)
    timed("whole log", narrate, session.steps, session.names)
    events = [event for step in session.steps for event in step.events]
    timed("tally", count_stats, events, [disk.team for disk in session.game.state.disks])
    times["file (kB)"].append(len(text) / 1000)


def twelve_dice(catalogue):
    gun = catalogue.disks["bolt-thrower"].but(id="gun", ranged=[{"range": "long", "dice": 12, "damage": {}}])
    catalogue = Catalogue([*catalogue.packs.values(), Pack(id="a", name="", disks=[gun])], catalogue.rules)
    timed("12 dice of d6 damage", shooting_odds, catalogue, "gun", "river-troll")
    army = random_army(catalogue, Random(1))
    game = Session(Matchup(catalogue, pitched_battle(2), [army, army]), 1, sandbox=True).game
    for seat, disk, x in ((0, "gun", 100), (1, "river-troll", 300), (1, "orc-boyz", 380)):
        game.apply(Action.edit_add(disk, seat, x, 100))
    while game.decision.kind != "turn":
        game.apply(game.options()[0])
    shooter = game.state.field[0].id
    while game.decision.player != 0:
        game.apply(game.options()[-1])
    timed("the same, with a neighbour", odds_of, game, [Action.shoot(shooter, shooter + 1)])


def report(title):
    print(f"{title}\n{'':30}{'count':>7}{'median':>9}{'99%':>9}{'most':>9}  (ms)")
    for name, taken in sorted(times.items()):
        high = sorted(taken)[int(0.99 * len(taken))]
        print(f"{name:30}{len(taken):7}{median(taken):9.2f}{high:9.2f}{max(taken):9.2f}")
    times.clear()


if __name__ == "__main__":
    for players, regiments, games in ((2, 2, 15), (4, 3, 3)):
        for seed in range(games):
            measure(shipped_catalogue(), seed, players, regiments, (*sys.argv, "random")[1])
        report(f"{players} armies of {regiments} regiments")
    twelve_dice(shipped_catalogue())
    report("Home-made")
