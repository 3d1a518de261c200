"""List what can be fielded: disks, command, deployment and scenario cards, and terrain.

diskwars catalogue --race orcs
diskwars catalogue impact --abilities"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from builder.army.house_designs import is_house_design
from builder.cli.console import SUCCESS, add_json_option, say, say_json, say_table
from builder.cli.inputs import find_race, open_library
from builder.english import components as english
from builder.english.goals import describe_goal
from builder.english.notes import unplayed_rule_lines
from builder.formats.lists.names import fold
from builder.library.examples import special_scenario_file
from builder.model.catalogue import CORE_BOX, Catalogue
from builder.model.components import Entry
from builder.model.scenario import Scenario

Row = dict[str, Any]

# The keys that each section shows as a table.
_COLUMNS = {
    "disks": ("race", "size", "points", "movement", "attack", "counter", "toughness", "stamina", "traits"),
    "command_cards": ("activations", "strategy", "restriction"),
    "deployment_cards": ("disks", "range"),
    "scenario_cards": ("objective",),
    "terrain": ("card", "keywords"),
}
_HEADINGS = {"points": "Pts", "movement": "Mov", "attack": "Att", "counter": "Ctr", "toughness": "Tgh"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="keep to entries that mention these")
    parser.add_argument("--race", help="keep to a race's disks and the command cards it may take")
    parser.add_argument("--abilities", action="store_true", help="spell out keywords and abilities")
    add_json_option(parser)


def run(args: Namespace) -> int:
    catalogue = open_library().catalogue()
    race = find_race(args.race, catalogue) if args.race else None
    words = fold(" ".join(args.words)).split()
    sections: dict[str, list[Row]] = {section: [] for section in _COLUMNS}
    for section, row in _rows(catalogue, race):
        if not words or _mentions(row, words):
            sections[section].append(row)
    if args.json:
        say_json(sections)
        return SUCCESS
    for section, rows in sections.items():
        if rows:
            say(f"{section.replace('_', ' ').capitalize()} ({len(rows)})")
            (_say_abilities if args.abilities else _say_table)(rows, _COLUMNS[section])
            say()
    if not any(sections.values()):
        say("Nothing matches.")
    elif not words:
        for pack in catalogue.packs.values():
            if pack.note:
                say(f"{pack.name}: {pack.note}")
    return SUCCESS


def _mentions(row: Row, words: list[str]) -> bool:
    text = fold(str(list(row.values())))
    return all(word in text for word in words)


def _rows(catalogue: Catalogue, race: str | None) -> Iterator[tuple[str, Row]]:
    def row(entry: Entry, text: list[str], *fields: str, **more: Any) -> Row:
        return {
            "name": entry.name,
            "id": entry.id,
            **{name: getattr(entry, name) for name in fields},
            **more,
            "text": text,
            "box": catalogue.packs[catalogue.box_of(entry)].name,
            "origin": entry.origin,
            "house_design": is_house_design(entry),
            "note": entry.note,
            "own_rule": entry.own_rule,
        }

    for disk in catalogue.disks.values():
        if race in (None, disk.race):
            fields = (*_COLUMNS["disks"], "command", "unique", "copies", "aliases")
            race_name = catalogue.races[disk.race].name if disk.race in catalogue.races else disk.race
            keywords, lines = english.keyword_names(disk, catalogue), english.disk_lines(disk, catalogue)
            yield "disks", row(disk, lines, *fields, race=race_name, hero=disk.is_hero, keywords=keywords)
    for card in catalogue.command_cards.values():
        if race is None or (
            card.race in (None, race) and card.faction in (None, catalogue.races[race].faction)
        ):
            lines, only = english.card_lines(card, catalogue), english.restriction(card, catalogue)
            yield "command_cards", row(card, lines, "activations", "strategy", "aliases", restriction=only)
    if race:
        return
    for zone in catalogue.deployment_cards.values():
        yield "deployment_cards", row(zone, english.card_lines(zone, catalogue), "disks", "range")
    for scenario in catalogue.scenario_cards.values():
        lines = [*english.card_lines(scenario, catalogue), english.objective_line(scenario, catalogue)]
        yield "scenario_cards", row(scenario, lines, objective=scenario.objective_name)
    yield "scenario_cards", _special_scenario(catalogue)
    for piece in catalogue.terrain.values():
        for side in piece.sides:
            lines = english.terrain_lines(side, catalogue)
            yield "terrain", row(piece, lines, name=side.name, card=piece.name, keywords=side.keywords)


def _special_scenario(catalogue: Catalogue) -> Row:
    path = special_scenario_file()
    scenario = Scenario.model_validate_json(path.read_bytes())
    goals = [
        f"{s.name}: {describe_goal(goal, catalogue, scenario)}" for s in scenario.seats for goal in s.goals
    ]
    return {
        "name": scenario.name,
        "id": path.name.partition(".")[0],
        "objective": "Special scenario",
        "text": [*scenario.briefing.splitlines(), *goals],
        "box": catalogue.packs[CORE_BOX].name,
        "origin": "house",
        "house_design": True,
        "own_rule": scenario.own_rule,
        "note": f"It stands in for the special scenario card. Get {path.name} with diskwars examples.",
    }


def _cell(value: Any) -> Any:
    return ", ".join(value) if isinstance(value, tuple) else value


def _origin(row: Row) -> str:
    if row["house_design"]:
        return "house design, in no box"
    if row["origin"] == "checked":
        return "checked against your box"
    return "" if row["origin"] == "published" else str(row["origin"]).replace("-", " ")


def _say_table(rows: list[Row], columns: tuple[str, ...]) -> None:
    headings = ["Name", *(_HEADINGS.get(key, key.capitalize()) for key in columns)]
    say_table(
        [*headings, "Origin" if any(map(_origin, rows)) else ""],
        [[row["name"], *(_cell(row[key]) for key in columns), _origin(row)] for row in rows],
    )


def _say_abilities(rows: list[Row], columns: tuple[str, ...]) -> None:
    for row in rows:
        say(f"{row['name']} ({_origin(row)})" if _origin(row) else row["name"])
        say("  " + "; ".join(f"{key} {_cell(row[key])}" for key in columns if row[key] not in (None, "", ())))
        keywords = ", ".join(row["keywords"]) if "hero" in row else ""
        for line in filter(
            None, (keywords, *row["text"], *unplayed_rule_lines(row["own_rule"]), row["note"])
        ):
            say(f"  {line}")
