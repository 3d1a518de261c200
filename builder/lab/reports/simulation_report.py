"""The findings of a simulation, in tables and plain words."""

from collections.abc import Sequence

from builder.english.words import counted, join
from builder.lab.balancing.fairness import TOLERANCE
from builder.lab.intervals import Gain, Rate
from builder.lab.reports import breakdown
from builder.lab.reports.findings import Column, Findings, ReportSection, Row, format_interval, format_points
from builder.lab.simulation import Simulation
from builder.lab.trials import Trial
from builder.model.scenario import Scenario
from builder.packs.notices import data_differences
from builder.scenarios.seats import sides

RESULTS = "Results"
WIN_RATE = (Column("Win rate"),)
NO_GAMES = "No game has been counted yet."
_NOISE = (
    "Ranges are 95% intervals: the doubt that is left after this many games. "
    "Four times the games make them half as wide."
)


def games_text(games: int) -> str:
    return f"{games:,} {'game' if games == 1 else 'games'}"


def basis_lines(trial: Trial, seats: str) -> list[str]:
    """What the figures rest on."""
    scenario = trial.fixtures[0].scenario
    by_name = dict.fromkeys(
        (trial.names[entrant], bot)
        for f in trial.fixtures
        for entrant, bot in zip(f.entrants, f.bots, strict=True)
    )
    bots = list(dict.fromkeys(bot for _, bot in by_name))
    who = f"{bots[0]} bots"
    if len(bots) > 1:
        plays = (f"{bot}: {join(name for name, its_bot in by_name if its_bot == bot)}" for bot in bots)
        who = f"bots ({'; '.join(plays)})"
    terrain = "no terrain" if scenario.terrain_mode == "off" else "terrain"
    cards = "setup" in (scenario.ability_mode, scenario.objective_mode) or scenario.ability_mode == "fixed"
    return [
        f"These figures show {who} playing “{scenario.name or 'the scenario'}”, with {terrain} and "
        f"{'' if cards else 'no '}scenario cards, under this program's reading of the rules, some of "
        "which are assumed. People play differently, so take them as a guide.",
        f"{seats} The seed is {trial.seed}.",
        _NOISE,
    ]


def seating_words(trial: Trial) -> str:
    places = {fixture.entrants.index(trial.subject) for fixture in trial.fixtures}
    if len(places) > 1:
        return "Armies change seats from game to game."
    return "The scenario's seats differ, so the armies keep theirs."


def problem_lines(simulation: Simulation) -> list[str]:
    found = []
    if simulation.stopped:
        played = f"{simulation.done:,} of {games_text(simulation.total)}"
        found.append(f"{simulation.stopped} The figures are from the first {played}.")
    return found + failure_lines([str(f) for totals in simulation.trial_totals for f in totals.failures])


def failure_lines(failures: list[str]) -> list[str]:
    if not failures:
        return []
    return [f"{counted(len(failures), 'game failed and is', 'games failed and are')} not counted:", *failures]


def _findings(
    simulation: Simulation, title: str, words: tuple[str, str], sections: list[ReportSection], seats: str = ""
) -> Findings:
    trial = simulation.trials[0]
    headline, verdict = words if simulation.trial_totals[0].games else (NO_GAMES, "")
    return Findings(
        title,
        headline,
        verdict,
        [section for section in sections if section.rows],
        basis_lines(trial, seats or seating_words(trial)),
        simulation.notices,
        problem_lines(simulation),
    )


def _share(scenario: Scenario) -> float:
    return 1 / sides(scenario)


def _standing(name: str, rate: Rate, share: float) -> tuple[str, str]:
    even = f"an even share of {share:.0%}"
    verdicts = {
        1: f"That is better than {even}, by more than chance explains.",
        0: f"That is within the noise of {even}: these games do not show that either side is better.",
        -1: f"That is worse than {even}, by more than chance explains.",
    }
    return (
        f"{name}: {rate.value:.1%} of {games_text(rate.games)} won",
        f"Its true rate is likely {format_interval(rate)}. {verdicts[rate.side_of(share)]}",
    )


def _opponents(trial: Trial) -> list[int]:
    return list(dict.fromkeys(fixture.opponent for fixture in trial.fixtures))


def _army_row(simulation: Simulation, entrant: int, *rates: Rate) -> Row:
    """An army's row, pictured by its first hero."""
    heroes = (regiment.hero for regiment in simulation.army_as_played(entrant).regiments if regiment.hero)
    return Row(simulation.trials[0].names[entrant], rates, next(heroes, ""))


def _title(trial: Trial) -> str:
    others = [trial.names[number] for number in _opponents(trial)]
    return f"{trial.names[0]} against {others[0] if len(others) == 1 else f'{len(others)} opponents'}"


def contest_findings(simulation: Simulation) -> Findings:
    trial = simulation.trials[0]
    share, everyone = _share(trial.fixtures[0].scenario), range(len(trial.names))
    rows = [_army_row(simulation, entrant, simulation.entrant_rate(entrant)) for entrant in everyone]
    sections = [ReportSection(RESULTS, "Win rates", "rates", "Army", WIN_RATE, rows, level=share)]
    if simulation.detail:
        sections += breakdown.army_sections(simulation, everyone)
    words = _standing(trial.names[trial.subject], simulation.entrant_rate(trial.subject), share)
    return _findings(simulation, " against ".join(trial.names), words, sections)


def gauntlet_findings(simulation: Simulation) -> Findings:
    trial = simulation.trials[0]
    share, opponents = _share(trial.fixtures[0].scenario), _opponents(trial)
    overall = simulation.entrant_rate(0)
    rows = [_army_row(simulation, number, simulation.entrant_rate(0, 0, number)) for number in opponents]
    note = ""
    if len(rows) > 1:
        rows.insert(0, Row("All opponents", (overall,), strong=True))
        note = "Two rates whose ranges overlap by much may differ only by chance."
    title = f"How often {trial.names[0]} wins"
    sections = [ReportSection(RESULTS, title, "rates", "Against", WIN_RATE, rows, note, share)]
    if simulation.detail:
        sections += breakdown.army_sections(simulation, [0, *opponents] if len(opponents) == 1 else [0])
    return _findings(simulation, _title(trial), _standing(trial.names[0], overall, share), sections)


def comparison_findings(simulation: Simulation) -> Findings:
    """The findings of two trials that differ only in the subject's list, which are called A and B."""
    first, second = simulation.trials
    subject, opponents = first.subject, _opponents(first)
    names = [f"{letter}: {t.army(subject).name or 'unnamed'}" for letter, t in (("A", first), ("B", second))]
    columns = tuple(map(Column, names))
    gain = Gain.of(simulation.trial_totals[1].pairs)
    versions = first.army(subject), second.army(subject)
    differences = [
        *breakdown.describe_changes(*versions, simulation.library),
        *data_differences(versions, simulation.library),
    ]

    def both(opponent: int | None) -> tuple[Rate, ...]:
        return tuple(simulation.entrant_rate(subject, version, opponent) for version in (0, 1))

    rows = [Row("All opponents" if len(opponents) > 1 else "All games", both(None), strong=True)]
    rows += [_army_row(simulation, number, *both(number)) for number in opponents if len(opponents) > 1]
    sections = [
        ReportSection(
            RESULTS,
            "The difference",
            "rates",
            "List",
            (Column("Gain in points of win rate"),),
            [Row("B over A", (gain,), strong=True)],
            f"On the same seeds, B won {games_text(gain.gained)} that A lost, "
            f"and lost {gain.lost:,} that A won.",
            level=0,
        ),
        ReportSection(
            RESULTS, "Side by side", "rates", "Against", columns, rows, "", _share(first.fixtures[0].scenario)
        ),
    ]
    lines = [Row(line, ()) for line in differences or ["No disk or card differs."]]
    sections.append(ReportSection(RESULTS, "From A to B", "list", "Changes", (), lines))
    if simulation.detail:
        sections += breakdown.version_sections(simulation, names)
    size = f"{abs(100 * gain.value):.1f} points"
    headline = {1: f"B is better, by {size}", -1: f"A is better, by {size}"}.get(gain.side)
    verdict = (
        f"B's win rate less A's is {format_points(gain.value)} points, likely {format_interval(gain)}. "
        + (
            "That is more than chance explains."
            if gain.side
            else "These games do not show that either list is better."
        )
    )
    words = (headline or "The difference is within the noise", verdict)
    return _findings(simulation, " and ".join(names), words, sections)


def _fairness_words(names: Sequence[str], rates: list[Rate], share: float) -> tuple[str, str]:
    least, most = share - TOLERANCE, share + TOLERANCE
    band = f"{least:.0%} to {most:.0%}"
    best = max(range(len(rates)), key=lambda seat: rates[seat].value)
    lead = (
        f"The best seat, {names[best]}, wins {rates[best].value:.1%}, likely {format_interval(rates[best])}."
    )
    if all(rate.side_of(least) > 0 > rate.side_of(most) for rate in rates):
        return "It is fair", f"Every seat wins {band} of games, even allowing for noise. {lead}"
    if any(rate.side_of(least) < 0 or rate.side_of(most) > 0 for rate in rates):
        return (
            f"It favours {names[best]}",
            f"{lead} A fair seat wins {band}, and chance does not explain the gap. "
            "In the scenario designer, “Even it out” looks for a change that mends it.",
        )
    if any(high - low > 2 * TOLERANCE for low, high in (rate.interval for rate in rates)):
        return (
            "Too few games to tell",
            f"{lead} That is within the noise of the fair {band}: play more games.",
        )
    more = "but the noise leaves room for doubt. Play more games to be sure."
    if all(least <= rate.value <= most for rate in rates):
        return "It is probably fair", f"{lead} Every seat is inside the fair {band}, {more}"
    return "Too close to call", f"{lead} Not every seat is inside the fair {band}, {more}"


def _when_first(simulation: Simulation, seat: int) -> Rate:
    return simulation.rate(lambda fixture, sitting: sitting == seat == fixture.scenario.initiative[0])


def fairness_findings(simulation: Simulation) -> Findings:
    trial = simulation.trials[0]
    scenario, everyone = trial.fixtures[0].scenario, range(len(trial.names))
    share = _share(scenario)
    rates = [simulation.entrant_rate(seat) for seat in everyone]
    rows = [Row(name, (rate,), strong=True) for name, rate in zip(trial.names, rates, strict=True)]
    swapped = len({fixture.scenario.initiative for fixture in trial.fixtures}) > 1
    for seat in everyone if swapped else ():
        rows.append(Row(f"{trial.names[seat]}, first in initiative", (_when_first(simulation, seat),)))
    note = f"The fair band is {share - TOLERANCE:.0%} to {share + TOLERANCE:.0%}."
    sections = [ReportSection(RESULTS, "Each seat", "rates", "Seat", WIN_RATE, rows, note, share, TOLERANCE)]
    sections += breakdown.scenario_sections(simulation)
    free = [seat for seat in everyone if scenario.seats[seat].army is None]
    count = len({fixture.armies[seat] for fixture in trial.fixtures for seat in free})
    seats = (
        f"{counted(count, 'army takes', 'armies take')} turns in the open seats"
        if free
        else "The scenario fixes every army"
    ) + (", and each seat takes its turn at the initiative." if swapped else ", and it fixes the initiative.")
    title = f"Is {scenario.name or 'the scenario'} fair?"
    return _findings(simulation, title, _fairness_words(trial.names, rates, share), sections, seats)
