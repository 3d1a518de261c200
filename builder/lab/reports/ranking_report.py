"""The findings of a ranking of lists."""

from builder.english.words import join
from builder.lab.balancing.fairness import even_share
from builder.lab.intervals import Rate
from builder.lab.ranking import Placing, Ranking
from builder.lab.reports import breakdown
from builder.lab.reports.findings import Column, Findings, ReportSection, Row, format_interval, wins_in_100
from builder.lab.reports.simulation_report import (
    GAIN,
    RESULTS,
    WIN_RATE,
    army_row,
    games_text,
    opponents_of,
    simulation_findings,
)
from builder.packs.notices import data_differences

_WIDEST = 8
# More lines than this in one chart cannot be told apart.
_MOST_EXPLAINED = 4


def heroes_fielded(ranking: Ranking, version: int) -> list[str]:
    regiments = ranking.simulation.army_as_played(ranking.simulation.trials[0].subject, version).regiments
    return [ranking.catalogue.disks[regiment.hero].name for regiment in regiments if regiment.hero]


def card_changes(ranking: Ranking, number: int, version: int) -> list[str]:
    """What a line-up's heroes change in the list's command cards."""
    army = ranking.armies[number]
    hand = army.but(command_cards=ranking.versions[version].command_cards)
    return breakdown.describe_changes(army, hand, ranking.simulation.library)


def differences(ranking: Ranking, leader: Placing, other: Placing) -> list[str]:
    """How to get from the leader to another list."""
    both, library = (leader.army, other.army), ranking.simulation.library
    return [*breakdown.describe_changes(*both, library), *data_differences(both, library)]


def _face(ranking: Ranking, version: int) -> str:
    army = ranking.simulation.army_as_played(ranking.simulation.trials[0].subject, version)
    return next((regiment.hero for regiment in army.regiments if regiment.hero), "")


def _words(placings: list[Placing]) -> tuple[str, str]:
    leader, *others = placings
    rate = (
        f"{leader.rate.value:.1%} of {games_text(leader.rate.games)}, likely {format_interval(leader.rate)}"
    )
    if not others:
        return f"{leader.name} wins {leader.rate.value:.0%}", f"As it is written, it wins {rate}."
    lead = f"{leader.name} wins {rate}. That is {wins_in_100(others[0].behind)} than {others[0].name}"
    if round(100 * others[0].behind.value) == 0:
        lead = f"{leader.name} wins {rate}. {others[0].name} wins about as often"
    close = [each.name for each in others if each.behind.side < 1]
    if not close:
        return (
            f"{leader.name} is {'the best' if others[1:] else 'better'}",
            f"{lead}: more than luck explains.",
        )
    rivals = close[0] if len(close) == 1 else f"{len(close)} others"
    return (
        f"Too close to call: {leader.name} or {rivals}",
        f"{lead}. These games cannot tell it from {join(close)}.",
    )


def _side_by_side(ranking: Ranking, page: str, title: str, versions: dict[int, str]) -> list[ReportSection]:
    """A grid of win rates, with a column for each version and a row for each opponent."""
    simulation, sections = ranking.simulation, []
    opponents, order = opponents_of(simulation.trials[0]), list(versions)
    games = ranking.rate(order[0], opponents[0]).games
    low, high = Rate(games // 2, games).interval
    doubt = f"{50 * (high - low):.0f} in 100"
    note = f"Each opponent was met in about {games_text(games)}, so a figure in its row may be {doubt} out."
    overall = ranking.ranked_rates(order)
    for first in range(0, len(order), _WIDEST):
        some = order[first : first + _WIDEST]
        rows = [Row("All opponents", tuple(overall[n] for n in some), strong=True)]
        rows += [army_row(simulation, each, *(ranking.rate(n, each) for n in some)) for each in opponents]
        columns = tuple(Column(versions[n], disk=_face(ranking, n)) for n in some)
        sections.append(ReportSection(page, title, "grid", "Against", columns, rows, note))
    return sections if len(opponents) > 1 else []


def _fielding_sections(ranking: Ranking, number: int, page: str) -> list[ReportSection]:
    if not (fieldings := ranking.fieldings(number)):
        return []
    name, opponents = ranking.names[number], ranking.simulation.trials[0].names
    line_ups = {version: join(heroes_fielded(ranking, version)) for version in ranking.ways[number]}
    advice = [
        Row(f"Field {heroes} against {join(against)}.", ())
        for version, heroes in line_ups.items()
        if (against := [opponents[each.opponent] for each in fieldings if each.version == version])
    ]
    if close := [opponents[each.opponent] for each in fieldings if each.lead.side < 1]:
        whom = join(close) if len(close) < len(fieldings) or len(close) == 1 else "each of them"
        advice.append(Row(f"Against {whom}, another pair may do as well. More games would tell.", ()))
    hands = [
        f"With {heroes}. {line}"
        for version, heroes in line_ups.items()
        for line in card_changes(ranking, number, version)
    ]
    if hands:
        hands.insert(
            0, "Other heroes allow other command cards. The lab chose these changes, and did not tune them."
        )
    return [
        ReportSection(
            page, f"Which regiments of {name} to field", "list", "Advice", (), advice, "\n".join(hands)
        ),
        *_side_by_side(ranking, page, f"Each pair of regiments of {name}", line_ups),
    ]


def ranking_findings(ranking: Ranking) -> Findings:
    simulation, placings = ranking.simulation, ranking.placings
    leader, *others = placings
    share = even_share(simulation.trials[0].fixtures[0].scenario)
    rows = [Row(each.name, (each.rate,), _face(ranking, each.version), each is leader) for each in placings]
    sections = [ReportSection(RESULTS, "The ranking", "rates", "List", WIN_RATE, rows, level=share)]
    if others:
        leads = [Row(f"Over {each.name}", (each.behind,)) for each in others]
        note = f"This is the lead of {leader.name}, with the same opponents and dice."
        sections.append(ReportSection(RESULTS, "The difference", "rates", "Lead", GAIN, leads, note, level=0))
        sections += _side_by_side(
            ranking, RESULTS, "Side by side", {each.version: each.name for each in placings}
        )
    for other in others:
        lines = differences(ranking, leader, other) or ["The same disks and cards take the field."]
        title = f"From {leader.name} to {other.name}"
        sections.append(
            ReportSection(RESULTS, title, "list", "Changes", (), [Row(line, ()) for line in lines])
        )
    for placing in placings:
        sections += _fielding_sections(ranking, placing.version, "Which regiments" if others else RESULTS)
    if simulation.detail:
        explained = {each.version: each.name for each in placings[:_MOST_EXPLAINED]}
        sections += breakdown.version_sections(simulation, explained)
    title = join(ranking.names) if len(placings) < 3 else f"A ranking of {len(placings)} lists"
    return simulation_findings(simulation, title, _words(placings), sections)
