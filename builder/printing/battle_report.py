"""A battle's report: its result and review, a map and the story of each round, and what each disk did."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from builder.art.palette import seat_colour
from builder.battles.battle_pack import catalogue_of
from builder.battles.frames import frames_of, round_ends
from builder.battles.narration.disk_stats import COLUMNS, DAMAGE_COLUMNS, battle_stats
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import LogLine, narrate
from builder.battles.narration.score_breakdown import verdict
from builder.battles.rematch import with_readings_notice
from builder.battles.review.findings import Review
from builder.engine.core.pieces import NOBODY
from builder.model.battle import Battle
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.packs.notices import checked_notice
from builder.printing.battle_maps import round_map, seat_key, terrain_key
from builder.printing.battle_review import review_context
from builder.printing.options import PrintOptions
from builder.printing.templating import render
from builder.scenarios.descriptions import handicap_lines


def battle_html(
    battles: Iterable[Battle],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
    *,
    reviews: Sequence[Review | str] = (),
) -> str:
    """A battle holds the data that it was played with. An unfinished one keeps its secrets.

    `reviews` has each battle's review, or the reason that it has none.
    """
    return render(
        "battle.html",
        options,
        reports=[
            _report(battle, catalogue, options, review) for battle, review in zip_longest(battles, reviews)
        ],
        columns=COLUMNS,
        key=DAMAGE_COLUMNS,
    )


def _report(
    battle: Battle, current: Catalogue, options: PrintOptions, review: Review | str | None
) -> dict[str, Any]:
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
        drawn = round_map(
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
        "colour_of": seat_colour,
        "rounds": rounds,
        "deeds": rows,
        "keys": [
            *((seat, seat_key(frames, catalogue, seat)) for seat in range(len(cast.players))),
            (NOBODY, [*terrain_key(battle, frames, catalogue), *seat_key(frames, catalogue, NOBODY)]),
        ],
        "review": review_context(review, battle, catalogue, frames, cast, options)
        if isinstance(review, Review)
        else None,
        "why_no_review": review if isinstance(review, str) else "",
    }
