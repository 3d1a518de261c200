"""What the lab adds to the app."""

from builder.app.shell.registry import DocumentCommand, MenuEntry, Plugin, Starter
from builder.app.shell.requests import RankArmies, RankVersions

_HERE = "builder.app.workspaces.lab.starters"

PLUGIN = Plugin(
    starters=(
        Starter("The lab", "Test a list in a thousand games, and improve it", "lab", f"{_HERE}:open_lab"),
    ),
    document_commands=(
        DocumentCommand(
            "Lab",
            "Win rates, odds and advice for this list",
            "lab",
            f"{_HERE}:test_army",
            ("army",),
            "Ctrl+L",
            "Test this list in the lab",
        ),
        DocumentCommand(
            "Is it fair?",
            "Each seat's win rate over many games",
            "lab",
            f"{_HERE}:test_scenario",
            ("scenario",),
            "Ctrl+L",
        ),
        DocumentCommand(
            "Does an early win decide it?",
            "Play the whole campaign many times, in the lab",
            "lab",
            f"{_HERE}:test_campaign",
            ("campaign",),
            "Ctrl+L",
        ),
    ),
    reopeners={"LabWorkspace": f"{_HERE}:open_lab"},
    handlers={RankArmies: f"{_HERE}:rank_armies", RankVersions: f"{_HERE}:rank_versions"},
    menu_entries=(MenuEntry("Open the &lab", "lab", f"{_HERE}:open_lab", "Ctrl+Shift+L"),),
)
