"""What the lab adds to the app."""

from builder.app.shell.registry import Plugin, Starter, Tool, Verb

_HERE = "builder.app.workspaces.lab.starters"

PLUGIN = Plugin(
    starters=(Starter("The lab", "Test a list in a thousand games, and improve it", "lab", f"{_HERE}:new"),),
    verbs=(
        Verb(
            "Lab",
            "Win rates, odds and advice for this list",
            "lab",
            f"{_HERE}:test_army",
            ("army",),
            "Ctrl+L",
            "Test this list in the lab",
        ),
        Verb(
            "Is it fair?",
            "Each seat's win rate over many games",
            "lab",
            f"{_HERE}:test_scenario",
            ("scenario",),
            "Ctrl+L",
        ),
    ),
    tools=(Tool("Open the &lab", "lab", f"{_HERE}:new", "Ctrl+Shift+L"),),
)
