"""What the workshop adds to the app."""

from builder.app.shell.registry import DocumentCommand, MenuEntry, Plugin, Starter
from builder.app.shell.requests import (
    ExplainCarriedData,
    KeepEntry,
    SendDocument,
    ShowEntry,
    ShowMissingDisks,
)
from builder.app.ui.menus import StandardMenu

_HERE = "builder.app.workspaces.workshop"

PLUGIN = Plugin(
    kind="pack",
    icon="workshop",
    importer=f"{_HERE}.import_export:import_pack",
    starters=(
        Starter(
            "Workshop",
            "Your own disks, corrections and house rules",
            "workshop",
            f"{_HERE}.starters:open_workshop",
        ),
    ),
    menu_entries=(
        MenuEntry(
            "&Workshop: packs and corrections", "workshop", f"{_HERE}.starters:open_workshop", "Ctrl+Shift+K"
        ),
        MenuEntry("&House rules", "settings", f"{_HERE}.starters:open_house_rules"),
    ),
    document_commands=(
        DocumentCommand(
            "Send with &what it needs…",
            "",
            "box",
            f"{_HERE}.import_export:send",
            ("army", "scenario", "campaign"),
            menu=StandardMenu.FILE,
            has_button=False,
        ),
    ),
    reopeners={"WorkshopWorkspace": f"{_HERE}.starters:open_workshop"},
    handlers={
        ShowEntry: f"{_HERE}.starters:show_entry",
        ShowMissingDisks: f"{_HERE}.starters:show_missing_disks",
        KeepEntry: f"{_HERE}.starters:store_entry",
        SendDocument: f"{_HERE}.import_export:send",
        ExplainCarriedData: f"{_HERE}.import_export:tell_of_carried",
    },
)
