"""The dialog of a list's named versions and real games."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QTabWidget

from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.requests import RankVersions
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.home.dialogs.games_page import RealGamesPage
from builder.app.workspaces.home.dialogs.versions_page import VersionsPage
from builder.app.workspaces.home.logbook_model import LogbookModel
from builder.formats.documents import read_document, title_of
from builder.formats.errors import Unreadable, cause_of
from builder.formats.json.documents import expect
from builder.library.documents.logbook import ListVersion, as_version
from builder.model.army import Army


class LogbookDialog(QDialog):
    """The two pages. It closes by itself if a version is to be opened or gone back to, or all ranked."""

    def __init__(self, shell: Shell, model: LogbookModel, title: str) -> None:
        super().__init__(shell)
        self.setWindowTitle("Versions and games")
        self.to_open: ListVersion | None = None
        self.to_restore: ListVersion | None = None
        self.is_to_rank = False
        self.versions, self.games = VersionsPage(model), RealGamesPage(model)
        self.pages = QTabWidget()
        self.pages.addTab(self.versions, "Versions")
        self.pages.addTab(self.games, "Real games")
        heading, buttons = label(title, "title", wrap=True), row(None, button("Done", self.accept))
        self.setLayout(column(heading, (self.pages, 1), buttons, margin=20))
        self.resize(820, 540)
        self.versions.open_wanted.connect(self._open)
        self.versions.restore_wanted.connect(self._restore)
        self.versions.rank_wanted.connect(self._rank)
        self.versions.name.setFocus()

    def _open(self, version: ListVersion) -> None:
        self.to_open = version
        self.accept()

    def _rank(self) -> None:
        self.is_to_rank = True
        self.accept()

    def _restore(self, version: ListVersion) -> None:
        self.to_restore = version
        self.accept()


def _tab_of(shell: Shell, path: Path) -> DocumentWorkspace[Army] | None:
    return next((tab for tab in open_documents(shell, "army") if tab.path == path.resolve()), None)


def _model_of(shell: Shell, path: Path) -> LogbookModel:
    """For the list as its tab has it, if it is open."""
    tab = _tab_of(shell, path)
    army = tab.document if tab else expect(read_document(path, shell.session.catalogue).document, Army)
    return LogbookModel(shell.session, path, army)


def show_logbook(shell: Shell, path: Path) -> None:
    """Raises `OSError` or `Unreadable`."""
    model = _model_of(shell, path)
    title = with_name(model.army, title_of(path)).name
    with dialogs.disposing(LogbookDialog(shell, model, title)) as dialog:
        dialog.exec()
        to_open, to_restore, is_to_rank = dialog.to_open, dialog.to_restore, dialog.is_to_rank
    if to_open:
        shell.open_document(to_open.army.but(name=f"{title[:100]}, {to_open.name[:90]}"))
    if to_restore:
        go_back_to_version(shell, path, to_restore.name)
    if is_to_rank:
        shell.request(RankVersions(path))


def go_back_to_version(shell: Shell, path: Path, name: str) -> None:
    try:
        model = _model_of(shell, path)
        if (version := next((each for each in model.logbook.versions if each.name == name), None)) is None:
            raise Unreadable("That version has been removed.")
        if as_version(model.army, version) != model.army:
            model.keep_before_going_back(version)
    except (OSError, Unreadable) as error:
        dialogs.tell(shell, f"The list cannot go back to “{name}”.", cause_of(error))
        return
    shell.open_paths([path])
    if tab := _tab_of(shell, path):
        tab.edit("going back to a version", as_version(tab.document, version))
        tab.say(f"This is the version “{name}”")


def show_logbook_of_tab(shell: Shell, tab: DocumentWorkspace[Army]) -> None:
    """A list needs a file to have a logbook, so a new one is saved first."""
    if (tab.path and tab.path.exists()) or tab.save():
        assert tab.path is not None
        try:
            show_logbook(shell, tab.path)
        except (OSError, Unreadable) as error:
            dialogs.tell(tab, "Its versions and games cannot be used.", cause_of(error))
