"""The findings of a test of fairness."""

from collections.abc import Sequence
from dataclasses import replace

from builder.english.words import counted
from builder.lab.balancing.check import FairnessCheck, seat_rates
from builder.lab.balancing.fairness import TOLERANCE
from builder.lab.balancing.verdict import Standing, best_seat, standing_of
from builder.lab.intervals import Rate
from builder.lab.reports import breakdown
from builder.lab.reports.findings import Column, Findings, ReportSection, Row, format_interval
from builder.lab.reports.simulation_report import (
    RESULTS,
    WIN_RATE,
    failure_lines,
    games_text,
    simulation_findings,
)
from builder.lab.simulation import Simulation

_CURE = "“Even it out” looks for a change that mends it."


def _band(share: float) -> str:
    return f"{share - TOLERANCE:.0%} to {share + TOLERANCE:.0%}"


def _main_words(names: Sequence[str], rates: Sequence[Rate], share: float) -> tuple[str, str]:
    band, best = _band(share), best_seat(rates)
    lead = (
        f"The best seat, {names[best]}, wins {rates[best].value:.1%}, likely {format_interval(rates[best])}."
    )
    more = "but luck leaves room for doubt. Play more games to be sure."
    return {
        Standing.FAIR: ("It is fair", f"Every seat wins {band} of games, even allowing for luck. {lead}"),
        Standing.UNEVEN: (
            f"It favours {names[best]}",
            f"{lead} A fair seat wins {band}, and luck does not explain the gap. {_CURE}",
        ),
        Standing.TOO_FEW_GAMES: (
            "Too few games to tell",
            f"{lead} Luck could explain any gap from the fair {band}: play more games.",
        ),
        Standing.PROBABLY_FAIR: (
            "It is probably fair",
            f"{lead} Every seat is inside the fair {band}, {more}",
        ),
        Standing.TOO_CLOSE: ("Too close to call", f"{lead} Not every seat is inside the fair {band}, {more}"),
    }[standing_of(rates, share)]


def _words(check: FairnessCheck) -> tuple[str, str]:
    names, rates = check.main.trials[0].names, check.rates
    headline, verdict = _main_words(names, rates.main, rates.share)
    if check.is_checking:
        return headline, f"{verdict} Strong bots are now checking this, and may overturn it."
    if not rates.strong:
        is_over = check.stopped or check.main.done == check.main.total
        is_strong = all(set(each.bots) == {"strong"} for each in check.main.trials[0].fixtures)
        return (
            headline,
            f"{verdict} Strong bots have not checked this." if is_over and not is_strong else verdict,
        )
    seat = best_seat(rates.main if rates.is_fair else rates.deciding)
    strong = rates.strong[seat]
    wins = f"{strong.value:.0%} of {games_text(strong.games)}"
    found = f"{names[seat]} wins {wins}, likely {format_interval(strong)}"
    if not rates.is_overruled:
        return headline, f"{verdict} Strong bots found nothing against that: with them, {found}."
    quick = (
        f"With quick bots that seat wins {rates.main[seat].value:.0%}, but strong bots are the better guide."
    )
    if rates.is_fair:
        return "Strong bots disagree: it may be fair", f"With strong bots, {found}. {quick}"
    favours = "favours" if rates.is_clearly_off else "may favour"
    return f"Strong bots disagree: it {favours} {names[seat]}", f"With strong bots, {found}. {quick} {_CURE}"


def fairness_headline(check: FairnessCheck) -> str:
    return _words(check)[0]


def _when_first(simulation: Simulation, seat: int) -> Rate:
    return simulation.trial_totals[0].rate(("first", seat, ""))


def _seating_words(simulation: Simulation, *, is_swapped: bool, is_rolled: bool) -> str:
    trial = simulation.trials[0]
    free = [number for number, seat in enumerate(trial.fixtures[0].scenario.seats) if seat.army is None]
    count = len({fixture.armies[seat] for fixture in trial.fixtures for seat in free})
    if trial.line_ups:
        armies = "Ever new random armies take turns in the open seats"
    elif free:
        armies = f"{counted(count, 'army takes', 'armies take')} turns in the open seats"
    else:
        armies = "The scenario fixes every army"
    if is_rolled:
        return f"{armies}, and the initiative is rolled, with unspent points added."
    initiative = "each seat takes its turn at the initiative" if is_swapped else "it fixes the initiative"
    return f"{armies}, and {initiative}."


def fairness_findings(check: FairnessCheck) -> Findings:
    main, share = check.main, check.rates.share
    trial = main.trials[0]

    def section(title: str, columns: tuple[Column, ...], rows: list[Row], note: str = "") -> ReportSection:
        return ReportSection(RESULTS, title, "rates", "Seat", columns, rows, note, share, TOLERANCE)

    rows = [Row(name, (rate,), strong=True) for name, rate in zip(trial.names, seat_rates(main), strict=True)]
    is_swapped = len({fixture.scenario.initiative for fixture in trial.fixtures}) > 1
    is_rolled = not trial.fixtures[0].scenario.initiative
    for seat, name in enumerate(trial.names if is_swapped or is_rolled else ()):
        rows.append(Row(f"{name}, first in initiative", (_when_first(main, seat),)))
    sections = [section("Each seat", WIN_RATE, rows, f"The fair band is {_band(share)}.")]
    if check.strong.done:
        rated = zip(trial.names, seat_rates(check.strong), strict=True)
        rows = [Row(name, (rate,), strong=True) for name, rate in rated]
        note = f"From {games_text(check.strong.done)}. Every other figure here is from the quicker games."
        place = 0 if check.rates.is_overruled else 1
        sections.insert(place, section("Each seat, with strong bots", WIN_RATE, rows, note))
    findings = simulation_findings(
        main,
        f"Is {trial.fixtures[0].scenario.name or 'the scenario'} fair?",
        _words(check),
        sections + breakdown.scenario_sections(main),
        _seating_words(main, is_swapped=is_swapped, is_rolled=is_rolled),
    )
    problems = failure_lines([str(each) for each in check.strong.trial_totals[0].failures])
    if check.strong.stopped:
        played = f"{check.strong.done} of their {games_text(check.strong.total)}"
        problems.insert(0, f"{check.strong.stopped} The strong bots had played {played}.")
    return replace(findings, problems=findings.problems + problems)
