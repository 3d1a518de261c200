"""Times the exact odds of every shipped volley into seeded crowds: python -m benchmarks.odds [SEED]"""

import sys
from random import Random
from statistics import median
from time import process_time

from builder.engine.actions import Refused
from builder.lab.odds import odds_of
from builder.model.catalogue import shipped_catalogue
from tests.engine.table import Table, act

DISKS = list(shipped_catalogue().disks.values())
CROWDS = 12


def volleys(seed):
    """Each has twelve disks of both sides packed round its target, and twenty more further off."""
    for shooter in (disk for disk in DISKS if disk.ranged):
        for crowd in range(CROWDS):
            rng, table = Random(f"{seed} {shooter.id} {crowd}"), Table()
            gun, target = table.add(shooter.id, 330, 450), table.enemy(rng.choice(DISKS).id, 450, 450)
            places = [(rng.uniform(440, 560), rng.uniform(360, 540)) for _ in range(12)]
            for x, y in places + [(rng.uniform(60, 850), rng.uniform(700, 850)) for _ in range(20)]:
                rng.choice((table.add, table.enemy))(rng.choice(DISKS).id, x, y)
            table.start()
            yield shooter.name, table.game, act("shoot", gun, target)


def main(seed="1"):
    times = {}
    for name, game, shot in volleys(seed):
        start = process_time()
        try:
            odds_of(game, [shot])
        except Refused:
            continue
        times.setdefault(name, []).append(1000 * (process_time() - start))
    for name, each in sorted(times.items(), key=lambda item: -max(item[1]))[:6]:
        print(f"{name:26} median {median(each):6.1f} ms, worst {max(each):6.1f} ms of CPU in {len(each)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
