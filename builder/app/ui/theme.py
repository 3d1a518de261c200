"""The light and dark looks. Painted widgets read `colours()` as they paint; the rest take a `role`."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import TypeVar, cast

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from builder.app.ui.stylesheet import STYLESHEET

W = TypeVar("W", bound=QWidget)
SERIFS = ["Palatino Linotype", "Palatino", "Book Antiqua", "P052", "Georgia", "DejaVu Serif"]


@dataclass(frozen=True)
class Colours:
    """The colours of the light or the dark theme."""

    window: str
    panel: str
    sunken: str
    hover: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selected: str
    good: str
    warning: str
    error: str
    felt: str


LIGHT = Colours(
    window="#efe7d6", panel="#fbf7ee", sunken="#e4dac4", hover="#f3e9d2", line="#d0c3a6", text="#2b241b",
    muted="#6b5f4b", accent="#8c2a22", on_accent="#fff8ea", selected="#ecd9ae", good="#2c6b35",
    warning="#8a5a00", error="#b3261e", felt="#27402f",
)  # fmt: skip
DARK = Colours(
    window="#191817", panel="#252321", sunken="#121110", hover="#322e29", line="#423d35", text="#ece4d4",
    muted="#a99f8c", accent="#d9ab4f", on_accent="#201806", selected="#4a3d22", good="#82c785",
    warning="#e8b95a", error="#f58a7e", felt="#1b2d22",
)  # fmt: skip

_current = LIGHT


def colours() -> Colours:
    return _current


def apply_theme(choice: str) -> None:
    """`choice` is "system", "light" or "dark"."""
    global _current
    app = cast(QApplication, QApplication.instance())
    system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice == "system" and system_dark) else LIGHT
    if wanted is _current and app.styleSheet():
        return
    _current = wanted
    if not app.styleSheet():
        app.setStyle("Fusion")
        QDir.addSearchPath("marks", Path(__file__).with_name("marks"))
    app.setPalette(_palette(wanted))
    serifs = ", ".join(f'"{family}"' for family in SERIFS)
    tick = "tick-dark.svg" if wanted is DARK else "tick-pale.svg"
    app.setStyleSheet(Template(STYLESHEET).substitute(asdict(wanted), serif=serifs, tick=tick))


def _palette(look: Colours) -> QPalette:
    palette = QPalette(QColor(look.panel), QColor(look.window))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), look.panel),
        ((role.AlternateBase,), look.hover),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), look.text),
        ((role.PlaceholderText,), look.muted),
        ((role.Highlight,), look.selected),
        ((role.Link, role.Accent), look.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(look.muted)
    faded.setAlpha(150)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def styled(widget: W, role: str) -> W:
    """Gives a widget one of the stylesheet's roles, or changes it."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
    return widget


@cache
def font(pixels: int, *, bold: bool = False, serif: bool = False) -> QFont:
    """A font for painting. It is shared, so change only a copy."""
    made = QFont(SERIFS) if serif else QFont()
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made
