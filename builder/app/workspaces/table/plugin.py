"""What the battle table adds to the app."""

from builder.app.shell.registry import DocumentCommand, Plugin, Starter
from builder.app.shell.requests import WatchBattle

_HERE = "builder.app.workspaces.table"

PLUGIN = Plugin(
    kind="battle",
    icon="battle",
    workspace=f"{_HERE}.workspace:TableWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_battle",
    starters=(
        Starter(
            "Quick battle",
            "Play a bot or a friend, and learn as you go",
            "battle",
            f"{_HERE}.starters:quick_battle",
            is_first_step=True,
        ),
        Starter("Sandbox", "Stack any disks and see what would happen", "wand", f"{_HERE}.starters:sandbox"),
    ),
    document_commands=(
        DocumentCommand(
            "Test battle",
            "Play this on the battle table",
            "battle",
            f"{_HERE}.starters:quick_battle",
            ("army", "scenario"),
            "Ctrl+B",
        ),
    ),
    handlers={WatchBattle: f"{_HERE}.starters:watch"},
)
