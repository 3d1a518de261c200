"""What the start page adds to the app."""

from builder.app.shell.registry import DocumentCommand, Plugin
from builder.app.shell.requests import GoBackToVersion
from builder.app.ui.menus import StandardMenu

_HERE = "builder.app.workspaces.home"

PLUGIN = Plugin(
    start_page=f"{_HERE}.workspace:HomeWorkspace",
    document_commands=(
        DocumentCommand(
            "Versions",
            "Keep this list as it is, compare and rank its versions, and note real games",
            "history",
            f"{_HERE}.dialogs.logbook:show_logbook_of_tab",
            ("army",),
            "Ctrl+Shift+H",
            "&Versions and games…",
            StandardMenu.FILE,
        ),
    ),
    handlers={GoBackToVersion: f"{_HERE}.dialogs.logbook:go_back_to_version"},
)
