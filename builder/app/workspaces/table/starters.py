"""The ways to come to the table."""

from collections.abc import Iterable
from secrets import randbelow
from typing import TYPE_CHECKING, Any

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.ui.dialogs import disposing
from builder.app.workspaces.table.setup.dialog import SetUpDialog
from builder.app.workspaces.table.workspace import TableWorkspace
from builder.battles.sandbox_setup import open_table
from builder.battles.session import Session
from builder.model.army import Army
from builder.model.scenario import Scenario

if TYPE_CHECKING:
    from builder.app.shell.window import MainWindow


def new_seed() -> int:
    return randbelow(1_000_000)


def play(window: "MainWindow", session: Session, left_to_bot: Iterable[str] = ()) -> TableWorkspace:
    """`left_to_bot` are the steps of set-up that people do not take by hand."""
    table = TableWorkspace(window, session)
    table.match.left_to_bot = set(left_to_bot)
    table.set_up_by_bot = frozenset(table.match.left_to_bot)
    table.refresh()
    return window.add(table)


def watch(window: "MainWindow", session: Session) -> TableWorkspace:
    """Opens a battle as a replay, from its first round."""
    table = play(window, session)
    table.match.replay()
    return table


def rematch(window: "MainWindow", table: TableWorkspace) -> None:
    old = table.match.session
    again = Session(old.matchup, new_seed(), old.contestants, sandbox=old.sandbox, notices=old.notices)
    play(window, again, table.set_up_by_bot)


def quick(window: "MainWindow", document: Army | Scenario | None = None) -> None:
    with disposing(SetUpDialog(window, document, new_seed())) as dialog:
        if dialog.exec() and dialog.battle:
            play(window, dialog.battle, dialog.left_to_bot)


def test_battle(window: "MainWindow", workspace: DocumentWorkspace[Any]) -> None:
    quick(window, workspace.document)


def sandbox(window: "MainWindow") -> None:
    play(window, open_table(window.session.catalogue, new_seed()))
