"""What can be done with the documents on the start page, with the questions and messages that it takes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence

from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.requests import CopyArmies, PrintArmies, RankArmies, ShareArmies, SharingWay
from builder.app.shell.workspace import Workspace
from builder.app.ui import dialogs
from builder.app.ui.dialogs import CANCEL
from builder.app.ui.menus import Command, Item, Keys
from builder.app.workspaces.home.model import HomeModel
from builder.english.words import counted
from builder.formats.documents import read_document
from builder.formats.errors import Unreadable, cause_of
from builder.library.documents.index import ListedDocument

Documents = Sequence[ListedDocument]
Key = QKeySequence.StandardKey
MOST_OPENED_UNASKED = 12


def _named(documents: Documents) -> str:
    return f"“{documents[0].summary.name}”" if len(documents) == 1 else counted(len(documents), "document")


def are_readable(documents: Documents) -> bool:
    return bool(documents) and not any(
        each.summary.problem or each.whereabouts == "deleted" for each in documents
    )


def are_own(documents: Documents) -> bool:
    return bool(documents) and all(each.whereabouts in ("folder", "elsewhere") for each in documents)


def are_kept(documents: Documents) -> bool:
    """Whether they can have logbooks."""
    return are_own(documents) and are_readable(documents)


def are_deleted(documents: Documents) -> bool:
    return bool(documents) and all(each.whereabouts == "deleted" for each in documents)


def are_armies(documents: Documents) -> bool:
    return are_readable(documents) and all(each.summary.kind == "army" for each in documents)


def can_rank(documents: Documents) -> bool:
    return len(documents) > 1 and are_armies(documents)


def can_print(documents: Documents) -> bool:
    return are_readable(documents) and len({each.summary.kind for each in documents}) == 1


def _can_rename(documents: Documents) -> bool:
    return len(documents) == 1 and are_kept(documents) and not documents[0].summary.is_imported


class HomeCommands:
    """The commands of the start page. Each takes the documents that it is for."""

    def __init__(self, model: HomeModel, page: Workspace) -> None:
        self._model, self._page, self._shell = model, page, page.shell

    def items(self, subjects: Callable[[], Documents]) -> list[Item]:
        """Every command, for a menu. `subjects` is asked again each time."""

        def command(
            title: str | Callable[[], str],
            run: Callable[[Documents], object],
            allowed: Callable[[Documents], bool],
            icon: str = "",
            keys: Keys = "",
        ) -> Command:
            return Command(title, lambda: run(subjects()), keys, icon, lambda: allowed(subjects()))

        def pin_title() -> str:
            return "Unp&in" if subjects() and all(each.pinned for each in subjects()) else "P&in to the top"

        def delete_title() -> str:
            is_elsewhere = subjects() and all(each.whereabouts == "elsewhere" for each in subjects())
            return "Take off this pag&e" if is_elsewhere else "D&elete"

        def has_logbook(documents: Documents) -> bool:
            return _can_rename(documents) and are_armies(documents)

        return [
            command("&Open", self.open, are_readable, "open"),
            command("&Versions and games…", self.show_logbook, has_logbook, "history"),
            None,
            command(pin_title, self.pin, are_kept, "pin"),
            command("&Tags…", self.tag, are_kept, "tag", "Ctrl+T"),
            command("Re&name…", self.rename, _can_rename, keys="F2"),
            command("&Duplicate", self.duplicate, are_readable, "copy", "Ctrl+Shift+D"),
            None,
            command("&Rank in the lab", self.rank, can_rank, "lab", "Ctrl+L"),
            command("&Print or save PDF…", self.print, can_print, "print", Key.Print),
            command("&Copy as text", self.copy_as_text, are_armies, "paste"),
            command("Copy as a pict&ure", partial(self.share, "copied picture"), are_armies, "picture"),
            command("Save as a page for a p&hone…", partial(self.share, "page"), are_armies),
            command("&Send as files…", self.send, are_readable, "export"),
            command("Show its &folder", self.show_folder, lambda some: len(some) == 1 and are_own(some)),
            None,
            command(delete_title, self.delete, are_own, "trash"),
            command("Put &back", self.put_back, are_deleted, "undo"),
            command("Delete for &good…", self.erase, are_deleted),
        ]

    def possible_items(self, documents: Documents) -> list[Item]:
        items = self.items(lambda: documents)
        return [each for each in items if not isinstance(each, Command) or not each.enabled or each.enabled()]

    @contextmanager
    def _attempt(self, failure: str) -> Iterator[None]:
        try:
            with self._model.folder.many_changes():
                yield
        except (OSError, Unreadable) as error:
            dialogs.tell(self._page, failure, cause_of(error))
        self._model.rescan()

    def _tab_of(self, document: ListedDocument) -> DocumentWorkspace[Any] | None:
        return next((tab for tab in open_documents(self._shell) if tab.path == document.path), None)

    def open(self, documents: Documents) -> None:
        if are_deleted(documents):
            headline = f"Put {_named(documents)} back among your lists?"
            if dialogs.ask(self._page, headline, "", "Put back", CANCEL, glyph="undo") != CANCEL:
                self.put_back(documents)
        elif len(documents) <= MOST_OPENED_UNASKED or self._is_sure_of_opening(documents):
            self._model.choose_none()
            self._shell.open_paths([each.path for each in documents])

    def _is_sure_of_opening(self, documents: Documents) -> bool:
        headline = f"Open {_named(documents)}, each in a tab?"
        return dialogs.ask(self._page, headline, "That may take a while.", "Open", CANCEL) != CANCEL

    def show_logbook(self, documents: Documents) -> None:
        from builder.app.workspaces.home.dialogs.logbook import show_logbook

        with self._attempt(f"{_named(documents)} cannot be shown."):
            show_logbook(self._shell, documents[0].path)

    def pin(self, documents: Documents) -> None:
        on = not all(each.pinned for each in documents)
        with self._attempt("The pin could not be saved."):
            for each in documents:
                self._model.pin(each, on=on)

    def tag(self, documents: Documents) -> None:
        from builder.app.workspaces.home.dialogs.naming import ask_for_tags

        shared = [tag for tag in documents[0].tags if all(tag in each.tags for each in documents)]
        if (tags := ask_for_tags(self._page, _named(documents), shared, self._model.tags)) is not None:
            with self._attempt("The tags could not be saved."):
                for each in documents:
                    self._model.retag(each, tags, set(shared) - set(tags))

    def rename(self, documents: Documents) -> None:
        from builder.app.workspaces.home.dialogs.naming import ask_for_name

        (document,) = documents
        name = ask_for_name(self._page, document.summary.name)
        if name and name != document.summary.name:
            with self._attempt(f"{_named(documents)} could not be renamed."):
                tab = self._tab_of(document)
                is_in_step = tab is not None and tab.is_file_unchanged
                self._model.rename(document, name)
                if tab and is_in_step:
                    tab.take_saved_name(name)

    def duplicate(self, documents: Documents) -> None:
        with self._attempt("The copy could not be made."):
            for each in documents:
                self._model.duplicate(each)
            self._page.say(f"Made a copy of {_named(documents)} in My lists")

    def rank(self, documents: Documents) -> None:
        self._shell.request(RankArmies(tuple(each.path for each in documents)))

    def copy_as_text(self, documents: Documents) -> None:
        self._shell.request(CopyArmies(tuple(each.path for each in documents)))

    def share(self, way: SharingWay, documents: Documents) -> None:
        self._shell.request(ShareArmies(tuple(each.path for each in documents), way))

    def print(self, documents: Documents) -> None:
        if are_armies(documents):
            self._shell.request(PrintArmies(tuple(each.path for each in documents)))
            return
        from builder.app.shell.print_preview.dialog import Values, show_preview
        from builder.printing.documents import documents_html
        from builder.printing.options import PrintOptions

        catalogue, collection = self._page.session.catalogue, self._page.session.collection
        with self._attempt(f"{_named(documents)} cannot be printed."):
            read = [with_name(read_document(d.path, catalogue).document, d.summary.name) for d in documents]

            def html(values: Values) -> str:
                return documents_html(read, catalogue, PrintOptions(**values), collection)

            titles = {"scenario": "Scenario sheets", "campaign": "Campaign booklets"}
            title = titles.get(documents[0].summary.kind, "Battle reports")
            show_preview(
                self._page, title, html, stem=lambda _: title if read[1:] else documents[0].summary.name
            )

    def send(self, documents: Documents) -> None:
        if into := dialogs.choose_folder(self._page, "Choose a folder for the copies"):
            with self._attempt("The copies could not all be saved."):
                for each in documents:
                    self._model.send(each, into)
                text = f"Saved {_named(documents)} in {into}, with any packs and rules that are needed."
                self._page.notify("sent", text, ("Show the folder", partial(dialogs.show_folder, into)))

    def show_folder(self, documents: Documents) -> None:
        dialogs.show_folder(documents[0].path.parent)

    def delete(self, documents: Documents) -> None:
        """Asks nothing, since it can be undone, unless an open tab has changes to lose."""
        going = []
        for each in documents:
            if each.whereabouts == "folder" and (tab := self._tab_of(each)):
                self._shell.close_tab(tab)
                self._shell.bring_forward(self._page)
                # Saving it on the way out may have renamed its file.
                if tab.path and not each.path.exists() and self._model.folder.holds(tab.path):
                    each = each._replace(file=str(tab.path))
                if tab in self._shell.workspaces():
                    continue
            going.append(each)
        gone: dict[Path, Path] = {}
        with self._attempt("It could not be deleted."):
            self._model.delete(going, gone)
        if done := [each for each in going if each.path in gone]:
            text = f"Deleted {_named(done)}."
            if all(each.whereabouts == "elsewhere" for each in done):
                text = f"Took {_named(done)} off this page. No file was deleted."
            elif any(each.whereabouts == "elsewhere" for each in done):
                text += " Files outside the lists folder were only taken off this page."
            self._page.notify("deleted", text, ("Undo", partial(self._put_back, list(gone.values()))))

    def put_back(self, documents: Documents) -> None:
        self._put_back([each.path for each in documents])

    def _put_back(self, paths: list[Path]) -> None:
        self._page.dismiss("deleted")
        with self._attempt("It could not be put back."):
            self._model.put_back(paths)

    def erase(self, documents: Documents) -> None:
        headline = f"Delete {_named(documents)} for good?"
        detail = "Any versions and games go too. This cannot be undone."
        if dialogs.confirm_loss(self._page, headline, detail, "Delete for good", "trash"):
            self._page.dismiss("deleted")
            with self._attempt("It could not be deleted."):
                for each in documents:
                    self._model.folder.erase(each.path)

    def choose_lists_folder(self) -> None:
        from builder.app.workspaces.home.dialogs.lists_folder import ListsFolderDialog

        with dialogs.disposing(ListsFolderDialog(self._page, self._page.session)) as dialog:
            dialog.exec()
        self._model.rescan()
