"""The bar above the army: its name, format and size, and the main things to do with it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from builder.app.shell.text_binding import bind_text
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.theme import styled
from builder.app.ui.undo import share_undo
from builder.app.ui.widgets import button, combo, fill, row, tip
from builder.app.workspaces.army.model import ArmyModel
from builder.army import edits
from builder.english.nouns import race_name
from builder.model.army import MOST_REGIMENTS
from builder.model.report import Fault


class ArmyHeader(QFrame):
    """The army's name, format and size, and its buttons. `more_buttons` are other workspaces'."""

    def __init__(self, model: ArmyModel, more_buttons: Sequence[QWidget] = ()) -> None:
        super().__init__()
        styled(self, "bar")
        self._model = model
        self._formats: list[tuple[edits.Format, str | None]] = []
        self.name = styled(QLineEdit(), "title")
        self.name.setPlaceholderText("Name your army")
        self.name.setAccessibleName("Army name")
        bind_text(model, self.name, "name", "rename")
        self.format = combo("Format")
        self.format.setSizeAdjustPolicy(self.format.SizeAdjustPolicy.AdjustToContents)
        self.format.setToolTip(
            tip(
                "Core: one race, from the core box alone.",
                "Open: any races of one faction, from any box.",
                "Tournament: open, with two regiments and a reserve, and no house design.",
            )
        )
        self.format.currentIndexChanged.connect(lambda index: model.set_format(*self._formats[index]))
        self.regiments = IntegerBox()
        self.regiments.setAccessibleName("Regiments")
        self.regiments.setRange(1, MOST_REGIMENTS)
        self.regiments.setKeyboardTracking(False)
        self.regiments.valueChanged.connect(model.set_regiment_count)
        share_undo(self.regiments)
        self.scenario = button("", glyph="map", hint="Build for a seat of a scenario")
        self.collection = button(
            "",
            glyph="box",
            hint="My collection: the boxes you own, and whether armies keep within them",
            keys="Ctrl+M",
        )
        self.random = button("", glyph="dice", hint="A random legal army", keys="Ctrl+R")
        self.share = button("Share", glyph="export", hint="As a picture, a page for a phone, a file or text")
        self.print = button("Roster PDF", role="primary", hint="Preview, save or print", keys="Ctrl+P")
        buttons = (self.scenario, self.collection, self.random, self.share, *more_buttons, self.print)
        self.setLayout(row((self.name, 1), self.format, self.regiments, *buttons, margin=(12, 7), spacing=6))
        model.state_changed.connect(self._refresh)
        self._refresh()

    def focus_terms(self, fault: Fault) -> None:
        """Focuses the control that mends a fault of the army as a whole."""
        (self.regiments if fault.code == "regiment-count" else self.format).setFocus()

    def _refresh(self) -> None:
        self._show_format()
        self._show_size()
        self.collection.setText(f" Collection: {'on' if self._model.state.collection else 'off'}")

    def _show_format(self) -> None:
        army, catalogue = self._model.document, self._model.state.catalogue
        races = dict.fromkeys((None, *(r.id for r in catalogue.races.values() if r.core), army.core_race))
        formats: list[tuple[edits.Format, str | None]] = [("core", race) for race in races]
        formats += [("open", None), ("tournament", None)]
        if formats != self._formats:
            self._formats = formats
            names = [f"Core: {race_name(race, catalogue)}" if race else "Core army" for race in races]
            fill(self.format, [(name, name) for name in (*names, "Open", "Tournament")])
        with QSignalBlocker(self.format):
            race = army.core_race if army.format == "core" else None
            self.format.setCurrentIndex(formats.index((army.format, race)))

    def _show_size(self) -> None:
        army, seat = self._model.document, self._model.seat
        count = army.regiment_count or len(army.regiments)
        suffix = " regiment" if count == 1 else " regiments"
        with QSignalBlocker(self.regiments):
            if count != self.regiments.value():
                self.regiments.setValue(count)
            if suffix != self.regiments.suffix():
                self.regiments.setSuffix(suffix)
        required = edits.TOURNAMENT_REGIMENTS if army.format == "tournament" else seat and seat.regiments
        self.regiments.setEnabled(count != required)
