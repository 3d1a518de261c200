"""The live checks of a document: a verdict over its errors and warnings, each leading to its place."""

from collections.abc import Sequence
from itertools import islice
from typing import Protocol

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from builder.app.ui.icons import icon
from builder.app.ui.menus import Command
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import column, label, show_if_any, tip
from builder.english.words import counted

MOST_LISTED = 100
# The margins, an icon and a scroll bar.
_BESIDE_TEXT = 62


class ListedFault(Protocol):
    """Anything with a message."""

    @property
    def message(self) -> str: ...


class FaultsPanel(QFrame):
    """A document's verdict, over a list of its faults.

    `followed` gives the fault that the user chooses.

    `width` is the least that the panel will have, and its list grows to `most_height` before it scrolls.
    """

    followed = Signal(object)

    def __init__(self, all_well: str, width: int, most_height: int) -> None:
        super().__init__()
        styled(self, "panel")
        self._all_well, self._most_height = all_well, most_height
        self._room = QRect(0, 0, width - _BESIDE_TEXT, 0)
        self._shown: object = None
        self._height = 0
        self.faults: tuple[ListedFault, ...] = ()
        self.verdict = label(wrap=True)
        self.notices = label(role="warning-text", wrap=True)
        self.notices.hide()
        self.list = styled(QListWidget(), "bare")
        self.list.setAccessibleName("Checks")
        self.list.setWordWrap(True)
        self.list.setIconSize(QSize(16, 16))
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        self.setLayout(column(self.verdict, self.notices, self.list, margin=(10, 7), spacing=3))

    def show_notices(self, notices: Sequence[str]) -> None:
        show_if_any(self.notices, "Uses home-made data or house rules" if notices else "")
        self.notices.setToolTip(tip(*notices))

    def show_faults(
        self,
        errors: Sequence[ListedFault],
        warnings: Sequence[ListedFault],
        shortages: Sequence[ListedFault] = (),
        steps: Sequence[ListedFault] = (),
        *,
        unchecked: str = "",
    ) -> None:
        """`shortages` are what the player does not own, and `steps` what is only still to be done.

        While `unchecked` says what cannot be judged yet, the verdict is never that all is well.
        """
        theme = colours()
        if self._shown == (shown := (errors, warnings, shortages, steps, unchecked, theme)):
            return
        self._shown, self.faults = shown, (*errors, *steps, *shortages, *warnings)
        verdict = [f"{counted(len(errors), 'fault')} to mend"] if errors else []
        if steps:
            verdict.append(f"{counted(len(steps), 'step')} to go")
        if unchecked:
            verdict.append(unchecked)
        verdict = verdict or [f"✓ {self._all_well}"]
        if shortages:
            verdict.append(f"{len(shortages)} not owned")
        if warnings:
            verdict.append(counted(len(warnings), "warning"))
        self.verdict.setText(" · ".join(verdict))
        styled(self.verdict, "error" if errors else "strong" if steps or unchecked else "good")
        self.list.clear()
        height, metrics = 0, self.fontMetrics()
        marks = (
            (errors, "error", theme.error),
            (steps, "plus", theme.muted),
            (shortages, "box", theme.warning),
            (warnings, "warning", theme.warning),
        )
        marked = ((fault, icon(name, ink)) for some, name, ink in marks for fault in some)
        for fault, mark in islice(marked, MOST_LISTED):
            item = QListWidgetItem(mark, fault.message)
            item.setSizeHint(
                QSize(
                    0, metrics.boundingRect(self._room, Qt.TextFlag.TextWordWrap, fault.message).height() + 6
                )
            )
            height += item.sizeHint().height()
            self.list.addItem(item)
        # Settled here, since Qt would find the size and the scroll bar in later passes, and paint each.
        bars = Qt.ScrollBarPolicy
        self.list.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOn if height > self._most_height else bars.ScrollBarAlwaysOff
        )
        # It shrinks only by halves, so that its neighbours do not jump at every edit.
        if not self._height / 2 < height <= self._height:
            self._height = min(self._most_height, height)
            self.list.setFixedHeight(self._height)
        self.list.setVisible(bool(height))
        self.list.doItemsLayout()

    def next_command(self) -> Command:
        return Command("Go to ne&xt fault", self._follow_next, "F8", "warning")

    def _follow_next(self) -> None:
        if count := self.list.count():
            self.list.setCurrentRow((self.list.currentRow() + 1) % count)
            self._follow(self.list.currentItem())

    def _follow(self, item: QListWidgetItem) -> None:
        self.followed.emit(self.faults[self.list.row(item)])
