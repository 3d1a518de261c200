"""Measure what a shipped or home-made disk is worth, as our quick bots play it.

For a unit, the fair points are a cost. For a hero they are recruitment points, so a better hero gets fewer.
The same seed gives the same answer.

examples:
  diskwars price "steam tank"
  diskwars price "my ogre" --seed 2 --json
"""

from argparse import ArgumentParser, Namespace
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from builder.cli.console import INTERRUPTED, SUCCESS, WrongCall, add_json_option, say, say_json, say_table
from builder.cli.inputs import find_disk, open_library
from builder.cli.lab_output import carry_out
from builder.cli.options import add_jobs_option, whole_number
from builder.lab.simulation.runner import MAX_GAMES
from builder.lab.simulation.scheduling import ProgressCallback, SimulationStopped
from builder.lab.workers import Workers
from builder.lab.worth.comparison import fair_sentence, nearest_published
from builder.lab.worth.figures import AS_BOTS_PLAY, FairPoints, Worth
from builder.lab.worth.games import Unmeasurable
from builder.lab.worth.pricing import LEAST_GAMES, PRICE_GAMES, measure_price
from builder.lab.worth.proving_ground import usual_recruitment
from builder.lab.worth.store import WorthStore
from builder.model.battle import MOST_SEED
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.packs.notices import entry_and_rules_notices
from builder.packs.unplayed import unplayed_notices


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("disk", nargs="+", metavar="DISK", help="a name, or enough of one")
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--games",
        type=whole_number(LEAST_GAMES, MAX_GAMES),
        default=PRICE_GAMES,
        metavar="N",
        help=f"four times as many halve the likely range (default: {PRICE_GAMES})",
    )
    add_jobs_option(parser)
    add_json_option(parser)


@dataclass
class _Pricing:
    """The games, as work whose progress can be shown."""

    disk: Disk
    catalogue: Catalogue
    seed: int
    total: int
    done: int = 0
    fair: FairPoints | None = None

    def run(self, executor: Executor, on_progress: ProgressCallback) -> None:
        def count(done: int, _total: int) -> None:
            self.done = done
            on_progress()

        self.fair = measure_price(self.disk, self.catalogue, executor, self.total, self.seed, count)


def run(args: Namespace) -> int:
    with Workers(args.jobs) as workers:
        library = open_library()
        catalogue = library.catalogue()
        disk = find_disk(" ".join(args.disk), catalogue)
        try:
            carry_out(pricing := _Pricing(disk, catalogue, args.seed, args.games), workers)
        except (Unmeasurable, SimulationStopped) as why:
            raise WrongCall(str(why)) from why
    if pricing.fair is None:
        return INTERRUPTED
    worth = Worth(disk, pricing.fair, usual_recruitment())
    known = partial(WorthStore(library.folder).of, catalogue=catalogue)
    nearest = [
        (other.name, other.points, its and round(its.fair, 1))
        for other in nearest_published(disk, catalogue, lambda each: worth if each is disk else known(each))
        for its in [known(other)]
    ]
    notices = [*unplayed_notices([disk]), *entry_and_rules_notices([disk], catalogue), AS_BOTS_PLAY]
    if args.json:
        say_json(
            {
                "name": disk.name,
                "points": disk.points,
                "fair": worth.fair,
                "interval": [round(end, 2) for end in worth.fair_interval],
                "hero": disk.is_hero,
                "worth": round(worth.value, 2),
                "verdict": worth.verdict,
                "games": worth.games,
                "seed": args.seed,
                "nearest": [dict(zip(("name", "points", "fair"), each, strict=True)) for each in nearest],
                "notices": notices,
            }
        )
        return SUCCESS
    say(f"{disk.name}: {fair_sentence(worth)}")
    say(worth.sentence)
    say()
    columns = 3 if any(fair is not None for *_, fair in nearest) else 2
    say_table(("Nearest published", "Points", "Fair")[:columns], [each[:columns] for each in nearest])
    say()
    for line in (*notices, f"It played {worth.games:,} games, with seed {args.seed}."):
        say(line)
    return SUCCESS
