"""`CampaignRuns`, which plays a whole campaign many times over. A run's number alone decides its games."""

import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from time import perf_counter

from builder.army.edits import STANDARD_REGIMENTS
from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.campaigns import edits
from builder.campaigns.checks import campaign_faults
from builder.campaigns.results import outcome_result
from builder.campaigns.routes import seated_sides
from builder.campaigns.staging import StagedChapter, stage
from builder.campaigns.standing import Fortunes, Standing, after, opening
from builder.engine.core.pieces import CASUALTY
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.specs.components import Unplayable
from builder.lab.simulation.scheduling import (
    ProgressCallback,
    check_failure_limit,
    map_in_order,
    recording_stop_reason,
)
from builder.lab.stand_ins import recruiting_catalogue, stand_in_army
from builder.model.campaign import MOST_RESULTS, Campaign, Chapter, ChapterResult, Ending
from builder.model.catalogue import Catalogue

# With these, some result has no next battle that could be played.
_UNPLAYABLE = ("no-chapters", "dangling", "endless-loop", "seats", "unknown", "unknown-side", "teams")
_BATCH_SECONDS = 0.1

Sides = tuple[str, ...]


@dataclass
class CampaignTotals:
    """Sums over runs. One that was still going after `MOST_RESULTS` battles has "" for its ending.

    `endings` go by the first battle's winners and the ending. `battles` go by the chapter, the winners of
    the battle before it, and its own.
    """

    endings: Counter[tuple[Sides, str]] = field(default_factory=Counter)
    battles: Counter[tuple[str, Sides, Sides]] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    actions: int = 0
    seconds: float = 0

    def count(self, standing: Standing) -> None:
        results = [each.result for each in standing.played]
        self.endings[results[0].winners, standing.at.id if isinstance(standing.at, Ending) else ""] += 1
        befores = [(), *(result.winners for result in results)]
        self.battles.update(
            (r.chapter, before, r.winners) for r, before in zip(results, befores, strict=False)
        )

    def add(self, more: "CampaignTotals") -> None:
        self.endings += more.endings
        self.battles += more.battles
        self.failures += more.failures
        self.actions += more.actions
        self.seconds += more.seconds


def sides_without_armies(campaign: Campaign) -> dict[str, int]:
    """The sides that some chapter has no list for, each with the most regiments that it needs."""
    needs: dict[str, int] = {}
    for chapter in campaign.chapters:
        for side_id, seat in zip(seated_sides(chapter), chapter.scenario.seats, strict=False):
            if seat.army is None and (side := campaign.side(side_id)) and side.army is None:
                needs[side_id] = max(needs.get(side_id, 0), seat.regiments or STANDARD_REGIMENTS)
    return needs


class CampaignPlayer:
    """Plays runs of one campaign. A chapter is staged once for each set of fortunes that reaches it."""

    def __init__(self, catalogue: Catalogue, campaign: Campaign, bots: Sequence[str], seed: int) -> None:
        self._catalogue, self._campaign = catalogue, campaign
        self._bots = {side.id: bot for side, bot in zip(campaign.sides, bots, strict=True)}
        self._first_seed = random_stream(seed, "lab").word() * 1000
        self._unarmed = sides_without_armies(campaign)
        self.actions = 0
        self._staged = lru_cache(maxsize=128)(self._stage)

    def _stage(
        self, chapter_id: str, fortunes: tuple[Fortunes, ...], run: int
    ) -> tuple[StagedChapter, Matchup]:
        campaign, catalogue = self._campaign, self._catalogue
        chapter = campaign.stop(chapter_id)
        assert isinstance(chapter, Chapter)
        rng, recruiting = (
            Random(self._first_seed + run),
            recruiting_catalogue(catalogue, campaign.chapters[0].scenario),
        )
        for side, regiments in self._unarmed.items():
            campaign = edits.with_side(campaign, side, army=stand_in_army(recruiting, rng, regiments, 0))
        staged = stage(campaign, chapter, dict(zip(self._bots, fortunes, strict=True)), catalogue)
        return staged, Matchup(
            catalogue, staged.scenario, [each.army for each in staged.musters if each.army]
        )

    def play(self, run: int) -> Standing:
        """From the first chapter to an ending, or to the most battles that a campaign can have."""
        standing = opening(self._campaign)
        while isinstance(standing.at, Chapter) and len(standing.played) < MOST_RESULTS:
            fortunes = tuple(standing.fortunes.values())
            staged, matchup = self._staged(standing.at.id, fortunes, run if self._unarmed else 0)
            seed = self._first_seed + run * MOST_RESULTS + len(standing.played)
            later = after(self._campaign, standing, self._battle(staged, matchup, seed))
            assert later is not None
            standing = later
        return standing

    def _battle(self, staged: StagedChapter, matchup: Matchup, seed: int) -> ChapterResult:
        game = new_game(matchup, seed, False)
        play_out(game, [make_bot(self._bots[each.side], seed, each.seat) for each in staged.musters])
        outcome, self.actions = game.outcome, self.actions + game.state.actions_taken
        assert outcome is not None
        fates = ((disk.owner, disk.spec.model, disk.place == CASUALTY) for disk in game.state.disks)
        return outcome_result(staged, outcome.winners, outcome.scores, fates, self._catalogue)[0]


@lru_cache(maxsize=2)
def _player(pickled: bytes) -> CampaignPlayer:
    return CampaignPlayer(*pickle.loads(pickled))


def play_runs(batch: tuple[bytes, range]) -> CampaignTotals:
    """What a worker process runs."""
    player, totals, start = _player(batch[0]), CampaignTotals(), perf_counter()
    player.actions = 0
    for run in batch[1]:
        try:
            totals.count(player.play(run))
        except Exception as error:
            totals.failures.append(f"Campaign {run + 1} failed. {type(error).__name__}: {error}")
    totals.actions, totals.seconds = player.actions, perf_counter() - start
    return totals


class CampaignRuns:
    """Many runs of a campaign, each from its first chapter, whatever results it has. `bots` go by side.

    Raises `Unplayable` at once if some result would leave no way on.
    """

    def __init__(
        self, catalogue: Catalogue, campaign: Campaign, runs: int, bots: Sequence[str], seed: int
    ) -> None:
        self.catalogue, self.campaign = catalogue.library, edits.unplayed(campaign)
        self.faults = [fault for fault in campaign_faults(self.campaign, self.catalogue) if fault.is_error]
        if fatal := next((fault for fault in self.faults if fault.code in _UNPLAYABLE), None):
            raise Unplayable(f"The campaign cannot be played through. {fatal.message}.")
        self.total, self.bots, self.seed = runs, tuple(bots), seed
        self.totals = CampaignTotals()
        self.seconds = 0.0
        # Why it ended before its last run, if it did.
        self.stopped = ""

    @property
    def done(self) -> int:
        return self.totals.endings.total() + len(self.totals.failures)

    def run(self, executor: Executor, on_progress: ProgressCallback = lambda: None) -> "CampaignRuns":
        start = perf_counter()
        with recording_stop_reason(self):
            for more in map_in_order(executor, play_runs, self._batches(), on_progress):
                self.totals.add(more)
                self.seconds = perf_counter() - start
                check_failure_limit(len(self.totals.failures))
        return self

    def _batches(self) -> Iterator[tuple[bytes, range]]:
        pickled, left = pickle.dumps((self.catalogue, self.campaign, self.bots, self.seed)), range(self.total)
        while left:
            size = max(1, min(self.done, int(_BATCH_SECONDS * self.done / (self.totals.seconds + 1e-6))))
            yield pickled, left[:size]
            left = left[size:]
