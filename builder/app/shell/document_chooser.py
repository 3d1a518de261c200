"""The army chooser, which chooses scenarios too: from open tabs, files, a copied list or the examples."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.opening import read_as
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.menus import Command, Item, Submenu
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import literal
from builder.formats.documents import read_data, read_document, title_of
from builder.formats.errors import Unreadable
from builder.formats.json.documents import kind_of
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.scenario import Scenario

if TYPE_CHECKING:
    from builder.model.campaign import Campaign

D = TypeVar("D", bound="Army | Scenario | Campaign")
MOST_FROM_MY_LISTS = 20


class DocumentChoice(NamedTuple, Generic[D]):
    """One army or scenario on offer. Its document always has a name."""

    # The same for as long as the tab or file is there, however the document is edited.
    key: str
    # For a list: its name, and where it comes from.
    title: str
    document: D
    tab: DocumentWorkspace[D] | None = None
    path: Path | None = None
    is_example: bool = False
    # Its name in the logbook of `path`, if it is a kept version of that list.
    version: str = ""


def tab_key(tab: DocumentWorkspace[Any]) -> str:
    return f"tab {id(tab)}"


class DocumentChooser(Generic[D]):
    """The documents of one kind that the player can pick from, and the ways to add more."""

    def __init__(
        self,
        session: AppSession,
        model: type[D],
        open_tabs: Callable[[], Sequence[DocumentWorkspace[D]]] = tuple,
    ) -> None:
        self._session, self._open_tabs, self._kind = session, open_tabs, kind_of(model)
        self._model: type[D] = model
        self._added: dict[Path, DocumentChoice[D]] = {}
        self._copied: list[DocumentChoice[D]] = []

    @classmethod
    def of(cls, shell: Shell, model: type[D]) -> "DocumentChooser[D]":
        """Over that window's tabs."""
        return cls(shell.session, model, partial(open_documents, shell, kind_of(model)))

    def choices(self) -> list[DocumentChoice[D]]:
        """The player's own first."""
        return [*self.tabs(), *self.files(), *self._copied, *self.examples]

    def tabs(self) -> list[DocumentChoice[D]]:
        return [self._tab_choice(tab) for tab in self._open_tabs()]

    def files(self) -> list[DocumentChoice[D]]:
        """Added, recent and lately saved files, as they are now. One in a tab is here once the two differ."""
        recent = [Path(name) for name in self._session.settings.recent]
        recent += self._session.lists_folder.latest(self._kind, MOST_FROM_MY_LISTS)
        # Battles and packs can be large, and say what they are in their names.
        wanted = [path for path in recent if Path(path.stem).suffix in ("", f".{self._kind}")]
        read = self._read_quietly(dict.fromkeys([*self._added, *wanted]))
        files = self._added | {choice.path: choice for choice in read if choice.path}
        return [choice for choice in files.values() if self._tab_showing(choice) is None]

    @cached_property
    def examples(self) -> list[DocumentChoice[D]]:
        return self._read_quietly(example_files(self._kind), is_example=True)

    def add_files(self, parent: QWidget) -> list[DocumentChoice[D]]:
        """Asks for files, and gives those that could be read."""
        mine = self._session.lists_folder.chosen
        paths = dialogs.choose_files(
            parent, f"Add {self._kind} files", folder=mine if mine.is_dir() else None
        )
        return self.add_paths(parent, paths)

    def add_paths(self, parent: QWidget, paths: Iterable[Path]) -> list[DocumentChoice[D]]:
        """Gives those that could be read, and tells the player of the others."""
        added = []
        for path in map(Path.resolve, paths):
            read = partial(read_document, path, self._session.catalogue)
            if document := read_as(self._model, parent, path.name, read):
                self._added[path] = choice = self._file_choice(path, document)
                tab = self._tab_showing(choice)
                added.append(self._tab_choice(tab) if tab else choice)
        return added

    def add_copied(self, parent: QWidget) -> list[DocumentChoice[D]]:
        """Reads the clipboard, and gives its document if it could be read."""
        data = QGuiApplication.clipboard().text().encode(errors="replace")
        read = partial(read_data, data, self._session.catalogue)
        if (document := read_as(self._model, parent, "The copied list", read)) is None:
            return []
        document = with_name(document, "Copied list")
        self._copied.append(DocumentChoice(f"copy {len(self._copied)}", document.name, document))
        return self._copied[-1:]

    def menu(self, parent: QWidget, take: Callable[[D], object]) -> list[Item]:
        """Every way to choose, as a menu's entries. `take` is given each chosen document."""

        def entries(choices: list[DocumentChoice[D]], icon: str = "") -> list[Item]:
            return [Command(_menu_title(c), partial(take, c.document), icon=icon) for c in choices]

        def add(ask: Callable[[QWidget], list[DocumentChoice[D]]]) -> None:
            for choice in ask(parent):
                take(choice.document)

        is_army = self._model is Army
        pasting = Command("From a copied list", partial(add, self.add_copied), icon="paste")
        return [
            *entries(self.tabs(), "army" if is_army else "map"),
            Command("From a file…", partial(add, self.add_files), icon="open"),
            *([pasting] if is_army else []),
            Submenu("A recent file", entries(self.files())),
            Submenu("An example", entries(self.examples)),
        ]

    def _tab_showing(self, choice: DocumentChoice[D]) -> DocumentWorkspace[D] | None:
        same = (tab for tab in self._open_tabs() if (tab.path, tab.named) == (choice.path, choice.document))
        return next(same, None)

    def _read_quietly(self, paths: Iterable[Path], *, is_example: bool = False) -> list[DocumentChoice[D]]:
        found = []
        for path in paths:
            # A recent file may have been moved since. Opening it says so.
            with suppress(Unreadable):
                document = read_document(path, self._session.catalogue).document
                if isinstance(document, self._model):
                    found.append(self._file_choice(path, document, is_example=is_example))
        return found

    def _tab_choice(self, tab: DocumentWorkspace[D]) -> DocumentChoice[D]:
        return DocumentChoice(tab_key(tab), f"{tab.title} (open tab)", tab.named, tab)

    def _file_choice(self, path: Path, document: D, *, is_example: bool = False) -> DocumentChoice[D]:
        document = with_name(document, title_of(path))
        if is_example:
            return DocumentChoice(f"example {path}", document.name, document, path=path, is_example=True)
        return DocumentChoice(f"file {path}", f"{document.name} (file)", document, path=path)


def _menu_title(choice: DocumentChoice[Any]) -> str:
    """An example army's file is named after its race, which its own name may not tell."""
    if choice.is_example and choice.path and isinstance(choice.document, Army):
        return literal(f"{title_of(choice.path).replace('-', ' ').title()}: {choice.document.name}")
    return literal(choice.document.name)
