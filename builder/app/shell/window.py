"""The one window: a start page, documents in tabs, and the menus."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeVar, cast

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QTabBar

from builder.app.session import Session
from builder.app.shell import opening, registry
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.start_page import StartPage
from builder.app.shell.workspace import Workspace
from builder.app.ui import dialogs
from builder.app.ui.icons import icon
from builder.app.ui.menus import Command, CommandAction, Item, Menus, Submenu, populate
from builder.app.ui.widgets import Tabs, button, literal, reveal, tip
from builder.formats.json.documents import kind_of
from builder.model.base import Frozen

Key = QKeySequence.StandardKey
W = TypeVar("W", bound=Workspace)
LONGEST_TAB_TITLE = 32
ROOMY = QSize(1440, 900)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._menus: list[QMenu] = []
        self._actions: list[CommandAction] = []
        self._recent_in_menu: tuple[str, ...] = ()
        self._problems_told = 0
        self.tabs = Tabs()
        self.tabs.tabBar().setObjectName("documents")
        self.tabs.setDocumentMode(True)
        self.tabs.setMovable(True)
        # In the middle, so that the dot for unsaved changes stays.
        self.tabs.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.statusBar().setSizeGripEnabled(False)
        self.tabs.currentChanged.connect(self._turned)
        session.settings_changed.connect(self._settings_changed)
        session.catalogue_changed.connect(self._tell_of_problems)
        self.start_page = StartPage(self)
        self.add(self.start_page)
        # Once any recovered work and files have opened, so that it is in the tab in front.
        QTimer.singleShot(0, self, self._tell_of_problems)
        room = self.screen().availableSize()
        self.resize(ROOMY.boundedTo(room))
        if self.size() != ROOMY:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    # Tabs

    @property
    def current(self) -> Workspace:
        return cast(Workspace, self.tabs.currentWidget())

    def workspaces(self) -> list[Workspace]:
        tabs = [self.tabs.widget(index) for index in range(self.tabs.count())]
        return [tab for tab in tabs if isinstance(tab, Workspace)]

    def documents(self, kind: str = "") -> list[DocumentWorkspace[Any]]:
        """The open documents' workspaces, optionally of one kind."""
        return [w for w in self.workspaces() if isinstance(w, DocumentWorkspace) and kind in ("", w.kind)]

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
        self.bring_forward(workspace)
        workspace.first_focus.setFocus()
        self._sync()
        return workspace

    def bring_forward(self, workspace: Workspace) -> None:
        self.tabs.setCurrentWidget(workspace)

    def close_tab(self, workspace: Workspace) -> None:
        if workspace is not self.start_page and workspace.may_close():
            workspace.closed()
            # A field that loses the focus as its tab goes may still report an edit.
            workspace.state_changed.disconnect(self._sync)
            self.tabs.removeTab(self.tabs.indexOf(workspace))
            workspace.deleteLater()
            self.current.came_forward()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(all(workspace.may_close() for workspace in self.workspaces()))
        if event.isAccepted():
            for workspace in self.workspaces():
                workspace.closed()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt scrolls to the focus only when it moves within one scroll area."""
        moved = super().focusNextPrevChild(forward)
        if moved and (focused := self.focusWidget()):
            reveal(focused)
        return moved

    def _turned(self) -> None:
        self.current.came_forward()
        self.rebuild_menus()

    def _settings_changed(self) -> None:
        self._tell_of_problems()
        if self.session.settings.recent == self._recent_in_menu:
            self._sync()
        else:
            self.rebuild_menus()

    def _tell_of_problems(self) -> None:
        """New trouble with the library."""
        problems = self.session.library.problems
        if news := problems[self._problems_told :]:
            self._problems_told = len(problems)
            self.current.notify("library", "\n".join(news))

    def _turn_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    # Opening

    def call(self, target: str, *arguments: object) -> Any:
        """Imports "module:function" and calls it with this window first."""
        return resolve_name(target)(self, *arguments)

    def open_document(self, document: Frozen, *, unsaved: bool = False) -> DocumentWorkspace[Any] | None:
        """Opens a document that has no file. If `unsaved`, closing it asks first even with no edit."""
        kind = kind_of(document)
        plugin = registry.plugin_for(kind)
        if plugin is None:
            dialogs.tell(self, f"The app has no editor for this {kind}.")
            return None
        if not plugin.workspace:
            self.call(plugin.importer, document)
            return None
        workspace: DocumentWorkspace[Any] = self.call(plugin.workspace, document)
        workspace.icon = plugin.icon
        workspace.refresh()
        if unsaved:
            workspace.history.resetClean()
        if workspace.catalogue.carried:
            self.call("builder.app.workspaces.workshop.import_export:tell_of_carried", workspace)
        return self.add(workspace)

    def open_paths(self, paths: list[Path]) -> None:
        for path in paths:
            opening.open_file(self, path)

    def choose_and_open(self) -> None:
        self.open_paths(dialogs.choose_files(self, "Open"))

    def recover(self) -> None:
        opening.recover(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_paths([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    # Menus

    def rebuild_menus(self) -> None:
        """Asks the workspace in front for its menus again."""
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
        def lazy(title: str, target: str, keys: str = "", glyph: str = "") -> Command:
            return Command(title, partial(self.call, target), keys, glyph)

        recent: list[Item] = [
            Command(literal(name), partial(self.open_paths, [Path(name)]))
            for name in self.session.settings.recent
        ]
        tools = [lazy(t.title, t.run, t.keys, t.icon) for plugin in registry.plugins() for t in plugin.tools]
        file: list[Item] = [
            Submenu("&New", [lazy(s.title, s.run, s.keys, s.icon) for s in registry.starters()]),
            Command("&Open…", self.choose_and_open, Key.Open, "open"),
            Submenu("Open &recent", recent),
            None,
            *own.pop("&File", []),
            None,
            Command(
                "&Close tab",
                lambda: self.close_tab(self.current),
                (Key.Close, "Ctrl+W"),
                enabled=lambda: self.current is not self.start_page,
            ),
            Command("&Quit", self.close, "Ctrl+Q"),
        ]
        preferences = lazy(
            "Pre&ferences…", "builder.app.shell.preferences:show_preferences", "Ctrl+,", "settings"
        )
        edit = [*own.pop("&Edit", []), None, preferences]
        view: list[Item] = [
            *own.pop("&View", []),
            None,
            Command("S&tart page", lambda: self.bring_forward(self.start_page), "Alt+Home", "home"),
            Command("&Next tab", partial(self._turn_tab, 1), ("Ctrl+PgDown", "Ctrl+Tab")),
            Command("&Previous tab", partial(self._turn_tab, -1), ("Ctrl+PgUp", "Ctrl+Shift+Backtab")),
        ]
        last: Menus = {
            "&Tools": [*own.pop("&Tools", []), None, *tools],
            "&Help": [
                *own.pop("&Help", []),
                lazy("&Manual", "builder.app.workspaces.help.workspace:show_manual", "F1", "book"),
                lazy("&Rules reference", "builder.app.workspaces.help.workspace:show_rules", "Shift+F1"),
                lazy("&Glossary of keywords", "builder.app.ui.glossary:show_glossary", "Ctrl+F1", "info"),
                None,
                lazy("A&dd to my applications…", "builder.app.shell.launcher:offer_launcher"),
                lazy("&About Diskwars Builder", "builder.app.shell.about:show_about"),
            ],
        }
        return {"&File": file, "&Edit": edit, "&View": view, **own, **last}

    def _sync(self) -> None:
        for action in self._actions:
            action.sync()
        for index, workspace in enumerate(self.workspaces()):
            title = workspace.title
            short = title if len(title) <= LONGEST_TAB_TITLE else title[: LONGEST_TAB_TITLE - 1] + "…"
            text = literal(short) + (" •" if workspace.modified else "")
            if text != self.tabs.tabText(index):
                self.tabs.setTabText(index, text)
            self.tabs.setTabToolTip(index, tip(title, str(getattr(workspace, "path", None) or "")))
        # Doubling the placeholder is how Qt shows it as written.
        title = self.current.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – {dialogs.APP_NAME}")
        if self.isWindowModified() != self.current.modified:
            self.setWindowModified(self.current.modified)
