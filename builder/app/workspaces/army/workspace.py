"""The army workspace: the catalogue on the left, the army in the middle, and the checks on the right."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.requests import ShowMissingDisks
from builder.app.shell.workspace import Shell
from builder.app.ui.menus import Command, Item, Menus, StandardMenu, pop_under, pop_up
from builder.app.ui.widgets import column, lay_out_now, row
from builder.app.workspaces.army.commands import ArmyCommands
from builder.app.workspaces.army.drag_drop import DragAndDrop
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.open_armies import open_army_models
from builder.app.workspaces.army.panels.army_sheet import ArmySheet
from builder.app.workspaces.army.panels.checks import ArmyChecks
from builder.app.workspaces.army.panels.gauges import SummaryStrip
from builder.app.workspaces.army.panels.header import ArmyHeader
from builder.app.workspaces.army.panels.inspector import ComponentInspector
from builder.app.workspaces.army.panels.picker import CataloguePicker
from builder.app.workspaces.army.panels.seat_bar import SeatBar
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.app.workspaces.army.seat_memory import SeatMemory
from builder.formats.atomic import write_atomically
from builder.formats.documents import TEXT_STYLES
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario

SIDEBAR_WIDTH = 264


class ArmyWorkspace(DocumentWorkspace[Army]):
    """The tab in which an army is built. It only assembles the panels around their model."""

    kind = "army"
    manual_page = "armies"
    exports: ClassVar = {
        ".txt": "Plain text",
        ".md": "Markdown",
        ".bbcode": "BBCode",
        ".png": "Picture for a chat",
        ".html": "Page for a phone",
    }

    def __init__(self, window: Shell, document: Army) -> None:
        model = ArmyModel(document, window.session, partial(open_army_models, window))
        super().__init__(window, model)
        self.model = model
        self.commands = ArmyCommands(model, self)
        self._seat_memory = SeatMemory(model, DocumentChooser.of(window, Scenario))
        self.header = ArmyHeader(model, self.header_buttons())
        self.picker = CataloguePicker(model)
        self.seat_bar = SeatBar(model)
        self.summary = SummaryStrip(model)
        self.sheet = ArmySheet(model)
        self.inspector = ComponentInspector(model)
        self.checks = ArmyChecks(model, SIDEBAR_WIDTH)
        self._drag_and_drop = DragAndDrop(model, self.picker, self.sheet, self)
        self._lay_out()
        self._connect()
        self.first_focus = self.picker.disks.search

    def _lay_out(self) -> None:
        sidebar = QWidget()
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        # Or each new fault would change the window's least size, and repaint all of it.
        sidebar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        sidebar.setLayout(column((self.inspector, 1), self.checks))
        middle = column(self.seat_bar, self.summary, (self.sheet, 1))
        self.body.addWidget(self.header)
        self.body.addLayout(row((self.picker, 48), (middle, 50), sidebar, margin=(10, 6)), 1)

    def _connect(self) -> None:
        commands, header = self.commands, self.header
        header.name.returnPressed.connect(self.picker.start_search)
        header.scenario.clicked.connect(commands.choose_seat)
        header.collection.clicked.connect(commands.show_collection)
        header.random.clicked.connect(commands.roll)
        header.share.clicked.connect(lambda: pop_under(header.share, commands.share_menu()))
        header.print.clicked.connect(self.print_preview)
        self.seat_bar.change.clicked.connect(commands.choose_seat)
        self.picker.menu_wanted.connect(lambda offer, at: pop_up(self, at, commands.catalogue_menu(offer)))
        self.picker.disks.missing.clicked.connect(lambda: self.shell.request(ShowMissingDisks()))
        self.sheet.slot_menu_wanted.connect(lambda slot, at: pop_up(self, at, commands.slot_menu(slot)))
        self.sheet.regiment_menu_wanted.connect(lambda n, under: pop_under(under, commands.regiment_menu(n)))
        self.sheet.completion_wanted.connect(commands.complete)
        self.checks.terms_wanted.connect(header.focus_terms)

    @property
    def catalogue(self) -> Catalogue:
        return self.model.state.catalogue

    def refresh(self) -> None:
        self.model.update()
        lay_out_now()

    def on_activated(self) -> None:
        super().on_activated()
        self._seat_memory.follow_open_scenario()
        self.model.update()

    def set_path(self, path: Path, known: str | None) -> None:
        super().set_path(path, known)
        self._seat_memory.follow_path()

    def follow_moves(self, moves: Mapping[Path, Path]) -> None:
        self._seat_memory.follow_moves(moves)
        super().follow_moves(moves)

    def write_file(self, path: Path) -> None:
        if style := TEXT_STYLES.get(path.suffix.lower()):
            write_atomically(path, self.model.as_text(style).encode())
        elif path.suffix.lower() in (".png", ".html"):
            from builder.app.workspaces.army.sharing.sending import write_shared

            write_shared(self, [(self.model.named, self.model.seat)], path)
        else:
            super().write_file(path)

    def print_preview(self) -> None:
        self.commands.print_roster()

    def menus(self) -> Menus:
        menus = super().menus()
        menus[StandardMenu.FILE].append(
            Command("Print and pla&y…", self.commands.print_and_play, icon="cards")
        )
        return menus | {"&Army": [*self._navigation(), None, *self.commands.army_menu()]}

    def _navigation(self) -> list[Item]:
        picker, sheet = self.picker, self.sheet
        return [
            Command("&Search the catalogue", picker.start_search, "Ctrl+F", "search"),
            Command("&Disks", partial(picker.start_search, "regiment"), "Ctrl+1"),
            Command("&Command cards", partial(picker.start_search, "command"), "Ctrl+2"),
            Command("De&ployment cards", partial(picker.start_search, "deployment"), "Ctrl+3"),
            Command("&List view", self.model.toggle_list_view, "Ctrl+4", checked=lambda: self.model.as_list),
            None,
            Command("&Next regiment", partial(sheet.step_regiment, 1), "Ctrl+Down"),
            Command("Pre&vious regiment", partial(sheet.step_regiment, -1), "Ctrl+Up"),
            Command("Go to the regiment's dis&ks", sheet.focus_selected, "F6"),
            Command("Move disk to next regiment", partial(sheet.move_focused_disk, 1), "Alt+Down"),
            Command("Move disk to previous regiment", partial(sheet.move_focused_disk, -1), "Alt+Up"),
            self.checks.next_command(),
        ]


def build_for_seat(shell: Shell, tab: ArmyWorkspace, scenario: Scenario, seat: int) -> None:
    tab.model.set_seat(ScenarioSeat(scenario, seat))
