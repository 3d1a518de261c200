"""Why games were won and lost: the tables made from the totals of games played in detail."""

from collections.abc import Iterable, Mapping, Sequence

from builder.battles.narration.score_breakdown import WAYS_TO_WIN
from builder.english.goals import describe_goal
from builder.english.words import capitalised, join
from builder.lab.optimiser.variations import entry_at, places
from builder.lab.reports.findings import Column, ReportSection, Row
from builder.lab.reports.summary import summary_lines
from builder.lab.simulation import Simulation
from builder.lab.simulation.totals import MAP_CELL, GameTotals
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.report import Place
from builder.packs.pairing import catalogue_for

WHY = "Why"
_DISK_COLUMNS = (
    Column("Dealt per point"),
    Column("Taken per point"),
    Column("Kills"),
    Column("Survives", ".0%"),
)
_CARD_COLUMNS = (
    Column("Plays per game", ".1f"),
    Column("Opens a round", ".0%"),
    Column("Activations used", ".0%"),
    Column("Ability per play"),
)


def describe_changes(before: Army, after: Army, catalogue: Catalogue) -> list[str]:
    """A line for each regiment, and each kind of card, that differs."""
    old, new = places(before), places(after)

    def name(place: Place) -> str:
        entry = entry_at(place, catalogue_for(after if new[place] else before, catalogue))
        return entry.name if entry else str(place.item)

    swaps: dict[int | None, str] = {}
    for number, pair in enumerate(zip(before.regiments, after.regiments, strict=False)):
        leaving, coming = (Place("regiment", number, regiment.hero) for regiment in pair)
        if leaving.item and coming.item and leaving != coming:
            swaps[number] = f"lead with {name(coming)} instead of {name(leaving)}"
            old[coming] += 1
            new[leaving] += 1
    lines = []
    for section, regiment in dict.fromkeys(place[:2] for place in old + new):
        parts = [swaps[regiment]] if regiment in swaps else []
        for verb, moved in (("drop", old - new), ("add", new - old)):
            names = [
                f"{copies} × {name(p)}" if copies > 1 else name(p)
                for p, copies in moved.items()
                if p[:2] == (section, regiment)
            ]
            if names:
                parts.append(f"{verb} {join(names)}")
        if parts:
            where = f"{section.capitalize()} cards" if regiment is None else f"Regiment {regiment + 1}"
            lines.append(f"{where}: {'; '.join(parts)}.")
    return lines


def _disks_section(totals: GameTotals, entrant: int, name: str, catalogue: Catalogue) -> ReportSection:
    rows = []
    for disk in catalogue.disks.values():
        if copies := totals.disks.get((entrant, disk.id, "copies")):
            dealt, taken, kills, survived = (
                totals.disks[entrant, disk.id, what] / copies
                for what in ("dealt", "taken", "kills", "survived")
            )
            cells = (dealt / disk.points, taken / disk.points, kills, survived)
            label = f"{disk.name} ({'hero, ' if disk.is_hero else ''}{disk.points})"
            rows.append(Row(label, cells, disk.id, disk.is_hero))
    note = (
        "For one copy in one game: damage to enemies and damage taken, divided by its points. "
        "A hero costs nothing, so its damage is divided by the points that it recruits."
    )
    return ReportSection(WHY, f"Disks of {name}", "bars", "Disk (points)", _DISK_COLUMNS, rows, note)


def _cards_section(totals: GameTotals, entrant: int, name: str) -> ReportSection:
    sums, games = totals.cards, totals.rounds[entrant, 1, "games"]
    cards = sorted({card for who, card, _ in sums if who == entrant})
    openings = sum(sums[entrant, card, "opened"] for card in cards)
    rows = []
    for card in cards:
        played, opened, used, offered, ability = (
            sums[entrant, card, what] for what in ("played", "opened", "used", "offered", "ability")
        )
        cells = (
            played / games,
            opened / openings,
            used / offered if offered else None,
            ability / played or None,
        )
        rows.append(Row(card, cells))
    note = (
        "Activations go unused when no disk is ready. A dash is an ability that never fired, or is always on."
    )
    return ReportSection(WHY, f"Command cards of {name}", "bars", "Card", _CARD_COLUMNS, rows, note)


def _scores_section(page: str, lines: Sequence[tuple[str, GameTotals, Sequence[int]]]) -> ReportSection:
    """The score by round. Each line is the mean of some entrants."""
    rows = [
        Row(f"Round {number}", tuple(totals.score(entrants, number) for _, totals, entrants in lines))
        for number in sorted({key[1] for key in lines[0][1].rounds})
    ]
    note = "The average score if the game had ended then, with secret objectives counted."
    return ReportSection(
        page, "Score by round", "lines", "Round", tuple(Column(n[0], ".1f") for n in lines), rows, note
    )


def army_sections(simulation: Simulation, entrants: Iterable[int]) -> list[ReportSection]:
    """The details of these entrants. All the others share one line in the score."""
    totals, names = simulation.trial_totals[0], simulation.trials[0].names
    shown = list(entrants)
    lines = [(names[entrant], totals, [entrant]) for entrant in shown]
    if others := [entrant for entrant in range(len(names)) if entrant not in shown]:
        lines.append(("Opponents", totals, others))
    said = [Row(sentence, ()) for sentence in summary_lines(simulation)]
    title = f"In short, for {names[simulation.trials[0].subject]}"
    sections = [ReportSection(WHY, title, "list", "Finding", (), said), _scores_section(WHY, lines)]
    for entrant in shown:
        sections.append(_disks_section(totals, entrant, names[entrant], simulation.catalogue))
        sections.append(_cards_section(totals, entrant, names[entrant]))
    return sections


def version_sections(simulation: Simulation, names: Mapping[int, str]) -> list[ReportSection]:
    """The details of the subject in some of the trials, which `names` has by number."""
    subject = simulation.trials[0].subject
    named = [(name, simulation.trial_totals[version]) for version, name in names.items()]
    return [
        _scores_section(WHY, [(name, totals, [subject]) for name, totals in named]),
        *(_disks_section(totals, subject, name, simulation.catalogue) for name, totals in named),
        *(_cards_section(totals, subject, name) for name, totals in named),
    ]


def scenario_sections(simulation: Simulation) -> list[ReportSection]:
    trial, totals, catalogue = simulation.trials[0], simulation.trial_totals[0], simulation.catalogue
    scenario, sums = trial.fixtures[0].scenario, totals.objectives
    goals = []
    for seat, key in sorted(sums):
        label, scored = key, totals.rate(("scored", seat, key))
        if seat >= 0:
            goal = scenario.seats[seat].goals[int(key)]
            label = f"{trial.names[seat]}: {describe_goal(goal, catalogue, scenario)}"
        goals.append(Row(label, (scored, sums[seat, key] / scored.games, totals.rate(("holder", seat, key)))))
    endings = [
        Row(capitalised(words), (totals.endings[reason] / totals.games,))
        for reason, words in (WAYS_TO_WIN | {"points": "with the higher score"}).items()
        if totals.endings[reason]
    ]
    squares = [
        Row(
            f"x {x * MAP_CELL} to {(x + 1) * MAP_CELL}, y {y * MAP_CELL} to {(y + 1) * MAP_CELL} mm",
            (x * MAP_CELL, y * MAP_CELL, count),
        )
        for (x, y), count in sorted(totals.casualties.items())
    ]
    goal_columns = (Column("Scored in"), Column("Average score", ".1f"), Column("Holder wins"))
    goal_note = "Of the games in which it was held: how many it scored anything in, and how many were won."
    map_note = "Each square is shaded by the disks destroyed in it, over all the games."
    if "setup" in (scenario.terrain_mode, scenario.zone_mode):
        map_note += " What is laid during set-up differs from game to game, so is not drawn."
    map_columns = (Column("x", "d"), Column("y", "d"), Column("Casualties", "d"))
    return [
        ReportSection("Objectives", "Objectives", "bars", "Objective", goal_columns, goals, goal_note),
        ReportSection("Objectives", "How games are won", "bars", "Won", (Column("Games", ".0%"),), endings),
        _scores_section("Results", [(name, totals, [seat]) for seat, name in enumerate(trial.names)]),
        ReportSection(
            "Casualties",
            "Where disks fall",
            "map",
            "Square",
            map_columns,
            squares,
            map_note,
            scenario=scenario,
        ),
        _field_cards_section(simulation, "deployment", "How often a seat that lays the card wins."),
        _field_cards_section(simulation, "scenario", "How often the seat that puts the card face up wins."),
    ]


def _field_cards_section(simulation: Simulation, kind: str, note: str) -> ReportSection:
    totals = simulation.trial_totals[0]
    keys = sorted({key for key, _, _ in totals.line_ups if key[0] == kind})
    rows = [Row(key[2], (totals.rate(key),)) for key in keys]
    mean = simulation.rate(lambda fixture, seat: True).value
    return ReportSection(
        "Cards", f"{kind.capitalize()} cards", "rates", "Card", (Column("Win rate"),), rows, note, mean
    )
