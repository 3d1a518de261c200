"""What the codex adds to the app."""

from builder.app.shell.registry import MenuEntry, Plugin, Starter
from builder.app.shell.requests import ShowInCodex

_HERE = "builder.app.workspaces.codex.workspace"
_KEYS = "Ctrl+Shift+X"

PLUGIN = Plugin(
    icon="cards",
    shortcuts=(
        Starter("Codex", "Every disk and card, and what it is worth", "cards", f"{_HERE}:open_codex"),
    ),
    menu_entries=(MenuEntry("Code&x: every disk and card", "cards", f"{_HERE}:open_codex", _KEYS),),
    reopeners={"CodexWorkspace": f"{_HERE}:open_codex"},
    handlers={ShowInCodex: f"{_HERE}:show_entry"},
)
