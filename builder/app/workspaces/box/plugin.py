"""What Match my box adds to the app."""

from builder.app.shell.registry import MenuEntry, Plugin, Starter

_HERE = "builder.app.workspaces.box.starters"

PLUGIN = Plugin(
    kind="box",
    icon="box",
    importer=f"{_HERE}:import_box_file",
    shortcuts=(
        Starter("Match my box", "Turn our guesses into the real game", "box", f"{_HERE}:open_box_pass"),
    ),
    reopeners={"BoxWorkspace": f"{_HERE}:open_box_pass"},
    menu_entries=(MenuEntry("&Match my box", "box", f"{_HERE}:open_box_pass"),),
)
