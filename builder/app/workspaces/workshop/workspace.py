"""The workshop's tab: packs on one page and house rules on the other."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar

from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.dialogs import CANCEL, ask
from builder.app.ui.menus import Command, Item, Menus, StandardMenu
from builder.app.ui.undo import undo_commands
from builder.app.ui.widgets import framed, label, row
from builder.app.workspaces.workshop.library_editor import Bench
from builder.app.workspaces.workshop.packs_page import PacksPage
from builder.app.workspaces.workshop.rules_page import RulesPage

TITLES = ("Packs and corrections", "House rules")


class Workshop(Workspace):
    icon = "workshop"
    manual_page = "workshop"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.bench = Bench(self.session, self)
        self.packs = PacksPage(self)
        self.rules = RulesPage(self.bench)
        self.tabs, self.pages = QTabBar(), QStackedWidget()
        self.tabs.setExpanding(False)
        self.tabs.setAccessibleName("Pages of the workshop")
        for title, page in zip(TITLES, (self.packs, self.rules), strict=True):
            self.tabs.addTab(title)
            self.pages.addWidget(page)
        self.tabs.currentChanged.connect(self.pages.setCurrentIndex)
        self.pages.currentChanged.connect(self.tabs.setCurrentIndex)
        saving = label("Changes are saved as you make them, and apply everywhere.", "muted")
        self.body.addWidget(framed(row(self.tabs, None, saving, margin=(12, 7)), "bar"))
        self.body.addWidget(self.pages, 1)
        self.first_focus = self.packs.pack_list
        self._off = self.session.settings.disabled_packs
        self._problems_told = len(self.session.library.problems)
        self.bench.saved.connect(self._saved)
        self.bench.history.indexChanged.connect(self._history_moved)

    @property
    def title(self) -> str:
        return "Workshop"

    def settings_changed(self) -> None:
        if self._off != (now := self.session.settings.disabled_packs):
            self._off = now
            self.packs.refresh()
            self.packs.check()
        elif self.packs.isVisible():
            self.packs.refresh()
        self.rules.refresh()

    def _history_moved(self) -> None:
        self.state_changed.emit()

    def _saved(self, problem: str) -> None:
        self.dismiss("saving")
        if problem:
            self.notify(
                "saving", f"{problem} The changes hold until you quit.", ("Try again", self.bench.flush)
            )
        if news := self.session.library.problems[self._problems_told :]:
            self._problems_told += len(news)
            self.notify("library", "\n".join(news))
        self.packs.check()

    def find_words(self) -> None:
        search = self.rules.search if self.rules.isVisible() else self.packs.entries.search
        search.setFocus()
        search.selectAll()

    def save_now(self) -> None:
        self.bench.flush()
        if not self.bench.has_unsaved:
            self.say("Saved in your library. The workshop does this by itself after each change.")

    def hideEvent(self, event: QHideEvent) -> None:
        self.bench.flush()

    def keep_draft(self) -> None:
        self.bench.flush()

    def may_close(self) -> bool:
        self.bench.flush()
        if not self.bench.has_unsaved:
            return True
        self.shell.bring_forward(self)
        detail = "Export the pack to another folder to keep them."
        return ask(self, "Changes to a pack could not be saved.", detail, "Discard", CANCEL) != CANCEL

    def closed(self) -> None:
        self.bench.flush()
        self.bench.history.blockSignals(True)

    def menus(self) -> Menus:
        turning: list[Item] = [
            Command(title, partial(self.pages.setCurrentIndex, place), f"Ctrl+{place + 1}")
            for place, title in enumerate(TITLES)
        ]
        return {
            StandardMenu.EDIT: [*undo_commands(self.bench.history), None],
            StandardMenu.VIEW: turning,
            **self.packs.menus(),
        }
