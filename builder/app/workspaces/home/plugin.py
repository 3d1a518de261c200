"""What the start page adds to the app."""

from builder.app.shell.registry import DocumentCommand, Plugin
from builder.app.ui.menus import StandardMenu

_HERE = "builder.app.workspaces.home"

PLUGIN = Plugin(
    start_page=f"{_HERE}.workspace:HomeWorkspace",
    document_commands=(
        DocumentCommand(
            "&Versions and games…",
            "",
            "history",
            f"{_HERE}.dialogs.logbook:show_logbook_of_tab",
            ("army",),
            menu=StandardMenu.FILE,
            has_button=False,
        ),
    ),
)
