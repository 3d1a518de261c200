"""The bar above the army: its name, format and size, and the main things to do with it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QLineEdit

from builder.app.ui.menus import pop_under
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.theme import styled
from builder.app.ui.undo import share_undo
from builder.app.ui.widgets import button, combo, fill, row, tip
from builder.app.workspaces.army import commands
from builder.app.workspaces.army.dialogs.collection import show_collection
from builder.app.workspaces.army.state import State
from builder.army import edits
from builder.english.nouns import race_name
from builder.model.army import MOST_REGIMENTS

if TYPE_CHECKING:
    from builder.app.workspaces.army.workspace import ArmyWorkspace


class Header(QFrame):
    def __init__(self, workspace: "ArmyWorkspace") -> None:
        super().__init__()
        styled(self, "bar")
        self._workspace = workspace
        self._formats: list[tuple[edits.Format, str | None]] = []
        self.name = styled(QLineEdit(), "title")
        self.name.setPlaceholderText("Name your army")
        self.name.setAccessibleName("Army name")
        workspace.bind_text(self.name, "name", "rename")
        self.format = combo("Format")
        self.format.setSizeAdjustPolicy(self.format.SizeAdjustPolicy.AdjustToContents)
        self.format.setToolTip(
            tip(
                "Core: one race, from the core box alone.",
                "Open: any races of one faction, from any box.",
                "Tournament: open, with two regiments and a reserve.",
            )
        )
        self.format.currentIndexChanged.connect(self._format_chosen)
        self.regiments = IntegerBox()
        self.regiments.setAccessibleName("Regiments")
        self.regiments.setRange(1, MOST_REGIMENTS)
        self.regiments.setKeyboardTracking(False)
        self.regiments.setSuffix(" regiments")
        self.regiments.valueChanged.connect(self._count_chosen)
        share_undo(self.regiments)
        self.collection = button(
            "",
            lambda: show_collection(workspace.shell),
            glyph="box",
            hint="My collection: the boxes you own, and whether armies keep within them",
            keys="Ctrl+M",
        )
        self.random = button(
            "", lambda: commands.roll(workspace), glyph="dice", hint="A random legal army", keys="Ctrl+R"
        )
        self.copy = button(
            "",
            lambda: pop_under(self.copy, commands.copying(workspace)),
            glyph="copy",
            hint="Copy the list as text",
        )
        self.print = button(
            "Roster PDF",
            workspace.print_preview,
            role="primary",
            hint="Preview, save or print",
            keys="Ctrl+P",
        )
        actions = (self.collection, self.random, self.copy, *workspace.header_buttons(), self.print)
        self.setLayout(row((self.name, 1), self.format, self.regiments, *actions, margin=(12, 7), spacing=6))

    def show_state(self, state: State) -> None:
        army, catalogue = state.army, state.catalogue
        races = dict.fromkeys(
            (None, *(race.id for race in catalogue.races.values() if race.core), army.core_race)
        )
        formats: list[tuple[edits.Format, str | None]] = [("core", race) for race in races]
        formats += [("open", None), ("tournament", None)]
        if formats != self._formats:
            self._formats = formats
            names = [f"Core: {race_name(race, catalogue)}" if race else "Core army" for race in races]
            fill(self.format, [(name, name) for name in (*names, "Open", "Tournament")])
        count = army.regiment_count or len(army.regiments)
        for control in (self.format, self.regiments):
            control.blockSignals(True)
        self.format.setCurrentIndex(
            formats.index((army.format, army.core_race if army.format == "core" else None))
        )
        if count != self.regiments.value() or count == 1:
            self.regiments.setValue(count)
            self.regiments.setSuffix(" regiment" if count == 1 else " regiments")
        for control in (self.format, self.regiments):
            control.blockSignals(False)
        self.regiments.setEnabled(army.format != "tournament" or count != edits.TOURNAMENT_REGIMENTS)
        self.collection.setText(f" Collection: {'on' if state.collection else 'off'}")

    def _format_chosen(self, index: int) -> None:
        army = edits.set_format(self._workspace.document, *self._formats[index])
        if army.regiment_count:
            army = edits.set_regiment_count(army, army.regiment_count)
        self._workspace.edit("change of format", army)

    def _count_chosen(self, count: int) -> None:
        self.regiments.setSuffix(" regiment" if count == 1 else " regiments")
        army = edits.set_regiment_count(self._workspace.document, count)
        self._workspace.edit("number of regiments", army, merge="regiments")
