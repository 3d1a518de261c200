"""The dialog of a list's named versions and real games."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QTabWidget

from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.home.dialogs.games_page import RealGamesPage
from builder.app.workspaces.home.dialogs.versions_page import VersionsPage
from builder.app.workspaces.home.logbook_model import LogbookModel
from builder.formats.documents import read_document, title_of
from builder.formats.errors import Unreadable
from builder.formats.json.documents import expect
from builder.library.documents.logbook import ListVersion, as_version
from builder.model.army import Army


class LogbookDialog(QDialog):
    """The two pages. It closes by itself if a version is to be opened, or gone back to."""

    def __init__(self, shell: Shell, model: LogbookModel, title: str) -> None:
        super().__init__(shell)
        self.setWindowTitle("Versions and games")
        self.to_open: ListVersion | None = None
        self.to_restore: ListVersion | None = None
        self.versions, self.games = VersionsPage(model), RealGamesPage(model)
        self.pages = QTabWidget()
        self.pages.addTab(self.versions, "Versions")
        self.pages.addTab(self.games, "Real games")
        heading, buttons = label(title, "title", wrap=True), row(None, button("Done", self.accept))
        self.setLayout(column(heading, (self.pages, 1), buttons, margin=20))
        self.resize(820, 540)
        self.versions.open_wanted.connect(self._open)
        self.versions.restore_wanted.connect(self._restore)
        self.versions.name.setFocus()

    def _open(self, version: ListVersion) -> None:
        self.to_open = version
        self.accept()

    def _restore(self, version: ListVersion) -> None:
        self.to_restore = version
        self.accept()


def show_logbook(shell: Shell, path: Path) -> None:
    """For the list as its tab has it, if it is open. Raises `OSError` or `Unreadable`."""

    def its_tab() -> DocumentWorkspace[Army] | None:
        return next((tab for tab in open_documents(shell, "army") if tab.path == path.resolve()), None)

    tab = its_tab()
    army = tab.document if tab else expect(read_document(path, shell.session.catalogue).document, Army)
    model, title = LogbookModel(shell.session, path, army), with_name(army, title_of(path)).name
    with dialogs.disposing(LogbookDialog(shell, model, title)) as dialog:
        dialog.exec()
        to_open, to_restore = dialog.to_open, dialog.to_restore
    if to_open:
        shell.open_document(to_open.army.but(name=f"{title[:100]}, {to_open.name[:90]}"))
    if to_restore:
        model.keep_before_going_back(to_restore)
        shell.open_paths([path])
        if tab := its_tab():
            tab.edit("going back to a version", as_version(tab.document, to_restore))


def show_logbook_of_tab(shell: Shell, tab: DocumentWorkspace[Army]) -> None:
    """A list needs a file to have a logbook, so a new one is saved first."""
    if (tab.path and tab.path.exists()) or tab.save():
        assert tab.path is not None
        try:
            show_logbook(shell, tab.path)
        except (OSError, Unreadable) as error:
            dialogs.tell(tab, "Its versions and games cannot be used.", str(error))
