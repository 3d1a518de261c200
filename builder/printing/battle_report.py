"""The report of a battle: the result, a map and the story of each round, and what each disk did."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.art.field import FieldMap
from builder.art.palette import BLOOD, INK, SEAT_COLOURS, WHITE
from builder.art.svg import circle, path, polyline
from builder.battles.battle_pack import catalogue_of
from builder.battles.frames import Frame, frames_of, round_ends
from builder.battles.narration.disk_stats import COLUMNS, DAMAGE_COLUMNS, battle_stats
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import LogLine, narrate
from builder.battles.narration.score_breakdown import verdict
from builder.battles.rematch import with_readings_notice
from builder.engine.core.pieces import NOBODY
from builder.model.battle import Battle, StepRecord
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.packs.notices import checked_notice
from builder.printing.options import PrintOptions
from builder.printing.templating import render
from builder.scenarios.descriptions import handicap_lines
from builder.scenarios.layout import MapDisk, laid_layout

_CROSS = 11


def battle_html(
    battles: Iterable[Battle],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
) -> str:
    """A battle holds the data that it was played with. An unfinished one keeps its secrets."""
    return render(
        "battle.html",
        options,
        reports=[_report(battle, catalogue, options) for battle in battles],
        columns=COLUMNS,
        key=DAMAGE_COLUMNS,
    )


def _report(battle: Battle, current: Catalogue, options: PrintOptions) -> dict[str, Any]:
    cast, frames, catalogue = (
        DisplayNames.of_battle(battle),
        frames_of(battle.steps),
        catalogue_of(battle, current),
    )
    told: list[list[LogLine]] = [[]]
    for line in narrate(battle.steps, cast, None if battle.result else NOBODY):
        if line.style == "round":
            told.append([])
        else:
            told[-1].append(line)
    rounds, start = [], 0
    for (number, end), lines in zip(round_ends(battle.steps).items(), told, strict=True):
        drawn = _map(
            battle, catalogue, frames[start], frames[end], battle.steps[start + 1 : end + 1], options
        )
        title = f"Round {number}" if number else "Set-up"
        rounds.append({"title": title, "map": drawn, "lines": lines, "scores": frames[end].scores})
        start = end
    deeds = zip(frames[-1].disks, battle_stats(battle).disks, strict=True)
    rows = sorted(((disk.owner, cast.disk(disk.number).name, did) for disk, did in deeds), key=lambda r: r[0])
    return {
        "battle": battle,
        "box_notices": checked_notice(battle.pack.entries, catalogue.box),
        "notices": with_readings_notice(catalogue, battle.notices),
        "cast": cast,
        "handicaps": [handicap_lines(seat) for seat in battle.scenario.seats],
        "title": " v ".join(
            army.name or noun.name for army, noun in zip(battle.armies, cast.players, strict=True)
        ),
        "verdict": verdict(battle.result, cast) if battle.result else "The battle is not over yet.",
        "scores": frames[-1].scores,
        "colours": SEAT_COLOURS,
        "rounds": rounds,
        "deeds": rows,
    }


def _map(
    battle: Battle,
    catalogue: Catalogue,
    before: Frame,
    after: Frame,
    steps: Iterable[StepRecord],
    options: PrintOptions,
) -> str:
    """Where a round left the disks, with a line for each move and a cross for each casualty."""
    places = {disk.number: (disk.x, disk.y) for disk in before.field}
    moves: dict[int, str] = {}
    crosses = ""
    for event in (event for step in steps for event in step.events if event.disk != NOBODY):
        here = (event.x, event.y)
        if event.kind == "flip" and event.disk in places and math.dist(places[event.disk], here):
            moves[event.player] = moves.get(event.player, "") + polyline([places[event.disk], here])
        elif event.kind == "casualty" and not event.text:
            x, y = here
            strokes = "".join(polyline([(x - 7, y - way), (x + 7, y + way)]) for way in (-7, 7))
            crosses += circle(x, y, _CROSS + 3, WHITE, SEAT_COLOURS[event.player], 5) + path(
                strokes, "none", BLOOD, 4
            )
        places[event.disk] = here
    trails = "".join(path(m, "none", INK, 7) + path(m, "none", SEAT_COLOURS[s], 4) for s, m in moves.items())
    disks = tuple(MapDisk(catalogue.disks[disk.id], disk.owner, disk.x, disk.y) for disk in after.field)
    layout = replace(laid_layout(battle.scenario, catalogue, after.zones, after.terrain), disks=disks)
    drawn = FieldMap(
        layout, catalogue, unit=options.unit, low_ink=options.saves_ink, shading=trails, small=True
    )
    drawn.add(crosses)
    return drawn.svg()
