"""What the army workspace adds to the app."""

from builder.app.registry import Plugin, Starter, Tool

_HERE = "builder.app.army"

PLUGIN = Plugin(
    kind="army",
    icon="army",
    workspace=f"{_HERE}.workspace:ArmyWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_army",
    starters=(
        Starter(
            "New army", "Choose a hero and recruit a regiment", "army", f"{_HERE}.starting:new", "Ctrl+N"
        ),
        Starter(
            "Random army", "A legal army, ready to play or to change", "dice", f"{_HERE}.starting:random"
        ),
        Starter(
            "Paste a list",
            "From a chat, a forum or your notes",
            "paste",
            f"{_HERE}.starting:paste",
            "Ctrl+Shift+V",
        ),
    ),
    tools=(
        Tool("My &collection…", "box", f"{_HERE}.collection:show_collection", "Ctrl+M"),
        Tool("Check and print armies &together…", "check", f"{_HERE}.sharing:show_sharing"),
    ),
)
