"""The picture of anything in the codex."""

from PySide6.QtGui import QPixmap

from builder.app.ui.icons import glyph
from builder.app.ui.pictures import Pictures, cached
from builder.art.terrain import side_footprint, terrain_svg
from builder.codex.items import CodexItem
from builder.model.components import TerrainCard


def face_of(item: CodexItem, pictures: Pictures, size: float, ratio: float) -> QPixmap:
    """As large as fits in a square. A terrain side is its piece, and a keyword has only a symbol."""
    entry = item.entry
    if entry is None:
        return glyph("tag", min(size * 0.6, 40), ratio)
    if isinstance(entry, TerrainCard):
        return cached(
            f"{pictures.edition}|{item.key}",
            lambda: terrain_svg(side_footprint(entry, item.side), entry.sides[item.side]),
            size,
            size,
            ratio,
        )
    return pictures.face(entry, size, size, ratio)
