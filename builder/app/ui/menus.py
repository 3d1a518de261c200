"""Menus as data."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from builder.app.ui.icons import icon
from builder.app.ui.pending_input import commit_pending_input
from builder.app.ui.shortcuts import key_sequence

Keys = str | QKeySequence.StandardKey


class StandardMenu(StrEnum):
    """The menus that the window always has. A workspace adds to one by using it as a key of its `Menus`."""

    FILE = "&File"
    EDIT = "&Edit"
    VIEW = "&View"
    TOOLS = "&Tools"
    HELP = "&Help"


@dataclass(frozen=True)
class Command:
    """A menu's entry. `title` may mark a letter with &, so users' text goes through `widgets.literal`.

    `enabled`, `checked` and a callable `title` are asked again after each edit and as the menu opens.
    """

    title: str | Callable[[], str]
    run: Callable[[], object]
    keys: Keys | tuple[Keys, ...] = ()
    icon: str = ""
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Submenu:
    """A menu within a menu."""

    title: str
    items: Sequence["Item"]


# None is a separator.
Item = Command | Submenu | None
# By `StandardMenu`, or by the title of a menu that is the workspace's own.
Menus = dict[str, list[Item]]


class CommandAction(QAction):
    """The Qt action for a `Command`."""

    def __init__(self, command: Command, parent: QWidget) -> None:
        super().__init__(parent)
        self.command = command
        self.setIcon(icon(command.icon))
        self.setCheckable(command.checked is not None)
        sequences: list[QKeySequence] = []
        for keys in command.keys if isinstance(command.keys, tuple) else (command.keys,):
            sequences += [key_sequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        # A key that is bound twice does nothing, and a system's own bindings may repeat one.
        self.setShortcuts(list({each.toString(): each for each in sequences if not each.isEmpty()}.values()))
        self.triggered.connect(self._run)
        self.sync()

    def _run(self) -> None:
        commit_pending_input()
        self.command.run()

    def sync(self) -> None:
        command = self.command
        self.setText(command.title if isinstance(command.title, str) else command.title())
        if command.enabled:
            self.setEnabled(command.enabled())
        if command.checked:
            self.setChecked(command.checked())


def populate(menu: QMenu, items: Iterable[Item]) -> list[CommandAction]:
    """Adds the items, and returns their actions at every depth."""
    actions: list[CommandAction] = []
    for item in items:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, Submenu):
            submenu = QMenu(item.title, menu)
            submenu.setEnabled(bool(item.items))
            menu.addMenu(submenu)
            actions += populate(submenu, item.items)
        else:
            actions.append(CommandAction(item, menu))
            menu.addAction(actions[-1])
    _line_up(menu)
    return actions


def _line_up(menu: QMenu) -> None:
    """Under a stylesheet, Qt indents only those entries that have an icon or a tick."""
    entries = [action for action in menu.actions() if not action.isSeparator()]
    bare = [action for action in entries if action.icon().isNull() and not action.isCheckable()]
    if len(bare) < len(entries):
        for action in bare:
            action.setIcon(icon("blank"))


def pop_up(parent: QWidget, where: QPoint, items: Iterable[Item]) -> None:
    """A context menu at a point on the screen."""
    menu = QMenu(parent)
    populate(menu, items)
    menu.exec(where)
    menu.deleteLater()


def pop_under(button: QWidget, items: Iterable[Item]) -> None:
    pop_up(button.window(), button.mapToGlobal(button.rect().bottomLeft()), items)
