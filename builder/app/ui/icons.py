"""The interface's own line icons. Game symbols are in `builder.art.icons`."""

from functools import cache

from PySide6.QtGui import QIcon, QPixmap

from builder.app.ui.pictures import cached
from builder.art.icons import app_icon_svg

# Stands out on both themes, so icons need no redrawing when the theme changes.
BRASS = "#a17c33"


def _ring(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


# Strokes on a 24 × 24 grid.
PATHS = {
    "army": "M12 3l8 3v6c0 4.5-3.5 7.5-8 9c-4.5-1.5-8-4.5-8-9V6z" + _ring(12, 11.5, 3),
    "battle": "M4 4l12 12M20 4L8 16M13 19l6-6M5 13l6 6M16 16l4 4M8 16l-4 4M4 4h3M4 4v3M20 4h-3M20 4v3",
    "blank": "M0 0",
    "book": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
    "box": "M3 7l9-4l9 4v10l-9 4l-9-4zM3 7l9 4l9-4M12 11v10",
    "campaign": _ring(4.5, 12, 2)
    + "M6.5 12h2c4 0 2-6 6-6h2M8.5 12c4 0 2 6 6 6h2M17 9V2.5l5 2l-5 2"
    + _ring(19, 18, 2),
    "cards": "M9 4h11v15H9zM6 6L3 7l3 14l5-1",
    "check": "M5 12.5l4.5 4.5L19 7",
    "close": "M7 7l10 10M17 7L7 17",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "dice": "M4 4h16v16H4z" + _ring(8.5, 8.5, 0.5) + _ring(12, 12, 0.5) + _ring(15.5, 15.5, 0.5),
    "error": _ring(12, 12, 9) + "M9 9l6 6M15 9l-6 6",
    "export": "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
    "file": "M6 3h8l5 5v13H6zM14 3v5h5",
    "history": _ring(12, 12, 9) + "M12 7v5l3.5 2",
    "home": "M3 11l9-8l9 8M6 9v11h12V9M10 20v-6h4v6",
    "info": _ring(12, 12, 9) + "M12 11v6M12 7.5v.2",
    "lab": "M9 3h6M10 3v7l-6 10h16l-6-10V3M7 15h10",
    "map": "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
    "minus": "M5 12h14",
    "more": _ring(5, 12, 0.8) + _ring(12, 12, 0.8) + _ring(19, 12, 0.8),
    "open": "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
    "paste": "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h6",
    "picture": "M3 5h18v14H3zM3 17l6-6l5 5l3-3l4 4" + _ring(16, 9, 1),
    "pin": "M9 3h6M10 3v6l-4 5h12l-4-5V3M12 14v7",
    "play": "M7 4l13 8l-13 8z",
    "plus": "M5 12h14M12 5v14",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "redo": "M15 4l5 5l-5 5M20 9H9a5 5 0 0 0 0 11h3",
    "ruler": "M2 16L16 2l6 6L8 22zM6 12l2.5 2.5M9.5 8.5l2 2M13 5l2.5 2.5",
    "save": "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7",
    "search": _ring(10.5, 10.5, 6.5) + "M15.5 15.5L21 21",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9" + _ring(16, 7, 2.5) + _ring(8, 17, 2.5),
    "tag": "M3 4h8l10 9l-8 8L3 12z" + _ring(7.5, 8.5, 0.6),
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "turn": "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
    "undo": "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 11h-3",
    "wand": "M4 20L15 9M17 3v3M21 7h-3M20 12l-1.5-1.5M12 4l1.5 1.5M20.5 3.5L19 5",
    "warning": "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2",
    "workshop": "M3 7h18c0 3-3 4-6 4v4l3 4H6l3-4v-4C6 11 4 10 3 7z",
}


def glyph(name: str, size: float, ratio: float, colour: str = BRASS) -> QPixmap:
    """`name` is a key of PATHS, or path data of a workspace's own on the same grid."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{PATHS.get(name, name)}" '
        f'fill="none" stroke="{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>'
        "</svg>"
    )
    return cached(f"icon|{name}|{colour}", lambda: svg, size, size, ratio)


@cache
def icon(name: str, colour: str = BRASS) -> QIcon:
    made = QIcon()
    if name:
        for size in (16, 32, 64):
            made.addPixmap(glyph(name, size, 1, colour))
    return made


def app_icon() -> QIcon:
    return QIcon(cached("app-icon", app_icon_svg, 256, 256, 1))
