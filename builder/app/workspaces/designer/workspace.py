"""The scenario designer: a palette, the field, and forms for all that is not on it."""

from collections.abc import Callable, Iterable
from functools import partial

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.requests import EvenOut
from builder.app.shell.workspace import Shell
from builder.app.ui.faults_panel import Checks
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, delayed, framed, row
from builder.app.workspaces.designer import commands, glyphs
from builder.app.workspaces.designer.canvas import Canvas
from builder.app.workspaces.designer.dialogs.game_night import show_game_night
from builder.app.workspaces.designer.panels.bars import SeatChooser, ToolBar
from builder.app.workspaces.designer.panels.field_page import FieldPage
from builder.app.workspaces.designer.panels.palette import Palette
from builder.app.workspaces.designer.panels.seat_page import SeatPage
from builder.app.workspaces.designer.panels.sidebar import CHECKS_WIDTH, Side
from builder.app.workspaces.designer.panels.story_page import RulesPage, StoryPage
from builder.app.workspaces.designer.panels.terrain_generator import GeneratorBar
from builder.app.workspaces.designer.panels.victory_page import VictoryPage
from builder.app.workspaces.designer.printouts import export_map, preview_pack
from builder.app.workspaces.designer.tools.base import Tool
from builder.model.components import Disk
from builder.model.scenario import Scenario
from builder.scenarios.checks import find_faults
from builder.scenarios.faults import Finding, Topic
from builder.scenarios.items import NO_SEAT, Plan, Ref
from builder.scenarios.layout import scenario_layout
from builder.scenarios.seats import new_scenario

# Checks wait for a pause, so that they never hold up a drag or typing.
CHECK_DELAY_MS = 90


def new(window: Shell) -> None:
    window.open_document(new_scenario())


class ScenarioWorkspace(DocumentWorkspace[Scenario]):
    """`plan` is the document with its shapes. `seat` is the one that the forms and the palette are about."""

    kind = "scenario"
    manual_page = "scenarios"

    def __init__(self, window: Shell, document: Scenario) -> None:
        super().__init__(window, document)
        self.plan = Plan(document, self.catalogue)
        self.selection: tuple[Ref, ...] = ()
        self.seat = 0
        self.findings: list[Finding] = []
        self._check_timer = delayed(self, CHECK_DELAY_MS, self.check)
        self.first_focus = self.canvas = Canvas(self)
        self.tool_bar = ToolBar(self)
        self.generator = GeneratorBar(self)
        self._choosers = [SeatChooser(self) for _ in range(3)]
        self.palette_panel = Palette(self, self._choosers[0])
        self.checks = Checks("Ready to play", CHECKS_WIDTH, 112)
        self.checks.followed.connect(self.go_to)
        middle = column(self.generator, (self.canvas, 1), self.tool_bar.hints, spacing=0)
        self.body.addWidget(self._header())
        self.body.addLayout(row(self.palette_panel, self.tool_bar, (middle, 1), self._side(), spacing=0), 1)
        self.check()

    def _header(self) -> QWidget:
        self.name = styled(QLineEdit(), "title")
        self.name.setPlaceholderText("Name your scenario")
        self.name.setAccessibleName("Scenario name")
        self.name.returnPressed.connect(self.canvas.setFocus)
        self.bind_text(self.name, "name", "rename")
        buttons = (
            button(
                "Generate",
                self.generator.roll,
                glyph="wand",
                hint="Lay out legal terrain at random",
                keys="Ctrl+G",
            ),
            *self.header_buttons(),
            button(
                "Even it out",
                self.even_out,
                glyph=glyphs.SCALES,
                hint="Find a head start, handicap or other change that makes it fair",
            ),
            button(
                "Game night",
                partial(show_game_night, self),
                glyph="army",
                hint="Check armies, and print them with the sheet",
            ),
            button(
                "Scenario PDF",
                self.print_preview,
                role="primary",
                hint="Preview, save or print",
                keys="Ctrl+P",
            ),
        )
        return framed(row((self.name, 1), *buttons, margin=(12, 7), spacing=6), "bar")

    def _side(self) -> QWidget:
        self.field_page, self.victory_page = FieldPage(self), VictoryPage(self)
        self.pages: dict[Topic, FieldPage | StoryPage | SeatPage | VictoryPage | RulesPage] = {
            "field": self.field_page,
            "story": StoryPage(self),
            "seats": SeatPage(self),
            "victory": self.victory_page,
            "rules": RulesPage(self),
        }
        above = {"seats": [self._choosers[1]], "victory": [self._choosers[2]]}
        parts: dict[str, list[QWidget]] = {
            topic.capitalize(): [*above.get(topic, ()), page] for topic, page in self.pages.items()
        }
        side = Side(parts, self.checks)
        self.tabs = side.tabs
        self.tabs.currentChanged.connect(self._refresh_forms)
        return side

    @property
    def measured_disk(self) -> Disk:
        return self.catalogue.disks[self.tool_bar.disk.currentData()]

    # Showing

    def refresh(self) -> None:
        catalogue, canvas = self.catalogue, self.canvas
        self.plan = Plan(self.document, catalogue)
        self.selection = tuple(ref for ref in self.selection if ref in self.plan.items)
        self.seat = min(self.seat, len(self.document.seats) - 1)
        if canvas.pictures.catalogue is not catalogue:
            canvas.pictures = self.session.pictures_for(catalogue)
            canvas.redraw()
        canvas.show_layout(scenario_layout(self.document, catalogue))
        canvas.update()
        self.tool_bar.refresh()
        self.palette_panel.refresh()
        if not canvas.is_dragging:
            canvas.tool.interrupt()
        self._refresh_forms()
        self._check_timer.start()

    def _refresh_forms(self) -> None:
        for chooser in self._choosers:
            chooser.refresh()
        list(self.pages.values())[self.tabs.currentIndex()].refresh()

    def check(self) -> None:
        self.findings = found = find_faults(self.document, self.catalogue, self.session.collection)
        self.checks.show_faults([f for f in found if f.is_error], [f for f in found if not f.is_error])
        self.canvas.update()

    def closed(self) -> None:
        self._check_timer.stop()
        super().closed()

    def turn_to(self, topic: Topic) -> None:
        self.tabs.setCurrentIndex(list(self.pages).index(topic))

    def _enter(self, topic: Topic) -> None:
        self.turn_to(topic)
        self.tabs.tabBar().setFocus()

    # Choosing

    def select(self, refs: Iterable[Ref]) -> None:
        selection = tuple(ref for ref in dict.fromkeys(refs) if ref in self.plan.items)
        if selection != self.selection:
            self.selection = selection
            if selection:
                self.turn_to("field")
            self._refresh_forms()
            self.canvas.update()
            self.state_changed.emit()

    def point_to(self, refs: list[Ref]) -> None:
        """Selects them, and brings them into view."""
        self.take_up(self.canvas.tools[0])
        self.select(refs)
        if self.selection:
            self.canvas.reveal(*self.plan.centre(self.selection[0]))

    def choose_seat(self, seat: int) -> None:
        self.seat, self.victory_page.opened = seat, None
        self._refresh_forms()

    def take_up(self, tool: Tool, *_: object) -> None:
        self.canvas.use(tool)
        self.canvas.setFocus()

    def go_to(self, finding: Finding) -> None:
        if finding.refs:
            self.point_to(list(finding.refs))
        if NO_SEAT < finding.seat < len(self.document.seats):
            self.choose_seat(finding.seat)
        self.turn_to(finding.topic)
        if finding.goal is not None:
            self.victory_page.open_goal(finding.goal)

    # Editing

    def add(self, what: str, make: Callable[[], tuple[Scenario, list[Ref]]]) -> bool:
        """Makes an edit that adds to the field, selects what is new, and says whether anything is."""
        try:
            scenario, refs = make()
        except ValidationError:
            self.notify("limit", "A scenario has no room for any more of those.")
            return False
        if refs:
            self.edit(what, scenario)
            self.select(refs)
        return bool(refs)

    def edit_selected(self) -> None:
        """Moves the focus to the selection's name, or else to its place."""
        self.turn_to("field")
        for name in ("Name", "From west", "From north") if self.selection else ():
            if control := self.field_page.control(name):
                control.setFocus()
                control.selectAll()
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc or Enter in a form leads back to the field."""
        if event.key() == Qt.Key.Key_Escape or (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.tabs.currentIndex() == 0
        ):
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def even_out(self) -> None:
        self.shell.request(EvenOut(self))

    def print_preview(self) -> None:
        preview_pack(self)

    def menus(self) -> Menus:
        menus = super().menus()
        menus[StandardMenu.FILE] += [
            Command("&Export the map…", partial(export_map, self), "Ctrl+E", "export"),
            Command(
                "&Game night: check armies and print a pack…", partial(show_game_night, self), icon="army"
            ),
        ]
        menus[StandardMenu.EDIT] += [*commands.editing(self), None, *commands.selecting(self)]
        generate = Command("&Generate terrain", self.generator.roll, "Ctrl+G", "wand")
        even_out = Command("&Even it out…", self.even_out, icon=glyphs.SCALES)
        menus[StandardMenu.TOOLS] = [*commands.tools(self), None, even_out, *menus[StandardMenu.TOOLS]]
        pages = [
            Command(topic.capitalize(), partial(self._enter, topic), f"Ctrl+{n}")
            for n, topic in enumerate(self.pages, 1)
        ]
        palette = Command("The pa&lette", self.palette_panel.tray.setFocus, "F6")
        find = Command("Find a &disk", self.palette_panel.find_disk, "Ctrl+F", "search")
        return menus | {
            StandardMenu.VIEW: [
                *commands.viewing(self),
                None,
                *pages,
                palette,
                find,
                self.checks.next_command(),
            ],
            "&Arrange": [*commands.arrange(self), None, generate],
        }
