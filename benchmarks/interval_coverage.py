"""How often each kind of likely range that the lab shows holds the true figure. The aim is 95%.

    python -m benchmarks.interval_coverage [RUNS]

Each experiment plays one pool of games, whose figures stand for the truth. Its runs are then drawn from that
pool with replacement, line-up by line-up, and go through the lab's own sums and intervals.
"""

import pickle
import sys
from collections import Counter, defaultdict
from itertools import chain
from random import Random

from builder.formats.documents import read_document
from builder.lab.balancing.check import FairnessCheck
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.intervals import Gain, Rate
from builder.lab.optimiser.shares import design, shares_from
from builder.lab.optimiser.swaps import split_into_swaps, with_swaps
from builder.lab.optimiser.variations import Variations
from builder.lab.ranking import Ranking
from builder.lab.reports.fairness_report import fairness_findings
from builder.lab.simulation.batches import Batch, play_batch
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import gauntlet, with_army
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle

CATALOGUE = shipped_catalogue()
COUNTED = ("played", "won", "won_over", "line_ups")
# Which kind of range each section of a fairness report has.
KINDS = {"Objectives": "an objective", "Deployment cards": "a card", "Scenario cards": "a card"}


def examples(kind):
    return {path.name.split(".")[0]: read_document(path, CATALOGUE).document for path in example_files(kind)}


class Pool:
    """The recorded games of some trials that are played together, by line-up."""

    def __init__(self, trials, games, first=0, detail=False):
        self.size = trials[0].line_up_games
        self.cycle = max(1, len(trials[0].fixtures) // self.size)
        catalogue, pickled = pickle.dumps(CATALOGUE), pickle.dumps(trials)
        self.line_ups, self.whole = [], [GameTotals() for _ in trials]
        for start in range(first, first + games, self.size):
            played, _ = play_batch(Batch(catalogue, pickled, range(start, start + self.size), detail))
            self.line_ups.append([{f: list(getattr(t, f).elements()) for f in COUNTED} for t in played])
            for totals, more in zip(self.whole, played, strict=True):
                totals.add(more)
        self._by_fixture = [self.line_ups[place :: self.cycle] for place in range(self.cycle)]

    def drawn(self, games, rng):
        """The totals of a run, which goes round the fixtures as a real one does."""
        return self.summed([rng.choice(self._by_fixture[n % self.cycle]) for n in range(games // self.size)])

    def summed(self, line_ups):
        return [
            GameTotals(
                len(line_ups) * self.size,
                objectives=whole.objectives,
                **{f: Counter(chain.from_iterable(each[n][f] for each in line_ups)) for f in COUNTED},
            )
            for n, whole in enumerate(self.whole)
        ]


class Tally:
    """How many ranges of each kind held the truth."""

    def __init__(self):
        self.held = defaultdict(list)

    def add(self, kind, figure, truth):
        low, high = figure.interval
        self.held[kind].append(low <= truth.value <= high)

    def show(self):
        for kind, held in self.held.items():
            print(f"{kind}: {sum(held) / len(held):.1%} of {len(held):,}", flush=True)


def fairness(name, scenario, pool_games, runs, rng):
    check = FairnessCheck(CATALOGUE, fairness_trial(scenario, CATALOGUE, 1), pool_games, 0)
    pool, tally = Pool(check.main.trials, pool_games, detail=True), Tally()

    def shown(totals):
        check.main.trial_totals = totals
        return {
            (section.title, row.label, place): cell
            for section in fairness_findings(check).sections
            for row in section.rows
            for place, cell in enumerate(row.cells)
            if isinstance(cell, Rate) and cell.games
        }

    truth = shown(pool.whole)
    # Few line-ups are the hardest case.
    for games in (2000, 96, 24):
        for _ in range(runs):
            for key, rate in shown(pool.drawn(games, rng)).items():
                kind = KINDS.get(key[0], "a seat with the initiative" if "initiative" in key[1] else "a seat")
                if games == 2000 or kind == "a seat":
                    tally.add(f"{name}, {kind}, {games} games", rate, truth[key])
    # Drawing takes line-ups for independent. These runs are the pool's own, and so test that too.
    each = 96 // pool.size
    for start in range(0, len(pool.line_ups) - each + 1, each):
        key = next(iter(truth))
        rate = shown(pool.summed(pool.line_ups[start : start + each]))[key]
        tally.add(f"{name}, a seat, 96 games, as really played", rate, truth[key])
    tally.show()


def rankings(trial, variations, runs, rng):
    """Lists that are much alike are the hardest case, since luck then picks the leader."""
    army = trial.army(0)
    lists = [army, *(variations.varied(army) for _ in range(3))]
    run, truth = (Ranking(CATALOGUE, trial, lists, 0) for _ in range(2))
    pool, tally = Pool(run.simulation.trials, 1600), Tally()
    truth.simulation.trial_totals = pool.whole
    for games in (1000, 200, 20):
        for _ in range(runs):
            run.simulation.trial_totals = pool.drawn(games, rng)
            leader, second, *_, last = run.placings
            for place, each in (("leader", leader), ("second", second), ("last", last)):
                kind = f"The win rate of a ranking's {place}, {games} games"
                tally.add(kind, each.rate, truth.rate(each.version))
            gains = {version: run.simulation.gain(version) for version in (1, 2, 3)}
            first = max(gains, key=lambda version: gains[version].value)
            for kind, figure in (
                ("A win rate", lambda of: of.rate(0)),
                ("A win rate against one opponent", lambda of: of.rate(0, 1)),
                ("One list's gain over another", lambda of: of.simulation.gain(1)),
                (
                    "Its lead over the next",
                    lambda of, a=leader, b=second: of.simulation.gain(a.version, b.version),
                ),
                ("The gain of the best of three proposals", lambda of, n=first: of.simulation.gain(n)),
            ):
                tally.add(f"{kind}, {games} games", figure(run), figure(truth))
    tally.show()


def swaps(trial, variations, runs, rng):
    army, parts = trial.army(0), []
    while not 5 <= len(parts) <= 8:
        if variations.allows(changed := variations.varied(army, 6)):
            parts = split_into_swaps(army, changed, CATALOGUE, variations.allows, len)
    pools = [
        Pool([with_army(trial, with_swaps(army, side, CATALOGUE)) for side in sides], 240, 240 * row)
        for row, sides in enumerate(design(parts))
    ]

    def shares(rows):
        return shares_from(parts, [Gain(a.won_over.total(), b.won_over.total(), a.games) for a, b in rows])

    truth, tally = shares([pool.whole for pool in pools]), Tally()
    for _ in range(runs):
        for share, true in zip(shares([pool.drawn(124, rng) for pool in pools]), truth, strict=True):
            tally.add("A swap's share", share.gain, true.gain)
            # Undoing a random change mostly gains, as a search's swaps do. Making it mostly loses.
            if share.gain.value:
                among = "good" if share.gain.value < 0 else "bad"
                tally.add(f"The share of one that seems to gain, among {among} swaps", share.gain, true.gain)
    tally.show()


def main(runs=400):
    runs, rng, scenarios, armies = int(runs), Random(1), examples("scenario"), examples("army")
    fairness("The Last Gun", scenarios["last-gun"], 2880, runs, rng)
    fairness("Pitched battle", pitched_battle(2), 1920, runs, rng)
    fairness("The Fallen Star", scenarios["fallen-star"], 1536, runs, rng)
    trial = gauntlet(
        pitched_battle(2), armies["empire"], [a for a in armies.values() if len(a.regiments) == 2], 1
    )
    variations = Variations(armies["empire"], CATALOGUE, Random(1))
    rankings(trial, variations, runs, rng)
    swaps(trial, variations, runs, rng)


if __name__ == "__main__":
    main(*sys.argv[1:])
