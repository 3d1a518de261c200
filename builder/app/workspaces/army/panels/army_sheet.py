"""The army as it lies on the table: its regiments, its two hands of cards and its notes."""

from itertools import pairwise

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from builder.app.shell.text_binding import bind_text
from builder.app.ui.theme import styled
from builder.app.ui.widgets import column, label, row
from builder.app.workspaces.army.model import ArmyModel, Holder, Slot
from builder.app.workspaces.army.panels.drag_signals import DragSignals
from builder.app.workspaces.army.panels.holders import HandPanel, HolderPanel, RegimentPanel


class NotesPanel(QFrame):
    """The player's name and notes."""

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        styled(self, "panel")
        self.player = QLineEdit()
        self.player.setPlaceholderText("Player's name")
        self.player.setAccessibleName("Player's name")
        self.text = QPlainTextEdit()
        self.text.setAccessibleName("Notes")
        self.text.setPlaceholderText("Your plan, or anything else to print on the roster")
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(84)
        bind_text(model, self.player, "player", "player's name")
        bind_text(model, self.text, "notes", "notes")
        self.setLayout(
            column(row((label("Notes", "heading"), 1), (self.player, 1)), self.text, margin=(12, 9))
        )


class ArmySheet(QScrollArea):
    """The scrolling column of the army's panels."""

    slot_menu_wanted = Signal(object, QPoint)
    # With the regiment's number, and the button to open it under.
    regiment_menu_wanted = Signal(int, QWidget)
    completion_wanted = Signal(int)

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        self._model = model
        self.drags = DragSignals(self)
        self.regiments: list[RegimentPanel] = []
        self.hands = (
            HandPanel(model, "command", "Command cards"),
            HandPanel(model, "deployment", "Deployment cards"),
        )
        self.notes = NotesPanel(model)
        self._regiment_column = column()
        self._contents = QWidget()
        self._contents.setObjectName("scrolled")
        self._contents.setLayout(column(self._regiment_column, *self.hands, self.notes, None))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._contents)
        for hand in self.hands:
            self._watch(hand)
        model.state_changed.connect(self._refresh)
        model.selection_changed.connect(self._show_selection)
        model.slot_wanted.connect(self._focus_slot)
        self._refresh()

    def panels(self) -> list[HolderPanel]:
        return [*self.regiments, *self.hands]

    def scroll_to(self, on_screen: QPoint) -> None:
        spot = self._contents.mapFromGlobal(on_screen)
        self.ensureVisible(spot.x(), spot.y(), 0, 24)

    def focus_selected(self) -> None:
        if panel := self._panel(self._model.selected):
            panel.shelf.setFocus()

    def step_regiment(self, step: int) -> None:
        """Selects the next regiment. The focus follows, if it was in one."""
        was_inside = self._focused_regiment() is not None
        self._model.select_next_regiment(step)
        if was_inside:
            self.focus_selected()

    def move_focused_disk(self, step: int) -> None:
        panel = self._focused_regiment()
        if panel and (key := panel.shelf.current_key):
            self._model.move(panel.slot(key), (panel.regiment + step) % len(self.regiments))
        else:
            self._model.announce("Select a disk in a regiment first: F6 goes there.")

    def _panel(self, holder: Holder) -> HolderPanel | None:
        return next((panel for panel in self.panels() if panel.holder == holder), None)

    def _focused_regiment(self) -> RegimentPanel | None:
        return next((panel for panel in self.regiments if panel.shelf.hasFocus()), None)

    def _refresh(self) -> None:
        wanted = len(self._model.state.regiments)
        while len(self.regiments) > wanted:
            gone = self.regiments.pop()
            gone.hide()
            gone.deleteLater()
        while len(self.regiments) < wanted:
            self._add_regiment()
        for panel in self.panels():
            panel.refresh()
            panel.show_highlight()

    def _add_regiment(self) -> None:
        panel = RegimentPanel(self._model, len(self.regiments))
        self._regiment_column.addWidget(panel)
        self._watch(panel)
        panel.complete.clicked.connect(lambda: self.completion_wanted.emit(panel.regiment))
        panel.options.clicked.connect(lambda: self.regiment_menu_wanted.emit(panel.regiment, panel.options))
        self.regiments.append(panel)
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Regiments are made after the hands, but come before them."""
        chain: list[QWidget] = [
            widget for panel in self.regiments for widget in (panel.complete, panel.options, panel.shelf)
        ]
        chain += [*(hand.shelf for hand in self.hands), self.notes.player, self.notes.text]
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    def _watch(self, panel: HolderPanel) -> None:
        self.drags.watch(panel.shelf, panel.slot)
        panel.shelf.menu_wanted.connect(lambda key, at: self.slot_menu_wanted.emit(panel.slot(key), at))

    def _show_selection(self) -> None:
        for panel in self.panels():
            panel.show_highlight()
        if not self._model.is_dragging and (selected := self._panel(self._model.selected)):
            self.ensureWidgetVisible(selected, 0, 0)

    def _focus_slot(self, slot: Slot) -> None:
        if panel := self._panel(slot.holder):
            panel.point_at(slot.item)
