"""The findings of a search for a change that makes a scenario fair."""

from collections.abc import Sequence

from builder.lab.balancing.cures import BalanceResult, CureSearch, best_cure
from builder.lab.balancing.fairness import TOLERANCE, even_share, seat_names
from builder.lab.balancing.verdict import best_seat
from builder.lab.intervals import Rate
from builder.lab.reports.findings import Column, Findings, ReportSection, Row
from builder.lab.reports.simulation_report import RESULTS


def _wins(result: BalanceResult, rates: Sequence[Rate]) -> str:
    seats = zip(seat_names(result.scenario), rates, strict=True)
    return ", ".join(f"{name}\N{NO-BREAK SPACE}{rate.value:.0%}" for name, rate in seats)


def standing_words(result: BalanceResult, as_it_is: BalanceResult) -> str:
    """Whether it is fair, and the seats' wins that say so."""
    rates = result.rates
    if rates.is_fair:
        standing = "May be fair" if rates.is_overruled else "Fair"
    else:
        standing = "Nearer" if rates.gap < as_it_is.rates.gap else "Uneven"
    return f"{standing}: {_wins(result, rates.deciding)}"


def check_words(result: BalanceResult) -> str:
    """What the strong bots made of it."""
    rates = result.rates
    if not rates.strong:
        return "Strong bots have not checked this."
    games = f"{rates.strong[0].games} games"
    if not rates.main:
        return f"From {games} between strong bots, so only roughly right."
    if rates.is_overruled:
        return (
            f"Strong bots disagree, and these are their {games}. Quick bots had {_wins(result, rates.main)}."
        )
    return f"Strong bots found nothing against this in {games}: {_wins(result, rates.strong)}."


def cure_headline(results: Sequence[BalanceResult]) -> str:
    now = results[0].rates
    favours = "favours" if now.is_clearly_off else "may favour"
    favoured = f"{favours} {seat_names(results[0].scenario)[best_seat(now.deciding)]}"
    if now.is_overruled:
        return f"Strong bots disagree: it {'may be fair' if now.is_fair else favoured}"
    return "It is fair" if now.is_fair else f"It {favoured}"


def cure_advice(results: Sequence[BalanceResult]) -> str:
    """For a search that has ended."""
    now, *cures = (result.rates for result in results)
    if now.is_fair:
        return "It needs no change."
    if (best := best_cure(results)) and best.rates.is_fair:
        return (
            f"The smallest fair change is “{best.words}”. Use it, or another fair one that suits your story."
        )
    if any(cure.gap < now.gap for cure in cures):
        return "No one change is enough. Use the nearest, and search again from there."
    return "No such change helps. Try moving the zones, or other victory conditions."


def cure_findings(search: CureSearch) -> Findings:
    title, results = f"Evening out {search.scenario.name or 'the scenario'}", search.results
    problems = list(filter(None, [search.stopped]))
    if not results:
        return Findings(title, "The search did not finish", "", [], problems=problems)
    columns = tuple(map(Column, seat_names(search.scenario)))
    rows = [Row(each.words, each.rates.deciding) for each in results]
    checks = [Row(f"{r.words}. {standing_words(r, results[0])}. {check_words(r)}", ()) for r in results]
    share = even_share(search.scenario)
    sections = [
        ReportSection(RESULTS, "Each seat's wins", "rates", "Change", columns, rows, "", share, TOLERANCE),
        ReportSection(RESULTS, "Verdicts", "list", "Verdict", (), checks),
    ]
    basis = [f"Bots played it with random armies in its open seats. This is run number {search.seed}."]
    advice = "" if search.stopped else cure_advice(results)
    return Findings(title, cure_headline(results), advice, sections, basis, search.notices, problems)
