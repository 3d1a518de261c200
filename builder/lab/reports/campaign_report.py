"""What many runs of a campaign show, and above all whether an early win decides it."""

from math import hypot
from typing import NamedTuple

from builder.campaigns import routes
from builder.campaigns.words import side_name, side_names, stop_title
from builder.english.words import counted, join
from builder.lab.balancing.fairness import TOLERANCE
from builder.lab.campaign_runs import CampaignRuns, Sides, sides_without_armies
from builder.lab.intervals import Rate
from builder.lab.reports.findings import Column, Findings, ReportSection, Row
from builder.model.campaign import MOST_RESULTS
from builder.packs.notices import document_notices

# A first battle decides the campaign if it swings this share of campaigns, as from 25% won to 75%.
DECISIVE = 0.5
_RESULTS, _CHAPTERS = "Results", "Chapters"


class EarlyWin(NamedTuple):
    """How often a side wins the campaign after winning the first battle, and after losing it."""

    side: str
    after_win: Rate
    after_loss: Rate

    @property
    def is_known(self) -> bool:
        return bool(self.after_win.games and self.after_loss.games)

    @property
    def swing(self) -> float:
        return self.after_win.value - self.after_loss.value

    @property
    def interval(self) -> tuple[float, float]:
        """Newcombe's, which joins the two Wilson intervals."""
        won, lost = self.after_win, self.after_loss
        (won_low, won_high), (lost_low, lost_high) = won.interval, lost.interval
        return (
            self.swing - hypot(won.value - won_low, lost_high - lost.value),
            self.swing + hypot(won_high - won.value, lost.value - lost_low),
        )

    @property
    def headline(self) -> str:
        low, high = self.interval
        if low >= DECISIVE:
            return "An early win all but decides it"
        if high >= DECISIVE:
            return "An early win helps, and may decide it" if low > 0 else "Too few campaigns to tell"
        return "An early win helps, but does not decide it" if low > 0 else "An early win does not decide it"


def campaign_rate(runs: CampaignRuns, side: str, *, won_first: bool | None = None) -> Rate:
    winners = {ending.id: ending.winner for ending in runs.campaign.endings}
    counts = [
        (winners.get(ending) == side, count)
        for (first, ending), count in runs.totals.endings.items()
        if won_first in (None, side in first)
    ]
    return Rate(sum(count for won, count in counts if won), sum(count for _, count in counts))


def early_wins(runs: CampaignRuns) -> list[EarlyWin]:
    """For each side that fights the first battle, and has an ending to win."""
    campaign = runs.campaign
    return [
        EarlyWin(side, campaign_rate(runs, side, won_first=True), campaign_rate(runs, side, won_first=False))
        for side in routes.seated_sides(campaign.chapters[0])
        if any(ending.winner == side for ending in campaign.endings)
    ]


def _battle_rate(runs: CampaignRuns, chapter: str, side: str, before: Sides | None = None) -> Rate:
    counts = [
        (side in winners, count)
        for (played, earlier, winners), count in runs.totals.battles.items()
        if played == chapter and before in (None, earlier)
    ]
    return Rate(sum(count for won, count in counts if won), sum(count for _, count in counts))


def _words(runs: CampaignRuns) -> tuple[str, str]:
    if not (wins := early_wins(runs)):
        return "No one wins this campaign", "No ending is won by a side that fights the first battle."
    one_sided = next((each for each in wins if not each.is_known), None)
    if one_sided:
        how = "won" if one_sided.after_win.games else "lost"
        name = side_names(runs.campaign, [one_sided.side])
        why = f"So far, every first battle was {how} by {name}, so there is nothing to compare."
        return "Too few campaigns to tell", why if runs.totals.endings else "No campaign has ended yet."
    headlines = {each.headline for each in wins}
    most = max(wins, key=lambda each: round(each.swing, 9))
    low, high = (str(round(100 * each)).replace("-", "−") for each in most.interval)
    swing = counted(round(100 * most.swing), "campaign").replace("-", "−")
    verdict = (
        f"After winning the first battle, {most.after_win.value:.0%} of campaigns go to "
        f"{side_names(runs.campaign, [most.side])}; after losing it, {most.after_loss.value:.0%}. "
        f"So that battle swings {swing} in 100, likely {low} to {high}. "
        f"We call it decisive from {DECISIVE * 100:.0f}."
    )
    if sides_without_armies(runs.campaign):
        verdict += " With random armies, part of that is only that the better army tends to win both."
    return headlines.pop() if len(headlines) == 1 else "An early win matters more to some sides", verdict


def _sections(runs: CampaignRuns) -> list[ReportSection]:
    campaign, played = runs.campaign, runs.totals.endings.total()

    def rates(
        page: str, title: str, heading: str, column: str, rows: list[Row], level: float = 0.5, band: float = 0
    ) -> ReportSection:
        return ReportSection(page, title, "rates", heading, (Column(column),), rows, "", level, band)

    def ended(ending: str) -> Rate:
        return Rate(sum(n for (_, each), n in runs.totals.endings.items() if each == ending), played)

    early = [
        Row(f"{side_name(campaign, each.side)}, first battle {how}", (rate,))
        for each in early_wins(runs)
        for how, rate in (("won", each.after_win), ("lost", each.after_loss))
    ]
    sides = [Row(side_name(campaign, side.id), (campaign_rate(runs, side.id),)) for side in campaign.sides]
    endings = [Row(stop_title(ending), (ended(ending.id),)) for ending in campaign.endings]
    if ended("").wins:
        endings.append(Row(f"No ending in {MOST_RESULTS} battles", (ended(""),)))
    chapters, streaks = [], []
    for chapter in campaign.chapters:
        teams, title = routes.teams(chapter), stop_title(chapter)
        chapters += [
            Row(f"{title}: {side_names(campaign, team)}", (_battle_rate(runs, chapter.id, team[0]),))
            for team in (teams[:1] if len(teams) == 2 else teams)
        ]
        befores = {
            before for played_as, before, _ in runs.totals.battles if played_as == chapter.id and before
        }
        streaks += [
            Row(f"{title}: {side_name(campaign, side)}", (_battle_rate(runs, chapter.id, side, before),))
            for before in sorted(befores)
            for side in before[:1]
            if side in routes.seated_sides(chapter)
        ]
    even = 1 / len(campaign.sides)
    found = [
        rates(_RESULTS, "What the first battle is worth", "Side", "Campaigns won", early, level=even),
        rates(_RESULTS, "Who wins the campaign", "Side", "Campaigns won", sides, level=even, band=TOLERANCE),
        rates(
            _RESULTS, "How it ends", "Ending", "Share of campaigns", endings, level=1 / len(campaign.endings)
        ),
        rates(_CHAPTERS, "Each chapter, with what carried over", "Chapter and side", "Battles won", chapters),
        rates(_CHAPTERS, "After winning the battle before", "Chapter and side", "Battles won", streaks),
    ]
    return [section for section in found if section.rows]


def campaign_findings(runs: CampaignRuns) -> Findings:
    campaign, totals = runs.campaign, runs.totals
    basis = [
        f"{totals.endings.total():,} whole campaigns from the first chapter, "
        f"{totals.battles.total():,} battles in all, by {join(dict.fromkeys(runs.bots))} bots, "
        f"with run number {runs.seed}.",
        "Each army is refitted to what carried over, and each reward goes to the dearest disk that survived.",
    ]
    if unarmed := sides_without_armies(campaign):
        basis.append(f"Each campaign has a new random army for {side_names(campaign, unarmed)}.")
    notices = [line for document in campaign.documents for line in document_notices(document, runs.catalogue)]
    if runs.faults:
        notices.append(f"The campaign has {counted(len(runs.faults), 'fault')}. {runs.faults[0].message}.")
    problems = [runs.stopped] if runs.stopped else []
    if totals.failures:
        problems.append(
            f"{counted(len(totals.failures), 'campaign')} failed, and went uncounted. {totals.failures[0]}"
        )
    headline, verdict = _words(runs)
    title = campaign.name.strip() or "Campaign"
    return Findings(title, headline, verdict, _sections(runs), basis, list(dict.fromkeys(notices)), problems)
