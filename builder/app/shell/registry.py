"""The workspaces that the app has.

A plugin module is imported at launch, so it imports nothing but this one: it points at its code with
"module:name" strings, which are imported on first use.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

# With the page of the manual that F1 opens in its tabs.
MODULES = {
    "builder.app.workspaces.army.plugin": "armies",
    "builder.app.workspaces.table.plugin": "battles",
    "builder.app.workspaces.designer.plugin": "scenarios",
    "builder.app.workspaces.lab.plugin": "lab",
    "builder.app.workspaces.workshop.plugin": "workshop",
}


@dataclass(frozen=True)
class Starter:
    """A tile on the start page and an entry in File > New. `run` names a function of the main window."""

    title: str
    hint: str
    icon: str
    run: str
    keys: str = ""


@dataclass(frozen=True)
class Verb:
    """Something to do with an open document of one of `kinds`: a button in its header and an entry in Tools.

    `run` names a function of the main window and the document's workspace.
    """

    title: str
    hint: str
    icon: str
    run: str
    kinds: tuple[str, ...]
    keys: str = ""
    # Its words in the menu, where the button's are too short.
    in_menu: str = ""


@dataclass(frozen=True)
class Tool:
    """An entry in Tools that needs no document. `run` names a function of the main window."""

    title: str
    icon: str
    run: str
    keys: str = ""


@dataclass(frozen=True)
class Plugin:
    """`workspace` names the `DocumentWorkspace` class that opens documents whose `kind` is this one's.

    `thumbnail` names a function of a QPainter, a QRectF, such a document and the session. It paints the
    document's picture for the start page, and returns a line that describes it.

    A kind with no workspace names an `importer`: a function of the main window and an opened document.
    """

    kind: str = ""
    icon: str = "file"
    workspace: str = ""
    importer: str = ""
    thumbnail: str = ""
    starters: tuple[Starter, ...] = ()
    verbs: tuple[Verb, ...] = ()
    tools: tuple[Tool, ...] = ()


@cache
def plugins() -> list[Plugin]:
    return [import_module(module).PLUGIN for module in MODULES]


def plugin_for(kind: str) -> Plugin | None:
    return next((plugin for plugin in plugins() if plugin.kind == kind), None)


def manual_page(workspace: type) -> str | None:
    return MODULES.get(f"{workspace.__module__.rpartition('.')[0]}.plugin")


def starters() -> list[Starter]:
    return [starter for plugin in plugins() for starter in plugin.starters]


def verbs_for(kind: str) -> list[Verb]:
    return [verb for plugin in plugins() for verb in plugin.verbs if kind in verb.kinds]
