"""The workshop's tab: packs on one page and house rules on the other."""

from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar

from builder.app.shell.requests import ShowInCodex
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.dialogs import confirm_loss
from builder.app.ui.menus import Command, Menus, StandardMenu, Submenu
from builder.app.ui.undo import undo_commands
from builder.app.ui.widgets import framed, label, row
from builder.app.workspaces.workshop.model import WorkshopModel, WorkshopPage
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.house_rules_page import HouseRulesPage
from builder.app.workspaces.workshop.panels.packs_page import PacksPage

_PAGES = list(WorkshopPage)


class WorkshopWorkspace(Workspace):
    """The workshop's tab, which puts its model and pages together."""

    icon = "workshop"
    manual_page = "workshop"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.model = model = WorkshopModel(self.session, self)
        self.commands = PackCommands(model, self)
        self.packs_page, self.rules_page = PacksPage(model, self.commands), HouseRulesPage(model)
        self._tabs, self._stack = QTabBar(), QStackedWidget()
        self._tabs.setExpanding(False)
        self._tabs.setAccessibleName("Pages of the workshop")
        for page, widget in zip(_PAGES, (self.packs_page, self.rules_page), strict=True):
            self._tabs.addTab(page.value)
            self._stack.addWidget(widget)
        saving = label("Changes are saved as you make them, and apply everywhere.", "muted")
        self.body.addWidget(framed(row(self._tabs, None, saving, margin=(12, 7)), "bar"))
        self.body.addWidget(self._stack, 1)
        self.first_focus = self.packs_page.pack_list.view
        self._problems_told = len(self.session.library.problems)

        self._tabs.currentChanged.connect(lambda index: model.show_page(_PAGES[index]))
        model.page_changed.connect(self._show_page)
        model.changed.connect(self.state_changed)
        model.message.connect(self.say)
        model.library.saved.connect(self._on_saved)
        model.library.history.indexChanged.connect(self.state_changed)
        self.commands.open_files_requested.connect(window.open_paths)
        self.commands.open_army_requested.connect(window.open_document)
        self.packs_page.fair_cost.look_up_wanted.connect(lambda disk: window.request(ShowInCodex(disk)))
        self.commands.print_requested.connect(self._preview)

    @property
    def title(self) -> str:
        return "Workshop"

    def _show_page(self) -> None:
        index = _PAGES.index(self.model.page)
        self._tabs.setCurrentIndex(index)
        self._stack.setCurrentIndex(index)

    def _preview(self, selection: Any) -> None:
        from builder.app.shell.print_preview.print_and_play import preview_pieces

        preview_pieces(self, selection, self.model.catalogue)

    def _focus_search(self) -> None:
        on_rules = self.model.page is WorkshopPage.HOUSE_RULES
        search = self.rules_page.search if on_rules else self.packs_page.entries.search
        search.setFocus()
        search.selectAll()

    # Saving

    def _on_saved(self, problem: str) -> None:
        self.dismiss("saving")
        if problem:
            retry = ("Try again", self.model.library.save)
            self.notify("saving", f"{problem} The changes hold until you quit.", retry)
        if news := self.session.library.problems[self._problems_told :]:
            self._problems_told += len(news)
            self.notify("library", "\n".join(news))

    def _save_now(self) -> None:
        self.model.library.save()
        if not self.model.library.has_unsaved:
            self.say("Saved in your library. The workshop does this by itself after each change.")

    def hideEvent(self, event: QHideEvent) -> None:
        self.model.library.save()

    def save_draft(self) -> None:
        self.model.library.save()

    def may_close(self) -> bool:
        self.model.library.save()
        if not self.model.library.has_unsaved:
            return True
        self.shell.bring_forward(self)
        detail = "Export the pack to another folder to keep them."
        return confirm_loss(self, "Changes to a pack could not be saved.", detail, "Discard")

    def closed(self) -> None:
        self.model.library.save()
        self.model.library.history.blockSignals(True)

    def menus(self) -> Menus:
        model, commands = self.model, self.commands

        def is_own_pack() -> bool:
            return not model.is_box

        return {
            StandardMenu.FILE: [
                Command("&Save now", self._save_now, "Ctrl+S", "save"),
                Command("&Import a pack…", commands.import_packs, icon="open"),
                Command("&Export the pack…", commands.export_pack, "Ctrl+E", "export", is_own_pack),
                Command("&Print and play…", commands.print_pack, "Ctrl+P", "print"),
            ],
            StandardMenu.EDIT: [*undo_commands(model.library.history), None],
            StandardMenu.VIEW: [
                Command(page.value, partial(model.show_page, page), f"Ctrl+{number}")
                for number, page in enumerate(_PAGES, 1)
            ],
            "&Pack": [
                Command("&New pack…", commands.new_pack, icon="plus"),
                Submenu("&Add", commands.add_menu()),
                Command("&Search", self._focus_search, "Ctrl+F", "search"),
                Command(
                    "&Copy this entry…", commands.copy_entry, "Ctrl+D", "copy", lambda: bool(model.entry)
                ),
                None,
                Command("&Remove the pack…", commands.remove_pack, icon="trash", enabled=is_own_pack),
            ],
        }
