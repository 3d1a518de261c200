"""The campaign's tab: its map on the left, and on the right the pages for playing and writing it."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QScrollArea, QTabWidget

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.text_binding import bind_text
from builder.app.shell.workspace import Shell
from builder.app.ui.faults_panel import FaultsPanel
from builder.app.ui.menus import Command, Item, Menus, StandardMenu, pop_under
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, delayed, framed, row, scrolling
from builder.app.workspaces.campaign.commands import CampaignCommands
from builder.app.workspaces.campaign.model import CampaignModel
from builder.app.workspaces.campaign.panels.map_view import CampaignMapView
from builder.app.workspaces.campaign.panels.reading_pages import PlayPage, ReadingPage, StoryPage, menu_button
from builder.app.workspaces.campaign.panels.writing_pages import ChapterPage, SidesPage, WritingPage
from builder.campaigns.checks import CampaignFault, campaign_faults
from builder.campaigns.edits import new_campaign
from builder.model.campaign import Campaign, Chapter
from builder.model.report import SHORTAGE
from builder.packs.notices import document_notices

SIDE_WIDTH = 440
_CHECK_DELAY_MS = 200
_PAGE_TITLES = ("Play", "Story so far", "Chapter", "Sides and places")


class CampaignWorkspace(DocumentWorkspace[Campaign]):
    """The tab of an open campaign, which puts its model and panels together."""

    kind = "campaign"
    manual_page = "campaigns"

    def __init__(self, shell: Shell, document: Campaign) -> None:
        self.model = model = CampaignModel(document, shell.session)
        super().__init__(shell, model)
        self.commands = commands = CampaignCommands(self, model)
        self.map = CampaignMapView(model)
        self.pages: tuple[ReadingPage | WritingPage, ...] = (
            PlayPage(model, commands),
            StoryPage(model, commands),
            ChapterPage(model, commands),
            SidesPage(model, commands),
        )
        self.checks = FaultsPanel("Ready to play", 420, 64)
        self._check_timer = delayed(self, _CHECK_DELAY_MS, self.check)
        self.name = styled(QLineEdit(), "title")
        self.name.setPlaceholderText("Name your campaign")
        self.name.setAccessibleName("Campaign name")
        bind_text(model, self.name, "name", "rename")
        self.add_chapter = menu_button("Add a chapter", commands.add_chapter_menu, glyph="plus")
        self.tabs = QTabWidget()
        self._lay_out()
        self.tabs.currentChanged.connect(self._on_tab_picked)
        model.view_changed.connect(self._show_page)
        self.map.opened.connect(commands.edit_scenario)
        self.checks.followed.connect(self._go_to)
        self.first_focus = self.map if document.chapters else self.name
        self._show_page()
        self.check()

    def _lay_out(self) -> None:
        self.tabs.setFixedWidth(SIDE_WIDTH)
        self.tabs.setAccessibleName("Campaign pages")
        for page, title in zip(self.pages, _PAGE_TITLES, strict=True):
            self.tabs.addTab(
                scrolling(column(page, None, margin=4)) if isinstance(page, WritingPage) else page, title
            )
        sheet = QScrollArea()
        sheet.setWidgetResizable(True)
        sheet.setFocusProxy(self.map)
        self.map.setObjectName("scrolled")
        sheet.setWidget(self.map)
        booklet = button(
            "Booklet", self.print_preview, glyph="print", hint="Print the whole campaign", keys="Ctrl+P"
        )
        header = row((self.name, 1), *self.header_buttons(), booklet, margin=(12, 7), spacing=6)
        adding = row(
            self.add_chapter, button("Add an ending", self.model.add_ending, glyph="plus"), spacing=6
        )
        left = column((sheet, 1), row(column(adding, None), (self.checks, 1)), spacing=6)
        self.body.addWidget(framed(header, "bar"))
        self.body.addLayout(row((left, 1), self.tabs, margin=(12, 6), spacing=12), 1)

    def _on_tab_picked(self, index: int) -> None:
        if self.pages[index].page != self.model.page:
            self.model.show_page(self.pages[index].page)

    def _show_page(self) -> None:
        self.tabs.setCurrentIndex([each.page for each in self.pages].index(self.model.page))
        self.state_changed.emit()

    def refresh(self) -> None:
        self._check_timer.start()
        self.map.refresh()
        for page in self.pages:
            page.refresh()

    def check(self) -> None:
        catalogue = self.session.catalogue
        faults = campaign_faults(self.document, catalogue, self.session.collection)
        warnings = [each for each in faults if not each.is_error]
        self.checks.show_faults(
            [each for each in faults if each.is_error],
            [each for each in warnings if each.code != SHORTAGE],
            [each for each in warnings if each.code == SHORTAGE],
        )
        notices = (line for each in self.document.documents for line in document_notices(each, catalogue))
        self.checks.show_notices(list(dict.fromkeys(notices)))

    def _go_to(self, fault: CampaignFault) -> None:
        if fault.in_play or fault.code == "no-chapters":
            self.model.show_page("play")
        elif fault.stop:
            self.model.select(fault.stop)
        else:
            self.model.show_page("campaign")

    def on_activated(self) -> None:
        super().on_activated()
        self.commands.loans.collect()

    def may_close(self) -> bool:
        self.commands.loans.collect()
        return super().may_close()

    def closed(self) -> None:
        self._check_timer.stop()
        self.commands.loans.end()
        super().closed()

    def print_preview(self) -> None:
        self.commands.print_booklet()

    def menus(self) -> Menus:
        menus, model, commands = super().menus(), self.model, self.commands

        def has_results() -> bool:
            return bool(model.document.results)

        def is_chapter() -> bool:
            return isinstance(model.selected, Chapter)

        menus[StandardMenu.FILE].append(
            Command("Print the stor&y so far…", commands.print_story, icon="print")
        )
        menus[StandardMenu.EDIT].append(self.checks.next_command())
        menus[StandardMenu.VIEW] = [
            Command(title, partial(model.show_page, page.page), f"Alt+{number}")
            for number, (page, title) in enumerate(zip(self.pages, _PAGE_TITLES, strict=True), 1)
        ]
        own: list[Item] = [
            Command("&Play the next chapter on screen", commands.play, "Ctrl+B", "battle"),
            Command("Enter a &result…", commands.enter_result, "Ctrl+R", "check"),
            Command("Enter the result of a &saved battle…", commands.enter_saved_battle, icon="open"),
            Command("&Take back the last result", commands.take_back_last, icon="undo", enabled=has_results),
            Command("Start a&gain", partial(commands.take_back, 0), enabled=has_results),
            None,
            Command(
                "Add a &chapter…",
                lambda: pop_under(self.add_chapter, commands.add_chapter_menu()),
                "Ctrl+Shift+H",
                "plus",
            ),
            Command("Add an &ending", model.add_ending),
            Command("Edit the chapter in the &designer", commands.edit_scenario, "Ctrl+D", "map", is_chapter),
            Command("E&ven the chapter out…", commands.even_out, icon="wand", enabled=is_chapter),
            Command(
                "Re&move the chapter or ending",
                model.remove_selected,
                icon="trash",
                enabled=lambda: model.selected is not None,
            ),
        ]
        menus["&Campaign"] = own
        return menus


def new(shell: Shell) -> None:
    shell.open_document(new_campaign())
