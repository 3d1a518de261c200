"""Opening files, pasted lists and recovered work, with the user settling any name in doubt."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from builder.app.session import Session
from builder.app.shell import registry
from builder.app.shell.document_workspace import fingerprint
from builder.app.shell.recovery import Damaged, Recovered, left_behind
from builder.app.ui.dialogs import disposing, tell
from builder.english.words import counted
from builder.formats.documents import Loaded, read_document
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, kind_of
from builder.library.error_log import log_error
from builder.library.examples import example_files
from builder.model.base import Frozen

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from builder.app.shell.window import MainWindow

Reader = Callable[[Mapping[str, str]], Loaded]
D = TypeVar("D", bound=Frozen)
MOST_NOTES_SHOWN = 4
MOST_DRAFTS_NAMED = 4


def read_with_help(parent: "QWidget", what: str, read: Reader) -> Loaded | None:
    """Calls `read(choices)` until no name is in doubt. None if it is unreadable or the user gives up."""
    choices: dict[str, str] = {}
    while True:
        try:
            return read(choices)
        except Unreadable as error:
            from builder.app.shell.ambiguous_names_dialog import DoubtsDialog
            from builder.formats.lists.draft import NamesInDoubt

            if not isinstance(error, NamesInDoubt):
                tell(parent, f"{what} cannot be opened.", str(error))
                return None
            with disposing(DoubtsDialog(parent, error.doubts, _session_behind(parent))) as dialog:
                if not dialog.exec():
                    return None
                choices |= dialog.choices()


def read_as(model: type[D], parent: "QWidget", what: str, read: Reader) -> D | None:
    """For a document that gets no tab. Tells the user if it is of another kind, and how it was read."""
    if (loaded := read_with_help(parent, what, read)) is None:
        return None
    if not isinstance(loaded.document, model):
        tell(parent, f"{what} is not {KINDS[kind_of(model)].noun}.")
        return None
    if loaded.notes:
        _show_notes(parent, loaded.notes)
    return loaded.document


def _session_behind(widget: "QWidget") -> Session:
    """Of the main window that the widget or its dialog belongs to."""
    while parent := widget.parentWidget():
        widget = parent
    return cast("MainWindow", widget).session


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
        text = " ".join(("Check how this was read.", *notes[:MOST_NOTES_SHOWN]))
        rest = (f"Show all {len(notes)}", lambda: _show_notes(window, notes))
        workspace.notify("reading", text, *[rest] * (len(notes) > MOST_NOTES_SHOWN))
    return workspace is not None


def _show_notes(parent: "QWidget", notes: tuple[str, ...]) -> None:
    from builder.app.shell.ambiguous_names_dialog import show_notes

    show_notes(parent, notes)


def recover(window: "MainWindow") -> None:
    """Reopens the work that was unsaved when the app stopped, and tells of any that cannot be."""
    found = left_behind(window.session.library.folder)
    damaged = [each if isinstance(each, Damaged) else _reopen(window, each) for each in found]
    if lost := list(filter(None, damaged)):
        _tell_of_damaged(window, lost)


def _reopen(window: "MainWindow", recovered: Recovered) -> Damaged | None:
    kind, file = kind_of(recovered.document), recovered.draft.file
    plugin = registry.plugin_for(kind)
    if plugin is None or not plugin.workspace:
        return Damaged(file, f"It holds {KINDS[kind].noun}, which has no tab.")
    # One draft that trips the app must not keep the others from their owner.
    try:
        if workspace := window.open_document(recovered.document):
            workspace.resume(recovered)
    except Exception as error:
        return Damaged(file, f"Opening it failed. {log_error(window.session.library.folder, error)}")
    return None


def _tell_of_damaged(window: "MainWindow", lost: list[Damaged]) -> None:
    def put_aside() -> None:
        try:
            for each in lost:
                each.put_aside()
        except OSError as error:
            tell(window, "It could not be put aside.", str(error))
        else:
            window.current.say(f"Kept in {folder}, with the ending .unread")

    folder, more = lost[0].file.parent, len(lost) - MOST_DRAFTS_NAMED
    lines = [f"Some unsaved work could not be recovered. It is kept, untouched, in {folder}"]
    lines += [f"{each.file.name}: {each.why}" for each in lost[:MOST_DRAFTS_NAMED]]
    lines += [f"And {counted(more, 'more file')}."] * (more > 0)
    window.current.notify("recovery", "\n".join(lines), ("Keep it, and stop telling me", put_aside))
