"""The army workspace: the catalogue on the left, the army in the middle, and the checks on the right."""

from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.requests import ShowMissingDisks
from builder.app.shell.workspace import Shell
from builder.app.ui.faults_panel import Checks
from builder.app.ui.menus import Command, Menus, StandardMenu, pop_under, pop_up
from builder.app.ui.widgets import Tabs, column, lay_out_now, row, scrolling
from builder.app.workspaces.army import commands
from builder.app.workspaces.army.drag_drop import Carrier
from builder.app.workspaces.army.panels.army_layout import (
    HERO,
    HandPanel,
    NotesPanel,
    Panel,
    RegimentPanel,
    id_in,
)
from builder.app.workspaces.army.panels.gauges import GlanceStrip
from builder.app.workspaces.army.panels.header import Header
from builder.app.workspaces.army.panels.inspector import Inspector
from builder.app.workspaces.army.panels.picker import CommandPage, DeploymentPage, DiskPage, Page
from builder.app.workspaces.army.state import Piece, State
from builder.army import edits
from builder.english.components import army_title
from builder.english.words import name_from_id
from builder.model.army import Army
from builder.model.components import Disk
from builder.model.report import Fault, Place
from builder.packs.notices import document_notices

SIDEBAR_WIDTH = 264


class ArmyWorkspace(DocumentWorkspace[Army]):
    kind = "army"
    manual_page = "armies"
    exports: ClassVar = {".txt": "Plain text", ".md": "Markdown", ".bbcode": "BBCode"}

    def __init__(self, window: Shell, document: Army) -> None:
        super().__init__(window, document)
        session = self.session
        self.state = State(document, self.catalogue, session.collection, 0)
        self._inspected: tuple[Page | Panel, str] | None = None
        self._rivals: list[Army] = []
        self.header = Header(self)
        self.pages = (DiskPage(session), CommandPage(session), DeploymentPage(session))
        self.picker = Tabs()
        self.glance = GlanceStrip()
        self.regiments: list[RegimentPanel] = []
        self.hands = (
            HandPanel(session, "command", "Command cards"),
            HandPanel(session, "deployment", "Deployment cards"),
        )
        self.inspector = Inspector(session)
        self.checks = Checks("Legal", SIDEBAR_WIDTH, 190)
        self.carrier = Carrier(self)
        self._regiment_column = column()
        self.writing = NotesPanel()
        self.bind_text(self.writing.player, "player", "player's name")
        self.bind_text(self.writing.notes, "notes", "notes")
        self.sheet = scrolling(column(self._regiment_column, *self.hands, self.writing, None))
        self._lay_out()
        self._connect()
        self.first_focus = self.pages[0].search

    def _lay_out(self) -> None:
        for page, title in zip(self.pages, ("Disks", "Command cards", "Deployment cards"), strict=True):
            page.setContentsMargins(0, 8, 0, 0)
            self.picker.addTab(page, title)
        sidebar = QWidget()
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        # Or each new fault would change the window's least size, and repaint all of it.
        sidebar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        sidebar.setLayout(column((self.inspector, 1), self.checks))
        middle = column(self.glance, (self.sheet, 1))
        self.body.addWidget(self.header)
        self.body.addLayout(row((self.picker, 48), (middle, 50), sidebar, margin=(10, 6)), 1)

    def _connect(self) -> None:
        for page in self.pages:
            self.carrier.serve(page)
            page.shelf.pointed.connect(partial(self._inspect, page))
            page.shelf.chosen.connect(partial(self.pick, page, "toggle"))
            page.shelf.more.connect(partial(self.pick, page, "add"))
            page.shelf.fewer.connect(partial(self.pick, page, "remove"))
            page.shelf.menu_wanted.connect(lambda key, at: pop_up(self, at, commands.for_offer(self, key)))
        for hand in self.hands:
            self._connect_panel(hand)
        self.picker.currentChanged.connect(self._page_turned)
        self.pages[0].missing.clicked.connect(lambda: self.shell.request(ShowMissingDisks()))
        self.checks.followed.connect(self._follow)
        self.header.name.returnPressed.connect(self.search_page)

    def _connect_panel(self, panel: Panel) -> None:
        shelf = panel.shelf
        self.carrier.serve(panel)
        panel.pressed.connect(partial(self.aim_at, panel))
        shelf.pointed.connect(partial(self._inspect, panel))
        shelf.chosen.connect(lambda key: self.aim_at(panel) if id_in(key) else self.browse(panel))
        shelf.more.connect(partial(self.repeat, panel))
        shelf.fewer.connect(partial(self.take_out, panel))
        shelf.menu_wanted.connect(lambda key, at: pop_up(self, at, commands.for_piece(self, panel, key)))

    # Showing

    @property
    def title(self) -> str:
        """Until it has a name or a file, its first hero tells it from other new armies."""
        has_hero = bool(self.document.regiments and self.document.regiments[0].hero in self.catalogue.disks)
        return army_title(self.document, self.catalogue) if has_hero and not self.path else super().title

    @property
    def page(self) -> Page:
        return self.pages[self.picker.currentIndex()]

    def panels(self) -> list[Panel]:
        return [*self.regiments, *self.hands]

    def refresh(self) -> None:
        self._rivals = self._find_rivals()
        self.state = state = State(
            self.document, self.catalogue, self.session.collection, self.state.active, self._rivals
        )
        while len(self.regiments) > len(state.regiments):
            gone = self.regiments.pop()
            gone.hide()
            gone.deleteLater()
            self._inspected = None
        while len(self.regiments) < len(state.regiments):
            self._add_panel()
        for shelf in (*(page.shelf for page in self.pages), *(panel.shelf for panel in self.panels())):
            shelf.catalogue = state.catalogue
        self.inspector.catalogue = state.catalogue
        self.checks.show_notices(document_notices(state.army, state.catalogue))
        self.header.show_state(state)
        self.page.show_state(state)
        for panel in self.panels():
            panel.show_state(state)
        self.glance.show_glance(state.glance)
        self.checks.show_faults(*state.report)
        self.light_panels()
        if self._inspected is None and state.hero_of(0):
            self._inspected = self.regiments[0], self.regiments[0].shelf.keys[0]
        if self._inspected:
            self._inspect(*self._inspected)
        lay_out_now()

    def came_forward(self) -> None:
        super().came_forward()
        if self._rivals != self._find_rivals():
            self.refresh()

    def other_armies(self) -> list[Army]:
        return [tab.named for tab in open_documents(self.shell, "army") if tab is not self]

    def _find_rivals(self) -> list[Army]:
        return self.other_armies() if self.session.collection else []

    def _add_panel(self) -> None:
        panel = RegimentPanel(self.session, len(self.regiments))
        self._regiment_column.addWidget(panel)
        self._connect_panel(panel)
        panel.complete.clicked.connect(lambda: commands.complete(self, panel.regiment))
        panel.options.clicked.connect(
            lambda: pop_under(panel.options, commands.for_regiment(self, panel.regiment))
        )
        previous: QWidget = self.regiments[-1].shelf if self.regiments else self.pages[-1].shelf
        for widget in (panel.complete, panel.options, panel.shelf):
            self.setTabOrder(previous, widget)
            previous = widget
        self.regiments.append(panel)

    def light_panels(self) -> None:
        for panel in self.panels():
            panel.light(panel.section == self.page.section and panel.regiment in (None, self.state.active))

    def _page_turned(self) -> None:
        self.page.show_state(self.state)
        self.light_panels()
        self._reveal()

    def _reveal(self) -> None:
        if lit := next((panel for panel in self.panels() if panel.lit), None):
            self.sheet.ensureWidgetVisible(lit, 0, 0)

    def _inspect(self, source: Page | Panel, key: str) -> None:
        state = self.state
        if piece := state.find(source.section, id_in(key)):
            self._inspected = source, key
            if isinstance(source, Page):
                self.inspector.show_piece(piece, state.if_added(piece), state.supposing(piece))
            else:
                place = Place(source.section, source.regiment, piece.id)
                self.inspector.show_piece(piece, state.at(place))

    # Editing

    def pick(self, page: Page, how: str, key: str) -> None:
        """`how` is "add", "remove" or "toggle"."""
        state = self.state
        if (piece := state.find(page.section, key)) is None:
            return
        if how == "add" or (how == "toggle" and not state.click_removes(piece)):
            self.put_in(piece)
            return
        # From the active regiment if it has one, else from wherever it is.
        panels = sorted(self.panels(), key=lambda panel: not panel.lit)
        found = ((p, k) for p in panels if p.section == page.section for k in p.shelf.keys if id_in(k) == key)
        if place := next(found, None):
            self.take_out(*place)

    def put_in(self, piece: Piece, regiment: int | None = None) -> None:
        state = self.state
        if isinstance(piece, Disk):
            state.active = state.destination(piece) if regiment is None else regiment
        self.edit(f"adding {piece.name}", state.with_one_more(piece, state.active))
        self._reveal()

    def repeat(self, panel: Panel, key: str) -> None:
        if piece := self.state.find(panel.section, id_in(key)):
            self.put_in(piece, panel.regiment)

    def take_out(self, panel: Panel, key: str) -> None:
        army, item = self.document, id_in(key)
        piece = self.state.find(panel.section, item)
        if panel.regiment is None:
            remove = edits.remove_command_card if panel.section == "command" else edits.remove_deployment_card
            army = remove(army, item)
        elif key.startswith(HERO):
            army = edits.set_hero(army, panel.regiment, None)
        else:
            army = edits.remove_unit(army, panel.regiment, item)
        self.edit(f"removing {piece.name if piece else name_from_id(item)}", army)

    def transfer(self, panel: Panel, key: str, target: int) -> None:
        if panel.regiment is not None and id_in(key):
            self.state.active = target
            self.edit("the move", commands.moved(self.document, panel.regiment, target, key))
            self.aim_at(self.regiments[target])
            self.regiments[target].point_at(id_in(key))

    def shift_disk(self, step: int) -> None:
        panel = next((panel for panel in self.regiments if panel.shelf.hasFocus()), None)
        if panel and panel.shelf.current_key:
            self.transfer(panel, panel.shelf.current_key, (panel.regiment + step) % len(self.regiments))
        else:
            self.say("Select a disk in a regiment first: F6 goes there.")

    # Getting about

    def aim_at(self, panel: Panel) -> None:
        """Makes it where picks go."""
        if panel.regiment is not None and panel.regiment != self.state.active:
            self.state.active = panel.regiment
            self.refresh()
        self.picker.setCurrentWidget(next(page for page in self.pages if page.section == panel.section))
        self._reveal()

    def browse(self, panel: Panel) -> None:
        self.aim_at(panel)
        self.page.search.clear()
        self.page.shelf.setFocus()

    def search_page(self, page: int | None = None) -> None:
        if page is not None:
            self.picker.setCurrentIndex(page)
        self.page.search.setFocus()
        self.page.search.selectAll()

    def step_regiment(self, step: int) -> None:
        if self.regiments:
            inside = any(panel.shelf.hasFocus() for panel in self.regiments)
            self.aim_at(self.regiments[(self.state.active + step) % len(self.regiments)])
            if inside:
                self.enter_regiment()

    def enter_regiment(self) -> None:
        if lit := next((panel for panel in self.panels() if panel.lit), None):
            lit.shelf.setFocus()

    def _follow(self, fault: Fault) -> None:
        """Goes to where the fault is mended."""
        section, regiment, item = fault.place
        panel = next((p for p in self.panels() if (p.section, p.regiment) == (section, regiment)), None)
        if panel:
            self.aim_at(panel)
            panel.point_at(item)
        else:
            (self.header.regiments if fault.code == "regiment-count" else self.header.format).setFocus()
        self.say(fault.message)

    def print_preview(self) -> None:
        # Imported on first use, since printing is heavy.
        from builder.app.workspaces.army.printouts import preview_roster

        preview_roster(self)

    def print_and_play(self) -> None:
        from builder.app.workspaces.army.printouts import preview_print_and_play

        preview_print_and_play(self)

    def menus(self) -> Menus:
        menus, cut_out = (
            super().menus(),
            self.print_and_play,
        )
        menus[StandardMenu.FILE].append(Command("Print and pla&y…", cut_out, icon="cards"))
        return menus | {"&Army": commands.army_menu(self)}
