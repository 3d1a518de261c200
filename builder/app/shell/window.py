"""The one window: a start page, documents in tabs, and the menus."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakSet

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from builder.app.shell import opening, recovery
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.registry import MenuEntry, Registry, Starter, call
from builder.app.shell.tab_memory import TabMemory
from builder.app.shell.tabs import WindowTabs
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui import dialogs
from builder.app.ui.icons import icon
from builder.app.ui.menus import Command, CommandAction, Item, Menus, StandardMenu, Submenu, populate
from builder.app.ui.pending_input import PendingInputWatcher, commit_pending_input
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import button, literal, reveal
from builder.model.base import Frozen

Key = QKeySequence.StandardKey
W = TypeVar("W", bound=Workspace)
ROOMY = QSize(1440, 900)


class MainWindow(Shell):
    """The window. It knows workspaces only through the manifests in its registry."""

    def __init__(self, session: AppSession, registry: Registry) -> None:
        super().__init__(session, registry)
        self._menus: list[QMenu] = []
        self._actions: list[CommandAction] = []
        self._recent_in_menu: tuple[str, ...] = ()
        self._problems_told = 0
        self._opens_in_front = True
        self._never_in_front: WeakSet[Workspace] = WeakSet()
        self.tab_memory = TabMemory(self, self._in_background)
        self.tabs = WindowTabs(self._show_home)
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.statusBar().setSizeGripEnabled(False)
        self.tabs.currentChanged.connect(self._on_tab_changed)
        session.settings_changed.connect(self._on_settings_changed)
        session.catalogue_changed.connect(self._show_library_problems)
        PendingInputWatcher(self).changed.connect(self._sync)
        self.start_page: Workspace = call(registry.start_page, self)
        self.add(self.start_page)
        # Once any recovered work and files have opened, so that it is in the tab in front.
        QTimer.singleShot(0, self, self._show_library_problems)
        room = self.screen().availableSize()
        self.resize(ROOMY.boundedTo(room))
        if self.size() != ROOMY:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    # Tabs

    @property
    def current(self) -> Workspace:
        return cast(Workspace, self.tabs.currentWidget())

    def _show_home(self) -> None:
        self.bring_forward(self.start_page)

    def _tabs(self) -> list[QWidget]:
        return [self.tabs.widget(index) for index in range(self.tabs.count())]

    def documents(self, kind: str = "") -> list[DocumentWorkspace[Any]]:
        return open_documents(self, kind)

    def add(self, workspace: W) -> W:
        index = self.tabs.addTab(workspace, icon(workspace.icon), "")
        if workspace is not self.start_page:
            close = button("", partial(self.close_tab, workspace), glyph="close", role="quiet", hint="Close")
            # The tab bar does not take it over from Python by itself.
            close.setParent(self.tabs.tabBar())
            close.setFixedSize(20, 20)
            close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.tabs.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        workspace.state_changed.connect(self._sync)
        if self._opens_in_front:
            self.bring_forward(workspace)
            workspace.first_focus.setFocus()
        else:
            self._never_in_front.add(workspace)
        self._sync()
        return workspace

    def bring_forward(self, workspace: Workspace) -> None:
        if self._opens_in_front:
            self.tabs.setCurrentWidget(workspace)

    @contextmanager
    def _in_background(self) -> Iterator[None]:
        """Tabs that open meanwhile stay behind the one in front."""
        self._opens_in_front, focused = False, self.focusWidget()
        try:
            yield
        finally:
            self._opens_in_front = True
            if focused and focused is not self.focusWidget():
                focused.setFocus()

    def close_tab(self, workspace: Workspace) -> None:
        commit_pending_input()
        if workspace is not self.start_page and workspace.may_close():
            workspace.closed()
            # A field that loses the focus as its tab goes may still report an edit.
            workspace.state_changed.disconnect(self._sync)
            self.tabs.removeTab(self.tabs.indexOf(workspace))
            workspace.deleteLater()
            self.current.on_activated()
            self.tab_memory.note_change()

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_pending_input()
        event.setAccepted(all(workspace.may_close() for workspace in self.workspaces()))
        if event.isAccepted():
            self.tab_memory.stop()
            for workspace in self.workspaces():
                workspace.closed()
            self.session.library.restore_if_lost()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt scrolls to the focus only when it moves within one scroll area."""
        moved = super().focusNextPrevChild(forward)
        if moved and (focused := self.focusWidget()):
            reveal(focused)
        return moved

    def _on_tab_changed(self) -> None:
        self.current.on_activated()
        if self.current in self._never_in_front:
            self._never_in_front.discard(self.current)
            self.current.first_focus.setFocus()
        self.rebuild_menus()

    def _on_settings_changed(self) -> None:
        self._show_library_problems()
        if self.session.settings.recent == self._recent_in_menu:
            self._sync()
        else:
            self.rebuild_menus()

    def _show_library_problems(self) -> None:
        problems = self.session.library.problems
        if news := problems[self._problems_told :]:
            self._problems_told = len(problems)
            self.current.notify("library", "\n".join(news))

    def _step_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    # Opening

    def open_document(self, document: Frozen, *, unsaved: bool = False) -> DocumentWorkspace[Any] | None:
        return opening.open_document(self, document, unsaved=unsaved)

    def open_paths(self, paths: list[Path]) -> None:
        for path in paths:
            opening.open_file(self, path)

    def choose_and_open(self) -> None:
        self.open_paths(dialogs.choose_files(self, "Open"))

    def recover(self) -> None:
        recovery.recover(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_paths([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    # Menus

    def rebuild_menus(self) -> None:
        self.menuBar().clear()
        for menu in self._menus:
            # On macOS old and new share Quit, About and Preferences, so a later removal would hide them.
            for action in menu.actions():
                menu.removeAction(action)
            menu.deleteLater()
        self._menus, self._actions, self._recent_in_menu = [], [], self.session.settings.recent
        for title, items in self._menu_data(self.current.menus()).items():
            menu = QMenu(title, self)
            self._actions += populate(menu, items)
            menu.aboutToShow.connect(self._sync)
            self.menuBar().addMenu(menu)
            self._menus.append(menu)
        self._sync()

    def _menu_data(self, own: Menus) -> Menus:
        def from_plugin(entry: MenuEntry | Starter) -> Command:
            return Command(entry.title, partial(call, entry.run, self), entry.keys, entry.icon)

        def added(menu: StandardMenu) -> list[Item]:
            """What the tab in front adds to a menu, and then what the plugins do."""
            return [*own.pop(menu, []), None, *map(from_plugin, self.registry.menu_entries(menu))]

        recent: list[Item] = [
            Command(literal(name), partial(self.open_paths, [Path(name)]))
            for name in self.session.settings.recent
        ]
        file: list[Item] = [
            Submenu("&New", [from_plugin(starter) for starter in self.registry.starters()]),
            Command("&Open…", self.choose_and_open, Key.Open, "open"),
            Submenu("Open &recent", recent),
            None,
            *added(StandardMenu.FILE),
            None,
            Command(
                "&Close tab",
                lambda: self.close_tab(self.current),
                (Key.Close, "Ctrl+W"),
                enabled=lambda: self.current is not self.start_page,
            ),
            Command("&Quit", self.close, "Ctrl+Q"),
        ]
        edit = [*added(StandardMenu.EDIT), Command("Pre&ferences…", self._preferences, "Ctrl+,", "settings")]
        view: list[Item] = [
            *added(StandardMenu.VIEW),
            Command("My lis&ts", self._show_home, "Alt+Home", "home"),
            Command("Sho&w all tabs…", self.tabs.offer_all, "Ctrl+Shift+A"),
            Command("&Next tab", partial(self._step_tab, 1), ("Ctrl+PgDown", "Ctrl+Tab")),
            Command("&Previous tab", partial(self._step_tab, -1), ("Ctrl+PgUp", "Ctrl+Shift+Tab")),
        ]
        last: Menus = {
            StandardMenu.TOOLS: added(StandardMenu.TOOLS),
            StandardMenu.HELP: [
                *added(StandardMenu.HELP),
                Command("&Glossary of keywords", self._glossary, "Ctrl+F1", "info"),
                None,
                Command("A&dd to my applications…", self._offer_launcher),
                Command("&About Diskwars Builder", self._about),
            ],
        }
        return {StandardMenu.FILE: file, StandardMenu.EDIT: edit, StandardMenu.VIEW: view, **own, **last}

    # These dialogs are imported on first use, to keep the launch short.

    def _preferences(self) -> None:
        from builder.app.shell.dialogs.preferences import show_preferences

        show_preferences(self)

    def _glossary(self) -> None:
        from builder.app.ui.glossary import show_glossary

        show_glossary(self, self.session)

    def _offer_launcher(self) -> None:
        from builder.app.shell.dialogs.launcher import offer_launcher

        offer_launcher(self)

    def _about(self) -> None:
        from builder.app.shell.dialogs.about import show_about

        show_about(self)

    def _sync(self) -> None:
        self.tab_memory.note_change()
        for action in self._actions:
            action.sync()
        self.tabs.show_titles()
        # Doubling the placeholder is how Qt shows it as written.
        title = self.current.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – {dialogs.APP_NAME}")
        if self.isWindowModified() != self.current.modified:
            self.setWindowModified(self.current.modified)
