"""Times rosters and print and play in a warmed-up process. Run: python benchmarks/printing.py"""

import os
import random
import time
from statistics import median

from builder.army.random_army import random_army
from builder.art.disk import disk_svg
from builder.model.catalogue import shipped_catalogue
from builder.printing.options import PrintOptions
from builder.printing.pdf import to_pdf, warm_up
from builder.printing.print_and_play import army_selection, pack_selection, print_and_play_html
from builder.printing.roster import roster_html


def cpu_time():
    """With that of any workers, except on Windows."""
    return time.process_time() + sum(os.times()[2:4])


def measure(label, work, inputs):
    walls, cpus = [], []
    for item in inputs:
        wall, cpu = time.perf_counter(), cpu_time()
        work(item)
        walls.append(time.perf_counter() - wall)
        cpus.append(cpu_time() - cpu)
    print(
        f"{label:36} wall {median(walls):7.4f} s   CPU {median(cpus):7.4f} s   worst CPU {max(cpus):7.4f} s"
    )


def main():
    catalogue = shipped_catalogue()
    rng = random.Random(7)
    armies = [random_army(catalogue, rng) for _ in range(20)]

    def roster(layout):
        return lambda chosen: to_pdf(roster_html(chosen, catalogue, PrintOptions(layout=layout)))

    def pieces(selection):
        to_pdf(print_and_play_html(selection, catalogue, PrintOptions()))

    measure("Warming up", lambda _: warm_up(), [None])
    measure("A disk face as SVG", lambda disk: disk_svg(disk, catalogue), catalogue.disks.values())
    for layout in ("full", "compact", "tournament"):
        measure(f"Roster, {layout} (target 0.5 s)", roster(layout), [[army] for army in armies[:9]])
    measure("20 full rosters in one PDF", roster("full"), [armies])
    measure("Print and play, one army", pieces, [army_selection(armies[:1], catalogue)])
    measure("Print and play, the core box", pieces, [pack_selection(catalogue.packs["core"])])


if __name__ == "__main__":
    main()
