"""The army workspace: the catalogue on the left, the army in the middle, and the checks on the right."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from builder.app.army import commands
from builder.app.army.carrying import Carrier
from builder.app.army.gauges import GlanceStrip
from builder.app.army.header import Header
from builder.app.army.panels import HERO, HandPanel, Panel, RegimentPanel, id_in
from builder.app.army.picker import CommandPage, DeploymentPage, DiskPage, Page
from builder.app.army.sidebar import Checks, Inspector
from builder.app.army.state import Piece, State
from builder.app.document import DocumentWorkspace
from builder.app.menus import Command, Menus, pop_up
from builder.app.widgets import Tabs, column, framed, label, lay_out_now, row, scrolling
from builder.army import edits
from builder.army.collection import contested
from builder.army.report import Fault, Place
from builder.english.words import join, name_from_id
from builder.model.army import Army
from builder.model.components import CommandCard, Disk

if TYPE_CHECKING:
    from builder.app.window import MainWindow

SIDEBAR_WIDTH = 264


class ArmyWorkspace(DocumentWorkspace[Army]):
    kind = "army"
    exports: ClassVar = {".txt": "Plain text", ".md": "Markdown", ".bbcode": "BBCode"}

    def __init__(self, window: "MainWindow", document: Army) -> None:
        super().__init__(window, document)
        session = self.session
        self.state = State(document, self.catalogue, session.collection, 0)
        self._inspected: tuple[Page | Panel, str] | None = None
        self._last_fault: Fault | None = None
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
        self.checks = Checks()
        self.carrier = Carrier(self)
        self._regiment_column = column()
        self.sheet = scrolling(column(self._regiment_column, *self.hands, self._notes_panel(), None))
        self._lay_out()
        self._connect()
        self.first_focus = self.pages[0].search

    def _notes_panel(self) -> QWidget:
        self.player = QLineEdit()
        self.player.setPlaceholderText("Player's name")
        self.player.setAccessibleName("Player's name")
        self.notes = QPlainTextEdit()
        self.notes.setAccessibleName("Notes")
        self.notes.setPlaceholderText("Your plan, or anything else to print on the roster")
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(84)
        self.bind_text(self.player, "player", "player's name")
        self.bind_text(self.notes, "notes", "notes")
        return framed(
            column(row((label("Notes", "heading"), 1), (self.player, 1)), self.notes, margin=(12, 9))
        )

    def _lay_out(self) -> None:
        for page, title in zip(self.pages, ("Disks", "Command cards", "Deployment cards"), strict=True):
            page.setContentsMargins(0, 8, 0, 0)
            self.picker.addTab(page, title)
        sidebar = QWidget()
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        sidebar.setLayout(column((self.inspector, 5), (self.checks, 3)))
        middle = column(self.glance, (self.sheet, 1))
        self.body.addWidget(self.header)
        self.body.addLayout(row((self.picker, 48), (middle, 50), sidebar, margin=(10, 6)), 1)

    def _connect(self) -> None:
        for page in self.pages:
            self.carrier.serve(page)
            page.shelf.pointed.connect(partial(self._inspect, page))
            page.shelf.chosen.connect(partial(self._pick, page, "toggle"))
            page.shelf.more.connect(partial(self._pick, page, "add"))
            page.shelf.fewer.connect(partial(self._pick, page, "remove"))
            page.shelf.menu_wanted.connect(partial(self._picker_menu, page))
        for hand in self.hands:
            self._connect_panel(hand)
        self.picker.currentChanged.connect(self._page_turned)
        self.pages[0].missing.clicked.connect(lambda: self._workshop("missing_disks"))
        self.checks.followed.connect(self.follow)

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
        army = self.document
        hero = self.catalogue.disks.get(army.regiments[0].hero or "") if army.regiments else None
        return f"{hero.name}’s army" if hero and not (army.name.strip() or self.path) else super().title

    @property
    def page(self) -> Page:
        return self.pages[self.picker.currentIndex()]

    def panels(self) -> list[Panel]:
        return [*self.regiments, *self.hands]

    def refresh(self) -> None:
        self.state = state = State(self.document, self.catalogue, self.session.collection, self.state.active)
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
        self.checks.show_notices(state.catalogue.notices(state.catalogue.entries_of(state.army)))
        self._show_clashes()
        self.header.show_state(state)
        self.page.show_state(state)
        for panel in self.panels():
            panel.show_state(state)
        self.glance.show_glance(state.glance)
        self.checks.show_report(state.report)
        self.light_panels()
        if self._inspected:
            self._inspect(*self._inspected)
        lay_out_now()

    def showEvent(self, event: QShowEvent) -> None:
        """Another army may have changed meanwhile."""
        super().showEvent(event)
        self._show_clashes()

    def _show_clashes(self) -> None:
        state, lines = self.state, []
        for tab in self.shell.documents("army"):
            owned = state.collection
            if owned and (wanted := contested(state.army, tab.document, state.catalogue, owned)):
                lines.append(f"“{tab.title}” needs your {join(entry.name for entry in wanted)} too.")
        self.checks.show_clashes(lines)

    def _add_panel(self) -> None:
        panel = RegimentPanel(self.session, len(self.regiments))
        self._regiment_column.addWidget(panel)
        self._connect_panel(panel)
        panel.complete.clicked.connect(lambda: commands.complete(self, panel.regiment))
        panel.options.clicked.connect(partial(self._regiment_menu, panel))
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
                self.inspector.show_piece(
                    piece, state.if_added(piece), prospect=not state.click_removes(piece)
                )
            else:
                place = Place(source.section, source.regiment, piece.id)
                self.inspector.show_piece(piece, state.at(place), prospect=False)

    # Editing

    def _pick(self, page: Page, how: str, key: str) -> None:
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
        army = self.document
        if isinstance(piece, Disk):
            self.state.active = self.state.destination(piece) if regiment is None else regiment
            army = edits.add_disk(
                army if self.regiments else edits.add_regiment(army), self.state.active, piece
            )
        elif isinstance(piece, CommandCard):
            army = edits.add_command_card(army, piece.id)
        else:
            army = edits.add_deployment_card(army, piece.id)
        self.edit(f"adding {piece.name}", army)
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
            self.follow(Fault("", "", Place("regiment", target, id_in(key))))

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

    def follow(self, fault: Fault) -> None:
        """Goes to where the fault is mended."""
        section, regiment, item = fault.place
        self._last_fault = fault
        panel = next((p for p in self.panels() if (p.section, p.regiment) == (section, regiment)), None)
        if panel:
            self.aim_at(panel)
            panel.point_at(item)
        else:
            (self.header.regiments if fault.code == "regiment-count" else self.header.format).setFocus()
        self.say(fault.message)

    def next_fault(self) -> None:
        if faults := self.checks.faults:
            place = faults.index(self._last_fault) + 1 if self._last_fault in faults else 0
            self.checks.list.setCurrentRow(place % len(faults))
            self.follow(faults[place % len(faults)])

    # Menus

    def _picker_menu(self, page: Page, key: str, where: QPoint) -> None:
        if (piece := self.state.find(page.section, key)) is None:
            return
        targets = range(len(self.regiments)) if isinstance(piece, Disk) else ()
        adding = [Command(f"Add to {self.state.name_of(t)}", partial(self.put_in, piece, t)) for t in targets]
        held = partial(bool, self.state.copies(piece))
        remove = Command("Remove one\tDel", partial(self._pick, page, "remove", key), enabled=held)
        mend = Command(
            "Correct or edit in the workshop",
            partial(self._workshop, "show_entry", piece),
            icon="workshop",
            enabled=lambda: self.session.catalogue.version_of(piece) == piece,
        )
        replace = Command("Print a replacement…", partial(self._print_piece, piece), icon="print")
        adding = adding or [Command("Add\t+", partial(self.put_in, piece))]
        pop_up(self, where, [*adding, None, remove, None, mend, replace])

    def _workshop(self, way: str, *arguments: object) -> None:
        self.shell.call(f"builder.app.workshop.starting:{way}", *arguments)

    def _print_piece(self, piece: Piece) -> None:
        from builder.app.army.sheets import preview_piece

        preview_piece(self, piece)

    def _regiment_menu(self, panel: RegimentPanel) -> None:
        corner = panel.options.mapToGlobal(panel.options.rect().bottomLeft())
        pop_up(self, corner, commands.for_regiment(self, panel.regiment))

    def print_preview(self) -> None:
        from builder.app.army.sheets import preview_rosters

        preview_rosters(self, [self.document], self.catalogue)

    def _print_and_play(self) -> None:
        from builder.app.army.sheets import preview_print_and_play

        preview_print_and_play(self)

    def menus(self) -> Menus:
        menus = super().menus()
        menus["&File"].append(Command("Print and pla&y…", self._print_and_play, icon="cards"))
        return menus | {"&Army": commands.army_menu(self)}
