"""The review in a battle report: its graph, and the rest as the template wants it."""

from collections.abc import Sequence
from typing import Any

from builder.art.palette import INK, SEAT_COLOURS, WHITE, lighter
from builder.art.svg import circle, element, path, polygon, polyline
from builder.battles.frames import Frame, round_marks
from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.findings import METHOD, NO_MISTAKES, NO_TURNING_POINTS, Review
from builder.battles.review.luck import team_name
from builder.model.battle import Battle
from builder.model.catalogue import Catalogue
from builder.printing.battle_maps import mistake_key, mistake_map
from builder.printing.options import PrintOptions

# The graph, in millimetres.
_WIDTH, _HEIGHT, _LEFT, _TOP, _FOOT = 190, 44, 9, 2.5, 5
_GREY = "#555555"


def review_context(
    review: Review,
    battle: Battle,
    catalogue: Catalogue,
    frames: Sequence[Frame],
    names: DisplayNames,
    options: PrintOptions,
) -> dict[str, Any]:
    maps = {m.step: mistake_map(battle, catalogue, frames[m.step - 1], m, options) for m in review.mistakes}
    return {
        "found": review,
        "graph": graph_svg(review, round_marks(battle.steps), low_ink=options.saves_ink),
        "bands": [(seats[0], team_name(seats, names)) for seats in review.teams],
        "worst": [(seat, review.mistakes_of(seat)) for seat in review.judged],
        "maps": maps,
        "key": mistake_key(),
        "no_mistakes": NO_MISTAKES,
        "no_turning_points": NO_TURNING_POINTS,
        "notes": " ".join([*review.notes, METHOD]),
    }


def _text(words: str, x: float, y: float, colour: str = _GREY, weight: str = "normal") -> str:
    return element("text", words, x=x, y=y + 0.9, font_size=2.5, fill=colour, font_weight=weight)


def graph_svg(review: Review, rounds: dict[int, int], *, low_ink: bool) -> str:
    """A band for each team, from the bottom up, with the turning points numbered."""
    last = len(review.chances) - 1

    def at(step: float, level: float) -> tuple[float, float]:
        return _LEFT + (_WIDTH - _LEFT - 3) * step / last, _TOP + (_HEIGHT - _TOP - _FOOT) * (1 - level)

    shapes, lines, below = [], [], [at(0, 0), at(last, 0)]
    for team, seats in enumerate(review.teams):
        top = [at(*corner) for corner in review.band(team)]
        # Neighbours differ in lightness too, for a printer with no colours.
        fill = lighter(SEAT_COLOURS[seats[0]], (0.75 if team % 2 else 0.4) + (0.2 if low_ink else 0))
        shapes.append(path(polygon([*top, *reversed(below)]), fill))
        lines.append(path(polyline(top), "none", INK, 0.35))
        below = top
    shapes += lines[:-1]
    shapes.append(path(polygon([at(0, 0), at(0, 1), at(last, 1), at(last, 0)]), "none", _GREY, 0.2))
    starts = {number: step for number, step in rounds.items() if step <= last}
    grid = polyline([at(0, 0.5), at(last, 0.5)]) + "".join(
        polyline([at(s, 0), at(s, 1)]) for s in starts.values()
    )
    shapes.append(path(grid, "none", _GREY, 0.15, stroke_dasharray="0.8 0.8"))
    shapes += [_text(f"{level}%", _LEFT / 2, at(0, level / 100)[1]) for level in (0, 50, 100)]
    for number, step in starts.items():
        width = starts.get(number + 1, last) - step
        title = f"Round {number}" if width > last / 14 else str(number)
        shapes.append(_text(title, at(step + width / 2, 0)[0], _HEIGHT - _FOOT / 2))
    for number, point in enumerate(review.turning_points, 1):
        x, y = at(point.step, review.level_near(point.step, point.player))
        shapes += [circle(x, y, 2.1, INK, WHITE, 0.3), _text(str(number), x, y, WHITE, "bold")]
    view = f"0 0 {_WIDTH} {_HEIGHT}"
    return element(
        "svg", "".join(shapes), xmlns="http://www.w3.org/2000/svg", viewBox=view, width=_WIDTH, height=_HEIGHT
    )
