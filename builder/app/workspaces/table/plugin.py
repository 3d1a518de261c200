"""What the battle table adds to the app."""

from builder.app.shell.registry import DocumentCommand, Plugin, Starter
from builder.app.shell.requests import PlayScenario, WatchBattle

_HERE = "builder.app.workspaces.table"
_LEARN = f"{_HERE}.learn.workspace:open_learning"

PLUGIN = Plugin(
    kind="battle",
    icon="battle",
    workspace=f"{_HERE}.workspace:TableWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_battle",
    starters=(
        Starter(
            "Learn to play", "Short lessons, a first game and puzzles", "book", _LEARN, is_first_step=True
        ),
        Starter("Quick battle", "Play a bot or a friend", "battle", f"{_HERE}.starters:quick_battle"),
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
    reopeners={"LearnWorkspace": _LEARN},
    handlers={WatchBattle: f"{_HERE}.starters:watch", PlayScenario: f"{_HERE}.starters:play_scenario"},
)
