"""The start page: ways to begin on the left, and the player's documents as tiles."""

from functools import partial

from PySide6.QtCore import QFileSystemWatcher, Qt
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication

from builder.app.shell.requests import PasteList
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.menus import Command, Item, Menus, StandardMenu, pop_up
from builder.app.ui.widgets import column, delayed, row
from builder.app.workspaces.home.commands import Documents, HomeCommands, are_deleted, are_own
from builder.app.workspaces.home.model import HomeModel
from builder.app.workspaces.home.panels.chosen_bar import ChosenBar
from builder.app.workspaces.home.panels.filter_bar import ListingBar
from builder.app.workspaces.home.panels.starter_rail import StarterRail
from builder.app.workspaces.home.panels.thumbnails import Thumbnails
from builder.app.workspaces.home.panels.tile_view import TileView
from builder.app.workspaces.home.panels.welcome import WelcomePanel

# A sync program changes many files in a row.
SETTLE_DELAY_MS = 300


class HomeWorkspace(Workspace):
    """The first tab, which is never closed. It only assembles the panels around their model."""

    icon = "home"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.model = model = HomeModel(self.session)
        model.setParent(self)
        self.commands = commands = HomeCommands(model, self)
        self.rail = StarterRail(window)
        self.welcome = WelcomePanel(window)
        self.bar = ListingBar(model)
        self.tiles = TileView(model, Thumbnails(self.session, window.registry))
        self.chosen_bar = ChosenBar(model, commands)
        listing = column(self.welcome, self.bar, (self.tiles, 1), self.chosen_bar)
        listing.setContentsMargins(18, 12, 8, 0)
        self.body.addLayout(row(self.rail, (listing, 1), spacing=0), 1)
        self._watcher = QFileSystemWatcher(self)
        self._settle_timer = delayed(self, SETTLE_DELAY_MS, self._rescan_if_on_show)
        self._folder_notice = ""
        self._is_fresh = True
        self._connect()
        model.rescan()

    def _connect(self) -> None:
        model, commands, tiles = self.model, self.commands, self.tiles
        model.changed.connect(self._on_model_changed)
        model.scanned.connect(self._follow_folder)
        model.chosen_changed.connect(self.state_changed)
        tiles.current_moved.connect(self.state_changed)
        tiles.open_wanted.connect(commands.open)
        tiles.delete_wanted.connect(self._delete)
        tiles.menu_wanted.connect(lambda some, at: pop_up(self, at, commands.possible_items(some)))
        tiles.typed.connect(self.bar.type_into_search)
        self.bar.search.returnPressed.connect(tiles.setFocus)
        self.bar.folder.clicked.connect(commands.choose_lists_folder)
        self.welcome.folder.clicked.connect(commands.choose_lists_folder)
        self._watcher.directoryChanged.connect(lambda: self._settle_timer.start())
        self.session.lab_results_changed.connect(self._settle_timer.start)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._on_application_state)

    @property
    def title(self) -> str:
        return "My lists"

    def _delete(self, documents: Documents) -> None:
        if are_own(documents):
            self.commands.delete(documents)
        elif are_deleted(documents):
            self.commands.erase(documents)

    def _on_model_changed(self) -> None:
        is_newcomer = self.model.is_newcomer
        self.welcome.setVisible(is_newcomer)
        self.bar.setVisible(not is_newcomer)
        self.first_focus = self.welcome.steps[0] if is_newcomer else self.tiles

    def _follow_folder(self) -> None:
        folder, text, offer = self.model.folder, "", ""
        if folder.is_away:
            offer = "Find it…"
            text = (
                f"Your lists folder, {folder.chosen}, cannot be found. Its drive may be unplugged. "
                "Until it is back, what you save is kept on this computer."
            )
        elif folder.has_strays:
            text, offer = (
                "Some of your lists are only on this computer, and not in your lists folder.",
                "Move them…",
            )
        if text != self._folder_notice:
            self._folder_notice = text
            self.dismiss("folder")
            if text:
                self.notify("folder", text, (offer, self.commands.choose_lists_folder))
        watched = self._watcher.directories()
        for place in folder.places:
            if place.as_posix() not in watched and place.is_dir():
                self._watcher.addPath(place.as_posix())

    def _on_application_state(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:
            self._settle_timer.start()

    def _rescan_if_on_show(self) -> None:
        if self.isVisible():
            self.session.refresh_settings()
            self.model.rescan()

    def showEvent(self, event: QShowEvent) -> None:
        self.model.set_paused(False)
        if not self._is_fresh:
            self.model.rescan()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_fresh = False
        self.model.set_paused(True)

    def on_activated(self) -> None:
        super().on_activated()
        # A button that opened a tab is no place to come back to.
        if self.isAncestorOf(QApplication.focusWidget()) and not self.bar.search.hasFocus():
            self.first_focus.setFocus()

    def settings_changed(self) -> None:
        self.model.rescan()

    def catalogue_changed(self) -> None:
        self.model.rescan()

    def closed(self) -> None:
        self._settle_timer.stop()
        self.model.set_paused(True)
        self.model.index.save()

    def menus(self) -> Menus:
        paste = partial(self.shell.request, PasteList())
        edit: list[Item] = [
            Command("&Paste a list", paste, QKeySequence.StandardKey.Paste, "paste"),
            Command("&Search my lists", self.bar.start_search, "Ctrl+F", "search", self.bar.isVisible),
        ]
        folder = Command("Where &my lists are kept…", self.commands.choose_lists_folder)
        return {StandardMenu.EDIT: edit, "&Lists": [*self.commands.items(self.tiles.subjects), None, folder]}
