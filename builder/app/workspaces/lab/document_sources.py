"""The armies or scenarios that the lab can be given: open tabs, the user's files, and the examples."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from builder.app.shell import opening
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.formats.documents import read_document
from builder.formats.errors import Unreadable
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.scenario import Scenario

D = TypeVar("D", bound=Army | Scenario)


class Offer(NamedTuple, Generic[D]):
    """`key` stays the same while the document is edited. Most have either a `tab` or a `path`."""

    key: str
    title: str
    document: D
    tab: DocumentWorkspace[D] | None = None
    path: Path | None = None
    example: bool = False


def key_of(tab: DocumentWorkspace[Any]) -> str:
    return f"tab {id(tab)}"


class Stock(Generic[D]):
    def __init__(self, window: Shell, model: type[D], kind: str) -> None:
        self._window, self._kind = window, kind
        self._model: type[D] = model
        self._added: dict[Path, Offer[D]] = {}
        self._examples: list[Offer[D]] = self._read(example_files(kind), example=True)

    def offers(self) -> list[Offer[D]]:
        """A file that is open in a tab is offered too once the two differ."""
        tabs = open_documents(self._window, self._kind)
        held = {(tab.path, tab.document) for tab in tabs}
        recent = [Path(name) for name in self._window.session.settings.recent]
        # Battles and packs can be large, and say what they are in their names.
        wanted = [path for path in recent if Path(path.stem).suffix in ("", f".{self._kind}")]
        files = self._added | {
            offer.path: offer for offer in self._read([*self._added, *wanted]) if offer.path
        }
        return [
            *(Offer(key_of(tab), f"{tab.title} (open tab)", tab.named, tab) for tab in tabs),
            *(offer for offer in files.values() if (offer.path, offer.document) not in held),
            *self._examples,
        ]

    def add_files(self, parent: QWidget) -> list[str]:
        """Asks for files, and gives the keys of those that could be read."""
        keys, catalogue = [], self._window.session.catalogue
        for path in map(Path.resolve, dialogs.choose_files(parent, f"Add {self._kind} files")):
            if document := opening.read_as(
                self._model, parent, path.name, partial(read_document, path, catalogue)
            ):
                self._added[path] = self._offer(path, document, example=False)
                tab = next(
                    (t for t in open_documents(self._window) if (t.path, t.document) == (path, document)),
                    None,
                )
                keys.append(key_of(tab) if tab else self._added[path].key)
        return keys

    def _read(self, paths: list[Path], *, example: bool = False) -> list[Offer[D]]:
        found = []
        for path in paths:
            # A recent file may have been moved since. Opening it says so.
            with suppress(Unreadable):
                document = read_document(path, self._window.session.catalogue).document
                if isinstance(document, self._model):
                    found.append(self._offer(path, document, example=example))
        return found

    def _offer(self, path: Path, document: D, *, example: bool) -> Offer[D]:
        title = document.name.strip() or path.name
        return Offer(
            f"{example} {path}", title if example else f"{title} (file)", document, None, path, example
        )
