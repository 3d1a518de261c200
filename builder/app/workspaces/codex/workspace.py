"""The codex's tab, and the ways into it."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from builder.app.shell.requests import ShowEntry
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.widgets import column, row
from builder.app.workspaces.codex.model import CodexModel, CodexView
from builder.app.workspaces.codex.panels.comparison import ComparisonPage
from builder.app.workspaces.codex.panels.details import DetailsPanel
from builder.app.workspaces.codex.panels.footer import CodexFooter
from builder.app.workspaces.codex.panels.gallery import CodexGallery
from builder.app.workspaces.codex.panels.header import CodexHeader
from builder.app.workspaces.codex.panels.rows import CodexRows
from builder.app.workspaces.codex.panels.table import CodexTable
from builder.codex.sections import SECTIONS
from builder.model.components import Entry

_VIEWS = list(CodexView)


class CodexWorkspace(Workspace):
    """The codex's tab, which puts its model and panels together."""

    icon = "cards"
    manual_page = "codex"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.model = model = CodexModel(self.session, self)
        rows = CodexRows(model, self)
        self.header = CodexHeader(model)
        self.table, self.gallery, self.comparison = (
            CodexTable(rows),
            CodexGallery(rows),
            ComparisonPage(model),
        )
        self.details, self.footer = DetailsPanel(model), CodexFooter(model)
        self._pages: list[QWidget] = [self.table, self.gallery, self.comparison]
        self._stack = QStackedWidget()
        for page in self._pages:
            self._stack.addWidget(page)
        self.body.addWidget(self.header)
        self.body.addLayout(
            row((column((self._stack, 1), self.footer, spacing=6), 1), self.details, margin=(10, 8)), 1
        )
        self.first_focus = self.header.search
        self.header.list_wanted.connect(self._focus_page)
        self.details.edit_wanted.connect(lambda entry: window.request(ShowEntry(entry)))
        model.view_changed.connect(self._show_view)
        model.message.connect(self.say)
        for signal in (model.selection_changed, model.comparison_changed, model.view_changed):
            signal.connect(self.state_changed)

    @property
    def title(self) -> str:
        return "Codex"

    def _show_view(self) -> None:
        self._stack.setCurrentIndex(_VIEWS.index(self.model.view))
        self.details.setVisible(self.model.view is not CodexView.SIDE_BY_SIDE)

    def _focus_page(self) -> None:
        self._stack.currentWidget().setFocus()

    def _go_to(self, view: CodexView) -> None:
        self.model.show_view(view)
        self._focus_page()

    def catalogue_changed(self) -> None:
        self.model.reload()

    def settings_changed(self) -> None:
        self.model.reload()
        # Their links and pictures hold the theme's colours.
        self.details.refresh()
        self.comparison.refresh()

    def menus(self) -> Menus:
        model = self.model

        def compare_title() -> str:
            return "Take &out of the comparison" if model.selected in model.compared else "C&ompare this"

        views = [
            Command(
                view.value, partial(self._go_to, view), f"Ctrl+{number}", checked=partial(self._shows, view)
            )
            for number, view in enumerate(_VIEWS, 1)
        ]
        sections = [
            Command(section.title, partial(model.show_section, section), f"Ctrl+{number}")
            for number, section in enumerate(SECTIONS, len(views) + 1)
        ]
        return {
            StandardMenu.VIEW: [*views, None, *sections],
            "&Codex": [
                Command("&Filter", self.header.focus_search, "Ctrl+F", "search"),
                Command(compare_title, model.toggle_compared, "Ctrl+D", "plus", lambda: bool(model.selected)),
                Command("&Clear the comparison", model.clear_compared, enabled=lambda: bool(model.compared)),
            ],
        }

    def _shows(self, view: CodexView) -> bool:
        return self.model.view is view


def open_codex(window: Shell) -> CodexWorkspace:
    """Brings the window's one codex to the front."""
    codex = next(iter(window.workspaces(CodexWorkspace)), None) or window.add(CodexWorkspace(window))
    window.bring_forward(codex)
    return codex


def show_entry(window: Shell, entry: Entry) -> None:
    open_codex(window).model.reveal(entry)
