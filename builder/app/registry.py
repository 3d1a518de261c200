"""The workspaces that the app has.

To add one, make a package under `builder/app/` with a `plugin.py` that defines `PLUGIN`, and name that module
in `MODULES`. A plugin module is imported at launch, so it imports nothing but this one: it points at its code
with "module:name" strings, which are imported on first use. `builder/app/army/plugin.py` is an example, and
`builder.app.document` says what a workspace has to provide. The rest of the kit, under `builder.app`:

- `workspace`: a tab with no document, its `menus`, and `notify` and `say`. `session`: catalogue and settings.
- `widgets`, `menus`, `dialogs`, `icons`, `theme`: layouts, text that stays text, questions, colours.
- `pictures`, `painting`, `shelf`: cached faces, shared strokes, and a row of disks or cards to pick or drag.
- `keywords.RulesText`, `jobs.Job` and `JobBar`, `preview.show_preview`, `opening.read_as`.

Tests get the `window` fixture, and drive it with `tests/app/driving.py`.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

# With the page of the manual that F1 opens in its tabs.
MODULES = {
    "builder.app.army.plugin": "armies",
    "builder.app.table.plugin": "battles",
    "builder.app.designer.plugin": "scenarios",
    "builder.app.lab.plugin": "lab",
    "builder.app.workshop.plugin": "workshop",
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
