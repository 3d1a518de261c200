"""The panel beside the field, which shows the tool's cards, disks and buttons, any hint, and the odds."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import column, scrolling
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.panel_items import ButtonSpec, PanelItem, TextSpec
from builder.app.workspaces.table.panels.control_list import ControlList
from builder.app.workspaces.table.panels.controls import PanelControl, PanelSearch, TileButton

PANEL_WIDTH = 330


class ActionPanel(QFrame):
    """Shows the tool's panel items, and keeps the keyboard's place among them as they change."""

    def __init__(self, controller: BattleController, pictures: Pictures) -> None:
        super().__init__()
        self.controller = controller
        styled(self, "panel")
        self.setFixedWidth(PANEL_WIDTH)
        self._body, self._odds, self._footer = (ControlList(controller, pictures) for _ in range(3))
        self.page = scrolling(column(self._body, self._odds, None))
        whole = column((self.page, 1), self._footer)
        # The scroll bar takes the place of the margin on the right.
        whole.setContentsMargins(13, 10, 2, 10)
        self.setLayout(whole)
        self._first_text: object = None
        controller.tool_changed.connect(self.refresh)
        controller.playback.keyframe_started.connect(self._on_keyframe)
        controller.odds.changed.connect(self._show_odds)

    @property
    def controls(self) -> list[PanelControl]:
        """Those on show, from the top."""
        return [*self._body.controls, *self._footer.controls]

    def follow_in_tab_order(self, widget: QWidget) -> None:
        """Tab goes from that widget to this panel's controls."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(widget, self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        focused, tool = QApplication.focusWidget(), self.controller.tool
        key = next((control.key for control in self.controls if control is focused), None)
        if key is not None and not isinstance(focused, PanelSearch):
            # Or Qt would hand the focus on, from each control that is hidden or disabled to the next.
            self.setFocus()
        self._show_body([*self._hint_items(), *tool.panel_items()])
        self._show_footer(tool.footer_buttons())
        self._order_tabs()
        if key is not None:
            self._restore_focus(key)

    def _on_keyframe(self) -> None:
        if self.controller.tool.follows_animation:
            self.refresh()

    def _hint_items(self) -> list[PanelItem]:
        controller, hint = self.controller, self.controller.hints.current
        if hint is None:
            return []
        follow = ButtonSpec("follow-hint", "Do that", partial(controller.submit, hint), primary=True)
        dismiss = ButtonSpec("dismiss-hint", "No thanks", controller.hints.dismiss)
        buttons = [] if controller.mode.is_review else [follow, dismiss]
        return [TextSpec(f"Hint: {hint.text}", "good"), controller.hints.reason, buttons]

    def _show_body(self, items: list[PanelItem]) -> None:
        first_text = next((item for item in items if isinstance(item, str | TextSpec)), None)
        if first_text != self._first_text:
            self._first_text = first_text
            self.page.verticalScrollBar().setValue(0)
        self._body.set_items(items)

    def _show_footer(self, buttons: list[ButtonSpec]) -> None:
        """They go in pairs, with any odd one on top, so that the last row keeps its place."""
        odd = len(buttons) % 2
        self._footer.set_items([buttons[:odd], *(buttons[n : n + 2] for n in range(odd, len(buttons), 2))])

    def _show_odds(self) -> None:
        actions, (outcomes, working) = self.controller.odds.actions, self.controller.odds.forecast
        is_move = bool(actions) and actions[-1].kind == "flip"
        title = TextSpec("IF THE ROUND THEN ENDED" if is_move else "TO EXPECT")
        told = [title, TextSpec("\n".join(outcomes), "strong"), TextSpec("\n".join(working), "small")]
        self._odds.set_items(told if outcomes else [])

    def _order_tabs(self) -> None:
        """Qt passes over a widget that takes no focus, so those that are no stops are set afterwards."""
        chain: list[QWidget] = [self, *self.controls]
        for widget in chain:
            is_typed_in = isinstance(widget, PanelSearch)
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_typed_in else Qt.FocusPolicy.TabFocus)
        for first, second in pairwise(chain):
            QWidget.setTabOrder(first, second)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for control in self.controls:
            if isinstance(control, TileButton) and control is control.grid[0]:
                max(control.grid, key=lambda button: button.spec.checked).become_tab_stop()

    def _restore_focus(self, key: Hashable) -> None:
        """Focuses that control, or the nearest if it is now disabled, or the board if it has gone."""
        controls = self.controls
        place = next((n for n, control in enumerate(controls) if control.key == key), None)
        usable = [n for n, control in enumerate(controls) if control.isEnabled()]
        if place is None or not usable:
            self.controller.requests.focus_board.emit(True)
        else:
            controls[min(usable, key=lambda n: abs(n - place - 0.1))].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Takes the keys that the control with the focus has no use for."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.key() == Qt.Key.Key_Escape:
            if self.controller.can_cancel_ability:
                self.controller.cancel_ability()
            self.controller.requests.focus_board.emit(True)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.page.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
