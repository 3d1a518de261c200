"""The window's tabs. When there are many, the bar scrolls and a menu lists them, so names stay readable."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent

from builder.app.shell.workspace import Workspace
from builder.app.ui.menus import Command, Item, pop_under
from builder.app.ui.widgets import DocumentTabs, button, literal, tip

# In letters. The first at which all the tabs fit is used, or else the last.
TITLE_LENGTHS = (32, 26, 20)
LONGEST_IN_MENU = 70
# A tab's icon, close button and padding.
_BESIDE_TITLE = 76


def shortened(titles: Sequence[str], length: int) -> list[str]:
    """Each cut to that length. Those that would then read alike keep their endings, where versions differ."""

    def cut(title: str, ending: int = 0) -> str:
        if len(title) <= length:
            return title
        return f"{title[: length - 1 - ending].rstrip()}…{title[len(title) - ending :].lstrip()}"

    alike = Counter(map(cut, set(titles)))
    return [cut(title, length // 2 - 2 if alike[cut(title)] > 1 else 0) for title in titles]


class WindowTabs(DocumentTabs):
    """The tabs of the open workspaces. When My lists can scroll away, a button stays in its corner."""

    def __init__(self, show_home: Callable[[], object]) -> None:
        super().__init__()
        self._shown: object = None
        self.tabBar().setObjectName("documents")
        self.setDocumentMode(True)
        self.setMovable(True)
        # A Mac's own habit is to squeeze the names instead.
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.setUsesScrollButtons(True)
        self.all_tabs = button("", self.offer_all, role="quiet", hint="All tabs", keys="Ctrl+Shift+A")
        self.home = button("", show_home, glyph="home", role="quiet", hint="My lists", keys="Alt+Home")
        self._corners = {Qt.Corner.TopLeftCorner: self.home, Qt.Corner.TopRightCorner: self.all_tabs}
        for each in self._corners.values():
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setParent(self)

    def _workspaces(self) -> list[Workspace]:
        return [cast(Workspace, self.widget(index)) for index in range(self.count())]

    def show_titles(self) -> None:
        tabs = self._workspaces()
        # While a tab is being removed, its page has gone and the tab has not.
        if not all(tabs):
            return
        facts = [(tab.title, tab.modified, str(getattr(tab, "path", None) or "")) for tab in tabs]
        if self._shown == (shown := (facts, list(map(id, tabs)), self.width())):
            return
        self._shown, metrics = shown, self.fontMetrics()
        for length in TITLE_LENGTHS:
            names = shortened([title for title, _, _ in facts], length)
            if fits := sum(metrics.horizontalAdvance(name) + _BESIDE_TITLE for name in names) < self.width():
                break
        for index, (name, (title, modified, path)) in enumerate(zip(names, facts, strict=True)):
            if (text := literal(name) + (" •" if modified else "")) != self.tabText(index):
                self.setTabText(index, text)
            self.setTabToolTip(index, tip(title, path))
        self.all_tabs.setText(f"All {len(tabs)} tabs ▾")
        for corner, each in self._corners.items():
            # Even a hidden one would keep its room.
            if fits == (self.cornerWidget(corner) is not None):
                self.setCornerWidget(None if fits else each, corner)  # type: ignore[arg-type]
            each.setVisible(not fits)

    def offer_all(self) -> None:
        tabs = self._workspaces()
        items: list[Item] = [
            Command(
                literal(name) + (" •" if tab.modified else ""),
                partial(self.setCurrentWidget, tab),
                icon="check" if tab is self.currentWidget() else tab.icon,
            )
            for tab, name in zip(tabs, shortened([tab.title for tab in tabs], LONGEST_IN_MENU), strict=True)
        ]
        pop_under(self.all_tabs if self.all_tabs.isVisible() else self.tabBar(), items)

    def tabRemoved(self, index: int) -> None:
        self.show_titles()

    def paintEvent(self, event: QPaintEvent) -> None:
        """All that Qt would paint is a line across each corner."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_titles()
