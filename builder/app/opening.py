"""Opening files and pasted lists, with the user settling any name in doubt."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, cast

from builder.app.dialogs import disposing, tell
from builder.app.document import fingerprint
from builder.formats.documents import Loaded, read_document
from builder.formats.errors import Unreadable
from builder.formats.examples import example_files
from builder.model.catalogue import Catalogue

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from builder.app.window import MainWindow

Reader = Callable[[Mapping[str, str]], Loaded]
MOST_NOTES_SHOWN = 4


def read_with_help(parent: "QWidget", what: str, read: Reader) -> Loaded | None:
    """Calls `read(choices)` until no name is in doubt. None if it is unreadable or the user gives up."""
    choices: dict[str, str] = {}
    while True:
        try:
            return read(choices)
        except Unreadable as error:
            from builder.app.doubts import DoubtsDialog
            from builder.formats.draft import NamesInDoubt

            if not isinstance(error, NamesInDoubt):
                tell(parent, f"{what} cannot be opened.", str(error))
                return None
            with disposing(DoubtsDialog(parent, error.doubts, _catalogue_behind(parent))) as dialog:
                if not dialog.exec():
                    return None
                choices |= dialog.choices()


def _catalogue_behind(widget: "QWidget") -> Catalogue:
    """Of the main window that the widget or its dialog belongs to."""
    while parent := widget.parentWidget():
        widget = parent
    return cast("MainWindow", widget).session.catalogue


def open_file(window: "MainWindow", path: Path) -> None:
    """An example, a typed list or a roster opens as a new document, so that saving never writes over it."""
    is_example = path.resolve() in {example.resolve() for example in example_files()}
    path = path.resolve()
    if already := next((each for each in window.documents() if each.path == path), None):
        window.bring_forward(already)
        return
    # Taken first: a change between the two is then noticed, not overwritten.
    known = fingerprint(path)
    catalogue = window.session.catalogue
    loaded = read_with_help(window, path.name, lambda choices: read_document(path, catalogue, choices))
    if loaded is None or not show_loaded(window, loaded) or is_example:
        return
    if not loaded.imported:
        window.documents()[-1].belongs_at(path, known)
    window.session.remember(path)


def show_loaded(window: "MainWindow", loaded: Loaded) -> bool:
    """Opens a tab, with a report of how loose names were read."""
    workspace = window.open_document(loaded.document, unsaved=loaded.imported)
    if workspace and loaded.notes:
        notes = loaded.notes
        text = "\n".join(("Check how this was read:", *notes[:MOST_NOTES_SHOWN]))
        rest = (f"Show all {len(notes)}", lambda: _show_notes(window, notes))
        workspace.notify("reading", text, *[rest] * (len(notes) > MOST_NOTES_SHOWN))
    return workspace is not None


def _show_notes(window: "MainWindow", notes: tuple[str, ...]) -> None:
    from builder.app.doubts import show_notes

    show_notes(window, notes)
