"""Plugin manifests: what each workspace adds to the window.

A manifest is imported at launch, so it imports no code of its workspace. It points at that code with
"module:name" strings, which are imported on first use. Nothing but a manifest holds such a string.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from builder.app.shell.requests import Request
from builder.app.ui.menus import StandardMenu


def call(target: str, *arguments: object) -> Any:
    """Imports what a manifest names, and calls it."""
    return resolve_name(target)(*arguments)


@dataclass(frozen=True)
class Starter:
    """A button on the start page. `run` names a function of the shell."""

    title: str
    hint: str
    icon: str
    run: str
    keys: str = ""
    # One of the few ways to begin that a newcomer is shown.
    is_first_step: bool = False


@dataclass(frozen=True)
class DocumentCommand:
    """Something to do with an open document of one of `kinds`: a menu entry and a button in its header.

    `run` names a function of the shell and the document's workspace.
    """

    title: str
    hint: str
    icon: str
    run: str
    kinds: tuple[str, ...]
    keys: str = ""
    # Its words in the menu, where the button's are too short.
    in_menu: str = ""
    menu: StandardMenu = StandardMenu.TOOLS
    has_button: bool = True


@dataclass(frozen=True)
class MenuEntry:
    """An entry that is in its menu whichever tab is in front. `run` names a function of the shell."""

    title: str
    icon: str
    run: str
    keys: str = ""
    menu: StandardMenu = StandardMenu.TOOLS


@dataclass(frozen=True)
class Plugin:
    """One workspace's manifest."""

    # The kind of document that it opens, if any.
    kind: str = ""
    icon: str = "file"
    # The `DocumentWorkspace` class for that kind.
    workspace: str = ""
    # For a kind that gets no tab: a function of the shell and an opened document.
    importer: str = ""
    # A function of a QPainter, a QRectF, a document and the session. It paints the document's picture for the
    # start page.
    thumbnail: str = ""
    # The `Workspace` class of the first tab. One plugin has it.
    start_page: str = ""
    # For a tab with no document, by the name of its class: a function of the shell that opens it at a launch.
    reopeners: Mapping[str, str] = field(default_factory=dict)
    # These are also in File > New.
    starters: tuple[Starter, ...] = ()
    # These come after "Open a file" on the start page.
    shortcuts: tuple[Starter, ...] = ()
    document_commands: tuple[DocumentCommand, ...] = ()
    menu_entries: tuple[MenuEntry, ...] = ()
    # For each request that it serves, a function of the shell and the request's fields.
    handlers: Mapping[type[Request], str] = field(default_factory=dict)

    def targets(self) -> Iterator[str]:
        """Every "module:name" string in it."""
        yield from filter(None, (self.workspace, self.importer, self.thumbnail, self.start_page))
        yield from self.reopeners.values()
        for entries in (self.starters, self.shortcuts, self.document_commands, self.menu_entries):
            yield from (entry.run for entry in entries)
        yield from self.handlers.values()


class Registry:
    """The plugins of one window, in the order of their tiles and menu entries."""

    def __init__(self, *plugins: Plugin) -> None:
        self.plugins = plugins

    def plugin_for(self, kind: str) -> Plugin | None:
        return next((plugin for plugin in self.plugins if plugin.kind == kind), None)

    @property
    def start_page(self) -> str:
        return next(plugin.start_page for plugin in self.plugins if plugin.start_page)

    def reopener_for(self, class_name: str) -> str:
        return next((p.reopeners[class_name] for p in self.plugins if class_name in p.reopeners), "")

    def starters(self) -> list[Starter]:
        return [starter for plugin in self.plugins for starter in plugin.starters]

    def shortcuts(self) -> list[Starter]:
        return [shortcut for plugin in self.plugins for shortcut in plugin.shortcuts]

    def document_commands(self, kind: str) -> list[DocumentCommand]:
        return [each for plugin in self.plugins for each in plugin.document_commands if kind in each.kinds]

    def menu_entries(self, menu: StandardMenu) -> list[MenuEntry]:
        return [entry for plugin in self.plugins for entry in plugin.menu_entries if entry.menu is menu]

    def handler_for(self, request: Request) -> str:
        for plugin in self.plugins:
            if type(request) in plugin.handlers:
                return plugin.handlers[type(request)]
        raise LookupError(f"no plugin serves {type(request).__name__}")
