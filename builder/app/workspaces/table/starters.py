"""The ways to come to the table."""

from typing import Any

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.workspaces.table.setup.dialog import SetUpDialog
from builder.app.workspaces.table.setup.seeds import new_seed
from builder.app.workspaces.table.workspace import TableWorkspace, open_battle
from builder.battles.sandbox_setup import open_table
from builder.battles.session import Session
from builder.model.army import Army
from builder.model.scenario import Scenario


def watch(window: Shell, session: Session) -> TableWorkspace:
    """Opens a battle as a replay, from its first round."""
    table = open_battle(window, session)
    table.controller.review_first_round()
    return table


def quick_battle(window: Shell, document: Army | Scenario | None = None) -> None:
    """Asks who is to play what, and starts the battle."""
    with disposing(SetUpDialog(window, document, new_seed())) as dialog:
        if dialog.exec() and dialog.battle:
            open_battle(window, dialog.battle, dialog.left_to_bot)


def test_battle(window: Shell, workspace: DocumentWorkspace[Any]) -> None:
    """A quick battle with the army or scenario of a tab."""
    quick_battle(window, workspace.document)


def sandbox(window: Shell) -> None:
    """Opens an empty table."""
    open_battle(window, open_table(window.session.catalogue, new_seed()))
