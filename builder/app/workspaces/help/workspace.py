"""The manual's tab: its contents or a search's results on the left, and the page on the right."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.glossary import show_glossary
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.theme import font
from builder.app.ui.widgets import button, column, framed, label, row, search_box
from builder.app.workspaces.help import manual
from builder.app.workspaces.help.manual import ManualSection
from builder.app.workspaces.help.own_rules import own_rules_notice
from builder.app.workspaces.help.reader import ManualReader
from builder.english.words import counted

Key = QKeySequence.StandardKey
SIDE_WIDTH = 290


class ManualWorkspace(Workspace):
    """The manual's tab."""

    icon = "book"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.search = search_box("Search the manual and the rules")
        self.caption = label(role="caption")
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setSpacing(2)
        self.reader = ManualReader()
        self._listed: list[ManualSection] = []
        # Where the reading began, however far a half-typed word has led from it.
        self._opened = manual.FIRST_PAGE
        self._visited: list[tuple[str, int]] = []
        side = framed(column(self.search, self.caption, (self.contents, 1)), "")
        side.setFixedWidth(SIDE_WIDTH)
        self._own_rules = label(wrap=True)
        glossary = button("The glossary", lambda: show_glossary(self, self.session))
        self._own_rules_strip = framed(row((self._own_rules, 1), glossary, margin=(12, 6)), "notice")
        page = column(self._own_rules_strip, (self.reader, 1), spacing=6)
        self.body.addLayout(row(side, (page, 1), margin=(12, 8), spacing=12), 1)
        self.search.textChanged.connect(self._search)
        self.contents.currentRowChanged.connect(self._show_section)
        self.reader.anchorClicked.connect(self._follow_link)
        self.session.catalogue_changed.connect(self._tell_of_own_rules)
        self.first_focus = self.search

    @property
    def title(self) -> str:
        return "Manual"

    def show_page(self, page: str, anchor: str = "") -> None:
        self.search.clear()
        self._turn_to(page, anchor)
        self._list_contents(anchor)

    def _turn_to(self, page: str, anchor: str) -> None:
        self.reader.show_place(page, anchor, self._words)
        self._tell_of_own_rules()

    def _tell_of_own_rules(self) -> None:
        on_rules = self.reader.page == manual.RULES_PAGE
        said = own_rules_notice(self.session.catalogue, self.session.settings.unit) if on_rules else ""
        self._own_rules.setText(said)
        self._own_rules_strip.setVisible(bool(said))

    def _list_contents(self, anchor: str = "") -> None:
        """Every page, with the sections of the one that is open."""
        self._opened = page = self.reader.page
        listed = [s for name in manual.pages() for s in manual.sections(name)[: None if name == page else 1]]
        here = [s for s in listed if s.page == page]
        current = next((s for s in here if manual.anchor(s.heading) == anchor), here[0])
        self._list_sections("Contents", listed, listed.index(current))

    def _list_sections(self, caption: str, sections: list[ManualSection], current: int = 0) -> None:
        self._listed = sections
        self.caption.setText(caption.upper())
        self.contents.blockSignals(True)
        self.contents.clear()
        for section in sections:
            title = manual.sections(section.page)[0]
            item = QListWidgetItem(section.heading, self.contents)
            if section is title:
                item.setFont(font(13, bold=True))
            elif self._words:
                item.setText(f"{section.heading} · {title.heading}")
            else:
                item.setText(f"     {section.heading}")
        self.contents.setCurrentRow(current)
        self.contents.blockSignals(False)

    @property
    def _words(self) -> tuple[str, ...]:
        # One letter is in every section, and marking each would only slow the typing.
        return tuple(self.search.text().split()) if len(self.search.text().strip()) > 1 else ()

    def _search(self) -> None:
        self.reader.setExtraSelections([])
        if not self._words:
            self._list_contents()
            return
        found = manual.search(list(self._words), self._opened)
        self._list_sections(
            f"In {counted(len(found), 'section')}" if found else "Not found: try fewer words", found
        )
        if found:
            self._show_section(0)

    def _show_section(self, place: int) -> None:
        section = self._listed[place]
        turning = section.page != self.reader.page
        self._turn_to(section.page, manual.anchor(section.heading))
        if turning and not self._words:
            self._list_contents()

    def _follow_link(self, link: QUrl) -> None:
        page = link.path().removesuffix(".md") or self.reader.page
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif page in manual.pages():
            self._visited.append((self.reader.page, self.reader.verticalScrollBar().value()))
            self.show_page(page, link.fragment())
            self.state_changed.emit()

    def _back(self) -> None:
        page, place = self._visited.pop()
        self.show_page(page)
        self.reader.verticalScrollBar().setValue(place)
        self.state_changed.emit()

    def focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the search box has no use for moves through the results and the page."""
        key, count = Qt.Key(event.key()), self.contents.count()
        if key == Qt.Key.Key_Escape:
            self.search.clear()
            self.search.setFocus()
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            self.reader.keyPressEvent(event)
        elif count and key in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            step = -1 if key == Qt.Key.Key_Up else 1
            if self.search.hasFocus():
                self.contents.setCurrentRow((self.contents.currentRow() + step) % count)
        else:
            super().keyPressEvent(event)

    def menus(self) -> Menus:
        return {
            StandardMenu.EDIT: [Command("&Search the manual", self.focus_search, "Ctrl+F", "search")],
            StandardMenu.VIEW: [Command("&Back", self._back, Key.Back, "undo", lambda: bool(self._visited))],
        }


def show_page(window: Shell, page: str) -> None:
    """A window has one manual."""
    tab = next(iter(window.workspaces(ManualWorkspace)), None)
    tab = tab or window.add(ManualWorkspace(window))
    window.bring_forward(tab)
    tab.show_page(page)
    tab.focus_search()


def show_manual(window: Shell) -> None:
    """At the page about the workspace in front."""
    show_page(window, window.current.manual_page or manual.FIRST_PAGE)


def show_rules(window: Shell) -> None:
    show_page(window, manual.RULES_PAGE)
