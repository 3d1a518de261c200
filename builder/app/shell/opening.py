"""Opening documents, files and pasted lists, with the user settling whatever is in doubt."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from PySide6.QtWidgets import QWidget

from builder.app.shell.document_workspace import DocumentWorkspace, fingerprint, open_documents
from builder.app.shell.registry import call
from builder.app.shell.requests import CheckEntries, ExplainCarriedData
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing, tell
from builder.app.ui.session import AppSession
from builder.formats.code_pages import ASK, CODE_PAGE, UnclearAlphabet
from builder.formats.documents import Loaded, read_document
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, kind_of
from builder.formats.lists.reading import Choices, UnclearList
from builder.library.examples import example_files
from builder.model.base import Frozen
from builder.packs.pairing import differs_from_library

Reader = Callable[[Choices], Loaded]
D = TypeVar("D", bound=Frozen)
MOST_NOTES_SHOWN = 4


def read_with_help(
    parent: QWidget, what: str, read: Reader, *, may_open_several: bool = False
) -> Loaded | None:
    """Calls `read(choices)`, asking what a list leaves open. None if it is unreadable or is given up."""
    choices = {CODE_PAGE: ASK}
    while True:
        try:
            return read(choices)
        except UnclearAlphabet as unclear:
            from builder.app.shell.list_import.alphabet_dialog import AlphabetDialog

            with disposing(AlphabetDialog(parent, what, unclear.spellings)) as question:
                if not question.exec():
                    return None
                choices[CODE_PAGE] = question.code_page
        except UnclearList as unclear:
            from builder.app.shell.list_import.review_dialog import ListReviewDialog

            session, title = _session_behind(parent), "Check how the list is read"
            with disposing(
                ListReviewDialog(parent, session, title, may_open_several=may_open_several)
            ) as dialog:
                dialog.review(unclear.read)
                if not dialog.exec():
                    return None
                choices = {CODE_PAGE: choices[CODE_PAGE]} | dialog.choices
        except Unreadable as error:
            tell(parent, f"{what} cannot be opened.", str(error))
            return None


def read_as(model: type[D], parent: QWidget, what: str, read: Reader) -> D | None:
    """For a document that gets no tab. Tells the user if it is of another kind, and how it was read."""
    if (loaded := read_with_help(parent, what, read)) is None:
        return None
    if not isinstance(loaded.document, model):
        tell(parent, f"{what} is not {KINDS[kind_of(model)].noun}.")
        return None
    if loaded.notes:
        _show_notes(parent, loaded.notes)
    return loaded.document


def _session_behind(widget: QWidget) -> AppSession:
    """Of the main window that the widget or its dialog belongs to."""
    while parent := widget.parentWidget():
        widget = parent
    return cast(Shell, widget).session


def open_document(window: Shell, document: Frozen, *, unsaved: bool = False) -> DocumentWorkspace[Any] | None:
    """Opens a document that has no file, as its kind's plugin says. None if it gets no tab."""
    kind = kind_of(document)
    plugin = window.registry.plugin_for(kind)
    if plugin is None:
        tell(window, f"The app has no editor for this {kind}.")
        return None
    if not plugin.workspace:
        call(plugin.importer, window, document)
        return None
    workspace: DocumentWorkspace[Any] = call(plugin.workspace, window, document)
    workspace.icon = plugin.icon
    workspace.refresh()
    if unsaved:
        workspace.mark_modified()
    if differs_from_library(workspace.document, workspace.catalogue):
        window.request(ExplainCarriedData(workspace))
    return window.add(workspace)


def open_file(window: Shell, path: Path) -> None:
    """An example, a typed list or a roster opens as a new document, so that saving never writes over it."""
    path = path.resolve()
    if path.is_dir():
        window.request(CheckEntries(path))
        return
    if already := next((each for each in open_documents(window) if each.path == path), None):
        window.bring_forward(already)
        return
    # Taken first: a change between the two is then noticed, not overwritten.
    known = fingerprint(path)
    catalogue = window.session.catalogue
    loaded = read_with_help(window, path.name, partial(read_document, path, catalogue), may_open_several=True)
    if loaded and _show_file(window, path, known, loaded) and not _is_example(path):
        window.session.add_recent_file(path)


def reopen_file(window: Shell, path: Path) -> bool:
    """Opens one of last time's tabs, with no dialog. False if its file no longer holds a document."""
    if any(path in (tab.path, tab.example) for tab in open_documents(window)):
        return True
    known = fingerprint(path)
    try:
        loaded = read_document(path, window.session.catalogue)
    except Unreadable:
        return False
    plugin = window.registry.plugin_for(kind_of(loaded.document))
    return bool(plugin and plugin.workspace) and _show_file(window, path, known, loaded)


def _is_example(path: Path) -> bool:
    return path in {example.resolve() for example in example_files()}


def _show_file(window: Shell, path: Path, known: str | None, loaded: Loaded) -> bool:
    if not show_loaded(window, loaded):
        return False
    tab = open_documents(window)[-1]
    if _is_example(path):
        tab.example = path
    elif not loaded.imported:
        tab.set_path(path, known)
    return True


def show_loaded(window: Shell, loaded: Loaded) -> bool:
    """Opens a tab for each document. The first comes to the front, with a report of how a list was read."""
    for other in loaded.others:
        open_document(window, other, unsaved=True)
    workspace = open_document(window, loaded.document, unsaved=loaded.imported)
    if workspace and loaded.notes:
        notes = loaded.notes
        text = " ".join(("Check how this was read.", *notes[:MOST_NOTES_SHOWN]))
        rest = (f"Show all {len(notes)}", lambda: _show_notes(window, notes))
        workspace.notify("reading", text, *([rest] if len(notes) > MOST_NOTES_SHOWN else []))
    return workspace is not None


def _show_notes(parent: QWidget, notes: tuple[str, ...]) -> None:
    from builder.app.shell.list_import.review_dialog import show_notes

    show_notes(parent, notes)
