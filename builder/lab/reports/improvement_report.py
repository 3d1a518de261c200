"""The findings of a search for a better list."""

from collections import Counter

from builder.english.glossary import glossary, terms_used
from builder.english.words import counted, join
from builder.lab.optimiser.search import Improvement, Proposal
from builder.lab.optimiser.swaps import Swap, with_swaps
from builder.lab.optimiser.variations import entry_at
from builder.lab.reports.breakdown import describe_changes
from builder.lab.reports.findings import Findings, ReportSection, Row, wins_in_100
from builder.lab.reports.simulation_report import (
    GAIN,
    RESULTS,
    WIN_RATE,
    basis_lines,
    failure_lines,
    games_text,
    seating_words,
)
from builder.model.catalogue import Catalogue
from builder.model.report import Place

# An assumption is worth a word if the swaps that bring it in make this much of the gain.
_TELLING_PART = 0.25
_MOST_ASSUMPTIONS = 3


def describe_swap(search: Improvement, swap: Swap) -> str:
    changed = with_swaps(search.army, [swap], search.catalogue)
    return " ".join(describe_changes(search.army, changed, search.catalogue))


def _assumptions(held: tuple[Place, ...], catalogue: Catalogue) -> Counter[str]:
    found: Counter[str] = Counter()
    # Most cards have a battle ability, so that would say nothing.
    commonplace = glossary(catalogue)["battle-ability"]
    for entry in filter(None, (entry_at(place, catalogue) for place in held)):
        terms = terms_used([entry], catalogue)
        found.update(term.name.removesuffix(" X") for term in terms if term.assumed and term != commonplace)
        if entry.origin == "partly-known":
            found[entry.name] += 1
    return found


def assumed_rules(proposal: Proposal, catalogue: Catalogue) -> list[str]:
    """The assumed keywords and partly known cards that much of the gain comes in with, most first."""
    gains = [(share.swap, max(0, share.gain.value)) for share in proposal.shares]
    by_rule: dict[str, float] = {}
    for swap, gain in gains:
        for rule in _assumptions(swap.coming, catalogue) - _assumptions(swap.leaving, catalogue):
            by_rule[rule] = by_rule.get(rule, 0) + gain
    least = _TELLING_PART * sum(gain for _, gain in gains)
    telling = [rule for rule, gain in by_rule.items() if gain and gain >= least]
    return sorted(telling, key=lambda rule: -by_rule[rule])[:_MOST_ASSUMPTIONS]


def _assumption_words(proposal: Proposal, catalogue: Catalogue) -> str:
    if proposal.gain.side < 1 or not (rules := assumed_rules(proposal, catalogue)):
        return ""
    return (
        f"Much of this gain comes in with {join(rules)}, where we have had to assume the wording. "
        "If your rulebook or cards read otherwise, it may not hold."
    )


def describe_gain(proposal: Proposal) -> str:
    gain = proposal.gain
    if not gain.games:
        return "Not yet measured in new games, so it may be no better."
    verdicts = {1: "a real gain", 0: "luck could explain that", -1: "worse than the list as it is"}
    return f"{wins_in_100(gain)}: {verdicts[gain.side]}."


def proposal_title(number: int, proposal: Proposal) -> str:
    swaps = counted(len(proposal.shares), "swap")
    what = {"whole": swaps, "short": f"only the best {swaps}", "single": "the best single swap"}
    return f"Proposal {number}: {what[proposal.kind]}" if proposal.shares else f"Proposal {number}"


def _words(search: Improvement) -> tuple[str, str]:
    tried = f"{search.tried:,} legal lists were tried"
    if search.baseline.games and search.check.done < search.check.total and not search.stopped:
        return "Measuring the best in new games…", f"{tried}."
    if best := search.best:
        verdict = (
            f"{tried}. Proposal 1 and the list as it is then each played {best.gain.games:,} new games. "
            f"The proposal had {describe_gain(best)} {_assumption_words(best, search.catalogue)}"
        )
        return f"A better list: {search.baseline.value:.0%} becomes {best.rate.value:.0%}", verdict.strip()
    if not search.baseline.games:
        if search.stopped:
            return "The search did not finish", "Any list below is the best so far, and may be no better."
        return "Searching…", f"{search.tried:,} legal lists so far."
    if not search.proposals:
        return "Nothing can be changed", "No other legal list keeps these locks, this format and these boxes."
    return (
        "No better list was found",
        f"{tried}. In new games none beat the list as it is, at {search.baseline.value:.0%}, "
        "by more than luck explains.",
    )


def _proposal_section(search: Improvement, title: str, proposal: Proposal) -> ReportSection:
    said = [
        describe_gain(proposal),
        _assumption_words(proposal, search.catalogue),
        search.needs_in_words(proposal),
    ]
    note = " ".join(filter(None, said))
    # The swaps were picked for doing well in the search, so their figures flatter a gain that did not hold.
    is_unconfirmed = bool(proposal.gain.games) and proposal.gain.side < 1
    if len(proposal.shares) < 2 or is_unconfirmed:
        rows = [Row(line, ()) for line in describe_changes(search.army, proposal.army, search.catalogue)]
        return ReportSection(RESULTS, title, "list", "Changes", (), rows, note[0].upper() + note[1:])
    rows = [Row(describe_swap(search, share.swap), (share.gain,)) for share in proposal.shares]
    return ReportSection(RESULTS, title, "rates", "Swap", GAIN, rows, f"In all, {note}", level=0)


def improvement_findings(search: Improvement) -> Findings:
    trial, best = search.trial, search.best
    named = [(proposal_title(number, each), each) for number, each in enumerate(search.proposals, 1)]
    sections = [_proposal_section(search, title, each) for title, each in named]
    if named and search.baseline.games:
        rates = [Row(title, (each.rate,), strong=each == best) for title, each in named]
        rates.append(Row("As it is", (search.baseline,)))
        note = f"From {games_text(search.baseline.games)} each, which the search never saw."
        sections.append(
            ReportSection(RESULTS, "Win rates in new games", "rates", "List", WIN_RATE, rates, note)
        )
    opponents = ", ".join(trial.names[1:])
    swap_words = (
        "A swap's figure is the wins in 100 games that it added during the search, on average with and "
        "without the other swaps that were tried, so the figures need not add up to the whole gain."
    )
    return Findings(
        f"Improving {trial.names[trial.subject]}",
        *_words(search),
        sections,
        [
            *basis_lines(trial, f"The lists are tuned against {opponents}. {seating_words(trial)}"),
            *([swap_words] if any(section.heading == "Swap" for section in sections) else []),
            search.limits.in_words(search.catalogue),
        ],
        search.check.notices,
        [*filter(None, [search.stopped]), *failure_lines([str(each) for each in search.failures])],
    )
