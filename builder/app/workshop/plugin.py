"""What the workshop adds to the app."""

from builder.app.registry import Plugin, Starter, Tool

_HERE = "builder.app.workshop"

PLUGIN = Plugin(
    kind="pack",
    icon="workshop",
    importer=f"{_HERE}.exchange:take_in",
    starters=(
        Starter(
            "Workshop", "Your own disks, corrections and house rules", "workshop", f"{_HERE}.starting:packs"
        ),
    ),
    tools=(
        Tool("&Workshop: packs and corrections", "workshop", f"{_HERE}.starting:packs", "Ctrl+Shift+K"),
        Tool("&House rules", "settings", f"{_HERE}.starting:rules"),
    ),
)
