"""The findings of a simulation, in tables and plain words."""

from builder.english.words import counted, join
from builder.lab.balancing.fairness import even_share
from builder.lab.intervals import Rate
from builder.lab.reports import breakdown
from builder.lab.reports.findings import Cell, Column, Findings, ReportSection, Row, format_interval
from builder.lab.simulation import Simulation
from builder.lab.trials import Trial

RESULTS = "Results"
WIN_RATE = (Column("Win rate"),)
NO_GAMES = "No game has been counted yet."
GAIN = (Column("More wins in 100 games"),)
_RANGES = "A likely range holds the true figure 19 times in 20. Four times the games make it half as wide."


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
        f"{seats} This is run number {trial.seed}.",
        _RANGES,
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


def simulation_findings(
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


def _standing(name: str, rate: Rate, share: float) -> tuple[str, str]:
    even = f"an even share of {share:.0%}"
    verdicts = {
        1: f"That is better than {even}, by more than luck explains.",
        0: f"That is too near to {even} for these games to show that either side is better.",
        -1: f"That is worse than {even}, by more than luck explains.",
    }
    return (
        f"{name}: {rate.value:.1%} of {games_text(rate.games)} won",
        f"Its true rate is likely {format_interval(rate)}. {verdicts[rate.side_of(share)]}",
    )


def opponents_of(trial: Trial) -> list[int]:
    return list(dict.fromkeys(fixture.opponent for fixture in trial.fixtures))


def army_row(simulation: Simulation, entrant: int, *rates: Cell) -> Row:
    """An army's row, pictured by its first hero."""
    heroes = (regiment.hero for regiment in simulation.army_as_played(entrant).regiments if regiment.hero)
    return Row(simulation.trials[0].names[entrant], rates, next(heroes, ""))


def _title(trial: Trial) -> str:
    others = [trial.names[number] for number in opponents_of(trial)]
    return f"{trial.names[0]} against {others[0] if len(others) == 1 else f'{len(others)} opponents'}"


def contest_findings(simulation: Simulation) -> Findings:
    trial = simulation.trials[0]
    share, everyone = even_share(trial.fixtures[0].scenario), range(len(trial.names))
    rows = [army_row(simulation, entrant, simulation.entrant_rate(entrant)) for entrant in everyone]
    sections = [ReportSection(RESULTS, "Win rates", "rates", "Army", WIN_RATE, rows, level=share)]
    if simulation.detail:
        sections += breakdown.army_sections(simulation, everyone)
    words = _standing(trial.names[trial.subject], simulation.entrant_rate(trial.subject), share)
    return simulation_findings(simulation, " against ".join(trial.names), words, sections)


def gauntlet_findings(simulation: Simulation) -> Findings:
    trial = simulation.trials[0]
    share, opponents = even_share(trial.fixtures[0].scenario), opponents_of(trial)
    overall = simulation.entrant_rate(0)
    rows = [army_row(simulation, number, simulation.entrant_rate(0, 0, number)) for number in opponents]
    note = ""
    if len(rows) > 1:
        rows.insert(0, Row("All opponents", (overall,), strong=True))
        note = "Two rates whose ranges overlap by much may differ only by luck."
    title = f"How often {trial.names[0]} wins"
    sections = [ReportSection(RESULTS, title, "rates", "Against", WIN_RATE, rows, note, share)]
    if simulation.detail:
        sections += breakdown.army_sections(simulation, [0, *opponents] if len(opponents) == 1 else [0])
    return simulation_findings(simulation, _title(trial), _standing(trial.names[0], overall, share), sections)
