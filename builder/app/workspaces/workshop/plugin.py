"""What the workshop adds to the app."""

from builder.app.shell.registry import Plugin, Starter, Tool

_HERE = "builder.app.workspaces.workshop"

PLUGIN = Plugin(
    kind="pack",
    icon="workshop",
    importer=f"{_HERE}.import_export:take_in",
    starters=(
        Starter(
            "Workshop", "Your own disks, corrections and house rules", "workshop", f"{_HERE}.starters:packs"
        ),
    ),
    tools=(
        Tool("&Workshop: packs and corrections", "workshop", f"{_HERE}.starters:packs", "Ctrl+Shift+K"),
        Tool("&House rules", "settings", f"{_HERE}.starters:rules"),
    ),
)
