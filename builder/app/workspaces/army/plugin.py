"""What the army workspace adds to the app."""

from builder.app.shell.registry import MenuEntry, Plugin, Starter
from builder.app.shell.requests import (
    BuildForSeat,
    CheckEntries,
    CopyArmies,
    PasteList,
    PrintArmies,
    ShareArmies,
)

_HERE = "builder.app.workspaces.army"
_PASTE = "builder.app.shell.paste_dialog:paste_list"

PLUGIN = Plugin(
    kind="army",
    icon="army",
    workspace=f"{_HERE}.workspace:ArmyWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_army",
    starters=(
        Starter(
            "New army",
            "Choose a hero and recruit a regiment",
            "army",
            f"{_HERE}.starters:new",
            "Ctrl+N",
            is_first_step=True,
        ),
        Starter(
            "Random army", "A legal army, ready to play or to change", "dice", f"{_HERE}.starters:random"
        ),
        Starter(
            "Two armies from my box",
            "An even pair that you can field at once, ready to print",
            "cards",
            f"{_HERE}.dialogs.two_armies:show_two_armies",
        ),
        Starter(
            "Paste a list",
            "From a chat, a forum or your notes",
            "paste",
            _PASTE,
            "Ctrl+Shift+V",
            is_first_step=True,
        ),
    ),
    menu_entries=(
        MenuEntry("My &collection…", "box", f"{_HERE}.dialogs.collection:show_collection", "Ctrl+M"),
        MenuEntry(
            "Check and print armies &together…", "check", f"{_HERE}.dialogs.shared_box:show_shared_box"
        ),
        MenuEntry("Check a &folder of entries…", "open", f"{_HERE}.entries.dialog:choose_entries"),
    ),
    shortcuts=(
        Starter(
            "My collection",
            "Say which boxes you own, and build from those",
            "box",
            f"{_HERE}.dialogs.collection:show_collection",
        ),
    ),
    handlers={
        PasteList: _PASTE,
        CheckEntries: f"{_HERE}.entries.dialog:show_entries",
        BuildForSeat: f"{_HERE}.workspace:build_for_seat",
        PrintArmies: f"{_HERE}.saved_lists:print_saved_armies",
        ShareArmies: f"{_HERE}.saved_lists:share_saved_armies",
        CopyArmies: f"{_HERE}.saved_lists:copy_saved_armies",
    },
)
