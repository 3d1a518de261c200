"""The About box."""

from importlib.metadata import version

from PySide6.QtWidgets import QWidget

from builder.app.shell.engine_status import slow_engine_notice
from builder.app.ui.dialogs import APP_NAME, ask

ABOUT = (
    "An unofficial fan tool for Warhammer: Diskwars. It is not made or endorsed by Fantasy Flight Games or "
    "Games Workshop, who own the game and its names, and it contains none of their art.\n\n"
    "Some rules are our own reading and some cards are our own design. Each is marked where it appears."
)


def show_about(parent: QWidget) -> None:
    detail = f"{ABOUT}\n\n{slow_engine_notice()}".strip()
    ask(parent, f"{APP_NAME} {version('diskwars-builder')}", detail, "Close", glyph="battle")
