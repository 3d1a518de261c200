"""Times the army tools, as CPU time: python benchmarks/army.py"""

import time
from random import Random
from statistics import median

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.random_army import random_army
from builder.army.regiments import complete_regiment, list_regiments
from builder.english.components import disk_lines
from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue
from builder.model.collection import Collection
from builder.model.pack import Pack


def enlarged(catalogue, times):
    """Adds altered copies of every disk and command card."""
    rng = Random(0)
    disks = [
        disk.but(id=f"{disk.id}-{n}", points=max(1, disk.points + rng.randint(-2, 2)))
        for n in range(times - 1)
        for disk in catalogue.disks.values()
    ]
    cards = [c.but(id=f"{c.id}-{n}") for n in range(times - 1) for c in catalogue.command_cards.values()]
    extra = Pack(id="extra", name="Extra", disks=tuple(disks), command_cards=tuple(cards))
    return Catalogue([*catalogue.packs.values(), extra], catalogue.rules)


def report(title, work, runs=15):
    times = []
    for run in range(runs):
        start = time.process_time()
        work(run)
        times.append(1000 * (time.process_time() - start))
    print(f"  {title:<46}{median(times):9.2f} ms median{max(times):9.2f} ms worst")


def measure(catalogue):
    print(f"{len(catalogue.disks)} disks, {len(catalogue.command_cards)} command cards")
    collection = Collection(boxes=dict.fromkeys(BOXES, 1))
    armies = [random_army(catalogue, Random(seed)) for seed in range(15)]
    hero = catalogue.disks["grom-the-paunch"]
    leaders = [edits.set_units(army, 0, ()) for army in armies]

    def preview_all(run):
        preview = AdditionPreview(armies[run], catalogue, collection)
        for disk in catalogue.disks.values():
            preview.disk(disk, 0)
        for card in catalogue.command_cards.values():
            preview.command_card(card)

    report("check an army", lambda run: check_army(armies[run], catalogue, collection))
    report("preview every disk and card", preview_all)
    report("a random army", lambda run: random_army(catalogue, Random(run)))
    report("the best 200 completions", lambda run: complete_regiment(leaders[run], 0, catalogue, limit=200))
    report("list the regiments of the largest race", lambda _: list_regiments(hero, catalogue), runs=3)
    report("English for every disk", lambda _: [disk_lines(d, catalogue) for d in catalogue.disks.values()])


if __name__ == "__main__":
    for times in (1, 10, 50):
        measure(enlarged(shipped_catalogue(), times))
