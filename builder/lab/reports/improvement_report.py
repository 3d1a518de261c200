"""The findings of a search for a better list."""

from builder.lab.optimiser.search import Improvement, Proposal
from builder.lab.reports.breakdown import describe_changes
from builder.lab.reports.findings import Column, Findings, ReportSection, Row, format_interval, format_points
from builder.lab.reports.simulation_report import (
    RESULTS,
    WIN_RATE,
    basis_lines,
    failure_lines,
    games_text,
    seating_words,
)


def describe_gain(proposal: Proposal) -> str:
    gain = proposal.gain
    if not gain.games:
        return "Not yet measured on fresh seeds, so it may be no better."
    verdicts = {1: "a real gain", 0: "within the noise", -1: "worse than the list as it is"}
    size = f"{format_points(gain.value)} points of win rate, likely {format_interval(gain)}"
    return f"{size}: {verdicts[gain.side]}."


def _words(search: Improvement) -> tuple[str, str]:
    tried = f"{search.tried:,} legal lists were tried"
    if search.baseline.games and search.check.done < search.check.total and not search.stopped:
        return "Measuring the best on fresh seeds…", f"{tried}."
    if best := search.best:
        return (
            f"A better list: {search.baseline.value:.0%} becomes {best.rate.value:.0%}",
            f"{tried}. Proposal {search.proposals.index(best) + 1} was then played on "
            f"{best.gain.games:,} fresh seeds beside the list as it is: {describe_gain(best)}",
        )
    if not search.baseline.games:
        if search.stopped:
            return "The search did not finish", "Any lists below are the best so far, and may be no better."
        return "Searching…", f"{search.tried:,} legal lists so far."
    if not search.leaders:
        return (
            "Nothing can be changed",
            "No other legal list keeps these locks, this format and these boxes.",
        )
    return (
        "No better list was found",
        f"{tried}. On fresh seeds none beat the list as it is, at {search.baseline.value:.0%}, "
        "by more than noise.",
    )


def improvement_findings(search: Improvement) -> Findings:
    trial, catalogue = search.trial, search.catalogue
    named = [(f"Proposal {number}", proposal) for number, proposal in enumerate(search.proposals, 1)]
    sections: list[ReportSection] = []
    if named and search.baseline.games:
        gains = [Row(name, (each.gain,), strong=each == search.best) for name, each in named]
        rates = [Row("As it is", (search.baseline,)), *(Row(name, (each.rate,)) for name, each in named)]
        note = f"From {games_text(search.baseline.games)} each, on seeds that the search never saw."
        gain = (Column("Gain in points of win rate"),)
        sections = [
            ReportSection(RESULTS, "Gain on fresh seeds", "rates", "List", gain, gains, note, level=0),
            ReportSection(RESULTS, "Win rate on fresh seeds", "rates", "List", WIN_RATE, rates),
        ]
    for place, (name, each) in enumerate(named, bool(sections)):
        rows = [Row(line, ()) for line in describe_changes(search.army, each.army, catalogue)]
        note = f"{describe_gain(each)} {search.needs_in_words(each)}"
        sections.insert(place, ReportSection(RESULTS, name, "list", "Changes", (), rows, note))
    opponents = ", ".join(trial.names[1:])
    return Findings(
        f"Improving {trial.names[trial.subject]}",
        *_words(search),
        sections,
        [
            *basis_lines(trial, f"The lists are tuned against {opponents}. {seating_words(trial)}"),
            search.limits.in_words(catalogue),
        ],
        search.check.notices,
        [*filter(None, [search.stopped]), *failure_lines([str(each) for each in search.failures])],
    )
