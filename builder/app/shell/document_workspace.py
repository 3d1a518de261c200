"""The base of every workspace that edits a document: undo, saving, outside changes and recovery.

A subclass sets `kind`, passes its `DocumentModel` to `__init__`, and builds its panels into `self.body`. It
may extend `menus`, set `exports`, override `print_preview` and put `header_buttons()` in its header.
"""

import hashlib
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton

from builder.app.shell.autosave import Autosave, DraftFile, UnsavedWork
from builder.app.shell.document_model import DocumentModel, with_name
from builder.app.shell.registry import DocumentCommand, call
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui import dialogs
from builder.app.ui.dialogs import CANCEL, ask
from builder.app.ui.menus import Command, Item, Menus, StandardMenu
from builder.app.ui.pending_input import commit_pending_input, has_pending_input
from builder.app.ui.undo import undo_commands
from builder.app.ui.widgets import button, delayed
from builder.formats.documents import read_document, write_document
from builder.formats.errors import Unreadable, cause_of
from builder.formats.reading import read_bytes
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.packs.pairing import catalogue_for

D = TypeVar("D", bound=Frozen)
Key = QKeySequence.StandardKey
# Another program may write a file in several steps.
SETTLE_DELAY_MS = 150


def fingerprint(path: Path) -> str | None:
    """Of a file's content; None if it cannot be read."""
    try:
        return hashlib.sha256(read_bytes(path)).hexdigest()
    except Unreadable:
        return None


class DocumentWorkspace(Workspace, Generic[D]):
    """A tab that edits one document of its `kind`."""

    kind: ClassVar[str]
    # The endings that `write_document` can export this kind to, with their names.
    exports: ClassVar[dict[str, str]] = {}

    def __init__(self, window: Shell, model: DocumentModel[D]) -> None:
        super().__init__(window)
        self.document_model = model
        self.document_model.setParent(self)
        self.document_model.changed.connect(self.refresh)
        self.document_model.announced.connect(self.say)
        self.history = self.document_model.history
        self.autosave = Autosave(self, self.session.library.folder, self._unsaved_work)
        self.autosave.failed.connect(self._warn_of_draft)
        self._fingerprint: str | None = None
        # The example that it began as, if it has no file of its own.
        self.example: Path | None = None
        # While the document is part of another, as a chapter is, this saves it there in place of `save`.
        self.save_in_owner: Callable[[], bool] | None = None
        self._saved_title = ""
        self.session.files_moved.connect(self.follow_moves)
        self._watcher = QFileSystemWatcher(self)
        self._settle_timer = delayed(self, SETTLE_DELAY_MS, self._check_file)
        self._watcher.fileChanged.connect(self._file_touched)
        self.history.indexChanged.connect(self._history_moved)
        self.history.cleanChanged.connect(self._history_moved)

    def refresh(self) -> None:
        """Shows `self.document`, after every edit, undo and change of catalogue or settings.

        A workspace whose panels follow its model need not have this.
        """

    def print_preview(self) -> None:
        """Override this, with `show_preview`, to get File > Print."""
        raise NotImplementedError

    def catalogue_changed(self) -> None:
        self.refresh()

    def settings_changed(self) -> None:
        self.refresh()

    @property
    def catalogue(self) -> Catalogue:
        """The document's own data."""
        return catalogue_for(self.document, self.session.catalogue)

    @property
    def document(self) -> D:
        return self.document_model.document

    @property
    def path(self) -> Path | None:
        return self.document_model.path

    @property
    def title(self) -> str:
        return self.document_model.title

    @property
    def named(self) -> D:
        return with_name(self.document, self.title)

    @property
    def modified(self) -> bool:
        return not self.history.isClean() or has_pending_input(self)

    # Editing

    def edit(self, what: str, document: D, merge: Hashable | None = None) -> None:
        self.document_model.edit(what, document, merge)

    def mark_modified(self) -> None:
        """Notes a change that is not in the undo history."""
        if self.history.isClean():
            self.history.resetClean()
        self.autosave.schedule()

    def _history_moved(self) -> None:
        self.autosave.schedule()
        self.state_changed.emit()

    # Saving

    def set_path(self, path: Path, known: str | None) -> None:
        """Ties the tab to a file. `known` is the fingerprint of the content there that the user has seen."""
        self.document_model.path, self._fingerprint = path, known
        if self.history.isClean():
            self._saved_title = self.title
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if path.exists():
            self._watcher.addPath(str(path))
        self.state_changed.emit()

    def save(self) -> bool:
        """Asks nothing unless work would be lost. A new document goes in the lists folder."""
        if self.save_in_owner and self.path is None:
            commit_pending_input()
            return self.save_in_owner()
        folder = self.session.lists_folder
        if self.path is None or (folder.holds(self.path) and not self.path.parent.is_dir()):
            return self._save_as_new()
        if self.path.exists() and not self.is_file_unchanged:
            headline = f"{self.path.name} has been changed outside this window."
            detail = "Saving over it would lose those changes."
            answer = ask(self, headline, detail, "Save as…", "Overwrite", CANCEL)
            if answer != "Overwrite":
                return answer != CANCEL and self.save_as()
        commit_pending_input()
        is_renamed = self._saved_title not in ("", self.title)
        if not self.save_to(self.path):
            return False
        if is_renamed and folder.holds(self.path):
            # The work is safe under the old name.
            with suppress(OSError):
                self.session.follow_moves({self.path: folder.rename(self.path, self.title, self.kind)})
                self.say("Saved in My lists")
        return True

    @property
    def is_file_unchanged(self) -> bool:
        """Whether its file still holds what was last opened or saved here."""
        return self.path is not None and fingerprint(self.path) == self._fingerprint

    def _save_as_new(self) -> bool:
        commit_pending_input()
        self.session.refresh_settings()
        folder = self.session.lists_folder
        try:
            path = folder.add(self.title, self.kind, self.write_file)
        except OSError as error:
            detail = f"{cause_of(error)} Your work is still open here."
            answer = ask(self, f"“{self.title}” could not be saved in My lists.", detail, "Save as…", CANCEL)
            return answer != CANCEL and self.save_as()
        self._mark_saved(path)
        if folder.is_away:
            self.notify(
                "file", f"{folder.chosen} cannot be found, so this is saved on this computer for now."
            )
        return True

    def save_as(self) -> bool:
        kinds = {f".{self.kind}.json": self.kind.capitalize()}
        beside = self.path.parent if self.path and not self.session.lists_folder.holds(self.path) else None
        path = dialogs.choose_save_path(self, "Save as", self.title, kinds, beside)
        return path is not None and self.save_to(path.resolve())

    def save_to(self, path: Path) -> bool:
        if not self._write(path):
            return False
        self._mark_saved(path)
        return True

    def _mark_saved(self, path: Path) -> None:
        self.history.setClean()
        self.set_path(path, fingerprint(path))
        self.save_draft()
        self.dismiss("file")
        self.dismiss("draft")
        self.session.add_recent_file(path)
        self.say("Saved in My lists" if self.session.lists_folder.holds(path) else f"Saved {path}")

    def export(self) -> None:
        path = dialogs.choose_save_path(self, "Export", self.title, self.exports)
        if path and self._write(path):
            self.say(f"Exported {path}")

    def _write(self, path: Path) -> bool:
        commit_pending_input()
        return dialogs.try_to_write(self, path, lambda: self.write_file(path))

    def write_file(self, path: Path) -> None:
        """Saves or exports the document, by the file's ending. Raises `OSError`."""
        write_document(path, self.document, self.catalogue)

    def duplicate(self) -> None:
        named = "name" in type(self.document).model_fields
        copy = self.document.but(name=f"{self.title[:190]} (copy)") if named else self.document
        self.shell.open_document(copy, unsaved=True)

    def may_close(self) -> bool:
        if not self.modified:
            return True
        self.shell.bring_forward(self)
        headline = f"Save the changes to “{self.title}”?"
        answer = ask(self, headline, "They will be lost otherwise.", "Save", "Discard", CANCEL, glyph="save")
        return answer == "Discard" or (answer == "Save" and self.save())

    def closed(self) -> None:
        self.history.blockSignals(True)
        self._settle_timer.stop()
        self.autosave.discard()

    # Changes from outside

    def follow_moves(self, moves: Mapping[Path, Path]) -> None:
        if self.path and self.path in moves:
            self.set_path(moves[self.path], self._fingerprint)
            self.autosave.schedule()

    def take_saved_name(self, name: str) -> None:
        """Follows a renaming that the app has made in its file, and keeps any unsaved changes."""
        was_saved = not self.modified
        if "name" in type(self.document).model_fields:
            self.edit("name", self.document.but(name=name))
        if was_saved:
            self.history.setClean()
        if self.path:
            self.set_path(self.path, fingerprint(self.path))

    def _file_touched(self) -> None:
        self._settle_timer.start()

    def _check_file(self) -> None:
        if self.path is None:
            return
        # Replacing a file ends the watch on it.
        self.set_path(self.path, self._fingerprint)
        now = fingerprint(self.path)
        if now == self._fingerprint:
            return
        # What is shown is no longer on disk anywhere.
        self.history.resetClean()
        if now is None:
            self.notify("file", f"{self.path.name} has been moved or deleted.", ("Save it again", self.save))
        else:
            text = f"{self.path.name} has been changed outside this window."
            self.notify("file", text, ("Load that version", self.reload), ("Save mine as…", self.save_as))

    def reload(self) -> None:
        """Takes the file's content as an edit, so that it can be undone."""
        if self.path is None:
            return
        known = fingerprint(self.path)
        try:
            document = read_document(self.path, self.catalogue).document
        except Unreadable as error:
            dialogs.tell(self, f"{self.path.name} cannot be loaded.", str(error))
            return
        if not isinstance(document, type(self.document)):
            dialogs.tell(self, f"{self.path.name} now holds another kind of document.")
            return
        self.edit("Load from file", document)
        self.history.setClean()
        self.set_path(self.path, known)

    # Autosave

    def snapshot(self) -> Callable[[], D]:
        """A function that gives the document as it is now. It runs on the autosave thread."""
        document = self.document
        return lambda: document

    def save_draft(self) -> None:
        commit_pending_input()
        self.autosave.save_now()

    def _unsaved_work(self) -> UnsavedWork | None:
        return UnsavedWork(self.snapshot(), self.path, self._fingerprint) if self.modified else None

    def _warn_of_draft(self, error: OSError) -> None:
        # The draft's own name would mean nothing to a player.
        cause = cause_of(error).removesuffix(".")
        self.notify("draft", f"Unsaved work cannot be kept safe from a crash ({cause}). Save it soon.")

    def resume_draft(self, draft: DraftFile, path: Path | None, known: str | None) -> None:
        """Carries on with recovered work, which began from the file at `path` with that fingerprint."""
        self.autosave.draft = draft
        if path:
            self.set_path(path, known)
        self.history.resetClean()
        self.notify("file", "This unsaved work was recovered after the app stopped.", ("Save", self.save))

    # Commands

    def header_buttons(self) -> list[QPushButton]:
        """What other workspaces offer to do with this kind of document."""
        return [
            button(each.title, self._runner(each), glyph=each.icon, hint=each.hint, keys=each.keys)
            for each in self.shell.registry.document_commands(self.kind)
            if each.has_button
        ]

    def _runner(self, command: DocumentCommand) -> Callable[[], object]:
        return partial(call, command.run, self.shell, self)

    def menus(self) -> Menus:
        file: list[Item] = [
            Command("&Save", self.save, Key.Save, "save"),
            Command("Save &as…", self.save_as, "Ctrl+Shift+S"),
            Command("&Duplicate", self.duplicate, "Ctrl+Shift+D", "copy"),
        ]
        if self.exports:
            file.append(Command("&Export…", self.export, "Ctrl+E", "export"))
        menus: Menus = {
            StandardMenu.FILE: file,
            StandardMenu.EDIT: [*undo_commands(self.history), None],
            StandardMenu.TOOLS: [],
        }
        for each in self.shell.registry.document_commands(self.kind):
            entry = Command(each.in_menu or each.title, self._runner(each), each.keys, each.icon)
            menus.setdefault(each.menu, []).append(entry)
        if type(self).print_preview is not DocumentWorkspace.print_preview:
            file.append(Command("&Print or save PDF…", self.print_preview, Key.Print, "print"))
        return menus


def open_documents(shell: Shell, kind: str = "") -> list[DocumentWorkspace[Any]]:
    """The tabs that hold a document, or one of that kind."""
    return [tab for tab in shell.workspaces(DocumentWorkspace) if kind in ("", tab.kind)]
