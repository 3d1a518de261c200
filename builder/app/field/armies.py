"""Reading an army that is to take a seat."""

from PySide6.QtWidgets import QWidget

from builder.app.dialogs import tell
from builder.app.opening import Reader, read_with_help
from builder.model.army import Army

_MOST_NOTES = 12


def read_army(parent: QWidget, what: str, read: Reader) -> Army | None:
    """Tells the user why not, and how any loose names were read."""
    loaded = read_with_help(parent, what, read)
    if loaded is None:
        return None
    if not isinstance(loaded.document, Army):
        tell(parent, f"{what} is not an army.")
        return None
    if loaded.notes:
        tell(parent, "Check how this was read:", "\n".join(loaded.notes[:_MOST_NOTES]))
    return loaded.document
