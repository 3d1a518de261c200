"""The scenario designer's tab, which assembles a palette, the field and the forms round one model."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.widgets import button, column, row
from builder.app.workspaces.designer import glyphs, menus
from builder.app.workspaces.designer.canvas import Canvas
from builder.app.workspaces.designer.dialogs.game_night import GameNightDialog
from builder.app.workspaces.designer.dialogs.own_disk import make_disk
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.header import ScenarioHeader
from builder.app.workspaces.designer.panels.palette import ItemPalette
from builder.app.workspaces.designer.panels.pattern_gallery import PatternGallery
from builder.app.workspaces.designer.panels.sidebar import PAGE_TITLES, DesignerSidebar
from builder.app.workspaces.designer.panels.terrain_generator import GeneratorBar
from builder.app.workspaces.designer.panels.tool_bar import HintBar, ToolBar
from builder.app.workspaces.designer.printouts import export_map, preview_pack
from builder.engine.specs.components import Unplayable
from builder.model.army import Army
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import new_scenario


class ScenarioWorkspace(DocumentWorkspace[Scenario]):
    """The tab of an open scenario."""

    kind = "scenario"
    manual_page = "scenarios"

    def __init__(self, window: Shell, document: Scenario) -> None:
        model = DesignerModel(window.session, document)
        super().__init__(window, model)
        self.model = model
        self.as_played: Callable[[Scenario], Scenario] | None = None
        self._armies = DocumentChooser.of(window, Army)
        self.first_focus = self.canvas = Canvas(model)
        self.tool_bar, self.hint_bar, self.generator = ToolBar(model), HintBar(model), GeneratorBar(model)
        self.item_palette = ItemPalette(model)
        self.sidebar = DesignerSidebar(model, self._armies)
        self.header = ScenarioHeader(model, *self._buttons())
        self.gallery = PatternGallery(model, self.canvas)
        middle = column(self.generator, (self.canvas, 1), self.hint_bar, spacing=0)
        self.body.addWidget(self.header)
        self.body.addLayout(row(self.item_palette, self.tool_bar, (middle, 1), self.sidebar, spacing=0), 1)

        self.tool_bar.fit_requested.connect(self.canvas.fit)
        self.item_palette.grid.dragged.connect(self.canvas.drag_from_palette)
        self.item_palette.grid.dropped.connect(self.canvas.drop_from_palette)
        model.selection_changed.connect(self.state_changed)
        model.snapping_changed.connect(self.state_changed)
        model.limit_reached.connect(self._warn_of_limit)
        model.open_requested.connect(window.open_document)
        model.shell_requested.connect(window.request)

    def _buttons(self) -> list[QPushButton]:
        generate = "Lay out legal terrain at random"
        even_out = "Find a head start, handicap or other change that makes it fair"
        game_night = "Check armies, and print them with the sheet"
        printing = "Preview, save or print"
        return [
            button("Generate", self.generator.roll, glyph="wand", hint=generate, keys="Ctrl+G"),
            *self.header_buttons(),
            button("Even it out", self.even_out, glyph=glyphs.SCALES, hint=even_out),
            button("Game night", self.show_game_night, glyph="army", hint=game_night),
            button("Scenario PDF", self.print_preview, role="primary", hint=printing, keys="Ctrl+P"),
        ]

    @property
    def named(self) -> Scenario:
        """What the lab and the table take from this tab. A chapter has its sides' armies in its seats."""
        scenario = super().named
        with suppress(Unplayable):
            if self.as_played and self.save_in_owner:
                seats = zip(scenario.seats, self.as_played(scenario).seats, strict=True)
                return scenario.but(seats=tuple(seat.but(army=played.army) for seat, played in seats))
        return scenario

    def catalogue_changed(self) -> None:
        self.model.reload()

    def settings_changed(self) -> None:
        self.model.reload()

    def closed(self) -> None:
        self.model.close()
        super().closed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc anywhere leads back to the field."""
        if event.key() == Qt.Key.Key_Escape:
            self.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def _warn_of_limit(self) -> None:
        self.notify("limit", "A scenario has no room for any more of those.")

    def even_out(self) -> None:
        # Imported on first use, since it brings the bots with it.
        from builder.app.workspaces.designer.dialogs.balancing import EvenOutDialog

        with disposing(
            EvenOutDialog(self, self.model, self.as_played if self.save_in_owner else None)
        ) as dialog:
            dialog.exec()

    def show_game_night(self) -> None:
        with disposing(
            GameNightDialog(self, self.model, self._armies, partial(preview_pack, self))
        ) as dialog:
            dialog.exec()

    def print_preview(self) -> None:
        preview_pack(self)

    def menus(self) -> Menus:
        model, own = self.model, super().menus()
        own[StandardMenu.FILE] += [
            Command("&Export the map…", partial(export_map, self), "Ctrl+E", "export"),
            Command("&Game night: check armies and print a pack…", self.show_game_night, icon="army"),
        ]
        own[StandardMenu.EDIT] += [*menus.edit_menu(model), None, *menus.selection_menu(model)]
        even_out = Command("&Even it out…", self.even_out, icon=glyphs.SCALES)
        own[StandardMenu.TOOLS][:0] = [
            *menus.tools_menu(model),
            None,
            Command("Start from a &pattern…", model.patterns_requested.emit, icon="map"),
            Command("Ma&ke a disk…", partial(make_disk, self, model), icon="plus"),
            even_out,
        ]
        own[StandardMenu.VIEW] = [
            *self.canvas.zoom_commands(),
            None,
            *menus.snapping_menu(model),
            None,
            *(
                Command(title, partial(self.sidebar.focus_page, topic), f"Ctrl+{number}")
                for number, (topic, title) in enumerate(PAGE_TITLES.items(), 1)
            ),
            Command("The pa&lette", self.item_palette.grid.setFocus, "F6"),
            Command("Find a &disk", self.item_palette.find_disk, "Ctrl+F", "search"),
            self.sidebar.checks.next_command(),
        ]
        generate = Command("&Generate terrain", self.generator.roll, "Ctrl+G", "wand")
        own["&Arrange"] = [*menus.arrange_menu(model), None, generate]
        return own


def new(window: Shell) -> None:
    window.open_document(new_scenario())


def even_out(_window: Shell, tab: ScenarioWorkspace) -> None:
    tab.even_out()


def design_for_armies(
    _window: Shell,
    tab: ScenarioWorkspace,
    as_played: Callable[[Scenario], Scenario],
    landmarks: frozenset[str],
) -> None:
    tab.as_played, tab.model.landmarks = as_played, landmarks
    tab.model.check()
