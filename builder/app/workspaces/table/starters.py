"""The ways to come to the table."""

from collections.abc import Callable
from typing import Any

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.workspaces.table.learn.workspace import open_learning
from builder.app.workspaces.table.setup.dialog import BattleSetupDialog
from builder.app.workspaces.table.setup.seeds import new_seed
from builder.app.workspaces.table.workspace import TableWorkspace, open_battle
from builder.battles.sandbox_setup import new_sandbox
from builder.battles.session import Session
from builder.model.scenario import Scenario


def watch(window: Shell, session: Session) -> TableWorkspace:
    """Opens a battle as a replay, from its first round."""
    table = open_battle(window, session)
    table.controller.review_first_round()
    return table


def quick_battle(window: Shell, tab: DocumentWorkspace[Any] | None = None) -> None:
    """Asks who is to play what, and starts the battle. `tab` has an army or scenario to try out."""
    with disposing(BattleSetupDialog(window, tab, new_seed())) as dialog:
        if dialog.exec() and dialog.battle:
            open_battle(window, dialog.battle, dialog.automatic_steps)
        elif dialog.wants_lessons:
            open_learning(window)


def play_scenario(window: Shell, scenario: Scenario, finished: Callable[[TableWorkspace], object]) -> None:
    """Asks only who is to play each seat."""
    with disposing(BattleSetupDialog(window, None, new_seed(), only=scenario)) as dialog:
        if not (dialog.exec() and dialog.battle):
            return
        table = open_battle(window, dialog.battle, dialog.automatic_steps)

    def report_end() -> None:
        if table.controller.session.game.outcome is not None:
            finished(table)

    table.controller.record_changed.connect(report_end)


def sandbox(window: Shell) -> None:
    """Opens an empty table."""
    open_battle(window, new_sandbox(window.session.catalogue, new_seed()))
