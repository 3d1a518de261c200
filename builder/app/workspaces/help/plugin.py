"""What the manual adds to the app."""

from builder.app.shell.registry import MenuEntry, Plugin, Starter
from builder.app.ui.menus import StandardMenu

_MANUAL = "builder.app.workspaces.help.workspace:show_manual"
_RULES = "builder.app.workspaces.help.workspace:show_rules"

PLUGIN = Plugin(
    shortcuts=(
        Starter("The rules", "The whole game, to read or search", "book", _RULES),
        Starter("Manual", "How to do each thing here. F1 opens it from any tab", "info", _MANUAL),
    ),
    menu_entries=(
        MenuEntry("&Manual", "book", _MANUAL, "F1", StandardMenu.HELP),
        MenuEntry("&Rules reference", "", _RULES, "Shift+F1", StandardMenu.HELP),
    ),
)
