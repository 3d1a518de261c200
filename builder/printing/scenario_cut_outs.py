"""What a scenario needs that is in no box, at true size: drawn terrain, tokens, markers and its own disks."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, degrees, dist

from builder.art.field import marker_svg, objective_token_svg
from builder.art.terrain import terrain_svg
from builder.engine.core.geometry import Box, placed_outline
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.terrain_line import TerrainLine, evenly
from builder.printing.cut_outs import CutOut, pieces_of, terrain_cut_out
from builder.scenarios.editing.own_disks import own_disks
from builder.scenarios.layout import MapPiece, field_of, scenario_layout

# A length of line that fits either paper, upright, with room for its bends.
_SECTION = 235
_POINTS_IN_A_SECTION = 12


def line_sections(line: TerrainLine, piece: MapPiece, field: Box) -> list[TerrainLine]:
    """The part of a line that is on the field, in lengths that each stand upright on a sheet."""
    laid = placed_outline(line.curve, piece.side, float(piece.x), float(piece.y), float(piece.angle)).points
    if line.length > _SECTION:
        laid = [at for at in evenly(laid, 5) if field.distance_to(*at) < line.width / 2] or laid
    length = sum(dist(*pair) for pair in pairwise(laid))
    if length < 2 * _POINTS_IN_A_SECTION:
        return [line]
    count = ceil(length / _SECTION)
    points, sections = list(evenly(laid, length / count / _POINTS_IN_A_SECTION)), []
    for start in range(0, count * _POINTS_IN_A_SECTION, _POINTS_IN_A_SECTION):
        (x, y), *_, (last_x, last_y) = part = points[start : start + _POINTS_IN_A_SECTION + 1]
        turn = 90 - degrees(atan2(last_y - y, last_x - x))
        upright = placed_outline([(a - x, b - y) for a, b in part], 0, 0.0, 0.0, turn).points
        sections.append(line.but(points=tuple(upright)))
    return sections


def _terrain(piece: MapPiece, field: Box, low_ink: bool) -> Iterator[CutOut]:
    if piece.card.line is None:
        yield terrain_cut_out(piece.card, low_ink)
        return
    sections = line_sections(piece.card.line, piece, field)
    for number, section in enumerate(sections, 1):
        name = f"{piece.face.name[:180]} {number} of {len(sections)}" if sections[1:] else piece.face.name
        yield CutOut.of(
            terrain_svg(section, piece.face.but(name=name, photo=None), low_ink=low_ink, cut_out=True)
        )


def scenario_pieces(scenario: Scenario, catalogue: Catalogue, *, low_ink: bool = False) -> Iterator[CutOut]:
    layout, made = scenario_layout(scenario, catalogue), {disk.id for disk in own_disks(scenario)}
    for piece in layout.pieces:
        if piece.card in scenario.own_terrain:
            yield from _terrain(piece, field_of(scenario, catalogue), low_ink)
    arriving = [wave.disks for seat in scenario.seats for wave in seat.waves]
    arriving += [each.disks for seat in range(len(scenario.seats)) for each in scenario.arrivals(seat)]
    for disk in (*(laid.disk.id for laid in layout.disks), *(disk for disks in arriving for disk in disks)):
        if disk in made:
            yield from pieces_of(catalogue.disks[disk], catalogue, low_ink=low_ink)
    for token in layout.tokens:
        yield CutOut.of(objective_token_svg(token, low_ink=low_ink))
    for marker in layout.markers:
        yield CutOut.of(marker_svg(marker, low_ink=low_ink))


def has_pieces(scenario: Scenario) -> bool:
    """Whether there is anything to cut out."""
    is_drawn = any(piece.card == card.id for piece in scenario.pieces for card in scenario.own_terrain)
    return is_drawn or bool(scenario.tokens or scenario.markers or own_disks(scenario))
