"""Things to cut out, and where they lie on sheets of paper. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil

from builder.art import cards
from builder.art.disk import disk_back_svg, disk_svg
from builder.art.svg import view_box
from builder.art.terrain import side_footprint, terrain_svg
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk, ScenarioCard, TerrainCard
from builder.printing.options import PAPER_SIZES, Paper

Component = Disk | CommandCard | DeploymentCard | ScenarioCard | TerrainCard

# The same on both papers, and centred, so that a back lands behind its front. Three cards fit each way.
AREA_WIDTH = 198
TOP_MARGIN = 6
_FOOTER = 9.3
_GAP = 2
MAX_PIECES = 1000
MAX_SHEETS = 200


class TooMuchToPrint(Exception):
    """Raised for a printout with too many pieces or sheets. The message gives the limit."""


def check_limit(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise TooMuchToPrint(f"That is too much to cut out: a printout holds at most {limit:,} {what}.")


@dataclass(frozen=True)
class CutOut:
    """A piece to cut out: its two sides' pictures, and the part that is printed (all of it, unless tiled)."""

    front: str
    back: str | None
    width: float
    height: float
    gap: float = _GAP
    crop: tuple[float, float] = (0, 0)
    back_crop: float = 0

    @classmethod
    def of(cls, front: str, back: str | None = None, gap: float = _GAP) -> "CutOut":
        _, _, width, height = view_box(front)
        return cls(front, back, width, height, gap)


class CuttingSheet:
    """A sheet of pieces. `placed` has each with its top left corner, from the corner of the printed area."""

    width = AREA_WIDTH
    top = TOP_MARGIN

    def __init__(self, height: float) -> None:
        self.height = height
        self.placed: list[tuple[CutOut, float, float]] = []
        self._free: list[tuple[float, float, float, float]] = [(0, 0, self.width, height)]

    @property
    def has_backs(self) -> bool:
        return any(piece.back for piece, _, _ in self.placed)

    @property
    def used_height(self) -> float:
        return max((y + piece.height for piece, _, y in self.placed), default=0)

    def try_place(self, piece: CutOut) -> bool:
        """Lays the piece in the first free rectangle that holds it, so that straight cuts part all pieces."""
        for index, (x, y, width, height) in enumerate(self._free):
            if piece.width <= width and piece.height <= height:
                across, down = piece.width + piece.gap, piece.height + piece.gap
                beside, below = (
                    (x + across, y, width - across, piece.height),
                    (x, y + down, width, height - down),
                )
                self._free[index : index + 1] = beside, below
                self.placed.append((piece, x, y))
                return True
        return False


def _tiles(piece: CutOut, height: float) -> Iterator[CutOut]:
    """The piece in as few equal parts as fit a sheet."""
    columns, rows = ceil(piece.width / AREA_WIDTH), ceil(piece.height / height)
    across, down = piece.width / columns, piece.height / rows
    for row in range(rows):
        for column in range(columns):
            crop, back_crop = (column * across, row * down), (columns - 1 - column) * across
            yield replace(piece, width=across, height=down, crop=crop, back_crop=back_crop)


def lay_out(pieces: Iterable[CutOut], paper: Paper) -> list[CuttingSheet]:
    """Puts the pieces on sheets, tallest first. Only recent sheets are tried, to keep the time linear."""
    height = PAPER_SIZES[paper][1] - TOP_MARGIN - _FOOTER
    every_tile = (tile for piece in pieces for tile in _tiles(piece, height))
    tiles = list(islice(every_tile, MAX_PIECES + 1))
    check_limit(len(tiles), MAX_PIECES, "pieces")
    sheets: list[CuttingSheet] = []
    for tile in sorted(tiles, key=lambda tile: -tile.height):
        if not any(sheet.try_place(tile) for sheet in sheets[-30:]):
            sheets.append(CuttingSheet(height))
            sheets[-1].try_place(tile)
            check_limit(len(sheets), MAX_SHEETS, "sheets")
    return sheets


def terrain_cut_out(card: TerrainCard, low_ink: bool) -> CutOut:
    def sides(card: TerrainCard, turn: int = 0) -> CutOut:
        # A piece with one side has it on the back too, but for its picture, which would not fit.
        reverse = card.sides[1] if card.sides[1:] else card.sides[0].but(photo=None)
        front = terrain_svg(side_footprint(card, 0), card.sides[0], low_ink=low_ink, cut_out=True, turn=turn)
        back = terrain_svg(side_footprint(card, 1), reverse, low_ink=low_ink, cut_out=True, turn=-turn)
        return CutOut.of(front, back)

    piece = sides(card)
    if piece.width > max(AREA_WIDTH, piece.height):
        return sides(card.mapped(lambda x, y: (y, -x)), -90)
    return piece


def pieces_of(entry: Component, catalogue: Catalogue, *, low_ink: bool = False) -> list[CutOut]:
    """One piece, or for terrain the piece and its card. Cards touch, so that one cut serves two."""
    if isinstance(entry, Disk):
        return [
            CutOut.of(
                disk_svg(entry, catalogue, low_ink=low_ink), disk_back_svg(entry, catalogue, low_ink=low_ink)
            )
        ]
    extra = []
    if isinstance(entry, CommandCard):
        front = cards.command_card_svg(entry, catalogue, low_ink=low_ink)
        back = cards.card_back_svg("command", low_ink=low_ink)
    elif isinstance(entry, DeploymentCard):
        front = cards.deployment_card_svg(entry, catalogue, low_ink=low_ink)
        back = cards.deployment_card_svg(catalogue.plain_zone, catalogue, low_ink=low_ink)
    elif isinstance(entry, ScenarioCard):
        front = cards.scenario_card_svg(entry, catalogue, low_ink=low_ink)
        back = cards.card_back_svg("scenario", low_ink=low_ink)
    else:
        front = cards.terrain_card_svg(entry, catalogue, low_ink=low_ink)
        back = cards.card_back_svg("terrain", low_ink=low_ink)
        extra = [terrain_cut_out(entry, low_ink)]
    return [CutOut.of(front, back, gap=0), *extra]
