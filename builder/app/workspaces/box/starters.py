"""The ways into Match my box."""

from builder.app.shell.workspace import Shell
from builder.app.workspaces.box.workspace import BoxWorkspace
from builder.box.box_file import BoxFile


def open_box_pass(window: Shell) -> BoxWorkspace:
    """Brings the window's one pass to the front, where it was left."""
    workspace = next(iter(window.workspaces(BoxWorkspace)), None) or window.add(BoxWorkspace(window))
    window.bring_forward(workspace)
    return workspace


def import_box_file(window: Shell, file: BoxFile) -> None:
    open_box_pass(window).offer_import(file)
